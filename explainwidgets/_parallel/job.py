"""Running a plan over many instances: once per distinct instance, in chunks, on any cores."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import fields, replace
from functools import partial
from itertools import pairwise
from typing import Any, Self

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from numpy.typing import NDArray

from .._methods.base import Context, Mismatch, Plan, Route
from .._model.pacing import paced
from .._results.instances import Instances
from .._results.scores import Scores
from .._utils.arrays import IntArray
from .progress import OnProgress
from .transfer import run_alone, transferred

_COPIED_ROWS = 4096
#: A worker's first chunk lasts about this long at most. Later ones grow.
_FIRST_SECONDS = 1.0


class Job:
    """Explains instances in their order, each distinct one once, all at once or in steps.

    If a shortcut fails its check against the model, the job starts again without it, unless the
    user asked for its `route`.
    """

    def __init__(
        self,
        make_plan: Callable[[Route], Plan],
        context: Context,
        instances: Instances,
        *,
        n_jobs: int | None = None,
        route: Route = "auto",
    ) -> None:
        self._make_plan, self._context, self._instances = make_plan, context, instances
        self._n_jobs, self._route = n_jobs, route
        n = len(instances)
        self._copy_of = pd.factorize(instances.keys())[0] if n > 1 else np.zeros(n, dtype=np.int64)
        self._distinct = np.unique(self._copy_of, return_index=True)[1]
        self._plan: Plan | None = None
        #: The scores so far: in chunks, or in their places among all the instances'.
        self._chunks: list[Scores] = []
        self._whole: Scores | None = None
        self._n_distinct = 0

    @property
    def plan(self) -> Plan:
        """The plan in use. There is one from the first `advance` on."""
        assert self._plan is not None
        return self._plan

    @property
    def done(self) -> int:
        """How many of the first instances are explained."""
        waiting = self._distinct[self._n_distinct :]
        return int(waiting[0]) if len(waiting) else len(self._instances)

    def advance(self, count: int | None = None, on_progress: OnProgress | None = None) -> Self:
        """Explain the next so many distinct instances, or all that are left."""
        stop = len(self._distinct) if count is None else self._n_distinct + count
        try:
            self._run(stop, on_progress or (lambda _done, _total: None))
        except Mismatch as mismatch:
            if self._route == "trees":
                raise ValueError(f"{mismatch.problem}: {mismatch}. Use route='model'.") from None
            mismatch.close(self._context)
            self._route = "model"
            self._plan, self._chunks, self._whole, self._n_distinct = None, [], None, 0
            try:
                self.advance(stop, on_progress)
            except ValueError:
                # The model itself refuses some row, so the shortcut was not at fault.
                del self._context.cache[mismatch.shortcut]
                raise
            mismatch.warn(stacklevel=5)
        return self

    def scores(self) -> Scores:
        """The scores of the first `done` instances."""
        done, whole = self.done, self._whole
        if whole is None:
            self._chunks = [joined := Scores.join(self._chunks)]
            return joined if self._n_distinct == done else joined.take(self._copy_of[:done])
        originals = self._distinct[self._copy_of[:done]]
        repeats = np.flatnonzero(originals != np.arange(done))
        for start in range(0, len(repeats), _COPIED_ROWS):
            rows = repeats[start : start + _COPIED_ROWS]
            _copy_rows(whole, originals[rows], whole, rows)
        return whole if done == len(self._instances) else whole.take(np.arange(done))

    def _run(self, stop: int, on_progress: OnProgress) -> None:
        plan = self._plan = self._plan or self._make_plan(self._route)
        instances, total, asked = self._instances, len(self._distinct), 0

        def on_rows(n_rows: int) -> None:
            nonlocal asked
            asked += n_rows
            if plan.model_rows:
                most = 0.99 * min(plan.chunk_size, total - self._n_distinct)
                on_progress(self._n_distinct + min(asked / plan.model_rows, most), total)

        positions = self._distinct[self._n_distinct : stop]
        chunks = _run_chunks(plan, self._context, instances, positions, self._n_jobs)
        with paced(self._context.model.speed, on_rows), closing(chunks):
            for scores in chunks:
                rows = self._distinct[self._n_distinct :][: len(scores.sizes)]
                if instances.has_levels and len(rows) < len(instances):
                    # Rows are all one size, so each chunk can go straight to its place.
                    self._whole = self._whole or _room_for(len(instances), scores)
                    _copy_rows(scores, np.arange(len(rows)), self._whole, rows)
                else:
                    self._chunks.append(scores)
                self._n_distinct, asked = self._n_distinct + len(rows), 0
                on_progress(self._n_distinct, total)


def _run_chunks(
    plan: Plan, context: Context, instances: Instances, positions: IntArray, n_jobs: int | None
) -> Generator[Scores, None, None]:
    # The kernels release the GIL, so the tree route needs no processes unless the user names some.
    prefer = "threads" if plan.route == "trees" else None
    backend = get_active_backend(prefer=prefer)[0]
    asked = get_active_backend()[1] if n_jobs is None else n_jobs
    # Dask's backend answers with all its workers, whatever number it is asked for.
    alone = asked == 1 or len(positions) == 1
    workers = 1 if alone else backend.effective_n_jobs(asked or backend.default_n_jobs)
    most = size = min(plan.chunk_size, -(-len(positions) // workers))
    if workers > 1 and plan.model_rows:
        # Workers report only finished chunks, so their first ones are short.
        affordable = context.model.speed.rows_within(_FIRST_SECONDS) / plan.model_rows
        size = int(np.clip(affordable, 1, most))
    edges = [0]
    while edges[-1] < len(positions):
        edges.append(edges[-1] + size)
        size = size if (len(edges) - 1) % workers else min(2 * size, most)
    chunks = (
        instances if stop - start == len(instances) else instances.take(positions[start:stop])
        for start, stop in pairwise(edges)
    )
    if workers == 1:
        yield from map(partial(run_alone, plan) if n_jobs == 1 else plan.run, chunks)
        return
    with transferred(plan, context, backend) as task_for:
        streams = "generator" if backend.supports_return_generator else "list"
        parallel = Parallel(workers, backend, return_as=streams, batch_size=1)
        yield from parallel(delayed(task_for(chunk))() for chunk in chunks)


def _room_for(n: int, like: Scores) -> Scores:
    """Unfilled scores of n instances, each with as many parts as those of `like` have."""

    def room(held: Any) -> Any:
        if isinstance(held, Mapping):
            return {key: room(array) for key, array in held.items()}
        return np.empty((len(held) // len(like.sizes) * n, *held.shape[1:]), held.dtype)

    return replace(like, **{name: room(held) for name, held in _held(like).items()})


def _copy_rows(source: Scores, rows: IntArray, target: Scores, places: IntArray) -> None:
    """Overwrite some instances' scores with others'. All have the same number of parts."""
    for ours, theirs in zip(_by_instance(target), _by_instance(source), strict=True):
        ours[places] = theirs[rows]


def _by_instance(scores: Scores) -> Iterator[NDArray[Any]]:
    """A view of each array that runs over instances or their parts, with an entry per instance."""
    n = len(scores.sizes)
    for held in _held(scores).values():
        for array in held.values() if isinstance(held, Mapping) else [held]:
            yield array.reshape(n, len(array) // n, *array.shape[1:])


def _held(scores: Scores) -> dict[str, Any]:
    """The fields that run over instances or their parts: arrays, or mappings to arrays."""
    names = [spec.name for spec in fields(scores) if "axis" in spec.metadata]
    return {name: held for name in names if (held := getattr(scores, name)) is not None}
