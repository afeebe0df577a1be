"""The options of Shapley values, and the choice of a route."""

from copy import deepcopy
from dataclasses import dataclass, field
from numbers import Number
from typing import Any, ClassVar, Literal, cast

import joblib
import numpy as np

from ..._inputs.table.mixer import TablePool
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._results.instances import Instances, Pool
from ..._results.task import free_columns
from ..._utils.seeds import generator
from ..._utils.validation import check_choice, check_count
from ..base import Context, Method, Plan, Route
from ..trees import is_booster
from .background import balanced_rows
from .bulk import first_pairs, walked_rows
from .linear import LinearMismatch, LinearScore, is_additive
from .outputs import evaluators_of
from .plan import ShapleyPlan
from .sampling import HELD_NUMBERS, Sampler
from .scores import ShapleyScores
from .trees import shapley_trees

#: A chunk of walks has about this many of the cheapest steps, which take a second or so.
_CHUNK_STEPS = 8_000_000


@dataclass(frozen=True, kw_only=True)
class Shapley(Method):
    """Share out the gap between the average output and this one among the features.

    The baseline plus an instance's values is always the model's output. Values are exact when
    the model's trees or coefficients give them, or when the budget covers every coalition.
    Otherwise they are sampled, and `Explanations.errors` has a standard error for each.

    Parameters
    ----------
    background : int or table, default 100
        The rows whose values stand in for a feature that is left out: so many drawn to mirror
        the reference data, or the ones given. Words and regions are simply removed.
    budget : int, optional
        The most model rows for one instance. By default 30,000 for a table, 2,000 for a text and
        500 for an image, or more if the instance has too many parts for that.
    tolerance : float, optional
        Sampling stops once every standard error is at most this share of the instance's largest
        value, on the default evaluator's scale. By default 0.01; 0 spends the whole budget. It
        does not count what a drawn background adds to the errors, which no budget lessens.
        With neither a budget nor a tolerance, a booster or a linear model is sampled until the
        root mean square of an instance's errors is 0.2 percentage points, which is far quicker.
    evaluator : {"probability", "margin", "score", "prediction"}, optional
        Compute this scale only. A booster's margin is exact and quick; its probability is not.

    References
    ----------
    Štrumbelj and Kononenko, "An Efficient Explanation of Individual Classifications using Game
    Theory", JMLR 11, 2010. Lundberg and Lee, "A Unified Approach to Interpreting Model
    Predictions", NeurIPS 2017.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"fever": [0, 0, 1, 1], "cough": [0, 1, 0, 1]})
    >>> explainer = ew.Explainer(lambda X: 80 * X["fever"] * X["cough"], X)
    >>> ill = explainer.explain(X, ew.Shapley(background=X))[3]
    >>> ill.baseline(), ill.contributions().to_dict()
    (20.0, {'fever': 30.0, 'cough': 30.0})
    """

    _info = ShapleyScores.info
    _effort: ClassVar[float] = 1
    _usual_tolerance: ClassVar[float] = 0.01

    background: Any = field(default=100, compare=False)
    budget: int | None = None
    tolerance: float | None = None
    evaluator: str | None = None
    #: Stands for `background` in comparisons, which rows cannot take part in.
    _background_key: int | str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if self.background is None or isinstance(self.background, Number | str):
            check_count("background", self.background)
            key: Any = int(self.background)  # type: ignore[arg-type]
        else:
            object.__setattr__(self, "background", deepcopy(self.background))
            key = joblib.hash(self.background)
        object.__setattr__(self, "_background_key", key)
        if self.budget is not None:
            check_count("budget", self.budget)
        if self.tolerance is not None and not (
            isinstance(self.tolerance, int | float) and 0 <= self.tolerance < 1
        ):
            raise ValueError(
                f"tolerance is {self.tolerance!r}, but must be a share from 0 to under 1, "
                "such as 0.01."
            )
        if self.evaluator is not None:
            check_choice(
                "evaluator", self.evaluator, ("probability", "margin", "score", "prediction")
            )

    def _evaluators(self, context: Context) -> tuple[str, ...]:
        offered = evaluators_of(context)
        if self.evaluator is None:
            return offered
        if self.evaluator not in offered:
            raise ValueError(
                f"evaluator is {self.evaluator!r}, but the model ({context.model.name}) has no "
                f"such output. Use {' or '.join(map(repr, offered))}."
            )
        return (self.evaluator,)

    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        evaluators, pool = self._evaluators(context), self._pool(context, instances)
        is_drawn, unseen = isinstance(self._background_key, int), 0.0
        is_table = isinstance(pool, TablePool)
        if is_table and is_drawn:
            unseen = 1 - pool.size / context.space.n_reference
        compared = pool.typical if isinstance(pool, TablePool) else ()
        seed, effort = context.random_state, self._effort
        tolerance = self._usual_tolerance if self.tolerance is None else self.tolerance
        sampler = Sampler(pool, self.budget, tolerance, seed, effort, unseen)
        n_parts = int(instances.sizes.max())
        budget = sampler.budget_for(instances.budgets, n_parts)
        enumerated = pool.size * 2**n_parts
        exact_rows = enumerated if enumerated <= budget else None
        is_default = self.budget is None and self.tolerance is None
        n_pairs = first_pairs(pool.size, effort) if is_default and is_table else 0
        may_walk = n_pairs > 0 and not exact_rows
        trees = shapley_trees(context, instances, pool, route, evaluators, exact_rows, n_pairs)
        structure = trees or _linear_score(context, pool, evaluators, may_walk)
        samples = structure is None or evaluators != (structure.summed,)
        if structure is None:
            fits = pool.size + 2 + walked_rows(pool.size, n_pairs, n_parts) <= budget
            walks = may_walk and fits and is_booster(context)
        else:
            walks = samples and structure.takes_walks and (may_walk or trees is not None)
        n_outputs = len(evaluators) * free_columns(context.model.task)
        most_rows = min(instances.budgets.shapley_chunk_rows, HELD_NUMBERS // n_outputs)
        if walks and structure is not None:
            cost = n_parts
            n_steps = max(pool.size * n_pairs * n_parts, (exact_rows or 0) / 4)
            chunk_size = max(1, int(_CHUNK_STEPS / (n_steps * structure.step_cost)))
        elif samples:
            cost = min(budget, enumerated)
            chunk_size = max(1, most_rows // cost)
        else:
            cost = n_parts
            chunk_size = trees.chunk_size if trees else max(1, most_rows // n_parts)
        taken: Literal["model", "trees"] = "trees" if trees else "model"
        return ShapleyPlan(
            context.model,
            sampler,
            evaluators,
            structure,
            chunk_size,
            taken,
            0 if trees else cost,
            compared,
            cast(TableSpace, context.space).feature_of_column if walks else None,
        )

    def _pool(self, context: Context, instances: Instances) -> Pool:
        if not instances.has_background and not isinstance(self._background_key, int):
            raise ValueError(
                f"Background rows are for tables. A {instances.part_noun} is left out by removing "
                "it, so use the default background."
            )
        key = ("background", self._background_key)
        if key not in context.cache:
            rng = generator(context.random_state, "background")
            if instances.has_levels and isinstance(self._background_key, int):
                drawn = balanced_rows(context, self._background_key, rng)
                context.cache[key] = TablePool.of_rows(cast(Rows, drawn).frame)
            else:
                context.cache[key] = context.space.background(self.background, rng)
        pool: Pool = context.cache[key]
        return pool


@dataclass(frozen=True, kw_only=True)
class QuickShapley(Shapley):
    """For the reasons of a case that no single part explains, on a tenth of the usual budget."""

    _effort = 0.1
    _usual_tolerance = 0.05

    background: Any = field(default=30, compare=False)


def _linear_score(
    context: Context, pool: Pool, evaluators: tuple[str, ...], may_walk: bool
) -> LinearScore | None:
    """The closed form, if the model has one for a scale that is wanted, or that walks can use."""
    model, reference = context.model, context.space.reference
    summed = evaluators_of(context)[-1]
    if (
        not isinstance(reference, Rows)
        or not isinstance(pool, TablePool)
        or summed == "probability"
    ):
        return None
    if LinearMismatch.shortcut in context.cache or not (may_walk or summed in evaluators):
        return None
    key = ("linear score", pool)
    if key not in context.cache:
        additive = is_additive(model, len(pool.columns))
        anchor = reference.take(np.arange(1))
        context.cache[key] = LinearScore(model, summed, anchor, pool) if additive else None
    score: LinearScore | None = context.cache[key]
    return score
