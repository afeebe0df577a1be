"""What a counterfactual must make the model say."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real

import numpy as np

from ..._language.catalogue import say
from ..._language.formats import quoted, show_number
from ..._results.task import Task
from ..._utils.arrays import BoolArray, FloatArray


@dataclass(frozen=True)
class Goal:
    """Any of some classes or, for a regression, a closed range."""

    task: Task
    columns: tuple[int, ...] = ()
    low: float = -np.inf
    high: float = np.inf

    def reached(self, outputs: FloatArray) -> BoolArray:
        if self.task.is_regression:
            return self.shortfall(outputs) <= 0
        return self._wanted[self.task.decide(outputs)]

    def shortfall(self, outputs: FloatArray) -> FloatArray:
        """How far each output is from the goal. Only the order matters."""
        if self.task.is_regression:
            return np.maximum(self.low - outputs[:, 0], outputs[:, 0] - self.high)
        # Logarithms keep apart the tiny probabilities of a confident model.
        logs = outputs.T if self.task.is_score else np.log(outputs + 1e-300).T
        return np.asarray(logs[~self._wanted].max(axis=0) - logs[self._wanted].max(axis=0))

    def aim(self, output: FloatArray) -> FloatArray:
        """Weights of the outputs, whose sum must rise to get from `output` to the goal."""
        if self.task.is_regression:
            return np.array([1.0 if output[0] < self.low else -1.0])
        return self._wanted.astype(np.float64)

    @cached_property
    def _wanted(self) -> BoolArray:
        return np.array([column in self.columns for column in range(len(self.task.classes))])

    @property
    def is_band(self) -> bool:
        """Whether a change can overshoot it."""
        return bool(np.isfinite([self.low, self.high]).all())

    @property
    def text(self) -> str:
        """What completes "the model would predict"."""
        if len(self.columns) > 1:
            return say("recourse-goal-other")
        if self.columns:
            return quoted(self.task.labels[self.columns[0]])
        ends = "both" if self.is_band else "low" if np.isfinite(self.low) else "high"
        low, high = show_number(self.low), show_number(self.high)
        return say("recourse-goal-range", ends=ends, low=low, high=high)


def make_goal(
    task: Task,
    prediction: FloatArray,
    target_class: Hashable,
    target_range: Sequence[float | None] | None,
) -> Goal:
    """Check the user's target. Without one, a classifier is to decide anything else."""
    if target_range is not None and not task.is_regression:
        raise ValueError(
            "target_range is for regression. For a classifier, use target_class and, with two "
            "classes, decision_threshold."
        )
    if target_class is not None:
        return Goal(task, (task.column(target_class),))
    if task.is_regression:
        low, high = _bounds(target_range)
        return Goal(task, low=low, high=high)
    decided = task.decide(prediction[None])[0]
    return Goal(task, tuple(c for c in range(len(task.classes)) if c != decided))


def _bounds(given: Sequence[float | None] | None) -> tuple[float, float]:
    ends = list(given) if isinstance(given, tuple | list | np.ndarray) else []
    if len(ends) == 2 and all(end is None or isinstance(end, Real) for end in ends):
        low = -np.inf if ends[0] is None else float(ends[0])
        high = np.inf if ends[1] is None else float(ends[1])
        if low <= high and np.isfinite([low, high]).any():
            return low, high
    raise ValueError(
        f"target_range is {given!r}, but a regression needs the range to reach, as (low, high). "
        "One end may be None."
    )
