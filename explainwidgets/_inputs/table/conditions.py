"""LIME's conditions on a table's values."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._results.instances import Conditions, Instances
from ..._utils.arrays import FloatArray, IntArray, ObjectArray
from .features import Feature, FeatureSchema
from .intervals import interval_labels, to_axis
from .mixer import TablePool
from .rows import BoundTable, Rows

#: A numeric feature's intervals are merged into at most this many conditions.
MAX_CONDITIONS = 4


class TableConditions(Conditions):
    def __init__(self, space: BoundTable, pool: TablePool) -> None:
        super().__init__(pool)
        frame = pd.concat(pool.columns, axis=1)
        self._sorters = [
            _ByValue.of(feature, frame) if feature.cuts is None else Ranges.of(feature)
            for feature in space.features
        ]
        self._of_pool = [sorter.sort(frame)[0] for sorter in self._sorters]

    def of_pool(self, part: int) -> IntArray:
        return self._of_pool[part]

    def of(self, instances: Instances) -> tuple[IntArray, ObjectArray]:
        assert isinstance(instances, Rows)
        numbers, texts = zip(*(s.sort(instances.frame) for s in self._sorters), strict=True)
        return np.column_stack(numbers).ravel(), np.column_stack(texts).ravel()


@dataclass(frozen=True, eq=False)
class _ByValue:
    feature: Feature
    numbers: dict[Any, int]

    @classmethod
    def of(cls, feature: Feature, frame: pd.DataFrame) -> "_ByValue":
        return cls(feature, {key: number for number, key in enumerate(feature.cells(frame).keys)})

    def sort(self, frame: pd.DataFrame) -> tuple[IntArray, ObjectArray]:
        cells = self.feature.cells(frame)
        numbers = np.array([self.numbers.get(key, -1) for key in cells.keys])
        return numbers[cells.codes], np.full(len(frame), "", dtype=object)


@dataclass(frozen=True, eq=False)
class Ranges:
    """A numeric feature's intervals, merged into a few."""

    feature: FeatureSchema
    cuts: FloatArray
    #: One for each range, and an empty one for a missing value.
    texts: ObjectArray

    @classmethod
    def of(cls, feature: FeatureSchema) -> "Ranges":
        """Keep those of the feature's cuts that share the reference rows out most evenly."""
        assert feature.cuts is not None
        assert feature.scale is not None
        cuts, shares = feature.cuts, feature.shares
        if len(cuts) >= MAX_CONDITIONS:
            below = np.cumsum(shares)[: len(cuts)] / shares[: len(cuts) + 1].sum()
            wanted = np.arange(1, MAX_CONDITIONS) / MAX_CONDITIONS
            cuts = cuts[np.unique(np.abs(below - wanted[:, None]).argmin(axis=1))]
        texts = [
            *interval_labels(
                feature.scale, cuts, feature.is_whole, feature.zone, feature.styles[0]
            ),
            "",
        ]
        if len(cuts) and cuts[0] == feature.cuts[0]:
            texts[0] = feature.levels[0]
        return cls(feature, cuts, np.array(texts, dtype=object))

    def sort(self, frame: pd.DataFrame) -> tuple[IntArray, ObjectArray]:
        assert self.feature.scale is not None
        axis = to_axis(frame.iloc[:, self.feature.columns[0]], self.feature.scale)
        numbers = np.where(np.isnan(axis), len(self.cuts) + 1, np.searchsorted(self.cuts, axis))
        return numbers, self.texts[numbers]
