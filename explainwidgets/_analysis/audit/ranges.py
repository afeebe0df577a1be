"""Cases outside the reference data's range, where the model is guessing."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._inputs.table.novelty import RangeViolation
from ..._language.catalogue import Message
from ..wording import listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable, case_count

_SHOWN = 8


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
        return bool(luck < 0.01 / len(space.features))

    frequent = [*dict.fromkeys(e.feature.label for e in found if is_frequent(e))]
    far = [*dict.fromkeys(e.feature.label for e in found if e.is_far)]
    sentence = paragraph(
        Message("range-found", outside=outside.sum(), n=len(rows)),
        Message("range-frequent", labels=listed(frequent, 5)) if frequent else "",
        Message("range-far", labels=listed(far, 5)) if far else "",
        "" if frequent or far else Message("range-usual"),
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
