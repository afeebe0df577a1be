"""Telling the contents of a feature apart, whatever the dtypes of its columns."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._language.catalogue import say
from ..._language.formats import printable, with_commas
from ..._language.styles import Style
from ..._utils.arrays import IntArray


@dataclass(frozen=True, eq=False)
class Cells:
    """Row i holds `keys[codes[i]]`: a value, a group's tuple of values, or None for missing."""

    codes: IntArray
    keys: list[Hashable]


def distinct_cells(columns: Sequence["pd.Series[Any]"]) -> Cells:
    """Number the distinct rows of some columns. All spellings of missing are one value."""
    if len(columns) == 1:
        return _distinct(columns[0])
    singles = [_distinct(column) for column in columns]
    stacked = np.column_stack([single.codes for single in singles])
    rows, codes = np.unique(stacked, axis=0, return_inverse=True)
    tuples = [tuple(s.keys[code] for s, code in zip(singles, row, strict=True)) for row in rows]
    return Cells(codes.ravel(), [None if set(key) == {None} else key for key in tuples])


def _distinct(column: "pd.Series[Any]") -> Cells:
    if len(column) == 1 and isinstance(only := column.tolist()[0], str | float | int):
        # Views and counterfactuals ask this of every cell of a row, and factorizing is slow.
        return Cells(np.zeros(1, dtype=np.int64), [only if only == only else None])
    try:
        codes, uniques = pd.factorize(column)
    except (TypeError, NotImplementedError) as error:
        raise ValueError(
            f"The column {column.name!r} holds values that cannot be compared, such as lists "
            f"({error}). Give each number, text or date a column of its own."
        ) from error
    keys: list[Hashable] = uniques.tolist()
    if (codes < 0).any():
        return Cells(np.where(codes < 0, len(keys), codes), [*keys, None])
    return Cells(codes, keys)


def show_cell(
    key: Hashable, names: pd.Index, styles: Sequence[Style], is_dummies: bool, exactly: bool = False
) -> str:
    """A key of `Cells`, for readers."""
    if len(names) == 1 or not isinstance(key, tuple):
        return styles[0].show(key, exactly=exactly)
    pairs = list(zip(map(printable, names), key, strict=True))
    if is_dummies and set(key) <= {0, 1}:
        return ", ".join(name for name, value in pairs if value) or say("value-none-set")
    return with_commas(
        f"{name} {style.show(value, exactly=exactly)}"
        for (name, value), style in zip(pairs, styles, strict=True)
    )
