"""Sampling by regression: every background row's game is fitted on coalitions of its own.

The games' errors are independent, so they shrink in the mean. That is the gain over KernelSHAP,
which tries the same few coalitions on every background row.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._results.instances import KEEP
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .designs import design_size, make_design
from .games import Asking, Estimate, Game, GameBatch, Limits, ask, batch_games, widening
from .walks import walk

#: Past this, solving a design costs more than it saves.
MAX_PLAYERS = 128
#: Depth counts pairs of walks per game. This is the least that leaves residuals to judge by.
FIRST_DEPTH = 1.5
#: Depths come from one ladder, so that instances share designs.
_DEPTHS = FIRST_DEPTH * 1.03 ** np.arange(600)
#: Errors from fewer model rows are too uncertain to stop on.
_FIRST_ROWS = 256
#: Parts are left out as idle only after they changed nothing so many times.
_LEAST_TRIES, _PROBES = 32, 128


def regression_cost(n_players: IntArray, depth: float) -> int:
    """The model rows for games of these sizes."""
    games = np.bincount(n_players)
    sizes = np.flatnonzero(games[1:]) + 1
    return sum(2 * int(games[size]) * design_size(int(size), depth) for size in sizes)


@dataclass(eq=False)
class _Group:
    """Games of one size, and what is known of them: `Design.fit`'s arguments."""

    batch: GameBatch
    targets: FloatArray
    totals: FloatArray


def by_regression(game: Game, limits: Limits, rng: np.random.Generator) -> Asking[Estimate]:
    rows, keys = np.arange(len(game.codes)), rng.random(game.differs.shape)
    batches = batch_games(rows, game.differs, keys)
    means, moved = yield from walk(game, batches)
    steps = np.zeros((len(rows), *game.zeros().shape))
    for batch, mean in zip(batches, means, strict=True):
        steps[batch.rows[:, None], batch.order] = mean
    sizes = game.differs.sum(axis=1)
    spare = min(limits.budget - regression_cost(sizes, FIRST_DEPTH), limits.budget // 4)
    idle, spent = yield from _confirm_idle(game, game.differs.any(axis=0) & ~moved, spare, rng)
    spent += regression_cost(sizes, 1)
    # A walk without its idle parts is a walk of the smaller game, so nothing is asked twice.
    game = replace(game, differs=game.differs & ~idle)
    sizes = game.differs.sum(axis=1)
    spent -= regression_cost(sizes, 1)
    groups = [_walked(game, batch, steps) for batch in batch_games(rows, game.differs, keys)]

    def rung_for(model_rows: float) -> int:
        return bisect_right(_DEPTHS, model_rows, key=lambda d: regression_cost(sizes, d)) - 1

    last = rung_for(limits.budget - spent)
    rung = min(max(rung_for(_FIRST_ROWS), 0), last)
    while True:
        values, errors, by_row = yield from _deepen(game, groups, _DEPTHS[rung])
        cost, shortfall = regression_cost(sizes, _DEPTHS[rung]), limits.shortfall(values, errors)
        if rung == last or shortfall <= 1:
            return Estimate(values, game.with_background(errors, by_row, rows), spent + cost)
        # Variance falls faster than the inverse of the cost, as the fit gets better too.
        growth = np.clip(shortfall**0.8, 1.5, 8) if limits.tolerance else np.inf
        rung = min(max(rung_for(cost * growth), rung + 1), last)


def _walked(game: Game, batch: GameBatch, steps: FloatArray) -> _Group:
    """The targets of a walk's coalitions are the sums of their members' mean steps."""
    totals = game.end - game.starts[batch.rows, None]
    n_players = batch.n_players
    if n_players == 1:
        return _Group(batch, totals[:, :0], totals)
    mask = make_design(n_players, design_size(n_players, FIRST_DEPTH)).mask[: n_players - 1]
    return _Group(batch, mask @ steps[batch.rows[:, None], batch.order], totals)


def _deepen(
    game: Game, groups: Sequence[_Group], depth: float
) -> Asking[tuple[FloatArray, FloatArray, FloatArray]]:
    """Ask about the coalitions that this depth adds. Give values, errors, and values by row."""
    variances, freedom = game.zeros(), 0
    by_row = np.zeros((len(game.codes), *variances.shape))
    for group in groups:
        if group.batch.n_players == 1:
            by_row[group.batch.rows[:, None], group.batch.order] = group.totals
    groups = [group for group in groups if group.batch.n_players > 1]
    sizes = [group.batch.n_players for group in groups]
    designs = [make_design(size, design_size(size, depth)) for size in sizes]
    fresh = [design.mask[g.targets.shape[1] :] for design, g in zip(designs, groups, strict=True)]
    batches = [group.batch for group in groups]
    outputs = yield from ask(game, batches, [np.vstack([mask, ~mask]) for mask in fresh])
    for group, batch, design, worth in zip(groups, batches, designs, outputs, strict=True):
        inside, outside = np.split(worth, 2, axis=1)
        group.targets = np.hstack([group.targets, (group.totals + inside - outside) / 2])
        fitted, spread = design.fit(group.targets, group.totals)
        weights = game.weights[batch.rows, None, None]
        by_row[batch.rows[:, None], batch.order] = fitted
        np.add.at(variances, batch.order, weights**2 * spread)
        freedom += len(batch.rows) * (len(design.mask) - batch.n_players + 1)
    values = (game.weights[:, None, None] * by_row).sum(axis=0)
    return values, np.sqrt(variances) * widening(freedom), by_row


def _confirm_idle(
    game: Game, idle: BoolArray, spare: int, rng: np.random.Generator
) -> Asking[tuple[BoolArray, int]]:
    """Which of the parts that changed nothing on the walks do so anywhere, and the rows spent.

    A regression would spread noise over parts that the model ignores; left out, they get exactly
    0. They are tested all at once: does restoring them change a random coalition's worth?
    """
    n_probes, spent = min(_PROBES, spare // 6), 0
    if n_probes + 2 * len(game.codes) < _LEAST_TRIES:
        return np.zeros_like(idle), 0
    while idle.any() and n_probes:
        if spent + 2 * n_probes > spare:
            return np.zeros_like(idle), spent
        rows = rng.choice(len(game.codes), n_probes, p=game.weights)
        replaced = game.differs[rows] & (
            rng.random((n_probes, len(idle))) < rng.random((n_probes, 1))
        )
        probes = np.where(replaced, game.codes[rows, None], KEEP)
        before, after = np.split((yield [probes, np.where(idle, KEEP, probes)]), 2)
        spent += 2 * n_probes
        failed = np.flatnonzero((np.abs(after - before) > game.noise).any(axis=1))[:4]
        if not len(failed):
            break
        # Restore those parts one at a time, to see which of them acted.
        suspects = [rng.permutation(np.flatnonzero(idle & replaced[probe])) for probe in failed]
        if spent + sum(map(len, suspects)) > spare:
            return np.zeros_like(idle), spent
        outputs = yield [_restoring(probes[p], s) for p, s in zip(failed, suspects, strict=True)]
        spent += len(outputs)
        trails = np.split(outputs, np.cumsum([len(parts) for parts in suspects]))
        idle = idle.copy()
        for probe, parts, trail in zip(failed, suspects, trails, strict=False):
            changes = np.diff(trail, axis=0, prepend=before[probe, None])
            idle[parts[(np.abs(changes) > game.noise).any(axis=1)]] = False
    return idle, spent


def _restoring(codes: IntArray, parts: IntArray) -> IntArray:
    """Copies of some codes, in which one more of these parts is kept each time."""
    trail = np.tile(codes, (len(parts), 1))
    trail[:, parts] = np.where(np.tri(len(parts), dtype=bool), KEEP, codes[parts])
    return trail
