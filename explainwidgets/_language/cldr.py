"""How a language writes numbers and dates, from Unicode's CLDR, through Babel."""

import datetime as dt
from functools import cache
from typing import Any

from babel import Locale, dates, numbers

from .catalogue import current_catalogue, say

#: Plain "en" names no country, so its dates are ones that no reader can take the wrong way round.
_DATE_PATTERNS = {("en", "medium"): "y-MM-dd", ("en", "long"): "d MMMM y"}


@cache
def _locale(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def current_locale() -> Locale:
    return _locale(current_catalogue().locale)


@cache
def _separators(tag: str) -> dict[str, str]:
    locale = _locale(tag)
    return {",": numbers.get_group_symbol(locale), ".": numbers.get_decimal_symbol(locale)}


def separators() -> dict[str, str]:
    """What the language in use has for the "," and the "." of 1,234.5."""
    return _separators(current_catalogue().locale)


def localised(number: str) -> str:
    """A number that is written as 1,234.5, with the separators of the language in use."""
    own = separators()
    return own["."].join(part.replace(",", own[","]) for part in number.split("."))


def show_date(day: dt.date, length: str = "medium") -> str:
    """A day, as 01.03.2024 or, where its `length` is "long", as 1. März 2024."""
    pattern = _DATE_PATTERNS.get((current_catalogue().locale, length), length)
    return dates.format_date(day, pattern, current_locale())


def with_currency(digits: str, currency: str, sign: str = "") -> str:
    """An amount's finished digits, with the symbol of an ISO 4217 code where it belongs."""
    locale = current_locale()
    pattern, symbol = (
        locale.currency_formats["standard"],
        numbers.get_currency_symbol(currency, locale),
    )
    before, after = pattern.prefix[0], pattern.suffix[0]
    # CLDR keeps letters apart from digits, which Babel leaves out.
    before += "\xa0" * (before.endswith("¤") and symbol[-1].isalpha())
    return sign + f"{before}{digits}{after}".replace("¤", symbol)


def vega_locale() -> dict[str, Any]:
    """The language in use as a chart's `config.locale`, which holds for that chart alone."""
    own = separators()
    number = {"decimal": own["."], "thousands": own[","], "grouping": [3], "currency": ["", ""]}
    return {"number": number | {"percent": say("value-percent", number="")}}
