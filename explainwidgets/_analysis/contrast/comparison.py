"""Two sets of rows side by side: the gap, each side's values, and what has shifted."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..._engine import Engine
from ..._inputs.table.features import Feature, typical_among
from ..._inputs.table.rows import Rows
from ..._language.catalogue import Wording, say
from ..._language.formats import in_words, share
from ..._results.reasons import worth_naming
from .gap import Gap, split_gap
from .shifts import LEAST_ROWS, Shift, pooled, shifts_of

_SHOWN, _NAMED = 6, 5


class Line(NamedTuple):
    """A feature in the table. `reach` is its contribution as a signed share of the largest."""

    label: str
    first: str
    second: str
    effect: str
    reach: float
    is_shifted: bool


@dataclass(frozen=True, eq=False)
class Comparison:
    gap: Gap
    #: What readers call the two sets.
    names: tuple[Wording, Wording]
    #: By feature: its values on each side, for readers, and its shifts, largest first.
    values: list[tuple[str, str]]
    shifts: list[list[Shift]]

    @classmethod
    def of(
        cls,
        engine: Engine,
        first: Rows,
        second: Rows,
        names: tuple[Wording, Wording],
        target_class: Hashable = None,
    ) -> "Comparison":
        features, found = first.space.features, []
        if min(len(first), len(second)) >= LEAST_ROWS:
            found = shifts_of(features, *pooled(first, second, engine.rng("shifts")))
        shifts = [[shift for shift in found if shift.feature is feature] for feature in features]
        values = [_values(*pair, first, second) for pair in zip(features, shifts, strict=True)]
        return cls(split_gap(engine, first, second, target_class), names, values, shifts)

    def is_shifted(self, feature: int) -> bool:
        return any(shift.shifted for shift in self.shifts[feature])

    def sentences(self) -> list[str]:
        gap = self.gap
        said = [f"{gap.opening(*self.names)} {gap.account()}"]
        if not gap.task.is_regression and min(map(len, gap.outputs)) > 1:
            low, high = (share(np.mean(gap.task.decide(own) == gap.column)) for own in gap.outputs)
            sides = {"first": self.names[1], "high": high, "second": self.names[0], "low": low}
            said.append(say("contrast-decisions", name=gap.task.labels[gap.column], **sides))
        if moved := [gap.table.features[at].label for at in self._shifted()]:
            said.append(say("contrast-shifted", labels=in_words(moved, _NAMED)))
        elif any(self.shifts):
            said.append(say("contrast-steady"))
        return [*said, *map(str, gap.task.caveats)]

    def lines(self, hidden: Collection[int] = ()) -> list[Line]:
        """The features that matter or have shifted, and then the rest; none if nothing does."""
        gap, moved = self.gap, self._shifted()[:_NAMED]
        if gap.may_be_luck and not moved:
            return []
        is_notable = worth_naming(gap.contributions, 0) & (np.abs(gap.contributions) > gap.errors)
        shown = [at for at in gap.ranking() if is_notable[at]][:_SHOWN]
        shown += [at for at in moved if at not in shown]
        rest = float(np.delete(gap.contributions, shown).sum())
        longest = max(np.abs(gap.contributions).max(), abs(rest)) or 1
        lines = []
        for at in shown:
            first, second = [say("value-hidden")] * 2 if at in hidden else self.values[at]
            size, label = float(gap.contributions[at]), gap.table.features[at].label
            effect = str(gap.effect(size))
            lines.append(Line(label, first, second, effect, size / longest, self.is_shifted(at)))
        if rest:
            lines.append(
                Line(say("gaps-rest"), "", "", str(gap.effect(rest)), rest / longest, False)
            )
        return lines

    def _shifted(self) -> list[int]:
        moved = filter(self.is_shifted, range(len(self.shifts)))
        return sorted(moved, key=lambda at: -self.shifts[at][0].psi)


def _values(feature: Feature, shifts: list[Shift], first: Rows, second: Rows) -> tuple[str, str]:
    """A number's medians; or the shares of the level, or of the gaps, that has changed most."""
    if shifts and (feature.scale is None or (shifts[0].aspect == "gaps" and shifts[0].shifted)):
        shift = shifts[0]
        old, new = (
            say("case-subject", label=shift.what, value=share(part))
            for part in (shift.reference, shift.cases)
        )
        return old, new
    return _typical(feature, first), _typical(feature, second)


def _typical(feature: Feature, rows: Rows) -> str:
    """Empty where no level is that of most rows, as for names."""
    counts = np.bincount(feature.cells(rows.frame).codes)
    is_varied = feature.scale is None and 2 * counts.max() <= len(rows)
    return "" if is_varied else typical_among(feature, rows.frame)
