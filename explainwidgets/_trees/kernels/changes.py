"""How the sums change when one feature at a time takes each of its other values.

A row reaches a node as it is, or with one feature changed, or not at all. So a block of rows goes
down each tree together, as a list of *visits*: a row, and the feature that it had to change. Which
values of that feature lead to the node is the same for all rows, and is kept as a set of bits.
"""

from typing import Any

import numpy as np

from ..._utils.arrays import FloatArray, IntArray, offsets_of
from ..ensemble import Ensemble
from ..threads import in_blocks
from .support import NONE, ONE, WORD, first_bits, goes_left, kernel, left_sets, split_of
from .vectors import BITS_OF_BYTE, BYTE, LANES, add_scaled, load, store

#: A visit holds the row in its low bits. So many rows' results stay in the processor's cache.
_ROW_BITS = np.uint64(8)
_ROW_MASK = np.uint64(2**_ROW_BITS - 1)
_SHIFT = np.uint64(LANES)
# What the walk remembers at each level of the path.
_NODE, _SIDE, _VALUES, _VISITS = range(4)
#: A visit's *case* at a split is what it has changed, plus 1 if its row goes left.
_OTHER_FEATURE, _SAME_FEATURE, _UNCHANGED = 0, 2, 4
#: As bits, the cases that go left whatever the values, and those that go wherever some value does.
_PASSING, _FREE = np.uint64(0b10_00_10), np.uint64(0b11_11_00)


class Changes:
    """Row k of `pool` holds the probes of every feature's value k; `counts` says how many count."""

    def __init__(self, ensemble: Ensemble, pool: FloatArray, counts: IntArray) -> None:
        self._ensemble = ensemble
        self._n_values = int(counts.sum())
        # One more feature, which has no values, stands for no change.
        counts = np.append(counts, 0)
        self._words = [
            (
                left_sets(ensemble, pool[first : first + WORD]),
                first_bits(counts - first),
                np.where(counts > first, offsets_of(counts)[:-1] + first, 0).astype(np.uint64),
            )
            for first in range(0, len(pool), WORD)
        ]

    def __call__(self, probes: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The rows' sums, and what each value adds to them, as (rows, all values, sums)."""
        trees = self._ensemble
        sums = np.empty((len(probes), len(trees.intercept)))
        # The last vectors of a row add zeros beyond its end.
        changes = np.zeros((*sums.shape, self._n_values + 2 * LANES))
        arrays = trees.nodes, trees.table, trees.roots, trees.outputs, trees.values, BITS_OF_BYTE

        def work(rows: slice) -> None:
            columns = np.ascontiguousarray(probes[rows].T)
            n_rows, levels = columns.shape[1], trees.depth + 2
            scratch = (
                np.zeros((levels, _VISITS + 2), np.uint64),
                np.zeros((levels, 2, n_rows + 1), np.uint32),
                np.zeros(len(self._words[0][1]), np.uint64),
                np.zeros((trees.values.shape[1], n_rows)),
            )
            for word in self._words:
                sums[rows] = trees.intercept
                staying = np.zeros((2, len(word[1])), np.uint64)
                staying[1] = word[1]
                given = word[0], word[2], staying, columns
                _descend(*arrays, *given, *scratch, sums[rows], changes[rows])

        in_blocks(work, len(probes), int(_ROW_MASK) + 1)
        return sums, changes[..., : self._n_values].swapaxes(1, 2)


@kernel
def _descend(
    nodes: Any,
    table: Any,
    roots: Any,
    outputs: Any,
    values: Any,
    bits_of_byte: Any,
    lefts: Any,
    starts: Any,
    staying: Any,  # By round and feature: the values that lead to the current node.
    columns: Any,
    path: Any,
    visits: Any,  # By level: those of the left and of the right child.
    cases: Any,  # By feature.
    own: Any,  # The leaves that the rows reach as they are.
    sums: Any,
    changes: Any,
) -> None:
    n_rows, unchanged = columns.shape[1], np.uint64(len(starts) - 1)
    row_size = np.uint64(changes.shape[1] * changes.shape[2])
    cases[unchanged] = _UNCHANGED
    for row in range(n_rows):
        visits[0, 0, row] = unchanged << _ROW_BITS | np.uint64(row)
    # Each tree is walked twice. The first round tries no values, and so finds the rows' own leaves.
    for turn in range(2 * len(roots)):
        tree, altering = turn >> 1, turn & 1
        path[0, _SIDE], path[0, _VISITS] = 1, n_rows
        path[1, _NODE], path[1, _SIDE], level = roots[tree], 0, 1
        while level:
            here, above = np.uint64(level), np.uint64(level - 1)
            at, side, came = path[here, _NODE], path[here, _SIDE], path[above, _SIDE] >> 1
            node, n_here = nodes[at], path[above, _VISITS + came]
            if not node.left:
                for part in range(values.shape[1]):
                    value, output = values[at, part], outputs[tree] + part
                    first = np.uint64(output * changes.shape[2])
                    for i in range(NONE if altering else n_here):
                        own[part, visits[above, came, i] & _ROW_MASK] = value
                        sums[visits[above, came, i] & _ROW_MASK, output] += value
                    for i in range(n_here if altering else NONE):
                        visit = np.uint64(visits[above, came, i])
                        whose, feature = visit & _ROW_MASK, visit >> _ROW_BITS
                        change, rest = value - own[part, whose], staying[1, feature]
                        place = whose * row_size + first + starts[feature]
                        while True:  # Two vectors at a time, which mostly is all.
                            for _ in range(2):
                                lanes = load(bits_of_byte, (rest & BYTE) * _SHIFT)
                                total = add_scaled(load(changes, place), change, lanes)
                                store(changes, place, total)
                                place, rest = place + _SHIFT, rest >> _SHIFT
                            if not rest:
                                break
                level -= 1
                continue

            feature = np.uint64(node.feature)
            if side == 0:
                arriving = path[here, _VALUES] = staying[altering, feature]
                to_left = _PASSING | (_FREE if arriving & lefts[at] else NONE)
                to_right = _PASSING >> ONE | (_FREE if arriving & ~lefts[at] else NONE)
                n_left, n_right, split = NONE, NONE, split_of(node)
                column, coming = columns[node.probe], visits[above, came]
                going_left, going_right = visits[here, 0], visits[here, 1]
                cases[feature] = _SAME_FEATURE
                for i in range(n_here):  # Without a branch, as none could be predicted.
                    visit = np.uint64(coming[i])
                    left = np.uint64(goes_left(split, table, column[visit & _ROW_MASK]))
                    case = cases[visit >> _ROW_BITS] + left
                    fork = visit ^ (feature << _ROW_BITS | visit & _ROW_MASK)
                    going_right[n_right] = visit ^ fork * left
                    going_left[n_left] = visit ^ fork * left ^ fork
                    n_left += to_left >> case & ONE
                    n_right += to_right >> case & ONE
                cases[feature] = _OTHER_FEATURE
                path[here, _VISITS], path[here, _VISITS + 1] = n_left, n_right
            elif side == 2:
                staying[altering, feature] = path[here, _VALUES]
                level -= 1
                continue
            path[here, _SIDE] += 1
            staying[altering, feature] = path[here, _VALUES] & (~lefts[at] if side else lefts[at])
            path[level + 1, _NODE], path[level + 1, _SIDE] = node.right if side else node.left, 0
            level += path[here, _VISITS + side] != 0
