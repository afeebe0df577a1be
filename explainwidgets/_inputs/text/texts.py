"""Texts, as instances whose parts are words or sentences."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
import pandas as pd
import regex

from ..._language.catalogue import Wording, say
from ..._language.formats import printable, quoted
from ..._results.instances import Budgets, Grouping, Pool
from ..._utils.arrays import ObjectArray
from ..._utils.stored import stored
from ..hiding import Items
from .document import Document
from .mixer import TextMixer

#: A longer part is named by its beginning.
_LABEL_LENGTH = 60


@stored("texts", "items", "index")
class Texts(Items[Document]):
    """Each occurrence of a word is a part, and its lower-case spelling is the feature."""

    kind = "text"
    budgets = Budgets(
        shapley_rows=2_000,
        lime_rows=2_000,
        pair_rows=2_000,
        shapley_chunk_rows=20_000,
        lime_chunk_rows=20_000,
        probed=(2, 6),
        audited=50,
        predicted_at_once=500,
        pair_searches=50,
    )

    def __init__(self, items: Sequence[Document], index: pd.Index) -> None:
        super().__init__(items, index)
        self.part_noun = items[0].tokenization.unit if items else "word"

    def mixer(self, pool: Pool | None = None) -> TextMixer:
        return TextMixer(self.items, self.index)

    def grouping(self) -> Grouping:
        numbers: dict[str, int] = {}
        spell = str.lower if self.part_noun == "word" else str
        # Half of an emoji, as in a text that was cut short, cannot be a frame's label.
        names = (spell(piece).encode(errors="replace").decode() for piece in self.values())
        features = [numbers.setdefault(name, len(numbers)) for name in names]
        return Grouping(
            features=pd.Index(list(numbers), dtype=object),
            feature_labels=tuple(map(_label, numbers)),
            feature_of_part=np.array(features, dtype=np.int64),
        )

    def values(self) -> ObjectArray:
        return np.array([piece for item in self.items for piece in item.pieces()], dtype=object)

    def part_labels(self, position: int) -> list[str]:
        return [_label(piece) for piece in self.items[position].pieces()]

    def part_texts(self, position: int) -> list[str]:
        """Which occurrence a word is, where the text repeats it."""
        pieces = self.items[position].pieces()
        totals, seen = dict.fromkeys(pieces, 0), []
        for piece in pieces:
            totals[piece] += 1
            seen.append(totals[piece])
        return [
            say("value-use", number=str(number), total=str(totals[piece]))
            if totals[piece] > 1
            else ""
            for piece, number in zip(pieces, seen, strict=True)
        ]

    def caveats(self, position: int, hidden: Collection[int] = ()) -> Sequence[Wording]:
        return self.items[position].caveats()

    def pieces(self, position: int, hidden: Collection[int] = ()) -> list[str]:
        """They join to the text, but for control characters."""
        document = self.items[position]
        lines = regex.split(r"([\t\n\r])", document.text)
        text = "".join(line if at % 2 else printable(line) for at, line in enumerate(lines))
        edges = [0, *document.spans.ravel().tolist(), len(text)]
        return [text[start:end] for start, end in pairwise(edges)]

    def searchable(self, position: int) -> str:
        return self.items[position].text

    def detached(self) -> Self:
        return self


def _label(piece: str) -> str:
    if len(piece) > _LABEL_LENGTH:
        piece = piece[: _LABEL_LENGTH - 1].rstrip() + "…"
    return quoted(printable(piece))
