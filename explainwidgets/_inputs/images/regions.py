"""Segmentation an image into regions, and saying where they lie."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ..._language.catalogue import say
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.validation import optional_import
from .pixels import Pixels, resampled

Segments = Literal["superpixels", "grid"] | ArrayLike | Callable[[Any], ArrayLike]

#: Superpixels are found on a copy of at most this many pixels a side.
_WORKING_SIDE = 256


def segment(pixels: Pixels, segments: Segments, n_segments: int) -> IntArray:
    """The number of each pixel's region, of shape (height, width)."""
    height, width = pixels.planes.shape[:2]
    if isinstance(segments, str):
        if segments == "grid":
            return _grid(height, width, n_segments)
        return _superpixels(pixels, n_segments)
    given = segments(pixels.restored(pixels.array.copy())) if callable(segments) else segments
    labels = np.asarray(given)
    if labels.shape != (height, width) or labels.dtype.kind not in "biu":
        raise ValueError(
            f"segments gave {labels.dtype} of shape {labels.shape}, but the image needs whole "
            f"numbers of shape {(height, width)}: the number of each pixel's region."
        )
    return labels.astype(np.int64)


def centres(parts: IntArray) -> FloatArray:
    """Each region's centre of mass as shares of the height and the width, of shape (regions, 2)."""
    flat, areas = parts.ravel(), np.bincount(parts.ravel())
    sums = [np.bincount(flat, axis.ravel()) for axis in np.indices(parts.shape)]
    return np.asarray((np.column_stack(sums) / areas[:, None] + 0.5) / parts.shape)


def places(parts: IntArray) -> list[str]:
    """Where each region lies, in words. A large one's centre would mislead, so it gets its size."""
    shares = np.bincount(parts.ravel()) / parts.size
    return [
        say("value-image-share", share=say("value-percent", number=f"{100 * share:.0f}"))
        if share > 0.3
        else say("value-place", place=3 * row + column)
        for share, (row, column) in zip(shares, (3 * centres(parts)).astype(int), strict=True)
    ]


def _grid(height: int, width: int, n_cells: int) -> IntArray:
    """Nearly square cells, numbered from 1 in reading order."""
    n_rows = int(np.clip(round((n_cells * height / width) ** 0.5), 1, min(height, n_cells)))
    n_columns = int(np.clip(round(n_cells / n_rows), 1, width))
    return resampled(np.arange(1, n_rows * n_columns + 1).reshape(n_rows, -1), height, width)


def _superpixels(pixels: Pixels, n_segments: int) -> IntArray:
    slic = optional_import("skimage.segmentation", "images").slic
    image = optional_import("PIL.Image", "images").fromarray(pixels.rgb())
    width, height = image.size
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
    # SLIC's zero-parameter mode adapts to texture; with a fixed compactness, a grainy image
    # collapses into a few regions.
    labels = slic(np.asarray(image), n_segments, 20, sigma=0.5, slic_zero=True, start_label=1)
    return resampled(labels, height, width)
