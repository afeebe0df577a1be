"""Text normalization, and the keys by which names and levels are compared."""

import re
import unicodedata
from collections.abc import Iterable

from ..._utils.validation import listing, suggestion

#: What surrounds a cell unseen: white space, NUL padding, zero-width spaces, a byte-order mark.
PADDING = " \t\r\n\x00\xa0\u2007\u2009\u202f\u3000\u200b\ufeff"


def normalize_text(text: str) -> str:
    """Strip padding, replace no-break spaces, and compose accents (NFC)."""
    return unicodedata.normalize("NFC", text.strip(PADDING).replace("\xa0", " "))


def value_key(value: object) -> str:
    """The same for "Oslo", "OSLO", "Ｏｓｌｏ" and "Oslo."."""
    text = " ".join(unicodedata.normalize("NFKC", normalize_text(str(value))).casefold().split())
    return text.removesuffix(".") or text


def name_key(name: object) -> str:
    """As `value_key`, and the same for "Loan amount" and "loan_amount"."""
    return re.sub(r"[ _]+", " ", value_key(name))


def find_name(name: str, names: Iterable[str], place: str, what: str = "column") -> str:
    """The one of `names` that `name` stands for. An error calls their home `place`."""
    names = list(names)
    if name in names:
        return name
    same = [other for other in names if other == normalize_text(name)]
    same = same or [other for other in names if name_key(other) == name_key(name)]
    if len(same) > 1:
        raise ValueError(f"{place} has {listing(same)}, and {name!r} could be either. Rename one.")
    if not same:
        hint = suggestion(name, names) or f" It has {listing(names)}."
        raise ValueError(f"{place} has no {what} {name!r}.{hint}")
    return same[0]
