"""Millions of short texts in little room: numbers as their digits, all else through a list.

`textsAt` in `templates/report/js/archive.js` reads what this writes.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .archive import Archive

#: A form is twice a number's decimals, plus 1 if it is negative. This one marks a listed text.
LISTED = 255


@dataclass(frozen=True, eq=False)
class Coded:
    """Texts as a number's digits, or a place in the list, with the form that tells which."""

    digits: IntArray
    forms: IntArray

    def take(self, positions: IntArray) -> "Coded":
        return Coded(self.digits[positions], self.forms[positions])


class TextCoder:
    """Codes texts, and collects the list that goes with them."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def listed(self, texts: Iterable[str]) -> Coded:
        places = [self._places.setdefault(text, len(self._places)) for text in texts]
        return Coded(np.array(places, dtype=np.int64), np.full(len(places), LISTED, dtype=np.int16))

    def values(self, keys: Sequence[Hashable], show: Callable[[Hashable], str]) -> Coded:
        """What `show` makes of each key, given that it shows a plain number as `show_value` does.

        Formatting one by one would take half a minute for a table of 100,000 rows.
        """
        numbers = np.array([key if type(key) is float else np.nan for key in keys], dtype=float)
        digits, decimals, sure = _digits(numbers)
        for at, key in enumerate(keys):
            if type(key) is int and abs(key) < 2**32:
                numbers[at], digits[at], decimals[at], sure[at] = key, abs(key), 0, True
        coded = Coded(digits, (2 * decimals + (numbers < 0)).astype(np.int16))
        rest = self.listed(show(keys[at]) for at in np.flatnonzero(~sure).tolist())
        coded.digits[~sure], coded.forms[~sure] = rest.digits, rest.forms
        return coded

    def write(self, archive: Archive, name: str, columns: Sequence[Coded]) -> None:
        """Store some equally long runs of texts side by side, as the columns of a table."""
        archive.add_array(f"{name}/digits", np.column_stack([c.digits for c in columns]))
        archive.add_array(f"{name}/forms", np.column_stack([c.forms for c in columns]))
        archive.add_json(f"{name}/list", list(self._places))


def _digits(numbers: FloatArray) -> tuple[IntArray, IntArray, BoolArray]:
    """The digits and decimals of `show_number`, and where floating point is sure to find them."""
    size = np.abs(numbers)
    usual = (size > 1e-9) & (size < 4e7)
    size = np.where(usual, size, 1.0)
    magnitude = np.floor(np.log10(size)).astype(np.int64)
    six = np.maximum(5 - magnitude, 0)
    typed = np.round(size * 10.0**six) / 10.0**six == size
    money = ~typed & (np.round(size * 100) / 100 == size)
    decimals = np.where(typed, six, np.where(money, 2, np.maximum(3 - magnitude, 0)))
    scaled = size * 10.0**decimals
    digits = np.round(scaled).astype(np.int64)
    for _ in range(6):
        spare = ~money & (decimals > 0) & (digits % 10 == 0)
        digits, decimals = np.where(spare, digits // 10, digits), decimals - spare
    return digits, decimals, usual & (np.abs(scaled % 1 - 0.5) > 1e-6)
