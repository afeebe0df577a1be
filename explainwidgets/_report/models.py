"""The models and cases that a report is about, and their explanations."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

import pandas as pd

from .._analysis.segments.finding import Failures, Segment, find_segments
from .._inputs.table.schema import RowData
from .._methods.base import Method
from .._methods.difference.options import DifferenceScores
from .._results.attributions import Attributions
from .._results.evaluators import reader_evaluator
from .._results.scores import MethodInfo
from .._study.predictions import Predictions
from .._study.study import ModelCases, ModelStudy, Study, StudyOf
from .._utils.arrays import IntArray
from .._utils.validation import check_choice

#: Each search that the author did not ask for, of pairs or of rationales, may take this long.
EXTRA_SECONDS = 20


@dataclass(frozen=True, eq=False, kw_only=True)
class ReportedModel(ModelCases, ABC):
    """A model's explanations of its cases, with what the author wants of them."""

    #: The columns and groups that the author wants out of the file.
    hide: Sequence[Hashable] = ()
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

    @property
    @abstractmethod
    def results(self) -> Mapping[str, Attributions]:
        """Each method's explanations."""

    @property
    @abstractmethod
    def scales(self) -> list[int]:
        """How many scales the file holds for each method, known before anything is explained."""

    @property
    def live(self) -> "LiveModel | None":
        """For whatever needs the model itself, if it is at hand."""
        return None

    @cached_property
    def predictions(self) -> Predictions:
        first = next(iter(self.results.values()))
        return Predictions(self.task, first.predictions, self.outcomes)

    @cached_property
    def failures(self) -> Failures:
        """Where it does clearly worse, by no rule on a hidden feature."""
        if not isinstance(self.instances, RowData):
            return Failures(self.predictions, [])
        origin = next(iter(self.results.values())).origin()
        seed = origin.seed if origin else 0
        return find_segments(self.instances, self.predictions, seed, self.hidden)

    @property
    def segments(self) -> dict[str, Segment]:
        """Those, by the key of their list in the page's address."""
        return {f"segment-{n}": one for n, one in enumerate(self.failures.segments, 1)}

    @property
    def differences(self) -> dict[str, DifferenceScores]:
        """The scores that are p − q, by method. They also give what-if answers and pairs."""
        return {
            name: cast(DifferenceScores, results.scores)
            for name, results in self.results.items()
            if results.info.marginalizes
        }

    def hiding(self, names: Iterable[Hashable]) -> Self:
        """The model with more columns hidden. A name that is no column of it changes nothing."""
        return replace(self, hide=[*self.hide, *names])


@dataclass(frozen=True, eq=False, kw_only=True)
class LiveModel(ModelStudy, ReportedModel):
    methods: Mapping[str, Method]

    @cached_property
    def results(self) -> dict[str, Attributions]:
        return {name: self.attribute(self.instances, one) for name, one in self.methods.items()}

    @cached_property
    def predictions(self) -> Predictions:
        return super(ModelStudy, self).predictions

    @property
    def scales(self) -> list[int]:
        return [_n_scales(one._info, self.evaluators(one)) for one in self.methods.values()]

    @property
    def live(self) -> "LiveModel":
        return self


@dataclass(frozen=True, eq=False, kw_only=True)
class GivenResults(ReportedModel):
    """Explanations that were made earlier, perhaps on another machine."""

    given: Attributions

    @property
    def results(self) -> dict[str, Attributions]:
        return {self.given.info.name: self.given}

    @property
    def scales(self) -> list[int]:
        return [_n_scales(self.given.info, self.given.scores.evaluators)]

    @property
    def is_mostly_reference(self) -> bool:
        return bool(self.given.among_reference().mean() > 0.5)

    def take(self, positions: IntArray) -> Self:
        return replace(super().take(positions), given=self.given.take(positions))


def _n_scales(info: MethodInfo, evaluators: Sequence[str]) -> int:
    return 1 if info.marginalizes else len(evaluators)  # From p − q, the page works out the rest.


def live_models(study: Study, methods: Mapping[str, Method]) -> list[LiveModel]:
    models = [LiveModel.extending(m, methods=methods) for m in study.models.values()]
    for model in models:
        for method in methods.values():
            model.evaluators(method)  # Refuses a method that does not apply.
    return models


def with_hidden(
    models: Sequence[ReportedModel], study: StudyOf[Any], hide: Sequence[Hashable]
) -> list[ReportedModel]:
    _check_hide(study, hide)
    # What one model groups, another may show column by column.
    names = [name for model in models for name in model.hiding(hide).hidden_names]
    return [model.hiding(names) for model in models]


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


def _check_hide(study: StudyOf[Any], hide: Sequence[Hashable]) -> None:
    """A misspelt name would leave a column in the file."""
    known = [
        *(name for name in study.first.instances.index.names if name is not None),
        *study.names(),
    ]
    if hide and not known:
        raise ValueError("hide is for the columns of a table. To show no case, pass cases=False.")
    for name in hide:
        check_choice("column in hide:", name, pd.Index(known, tupleize_cols=False).unique())
        for rows in (model.instances for model in study.models.values()):
            if rows.n_columns <= max(rows.parts_named([name]), default=-1):
                raise ValueError(
                    f"{name!r} is explained word by word, so it cannot be hidden. To show no "
                    "case, pass cases=False."
                )
