"""The scales on which a contribution can be measured."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .._language.catalogue import say
from .._language.formats import amount, signed
from .._language.styles import Style
from .._utils.arrays import FloatArray


@dataclass(frozen=True)
class Evaluator:
    """A scale. A contribution is shown times `scale`, and under `negligible` it is no reason."""

    name: str
    unit_key: Literal["points", "bits", "none"] = "none"
    scale: float = 1.0
    negligible: float = 0.0

    @property
    def title(self) -> str:
        return say("scale-title", scale=self.name)

    @property
    def choice(self) -> str:
        return say("scale-choice", scale=self.name)

    @property
    def unit(self) -> str:
        return say("scale-unit", unit=self.unit_key)


EVALUATORS = {
    evaluator.name: evaluator
    for evaluator in (
        Evaluator("weight_of_evidence", "bits", negligible=0.005),
        Evaluator("information", "bits", negligible=0.005),
        Evaluator("probability", "points", 100.0, negligible=0.0005),
        Evaluator("margin"),
        Evaluator("score"),
        Evaluator("prediction"),
    )
}


def reader_evaluator(offered: Sequence[str]) -> str:
    """The scale that readers see first: percentage points, where they are on offer."""
    return "probability" if "probability" in offered else offered[0]


def effect_text(contribution: float, evaluator: str, unit: str | None = None) -> str:
    """A contribution with its sign and unit: +31 points."""
    return _with_unit(signed, contribution, EVALUATORS[evaluator], unit)


def effect_size(contribution: float, evaluator: str, unit: str | None = None) -> str:
    """A contribution with its unit, and a sign only if it is negative: 31 points."""
    return _with_unit(amount, contribution, EVALUATORS[evaluator], unit)


def _with_unit(
    show: Callable[[float], str], contribution: float, scale: Evaluator, unit: str | None
) -> str:
    """`unit` is a regression's, which only its predictions have."""
    size = contribution * scale.scale
    number = Style(unit).dress(show(size)) if scale.name == "prediction" else show(size)
    return say("scale-amount", number=number, n=float(f"{abs(size):.2g}"), unit=scale.unit_key)


def difference(
    evaluator: str, p: FloatArray, shift: FloatArray, n_rows: int, n_classes: int
) -> FloatArray:
    """Compare a prediction p with q = p − shift, the prediction without some feature.

    The logarithmic scales use Laplace's correction L(p) = (p·n + 1) / (n + c), which pulls
    probabilities off 0 and 1. Its denominator cancels in every ratio.
    """
    if evaluator in ("probability", "score", "prediction"):
        return shift
    q = np.clip(p - shift, 0, 1)
    ratio = (p * n_rows + 1) / (q * n_rows + 1)
    if evaluator == "weight_of_evidence":
        ratio *= ((1 - q) * n_rows + n_classes - 1) / ((1 - p) * n_rows + n_classes - 1)
    return np.asarray(np.log2(ratio))
