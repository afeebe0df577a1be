"""The models and cases that a report is about, and their explanations."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

import pandas as pd

from .._methods.base import Method
from .._methods.difference.options import DifferenceScores
from .._results.attributions import Attributions
from .._results.evaluators import reader_evaluator
from .._study.predictions import Predictions
from .._study.study import ModelStudy, Study
from .._utils.validation import check_choice

#: Each search that the author did not ask for, of pairs or of rationales, may take this long.
EXTRA_SECONDS = 20


@dataclass(frozen=True, eq=False)
class ReportedModel(ModelStudy):
    """A model and its cases, with what the author wants of them."""

    methods: Mapping[str, Method]
    #: The columns and groups that the author wants out of the file.
    hide: Sequence[Hashable]
    #: What was cut short to stay within a budget of time, for the "About" part.
    shortened: list[str] = field(default_factory=list, init=False)

    @cached_property
    def hidden(self) -> set[int]:
        """The positions of the features whose values stay out of the file."""
        return self.instances.parts_named(self.hide)

    @property
    def hidden_names(self) -> list[Hashable]:
        """`hide`, with the name and all the columns of any group that it touches."""
        names = self.instances.names() if self.hidden else []
        return [*self.hide, *(n for n in names if self.instances.parts_named([n]) & self.hidden)]

    @cached_property
    def results(self) -> dict[str, Attributions]:
        """Each method's explanations, computed on first use."""
        return {name: self.attribute(self.instances, one) for name, one in self.methods.items()}

    @cached_property
    def predictions(self) -> Predictions:
        first = next(iter(self.results.values()))
        return Predictions(self.task, first.predictions, self.outcomes)

    @property
    def differences(self) -> dict[str, DifferenceScores]:
        """The scores that are p − q, by method. They also give what-if answers and pairs."""
        return {
            name: cast(DifferenceScores, results.scores)
            for name, results in self.results.items()
            if results.info.marginalizes
        }

    def hiding(self, names: Iterable[Hashable]) -> "ReportedModel":
        """The model with more columns hidden. A name that is no column of it changes nothing."""
        return replace(self, hide=[*self.hide, *names])


def reported_models(
    study: Study, methods: Mapping[str, Method], hide: Sequence[Hashable]
) -> list[ReportedModel]:
    models = [ReportedModel.extending(m, methods=methods, hide=hide) for m in study.models.values()]
    for model in models:
        for method in methods.values():
            model.evaluators(method)  # Refuses a method that does not apply.
    _check_hide(study, hide)
    # What one model groups, another may show column by column.
    return [
        model.hiding(name for other in models for name in other.hidden_names) for model in models
    ]


def evaluators_of(models: Sequence[ReportedModel], method: str) -> list[str]:
    """The scales that every model offers, with the readers' default first."""
    offers = [reported.results[method].scores.evaluators for reported in models]
    common = [name for name in offers[0] if all(name in offer for offer in offers)]
    return sorted(common, key=lambda name: name != reader_evaluator(common))


def hides_identifiers(reported: ReportedModel, id_column: Hashable) -> bool:
    """Whether the cases' IDs are among what must stay out of the file."""
    if id_column is not None and id_column in reported.hide:
        raise ValueError(f"{id_column!r} is both the id_column and hidden. Choose one.")
    return id_column is None and any(
        name in reported.hide for name in reported.instances.index.names
    )


def _check_hide(study: Study, hide: Sequence[Hashable]) -> None:
    """A misspelt name would leave a column in the file."""
    known = [
        *(name for name in study.first.instances.index.names if name is not None),
        *study.names(),
    ]
    if hide and not known:
        raise ValueError("hide is for the columns of a table. To show no case, pass cases=False.")
    for name in hide:
        check_choice("column in hide:", name, pd.Index(known, tupleize_cols=False).unique())
