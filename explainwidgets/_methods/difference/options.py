"""The options of prediction difference, its scores and its plan."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

import numpy as np

from ..._language.catalogue import Message
from ..._model.batches import BATCH_ROWS, SingleChanges, evaluate, predict_instances
from ..._results.evaluators import difference
from ..._results.instances import KEEP, Forget, Instances, Trials
from ..._results.scores import PER_INSTANCE, PER_PART, MethodInfo, Scores
from ..._utils.arrays import FloatArray, IntArray, within_runs
from ..._utils.stored import stored
from ..._utils.validation import check_choice
from ..base import Context, Method, Plan, Route
from .trees import TreeTrials, tree_trials

#: What-if answers are kept by default up to this many instances, and this many numbers.
WHAT_IF_INSTANCES = 10_000
_WHAT_IF_NUMBERS = 50_000_000
#: A chunk's model outputs hold about this many numbers at most.
_CHUNK_NUMBERS = 4_000_000

_INFO = MethodInfo(
    "difference",
    Message("method-difference"),
    "method-difference-guide",
    marginalizes=True,
    uses_intervals=True,
)


@dataclass(frozen=True, kw_only=True)
class PredictionDifference(Method):
    """How far the prediction moves when one feature is forgotten.

    The contributions do not add up to the prediction.

    Parameters
    ----------
    forget : {"marginal", "missing", "mean", "conditional"}
        How a table's feature is forgotten: by averaging over its values, weighted by their share
        of the reference rows; by passing the model a missing value; by passing the mean or mode;
        or by averaging with weights that depend on the instance's other features.
    what_if : bool, optional
        Whether to keep the model's answer for each value tried, which reports show. By default
        they are kept for up to 10,000 instances.

    References
    ----------
    Robnik-Šikonja and Kononenko, "Explaining Classifications for Individual Instances",
    IEEE Transactions on Knowledge and Data Engineering 20(5), 2008.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"size": [1.0, 2.0, 6.0]})
    >>> explainer = ew.Explainer(lambda X: X["size"] ** 2, X)
    >>> results = explainer.explain(X, ew.PredictionDifference(forget="mean"))
    >>> results.contributions()["size"].tolist()
    [-8.0, -5.0, 27.0]
    """

    _info = _INFO

    forget: Forget = "marginal"
    what_if: bool | None = None

    def __post_init__(self) -> None:
        check_choice("way to forget", self.forget, get_args(Forget))

    def _evaluators(self, context: Context) -> tuple[str, ...]:
        if not context.model.task.has_chances:
            return super()._evaluators(context)
        return ("weight_of_evidence", "information", "probability")

    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        if not instances.has_background and self.forget != "marginal":
            raise ValueError(
                f"forget={self.forget!r} is for tables. A {instances.part_noun} is forgotten by "
                "leaving it out, so use the default."
            )
        n_trials = max(instances.trials_per_instance(self.forget), 1)
        n_columns = len(context.model.task.labels)
        what_if = self.what_if
        if what_if is None:
            numbers = len(instances) * n_trials * n_columns
            what_if = len(instances) <= WHAT_IF_INSTANCES and numbers <= _WHAT_IF_NUMBERS
        chunk_size = max(1, int(min(BATCH_ROWS, _CHUNK_NUMBERS / n_columns) / n_trials))
        keep = what_if and instances.has_levels
        trees = tree_trials(context, self.forget, len(instances) * n_trials, route)
        return _DifferencePlan(
            context,
            self.forget,
            self._evaluators(context),
            keep,
            trees,
            chunk_size=chunk_size if trees is None else trees.chunk_size,
            route="model" if trees is None else "trees",
            model_rows=n_trials if trees is None else 0,
        )

    def _for_averages(self) -> Method:
        return replace(self, what_if=False)


@stored("difference")
@dataclass(frozen=True, eq=False, kw_only=True)
class DifferenceScores(Scores):
    """The prediction p and, for each part, p − q: every class and evaluator follows from them."""

    info = _INFO

    forget: Forget
    n_reference: int
    #: p − q, of shape (parts, columns).
    shifts: FloatArray = field(metadata=PER_PART)
    #: The standard error of q; None if no feature's values were sampled.
    spreads: FloatArray | None = field(metadata=PER_PART)
    #: The output for each value tried, of shape (instances, all values, columns), in the order
    #: of the table's `Forgetting`.
    what_if: FloatArray | None = field(metadata=PER_INSTANCE)

    def contributions(self, column: int, evaluator: str) -> FloatArray:
        return self._on_scale(self.shifts[:, column], column, evaluator)

    def errors(self, column: int, evaluator: str) -> FloatArray:
        if self.spreads is None:
            return super().errors(column, evaluator)
        shift, spread = self.shifts[:, column], self.spreads[:, column]
        high, low = (self._on_scale(shift + s, column, evaluator) for s in (spread, -spread))
        return (high - low) / 2

    def may_have_caveats(self) -> bool:
        return self.spreads is not None and bool(self.spreads.any())

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        one = self.take(np.array([position]))
        largest = np.abs(one.contributions(column, evaluator)).max(initial=0)
        if (one.errors(column, evaluator) > 0.05 * largest).any():
            return [Message("caveat-sampled-values")]
        return []

    def for_file(self) -> "DifferenceScores":
        return replace(self, what_if=None)  # The values that were tried come from reference rows.

    def _on_scale(self, shift: FloatArray, column: int, evaluator: str) -> FloatArray:
        p = np.repeat(self.predictions[:, column], self.sizes)
        return difference(evaluator, p, shift, self.n_reference, self.predictions.shape[1])


@dataclass(eq=False)
class _DifferencePlan(Plan):
    context: Context
    forget: Forget
    evaluators: tuple[str, ...]
    what_if: bool
    trees: TreeTrials | None
    chunk_size: int
    route: Literal["model", "trees"] = "model"
    model_rows: float = 0

    def run(self, instances: Instances) -> DifferenceScores:
        trials = instances.trials(self.forget)
        rows = np.repeat(np.arange(len(instances)), instances.sizes).take(trials.part)
        if self.trees is None:
            predictions, drops = self._ask_model(instances, trials, rows)
        else:
            predictions, drops = self.trees(instances)
        n_columns = predictions.shape[1]
        rounding = self.context.model.noise * np.abs(predictions[:, -drops.shape[1] :])
        # Averaging the drops, not the outputs, leaves an ignored feature at exactly 0.
        np.putmask(drops, np.abs(drops) <= rounding.take(rows, axis=0), 0)
        shifts = _sum_by_part(trials, trials.weight[:, None] * drops)
        spreads = what_if = None
        if trials.sampled.any():
            spreads = np.abs(_mirrored(_spreads(trials, drops), n_columns))
        if self.what_if:
            what_if = predictions.take(rows, axis=0)
            what_if -= _mirrored(drops, n_columns)
            what_if = what_if.reshape(len(instances), -1, n_columns)
        return DifferenceScores(
            evaluators=self.evaluators,
            sizes=instances.sizes,
            predictions=predictions,
            forget=self.forget,
            n_reference=self.context.space.n_reference,
            shifts=_mirrored(shifts, n_columns),
            spreads=spreads,
            what_if=what_if,
        )

    def _ask_model(
        self, instances: Instances, trials: Trials, rows: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """The predictions, and how far each trial drops them."""
        n, ask = len(instances), np.flatnonzero(~trials.same)
        # The unaltered instances go first in the same batch, since every call has a fixed cost.
        parts = np.append(np.zeros(n, np.int64), within_runs(instances.sizes)[trials.part[ask]])
        codes = np.append(np.full(n, KEEP), trials.code[ask])
        outputs = evaluate(
            self.context.model.predict,
            instances.mixer(trials.pool),
            np.append(np.arange(n), rows[ask]),
            SingleChanges(parts, codes, max(int(instances.sizes.max()), 1)),
        )
        if self.forget == "missing":
            self._check_widening(instances, outputs[:n])
        drops = np.zeros((len(rows), outputs.shape[1]))
        drops[ask] = outputs[rows[ask]] - outputs[n:]
        return outputs[:n].copy(), drops

    def _check_widening(self, instances: Instances, widened: FloatArray) -> None:
        own = predict_instances(self.context.model.predict, instances)
        if not np.allclose(own, widened, rtol=1e-5, atol=1e-6 * np.abs(own).max()):
            raise ValueError(
                "forget='missing' passes integer and Boolean columns as floats, to hold the gap, "
                "and that alone changes the model's answers. Train on a nullable dtype such as "
                "Int64, or use another way to forget."
            )


def _mirrored(changes: FloatArray, n_columns: int) -> FloatArray:
    """Changes with a column per class. Of two classes, the trees give only the second."""
    return changes if changes.shape[1] == n_columns else np.hstack([0 - changes, changes])


def _sum_by_part(trials: Trials, values: FloatArray) -> FloatArray:
    starts = np.flatnonzero(np.diff(trials.part, prepend=-1))
    return np.add.reduceat(values, starts) if len(starts) else values


def _spreads(trials: Trials, drops: FloatArray) -> FloatArray:
    """The standard error of each part's average, from its sampled trials, which weigh the same."""
    sampled = trials.sampled[:, None].astype(np.float64)
    count = _sum_by_part(trials, sampled)
    means = _sum_by_part(trials, sampled * drops) / np.maximum(count, 1)
    deviations = sampled * trials.weight[:, None] * (drops - means[trials.part])
    return np.sqrt(_sum_by_part(trials, deviations**2) * count / np.maximum(count - 1, 1))
