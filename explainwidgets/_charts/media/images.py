"""Images for readers: small encodings for pages, and the overlay as a finished picture."""

from base64 import b64encode
from io import BytesIO
from typing import Any

import numpy as np
from scipy import ndimage

from ..._inputs.images import SegmentedImages
from ..._inputs.images.pixels import resampled
from ..._results.instances import InstanceData
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.validation import optional_import
from ..base import theme

#: A page's copy of an image has at most this many pixels a side, and this many bytes.
PAGE_SIDE = 256
PAGE_BYTES = 16_000
#: Under the overlay the image is grey, and this much of it is white, so that only effects have hue.
_FADE = 0.55


def image_data(instances: InstanceData, position: int) -> dict[str, Any]:
    """One image and its regions, as `drawOverlay` takes them.

    `runs` is part, length, part, length, … over the pixels in reading order. `numbers` names
    the parts, and `anchors` has a point (x, y) well inside each.
    """
    assert isinstance(instances, SegmentedImages)
    image, parts = _scaled(instances, position, PAGE_SIDE, enlarge=False)
    flat = parts.ravel()
    starts = np.flatnonzero(np.append(True, flat[1:] != flat[:-1]))
    runs = np.column_stack([flat[starts], np.diff(starts, append=len(flat))])
    picture = instances.items[position]
    return {
        "picture": _page_uri(image),
        "width": image.width,
        "height": image.height,
        "runs": runs.ravel().tolist(),
        "numbers": picture.numbers.tolist(),
        "anchors": anchors(parts, picture.size).tolist(),
    }


def overlay_pair(
    instances: InstanceData, position: int, strengths: FloatArray, side: int
) -> tuple[str, str, IntArray]:
    """The original and its overlay as data URIs, and the map of parts, `side` pixels long."""
    image, parts = _scaled(instances, position, side, enlarge=True)
    grey = 255 * _FADE + (1 - _FADE) * np.asarray(image.convert("L"))[..., None]
    hues = np.array([list(bytes.fromhex(colour[1:])) for colour in (theme.TOWARDS, theme.AWAY)])
    opacity = np.abs(strengths)[parts][..., None]
    painted = grey * (1 - opacity) + hues[(strengths < 0).astype(int)][parts] * opacity
    edges = _edges(parts)
    painted[edges] = (painted[edges] + 255) / 2
    overlay = _pil().fromarray(painted.round().astype(np.uint8))
    return _uri(image, "jpeg", quality=88), _uri(overlay, "jpeg", quality=88), parts


def anchors(parts: IntArray, n_parts: int) -> IntArray:
    """The (x, y) of the pixel that lies deepest in each part; (0, 0) for one that is too small."""
    depth = ndimage.distance_transform_edt(np.pad(~_edges(parts), 1))[1:-1, 1:-1]
    deepest = np.zeros(n_parts, dtype=np.int64)
    order = np.argsort(depth, axis=None, kind="stable")
    deepest[parts.ravel()[order]] = order
    return np.column_stack(np.divmod(deepest, parts.shape[1])[::-1])


def _edges(parts: IntArray) -> BoolArray:
    down, across = np.diff(parts, axis=0, append=parts[-1:]), np.diff(parts, append=parts[:, -1:])
    return np.asarray((down != 0) | (across != 0))


def _pil() -> Any:
    return optional_import("PIL.Image", "images")


def _scaled(
    instances: InstanceData, position: int, side: int, enlarge: bool
) -> tuple[Any, IntArray]:
    """One image for people's eyes and its map of parts. Enlarged pixels stay sharp."""
    assert isinstance(instances, SegmentedImages)
    picture, filters = instances.items[position], _pil().Resampling
    image = _pil().fromarray(picture.pixels.rgb())
    factor = side / max(image.size)
    if factor < 1 or enlarge:
        size = [max(1, round(length * factor)) for length in image.size]
        image = image.resize(size, filters.NEAREST if factor > 3 else filters.LANCZOS)
    return image, resampled(picture.parts, image.height, image.width)


def _page_uri(image: Any) -> str:
    """Small images are exact. Others get the best quality that fits `PAGE_BYTES`."""
    if image.width * image.height * 3 <= PAGE_BYTES:
        return _uri(image, "webp", lossless=True)
    for quality in (80, 60, 40, 20, 5, 0):
        uri = _uri(image, "webp", quality=quality)
        if len(uri) * 3 / 4 <= PAGE_BYTES:
            break
    return uri


def _uri(image: Any, form: str, **options: Any) -> str:
    buffer = BytesIO()
    image.save(buffer, form, **options)
    return f"data:image/{form};base64,{b64encode(buffer.getvalue()).decode('ascii')}"
