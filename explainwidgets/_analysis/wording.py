"""Numbers, lists and paragraphs that a result keeps, and that are written out when it is shown."""

from collections.abc import Callable, Iterable
from typing import Any

from .._language.catalogue import Message, Wording
from .._language.formats import in_words, share


class Deferred(Message):
    """A call of a formatting function, made in the language of whoever reads it."""

    def __init__(self, format: Callable[..., str], /, *arguments: Any) -> None:
        super().__init__(format.__name__, arguments=arguments)
        self._format, self._arguments = format, arguments

    def __str__(self) -> str:
        return self._format(*self._arguments)


def in_percent(part: float) -> Message:
    """A share of cases or of effects. A chance takes `Task.show_output`."""
    return Deferred(share, part)


def listed(items: Iterable[Wording], most: int | None = None) -> Message:
    return Deferred(in_words, tuple(items), most)


def paragraph(*sentences: Wording) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return Deferred(_joined, *sentences)


def _joined(*sentences: Wording) -> str:
    return " ".join(filter(None, map(str, sentences)))
