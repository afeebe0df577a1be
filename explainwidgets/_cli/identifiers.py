"""Detecting identifier columns, which must not become features."""

import re

import numpy as np

from .reading.columns import Kind
from .reading.numbers import parse_numbers
from .reading.table import RawColumn

#: With fewer rows than this, any column may have a different value in each.
_MIN_ROWS = 10
_ID_WORD = re.compile(
    r"(uu|gu|user|customer|cust|client|account|order|member|patient|employee|student|record|row)?id"
)
_WEAK_ID_WORDS = {"key", "no", "nr", "number", "index", "ref", "reference", "code"}


def is_named_id(cells: RawColumn) -> bool:
    """Whether the name says "identifier", as customerID does, and the values bear it out."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cells.name).lower())
    distinct = int(cells.has_value.sum())
    if not words or cells.fullmatch(r"[-+]?\d+[.,]\d*[1-9]\d*").any():
        return False
    if _ID_WORD.fullmatch(words[0]) or _ID_WORD.fullmatch(words[-1]):
        return distinct > 50 or 2 * distinct > len(cells.codes)
    return words[-1] in _WEAK_ID_WORDS and is_unique(cells)


def is_unique(cells: RawColumn) -> bool:
    return bool(cells.has_value.all()) and cells.texts.nunique() == len(cells.codes)


def looks_like_id(cells: RawColumn, kind: Kind) -> bool:
    """Whether the values alone say so: names, a running number, or long numbers of one length."""
    n_rows = cells.count_rows(cells.has_value)
    if kind == "text":
        return bool(n_rows >= _MIN_ROWS and cells.has_value.sum() > max(n_rows / 2, 9))
    if kind != "number" or n_rows < _MIN_ROWS or not is_unique(cells):
        return False
    if not cells.fullmatch(r"\d+").all():
        return False
    lengths = cells.texts.str.len()
    is_running = np.ptp(parse_numbers(cells).point) < 1.5 * n_rows
    return bool(is_running or lengths.min() == lengths.max() >= 7)
