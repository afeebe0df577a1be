"""Columns that only number the rows, and that the model uses all the same."""

from typing import Any

import pandas as pd

from ..._language.catalogue import Message
from ..wording import in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding

#: Among fewer rows, a real measurement may well have no two values alike.
_LEAST_ROWS = 100
#: Whole numbers from here up, all of about one size, are taken for codes.
_LONG = 10**7


def check_identifiers(audited: AuditContext) -> list[Finding]:
    """A warning or nothing: most tables have no such column, and need not hear of it."""
    space = audited.rows.space
    used = [
        (feature, share)
        for feature, share in zip(space.features, audited.influence, strict=True)
        if share > 0 and _is_identifier(space.frame.iloc[:, feature.columns[0]])
    ]
    if not used:
        return []
    frame = pd.DataFrame([(f.name, share) for f, share in used], columns=["feature", "influence"])
    found = Message(
        "identifiers-found",
        features=listed([feature.label for feature, _ in used], 5),
        n=len(used),
        share=in_percent(frame["influence"].sum()),
    )
    sentence = paragraph(found, Message("identifiers-next"))
    return [Finding("identifiers", "warning", sentence, frames={"identifiers": frame})]


def _is_identifier(column: "pd.Series[Any]") -> bool:
    """Whole numbers with no two alike, that run on or are long codes."""
    if column.dtype.kind not in "iu" or len(column) < _LEAST_ROWS or not column.is_unique:
        return False
    low, high = int(column.min()), int(column.max())
    # A training set holds only some of the running numbers.
    is_running = high - low < 4 * len(column)
    return is_running or (low >= _LONG and high < 10 * low)
