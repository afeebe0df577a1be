"""The counterfactuals of many instances, whose searches share each call of the model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ..._engine import Engine
from ..._inputs.table.order import expected_ways
from ..._inputs.table.rows import Rows
from ..._methods.base import Mismatch
from ..._utils.arrays import FloatArray
from ..._utils.validation import as_list, check_count
from .answers import Answers, quickest_answers
from .cautions import Cautions, Marks
from .goal import Goal, make_goal
from .limits import applicable_limits
from .moves import Candidates, Edit, Moves
from .recourse import Alternative, Change, Recourse
from .search import MOST_CHANGES, Search

#: Instances are searched together as far as they have about this many candidates between them.
_MOVES_AT_ONCE = 30_000

#: By a row's position and an edit of it.
_Outputs = dict[tuple[int, Edit], FloatArray]


class _RoundedAcross(Exception):
    """The trees and the model differ in rounding only, but on two sides of a goal."""


class Finder:
    """Searches with one set of `counterfactuals`' options, for rows like these."""

    def __init__(
        self, engine: Engine, like: Rows, dtypes: Sequence[Any], options: Mapping[str, Any]
    ) -> None:
        self._engine, self._options = engine, options
        self._n, self._max_changes = options["n"], options["max_changes"]
        check_count("n", self._n)
        check_count("max_changes", self._max_changes)
        if self._max_changes > MOST_CHANGES:
            raise ValueError(
                f"max_changes is {self._max_changes}, but can be at most {MOST_CHANGES}."
            )
        self._task = engine.task.with_threshold(options["decision_threshold"])
        limits = applicable_limits(options, like.names())
        ranges, directions = limits["ranges"], limits["directions"]
        self._space, self._fixed = like.space, sorted(like.parts_named(as_list(limits["fixed"])))
        self._limited = frozenset(like.parts_named([*ranges, *directions, *limits["expected"]]))
        self.candidates = Candidates(engine.context, like, dtypes, self._fixed, ranges, directions)
        ways = expected_ways(like, limits["expected"])
        self._target = self._task.column() if ways else 0
        self._expected = np.array([ways.get(f, 0) for f in self.candidates.feature.tolist()])

    def find(self, rows: Rows) -> Iterator[tuple[Recourse, list[Edit]]]:
        """Each row's counterfactuals, which do not depend on the other rows."""
        step = max(1, _MOVES_AT_ONCE // (self.candidates.none + 1))
        for start in range(0, len(rows), step):
            some = rows if len(rows) <= step else rows.take(np.arange(len(rows))[start:][:step])
            context, found = self._engine.context, None
            try:
                found = self._together(some, quickest_answers(context, some, self.candidates))
            except _RoundedAcross:
                pass
            except Mismatch as mismatch:
                # A row that the model itself refuses is no fault of the trees.
                found = self._together(some, Answers(context, some, self.candidates))
                mismatch.close(context)
                mismatch.warn(stacklevel=5)
            yield from found or self._together(some, Answers(context, some, self.candidates))

    @cached_property
    def _marks(self) -> Marks:
        return Marks(self._engine.context, self._space.reference, self.candidates)

    def _together(self, rows: Rows, answers: Answers) -> list[tuple[Recourse, list[Edit]]]:
        none, each = self.candidates.none, self.candidates.moves(rows)
        # Each row itself rides along with its single changes.
        firsts = {
            at: np.append(np.flatnonzero(m.allowed), none)[:, None] for at, m in enumerate(each)
        }
        singles = np.zeros((len(rows), none + 1, len(self._task.labels)))
        for at, outputs in answers(firsts).items():
            singles[at, firsts[at][:, 0]] = outputs
        target = self._options["target_class"], self._options["target_range"]
        own = singles[:, none].copy()
        goals = [make_goal(self._task, output, *target) for output in own]

        each = [self._heeding(*case) for case in zip(each, goals, own, strict=True)]
        by_aim: dict[tuple[float, ...], list[int]] = {}
        for at, goal in enumerate(goals):
            if each[at].allowed.any() and not goal.reached(own[[at]])[0]:
                by_aim.setdefault(tuple(goal.aim(own[at])), []).append(at)
        cautions: dict[int, Cautions] = {}
        for aim, members in by_aim.items():
            judged = self._marks.cautions([each[at] for at in members], np.array(aim))
            cautions.update(zip(members, judged, strict=True))
        searches = {
            at: Search(each[at], singles[at], goals[at], cautions[at], self._n, self._max_changes)
            for at in cautions
        }
        edits = self._run(searches, answers)
        shown: _Outputs = {(at, ()): output for at, output in enumerate(own)}
        shown |= {(at, e): searches[at].outputs[e] for at, chosen in edits.items() for e in chosen}
        shown = self._confirmed(shown, goals, answers)

        found = []
        for at, moves in enumerate(each):
            chosen = edits.get(at, [])
            recourse = Recourse(
                alternatives=tuple(
                    Alternative(_changes(moves, e), shown[at, e], cautions[at].of(e))
                    for e in chosen
                ),
                table=rows.schema,
                goal=goals[at],
                output=shown[at, ()],
                fixed=tuple(self._fixed),
                n_tried=searches[at].n_tried() if at in searches and not chosen else 0,
                max_changes=min(self._max_changes, len(self._space.features) - len(self._fixed)),
                limited=self._limited,
            )
            found.append((recourse, chosen))
        return found

    def _heeding(self, moves: Moves, goal: Goal, output: FloatArray) -> Moves:
        """Without the moves that experts expect to lead away from the goal."""
        if not self._expected.any():
            return moves
        way = goal.aim(output)[self._target]
        if not way and self._task.decide(output[None])[0] == self._target:
            way = -1
        return replace(moves, allowed=moves.allowed & (way * self._expected * moves.side >= 0))

    def _confirmed(self, shown: _Outputs, goals: Sequence[Goal], answers: Answers) -> _Outputs:
        """Whatever found them, the outputs that are shown are the model's own."""
        rows, edits = zip(*shown, strict=True)
        found = np.array(list(shown.values()))
        outputs = answers.confirmed(np.array(rows), self.candidates.packed(edits), found)
        for at, both in zip(rows, np.stack([found, outputs], axis=1), strict=True):
            if np.not_equal(*goals[at].reached(both)):
                raise _RoundedAcross
        return dict(zip(shown, outputs, strict=True))

    def _run(self, searches: Mapping[int, Search], answers: Answers) -> dict[int, list[Edit]]:
        """Take every search a step further with each call, until all have ended."""
        levels, found = self._space.reference.levels, {}
        running = {
            at: search.run(self._engine.rng("counterfactuals"), levels)
            for at, search in searches.items()
        }
        replies: Mapping[int, Any] = dict.fromkeys(running)
        while replies:
            asked = {}
            for at, reply in replies.items():
                try:
                    asked[at] = running[at].send(reply)
                except StopIteration as end:
                    found[at] = end.value
            replies = answers(asked) if asked else {}
        return found


def _changes(moves: Moves, edit: Edit) -> tuple[Change, ...]:
    candidates, changes = moves.candidates, []
    for move in edit:
        number = int(candidates.feature[move])
        after = candidates.values[number].keys[candidates.code[move]]
        changes.append(Change(number, moves.own_keys[number], after, int(moves.side[move])))
    return tuple(changes)
