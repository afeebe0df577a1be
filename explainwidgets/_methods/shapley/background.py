"""A background that mirrors the reference data better than a random draw would.

Rows are chosen by kernel herding (Chen, Welling and Smola, 2010), and then swapped one at a time.
They come to match the data in the share of each level, in the mean output, and in the mean output
at each level.
"""

import numpy as np

from ..._model.batches import predict_instances
from ..._results.instances import Instances
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..base import Context

#: The rows are chosen among so many times their number, and among no more than this.
_CANDIDATES_EACH, _MOST_CANDIDATES = 50, 5_000
_PASSES = 2


def balanced_rows(context: Context, size: int, rng: np.random.Generator) -> Instances:
    """So many reference rows, or all if there are no more."""
    reference = context.space.reference
    assert reference is not None
    most = min(_CANDIDATES_EACH * size, _MOST_CANDIDATES)
    if len(reference) <= size or 2 * size > most:
        return reference.take(np.sort(sample(len(reference), size, rng)))
    rows = reference.take(sample(len(reference), most, rng))
    outputs = predict_instances(context.model.predict, rows)
    levels = rows.grouping().level_of_part
    assert levels is not None
    return rows.take(np.sort(_herd(levels.reshape(len(rows), -1), outputs, size, rng)))


def _herd(levels: IntArray, outputs: FloatArray, size: int, rng: np.random.Generator) -> IntArray:
    """Two rows are alike by (1 + their shared levels) times (1 + the product of their outputs)."""
    n, width = levels.shape
    centred = outputs - outputs.mean(axis=0)
    # Rounded, so that the last bits of a model's answers do not decide between rows.
    scaled = (centred / (np.sqrt((centred**2).sum(axis=1).mean()) or 1)).round(4)
    weights = np.column_stack([np.ones(n), scaled])
    by_feature = np.ascontiguousarray(levels.T, dtype=np.int32)

    def likeness(row: int) -> FloatArray:
        shared = np.count_nonzero(by_feature == by_feature[:, [row]], axis=0)
        return np.asarray((1 + shared) * (weights @ weights[row]))

    to_all = weights @ weights.mean(axis=0)
    for weight in weights.T:
        sums = np.bincount(levels.ravel(), weight.repeat(width))
        to_all += weight * sums[levels].sum(axis=1) / n
    chosen = rng.permutation(n)[:size]
    # What each row would add to the squared gap between the sample's sums and the data's.
    costs = (1 + width) * (weights**2).sum(axis=1) / 2 - size * to_all + sum(map(likeness, chosen))
    is_free = ~np.isin(np.arange(n), chosen)
    for slot in np.tile(np.arange(size), _PASSES):
        costs -= likeness(chosen[slot])
        is_free[chosen[slot]] = True
        chosen[slot] = np.where(is_free, costs.round(6), np.inf).argmin()
        costs += likeness(chosen[slot])
        is_free[chosen[slot]] = False
    return chosen
