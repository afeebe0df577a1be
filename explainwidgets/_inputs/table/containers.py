"""The differences between pandas, NumPy, Polars, sparse and PyTorch tables. Inside is pandas."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api import types
from scipy import sparse

from ..._language.catalogue import say
from ..._utils.arrays import is_tensor
from ..._utils.validation import listing

#: Sparse tables are held dense, and the cost of an instance grows with the square of their width.
MAX_SPARSE_COLUMNS = 2_000
MAX_SPARSE_CELLS = 200_000_000


@dataclass(frozen=True)
class Container:
    """The form in which a table arrived."""

    kind: Literal["pandas", "numpy", "polars", "sparse", "tensor"]
    #: A Polars schema, a sparse matrix's class, or a tensor's device and dtype.
    detail: Any = None
    #: Of an array of (cases, steps, features), which is held with the steps end to end.
    steps: int = 0

    @property
    def has_names(self) -> bool:
        return self.kind in ("pandas", "polars")

    def from_frame(self, frame: pd.DataFrame) -> Any:
        if self.kind == "pandas":
            return frame
        if self.kind != "polars":
            return self.from_matrix(frame.to_numpy(), frame.columns)
        import polars as pl

        table = pl.from_pandas(frame)
        # A cast to integers would truncate a column that was widened to hold fractions.
        casts = {
            name: self.detail[name]
            for name, dtype in table.schema.items()
            if not (dtype.is_float() and not self.detail[name].is_float())
        }
        return table.cast(casts)  # type: ignore[arg-type]

    def from_matrix(self, matrix: NDArray[Any], columns: pd.Index) -> Any:
        if self.kind == "numpy":
            return self.unflattened(matrix)
        if self.kind == "tensor":
            import torch

            device, dtype = self.detail
            tensor = torch.tensor(self.unflattened(matrix), device=device)
            # A cast to integers would truncate a column that was widened to hold fractions.
            return tensor.to(dtype) if dtype.is_floating_point else tensor
        if self.kind == "sparse":
            return self.detail(matrix)
        return self.from_frame(pd.DataFrame(matrix, columns=columns, copy=False))

    def unflattened(self, rows: Any) -> Any:
        """An array or tensor of rows, in the shape that the model takes."""
        return rows.reshape(len(rows), self.steps, -1) if self.steps else rows

    def label(self, position: int, width: int) -> str:
        """What readers call a column that has no name."""
        if not self.steps:
            return say("value-column", number=str(position))
        step, column = divmod(position, width // self.steps)
        return say("value-column-step", number=str(column), step=str(step))


def read_table(data: Any, what: str) -> tuple[pd.DataFrame, Container]:
    """The user's table as a DataFrame, which may share its memory. `what` names it in errors."""
    frame, container = _read(data, what)
    if 0 in frame.shape:
        raise ValueError(
            f"{what} is empty ({len(frame)} rows, {frame.shape[1]} columns). "
            "Pass at least one row and one column."
        )
    if frame.columns.has_duplicates:
        repeated = frame.columns[frame.columns.duplicated()].unique()
        raise ValueError(f"{what} has several columns named {listing(repeated)}. Rename them.")
    return frame, container


def read_records(data: Any, dates: Collection[Hashable]) -> Any:
    """A dict, or a list of them, as a DataFrame; anything else as it is.

    JSON has no dates, so those columns are read from ISO 8601 text.
    """
    records = [data] if isinstance(data, Mapping) else data
    if not (isinstance(records, list) and records and isinstance(records[0], Mapping)):
        return data
    for position, record in enumerate(records):
        if not isinstance(record, Mapping) or record.keys() != records[0].keys():
            raise ValueError(
                f"Every entry of X must be a dict with the same keys, but entry {position} is "
                f"{record!r:.200}. Give a missing value as None."
            )
        if nested := [key for key, value in record.items() if types.is_list_like(value)]:
            raise ValueError(
                f"A dict is one row, but {listing(nested)} holds several values. Pass a list of "
                "dicts, or pd.DataFrame(X)."
            )
    frame = pd.DataFrame([dict(record) for record in records])
    for name in frame.columns:
        if name in dates and types.infer_dtype(frame[name]) == "string":
            frame[name] = _iso_dates(frame[name])
    return frame


def _iso_dates(column: "pd.Series[Any]") -> "pd.Series[Any]":
    try:
        return pd.to_datetime(column, format="ISO8601")
    except ValueError as error:
        raise ValueError(
            f"The column {column.name!r} takes dates such as '2024-12-31', with the same offset "
            f"from UTC or none, but has {listing(column.dropna(), 3)}."
        ) from error


def _read(data: Any, what: str) -> tuple[pd.DataFrame, Container]:
    if isinstance(data, pd.DataFrame):
        return data, Container("pandas")
    if type(data).__module__.startswith("polars.") and hasattr(data, "to_arrow") and _is_2d(data):
        import pyarrow as pa

        frame = data.to_pandas(
            types_mapper=lambda kind: None if pa.types.is_dictionary(kind) else pd.ArrowDtype(kind)
        )
        return frame, Container("polars", data.schema)
    if bool(sparse.issparse(data)):  # The stubs narrow it to a class with no attributes.
        n_rows, width = data.shape
        if width > MAX_SPARSE_COLUMNS or n_rows * width > MAX_SPARSE_CELLS:
            raise ValueError(
                f"{what} is a sparse matrix of {n_rows:,} rows and {width:,} columns, but the "
                f"limit is {MAX_SPARSE_COLUMNS:,} columns and {MAX_SPARSE_CELLS:,} cells. Take "
                "fewer rows, or explain the whole pipeline on its raw columns or its Text()."
            )
        return pd.DataFrame(data.toarray()), Container("sparse", type(data))
    if is_tensor(data) and data.ndim in (2, 3):
        is_coarse = data.is_floating_point() and data.element_size() < 4
        frame, plain = _read((data.float() if is_coarse else data).numpy(force=True), what)
        return frame, Container("tensor", (data.device, data.dtype), plain.steps)
    if isinstance(data, np.ndarray) and data.ndim == 3:
        n_rows, steps, width = data.shape
        return _read(data.reshape(n_rows, steps * width), what)[0], Container("numpy", steps=steps)
    if isinstance(data, np.ndarray) and _is_2d(data):
        dtype = object if data.dtype.kind in "OUS" else None
        return pd.DataFrame(np.asarray(data), dtype=dtype), Container("numpy")
    if isinstance(data, list) and data and all(isinstance(row, list | tuple) for row in data):
        return pd.DataFrame(data), Container("numpy")
    shape = f" of shape {data.shape}" if hasattr(data, "shape") else ""
    raise TypeError(
        f"{what} must be a DataFrame, a 2-D array or a sparse matrix, but is a "
        f"{type(data).__name__}{shape}. "
        + (
            "For one row, use X.iloc[[0]] or X[[0]]. "
            if len(getattr(data, "shape", ())) < 2
            else ""
        )
        + "For texts or images, give Explainer a Text() or Images()."
    )


def _is_2d(data: Any) -> bool:
    return len(data.shape) == 2
