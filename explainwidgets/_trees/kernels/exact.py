"""Exact Shapley values of an ensemble: what the kernel needs, made once for a background."""

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray
from ..ensemble import Ensemble
from ..plain import leaf_weights
from ..threads import in_blocks
from .shapley import BACKGROUND, scratch, walk
from .support import WORD, first_bits, left_sets
from .vectors import BITS_OF_BYTE

_BLOCK_ROWS = 2048


class ShapleyValues:
    """The trees and the probes of the background rows, made ready for any instances."""

    def __init__(self, ensemble: Ensemble, background: FloatArray, n_features: int) -> None:
        self._ensemble, self._n_features = ensemble, n_features
        self._n_slots = max(min(ensemble.depth, n_features), 1)
        self._weights = leaf_weights(self._n_slots) / len(background)
        self._groups = []
        for first in range(0, len(background), BACKGROUND):
            halves = [background[start : start + WORD] for start in (first, first + WORD)]
            lefts = np.column_stack([left_sets(ensemble, half) for half in halves])
            self._groups.append((lefts, first_bits([len(half) for half in halves])))
        n_left = sum(np.bitwise_count(lefts).sum(axis=1) for lefts, _ in self._groups)
        steps = _steps(ensemble, np.asarray(2 * n_left >= len(background)))
        self._sums = [
            (ensemble.roots[ensemble.outputs == output], np.ascontiguousarray(own))
            for output in np.unique(ensemble.outputs)
            for own in steps.T
        ]

    def __call__(self, probes: FloatArray) -> FloatArray:
        """The values of these rows, of shape (rows, features, sums)."""
        trees = self._ensemble
        values = np.empty((len(probes), self._n_features, len(self._sums)))

        def work(rows: slice) -> None:
            columns = np.ascontiguousarray(probes[rows].T)
            sizes = columns.shape[1], self._n_features, self._n_slots, trees.depth
            for output, steps in enumerate(self._sums):
                found = np.zeros((self._n_features, columns.shape[1]))
                for group in self._groups:
                    given = trees.nodes, trees.table, *steps, *group, self._weights, BITS_OF_BYTE
                    walk(*given, columns, found, *scratch(*sizes))
                values[rows, :, output] = found.T

        in_blocks(work, len(probes), _BLOCK_ROWS, least=64)
        return values


def _steps(ensemble: Ensemble, leans_left: BoolArray) -> FloatArray:
    """What each node adds to its parent, once a split has the value of the child that it leans to.

    A tree is then a constant plus these steps, and only the steps that are not 0 need solving.
    They lie on the less travelled side of each split, where fewer mixtures arrive.
    """
    left, right = ensemble.nodes["left"], ensemble.nodes["right"]
    near, far = np.where(leans_left, left, right), np.where(leans_left, right, left)
    values, steps = ensemble.values.copy(), np.zeros_like(ensemble.values)
    for splits in reversed(ensemble.levels):
        values[splits] = values[near[splits]]
        steps[far[splits]] = values[far[splits]] - values[splits]
    return steps
