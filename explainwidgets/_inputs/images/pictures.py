"""Images, as instances whose parts are regions."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.ndimage import uniform_filter

from ..._language.catalogue import say
from ..._results.instances import KEEP, Budgets, Grouping, Mixer, Pool
from ..._utils.arrays import FloatArray, IntArray, ObjectArray
from ..._utils.stored import stored
from ..._utils.validation import listing
from ..hiding import Items, content_key
from .pixels import Array, Pixels
from .regions import Segments, places, segment

#: Three passes of a box of this share of the longer side are close to a Gaussian of half that.
_BLUR_WIDTH = 1 / 8


@stored("segmentation")
@dataclass(frozen=True, eq=False)
class Segmentation:
    """How all the images of one call are divided, hidden and handed to the model."""

    segments: Segments
    n_segments: int
    #: "grey", "blur", the image's own "mean", or one value for each or all of the channels.
    hide: str | FloatArray
    #: Whether the images came as one array or tensor, rather than as a list.
    stacked: bool


@stored("image")
@dataclass(frozen=True, eq=False)
class SegmentedImage:
    """An image whose regions cover all of it."""

    pixels: Pixels
    segmentation: Segmentation

    @cached_property
    def key(self) -> int:
        array = self.pixels.array
        return content_key(f"{array.shape}{array.dtype}".encode(), array.tobytes())

    @property
    def size(self) -> int:
        return len(self.numbers)

    @property
    def numbers(self) -> IntArray:
        """What each part is called: its number in the segmentation."""
        return self._regions[0]

    @property
    def parts(self) -> IntArray:
        """Each pixel's part, counted from 0, of shape (height, width)."""
        return self._regions[1]

    def blank(self) -> Array:
        """The image with every region hidden."""
        pixels, hide = self.pixels, self.segmentation.hide
        planes = pixels.planes
        fill: Any = hide
        if isinstance(hide, str) and hide == "blur":
            side = 2 * round(max(planes.shape[:2]) * _BLUR_WIDTH / 2) + 1
            fill = planes.astype(np.float64)
            for _ in range(3):
                fill = uniform_filter(fill, max(side, 3), axes=(0, 1))
        elif isinstance(hide, str) and hide == "mean":
            fill = planes.mean(axis=(0, 1), dtype=np.float64)
        elif isinstance(hide, str):
            fill = np.full(planes.shape[2], np.mean(pixels.value_range))
            if planes.shape[2] == 4:
                fill[3] = pixels.value_range[1]
        return pixels.arranged(np.broadcast_to(pixels.cast(fill), planes.shape))

    def without(self, hidden: Collection[int]) -> "SegmentedImage":
        """A copy with some parts hidden, which keeps its regions."""
        covered = self.pixels.arranged(np.isin(self.parts, list(hidden))[..., None])
        pixels = replace(self.pixels, array=np.where(covered, self.blank(), self.pixels.array))
        return SegmentedImage(pixels, replace(self.segmentation, segments=self.numbers[self.parts]))

    def detached(self) -> "SegmentedImage":
        """The image with its regions in place of the user's function that found them."""
        return self._settled() if callable(self.segmentation.segments) else self

    def for_file(self) -> "SegmentedImage":
        """Without a photograph's metadata, which may say where it was taken."""
        return replace(self._settled(), pixels=Pixels(self.pixels.array, "array"))

    def _settled(self) -> "SegmentedImage":
        regions = self.numbers.astype(np.min_scalar_type(-1 - np.abs(self.numbers).max()))
        return replace(self, segmentation=replace(self.segmentation, segments=regions[self.parts]))

    @cached_property
    def _regions(self) -> tuple[IntArray, IntArray]:
        labels = segment(self.pixels, self.segmentation.segments, self.segmentation.n_segments)
        parts, numbers = pd.factorize(labels.ravel(), sort=True)
        return numbers, parts.reshape(labels.shape).astype(np.min_scalar_type(-len(numbers)))


@stored("images", "items", "index")
class SegmentedImages(Items[SegmentedImage]):
    """The features are the regions' numbers, which mean the same place only on a shared grid."""

    kind = "image"
    part_noun = "region"
    has_shared_features = False
    budgets = Budgets(
        shapley_rows=500,
        lime_rows=500,
        pair_rows=500,
        shapley_chunk_rows=500,
        lime_chunk_rows=1,
        probed=(2, 4),
        audited=20,
        predicted_at_once=16,
        pair_searches=5,
    )

    def detached(self) -> Self:
        return type(self)([image.detached() for image in self.items], self.index)

    def mixer(self, pool: Pool | None = None) -> "ImageMixer":
        return ImageMixer(self.items, self.index)

    def without(self, hidden: Collection[int]) -> "SegmentedImages":
        """Copies with these parts hidden, which keep their regions."""
        return SegmentedImages([picture.without(hidden) for picture in self.items], self.index)

    def grouping(self) -> Grouping:
        every = np.concatenate(
            [np.zeros(0, np.int64), *(picture.numbers for picture in self.items)]
        )
        numbers, feature_of_part = np.unique(every, return_inverse=True)
        return Grouping(pd.Index(numbers, name="region"), tuple(_names(numbers)), feature_of_part)

    def values(self) -> ObjectArray:
        return np.array([place for item in self.items for place in places(item.parts)], object)

    def part_labels(self, position: int) -> list[str]:
        return _names(self.items[position].numbers)

    def part_texts(self, position: int) -> list[str]:
        return places(self.items[position].parts)


class ImageMixer(Mixer):
    """Paints hidden regions over copies of the images."""

    def __init__(self, pictures: Sequence[SegmentedImage], index: pd.Index) -> None:
        self._pictures = pictures
        self._index = index
        # Models turn bytes into floats at once, so a value counts as four bytes at least.
        arrays = [picture.pixels.array for picture in pictures]
        self.row_bytes = max(array.size * (max(array.itemsize, 4) + 1) for array in arrays)

    def build(self, rows: IntArray, codes: IntArray) -> Any:
        pictures = [self._pictures[row] for row in rows.tolist()]
        stacked, arrays = pictures[0].segmentation.stacked, [p.pixels.array for p in pictures]
        batch: Any = np.array(arrays) if stacked else [array.copy() for array in arrays]
        hidden = codes != KEEP
        altered = np.flatnonzero(hidden.any(axis=1))
        for row in np.unique(rows[altered]):
            picture = self._pictures[row]
            blank = np.ascontiguousarray(picture.blank())
            parts = np.broadcast_to(picture.parts[..., None], picture.pixels.planes.shape)
            parts = np.ascontiguousarray(picture.pixels.arranged(parts), dtype=np.intp)
            for at in altered[rows[altered] == row]:
                np.copyto(batch[at], blank, where=hidden[at].take(parts))
        if stacked:
            return pictures[0].pixels.restored(batch)
        return [p.pixels.restored(array) for p, array in zip(pictures, batch, strict=True)]

    def blame(self, row: int, codes: IntArray, accepts: Callable[[Any], bool]) -> str:
        picture, instance = self._pictures[row], f"instance {listing([self._index[row]])}"
        if (codes[: picture.size] != KEEP).any():
            return (
                f"The model refuses {instance} with regions hidden. Try another Images(hide=...)."
            )
        array, batch = picture.pixels.array, "a stack" if picture.segmentation.stacked else "a list"
        return (
            f"The model refuses {instance}, given in {batch} of images of shape {array.shape} "
            f"and dtype {array.dtype}. Pass images as the model takes them."
        )


def _names(numbers: IntArray) -> list[str]:
    return [say("value-region", number=str(number)) for number in numbers]
