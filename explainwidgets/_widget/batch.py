"""Explaining many instances in steps so short that a click never waits long.

There is no thread: the page asks for each step, so a model is never called from two places at
once, and nothing is computed for a widget that nobody has on screen.
"""

from dataclasses import replace
from math import ceil
from time import perf_counter

import numpy as np

from .._engine import Engine
from .._methods.base import Method
from .._results.attributions import Attributions
from .._results.instances import Instances
from .._utils.arrays import IntArray

_STEP_SECONDS = 0.06
#: Results so far are shown after this much work, and then ever less often, as drawing costs too.
_NEWS_SECONDS = 0.4


class Batch:
    """Instances explained in a seeded random order, so that any beginning is a fair sample.

    `most` is the size of the sample wanted. Without it, results are of no use until all are there.
    """

    def __init__(
        self,
        title: str,
        engine: Engine,
        instances: Instances,
        method: Method,
        most: int | None,
    ) -> None:
        self.title = title
        self.total = len(instances)
        #: How many instances are wanted, and how many are there.
        self.goal = min(most or self.total, self.total)
        self.done = 0
        self.is_gradual = most is not None
        #: The positions of the instances in `results`.
        self.positions: IntArray = np.zeros(0, dtype=np.int64)
        self._order = engine.rng("batch").permutation(self.total)
        self._engine, self._instances = engine, instances
        self._job = replace(engine, n_jobs=1).job(instances.take(self._order), method)
        self._size = 1
        self._fastest = np.inf
        self._worked, self._next_news = 0.0, _NEWS_SECONDS
        self._shown: Attributions | None = None

    @property
    def finished(self) -> bool:
        return self.done >= self.goal

    @property
    def has_news(self) -> bool:
        """Whether `results` has grown enough to be worth drawing again."""
        return self.finished or (self.is_gradual and self._worked >= self._next_news)

    def step(self) -> None:
        """Explain the next few instances."""
        started, size = perf_counter(), min(self._size, self.goal - self.done)
        self.done = self._job.advance(size).done
        self._resize(size, perf_counter() - started)

    def results(self) -> Attributions | None:
        """The explanations so far, in the instances' own order."""
        is_stale = self._shown is None or len(self._shown) != self.done
        if self.done and self.has_news and is_stale:
            self._next_news = 1.3 * self._worked + _NEWS_SECONDS
            turns = np.argsort(self._order[: self.done])
            self.positions = self._order[turns]
            instances, scores = self._instances.take(self.positions), self._job.scores().take(turns)
            self._shown = Attributions(
                instances.detached(), self._engine.task, scores, self._job.plan.route
            )
        return self._shown

    def _resize(self, size: int, seconds: float) -> None:
        self._worked += seconds
        # A model whose every call is slow still gets steps that are worth the call.
        self._fastest = min(self._fastest, seconds)
        growth = max(_STEP_SECONDS, 2 * self._fastest) / max(seconds, 1e-6)
        # Steps never shrink: a busy machine would soon bring them down to one instance each.
        self._size = max(self._size, ceil(size * min(growth, 8)))
