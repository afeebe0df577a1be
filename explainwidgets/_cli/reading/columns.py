"""A column's schema: inferred from the model and the training data, then applied to any file."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from pandas.api import types

from ..._inputs.table.conform import conform_column
from .dates import looks_like_date, read_dates
from .levels import BOOLEANS, canonical_levels, match_levels, read_levels
from .numbers import parse_numbers, read_numbers
from .spelling import name_key, normalize_text
from .table import RawColumn

#: A number, perhaps in brackets or with a unit: (1,200) or 12 kg.
WITH_UNIT = r"[-+(]?\d[\d.,]*\)? ?[A-Za-z°µ²³/]{0,8}"
_CODE = r"0\d+|\d{16,}"

Kind = Literal["number", "date", "boolean", "text"]


@dataclass(frozen=True)
class ColumnSchema:
    """The type, levels and missing-value markers with which a column is parsed."""

    kind: Kind
    #: The known values, spelt as the model has them. Without any, text is taken as it is.
    levels: Sequence[Hashable] = ()
    #: The `value_key`s of the texts that mark a missing value.
    na_keys: frozenset[str] = frozenset([""])
    #: Whether the model takes pandas' category dtype, with `levels` in that order.
    is_category: bool = False
    #: The time zone of dates.
    tz: Any = None
    #: Whether the kind was inferred from the cells alone, so that --as-text could change it.
    is_inferred: bool = False
    #: The training data's own dtype. A file that stores the same needs no reading.
    dtype: Any = None


def is_as_text(cells: RawColumn) -> bool:
    return name_key(cells.name) in map(name_key, cells.table.options.as_text or [])


def infer_kind(cells: RawColumn, *, codes_are_text: bool) -> Kind:
    """The type of most cells. A few that do not parse as it are errors, not a change of type."""
    if is_as_text(cells):
        return "text"
    if cells.column.dtype.kind in "iuf":
        return "number"
    filled = cells.has_value
    if not filled.any():
        return "number" if cells.fullmatch(r"\??").all() else "text"
    if cells.fullmatch("(?i:true|false)")[filled].all():
        return "boolean"
    if _mostly_matches(cells, looks_like_date(cells)):
        return "date"
    is_code = cells.fullmatch(_CODE) & np.isnan(cells.stored_numbers)
    if codes_are_text and is_code.any():
        return "text"
    return "number" if _mostly_matches(cells, parse_numbers(cells).is_number) else "text"


def _mostly_matches(cells: RawColumn, fitting: Any) -> bool:
    mismatches = cells.has_value & ~fitting
    n_fitting, n_mismatches = cells.count_rows(fitting), cells.count_rows(mismatches)
    are_placeholders = fitting.sum() > 10 and mismatches.sum() <= 3  # Many numbers, and "unknown".
    return bool(n_fitting >= 9 * n_mismatches or are_placeholders or n_mismatches == 1 < n_fitting)


def infer_schema(cells: RawColumn, *, for_user_model: bool) -> ColumnSchema:
    """The schema of a column, from its training cells alone."""
    kind = infer_kind(cells, codes_are_text=not for_user_model)
    if kind == "date":
        tz = read_dates(cells, _as_text_remedy(cells)).dt.tz
        return ColumnSchema(kind, tz=tz, is_inferred=True)
    if kind != "text":
        return ColumnSchema(kind, is_inferred=True)
    if is_as_text(cells):
        return ColumnSchema(kind)
    if for_user_model:  # It was trained on every spelling as a level of its own.
        return ColumnSchema(kind, [text for text in dict.fromkeys(cells.texts) if text])
    na_keys = frozenset(["", "?"])
    return ColumnSchema(kind, canonical_levels(cells, na_keys), na_keys)


def warn_if_numeric(cells: RawColumn) -> None:
    """Warn when a column that is read as text is mostly numbers, with or without a unit."""
    numeric, filled = cells.fullmatch(WITH_UNIT), cells.has_value
    is_most = (
        2 * cells.count_rows(numeric) > cells.count_rows(filled) or 2 * numeric.sum() > filled.sum()
    )
    if is_most and not is_as_text(cells):
        odd = filled & ~parse_numbers(cells).is_number
        odd = odd if odd.any() else cells.fullmatch(_CODE)
        cells.table.log.info(
            f"{cells.title} is read as categories, not numbers, because of {cells.cite(odd)}. "
            "If a text there means no value, name it with --missing."
        )


def warn_if_serial_dates(cells: RawColumn, values: "pd.Series[Any]") -> None:
    """Warn when numbers could be dates from 1990 to 2039 that lost their format."""
    known = values.dropna()
    if known.nunique() > 10 and known.between(32_874, 51_135).all() and not (known % 1).any():
        cells.table.log.info(
            f"{cells.title} is read as numbers. If {cells.cite(cells.has_value)} is a "
            "spreadsheet's day count, format the column as dates and save it again."
        )


def schema_from_levels(levels: Sequence[Any], is_category: bool, cells: RawColumn) -> ColumnSchema:
    """The schema of a column whose levels the model knows. `cells` are its training cells."""
    levels = [level for level in levels if not pd.isna(level)]
    kind = _kind_of(pd.Series(levels))
    if levels and all(re.fullmatch(r"\d{4}-\d\d-\d\d", str(level)) for level in levels):
        kind = "date"
    # What the training data has and the model never saw, pandas had read as missing.
    na_keys = frozenset(["", "?"]) | (cells.na_keys | {"none"}).intersection(cells.keys)
    return ColumnSchema(kind, levels, na_keys, is_category)


def schema_from_dtype(column: "pd.Series[Any]") -> ColumnSchema:
    """The schema of a training column that has a dtype, from Parquet."""
    kind = _kind_of(column.dropna().astype(object).infer_objects())
    levels = list(column.dropna().unique()) if kind == "text" else ()
    is_text = kind == "text" and column.dtype.kind != "m"
    tz = getattr(column.dtype, "tz", None)
    return ColumnSchema(kind, levels, tz=tz, dtype=None if is_text else column.dtype)


def _kind_of(values: "pd.Series[Any]") -> Kind:
    kinds: dict[str, Kind] = {"b": "boolean", "i": "number", "u": "number", "f": "number"}
    others: dict[str, Kind] = {"date": "date", "datetime64": "date", "decimal": "number"}
    return kinds.get(values.dtype.kind) or others.get(types.infer_dtype(values), "text")


def read_column(cells: RawColumn, schema: ColumnSchema) -> "pd.Series[Any]":
    """A value per row, in the dtype that pandas gives a clean file."""
    is_stored = schema.dtype is not None and cells.column.dtype == schema.dtype
    if is_stored and cells.table.is_typed and types.infer_dtype(cells.column) != "string":
        return cells.column.reset_index(drop=True)
    remedy = _as_text_remedy(cells) if schema.is_inferred else ""
    values: pd.Series[Any]
    if schema.kind == "number":
        values = _numbers(cells, remedy)
    elif schema.kind == "date":
        values = _dates(cells, schema, remedy)
    elif schema.kind == "boolean":
        booleans, unknown = match_levels(cells, [], cells.na_keys, BOOLEANS)
        if unknown.any():
            raise ValueError(
                f"{cells.title} should hold true or false, but has {cells.cite(unknown)}."
            )
        values = cells.broadcast(booleans).infer_objects()
    elif schema.levels and not is_as_text(cells):
        values = cells.broadcast(read_levels(cells, schema.levels, schema.na_keys))
    else:
        known = {normalize_text(str(level)): level for level in schema.levels}
        texts = [known.get(text, text or np.nan) for text in cells.texts]
        values = cells.broadcast(np.array(texts, dtype=object))
    if schema.is_category:
        return conform_column(values, pd.CategoricalDtype(list(schema.levels)))
    return values


def _as_text_remedy(cells: RawColumn) -> str:
    return f", or --as-text {cells.name!r} if the column holds categories"


def _numbers(cells: RawColumn, remedy: str) -> "pd.Series[Any]":
    stored = cells.column
    if stored.dtype.kind in "iufb" and not cells.table.options.missing:
        values = pd.Series(stored.to_numpy(np.float64, na_value=np.nan))
    else:
        values = cells.broadcast(read_numbers(cells, remedy))
    if np.isinf(values).any():
        read_numbers(cells, remedy)
    return values.astype(np.int64) if ((values % 1 == 0) & (values.abs() < 2**53)).all() else values


def _dates(cells: RawColumn, schema: ColumnSchema, remedy: str) -> "pd.Series[Any]":
    dates: pd.Series[Any] = cells.broadcast(read_dates(cells, remedy))
    if (dates.dt.tz is None) != (schema.tz is None) and dates.notna().any():
        has, other = ("no", "does") if dates.dt.tz is None else ("a", "does not")
        raise ValueError(
            f"{cells.title} names {has} time zone, but the training data {other}. "
            "Write the dates of both files one way."
        )
    if schema.levels and isinstance(schema.levels[0], str):
        dates = dates.dt.strftime("%Y-%m-%d")
    elif dates.dt.tz is not None:
        dates = dates.dt.tz_convert(schema.tz)
    return dates
