"""Shapley values of any function of coalitions: choosing an estimator that the budget allows."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..._inputs.likeness import identities
from ..._results.instances import KEEP, Budgets, Instances, Pool
from ..._utils.arrays import FloatArray
from ..._utils.seeds import generator
from .bulk import BulkWalks, Games
from .enumeration import by_enumeration, enumeration_cost
from .games import Answer, Asking, Estimate, Game, Limits, play
from .regression import FIRST_DEPTH, MAX_PLAYERS, by_regression, regression_cost
from .subsets import BulkSubsets
from .walks import by_walks, least_for_walks

#: The instances that are sampled together ask for at most this many outputs.
HELD_NUMBERS = 4_000_000


@dataclass(frozen=True, eq=False)
class Ends:
    """The outputs at both ends of every game."""

    #: Of shape (instances or 1, background rows, columns), and (instances, columns).
    background: FloatArray
    instances: FloatArray

    @classmethod
    def of(cls, answer: Answer, instances: Instances, pool: Pool) -> "Ends":
        n = len(instances)
        # With all its parts replaced, one row of a table is like any other.
        owners = np.arange(1 if instances.has_levels else n)
        rows = np.concatenate([np.arange(n), owners.repeat(pool.size)])
        entries = np.concatenate([np.full(n, KEEP), np.tile(np.arange(pool.size), len(owners))])
        present = np.arange(instances.sizes.max()) < instances.sizes[rows, None]
        outputs = answer(rows, np.where(present, entries[:, None], KEEP).astype(np.int32))
        starts = outputs[n:].reshape(len(owners), pool.size, -1)
        return cls(starts, outputs[:n])

    def map(self, change: Callable[[FloatArray], FloatArray]) -> "Ends":
        """The ends after a change to matrices of outputs."""
        background = change(np.vstack(list(self.background))).reshape(self.background.shape)
        return Ends(background, change(self.instances))

    def agrees_with(self, other: "Ends", tolerance: float) -> bool:
        pairs = [(self.background, other.background), (self.instances, other.instances)]
        return all(np.allclose(a, b, rtol=tolerance, atol=tolerance) for a, b in pairs)

    def starts(self) -> FloatArray:
        """`background`, with an entry for every instance."""
        return np.broadcast_to(self.background, (len(self.instances), *self.background.shape[1:]))


@dataclass(frozen=True, eq=False)
class Sampler:
    """The options of `Shapley`, with the background that they name."""

    pool: Pool
    budget: int | None
    tolerance: float
    random_state: int
    #: The share of the input kind's budget that is spent by default.
    effort: float = 1
    #: As in `Game`.
    unseen: float = 0

    def budget_for(self, budgets: Budgets, n_parts: int) -> int:
        """By default, enough to sample every background row, however many parts there are."""
        return self.budget or max(
            int(self.effort * budgets.shapley_rows), max(3 * self.pool.size, 6) * (n_parts + 1)
        )

    def estimate(
        self,
        instances: Instances,
        answer: Answer,
        ends: Ends,
        judged: int,
        noise: float,
        walks: BulkWalks | None = None,
        subsets: BulkSubsets | None = None,
    ) -> list[Estimate]:
        """Each instance's values. `noise` is the model's relative rounding.

        `walks` takes over the rows of a table whose coalitions are too many to try them all, and
        `subsets` the others.
        """
        (own, others), keys = identities(instances, self.pool), instances.keys()
        # The model also sees the background, and the instance twice: here, and for `predictions`.
        at_ends = self.pool.size + 2
        _, firsts, counts = np.unique(others, axis=0, return_index=True, return_counts=True)
        codes, counts = np.sort(firsts), counts[np.argsort(firsts)]
        roundings = noise * np.maximum(np.abs(ends.background).max(axis=1), np.abs(ends.instances))
        found: dict[int, Estimate] = {}
        if walks is not None:
            differs = others != own[:, None]
            costs = enumeration_cost(differs.sum(axis=2)[:, codes])
            is_exact = costs <= self.budget_for(instances.budgets, own.shape[1]) - at_ends
            if subsets is not None and len(rows := np.flatnonzero(is_exact)):
                exact = subsets.values(rows, differs[rows][:, codes], codes, counts)
                for row, values in zip(rows.tolist(), exact, strict=True):
                    found[row] = Estimate(values, np.zeros_like(values), int(costs[row]), True)
            rows = np.flatnonzero(~is_exact)
            salt = generator(self.random_state, "shapley").integers(2**64, dtype=np.uint64)
            seeds = (keys[rows].astype(np.uint64) ^ salt).view(np.int64)
            games = Games(
                rows, seeds, differs[rows], ends.background[0], ends.instances[rows], self.unseen
            )
            found.update(
                zip(rows.tolist(), walks.estimate(games, self.effort, judged), strict=True)
            )
        budgets, sizes, starts = instances.budgets, instances.sizes, ends.starts()

        def estimator(row: int) -> Asking[Estimate]:
            size = int(sizes[row])
            differs, end = others[codes, :size] != own[row, :size], ends.instances[row]
            game = Game(
                codes, counts, differs, starts[row, codes], end, roundings[row], self.unseen
            )
            limits = Limits(self.budget_for(budgets, size), self.tolerance, judged)
            return _estimate(
                game, limits, at_ends, generator(self.random_state, "shapley", keys[row])
            )

        rest = [row for row in range(len(instances)) if row not in found]
        # A chunk of walks is far larger than these estimators, which hold their outputs, can take.
        most_rows = min(self.budget_for(budgets, own.shape[1]), self.pool.size * 2 ** own.shape[1])
        step = max(1, HELD_NUMBERS // (most_rows * ends.instances.shape[1]))
        for first in range(0, len(rest), step):
            some = rest[first : first + step]
            found |= play({row: estimator(row) for row in some}, answer, own.shape[1])
        return [_rounded(found[row], rounding, at_ends) for row, rounding in enumerate(roundings)]


def _estimate(
    game: Game, limits: Limits, at_ends: int, rng: np.random.Generator
) -> Asking[Estimate]:
    sizes = game.differs.sum(axis=1)
    left = replace(limits, budget=max(limits.budget - at_ends, 0))
    if enumeration_cost(sizes) <= left.budget:
        estimate = yield from by_enumeration(game)
    elif sizes.max() <= MAX_PLAYERS and regression_cost(sizes, FIRST_DEPTH) <= left.budget:
        estimate = yield from by_regression(game, left, rng)
    elif least_for_walks(game) <= left.budget:
        estimate = yield from by_walks(game, left, rng)
    else:
        raise ValueError(
            f"budget is {limits.budget:,} model rows, but an instance of {len(game.zeros()):,} "
            f"parts needs at least {at_ends + least_for_walks(game):,} with this background. "
            "Raise the budget, or leave it out."
        )
    return estimate


def _rounded(estimate: Estimate, noise: FloatArray, at_ends: int) -> Estimate:
    """An estimate without what is only the model's rounding, and with the cost of its ends."""
    noise = np.maximum(noise, 1e-13 * np.abs(estimate.values).max(axis=0, initial=0))
    values, errors = (np.where(np.abs(a) > noise, a, 0) for a in (estimate.values, estimate.errors))
    return Estimate(values, errors, at_ends + estimate.model_rows, estimate.exact)
