"""CalibratedClassifierCV around tree models: its members' trees side by side, under one link."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from ..._model.pipelines import Unreadable, column_owners, split_pipeline
from ..._utils.arrays import FloatArray, IntArray, offsets_of
from .base import Link, Reader, Reading


@dataclass(frozen=True, eq=False)
class Calibration:
    """From a member's scores to its probabilities. Of two classes, both concern the second."""

    method: str
    #: For each class, a sigmoid's slope and offset, or an isotonic curve's x and y. For all classes
    #: together, the inverse of a temperature.
    curves: list[Any]
    #: Whether the scores are a decision function's, and not probabilities.
    is_raw: bool = True

    @classmethod
    def of(cls, member: Any) -> "Calibration":
        fitted = member.calibrators
        curves: list[Any]
        if member.method == "temperature":
            curves = [float(fitted[0].beta_)]
        elif member.method == "sigmoid":
            curves = [(float(one.a_), float(one.b_)) for one in fitted]
        elif member.method == "isotonic":
            curves = [(one.X_thresholds_.tolist(), one.y_thresholds_.tolist()) for one in fitted]
        else:
            raise Unreadable(f"its calibration, {member.method}, is not known")
        return cls(member.method, curves, hasattr(member.estimator, "decision_function"))

    def __call__(self, scores: FloatArray) -> FloatArray:
        if self.method == "temperature":
            return _tempered(self.curves[0], self.is_raw, scores)
        if self.method == "sigmoid":
            return _by_class([partial(_logistic, *curve) for curve in self.curves], scores)
        return _by_class([partial(np.interp, xp=x, fp=y) for x, y in self.curves], scores)


@dataclass(frozen=True)
class CalibratedLink(Link):
    """The mean of the members' probabilities. Each member has an equal run of the sums."""

    members: tuple[tuple[Link, Calibration], ...] = ()

    def __call__(self, sums: FloatArray) -> FloatArray:
        runs = zip(self.members, np.split(sums, len(self.members), axis=-1), strict=True)
        total = sum(calibrate(link(run)) for (link, calibrate), run in runs)
        return np.asarray(total / len(self.members))

    def slack(self, sums: FloatArray, rounding: float) -> FloatArray:
        """An isotonic curve can be nearly vertical, so this tries each sum both ways."""
        middle, shifts = self(sums), rounding * np.eye(sums.shape[1])
        moves = sum(np.abs(self(sums + shift) - middle) for shift in (*shifts, *-shifts))
        return np.asarray(rounding + moves)


class CalibratedReader(Reader):
    """Each member has columns of its own, since it may have steps that were fitted apart."""

    takes_any_number = False

    def __init__(self, estimator: Any, reader_for: Callable[[Any], Reader]) -> None:
        super().__init__(estimator)
        self._members = estimator.calibrated_classifiers_
        parts = [split_pipeline(member.estimator) for member in self._members]
        self._steps = [steps for steps, _ in parts]
        self._readers = [reader_for(last) for _, last in parts]
        first = self._readers[0]
        self.is_threaded, self.precision = first.is_threaded, first.precision
        self.is_boosted = first.is_boosted
        self._starts = np.zeros(0, dtype=np.int64)

    @property
    def row_seconds(self) -> float:
        return sum(reader.row_seconds for reader in self._readers)

    def sources(self, n_columns: int) -> IntArray:
        owners = [column_owners(steps, n_columns) for steps in self._steps]
        self._starts = offsets_of(np.array([len(own) for own in owners]))[:-1]
        return np.concatenate(owners)

    def read(self) -> Reading:
        n_classes = len(self.estimator.classes_)
        width = 1 if n_classes == 2 else n_classes
        readings, links = [reader.read() for reader in self._readers], []
        for member, reading in zip(self._members, readings, strict=True):
            if len(reading.intercept) != width or reading.link.kind == "calibrated":
                raise Unreadable("one of its members has no score for each class")
            calibration = Calibration.of(member)
            links.append((Link() if calibration.is_raw else reading.link, calibration))
        trees = [
            replace(tree, column=tree.column + start, output=tree.output + number * width)
            for number, (reading, start) in enumerate(zip(readings, self._starts, strict=True))
            for tree in reading.trees
        ]
        intercept = np.concatenate([reading.intercept for reading in readings])
        return Reading(trees, intercept, CalibratedLink("calibrated", members=tuple(links)))

    def matrix(self, batch: Any) -> FloatArray:
        blocks = []
        for steps, reader in zip(self._steps, self._readers, strict=True):
            own = batch
            for step in steps:
                own = step.transform(own)
            blocks.append(reader.matrix(own))
        return np.hstack(blocks)

    def sums(self, matrix: FloatArray) -> FloatArray:
        blocks = zip(self._readers, np.hsplit(matrix, self._starts[1:]), strict=True)
        return np.hstack([reader.sums(np.ascontiguousarray(block)) for reader, block in blocks])


def _logistic(slope: float, offset: float, scores: FloatArray) -> FloatArray:
    return Link("sigmoid", -1)(slope * scores + offset)


def _by_class(curves: list[Any], scores: FloatArray) -> FloatArray:
    if len(curves) == 1:
        return np.asarray(curves[0](scores))
    chances = np.stack([curve(scores[..., k]) for k, curve in enumerate(curves)])
    total = chances.sum(axis=0)
    shares: FloatArray = np.full_like(chances, 1 / len(curves))
    np.divide(chances, total, out=shares, where=total != 0)
    return np.moveaxis(shares, 0, -1)


def _tempered(sharpness: float, is_raw: bool, scores: FloatArray) -> FloatArray:
    def logits(chances: FloatArray) -> FloatArray:
        return np.log(np.maximum(chances, 0) + 1e-12)  # As scikit-learn keeps them finite.

    if scores.shape[-1] > 1:
        return np.asarray(special.softmax(sharpness * (scores if is_raw else logits(scores)), -1))
    gaps = 2 * scores if is_raw else logits(scores) - logits(1 - scores)
    return Link("sigmoid", sharpness)(gaps)
