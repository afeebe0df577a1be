"""Exact values of a booster's output from every coalition, for many instances at a time."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..._trees.masks import LeafMasks
from ..._trees.threads import in_blocks
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..trees import TreeMismatch
from .enumeration import subset_weights

#: Instances are taken in blocks of at most about this many mixtures and sums.
_BLOCK_SUMS = 2**18


@dataclass(frozen=True, eq=False)
class BulkSubsets:
    """Needs the kernels. It gives what `enumeration` does, from masks of the leaves."""

    masks: LeafMasks
    #: Those of the chunk's instances.
    probes: FloatArray
    link: Callable[[FloatArray], FloatArray]
    #: The Shapley values of the sums, of shape (instances, parts, sums), found another way.
    known: FloatArray

    def values(
        self, rows: IntArray, differs: BoolArray, sources: IntArray, counts: IntArray
    ) -> FloatArray:
        """Of shape (rows, parts, columns). `differs` is of shape (rows, sources, parts)."""
        features, (_, n_parts, n_sums) = self.masks.features, self.known.shape
        plays, shares = differs[..., features], counts / counts.sum()
        sizes = plays.sum(axis=2)
        width = self.link(np.zeros((1, n_sums))).shape[1]
        # The outputs' values, and then those of the sums.
        values = np.zeros((len(rows), n_parts, width + n_sums))

        def work(block: slice) -> None:
            owns = self.masks.of(self.probes[rows[block]], compiled=True)
            by_game = np.zeros((*plays[block].shape, width + n_sums))
            for size in np.setdiff1d(sizes[block], 0):
                row, game = np.nonzero(sizes[block] == size)
                players = np.nonzero(plays[block][row, game])[1].reshape(-1, size)
                sums = self.masks.subsets(owns, np.column_stack([row, sources[game]]), players)
                outputs = np.moveaxis(self.link(np.moveaxis(sums, 0, -1)), -1, 0)
                # Game by game: one large product would round each by its place in the block.
                worths = np.concatenate([outputs, sums])[:, :, None]
                found = (worths @ subset_weights(size))[:, :, 0]
                by_game[row[:, None], game[:, None], players] = np.moveaxis(found, 0, -1)
            values[block, features] = np.einsum("g,ngfc->nfc", shares, by_game)

        most = n_sums * (2.0**sizes).sum(axis=1).mean()
        in_blocks(work, len(rows), max(1, int(_BLOCK_SUMS / most)))
        known = self.known[rows]
        if not np.allclose(
            values[..., width:], known, rtol=0, atol=1e-9 * (1 + np.abs(known).max())
        ):
            raise TreeMismatch("two ways to the values of their sums disagree")
        return values[..., :width]
