"""Ways to a model's sums along walks: from masks of its leaves, from its terms, or row by row."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from ..._results.instances import KEEP
from ..._trees.masks import LeafMasks
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .games import BLOCK_CELLS, Answer


class Walker(Protocol):
    #: Whether several threads may ask at once. One that calls the model must not be asked so.
    is_reentrant: ClassVar[bool]

    @property
    def features(self) -> IntArray:
        """The parts that can matter. Labels number only these."""

    def sums(
        self,
        rows: IntArray,
        differs: BoolArray,
        labels: IntArray,
        sources: IntArray,
        orders: IntArray,
    ) -> FloatArray:
        """As `LeafMasks.walk` gives them, for some of a chunk's instances."""


@dataclass(frozen=True, eq=False)
class MaskWalker:
    is_reentrant: ClassVar[bool] = True

    masks: LeafMasks
    #: Those of the chunk's instances.
    probes: FloatArray
    compiled: bool

    @property
    def features(self) -> IntArray:
        return self.masks.features

    def sums(
        self,
        rows: IntArray,
        differs: BoolArray,
        labels: IntArray,
        sources: IntArray,
        orders: IntArray,
    ) -> FloatArray:
        return self.masks.walk(self.probes[rows], labels, sources, orders, self.compiled)

    def mixed_sums(self, rows: IntArray, codes: IntArray) -> FloatArray:
        """An `Answer`. Each sum is read off a walk, so that checking them checks the walks."""
        kept = codes[:, self.features] == KEEP
        labels, sources = np.argsort(~kept, axis=1), np.maximum(codes.max(axis=1), 0)
        order = np.arange(len(self.features))[None]
        return np.array(
            [
                self.masks.walk(
                    self.probes[rows[[i]]], labels[[i]], sources[[i]], order, self.compiled
                )[:, 0, 0, 0, place]
                for i, place in enumerate(kept.sum(axis=1))
            ]
        )


@dataclass(frozen=True, eq=False)
class TermWalker:
    """A score that has one term for each feature, so that a walk is a running total."""

    is_reentrant: ClassVar[bool] = True

    #: Each term less its mean over the background, of shape (rows, features, sums).
    own: FloatArray
    background: FloatArray
    baseline: FloatArray

    @property
    def features(self) -> IntArray:
        return np.arange(self.own.shape[1])

    def sums(
        self,
        rows: IntArray,
        differs: BoolArray,
        labels: IntArray,
        sources: IntArray,
        orders: IntArray,
    ) -> FloatArray:
        gaps = (self.own[rows, None] - self.background) * differs[..., None]
        n, n_background, n_features, width = gaps.shape
        firsts = (np.arange(n)[:, None] * n_background + sources) * n_features
        steps = gaps.reshape(-1, width).T.take(firsts[..., None] + labels[:, orders], axis=1)
        sums = np.zeros((width, 2, n, len(orders), n_features + 1))
        there, back = sums[:, 0], sums[:, 1]
        np.cumsum(steps, axis=-1, out=there[..., 1:])
        np.subtract(there[..., -1:], there, out=back)
        sums += (self.baseline + self.background.sum(axis=1))[sources].T[:, None, None, :, None]
        return sums


@dataclass(frozen=True, eq=False)
class RowWalker:
    """Asks for each distinct mixture on the walks."""

    is_reentrant: ClassVar[bool] = False

    answer: Answer
    features: IntArray

    def sums(
        self,
        rows: IntArray,
        differs: BoolArray,
        labels: IntArray,
        sources: IntArray,
        orders: IntArray,
    ) -> FloatArray:
        n, n_background, n_parts = differs.shape
        parts = self.features[labels[:, orders]]
        is_step = np.take_along_axis(differs[:, sources], parts, axis=2)
        taken = np.pad(is_step.cumsum(axis=2), ((0, 0), (0, 0), (1, 0)))
        is_inner = is_step & (taken[..., 1:] < taken[..., -1:])
        instance, walk, place = np.nonzero(is_inner)
        ranks = np.zeros((n, len(orders), n_parts), dtype=np.int32)
        np.put_along_axis(ranks, parts, np.arange(parts.shape[2]), axis=2)

        whole = np.append(np.arange(n_background), np.full(n, KEEP)).astype(np.int32)
        owners = np.append(np.full(n_background, rows[0]), rows)
        found = [self.answer(owners, whole[:, None].repeat(n_parts, axis=1))]
        size = max(1, BLOCK_CELLS // (2 * n_parts))
        for at in (slice(start, start + size) for start in range(0, len(walk), size)):
            joined = ranks[instance[at], walk[at]] <= place[at, None]
            shifts = (sources[walk[at]] - KEEP).astype(np.int32)[:, None, None]
            codes = np.stack([~joined, joined], axis=1) * shifts + np.int32(KEEP)
            found.append(self.answer(rows[instance[at]].repeat(2), codes.reshape(-1, n_parts)))

        # Each place has the answer of the last step before it, or that of one of the two rows.
        latest = np.pad(is_inner.cumsum().reshape(parts.shape), ((0, 0), (0, 0), (1, 0)))
        inner = len(whole) + 2 * (latest - 1)
        ends = sources[:, None], n_background + np.arange(n)[:, None, None]
        at_ends = [taken == 0, taken == taken[..., -1:]]
        positions = [np.select(at_ends, ends, inner), np.select(at_ends, ends[::-1], inner + 1)]
        return np.concatenate(found).T.take(np.stack(positions), axis=1)
