"""The single changes that are open to one instance, and what the model makes of sets of them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.mixer import TablePool
from ..._inputs.table.rows import Rows
from ..._methods.base import Context
from ..._model.batches import evaluate
from ..._results.instances import KEEP
from ..._utils.arrays import BoolArray, FloatArray, IntArray, offsets_of, within_runs
from ..._utils.validation import check_choice
from ..common import feature_number
from .candidates import CandidateValues, axis_of, candidate_values, level_of

#: Moves on different features, in ascending order.
Edit = tuple[int, ...]


class Moves:
    """Every candidate value, numbered feature after feature. Arrays run over all of them."""

    def __init__(
        self,
        context: Context,
        row: Rows,
        dtypes: Sequence[Any],
        fixed: Iterable[int],
        ranges: Mapping[Any, Any],
        directions: Mapping[Any, str],
    ) -> None:
        self.row = row
        self.candidates = [
            options.stored_as(dtypes[options.feature.columns[0]])
            for options in _candidates(context, row, ranges)
        ]
        counts = np.array([len(options.keys) for options in self.candidates])
        self.starts = offsets_of(counts)
        self.feature = np.repeat(np.arange(len(counts)), counts)
        self.code = within_runs(counts)
        self.level = np.concatenate([options.levels for options in self.candidates])
        self.cost = np.zeros(len(self.code))
        #: 1 above the instance's own value, −1 below it, and 0 where there is no order.
        self.side = np.zeros(len(self.code), dtype=np.int64)
        self.open: BoolArray = np.ones(len(self.code), dtype=bool)
        self.own_keys: list[Hashable] = []
        self.own_levels = np.zeros(len(self.candidates), dtype=np.int64)
        self.own_places = np.zeros(len(self.candidates))
        own = [column for _, column in row.frame.items()]
        for number, options in enumerate(self.candidates):
            self._measure(number, [own[position] for position in options.feature.columns])
        self._restrict(fixed, directions)
        columns = {
            position: column
            for options in self.candidates
            for position, column in zip(options.feature.columns, options.columns, strict=True)
        }
        self.mixer = row.mixer(TablePool(0, tuple(columns[p] for p in range(len(columns)))))
        self._predict = context.model.predict
        self.outputs: dict[Edit, FloatArray] = {}

    def of(self, feature: int) -> slice:
        return slice(self.starts[feature], self.starts[feature + 1])

    def singles(self) -> list[Edit]:
        return [(move,) for move in np.flatnonzero(self.open).tolist()]

    def codes(self, edits: Sequence[Edit]) -> IntArray:
        """The edits as the mixer takes them."""
        codes = np.full((len(edits), len(self.candidates)), KEEP, dtype=np.int32)
        moves = np.array([move for edit in edits for move in edit], dtype=np.int64)
        rows = np.repeat(np.arange(len(edits)), [len(edit) for edit in edits])
        codes[rows, self.feature[moves]] = self.code[moves]
        return codes

    def predict(self, edits: Sequence[Edit]) -> FloatArray:
        """The model's output for at least one edit. It is asked once, about the new ones only."""
        new = [edit for edit in dict.fromkeys(edits) if edit not in self.outputs]
        if new:
            first = np.zeros(len(new), dtype=np.int64)
            outputs = evaluate(self._predict, self.mixer, first, self.codes(new))
            self.outputs.update(zip(new, outputs, strict=True))
        return np.array([self.outputs[edit] for edit in edits])

    def shorter(self, move: int) -> IntArray:
        """The open moves that stop short of this one, nearest to it first."""
        side, feature = self.side[move], self.feature[move]
        if side == 0:
            return np.zeros(0, dtype=np.int64)
        end = self.starts[feature] - 1 if side > 0 else self.starts[feature + 1]
        before = np.arange(move - side, end, -side)
        return np.asarray(before[self.open[before] & (self.side[before] == side)])

    def _measure(self, number: int, own: list["pd.Series[Any]"]) -> None:
        """Place a feature's moves relative to the instance's own value."""
        options, moves = self.candidates[number], self.of(number)
        feature, key, place = options.feature, distinct_cells(own).keys[0], np.nan
        if options.axis is not None and (axis := axis_of(feature, own[0])) is not None:
            place = axis[0]
            self.side[moves] = (options.axis > place).astype(np.int64) - (options.axis < place)
        self.own_keys.append(key)
        self.own_levels[number] = level_of(feature, key, place)
        self.own_places[number] = place
        self.cost[moves] = options.costs(place)
        self.open[moves] = [other != key for other in options.keys]

    def _restrict(self, fixed: Iterable[int], directions: Mapping[Any, str]) -> None:
        space = self.row.space
        for number in fixed:
            self.open[self.of(number)] = False
        for name, direction in directions.items():
            number = feature_number(space, name, "directions")
            check_choice(f"direction for {name!r}:", direction, ("up", "down"))
            if self.candidates[number].axis is None:
                raise ValueError(
                    f"{name!r} has no order, so it cannot go {direction}. List the values that "
                    "it may take in `ranges`, or make it an ordered category."
                )
            moves = self.of(number)
            self.open[moves] &= self.side[moves] == (1 if direction == "up" else -1)


def _candidates(context: Context, row: Rows, ranges: Mapping[Any, Any]) -> list[CandidateValues]:
    space = row.space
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
