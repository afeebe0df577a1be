"""A panel of the notebook explorer as plain data: HTML with slots, and what is drawn in them.

The live widget draws this in the browser. A saved notebook keeps it, so that the exporter can
draw the same thing with no kernel.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypedDict

from .._charts import shapley_api  # noqa: F401  Importing a chart registers its template.
from .._charts.base.figure import TEMPLATES, Figure, Row
from .._language.catalogue import Catalogue, current_catalogue
from .assets import asset, environment
from .scripts import inline, linked, messages_of

_CHART_SLOT = re.compile(r'<div data-chart="([\w-]+)"></div>')
_PICTURES = "widget/pictures.js"
_STYLE_SHEETS = ("shared/theme", "shared/shades", "shared/analysis", "widget/panel", "widget/case")


class Chart(TypedDict):
    """What fills a chart's slot: the name of a data-free spec, and its rows and parameters."""

    spec: str
    data: Mapping[str, list[Row]]
    params: Mapping[str, Any]


class MediaSlot(TypedDict):
    """The arguments of `drawText` or `drawOverlay`: a text's pieces or an image's data."""

    source: list[str] | dict[str, Any]
    shading: dict[str, Any]
    options: dict[str, Any]


class Content(TypedDict):
    html: str
    charts: dict[str, Chart]
    pictures: dict[str, MediaSlot]


Drawings = Mapping[str, Figure | MediaSlot]


def spec_name(figure: Figure) -> str:
    """The module and name of a figure's template, such as "instance.instance_template"."""
    return f"{figure.template.__module__.rpartition('.')[2]}.{figure.template.__name__}"


def content(template: str, drawings: Drawings, context: Mapping[str, Any]) -> Content:
    """Render a template of `templates/widget`, whose slots are the keys of `drawings`."""
    charts, pictures = {}, {}
    for slot, drawn in drawings.items():
        if isinstance(drawn, Figure):
            charts[slot] = Chart(spec=spec_name(drawn), data=drawn.data, params=drawn.params)
        else:
            pictures[slot] = drawn
    page = environment().get_template(f"widget/{template}.html")
    html = page.render(context, charts=[*charts], pictures=[*pictures])
    return Content(html=html, charts=charts, pictures=pictures)


def panel_style() -> str:
    return "".join(asset(f"{name}.css") for name in _STYLE_SHEETS)


def picture_messages() -> dict[str, Any]:
    """The catalogue that `drawPictures` takes."""
    return _messages_in(current_catalogue())


@cache
def _messages_in(_catalogue: Catalogue) -> dict[str, Any]:
    return messages_of(linked(_PICTURES))


def saved_language(marker: Mapping[str, Any], state: Mapping[str, Any]) -> Catalogue:
    """The language of a saved explorer. Older ones name none, and are English."""
    saved = state.get(marker["panel"], {"state": marker})["state"].get("language", {})
    return Catalogue(**saved | {"words": tuple(map(tuple, saved.get("words", ())))})


def saved_explorer(marker: Mapping[str, Any], state: Mapping[str, Any]) -> str:
    """HTML that needs no kernel, of the case that an explorer showed last, or else first.

    `marker` is from the metadata of its output, and `state` is the notebook's widget state.
    """
    saved: Content = state.get(marker["panel"], {"state": marker})["state"]["content"]

    def as_svg(slot: re.Match[str]) -> str:
        chart = saved["charts"][slot[1]]
        figure = Figure(
            TEMPLATES[chart["spec"].rpartition(".")[2]], chart["data"], _upgraded(chart["params"])
        )
        return f'<div class="ew-chart">{figure.svg()}</div>'

    page = environment().get_template("widget/saved.html")
    return page.render(
        body=_CHART_SLOT.sub(as_svg, saved["html"]),
        style=panel_style(),
        pictures=saved["pictures"],
        script=inline(linked(_PICTURES)),
        catalogue=picture_messages(),
    )


def _upgraded(params: Mapping[str, Any]) -> Mapping[str, Any]:
    """Version 1 of a saved explorer says in words whether a method measures every feature."""
    return {"measures_all": params.get("zero_means") != "left out of the fit", **params}
