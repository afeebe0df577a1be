"""The default estimator for boosters and linear models: many walks, for many instances at a time.

A mixture costs so little here that choosing it well, as `regression` does, would take far longer
than trying more. Every background row gets the same number of walks, each paired with its reverse.

The walks also estimate the Shapley values of a booster's sums. Where those are known exactly, they
serve as a control variate.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pandas.util import hash_array

from ..._trees.threads import in_blocks
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.seeds import generator
from .games import Estimate, between_rows, widening
from .walkers import Walker

#: Pairs of walks at first: the least for a background row, and for an instance at full effort.
_PAIRS_EACH, _PAIRS = 2, 200
#: An instance gets these multiples of that in turn, until it is precise enough.
_ROUNDS = (1, 1.5, 2, 3, 4, 6, 8)
#: That is when the root mean square of its errors is this, at full effort: as a probability, or
#: as a share of the range of a regression's outputs.
_PRECISION = 0.002
#: It must also be at most this share of the largest value, which tells where events are rare.
_RELATIVE_PRECISION = 0.05
#: Instances are taken in blocks of about this many steps, which a processor's cache holds.
_BLOCK_STEPS = 2**15


def first_pairs(n_background: int, effort: float) -> int:
    """The pairs of walks that each background row gets at least."""
    return max(_PAIRS_EACH, int(effort * _PAIRS / n_background))


def walked_rows(n_background: int, n_pairs: int, n_parts: int) -> int:
    """The most mixtures on so many pairs of walks from each background row."""
    return 2 * n_pairs * n_background * (n_parts - 1)


@dataclass(frozen=True, eq=False)
class Games:
    """Several instances' games, as in `Game`, but with a background that keeps its repeats."""

    #: The instances' positions in their chunk, and a random number that belongs to each.
    rows: IntArray
    seeds: IntArray
    #: Of shape (instances, background rows, parts).
    differs: BoolArray
    #: Of shape (background rows, columns) and (instances, columns).
    starts: FloatArray
    ends: FloatArray
    unseen: float


@dataclass(frozen=True, eq=False)
class BulkWalks:
    """Samples `link` of the sums that a walker gives."""

    walker: Walker
    link: Callable[[FloatArray], FloatArray]
    is_probability: bool
    #: The exact Shapley values of the sums, of shape (instances, parts, sums), if they are known.
    exact: FloatArray | None = None
    #: The most mixtures for an instance, if each costs a row of the model.
    budget: float = np.inf

    def estimate(self, games: Games, effort: float, judged: int) -> list[Estimate]:
        """Each instance's values. The first `judged` columns decide when to stop."""
        n, n_background, n_parts = games.differs.shape
        features, width = self.walker.features, games.starts.shape[1]
        # Relabelling independent orders leaves them independent, and is quicker than drawing more.
        labels = _shuffles(games.seeds, len(features))
        spans = np.maximum(games.starts.max(axis=0), games.ends)
        spans -= np.minimum(games.starts.min(axis=0), games.ends)
        scales = np.ones(n) if self.is_probability else spans[:, 0]
        first = first_pairs(n_background, effort)
        affordable = max(first, self.budget / walked_rows(n_background, 1, max(n_parts, 2)))
        rounds = [int(multiple * first) for multiple in _ROUNDS if multiple * first <= affordable]
        known = None if self.exact is None else _pooled(self.exact.T, width).T
        values, errors = np.zeros((2, n, n_parts, width))
        n_pairs = np.zeros(n, dtype=np.int64)
        size = max(1, _BLOCK_STEPS // (first * n_background * len(features) * width))

        def work(block: slice) -> None:
            at, done, steps = np.arange(n)[block], 0, None
            for total in rounds:
                pairs, done = range(done, total), total
                fresh = self._steps(games, at, labels[at], pairs)
                steps = fresh if steps is None else np.concatenate([steps, fresh], axis=2)
                cells = at[:, None], features[labels[at]]
                exact = None if known is None else known[games.rows[cells[0]], cells[1]]
                values[cells], variances, drawn = _summarize(steps, exact, games)
                errors[cells], n_pairs[at] = np.sqrt(variances + drawn), done
                largest = np.abs(values[at, :, :judged]).max(axis=(1, 2))
                targets = np.minimum(_PRECISION * scales[at], _RELATIVE_PRECISION * largest)
                going = variances[..., :judged].mean(axis=(1, 2)) > targets**2 / effort
                if not going.any():
                    break
                at, steps = at[going], steps[going]

        if self.walker.is_reentrant:
            in_blocks(work, n, size)
        else:
            for start in range(0, n, size):
                work(slice(start, start + size))
        n_players = games.differs[..., features].sum(axis=2)
        spent = 2 * n_pairs * np.maximum(n_players - 1, 0).sum(axis=1)
        return list(map(Estimate, values, errors, spent.tolist()))

    def _steps(self, games: Games, at: IntArray, labels: IntArray, pairs: range) -> FloatArray:
        """Each feature's mean step there and back, in the outputs and then in any controls.

        The shape is (instances, columns, pairs, background rows, features as labelled).
        """
        sources, orders, places = _design(pairs, len(games.starts), labels.shape[1])
        sums = self.walker.sums(games.rows[at], games.differs[at], labels, sources, orders)
        columns = [*np.moveaxis(self.link(np.moveaxis(sums, 0, -1)), -1, 0)]
        if self.exact is not None:
            columns += [*_pooled(sums, len(columns))]
        steps = np.empty((len(at), len(columns), *places.shape))
        for column, (there, back) in enumerate(columns):
            apart = (there - back).ravel()
            rises = np.empty_like(apart)
            np.subtract(apart[1:], apart[:-1], out=rises[:-1])
            np.divide(rises.reshape(len(at), -1).take(places, axis=1), 2, out=steps[:, column])
        return steps


def _pooled(sums: FloatArray, width: int) -> FloatArray:
    """One control for each output, along the first axis: the mean over a model's members."""
    return sums if len(sums) == width else sums.reshape(-1, width, *sums.shape[1:]).mean(axis=0)


def _summarize(
    steps: FloatArray, exact: FloatArray | None, games: Games
) -> tuple[FloatArray, FloatArray, FloatArray]:
    """Values, their variances from sampling, and what the draw of the background adds to those.

    All are of shape (instances, features, columns).
    """
    n, n_columns, n_pairs, n_background, _ = steps.shape
    width, freedom = games.starts.shape[1], n_background * (n_pairs - 1)
    by_row = steps.mean(axis=2)
    deviations = (steps - by_row[:, :, None]).reshape(n, n_columns, -1)
    weights = np.full(n_background, 1 / n_background)
    means = (weights @ by_row).swapaxes(1, 2)

    def variances(residuals: FloatArray) -> FloatArray:
        by_walk = residuals.reshape(n, width, n_pairs * n_background, -1)
        return np.asarray(
            np.einsum("ncwf,ncwf->nfc", by_walk, by_walk) / (freedom * n_pairs * n_background)
        )

    values, plain = means[..., :width], variances(deviations[:, :width])
    sampled = plain
    if exact is not None:
        # One slope for all features, so that the values still add up.
        controls = deviations[:, width:]
        products = controls @ deviations.swapaxes(1, 2)
        gram = products[..., width:]
        ridge = 1e-9 * np.einsum("nkk->n", gram) + 1e-24
        slopes = np.linalg.solve(
            gram + ridge[:, None, None] * np.eye(n_columns - width), products[..., :width]
        )
        values = values + (exact - means[..., width:]) @ slopes
        sampled = variances(deviations[:, :width] - np.einsum("nkc,nkw->ncw", slopes, controls))
    drawn = np.zeros_like(values)
    if games.unseen and n_background > 2:
        between = between_rows(np.moveaxis(by_row[:, :width], 1, -1), games.starts, weights)
        drawn = games.unseen * np.maximum(between / (n_background - 2) - plain, 0)
    # As in `walks`: rare large steps make these count as fewer than normal samples would.
    return values, sampled * widening(-(-freedom // 3)) ** 2, drawn


@lru_cache(maxsize=len(_ROUNDS))
def _design(
    pairs: range, n_background: int, n_features: int
) -> tuple[IntArray, IntArray, IntArray]:
    """The background row and the order of each walk, and where each feature's step is among all.

    The last is of shape (pairs, background rows, features).
    """
    keys = generator(0, "orders", pairs.start).random((n_background * len(pairs), n_features))
    orders = keys.argsort(axis=1)
    places = orders.argsort(axis=1) + (n_features + 1) * np.arange(len(orders))[:, None]
    by_pair = places.reshape(n_background, len(pairs), n_features).swapaxes(0, 1)
    return np.arange(n_background).repeat(len(pairs)), orders, by_pair.copy()


def _shuffles(seeds: IntArray, size: int) -> IntArray:
    """A random order for each seed, without the cost of a generator for each."""
    keys = seeds.astype(np.uint64)[:, None] + np.arange(size, dtype=np.uint64)
    return hash_array(keys.ravel()).reshape(keys.shape).argsort(axis=1)
