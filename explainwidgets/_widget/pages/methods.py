"""Where the methods agree, about the case in view and on request over a sample of cases."""

from typing import Any

import ipywidgets as w

from ..._charts.model.agreement import agreement_figure, agreement_sentence
from ..._methods.registry import METHODS
from ..._results.attributions import Attributions
from ..batch import Batch
from ..controls import column, on_change, row, show
from ..scene import Scene
from .base import Host, Page


class MethodsPage(Page):
    title = "Compare methods"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"overall": lambda _: setattr(self, "_overall", True)})
        self._overall = False
        scene = host.scene()
        network = scene.store.engine.model.network
        # Sampling through a network takes minutes, so that there each method waits to be ticked.
        is_quick = scene.store.instances.kind != "image" and network is None
        self.boxes: dict[str, Any] = {}
        for name, method in (
            {n: options() for n, options in METHODS.items()} | dict(scene.methods)
        ).items():
            title = str(method._info.title)
            box = w.Checkbox(is_quick or name == scene.method_name, description=title, indent=False)
            self.boxes[name] = on_change(box, host.act, lambda _ticked: None)
        self.widget = column(row(*self.boxes.values()), self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        store, column = scene.store, scene.column
        for name, box in self.boxes.items():
            show(box, name in scene.methods)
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
            has_overall=store.instances.kind != "image" and len(store.ids) > 1,
        )
        return list(batches.values())
