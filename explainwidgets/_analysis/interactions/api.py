"""The public function, and the plan that it runs for each instance."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import comb
from typing import Any

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._explainer import Explainer, engine_of
from ..._language.scope import in_own_language
from ..._methods.base import Context, Plan
from ..._methods.difference.options import PredictionDifference
from ..._model.batches import predict_instances
from ..._parallel.job import Job
from ..._results.instances import Instances
from ..._results.scores import PER_INSTANCE, Scores
from ..._utils.arrays import FloatArray, ObjectArray
from ..._utils.seeds import generator
from ..._utils.validation import check_choice, check_count
from .groups import FeatureGroups, Marginalizer, subgroups
from .search import choose_groups

_PLACES = ("first", "second", "third")


@in_own_language
def interactions(
    explainer: Explainer,
    X: Any,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    order: int = 2,
    budget: int | None = None,
) -> pd.DataFrame:
    """Forget features in pairs, to find the ones that only matter together.

    This is prediction difference with two features forgotten at once, each replaced by its own
    values independently of the other.

    Parameters
    ----------
    explainer : Explainer
    X : table, texts or images
    target_class : label, optional
    evaluator : str, optional
        "probability" by default, or "prediction" for a regression; also "information" or
        "weight_of_evidence".
    order : {2, 3}
        Pairs or triples.
    budget : int, optional
        The most model rows for one instance: by default 50,000 for a table, 2,000 for a text and
        500 for an image. If that does not cover every pair, half goes to a search for the best.

    Returns
    -------
    DataFrame
        A row for each pair tried: `instance`, `first`, `second` (and `third`), the `contribution`
        of forgetting them together, and `extra`: that minus the members' own contributions (and,
        for a triple, minus its pairs' extras). An instance's rows come largest `extra` first.
        `search` is "exhaustive", or "budgeted" where a pair may have been missed.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X)
    >>> ew.interactions(explainer, X.loc[[2]]).head(3)
       instance first second  contribution  extra      search
    0         2    A1     A2         -0.25  -0.25  exhaustive
    1         2    A1     A3         -0.25  -0.25  exhaustive
    2         2    A1     A4          0.00   0.00  exhaustive
    """
    engine = engine_of(explainer, "interactions")
    check_choice("order", order, (2, 3))
    if budget is not None:
        check_count("budget", budget)
    instances, context = engine.split(X), engine.context
    offered = PredictionDifference()._evaluators(context)
    evaluator = offered[-1] if evaluator is None else evaluator
    check_choice("evaluator", evaluator, offered)
    only = predict_instances(context.model.predict, instances)[0] if len(instances) == 1 else None
    column = engine.task.column(target_class, only)
    found = find_groups(engine, instances, column, order=int(order), budget=budget)
    members, whole, extra = zip(
        *(groups.ranked(column, evaluator) for groups in found), strict=True
    )
    counts, grouping = [len(some) for some in members], instances.grouping()
    parts = np.concatenate(members) + instances.offsets[:-1].repeat(counts)[:, None]
    names = (grouping.features.take(grouping.feature_of_part[place]) for place in parts.T)
    searches = ["exhaustive" if groups.is_exhaustive else "budgeted" for groups in found]
    return pd.DataFrame(
        {
            "instance": instances.index.to_flat_index().repeat(counts),
            **dict(zip(_PLACES, names, strict=False)),
            "contribution": np.concatenate(whole),
            "extra": np.concatenate(extra),
            "search": np.repeat(searches, counts),
        }
    )


def search_cost(instances: Instances) -> float:
    """About how many model rows the default search for pairs takes for one instance."""
    return min(instances.budgets.pair_rows, instances.trials_per_instance("marginal") ** 2 / 2)


def find_groups(
    engine: Engine,
    instances: Instances,
    column: int | None = None,
    *,
    order: int = 2,
    budget: int | None = None,
) -> list[FeatureGroups]:
    """Each instance's groups. A search looks at `column`, by default the predicted class."""
    context = engine.context
    plan = _GroupsPlan(context, order, budget or instances.budgets.pair_rows, column)
    with engine.progress("Pairing") as advance:
        job = Job(lambda _route: plan, context, instances, n_jobs=engine.n_jobs)
        scores = job.advance(on_progress=advance).scores()
    assert isinstance(scores, _GroupScores)
    return list(scores.groups)


@dataclass(frozen=True, eq=False, kw_only=True)
class _GroupScores(Scores):
    """Carries groups through `run_plan`, for its workers and its handling of repeated rows."""

    groups: ObjectArray = field(metadata=PER_INSTANCE)

    def contributions(self, column: int, evaluator: str) -> FloatArray:
        raise TypeError("Contributions belong to groups here, not to parts.")


@dataclass(eq=False)
class _GroupsPlan(Plan):
    context: Context
    order: int
    budget: int
    column: int | None
    chunk_size: int = 1

    def __post_init__(self) -> None:
        self.model_rows = self.budget

    def run(self, instances: Instances) -> Scores:
        context, model = self.context, self.context.model
        predictions = predict_instances(model.predict, instances)
        forgetter = Marginalizer(model, instances, predictions[0])
        column = model.task.column(None, predictions[0]) if self.column is None else self.column
        rng = generator(context.random_state, "interactions", instances.keys()[0])
        chosen = choose_groups(forgetter, self.order, self.budget, column, rng)
        needed = sorted({some for group in chosen for some in subgroups(group)})
        for size in range(1, self.order + 1):
            forgetter.forget([some for some in needed if len(some) == size])
        groups = FeatureGroups(
            prediction=predictions[0],
            members=np.array(chosen, dtype=np.int64).reshape(-1, self.order),
            shifts=forgetter.shifts,
            n_possible=comb(len(forgetter.movable), self.order),
            n_reference=context.space.n_reference,
            noise=model.noise,
        )
        return _GroupScores(
            evaluators=(), sizes=instances.sizes, predictions=predictions, groups=np.array([groups])
        )
