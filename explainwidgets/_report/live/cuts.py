"""Where, on a raw column's own scale, the trees' splits change sides."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .fields import Field, LevelField, OrderedField
from .probing import FRESH_VALUES, Search, with_gap

#: A round tries about this many values, since a call costs as much as they do.
_ROUND_VALUES = 2_000
#: For so many rounds, the search also closes in on peaks, which can hide two cut points.
_PEAK_ROUNDS = 8
_SPARE_CUTS = 50_000


@dataclass(frozen=True, eq=False)
class StepFunction:
    """A value up to and including `cuts[i]` has `codes[i]`. Then follow the rest's, and a gap's."""

    cuts: FloatArray
    codes: IntArray

    def __call__(self, numbers: FloatArray) -> IntArray:
        return self.codes[np.where(np.isnan(numbers), -1, np.searchsorted(self.cuts, numbers))]


def find_cuts(
    field: Field,
    coded: Callable[[FloatArray], IntArray],
    n_thresholds: int,
    special: FloatArray,
    rng: np.random.Generator,
) -> Search[list[StepFunction]]:
    """A step function for each probe of a column. `coded` gives all that splits ask of those."""
    if isinstance(field, LevelField):
        levels = np.arange(len(field.levels), dtype=np.float64)
        return _step_functions(levels, coded((yield with_gap(field, levels))))
    assert isinstance(field, OrderedField)
    points = field.grid(special)
    results = yield with_gap(field, field.at(points))
    probes, gap, rounds = results[:-1], results[-1:], 0
    while True:
        codes = coded(probes)
        is_open = (codes[1:] != codes[:-1]).any(axis=1)
        if is_open.sum() > 4 * n_thresholds + _SPARE_CUTS:
            return None
        if (rounds := rounds + 1) <= _PEAK_ROUNDS:
            is_open |= _beside_peaks(probes)
        wide = np.flatnonzero(is_open & (points[:-1] + 1 < points[1:]))
        if not len(wide):
            break
        new = _between(points[wide], points[wide + 1])
        kept = np.append(True, is_open) | np.append(is_open, True)
        points = np.append(points[kept], new)
        probes = np.vstack([probes[kept], (yield field.at(new))])
        order = np.argsort(points, kind="stable")
        points, probes = points[order], probes[order]
    functions = _step_functions(field.at(points), np.vstack([codes, coded(gap)]))
    fresh = field.draw(FRESH_VALUES, rng)
    ours = np.column_stack([function(fresh) for function in functions])
    return functions if np.array_equal(ours, coded((yield fresh))) else None


def _beside_peaks(probes: FloatArray) -> BoolArray:
    """The intervals on either side of a point where some probe turns round."""
    rises, falls = probes[1:] > probes[:-1], probes[1:] < probes[:-1]
    turns = ((rises[:-1] & falls[1:]) | (falls[:-1] & rises[1:])).any(axis=1)
    return np.asarray(np.append(turns, False) | np.append(False, turns))[: len(rises)]


def _between(low: IntArray, high: IntArray) -> IntArray:
    """Ordinals that divide each interval evenly, the more finely the fewer intervals there are."""
    ends = np.column_stack([low, high])
    while ends.shape[1] == 2 or 2 * ends.size <= _ROUND_VALUES:
        ends = np.sort(np.hstack([ends, _halfway(ends[:, :-1], ends[:, 1:])]))
    return np.unique(ends[(ends > low[:, None]) & (ends < high[:, None])])


def _halfway(low: IntArray, high: IntArray) -> IntArray:
    """Between two ordinals, whose sum or difference may overflow."""
    return np.asarray((low >> 1) + (high >> 1) + (low & high & 1))


def _step_functions(values: FloatArray, codes: IntArray) -> list[StepFunction]:
    """`codes` has a row for each of the ascending values, and then one for a gap."""
    functions = []
    for own in codes.T:
        changes = np.flatnonzero(own[1:-1] != own[:-2])
        functions.append(
            StepFunction(values[changes], np.append(own[changes], own.take([-2, -1], mode="wrap")))
        )
    return functions
