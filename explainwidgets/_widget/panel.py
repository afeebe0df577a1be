"""A panel of HTML and charts, and the library that all panels draw with.

An anywidget whose script takes over two seconds to start, as on a busy page, still draws but never
receives another message. So the anywidgets here get all their state when they are made, and what
changes is held by a standard box, which has no such deadline.
"""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cache
from typing import Any, ClassVar

import anywidget
import ipywidgets as w
import traitlets

from .._charts.base.figure import Figure, spec_of
from .._language.catalogue import current_catalogue
from .._web.assets import asset
from .._web.bundle import vega_bundle
from .._web.panels import Drawings, content, panel_style, picture_messages, spec_name
from .._web.scripts import linked
from .controls import Act

#: By name, what to do with the value of a clicked `data-action`, or the row of a clicked chart.
Actions = Mapping[str, Callable[[Any], object]]


class Library(anywidget.AnyWidget):
    """Vega and the style sheets. A kernel has one, which each of its explorers holds unseen.

    Being state, and not the answer to a request, it reaches the page while later cells keep the
    kernel busy.
    """

    _esm = asset("widget/library.js")
    _css = panel_style() + asset("widget/controls.css")
    _shared: ClassVar["Library | None"] = None

    script = traitlets.Bytes().tag(sync=True)

    @classmethod
    def shared(cls) -> "Library":
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls(script=_packed_script(), _dom_classes=["ew-hidden"])
        return cls._shared


@cache
def _packed_script() -> bytes:
    entry = "widget/drawing.js"
    module = f'{linked(entry)}{vega_bundle()}export default modules["{entry}"].drawing;'
    return gzip.compress(module.encode(), 6, mtime=0)


class PanelView(anywidget.AnyWidget):
    """Draws the panel that has this model ID, and sends the user's clicks to it."""

    _esm = asset("widget/panel.js")

    panel_id = traitlets.Unicode().tag(sync=True)
    catalogue = traitlets.Dict().tag(sync=True)


class Panel(w.VBox):  # type: ignore[misc]
    """Shows one template at a time. A spec is sent once; after that, only its rows are."""

    content: Any = traitlets.Dict({"html": "", "charts": {}, "pictures": {}}).tag(sync=True)
    #: The fields of its `Catalogue`, from which an export words its charts again.
    language = traitlets.Dict().tag(sync=True)
    specs = traitlets.Dict().tag(sync=True)
    #: While this is set, a page that shows the panel waits so long, then sends the action "step".
    wake: Any = traitlets.Dict(None, allow_none=True).tag(sync=True)

    def __init__(self, act: Act, actions: Actions) -> None:
        super().__init__(language=asdict(current_catalogue()))
        self.children = [PanelView(panel_id=self.model_id, catalogue=picture_messages())]
        self._act, self._actions = act, actions
        self.on_msg(self._received)

    def show(self, template: str, drawings: Drawings | None = None, /, **context: Any) -> None:
        drawings = drawings or {}
        templates = {spec_name(f): f.template for f in drawings.values() if isinstance(f, Figure)}
        new = {name: spec_of(built) for name, built in templates.items() if name not in self.specs}
        with self.hold_sync():
            self.specs = self.specs | new
            self.content = content(template, drawings, context)

    def _received(self, _panel: "Panel", message: dict[str, Any], _buffers: object) -> None:
        if message["action"] in self._actions:
            self._act(lambda: self._actions[message["action"]](message["value"]))
