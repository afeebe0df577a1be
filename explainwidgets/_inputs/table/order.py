"""The order of a feature's values, and the way in which experts expect it to move the answer."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from ..._results.instances import InstanceData
from ..._utils.arrays import FloatArray
from ..._utils.validation import check_choice
from .features import Feature
from .intervals import to_axis
from .rows import Rows

WAYS = {"up": 1, "down": -1}


def axis_of(feature: Feature, column: "pd.Series[Any]") -> FloatArray | None:
    """A column's place in its feature's order, with NaN for none; None if there is no order."""
    if feature.scale is not None:
        return to_axis(column, feature.scale)
    dtype = feature.values.dtypes.iloc[0]
    if len(feature.columns) > 1:
        return None
    if isinstance(dtype, pd.CategoricalDtype) and dtype.ordered:
        codes = dtype.categories.get_indexer(pd.Index(column.astype(object)))
        return np.where(codes < 0, np.nan, codes)
    return to_axis(column, "number") if types.is_bool_dtype(dtype) else None


def expected_ways(rows: InstanceData, expected: Any) -> dict[int, int]:
    """The user's `expected`, by the feature's position: 1 for "up" and −1 for "down"."""
    if not isinstance(expected, Mapping | None):
        raise TypeError(
            f"expected is {expected!r}, but must be a mapping such as {{column: 'up'}}."
        )
    ways = {}
    for name, way in (expected or {}).items():
        if not isinstance(rows, Rows):
            raise ValueError("expected is for the columns of a table without `text`.")
        check_choice("column in expected:", name, rows.names())
        check_choice(f"direction for {name!r}:", way, WAYS)
        (number,) = rows.parts_named([name])
        feature = rows.space.features[number]
        if axis_of(feature, feature.values.iloc[:, 0]) is None:
            raise ValueError(
                f"{name!r} has no order, so it cannot be expected to go {way}. Make it an ordered "
                "category outside any group, or leave it out of `expected`."
            )
        ways[number] = WAYS[way]
    return ways
