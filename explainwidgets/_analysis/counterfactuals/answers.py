"""The model's outputs for edits of some rows: from the model itself, or from a booster's trees."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..._inputs.table.rows import Rows
from ..._methods.base import Context
from ..._methods.trees import TreeModel, if_readable, tree_model
from ..._model.batches import evaluate
from ..._model.pipelines import is_stock
from ..._trees.edits import EditedSums
from ..._utils.arrays import FloatArray, IntArray
from .moves import Candidates, Edits

#: So many edits of each step are put to the model as well.
_CHECKED = 32


class Answers:
    """Asks the model."""

    def __init__(self, context: Context, rows: Rows, candidates: Candidates) -> None:
        self._predict, self._candidates = context.model.predict, candidates
        self._mixer = rows.mixer(candidates.pool)

    def __call__(self, asked: Mapping[int, Edits]) -> dict[int, FloatArray]:
        """The outputs for the edits of each row, by its position."""
        sizes, edits = [*map(len, asked.values())], self._candidates.stacked([*asked.values()])
        outputs = self._outputs(np.repeat(list(asked), sizes), edits)
        return dict(zip(asked, np.split(outputs, np.cumsum(sizes)[:-1]), strict=True))

    def confirmed(self, rows: IntArray, edits: Edits, outputs: FloatArray) -> FloatArray:
        """The model's own outputs in place of some that were given, or a `Mismatch`."""
        return outputs

    def _outputs(self, rows: IntArray, edits: Edits) -> FloatArray:
        return evaluate(self._predict, self._mixer, rows, _Codes(self._candidates, edits))


class TreeAnswers(Answers):
    """Reads the trees, and keeps a sample of its answers to check against the model."""

    def __init__(
        self, context: Context, rows: Rows, candidates: Candidates, trees: TreeModel
    ) -> None:
        super().__init__(context, rows, candidates)
        self._trees, probes = trees, trees.ensemble.probes(trees.encode(rows))
        self._sums = _edited_sums(context, trees, candidates).of(probes)
        self._sample: list[tuple[IntArray, Edits]] = []

    def confirmed(self, rows: IntArray, edits: Edits, outputs: FloatArray) -> FloatArray:
        rows = np.concatenate([rows, *(own for own, _ in self._sample)])
        edits = self._candidates.stacked([edits, *(own for _, own in self._sample)])
        answers = super()._outputs(rows, edits)
        self._trees.check(self._sums(rows, edits), answers)
        return answers[: len(outputs)]

    def _outputs(self, rows: IntArray, edits: Edits) -> FloatArray:
        step = max(1, len(rows) // _CHECKED)
        self._sample.append((rows[::step], edits[::step]))
        return self._trees.all_columns(self._trees.link(self._sums(rows, edits)))


def quickest_answers(context: Context, rows: Rows, candidates: Candidates) -> Answers:
    with if_readable(context, "auto"):
        trees = tree_model(context)
        if is_stock(context.model.estimator) and EditedSums.suit(trees.ensemble):
            return TreeAnswers(context, rows, candidates, trees)
    return Answers(context, rows, candidates)


def _edited_sums(context: Context, trees: TreeModel, candidates: Candidates) -> EditedSums:
    """Kept for as long as searches have the same candidates."""
    key = [(values.keys, values.columns[0].dtype) for values in candidates.values]
    known: tuple[object, EditedSums] | None = context.cache.get("edited sums")
    if known is None or known[0] != key:
        counts = np.diff(candidates.starts)[:-1]
        codes = np.minimum(np.arange(max(counts.max(), 1))[:, None], counts - 1)
        probes = trees.ensemble.probes(trees.encode_pool(candidates.pool, codes))
        sums = EditedSums(trees.ensemble, probes, candidates.code, candidates.feature)
        known = context.cache["edited sums"] = key, sums
    return known[1]


@dataclass(frozen=True, eq=False)
class _Codes:
    """The codes of edits, made a batch at a time."""

    candidates: Candidates
    edits: Edits

    def __getitem__(self, rows: slice, /) -> IntArray:
        return self.candidates.codes(self.edits[rows])
