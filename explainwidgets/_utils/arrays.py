"""Array types, and the arithmetic of flat arrays that hold a run of parts per instance."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float64]
IntArray = NDArray[np.signedinteger[Any]]
BoolArray = NDArray[np.bool_]
ObjectArray = NDArray[np.object_]


def offsets_of(sizes: IntArray) -> IntArray:
    """Where each run starts in a flat array, followed by the array's length."""
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int64)


def within_runs(sizes: IntArray) -> IntArray:
    """Each element's place in its own run: sizes (2, 3) give 0, 1, 0, 1, 2."""
    offsets = offsets_of(sizes)
    return np.arange(offsets[-1]) - np.repeat(offsets[:-1], sizes)


def run_positions(sizes: IntArray, chosen: IntArray) -> IntArray:
    """The flat positions of the chosen runs, in the order chosen."""
    return np.repeat(offsets_of(sizes)[chosen], sizes[chosen]) + within_runs(sizes[chosen])


def is_tensor(value: Any) -> bool:
    """Whether a value is a PyTorch tensor. If PyTorch is not imported yet, it cannot be one."""
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)
