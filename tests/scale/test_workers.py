"""n_jobs, on joblib's own processes and on a real Dask cluster."""

import os
import threading
from collections import Counter
from copy import copy

import joblib
import numpy as np
import pytest
from joblib.parallel import get_active_backend
from pandas.testing import assert_frame_equal

import explainwidgets as ew
from explainwidgets._methods.difference import options as difference
from tests.support import loans, need, pipeline, watching
from tests.trees.oracles import estimator

X, y = loans(120)


def logged_model(folder, dies_at=None):
    """A model that notes each process in which it is unpickled, and can stop one worker."""
    home = os.getpid()

    class Logged:
        calls = 0

        def __call__(self, rows):
            self.calls += 1
            if os.getpid() != home and self.calls == dies_at and not (folder / "died").exists():
                (folder / "died").touch()
                os._exit(1)
            return rows["months"] * rows["noise"] + (rows["job"] == "none")

        def __getstate__(self):
            return "a model"

        def __setstate__(self, _state):
            with (folder / "arrivals").open("a") as log:
                print(os.getpid(), file=log)

    return Logged()


def assert_same(parallel, serial):
    assert parallel.route == serial.route
    assert_frame_equal(parallel.contributions(), serial.contributions(), check_exact=True)
    assert_frame_equal(parallel.errors(), serial.errors(), check_exact=True)


@pytest.fixture(scope="module")
def client():
    distributed = need("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with (
        distributed.LocalCluster(dashboard_address=None, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


@pytest.fixture(params=["loky", "dask"])
def backend(request):
    if request.param == "dask":
        request.getfixturevalue("client").wait_for_workers(2)
    with joblib.parallel_config(backend=request.param):
        yield


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(difference, "BATCH_ROWS", 200)


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("difference", "model"),
        ("difference", "trees"),
        (ew.Shapley(background=10, budget=150), "model"),
        ("shapley", "trees"),
        (ew.Lime(budget=200), "model"),
    ],
    ids=["difference", "tree difference", "sampled shapley", "tree shapley", "lime"],
)
@pytest.mark.usefixtures("backend")
def test_workers_give_a_serial_runs_numbers(method, route):
    model = pipeline(estimator("histogram")).fit(X, y)
    serial = ew.Explainer(model, X, n_jobs=1).explain(X[:20], method, route=route)
    assert_same(ew.Explainer(model, X, n_jobs=2).explain(X[:20], method, route=route), serial)


@pytest.mark.usefixtures("backend")
def test_texts_are_shared_out_too():
    texts = ["good film", "bad film", "good good cast", "dull", "good film"]
    parallel, serial = (
        ew.Explainer(lambda batch: [len(t) for t in batch], ew.Text(texts), n_jobs=n).explain(texts)
        for n in (2, 1)
    )
    assert_same(parallel, serial)


@pytest.mark.usefixtures("backend", "small_chunks")
def test_the_model_reaches_each_worker_once(tmp_path):
    model, steps = logged_model(tmp_path), []
    explainer = watching(ew.Explainer(model, X, n_jobs=2), lambda done, _total: steps.append(done))
    assert_same(explainer.explain(X), ew.Explainer(model, X, n_jobs=1).explain(X))
    arrivals = Counter((tmp_path / "arrivals").read_text().split())
    assert len(steps) > 10
    assert set(arrivals.values()) == {1}
    assert str(os.getpid()) not in arrivals


@pytest.mark.usefixtures("backend")
def test_a_workers_error_reaches_the_user_as_it_is():
    explainer = ew.Explainer(lambda rows: np.log(rows["months"]), X, n_jobs=2)
    with pytest.raises(ValueError, match="refuses -1 in column 'months'"):
        explainer.explain(X[:6].assign(months=[5, 6, 7, 8, 9, -1]))


@pytest.mark.usefixtures("small_chunks")
def test_a_cluster_finishes_the_job_when_a_worker_stops_midway(client, tmp_path):
    model = logged_model(tmp_path, dies_at=5)
    serial = ew.Explainer(model, X).explain(X)
    with joblib.parallel_config(backend="dask"):
        assert_same(ew.Explainer(model, X, n_jobs=-1).explain(X), serial)
    assert (tmp_path / "died").exists()
    held = client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.worker_plugins))
    assert not [name for name in held if name.startswith("explainwidgets")]


def test_a_model_that_cannot_be_pickled_is_told_to_use_threads():
    lock = threading.Lock()

    def model(rows):
        with lock:
            return rows["months"] * 2

    explainer = ew.Explainer(model, X, n_jobs=2)
    with pytest.raises(ValueError, match=r"cannot be sent to other processes.*threading"):
        explainer.explain(X)
    with joblib.parallel_config(backend="threading"):
        assert_same(explainer.explain(X), ew.Explainer(model, X, n_jobs=1).explain(X))


@pytest.mark.parametrize(
    ("method", "route"),
    [("difference", "model"), ("difference", "trees"), (ew.Shapley(background=5), "trees")],
)
def test_a_pipelines_own_jobs_stay_off_the_cluster(client, tmp_path, method, route):
    log = tmp_path / "backends"
    model = pipeline(estimator("histogram")).fit(X, y)
    columns = copy(model[0])

    def transform(rows):
        with log.open("a") as file:
            print(type(get_active_backend()[0]).__name__, file=file)
        return columns.transform(rows)

    model[0].transform = transform
    with joblib.parallel_config(backend="dask"):
        ew.Explainer(model, X, n_jobs=2).explain(X[:6], method, route=route)
    assert set(log.read_text().split()) == {"ThreadingBackend"}
