"""A file's table before its columns have types."""

import datetime as dt
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..log import Log
from ..options import Options
from .spelling import PADDING, find_name, name_key, normalize_text, value_key

#: Missing-value markers among numbers, dates and outcomes. Not "none" and not "-", which
#: may as well mean zero.
NA_VALUES = frozenset(["", "?", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null"])
#: A formula's error, as spreadsheets write it to CSV in any language: #DIV/0!, #WERT!, #NV.
_FORMULA_ERROR = r"#[^\sa-z]+[!?]|#N/[ABD]|#NV|Err:5\d\d"


def cell_text(cell: Any) -> str:
    """A cell of any type as it would be typed."""
    if isinstance(cell, float) and cell.is_integer():  # Workbooks have no integers.
        return str(int(cell))
    if isinstance(cell, dt.date):
        return cell.isoformat().removesuffix("T00:00:00")
    return "" if cell is None else normalize_text(str(cell))


@dataclass(eq=False)
class RawTable:
    """Raw cells under their column names. The index holds each row's number in the file."""

    name: str
    options: Options
    log: Log
    frame: pd.DataFrame = field(default_factory=pd.DataFrame)
    row_word: str = "row"
    delimiter: str = ""
    #: Whether the file stores a type for each column.
    is_typed: bool = False

    def location(self, number: int) -> str:
        return f"{self.name}, {self.row_word} {number}"

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.frame.columns)

    def find(self, name: str) -> str:
        """This file's spelling of a column name."""
        return find_name(name, self.frame.columns, self.name)

    def cells(self, name: str) -> "RawColumn":
        return RawColumn(self, self.frame[self.find(name)])


class RawColumn:
    """A factorized column, so that each distinct cell is parsed once.

    Row i holds the distinct cell `codes[i]`. The other arrays have an entry per distinct cell.
    """

    def __init__(self, table: RawTable, column: "pd.Series[Any]") -> None:
        self.table, self.column, self.name = table, column, str(column.name)
        try:
            codes, self.raw = pd.factorize(column, use_na_sentinel=False)
        except (TypeError, NotImplementedError):
            raise ValueError(
                f"{table.name}: the column {self.name!r} holds lists or records. Give each value "
                "a column of its own, or leave it out with --drop."
            ) from None
        self.codes: IntArray = codes
        self.counts: IntArray = np.bincount(codes)

    @cached_property
    def texts(self) -> "pd.Series[str]":
        """Normalized text; empty for nulls and for the markers given by --missing."""
        if isinstance(self.raw.dtype, pd.StringDtype):
            texts = pd.Series(self.raw, dtype="string[pyarrow]").fillna("").str.strip(PADDING)
            foreign = texts.str.contains(r"[^\x00-\x7f]")
            texts[foreign] = np.array(
                [normalize_text(text) for text in texts[foreign]], dtype=object
            )
        else:
            cells = self.raw.astype(object).where(self.raw.notna(), "")
            texts = pd.Series([cell_text(cell) for cell in cells], dtype="string[pyarrow]")
        missing = [normalize_text(text).lower() for text in self.table.options.missing or []]
        return texts.mask(texts.str.lower().isin(missing), "") if missing else texts

    @cached_property
    def keys(self) -> list[str]:
        return [value_key(text) for text in self.texts]

    @cached_property
    def stored_numbers(self) -> FloatArray:
        """The cells that the file stores as numbers, so that no spelling is in doubt; else NaN."""
        if isinstance(self.raw.dtype, pd.StringDtype):
            return np.full(len(self.raw), np.nan)
        kinds = (int, float, Decimal)
        return np.array([c if type(c) in kinds else np.nan for c in self.raw.tolist()], float)

    @cached_property
    def has_value(self) -> BoolArray:
        """Whether a cell would have a value in a column of numbers or dates."""
        is_marker = self.texts.str.lower().isin(NA_VALUES).to_numpy(bool)
        return ~(is_marker | self.fullmatch(_FORMULA_ERROR))

    @cached_property
    def na_keys(self) -> frozenset[str]:
        """The `value_key`s that would mean "missing" in a column of numbers or dates."""
        return NA_VALUES.union(map(value_key, self.texts[~self.has_value]))

    def fullmatch(self, pattern: str) -> BoolArray:
        return self.texts.str.fullmatch(f"(?:{pattern})").to_numpy(bool)

    def count_rows(self, chosen: BoolArray) -> int:
        """How many rows hold one of the chosen cells."""
        return int(self.counts[chosen].sum())

    def cite(self, chosen: BoolArray) -> str:
        """The first of the chosen cells and where it is: 'abc' (line 5)."""
        row = int(np.argmax(chosen[self.codes]))
        text = self.texts.iloc[self.codes[row]]
        return f"{text[:40]!r} ({self.table.row_word} {self.column.index[row]})"

    @property
    def title(self) -> str:
        return f"{self.table.name}: the column {self.name!r}"

    def broadcast(self, values: Any) -> "pd.Series[Any]":
        """A value per distinct cell as a value per row."""
        return pd.Series(values).take(self.codes).reset_index(drop=True)
