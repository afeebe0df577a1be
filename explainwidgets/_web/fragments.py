"""Finished pieces of HTML from `templates/shared`, for a page or for a cell's output."""

from typing import Any

from markupsafe import Markup

from .assets import asset, environment


def fragment(name: str, context: dict[str, Any]) -> Markup:
    """A partial, for a page that has `theme.css` and `analysis.css`, inside its `.ew`."""
    return Markup(environment().get_template(f"shared/{name}.html").render(context))


def cell_output(body: Markup) -> str:
    """A fragment with its own styles. It needs no script."""
    style = asset("shared/theme.css") + asset("shared/analysis.css")
    return str(fragment("cell", {"body": body, "style": Markup(style)}))
