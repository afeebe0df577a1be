"""A raw column as the page holds it: each value is one number, and a gap is NaN."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.conform import conform_column
from ..._inputs.table.forgetting import missing_value
from ..._inputs.table.intervals import Scale, to_axis, zone_of
from ..._utils.arrays import FloatArray, IntArray, ObjectArray

Column: TypeAlias = "pd.Series[Any]"

DAY = 86_400
#: A grid has so many even steps, and every whole number or day of a range with up to so many.
_EVEN_STEPS, _WHOLE_NUMBERS, _DAYS = 1_000, 5_000, 50_000
_OBSERVED = 20_000


@dataclass(frozen=True, eq=False, kw_only=True)
class Field(ABC):
    #: The column in the reference data.
    reference: Column
    takes_gaps: bool = False

    @property
    def name(self) -> Hashable:
        return self.reference.name

    @abstractmethod
    def numbers(self, column: Column) -> FloatArray:
        """A conformed column as the page holds it."""

    @abstractmethod
    def column(self, numbers: FloatArray) -> Column:
        """The other way round."""

    @abstractmethod
    def draw(self, size: int, rng: np.random.Generator) -> FloatArray:
        """Random values that a reader might enter, but no gaps."""


@dataclass(frozen=True, eq=False, kw_only=True)
class LevelField(Field):
    """A value is its position among the levels."""

    levels: tuple[Hashable, ...]
    #: Whether the last level is made up, and stands for any that the model has never seen.
    has_unseen: bool = False

    def numbers(self, column: Column) -> FloatArray:
        cells = distinct_cells([column])
        return np.array([self._places[key] for key in cells.keys], dtype=np.float64)[cells.codes]

    def column(self, numbers: FloatArray) -> Column:
        cells = self._cells[np.nan_to_num(numbers, nan=-1).astype(np.int64)]
        column, dtype = pd.Series(cells, dtype=object), self.reference.dtype
        return column if dtype == np.dtype(object) else conform_column(column, dtype)

    def draw(self, size: int, rng: np.random.Generator) -> FloatArray:
        if not self.levels:
            return np.full(size, np.nan)
        return rng.integers(len(self.levels), size=size).astype(np.float64)

    @cached_property
    def _places(self) -> dict[Hashable, float]:
        return {None: np.nan} | {level: at for at, level in enumerate(self.levels)}

    @cached_property
    def _cells(self) -> ObjectArray:
        return np.fromiter([*self.levels, missing_value(self.reference).iloc[0]], dtype=object)


@dataclass(frozen=True, eq=False, kw_only=True)
class OrderedField(Field):
    """A number, or a date or duration in seconds.

    Its possible values are finitely many, and their *ordinals* count them. So a search by halves
    ends at two neighbours, between which there is no other value.
    """

    scale: Scale
    #: The distinct finite values of the reference rows, the cases and the values tried, ascending.
    observed: FloatArray
    #: The least and the greatest value that the page takes.
    low: float
    high: float
    #: Of a date or a duration, the seconds between two possible values.
    step: float | None

    @property
    def is_single(self) -> bool:
        """Whether the column holds float32, to which a typed number is rounded."""
        return getattr(self.reference.dtype, "numpy_dtype", self.reference.dtype) == np.float32

    @property
    def span(self) -> float:
        return float(np.ptp(self.observed) or self.step or max(abs(self.observed[0]), 1))

    def numbers(self, column: Column) -> FloatArray:
        return self.snap(to_axis(column, self.scale))

    def column(self, numbers: FloatArray) -> Column:
        column: Any = pd.Series(numbers)
        if self.scale != "number":
            column = pd.to_timedelta((column * 1e6).round(), unit="us")
        if self.scale == "date":
            column = (pd.Timestamp(0, tz="UTC").as_unit("s") + column).dt.tz_convert(
                zone_of(self.reference)
            )
            if not isinstance(self.reference.dropna().iloc[0], dt.datetime):
                column = column.dt.date
        return conform_column(column, self.reference.dtype)

    def snap(self, numbers: FloatArray) -> FloatArray:
        """The nearest possible values."""
        if self.step:
            return np.asarray(np.round(numbers / self.step) * self.step)
        return numbers.astype(np.float32 if self.is_single else np.float64).astype(np.float64)

    def ordinals(self, numbers: FloatArray) -> IntArray:
        if self.step:
            return np.round(numbers / self.step).astype(np.int64)
        sizes = np.abs(numbers).astype(np.float32 if self.is_single else np.float64)
        return np.where(numbers < 0, -1, 1) * sizes.view(f"i{sizes.itemsize}").astype(np.int64)

    def at(self, ordinals: IntArray) -> FloatArray:
        if self.step:
            return ordinals.astype(np.float64) * self.step
        width = 4 if self.is_single else 8
        sizes = np.abs(ordinals).astype(f"i{width}").view(f"f{width}")
        return np.asarray(np.copysign(sizes, ordinals), dtype=np.float64)

    def grid(self, special: FloatArray) -> IntArray:
        """The ordinals at which to look at a function of this column first, the limits among them.

        A model can single out one value: a whole number as a category, or 0 or a median as what
        its steps turn into a gap.
        """
        first, last = self.observed[[0, -1]]
        reach = self.span * np.geomspace(1e-3, 1e20, 100)
        points: list[Any] = [
            self.observed[:: -(-len(self.observed) // _OBSERVED)],
            np.linspace(first, last, _EVEN_STEPS + 1),
            [0, np.nanmedian(self.numbers(self.reference)), self.low, self.high],
            *(first - reach, last + reach, special),
        ]
        if self.step and self.high - self.low <= _DAYS * DAY:
            points.append(np.arange(np.ceil(self.low / DAY), self.high / DAY) * DAY)
        elif last - first <= _WHOLE_NUMBERS:
            points.append(np.arange(np.floor(first) - 10, last + 10))
        joined = np.concatenate(points)
        return np.unique(self.ordinals(joined[(joined >= self.low) & (joined <= self.high)]))

    def draw(self, size: int, rng: np.random.Generator) -> FloatArray:
        """Half lie between neighbouring observed values, and a tenth far out. Many are round."""
        places = rng.uniform(0, len(self.observed) - 1, size)
        near = np.interp(places, np.arange(len(self.observed)), self.observed)
        kind = rng.random(size)
        spread = np.where(kind < 0.9, 1, 10 ** rng.uniform(0, 8, size))
        numbers = near + (kind > 0.5) * self.span * spread * rng.uniform(-1, 1, size)
        unit = 10 ** (np.floor(np.log10(self.span)) - rng.choice([1, 2, 3, 12], size))
        return self.snap(np.clip(np.round(numbers / unit) * unit, self.low, self.high))
