"""Turning a report's models into data that has been checked, or refusing with the reason."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast

import numpy as np

from ..._inputs.table.forgetting import Forgetting
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._methods.base import Context, Mismatch
from ..._methods.difference.options import PredictionDifference
from ..._methods.trees import tree_model
from ..._model.errors import ModelError
from ..._model.pipelines import Unreadable, is_stock, split_pipeline
from ..._trees.readers import reader_for
from ..._utils.arrays import FloatArray
from ..models import LiveModel
from .checks import StoredAnswers, check
from .domain import Domain, Encode, find_domain
from .form import Form
from .linear import Linear, LinearModel, is_linear, members_of
from .trees import Trees, check_leaves

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class CarriedModel:
    form: Form
    #: For the reasons: the values that replace each feature, and by column as the page holds them.
    forgetting: Forgetting
    tried: list[FloatArray]
    stored: StoredAnswers
    #: None in a report that shows none.
    cases: Rows | None


def carry(models: Sequence[LiveModel], has_cases: bool) -> dict[str, CarriedModel]:
    """By name. All models are read first, so that one of the wrong kind is refused at once."""
    readings = [_refusing(reported, partial(_read, reported.engine.context)) for reported in models]
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):  # Of odd values.
        return {
            reported.name: _refusing(reported, partial(_carry, reported, has_cases, *reading))
            for reported, reading in zip(models, readings, strict=True)
        }


def _refusing(reported: LiveModel, work: Callable[[], _T]) -> _T:
    try:
        return work()
    except (Unreadable, Mismatch, ModelError) as error:
        raise ValueError(
            f"live=True cannot put {reported.name} into the file: {str(error).rstrip('.')}. "
            "Leave live=True out, and the report still shows what single changes would do."
        ) from error


def _read(context: Context) -> tuple[Encode, Callable[[Domain], Form]]:
    model, space = context.model, context.space
    if not isinstance(space, TableSpace):
        raise Unreadable("its instances are not rows of a table")
    if model.has_others:
        raise Unreadable("it predicts several targets at once")
    if not is_linear(model):
        try:
            reader_for(split_pipeline(model.estimator)[1])
        except Unreadable as error:
            raise Unreadable(f"{error}, nor a linear model of scikit-learn") from None
    if not all(map(is_stock, [model.estimator, *(one.estimator for one in members_of(model))])):
        raise Unreadable("it predicts with code of its own, which a file cannot hold")
    if is_linear(model):
        linear = LinearModel(model, space)
        return linear.encode, partial(Linear, linear)
    trees = tree_model(context)
    check_leaves(trees)
    return trees.encode, partial(Trees, trees)


def _carry(
    reported: LiveModel, has_cases: bool, encode: Encode, make_form: Callable[[Domain], Form]
) -> CarriedModel:
    engine, space = reported.engine, cast(TableSpace, reported.engine.space)
    differences = (m for m in reported.methods.values() if isinstance(m, PredictionDifference))
    forget = next(differences, PredictionDifference()).forget
    if forget == "conditional":
        raise Unreadable("the page cannot work out reasons with forget='conditional'")
    if reported.hidden:
        raise Unreadable("the cases' ID is one of its features, and cases=False hides that")
    forgetting, cases = space.forgetting(forget), [cast(Rows, reported.instances)][:has_cases]
    pooled = forgetting.pool.columns
    others = [[column, *(rows.columns[at] for rows in cases)] for at, column in enumerate(pooled)]
    form = make_form(find_domain(engine, space, others, encode))
    tried = [f.numbers(column) for f, column in zip(form.domain.fields, pooled, strict=True)]
    stored = check(form, [space.reference, *cases], tried)
    return CarriedModel(form, forgetting, tried, stored, cases[0] if cases else None)
