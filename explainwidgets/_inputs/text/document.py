"""One text, and where its words or sentences lie."""

import sys
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
import regex
from icu4py.breakers import SentenceBreaker, WordBreaker

from ..._language.catalogue import Message
from ..._utils.arrays import IntArray
from ..._utils.stored import stored
from ..hiding import content_key

Unit = Literal["word", "sentence"]

# The suffix turns on ICU's list of abbreviations, so that "Mr. Smith" stays in one sentence.
_LOCALE = "en@ss=standard"
_SURROGATES = regex.compile("[\ud800-\udfff]")
_PUNCTUATION = regex.compile(r"\p{P}+")


@stored("tokenization")
@dataclass(frozen=True)
class Tokenization:
    """How all the texts of one explainer are split and hidden."""

    unit: Unit
    max_parts: int
    hide: str


#: Every word is a part, however long the text is.
WHOLE_WORDS = Tokenization("word", sys.maxsize, "")


@stored("text")
@dataclass(frozen=True, eq=False)
class Document:
    """A text whose parts cover all of it but the white space between them."""

    text: str
    tokenization: Tokenization
    #: How many of its characters the model reads.
    reach: int
    #: `_parts` as a file has them, since Unicode's rules for words change between its versions.
    settled: tuple[IntArray, int, int, int] | None = None

    @cached_property
    def key(self) -> int:
        return content_key(self.text.encode(errors="surrogatepass"))

    @property
    def size(self) -> int:
        return len(self.spans)

    @property
    def spans(self) -> IntArray:
        """Each part's start and end in code points, of shape (parts, 2)."""
        return self._parts[0]

    def pieces(self) -> list[str]:
        """Each part's text."""
        return [self.text[start:end] for start, end in self.spans.tolist()]

    def caveats(self) -> list[Message]:
        """What the text's length did to its parts."""
        _, n_units, n_read, n_runs = self._parts
        unit, notes = self.tokenization.unit, []
        if n_read < n_units:
            notes.append(Message("caveat-unread", read=n_read, total=n_units, part=unit))
        if n_runs < n_read:
            sizes = {"total": n_read, "passages": n_runs, "length": -(-n_read // n_runs)}
            notes.append(Message("caveat-passages", part=unit, **sizes))
        return notes

    def for_file(self) -> "Document":
        return replace(self, settled=self._parts)

    @cached_property
    def _parts(self) -> tuple[IntArray, int, int, int]:
        """The spans; and the numbers of units, of units read, and of parts made of those."""
        if self.settled is not None:
            return self.settled
        units = _units(self.text, self.tokenization.unit)
        n_read = int(np.searchsorted(units[:, 0], self.reach))
        has_rest = n_read < len(units)
        n_runs = min(n_read, self.tokenization.max_parts - has_rest)
        if n_runs == len(units):
            return units, n_runs, n_runs, n_runs
        edges = np.unique([*np.arange(n_runs) * n_read // max(n_runs, 1), n_read, len(units)])
        spans = np.column_stack([units[edges[:-1], 0], units[edges[1:] - 1, 1]])
        return spans, len(units), n_read, n_runs


def _units(text: str, unit: Unit) -> IntArray:
    """The spans of the words or sentences. An emoji or a run of punctuation is a word too."""
    breaker = WordBreaker if unit == "word" else SentenceBreaker
    spans: list[list[int]] = []
    end, after_punctuation = 0, False
    # ICU's own offsets count UTF-16 units, so they are taken from the pieces' lengths.
    for piece in breaker(_SURROGATES.sub("\ufffd", text), _LOCALE):
        start, end = end, end + len(piece)
        is_punctuation = _PUNCTUATION.fullmatch(piece) is not None
        if is_punctuation and after_punctuation:
            spans[-1][1] = end
        elif not piece.isspace():
            spans.append([end - len(piece.lstrip()), start + len(piece.rstrip())])
        after_punctuation = is_punctuation
    return np.array(spans, dtype=np.int64).reshape(-1, 2)
