"""A model bound to its input, as the rest of the package works with it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from ._inputs.table.order import expected_ways
from ._inputs.table.rows import Rows
from ._language.catalogue import Message
from ._methods.base import Context, Method, Route
from ._methods.difference.contrary import runs_against
from ._methods.shapley.options import QuickShapley
from ._model.adapter import Model
from ._model.batches import predict_instances
from ._model.pacing import paced
from ._model.probing import confirm, probe
from ._origin import origin_of
from ._parallel.job import Job
from ._parallel.progress import OnProgress, progress_bar, row_counter, within_seconds
from ._results.attributions import Attributions, Averages, Origin
from ._results.instances import InstanceData, Instances, Space
from ._results.scores import Scores
from ._results.task import Task
from ._utils.arrays import BoolArray, FloatArray
from ._utils.seeds import generator

#: The thin bars average over at most this many distinct reference rows, and this many cells.
_AVERAGED_ROWS = 1_000
_AVERAGED_CELLS = 50_000
#: They may take this long, and are left out if that allows fewer rows than this.
_AVERAGING_SECONDS = 5
_LEAST_AVERAGED = 50


@dataclass(frozen=True, eq=False)
class Engine:
    """What `Explainer` wraps for users. Only its `context` is ever sent to a worker."""

    context: Context
    #: The user's `Table`, `Text` or `Images`.
    options: Any
    n_jobs: int | None
    shows_progress: bool
    #: Is told of progress, in place of a bar.
    watcher: OnProgress | None = None
    #: Overrides the model's own.
    decision_threshold: float | None = None

    @property
    def model(self) -> Model:
        return self.context.model

    @property
    def space(self) -> Space:
        return self.context.space

    @property
    def task(self) -> Task:
        return self.context.model.task.with_threshold(self.decision_threshold)

    def rng(self, purpose: str, key: int = 0) -> np.random.Generator:
        return generator(self.context.random_state, purpose, key)

    def split(self, X: Any) -> Instances:
        instances = self.space.split(X)
        self.meet(instances)
        return instances

    def meet(self, instances: Instances) -> None:
        """A first call shows what the model predicts, or that it cannot be explained."""
        if not self.model.has_answered:
            probe(self.model, instances)

    def bind(self, options: Any, random_state: int) -> Space:
        """Another `Table`, `Text` or `Images`, bound to the same model."""
        space: Space = options._bind(self.model, random_state)
        return space

    def watched(self, watcher: OnProgress) -> "Engine":
        """A twin with the same caches, which reports its progress there."""
        return replace(self, watcher=watcher)

    def deciding_at(self, decision_threshold: float | None) -> "Engine":
        """A twin with the same caches and another cut-off. None changes nothing."""
        if decision_threshold is None:
            return self
        return replace(self, decision_threshold=decision_threshold)

    @contextmanager
    def progress(self, title: str = "Explaining") -> Iterator[OnProgress]:
        with progress_bar(self.shows_progress and self.watcher is None, title) as bar:
            yield self.watcher or bar

    def busy(self, title: str) -> AbstractContextManager[None]:
        """Keeps an analysis's model calls short, and counts them where that takes a while."""
        return row_counter(self.shows_progress and self.watcher is None, title, self.model.speed)

    def predict(self, instances: Instances) -> FloatArray:
        """The model's output for the instances as they are."""
        total, size, chunks = len(instances), instances.budgets.predicted_at_once, []
        with self.progress("Predicting") as advance, paced(self.model.speed, lambda _rows: None):
            for start in range(0, total, size):
                chunk = instances.take(np.arange(start, min(start + size, total)))
                chunks.append(predict_instances(self.model.predict, chunk))
                advance(start + len(chunk), total)
        return np.concatenate(chunks)

    def job(self, instances: Instances, method: Method, route: Route = "auto") -> Job:
        make_plan = partial(method._plan, self.context, instances)
        return Job(make_plan, self.context, instances, n_jobs=self.n_jobs, route=route)

    def explain(self, instances: Instances, method: Method, route: Route = "auto") -> Attributions:
        with self.progress() as advance:
            job = self.job(instances, method, route).advance(on_progress=advance)
        scores = job.scores()
        confirm(self.model, instances, scores.predictions)
        link = _Link(self, method, route)
        return Attributions(instances.detached(), self.task, scores, job.plan.route, link)

    def among_reference(self, instances: InstanceData) -> BoolArray:
        """Which instances are reference rows, which the model may have learnt."""
        reference = self.space.reference
        return np.zeros(len(instances), bool) if reference is None else instances.among(reference)

    def runs_against(self, instances: Instances, expected: Any) -> BoolArray:
        """For each part, flat: whether it moves the answer against the user's `expected`."""
        if not (ways := expected_ways(instances, expected)):
            return np.zeros(instances.sizes.sum(), dtype=bool)
        assert isinstance(instances, Rows)
        with self.busy("Checking directions"):
            return runs_against(self.context, instances, ways).ravel()

    def averaged_rows(self) -> Instances:
        """The reference rows behind the thin bars, or a seeded sample when they are many."""
        rows = self.space.reference
        assert rows is not None
        most = int(np.clip(_AVERAGED_CELLS // rows.sizes[0], 50, _AVERAGED_ROWS))
        if len(np.unique(rows.keys())) <= most:
            return rows
        return rows.take(np.sort(self.rng("reference averages").choice(len(rows), most, False)))

    def averages(self, method: Method, route: Route) -> Averages:
        """The attributions of `averaged_rows`, or of a fair sample if time is short."""
        cache, key = self.context.cache, ("reference", method)
        if key not in cache:
            cache[key] = self._average(method, route)
        averages: Averages = cache[key]
        return averages

    def _average(self, method: Method, route: Route) -> Averages:
        rows = self.averaged_rows()
        rows = rows.take(self.rng("batch").permutation(len(rows)))
        job, cost = (
            self.job(rows, method, route),
            method._plan(self.context, rows, "model").model_rows,
        )
        with self.progress("Averaging") as advance:
            for step in within_seconds(_AVERAGING_SECONDS, len(rows), cost, self.model.speed):
                job.advance(step.stop - step.start, advance)
                if job.plan.route == "trees" or job.done == len(rows):
                    job.advance(on_progress=advance)
                    break
        if job.done < min(len(rows), _LEAST_AVERAGED):
            return Averages(None, (Message("caveat-no-averages", seconds=_AVERAGING_SECONDS),))
        some = rows.take(np.arange(job.done)).detached()
        caveat = Message("caveat-few-averages", n=job.done, seconds=_AVERAGING_SECONDS)
        results = Attributions(some, self.task, job.scores(), job.plan.route)
        return Averages(results, (caveat,) if job.done < len(rows) else ())


@dataclass(frozen=True, eq=False)
class _Link:
    engine: Engine
    method: Method
    route: Route
    #: By an instance's key: some stand-ins, and its position among them.
    _known: dict[int, tuple[Attributions, int]] = field(default_factory=dict)

    def origin(self) -> Origin:
        return origin_of(self.engine.context, self.engine.options, self.method)

    def among_reference(self, instances: InstanceData) -> BoolArray:
        return self.engine.among_reference(instances)

    def runs_against(self, instances: InstanceData, expected: Any) -> BoolArray:
        return self.engine.runs_against(self.engine.space.attach(instances), expected)

    def can_stand_in(self, instances: InstanceData) -> BoolArray:
        return np.ones(len(instances), dtype=bool)

    def averages(self) -> Averages:
        averaged, reference = self.method._for_averages(), self.engine.space.reference
        if averaged is None or reference is None or not reference.has_levels:
            return Averages()
        return self.engine.averages(averaged, self.route)

    def stand_ins(self, instances: InstanceData) -> Attributions:
        engine, keys = self.engine, instances.keys().tolist()
        if new := [at for at, key in enumerate(keys) if key not in self._known]:
            method = QuickShapley(evaluator=engine.task.own_scale)
            bound = engine.space.attach(instances.take(np.array(new)))
            found = engine.explain(bound, method, "model" if self.route == "model" else "auto")
            self._known.update({keys[at]: (found, place) for place, at in enumerate(new)})
            if len(new) == len(keys):
                return found
        places = [self._known[key] for key in keys]
        scores = Scores.join([found.scores.take(np.array([at])) for found, at in places])
        return replace(places[0][0], instances=instances, scores=scores)
