"""Getting a plan, and so the model, to each worker once, however many chunks it then runs.

Instances refer to the reference data and the model too, so chunks travel without those.
"""

import io
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any
from uuid import uuid4

import cloudpickle

from .._methods.base import Context, Plan
from .._results.instances import Instances
from .._results.scores import Scores
from .._trees.threads import single_threaded
from .._utils.cluster import is_cluster

WorkerCall = Callable[[], Scores]

#: In a worker: the latest plans to arrive, by job, each with the objects that its chunks share.
_arrived: dict[str, tuple[Plan, list[Any]]] = {}
_unpacking = Lock()
_PLANS_KEPT = 2


def run_alone(plan: Plan, instances: Instances) -> Scores:
    """Run a chunk on one thread, as the other cores are not ours to use."""
    token = single_threaded.set(True)
    try:
        return plan.run(instances)
    finally:
        single_threaded.reset(token)


@contextmanager
def transferred(
    plan: Plan, context: Context, backend: Any
) -> Iterator[Callable[[Instances], WorkerCall]]:
    """Make a plan available to a joblib backend's workers. Gives a maker of tasks for them."""
    if getattr(backend, "supports_sharedmem", False):
        yield lambda chunk: partial(run_alone, plan, chunk)
        return
    job, shared = f"explainwidgets-{uuid4().hex}", [context.space, context.model]
    try:
        # The cache holds earlier results, which no worker needs.
        payload = _pack((plan, shared), [context.cache])
    except (pickle.PicklingError, TypeError) as error:
        raise ValueError(
            f"The model cannot be sent to other processes ({error}). Leave out n_jobs, or "
            "explain inside `with joblib.parallel_config(backend='threading')`."
        ) from error
    with _delivery(backend, job, payload) as fetch:
        yield lambda chunk: _WorkerTask(job, fetch, _pack(chunk, shared))


@contextmanager
def _delivery(backend: Any, job: str, payload: bytes) -> Iterator[Callable[[], bytes]]:
    """Gives a small function by which a worker gets the payload."""
    if is_cluster(backend):
        # The scheduler hands a plugin to every worker, also to one that joins or restarts later.
        # Scattered data, in contrast, is lost with the worker that held it.
        from .dask_plugin import PickledPlan, pickled_plan

        backend.client.register_plugin(PickledPlan(payload), name=job)
        try:
            yield partial(pickled_plan, job)
        finally:
            backend.client.unregister_worker_plugin(job)
    elif type(backend).__name__ in ("LokyBackend", "MultiprocessingBackend"):
        with TemporaryDirectory(prefix="explainwidgets-") as folder:
            path = Path(folder) / "plan"
            path.write_bytes(payload)
            yield path.read_bytes
    else:  # Its workers may share neither memory nor files with us.
        yield partial(bytes, payload)


@dataclass(frozen=True)
class _WorkerTask:
    job: str
    fetch: Callable[[], bytes]
    chunk: bytes

    def __call__(self) -> Scores:
        with _unpacking:
            if self.job not in _arrived:
                _arrived[self.job] = _unpack(self.fetch(), [{}])
                for earlier in list(_arrived)[:-_PLANS_KEPT]:
                    del _arrived[earlier]
            plan, shared = _arrived[self.job]
        return run_alone(plan, _unpack(self.chunk, shared))


def _pack(value: Any, left_out: list[Any]) -> bytes:
    places = {id(item): place for place, item in enumerate(left_out)}

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, item: Any) -> int | None:
            return places.get(id(item))

    file = io.BytesIO()
    Packer(file).dump(value)
    return file.getvalue()


def _unpack(data: bytes, left_out: list[Any]) -> Any:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, place: int) -> Any:
            return left_out[place]

    return Unpacker(io.BytesIO(data)).load()
