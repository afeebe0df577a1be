"""The controls that mirror the explorer's traits, offering only what is valid."""

from collections.abc import Callable, Collection, Hashable
from functools import partial
from typing import Any

import ipywidgets as w

from .._language.catalogue import say
from .._language.formats import show_number
from .._results.evaluators import EVALUATORS
from .controls import Act, disclosure, dropdown, offer, on_change, row
from .scene import Scene

_POINTS = 100.0


class Settings:
    """`assign` sets a trait of the explorer by name, and `scene` reads them all."""

    def __init__(
        self,
        models: Collection[Hashable],
        act: Act,
        assign: Callable[[str, Any], None],
        scene: Callable[[], Scene],
    ) -> None:
        self._assign, self._scene = assign, scene
        self._thresholds: dict[Hashable, float] = {}
        choose = self._choose
        self.model = dropdown(say("control-model"), act, lambda at: choose("model", [*models][at]))
        # A dropdown reads None as "no choice", so that each class goes in a tuple.
        self.target_class = dropdown("", act, lambda one: choose("target_class", one[0]))
        self.method = dropdown(say("control-method"), act, partial(choose, "method"))
        self.evaluator = dropdown(say("control-scale"), act, partial(choose, "evaluator"))
        self.max_features = w.BoundedIntText(min=1, max=10**6)
        on_change(self.max_features, act, partial(choose, "max_features"))
        self.threshold = w.BoundedFloatText(min=0, max=1e300)
        on_change(self.threshold, act, partial(choose, "threshold"))
        self.points = w.Checkbox(indent=False)
        on_change(self.points, act, lambda on: choose("points", _POINTS if on else None))

        self.drawer = row(
            self.method, self.evaluator, self.max_features, self.threshold, self.points
        )
        self.toggle = disclosure(
            say("control-chart-options"), say("widget-options-hint"), self.drawer
        )
        self.controls = [self.model, self.target_class]

    def draw(self, scene: Scene) -> None:
        store, task = scene.store, scene.store.task
        models = [(each.name, at) for at, each in enumerate(scene.stores)]
        offer(self.model, models, list(scene.stores).index(store))
        classes = [(label, (key,)) for label, key in zip(task.labels, task.classes, strict=False)]
        if task.default is None:
            classes.insert(0, (say("control-predicted-class"), (None,)))
        shown = scene.target_class
        if shown is None and task.classes and task.default is not None:
            shown = task.classes[task.default]
        self.target_class.description = say("control-class", task=task.kind)
        offer(self.target_class, classes, (shown,))
        methods = [(str(scene.methods[name]._info.title), name) for name in scene.methods]
        offer(self.method, methods, scene.method_name)
        scales = [(EVALUATORS[name].choice, name) for name in store.evaluators(scene.method)]
        offer(self.evaluator, scales, scene.evaluator)
        self.max_features.description = say("control-parts-shown", part=store.instances.part_noun)
        self.max_features.value = scene.bars["max_features"]
        unit = "points" if scene.bars["points"] else EVALUATORS[scene.evaluator].unit_key
        self.threshold.description = say("widget-threshold", unit=unit)
        self.threshold.value = scene.bars["threshold"]
        self.points.value = bool(scene.bars["points"])
        total = show_number(scene.bars["points"] or _POINTS)
        self.points.description = say("control-points", total=total)

    def _choose(self, name: str, value: Any) -> None:
        """Set a trait. Each scale keeps its own threshold, since none converts to another."""
        before = self._scene()
        self._assign(name, value)
        if (scale := _scale(self._scene())) != _scale(before):
            self._thresholds[_scale(before)] = before.bars["threshold"]
            self._assign("threshold", self._thresholds.get(scale, 0.0))


def _scale(scene: Scene) -> Hashable:
    """What the bars' lengths are measured in: a share of some total, or the evaluator's unit."""
    return scene.bars["points"] or scene.evaluator
