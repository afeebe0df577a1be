"""One way of writing all the values of a column: their digits, separators, unit and names."""

import math
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from babel.numbers import is_currency

from .._utils.arrays import FloatArray
from .._utils.stored import stored
from .catalogue import say
from .cldr import separators, with_currency
from .formats import MINUS, fixed, printable, show_value

#: A column is as it was typed if this share of its values have at most so many decimals.
_TYPED_SHARE, _TYPED_DECIMALS = 0.95, 2
#: Any other is rounded until the middle half of its values spans at least so many steps.
_STEPS = 50
#: Past so many decimals, a column is left to `show_value`.
_MOST_DECIMALS = 8
_HOLE = "\0"


@stored("style")
@dataclass(frozen=True)
class Style:
    """The default writes a value as `show_value` does."""

    #: A currency's code, or text that follows the number. "" marks a plain code or a year.
    unit: str | None = None
    #: Whether some values reach 10,000, so that the thousands of all take a separator.
    is_large: bool = False
    #: Numbers have at least so many decimals and, where `rounds`, more only to show two digits.
    decimals: int = 0
    rounds: bool = False
    #: Readers' names for some values.
    names: Mapping[Hashable, str] = field(default_factory=dict)

    @classmethod
    def of(cls, numbers: FloatArray, unit: str | None, names: Mapping[Hashable, str]) -> "Style":
        """The style that suits a column's numbers, of which there may be none."""
        numbers = numbers[np.isfinite(numbers)]
        sizes = np.abs(numbers)
        is_large = bool(sizes.max(initial=0) >= 10_000)
        for decimals in range(_TYPED_DECIMALS + 1):
            # The tolerance is that of float32.
            is_typed = np.abs(numbers.round(decimals) - numbers) <= 1e-7 * np.minimum(sizes, 1e4)
            if is_typed.sum() >= _TYPED_SHARE * len(numbers):
                return cls(unit, is_large, decimals, names=names)
        spread = np.ptp(np.quantile(numbers, [0.25, 0.75])) or np.ptp(numbers) or sizes.max()
        decimals = max(-math.floor(math.log10(spread / _STEPS)), 0)
        if decimals > _MOST_DECIMALS:
            return cls(unit, is_large, names=names)
        return cls(unit, is_large, decimals, True, names)

    @property
    def affixes(self) -> list[str]:
        """What stands before a number's digits, and after them."""
        if not self.unit:
            return ["", ""]
        if self.unit == "%":
            return say("value-percent", number=_HOLE).split(_HOLE)
        if is_currency(self.unit):
            return with_currency(_HOLE, self.unit).split(_HOLE)
        return ["", f" {printable(self.unit)}"]

    @property
    def groups(self) -> bool | None:
        """Whether thousands take a separator; None where only those from 10,000 up do."""
        return bool(self.unit) if self.unit is not None else self.is_large or None

    def unrounded(self) -> "Style":
        return replace(self, decimals=0, rounds=False) if self.rounds else self

    def dress(self, number: str) -> str:
        """A number that is written already, with this style's separators and unit."""
        sign = number[:1] * (number[:1] in ("+", MINUS))
        digits, separator = number[len(sign) :], separators()[","]
        if self.groups is False:
            digits = digits.replace(separator, "")
        elif self.groups:
            digits = re.sub(r"^\d(?=\d{3}(?!\d))", lambda first: first[0] + separator, digits)
        before, after = self.affixes
        return sign + before + digits + after

    def digits(self, number: Any, *, exactly: bool = False) -> str:
        """A finite number with this style's decimals."""
        point = separators()["."]
        if self.rounds and not exactly and not 0 < abs(number) < 1e-9:
            needed = 1 - Decimal(float(number)).adjusted() if number else 0
            text = fixed(float(number), max(self.decimals, needed))
        else:
            text = show_value(number)
        if "e" in text:
            return text
        whole, _, fraction = text.partition(point)
        fraction = fraction.rstrip("0") if self.rounds else fraction
        fraction = fraction.ljust(self.decimals, "0")
        return whole + point * bool(fraction) + fraction

    def number(self, number: Any, *, exactly: bool = False) -> str:
        """A number, whether or not it has a name. `exactly` keeps a short one from rounding."""
        if not math.isfinite(number):
            return show_value(number)
        return self.dress(self.digits(number, exactly=exactly))

    def show(self, value: Any, *, exactly: bool = False) -> str:
        """One cell of the column."""
        if self.names and value in self.names:
            return printable(self.names[value])
        if isinstance(value, Real | Decimal) and not isinstance(value, bool | np.timedelta64):
            return self.number(value, exactly=exactly)
        return show_value(value)


def check_unit(name: str, unit: object) -> None:
    if not isinstance(unit, str):
        raise TypeError(
            f"{name} is {unit!r}, but must be text: a currency's code such as 'USD', a word such "
            "as 'months', or '' for a plain code or year."
        )
