"""Which coalitions to try in a game of a given size, and how to turn their worth into values.

Shapley values are the solution of a weighted regression on all coalitions (Charnes, Golany, Keane
and Rousseau, 1988; Lundberg and Lee, 2017). A *design* solves it on some of them. Each comes with
its complement (Covert and Lee, 2021), and every size gets as many (Musco and Witter, 2025).

Designs name players by their place in an order, and each game shuffles its players. So one solved
design serves all games of its size. Averaged over shuffles, its estimate depends only on how much
leverage the coalitions of each size have together. The weights are tuned until that is what it is
in the full regression, 1 for each size, which makes the estimate unbiased.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray

#: Coalitions are picked to overlap evenly in games of up to so many players: in larger ones,
#: random coalitions do that by themselves. The first `_PICKED` come from `_CANDIDATES`.
_BALANCED_PLAYERS = 32
_PICKED, _CANDIDATES = 64, 256
_TRIAL_GAMES = 512


@dataclass(frozen=True, eq=False)
class Design:
    """Some coalitions, each of which stands for itself and its complement.

    A larger design starts with the smaller ones, and all start with the coalitions of a walk.
    """

    #: Of shape (coalitions, players).
    mask: BoolArray
    #: Both of shape (players, coalitions): from targets to values, and from squared residuals
    #: to variances.
    solver: FloatArray
    spreader: FloatArray

    def fit(self, targets: FloatArray, totals: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Values and their variances, of shape (games, players, columns).

        `totals` (games, 1, columns) is what all players are worth beyond none. `targets` (games,
        coalitions, columns) is half of: that total, plus a coalition's worth, minus its
        complement's. Where players interact at most in twos, it is the sum of the members' values.
        """
        even = totals / self.mask.shape[1]
        values = even + self.solver @ (targets - self.mask.sum(axis=1)[:, None] * even)
        return values, self.spreader @ (targets - self.mask @ values) ** 2


def design_size(n_players: int, depth: float) -> int:
    """The number of coalitions that cost as much as `depth` pairs of walks, or all there are."""
    return min(int(np.ceil(depth * (n_players - 1))), (1 << (n_players - 1)) - 1)


@lru_cache(maxsize=128)
def make_design(n_players: int, n_coalitions: int) -> Design:
    """The design of this size, which is at least `design_size(n_players, 1.5)`."""
    sizes = np.arange(1, n_players // 2 + 1)
    # A coalition of half the players has a complement of its own size, so it counts double.
    sides = np.where(2 * sizes == n_players, 1, 2)
    available = np.array([comb(n_players, int(size)) for size in sizes], dtype=float) * sides / 2
    turns = [
        np.arange(min(most, n_coalitions)) * (2 / side) + (2 - side) / 2
        for most, side in zip(available, sides, strict=True)
    ]
    dealt = np.argsort(np.concatenate(turns), kind="stable")[:n_coalitions]
    stratum = np.repeat(np.arange(len(sizes)), [len(turn) for turn in turns])[dealt]
    counts = np.bincount(stratum)
    mask = np.empty((n_coalitions, n_players), dtype=bool)
    for number, (size, count) in enumerate(zip(sizes, counts, strict=True)):
        mask[stratum == number] = _coalitions(n_players, int(size), int(count))
    weights = sides / (counts * sizes * (n_players - sizes))
    solver, leverage = _unbiased_solver(mask, stratum, weights, sides)
    unseen = (1 - counts / available)[stratum]
    return _calibrated(Design(mask, solver, solver**2 * unseen / np.maximum(1 - leverage, 1e-6)))


def _coalitions(n_players: int, size: int, count: int) -> BoolArray:
    """The first so many of a fixed sequence of all coalitions of one size."""
    rng = np.random.default_rng([n_players, size])
    places, is_half = np.arange(n_players), 2 * size == n_players
    on_walk = [places < size] if is_half else [places < size, places >= n_players - size]
    found = {row.tobytes(): row for row in on_walk}
    balanced = n_players <= _BALANCED_PLAYERS
    available = comb(n_players, size) // (2 if is_half else 1)
    wanted = min(max(count, _CANDIDATES * balanced), available)
    while len(found) < wanted:
        drawn = rng.random((_CANDIDATES if balanced else 8, n_players)).argsort(axis=1) < size
        for row in drawn == drawn[:, :1] if is_half else drawn:
            found.setdefault(row.tobytes(), row)
    mask = np.array(list(found.values())[:wanted])
    if balanced:
        picked = _spread_out(mask[:_CANDIDATES], len(on_walk), min(count, _PICKED))
        mask = mask[[*picked, *np.setdiff1d(np.arange(len(mask)), picked)]]
    return mask[:count]


def _spread_out(candidates: BoolArray, n_given: int, count: int) -> list[int]:
    """After the first few, pick each time the candidate most nearly orthogonal to those picked."""
    size, n_players = int(candidates[0].sum()), candidates.shape[1]
    members = candidates.astype(np.int64)
    crowding = np.zeros(len(candidates))
    picked: list[int] = []
    for turn in range(count):
        picked.append(turn if turn < n_given else int(np.argmin(crowding)))
        crowding += (n_players * (members @ members[picked[-1]]) - size**2) ** 2
        crowding[picked[-1]] = np.inf
    return picked


def _unbiased_solver(
    mask: BoolArray, stratum: IntArray, weights: FloatArray, wanted: IntArray
) -> tuple[FloatArray, FloatArray]:
    centred = mask - mask.mean(axis=1, keepdims=True)
    for _ in range(200):
        weighted = centred.T * weights[stratum]
        gram = weighted @ centred
        # Centred rows say nothing of the values' sum. Adding a constant holds it at zero.
        solver = np.linalg.inv(gram + gram.trace() / len(gram) ** 2) @ weighted
        leverage = np.einsum("ij,ji->i", centred, solver)
        excess = np.bincount(stratum, leverage) / wanted
        if np.abs(excess - 1).max() < 1e-3:
            break
        weights = weights / excess**1.5
    return solver, leverage


def _calibrated(design: Design) -> Design:
    """Scale the variances so that they are right, on average, in games with known values.

    Residuals overstate the error of a balanced design, and understate that of a small one. The
    trial games pay 1 when three given players are all in, and those share it equally. That is the
    simplest interaction that a design gets wrong, and larger ones tend to need a smaller factor.
    """
    if not design.spreader.any():
        return design
    n_players = design.mask.shape[1]
    rng = np.random.default_rng(n_players)
    members = (rng.random((n_players, _TRIAL_GAMES)).argsort(axis=0) < 3).astype(np.float64)
    present = design.mask @ members
    targets = (1.0 + (present == 3) - (present == 0)) / 2
    values, variances = design.fit(targets[None], np.ones((1, 1, _TRIAL_GAMES)))
    factor = ((values - members / 3) ** 2).sum() / max(variances.sum(), 1e-12)
    return Design(design.mask, design.solver, design.spreader * factor)
