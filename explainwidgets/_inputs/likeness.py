"""Which of an instance's parts equal what could replace them, for any kind of input.

Only a table has anything to compare: a word or a region is never like its own absence.
"""

import numpy as np
import pandas as pd

from .._results.instances import Instances, Pool
from .._utils.arrays import IntArray
from .table.conform import stack
from .table.mixer import TablePool
from .table.rows import Rows


def identities(instances: Instances, pool: Pool) -> tuple[IntArray, IntArray]:
    """Numbers that are equal where a model is sure to see the same value.

    The first array has a row per instance and the second a row per entry of the pool. Both have
    a column for each part of the longest instance.
    """
    shape = (len(instances) + pool.size, int(instances.sizes.max()))
    numbers = np.zeros(shape, dtype=np.int64)
    if isinstance(instances, Rows) and isinstance(pool, TablePool):
        owners = instances.space.feature_of_column
        for (_, own), other, part in zip(
            instances.frame.items(), pool.columns, owners, strict=True
        ):
            both = stack(own, other)
            # An encoder may tell None from NaN, and 1 from True.
            codes = pd.factorize(both.map(repr) if both.dtype == object else both)[0]
            numbers[:, part] = pd.factorize(numbers[:, part] * (len(both) + 1) + codes)[0]
    else:
        numbers[len(instances) :] = 1 + np.arange(pool.size)[:, None]
    return numbers[: len(instances)], numbers[len(instances) :]
