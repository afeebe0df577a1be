"""The user's description of images."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal

import numpy as np

from ..._model.adapter import Model
from ..._results.instances import Space
from ..._utils.arrays import FloatArray, IntArray, is_tensor
from ..._utils.validation import check_choice, check_count, listing
from ..hiding import HidingSpace, labelled
from .pictures import Segmentation, SegmentedImage, SegmentedImages
from .pixels import Pixels, is_pil, read_pixels
from .regions import Segments, segment


@dataclass(frozen=True, eq=False)
class Images:
    """How images become regions, for a model that takes a batch of images.

    Images are arrays, tensors or PIL images, grey or in colour, with channels first or last.
    The model gets them in the same container, shape and dtype.

    Parameters
    ----------
    data : images, optional
        The training images. They give the mean colour, and their number is the n of Laplace's
        correction, which is otherwise 1,000.
    segments : {"superpixels", "grid"}, array or function
        Regions that follow the image's edges (SLIC), or equal cells, or your own: an array with
        the number of each pixel's region, or a function from an image to such an array.
    n_segments : int, default 49
        Roughly how many superpixels or cells there are.
    hide : {"mean", "grey", "blur"}, number or colour, optional
        What a hidden region becomes. "mean" is the mean colour of `data`, or without that of the
        image itself. A number or colour is in the images' own units. The default is "mean" with
        `data` and "grey" without, since an image's own colours can give its class away.

    References
    ----------
    Achanta et al., "SLIC Superpixels Compared to State-of-the-Art Superpixel Methods", IEEE
    Transactions on Pattern Analysis and Machine Intelligence 34(11), 2012.

    Examples
    --------
    >>> import numpy as np, explainwidgets as ew
    >>> def corner(images):
    ...     return images[:, :14, :14].mean(axis=(1, 2))
    >>> explainer = ew.Explainer(corner, ew.Images(segments="grid", n_segments=4, hide=0))
    >>> print(explainer.explain(np.ones((1, 28, 28)))[0].describe())
    The model predicts 1.
    Raising the prediction:
    - Region 1: top left (+1)
    """

    data: Any = field(default=None, repr=False)
    _: KW_ONLY
    segments: Segments = "superpixels"
    n_segments: int = 49
    hide: Literal["mean", "grey", "blur"] | float | Sequence[float] | None = None

    def __post_init__(self) -> None:
        check_count("n_segments", self.n_segments, 2)
        if isinstance(self.segments, str):
            check_choice("segments", self.segments, ("superpixels", "grid"))
        if isinstance(self.hide, str):
            check_choice("way to hide", self.hide, ("mean", "grey", "blur"))
        elif self.hide is not None:
            colour = np.asarray(self.hide)
            if colour.ndim > 1 or colour.dtype.kind not in "biuf" or not np.isfinite(colour).all():
                raise ValueError(
                    f"hide is {self.hide!r}, but must be 'mean', 'grey', 'blur', a number, or a "
                    "number for each channel."
                )

    def regions(self, image: Any) -> IntArray:
        """The number of each pixel's region, of shape (height, width).

        These numbers are the columns of `Explanations.contributions`.

        Examples
        --------
        >>> import numpy as np, explainwidgets as ew
        >>> ew.Images(segments="grid", n_segments=2).regions(np.zeros((2, 4)))
        array([[1, 1, 2, 2],
               [1, 1, 2, 2]])
        """
        return segment(read_pixels(image, "The image"), self.segments, self.n_segments)

    def _bind(self, model: Model, random_state: int) -> Space:
        return ImageSpace(self, random_state)


class ImageSpace(HidingSpace):
    """Images, bound to a model."""

    def __init__(self, options: Images, random_state: int) -> None:
        hide = options.hide
        if hide is None:
            hide = "grey" if options.data is None else "mean"
        fill = hide if isinstance(hide, str) else np.array(hide, dtype=np.float64, ndmin=1)
        self.segmentation = Segmentation(options.segments, options.n_segments, fill, stacked=False)
        super().__init__(options.data, random_state)
        if isinstance(self.reference, SegmentedImages) and isinstance(hide, str) and hide == "mean":
            self.segmentation = replace(self.segmentation, hide=_mean_colour(self.reference))

    def read(self, data: Any, what: str) -> SegmentedImages:
        stacked = is_tensor(data) or (isinstance(data, np.ndarray) and data.dtype != object)
        if stacked and data.ndim == 3 and data.shape[2] in (3, 4) and data.shape[1] > 4:
            raise ValueError(
                f"{what} has shape {tuple(data.shape)}, which looks like one colour image. "
                "Pass a batch, such as image[None]."
            )
        images, index = labelled([data] if is_pil(data) else data, what, "image")
        segmentation, pictures = replace(self.segmentation, stacked=stacked), []
        for label, image in zip(index, images, strict=True):
            name = f"Image {listing([label])} of {what.replace('The', 'the')}"
            pixels = read_pixels(image, name)
            if not isinstance(segmentation.hide, str):
                _check_colour(segmentation.hide, pixels, name)
            pictures.append(SegmentedImage(pixels, segmentation))
        return SegmentedImages(pictures, index)

    def split(self, X: Any) -> SegmentedImages:
        """Results keep the images, so they get copies that the user cannot change."""
        read = self.read(X, "X")
        owned = [
            replace(p, pixels=replace(p.pixels, array=p.pixels.array.copy())) for p in read.items
        ]
        return SegmentedImages(owned, read.index)


def _mean_colour(reference: SegmentedImages) -> FloatArray:
    means = [item.pixels.planes.mean(axis=(0, 1), dtype=np.float64) for item in reference.items]
    if len({len(mean) for mean in means}) > 1:
        raise ValueError(
            "The reference images differ in their number of channels, so they have no mean "
            "colour. Convert them to one mode, or pass hide='grey'."
        )
    return np.asarray(np.mean(means, axis=0))


def _check_colour(colour: FloatArray, pixels: Pixels, name: str) -> None:
    n_channels, dtype = pixels.planes.shape[2], pixels.array.dtype
    if len(colour) not in (1, n_channels):
        raise ValueError(
            f"The colour that hides regions has {len(colour)} channels, but {name} has "
            f"{n_channels}. Give the images, the reference data and `hide` the same channels."
        )
    if dtype.kind in "iu" and not (
        np.iinfo(dtype).min <= colour.min() <= colour.max() <= np.iinfo(dtype).max
    ):
        raise ValueError(
            f"The colour that hides regions is {listing(colour)}, which {dtype} cannot hold. "
            "Give it in the images' own units."
        )
