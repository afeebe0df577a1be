"""The object that binds a model, its reference data and a method."""

from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from functools import partial
from typing import Any

import numpy as np

from ._core.checks import check_choice, check_count
from ._core.instances import Instances
from ._core.model import Model
from ._core.probing import confirm, probe
from ._core.results import Averages, Explanations
from ._core.seeds import generator
from ._core.task import ClassLabels, Task
from ._inputs.table import Table
from ._methods.base import ROUTES, Context, Method, Route, resolve_method
from ._methods.progress import OnProgress, progress_bar, row_counter, within_seconds
from ._methods.running import Job

#: The thin bars average over at most this many distinct reference rows, and this many cells.
_AVERAGED_ROWS = 1_000
_AVERAGED_CELLS = 50_000
#: They may take this long, and are left out if that allows fewer rows than this.
AVERAGING_SECONDS = 5
_LEAST_AVERAGED = 50


class Explainer:
    """A fitted model, bound to the data that it was trained on.

    Parameters
    ----------
    model : estimator, Pipeline or function
        A classifier with `predict_proba`, or a regressor. A function that returns a matrix is a
        classifier; one that returns a vector is a regressor, unless `classes` has two entries.
    data : Table, Text, Images, DataFrame or 2-D array
        The reference (training) data. A plain table gets the defaults of `Table`.
    classes : list, optional
        The classes of a function's columns. With two, a vector is the second one's probability.
    class_labels : mapping or list, optional
        The names that readers see, by class.
    target_class : label, optional
        The class to explain when none is named. By default the second of two, or else each
        instance's predicted class.
    random_state : int, default 0
        An instance gets the same numbers alone, in a batch and with any `n_jobs`.
    n_jobs : int, optional
        The number of joblib workers that share the instances; -1 means all cores. Without it,
        only the tree route uses several threads, and 1 stops that too.
    progress : bool, default True
        Whether slow work shows a progress bar.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X)
    >>> explainer.explain(X).contributions().loc[9].round(2).to_dict()
    {'A1': 4.09, 'A2': 4.09, 'A3': 4.09, 'A4': 0.0}
    """

    _watcher: OnProgress | None = None

    def __init__(
        self,
        model: Any,
        data: Any,
        *,
        classes: Sequence[Hashable] | None = None,
        class_labels: ClassLabels = None,
        target_class: Hashable = None,
        random_state: int = 0,
        n_jobs: int | None = None,
        progress: bool = True,
    ) -> None:
        check_count("random_state", random_state, 0)
        if n_jobs is not None and (not isinstance(n_jobs, int) or n_jobs == 0):
            raise ValueError(
                f"n_jobs is {n_jobs!r}: give a number of workers, or -1 for all cores."
            )
        adapter = Model(model, classes, class_labels, target_class)
        self._data = data if hasattr(data, "_bind") else Table(data)
        self._context = Context(adapter, self._data._bind(adapter, random_state), random_state)
        self._n_jobs = n_jobs
        self._progress = progress
        if self._context.space.reference is not None:
            probe(adapter, self._context.space.reference)

    def explain(
        self, X: Any, method: str | Method = "difference", *, route: Route = "auto"
    ) -> Explanations:
        """Explain the model's prediction for every instance of X.

        Parameters
        ----------
        X : table, texts or images
            Of the same kind as the reference data. Columns are matched by name.
        method : str or options, default "difference"
            "difference", "shapley", "lime" or "gradients", or one of `PredictionDifference`,
            `Shapley`, `Lime` and `Gradients`.
        route : {"auto", "model", "trees"}
            "model" only calls the model. "trees" reads its trees, or raises. "auto" reads them
            where that is faster or more exact, and warns and calls the model if they fail the
            check against it.

        Returns
        -------
        Explanations
        """
        check_choice("route", route, ROUTES)
        return self._explain(self._split(X), resolve_method(method), route)

    def __repr__(self) -> str:
        return f"<Explainer of {self._context.model.name}>"

    @property
    def _task(self) -> Task:
        return self._context.model.task

    def _split(self, X: Any) -> Instances:
        instances = self._context.space.split(X)
        self._meet_model(instances)
        return instances

    def _meet_model(self, instances: Instances) -> None:
        if not self._context.model.has_answered:
            probe(self._context.model, instances)

    def _job(
        self, instances: Instances, method: Method, route: Route = "auto", in_process: bool = False
    ) -> Job:
        n_jobs = 1 if in_process else self._n_jobs
        make_plan = partial(method._plan, self._context, instances)
        return Job(make_plan, self._context, instances, n_jobs=n_jobs, route=route)

    def _explain(
        self,
        instances: Instances,
        method: Method,
        route: Route = "auto",
        on_progress: OnProgress | None = None,
    ) -> Explanations:
        on_progress = on_progress or self._watcher
        with progress_bar(self._progress and on_progress is None) as bar:
            job = self._job(instances, method, route).advance(on_progress=on_progress or bar)
        scores = job.scores()
        confirm(self._context.model, instances, scores.predictions)
        averaged = method._for_averages() if instances.kind == "table" else None
        reference = None if averaged is None else partial(self._explain_reference, averaged, route)
        return Explanations(instances, self._task, scores, job.plan.route, reference)

    def _busy(self, title: str) -> AbstractContextManager[None]:
        """Keeps an analysis's model calls short, and counts them where that takes a while."""
        shown = self._progress and self._watcher is None
        return row_counter(shown, title, self._context.model.speed)

    def _watched(self, on_progress: OnProgress) -> "Explainer":
        """A twin, with the same caches, that reports its progress there and shows no bar."""
        twin = copy(self)
        twin._watcher = on_progress
        return twin

    def _averaged_rows(self) -> Instances:
        """The reference rows, or a seeded sample when they are many."""
        rows = self._context.space.reference
        assert rows is not None
        most = int(np.clip(_AVERAGED_CELLS // rows.sizes[0], 50, _AVERAGED_ROWS))
        if len(np.unique(rows.keys())) <= most:
            return rows
        rng = generator(self._context.random_state, "reference averages")
        return rows.take(np.sort(rng.choice(len(rows), most, replace=False)))

    def _explain_reference(self, method: Method, route: Route) -> Averages:
        """The explanations of `_averaged_rows`, or of a fair sample if time is short."""
        cache, key = self._context.cache, ("reference", method)
        if key not in cache:
            rows = self._averaged_rows()
            order = generator(self._context.random_state, "batch").permutation(len(rows))
            job = self._job(rows := rows.take(order), method, route)
            cost = method._plan(self._context, rows, "model").model_rows
            steps = within_seconds(AVERAGING_SECONDS, len(rows), cost, self._context.model.speed)
            with progress_bar(self._progress, "Averaging") as bar:
                for step in steps:
                    job.advance(step.stop - step.start, bar)
                    if job.plan.route == "trees" or job.done == len(rows):
                        job.advance(on_progress=bar)
                        break
            cache[key] = self._averages(job, rows)
        averages: Averages = cache[key]
        return averages

    def _averages(self, job: Job, rows: Instances) -> Averages:
        if job.done < min(len(rows), _LEAST_AVERAGED):
            return Averages(
                None,
                f"Thin bars are left out: this model is too slow to work them out in "
                f"{AVERAGING_SECONDS} seconds.",
            )
        some = rows.take(np.arange(job.done))
        note = (
            f"The thin bars rest on {job.done:,} training cases, as many as "
            f"{AVERAGING_SECONDS} seconds allowed."
        )
        results = Explanations(some, self._task, job.scores(), job.plan.route)
        return Averages(results, note if job.done < len(rows) else "")
