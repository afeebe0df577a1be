"""What the three kinds of gradient give, and what must be said with it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from ..._language.catalogue import Message
from ..._results.evaluators import EVALUATORS, effect_text
from ..._results.scores import PER_INSTANCE, PER_PART, MethodInfo, Scores
from ..._utils.arrays import FloatArray, ObjectArray, offsets_of
from ..._utils.stored import stored

Kind = Literal["integrated", "times_input", "plain"]

#: Readers are told of a completeness gap above this share of the change in the prediction.
_NOTABLE_GAP = 0.05
INFO = MethodInfo("gradients", Message("method-gradients"), "method-gradients-guide")


def is_rough(gap: Any, start: Any, end: Any, evaluator: str) -> Any:
    """Whether completeness gaps are notable, on paths between these outputs."""
    rounding = EVALUATORS[evaluator].negligible or 1e-5 * np.abs(end)
    return np.abs(gap) > np.maximum(_NOTABLE_GAP * np.abs(end - start), rounding)


@dataclass(eq=False)
class DeferredGradients:
    """One instance's contributions to any class, each computed when it is first asked for."""

    compute: Callable[[list[int]], FloatArray]
    known: dict[int, FloatArray] = field(default_factory=dict)

    def column(self, column: int) -> FloatArray:
        if column not in self.known:
            self.known[column] = self.compute([column])[:, 0]
        return self.known[column]


@stored("gradient")
@dataclass(frozen=True, eq=False, kw_only=True)
class GradientScores(Scores):
    """Plain gradients."""

    info = replace(INFO, title=Message("method-plain-gradient"))

    part_noun: str
    #: Of shape (parts, columns); NaN where `deferred` has the answer.
    values: FloatArray = field(metadata=PER_PART)
    #: The model's output at each instance's baseline; None without a path.
    starts: FloatArray | None = field(metadata=PER_INSTANCE)
    deferred: ObjectArray | None = field(metadata=PER_INSTANCE)

    def contributions(self, column: int, evaluator: str) -> FloatArray:
        values = self.values[:, column].copy()
        if self.deferred is not None:
            for own, deferred in zip(self._by_instance(values), self.deferred, strict=True):
                if np.isnan(own).any():
                    own[:] = deferred.column(column)
        elif np.isnan(values).any():
            raise ValueError(
                "The gradients of this class were not computed before these results were copied "
                "away from their model. Name it as the Explainer's target_class, and explain again."
            )
        return values

    def detached(self) -> Self:
        if self.deferred is None:
            return self
        values = self.values.copy()
        for own, deferred in zip(self._by_instance(values), self.deferred, strict=True):
            for column, known in deferred.known.items():
                own[:, column] = known
        return replace(self, values=values, deferred=None)

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        return [Message("caveat-slope", part=self.part_noun)]

    def _by_instance(self, values: FloatArray) -> list[FloatArray]:
        return np.split(values, offsets_of(self.sizes)[1:-1])


@stored("gradient times input")
@dataclass(frozen=True, eq=False, kw_only=True)
class TimesInputScores(GradientScores):
    info = replace(INFO, title=Message("method-times-input"))

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        return [Message("caveat-straight-line")]


@stored("integrated gradients")
@dataclass(frozen=True, eq=False, kw_only=True)
class IntegratedScores(GradientScores):
    info = replace(INFO, title=Message("method-integrated"))

    def baselines(self, column: int, evaluator: str) -> FloatArray:
        assert self.starts is not None
        return self.starts[:, column]

    def diagnostics(self, column: int) -> dict[str, NDArray[Any]]:
        evaluator = self.evaluators[0]
        totals = [own.sum() for own in self._by_instance(self.contributions(column, evaluator))]
        change = self.predictions[:, column] - self.baselines(column, evaluator)
        return {"completeness_gap": np.array(totals) - change}

    def caveats(self, position: int, column: int, evaluator: str) -> list[Message]:
        one = self.take(np.array([position]))
        gap = float(one.diagnostics(column)["completeness_gap"][0])
        end, start = one.predictions[0, column], one.baselines(column, evaluator)[0]
        if not is_rough(gap, start, end, evaluator):
            return []
        return [Message("caveat-rough", gap=effect_text(gap, evaluator))]


SCORES: dict[Kind, type[GradientScores]] = {
    "integrated": IntegratedScores,
    "times_input": TimesInputScores,
    "plain": GradientScores,
}
