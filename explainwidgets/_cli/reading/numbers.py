"""Numbers in either convention: 1,234.5 and 1.234,5."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from ..._utils.arrays import BoolArray, FloatArray
from .table import RawColumn, RawTable

_CURRENCY = "[$€£¥₹₩₽]"


@dataclass(frozen=True, eq=False)
class ParsedNumbers:
    """Each distinct cell's value with a decimal point and with a decimal comma, or NaN."""

    point: FloatArray
    comma: FloatArray

    @property
    def is_number(self) -> BoolArray:
        return np.asarray(~(np.isnan(self.point) & np.isnan(self.comma)))

    @property
    def evidence(self) -> dict[str, BoolArray]:
        """For each mark that some cells can only be read with, those cells."""
        only = {"point": np.isnan(self.comma), "comma": np.isnan(self.point)}
        found = {mark: cells & self.is_number for mark, cells in only.items()}
        return {mark: cells for mark, cells in found.items() if cells.any()}


@lru_cache(maxsize=1)
def parse_numbers(cells: RawColumn) -> ParsedNumbers:
    texts = cells.texts.copy()
    # Accounts write −5 as (5) or 5-. Where every cell is like that, they are labels.
    is_negative = cells.fullmatch(r"\(.*[0-9].*\)|.*[0-9]-")
    if is_negative.any() and (cells.has_value & ~is_negative).any():
        texts[is_negative] = "-" + texts[is_negative].str.replace(r"^\(|[-)]$", "", regex=True)
    odd = ~cells.fullmatch(r"[-+0-9.,eE]*")
    if odd.any():
        texts[odd] = (
            texts[odd]
            .str.normalize("NFKC")
            .str.replace("−", "-")
            .str.replace(f"^([-+]?){_CURRENCY} ?", r"\1", regex=True)
            .str.replace(f" ?({_CURRENCY}|%)$", "", regex=True)
        )
    stored = cells.stored_numbers
    both = [np.where(np.isnan(stored), _parse(texts, *marks), stored) for marks in (".,", ",.")]
    return ParsedNumbers(*(np.where(np.isfinite(v) & cells.has_value, v, np.nan) for v in both))


def _parse(texts: "pd.Series[str]", decimal: str, thousands: str) -> FloatArray:
    group, mark = f"[{thousands} '’]", re.escape(decimal)
    # The optional pairs are lakhs and crores: 12,34,567.
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:(?:,[0-9]{{2}})*{group}[0-9]{{3}})+)"
    whole = whole if decimal == "." else whole.replace("(?:,[0-9]{2})*", "")
    pattern = f"[-+]?(?:{whole}(?:{mark}[0-9]*)?|{mark}[0-9]+)(?:[eE][-+]?[0-9]+)?"
    valid = texts.str.fullmatch(pattern).to_numpy(bool)
    plain = texts[valid].str.replace(group, "", regex=True).str.replace(decimal, ".")
    values = np.full(len(texts), np.nan)
    values[valid] = plain.astype("float64[pyarrow]").to_numpy(np.float64)
    return values


def read_numbers(cells: RawColumn, remedy: str) -> FloatArray:
    """A number or NaN per distinct cell. `remedy` ends the message about a cell that is neither."""
    found = parse_numbers(cells)
    words = cells.has_value & ~found.is_number
    if words.any():
        is_first = words[cells.codes[0]] and cells.count_rows(words) == 1
        raise ValueError(
            f"{cells.title} should hold numbers, but has {cells.cite(words)}. "
            + ("If that row holds units, delete it. Otherwise correct" if is_first else "Correct")
            + f" the cell, or pass --missing {cells.texts[words].iloc[0][:40]!r} if it means "
            f"that there is no value{remedy}."
        )
    values = found.comma if _decimal_mark(cells, found) == "comma" else found.point
    return values / 100 if _is_percent(cells, values) else values


def _decimal_mark(cells: RawColumn, found: ParsedNumbers) -> str:
    """The column's own cells decide, or else the flag, or else the rest of the file."""
    evidence, table = found.evidence, cells.table
    if len(evidence) == 2:
        raise ValueError(
            f"{cells.title} has a decimal point in {cells.cite(evidence['point'])} but a decimal "
            f"comma in {cells.cite(evidence['comma'])}. Write all its numbers one way."
        )
    unclear = found.is_number & (found.point != found.comma)
    if evidence or not unclear.any():
        return next(iter(evidence), "point")
    if table.options.decimal is not None:
        return table.options.decimal.value
    marks = _decimal_marks_in(table)
    if not marks and table.delimiter == "," and not cells.texts[unclear].str.contains(",").any():
        return "point"
    if len(marks) != 1:
        raise ValueError(
            f"{cells.title} has {cells.cite(unclear)}, which could be "
            f"{found.point[unclear][0]:g} or {found.comma[unclear][0]:g}. "
            "Name the decimal mark with --decimal point or --decimal comma."
        )
    return marks.pop()


def _decimal_marks_in(table: RawTable) -> set[str]:
    marks: set[str] = set()
    for _, column in table.frame.head(2_000).items():
        if column.dtype.kind == "O":
            cells = RawColumn(table, column.astype(str) if table.is_typed else column)
            found = parse_numbers(cells)
            if (found.is_number == cells.has_value).all():
                marks |= set(found.evidence)
    return marks


def _is_percent(cells: RawColumn, values: FloatArray) -> bool:
    """Whether the column is in per cent. It must have one unit."""
    marked = cells.texts[cells.fullmatch(f".*({_CURRENCY}|%).*") & cells.has_value]
    if marked.empty:
        return False
    units = set(marked.str.replace(f"[^%{_CURRENCY[1:]}", "", regex=True))
    percent = cells.fullmatch(".*%")
    bare = ~percent & (np.abs(values) > 0)
    if len(units) > 1 or (percent.any() and bare.any()):
        mixed = " and ".join(sorted(units)) if len(units) > 1 else f"% and {cells.cite(bare)}"
        raise ValueError(f"{cells.title} mixes {mixed}. Write all its numbers in one unit.")
    if percent.any():
        cells.table.log.info(f"{cells.title} is in per cent; 12% is read as 0.12.")
    return bool(percent.any())
