"""Millions of short texts in little room: numbers as their digits, all else through a list.

`textsAt` in `templates/report/js/archive.js` reads what this writes.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from ..._language.styles import Style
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

    def values(
        self,
        keys: Sequence[Hashable],
        show: Callable[[Any], str],
        style: Style,
        step: float = math.inf,
    ) -> Coded:
        """What `show` makes of each key, given that it writes a number in this style.

        The page adds the style's separators and unit. `step` is that of `show_number`. Formatting
        one by one would take half a minute for a table of 100,000 rows.
        """
        is_plain = [type(key) in (float, int) and key not in style.names for key in keys]
        numbers = np.full(len(keys), np.nan)
        numbers[is_plain] = list(compress(keys, is_plain))
        digits, decimals, sure = _digits(numbers, style, step)
        coded = Coded(digits, (2 * decimals + (numbers < 0)).astype(np.int16))
        rest = self.listed(show(keys[at]) for at in np.flatnonzero(~sure).tolist())
        coded.digits[~sure], coded.forms[~sure] = rest.digits, rest.forms
        return coded

    def write(self, archive: Archive, name: str, columns: Sequence[Coded]) -> None:
        """Store some equally long runs of texts side by side, as the columns of a table."""
        archive.add_array(f"{name}/digits", np.column_stack([c.digits for c in columns]))
        archive.add_array(f"{name}/forms", np.column_stack([c.forms for c in columns]))
        archive.add_json(f"{name}/list", list(self._places))


def page_style(style: Style) -> dict[str, Any]:
    """What the page's `dressed` needs of a style."""
    before, after = style.affixes
    return {"before": before, "after": after, "groups": style.groups}


def _digits(numbers: FloatArray, style: Style, step: float) -> tuple[IntArray, IntArray, BoolArray]:
    """The digits and decimals of `Style.digits`, and where floating point is sure to find them."""
    size = np.abs(numbers)
    usual = (size > 1e-9) & (size < 4e9)
    size = np.where(usual, size, 1.0)
    magnitude = np.floor(np.log10(size)).astype(np.int64)
    money = np.zeros(len(size), dtype=bool)
    decimals = np.maximum(1 - magnitude, style.decimals)
    if not style.rounds:
        six, needed = np.maximum(5 - magnitude, 0), max(-np.log10(step), 0)
        typed = np.round(size * 10.0**six) / 10.0**six == size
        money = ~typed & (np.round(size * 100) / 100 == size)
        decimals = np.where(
            typed, six, np.where(money, 2, np.maximum(3 - magnitude, round(needed)))
        )
    scaled = size * 10.0**decimals
    digits = np.round(np.minimum(scaled, 2.0**53)).astype(np.int64)
    for _ in range(decimals.max(initial=0)):
        spare = ~money & (decimals > style.decimals) & (digits % 10 == 0)
        digits, decimals = np.where(spare, digits // 10, digits), decimals - spare
    padding = np.maximum(style.decimals - decimals, 0)
    digits, decimals = digits * 10**padding, decimals + padding
    return digits, decimals, usual & (digits < 2**32) & (np.abs(scaled % 1 - 0.5) > 1e-6)
