"""Instances as points of a space in which the model has slopes: cells, pixels or embeddings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from ..._inputs.images.options import ImageSpace
from ..._inputs.images.pictures import SegmentedImages
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._inputs.text import Texts
from ..._model.adapter import Model
from ..._model.batches import evaluate, predict_instances
from ..._model.huggingface import PASS_TOKENS, ImagePipeline, TextPipeline
from ..._model.pytorch import PASS_VALUES
from ..._results.instances import Instances
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.validation import listing
from ..base import Context
from .slopes import WAY_OUT, Slopes, check_smooth, given_slopes, measured_slopes


@dataclass(frozen=True, eq=False)
class Points:
    """Some instances of one shape. The first axis of each array runs over them."""

    at: FloatArray
    #: The baselines, and a function that gives the model's outputs there.
    origin: FloatArray
    start: Callable[[], FloatArray]
    #: The flat position of the part that owns each coordinate, or −1.
    part: IntArray
    slopes: Slopes
    #: The direction in which a plain gradient is read.
    direction: FloatArray | float = 1.0
    max_batch: int = 2**14

    def batch_size(self, n_columns: int) -> int:
        """How many points `slopes` may get at a time."""
        size = self.at[0].size
        return max(
            1, min(self.max_batch, PASS_VALUES // size, 8 * PASS_VALUES // size // n_columns)
        )


Locator = Callable[[Any], Points]


def locator(context: Context, gradient: Callable[[Any], Any] | None, baseline: Any) -> Locator:
    """The function from instances to points, or a ValueError on why the model has no slopes."""
    model, space = context.model, context.space
    if isinstance(space, TableSpace):
        _check_numeric(space)
        if gradient is None and model.network is None:
            check_smooth(model.estimator)
        elif gradient is None and model.network is not None and model.network.looks_up:
            raise ValueError(
                f"Gradients needs numeric features, but {model.name} looks codes up in an "
                f"Embedding, which gives them no slope. {WAY_OUT}"
            )
        return partial(_cells, model, space, gradient, baseline)
    if baseline is not None:
        raise ValueError("baseline is for tables. An image starts from Images(hide=...).")
    if isinstance(space, ImageSpace):
        if gradient is None and model.network is None:
            raise ValueError(
                "Gradients of images need a PyTorch module, a Hugging Face pipeline or "
                f"Gradients(gradient=...), but the model is {model.name}. {WAY_OUT}"
            )
        return partial(_pixels, model, gradient)
    network = model.network
    if gradient is not None or not isinstance(network, TextPipeline) or not network.has_spans:
        raise ValueError(
            "Words have no slope, so gradients of texts need the embeddings of a Hugging Face "
            f"pipeline with a fast tokenizer, and take no gradient function. {WAY_OUT}"
        )
    return partial(_embeddings, network)


def _check_numeric(space: TableSpace) -> None:
    for feature in space.features:
        dtypes = [space.dtypes[column] for column in feature.columns]
        numeric = all(types.is_numeric_dtype(d) and not types.is_bool_dtype(d) for d in dtypes)
        if not numeric or feature.is_dummies or (feature.scale is None and len(dtypes) == 1):
            what = "holds dates or times" if dtypes[0].kind in "Mm" else "is categorical"
            raise ValueError(
                f"Gradients needs numeric features, but {feature.name!r} {what}. {WAY_OUT}"
            )


def _matrix(rows: Rows, what: str) -> FloatArray:
    matrix = rows.frame.to_numpy(np.float64, na_value=np.nan)
    for row, column in np.argwhere(~np.isfinite(matrix))[:1]:
        raise ValueError(
            f"A missing or infinite value has no slope, but {what} {listing([rows.index[row]])} "
            f"has one in {listing([rows.frame.columns[column]])}. {WAY_OUT}"
        )
    return matrix


def _cells(model: Model, space: TableSpace, gradient: Any, baseline: Any, rows: Rows) -> Points:
    at = _matrix(rows, "instance")
    reference = pd.DataFrame(space.frame.to_numpy(np.float64, na_value=np.nan))
    if baseline is None:
        means = reference.mean().to_numpy()
        means = np.where([dtype.kind in "iu" for dtype in space.dtypes], means.round(), means)
        baseline = pd.DataFrame([means], columns=space.frame.columns)
        if space.container.steps:
            baseline = space.container.from_frame(baseline)
    elif np.ndim(baseline) == 1 + bool(space.container.steps) and not isinstance(
        baseline, pd.Series
    ):
        baseline = np.asarray(baseline)[None]
    first = space.split(baseline)
    if len(first) != 1:
        raise ValueError(f"baseline must be one row, but has {len(first):,}. Pass their mean.")
    wrap = partial(space.container.from_matrix, columns=space.frame.columns)
    if gradient is not None:
        slopes = partial(given_slopes, gradient, model.task, wrap)
    elif model.network is not None:
        slopes = partial(model.network.slopes, feed=space.container.unflattened)
    else:
        spreads = reference.std(ddof=0).to_numpy()
        slopes = partial(measured_slopes, model, wrap, spreads)
    return Points(
        at=at,
        origin=np.broadcast_to(_matrix(first, "the baseline's row"), at.shape),
        start=lambda: predict_instances(model.predict, first).repeat(len(at), axis=0),
        part=rows.offsets[:-1, None] + space.feature_of_column,
        slopes=slopes,
    )


def _hidden_output(model: Model, one: Instances) -> FloatArray:
    codes = np.zeros((1, one.sizes[0]), dtype=np.int32)
    return evaluate(model.predict, one.mixer(), np.zeros(1, dtype=np.int64), codes)


def _pixels(model: Model, gradient: Any, one: SegmentedImages) -> Points:
    picture, network = one.items[0], model.network
    pixels, start = picture.pixels, partial(_hidden_output, model, one)
    ends = [pixels.array, picture.blank()]
    part = pixels.arranged(picture.parts[..., None])
    if gradient is not None:
        wrap = pixels.restored if pixels.form == "tensor" else np.asarray
        slopes = partial(given_slopes, gradient, model.task, wrap)
    else:
        assert network is not None
        slopes = partial(network.slopes)
        if isinstance(network, ImagePipeline):
            # Its resizing has no gradient, so the path and the regions are taken after it.
            images = [pixels.restored(end.copy()) for end in ends]
            ends = list(network.processed(images).numpy())
            part = network.processed_parts(picture.parts, images[0])[None]
    at, origin = np.array(ends, dtype=np.float64)[:, None]
    return Points(at, origin, start, part[None].astype(np.int64), slopes)


def _embeddings(network: TextPipeline, one: Texts) -> Points:
    document = one.items[0]
    inputs, tokens = network.tokens(document.text)
    # A token belongs to the part that holds its last character; its first may be a space.
    part = np.searchsorted(document.spans[:, 0], tokens[:, 1]) - 1
    inside = tokens[:, 0] < np.append(document.spans[:, 1], 0)[part]
    part = np.where(inside, part, -1)
    padded = np.where(inside, network.padding_id, inputs["input_ids"])
    at, origin = network.embedded(np.array([inputs["input_ids"], padded]))[:, None]
    squares = np.bincount(part + 1, ((at - origin)[0] ** 2).sum(axis=1))
    feed = partial(network.with_embeddings, inputs)

    def slopes(points: FloatArray, columns: Sequence[int]) -> FloatArray:
        return network.slopes(points, columns, feed)

    def start() -> FloatArray:
        with network.running(gradients=False):
            return np.asarray(network.forward(feed(network.tensor(origin))).numpy())

    direction = (at - origin) / np.sqrt(np.where(squares > 0, squares, 1))[part + 1, None]
    max_batch = max(1, PASS_TOKENS // 2 // len(part))
    return Points(at, origin, start, part[None, :, None], slopes, direction, max_batch)
