"""The author's choices, checked before anything is computed."""

import datetime as dt
import os
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Template

from .._inputs.table.rows import Rows
from .._language.catalogue import say
from .._language.cldr import show_date
from .._language.formats import printable
from .._study.cutoffs import Costs
from .._utils.validation import as_list, check_choice
from .._web.assets import environment
from .analyses import Checks
from .live.carrying import CarriedModel

PathLike = str | os.PathLike[str]

_LOGO_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".svg": "svg+xml"}


@dataclass(frozen=True, kw_only=True)
class Masthead:
    """What the author says about the report."""

    title: str
    #: The names that the author gave the models, and the date. It may be empty.
    byline: str
    #: The description's paragraphs.
    description: list[str]
    #: A data address, or empty.
    logo: str
    date: str
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """What goes into the file."""

    masthead: Masthead
    #: The name of the outcomes, or empty.
    target: str
    cases: bool
    costs: Costs | None
    rationales: bool | None
    checks: Checks | None
    #: Each of these is None, or the arguments of the function of that name.
    counterfactuals: Mapping[str, Any] | None
    prototypes: Mapping[str, Any] | None
    #: Earlier rows to contrast the cases with, by model; or empty.
    baselines: Mapping[str, Rows]
    #: Each model as the file carries it, by its name; or empty.
    carried: Mapping[str, CarriedModel]
    template: Template


def read_masthead(
    title: str | None,
    models: list[str],
    description: str | None,
    logo: PathLike | None,
    date: dt.date | str | None,
    notes: str | Iterable[str],
) -> Masthead:
    paragraphs = str(description or "").replace("\r\n", "\n").split("\n\n")
    if isinstance(date, dt.date):
        date = show_date(date, "long")
    day = printable(date or "")
    return Masthead(
        title=printable(title or say("report-title")),
        byline=" · ".join(filter(None, [*models, day])),
        description=[printable(text) for text in paragraphs if text.strip()],
        logo="" if logo is None else _data_address(Path(logo).expanduser()),
        date=day,
        notes=[printable(note) for note in as_list(notes)],
    )


def _data_address(logo: Path) -> str:
    check_choice("type of logo", logo.suffix.lower(), _LOGO_TYPES)
    content = b64encode(logo.read_bytes()).decode()
    return f"data:image/{_LOGO_TYPES[logo.suffix.lower()]};base64,{content}"


def read_template(path: PathLike | None) -> Template:
    if path is None:
        return environment().get_template("report/page.html")
    return environment().from_string(Path(path).expanduser().read_text(encoding="utf-8"))
