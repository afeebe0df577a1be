"""Building texts with some of their parts left out."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import regex

from ..._results.instances import KEEP, Mixer
from ..._utils.arrays import BoolArray, IntArray, offsets_of
from ..._utils.validation import listing
from .document import Document

#: A letter or digit of a script that puts spaces between its words.
_SPACED = regex.compile(
    r"(?V1)[\w--[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}]]"
)
_JOINTS = ("", " ", "\n")


class TextMixer(Mixer):
    """Joins each run of kept parts to the next, as if the hidden ones had never been written."""

    def __init__(self, documents: Sequence[Document], index: pd.Index) -> None:
        self._documents = documents
        self._index = index
        self._sizes = np.array([document.size for document in documents])
        self._offsets = offsets_of(self._sizes)
        longest = max(len(document.text) for document in documents)
        self.row_bytes = 64 + 4 * longest + 64 * int(self._sizes.max())

    def build(self, rows: IntArray, codes: IntArray) -> list[str]:
        exists = np.arange(codes.shape[1]) < self._sizes[rows, None]
        hidden = exists & (codes != KEEP)
        texts = [self._documents[row].text for row in rows.tolist()]
        altered = np.flatnonzero(hidden.any(axis=1))
        if len(altered) == 0:
            return texts
        if self._documents[0].tokenization.hide:
            built = [self._masked(rows[at], hidden[at]) for at in altered]
        else:
            built = self._shortened(rows[altered], (exists & ~hidden)[altered])
        for at, text in zip(altered.tolist(), built, strict=True):
            texts[at] = text
        return texts

    def blame(self, row: int, codes: IntArray, accepts: Callable[[Any], bool]) -> str:
        if not accepts(["A plain sentence."]):
            return "The model must take a list of strings, so include its vectorizer or tokenizer."
        instance = f"instance {listing([self._index[row]])}"
        if (codes[: self._sizes[row]] == KEEP).all():
            return f"The model refuses {instance}. Correct it, or drop that text."
        text = self.build(np.array([row]), codes[None])[0]
        return (
            f"The model refuses {text[:80]!r}, which is {instance} with parts left out. "
            "It must accept any such text, even an empty one."
        )

    def _masked(self, row: int, hidden: BoolArray) -> str:
        document = self._documents[row]
        edges = [0, *document.spans[np.flatnonzero(hidden)].ravel().tolist(), len(document.text)]
        kept = [document.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
        return document.tokenization.hide.join(kept)

    def _shortened(self, rows: IntArray, kept: BoolArray) -> list[str]:
        starts, ends, spaces, breaks, opens, closes = self._layout
        row, edge = np.nonzero(np.diff(kept, prepend=False, append=False))
        row = row[::2]
        first = self._offsets[rows[row]] + edge[::2]
        last = self._offsets[rows[row]] + edge[1::2] - 1
        # Two runs are joined by the strongest white space that lay between them. Without any,
        # a space still keeps "well-known" from becoming a new word when its hyphen goes.
        before = np.roll(last, 1)
        spaced = (spaces[first] > spaces[before]) | (closes[before] & opens[first])
        joint = np.where(breaks[first] > breaks[before], 2, spaced)
        joint[np.diff(row, prepend=-1) > 0] = 0
        sources = [self._documents[at].text for at in rows.tolist()]
        runs = zip(*(a.tolist() for a in (row, joint, starts[first], ends[last])), strict=True)
        pieces = [_JOINTS[how] + sources[at][start:end] for at, how, start, end in runs]
        bounds = np.searchsorted(row, np.arange(len(rows) + 1)).tolist()
        return ["".join(pieces[a:b]) for a, b in pairwise(bounds)]

    @cached_property
    def _layout(self) -> tuple[IntArray, ...]:
        """Per part: its span, the running counts of gaps and of line breaks, and its end letters.

        White space around a text belongs to its first and last parts.
        """
        table = []
        for document in self._documents:
            text, previous = document.text, 0
            for number, (start, end) in enumerate(document.spans.tolist()):
                gap, previous = text[previous:start], end
                span = (start if number else 0, end if number + 1 < document.size else len(text))
                letters = (bool(_SPACED.match(text[at])) for at in (start, end - 1))
                table.append((*span, bool(gap), "\n" in gap, *letters))
        starts, ends, spaces, breaks, opens, closes = np.array(table, dtype=np.int64).T
        return starts, ends, spaces.cumsum(), breaks.cumsum(), opens, closes
