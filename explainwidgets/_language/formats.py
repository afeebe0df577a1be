"""Numbers and values as people write them. Every view takes its text from here."""

import datetime as dt
import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from .catalogue import Wording, say

MINUS = "−"

# Control characters, lone surrogates and non-characters: XML and UTF-8 cannot carry them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BREAKS = re.compile("[\t-\r\u2028\u2029]")
_WIDE = Context(prec=400)


def printable(text: object) -> str:
    """Users' text on one line, verbatim but for control characters."""
    return _UNPRINTABLE.sub("\ufffd", _BREAKS.sub(" ", str(text)))


def fixed(number: float | Decimal, decimals: int) -> str:
    """A number with so many decimals, and separators from 10,000 up, so that years look right.

    Halves round away from zero, as they do in JavaScript.
    """
    rounded = Decimal(number).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP, _WIDE)
    size = rounded.copy_abs()
    return (MINUS if rounded < 0 else "") + format(size, ",f" if size >= 10_000 else "f")


def significant(number: float, digits: int) -> str:
    """A number rounded to so many significant digits, but never within its whole part."""
    if not math.isfinite(number):
        return say("value-missing") if math.isnan(number) else (MINUS if number < 0 else "") + "∞"
    if number == 0:
        return "0"
    text = fixed(number, min(max(digits - 1 - Decimal(number).adjusted(), 0), 20))
    return text.rstrip("0").rstrip(".") if "." in text else text


def show_number(number: float) -> str:
    """A number as it was typed if it is short or an amount of money, else to four digits."""
    if float(f"{number:.6g}") == number:
        return significant(number, 6)
    if math.isfinite(number) and round(number, 2) == number and number != round(number):
        return fixed(number, 2)
    return significant(number, 4)


def show_value(value: Any) -> str:
    """One cell of a table."""
    if isinstance(value, str):
        return printable(value) if value.strip() else say("value-blank")
    if pd.isna(value) is True:
        return say("value-missing")
    if isinstance(value, bool | np.bool_):
        return say("value-yes") if value else say("value-no")
    if isinstance(value, np.timedelta64 | dt.timedelta):
        return str(pd.Timedelta(value)).removesuffix(" 00:00:00")
    if isinstance(value, Integral):
        return fixed(Decimal(int(value)), 0)
    if isinstance(value, Real | Decimal):
        return show_number(float(str(value)) if isinstance(value, np.floating) else float(value))
    if isinstance(value, np.datetime64 | dt.datetime):
        moment = pd.Timestamp(value)
        clock = " %H:%M:%S" if moment.second else " %H:%M" if moment.hour or moment.minute else ""
        return moment.strftime(f"%Y-%m-%d{clock} %Z").strip()
    return printable(value)


def show_label(label: object) -> str:
    """An index label, verbatim: an identifier takes no separators and no rounding."""
    if isinstance(label, tuple):
        return ", ".join(map(show_label, label))
    return show_value(label) if isinstance(label, dt.datetime) else printable(label)


def bounded_percent(probability: float) -> tuple[str, str]:
    """A bound ("under", "over" or "none") and whole per cent, never a false certainty."""
    bound = "under" if 0 < probability < 0.005 else "over" if 0.995 <= probability < 1 else "none"
    number = {"under": "1", "over": "99"}.get(bound) or fixed(100 * probability, 0)
    return bound, say("value-percent", number=number)


def percent(probability: float) -> str:
    """A probability: 93%, under 1%."""
    bound, text = bounded_percent(probability)
    if bound == "none":
        return text
    return say("value-under", limit=text) if bound == "under" else say("value-over", low=text)


def amount(number: float) -> str:
    """The size of an effect: 31, 4.2, 0.35, 0.0071."""
    return significant(number, 2)


def signed(number: float) -> str:
    """The size of an effect with its direction: +31, −4.2, 0."""
    text = amount(number)
    return "+" + text if number > 0 and text != "0" else text


def quoted(text: str) -> str:
    return say("value-quoted", text=text)


def in_words(items: Sequence[Wording], most: int | None = None, *, either: bool = False) -> str:
    """A list as in a sentence, with any past `most` counted: a, b and 7 others."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most - 1 :] = [say("value-others", n=len(words) - most + 1)]
    if len(words) < 2:
        return "".join(words)
    ends = {"first": ", ".join(words[:-1]), "last": words[-1]}
    return say("value-or", **ends) if either else say("value-and", **ends)
