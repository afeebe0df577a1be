"""A marked part, as something that can be changed in any cases.

Cases of every kind are held as a frame: a table's own, or one column of texts or of `Pixels`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from ..._inputs.images.pixels import Pixels, resampled
from ..._inputs.table.features import Feature
from ..._inputs.text.document import WHOLE_WORDS, Document
from ..._inputs.text.mixer import TextMixer
from ..._results.instances import KEEP
from ..._utils.arrays import BoolArray, IntArray
from ..statistics import codes_of


class Mark(ABC):
    #: Whether the part takes another case's value. If not, it is left out.
    has_donors: ClassVar[bool] = True

    def __init__(self, key: Hashable, label: str) -> None:
        self.key, self.label = key, label

    @abstractmethod
    def changed(self, cases: pd.DataFrame, donors: pd.DataFrame) -> pd.DataFrame:
        """Copies of the cases, each with the part as its donor has it, or without it."""

    @abstractmethod
    def codes(self, cases: pd.DataFrame, most: int) -> IntArray:
        """The part's state in each case, from 0. Amounts fall into `most` equal shares."""

    def occurs(self, cases: pd.DataFrame) -> BoolArray:
        return np.ones(len(cases), dtype=bool)

    def others(self, candidates: Iterable["Mark"]) -> list["Mark"]:
        """Those of the candidates that are not this part, or a piece of it."""
        return [mark for mark in candidates if mark.key != self.key]


class ColumnMark(Mark):
    """A column, or a group of them."""

    def __init__(self, feature: Feature) -> None:
        super().__init__(("column", feature.columns), feature.label)
        self._feature = feature

    def changed(self, cases: pd.DataFrame, donors: pd.DataFrame) -> pd.DataFrame:
        cases = cases.copy()
        for position in self._feature.columns:
            cases.isetitem(position, donors.iloc[:, position].set_axis(cases.index))  # type: ignore[arg-type]
        return cases

    def codes(self, cases: pd.DataFrame, most: int) -> IntArray:
        return codes_of(self._feature, cases, most)


class WordMark(Mark):
    """Every use of a word, or of a run of words, in upper or lower case."""

    has_donors = False

    def __init__(self, column: int, phrase: str, label: str) -> None:
        self._column, self._words = column, words_of(phrase)
        super().__init__(("words", column, *self._words), label)

    def changed(self, cases: pd.DataFrame, donors: pd.DataFrame) -> pd.DataFrame:
        column = cases.iloc[:, self._column]
        cells = column.to_numpy(object, copy=True)
        for at, text in enumerate(cells):
            if (uses := self._uses(text)).any():
                mixer = TextMixer([_document(text)], cases.index[:1])
                (cells[at],) = mixer.build(np.zeros(1, np.int64), np.where(uses, 0, KEEP)[None])
        cases = cases.copy()
        cases.isetitem(self._column, pd.Series(cells, cases.index, column.dtype))  # type: ignore[arg-type]
        return cases

    def codes(self, cases: pd.DataFrame, most: int) -> IntArray:
        return self.occurs(cases).astype(np.int64)

    def occurs(self, cases: pd.DataFrame) -> BoolArray:
        return np.array([self._uses(text).any() for text in cases.iloc[:, self._column]], bool)

    def others(self, candidates: Iterable[Mark]) -> list[Mark]:
        own = {("words", self._column, word) for word in self._words}
        return [mark for mark in candidates if mark.key not in own]

    def _uses(self, text: Any) -> BoolArray:
        """Which of a text's words belong to a use."""
        if not isinstance(text, str) or self._words[0] not in text.casefold():
            return np.zeros(0, dtype=bool)
        words, length = words_of(text), len(self._words)
        uses = np.zeros(len(words), dtype=bool)
        for start, word in enumerate(words):
            if word == self._words[0] and words[start : start + length] == self._words:
                uses[start : start + length] = True
        return uses


class RegionMark(Mark):
    """The same place in every image, whatever its size."""

    def __init__(self, mask: BoolArray, label: str) -> None:
        super().__init__(("region", mask.shape, mask.tobytes()), label)
        self._mask = mask
        self._resized: dict[tuple[int, ...], BoolArray] = {}

    def changed(self, cases: pd.DataFrame, donors: pd.DataFrame) -> pd.DataFrame:
        pairs = zip(cases.iloc[:, 0], donors.iloc[:, 0], strict=True)
        return one_column([self._pasted(*pair) for pair in pairs], cases.index)

    def codes(self, cases: pd.DataFrame, most: int) -> IntArray:
        """By brightness."""
        planes = (pixels.planes for pixels in cases.iloc[:, 0])
        regions = (own[self._within(own.shape[:2])] for own in planes)
        means = pd.Series([own.mean() if own.size else 0.0 for own in regions])
        shares = (means.rank() - 0.5).to_numpy() * most // len(means)
        return np.unique(shares, return_inverse=True)[1]

    def others(self, candidates: Iterable[Mark]) -> list[Mark]:
        """What is left of each region outside this one."""
        regions = (mark for mark in candidates if isinstance(mark, RegionMark))
        rests = ((m._mask & ~self._within(m._mask.shape), m.label) for m in regions)
        return [RegionMark(mask, label) for mask, label in rests if mask.any()]

    def _within(self, shape: tuple[int, ...]) -> BoolArray:
        if shape not in self._resized:
            self._resized[shape] = resampled(self._mask.astype(np.int64), *shape) > 0
        return self._resized[shape]

    def _pasted(self, own: Pixels, donor: Pixels) -> Pixels:
        shape, source = own.planes.shape[:2], donor.planes
        if source.shape[:2] != shape:
            source = resampled(source, *shape)
        if source.shape[2] != own.planes.shape[2]:
            source = own.cast(source.mean(axis=2, keepdims=True))
        pasted = Pixels(own.array.copy(), own.form, own.detail)
        np.copyto(pasted.planes, source, "unsafe", where=self._within(shape)[..., None])
        return pasted


def words_of(text: str) -> list[str]:
    return [word.casefold() for word in _document(text).pieces()]


def one_column(cells: list[Any], index: pd.Index) -> pd.DataFrame:
    return pd.Series(cells, index, dtype=object).to_frame()


def _document(text: str) -> Document:
    return Document(text, WHOLE_WORDS, len(text))
