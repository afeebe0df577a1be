"""Drift: whether the cases differ from the reference rows in values, gaps or decisions."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._language.catalogue import Message, Wording
from ..._model.batches import predict_instances
from ..._utils.arrays import BoolArray
from ..._utils.seeds import sample
from ..contrast.gap import split_gap
from ..contrast.shifts import ALPHA, LEAST_ROWS, Shift, pooled, shift_of_rate, shifts_of
from ..statistics import codes_of
from ..wording import in_percent, listed, paragraph
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, Status, TextTable

_NAMED, _SHOWN = 3, 8


def check_drift(audited: AuditContext) -> list[Finding]:
    space, rng = audited.rows.space, audited.rng("drift")
    if min(len(audited.rows), space.n_reference) < LEAST_ROWS:
        return [Finding("drift", "skipped", Message("drift-skipped", n=LEAST_ROWS))]
    both, is_new = pooled(space.reference, audited.rows, rng)
    shifts = shifts_of(space.features, both, is_new)
    moved, decisions = [shift for shift in shifts if shift.shifted], _of_decisions(audited)

    # A model that fits its training rows closely decides them differently from any new ones.
    is_real = bool(moved) or (decisions.shifted and _can_tell_apart(audited, both, is_new))
    status: Status = "warning" if is_real else "info" if decisions.shifted else "passed"
    opening = Message("drift-combinations" if is_real else "drift-passed", n=len(audited.rows))
    if moved:
        labels = dict.fromkeys(shift.feature.label for shift in moved if shift.feature)
        opening = Message("drift-found", labels=listed(labels, 5))
    frames: dict[str, pd.DataFrame] = {}
    why: Wording = ""
    if is_real:
        gap = split_gap(audited.engine, space.reference, audited.rows, audited.target_class)
        names = Message("contrast-training"), Message("contrast-these")
        why, frames["contrast"] = paragraph(gap.opening(*names), gap.account()), gap.frame()
    sentence = paragraph(
        opening,
        *(shift.message("drift-input") for shift in moved[:_NAMED]),
        decisions.message("drift-decisions"),
        why,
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
    frames["drift"] = pd.DataFrame(records, columns=columns)
    quotes = frozenset(s.feature.name for s in shown if s.feature and s.what.id == "drift-level")
    return [Finding("drift", status, sentence, table if shown else None, frames, quotes=quotes)]


def _of_decisions(audited: AuditContext) -> Shift:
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
    alpha = ALPHA / len(tried)
    shifts = [
        shift_of_rate(None, "decisions", what, *pair, alpha, 0) for what, pair in tried.items()
    ]
    return min(shifts, key=lambda shift: (not shift.shifted, shift.p_value))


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
    return bool(stats.mannwhitneyu(new, old, alternative="greater").pvalue < ALPHA)
