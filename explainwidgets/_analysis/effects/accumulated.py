"""Accumulated local effects (Apley and Zhu, 2020): each case is moved only a short way."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..._engine import Engine
from ..._inputs.table.rows import Rows
from ..._utils.arrays import FloatArray, IntArray
from .answers import Asker
from .curves import Effect, effects_of, kept_cases
from .grids import Grid

#: A step is measured on at least so many cases. A narrow one, as at a cliff, borrows the nearest.
_LEAST_CASES = 10


class _Step(NamedTuple):
    """From a value whose effect is known to the next, and the cases on which that is measured."""

    start: int
    end: int
    rows: IntArray


def accumulated_effects(
    engine: Engine, cases: Rows, grids: Sequence[Grid], columns: Sequence[int]
) -> list[Effect]:
    kept, found = kept_cases(engine, len(cases), grids, len(columns)), []
    slots = np.full(len(cases), len(kept))  # The last is for all that are not kept.
    slots[kept] = np.arange(len(kept))
    own = engine.predict(cases)[:, columns[0]] if any(not len(g.axis) for g in grids) else None
    ask, nothing = Asker(engine.context, cases, grids), (np.zeros(0, np.int64),) * 2
    for at, grid in enumerate(grids):
        places, nearest = grid.places(cases), grid.nearest(cases)
        if len(grid.axis) or own is None:
            steps = _along_axis(grid, places)
        else:
            steps = _between_levels(len(grid), nearest, own)
        means = np.zeros((len(grid), len(columns)))
        singles = np.full((len(kept) + 1, *means.shape), np.nan)
        if steps:
            rows = np.concatenate([np.tile(step.rows, 2) for step in steps])
            codes = np.concatenate([np.repeat(step[:2], len(step.rows)) for step in steps])
            asked = [(rows, codes) if other == at else nothing for other in range(len(grids))]
            outputs = singles[slots[rows], codes] = ask(asked)[at][:, columns]
            ends = np.cumsum([2 * len(step.rows) for step in steps])
            for step, both in zip(steps, np.split(outputs, ends[:-1]), strict=True):
                before, after = np.split(both, 2)
                means[step.end] = means[step.start] + (after - before).mean(axis=0)
        means -= _centre(grid, means, places, nearest)
        found += effects_of(
            engine.task, grid, cases, columns, means, singles[:-1], len(cases), True
        )
    return found


def _along_axis(grid: Grid, places: FloatArray) -> list[_Step]:
    """A step across each interval. The gap, which has no neighbour, is reached from the median."""
    is_gap, axis = np.isnan(places), grid.axis
    order = np.argsort(places, kind="stable")[: np.count_nonzero(~is_gap)]
    if not len(order):
        raise ValueError(
            f"Accumulated effects need cases with a value, but {grid.feature.name!r} has none in "
            "X. Leave it out of `features`, or use kind='partial'."
        )
    ends = places[order].searchsorted(axis, "right")
    ends[0] = places[order].searchsorted(axis[0], "left")
    steps = []
    for at, (first, last) in enumerate(pairwise(ends)):
        rows = order[first:last]
        if len(rows) < _LEAST_CASES:
            near = order[max(first - _LEAST_CASES, 0) : last + _LEAST_CASES]
            away = np.abs(places[near] - (axis[at] + axis[at + 1]) / 2)
            rows = near[np.argsort(away, kind="stable")[:_LEAST_CASES]]
        steps.append(_Step(at, at + 1, rows))
    if len(grid) > len(axis):
        middle = int(np.abs(axis - places[order[len(order) // 2]]).argmin())
        steps.append(_Step(middle, len(axis), np.flatnonzero(is_gap) if is_gap.any() else order))
    return steps


def _between_levels(n_levels: int, nearest: IntArray, predictions: FloatArray) -> list[_Step]:
    """Levels are neighbours if their cases get like predictions. A step has the cases of both."""
    members = [np.flatnonzero(nearest == level) for level in range(n_levels)]
    order = np.argsort([predictions[rows].mean() if len(rows) else np.inf for rows in members])
    steps = []
    for start, end in pairwise(order.tolist()):
        rows = np.append(members[start], members[end])
        steps.append(_Step(start, end, rows if len(rows) else np.arange(len(nearest))))
    return steps


def _centre(grid: Grid, means: FloatArray, places: FloatArray, nearest: IntArray) -> FloatArray:
    """The mean effect of the cases, each at its own value."""
    own, on_axis = means[nearest], ~np.isnan(places)
    for at in range(means.shape[1] if on_axis.any() else 0):
        own[on_axis, at] = np.interp(places[on_axis], grid.axis, means[: len(grid.axis), at])
    return np.asarray((own[nearest >= 0] if (nearest >= 0).any() else means).mean(axis=0))
