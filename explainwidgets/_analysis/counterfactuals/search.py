"""Finding small, different edits that reach a goal, in few steps.

Most models cost far more per call than per row, so each step asks about many edits at once: every
single change, then pairs, then a beam of larger edits, one size at a time. The chosen ones are then
trimmed. A search is a generator of such questions, so that many can share each call.
"""

from collections.abc import Generator
from itertools import combinations
from typing import TypeVar

import numpy as np
import pandas as pd

from ..._utils.arrays import BoolArray, FloatArray, IntArray, within_runs
from .cautions import Cautions
from .choice import Choice
from .goal import Goal
from .ladders import ladder_pairs
from .moves import Edit, Edits, Moves
from .proposals import borrowed, extended, grid, leaps, signatures, thinned

#: Every subset of an edit up to this size can be tried.
MOST_CHANGES = 10
#: The beam's edits and the moves that extend them: first a quick search, then a thorough one.
_EFFORTS = ((14, 36), (80, 150))

_T = TypeVar("_T")
#: Yields edits, is sent the model's outputs for them, and in the end returns its result.
Asking = Generator[Edits, FloatArray, _T]


class Search:
    """One instance's search. `singles` holds the output for each allowed move, and for none."""

    def __init__(
        self,
        moves: Moves,
        singles: FloatArray,
        goal: Goal,
        cautions: Cautions,
        n: int,
        max_changes: int,
    ) -> None:
        self._moves, self._candidates, self._singles = moves, moves.candidates, singles
        self._goal, self._cautions, self._choice = goal, cautions, Choice(moves, cautions)
        self._n, self._max_changes, self._open = n, max_changes, moves.allowed
        self._asked = [np.flatnonzero(moves.allowed)[:, None]]
        #: Pairs that are as short as their ladders allow.
        self._trimmed: set[Edit] = set()
        #: Of the edits that were found to reach the goal.
        self.outputs: dict[Edit, FloatArray] = {}

    def n_tried(self) -> int:
        return len(np.unique(signatures(self._candidates.stacked(self._asked))))

    def run(self, rng: np.random.Generator, reference: IntArray) -> Asking[list[Edit]]:
        """Up to n edits, best first, of which no part reaches the goal.

        `reference` holds the levels of the reference rows.
        """
        allowed = self._moves.allowed
        # Moves with a caution would crowd out all others, so they join only if those fall short.
        sound = allowed & ~self._cautions.of_singles
        stages = [sound, allowed] if 0 < sound.sum() < allowed.sum() else [allowed]
        for effort in _EFFORTS:
            found: list[Edit] = []
            for self._open in stages:
                grown = yield from self._grow(*effort, rng)
                found = self._choice.best(found + (yield from self._settle(grown)), self._n)
                if self._choice.is_complete(found, self._n):
                    break
            if found:
                return found
        return (yield from self._settle((yield from self._borrow(rng, reference))))

    def _grow(self, width: int, n_moves: int, rng: np.random.Generator) -> Asking[list[Edit]]:
        """Edits that reach the goal, from a beam that gains one change a step."""
        candidates, goal = self._candidates, self._goal
        edits = np.flatnonzero(self._open)[:, None]
        is_quick = (width, n_moves) == _EFFORTS[0] and self._n <= 3
        jumps, extensions = edits[:0], edits[:0, 0]
        is_short = np.zeros(len(self._open), dtype=bool)
        found: list[Edit] = []
        width *= -(-self._n // 3)
        for size in range(1, self._max_changes + 1):
            asked = candidates.stacked([edits, jumps])
            outputs = yield from self._predict(asked)
            reached = goal.reached(outputs)
            hits = self._remember(asked[reached], outputs[reached])
            if size == 2:
                self._trimmed.update(
                    hit for hit in hits if len(hit) == 2 and is_short[hit[0]] and is_short[hit[1]]
                )
            known = {*hits, *found}
            found += [hit for hit in hits if known.isdisjoint(combinations(hit, len(hit) - 1))]
            # One change more than the fewest is as far as "small" goes.
            fewest = min(map(len, found), default=self._max_changes)
            small = [edit for edit in found if len(edit) <= min(fewest, size) + 1]
            if size > fewest or size == self._max_changes:
                return small
            if self._choice.is_complete(self._choice.best(small, self._n), self._n):
                return small
            order = np.lexsort((rng.random(len(edits)), goal.shortfall(outputs[: len(edits)])))
            nearest, jumps = edits[order[~reached[order]]], jumps[:0, :1]
            if size == 1:
                nearest = self._short_of(nearest, edits[reached, 0])
                extensions = self._varied(nearest, n_moves, 3)[:, 0]
                jumps = leaps(candidates, extensions, self._max_changes)
            if size == 1 and is_quick and len(nearest):
                shortfalls = goal.shortfall(self._singles[[candidates.none, *nearest[:, 0]]])
                moves, gains = nearest[:, 0], shortfalls[0] - shortfalls[1:]
                edits = ladder_pairs(self._moves, moves, gains)
                is_short[moves] = (gains > 0) | (self._moves.side[moves] == 0)
            else:
                edits = extended(candidates, self._varied(nearest, width, 9), extensions)
            if not len(edits):
                break
        return found

    def _short_of(self, singles: Edits, hits: IntArray) -> Edits:
        """Leave out the moves that go past a hit, as any edit with one is trimmed back to that."""
        moves = self._moves
        way = 3 * self._candidates.feature + moves.side + 1
        nearest, ordered = np.full(way[-1] + 1, np.inf), hits[moves.side[hits] != 0]
        np.minimum.at(nearest, way[ordered], moves.cost[ordered])
        return np.asarray(singles[(moves.cost < nearest[way])[singles[:, 0]]])

    def _varied(self, ranked: Edits, most: int, penalty: int) -> Edits:
        """The best edits, with each repeat of a set of features moved down the ranking."""
        places = pd.factorize(signatures(self._candidates.feature[ranked]))[0]
        places[np.argsort(places, kind="stable")] += penalty * within_runs(np.bincount(places))
        return ranked[np.argsort(places, kind="stable")[:most]]

    def _borrow(self, rng: np.random.Generator, reference: IntArray) -> Asking[list[Edit]]:
        """Edits that change many features at once, for a model that no smaller step moves."""
        edits = borrowed(self._candidates, self._open, reference, rng)
        outputs = yield from self._predict(edits)
        reached = self._goal.reached(outputs)
        hits = self._remember(edits[reached], outputs[reached])
        hits = sorted(hits, key=self._choice.size)[: 5 * self._n]
        done: list[Edit] = []
        while hits:
            smaller = yield from self._smallest([thinned(self._candidates, h, rng) for h in hits])
            done += [new for new, old in zip(smaller, hits, strict=True) if new == old]
            hits = [new for new, old in zip(smaller, hits, strict=True) if new != old]
        return done

    def _settle(self, found: list[Edit]) -> Asking[list[Edit]]:
        """Trim the best edits. That can make two alike, so choose again until all are trimmed."""
        pool = {edit: edit in self._trimmed for edit in found if len(edit) <= self._max_changes}
        while True:
            chosen = self._choice.best(pool, self._n)
            rough = [edit for edit in chosen if not pool[edit]]
            if not rough:
                return chosen
            if any(pool.values()):
                # Some have collapsed, so the next in line may too: trim those in the same call.
                rough += self._choice.best([e for e in pool if not pool[e] and e not in rough], 10)
            for edit in rough:
                del pool[edit]
            grids = [grid(self._moves, edit, self._open) for edit in rough]
            pool |= dict.fromkeys((yield from self._smallest(grids)), True)

    def _smallest(self, groups: list[Edits]) -> Asking[list[Edit]]:
        """The smallest edit of each group that reaches the goal, as its first is known to."""
        edits, sizes = self._candidates.stacked(groups), np.array([len(g) for g in groups])
        outputs, firsts = (yield from self._predict(edits)), np.cumsum(sizes) - sizes
        outputs[firsts] = [self.outputs[edit] for edit in self._candidates.unpacked(edits[firsts])]
        misses: BoolArray = ~self._goal.reached(outputs)
        counts, costs = (edits != self._candidates.none).sum(axis=1), self._moves.cost[edits].sum(1)
        owners = np.arange(len(groups)).repeat(sizes)
        best = np.lexsort((*edits.T[::-1], costs, counts, misses, owners))[firsts]
        return self._remember(edits[best], outputs[best])

    def _predict(self, edits: Edits) -> Asking[FloatArray]:
        """The outputs for some edits. Those of one move or none are known already."""
        outputs = self._singles[edits[:, 0]]
        if edits.shape[1] > 1 and (new := edits[:, 1] != self._candidates.none).any():
            self._asked.append(edits[new])
            outputs[new] = yield edits[new]
        return outputs

    def _remember(self, hits: Edits, outputs: FloatArray) -> list[Edit]:
        edits = self._candidates.unpacked(hits)
        self.outputs.update(zip(edits, outputs, strict=True))
        return edits
