"""Numbers and values as people write them. Every view takes its text from here."""

import datetime as dt
import math
import re
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from .catalogue import Wording, say
from .cldr import localised, separators, show_date, with_currency

MINUS = "−"

# Control characters, lone surrogates and non-characters: XML and UTF-8 cannot carry them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BREAKS = re.compile("[\t-\r\u2028\u2029]")
_DECIMAL_COMMA = re.compile(r"\d,\d")
#: A number under this power of ten is written with an exponent.
_LEAST_MAGNITUDE = -9
#: So many more decimals may be spent on showing which side of the cut-off a chance is on.
_TIE_DECIMALS = 4
_WIDE = Context(prec=400)


def printable(text: object) -> str:
    """Users' text on one line, verbatim but for control characters."""
    return _UNPRINTABLE.sub("\ufffd", _BREAKS.sub(" ", str(text)))


def fixed(number: float | Decimal, decimals: int) -> str:
    """A number with so many decimals, and separators from 10,000 up, so that years look right.

    Halves round away from zero, as they do in JavaScript.
    """
    return localised(_fixed(number, decimals))


def _fixed(number: float | Decimal, decimals: int, grouped_from: int = 10_000) -> str:
    rounded = Decimal(number).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP, _WIDE)
    size = rounded.copy_abs()
    return (MINUS if rounded < 0 else "") + format(size, ",f" if size >= grouped_from else "f")


def show_count(count: int) -> str:
    """A number of things, as a message would write it: 1,200."""
    return localised(f"{count:,}")


def money(number: float | Decimal, currency: str, decimals: int = 0) -> str:
    """A finite amount in a currency such as "USD": $7,500 in English, and 7.500 $ in German."""
    _, sign, digits = _fixed(number, decimals, grouped_from=1_000).rpartition(MINUS)
    return with_currency(localised(digits), currency, sign)


def significant(number: float, digits: int) -> str:
    """A number rounded to so many significant digits, but never within its whole part."""
    if not math.isfinite(number):
        return say("value-missing") if math.isnan(number) else (MINUS if number < 0 else "") + "∞"
    if number == 0:
        return "0"
    magnitude = Decimal(number).adjusted()
    if magnitude < _LEAST_MAGNITUDE:
        mantissa, exponent = f"{number:.{digits - 1}e}".split("e")
        return localised(f"{_trimmed(mantissa)}e{int(exponent)}".replace("-", MINUS))
    return localised(_trimmed(_fixed(number, max(digits - 1 - magnitude, 0))))


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def show_number(number: float, step: float = math.inf) -> str:
    """A number as it was typed if it is short or an amount of money, else to four digits.

    It gets more digits where four would not tell it from a number that is one `step` away.
    """
    if float(f"{number:.6g}") == number:
        return significant(number, 6)
    if math.isfinite(number) and round(number, 2) == number and number != round(number):
        return fixed(number, 2)
    needed = Decimal(number).adjusted() - round(math.log10(step)) + 1 if step < math.inf else 0
    return significant(number, min(max(needed, 4), 15))


def show_value(value: Any) -> str:
    """One cell of a table."""
    if isinstance(value, str):
        return printable(value) if value.strip() else say("value-blank")
    if pd.isna(value) is True:
        return say("value-missing")
    if isinstance(value, bool | np.bool_):
        return say("value-yes") if value else say("value-no")
    if isinstance(value, np.timedelta64 | dt.timedelta):
        days, _, clock = str(pd.Timedelta(value)).removesuffix(" 00:00:00").partition(" days")
        return say("value-days", number=days, n=abs(int(days))) + localised(clock)
    if isinstance(value, Integral):
        return fixed(Decimal(int(value)), 0)
    if isinstance(value, Real | Decimal):
        return show_number(float(str(value)) if isinstance(value, np.floating) else float(value))
    if isinstance(value, np.datetime64 | dt.datetime):
        moment = pd.Timestamp(value)
        clock = " %H:%M:%S" if moment.second else " %H:%M" if moment.hour or moment.minute else ""
        return show_date(moment.date()) + moment.strftime(f"{clock} %Z").rstrip()
    return printable(value)


def show_label(label: object) -> str:
    """An index label, verbatim: an identifier takes no separators and no rounding."""
    if isinstance(label, tuple):
        return ", ".join(map(show_label, label))
    return show_value(label) if isinstance(label, dt.datetime) else printable(label)


def bounded_percent(
    probability: float, step: float = 0.01, cut_off: float | None = None
) -> tuple[str, str]:
    """A bound ("under", "over" or "none"), and a probability in per cent.

    It has two digits of whichever is smaller, itself or its complement, but none finer than `step`.
    It never reads as a certainty, or as the `cut_off`, unless it is one.
    """
    rarer, finest = min(probability, 1 - probability), round(-math.log10(100 * step))
    if 0 < probability < step / 2 or 1 - step / 2 <= probability < 1:
        bound, limit = ("under", step) if probability < 0.5 else ("over", 1 - step)
        return bound, say("value-percent", number=fixed(100 * limit, finest))
    decimals = min(max(1 - Decimal(100 * rarer).adjusted(), 0), finest)
    if cut_off is not None:
        apart = (
            count
            for count in range(decimals, finest + _TIE_DECIMALS + 1)
            if fixed(100 * probability, count) != fixed(100 * cut_off, count)
        )
        decimals = next(apart, finest + _TIE_DECIMALS)
    return "none", say(
        "value-percent", number=localised(_trimmed(_fixed(100 * probability, decimals)))
    )


def percent(probability: float, step: float = 0.01, cut_off: float | None = None) -> str:
    """A probability, as `bounded_percent` rounds it: 93%, under 1%, 0.052%."""
    bound, text = bounded_percent(probability, step, cut_off)
    if bound == "none":
        return text
    return say("value-under", limit=text) if bound == "under" else say("value-over", low=text)


def show_near(score: float, step: float, cut_off: float | None = None) -> str:
    """A model's score, to the nearest `step`. It reads as the `cut_off` only if it is that."""
    least = max(round(-math.log10(step)), 0)
    apart = (
        count
        for count in range(least, least + _TIE_DECIMALS)
        if cut_off is None or fixed(score, count) != fixed(cut_off, count)
    )
    return localised(_trimmed(_fixed(score, next(apart, least + _TIE_DECIMALS))))


def share(part: float, whole: float = 1) -> str:
    """A share that was counted, whose digits follow its own size: 18%, 1.4%, 0.021%."""
    rarer = min(part, whole - part) / whole
    return percent(part / whole, 0.01 if rarer >= 0.02 else 1e-9)


def amount(number: float) -> str:
    """The size of an effect: 31, 4.2, 0.35, 0.0071."""
    return significant(number, 2)


def signed(number: float) -> str:
    """The size of an effect with its direction: +31, −4.2, 0."""
    text = amount(number)
    return "+" + text if number > 0 and text != "0" else text


def quoted(text: str) -> str:
    return say("value-quoted", text=text)


def with_commas(items: Iterable[str]) -> str:
    """Items in a row. Semicolons part them where one has a decimal comma."""
    texts = list(items)
    is_unclear = separators()["."] == "," and any(map(_DECIMAL_COMMA.search, texts))
    return ("; " if is_unclear else ", ").join(texts)


def in_words(items: Sequence[Wording], most: int | None = None, *, either: bool = False) -> str:
    """A list as in a sentence, with any past `most` counted: a, b and 7 others."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most - 1 :] = [say("value-others", n=len(words) - most + 1)]
    if len(words) < 2:
        return "".join(words)
    ends = {"first": with_commas(words[:-1]), "last": words[-1]}
    return say("value-or", **ends) if either else say("value-and", **ends)
