"""A distance between rows of mixed columns, and the reference rows nearest to a row."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._engine import Engine
from .._inputs.table.features import Feature
from .._inputs.table.intervals import to_axis
from .._inputs.table.rows import Rows
from .._inputs.table.space import TableSpace
from .._utils.arrays import FloatArray, IntArray
from .common import table_space

#: Rows as coordinates, of shape (features, rows).
Points = NDArray[np.float32]

#: Coordinates are clipped to this size, and a missing value lies beyond it.
_FAR = 1e6


class Gower:
    """Gower's distance: the mean, over the features, of a difference between 0 and 1.

    Numbers and dates differ by their gap as a share of the range of the middle 95% of the
    reference rows, so that outliers do not squash the rest, and by 1 at most. Other values
    differ by 0 or 1. Missing equals missing and nothing else.
    """

    def __init__(self, space: TableSpace) -> None:
        self._axes = [
            (_Numbers if feature.scale else _Levels)(feature, space.frame)
            for feature in space.features
        ]
        self.reference = self.points(space.frame)

    @classmethod
    def of(cls, engine: Engine, function: str) -> "Gower":
        space, cache = table_space(engine, function), engine.context.cache
        if "gower" not in cache:
            cache["gower"] = cls(space)
        gower: Gower = cache["gower"]
        return gower

    def points(self, frame: pd.DataFrame) -> Points:
        """A conformed table, placed so that each feature differs by min(|a − b|, 1)."""
        return np.array([axis.place(frame).astype(np.float32) for axis in self._axes])


class _Numbers:
    def __init__(self, feature: Feature, reference: pd.DataFrame) -> None:
        self._feature = feature
        axis = self._axis(reference)
        finite = axis[np.isfinite(axis)] if np.isfinite(axis).any() else np.zeros(1)
        self._middle = np.median(finite)
        self._span = np.ptp(np.quantile(finite, [0.025, 0.975])) or np.ptp(finite) or 1.0

    def place(self, frame: pd.DataFrame) -> FloatArray:
        scaled = np.clip((self._axis(frame) - self._middle) / self._span, -_FAR, _FAR)
        return np.where(np.isnan(scaled), 2 * _FAR, scaled)

    def _axis(self, frame: pd.DataFrame) -> FloatArray:
        return to_axis(frame.iloc[:, self._feature.columns[0]], self._feature.scale or "number")


class _Levels:
    def __init__(self, feature: Feature, reference: pd.DataFrame) -> None:
        self._feature = feature
        self._codes = {key: code for code, key in enumerate(feature.cells(reference).keys)}

    def place(self, frame: pd.DataFrame) -> FloatArray:
        cells = self._feature.cells(frame)
        codes = [self._codes.get(key, -1 - code) for code, key in enumerate(cells.keys)]
        return np.array(codes, dtype=np.float64)[cells.codes]


def distances(first: Points, second: Points) -> Points:
    """The distance of each row of `first` (down) to each of `second` (across)."""
    total = np.zeros((first.shape[1], second.shape[1]), dtype=np.float32)
    # A block at a time stays in the processor's cache.
    step = max(1, 2**16 // second.shape[1])
    for start in range(0, len(total), step):
        block = total[start : start + step]
        gaps = np.empty_like(block)
        for a, b in zip(first[:, start : start + step], second, strict=True):
            np.abs(np.subtract(a[:, None], b, out=gaps), out=gaps)
            block += np.minimum(gaps, 1, out=gaps)
    total /= len(first)
    return total


def nearest(engine: Engine, row: Rows, n: int = 5) -> tuple[IntArray, FloatArray]:
    """The positions of the n reference rows most like one row, nearest first, and how far."""
    gower = Gower.of(engine, "Finding similar cases")
    apart = distances(gower.points(row.frame.iloc[:1]), gower.reference)[0]
    positions = np.argsort(apart, kind="stable")[:n]
    return positions, apart[positions].astype(np.float64)
