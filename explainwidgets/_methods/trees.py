"""The tree route's view of a model: its trees, how rows reach them, and whether it agrees."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np

from .._inputs.table.rows import Rows
from .._inputs.table.space import TableSpace
from .._model.batches import evaluate
from .._model.pipelines import Unreadable, column_owners, is_stock, split_pipeline
from .._results.instances import KEEP, Instances, Pool
from .._trees.costs import CompileBudget
from .._trees.ensemble import Ensemble
from .._trees.readers import Link, reader_for
from .._trees.threads import n_threads
from .._utils.arrays import FloatArray, IntArray
from .._utils.cluster import off_cluster
from .base import Context, Mismatch, Route

#: A chunk's largest array holds about this many numbers.
CHUNK_NUMBERS = 2_000_000
#: Below this much work for the model, reading its trees saves nothing.
_READ_SECONDS = 0.05
#: About the least time that a pipeline's steps take for each cell that they make.
_CELL_SECONDS = 10e-9
_LEAST_PRECISION = 1e-12


class TreeMismatch(Mismatch):
    shortcut = "trees"
    problem = "The trees that were read do not match the model"


class TreeModel:
    """A tree model behind steps that treat each column separately. It is read on first use."""

    def __init__(self, context: Context) -> None:
        if not isinstance(context.space, TableSpace):
            raise Unreadable("its instances are not rows of a table")
        if context.model.has_others:
            raise Unreadable("it predicts several targets at once")
        self.model, self.space = context.model, context.space
        self.steps, last = split_pipeline(self.model.estimator)
        self.reader = reader_for(last)
        columns = column_owners(self.steps, len(self.space.feature_of_column))
        #: The raw column behind each column of the trees.
        self.raw_columns = columns[self.reader.sources(len(columns))]
        self.feature_of_column = self.space.feature_of_column[self.raw_columns]
        self.n_features = len(self.space.features)
        self.compile_budget = CompileBudget()

    @property
    def ensemble(self) -> Ensemble:
        return self._read[0]

    @property
    def link(self) -> Link:
        return self._read[1]

    @cached_property
    def has_direct_answers(self) -> bool:
        """Whether `ask_directly` skips only a cast: no subclass has a say, no level is coded."""
        is_plain = self.reader.takes_any_number and not self.ensemble.has_categories
        return is_plain and is_stock(self.model.estimator)

    def model_seconds(self, n_rows: float) -> float:
        """About the least time in which the model answers for so many rows."""
        threads = n_threads() if self.reader.is_threaded else 1
        encoding = _CELL_SECONDS * len(self.feature_of_column) if self.steps else 0
        return n_rows * (self.reader.row_seconds / threads + encoding)

    def worth_reading(self, n_rows: float) -> bool:
        """Whether reading the trees costs less than asking the model about so many rows."""
        return self.model_seconds(n_rows) >= _READ_SECONDS

    def encode(self, rows: Instances) -> FloatArray:
        """Rows as the columns of the trees."""
        assert isinstance(rows, Rows)
        return self._encode(self.space.container.from_frame(rows.frame.copy()))

    def encode_pool(self, pool: Pool, codes: IntArray) -> FloatArray:
        """Rows made wholly of a pool's entries, as the columns of the trees."""
        first = np.zeros(len(codes), dtype=np.int64)
        return self._encode(self.space.reference.take(first[:1]).mixer(pool).build(first, codes))

    def ask(
        self, instances: Instances, pool: Pool, rows: IntArray, codes: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """The real model's answers for the instances, and for some altered ones, in one go."""
        n = len(instances)
        all_codes = np.concatenate([np.full((n, codes.shape[1]), KEEP, np.int32), codes])
        all_rows = np.concatenate([np.arange(n), rows])
        answers = evaluate(self.model.predict, instances.mixer(pool), all_rows, all_codes)
        return answers[:n], answers[n:]

    def ask_directly(self, matrix: FloatArray) -> FloatArray:
        """The answers of the library's own predictor, for rows that are already encoded."""
        return self.all_columns(self.reader.outputs(matrix, self.link))

    def check(self, sums: FloatArray, answers: FloatArray) -> None:
        """Raise `Mismatch` unless these sums lead to the model's answers, but for rounding."""
        ours = self.all_columns(self.link(sums))
        if ours.shape != answers.shape:
            raise TreeMismatch(
                f"they give {ours.shape[1]} outputs, and the model {answers.shape[1]}"
            )
        gaps = np.abs(ours - answers)
        wrong = ~(gaps <= self.tolerance(sums, ours)).all(axis=1)
        if wrong.any():
            raise TreeMismatch(
                f"they differ from it on {wrong.sum():,} of {len(ours):,} rows checked, "
                f"by up to {gaps.max():.3g}"
            )

    def tolerance(self, sums: FloatArray, outputs: FloatArray) -> FloatArray:
        """How far the library's own rounding can move the outputs of these sums."""
        rounding = 4 * self.reader.precision * np.abs(outputs).max()
        return np.asarray(self.link.slack(sums, self._rounding) + rounding)

    def all_columns(self, outputs: FloatArray) -> FloatArray:
        """Outputs with a column per class. The trees of two classes give only the second."""
        if outputs.shape[-1] == 1 and len(self.model.task.labels) == 2:
            return np.concatenate([self.model.task.total - outputs, outputs], axis=-1)
        return outputs

    def chunk_size(self, outputs_per_row: float) -> int:
        width = max(len(self.model.task.labels), len(self.ensemble.intercept))
        widest = max(outputs_per_row * width, len(self.feature_of_column) * 2)
        return max(1, int(CHUNK_NUMBERS / widest))

    @cached_property
    def _read(self) -> tuple[Ensemble, Link]:
        reading = self.reader.read()
        if reading.link.kind == "softmax" and len(reading.intercept) == 2:
            raise Unreadable("it has two classes, but a multiclass objective")
        return Ensemble(reading.trees, reading.intercept, self.feature_of_column), reading.link

    @cached_property
    def _rounding(self) -> float:
        """How far the library's own rounding can move a sum."""
        trees = self.ensemble
        sizes = np.abs(trees.values).max(axis=1) * (trees.nodes["left"] == 0)
        by_output = np.bincount(trees.outputs, np.maximum.reduceat(sizes, trees.roots.astype(int)))
        largest = by_output.max() + np.abs(trees.intercept).max()
        n_terms = np.bincount(trees.outputs).max()
        spread = self.reader.precision * (4 + 2 * np.sqrt(n_terms))
        return float(largest * max(spread, _LEAST_PRECISION))

    @off_cluster()
    def _encode(self, batch: Any) -> FloatArray:
        try:
            for step in self.steps:
                batch = step.transform(batch)
            matrix = self.reader.matrix(batch)
        except Exception as error:
            raise TreeMismatch(
                f"rows could not be encoded: {type(error).__name__}: {error}"
            ) from error
        if matrix.shape[1] != len(self.feature_of_column):
            raise TreeMismatch(
                f"its steps make {matrix.shape[1]} columns, not {len(self.feature_of_column)}"
            )
        return matrix


def tree_model(context: Context) -> TreeModel:
    """The explainer's `TreeModel`, or `Unreadable`."""
    if "trees" not in context.cache:
        context.cache["trees"] = TreeModel(context)
    known: TreeModel | str = context.cache["trees"]
    if isinstance(known, str):
        raise Unreadable(known)
    return known


def is_booster(context: Context) -> bool:
    """Whether a model ends in boosted trees, though they or its steps may not be readable."""
    try:
        return reader_for(split_pipeline(context.model.estimator)[1]).is_boosted
    except Unreadable:
        return False


@contextmanager
def if_readable(context: Context, route: Route) -> Iterator[None]:
    """Leave the block if the trees cannot be read, or raise if the user insisted on them."""
    try:
        yield
    except Unreadable as error:
        context.cache["trees"] = str(error)
        if route == "trees":
            raise ValueError(
                f"The model's trees cannot be read: {error}. Use route='auto' or 'model'."
            ) from None
