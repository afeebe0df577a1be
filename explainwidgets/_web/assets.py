"""Templates, style sheets and scripts from the `templates` folder."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .._language.catalogue import current_catalogue, say

_PACKAGE = Path(__file__).resolve().parents[1]
#: Inside the package in a wheel, and beside it in a checkout.
TEMPLATES = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"


def asset(name: str) -> str:
    """The text of a file such as "shared/theme.css"."""
    return (TEMPLATES / name).read_text(encoding="utf-8")


@cache
def environment() -> Environment:
    """The Jinja environment. It is shared, so change an `overlay()` of it and not itself."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(say=say_html, locale=lambda: current_catalogue().locale)
    return jinja


def say_html(id: str, /, **values: object) -> Markup:
    """A message, escaped but for those of its values that are markup, such as a link."""
    marked = {name: value for name, value in values.items() if isinstance(value, Markup)}
    text = say(id, **values | {name: f"\0{name}\0" for name in marked})
    pieces = re.split("\0([a-z_]+)\0", text)
    return Markup().join(marked.get(p, p) if at % 2 else p for at, p in enumerate(pieces))
