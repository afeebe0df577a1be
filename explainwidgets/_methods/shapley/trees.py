"""The tree route for Shapley values: exact for sums of leaves, and quick sums for sampling.

Arrays over *sums* have one column for a regression and for two classes (the second), else one
per class.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from math import prod

import numpy as np

from ..._model.batches import BATCH_BYTES
from ..._results.instances import KEEP, Instances, Pool
from ..._trees import plain
from ..._trees.masks import LeafMasks
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import generator
from ..base import Context, Mismatch, Route
from ..trees import TreeModel, if_readable, tree_model
from .bulk import BulkWalks
from .subsets import BulkSubsets
from .walkers import MaskWalker, RowWalker, Walker

#: A chunk is checked on this many mixtures per instance, up to a limit.
_MIXTURES, _MOST_MIXTURES = 4, 128
#: So many of those are read off walks as well.
_WALKED_MIXTURES = 16
_PIECED_ROWS = 32
#: For the sake of the progress bar; larger chunks are hardly faster.
_CHUNK_ROWS = 8192
#: NumPy's time for a tree and a background row, per squared level of the tree.
_PLAIN_SECONDS = 25e-9
#: About how many rows a sampler asks for, per instance.
_SAMPLED_ROWS = 5_000
#: NumPy's time for a first pair of walks and its share of later ones, per word of a row's masks.
_WALK_SECONDS = 40e-9


@dataclass(frozen=True, eq=False)
class TreeShapleyChunk:
    """What the trees say about a chunk of instances, once the real model has agreed."""

    #: The real model's output, with a column per class.
    predictions: FloatArray
    #: The exact Shapley values of the sums, of shape (instances, features, sums).
    values: FloatArray
    #: The sums of altered instances, from rows and codes as in `batches.evaluate`, for a booster.
    #: A row's codes name one background row. Runs that share instance and background row are fast.
    sums: Callable[[IntArray, IntArray], FloatArray]
    #: The quick way to sample a booster's output, if this job takes it.
    walks: BulkWalks | None
    #: Likewise to try every coalition, if this job has the kernel.
    subsets: BulkSubsets | None


class TreeGame:
    """A model's trees and a background sample. It can be sent to other processes."""

    def __init__(self, trees: TreeModel, pool: Pool, random_state: int) -> None:
        self._trees, self._pool, self.link = trees, pool, trees.link
        #: The evaluator that is a sum of leaves. If it is the margin, `link` gives the output.
        self.summed = trees.model.task.own_scale
        if self.link.kind != "identity":
            self.summed = "margin"
        # A scale without a link is part of the output itself.
        self._scale = self.link.scale if self.link.kind == "identity" else 1.0
        self.chunk_size = min(trees.chunk_size(trees.n_features), _CHUNK_ROWS)

        rng = generator(random_state, "mixtures to check")
        whole = np.repeat(np.arange(pool.size)[:, None], trees.n_features, axis=1)
        # Rows pieced together from several others show whether the steps keep columns apart.
        codes = np.vstack([whole, rng.integers(pool.size, size=(_PIECED_ROWS, trees.n_features))])
        first = np.zeros(len(codes), dtype=np.int64)
        answers = trees.ask(trees.space.reference.take(first[:1]), pool, first, codes)[1]
        self._background = trees.encode_pool(pool, whole)
        pieced = np.take_along_axis(self._background, codes[:, trees.feature_of_column], axis=0)
        probes = trees.ensemble.probes(pieced)
        sums = plain.leaf_sums(trees.ensemble, probes)
        trees.check(sums, answers)
        self._probes, sums = probes[: pool.size], sums[: pool.size]
        self._mean = sums.mean(axis=0)
        self.baseline = self._mean * self._scale

        taken = rng.random((_MOST_MIXTURES, trees.n_features)) < rng.random((_MOST_MIXTURES, 1))
        self._mixtures = np.where(taken, rng.integers(pool.size, size=(len(taken), 1)), KEEP)
        self._exact: Callable[[FloatArray], FloatArray] | None = None
        self._compiled_sums = self._compiled_walks = False
        self._masks: LeafMasks | None = None
        self.takes_walks = False

    def prepared(
        self,
        n_instances: int,
        route: Route,
        samples: bool,
        n_pairs: int = 0,
        exact_rows: int | None = None,
    ) -> "TreeGame":
        """This game, with the kernels that a job repays.

        `n_pairs` is the pairs of walks for each background row, or 0 if the job is to take none.
        """
        trees, ensemble = self._trees, self._trees.ensemble
        levels = np.log2(len(ensemble.nodes) / len(ensemble.roots))
        pairs = n_instances * self._pool.size * len(ensemble.roots)
        seconds = pairs * levels**2 * _PLAIN_SECONDS
        if self._exact is None and trees.compile_budget.repays(
            "shapley", seconds, route == "trees"
        ):
            from ..._trees.kernels.exact import ShapleyValues

            self._exact = ShapleyValues(ensemble, self._probes, trees.n_features)
        walks = samples and n_pairs > 0 and ensemble.depth > 0
        n_walks = n_instances * self._pool.size * n_pairs
        if walks and self._has_masks():
            assert self._masks is not None
            seconds = n_walks * prod(self._masks.shape) * _WALK_SECONDS
            if exact_rows:
                seconds = trees.model_seconds(n_instances * exact_rows)
            self._compiled_walks |= trees.compile_budget.repays("walks", seconds, route == "trees")
        elif samples:
            seconds = trees.model_seconds(
                2 * n_walks * trees.n_features or n_instances * _SAMPLED_ROWS
            )
            self._compiled_sums |= trees.compile_budget.repays(
                "coalitions", seconds, route == "trees"
            )
        game = copy(self)  # Another thread's job does not change this one's.
        game.takes_walks = walks
        return game

    @property
    def step_cost(self) -> float:
        """About what a step of a walk costs: 1 for each sum, and for 100 words in the kernel."""
        ensemble = self._trees.ensemble
        n_words = self._masks.shape[1] if self._masks else 10 * len(ensemble.roots)
        return len(ensemble.intercept) + n_words / (100 if self._compiled_walks else 10)

    def _has_masks(self) -> bool:
        """Make the leaves' masks, if they suit the model."""
        if self._masks is None and LeafMasks.suit(self._trees.ensemble, self._pool.size):
            self._masks = LeafMasks(self._trees.ensemble, self._probes)
        return self._masks is not None

    def play(self, instances: Instances) -> TreeShapleyChunk:
        """Explain a chunk, and check it and some of its mixtures against the real model."""
        trees, n = self._trees, len(instances)
        codes = self._mixtures[: _MIXTURES * n]
        rows = np.arange(len(codes)) * n // len(codes)
        if n == 1 and trees.has_direct_answers:
            # Calling a booster through pandas takes longer than explaining one row does.
            with suppress(Mismatch):
                matrix = trees.encode(instances)
                both = np.concatenate([matrix, self._mixed(matrix, rows, codes)])
                return self._checked(matrix, rows, codes, trees.ask_directly(both))
        answers = np.concatenate(trees.ask(instances, self._pool, rows, codes))
        return self._checked(trees.encode(instances), rows, codes, answers)

    def _checked(
        self, matrix: FloatArray, rows: IntArray, codes: IntArray, answers: FloatArray
    ) -> TreeShapleyChunk:
        trees, ensemble = self._trees, self._trees.ensemble
        probes = ensemble.probes(matrix)
        if self._exact is not None:
            from ..._trees.kernels.support import leaf_sums

            values = self._exact(probes)
        else:
            leaf_sums = plain.leaf_sums
            solve = partial(plain.shapley_values, ensemble, background=self._probes)
            values = np.stack([solve(row=row, n_features=trees.n_features) for row in probes])
        mixed = leaf_sums(ensemble, ensemble.probes(self._mixed(matrix, rows, codes)))
        trees.check(np.concatenate([self._mean + values.sum(axis=1), mixed]), answers)
        sums, walks, subsets = partial(self._sums, matrix, probes), None, None
        if self.takes_walks:
            walker: Walker = RowWalker(sums, ensemble.features)
            if self._masks is not None:
                walker = MaskWalker(self._masks, probes, self._compiled_walks)
                some = slice(None, None, -(-len(rows) // _WALKED_MIXTURES))
                trees.check(
                    walker.mixed_sums(rows[some], codes[some]), answers[len(matrix) :][some]
                )
                if self._compiled_walks:
                    subsets = BulkSubsets(self._masks, probes, self.link, values)
            walks = BulkWalks(walker, self.link, self.link.kind != "exp", values)
        return TreeShapleyChunk(answers[: len(matrix)], values * self._scale, sums, walks, subsets)

    def _mixed(self, matrix: FloatArray, rows: IntArray, codes: IntArray) -> FloatArray:
        taken = (codes != KEEP)[:, self._trees.feature_of_column]
        return np.where(taken, self._background[codes.max(axis=1)], matrix[rows])

    def _sums(
        self, matrix: FloatArray, probes: FloatArray, rows: IntArray, codes: IntArray
    ) -> FloatArray:
        # A job of walks learns only here how many of its instances try every coalition instead.
        seconds = self._trees.model_seconds(len(rows)) if self.takes_walks and self._masks else 0
        if not (self._compiled_sums or self._trees.compile_budget.repays("coalitions", seconds)):
            return self._library_sums(matrix, rows, codes)
        from ..._trees.kernels.coalitions import mixed_sums

        sources = np.maximum(codes.max(axis=1), 0)
        return mixed_sums(self._trees.ensemble, probes, self._probes, rows, sources, codes != KEEP)

    def _library_sums(self, matrix: FloatArray, rows: IntArray, codes: IntArray) -> FloatArray:
        step = max(1, BATCH_BYTES // (4 * matrix[0].nbytes))
        batches = (slice(start, start + step) for start in range(0, len(rows), step))
        sums = self._trees.reader.sums
        return np.concatenate([sums(self._mixed(matrix, rows[at], codes[at])) for at in batches])


def shapley_trees(
    context: Context,
    instances: Instances,
    pool: Pool,
    route: Route,
    evaluators: Collection[str],
    exact_rows: int | None = None,
    n_pairs: int = 0,
) -> TreeGame | None:
    """The tree route over a background `pool`, unless the model route is better.

    `exact_rows` is what an instance costs the model route, if that is exact. Only then may a small
    job stay on it: otherwise an instance's numbers would depend on the size of its batch.
    """
    if route == "model":
        return None
    with if_readable(context, route):
        trees = tree_model(context)
        if route == "auto" and exact_rows and not trees.worth_reading(len(instances) * exact_rows):
            return None
        key = ("tree game", pool)
        if key not in context.cache:
            context.cache[key] = TreeGame(trees, pool, context.random_state)
        game: TreeGame = context.cache[key]
        samples = set(evaluators) != {game.summed}
        return game.prepared(len(instances), route, samples, n_pairs, exact_rows)
    return None
