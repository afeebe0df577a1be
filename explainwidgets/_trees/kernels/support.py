"""What the kernels share: how they are compiled, the test at a node, and sets of rows as bits."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from ..._utils.arrays import FloatArray
from ..costs import mark_compiled
from ..ensemble import Ensemble

Function = TypeVar("Function", bound=Callable[..., Any])
Bits = NDArray[np.uint64]

WORD = 64
# Unsigned, because numba turns a mix of signed and unsigned integers into a float.
NONE, ONE, ALL = np.uint64(0), np.uint64(1), np.uint64(2**64 - 1)


def kernel(function: Function) -> Function:
    """Compile a function on its first call, and keep the result on disk."""
    # Kernels allocate nothing, so they need not count references to arrays.
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    uncached = numba.njit(**options)(function)  # type: ignore[call-overload]
    try:
        compiled = numba.njit(cache=True, **options)(function)  # type: ignore[call-overload]
    except RuntimeError:  # There is no folder that numba may write to.
        return cast(Function, uncached)

    @wraps(function)
    def run(*arguments: Any) -> Any:
        nonlocal compiled
        is_first = not compiled.overloads
        try:
            result = compiled(*arguments)
        except Exception:
            # Kernels raise nothing themselves, so the cache is damaged, or cannot be written.
            try:
                compiled.recompile()  # This empties the cache's index.
                result = compiled(*arguments)
            except OSError:
                compiled = uncached
                return compiled(*arguments)
        if is_first:
            mark_compiled(function.__module__.rpartition(".")[2])
        return result

    return cast(Function, run)


def inlined(function: Function) -> Function:
    """Make a function part of each kernel that calls it."""
    return numba.njit(inline="always")(function)  # type: ignore[return-value]


@inlined
def split_of(node: Any) -> tuple[float, int]:
    """A split's test, copied so that a loop over rows need not read it from memory again."""
    return node.threshold, node.table


@inlined
def goes_left(split: tuple[float, int], table: Any, seen: float) -> Any:
    threshold, start = split
    if start:
        return table[np.uint64(start + np.int64(seen))]
    return seen <= threshold


def left_sets(ensemble: Ensemble, probes: FloatArray) -> Bits:
    """For each node, which of up to 64 rows would go left there."""
    sets = np.zeros(len(ensemble.nodes), dtype=np.uint64)
    _left_sets(ensemble.nodes, ensemble.table, np.ascontiguousarray(probes.T), sets)
    return sets


@kernel
def _left_sets(nodes: Any, table: Any, columns: Any, sets: Any) -> None:
    for at in range(len(nodes)):
        node = nodes[at]
        if node.left:
            found, split, column = NONE, split_of(node), columns[node.probe]
            for row in range(len(column)):
                found |= np.uint64(goes_left(split, table, column[row])) << np.uint64(row)
            sets[at] = found


def leaf_sums(ensemble: Ensemble, probes: FloatArray) -> FloatArray:
    """Each row's sums, of shape (rows, sums)."""
    sums = np.tile(ensemble.intercept, (len(probes), 1))
    trees = ensemble.nodes, ensemble.table, ensemble.roots, ensemble.outputs, ensemble.values
    _add_leaves(*trees, np.ascontiguousarray(probes), sums)
    return sums


@kernel
def _add_leaves(
    nodes: Any, table: Any, roots: Any, outputs: Any, values: Any, probes: Any, sums: Any
) -> None:
    for tree in range(len(roots)):
        for row in range(len(probes)):
            at = roots[tree]
            while nodes[at].left:
                node = nodes[at]
                left = goes_left(split_of(node), table, probes[row, node.probe])
                at = node.left if left else node.right
            for part in range(values.shape[1]):
                sums[row, outputs[tree] + part] += values[at, part]


def first_bits(count: Any) -> Bits:
    """The set of rows 0 to count − 1, as far as one word holds them."""
    return np.array([(1 << int(n)) - 1 for n in np.clip(count, 0, WORD)], dtype=np.uint64)
