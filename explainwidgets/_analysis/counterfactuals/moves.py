"""The single changes that are open to an instance. A set of them is an *edit*."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..._inputs.table.mixer import TablePool
from ..._inputs.table.order import axis_of
from ..._inputs.table.rows import Rows
from ..._methods.base import Context
from ..._results.instances import KEEP
from ..._utils.arrays import BoolArray, FloatArray, IntArray, offsets_of, within_runs
from ..._utils.validation import check_choice
from ..common import feature_number
from .candidates import CandidateValues, candidate_values, level_of

#: Moves on different features, in ascending order.
Edit = tuple[int, ...]
#: An edit in each row. Shorter ones end in `Candidates.none`.
Edits = IntArray


class Candidates:
    """Every candidate value, numbered feature after feature. Arrays run over all of them.

    One more entry, `none`, changes nothing.
    """

    def __init__(
        self,
        context: Context,
        rows: Rows,
        dtypes: Sequence[Any],
        fixed: Iterable[int],
        ranges: Mapping[Any, Any],
        directions: Mapping[Any, str],
    ) -> None:
        self.values = [
            options.stored_as(dtypes[options.feature.columns[0]])
            for options in _values(context, rows, ranges)
        ]
        counts = np.array([*(len(options.keys) for options in self.values), 1])
        self.starts, self.none = offsets_of(counts), int(counts.sum()) - 1
        self.feature = np.repeat(np.arange(len(counts)), counts)
        self.code = within_runs(counts)
        self.level = np.concatenate([*(options.levels for options in self.values), [0]])
        self._is_free = ~np.isin(self.feature, [*fixed, len(self.values)])
        self._way = np.zeros(len(self.code), dtype=np.int64)
        for name, direction in directions.items():
            number = feature_number(rows.space, name, "directions")
            check_choice(f"direction for {name!r}:", direction, ("up", "down"))
            if self.values[number].axis is None:
                raise ValueError(
                    f"{name!r} has no order, so it cannot go {direction}. List the values that "
                    "it may take in `ranges`, or make it an ordered category."
                )
            self._way[self.of(number)] = 1 if direction == "up" else -1
        columns = {
            position: column
            for options in self.values
            for position, column in zip(options.feature.columns, options.columns, strict=True)
        }
        self.pool = TablePool(0, tuple(columns[p] for p in range(len(columns))))

    def of(self, feature: int) -> slice:
        return slice(self.starts[feature], self.starts[feature + 1])

    def codes(self, edits: Edits) -> IntArray:
        """The edits as a mixer of `pool` takes them."""
        codes = np.full((len(edits), len(self.values) + 1), KEEP, dtype=np.int32)
        codes[np.arange(len(edits))[:, None], self.feature[edits]] = self.code[edits]
        return codes[:, :-1]

    def stacked(self, blocks: Sequence[Edits]) -> Edits:
        """Edits of different widths, in one array."""
        ends = offsets_of(np.array([len(block) for block in blocks]))
        edits = np.full((ends[-1], max(block.shape[1] for block in blocks)), self.none)
        for block, start in zip(blocks, ends, strict=False):
            edits[start : start + len(block), : block.shape[1]] = block
        return edits

    def packed(self, edits: Sequence[Edit]) -> Edits:
        width = max(map(len, edits), default=1) or 1
        rows = [(*edit, *[self.none] * (width - len(edit))) for edit in edits]
        return np.array(rows, dtype=np.int64).reshape(-1, width)

    def unpacked(self, edits: Edits) -> list[Edit]:
        sizes = (edits != self.none).sum(axis=1).tolist()
        return [tuple(row[:size]) for row, size in zip(edits.tolist(), sizes, strict=True)]

    def moves(self, rows: Rows) -> list["Moves"]:
        """The candidates as each of these rows sees them."""
        shape = len(rows), len(self.code)
        cost, side, is_open = np.zeros(shape), np.zeros(shape, np.int64), np.zeros(shape, bool)
        places = np.full((len(rows), len(self.values)), np.nan)
        keys, levels = [], []
        for number, options in enumerate(self.values):
            feature, at = options.feature, self.of(number)
            cells, axis = rows.cells(number), axis_of(feature, rows.columns[feature.columns[0]])
            if options.axis is not None and axis is not None:
                places[:, number], own = axis, axis[:, None]
                side[:, at] = (options.axis > own).astype(np.int64) - (options.axis < own)
            cost[:, at] = options.costs(places[:, number])
            differs = [[other != key for other in options.keys] for key in cells.keys]
            is_open[:, at] = np.array(differs, dtype=bool)[cells.codes]
            keys.append([cells.keys[code] for code in cells.codes])
            pairs = zip(keys[-1], places[:, number], strict=True)
            levels.append([level_of(feature, *pair) for pair in pairs])
        # A gap lies neither above nor below a value, so that any may fill it.
        is_gap = np.pad(np.isnan(places), [(0, 0), (0, 1)])[:, self.feature]
        is_open &= self._is_free & ((self._way == 0) | (side == self._way) | is_gap)
        each = cost, side, is_open, zip(*keys, strict=True), np.array(levels).T, places
        return [Moves(self, *own) for own in zip(*each, strict=True)]


@dataclass(frozen=True, eq=False)
class Moves:
    """What each candidate would mean for one instance."""

    candidates: Candidates
    cost: FloatArray
    #: 1 above the instance's own value, −1 below it, and 0 where there is no order.
    side: IntArray
    allowed: BoolArray
    #: By feature.
    own_keys: tuple[Hashable, ...]
    own_levels: IntArray
    own_places: FloatArray

    def shorter(self, move: int, is_open: BoolArray) -> IntArray:
        """The open moves that stop short of this one, nearest to it first."""
        side, own = self.side[move], self.candidates.of(self.candidates.feature[move])
        if side == 0:
            return np.zeros(0, dtype=np.int64)
        before = np.arange(move - side, own.start - 1 if side > 0 else own.stop, -side)
        return np.asarray(before[is_open[before] & (self.side[before] == side)])


def _values(context: Context, rows: Rows, ranges: Mapping[Any, Any]) -> list[CandidateValues]:
    space = rows.space
    if "candidates" not in context.cache:
        context.cache["candidates"] = [
            candidate_values(feature, space.frame) for feature in space.features
        ]
    candidates = list(context.cache["candidates"])
    for name, allowed in ranges.items():
        number = feature_number(space, name, "ranges")
        feature = space.features[number]
        if name != feature.name:
            raise ValueError(
                f"{name!r} changes only with its group. Give ranges[{feature.name!r}] the "
                "combinations that the group may take, as a list of tuples."
            )
        candidates[number] = candidate_values(feature, space.frame, allowed)
    return candidates
