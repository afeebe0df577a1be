"""Everything that readers see in words, as messages of a Fluent catalogue (projectfluent.org).

A message's ID starts with the name of its file: "case-verdict" is in `en/case.ftl`. Files are read
when first needed. A message may refer to others of its own file, and to those of `noun.ftl`.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from .._utils.stored import stored
from .rewording import Rewording

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "de", "es", "fr")

#: Fluent refuses a value of over 2,500 characters, so a long one is put in afterwards.
_LONG = 200
_SLOT = re.compile("\0([a-z_]+)\0")


@stored("language")
@dataclass(frozen=True)
class Catalogue:
    """A language and a user's changes to it, as plain data that results carry with them."""

    #: A tag such as "de" or "de-CH".
    locale: str = "en"
    #: The user's messages, in Fluent's syntax.
    own: str = ""
    #: Words of the built-in messages, each with what replaces it.
    words: tuple[tuple[str, str], ...] = ()

    def __repr__(self) -> str:
        return f"<Catalogue {self.locale}>"

    @property
    def base(self) -> str:
        """The built-in language that has the messages which the user did not write."""
        language = self.locale.partition("-")[0]
        return language if language in LANGUAGES else "en"

    def syntax(self, id: str) -> ast.Pattern:
        """A message as it was parsed, for the front ends that format it in a browser."""
        return _messages(self).syntax(id)


ENGLISH = Catalogue()


def messages_in(source: str) -> dict[str, ast.Message]:
    return {e.id.name: e for e in FluentResource(source).body if isinstance(e, ast.Message)}


class _Messages:
    """A catalogue's messages: the user's own, else those of its language, else the English."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._own = catalogue, messages_in(catalogue.own)
        self._bundle = FluentBundle([catalogue.locale], use_isolating=False)
        self._syntax: dict[str, ast.Message] = {}
        self._lock = Lock()
        # The user's messages may refer to any other.
        for path in (FOLDER / "en").glob("*.ftl" if self._own else "noun.ftl"):
            self._read(path.stem)

    def syntax(self, id: str) -> ast.Pattern:
        if id not in self._syntax:
            self._read(id.partition("-")[0])
        pattern = self._syntax[id].value
        assert pattern is not None
        return pattern

    def format(self, id: str, values: Mapping[str, Any]) -> str:
        self.syntax(id)
        pattern = self._bundle.get_message(id).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise KeyError(f"The message {id!r} cannot be formatted: {errors[0]}")
        return str(text)

    def _read(self, name: str) -> None:
        found: dict[str, ast.Message] = {}
        for language in dict.fromkeys(["en", self._catalogue.base]):
            if (path := FOLDER / language / f"{name}.ftl").exists():
                found |= messages_in(path.read_text(encoding="utf-8"))
        if words := self._catalogue.words:
            Rewording(words).visit(list(found.values()))
        found |= self._own
        with self._lock:
            self._bundle.add_resource(ast.Resource(list(found.values())))
            self._syntax |= found


_messages = lru_cache(maxsize=32)(_Messages)
_chosen: ContextVar[Catalogue] = ContextVar("catalogue", default=ENGLISH)


def current_catalogue() -> Catalogue:
    return _chosen.get()


@contextmanager
def using_catalogue(catalogue: Catalogue) -> Iterator[None]:
    token = _chosen.set(catalogue)
    try:
        yield
    finally:
        _chosen.reset(token)


def say(id: str, /, **values: object) -> str:
    """A message as text. A whole number is a count: it gets separators, and chooses plurals."""
    if not values:
        return _formatted(current_catalogue(), id)
    plain = {name: _plain(value) for name, value in values.items()}
    long = {name: v for name, v in plain.items() if isinstance(v, str) and len(v) > _LONG}
    text = _formatted(current_catalogue(), id, **plain | {name: f"\0{name}\0" for name in long})
    return _SLOT.sub(lambda slot: long.get(slot[1], slot[0]), text) if long else text


@lru_cache(maxsize=4096, typed=True)
def _formatted(catalogue: Catalogue, id: str, /, **values: object) -> str:
    return _messages(catalogue).format(id, values)


def _plain(value: object) -> str | float:
    if isinstance(value, bool | float):
        return str(value).lower() if isinstance(value, bool) else float(value)
    return int(value) if isinstance(value, Integral) else str(value)


class Message:
    """A message's ID and its values, which may be messages too. `str` renders it."""

    def __init__(self, id: str, /, **values: object) -> None:
        self.id, self.values = id, values

    def __str__(self) -> str:
        return say(self.id, **self.values)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)


#: Something to show to readers: a message, or text that is the user's own.
Wording = Message | str
