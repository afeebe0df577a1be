"""These models, on these cases, with these outcomes: built once for every front end and check."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

import numpy as np
import pandas as pd

from .._engine import Engine
from .._explainer import Explainer, engine_of, explainer_of
from .._inputs.table.containers import read_table
from .._language.catalogue import say
from .._language.formats import printable, show_label
from .._methods.base import Method
from .._results.attributions import Attributions
from .._results.instances import InstanceData, Instances
from .._results.outcomes import read_outcomes
from .._results.task import Task
from .._utils.arrays import FloatArray, IntArray
from .._utils.validation import check_choice, listing
from .cutoffs import Costs, read_costs
from .predictions import Predictions

Explainers = Explainer | Mapping[Any, Explainer]


@dataclass(frozen=True, eq=False)
class Identifiers:
    """What readers call the cases."""

    heading: str
    labels: list[str]
    #: The labels are positions from 1, in place of IDs that are hidden.
    is_numbered: bool = False

    @classmethod
    def of(cls, index: pd.Index) -> Self:
        heading = say("case-heading") if index.name is None else printable(index.name)
        return cls(heading, [show_label(label) for label in index])

    def name(self, position: int) -> str:
        """One case, as in "Loan 123"."""
        return say("report-case-name", heading=self.heading, id=self.labels[position])


@dataclass(frozen=True, eq=False, repr=False)
class ModelCases:
    """The cases as one model sees them."""

    name: str
    instances: InstanceData
    task: Task
    #: From `read_outcomes`: NaN where unknown.
    outcomes: FloatArray

    @property
    def is_mostly_reference(self) -> bool:
        """Whether over half of the cases are known to be reference rows."""
        return False

    def take(self, positions: IntArray) -> Self:
        instances = self.instances.take(positions)
        return replace(self, instances=instances, outcomes=self.outcomes[positions])


@dataclass(frozen=True, eq=False, repr=False)
class ModelStudy(ModelCases):
    """One model, and its cases. A front end adds its own state by subclassing."""

    instances: Instances
    engine: Engine

    @classmethod
    def extending(cls, model: "ModelStudy", **own: Any) -> Self:
        """A subclass's object, from a model and the subclass's own fields."""
        return cls(**{spec.name: getattr(model, spec.name) for spec in fields(ModelStudy)}, **own)

    @property
    def explainer(self) -> Explainer:
        return explainer_of(self.engine)

    @cached_property
    def predictions(self) -> Predictions:
        """The model's answer for every case, asked for on first use."""
        return Predictions(self.task, self.engine.predict(self.instances), self.outcomes)

    @cached_property
    def is_mostly_reference(self) -> bool:
        """Whether over half of the cases are reference rows, which the model may have learnt."""
        return bool(self.engine.among_reference(self.instances).mean() > 0.5)

    def evaluators(self, method: Method) -> tuple[str, ...]:
        """The method's scales; or a ValueError on why it does not apply to this model."""
        return method._evaluators(self.engine.context)

    def attribute(self, instances: Instances, method: Method) -> Attributions:
        return self.engine.explain(instances, method)


_M = TypeVar("_M", bound=ModelCases)


@dataclass(frozen=True, eq=False, repr=False)
class StudyOf(Generic[_M]):
    #: By the user's own key. A lone explainer goes by its kind of model.
    models: Mapping[Hashable, _M]
    is_named: bool
    #: What the user gave, for the analyses that run later. The data is a copy.
    X: Any
    y: Any
    id_column: Hashable
    costs: Costs | None

    @classmethod
    def of(
        cls,
        given: Any,
        read_model: Callable[[object], _M],
        X: Any,
        y: Any,
        id_column: Hashable,
        decision_threshold: float | None,
        costs: Mapping[str, float] | None,
    ) -> Self:
        """Check one model, or a mapping from name to model, and what goes with them."""
        models: dict[Hashable, _M] = {}
        is_named = isinstance(given, Mapping) and len(given) > 0
        for key, source in (given if is_named else {"": given}).items():
            model = read_model(source)
            own = say("case-function") if model.name == "<lambda>" else model.name
            name = printable(key) or own
            if name in (model.name for model in models.values()):
                raise ValueError(f"Two models are named {name!r}. Give each a name of its own.")
            models[key if is_named else name] = replace(model, name=name)
        _check_comparable(
            list(models.values()), decision_threshold is not None or costs is not None
        )
        first = next(iter(models.values()))
        outcomes = np.full(len(first.instances), np.nan)
        if y is not None:
            outcomes = read_outcomes(y, first.instances.index, first.task)
        _check_id_column(X, first.instances, id_column)
        models = {key: replace(model, outcomes=outcomes) for key, model in models.items()}
        known = read_costs(costs, first.task)
        return cls(models, is_named, copy(X), copy(y), id_column, known)

    @property
    def first(self) -> _M:
        return next(iter(self.models.values()))

    @cached_property
    def ids(self) -> Identifiers:
        """The IDs in the `id_column`, or else in X's index."""
        name, labels = self.id_column, self.first.instances.index
        if name is not None:
            labels = pd.Index(read_table(self.X, "X")[0][name], name=name, tupleize_cols=False)
        return Identifiers.of(labels)

    def names(self) -> list[Hashable]:
        """The columns and groups that a user can name: X's, which no model need see, and theirs."""
        own = [name for model in self.models.values() for name in model.instances.names()]
        return [*dict.fromkeys([*getattr(self.X, "columns", []), *own])]


class Study(StudyOf[ModelStudy]):
    """With the models at hand."""

    @classmethod
    def read(
        cls,
        explainers: Explainers,
        X: Any,
        y: Any = None,
        *,
        id_column: Hashable = None,
        decision_threshold: float | None = None,
        costs: Mapping[str, float] | None = None,
    ) -> "Study":
        """Check the arguments that the widget, the report and the checks share."""

        def read_model(explainer: object) -> ModelStudy:
            if not isinstance(explainer, Explainer):
                raise TypeError(
                    "explainers must be an Explainer, or a mapping from model name to Explainer, "
                    f"but got {type(explainer).__name__}. Wrap each model: "
                    "ew.Explainer(model, X_train)."
                )
            engine = engine_of(explainer).deciding_at(decision_threshold)
            instances = engine.split(X)
            return ModelStudy(engine.model.name, instances, engine.task, np.zeros(0), engine)

        return cls.of(explainers, read_model, X, y, id_column, decision_threshold, costs)


def _check_comparable(models: Sequence[ModelCases], needs_one_target: bool) -> None:
    jobs = {model.name: (model.task.classes, model.instances.kind) for model in models}
    if len(set(jobs.values())) > 1:
        described = "; ".join(
            f"{name!r} predicts {listing(classes) or 'a number'} from {kind} data"
            for name, (classes, kind) in jobs.items()
        )
        raise ValueError(
            "Models that are compared need the same classes, in the same order, and the same "
            f"kind of input. But {described}. Show them separately."
        )
    if len({model.task.is_score for model in models}) > 1:
        scored = listing([model.name for model in models if model.task.is_score])
        raise ValueError(
            f"Scores and chances cannot be compared, and only some models give scores: {scored}. "
            "Show them separately, or fit those inside sklearn.calibration.CalibratedClassifierCV."
        )
    if len({model.task.unit for model in models}) > 1:
        raise ValueError("Models that are compared need one unit. Give each Explainer the same.")
    if needs_one_target and len({model.task.default for model in models}) > 1:
        raise ValueError(
            "decision_threshold and costs are about the target class, but these explainers have "
            "different ones. Give them all the same target_class."
        )


def _check_id_column(X: Any, instances: InstanceData, id_column: Hashable) -> None:
    if id_column is None:
        return
    if not instances.names():
        raise ValueError("id_column is for tables. Give X as a Series with the IDs as its index.")
    check_choice("id_column", id_column, read_table(X, "X")[0].columns)
