"""What is known of a table apart from the model and the reference rows, and rows as plain data."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._language.catalogue import Wording
from ..._results.instances import Budgets, Grouping, InstanceData
from ..._utils.arrays import IntArray, ObjectArray, offsets_of
from ..._utils.stored import stored
from .cells import Cells, distinct_cells
from .conform import array_of
from .features import FeatureSchema
from .layout import Columns
from .novelty import Range, RangeViolation, novelty_caveat


@stored("table")
@dataclass(frozen=True, eq=False)
class TableSchema:
    features: tuple[FeatureSchema, ...]
    #: The features' names, as the columns of a frame.
    names: pd.Index
    ranges: tuple[Range, ...]

    def parts_named(self, names: Collection[Hashable]) -> set[int]:
        """The features that hold any of these columns or groups."""
        if not names:
            return set()
        return {
            part
            for part, feature in enumerate(self.features)
            if any(name in names for name in (feature.name, *feature.column_names))
        }


@stored("rows", "schema", "frame")
class RowData(Columns, InstanceData):
    """A conformed table: it has the reference data's columns and dtypes, and is ours alone."""

    kind = "table"
    has_levels = has_background = True
    # The budget for pairs covers all those of 31 numeric features.
    budgets = Budgets(
        shapley_rows=30_000,
        lime_rows=5_000,
        pair_rows=50_000,
        shapley_chunk_rows=500_000,
        lime_chunk_rows=2**16,
        probed=(3, 10),
        audited=100,
        predicted_at_once=10_000,
        pair_searches=50,
    )

    def __init__(self, schema: TableSchema, frame: pd.DataFrame) -> None:
        self.schema, self.frame, self.index = schema, frame, frame.index
        self.n_columns = len(schema.features)
        self.sizes = np.full(len(frame), self.n_columns)

    def cells(self, number: int) -> Cells:
        """The distinct contents of one feature."""
        return distinct_cells([self.columns[at] for at in self.schema.features[number].columns])

    @cached_property
    def levels(self) -> IntArray:
        """Each row's level within each feature, of shape (rows, features)."""
        located = [feature.locate(self.frame).astype(np.int32) for feature in self.schema.features]
        return np.column_stack(located)

    def take(self, positions: IntArray) -> Self:
        if len(self) == len(positions) == 1:
            return self
        return type(self)(self.schema, self.frame.take(positions))

    def for_file(self) -> Self:
        ranges = tuple(
            own if own.keys is None else replace(own, keys=own.keys & {*self.cells(at).keys})
            for at, own in enumerate(self.schema.ranges)
        )
        return type(self)(replace(self.schema, ranges=ranges), self.frame)

    def keys(self) -> NDArray[np.uint64]:
        keys: NDArray[Any] = np.zeros(len(self), dtype=np.uint64)
        for column in self.columns:
            keys = pd.util.hash_array(keys + np.uint64(1)) ^ _hashes(column)
        return keys

    def grouping(self) -> Grouping:
        features = self.schema.features
        n_levels = np.array([len(feature.levels) for feature in features])
        positions = np.arange(len(features), dtype=np.int32)
        return Grouping(
            features=self.schema.names,
            feature_labels=tuple(feature.label for feature in features),
            feature_of_part=np.tile(positions, len(self)),
            level_labels=tuple(level for feature in features for level in feature.levels),
            feature_of_level=np.repeat(positions, n_levels),
            level_of_part=(self.levels + offsets_of(n_levels)[:-1].astype(np.int32)).ravel(),
        )

    def values(self) -> ObjectArray:
        values = np.empty((len(self), len(self.schema.features)), dtype=object)
        for position in range(values.shape[1]):
            cells = self.cells(position)
            values[:, position] = np.fromiter(cells.keys, dtype=object)[cells.codes]
        return values.ravel()

    def part_labels(self, position: int) -> list[str]:
        return [feature.label for feature in self.schema.features]

    def part_texts(self, position: int) -> list[str]:
        if len(self) > 1:
            return self.take(np.array([position])).part_texts(0)
        return list(self._texts)

    @cached_property
    def _texts(self) -> list[str]:
        """The values of a lone row, which each of its views asks for."""
        return [f.show(self.cells(at).keys[0]) for at, f in enumerate(self.schema.features)]

    def describe_parts(self, parts: IntArray) -> tuple[list[str], list[str], list[Any]]:
        rows, numbers = np.divmod(parts, len(self.schema.features))
        labels, texts, values = np.empty((3, len(parts)), dtype=object)
        for number in np.unique(numbers).tolist():
            feature, own = self.schema.features[number], numbers == number
            cells = self.take(rows[own]).cells(number)
            labels[own] = feature.label
            texts[own] = np.array([feature.show(key) for key in cells.keys], object)[cells.codes]
            values[own] = np.fromiter(cells.keys, dtype=object)[cells.codes]
        return labels.tolist(), texts.tolist(), values.tolist()

    def typical_texts(self, position: int) -> list[str]:
        return [feature.typical for feature in self.schema.features]

    @cached_property
    def violations(self) -> list[RangeViolation]:
        """The ways in which these rows leave the range of the reference rows."""
        pairs = zip(self.schema.ranges, self.schema.features, strict=True)
        return [found for own, f in pairs for found in own.violations(f, self.columns)]

    def caveats(self, position: int, hidden: Collection[int] = ()) -> Sequence[Wording]:
        unsaid = [self.schema.features[part] for part in hidden]
        own = [v for v in self.violations if v.cases[position] and v.feature not in unsaid]
        return [novelty_caveat(own)] if own else []

    def names(self) -> list[Hashable]:
        return [*dict.fromkeys([*self.frame.columns, *self.schema.names])]

    def parts_named(self, names: Collection[Hashable]) -> set[int]:
        return self.schema.parts_named(names)


def _hashes(column: "pd.Series[Any]") -> NDArray[Any]:
    if column.dtype == object:
        column = column.map(repr)  # Keeps 1 from "1", and None from NaN.
    elif isinstance(column.dtype, pd.CategoricalDtype):
        # pandas hashes mixed levels by their text.
        column = column.cat.rename_categories(_unambiguous(column.cat.categories))
    elif column.dtype.kind in "iub":
        # The same key whether or not another row's gap widened the column to float.
        numbers = column.to_numpy(np.float64, na_value=np.nan)
        hashes, is_vast = pd.util.hash_array(numbers), np.abs(numbers) >= 2**53
        if is_vast.any():
            hashes[is_vast] = pd.util.hash_array(array_of(column)[is_vast])
        return hashes
    return pd.util.hash_array(array_of(column))


def _unambiguous(levels: pd.Index) -> Any:
    is_mixed = levels.dtype == object and levels.inferred_type != "string"
    return levels.map(repr) if is_mixed else levels
