"""Why a change should not be passed on as it is."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..._inputs.table.features import Feature
from ..._inputs.table.rows import Rows
from ..._methods.base import Context
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..plausibility import NO_CLASH, Cooccurrence, Positions
from .moves import Candidates, Edit, Moves
from .trends import Trends

Kind = Literal["unknown", "trend", "unsteady", "extreme", "clash"]
#: The cautions that `fixed`, `ranges` or `directions` can prevent.
AVOIDABLE = ("unknown", "trend", "unsteady")

#: A level, or the end of a dummy's name, that stands for a gap. "None" and "NA" often do not.
_UNKNOWN = re.compile(
    r"|(.*[/_=]\s*)?[(<\[]?(\?+|n/a|nan|null|blank|missing|unk|unknown|unspecified|undisclosed|"
    r"not[ _](available|given|known|provided|specified|stated)|no[ _](answer|data|info)|"
    r"unbekannt|keine angabe|desconocid[oa]|inconnue?|non renseignée?)[)>\]]?(\s*/.*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Caution:
    kind: Kind
    #: The changed feature and, for a clash, the one that it clashes with.
    features: tuple[int, ...]


class Marks:
    """What is known against each candidate, whichever instance it is offered to."""

    def __init__(self, context: Context, reference: Rows, candidates: Candidates) -> None:
        if "cautions" not in context.cache:
            context.cache["cautions"] = Cooccurrence(reference), Trends(context, reference)
        self.cooccurrence: Cooccurrence = context.cache["cautions"][0]
        self._trends: Trends = context.cache["cautions"][1]
        self._candidates, values = candidates, candidates.values
        axes = [np.full(len(v.keys), np.nan) if v.axis is None else v.axis for v in values]
        self.ranks = np.concatenate([self.cooccurrence.ranks(*one) for one in enumerate(axes)])
        self._unknown = np.concatenate([_unknown_levels(v.feature, v.keys) for v in values])
        self._extreme = np.concatenate([options.extremes() for options in values])

    def cautions(self, each: Sequence[Moves], aim: FloatArray) -> list["Cautions"]:
        """For some instances with one `aim`: the weights of the outputs that are to rise."""
        candidates, cooccurrence = self._candidates, self.cooccurrence
        levels, sides = np.array([m.own_levels for m in each]), np.array([m.side for m in each])
        places = np.array([moves.own_places for moves in each]).T
        own = Positions(
            levels, np.column_stack([cooccurrence.ranks(*p) for p in enumerate(places)])
        )
        judged, clashes = [], []
        for number, options in enumerate(candidates.values):
            at = candidates.of(number)
            judged.append(
                self._trends.judge(number, aim, levels[:, number], options.levels, sides[:, at])
            )
            clashes.append(
                cooccurrence.clashes(number, Positions(options.levels, self.ranks[at]), own)
            )
        against, unsteady = map(np.hstack, zip(*judged, strict=True))
        return [
            Cautions(
                self,
                moves,
                Positions(levels[[at]], own.ranks[[at]]),
                {
                    "unknown": self._unknown,
                    "trend": against[at],
                    "unsteady": unsteady[at],
                    "extreme": self._extreme,
                },
                alone,
            )
            for at, (moves, alone) in enumerate(zip(each, np.hstack(clashes), strict=True))
        ]


class Cautions:
    """The cautions of one instance's edits. `alone` is what each move clashes with by itself."""

    def __init__(
        self,
        shared: Marks,
        moves: Moves,
        own: Positions,
        marks: dict[Kind, BoolArray],
        alone: IntArray,
    ) -> None:
        self._shared, self._candidates, self._own = shared, moves.candidates, own
        self._marks, self._alone = marks, alone
        self._feature: list[int] = moves.candidates.feature.tolist()
        is_marked = np.logical_or.reduce(list(marks.values()))
        self._marked = set(np.flatnonzero(is_marked).tolist())
        #: Which moves have a caution when they are made alone.
        self.of_singles: BoolArray = np.append(is_marked | (alone != NO_CLASH), False)
        self._known: dict[tuple[int, ...], int] = {}

    def has_any(self, edit: Edit) -> bool:
        if not self._marked.isdisjoint(edit):
            return True
        return any(self._clash(move, edit) != NO_CLASH for move in edit)

    def of(self, edit: Edit) -> tuple[Caution, ...]:
        own = [
            Caution(kind, (self._feature[move],))
            for kind, marked in self._marks.items()
            for move in edit
            if marked[move]
        ]
        pairs: list[tuple[int, int]] = []
        for move in edit:
            pair = self._feature[move], self._clash(move, edit)
            if NO_CLASH not in pair and pair[::-1] not in pairs:
                pairs.append(pair)
        return *own, *(Caution("clash", pair) for pair in pairs)

    def _clash(self, move: int, edit: Edit) -> int:
        """What a change clashes with, in the row that all the others have made."""
        cooccurrence, feature = self._shared.cooccurrence, self._feature[move]
        partners = cooccurrence.partners(feature)
        others = [other for other in edit if self._feature[other] in partners]
        if not others:
            return int(self._alone[move])
        if (key := (move, *others)) not in self._known:
            levels, ranks = self._candidates.level, self._shared.ranks
            row = Positions(self._own.levels.copy(), self._own.ranks.copy())
            for other in others:
                row.levels[0, self._feature[other]] = levels[other]
                row.ranks[0, self._feature[other]] = ranks[other]
            new = Positions(levels[move : move + 1], ranks[move : move + 1])
            self._known[key] = int(cooccurrence.clashes(feature, new, row)[0, 0])
        return self._known[key]


def _unknown_levels(feature: Feature, keys: list[Hashable]) -> BoolArray:
    if feature.scale is not None:
        return np.zeros(len(keys), dtype=bool)
    return np.array([_means_unknown(feature, key) for key in keys], dtype=bool)


def _means_unknown(feature: Feature, key: Hashable) -> bool:
    values = key if isinstance(key, tuple) else (key,)
    if feature.is_dummies:
        values = tuple(name for name, on in zip(feature.column_names, values, strict=True) if on)
    return any(v is None or (isinstance(v, str) and _UNKNOWN.fullmatch(v.strip())) for v in values)
