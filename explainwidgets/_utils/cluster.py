"""Keeping a model's own joblib jobs off the cluster that shares out our chunks."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from joblib import parallel_config
from joblib.parallel import get_active_backend


def is_cluster(backend: Any) -> bool:
    return type(backend).__name__ == "DaskDistributedBackend"


@contextmanager
def off_cluster() -> Iterator[None]:
    """Under Dask, even a worker's ColumnTransformer would send each batch across the network."""
    local = is_cluster(get_active_backend()[0])
    with parallel_config(backend="threading", n_jobs=1) if local else nullcontext():
        yield
