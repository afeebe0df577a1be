"""Bringing a table to the reference data's columns and dtypes, without changing a value."""

from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from ..._utils.validation import listing, suggestion


def conform(frame: pd.DataFrame, like: pd.DataFrame, by_name: bool) -> pd.DataFrame:
    """A copy of `frame` with the columns of `like`. Other columns are left out."""
    if by_name and not frame.columns.equals(like.columns):
        absent = [column for column in like.columns if column not in frame.columns]
        if absent:
            spare = [column for column in frame.columns if column not in like.columns]
            raise ValueError(
                f"X lacks {listing(absent)}, which the model was trained on. "
                "Pass the same columns as in the reference data." + suggestion(absent[0], spare)
            )
        frame = frame.iloc[:, frame.columns.get_indexer(like.columns)]
    elif frame.shape[1] != like.shape[1]:
        raise ValueError(
            f"X has {frame.shape[1]} columns, but the reference data has {like.shape[1]}. "
            "Pass the same columns, in the same order."
        )
    frame = frame.copy()
    frame.columns = like.columns
    for position, (have, want) in enumerate(
        zip(frame.dtypes.tolist(), like.dtypes.tolist(), strict=True)
    ):
        if not is_same_dtype(have, want):
            frame.isetitem(position, conform_column(frame.iloc[:, position], want))  # type: ignore[arg-type]
    return frame


def is_same_dtype(have: Any, want: Any) -> bool:
    if have is want or not isinstance(want, pd.CategoricalDtype):
        return bool(have == want)
    # Unordered categories compare equal in any order, but their codes differ.
    return bool(have == want) and have.categories.identical(want.categories)


def conform_column(column: "pd.Series[Any]", dtype: Any) -> "pd.Series[Any]":
    """A column in `dtype`, or in a wider one where that cannot hold its values."""
    if isinstance(dtype, pd.CategoricalDtype):
        cells = column.astype(object)
        unseen = [v for v in cells.dropna().unique() if v not in dtype.categories]
        # New levels go last, so that the known ones keep their codes.
        levels = dtype.categories.append(pd.Index(unseen)) if unseen else dtype.categories
        codes = levels.get_indexer(pd.Index(cells, dtype=object))
        values = pd.Categorical.from_codes(codes, levels, dtype.ordered)
        return pd.Series(values, column.index, name=column.name)
    if types.is_object_dtype(dtype):
        return column.astype(object).where(column.notna(), np.nan)
    if isinstance(column.dtype, pd.CategoricalDtype) or column.isna().all():
        column = column.astype(object).where(column.notna(), None)
    try:
        if types.is_numeric_dtype(dtype) or types.is_bool_dtype(dtype):
            return _as_number(column, dtype)
        if dtype.kind in "Mm" and types.infer_dtype(column) in ("string", "integer", "floating"):
            raise TypeError("it holds text or numbers, not dates")
        return column.astype(dtype)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"The column {column.name!r} is {dtype} in the reference data, but X's "
            f"{column.dtype} cannot be read as that ({error}). Convert it as you did for training."
        ) from error


def _as_number(column: "pd.Series[Any]", dtype: Any) -> "pd.Series[Any]":
    if column.dtype.kind in "Mm":
        raise TypeError("it holds dates")
    numbers = pd.to_numeric(column)
    if dtype.kind not in "iub":
        return numbers.astype(dtype)
    plain = pd.Series(numbers.to_numpy(np.float64, na_value=np.nan), column.index)
    try:
        cast = numbers.astype(dtype)
    except (TypeError, ValueError):
        return plain
    same = np.array_equal(cast.to_numpy(np.float64, na_value=np.nan), plain, equal_nan=True)
    return cast if same else plain


def array_of(column: "pd.Series[Any]") -> Any:
    """A column's values as a NumPy array or, where its dtype is pandas' own, a pandas array."""
    return column.values if isinstance(column.dtype, np.dtype) else column.array


def stack(first: "pd.Series[Any]", second: "pd.Series[Any]") -> "pd.Series[Any]":
    """Two conformed columns end to end, in a dtype that holds both."""
    if isinstance(first.dtype, pd.CategoricalDtype):
        second = conform_column(second, first.dtype)
        first = conform_column(first, second.dtype)
    elif first.dtype != second.dtype:
        first, second = (
            pd.Series(column.to_numpy(np.float64, na_value=np.nan)) for column in (first, second)
        )
    return pd.concat([first, second], ignore_index=True)


def stacked_array(first: "pd.Series[Any]", second: "pd.Series[Any]") -> Any:
    """The array of `stack`, without the cost of a Series where the dtypes agree."""
    if not is_same_dtype(first.dtype, second.dtype):
        return array_of(stack(first, second))
    if isinstance(first.dtype, np.dtype):
        return np.concatenate([first.values, second.values])
    # Despite its name, this is in the documented interface of pandas' arrays.
    return first.array._concat_same_type([first.array, second.array])
