"""Rewriting the outputs that need a kernel or a CDN into ones that need neither."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode

from .._language.catalogue import ENGLISH, Catalogue, say, using_catalogue
from .._web.panels import saved_explorer, saved_language
from .widgets import SavedWidgets

_CHART_TYPES = re.compile(r"application/vnd\.vega(lite)?\.v\d+[.+]json")
#: Altair's default renderer ends its script by calling a function on the spec.
_ALTAIR_CALL = re.compile(r"displayChart\(vegaEmbed\)\);\s*\}\s*\}\)\(")
_DRAWN_TYPES = ("image/png", "image/jpeg", "image/svg+xml", "text/html")


def notice(text: str) -> str:
    """A visible note on something that the file cannot show."""
    return Markup('<span class="ew-notice">{}</span>').format(text)


def make_offline(nb: NotebookNode, warn: Callable[[str], None]) -> tuple[bool, Catalogue]:
    """Rewrite a notebook's outputs in place.

    Returns whether any is a chart, and the language of the notices: that of the first explorer.
    """
    widgets = SavedWidgets(nb)
    outputs: list[NotebookNode] = []
    for cell in nb.cells:
        if cell.cell_type == "code":
            # A progress bar that has erased itself leaves a stream of blanks.
            shown = [output for output in cell.outputs if not output.get("text", "").isspace()]
            cell.outputs = list(widgets.unwrapped(shown))
            outputs += [output for output in cell.outputs if "data" in output]
    displays = Counter(marker["panel"] for marker in map(_explorer, outputs) if "content" in marker)
    markers = filter(None, map(_explorer, outputs))
    language = next((saved_language(marker, widgets.state) for marker in markers), ENGLISH)
    has_charts = False
    for output in outputs:
        if marker := _explorer(output):
            # The state has one case for all the displays of an explorer, but each has its own.
            shows_its_own = "content" in marker and displays[marker["panel"]] > 1
            state = {} if shows_its_own else widgets.state
            with using_catalogue(saved_language(marker, state)):
                output.data = {"text/html": saved_explorer(marker, state)}
        else:
            spec = chart_spec(output.data, widgets.shown_by(output))
            has_charts |= spec is not None
            with using_catalogue(language):
                output.data = _offline_data(output, spec, widgets, warn)
    return has_charts, language


def chart_spec(data: dict[str, Any], widget: dict[str, Any]) -> Any:
    """The Vega or Vega-Lite spec behind an output, from any of Altair's renderers."""
    for mime_type, content in data.items():
        if _CHART_TYPES.fullmatch(mime_type):
            return content
    call = _ALTAIR_CALL.search(data.get("text/html", ""))
    if call:
        return json.JSONDecoder().raw_decode(call.string, call.end())[0]
    return widget.get("spec") if "JupyterChart" in widget.get("_anywidget_id", "") else None


def _explorer(output: NotebookNode) -> dict[str, Any]:
    """The ID of an explorer's `panel` and, unless it is in a box, its `content` when displayed."""
    marker: dict[str, Any] = output.metadata.get("explainwidgets", {}).get("explorer", {})
    return marker


def _offline_data(
    output: NotebookNode, spec: Any, widgets: SavedWidgets, warn: Callable[[str], None]
) -> dict[str, Any]:
    data: dict[str, Any] = output.data
    if spec is not None:
        return {"text/html": Markup('<div data-ew-chart="{}"></div>').format(json.dumps(spec))}
    widget = widgets.shown_by(output)
    if widget.get("_model_name") == "HTMLModel":
        return {"text/html": widget.get("value", "")}
    is_drawn = any(kind in data for kind in _DRAWN_TYPES)
    if "text/latex" in data and not is_drawn:
        return {"text/markdown": data["text/latex"]}
    # Other libraries' live outputs have a mime type of their own, and at best a picture beside it.
    live = [kind for kind in data if kind.startswith("application/vnd.")]
    if live and not is_drawn:
        name = data.get("text/plain", live[0])[:200]
        warn(f"Left out an interactive output, which needs a running notebook: {name}")
        return {"text/html": notice(say("export-interactive", name=name))}
    return {kind: content for kind, content in data.items() if kind not in live}
