"""Shapley values as results hold them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._language.catalogue import Message
from ..._results.evaluators import effect_size
from ..._results.instances import InstanceData
from ..._results.scores import PER_INSTANCE, PER_PART, MethodInfo, Scores
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.stored import stored


@stored("shapley")
@dataclass(frozen=True, eq=False, kw_only=True)
class ShapleyScores(Scores):
    """Mappings go by evaluator. Of two classes they hold the second, which the first mirrors."""

    info = MethodInfo(
        "shapley", Message("method-shapley"), "method-shapley-guide", ranks_by_size=True
    )

    #: Of shape (parts, free columns).
    values: Mapping[str, FloatArray] = field(metadata=PER_PART)
    #: The standard errors, for the evaluators that the model's structure does not settle.
    spreads: Mapping[str, FloatArray] = field(metadata=PER_PART)
    #: The background's mean output, of shape (instances, free columns).
    starts: Mapping[str, FloatArray] = field(metadata=PER_INSTANCE)
    #: Whether nothing was sampled, and how many altered rows were tried.
    exact: BoolArray = field(metadata=PER_INSTANCE)
    model_rows: IntArray = field(metadata=PER_INSTANCE)
    n_background: int
    #: Each feature's typical value in a background that the user gave; else empty.
    compared: tuple[str, ...] = ()

    def contributions(self, column: int, evaluator: str) -> FloatArray:
        values = self.values[evaluator]
        return 0 - values[:, 0] if self._mirrors(column) else _pick(values, column)

    def errors(self, column: int, evaluator: str) -> FloatArray:
        if evaluator not in self.spreads:
            return super().errors(column, evaluator)
        return _pick(self.spreads[evaluator], column)

    def baselines(self, column: int, evaluator: str) -> FloatArray:
        starts = _pick(self.starts[evaluator], column)
        return float(evaluator == "probability") - starts if self._mirrors(column) else starts

    def diagnostics(self, column: int) -> dict[str, NDArray[Any]]:
        background = np.full(len(self.sizes), self.n_background)
        return {"exact": self.exact, "model_rows": self.model_rows, "background": background}

    def comparisons(self, instances: InstanceData, position: int) -> tuple[list[str], int]:
        if self.compared:
            n_words = int(self.sizes[position]) - len(self.compared)
            return [*self.compared, *[""] * n_words], self.n_background
        return super().comparisons(instances, position)

    def may_have_caveats(self) -> bool:
        return not self.exact.all()

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        if self.exact[position] or evaluator not in self.spreads:
            return []
        start = int(self.sizes[:position].sum())
        errors = self.errors(column, evaluator)[start : start + self.sizes[position]]
        if not errors.any():
            return [Message("caveat-samples-agree")]
        margin = effect_size(1.96 * errors.max(), evaluator)
        return [Message("caveat-sampled", margin=margin)]

    def _mirrors(self, column: int) -> bool:
        return column == 0 and self.predictions.shape[1] == 2


def _pick(matrix: FloatArray, column: int) -> FloatArray:
    return matrix[:, min(column, matrix.shape[1] - 1)]
