"""Rows of a table, as instances whose parts are the features."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._core.arrays import IntArray, ObjectArray, offsets_of, within_runs
from ..._core.instances import Forget, Grouping, Instances, Pool, Trials
from .mixer import TableMixer
from .novelty import Excess, novelty_notes

if TYPE_CHECKING:
    from .space import TableSpace


class Rows(Instances):
    """A conformed table: it has the reference data's columns and dtypes, and is ours alone."""

    kind = "table"

    def __init__(self, space: "TableSpace", frame: pd.DataFrame) -> None:
        self.space = space
        self.frame = frame
        self.index = frame.index
        self.sizes = np.full(len(frame), space.feature_of_column.max() + 1)

    @cached_property
    def levels(self) -> IntArray:
        """Each row's level within each feature, of shape (rows, features)."""
        located = [feature.locate(self.frame).astype(np.int32) for feature in self.space.features]
        return np.column_stack(located)

    def take(self, positions: IntArray) -> Self:
        return type(self)(self.space, self.frame.take(positions))

    def keys(self) -> NDArray[np.uint64]:
        keys: NDArray[Any] = np.zeros(len(self), dtype=np.uint64)
        for _, column in self.frame.items():
            if column.dtype == object:
                column = column.map(repr)  # Keeps 1 from "1", and None from NaN.
            elif isinstance(column.dtype, pd.CategoricalDtype):
                # pandas hashes mixed levels by their text.
                column = column.cat.rename_categories(_unambiguous(column.cat.categories))
            elif column.dtype.kind in "iub":
                # The same key whether or not another row's gap widened the column to float.
                numbers = column.to_numpy(np.float64, na_value=np.nan)
                column = column if (np.abs(numbers) >= 2**53).any() else pd.Series(numbers)
            cells = column.to_numpy() if isinstance(column.dtype, np.dtype) else column.array
            keys = pd.util.hash_array(keys + np.uint64(1)) ^ pd.util.hash_array(cells)
        return keys

    def mixer(self, pool: Pool | None = None) -> TableMixer:
        return TableMixer(self.space, self.frame, pool)

    def grouping(self) -> Grouping:
        features = self.space.features
        n_levels = np.array([len(feature.levels) for feature in features])
        positions = np.arange(len(features), dtype=np.int32)
        return Grouping(
            features=self.space.feature_names,
            feature_labels=tuple(feature.label for feature in features),
            feature_of_part=np.tile(positions, len(self)),
            level_labels=tuple(level for feature in features for level in feature.levels),
            feature_of_level=np.repeat(positions, n_levels),
            level_of_part=(self.levels + offsets_of(n_levels)[:-1].astype(np.int32)).ravel(),
        )

    def values(self) -> ObjectArray:
        values = np.empty((len(self), len(self.space.features)), dtype=object)
        for position, feature in enumerate(self.space.features):
            cells = feature.cells(self.frame)
            values[:, position] = np.fromiter(cells.keys, dtype=object)[cells.codes]
        return values.ravel()

    def part_labels(self, position: int) -> list[str]:
        return [feature.label for feature in self.space.features]

    def part_texts(self, position: int) -> list[str]:
        if len(self) > 1:
            return self.take(np.array([position])).part_texts(0)
        return list(self._texts)

    @cached_property
    def _texts(self) -> list[str]:
        """The values of a lone row, which each of its views asks for."""
        return [feature.show(feature.cells(self.frame).keys[0]) for feature in self.space.features]

    def typical_texts(self, position: int) -> list[str]:
        return [feature.typical for feature in self.space.features]

    @cached_property
    def excesses(self) -> list[Excess]:
        """The ways in which these rows leave the range of the reference rows."""
        return [excess for own in self.space.ranges for excess in own.excesses(self.frame)]

    @cached_property
    def _notes(self) -> dict[int, str]:
        return novelty_notes(self.excesses)

    def caveats(self, position: int) -> list[str]:
        return [self._notes[position]] if position in self._notes else []

    def trials(self, forget: Forget) -> Trials:
        forgetting = self.space.forgetting(forget)
        counts = forgetting.counts
        return Trials(
            pool=forgetting.pool,
            part=np.repeat(np.arange(len(self) * len(counts)), np.tile(counts, len(self))),
            code=np.tile(within_runs(counts).astype(np.int32), len(self)),
            weight=forgetting.weights(self.frame).ravel(),
            find_same=lambda: forgetting.same(self.frame, self.space.features).ravel(),
            sampled=np.tile(forgetting.sampled, len(self)),
        )

    def trials_per_instance(self, forget: Forget) -> float:
        return float(self.space.forgetting(forget).counts.sum())


def _unambiguous(levels: pd.Index) -> Any:
    is_mixed = levels.dtype == object and levels.inferred_type != "string"
    return levels.map(repr) if is_mixed else levels
