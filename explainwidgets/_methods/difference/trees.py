"""The tree route for prediction difference: the answer for every value tried, from the trees."""

import numpy as np

from ..._results.instances import KEEP, Forget, Instances, Pool
from ..._trees.costs import numba_problem
from ..._utils.arrays import FloatArray, IntArray, within_runs
from ..base import Context, Route
from ..trees import TreeModel, if_readable, tree_model

#: Each chunk has this many of its altered rows checked against the model, or all if fewer.
_CHECKED_ROWS = 512


class TreeTrials:
    """Tries every value of every feature on some rows. It can be sent to other processes."""

    def __init__(self, trees: TreeModel, pool: Pool, counts: IntArray) -> None:
        ensemble = trees.ensemble  # If this fails, numba was not needed.
        from ..._trees.kernels.changes import Changes

        self._trees, self._pool = trees, pool
        self._features = np.repeat(np.arange(len(counts)), counts)
        self._codes = within_runs(counts)
        self.chunk_size = trees.chunk_size(counts.sum())
        codes = np.minimum(np.arange(counts.max())[:, None], counts - 1)
        self._changes = Changes(
            ensemble, ensemble.probes(trees.encode_pool(self._pool, codes)), counts
        )

    def __call__(self, instances: Instances) -> tuple[FloatArray, FloatArray]:
        """The model's predictions, and how far each trial drops them, as (trials, sums)."""
        trees, n_values = self._trees, len(self._codes)
        # Every value is checked on some row, and the rows are spread over the chunk.
        n_checked = min(max(_CHECKED_ROWS, n_values), len(instances) * n_values)
        rows = np.arange(n_checked) * len(instances) // n_checked
        values = np.arange(n_checked) % n_values
        codes = np.full((n_checked, trees.n_features), KEEP, dtype=np.int32)
        codes[np.arange(n_checked), self._features[values]] = self._codes[values]
        predictions, altered = trees.ask(instances, self._pool, rows, codes)

        sums, changes = self._changes(trees.ensemble.probes(trees.encode(instances)))
        checked = np.concatenate([sums, sums[rows] + changes[rows, values]])
        trees.check(checked, np.concatenate([predictions, altered]))
        changes += sums[:, None]
        drops = trees.link(sums)[:, None] - trees.link(changes)
        return predictions, drops.reshape(-1, drops.shape[2])


def tree_trials(context: Context, forget: Forget, n_rows: float, route: Route) -> TreeTrials | None:
    """The tree route for a job that would cost the model `n_rows`, unless that is better."""
    if route == "model":
        return None
    with if_readable(context, route):
        trees = tree_model(context)
        insists = route == "trees"
        if insists and (problem := numba_problem()):
            raise ValueError(f"The tree route needs numba, but {problem}. Use route='auto'.")
        if (insists or trees.worth_reading(n_rows)) and trees.compile_budget.repays(
            "changes", trees.model_seconds(n_rows), insists
        ):
            key = ("tree trials", forget)
            if key not in context.cache:
                tried = trees.space.forgetting(forget)
                context.cache[key] = TreeTrials(trees, tried.pool, tried.counts)
            trials: TreeTrials = context.cache[key]
            return trials
    return None
