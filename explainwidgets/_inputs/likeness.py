"""How an instance's parts compare with what could replace them, for any kind of input.

Only a table has anything to compare: a word or a region is never like its own absence.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .._results.instances import Instances, Pool, Space
from .._utils.arrays import FloatArray, IntArray, ObjectArray
from .table.conform import stack
from .table.features import Feature, FeatureSchema
from .table.intervals import interval_labels, to_axis
from .table.mixer import TablePool
from .table.rows import Rows
from .table.space import TableSpace

#: A numeric feature's intervals are merged into at most this many conditions.
MAX_CONDITIONS = 4


def identities(instances: Instances, pool: Pool) -> tuple[IntArray, IntArray]:
    """Numbers that are equal where a model is sure to see the same value.

    The first array has a row per instance and the second a row per entry of the pool. Both have
    a column for each part of the longest instance.
    """
    shape = (len(instances) + pool.size, int(instances.sizes.max()))
    numbers = np.zeros(shape, dtype=np.int64)
    if isinstance(instances, Rows) and isinstance(pool, TablePool):
        owners = instances.space.feature_of_column
        for (_, own), other, part in zip(
            instances.frame.items(), pool.columns, owners, strict=True
        ):
            both = stack(own, other)
            # An encoder may tell None from NaN, and 1 from True.
            codes = pd.factorize(both.map(repr) if both.dtype == object else both)[0]
            numbers[:, part] = pd.factorize(numbers[:, part] * (len(both) + 1) + codes)[0]
    else:
        numbers[len(instances) :] = 1 + np.arange(pool.size)[:, None]
    return numbers[: len(instances)], numbers[len(instances) :]


class Conditions:
    """Sorts each part's values into conditions, such as "over 24", which are numbered from 0."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    def of_pool(self, part: int) -> IntArray:
        """The condition that each entry of the pool meets, as a replacement for this part."""
        return np.zeros(self.pool.size, dtype=np.int64)

    def of(self, instances: Instances) -> tuple[IntArray, ObjectArray]:
        """Each part's own condition and its text, flat.

        −1 is a condition that nothing else meets. The text is empty where it is the value's.
        """
        total = int(instances.sizes.sum())
        return np.full(total, -1), np.full(total, "", dtype=object)


def make_conditions(space: Space, pool: Pool) -> Conditions:
    if isinstance(space, TableSpace) and isinstance(pool, TablePool):
        return _TableConditions(space, pool)
    return Conditions(pool)


class _TableConditions(Conditions):
    def __init__(self, space: TableSpace, pool: TablePool) -> None:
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
