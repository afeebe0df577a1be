"""Sampling by walks: from a background row to the instance, one part at a time in random order.

Each walk is paired with its reverse (Mitchell, Cooper, Frank and Holmes, 2022), which makes it
exact where parts interact at most in twos. This is the estimator for small budgets and for very
many parts; `regression` starts from the same walks and does better when it can be afforded.
"""

from collections.abc import Sequence

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .games import Asking, Estimate, Game, GameBatch, Limits, ask, batch_games, widening


def walk(game: Game, batches: Sequence[GameBatch]) -> Asking[tuple[list[FloatArray], BoolArray]]:
    """Each batch's mean steps there and back, of shape (games, players, columns), and whether
    each part ever changed the output."""
    prefixes = [np.tri(batch.n_players - 1, batch.n_players, dtype=bool) for batch in batches]
    outputs = yield from ask(game, batches, [np.vstack([mask, ~mask]) for mask in prefixes])
    means, moved = [], np.zeros(game.differs.shape[1], dtype=bool)
    for batch, worth in zip(batches, outputs, strict=True):
        starts = game.starts[batch.rows, None]
        ends = np.broadcast_to(game.end, starts.shape)
        joining, leaving = np.split(worth, 2, axis=1)
        there = np.diff(joining, axis=1, prepend=starts, append=ends)
        back = -np.diff(leaving, axis=1, prepend=ends, append=starts)
        means.append((there + back) / 2)
        acts = (np.maximum(np.abs(there), np.abs(back)) > game.noise).any(axis=2)
        moved[batch.order[acts]] = True
    return means, moved


def least_for_walks(game: Game) -> int:
    """The fewest model rows that give values and their errors."""
    return min(int(game.counts.sum()) + 1, 5) * _pair_cost(game)


def _pair_cost(game: Game) -> int:
    return 2 * (int(game.differs.sum(axis=1).max()) - 1)


def by_walks(game: Game, limits: Limits, rng: np.random.Generator) -> Asking[Estimate]:
    """Deal pairs of walks to the background rows in turn, or to a sample of them."""
    most = limits.budget // _pair_cost(game)
    everyone = rng.permutation(np.repeat(np.arange(len(game.codes)), game.counts))
    # Some rows must walk twice, to show how much walks differ.
    chosen = everyone[: most - max(1, most // 8)]
    steps = np.zeros((0, *game.zeros().shape))
    spent = 0
    while True:
        count = min(most, max(2 * len(steps), 2 * len(chosen), 8))
        rows = chosen[np.arange(len(steps), count) % len(chosen)]
        players = game.differs[rows]
        batches = batch_games(rows, players, rng.random(players.shape))
        means, _ = yield from walk(game, batches)
        fresh = np.zeros((len(rows), *steps.shape[1:]))
        for batch, mean in zip(batches, means, strict=True):
            fresh[batch.places[:, None], batch.order] = mean
            spent += 2 * len(batch.rows) * (batch.n_players - 1)
        steps = np.concatenate([steps, fresh])
        values, errors = _average(game, chosen, steps)
        if count == most or limits.shortfall(values, errors) <= 1:
            by_row = np.stack(
                [steps[row :: len(chosen)].mean(axis=0) for row in range(len(chosen))]
            )
            return Estimate(values, game.with_background(errors, by_row, chosen), spent)


def _average(game: Game, chosen: IntArray, steps: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Two-stage sampling (Cochran, 1977): rows from the background, and walks within rows."""
    n_rows, share = len(chosen), len(chosen) / game.counts.sum()
    owner = np.arange(len(steps)) % n_rows
    walks = np.bincount(owner)
    by_row = np.stack([steps[row::n_rows].mean(axis=0) for row in range(n_rows)])
    freedom = len(steps) - n_rows
    within = ((steps - by_row[owner]) ** 2).sum(axis=0) / freedom
    # A few walks often miss the rare large steps, so they count as fewer than normal samples would.
    variance = share * within * (1 / walks).sum() / n_rows**2 * widening(-(-freedom // 3)) ** 2
    values = by_row.mean(axis=0)
    if share < 1:
        # The sample's mean output is not the background's. Each part takes the share of that gap
        # which regression on the rows' totals gives it, so that the values still add up.
        centred = by_row - values
        totals = centred.sum(axis=1, keepdims=True)
        spread = (totals**2).sum(axis=0)
        varies = np.sqrt(spread / n_rows) > game.noise
        evenly = (game.weights @ game.differs)[:, None]
        slopes = np.where(
            varies,
            (centred * totals).sum(axis=0) / np.where(varies, spread, 1),
            evenly / evenly.sum(),
        )
        gap = game.end - game.weights @ game.starts - values.sum(axis=0)
        values = values + slopes * gap
        between = ((centred - slopes * totals) ** 2).sum(axis=0) / (n_rows - 2)
        # Rows differ by their walks' scatter too, so they bound what few repeats can overstate.
        bound = between / n_rows * widening(n_rows - 2) ** 2
        variance = np.minimum(variance, share * bound) + (1 - share) * bound
        variance += np.where(varies, 0, gap**2)
    return values, np.sqrt(variance)
