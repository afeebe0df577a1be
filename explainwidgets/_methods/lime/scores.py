"""LIME's local models as results hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._language.catalogue import Message
from ..._language.formats import percent
from ..._results.instances import InstanceData
from ..._results.scores import PER_INSTANCE, PER_PART, MethodInfo, Scores
from ..._utils.arrays import FloatArray, IntArray, ObjectArray
from ..._utils.stored import stored

#: Under this R², the local model misses more of the model's behaviour than it shows.
POOR_FIT = 0.5


@stored("lime")
@dataclass(frozen=True, eq=False, kw_only=True)
class LimeScores(Scores):
    """A sparse linear model per instance and output column."""

    info = MethodInfo(
        "lime", Message("method-lime"), "method-lime-guide", measures_all=False, uses_intervals=True
    )

    #: Of shape (parts, columns), and 0 for the parts that a local model leaves out.
    weights: FloatArray = field(metadata=PER_PART)
    spreads: FloatArray = field(metadata=PER_PART)
    #: Each part's condition, for readers; empty where that is to have exactly its value.
    conditions: ObjectArray = field(metadata=PER_PART)
    #: Of shape (instances, columns).
    intercepts: FloatArray = field(metadata=PER_INSTANCE)
    r_squared: FloatArray = field(metadata=PER_INSTANCE)

    def contributions(self, column: int, evaluator: str) -> FloatArray:
        return self.weights[:, column]

    def errors(self, column: int, evaluator: str) -> FloatArray:
        return self.spreads[:, column]

    def diagnostics(self, column: int) -> dict[str, NDArray[Any]]:
        owners = np.repeat(np.arange(len(self.sizes)), self.sizes)
        totals = np.bincount(owners, self.weights[:, column], len(self.sizes))
        return {
            "r_squared": self.r_squared[:, column],
            "intercept": self.intercepts[:, column],
            "local_prediction": self.intercepts[:, column] + totals,
        }

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        fit = float(self.r_squared[position, column])
        share = percent(max(fit, 0))
        return [Message("caveat-poor-fit" if fit < POOR_FIT else "caveat-fit", share=share)]

    def batch_caveats(self, column: int) -> list[Message]:
        n_poor = int((self.r_squared[:, column] < POOR_FIT).sum())
        return [Message("caveat-poor-fits", poor=n_poor, n=len(self.sizes))] if n_poor else []

    def conditions_of(self, parts: IntArray) -> Sequence[str]:
        return list(self.conditions[parts])

    def part_texts(self, instances: InstanceData, position: int) -> list[str]:
        start, values = int(self.sizes[:position].sum()), instances.part_texts(position)
        conditions = self.conditions[start : start + len(values)]
        return [condition or value for condition, value in zip(conditions, values, strict=True)]
