"""Drift: whether the cases differ from the reference rows in values, gaps or decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import stats

from ..._inputs.table.conform import stack
from ..._inputs.table.features import Feature
from ..._language.catalogue import Message
from ..._model.batches import predict_instances
from ..._utils.arrays import BoolArray, IntArray
from ..._utils.seeds import sample
from ..wording import Deferred, in_percent, listed, paragraph
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, Status, TextTable
from .statistics import codes_of, is_known, rates_p_value

#: Values have shifted from this population stability index on, less what sampling adds to it.
SHIFTED = 0.1
#: Rates have shifted if they differ by this much, or if a rare one is so many times the other.
_POINTS, _RATIO = 0.05, 1.5
#: A rare gap matters only from this share of the cases on.
_LEAST_GAPS = 0.02
#: Each test (of values, gaps, decisions, combinations) errs in at most this share of audits.
_ALPHA = 0.01
_LEAST_ROWS, _LEAST_EXPECTED = 30, 5
_BINS, _MOST_LEVELS, _MOST_ROWS = 10, 20, 20_000
_NAMED, _SHOWN = 3, 8


@dataclass(frozen=True, eq=False)
class _Shift:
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


def check_drift(audited: AuditContext) -> list[Finding]:
    space, rng = audited.rows.space, audited.rng("drift")
    if min(len(audited.rows), space.n_reference) < _LEAST_ROWS:
        return [Finding("drift", "skipped", Message("drift-skipped", n=_LEAST_ROWS))]
    old, new = (f.take(sample(len(f), _MOST_ROWS, rng)) for f in (space.frame, audited.rows.frame))
    both = pd.concat(
        [stack(old.iloc[:, at], new.iloc[:, at]) for at in range(old.shape[1])], axis=1
    )
    is_new, alpha = np.arange(len(both)) >= len(old), _ALPHA / len(space.features)
    shifts = [shift for f in space.features for shift in _of_feature(f, both, is_new, alpha)]
    shifts.sort(key=lambda shift: (not shift.shifted, -shift.psi))
    moved, decisions = [shift for shift in shifts if shift.shifted], _of_decisions(audited)

    # A model that fits its training rows closely decides them differently from any new ones.
    is_real = bool(moved) or (decisions.shifted and _can_tell_apart(audited, both, is_new))
    status: Status = "warning" if is_real else "info" if decisions.shifted else "passed"
    opening = Message("drift-combinations" if is_real else "drift-passed", n=len(audited.rows))
    if moved:
        labels = dict.fromkeys(shift.feature.label for shift in moved if shift.feature)
        opening = Message("drift-found", labels=listed(labels, 5))
    sentence = paragraph(
        opening,
        *(shift.message("drift-input") for shift in moved[:_NAMED]),
        decisions.message("drift-decisions"),
        Message("drift-next") if is_real else Message("drift-fitted") if decisions.shifted else "",
        Message("drift-same-cases") if audited.is_mostly_reference else "",
    )
    shown = moved[:_SHOWN] or shifts[:_NAMED]
    table = TextTable(
        [*map(Message, ("check-feature", "drift-what", "drift-reference", "drift-cases"))],
        [
            (s.feature.label, s.what, in_percent(s.reference), in_percent(s.cases))
            for s in shown
            if s.feature
        ],
        Message("drift-note"),
    )
    records = [
        (
            s.feature.name if s.feature else None,
            s.aspect,
            s.reference,
            s.cases,
            s.psi,
            s.p_value,
            s.shifted,
        )
        for s in (*shifts, decisions)
    ]
    columns = ["feature", "aspect", "reference", "cases", "psi", "p_value", "shifted"]
    frames = {"drift": pd.DataFrame(records, columns=columns)}
    quotes = frozenset(s.feature.name for s in shown if s.feature and s.what.id == "drift-level")
    return [Finding("drift", status, sentence, table if shown else None, frames, quotes=quotes)]


def _of_feature(
    f: Feature, both: pd.DataFrame, is_new: BoolArray, alpha: float
) -> Iterator[_Shift]:
    """The shift of a feature's gaps, and that of the values that are known."""
    known = is_known(f, both)
    if not known.all():
        gaps = ~known[~is_new], ~known[is_new]
        yield _of_rate(f, "gaps", Message("drift-gaps"), *gaps, alpha, _LEAST_GAPS)
    is_new = is_new[known]
    if min(is_new.sum(), (~is_new).sum()) >= _LEAST_ROWS:
        for shift in _of_values(f, both[known], is_new, alpha):
            yield replace(shift, among="all" if known.all() else "known")


def _of_values(f: Feature, both: pd.DataFrame, is_new: BoolArray, alpha: float) -> Iterator[_Shift]:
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
        at = int(np.abs(shares[1] - shares[0]).argmax())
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
    yield _Shift(
        f, "values", what, told[0], told[1], psi, p_value, p_value < alpha and psi >= SHIFTED
    )


def _of_decisions(audited: AuditContext) -> _Shift:
    """The class, or the end of a regression's range, whose share has changed most surely."""
    task, reference, new = audited.task, audited.rows.space.reference, audited.predictions.outputs
    chosen = sample(len(reference), max(STATISTICS_ROWS, len(new)), audited.rng("decisions"))
    old = predict_instances(audited.engine.model.predict, reference.take(chosen))
    if task.is_regression:
        low, high = np.quantile(old, [0.25, 0.75])
        sides = {
            "high": (old[:, 0] > high, new[:, 0] > high),
            "low": (old[:, 0] < low, new[:, 0] < low),
        }
        tried = {Message("drift-prediction", end=end): pair for end, pair in sides.items()}
    else:
        columns = [task.column()] if len(task.classes) == 2 else range(len(task.classes))
        tried = {
            Message("drift-class", name=task.labels[at]): (
                task.decide(old) == at,
                task.decide(new) == at,
            )
            for at in columns
        }
    alpha = _ALPHA / len(tried)
    shifts = [_of_rate(None, "decisions", what, *pair, alpha, 0) for what, pair in tried.items()]
    return min(shifts, key=lambda shift: (not shift.shifted, shift.p_value))


def _of_rate(
    f: Feature | None,
    aspect: str,
    what: Message,
    old: BoolArray,
    new: BoolArray,
    alpha: float,
    floor: float,
) -> _Shift:
    before, after, p_value = float(old.mean()), float(new.mean()), rates_p_value(old, new)
    rarer = min(before, after, 1 - before, 1 - after)
    is_large = abs(after - before) >= np.clip((_RATIO - 1) * rarer, floor, _POINTS)
    psi = _psi(np.array([np.bincount(side, minlength=2) for side in (old, new)]))
    return _Shift(f, aspect, what, before, after, psi, p_value, bool(is_large and p_value < alpha))


def _psi(table: IntArray) -> float:
    """The population stability index of two rows of counts, less its mean under no shift."""
    old, new = (table + 0.5) / (table + 0.5).sum(axis=1, keepdims=True)
    by_chance = (table.shape[1] - 1) * (1 / table.sum(axis=1)).sum()
    return max(0.0, float(((new - old) * np.log(new / old)).sum() - by_chance))


def _can_tell_apart(audited: AuditContext, both: pd.DataFrame, is_new: BoolArray) -> bool:
    """A classifier two-sample test (Lopez-Paz and Oquab, 2017), for joint shifts."""
    from sklearn.ensemble import RandomForestClassifier

    rng = audited.rng("two samples")
    codes = np.column_stack([codes_of(feature, both) for feature in audited.rows.space.features])
    sides = [rng.permutation(np.flatnonzero(side))[:STATISTICS_ROWS] for side in (~is_new, is_new)]
    train = np.concatenate([side[::2] for side in sides])
    forest = RandomForestClassifier(40, min_samples_leaf=10, random_state=int(rng.integers(2**31)))
    forest.fit(codes[train], is_new[train])
    old, new = (forest.predict_proba(codes[side[1::2]])[:, 1] for side in sides)
    return bool(stats.mannwhitneyu(new, old, alternative="greater").pvalue < _ALPHA)
