"""Why a change should not be passed on as it is."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..._inputs.table.features import Feature
from ..._methods.base import Context
from ..._utils.arrays import BoolArray, FloatArray
from ..plausibility import NO_CLASH, Cooccurrence, Positions
from .moves import Edit, Moves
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


class Cautions:
    """The cautions of one instance's edits. `aim` weighs the outputs that are to rise."""

    def __init__(self, context: Context, moves: Moves, aim: FloatArray) -> None:
        self._moves, reference = moves, moves.row.space.reference
        if "cautions" not in context.cache:
            context.cache["cautions"] = Cooccurrence(reference), Trends(context, reference)
        self._cooccurrence: Cooccurrence = context.cache["cautions"][0]
        trends: Trends = context.cache["cautions"][1]
        ranks, own_ranks, unknown, judged = [], [], [], []
        for at, options in enumerate(moves.candidates):
            axis = np.full(len(options.keys), np.nan) if options.axis is None else options.axis
            ranked = self._cooccurrence.ranks(at, np.append(axis, moves.own_places[at]))
            ranks.append(ranked[:-1])
            own_ranks.append(ranked[-1])
            unknown.append(_unknown_levels(options.feature, options.keys))
            sides = moves.side[moves.of(at)]
            judged.append(trends.judge(at, aim, moves.own_levels[at], options.levels, sides))
        self._ranks = np.concatenate(ranks)
        self._own = Positions(moves.own_levels[None], np.array([own_ranks]))
        self._marks: dict[Kind, BoolArray] = {
            "unknown": np.concatenate(unknown),
            "trend": np.concatenate([against for against, _ in judged]),
            "unsteady": np.concatenate([unsteady for _, unsteady in judged]),
            "extreme": np.concatenate([options.extremes() for options in moves.candidates]),
        }
        self._is_marked: BoolArray = np.logical_or.reduce(list(self._marks.values()))
        self._known: dict[Edit, tuple[Caution, ...]] = {}

    def of_singles(self) -> BoolArray:
        """Which moves have a caution when they are made alone."""
        moves = self._moves
        clashes = [
            self._cooccurrence.clashes(at, self._new(moves.of(at)), self._own)[0]
            for at in range(len(moves.candidates))
        ]
        return np.asarray(self._is_marked | (np.concatenate(clashes) != NO_CLASH))

    def has_any(self, edit: Edit) -> bool:
        return any(self._is_marked[move] for move in edit) or bool(self._clashes(edit))

    def of(self, edit: Edit) -> tuple[Caution, ...]:
        own = [
            Caution(kind, (int(self._moves.feature[move]),))
            for kind, marked in self._marks.items()
            for move in edit
            if marked[move]
        ]
        return *own, *self._clashes(edit)

    def _clashes(self, edit: Edit) -> tuple[Caution, ...]:
        if edit not in self._known:
            moves = self._moves
            found: dict[tuple[int, int], Caution] = {}
            for move in edit:
                # Each change is judged in the row that all the others have made.
                others = [other for other in edit if other != move]
                row = Positions(self._own.levels.copy(), self._own.ranks.copy())
                row.levels[0, moves.feature[others]] = moves.level[others]
                row.ranks[0, moves.feature[others]] = self._ranks[others]
                feature, new = int(moves.feature[move]), self._new(slice(move, move + 1))
                pair = feature, int(self._cooccurrence.clashes(feature, new, row)[0, 0])
                if NO_CLASH not in pair and pair[::-1] not in found:
                    found[pair] = Caution("clash", pair)
            self._known[edit] = tuple(found.values())
        return self._known[edit]

    def _new(self, moves: slice) -> Positions:
        return Positions(self._moves.level[moves], self._ranks[moves])


def _unknown_levels(feature: Feature, keys: list[Hashable]) -> BoolArray:
    if feature.scale is not None:
        return np.zeros(len(keys), dtype=bool)
    return np.array([_means_unknown(feature, key) for key in keys], dtype=bool)


def _means_unknown(feature: Feature, key: Hashable) -> bool:
    values = key if isinstance(key, tuple) else (key,)
    if feature.is_dummies:
        values = tuple(name for name, on in zip(feature.column_names, values, strict=True) if on)
    return any(v is None or (isinstance(v, str) and _UNKNOWN.fullmatch(v.strip())) for v in values)
