"""Choosing a few of a number's candidates, so that a curve through them misses no cliff."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..._inputs.table.rows import Rows
from ..._methods.base import Context, Mismatch
from ..._methods.trees import if_readable, tree_model
from ..._trees.ensemble import Ensemble
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import generator, sample
from .answers import Asker
from .grids import Grid, pool_of

#: A number with no more candidates than this is tried at all of them.
_FEW = 24
#: The search starts from these quantiles, so many even steps, and both sides of so many cuts.
_QUANTILES = (0.005, 0.02, 0.05, *np.linspace(0.1, 0.9, 9), 0.95, 0.98, 0.995)
_EVEN, _CUTS = 8, 10
#: It halves every step that makes this share of a curve's range, on so many rows.
_JUMP, _SEARCH_ROWS = 0.1, 16
#: The tree kernel tries so many values of each feature in one pass, of which one may be the gap.
_MOST_POINTS = 63


def find_grids(context: Context, rows: Rows, fine: Sequence[Grid]) -> list[Grid]:
    """Each fine grid, thinned. The choice for one feature does not depend on the others."""
    long = [grid for grid in fine if len(grid.axis) > _FEW]
    if not long:
        return list(fine)
    cuts = _cut_strengths(context, rows, long)
    wanted = [_first_points(grid, cuts.get(grid.number)) for grid in long]
    some = rows.take(sample(len(rows), _SEARCH_ROWS, generator(context.random_state, "cliffs")))
    ask, everyone = Asker(context, some, long), np.arange(len(some))
    means = [np.full((len(grid.axis), len(context.model.task.labels)), np.nan) for grid in long]
    while any(map(len, wanted)):
        asked = [(np.tile(everyone, len(points)), points.repeat(len(some))) for points in wanted]
        for own, points, outputs in zip(means, wanted, ask(asked), strict=True):
            own[points] = outputs.reshape(len(points), len(some), own.shape[1]).mean(axis=1)
        wanted = [_halfway(own, context.model.noise) for own in means]
    found = {
        grid.number: grid.thinned(np.flatnonzero(~np.isnan(own[:, 0])))
        for grid, own in zip(long, means, strict=True)
    }
    return [found.get(grid.number, grid) for grid in fine]


def _first_points(grid: Grid, cuts: FloatArray | None) -> IntArray:
    even = grid.axis.searchsorted(np.linspace(grid.axis[0], grid.axis[-1], _EVEN))
    points = [even, grid.ranks.searchsorted(_QUANTILES)]
    if cuts is not None:
        strongest = np.argsort(-cuts, kind="stable")[: min(_CUTS, np.count_nonzero(cuts))]
        points += [strongest, strongest + 1]
    return np.unique(np.minimum(np.concatenate(points), len(grid.axis) - 1))


def _halfway(means: FloatArray, noise: float) -> IntArray:
    """The candidates in the middle of the highest steps between those that have been tried."""
    tried = np.flatnonzero(~np.isnan(means[:, 0]))
    curve = means[tried]
    least = max(_JUMP * np.ptp(curve, axis=0).max(), 16 * noise * np.abs(curve).max())
    jumps = np.abs(np.diff(curve, axis=0)).max(axis=1) * (np.diff(tried) > 1)
    room = min(_MOST_POINTS - len(tried), np.count_nonzero(jumps > least))
    steps = np.argsort(-jumps, kind="stable")[:room]
    return np.asarray((tried[steps] + tried[steps + 1]) // 2)


def _cut_strengths(context: Context, rows: Rows, grids: Sequence[Grid]) -> dict[int, FloatArray]:
    """By feature, how strongly trees cut between each candidate and the next, if they can be read.

    Candidates go through the model's own steps, so a cut is found whatever they do to a column.
    """
    with if_readable(context, "auto"), suppress(Mismatch):
        trees, counts = tree_model(context), np.zeros(rows.n_columns, dtype=np.int64)
        ensemble = trees.ensemble
        counts[[grid.number for grid in grids]] = [len(grid.axis) for grid in grids]
        codes = np.minimum(np.arange(counts.max())[:, None], counts - 1)
        probes = ensemble.probes(trees.encode_pool(pool_of(rows.space, grids), codes))
        strengths = {grid.number: np.zeros(len(grid.axis) - 1) for grid in grids}
        splits, weights = _weighted_splits(ensemble)
        nodes = ensemble.nodes[splits]
        order = np.lexsort((nodes["threshold"], nodes["probe"]))
        starts = nodes["probe"][order].searchsorted(np.arange(probes.shape[1] + 1))
        thresholds, passed = nodes["threshold"][order], np.append(0, weights[order].cumsum())
        for probe, number in enumerate(ensemble.feature_of_probe.tolist()):
            if number in strengths:
                own = thresholds[starts[probe] : starts[probe + 1]]
                cells = starts[probe] + own.searchsorted(probes[: counts[number], probe])
                strengths[number] += np.abs(np.diff(passed[cells]))
        return strengths
    return {}


def _weighted_splits(ensemble: Ensemble) -> tuple[IntArray, FloatArray]:
    """The splits of numbers, each with the distance between its sides, halved for every level."""
    values, weights = ensemble.values.copy(), np.zeros(len(ensemble.nodes))
    for depth, level in reversed(list(enumerate(ensemble.levels))):
        left, right = (values[ensemble.nodes[side][level]] for side in ("left", "right"))
        values[level] = (left + right) / 2
        weights[level] = np.abs(left - right).max(axis=1) * 0.5**depth
    splits = np.flatnonzero((weights > 0) & (ensemble.nodes["table"] == 0))
    return splits, weights[splits]
