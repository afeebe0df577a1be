"""What the tree route needs to know about a library's fitted model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy import special

from ..._utils.arrays import FloatArray, IntArray
from ..ensemble import Tree


@dataclass(frozen=True)
class Link:
    """How sums of leaves become the model's output. Of two classes, both concern the second."""

    kind: Literal["identity", "exp", "sigmoid", "softmax", "calibrated"] = "identity"
    scale: float = 1.0

    def __call__(self, sums: FloatArray) -> FloatArray:
        scaled = sums if self.scale == 1 else sums * self.scale
        if self.kind == "softmax":
            return special.softmax(scaled, axis=-1)
        if self.kind == "sigmoid":
            with np.errstate(over="ignore"):  # Several times as fast as SciPy's expit.
                return np.asarray(1 / (1 + np.exp(-scaled)))
        return np.exp(scaled) if self.kind == "exp" else scaled

    def slack(self, sums: FloatArray, rounding: float) -> FloatArray:
        """How far the outputs of some rows can move if their sums are off by `rounding`."""
        return np.asarray(rounding * self.scale * (self(sums) if self.kind == "exp" else 1))


@dataclass(frozen=True, eq=False)
class Reading:
    """A model's trees. Their leaves and the intercept add up to the library's raw score."""

    trees: list[Tree]
    intercept: FloatArray
    link: Link


class Reader(ABC):
    """One kind of fitted estimator. Making a reader is quick; `read` does the work."""

    #: Whether the library predicts on all cores unless told otherwise.
    is_threaded: bool = True
    #: Whether the trees were boosted, so that a probability is not their sum.
    is_boosted: bool = True
    #: Whether the estimator accepts every number, missing and infinite ones too.
    takes_any_number: bool = True
    #: The relative rounding error of the library's own sums.
    precision: float = float(np.finfo(np.float64).eps)

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    @property
    @abstractmethod
    def row_seconds(self) -> float:
        """About the least time in which one thread predicts a row, known without reading."""

    @abstractmethod
    def read(self) -> Reading:
        """The trees that the estimator predicts with, or `Unreadable`."""

    @abstractmethod
    def matrix(self, batch: Any) -> FloatArray:
        """The estimator's input as the numbers that its splits compare, with NaN for missing."""

    @abstractmethod
    def sums(self, matrix: FloatArray) -> FloatArray:
        """The raw scores of such a matrix from the library's own predictor, as (rows, sums)."""

    def sources(self, n_columns: int) -> IntArray:
        """The estimator's input column behind each of a matrix. It is asked before all else."""
        return np.arange(n_columns)

    def outputs(self, matrix: FloatArray, link: Link) -> FloatArray:
        """The library's final answer for such a matrix, as (rows, sums)."""
        return link(self.sums(matrix))


def numbers(batch: Any, dtype: type, absent: float = 0.0) -> FloatArray:
    """Any table as a new float64 matrix, rounded to the precision that a library casts it to."""
    matrix: FloatArray
    if hasattr(type(batch), "tocoo"):
        cells = batch.tocoo()
        matrix = np.full(cells.shape, absent, dtype)
        matrix[cells.row, cells.col] = cells.data
    elif isinstance(batch, pd.DataFrame):
        matrix = batch.to_numpy(dtype, na_value=np.nan)
    else:
        matrix = np.asarray(batch, dtype)
    return np.array(matrix, dtype=np.float64, order="C")


def category_codes(batch: Any, trained: Iterable[Any]) -> Any:
    """A frame's category columns as codes among the levels that each had in training.

    Where those are not on record, a column's own levels count, as they do for the libraries.
    """
    if not isinstance(batch, pd.DataFrame):
        return batch
    coded, records = batch.copy(deep=False), iter(trained)
    for position, dtype in enumerate(batch.dtypes):
        if isinstance(dtype, pd.CategoricalDtype):
            places = pd.Index(next(records, dtype.categories)).get_indexer(dtype.categories)
            codes = np.append(np.where(places < 0, np.nan, places), np.nan)
            coded.isetitem(position, codes[batch.iloc[:, position].array.codes])
    return coded


def set_bits(words: Any) -> IntArray:
    """The members of a bitset of 32-bit words."""
    packed = np.ascontiguousarray(words, dtype="<u4").view(np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little"))
