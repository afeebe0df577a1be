"""Which route is taken, and what happens when the trees cannot be read or trusted."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from joblib import Parallel, delayed
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

import explainwidgets as ew
from explainwidgets._methods import trees
from explainwidgets._trees import costs
from explainwidgets._trees.readers.sklearn import HistogramReader
from explainwidgets._trees.threads import n_threads
from tests.support import ROOT, loans
from tests.trees.oracles import estimator, problem

X, y = problem("regression")
METHODS = ["difference", "shapley"]


@pytest.fixture
def eager(monkeypatch):
    """Make "auto" treat every job as large."""
    monkeypatch.setattr(trees.TreeModel, "model_seconds", lambda self, n_rows: 1e6)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (Ridge, "a Ridge is not"),
        (lambda: make_pipeline(PCA(), estimator("tree", "regression")), "PCA step"),
        (
            lambda: make_pipeline(FunctionTransformer(np.fliplr), estimator("tree", "regression")),
            "FunctionTransformer step",
        ),
        (lambda: estimator("boosting", "regression", init=Ridge()), "another model"),
        (lambda: estimator("xgboost", "regression", booster="gblinear"), "booster is linear"),
        (lambda: estimator("lightgbm", "regression", linear_tree=True), "linear models"),
        (lambda: estimator("lightgbm", "regression", reg_sqrt=True), "objective"),
    ],
)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.filterwarnings("error:The trees")
@pytest.mark.usefixtures("eager")
def test_unknown_models_and_steps_take_the_model_route(make, reason, method):
    explainer = ew.Explainer(make().fit(X, y), X)
    results = explainer.explain(X[:3], method)
    assert results.route == "model"
    expected = explainer.explain(X[:3], method, route="model")
    assert_frame_equal(results.contributions(), expected.contributions())
    with pytest.raises(ValueError, match=f"cannot be read: .*{reason}.*route="):
        explainer.explain(X[:3], method, route="trees")


class Capped(RandomForestRegressor):
    def predict(self, X):
        return np.minimum(super().predict(X), 0.5)


class Suspicious(RandomForestRegressor):
    """Agrees with its trees on every real row, and on no altered one."""

    def predict(self, rows):
        real = rows.merge(X, how="left", indicator=True)["_merge"] == "both"
        return super().predict(rows) + ~real.to_numpy()


class Mixing(StandardScaler):
    def transform(self, X):
        return super().transform(X).cumsum(axis=1)


@pytest.mark.parametrize(
    "model",
    [Capped(5), Suspicious(5), make_pipeline(Mixing(), RandomForestRegressor(5))],
    ids=["outputs", "altered rows only", "step"],
)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.usefixtures("eager")
def test_a_mismatch_warns_once_and_takes_the_model_route(model, method):
    model.fit(X, y)
    with pytest.raises(ValueError, match=r"do not match the model.*route='model'"):
        ew.Explainer(model, X).explain(X[:20], method, route="trees")
    explainer = ew.Explainer(model, X)
    with pytest.warns(UserWarning, match="do not match the model.*rows checked") as caught:
        results, again = explainer.explain(X[:20], method), explainer.explain(X[:20], method)
    assert [warning.filename for warning in caught] == [__file__]
    assert results.route == again.route == "model"
    expected = explainer.explain(X[:20], method, route="model")
    assert_frame_equal(results.contributions(), expected.contributions())


@pytest.mark.parametrize("method", METHODS)
def test_reading_at_most_as_less_than_is_caught_on_one_row_of_many(method, monkeypatch):
    model = estimator("histogram", "regression").fit(X, y)
    root = model._predictors[0][0].nodes[0]
    rows = X.astype(float)
    rows.iloc[123, root["feature_idx"]] = root["num_threshold"]
    read = HistogramReader.read

    def misread(self):
        reading = read(self)
        strict = [replace(t, threshold=np.nextafter(t.threshold, -np.inf)) for t in reading.trees]
        return replace(reading, trees=strict)

    monkeypatch.setattr(HistogramReader, "read", misread)
    with pytest.raises(ValueError, match="do not match the model"):
        ew.Explainer(model, X.astype(float)).explain(rows, method, route="trees")


@pytest.mark.parametrize("family", ["forest", "histogram", "xgboost", "lightgbm"])
@pytest.mark.usefixtures("eager")
def test_a_model_refitted_in_place_is_noticed_on_a_single_row(family):
    model = estimator(family, "regression").fit(X, y)
    explainer = ew.Explainer(model, X)
    assert explainer.explain(X[:1], "shapley").route == "trees"
    model.fit(X, -y)
    with pytest.warns(UserWarning, match="refitted"):
        results = explainer.explain(X[1:2], "shapley")
    total = results.contributions().sum(axis=1) + results.baseline()
    assert_allclose(total, model.predict(X[1:2]), atol=1e-5)


@pytest.mark.parametrize("n_rows", [1, 5])
@pytest.mark.parametrize("method", METHODS)
def test_a_row_that_the_model_refuses_gets_the_usual_error(method, n_rows):
    table, outcome = loans()
    table = table[["job", "owns_home"]]
    model = make_pipeline(OneHotEncoder(sparse_output=False), estimator("histogram"))
    explainer = ew.Explainer(model.fit(table, outcome), table)
    with pytest.raises(ValueError, match="refuses 'pilot' in column 'job'"):
        explainer.explain(table[:n_rows].assign(job="pilot"), method, route="trees")
    assert explainer.explain(table[:n_rows], method, route="trees").route == "trees"


@pytest.mark.usefixtures("eager")
def test_trees_do_not_answer_for_gaps_that_the_model_refuses():
    explainer = ew.Explainer(estimator("boosting", "regression").fit(X, y), X)
    with pytest.raises(ValueError, match="refuses a missing value"):
        explainer.explain(X, ew.PredictionDifference(forget="missing"))


def test_small_jobs_never_load_numba_and_a_large_one_does():
    script = """
import sys, explainwidgets as ew
from sklearn.datasets import make_classification
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
X, y = make_classification(20_000, 20, random_state=0)
for model in (GradientBoostingClassifier(n_estimators=20), RandomForestClassifier(50)):
    explainer = ew.Explainer(model.fit(X[:200], y[:200]), X[:200], progress=False)
    for row in range(3):
        assert explainer.explain(X[[row]]).route == "model"
        assert explainer.explain(X[[row]], "shapley").route == "trees"
assert "numba" not in sys.modules
assert explainer.explain(X).route == "trees"
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


def test_middling_jobs_add_up_to_a_kernel_and_small_ones_never_do(monkeypatch, tmp_path):
    monkeypatch.delitem(sys.modules, "explainwidgets._trees.kernels.changes", raising=False)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    compile_budget = costs.CompileBudget()
    assert not any(compile_budget.repays("changes", 0.1) for _ in range(1_000))
    assert [compile_budget.repays("changes", 1.5) for _ in range(4)] == [False, False, True, True]


def test_a_kernel_that_numba_has_stored_is_found_without_numba():
    ew.Explainer(estimator("tree", "regression").fit(X, y), X).explain(X[:1], route="trees")
    assert costs._is_on_disk("changes")


def test_kernels_keep_to_one_thread_inside_workers(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    assert n_threads() == int(os.environ.get("NUMBA_NUM_THREADS", 3))
    assert Parallel(2, prefer="threads")(delayed(n_threads)() for _ in range(2)) == [1, 1]


def test_several_threads_can_share_one_explainer():
    explainer = ew.Explainer(estimator("forest", "regression").fit(X, y), X)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda m: explainer.explain(X, m, route="trees"), METHODS * 4))
    for results in found:
        expected = explainer.explain(X, results.method, route="trees")
        assert_frame_equal(results.contributions(), expected.contributions(), check_exact=True)


def test_two_classes_under_a_multiclass_objective_take_the_model_route():
    X, y = problem()
    model = estimator("xgboost", objective="multi:softprob", num_class=2).fit(X, y)
    results = ew.Explainer(model, X).explain(X[:40], "shapley")
    total = results.contributions(1, "margin").sum(axis=1) + results.baseline(1, "margin")
    assert results.route == "model"
    assert_allclose(total, np.diff(model.predict(X[:40], output_margin=True))[:, 0], atol=1e-5)


def test_the_sum_of_a_lightgbm_forests_trees_is_not_offered_as_a_margin():
    X, y = problem("regression")
    model = estimator("lightgbm", "regression", boosting_type="rf", subsample=0.6, subsample_freq=1)
    results = ew.Explainer(model.fit(X, y), X).explain(X[:3], "shapley", route="trees")
    assert results.evaluators == ("prediction",)
