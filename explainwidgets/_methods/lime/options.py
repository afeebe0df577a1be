"""The options of LIME, and its plan."""

from dataclasses import dataclass

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import evaluate
from ..._results.instances import KEEP, Instances
from ..._results.task import free_columns
from ..._utils.seeds import generator
from ..._utils.validation import check_count
from ..base import Context, Method, Plan, Route
from .fitting import LocalModel, fit_local_model
from .neighbours import Neighbours
from .scores import LimeScores

#: Samples take their values from at most this many reference rows.
_POOL_ROWS = 20_000
#: A chunk's codes, and its model outputs, hold about this many numbers at most.
_CHUNK_NUMBERS = 4_000_000
_SAMPLES_PER_WEIGHT = 5


@dataclass(frozen=True, kw_only=True)
class Lime(Method):
    """Fit a small linear model to the model's answers near each instance.

    A contribution is the weight of a condition, such as "over 24": how much higher the output is
    around this instance when the condition holds than when it does not. The contributions do not
    add up to the prediction. `Explanations.diagnostics` has the fit's R².

    Parameters
    ----------
    n_features : int, default 10
        The number of conditions in the local model. The others get 0.
    budget : int, optional
        The number of samples for one instance. By default 5,000 for a table, 2,000 for a text
        and 500 for an image.
    kernel_width : float, default 0.75
        A sample that breaks a share s of the conditions weighs exp(−s / (2·kernel_width²)).

    References
    ----------
    Ribeiro, Singh and Guestrin, "'Why Should I Trust You?': Explaining the Predictions of Any
    Classifier", KDD 2016.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"months": range(1, 49), "floor": [0, 1, 2] * 16})
    >>> table = ew.Table(X, bins={"months": [12, 24]})
    >>> explainer = ew.Explainer(lambda X: 100 * (X["months"] > 24), table)
    >>> print(explainer.explain(X.tail(1), ew.Lime(n_features=1))[0].describe())
    The model predicts 100.
    Raising the prediction:
    - months: over 24 (+100; typical: 24)
    These reasons are a simplified fit, which captures 100% of how the model varies around this case.
    """  # noqa: E501

    _info = LimeScores.info

    n_features: int = 10
    budget: int | None = None
    kernel_width: float = 0.75

    def __post_init__(self) -> None:
        check_count("n_features", self.n_features)
        if self.budget is not None:
            check_count("budget", self.budget)
        if not isinstance(self.kernel_width, int | float) or not self.kernel_width >= 0.1:
            raise ValueError(
                f"kernel_width is {self.kernel_width!r}, but must be at least 0.1: a narrower "
                "kernel leaves nearly all the weight on a few samples."
            )

    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        if route == "trees":
            raise ValueError("LIME only calls the model, and has no tree route. Use route='auto'.")
        n_samples, n_parts = self.budget or instances.budgets.lime_rows, int(instances.sizes.max())
        n_weights = min(self.n_features, n_parts)
        if n_samples < _SAMPLES_PER_WEIGHT * (n_weights + 1):
            raise ValueError(
                f"budget is {n_samples:,} samples, but a local model of {n_weights:,} features "
                f"needs at least {_SAMPLES_PER_WEIGHT * (n_weights + 1):,}. Raise the budget, or "
                "lower n_features."
            )
        if "conditions" not in context.cache:
            pool = context.space.background(
                _POOL_ROWS, generator(context.random_state, "lime pool")
            )
            context.cache["conditions"] = context.space.conditions(pool)
        neighbours = Neighbours(
            context.cache["conditions"], n_samples, self.kernel_width, context.random_state
        )
        per_sample = max(n_parts, len(context.model.task.labels))
        most_rows = instances.budgets.lime_chunk_rows
        chunk_size = max(1, min(most_rows, _CHUNK_NUMBERS // per_sample) // n_samples)
        evaluators = self._evaluators(context)
        return _LimePlan(
            context.model, neighbours, self.n_features, evaluators, chunk_size, n_samples
        )


@dataclass(eq=False)
class _LimePlan(Plan):
    model: Model
    neighbours: Neighbours
    n_features: int
    evaluators: tuple[str, ...]
    chunk_size: int
    model_rows: float

    def run(self, instances: Instances) -> LimeScores:
        n, n_samples = len(instances), self.neighbours.n_samples
        own, texts = self.neighbours.conditions.of(instances)
        codes = np.full((int(instances.sizes.max()), n, n_samples), KEEP, dtype=np.int32)
        met = []
        for row, conditions in enumerate(np.split(own, instances.offsets[1:-1])):
            meets, codes[: len(conditions), row] = self.neighbours.around(conditions)
            met.append(meets)
        mixer = instances.mixer(self.neighbours.conditions.pool)
        rows = np.repeat(np.arange(n), n_samples)
        outputs = evaluate(self.model.predict, mixer, rows, codes.reshape(len(codes), len(rows)).T)
        outputs = outputs.reshape(n, n_samples, -1)
        free = outputs[:, :, -free_columns(self.model.task) :]
        fits = [
            fit_local_model(z, y, self.neighbours.proximity(z), self.n_features, self.model.noise)
            for z, y in zip(met, free, strict=True)
        ]
        if outputs.shape[2] == 2:
            fits = [_with_first_class(fit, self.model.task.total) for fit in fits]
        return LimeScores(
            evaluators=self.evaluators,
            sizes=instances.sizes,
            predictions=outputs[:, 0].copy(),
            weights=np.concatenate([fit.weights for fit in fits]),
            spreads=np.concatenate([fit.errors for fit in fits]),
            conditions=texts,
            intercepts=np.stack([fit.intercepts for fit in fits]),
            r_squared=np.stack([fit.r_squared for fit in fits]),
        )


def _with_first_class(second: LocalModel, total: int) -> LocalModel:
    """Of two classes, the first one's local model mirrors the second's."""
    return LocalModel(
        np.hstack([0 - second.weights, second.weights]),
        np.tile(second.errors, 2),
        np.hstack([total - second.intercepts, second.intercepts]),
        np.tile(second.r_squared, 2),
    )
