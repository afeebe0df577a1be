"""Whether two sets of rows differ in a feature's values, or in how often it is missing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import stats

from ..._inputs.table.conform import stack
from ..._inputs.table.features import Feature
from ..._inputs.table.rows import Rows
from ..._language.catalogue import Message
from ..._utils.arrays import BoolArray, IntArray
from ..._utils.seeds import sample
from ..statistics import codes_of, is_known, rates_p_value
from ..wording import Deferred, in_percent

#: Values have shifted from this population stability index on, less what sampling adds to it.
SHIFTED = 0.1
#: Rates have shifted if they differ by this much, or if a rare one is so many times the other.
_POINTS, _RATIO = 0.05, 1.5
#: A rare gap matters only from this share of the cases on.
_LEAST_GAPS = 0.02
#: Each test (of values, gaps, decisions, combinations) errs in at most this share of audits.
ALPHA = 0.01
LEAST_ROWS, _LEAST_EXPECTED = 30, 5
_BINS, _MOST_LEVELS, _MOST_ROWS = 10, 20, 20_000


@dataclass(frozen=True, eq=False)
class Shift:
    """One comparison, told by the share of the rows of each side that are `what`."""

    feature: Feature | None
    aspect: str
    what: Message
    reference: float
    cases: float
    psi: float
    p_value: float
    shifted: bool
    #: "known" where the shares leave out rows with a gap.
    among: str = "all"

    def message(self, id: str) -> Message:
        label = self.feature.label if self.feature else ""
        shares = {"cases": in_percent(self.cases), "reference": in_percent(self.reference)}
        return Message(id, label=label, what=self.what, among=self.among, **shares)


def pooled(old: Rows, new: Rows, rng: np.random.Generator) -> tuple[pd.DataFrame, BoolArray]:
    """Both sets in one frame, or samples of them, and which of its rows are the new ones."""
    first, second = (rows.frame.take(sample(len(rows), _MOST_ROWS, rng)) for rows in (old, new))
    columns = [stack(first.iloc[:, at], second.iloc[:, at]) for at in range(first.shape[1])]
    return pd.concat(columns, axis=1), np.arange(len(first) + len(second)) >= len(first)


def shifts_of(features: Sequence[Feature], both: pd.DataFrame, is_new: BoolArray) -> list[Shift]:
    """Those that are beyond luck first, and then by size."""
    shifts = [
        shift for f in features for shift in _of_feature(f, both, is_new, ALPHA / len(features))
    ]
    return sorted(shifts, key=lambda shift: (not shift.shifted, -shift.psi))


def _of_feature(f: Feature, both: pd.DataFrame, is_new: BoolArray, alpha: float) -> Iterator[Shift]:
    """The shift of a feature's gaps, and that of the values that are known."""
    known = is_known(f, both)
    if not known.all():
        gaps = ~known[~is_new], ~known[is_new]
        yield shift_of_rate(f, "gaps", Message("drift-gaps"), *gaps, alpha, _LEAST_GAPS)
    is_new = is_new[known]
    if min(is_new.sum(), (~is_new).sum()) >= LEAST_ROWS:
        for shift in _of_values(f, both[known], is_new, alpha):
            yield replace(shift, among="all" if known.all() else "known")


def _of_values(f: Feature, both: pd.DataFrame, is_new: BoolArray, alpha: float) -> Iterator[Shift]:
    sizes = np.bincount(is_new)
    least = _LEAST_EXPECTED * len(both) / sizes.min()
    if f.scale is None:
        cells = f.cells(both)
        counts = np.bincount(cells.codes)
        common = np.argsort(-counts, kind="stable")[:_MOST_LEVELS]
        common = common[counts[common] >= least]
        codes = np.where(np.isin(cells.codes, common), cells.codes, -1)
    else:
        codes = codes_of(f, both, int(np.clip(len(both) // least, 2, _BINS)))
    levels, codes = np.unique(codes, return_inverse=True)
    if len(levels) < 2:
        return
    table = np.array(
        [np.bincount(codes[side], minlength=len(levels)) for side in (~is_new, is_new)]
    )
    shares, psi = table / sizes[:, None], _psi(table)
    p_value = float(stats.chi2_contingency(table).pvalue)
    if f.scale is None:
        gains = shares[1] - shares[0]
        at = int((np.abs(gains) + 1e-9 * gains).argmax())  # Of two levels, the one that gained.
        level = Deferred(f.show, cells.keys[levels[at]])
        what = Message("drift-level", level=level) if levels[at] >= 0 else Message("drift-rare")
        told = shares[:, at]
    else:
        # The cut that parts the two sides most, and the end at which the cases have gained.
        below = shares.cumsum(axis=1)[:, :-1]
        told = below[:, np.abs(below[1] - below[0]).argmax()]
        end = "low" if told[1] > told[0] else "high"
        what, told = (
            Message("drift-end", end=end, scale=f.scale),
            told if end == "low" else 1 - told,
        )
    yield Shift(
        f, "values", what, told[0], told[1], psi, p_value, p_value < alpha and psi >= SHIFTED
    )


def shift_of_rate(
    f: Feature | None,
    aspect: str,
    what: Message,
    old: BoolArray,
    new: BoolArray,
    alpha: float,
    floor: float,
) -> Shift:
    before, after, p_value = float(old.mean()), float(new.mean()), rates_p_value(old, new)
    rarer = min(before, after, 1 - before, 1 - after)
    is_large = abs(after - before) >= np.clip((_RATIO - 1) * rarer, floor, _POINTS)
    psi = _psi(np.array([np.bincount(side, minlength=2) for side in (old, new)]))
    return Shift(f, aspect, what, before, after, psi, p_value, bool(is_large and p_value < alpha))


def _psi(table: IntArray) -> float:
    """The population stability index of two rows of counts, less its mean under no shift."""
    old, new = (table + 0.5) / (table + 0.5).sum(axis=1, keepdims=True)
    by_chance = (table.shape[1] - 1) * (1 / table.sum(axis=1)).sum()
    return max(0.0, float(((new - old) * np.log(new / old)).sum() - by_chance))
