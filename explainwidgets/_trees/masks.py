"""A booster's sums along walks between two rows, from bit masks of its leaves.

After QuickScorer (Lucchese et al., 2015). A row's *mask* for a feature holds the leaves that its
value does not rule out. Any mixture of rows reaches the one leaf of each tree that is left in the
AND of its features' masks. A tree takes a word for every 64 leaves.

Leaves are held in fixed point, so that a sum does not depend on the order of its terms: NumPy and
the kernel agree to the last bit, and a feature that changes no leaf changes nothing.
"""

import numpy as np
from numpy.typing import NDArray

from .._utils.arrays import FloatArray, IntArray, offsets_of
from .ensemble import Ensemble

Masks = NDArray[np.uint64]

#: The kernel takes words eight at a time, so each sum's are padded with empty ones.
_WORD, _LANES = 64, 8
_ALL = np.uint64(2**64 - 1)
#: Past these, descending the trees is quicker, or the background's masks take too much memory.
_MOST_WORDS_PER_TREE, _MOST_BYTES = 32, 2**28
#: NumPy works on about this many words at a time, which a processor's cache holds.
_BLOCK_WORDS = 2**15


class LeafMasks:
    """A booster's leaves, and the masks of the background rows with these probes."""

    def __init__(self, ensemble: Ensemble, background: FloatArray) -> None:
        self._ensemble = ensemble
        #: The features that some split tests. Masks and orders number only these.
        self.features = ensemble.features
        leaves, trees, n_leaves = _leaves(ensemble)
        n_words = -(-n_leaves // _WORD)
        totals = np.bincount(ensemble.outputs, n_words).astype(np.int64)
        #: Each sum's words lie between two of these.
        self._bounds = offsets_of(-(-totals // _LANES) * _LANES)
        first_words = np.empty_like(n_words)
        for output, start in enumerate(self._bounds[:-1]):
            adds = ensemble.outputs == output
            first_words[adds] = start + offsets_of(n_words[adds])[:-1]
        words, bits = np.divmod(np.arange(len(leaves)) - offsets_of(n_leaves)[trees], _WORD)
        words += first_words[trees]
        self.shape = len(self.features), int(self._bounds[-1])

        # An empty word's lowest bit counts as 64, and adds nothing.
        values = np.zeros((self.shape[1], _WORD + 1))
        values[words, bits] = ensemble.values[leaves, 0]
        self._unit = 2.0 ** (int(np.frexp(np.abs(values).max(axis=1).sum())[1]) - 61)
        self._values = np.rint(values / self._unit).astype(np.int64)
        self._tabulate(leaves, words, np.uint64(1) << bits.astype(np.uint64))
        self._background = self.of(background, compiled=False)

    @staticmethod
    def suit(ensemble: Ensemble, n_background: int) -> bool:
        """Whether masks are worth making for these trees and so many background rows."""
        n_words = -(-_leaves(ensemble)[2] // _WORD)
        n_bytes = 8 * n_background * len(ensemble.features) * int(n_words.sum())
        is_booster = ensemble.values.shape[1] == 1
        return is_booster and bool(
            0 < n_bytes <= _MOST_BYTES and n_words.mean() <= _MOST_WORDS_PER_TREE
        )

    def of(self, probes: FloatArray, compiled: bool) -> Masks:
        """Some rows' masks, of shape (rows, features, words)."""
        size = len(probes) * self.shape[0] * self.shape[1]
        spare = np.full(size + _LANES, _ALL)  # So that no eight words straddle two cache lines.
        masks = spare[-spare.ctypes.data // 8 % _LANES :][:size].reshape(len(probes), -1)
        if compiled:
            from .kernels.walks import rule_out

            rule_out(self._tests, self._ensemble.table, self._cells, self._kept, probes, masks)
        else:
            firsts = np.flatnonzero(np.diff(self._cells, prepend=-1))
            for row, seen in zip(masks, probes, strict=True):
                turns = self._ensemble.children(self._splits, seen.take(self._tests["probe"]))
                kept = np.where(turns == self._tests["left"], *self._kept)
                row[self._cells[firsts]] = np.bitwise_and.reduceat(kept, firsts)
        return masks.reshape(len(probes), *self.shape)

    def walk(
        self,
        probes: FloatArray,
        labels: IntArray,
        sources: IntArray,
        orders: IntArray,
        compiled: bool,
    ) -> FloatArray:
        """The sums on walks between some rows and the background rows `sources`.

        Row i takes walk w in the order `labels[i, orders[w]]`. The shape is (sums, 2, rows, walks,
        features + 1). Entry [:, 0, i, w, k] has the first k features of that order from row i, and
        the rest from the background row; [:, 1, i, w, k] is the other way round.
        """
        (n_features, n_words), intercept = self.shape, self._ensemble.intercept
        owns = self.of(probes, compiled)
        sums = np.empty((len(intercept), 2, len(owns), len(orders), n_features + 1))
        if compiled:
            from .kernels.walks import walk_sums

            leaves = self._values, self._bounds, self._unit, intercept
            walk_sums(owns, self._background, labels, sources, orders, leaves, sums)
            return sums
        step = max(1, _BLOCK_WORDS // (n_features * n_words))
        for row, (own, label) in enumerate(zip(owns, labels, strict=True)):
            for at in (slice(first, first + step) for first in range(0, len(orders), step)):
                sums[:, :, row, at] = self._plain_sums(own, sources[at], label[orders[at]])
        return sums * self._unit + intercept[:, None, None, None, None]

    def sums(self, masks: Masks) -> FloatArray:
        """The sums of mixtures, from the AND of each one's masks: (rows, words) to (rows, sums)."""
        return np.asarray(self._totals(masks) * self._unit + self._ensemble.intercept)

    def _totals(self, masks: Masks) -> IntArray:
        lowest = np.bitwise_count(~masks & (masks - np.uint64(1)))
        values = self._values.take(lowest + np.arange(0, self._values.size, _WORD + 1))
        return np.add.reduceat(values, self._bounds[:-1], axis=-1)

    def subsets(self, owns: Masks, pairs: IntArray, players: IntArray) -> FloatArray:
        """The sums of all mixtures of some pairs of rows, as (sums, pairs, subsets), by the kernel.

        A pair is a place in `owns` and a background row, which differ only in its `players`. Bit k
        of a subset's number is set where player k comes from the former.
        """
        from .kernels.walks import subset_sums

        leaves = self._values, self._bounds, self._unit, self._ensemble.intercept
        return subset_sums(owns, self._background, pairs, players, leaves)

    def _plain_sums(self, own: Masks, sources: IntArray, orders: IntArray) -> IntArray:
        sides = np.stack([own[orders.T], self._background[sources, orders.T]], axis=2)
        heads, tails = np.full((2, len(sides) + 1, *sides.shape[1:]), _ALL)
        for place in range(len(sides)):
            np.bitwise_and(heads[place], sides[place], out=heads[place + 1])
            np.bitwise_and(tails[-1 - place], sides[-1 - place], out=tails[-2 - place])
        heads &= tails[:, :, ::-1]
        return self._totals(heads).transpose(3, 2, 1, 0)

    def _tabulate(self, leaves: IntArray, words: IntArray, bits: Masks) -> None:
        """For each split and each word with leaves under it, those that either turn keeps."""
        nodes = self._ensemble.nodes
        splits = np.flatnonzero(nodes["left"])
        parents = np.full(len(nodes), -1)
        parents[nodes["left"][splits]] = parents[nodes["right"][splits]] = splits
        at, leaf, links = leaves, np.arange(len(leaves)), []
        while (climbs := parents[at] >= 0).any():
            at, leaf = at[climbs], leaf[climbs]
            links.append((at, leaf))
            at = parents[at]
        child, leaf = map(np.concatenate, zip(*links, strict=True))
        split = parents[child]
        cell = np.searchsorted(self.features, nodes["feature"][split]) * self.shape[1] + words[leaf]
        keys, entry = np.unique(cell * len(nodes) + split, return_inverse=True)
        self._cells, self._splits = np.divmod(keys, len(nodes))
        self._tests = nodes[self._splits]
        # A turn to the right, row 1, rules out the leaves under the left child.
        self._kept = np.full((2, len(keys)), _ALL)
        turn = (nodes["left"][split] == child).astype(np.int64)
        np.bitwise_and.at(self._kept, (turn, entry), ~bits[leaf])


def _leaves(ensemble: Ensemble) -> tuple[IntArray, IntArray, IntArray]:
    """The leaves' nodes, the tree of each, and how many each tree has."""
    leaves = np.flatnonzero(ensemble.nodes["left"] == 0)
    trees = np.searchsorted(ensemble.roots, leaves, side="right") - 1
    return leaves, trees, np.bincount(trees)
