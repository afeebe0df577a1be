"""Choosing which groups to forget, when the budget does not cover them all.

Parts that matter only together show nothing alone, so no search can start from the strongest
single parts. This one forgets many parts at random in each model row, and looks for groups whose
being forgotten together moves the output: every row is evidence on every group.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np

from ..._results.instances import KEEP
from ..._utils.arrays import FloatArray
from .groups import Group, Marginalizer, subgroups

#: The shares of parts that are forgotten. A high one shows redundancy best, and a low one keeps
#: the other parts from drowning it.
_RATES = (0.5, 0.2)
_SCREEN_CELLS = 5_000_000
#: Triples are looked for among this many parts, those that stand out most alone or in pairs.
_TRIPLE_PARTS = 64
_LEAST_SCREEN_ROWS = 64
#: The instance itself also goes to the model, at most so many times.
_UNALTERED_ROWS = 2
#: The search gives up after passing over so many groups that it cannot afford.
_PATIENCE = 200


def choose_groups(
    forgetter: Marginalizer, size: int, budget: int, column: int, rng: np.random.Generator
) -> list[Group]:
    """All groups of movable parts if the budget allows, else the most promising that it does."""
    parts = forgetter.movable.tolist()
    # The coefficients of ∏(1 + count·x) are the rows that all groups of each size need.
    costs = np.eye(size + 1)[0]
    for count in forgetter.counts[parts]:
        costs[1:] += count * costs[:-1]
    if len(parts) < size or costs[1:].sum() + _UNALTERED_ROWS <= budget:
        return list(combinations(parts, size))
    n_rows = min(budget // 2, max(_SCREEN_CELLS // len(parts), 1_000))
    left = budget - n_rows - _UNALTERED_ROWS
    dearest = forgetter.cost(subgroups(tuple(np.argsort(-forgetter.counts)[:size])))
    cheapest = forgetter.cost(subgroups(tuple(sorted(parts, key=forgetter.counts.item)[:size])))
    if n_rows < _LEAST_SCREEN_ROWS or left < cheapest:
        raise ValueError(
            f"budget is {budget:,} model rows, too few to search {comb(len(parts), size):,}"
            f" groups. Raise it to at least {2 * max(dearest, _LEAST_SCREEN_ROWS) + 4:,}."
        )
    passed = 0
    chosen: list[Group] = []
    planned: set[Group] = set()
    for group in _candidates(forgetter, size, n_rows, column, rng):
        cost = forgetter.cost(set(subgroups(group)) - planned)
        if cost <= left:
            left -= cost
            chosen.append(group)
            planned.update(subgroups(group))
        elif (passed := passed + 1) > _PATIENCE and chosen:
            break
    return chosen


def _candidates(
    forgetter: Marginalizer, size: int, n_rows: int, column: int, rng: np.random.Generator
) -> Iterator[Group]:
    """Groups, by how strongly the product of their members' states predicts the output."""
    screens = [_screen(forgetter, rate, n_rows // len(_RATES), column, rng) for rate in _RATES]
    strength = sum(((states.T * rest) @ states) ** 2 for states, rest, _ in screens)
    among = np.arange(len(forgetter.movable))
    if size == 3:
        alone = sum(effects**2 for _, _, effects in screens)
        standing = np.triu(strength, 1).max(axis=0) + np.triu(strength, 1).max(axis=1) + alone
        among = np.sort(np.argsort(-standing, kind="stable")[:_TRIPLE_PARTS])
        strength = sum(_triple_products(states[:, among], rest) ** 2 for states, rest, _ in screens)
    places = np.indices(np.shape(strength), dtype=np.int16)
    ascending = (np.diff(places, axis=0) > 0).all(axis=0)
    groups = forgetter.movable[among][places[:, ascending].T]
    order = np.argsort(-np.asarray(strength)[ascending], kind="stable")
    return (tuple(groups[at].tolist()) for at in order)


def _screen(
    forgetter: Marginalizer, rate: float, n_rows: int, column: int, rng: np.random.Generator
) -> tuple[FloatArray, FloatArray, FloatArray]:
    """Each part's standardised state in some random rows, what single parts leave unexplained of
    the outputs, and the single parts' own effects."""
    trials, offsets = forgetter.trials, forgetter.offsets
    codes = np.full((n_rows, forgetter.n_parts), KEEP, dtype=np.int32)
    states = np.zeros((n_rows, len(forgetter.movable)))
    for place, part in enumerate(forgetter.movable):
        own = slice(offsets[part], offsets[part + 1])
        weights = trials.weight[own] * ~trials.same[own]
        rows = np.flatnonzero(rng.random(n_rows) < rate)
        codes[rows, part] = rng.choice(trials.code[own], len(rows), p=weights / weights.sum())
        states[rows, place] = 1
    states = (states - states.mean(axis=0)) / np.sqrt(rate * (1 - rate))
    drops = forgetter.drops(codes, n_rows)[:, column]
    rest = drops - drops.mean()
    effects = rest @ states
    if n_rows > 4 * states.shape[1]:
        rest -= states @ np.linalg.lstsq(states.T @ states, effects)[0]
    spread = rest.std() or 1.0
    return states, rest / spread, effects / spread


def _triple_products(states: FloatArray, rest: FloatArray) -> FloatArray:
    return np.stack([(states.T * (rest * third)) @ states for third in states.T])
