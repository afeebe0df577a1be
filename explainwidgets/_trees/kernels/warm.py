"""Fills numba's cache with every kernel, by running each on a tree of one split."""

import numpy as np

from ..ensemble import Ensemble, Tree
from ..masks import LeafMasks
from .changes import Changes
from .coalitions import mixed_sums
from .exact import ShapleyValues
from .support import leaf_sums


def compile_all() -> None:
    """The kernels that most jobs want come first."""
    pair = np.arange(2)
    stump = Tree(
        left=np.array([1, -1, -1]),
        right=np.array([2, -1, -1]),
        column=np.zeros(3, dtype=np.int64),
        threshold=np.zeros(3),
        missing_left=np.zeros(3, dtype=bool),
        values=np.arange(3.0)[:, None],
    )
    trees = Ensemble([stump], np.zeros(1), pair)
    probes = trees.probes(np.eye(2))
    Changes(trees, probes, pair + 1)(probes)
    leaf_sums(trees, probes)
    ShapleyValues(trees, probes, 2)(probes)
    first = np.zeros((2, 1), dtype=np.int64)
    masks = LeafMasks(trees, probes)
    masks.walk(probes, first, pair, first, compiled=True)
    masks.subsets(masks.of(probes, compiled=True), pair[None], first[:1])
    mixed_sums(trees, probes, probes, pair, pair, np.eye(2, dtype=bool))
