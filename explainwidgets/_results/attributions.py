"""One method's results for some instances, as the rest of the package works with them."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np
import pandas as pd

from .._language.catalogue import Message, Wording
from .._utils.arrays import BoolArray, FloatArray, IntArray
from .._utils.stored import stored
from .._utils.validation import check_choice
from .evaluators import reader_evaluator
from .instances import Grouping, InstanceData
from .scores import MethodInfo, Scores
from .summary import Effects, Summary
from .task import Task


class LevelMeans(Protocol):
    def level_effects(self, column: int, evaluator: str) -> Effects: ...


@dataclass(frozen=True, eq=False)
class Averages:
    """The reference rows' mean contributions, which are the thin bars."""

    #: None where the method has none, or too few could be made in time.
    results: LevelMeans | None = None
    #: What the budget of time left out.
    caveats: tuple[Wording, ...] = ()


@stored("origin")
@dataclass(frozen=True, kw_only=True)
class Origin:
    """How some results were made, for readers."""

    model: str
    #: Those of a pipeline, before the model.
    steps: tuple[str, ...]
    #: 0 without reference data.
    n_reference: int
    #: The options of the input and the method, as they would be typed.
    inputs: str
    method: str
    seed: int
    #: By library.
    versions: Mapping[str, str]


class Link(Protocol):
    """The one way from results to work that is put off: their explainer, or else their file."""

    def origin(self) -> Origin | None: ...

    def averages(self) -> Averages: ...

    def among_reference(self, instances: InstanceData) -> BoolArray: ...

    def runs_against(self, instances: InstanceData, expected: Any) -> BoolArray | None:
        """For each part, flat; None without the model."""

    def can_stand_in(self, instances: InstanceData) -> BoolArray: ...

    def stand_ins(self, instances: InstanceData) -> "Attributions":
        """Quick Shapley values, each worked out once."""


@dataclass(frozen=True, eq=False)
class Attributions:
    """Plain data, which `Explanations` wraps for users. `column` is a column of the output."""

    instances: InstanceData
    task: Task
    scores: Scores
    route: str
    #: It is never stored.
    link: Link | None = None
    #: Whether these take the place of a method that found no reason.
    stands_in: bool = False

    def __len__(self) -> int:
        return len(self.instances)

    def __reduce__(self) -> tuple[Any, ...]:
        return Attributions, (self.instances, self.task, self.scores.detached(), self.route)

    @property
    def info(self) -> MethodInfo:
        return self.scores.info

    @property
    def title(self) -> str:
        return str(self.info.title)

    @property
    def predictions(self) -> FloatArray:
        return self.scores.predictions

    @property
    def reader_evaluator(self) -> str:
        return reader_evaluator(self.scores.evaluators)

    @property
    def is_additive(self) -> bool:
        """Whether the contributions lead from a baseline to the prediction."""
        return self.scores.baselines(0, self.scores.evaluators[0]) is not None

    @cached_property
    def grouping(self) -> Grouping:
        return self.instances.grouping()

    def take(self, positions: IntArray) -> "Attributions":
        instances, scores = self.instances.take(positions), self.scores.take(positions)
        return replace(self, instances=instances, scores=scores)

    def evaluator(self, evaluator: str | None) -> str:
        """The scale that a user's argument stands for."""
        if evaluator is None:
            return self.scores.evaluators[0]
        check_choice("evaluator", evaluator, self.scores.evaluators)
        return evaluator

    def view(self, target_class: Hashable, evaluator: str | None) -> tuple[int, str]:
        """The output column and the evaluator that a user's arguments stand for."""
        only = self.predictions[0] if len(self) == 1 else None
        return self.task.column(target_class, only), self.evaluator(evaluator)

    def baselines(self, column: int, evaluator: str) -> FloatArray:
        baselines = self.scores.baselines(column, evaluator)
        if baselines is None:
            raise ValueError(
                f"{self.title} has no baseline, as its contributions do not add up to "
                "the prediction. Use method='shapley' for ones that do."
            )
        return baselines

    def origin(self) -> Origin | None:
        return None if self.link is None else self.link.origin()

    def among_reference(self) -> BoolArray:
        """Which instances are known to be reference rows."""
        if self.link is None:
            return np.zeros(len(self), dtype=bool)
        return self.link.among_reference(self.instances)

    def runs_against(self, expected: Any) -> BoolArray:
        """For each part, flat: whether it moves the answer against the user's `expected`."""
        found = None if self.link is None else self.link.runs_against(self.instances, expected)
        if found is None:
            raise ValueError(
                "expected needs the model, but these results were loaded or unpickled without "
                "it. Ask for the reasons where the explainer is, or leave `expected` out."
            )
        return found

    @cached_property
    def can_stand_in(self) -> BoolArray:
        """The instances for which `stand_ins` has an answer."""
        if self.link is None or not self.info.marginalizes:
            return np.zeros(len(self), dtype=bool)
        return self.link.can_stand_in(self.instances)

    def averages(self) -> Averages:
        """The thin bars. The first call may ask the model."""
        return Averages() if self.link is None else self.link.averages()

    def stand_ins(self, positions: IntArray) -> "Attributions":
        """Shapley values of some instances, whose own contributions give no reason."""
        assert self.link is not None
        found = self.link.stand_ins(self.instances.take(positions))
        return replace(found, task=self.task, stands_in=True)

    def towards(self, columns: IntArray, evaluator: str) -> FloatArray:
        """Each part's contribution to its own instance's column, flat."""
        of_part, flat = columns.repeat(self.scores.sizes), np.zeros(self.scores.sizes.sum())
        for column in np.unique(columns).tolist():
            # Some methods work a class out only when asked, so each is asked of its own instances.
            chosen = np.flatnonzero(columns == column)
            some = self.scores if len(chosen) == len(self) else self.scores.take(chosen)
            flat[of_part == column] = some.contributions(column, evaluator)
        return flat

    def caveats(self, column: int, evaluator: str, hidden: Collection[int] = ()) -> list[str]:
        """What every view of the first instance must say: of the model, itself and the method."""
        own = *self.instances.caveats(0, hidden), *self.scores.caveats(0, column, evaluator)
        origin = [Message("caveat-stand-in", part=self.instances.part_noun)] * self.stands_in
        return [str(caveat) for caveat in (*self.task.caveats, *origin, *own)]

    def batch_caveats(self, column: int) -> list[str]:
        """What the views of all these instances at once must say."""
        return [str(caveat) for caveat in (*self.task.caveats, *self.scores.batch_caveats(column))]

    def summary(self, column: int, evaluator: str) -> Summary:
        return Summary.of(self.grouping, self.scores.contributions(column, evaluator))

    def level_effects(self, column: int, evaluator: str) -> Effects:
        return self.summary(column, evaluator).levels

    def wide(self, flat: FloatArray) -> pd.DataFrame:
        """A value per part as a frame; parts of one feature, like a repeated word, are summed."""
        shape = (len(self), len(self.grouping.features))
        rows = np.repeat(np.arange(len(self)), self.instances.sizes)
        cells = rows * shape[1] + self.grouping.feature_of_part
        matrix = np.full(shape[0] * shape[1], np.nan)
        matrix[cells] = 0
        np.add.at(matrix, cells, flat)
        return pd.DataFrame(matrix.reshape(shape), self.instances.index, self.grouping.features)
