"""What differs for feedback between texts and images, and what every kind of input must do."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._engine import Engine
from ..._inputs.hiding import HidingSpace
from ..._inputs.images.pictures import ImageMixer, SegmentedImage, SegmentedImages
from ..._inputs.images.regions import segment
from ..._inputs.text.texts import Texts
from ..._language.formats import printable, quoted, show_label
from ..._model.adapter import Model
from ..._results.instances import KEEP, Instances
from ..._utils.arrays import FloatArray, ObjectArray
from ..._utils.validation import check_choice
from .marks import Mark, RegionMark, WordMark, one_column, words_of
from .notes import Case, Part

#: A word can be a proxy if it is in so many training texts. So many words are tried.
_LEAST_USES, _MOST_WORDS = 5, 40
#: Where each image has regions of its own, proxies are sought in a grid of so many cells.
_CELLS = 16


class FeedbackKind(ABC):
    """Turns one explainer's instances into notes, and notes into frames and marks."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @cached_property
    def training(self) -> Instances:
        """All the reference data, of which texts and images keep only a sample at hand."""
        space, options = self.engine.space, self.engine.options
        if space.reference is None:
            name = type(options).__name__
            raise ValueError(f"Feedback needs the training data. Give Explainer {name}(X_train).")
        if isinstance(space, HidingSpace):
            return space.read(options.data, "The reference data")
        return space.reference

    @abstractmethod
    def frame(self, instances: Instances) -> pd.DataFrame:
        """The instances as marks take them."""

    @abstractmethod
    def model_input(self, frame: pd.DataFrame) -> Any:
        """The cases as the model takes them."""

    @abstractmethod
    def read(self, cases: Sequence[Case]) -> Instances:
        """The instances that some notes are about."""

    @abstractmethod
    def mark(self, part: Part, case: Instances | None = None) -> Mark:
        """What a note's part is to this model."""

    @abstractmethod
    def candidates(self, frame: pd.DataFrame, mark: Mark) -> list[Mark]:
        """The parts among which to look for a mark's proxies."""

    @abstractmethod
    def content(self, one: Instances) -> Any:
        """One instance, as `Case` holds it."""

    @abstractmethod
    def part(self, one: Instances, position: int) -> Part:
        """One of its parts, as a note holds it."""

    def is_label(self, case: Case) -> bool:
        """Whether a case is only named, by its label in the reference data."""
        return case.id is None and isinstance(case.content, str | int)

    def keys(self, instances: Instances) -> NDArray[np.uint64]:
        """A hash of each instance, which stays the same when it is kept in a note."""
        return instances.keys()

    def predict(self, model: Model, frame: pd.DataFrame) -> FloatArray:
        size = self.training.budgets.predicted_at_once
        chunks = (frame.iloc[start : start + size] for start in range(0, len(frame), size))
        return np.concatenate([model.predict(self.model_input(own), len(own)) for own in chunks])

    @cached_property
    def training_ids(self) -> ObjectArray:
        return np.array([show_label(label) for label in self.training.index], dtype=object)


class TextFeedback(FeedbackKind):
    def frame(self, instances: Instances) -> pd.DataFrame:
        return one_column([item.text for item in cast(Texts, instances).items], instances.index)

    def model_input(self, frame: pd.DataFrame) -> list[str]:
        return frame.iloc[:, 0].tolist()

    def read(self, cases: Sequence[Case]) -> Instances:
        texts = []
        for content in (case.content for case in cases):
            if not isinstance(content, str):
                raise TypeError("A note is about a row or an image, but the model takes texts.")
            texts.append(content)
        return cast(HidingSpace, self.engine.space).read(texts, "The feedback")

    def mark(self, part: Part, case: Instances | None = None) -> Mark:
        if part.mask is not None:
            raise TypeError("A note marks a region of an image, but the model takes texts.")
        return WordMark(0, str(part.name), part.label)

    def candidates(self, frame: pd.DataFrame, mark: Mark) -> list[Mark]:
        return word_candidates(frame, mark, 0, lambda word: quoted(printable(word)))

    def content(self, one: Instances) -> str:
        return cast(Texts, one).items[0].text

    def part(self, one: Instances, position: int) -> Part:
        return Part(one.values()[position])

    def is_label(self, case: Case) -> bool:
        """A string is a text, unless it is a label, or the way that one such as a date is kept."""
        if isinstance(case.content, str):
            is_numbered = self.training.index.dtype.kind in "iu"
            return case.id is None and not is_numbered and case.content in self.training_ids
        return super().is_label(case)


class ImageFeedback(FeedbackKind):
    def frame(self, instances: Instances) -> pd.DataFrame:
        return one_column([image.pixels for image in _images(instances)], instances.index)

    def model_input(self, frame: pd.DataFrame) -> Any:
        images = [SegmentedImage(own, self._first.segmentation) for own in frame.iloc[:, 0]]
        unchanged = np.full((len(images), 1), KEEP)
        return ImageMixer(images, frame.index).build(np.arange(len(images)), unchanged)

    def read(self, cases: Sequence[Case]) -> Instances:
        images, like = [], self._first.pixels
        for array in (case.content for case in cases):
            if not isinstance(array, np.ndarray) or array.ndim < 2:
                raise TypeError("A note is about a row or a text, but the model takes images.")
            array = array[0] if array.ndim > like.array.ndim and len(array) == 1 else array
            if self._first.segmentation.stacked and array.shape != like.array.shape:
                raise ValueError(
                    f"A note's image has shape {array.shape}, but the reference images have "
                    f"{like.array.shape}. Give one image, as the model takes it."
                )
            pixels = replace(like, array=like.cast(array))
            images.append(SegmentedImage(pixels, self._first.segmentation))
        return SegmentedImages(images, pd.RangeIndex(len(images)))

    def mark(self, part: Part, case: Instances | None = None) -> Mark:
        if part.mask is not None:
            return RegionMark(part.mask, part.label)
        if case is None and not self._has_fixed_regions:
            raise ValueError(
                f"Region {part.name!r} lies elsewhere in each image. To ignore one place "
                f"everywhere, pass its mask: images.regions(image) == {part.name!r}."
            )
        one = self.training.take(np.zeros(1, dtype=np.int64)) if case is None else case
        numbers = _images(one)[0].numbers.tolist()
        check_choice("region", part.name, numbers)
        return self.mark(self.part(one, numbers.index(part.name)))

    def candidates(self, frame: pd.DataFrame, mark: Mark) -> list[Mark]:
        first, is_fixed = self._first, self._has_fixed_regions
        cells = first.numbers[first.parts] if is_fixed else segment(first.pixels, "grid", _CELLS)
        parts = (Part(n if is_fixed else None, cells == n) for n in np.unique(cells).tolist())
        return [self.mark(part) for part in parts]

    def content(self, one: Instances) -> Any:
        return _images(one)[0].pixels.array

    def part(self, one: Instances, position: int) -> Part:
        image = _images(one)[0]
        return Part(int(image.numbers[position]), image.parts == position)

    @property
    def _first(self) -> SegmentedImage:
        return _images(self.training)[0]

    @property
    def _has_fixed_regions(self) -> bool:
        segments = self.engine.options.segments
        return segments == "grid" if isinstance(segments, str) else not callable(segments)


def word_candidates(
    frame: pd.DataFrame, mark: Mark, column: int, label: Callable[[str], str]
) -> list[Mark]:
    """The words whose use differs most with the state of the mark, by Pearson's χ²."""
    codes = mark.codes(frame, 4)
    counts: list[Counter[str]] = [Counter() for _ in range(codes.max() + 1)]
    for code, text in zip(codes, frame.iloc[:, column], strict=True):
        counts[code].update(dict.fromkeys(words_of(text), 1) if isinstance(text, str) else ())
    words = list(dict.fromkeys(word for own in counts for word in own))
    table = np.array([[own[word] for word in words] for own in counts])
    totals = table.sum(axis=0)
    expected = np.maximum(np.outer(np.bincount(codes) / len(codes), totals), 1e-9)
    chi2 = ((table - expected) ** 2 / expected).sum(axis=0)
    best = [at for at in np.argsort(-chi2, kind="stable") if totals[at] >= _LEAST_USES]
    return [WordMark(column, words[at], label(words[at])) for at in best[:_MOST_WORDS]]


def _images(instances: Instances) -> Sequence[SegmentedImage]:
    return cast(SegmentedImages, instances).items
