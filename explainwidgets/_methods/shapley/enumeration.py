"""Exact Shapley values, from every coalition."""

from functools import cache

import numpy as np
from scipy.special import comb

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .games import Asking, Estimate, Game, ask, batch_games


def enumeration_cost(n_players: IntArray) -> FloatArray:
    """The model rows for games of these sizes, along the last axis. Both ends are known."""
    return np.asarray(np.maximum(np.ldexp(1.0, np.minimum(n_players, 100)) - 2, 0).sum(axis=-1))


def by_enumeration(game: Game) -> Asking[Estimate]:
    rows = np.arange(len(game.codes))
    batches = batch_games(rows, game.differs, np.zeros(game.differs.shape))
    masks = [_coalitions(batch.n_players) for batch in batches]
    outputs = yield from ask(game, batches, masks)
    values = game.zeros()
    for batch, mask, worth in zip(batches, masks, outputs, strict=True):
        starts = game.starts[batch.rows, None]
        shares = _coefficients(mask).T @ (worth - starts) + (game.end - starts) / batch.n_players
        np.add.at(values, batch.order, game.weights[batch.rows, None, None] * shares)
    cost = int(enumeration_cost(game.differs.sum(axis=1)))
    return Estimate(values, game.zeros(), cost, exact=True)


@cache
def subset_weights(n_players: int) -> FloatArray:
    """From the worth of all coalitions, numbered by their members' bits, to the players' values."""
    ends = np.full((1, n_players), 1 / n_players)
    return np.vstack([-ends, _coefficients(_coalitions(n_players)), ends])


def _coalitions(n_players: int) -> BoolArray:
    return np.asarray(np.arange(1, 2**n_players - 1)[:, None] & (1 << np.arange(n_players)) > 0)


def _coefficients(mask: BoolArray) -> FloatArray:
    """What a coalition's worth counts for in each player's value."""
    n_players, sizes = mask.shape[1], mask.sum(axis=1, keepdims=True)
    weights = 1 / (n_players * comb(n_players - 1, np.arange(n_players)))
    return np.asarray(np.where(mask, weights[sizes - 1], -weights[sizes]))
