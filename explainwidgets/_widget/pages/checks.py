"""The audit's findings, which run on request."""

from collections.abc import Hashable
from typing import Any

import ipywidgets as w

from ..._analysis.audit import audit
from ..._explainer import explainer_of
from ..._language.catalogue import say
from ..._language.formats import printable
from ..._web.checks import checks_html
from ..batch import Batch
from ..controls import button, column, row, show
from ..names import NameList
from ..scene import Scene
from .base import Host, Page


class ChecksPage(Page):
    """Its controls stand for the options that the user has not given from Python."""

    tab = "checks"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        options = host.given.checks
        self._columns = {printable(name): name for name in host.given.columns}
        #: The last findings, by model, method and cut-off.
        self._findings: dict[Hashable, str] = {}
        self.sensitive = NameList(say("widget-sensitive"), "column", [*self._columns], host.act)
        for part in (self.sensitive.box, self.sensitive.panel):
            show(part, bool(self._columns) and "sensitive" not in options)
        self.sanity = w.Checkbox(description=say("widget-sanity"), indent=False)
        show(self.sanity, "sanity" not in options)
        self.run = button(say("widget-run-checks"), host.act, self._run)
        controls = row(self.run, self.sanity, self.sensitive.box)
        self.widget = column(controls, self.sensitive.panel, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        self.panel.show("checks", findings=self._findings.get(_key(scene)))
        return []

    def _run(self) -> None:
        if self.sensitive.is_mistyped:
            return
        scene, given = self.host.scene(), self.host.given
        classes = scene.store.task.classes
        sensitive = [self._columns[name] for name in self.sensitive.chosen]
        has_groups = bool(sensitive) or "sensitive" in given.checks
        # Expected directions are about the explainer's target, whichever class is in view.
        follows_view = classes and has_groups and "expected" not in given.checks
        chosen: dict[str, Any] = {
            "methods": scene.method,
            "sensitive": sensitive or None,
            "sanity": self.sanity.value,
            "target_class": classes[scene.column] if follows_view else None,
        }
        scene.store.announce(say("widget-checking"), None)
        explainer = scene.store.watched(say("widget-checking"))
        X, y = given.study.X, self.host.teaching.scored_outcomes()
        found = audit(explainer_of(explainer), X, y, **(chosen | dict(given.checks)))
        self._findings[_key(scene)] = checks_html(found)


def _key(scene: Scene) -> Hashable:
    return scene.store.engine.model, scene.method_name, scene.store.task.threshold
