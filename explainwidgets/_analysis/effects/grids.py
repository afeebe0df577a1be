"""The values at which a feature can be tried: like those of the reference rows, or the user's."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.conform import conform_column
from ..._inputs.table.features import Feature
from ..._inputs.table.intervals import to_axis
from ..._inputs.table.mixer import TablePool
from ..._inputs.table.rows import BoundTable, Rows
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.validation import check_choice

#: A number has about this many candidates: by rank, evenly spaced, and from the end of each tail.
_BY_RANK, _EVEN, _TAIL = 800, 150, 25


@dataclass(frozen=True, eq=False)
class Grid:
    """Values of one feature. Those on its axis come first, ascending; then levels, or the gap."""

    number: int
    feature: Feature
    #: A Series for each of the feature's columns.
    columns: tuple["pd.Series[Any]", ...]
    #: Where the first values lie on the axis, and the share of the reference rows up to each.
    axis: FloatArray
    ranks: FloatArray

    def __len__(self) -> int:
        return len(self.columns[0])

    @cached_property
    def keys(self) -> list[Hashable]:
        cells = distinct_cells(self.columns)
        return [cells.keys[code] for code in cells.codes]

    def thinned(self, points: IntArray) -> "Grid":
        """With only these ascending points of the axis, and all that is off it."""
        kept = np.append(points, np.arange(len(self.axis), len(self)))
        columns = tuple(column.iloc[kept] for column in self.columns)
        return Grid(self.number, self.feature, columns, self.axis[points], self.ranks[points])

    def places(self, rows: Rows) -> FloatArray:
        """Where some rows lie on the axis; NaN for a gap, or if there is no axis."""
        if self.feature.scale is None or not len(self.axis):
            return np.full(len(rows), np.nan)
        return to_axis(rows.columns[self.feature.columns[0]], self.feature.scale)

    def nearest(self, rows: Rows) -> IntArray:
        """For each row, its own level or the nearest point of the axis; −1 if it has neither."""
        off_axis = {key: at for at, key in enumerate(self.keys) if at >= len(self.axis)}
        if len(self.axis):
            places, middles = self.places(rows), self.axis[:-1] / 2 + self.axis[1:] / 2
            return np.where(np.isnan(places), off_axis.get(None, -1), middles.searchsorted(places))
        cells = rows.cells(self.number)
        return np.array([off_axis.get(key, -1) for key in cells.keys])[cells.codes]


def pool_of(space: BoundTable, grids: Sequence[Grid]) -> TablePool:
    """A pool in which a feature's code k is value k of its grid."""
    own = {at: c for g in grids for at, c in zip(g.feature.columns, g.columns, strict=True)}
    known = enumerate(space.reference.columns)
    columns = tuple(own[at] if at in own else column.iloc[:0] for at, column in known)
    return TablePool(max(map(len, grids)), columns)


def candidates(space: BoundTable, number: int, least: int = 1) -> Grid:
    """All levels, or a fine grid. Each is held, or reached from both sides, by `least` rows."""
    feature = space.features[number]
    if feature.scale is None or feature.styles[0].names:
        return _levels(space, number, least)
    column, style = space.reference.columns[feature.columns[0]], feature.styles[0]
    own = to_axis(column, feature.scale)
    order = np.flatnonzero(np.isfinite(own))
    order = order[np.argsort(own[order])]
    inner = order[least - 1 : len(order) - least + 1]
    axis = own[inner]
    is_rounded = style.rounds and column.dtype.kind == "f" and len(inner) > 0
    if is_rounded:
        rounded = _rounded(axis, style.decimals)
        axis = np.where((axis[0] <= rounded) & (rounded <= axis[-1]), rounded, np.nan)
        inner, axis = inner[~np.isnan(axis)], axis[~np.isnan(axis)]
    chosen = _spread_out(axis)
    gaps = np.flatnonzero(np.isnan(own))
    values = column.iloc[np.append(inner[chosen], gaps[: int(len(gaps) >= least)])]
    axis = axis[chosen]
    if is_rounded:
        values = pd.Series(np.append(axis, [np.nan] * (len(values) - len(axis))))
    ranks = own[order].searchsorted(axis, "right") / max(len(order), 1)
    return Grid(number, feature, (values.astype(column.dtype),), axis, ranks)


def _levels(space: BoundTable, number: int, least: int) -> Grid:
    feature = space.features[number]
    kept = ~feature.sampled & (np.round(feature.weights * len(space.reference)) >= least)
    if feature.cuts is not None:  # Numbers with names: their weights are those of intervals.
        kept = np.round(feature.shares * len(space.reference))[feature.value_levels] >= least
    values = feature.values if least == 1 and not kept.any() else feature.values[kept]
    return Grid(number, feature, tuple(c for _, c in values.items()), np.zeros(0), np.zeros(0))


def _rounded(numbers: FloatArray, decimals: int) -> FloatArray:
    """As readers see them: to so many decimals, or to more where that shows two digits."""
    sizes = np.where(numbers == 0, 1, np.abs(numbers))
    scale = 10.0 ** np.clip(1 - np.floor(np.log10(sizes)), decimals, 15)
    return np.asarray(np.round(numbers * scale) / scale)


def _spread_out(ascending: FloatArray) -> IntArray:
    """The positions of distinct values: all of them, or some that miss no stretch and no tail."""
    distinct, first = np.unique(ascending, return_index=True)
    if len(distinct) <= _BY_RANK + _EVEN + 2 * _TAIL:
        return first
    by_rank = ascending[np.linspace(0, len(ascending) - 1, _BY_RANK).astype(np.int64)]
    even = np.linspace(distinct[0], distinct[-1], _EVEN)
    wanted = np.concatenate([by_rank, even, distinct[:_TAIL], distinct[-_TAIL:]])
    return first[np.unique(distinct.searchsorted(wanted))]


def given_grid(rows: Rows, number: int, given: Any) -> Grid:
    """The user's values for a feature, without repeats. A group's are tuples."""
    feature, reference = rows.space.features[number], rows.space.reference
    about = f"The grid of {feature.name!r}"
    is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    if not (values := list(given) if is_list else []):
        raise ValueError(f"{about} is {given!r}, but must be a list of one or more values to try.")
    try:
        parts = [values] if len(feature.columns) == 1 else zip(*values, strict=True)
        columns = [
            conform_column(pd.Series(list(part), name=feature.name), reference.columns[at].dtype)
            for at, part in zip(feature.columns, parts, strict=True)
        ]
        axis = None if feature.scale is None else to_axis(columns[0], feature.scale)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"{about} holds values that do not fit it. Give values like its own, and for a "
            "group a tuple with an entry per column."
        ) from error
    cells = distinct_cells(columns)
    kept = np.sort(np.unique(cells.codes, return_index=True)[1])
    if axis is None:
        # An encoder may take a misspelt level for an unknown one, without a word.
        known = dict.fromkeys([*reference.cells(number).keys, *rows.cells(number).keys, None])
        for key in cells.keys if len(columns) == 1 else ():
            check_choice(f"level in the grid of {feature.name!r}:", key, known)
        points = np.zeros(0)
    elif np.isinf(axis).any():
        raise ValueError(f"{about} holds an infinite value. Give finite ones, or None for a gap.")
    else:
        kept = kept[np.argsort(axis[kept])]
        points = axis[kept][~np.isnan(axis[kept])]
    chosen = tuple(column.iloc[kept] for column in columns)
    return Grid(number, feature, chosen, points, np.full(len(points), 0.5))
