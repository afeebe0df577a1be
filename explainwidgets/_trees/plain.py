"""The same numbers as the kernels give, in NumPy, for jobs too small to repay loading numba."""

from functools import lru_cache

import numpy as np
from scipy import special

from .._utils.arrays import FloatArray, IntArray
from .ensemble import Ensemble

_BITS_OF_BYTE = np.arange(256)[:, None] >> np.arange(8) & 1
#: How many pairs of a tree and a background row descend at a time.
_PAIRS = 2_500
#: Likewise where they do not multiply on the way.
_LEAVES = 50_000


def leaf_sums(ensemble: Ensemble, probes: FloatArray) -> FloatArray:
    """Each row's sums, of shape (rows, sums)."""
    step = max(1, _LEAVES // len(ensemble.roots))
    blocks = [probes[first : first + step] for first in range(0, len(probes), step)]
    return np.concatenate([_block_sums(ensemble, block) for block in blocks])


def _block_sums(ensemble: Ensemble, probes: FloatArray) -> FloatArray:
    at = np.tile(ensemble.roots.astype(np.int64), len(probes))
    starts = np.repeat(np.arange(len(probes)) * probes.shape[1], len(ensemble.roots))
    for _ in range(ensemble.depth):
        below = ensemble.children(at, probes.take(starts + ensemble.nodes["probe"][at]))
        at = np.where(below, below, at)
    leaves = ensemble.values[at.reshape(len(probes), -1)]
    totals = [leaves[:, ensemble.outputs == o].sum(axis=1) for o in np.unique(ensemble.outputs)]
    return np.asarray(np.hstack(totals) + ensemble.intercept)


@lru_cache(maxsize=8)
def leaf_weights(most: int) -> FloatArray:
    """The share of a leaf's value that goes to a feature, for one instance and background row.

    The leaf is reached if a features come from the instance and c from the background row. Each of
    the former gains entry [a, c], which is (a − 1)! c! / (a + c)!; each of the latter loses [c, a].
    """
    a, c = np.ogrid[: most + 1, : most + 1]
    return np.where(a > 0, special.beta(np.maximum(a, 1), c + 1), 0)


def shapley_values(
    ensemble: Ensemble, row: FloatArray, background: FloatArray, n_features: int
) -> FloatArray:
    """One row's Shapley values, of shape (features, sums), from its probes and the background's."""
    nodes = ensemble.nodes
    own_child = ensemble.children(np.arange(len(nodes)), row[nodes["probe"]])
    weights = leaf_weights(min(ensemble.depth, n_features))
    values = np.zeros((-(-n_features // 64) * 64, len(ensemble.intercept)))
    step = max(1, _PAIRS // len(background))
    for output in np.unique(ensemble.outputs):
        roots = ensemble.roots[ensemble.outputs == output].astype(np.int64)
        for first in range(0, len(roots), step):
            trees = roots[first : first + step]
            leaves, sets = _reach(ensemble, trees, own_child, background, len(values) // 64)
            a, c = np.bitwise_count(sets).sum(axis=2, dtype=np.int64)
            for part, value in enumerate(ensemble.values[leaves].T):
                gains = _by_member(sets[0], weights[a, c] * value)
                values[:, output + part] += gains - _by_member(sets[1], weights[c, a] * value)
    return values[:n_features] / len(background)


def _reach(
    ensemble: Ensemble, roots: IntArray, own_child: IntArray, background: FloatArray, n_words: int
) -> tuple[IntArray, IntArray]:
    """Every leaf that some mixture of the row with a background row reaches.

    With each come two sets of features, as bits: those that the mixture must take from the row,
    and those that it must take from the background row.
    """
    probe, feature = ensemble.nodes["probe"], ensemble.nodes["feature"]
    at = np.repeat(roots, len(background))
    starts = np.tile(np.arange(len(background)) * background.shape[1], len(roots))
    sets = np.zeros((2, len(at), n_words), dtype="<u8")
    leaves, their_sets = [], []
    while len(at):
        own = own_child[at]
        if not own.all():
            done, going = np.flatnonzero(own == 0), np.flatnonzero(own)
            leaves.append(at[done])
            their_sets.append(sets.take(done, axis=1))
            at, own, starts, sets = at[going], own[going], starts[going], sets.take(going, axis=1)
        other = ensemble.children(at, background.take(starts + probe[at]))
        apart = np.flatnonzero(own != other)
        tested = feature[at[apart]]
        word, bit = tested >> 6, np.uint64(1) << (tested & 63)
        is_own, is_other = sets[:, apart, word] & bit > 0
        own[apart[is_other]] = other[apart[is_other]]
        free = ~(is_own | is_other)
        forks, word, bit = apart[free], word[free], bit[free]
        copies = sets.take(forks, axis=1)
        sets[0, forks, word] |= bit
        copies[1, np.arange(len(forks)), word] |= bit
        at, starts = np.append(own, other[forks]), np.append(starts, starts[forks])
        sets = np.concatenate([sets, copies], axis=1)
    return np.concatenate(leaves), np.concatenate(their_sets, axis=1)


def _by_member(sets: IntArray, amounts: FloatArray) -> FloatArray:
    """For each feature, the total amount of the sets that hold it."""
    by_byte = [np.bincount(byte, amounts, 256) for byte in sets.view(np.uint8).T]
    return np.ravel(by_byte @ _BITS_OF_BYTE)
