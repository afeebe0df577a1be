"""The four ways to forget a feature: which values replace it, and with what weights."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..._results.instances import Forget
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.seeds import generator
from .cells import distinct_cells
from .conform import conform_column
from .features import Feature
from .intervals import to_axis, values_near
from .mixer import TablePool
from .schema import RowData

_CONDITIONAL_ROWS = 5_000
_CONDITIONAL_TREES = 25


@dataclass(frozen=True, eq=False)
class Forgetting:
    """The values that replace each feature. Arrays run over all values, feature after feature."""

    #: Per feature, a row for each of its values. Its code in `pool` is that row's position.
    values: tuple[pd.DataFrame, ...]
    pool: TablePool
    counts: IntArray
    marginal_weights: FloatArray
    sampled: BoolArray
    conditional: "ConditionalWeights | None"

    def weights(self, frame: pd.DataFrame) -> FloatArray:
        """The weight of each value for each row, of shape (rows, all values)."""
        if self.conditional is not None:
            return self.conditional.weights(frame)
        return np.broadcast_to(self.marginal_weights, (len(frame), len(self.marginal_weights)))

    def same(self, rows: RowData) -> BoolArray:
        """Whether each value is the row's own, of shape (rows, all values)."""
        codes_of, tried = self._distinct
        matches = np.empty((len(rows), len(self.counts)), dtype=np.int32)
        for number, codes in enumerate(codes_of):
            own = rows.cells(number)
            matches[:, number] = np.array([codes.get(key, -1) for key in own.keys])[own.codes]
        return np.asarray(matches.repeat(self.counts, axis=1) == tried)

    @cached_property
    def _distinct(self) -> tuple[list[dict[Hashable, int]], IntArray]:
        """A number for each of a feature's distinct values, and that of each value to try."""
        cells = [distinct_cells([column for _, column in frame.items()]) for frame in self.values]
        numbers = [{key: code for code, key in enumerate(own.keys)} for own in cells]
        return numbers, np.concatenate([own.codes for own in cells])


def make_forgetting(
    features: tuple[Feature, ...], reference: pd.DataFrame, forget: Forget, random_state: int
) -> Forgetting:
    if forget in ("marginal", "conditional"):
        values = tuple(feature.values for feature in features)
        weights = np.concatenate([feature.weights for feature in features])
        sampled = np.concatenate([feature.sampled for feature in features])
    else:
        single = _missing if forget == "missing" else _mean
        values = tuple(single(reference, feature) for feature in features)
        weights, sampled = np.ones(len(features)), np.zeros(len(features), dtype=bool)
    columns = {
        position: frame.iloc[:, member]
        for feature, frame in zip(features, values, strict=True)
        for member, position in enumerate(feature.columns)
    }
    counts = np.array([len(frame) for frame in values])
    pool = TablePool(int(counts.min()), tuple(columns[p] for p in range(len(columns))))
    conditional = (
        ConditionalWeights(features, reference, random_state) if forget == "conditional" else None
    )
    return Forgetting(values, pool, counts, weights, sampled, conditional)


def missing_value(column: "pd.Series[Any]") -> "pd.Series[Any]":
    """One missing value, spelt as the column spells it. Plain integers widen to float."""
    absent = column[column.isna()]
    gap = absent.iloc[:1] if len(absent) else conform_column(pd.Series([np.nan]), column.dtype)
    return pd.Series(gap.array, dtype=gap.dtype, name=column.name)


def _missing(frame: pd.DataFrame, feature: Feature) -> pd.DataFrame:
    return pd.concat([missing_value(frame.iloc[:, p]) for p in feature.columns], axis=1)


def _mean(frame: pd.DataFrame, feature: Feature) -> pd.DataFrame:
    if feature.scale is not None:
        column = frame.iloc[:, feature.columns[0]]
        axis = to_axis(column, feature.scale)
        if np.isfinite(axis).any():
            mean = axis[np.isfinite(axis)].mean(keepdims=True)
            return values_near(column, feature.scale, axis, mean, exact=True).to_frame(column.name)
    cells = feature.cells(frame)
    counts = np.bincount(cells.codes) * [key is not None for key in cells.keys]
    row = int(np.argmax(cells.codes == np.argmax(counts)))
    return frame.iloc[[row], list(feature.columns)].reset_index(drop=True)


class ConditionalWeights:
    """Estimates w(a | the other features) with a small forest per feature.

    The forest predicts the share of each of the feature's levels, which its values split equally.
    """

    def __init__(
        self, features: tuple[Feature, ...], reference: pd.DataFrame, random_state: int
    ) -> None:
        from sklearn.ensemble import ExtraTreesRegressor

        self._features = features
        rng = generator(random_state, "conditional weights")
        frame = reference.iloc[rng.permutation(len(reference))[:_CONDITIONAL_ROWS]]
        levels = self._levels(frame)
        self._forests = [
            ExtraTreesRegressor(
                _CONDITIONAL_TREES,
                max_features=min(levels.shape[1], 50),
                min_samples_leaf=int(np.clip(len(frame) // 50, 1, 10)),
                random_state=int(rng.integers(2**31)),
            ).fit(_without(levels, position), np.eye(len(feature.levels))[levels[:, position]])
            for position, feature in enumerate(self._features)
        ]

    def weights(self, frame: pd.DataFrame) -> FloatArray:
        levels = self._levels(frame)
        blocks = []
        for position, (feature, forest) in enumerate(
            zip(self._features, self._forests, strict=True)
        ):
            by_level = forest.predict(_without(levels, position))
            sharing = np.bincount(feature.value_levels)[feature.value_levels]
            blocks.append(by_level[:, feature.value_levels] / sharing)
        return np.hstack(blocks)

    def _levels(self, frame: pd.DataFrame) -> IntArray:
        return np.column_stack([feature.locate(frame) for feature in self._features])


def _without(levels: IntArray, position: int) -> IntArray:
    others = levels.copy()
    others[:, position] = 0
    return others
