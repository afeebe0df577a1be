"""Cases outside the reference data's range, where the model is guessing."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._inputs.table.novelty import RangeViolation
from ..._inputs.table.rows import Rows
from ..._language.catalogue import Message
from ..plausibility import numeric_axis
from ..wording import listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable, case_count

_SHOWN = 8
#: Cases like the reference rows get a warning, of either kind, in at most this share of audits.
_ALPHA = 0.01
_TAIL_ROWS = 20


def check_range(audited: AuditContext) -> list[Finding]:
    rows, space = audited.rows, audited.rows.space
    found = sorted(rows.violations, key=lambda violation: -violation.cases.sum())
    records, outside = [], np.zeros(len(rows), dtype=bool)
    for violation in found:
        outside |= violation.cases
        cells, name = violation.feature.cells(rows.frame), violation.feature.name
        records += [
            (at, rows.index[at], name, cells.keys[cells.codes[at]], violation.problem)
            for at in np.flatnonzero(violation.cases).tolist()
        ]
    columns = ["position", "instance", "feature", "value", "problem"]
    frames = {
        "range": pd.DataFrame(records, columns=columns, dtype=object).astype({"position": int})
    }
    if not found:
        sentence = Message("range-passed")
        return [Finding("range", "passed", sentence, frames=frames)]

    def is_frequent(violation: RangeViolation) -> bool:
        # New cases from the same source pass the extremes too: this is the law of how often.
        a, b = violation.precedents, space.n_reference + 1 - violation.precedents
        luck = stats.betabinom.sf(violation.cases.sum() - 1, len(rows), a, b)
        return bool(luck < _ALPHA / len(space.features))

    frequent = [*dict.fromkeys(e.feature.label for e in found if is_frequent(e))]
    far = [*dict.fromkeys(e.feature.label for e in found if e.is_far and _defies_tail(e, rows))]
    sentence = paragraph(
        Message("range-found", outside=outside.sum(), n=len(rows)),
        Message("range-frequent", labels=listed(frequent, 5)) if frequent else "",
        Message("range-far", labels=listed(far, 5)) if far else "",
        Message("range-next" if frequent or far else "range-usual"),
    )
    header = [*map(Message, ("check-feature", "range-kind", "check-cases", "range-limit"))]
    lines = [
        (
            e.feature.label,
            Message("range-problem", problem=e.problem),
            case_count(e.cases.sum()),
            e.limit,
        )
        for e in found[:_SHOWN]
    ]
    note = Message("range-note", shown=_SHOWN, n=len(found)) if len(found) > _SHOWN else ""
    status: Status = "warning" if frequent or far else "info"
    limited = [e.feature for e in found[:_SHOWN] if e.limit]
    return [
        Finding(
            "range",
            status,
            sentence,
            TextTable(header, lines, note),
            frames,
            quotes=frozenset(feature.name for feature in limited),
            discreet_table=TextTable(header[:3], [line[:3] for line in lines], note),
        )
    ]


def _defies_tail(violation: RangeViolation, rows: Rows) -> bool:
    """Whether a far value is too far even for a long tail, fitted as by Hill (1975)."""
    space, sign = rows.space, 1 if violation.problem == "above" else -1
    known, new = (sign * numeric_axis(violation.feature, f) for f in (space.frame, rows.frame))
    known, furthest = known[np.isfinite(known)], np.nanmax(new)
    middle = np.median(known) if len(known) else 0
    beyond = np.sort(known[known > middle] - middle)
    tail = beyond[-min(_TAIL_ROWS, len(beyond) // 4) - 1 :]
    spread = np.log(tail / tail[0]).sum() if len(tail) > 2 else 0
    if not spread:
        return True
    k = len(tail) - 1
    chance = k / len(known) * (1 + np.log((furthest - middle) / tail[0]) / spread) ** -k
    return bool(chance * len(rows) < _ALPHA / len(space.features))
