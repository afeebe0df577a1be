"""Rows with text, as plain data."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._language.catalogue import Wording, say
from ..._results.instances import Grouping, InstanceData
from ..._utils.arrays import IntArray, ObjectArray, offsets_of
from ..._utils.stored import stored
from ..table.schema import RowData
from ..text.texts import Texts


@stored("rows with text", "rows", "texts")
class MixedData(InstanceData):
    """Each text column is a feature of `rows` too, but no part. `texts` goes by those features."""

    kind = "mixed"
    part_noun = "mixed"
    has_background = True
    budgets = replace(Texts.budgets, shapley_chunk_rows=50_000, lime_rows=5_000)

    def __init__(self, rows: RowData, texts: dict[int, Texts]) -> None:
        self.rows, self.texts, self.index = rows, texts, rows.index
        self._features = rows.schema.features
        #: The features of `rows` that are parts.
        self.kept = [number for number in range(len(self._features)) if number not in texts]
        self.n_columns = len(self.kept)

    @cached_property
    def runs(self) -> IntArray:
        """How many parts the other columns have, and each text, of shape (rows, 1 + texts)."""
        sizes = (texts.sizes for texts in self.texts.values())
        return np.column_stack([np.full(len(self), self.n_columns), *sizes])

    @cached_property
    def sizes(self) -> IntArray:  # type: ignore[override]
        return np.asarray(self.runs.sum(axis=1))

    @cached_property
    def order(self) -> IntArray:
        """Brings the parts of all the rows, followed by those of each text column, into place."""
        owners = np.tile(np.arange(len(self)), self.runs.shape[1]).repeat(self.runs.T.ravel())
        return np.argsort(owners, kind="stable")

    def take(self, positions: IntArray) -> Self:
        texts = {number: own.take(positions) for number, own in self.texts.items()}
        return type(self)(self.rows.take(positions), texts)

    def for_file(self) -> Self:
        texts = {number: own.for_file() for number, own in self.texts.items()}
        return type(self)(self.rows.for_file(), texts)

    def keys(self) -> NDArray[np.uint64]:
        return self.rows.keys()

    def grouping(self) -> Grouping:
        names: list[Hashable] = [self._features[number].name for number in self.kept]
        labels = [self._features[number].label for number in self.kept]
        numbers = [np.tile(np.arange(self.n_columns), len(self))]
        for number, texts in self.texts.items():
            words, column = texts.grouping(), self._features[number]
            numbers.append(len(names) + words.feature_of_part)
            names += [f"{column.name}: {word}" for word in words.features]
            labels += self._in_column(number, words.feature_labels)
        features = pd.Index(names, dtype=object, tupleize_cols=False)
        return Grouping(features, tuple(labels), np.concatenate(numbers)[self.order])

    def values(self) -> ObjectArray:
        cells = self.rows.values().reshape(len(self), len(self._features))[:, self.kept].ravel()
        return np.concatenate([cells, *(own.values() for own in self.texts.values())])[self.order]

    def part_labels(self, position: int) -> list[str]:
        labels = self._of_columns(self.rows.part_labels(position))
        for number, texts in self.texts.items():
            labels += self._in_column(number, texts.part_labels(position))
        return labels

    def part_texts(self, position: int) -> list[str]:
        uses = (text for own in self.texts.values() for text in own.part_texts(position))
        return [*self._of_columns(self.rows.part_texts(position)), *uses]

    def typical_texts(self, position: int) -> list[str]:
        n_words = int(self.sizes[position]) - self.n_columns
        return self._of_columns(self.rows.typical_texts(position)) + [""] * n_words

    def pieces(self, position: int, hidden: Collection[int] = ()) -> list[str]:
        """The other columns in one line, and under it each text after its name."""
        values, pieces = self.rows.part_texts(position), [""]
        for part, number in enumerate(self.kept):
            value = say("value-hidden") if part in hidden else values[number]
            pieces[-1] += " · " * bool(part)
            pieces += [say("case-subject", label=self._features[number].label, value=value), ""]
        for number, texts in self.texts.items():
            first, *rest = texts.pieces(position)
            first = first if rest else say("value-missing")
            heading = say("case-subject", label=self._features[number].label, value=first)
            pieces[-1] += "\n\n" * (pieces != [""]) + heading
            pieces += rest
        return pieces

    def caveats(self, position: int, hidden: Collection[int] = ()) -> Sequence[Wording]:
        unsaid = [*self.texts, *(self.kept[part] for part in hidden)]
        of_texts = (caveat for own in self.texts.values() for caveat in own.caveats(position))
        return [*self.rows.caveats(position, unsaid), *of_texts]

    def names(self) -> list[Hashable]:
        return self.rows.names()

    def parts_named(self, names: Collection[Hashable]) -> set[int]:
        """For a text column, the features of `grouping` that are its words."""
        named = self.rows.parts_named(names)
        parts = {part for part, number in enumerate(self.kept) if number in named}
        if not named.isdisjoint(self.texts):
            counts = np.array([len(own.grouping().features) for own in self.texts.values()])
            starts = (self.n_columns + offsets_of(counts)).tolist()
            for at, number in enumerate(self.texts):
                parts.update(range(starts[at], starts[at + 1]) if number in named else ())
        return parts

    def searchable(self, position: int) -> str:
        return "\n".join(own.searchable(position) for own in self.texts.values())

    def _of_columns(self, every: list[str]) -> list[str]:
        return [every[number] for number in self.kept]

    def _in_column(self, number: int, words: Sequence[str]) -> list[str]:
        if len(self.texts) == 1:
            return list(words)
        return [say("case-subject", label=self._features[number].label, value=w) for w in words]
