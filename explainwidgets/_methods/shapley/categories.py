"""Mixtures for a model that reads text levels itself, in the form that it reads fastest.

CatBoost hashes every cell of a text column, but only the levels of a category column.
"""

from typing import Any

import numpy as np
import pandas as pd

from ..._model.adapter import Model
from ..._results.instances import KEEP, Instances, Mixer, Pool
from ..._utils.arrays import IntArray


def quickest_mixer(model: Model, instances: Instances, pool: Pool, owners: IntArray) -> Mixer:
    """A mixer for codes that name whole background rows. `owners` has each column's feature."""
    usual = instances.mixer(pool)
    levelled: list[int] = getattr(model.estimator, "get_cat_feature_indices", list)()
    if not levelled:
        return usual
    n, n_parts = len(instances), int(instances.sizes.max())
    entries = np.append(np.full(n, KEEP), np.arange(pool.size)).astype(np.int32)
    rows = np.append(np.arange(n), np.zeros(pool.size, dtype=np.int64))
    both = usual.build(rows, entries[:, None].repeat(n_parts, axis=1))
    return _CategoryMixer(both, n, levelled, owners) if isinstance(both, pd.DataFrame) else usual


class _CategoryMixer(Mixer):
    def __init__(self, both: pd.DataFrame, n: int, levelled: list[int], owners: IntArray) -> None:
        """`both` holds n instances, and then the background."""
        self._n, self._names, self._owners = n, both.columns, owners
        self._columns: list[Any] = [
            (column.astype("category") if position in levelled else column).array
            for position, (_, column) in enumerate(both.items())
        ]
        self.row_bytes = 12 * both.shape[1]

    def build(self, rows: IntArray, codes: IntArray) -> Any:
        places = np.where(codes.T == KEEP, rows, self._n + codes.T)
        taken = (c.take(places[f]) for c, f in zip(self._columns, self._owners, strict=True))
        return pd.DataFrame(dict(enumerate(taken)), copy=False).set_axis(self._names, axis=1)
