"""Where the methods agree, about the case in view and on request over a sample of cases."""

from typing import Any

import ipywidgets as w

from ..._charts.model.agreement import agreement_figure, agreement_sentence
from ..._methods.base import Method
from ..._methods.registry import METHODS
from ..._results.attributions import Attributions
from ..batch import Batch
from ..controls import column, on_change, row, show
from ..kinds import kind_of
from ..scene import Scene
from .base import Host, Page


class MethodsPage(Page):
    tab = "methods"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"overall": lambda _: setattr(self, "_overall", True)})
        self._overall = False
        self.boxes: dict[str, Any] = {}
        self._ticks = row()
        self.widget = column(self._ticks, self.panel)

    def _draw_boxes(self, scene: Scene) -> None:
        """A tick box for each method, also for one that was set after the tab was opened."""
        store = scene.store
        # Sampling through a network takes minutes, so that there each method waits to be ticked.
        is_quick = not kind_of(store.instances).is_costly and store.engine.model.network is None
        known: dict[str, Method | type[Method]] = {**METHODS, **scene.methods}
        for name, method in known.items():
            if name not in self.boxes:
                ticked, title = is_quick or name == scene.method_name, str(method._info.title)
                box = w.Checkbox(ticked, description=title, indent=False)
                self.boxes[name] = on_change(box, self.host.act, lambda _ticked: None)
            show(self.boxes[name], name in scene.methods)
        self._ticks.children = [*self.boxes.values()]

    def draw(self, scene: Scene) -> list[Batch]:
        store, column = scene.store, scene.column
        self._draw_boxes(scene)
        of_case: dict[str, Attributions] = {}
        batches: dict[str, Batch] = {}
        notes = [*store.task.caveats, *store.instance(scene.position).caveats(0)]
        for name in filter(lambda name: self.boxes[name].value, scene.methods):
            title = str(scene.methods[name]._info.title)
            try:
                one = of_case[title] = store.explain(scene.position, scene.methods[name])
            except ValueError as error:
                notes.append(f"{title}: {error}")
                continue
            own = one.scores.caveats(0, column, one.reader_evaluator)
            notes += [f"{title}: {text}" for text in own]
            if self._overall:
                batches[title] = store.common_sample(scene.methods[name])
        compared = {"case": of_case}
        if batches and all(batch.finished for batch in batches.values()):
            compared["overall"] = {t: r for t, b in batches.items() if (r := b.results())}
        compared = {slot: results for slot, results in compared.items() if len(results) > 1}
        params = {"max_features": scene.bars["max_features"], "title": ""}
        figures = {s: agreement_figure(r, column).with_params(params) for s, r in compared.items()}
        if "case" in figures:  # The notes say the same, and more exactly.
            figures["case"] = figures["case"].with_params({"subtitle": []})
        self.panel.show(
            "methods",
            figures,
            sentences={slot: agreement_sentence(r, column) for slot, r in compared.items()},
            label=scene.label,
            notes=notes,
            n_sampled=next((batch.total for batch in batches.values()), 0),
            has_overall=store.instances.has_shared_features and len(store.ids) > 1,
        )
        return list(batches.values())
