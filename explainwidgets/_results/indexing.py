"""What goes between the brackets of `results[...]`."""

from typing import Any

import numpy as np
import pandas as pd

from .._utils.arrays import IntArray
from .._utils.validation import counted


def positions_of(key: Any, index: pd.Index) -> IntArray:
    """The positions that a position, a slice, a mask or a list of positions stands for."""
    total = len(index)
    if isinstance(key, slice) and all(
        _is_position(end) for end in (key.start, key.stop, key.step) if end is not None
    ):
        return np.arange(total)[key]
    given = np.asarray(key if not isinstance(key, tuple) else None)
    if given.dtype == bool and given.ndim == 1:
        if len(given) != total:
            raise IndexError(
                f"The mask has {len(given):,} entries, for {counted(total, 'instance')}."
            )
        if isinstance(key, pd.Series) and not key.index.equals(index):
            raise IndexError(
                "The mask is not indexed like the results. Pass mask.loc[X.index] to match by "
                "label, or mask.to_numpy() to match by position."
            )
        return np.flatnonzero(given)
    if given.ndim > 1 or (given.size and given.dtype.kind not in "iub"):
        raise TypeError(
            f"Explanations are picked by position, not by {repr(key)[:60]}. For a label, use "
            "results[X.index.get_loc(label)]; fill the gaps of a mask with fillna(False)."
        )
    positions = np.atleast_1d(given).astype(np.int64)
    for position in positions[(positions < -total) | (positions >= total)][:1]:
        raise IndexError(f"Position {position} is out of range for {counted(total, 'instance')}.")
    return positions % max(total, 1)


def _is_position(value: object) -> bool:
    return hasattr(value, "__index__")
