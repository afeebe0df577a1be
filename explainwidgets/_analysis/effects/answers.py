"""The model's outputs for rows with one feature changed: from the model, or from its trees."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ..._inputs.table.mixer import TablePool
from ..._inputs.table.rows import Rows
from ..._methods.base import Context, Mismatch
from ..._methods.difference.trees import TreeTrials
from ..._methods.trees import CHUNK_NUMBERS, TreeModel, if_readable, tree_model
from ..._model.batches import SingleChanges, evaluate
from ..._model.pipelines import is_stock
from ..._trees.edits import EditedSums
from ..._utils.arrays import FloatArray, IntArray, within_runs
from .grids import Grid, pool_of

#: The masks of so many rows are held at a time.
_MASKED_ROWS = 128

#: From some rows to their outputs with every value, as (rows, values, outputs).
_Route = Callable[[Rows], FloatArray]


class Asker:
    """Asks the model about chosen rows with chosen values, for all grids in one go."""

    def __init__(self, context: Context, rows: Rows, grids: Sequence[Grid]) -> None:
        self._predict, self._width = context.model.predict, rows.n_columns
        self._mixer = rows.mixer(pool_of(rows.space, grids))
        self._numbers = [grid.number for grid in grids]

    def __call__(self, asked: Sequence[tuple[IntArray, IntArray]]) -> list[FloatArray]:
        """For each grid: from positions of rows and of as many values, their outputs."""
        rows, codes = map(np.concatenate, zip(*asked, strict=True))
        sizes = [len(own) for own, _ in asked]
        changes = SingleChanges(np.repeat(self._numbers, sizes), codes, self._width)
        return np.split(evaluate(self._predict, self._mixer, rows, changes), np.cumsum(sizes)[:-1])


def every_value(context: Context, rows: Rows, grids: Sequence[Grid]) -> Iterator[FloatArray]:
    """Chunks of (rows, values, outputs). The grids, and so the values, ascend by feature."""
    pool, counts = pool_of(rows.space, grids), np.zeros(rows.n_columns, dtype=np.int64)
    counts[[grid.number for grid in grids]] = [len(grid) for grid in grids]
    step = max(1, CHUNK_NUMBERS // int(counts.sum() * len(context.model.task.labels)))
    plain, route = partial(from_model, context, pool, counts), None
    for start in range(0, len(rows), step):
        some = rows if len(rows) <= step else rows.take(np.arange(len(rows))[start:][:step])
        try:
            route = route or _tree_route(context, pool, counts, len(rows)) or plain
            outputs = route(some)
        except Mismatch as mismatch:
            # A row that the model itself refuses is no fault of the trees.
            outputs, route = plain(some), plain
            mismatch.close(context)
            mismatch.warn(stacklevel=6)
        yield outputs


def from_model(context: Context, pool: TablePool, counts: IntArray, rows: Rows) -> FloatArray:
    """As (rows, values, outputs), where feature f takes its first `counts[f]` codes."""
    features, codes = np.arange(len(counts)).repeat(counts), within_runs(counts)
    changes = SingleChanges(np.tile(features, len(rows)), np.tile(codes, len(rows)), len(counts))
    owners = np.arange(len(rows)).repeat(len(codes))
    outputs = evaluate(context.model.predict, rows.mixer(pool), owners, changes)
    return outputs.reshape(len(rows), len(codes), -1)


def _tree_route(context: Context, pool: TablePool, counts: IntArray, n_rows: int) -> _Route | None:
    """The kernel where the job repays it, or else a booster's masks, or else nothing."""
    with if_readable(context, "auto"):
        trees, work = tree_model(context), n_rows * int(counts.sum())
        if is_stock(context.model.estimator) and trees.worth_reading(work):
            if trees.compile_budget.repays("changes", trees.model_seconds(work)):
                return partial(_from_kernel, trees, TreeTrials(trees, pool, counts))
            if EditedSums.suit(trees.ensemble):
                return _MaskRoute(trees, pool, counts)
    return None


def _from_kernel(trees: TreeModel, trials: TreeTrials, rows: Rows) -> FloatArray:
    predictions, drops = trials(rows)
    drops = drops.reshape(len(rows), -1, drops.shape[1])
    outputs = trees.all_columns(predictions[:, None, -drops.shape[2] :] - drops)
    return outputs.clip(0, 1, out=outputs) if trees.model.task.has_chances else outputs


class _MaskRoute:
    def __init__(self, trees: TreeModel, pool: TablePool, counts: IntArray) -> None:
        self._trees, self._pool, self._codes = trees, pool, within_runs(counts)
        self._features = np.arange(len(counts)).repeat(counts)
        codes = np.minimum(np.arange(counts.max())[:, None], counts - 1)
        probes = trees.ensemble.probes(trees.encode_pool(pool, codes))
        changes = np.append(self._codes, 0), np.append(self._features, len(counts))
        self._sums = EditedSums(trees.ensemble, probes, *changes)

    def __call__(self, rows: Rows) -> FloatArray:
        trees, values = self._trees, np.arange(len(self._codes))
        probes, blocks = trees.ensemble.probes(trees.encode(rows)), []
        for block in np.split(probes, range(_MASKED_ROWS, len(probes), _MASKED_ROWS)):
            owners, changes = np.divmod(np.arange(len(block) * len(values)), len(values))
            blocks.append(self._sums.of(block)(owners, changes[:, None]))
        sums = np.concatenate(blocks).reshape(len(rows), len(values), -1)
        # Every value is checked on some row, and every row with some value.
        turns = np.arange(max(len(rows), len(values)))
        owners, checked = turns % len(rows), turns % len(values)
        edits = SingleChanges(self._features[checked], self._codes[checked], rows.n_columns)
        answers = evaluate(trees.model.predict, rows.mixer(self._pool), owners, edits)
        trees.check(sums[owners, checked], answers)
        return trees.all_columns(trees.link(sums))
