"""A pinned case against the case in view, or pinned cases against those that the filters pass."""

from typing import cast

import numpy as np

from ..._analysis.contrast.comparison import Comparison
from ..._inputs.table.rows import Rows
from ..._language.catalogue import say
from ..._utils.arrays import IntArray
from ..._web.contrast import contrast_html
from ..batch import Batch
from ..scene import Scene
from .base import Host, Page


class ContrastPage(Page):
    tab = "contrast"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"pin": self._pin})
        self._pinned: IntArray | None = None
        self._is_case = False

    def draw(self, scene: Scene) -> list[Batch]:
        store, pinned, current = scene.store, self._pinned, self._current(scene)
        found = ""
        if pinned is not None and len(current) and not np.array_equal(pinned, current):
            names = say("contrast-pinned", n=len(pinned)), say("contrast-filtered", n=len(current))
            if self._is_case:
                ids = self.host.given.study.ids
                names = ids.name(pinned[0]), ids.name(scene.position)

            def compare() -> str:
                first, second = (cast(Rows, store.instances.take(at)) for at in (pinned, current))
                comparison = Comparison.of(store.engine, first, second, names, scene.target_class)
                return contrast_html(comparison)

            key = "contrast", names, pinned.tobytes(), current.tobytes(), scene.target_class
            found = store.keep((*key, store.task.threshold), say("contrast-working"), compare)
        state = "none" if pinned is None else "case" if self._is_case else "cases"
        n_passing = len(self.host.picker.positions)
        self.panel.show("contrast", found=found, state=state, n_passing=n_passing)
        return []

    def _current(self, scene: Scene) -> IntArray:
        return np.array([scene.position]) if self._is_case else np.sort(self.host.picker.positions)

    def _pin(self, what: object) -> None:
        self._is_case = what == "case"
        self._pinned = self._current(self.host.scene())
