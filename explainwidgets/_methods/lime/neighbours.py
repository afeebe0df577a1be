"""The samples around an instance, and how much each one counts."""

from dataclasses import dataclass, field

import numpy as np

from ..._results.instances import KEEP, Conditions
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.seeds import generator

#: The chance that a sample breaks any one of the instance's conditions. Parts break independently,
#: so that leaving one out of the local model does not bias the weights of the others.
BREAK_RATE = 1 / 3
_CACHED_CELLS = 2**23


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Draws samples. All instances use the same random numbers, so like cases get like reasons."""

    conditions: Conditions
    n_samples: int
    kernel_width: float
    random_state: int
    _columns: dict[tuple[int, int], tuple[BoolArray, IntArray]] = field(default_factory=dict)

    def around(self, own: IntArray) -> tuple[BoolArray, IntArray]:
        """For an instance with these conditions: which of them each sample meets, and its codes.

        Both have the shape (parts, samples). The first sample is the instance itself.
        """
        if len(self._columns) * self.n_samples > _CACHED_CELLS:
            self._columns.clear()
        meets = np.empty((len(own), self.n_samples), dtype=bool)
        codes = np.empty(meets.shape, dtype=np.int32)
        for key in enumerate(own.tolist()):
            column = self._columns.get(key) or self._columns.setdefault(key, self._draw(*key))
            meets[key[0]], codes[key[0]] = column
        return meets, codes

    def proximity(self, meets: BoolArray) -> FloatArray:
        """Each sample's weight, summing to 1: a Gaussian kernel on the share of broken parts."""
        broken = 1 - meets.sum(axis=0) / max(len(meets), 1)
        weights = np.exp(-broken / (2 * self.kernel_width**2))
        return np.asarray(weights / weights.sum())

    def _draw(self, part: int, condition: int) -> tuple[BoolArray, IntArray]:
        """Real values for one part, from among those that meet its condition or that do not."""
        luck, choice = generator(self.random_state, "lime", part).random((2, self.n_samples))
        alike = self.conditions.of_pool(part) == condition
        inside = np.flatnonzero(alike) if alike.any() else np.array([KEEP])
        outside = np.flatnonzero(~alike)
        meets = (luck >= BREAK_RATE) | alike.all()
        codes = inside[(choice * len(inside)).astype(np.int64)].astype(np.int32)
        codes[~meets] = outside[(choice[~meets] * len(outside)).astype(np.int64)]
        meets[0], codes[0] = True, KEEP
        return meets, codes
