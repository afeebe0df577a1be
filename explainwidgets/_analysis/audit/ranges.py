"""Cases outside the reference data's range, where the model is guessing."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._inputs.table.novelty import RangeViolation
from ..._language.formats import in_words
from ..._utils.validation import counted
from .context import AuditContext
from .findings import Finding, Status, TextTable

_SHOWN = 8
_PROBLEMS = {
    "below": "below the lowest",
    "above": "above the highest",
    "new": "a value never seen",
    "missing": "missing, which it never was",
}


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
        sentence = "Every value lies within the range of the reference data."
        return [Finding("range", "passed", sentence, frames=frames)]

    def is_frequent(violation: RangeViolation) -> bool:
        # New cases from the same source pass the extremes too: this is the law of how often.
        a, b = violation.precedents, space.n_reference + 1 - violation.precedents
        luck = stats.betabinom.sf(violation.cases.sum() - 1, len(rows), a, b)
        return bool(luck < 0.01 / len(space.features))

    frequent = [*dict.fromkeys(e.feature.label for e in found if is_frequent(e))]
    far = [*dict.fromkeys(e.feature.label for e in found if e.is_far)]
    count = int(outside.sum())
    sentence = (
        f"{count:,} of {counted(len(rows), 'case')} {'has' if count == 1 else 'have'} a value "
        "outside the range of the reference data, where the model has little to go on."
    )
    if frequent:
        sentence += f" For {in_words(frequent, 5)}, that is more often than luck explains."
    if far:
        sentence += f" For {in_words(far, 5)}, at least one value is far outside: check for errors."
    if not frequent and not far:
        sentence += " That is usual for new data."
    header = ("Feature", "Problem", "Cases", "Limit in the reference data")
    lines = [
        (e.feature.label, _PROBLEMS[e.problem], f"{e.cases.sum():,}", e.limit)
        for e in found[:_SHOWN]
    ]
    note = f"The {_SHOWN} most common of {len(found):,} problems." if len(found) > _SHOWN else ""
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
