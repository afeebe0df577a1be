"""Hiding an instance's parts one after another, in a given order."""

from dataclasses import dataclass

import numpy as np

from .._model.batches import Predict, evaluate
from .._results.instances import KEEP, Mixer
from .._utils.arrays import FloatArray, IntArray


@dataclass(frozen=True, eq=False)
class Walks:
    """Walk i alters instance `rows[i]` with entry `codes[i]` of a pool.

    At stop j it has passed the parts whose rank in `ranks[i]` is under `stops[i, j]`.
    """

    rows: IntArray
    codes: IntArray
    ranks: IntArray
    stops: IntArray
    sizes: IntArray
    #: Whether a walk starts with everything hidden, and brings back the parts that it passes.
    restoring: bool = False

    def run(self, predict: Predict, mixer: Mixer) -> FloatArray:
        """The model's output, of shape (walks, stops, columns)."""
        outputs = evaluate(predict, mixer, self.rows.repeat(self.stops.shape[1]), self)
        return outputs.reshape(*self.stops.shape, -1)

    def __getitem__(self, batch: slice, /) -> IntArray:
        walk, stop = np.divmod(np.arange(*batch.indices(self.stops.size)), self.stops.shape[1])
        passed = self.ranks[walk] < self.stops[walk, stop][:, None]
        exists = np.arange(self.ranks.shape[1]) < self.sizes[walk, None]
        hidden = (passed != self.restoring) & exists
        return np.where(hidden, self.codes[walk, None], KEEP).astype(np.int32)


def ranks_of(priority: FloatArray, sizes: IntArray, rng: np.random.Generator) -> IntArray:
    """Each part's place within its row, highest priority first. Chance breaks the ties."""
    padding = np.arange(priority.shape[1]) >= sizes[:, None]
    order = np.lexsort((rng.random(priority.shape), -priority, padding))
    return np.argsort(order, axis=1).astype(np.int32)
