"""Finding small, different edits that reach a goal, in few model calls.

Most models cost far more per call than per row, so each step asks about many edits at once: every
single change, then pairs, then a beam of larger edits, one size at a time. The chosen ones are then
trimmed.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, product

import numpy as np

from .cautions import Cautions
from .goal import Goal
from .ladders import ladder_pairs
from .moves import Edit, Moves

#: Every subset of an edit up to this size can be tried.
MOST_CHANGES = 10
#: The beam's edits and the moves that extend them: first a quick search, then a thorough one.
_EFFORTS = ((14, 36), (80, 150))
#: So many of the best moves are also tried in every combination, which often saves a step.
_LEAP = 7
#: An edit is trimmed on a grid of about this many shorter ones.
_GRID = 250
_DONORS = 1_000


class Search:
    """One instance's search. Everything that it returns has been put to the model."""

    def __init__(
        self,
        moves: Moves,
        goal: Goal,
        cautions: Cautions,
        n: int,
        max_changes: int,
        rng: np.random.Generator,
    ) -> None:
        self._moves, self._goal, self._rng = moves, goal, rng
        self._cautions, self._n, self._max_changes = cautions, n, max_changes
        self._feature: list[int] = moves.feature.tolist()
        self._cost: list[float] = moves.cost.tolist()
        #: Pairs that are as short as their ladders allow.
        self._trimmed: set[Edit] = set()

    def run(self) -> list[Edit]:
        """Up to n edits, best first, of which no part reaches the goal."""
        moves, allowed = self._moves, self._moves.open
        # Moves with a caution would crowd out all others, so they join only if those fall short.
        sound = allowed & ~self._cautions.of_singles()
        stages = [sound, allowed] if 0 < sound.sum() < allowed.sum() else [allowed]
        for effort in _EFFORTS:
            found: list[Edit] = []
            for stage in stages:
                moves.open = stage
                found = self._choose(found + self._settle(self._grow(*effort)), self._n)
                if len(found) == self._n and not any(map(self._cautions.has_any, found)):
                    break
            if found:
                return found
        return self._settle(self._borrow())

    def _grow(self, width: int, n_moves: int) -> list[Edit]:
        """Edits that reach the goal, from a beam that gains one change a step."""
        edits = self._moves.singles()
        is_quick = (width, n_moves) == _EFFORTS[0] and self._n <= 3
        leaps: list[Edit] = []
        found: list[Edit] = []
        extensions: list[int] = []
        width *= -(-self._n // 3)
        for size in range(1, self._max_changes + 1):
            found += self._without_known_parts(self._reaching(edits + leaps), found)
            # One change more than the fewest is as far as "small" goes.
            fewest = min(map(len, found), default=self._max_changes)
            small = [edit for edit in found if len(edit) <= min(fewest, size) + 1]
            chosen = self._choose(small, self._n)
            enough = len(chosen) == self._n and not any(map(self._cautions.has_any, chosen))
            if enough or size > fewest or size == self._max_changes:
                return small
            nearest, leaps = self._misses(edits), []
            if size == 1:
                nearest = self._short_of(nearest, found)
                extensions = [move for (move,) in self._varied(nearest, n_moves, 3)]
                leaps = self._leaps(extensions)
            if size == 1 and is_quick and nearest:
                edits = self._pairs(nearest)
            else:
                beam = self._varied(nearest, width, 9)
                edits = list(dict.fromkeys(self._extend(beam, extensions)))
            if not edits:
                break
        return found

    def _without_known_parts(self, hits: list[Edit], earlier: list[Edit]) -> list[Edit]:
        known = {*hits, *earlier}
        return [edit for edit in hits if known.isdisjoint(combinations(edit, len(edit) - 1))]

    def _misses(self, edits: list[Edit]) -> list[Edit]:
        """The edits that fall short, nearest to the goal first."""
        outputs = self._moves.predict(edits)
        order = np.lexsort((self._rng.random(len(edits)), self._goal.shortfall(outputs)))
        return [edits[at] for at in order[~self._goal.reached(outputs)[order]]]

    def _short_of(self, singles: list[Edit], hits: list[Edit]) -> list[Edit]:
        """Leave out the moves that go past a hit, as any edit with one is trimmed back to that."""
        moves = self._moves
        nearest: dict[tuple[int, int], float] = {}
        for (move,) in hits:
            way = (self._feature[move], int(moves.side[move]))
            nearest[way] = min(nearest.get(way, np.inf), self._cost[move] if way[1] else np.inf)
        return [
            (move,)
            for (move,) in singles
            if self._cost[move] < nearest.get((self._feature[move], int(moves.side[move])), np.inf)
        ]

    def _varied(self, ranked: list[Edit], most: int, penalty: int) -> list[Edit]:
        """The best edits, with each repeat of a set of features moved down the ranking."""
        following: dict[Edit, int] = {}
        places = []
        for features in map(self._features, ranked):
            places.append(following.setdefault(features, len(following)))
            following[features] += penalty
        return [ranked[at] for at in np.argsort(places, kind="stable")[:most]]

    def _extend(self, beam: list[Edit], extensions: list[int]) -> Iterator[Edit]:
        for edit in beam:
            used = self._features(edit)
            for move in extensions:
                if self._feature[move] not in used:
                    yield tuple(sorted((*edit, move)))

    def _pairs(self, singles: list[Edit]) -> list[Edit]:
        shortfalls = self._goal.shortfall(self._moves.predict([(), *singles]))
        moves, gains = np.ravel(singles), shortfalls[0] - shortfalls[1:]
        pairs = ladder_pairs(self._moves, moves, gains)
        short = set(moves[(gains > 0) | (self._moves.side[moves] == 0)].tolist())
        self._trimmed.update(filter(short.issuperset, pairs))
        return pairs

    def _leaps(self, ranked: list[int]) -> list[Edit]:
        best: dict[int, int] = {}
        for move in ranked:
            best.setdefault(self._feature[move], move)
        leading = sorted(list(best.values())[:_LEAP])
        sizes = range(3, self._max_changes + 1)
        return [edit for size in sizes for edit in combinations(leading, size)]

    def _borrow(self) -> list[Edit]:
        """Edits that change many features at once, for a model that no smaller step moves.

        Half copy the levels of a reference row, and half are drawn at random.
        """
        moves, rng = self._moves, self._rng
        reference = moves.row.space.reference.levels
        donors = reference[rng.permutation(len(reference))[:_DONORS]]
        drawn = []
        for feature in np.unique(moves.feature[moves.open]):
            options = np.flatnonzero(moves.open & (moves.feature == feature))
            alike = donors[:, [feature]] == moves.level[options]
            copied = options[(alike * rng.random(alike.shape)).argmax(axis=1)]
            guessed = np.where(rng.random(_DONORS) < 0.7, rng.choice(options, _DONORS), -1)
            drawn.append(np.append(np.where(alike.any(axis=1), copied, -1), guessed))
        edits = [tuple(row[row >= 0].tolist()) for row in np.column_stack(drawn)]
        hits = sorted(self._reaching(edits), key=self._size)[: 5 * self._n]
        done: list[Edit] = []
        while hits:
            smaller = self._smallest([list(self._thinned(edit)) for edit in hits])
            done += [new for new, old in zip(smaller, hits, strict=True) if new == old]
            hits = [new for new, old in zip(smaller, hits, strict=True) if new != old]
        return done

    def _thinned(self, edit: Edit) -> Iterator[Edit]:
        """The edit, then without each of its moves, then without many at random."""
        yield edit
        yield from combinations(edit, len(edit) - 1)
        for kept in self._rng.random((50, len(edit))) < self._rng.random((50, 1)):
            yield tuple(np.array(edit)[kept].tolist())

    def _settle(self, found: list[Edit]) -> list[Edit]:
        """Trim the best edits. That can make two alike, so choose again until all are trimmed."""
        pool = {edit: edit in self._trimmed for edit in found if len(edit) <= self._max_changes}
        while True:
            chosen = self._choose(list(pool), self._n)
            rough = [edit for edit in chosen if not pool[edit]]
            if not rough:
                return chosen
            if any(pool.values()):
                # Some have collapsed, so the next in line may too: trim those in the same call.
                rough += self._choose([e for e in pool if not pool[e] and e not in rough], 10)
            for edit in rough:
                del pool[edit]
            pool |= dict.fromkeys(self._smallest([self._grid(edit) for edit in rough]), True)

    def _grid(self, edit: Edit) -> list[Edit]:
        """The edit with each move kept, shortened or dropped.

        Every part of one of these is one of these, so the smallest hit has no needless change.
        """
        shorter = [self._moves.shorter(move) for move in edit]
        n_long = sum(len(options) > 0 for options in shorter)
        steps = max(2, int(_GRID ** (1 / max(n_long, 1))) - 1) if n_long < 7 else 0
        choices = []
        for move, options in zip(edit, shorter, strict=True):
            kept = (
                options[len(options) * np.arange(1, steps + 1) // (steps + 1)]
                if steps < len(options)
                else options
            )
            choices.append([(), (move,), *((other,) for other in kept.tolist())])
        return [tuple(chain(*parts)) for parts in product(*choices)]

    def _choose(self, found: list[Edit], n: int) -> list[Edit]:
        """Edits without a caution first, then small, fresh and cheap ones.

        None changes all the features of another, which would only pad the list.
        """
        pool = [(frozenset(self._features(edit)), self._size(edit)) for edit in found]
        chosen: list[Edit] = []
        used: Counter[int] = Counter()
        while pool and len(chosen) < n:
            pool.sort(key=lambda one: (len(one[0]), sum(map(used.__getitem__, one[0])), one[1]))
            sound = (one for one in pool if not self._cautions.has_any(one[1][-1]))
            best, (_, _, edit) = next(sound, pool[0])
            chosen.append(edit)
            used.update(best)
            pool = [one for one in pool if not (one[0] >= best or one[0] <= best)]
        return chosen

    def _smallest(self, groups: list[list[Edit]]) -> list[Edit]:
        """The smallest edit of each group that reaches the goal, in one call for all."""
        hits = set(self._reaching(list(chain(*groups))))
        return [min(hits.intersection(group), key=self._size) for group in groups]

    def _reaching(self, edits: list[Edit]) -> list[Edit]:
        reached = self._goal.reached(self._moves.predict(edits))
        return [edits[at] for at in np.flatnonzero(reached)]

    def _features(self, edit: Edit) -> Edit:
        return tuple([self._feature[move] for move in edit])

    def _size(self, edit: Edit) -> tuple[int, float, Edit]:
        return len(edit), sum([self._cost[move] for move in edit]), edit
