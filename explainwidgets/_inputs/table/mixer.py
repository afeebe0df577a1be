"""Building the model's input from rows of a table and a pool of replacement values."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._results.instances import KEEP, Mixer, Pool
from ..._utils.arrays import IntArray
from ..._utils.validation import listing
from .conform import array_of, stacked_array
from .layout import Columns, TableLayout

#: Where fewer than one cell in so many is replaced, only those cells are visited.
_SPARSE = 8
_BLOCK_CELLS = 2**14


@dataclass(frozen=True, eq=False)
class TablePool(Pool):
    """Replacement values for each column of the table. Columns may differ in length.

    The columns of a group share a feature's code, so they always change together.
    """

    columns: tuple["pd.Series[Any]", ...] = ()
    #: Where the user gave the rows, each feature's typical value among them.
    typical: tuple[str, ...] = ()

    @classmethod
    def of_rows(cls, frame: pd.DataFrame) -> "TablePool":
        """A pool in which code k is row k of a conformed table."""
        return cls(len(frame), tuple(column for _, column in frame.items()))


class TableMixer(Mixer):
    """Each column is the instances' values followed by the pool's, so building is one `take`."""

    def __init__(self, space: TableLayout, table: Columns, pool: Pool | None) -> None:
        self._space, self._table, self._index = space, table, table.frame.index
        self._pooled = pool.columns if isinstance(pool, TablePool) else ()
        # Eight bytes a cell, four for its code, and the characters of any text.
        self.row_bytes = 12 * len(space.dtypes) + space.text_bytes

    @cached_property
    def _columns(self) -> list[Any]:
        """As NumPy or pandas arrays."""
        own = self._table.columns
        return list(map(stacked_array, own, self._pooled) if self._pooled else map(array_of, own))

    @cached_property
    def _matrix(self) -> NDArray[Any] | None:
        """`_columns` side by side, if all are plain numbers of one dtype. It is far quicker."""
        frame, dtype = self._table.frame, self._space.dtypes[0]
        if not isinstance(dtype, np.dtype) or dtype.kind not in "iufb":
            return None
        if any(c.dtype != dtype for c in self._pooled) or set(frame.dtypes) != {dtype}:
            return None
        n, width = frame.shape
        matrix = np.zeros((n + max(map(len, self._pooled), default=0), width), dtype)
        matrix[:n] = frame.to_numpy()
        for position, column in enumerate(self._pooled):
            matrix[n : n + len(column), position] = column.values
        return matrix

    def build(self, rows: IntArray, codes: IntArray) -> Any:
        space = self._space
        if self._matrix is None:
            return space.container.from_frame(self.frame(rows, codes))
        if space.has_groups:
            codes = codes[:, space.feature_of_column]
        batch, replaced = self._matrix[rows], codes != KEEP
        n, width = len(self._index), batch.shape[1]
        if _SPARSE * np.count_nonzero(replaced) < replaced.size:
            row, column = np.nonzero(replaced)
            batch[row, column] = self._matrix[n + codes[row, column], column]
        else:  # A block at a time, so that the places stay in the processor's cache.
            step, columns = max(1, _BLOCK_CELLS // width), np.arange(width)
            for at in (slice(first, first + step) for first in range(0, len(rows), step)):
                places = replaced[at] * (n + codes[at] - rows[at, None]) + rows[at, None]
                self._matrix.take(places * width + columns, out=batch[at], mode="clip")
        return space.container.from_matrix(batch, space.frame.columns)

    def frame(self, rows: IntArray, codes: IntArray) -> pd.DataFrame:
        """What `build` gives the model, as a conformed DataFrame."""
        space = self._space
        built = {}
        sources = np.where(
            codes == KEEP, rows.astype(np.int32)[:, None], len(self._index) + codes
        ).T
        for position, (column, dtype) in enumerate(zip(self._columns, space.dtypes, strict=True)):
            built[position] = _as_column(
                column.take(sources[space.feature_of_column[position]]), dtype
            )
        frame = pd.DataFrame(built, copy=False)
        frame.columns = space.frame.columns
        return frame

    def blame(self, row: int, codes: IntArray, accepts: Callable[[Any], bool]) -> str:
        space = self._space
        refused = self.frame(np.array([row]), codes[None])
        # Put the refused row's values, one feature at a time, into a reference row.
        probe = TableMixer(space, Columns(space.frame.iloc[:1]), TablePool.of_rows(refused))
        first = np.zeros(1, dtype=np.int64)
        if not accepts(probe.build(first, np.full((1, len(codes)), KEEP))):
            return "Check that the reference data has the columns and dtypes used in training."
        instance = f"instance {listing([self._index[row]])}"
        for feature in range(len(codes)):
            if accepts(
                probe.build(first, np.where(np.arange(len(codes)) == feature, 0, KEEP)[None])
            ):
                continue
            cells = refused.iloc[0:1, np.flatnonzero(space.feature_of_column == feature)]
            found = " and ".join(
                f"{'a missing value' if cell.isna().all() else listing(cell)} in column {name!r}"
                for name, cell in cells.items()
            )
            if codes[feature] == KEEP:
                return f"The model refuses {found} ({instance}). Correct it, or drop that row."
            return (
                f"The model refuses {found}, which was tried in place of the value of "
                f"{instance}. It must accept every value that can replace a feature."
            )
        if (codes == KEEP).all():
            return f"The model refuses {instance}. Correct it, or drop that row."
        changed = refused.columns[codes[space.feature_of_column] != KEEP]
        return (
            f"The model refuses {instance} with other values in {listing(changed)}. If columns "
            "are only valid together, join them with Table(groups=...)."
        )


def _as_column(values: Any, dtype: Any) -> Any:
    """An array in the form that gives a DataFrame's column the reference data's `dtype`."""
    if values.dtype == object:  # Left to itself, pandas would look for text and dates.
        return pd.Series(values, dtype=object, copy=False)
    is_widened = isinstance(dtype, pd.CategoricalDtype) and values.dtype != dtype
    if is_widened and values.codes.max(initial=0) < len(dtype.categories):
        # This batch uses none of the levels that the reference data lacks.
        return pd.Categorical.from_codes(values.codes, dtype=dtype)
    return values
