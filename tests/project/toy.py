"""A whole method in one file, as the manual's recipe has it: replace each part once."""

from dataclasses import dataclass, field

import numpy as np

from explainwidgets._methods.base import Method, Plan
from explainwidgets._model.batches import SingleChanges, evaluate, predict_instances
from explainwidgets._results.scores import PER_PART, MethodInfo, Scores
from explainwidgets._utils.arrays import within_runs
from explainwidgets._utils.seeds import generator


@dataclass(frozen=True, eq=False, kw_only=True)
class SwapScores(Scores):
    info = MethodInfo("swap", "Swapping")

    drops: np.ndarray = field(metadata=PER_PART)

    def contributions(self, column, evaluator):
        return self.drops[:, column]

    def caveats(self, position, column, evaluator):
        return ["Each part was swapped only once."]


@dataclass(frozen=True)
class Swap(Method):
    _info = SwapScores.info

    def _plan(self, context, instances, route):
        pool = context.space.background(1, generator(context.random_state, "swap"))
        return SwapPlan(context.model, pool, self._evaluators(context))


class SwapPlan(Plan):
    chunk_size = 100

    def __init__(self, model, pool, evaluators):
        self.model, self.pool, self.evaluators = model, pool, evaluators

    def run(self, instances):
        sizes, own = instances.sizes, predict_instances(self.model.predict, instances)
        rows = np.arange(len(sizes)).repeat(sizes)
        codes = SingleChanges(within_runs(sizes), np.zeros_like(rows), sizes.max())
        swapped = evaluate(self.model.predict, instances.mixer(self.pool), rows, codes)
        return SwapScores(
            evaluators=self.evaluators, sizes=sizes, predictions=own, drops=own[rows] - swapped
        )
