"""A booster's sums for rows with a few features changed, from the masks of its leaves."""

from collections.abc import Callable
from functools import partial

import numpy as np

from .._utils.arrays import FloatArray, IntArray
from .ensemble import Ensemble
from .masks import LeafMasks, Masks

_ALL = np.uint64(2**64 - 1)
#: NumPy works on about this many words at a time, which a processor's cache holds.
_BLOCK_WORDS = 2**15
#: Trees with more leaves than this, on average, are quicker to descend.
_MOST_LEAVES = 128
#: The masks are judged as if of so many rows: the new values, and the runs of each row searched.
_ROWS = 500


class EditedSums:
    """Change i gives `features[i]` its value in row `sources[i]` of these probes.

    The last change is of a feature after all others, and does nothing.
    """

    def __init__(
        self, ensemble: Ensemble, probes: FloatArray, sources: IntArray, features: IntArray
    ) -> None:
        self._masks, self._features = LeafMasks(ensemble, probes[:1]), features
        self._changes = self._by_feature(probes)[sources, features]

    @staticmethod
    def suit(ensemble: Ensemble) -> bool:
        is_shallow = len(ensemble.nodes) <= 2 * _MOST_LEAVES * len(ensemble.roots)
        return is_shallow and LeafMasks.suit(ensemble, _ROWS)

    def of(self, probes: FloatArray) -> Callable[[IntArray, IntArray], FloatArray]:
        """A function from positions among these rows, and ascending changes of each, to sums."""
        # Entry [i, k, f] is the AND of row i's masks for the 2**(k − 1) features from f on.
        own = self._by_feature(probes)
        runs = [np.full_like(own, _ALL), own]
        while (length := 2 ** (len(runs) - 2)) * 2 < own.shape[1]:
            runs.append(runs[-1] & np.roll(runs[-1], -length, axis=1))
        return partial(self._sums, np.stack(runs, axis=1))

    def _by_feature(self, probes: FloatArray) -> Masks:
        masks = np.full((len(probes), self._features[-1] + 1, self._masks.shape[1]), _ALL)
        masks[:, self._masks.features] = self._masks.of(probes, compiled=False)
        return masks

    def _sums(self, runs: Masks, rows: IntArray, changes: IntArray) -> FloatArray:
        _, depth, width, n_words = runs.shape
        # Each stretch of unchanged features is covered by two runs, which may overlap.
        changed = self._features[changes]
        stops = np.column_stack([changed, np.full(len(rows), width - 1)])
        starts = np.minimum(np.column_stack([np.zeros_like(rows), changed + 1]), stops)
        levels = np.frexp(stops - starts)[1]
        firsts = (rows[:, None] * depth + levels) * width
        covers = np.stack([firsts + starts, firsts + stops - (1 << levels >> 1)], axis=2)
        sizes, flat = (changed < width - 1).sum(axis=1), runs.reshape(-1, n_words)
        order, step, blocks = np.argsort(sizes, kind="stable"), -(-_BLOCK_WORDS // n_words), []
        for block in np.split(order, range(step, len(order), step)):
            size = sizes[block[-1]]
            masks = self._changes.take(changes[block, 0], axis=0)
            for change in changes[block, 1:size].T:
                masks &= self._changes.take(change, axis=0)
            for cover in covers[block, : size + 1].reshape(len(block), -1).T:
                masks &= flat.take(cover, axis=0)
            blocks.append(self._masks.sums(masks))
        return np.asarray(np.concatenate(blocks)[np.argsort(order)])
