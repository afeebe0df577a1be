"""A column's type: learnt once from the model and the training data, then applied to any file."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from pandas.api import types

from ..._inputs.table.conform import conform_column
from .dates import looks_like_date, read_dates
from .levels import TRUTHS, match_levels, read_levels, usual_spellings
from .numbers import read_numbers, readings
from .sheet import Cells
from .spelling import name_key, tidy

#: A number, perhaps in brackets or with a unit: (1,200) or 12 kg.
WITH_UNIT = r"[-+(]?\d[\d.,]*\)? ?[A-Za-z°µ²³/]{0,8}"
_CODE = r"0\d+|\d{16,}"

Kind = Literal["number", "date", "truth", "text"]


@dataclass(frozen=True)
class Column:
    """How to read a column."""

    kind: Kind
    #: The known values, spelt as the model has them. Without any, text is taken as it is.
    levels: Sequence[Hashable] = ()
    #: The `value_key`s of the texts that stand for no value.
    blanks: frozenset[str] = frozenset([""])
    #: Whether the model takes pandas' category dtype, with `levels` in that order.
    is_category: bool = False
    #: The time zone of dates.
    zone: Any = None
    #: Whether the kind was told from the cells alone, so that --as-text could change it.
    is_inferred: bool = False
    #: The training data's own dtype. A file that stores the same needs no reading.
    stored: Any = None


def is_as_text(cells: Cells) -> bool:
    return name_key(cells.name) in map(name_key, cells.sheet.options.as_text or [])


def infer_kind(cells: Cells, *, codes_are_text: bool) -> Kind:
    """What a column is meant to hold. A few stray cells do not change that: they are errors."""
    if is_as_text(cells):
        return "text"
    if cells.column.dtype.kind in "iuf":
        return "number"
    filled = cells.has_value
    if not filled.any():
        return "number" if cells.matching(r"\??").all() else "text"
    if cells.matching("(?i:true|false)")[filled].all():
        return "truth"
    if _is_meant(cells, looks_like_date(cells)):
        return "date"
    is_code = cells.matching(_CODE) & np.isnan(cells.stored_numbers)
    if codes_are_text and is_code.any():
        return "text"
    return "number" if _is_meant(cells, readings(cells).is_number) else "text"


def _is_meant(cells: Cells, fitting: Any) -> bool:
    strays = cells.has_value & ~fitting
    n_fitting, n_strays = cells.rows(fitting), cells.rows(strays)
    stand_ins = fitting.sum() > 10 and strays.sum() <= 3  # Many numbers, and "unknown".
    return bool(n_fitting >= 9 * n_strays or stand_ins or n_strays == 1 < n_fitting)


def infer_column(cells: Cells, *, for_own_model: bool) -> Column:
    """How to read a column of which only its training cells are known."""
    kind = infer_kind(cells, codes_are_text=not for_own_model)
    if kind == "date":
        zone = read_dates(cells, _as_text_remedy(cells)).dt.tz
        return Column(kind, zone=zone, is_inferred=True)
    if kind != "text":
        return Column(kind, is_inferred=True)
    if is_as_text(cells):
        return Column(kind)
    if for_own_model:  # It was trained on every spelling as a level of its own.
        return Column(kind, [text for text in dict.fromkeys(cells.texts) if text])
    blanks = frozenset(["", "?"])
    return Column(kind, usual_spellings(cells, blanks), blanks)


def warn_if_numeric(cells: Cells) -> None:
    """Say so when a column that is read as text is mostly numbers, with or without a unit."""
    numeric, filled = cells.matching(WITH_UNIT), cells.has_value
    is_most = 2 * cells.rows(numeric) > cells.rows(filled) or 2 * numeric.sum() > filled.sum()
    if is_most and not is_as_text(cells):
        odd = filled & ~readings(cells).is_number
        odd = odd if odd.any() else cells.matching(_CODE)
        cells.sheet.log.say(
            f"{cells.title} is read as categories, not numbers, because of {cells.quote(odd)}. "
            "If a text there means no value, name it with --missing."
        )


def warn_if_day_counts(cells: Cells, values: "pd.Series[Any]") -> None:
    """Say so when numbers could be dates from 1990 to 2039 that lost their format."""
    known = values.dropna()
    if known.nunique() > 10 and known.between(32_874, 51_135).all() and not (known % 1).any():
        cells.sheet.log.say(
            f"{cells.title} is read as numbers. If {cells.quote(cells.has_value)} is a "
            "spreadsheet's day count, format the column as dates and save it again."
        )


def known_column(levels: Sequence[Any], is_category: bool, cells: Cells) -> Column:
    """How to read a column whose levels the model knows. `cells` are its training cells."""
    levels = [level for level in levels if not pd.isna(level)]
    kind = _kind_of(pd.Series(levels))
    if levels and all(re.fullmatch(r"\d{4}-\d\d-\d\d", str(level)) for level in levels):
        kind = "date"
    # What the training data has and the model never saw, pandas had read as missing.
    blanks = frozenset(["", "?"]) | (cells.missing_keys | {"none"}).intersection(cells.keys)
    return Column(kind, levels, blanks, is_category)


def stored_column(column: "pd.Series[Any]") -> Column:
    """How to read a column whose training data has a type of its own, from Parquet."""
    kind = _kind_of(column.dropna().astype(object).infer_objects())
    levels = list(column.dropna().unique()) if kind == "text" else ()
    is_spelt = kind == "text" and column.dtype.kind != "m"
    zone = getattr(column.dtype, "tz", None)
    return Column(kind, levels, zone=zone, stored=None if is_spelt else column.dtype)


def _kind_of(values: "pd.Series[Any]") -> Kind:
    kinds: dict[str, Kind] = {"b": "truth", "i": "number", "u": "number", "f": "number"}
    others: dict[str, Kind] = {"date": "date", "datetime64": "date", "decimal": "number"}
    return kinds.get(values.dtype.kind) or others.get(types.infer_dtype(values), "text")


def read_column(cells: Cells, column: Column) -> "pd.Series[Any]":
    """A value per row, in the dtype that pandas gives a clean file."""
    is_stored = column.stored is not None and cells.column.dtype == column.stored
    if is_stored and cells.sheet.has_types and types.infer_dtype(cells.column) != "string":
        return cells.column.reset_index(drop=True)
    remedy = _as_text_remedy(cells) if column.is_inferred else ""
    values: pd.Series[Any]
    if column.kind == "number":
        values = _numbers(cells, remedy)
    elif column.kind == "date":
        values = _dates(cells, column, remedy)
    elif column.kind == "truth":
        truths, unknown = match_levels(cells, [], cells.missing_keys, TRUTHS)
        if unknown.any():
            raise ValueError(
                f"{cells.title} should hold true or false, but has {cells.quote(unknown)}."
            )
        values = cells.spread(truths).infer_objects()
    elif column.levels and not is_as_text(cells):
        values = cells.spread(read_levels(cells, column.levels, column.blanks))
    else:
        known = {tidy(str(level)): level for level in column.levels}
        texts = [known.get(text, text or np.nan) for text in cells.texts]
        values = cells.spread(np.array(texts, dtype=object))
    if column.is_category:
        return conform_column(values, pd.CategoricalDtype(list(column.levels)))
    return values


def _as_text_remedy(cells: Cells) -> str:
    return f", or --as-text {cells.name!r} if the column holds categories"


def _numbers(cells: Cells, remedy: str) -> "pd.Series[Any]":
    stored = cells.column
    if stored.dtype.kind in "iufb" and not cells.sheet.options.missing:
        values = pd.Series(stored.to_numpy(np.float64, na_value=np.nan))
    else:
        values = cells.spread(read_numbers(cells, remedy))
    if np.isinf(values).any():
        read_numbers(cells, remedy)
    return values.astype(np.int64) if ((values % 1 == 0) & (values.abs() < 2**53)).all() else values


def _dates(cells: Cells, column: Column, remedy: str) -> "pd.Series[Any]":
    dates: pd.Series[Any] = cells.spread(read_dates(cells, remedy))
    if (dates.dt.tz is None) != (column.zone is None) and dates.notna().any():
        has, other = ("no", "does") if dates.dt.tz is None else ("a", "does not")
        raise ValueError(
            f"{cells.title} names {has} time zone, but the training data {other}. "
            "Write the dates of both files one way."
        )
    if column.levels and isinstance(column.levels[0], str):
        dates = dates.dt.strftime("%Y-%m-%d")
    elif dates.dt.tz is not None:
        dates = dates.dt.tz_convert(column.zone)
    return dates
