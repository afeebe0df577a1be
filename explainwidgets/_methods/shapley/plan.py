"""Where each evaluator's values come from: the model's trees, a closed form, or the sampler."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, cast

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import predict_instances
from ..._model.margins import usual_link
from ..._model.pipelines import is_stock
from ..._results.instances import Instances
from ..._results.task import free_columns
from ..._utils.arrays import FloatArray, IntArray
from ..base import Plan
from .bulk import BulkWalks
from .categories import quickest_mixer
from .games import Answer
from .linear import LINK_TOLERANCE, LinearScore
from .outputs import Outputs
from .sampling import Ends, Sampler
from .scores import ShapleyScores
from .subsets import BulkSubsets
from .trees import TreeGame, TreeShapleyChunk
from .walkers import RowWalker, TermWalker


@dataclass(frozen=True, eq=False)
class _Source:
    """The quickest way to the outputs that must be sampled."""

    answer: Answer
    #: The ends that it gives, and the model's own.
    ends: Ends
    real: Ends
    walks: BulkWalks | None = None
    subsets: BulkSubsets | None = None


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
    #: Where the model route may take `BulkWalks`, the feature behind each of the table's columns.
    owners: IntArray | None = None

    def run(self, instances: Instances) -> ShapleyScores:
        n, width, structure = len(instances), free_columns(self.model.task), self.structure
        solved = structure.play(instances) if isinstance(structure, TreeGame) else None
        predictions = (
            solved.predictions if solved else predict_instances(self.model.predict, instances)
        )
        values, starts = {}, {}
        spreads: dict[str, FloatArray] = {}
        walker = None
        if isinstance(structure, LinearScore):
            walker = structure.walker(structure.values(instances))
        if structure is not None and structure.summed in self.evaluators:
            known = solved.values if solved else cast(TermWalker, walker).own
            if structure.summed != "margin":
                known = _settled(known, predictions[:, None, -width:] - structure.baseline)
            values[structure.summed] = known.reshape(-1, width)
            starts[structure.summed] = np.tile(structure.baseline, (n, 1))
        exact, model_rows = np.ones(n, dtype=bool), np.zeros(n, dtype=np.int64)
        if rest := tuple(evaluator for evaluator in self.evaluators if evaluator not in values):
            if solved:
                source = self._from_trees(instances, solved)
            else:
                source = self._from_model(instances, rest, walker)
            real, noise = source.real, self.model.noise
            found = self.sampler.estimate(
                instances, source.answer, source.ends, width, noise, source.walks, source.subsets
            )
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
        return _Source(answer, ends, replace(ends, instances=own), solved.walks, solved.subsets)

    def _from_model(
        self, instances: Instances, evaluators: tuple[str, ...], terms: TermWalker | None
    ) -> _Source:
        model, pool, is_probability = self.model, self.sampler.pool, evaluators[0] == "probability"
        outputs = Outputs(model, instances.mixer(pool), evaluators)
        ends = real = Ends.of(outputs, instances, pool)
        if len(evaluators) == 2 and is_stock(model.estimator):
            linked = real.map(lambda both: outputs.with_link(np.hsplit(both, 2)[1]))
            if linked.agrees_with(real, 16 * model.noise):
                outputs, ends = replace(outputs, linked=True), linked
        if self.owners is None:
            return _Source(outputs, ends, real)
        if terms is not None:
            link = partial(usual_link, model.task)
            starts, own = (terms.baseline + t.sum(axis=1) for t in (terms.background, terms.own))
            is_linked = Ends(starts[None], own).map(link).agrees_with(real, LINK_TOLERANCE)
            walks = BulkWalks(terms, link, is_probability) if is_linked else None
            return _Source(outputs, ends, real, walks)
        quick = replace(outputs, mixer=quickest_mixer(model, instances, pool, self.owners))
        if Ends.of(quick, instances, pool).agrees_with(ends, 16 * model.noise):
            outputs = quick
        n_parts = int(instances.sizes.max())
        budget = self.sampler.budget_for(instances.budgets, n_parts) - pool.size - 2
        walker = RowWalker(outputs, np.arange(n_parts))
        walks = BulkWalks(walker, np.asarray, is_probability, budget=budget)
        return _Source(outputs, ends, real, walks)


def _settled(values: FloatArray, gaps: FloatArray) -> FloatArray:
    """Share out what rounding left over, so that values add up over parts and zeros stay zeros."""
    sizes = np.abs(values)
    shares = sizes / (sizes.sum(axis=-2, keepdims=True) + np.finfo(np.float64).tiny)
    return np.asarray(values + (gaps - values.sum(axis=-2, keepdims=True)) * shares)
