"""Where each evaluator's values come from: the model's trees, a closed form, or the sampler."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import predict_instances
from ..._model.pipelines import is_stock
from ..._results.instances import Instances
from ..._results.task import free_columns
from ..._utils.arrays import FloatArray, IntArray
from ..base import Plan
from .games import Answer
from .linear import LinearScore
from .outputs import Outputs
from .sampling import Ends, Sampler
from .scores import ShapleyScores
from .trees import TreeGame, TreeShapleyChunk

#: The quickest way to some outputs, the ends that it gives, and the model's own ends.
_Source = tuple[Answer, Ends, Ends]


@dataclass(eq=False)
class ShapleyPlan(Plan):
    model: Model
    sampler: Sampler
    evaluators: tuple[str, ...]
    #: What gives one evaluator's values without trying coalitions, if anything does.
    structure: TreeGame | LinearScore | None
    chunk_size: int
    route: Literal["model", "trees"]
    model_rows: float
    #: As in `ShapleyScores`.
    compared: tuple[str, ...] = ()

    def run(self, instances: Instances) -> ShapleyScores:
        n, width, structure = len(instances), free_columns(self.model.task), self.structure
        solved = structure.play(instances) if isinstance(structure, TreeGame) else None
        predictions = (
            solved.predictions if solved else predict_instances(self.model.predict, instances)
        )
        values, starts = {}, {}
        spreads: dict[str, FloatArray] = {}
        if structure is not None and structure.summed in self.evaluators:
            known = solved.values if solved else structure.values(instances)  # type: ignore[union-attr]
            if structure.summed != "margin":
                known = _settled(known, predictions[:, None, -width:] - structure.baseline)
            values[structure.summed] = known.reshape(-1, width)
            starts[structure.summed] = np.tile(structure.baseline, (n, 1))
        exact, model_rows = np.ones(n, dtype=bool), np.zeros(n, dtype=np.int64)
        if rest := tuple(evaluator for evaluator in self.evaluators if evaluator not in values):
            answer, ends, real = (
                self._from_trees(instances, solved) if solved else self._from_model(instances, rest)
            )
            walks = solved.walks if solved else None
            found = self.sampler.estimate(instances, answer, ends, width, self.model.noise, walks)
            baselines = real.starts().mean(axis=1)
            gaps = zip(found, real.instances - baselines, strict=True)
            shares = np.concatenate([_settled(estimate.values, gap) for estimate, gap in gaps])
            errors = np.concatenate([estimate.errors for estimate in found])
            for held, matrix in ((values, shares), (spreads, errors), (starts, baselines)):
                held.update(zip(rest, np.hsplit(matrix, len(rest)), strict=True))
            exact = np.array([estimate.exact for estimate in found])
            model_rows = np.array([estimate.model_rows for estimate in found], dtype=np.int64)
        return ShapleyScores(
            evaluators=self.evaluators,
            sizes=instances.sizes,
            predictions=predictions,
            values=values,
            spreads=spreads,
            starts=starts,
            exact=exact,
            model_rows=model_rows,
            compared=self.compared,
            n_background=self.sampler.pool.size,
        )

    def _from_trees(self, instances: Instances, solved: TreeShapleyChunk) -> _Source:
        trees = self.structure
        assert isinstance(trees, TreeGame)

        def answer(rows: IntArray, codes: IntArray) -> FloatArray:
            return trees.link(solved.sums(rows, codes))

        ends = Ends.of(answer, instances, self.sampler.pool)
        own = solved.predictions[:, -free_columns(self.model.task) :]
        return answer, ends, replace(ends, instances=own)

    def _from_model(self, instances: Instances, evaluators: tuple[str, ...]) -> _Source:
        outputs = Outputs(self.model, instances.mixer(self.sampler.pool), evaluators)
        real = Ends.of(outputs, instances, self.sampler.pool)
        if len(evaluators) == 2 and is_stock(self.model.estimator):
            linked = real.map(lambda both: outputs.with_link(np.hsplit(both, 2)[1]))
            if linked.agrees_with(real, 16 * self.model.noise):
                return replace(outputs, linked=True), linked, real
        return outputs, real, real


def _settled(values: FloatArray, gaps: FloatArray) -> FloatArray:
    """Share out what rounding left over, so that values add up over parts and zeros stay zeros."""
    sizes = np.abs(values)
    shares = sizes / (sizes.sum(axis=-2, keepdims=True) + np.finfo(np.float64).tiny)
    return np.asarray(values + (gaps - values.sum(axis=-2, keepdims=True)) * shares)
