"""Summing slopes along the path to each instance, and then by part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..._model.batches import predict_instances
from ..._results.instances import Instances
from ..._utils.arrays import FloatArray, IntArray
from ..base import Context, Plan
from .points import Locator, Points
from .scores import SCORES, DeferredGradients, GradientScores, Kind, is_rough

#: Each class costs a backward pass. Past this many, only the predicted class and the explainer's
#: target are computed at once, and any other when it is first asked for.
_EAGER_CLASSES = 20


@dataclass(eq=False)
class GradientPlan(Plan):
    context: Context
    kind: Kind
    #: The numbers of steps to try: an instance goes on to the next while its gap is notable.
    steps: tuple[int, ...]
    locate: Locator
    evaluators: tuple[str, ...]
    #: Texts and images differ in shape, so they come one at a time.
    chunk_size: int

    def run(self, instances: Instances) -> GradientScores:
        task = self.context.model.task
        points = self.locate(instances)
        predictions = predict_instances(self.context.model.predict, instances)
        starts = points.start() if self.kind == "integrated" else None
        attribute = partial(self._attribute, instances, starts, predictions)
        n_columns, deferred = predictions.shape[1], None
        values = np.full((int(instances.offsets[-1]), n_columns), np.nan)
        if n_columns == 2:
            values[:, 1:] = attribute([1], points)
            values[:, 0] = 0 - values[:, 1]
        elif n_columns <= _EAGER_CLASSES or instances.has_levels:
            values[:] = attribute(range(n_columns), points)
        else:
            wanted = sorted({int(predictions.argmax()), task.column(None, predictions[0])})
            values[:, wanted] = attribute(wanted, points)
            deferred = np.array([DeferredGradients(attribute)])
        return SCORES[self.kind](
            evaluators=self.evaluators,
            sizes=instances.sizes,
            predictions=predictions,
            part_noun=instances.part_noun,
            values=values,
            starts=starts,
            deferred=deferred,
        )

    def _attribute(
        self,
        instances: Instances,
        starts: FloatArray | None,
        predictions: FloatArray,
        columns: Sequence[int],
        points: Points | None = None,
    ) -> FloatArray:
        """The contributions, of shape (parts, columns).

        A later call comes without `points`, which are too large for results to keep.
        """
        points, rows = points or self.locate(instances), np.arange(len(instances))
        if starts is None:
            factor = points.at if self.kind == "times_input" else points.direction
            slopes = _mean_slopes(points, rows, columns, np.ones(1), np.ones(1))
            return _by_part(slopes * factor, points, instances)
        products = np.empty((len(columns), *points.at.shape))
        for steps in self.steps:
            nodes, weights = np.polynomial.legendre.leggauss(steps)
            slopes = _mean_slopes(points, rows, columns, (nodes + 1) / 2, weights / 2)
            products[:, rows] = slopes * (points.at[rows] - points.origin[rows])
            totals = products[:, rows].reshape(len(columns), len(rows), -1).sum(axis=2).T
            start, end = (outputs[rows][:, columns] for outputs in (starts, predictions))
            rows = rows[is_rough(totals - (end - start), start, end, self.evaluators[0]).any(1)]
            if len(rows) == 0:
                break
        return _by_part(products, points, instances)


def _mean_slopes(
    points: Points, rows: IntArray, columns: Sequence[int], along: FloatArray, weights: FloatArray
) -> FloatArray:
    """The weighted slopes so far along some instances' paths, of shape (columns, rows, …)."""
    means = np.zeros((len(rows), len(columns), *points.at.shape[1:]))
    for places, steps in _batches(len(rows), len(along), points.batch_size(len(columns))):
        at, origin = points.at[rows[places]], points.origin[rows[places]]
        left = 1 - along[steps].reshape(-1, *[1] * (at.ndim - 1))
        slopes = points.slopes(at + left * (origin - at), columns)
        if not np.isfinite(slopes).all():
            raise ValueError(
                "The model's gradient is NaN or infinite at an instance, or on the way to it "
                "from the baseline. Choose another baseline, or use method='shapley'."
            )
        for place, weight, slope in zip(places, weights[steps], slopes, strict=True):
            means[place] += weight * slope
    return np.moveaxis(means, 1, 0)


def _batches(n_rows: int, n_steps: int, size: int) -> Iterator[tuple[IntArray, IntArray]]:
    """Every pair of a row and a step, so many at a time."""
    for start in range(0, n_rows * n_steps, size):
        yield np.divmod(np.arange(start, min(start + size, n_rows * n_steps)), n_steps)


def _by_part(products: FloatArray, points: Points, instances: Instances) -> FloatArray:
    """Each part's sum of its coordinates, of shape (parts, columns)."""
    bins = np.broadcast_to(points.part + 1, points.at.shape).ravel()
    n_bins = int(instances.offsets[-1]) + 1
    return np.column_stack([np.bincount(bins, p.ravel(), n_bins)[1:] for p in products])
