"""How a Dask cluster holds a plan for its workers. Imported only when Dask is the backend."""

from dataclasses import dataclass

from distributed import WorkerPlugin, get_worker


@dataclass
class PickledPlan(WorkerPlugin):
    """A pickled plan. It is unpickled by the first task, so never on the scheduler."""

    data: bytes


def pickled_plan(job: str) -> bytes:
    """In a worker, the plan that was registered under this name."""
    payload = get_worker().plugins[job]
    assert isinstance(payload, PickledPlan)
    return payload.data
