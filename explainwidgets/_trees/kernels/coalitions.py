"""The sums of rows that mix an instance with a background row, up to 64 mixtures at a time.

Where the two rows agree at a split, all their mixtures do. Elsewhere the set of mixtures parts.
"""

from typing import Any

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..ensemble import Ensemble
from ..threads import in_blocks
from .support import ALL, NONE, WORD, goes_left, kernel, split_of
from .vectors import BITS_OF_BYTE, BYTE, LANES, add_scaled, aligned_zeros, load, store

_BLOCK_ROWS = 2**14


def mixed_sums(
    ensemble: Ensemble,
    probes: FloatArray,
    background: FloatArray,
    rows: IntArray,
    sources: IntArray,
    taken: BoolArray,
) -> FloatArray:
    """The sums of instance `rows[i]`, with the features `taken[i]` of row `sources[i]`."""
    sums = np.empty((len(rows), len(ensemble.intercept)))
    trees = ensemble.nodes, ensemble.table, ensemble.roots, ensemble.outputs, ensemble.values
    pairs = np.column_stack([rows, sources]).astype(np.int64)
    taken = np.ascontiguousarray(taken)

    def work(block: slice) -> None:
        stack = np.empty((ensemble.depth + 1, 2), dtype=np.uint64)
        scratch = np.empty(taken.shape[1], np.uint64), stack, aligned_zeros(sums.shape[1] * WORD)
        mixtures = probes, background, pairs[block], taken[block]
        _descend(*trees, *mixtures, *scratch, BITS_OF_BYTE, sums[block])

    in_blocks(work, len(rows), _BLOCK_ROWS)
    return sums + ensemble.intercept


@kernel
def _descend(
    nodes: Any,
    table: Any,
    roots: Any,
    outputs: Any,
    values: Any,
    probes: Any,
    background: Any,
    pairs: Any,
    taken: Any,
    takers: Any,
    stack: Any,
    totals: Any,
    bits_of_byte: Any,
    sums: Any,
) -> None:
    end = 0
    while end < len(pairs):
        start, row, source = end, np.uint64(pairs[end, 0]), np.uint64(pairs[end, 1])
        for feature in range(len(takers)):
            takers[feature] = NONE
        while end < min(len(pairs), start + WORD):
            if pairs[end, 0] != pairs[start, 0] or pairs[end, 1] != pairs[start, 1]:
                break
            for feature in range(len(takers)):
                takers[feature] |= np.uint64(taken[end, feature]) << np.uint64(end - start)
            end += 1

        for tree in range(len(roots)):
            stack[0, 0], stack[0, 1], waiting = roots[tree], ALL >> np.uint64(WORD - end + start), 1
            while waiting:
                waiting -= 1
                at, group = stack[waiting, 0], stack[waiting, 1]
                while nodes[at].left:
                    node, mixed = nodes[at], takers[nodes[at].feature]
                    split, probe = split_of(node), node.probe
                    own = ~mixed if goes_left(split, table, probes[row, probe]) else NONE
                    other = mixed if goes_left(split, table, background[source, probe]) else NONE
                    left = group & (own | other)
                    stack[waiting, 0], stack[waiting, 1] = node.right, group ^ left
                    waiting += (left != NONE) & (left != group)
                    at = np.uint64(node.left if left else node.right)
                    group = left if left else group
                for part in range(values.shape[1]):
                    first, value = (outputs[tree] + part) * WORD, values[at, part]
                    for lane in range(0, WORD, LANES):
                        members = load(bits_of_byte, (group >> np.uint64(lane) & BYTE) << 3)
                        total = add_scaled(load(totals, first + lane), value, members)
                        store(totals, first + lane, total)

        for output in range(sums.shape[1]):
            for mixture in range(end - start):
                sums[start + mixture, output] = totals[output * WORD + mixture]
                totals[output * WORD + mixture] = 0
