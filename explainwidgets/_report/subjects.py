"""The models and cases that a report is about, and their explanations."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import FloatArray, IntArray
from .._core.checks import check_choice
from .._core.instances import Instances
from .._core.outcomes import read_outcomes
from .._core.results import Explanations
from .._core.task import Task
from .._explainer import Explainer
from .._inputs.table.features import Feature
from .._inputs.table.novelty import novelty_notes
from .._inputs.table.rows import Rows
from .._methods.base import Method
from .._views.cases import Cases
from .._views.fragments import hidden_features
from .._views.subject import (
    Explainers,
    read_explainers,
    split_for_all,
    tasks_for_all,
)

#: What stands in for a hidden value.
HIDDEN = "hidden"
#: Each search that the author did not ask for, of pairs or of rationales, may take this long.
EXTRA_SECONDS = 20


@dataclass(frozen=True, eq=False)
class Subject:
    """One model, and the report's cases as that model sees them."""

    name: str
    explainer: Explainer
    instances: Instances
    #: The model's task, with the report's decision threshold.
    task: Task
    outcomes: FloatArray
    methods: Mapping[str, Method]
    #: The columns and groups that the author wants out of the file.
    hide: Sequence[Hashable]
    #: What was cut short to stay within a budget of time, for the "About" part.
    shortened: list[str] = field(default_factory=list, init=False)

    @cached_property
    def hidden(self) -> set[int]:
        """The positions of the features whose values stay out of the file."""
        return hidden_features(self._features, self.hide)

    @property
    def hidden_names(self) -> list[Hashable]:
        """`hide`, with the name and all the columns of any group that it touches."""
        hidden = [self._features[position] for position in self.hidden]
        return [*self.hide, *(name for f in hidden for name in (f.name, *f.values.columns))]

    @property
    def _features(self) -> Sequence[Feature]:
        return self.instances.space.features if isinstance(self.instances, Rows) else ()

    @cached_property
    def results(self) -> dict[str, Explanations]:
        """Each method's explanations, computed on first use."""
        return {
            name: replace(self.explainer._explain(self.instances, method), _task=self.task)
            for name, method in self.methods.items()
        }

    @cached_property
    def cases(self) -> Cases:
        first = next(iter(self.results.values()))
        return Cases(self.task, first._scores.predictions, self.outcomes)

    def novelty_notes(self) -> dict[int, str]:
        """By position, a table's cases with a value that training lacked, unless it is hidden."""
        assert isinstance(self.instances, Rows)
        return novelty_notes(self.instances.excesses, [self._features[at] for at in self.hidden])

    def hiding(self, names: Iterable[Hashable]) -> "Subject":
        """The subject with more columns hidden. A name that is no column of it changes nothing."""
        return replace(self, hide=[*self.hide, *names])

    def take(self, positions: IntArray) -> "Subject":
        instances = self.instances.take(positions)
        return replace(self, instances=instances, outcomes=self.outcomes[positions])


def read_subjects(
    explainers: Explainers,
    X: Any,
    y: Any,
    methods: Mapping[str, Method],
    threshold: float | None,
    hide: Sequence[Hashable],
) -> list[Subject]:
    named = read_explainers(explainers)
    subjects = []
    split, tasks = split_for_all(named, X), tasks_for_all(named, threshold)
    for name, instances in split.items():
        explainer, task = named[name], tasks[name]
        for method in methods.values():
            method._evaluators(explainer._context)  # Refuses a method that does not apply.
        outcomes = np.full(len(instances), np.nan)
        if y is not None:
            outcomes = read_outcomes(y, instances.index, task)
        subjects.append(Subject(name, explainer, instances, task, outcomes, methods, hide))
    _check_hide(subjects, X, hide)
    # What one model groups, another may show column by column.
    everywhere = [name for subject in subjects for name in subject.hidden_names]
    return [replace(subject, hide=everywhere) for subject in subjects]


def hides_identifiers(subject: Subject, id_column: Hashable) -> bool:
    """Whether the cases' IDs are among what must stay out of the file."""
    if id_column is not None and id_column in subject.hide:
        raise ValueError(f"{id_column!r} is both the id_column and hidden. Choose one.")
    return id_column is None and any(name in subject.hide for name in subject.instances.index.names)


def _check_hide(subjects: list[Subject], X: Any, hide: Sequence[Hashable]) -> None:
    """A misspelt name would leave a column in the file."""
    known = [name for name in subjects[0].instances.index.names if name is not None]
    for subject in subjects:
        if isinstance(subject.instances, Rows):
            space = subject.instances.space
            known += [*space.frame.columns, *space.feature_names, *getattr(X, "columns", [])]
    if hide and not known:
        raise ValueError("hide is for the columns of a table. To show no case, pass cases=False.")
    for name in hide:
        check_choice("column in hide:", name, pd.Index(known, tupleize_cols=False).unique())
