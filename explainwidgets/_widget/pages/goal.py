"""What a search for changes is to reach: a class, or a level of a regression's prediction."""

import math
from collections.abc import Mapping
from typing import Any

import ipywidgets as w

from ..._language.catalogue import say
from ..._results.task import Task
from ..controls import dropdown, named, offer, on_change, show
from ..scene import Scene
from .base import Host

_AT_LEAST, _AT_MOST = 1, -1


class Goal:
    """Its controls are hidden where there is no choice, or where `given` has made it."""

    def __init__(self, task: Task, given: Mapping[str, Any], host: Host) -> None:
        self._host = host
        self._has_level = task.is_regression and "target_range" not in given
        #: The case for which the user typed the level. For any other, a level is suggested.
        self._typed_for: int | None = None
        self.target = dropdown(say("widget-goal"), host.act, self._turn)
        self.level = on_change(
            named(w.FloatText(), say("widget-level")), host.act, self._keep_level
        )
        show(self.level.add_class("ew-level"), self._has_level)
        if self._has_level:
            offer(
                self.target,
                [(say("widget-at-least"), _AT_LEAST), (say("widget-at-most"), _AT_MOST)],
                _AT_LEAST,
            )
        elif len(task.classes) > 2 and "target_class" not in given:
            goals = [(label, (key,)) for label, key in zip(task.labels, task.classes, strict=True)]
            offer(self.target, [(say("widget-other-class"), (None,)), *goals], (None,))
        else:
            offer(self.target, [], None)

    @property
    def options(self) -> dict[str, Any]:
        """The goal, as arguments of `counterfactuals`."""
        if self._has_level:
            level, is_floor = self.level.value, self.target.value == _AT_LEAST
            return {"target_range": (level, None) if is_floor else (None, level)}
        return {"target_class": self.target.value[0]} if self.target.options else {}

    def draw(self, scene: Scene) -> None:
        if self._has_level and scene.position != self._typed_for:
            self._typed_for = None
            self.level.value = _suggested_level(scene, self.target.value)

    def _keep_level(self, _level: float) -> None:
        self._typed_for = self._host.scene().position

    def _turn(self, direction: Any) -> None:
        """Give up a level that the case already meets from this side."""
        if (
            self._has_level
            and direction * (self.level.value - _prediction(self._host.scene())) <= 0
        ):
            self._typed_for = None


def _prediction(scene: Scene) -> float:
    return float(scene.one.predictions[0, 0])


def _suggested_level(scene: Scene, direction: int) -> float:
    """As far from the prediction as its main reason moves that, to two digits of the distance."""
    prediction = _prediction(scene)
    step = float(abs(scene.one.scores.contributions(0, "prediction")).max())
    step = step or abs(prediction) / 10 or 1.0
    return round(prediction + direction * step, 1 - math.floor(math.log10(step)))
