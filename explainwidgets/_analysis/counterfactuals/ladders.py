"""Pairs of changes that are worth trying, judged by what each change does alone.

A feature's *ladder* holds the moves that get nearer to the goal than any shorter move does. A pair
of such moves needs no trimming, which saves a call to the model.
"""

import numpy as np

from ..._utils.arrays import FloatArray, IntArray
from .moves import Edits, Moves

#: So many features lead, and are paired with each other and with the next so many.
_LEADERS, _FOLLOWERS = 6, 14
_LEADER_RUNGS, _FOLLOWER_RUNGS = 8, 2


def ladder_pairs(moves: Moves, singles: IntArray, gains: FloatArray) -> Edits:
    """Pairs among the moves `singles`, each of which gets nearer to the goal by its gain."""
    order = np.lexsort((moves.cost[singles], -gains))
    singles, gains = singles[order], gains[order]
    features = moves.candidates.feature[singles]
    ranked = features[np.sort(np.unique(features, return_index=True)[1])]
    ladders = []
    for place, feature in enumerate(ranked[: _LEADERS + _FOLLOWERS]):
        own = features == feature
        rungs = _rungs(moves, singles[own], gains[own])
        most = _LEADER_RUNGS if place < _LEADERS else _FOLLOWER_RUNGS
        if len(rungs) > most:
            rungs = rungs[np.linspace(0, len(rungs) - 1, most).round().astype(int)]
        ladders.append(rungs)
    rungs = np.concatenate(ladders)
    places = np.arange(len(ladders)).repeat([len(ladder) for ladder in ladders])
    first, second = np.nonzero(places[places < _LEADERS, None] < places)
    order = np.lexsort((places[second], places[first]))
    return np.sort(np.column_stack([rungs[first], rungs[second]])[order])


def _rungs(moves: Moves, own: IntArray, gains: FloatArray) -> IntArray:
    """The ladder of one feature's moves, which come with the greatest gain first."""
    if len(own) == 1:
        return own
    costs, sides = moves.cost[own], moves.side[own]
    if gains[0] <= 0 and sides[0]:
        # It may still matter beside another feature, so it goes as far as it harmlessly can.
        harmless = gains == gains[0]
        ways = np.unique(sides[harmless])
        return np.array([own[harmless & (sides == side)][-1] for side in ways])
    is_rung = (gains > 0) & (costs < np.append(np.inf, np.minimum.accumulate(costs)[:-1]))
    # Levels without an order differ in kind, so the runner-up may suit a partner better.
    is_rung[: 1 if sides[0] else 3] = True
    return np.asarray(own[is_rung])
