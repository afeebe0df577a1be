"""The differences between arrays, tensors and PIL images. Inside, all are arrays."""

import sys
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..._utils.arrays import FloatArray, IntArray, is_tensor
from ..._utils.stored import stored

Array = NDArray[Any]

#: The PIL modes whose pixels are plain grey or colour values.
_MODES = ("1", "L", "I", "I;16", "F", "RGB", "RGBA")


@stored("pixels")
@dataclass(frozen=True, eq=False)
class Pixels:
    """One image's values in the user's own shape and dtype, and the form that it came in."""

    array: Array
    form: Literal["array", "tensor", "pil"]
    #: A PIL image's metadata, which holds the camera's orientation, or a tensor's device.
    detail: Any = None

    @property
    def channel_axis(self) -> int | None:
        """The shorter of the first and last axes; None for a grey image without one."""
        if self.array.ndim == 2:
            return None
        return 0 if self.array.shape[0] < self.array.shape[2] else 2

    @property
    def planes(self) -> Array:
        """A view of shape (height, width, channels)."""
        axis = self.channel_axis
        return self.array[..., None] if axis is None else np.moveaxis(self.array, axis, 2)

    @property
    def value_range(self) -> tuple[float, float]:
        """The values of black and white: 0 to 255 for bytes, 0 to 1, or else the image's own."""
        if self.array.dtype == np.uint8:
            return 0, 255
        low, high = float(self.array.min()), float(self.array.max())
        return (0, 1) if low >= 0 and high <= 1 else (low, high)

    def arranged(self, planes: Array) -> Array:
        """An array of shape (height, width, channels), with its axes as the user has them."""
        axis = self.channel_axis
        return planes[..., 0] if axis is None else np.moveaxis(planes, 2, axis)

    def cast(self, values: FloatArray) -> Array:
        """Values in the user's dtype, rounded where that is whole."""
        return (values if self.array.dtype.kind == "f" else np.rint(values)).astype(
            self.array.dtype
        )

    def restored(self, array: Array) -> Any:
        """An array in the form that the user gave."""
        if self.form == "tensor":
            return sys.modules["torch"].from_numpy(array).to(self.detail)
        if self.form == "array":
            return array
        image = sys.modules["PIL.Image"].fromarray(array)
        image.info = dict(self.detail)
        return image

    def rgb(self) -> NDArray[np.uint8]:
        """The image as people see it, on white where it is transparent."""
        planes = self.planes
        if planes.dtype == np.uint8 and planes.shape[2] == 3:
            return np.ascontiguousarray(planes)
        low, high = self.value_range
        unit = (planes.astype(np.float32) - low) / ((high - low) or 1)
        if planes.shape[2] == 4:
            unit = 1 - (1 - unit[..., :3]) * unit[..., 3:]
        elif planes.shape[2] != 3:
            unit = unit.mean(axis=2, keepdims=True).repeat(3, axis=2)
        return np.ascontiguousarray(np.rint(255 * unit), dtype=np.uint8)


def is_pil(image: Any) -> bool:
    module = sys.modules.get("PIL.Image")
    return module is not None and isinstance(image, module.Image)


def read_pixels(image: Any, name: str) -> Pixels:
    """Check one of the user's images, whose memory the result may share."""
    if is_pil(image):
        if image.mode not in _MODES:
            raise ValueError(
                f"{name} has the PIL mode {image.mode!r}, whose pixels are not grey or RGB "
                "values. Pass image.convert('RGB')."
            )
        pixels = Pixels(np.asarray(image), "pil", image.info)
    elif is_tensor(image):
        pixels = Pixels(image.numpy(force=True), "tensor", image.device)
    elif isinstance(image, np.ndarray):
        pixels = Pixels(image, "array")
    else:
        raise TypeError(
            f"{name} is a {type(image).__name__}, but must be an array, a tensor or a PIL image. "
            "Open files with PIL.Image.open."
        )
    array = pixels.array
    if array.ndim not in (2, 3) or array.size == 0:
        raise ValueError(
            f"{name} has shape {array.shape}, but an image has a height, a width and perhaps "
            "channels. Pass one image as image[None]; reshape flattened ones, and flatten them "
            "again in the model."
        )
    if array.dtype.kind not in "biuf" or (array.dtype.kind == "f" and not np.isfinite(array).all()):
        raise ValueError(f"{name} holds values that are not finite numbers. Fill them in first.")
    return pixels


def resampled(labels: IntArray, height: int, width: int) -> IntArray:
    """A map of regions at another size: each pixel takes the region under its centre."""
    rows = (2 * np.arange(height) + 1) * labels.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * labels.shape[1] // (2 * width)
    return np.asarray(labels[rows[:, None], columns])
