"""Dates in their usual spellings. Pandas parses them; which comes first, day or month, is ours."""

import re
from typing import Any

import pandas as pd

from ..._utils.arrays import BoolArray
from ..options import DateOrder
from .table import RawColumn

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_ZONE = r" ?(?:Z|UTC|[-+]\d\d:?\d\d)"
_TIME = rf"(?:(?:T|,? +)\d{{1,2}}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[aApP][mM])?(?:{_ZONE})?)?"
_YEAR_FIRST = r"\d{4}[-/.]\d{1,2}[-/.]\d{1,2}" + _TIME
_YEAR_LAST = r"\d{1,2}[-/.] ?\d{1,2}[-/.] ?\d{4}" + _TIME
_IN_WORDS = rf"(?:[A-Za-z]+, )?(?:{_DAY}[- /]?{_MONTH}|{_MONTH} {_DAY}),?[- /]?\d{{4}}{_TIME}"
_SHORT_YEAR = rf"\d{{1,2}}(?:[-/]\d{{1,2}}[-/]|\.\d\d\.|[- ]{_MONTH}[- ])\d\d{_TIME}"


def looks_like_date(cells: RawColumn) -> BoolArray:
    return cells.fullmatch("|".join([_YEAR_FIRST, _YEAR_LAST, _IN_WORDS, _SHORT_YEAR]))


def read_dates(cells: RawColumn, remedy: str) -> "pd.Series[Any]":
    """A timestamp or NaT per distinct cell: in UTC if the cells name time zones, else naive."""
    texts = _with_centuries(cells, remedy).where(looks_like_date(cells))
    year_last = texts.str.fullmatch(_YEAR_LAST).to_numpy(bool, na_value=False)
    order = r"\3-\2-\1" if _is_day_first(cells, year_last) else r"\3-\1-\2"
    texts = texts.mask(year_last, texts.str.replace(r"^(\d+)\D+(\d+)\D+(\d+)", order, regex=True))
    dates = pd.to_datetime(texts, format="mixed", errors="coerce", utc=True).dt.as_unit("us")
    failed = dates.isna().to_numpy() & cells.has_value
    if failed.any():
        serial = cells.fullmatch(r"\d{5}([.,]\d+)?")[failed][0]
        advice = (
            "That is a spreadsheet's day count: format the column as dates and save it again"
            if serial
            else "Write it as 2024-01-31, or pass --missing with its text if it means that there "
            f"is no value{remedy}"
        )
        raise ValueError(
            f"{cells.title} should hold dates, but has {cells.cite(failed)}. {advice}."
        )
    zoned = cells.fullmatch(rf".*:[\d.]+(?: ?[aApP][mM])?{_ZONE}")
    if zoned.any() and (plain := cells.has_value & ~zoned).any():
        raise ValueError(
            f"{cells.title} has a time zone in {cells.cite(zoned)} but none in "
            f"{cells.cite(plain)}. Write all its dates one way."
        )
    return dates if zoned.any() else dates.dt.tz_localize(None)


def _with_centuries(cells: RawColumn, remedy: str) -> "pd.Series[str]":
    short, order = cells.fullmatch(_SHORT_YEAR), cells.table.options.date_order
    if not short.any():
        return cells.texts
    if order is None:
        raise ValueError(
            f"{cells.title} has {cells.cite(short)}, whose year has two digits. Pass --date-order "
            f"dmy, mdy or ymd (the years are then read as 1969 to 2068){remedy}."
        )

    def in_full(year: re.Match[str]) -> str:
        return year[1] + ("19" if year[2] >= "69" else "20") + year[2]

    where = r"^()(\d\d)" if order is DateOrder.ymd else r"^(\w+\W\w+\W)(\d\d)"
    return cells.texts.mask(short, cells.texts.str.replace(where, in_full, regex=True))


def _is_day_first(cells: RawColumn, chosen: BoolArray) -> bool:
    """A number over 12 in one cell settles it for the whole column, or else the flag does."""
    if not chosen.any():
        return False
    parts = cells.texts.where(chosen, "0/0").str.extract(r"(\d+)\D+(\d+)").astype(int).to_numpy()
    day_first, month_first = parts[:, 0] > 12, parts[:, 1] > 12
    if day_first.any() and month_first.any():
        raise ValueError(
            f"{cells.title} has the day first in {cells.cite(day_first)} but the month first in "
            f"{cells.cite(month_first)}. Write all its dates one way."
        )
    unclear, order = parts[:, 0] != parts[:, 1], cells.table.options.date_order
    if day_first.any() or month_first.any() or not unclear.any():
        return bool(day_first.any())
    if order not in (DateOrder.dmy, DateOrder.mdy):
        raise ValueError(
            f"{cells.title} has {cells.cite(unclear)}, where the day or the month could come "
            "first. Pass --date-order dmy or --date-order mdy."
        )
    return order is DateOrder.dmy
