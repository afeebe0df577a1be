"""A booster's output, sampled by walks that are read from masks of its leaves."""

import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.compose import make_column_transformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import explainwidgets as ew
from explainwidgets._methods.shapley import options
from explainwidgets._methods.shapley.bulk import BulkWalks
from explainwidgets._methods.trees import TreeModel
from explainwidgets._trees import costs, masks
from tests.trees.oracles import BOOSTERS, brute_force, estimator, problem, tolerance, wide


@pytest.fixture
def walked(monkeypatch):
    """For each instance that took walks, whether the kernel ran them; None without masks."""
    calls, estimate = [], BulkWalks.estimate

    def noted(self, games, *arguments):
        calls.extend([getattr(self.walker, "compiled", None)] * len(games.rows))
        return estimate(self, games, *arguments)

    monkeypatch.setattr(BulkWalks, "estimate", noted)
    return calls


@pytest.mark.parametrize(
    ("family", "task", "settings"),
    [
        *[(family, task, {}) for family in BOOSTERS for task in ("binary", "multiclass")],
        ("lightgbm", "binary", {"num_leaves": 200, "min_child_samples": 1}),
        ("histogram", "binary", {"categorical_features": ["count"]}),
        ("xgboost", "multiclass", {"gamma": 12}),
    ],
)
def test_every_step_of_a_walk_has_the_librarys_own_raw_score(family, task, settings):
    X, y = problem(task, 1_000, gaps=0 if family == "boosting" else 0.1)
    X["count"] += 2
    model = estimator(family, task, **settings).fit(X, y)
    explainer = ew.Explainer(model, X)
    explainer.explain(X[:1], ew.Shapley(evaluator="margin"), route="trees")
    trees = explainer._engine.context.cache["trees"]
    matrix = trees.reader.matrix(X[:20])
    probes = trees.ensemble.probes(matrix)
    leaves = masks.LeafMasks(trees.ensemble, probes)
    if "num_leaves" in settings:
        assert leaves.shape[1] > 2 * len(trees.ensemble.roots)

    sources = np.arange(20).repeat(2)  # The first is the instance itself.
    orders = np.random.default_rng(0).random((40, len(leaves.features))).argsort(axis=1)
    walks = probes[:1], np.arange(len(leaves.features))[None], sources, orders
    sums = leaves.walk(*walks, compiled=True)
    assert_array_equal(sums, leaves.walk(*walks, compiled=False))
    for place in range(orders.shape[1] + 1):
        first = np.zeros((40, X.shape[1]), dtype=bool)
        np.put_along_axis(first, leaves.features[orders[:, :place]], True, axis=1)
        for side, own in enumerate((first, ~first)):
            mixed = np.where(own[:, trees.feature_of_column], matrix[0], matrix[sources])
            assert_allclose(
                sums[:, side, 0, :, place].T, trees.reader.sums(mixed), atol=tolerance(model)
            )


@pytest.mark.parametrize(
    ("family", "task", "settings"),
    [
        ("xgboost", "binary", {}),
        ("histogram", "multiclass", {"learning_rate": 0.4}),
        ("lightgbm", "regression", {"objective": "poisson", "learning_rate": 0.5}),
    ],
)
def test_values_add_up_and_miss_brute_force_by_their_stated_errors(family, task, settings, walked):
    X, y = wide(task)
    X = X.iloc[:, :12]
    model = estimator(family, task, **settings).fit(X, y)
    rows, background = X[:8], X[-12:]
    function = getattr(model, "predict_proba", model.predict)
    label = None if task == "regression" else model.classes_[-1]
    results = ew.Explainer(model, X).explain(rows, ew.Shapley(background=background))
    values, errors = results.contributions(label), results.errors(label).to_numpy()
    assert len(walked) == len(rows)
    assert not results.diagnostics(label)["exact"].any()
    outputs = function(rows).reshape(len(rows), -1)[:, -1]
    assert_allclose(values.sum(axis=1) + results.baseline(label), outputs, atol=1e-6)
    gaps = values.to_numpy() - brute_force(function, rows, background)[..., -1]
    assert np.abs(gaps).max() < 0.05 * np.abs(values.to_numpy()).max()
    assert np.mean(np.abs(gaps) <= 1.96 * errors + 1e-6) > 0.85
    assert 0.7 < np.linalg.norm(gaps) / np.linalg.norm(errors) < 1.3


def test_a_pipelines_columns_walk_together_and_an_ignored_one_gets_zero(walked):
    X, y = wide()
    X["x3"] = pd.cut(X["x3"], 4, labels=list("abcd")).astype(str)
    steps = make_column_transformer((OneHotEncoder(), ["x3"]), remainder="passthrough")
    model = make_pipeline(steps, estimator("boosting")).fit(X, y)
    results = ew.Explainer(model, X).explain(X[:2], ew.Shapley(background=X[-30:]))
    assert len(walked) == 2
    expected = brute_force(model.predict_proba, X[:2], X[-30:])[..., 1]
    gaps = (results.contributions() - expected).abs()
    assert (gaps <= 4 * results.errors() + 1e-12).to_numpy().all()
    assert results.contributions()["x3"].all()
    assert not results.contributions()["x12"].any()
    assert not results.errors()["x12"].any()


def test_numbers_do_not_depend_on_the_batch_the_workers_or_the_kernel(walked, monkeypatch):
    X, y = wide()
    model = estimator("lightgbm").fit(X, y)
    together = ew.Explainer(model, X).explain(X[:6], "shapley", route="trees")
    monkeypatch.setattr(options, "_CHUNK_STEPS", 6_000)
    with parallel_config(backend="threading"):
        shared = ew.Explainer(model, X, n_jobs=2).explain(X[:6], "shapley")
    monkeypatch.setattr(costs.CompileBudget, "repays", lambda *arguments: False)
    alone = ew.Explainer(model, X).explain(X[4:5], "shapley")
    assert walked == [True] * 12 + [False]
    for results, rows in ((shared, slice(6)), (alone, slice(4, 5))):
        assert_allclose(results.contributions(), together.contributions()[rows], atol=1e-14, rtol=0)
        assert_allclose(results.errors(), together.errors()[rows], atol=1e-14, rtol=0)


@pytest.mark.parametrize("n_columns", [7, 13], ids=["exact", "sampled"])
def test_numbers_do_not_depend_on_the_kernels_threads(n_columns, monkeypatch):
    X, y = wide("multiclass")
    X = X.iloc[:, :n_columns]
    explainer, found = ew.Explainer(estimator("lightgbm").fit(X, y), X), []
    for threads in ("1", "3"):
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        found.append(explainer.explain(X[:40], "shapley", route="trees").contributions(1))
    assert_allclose(*found, atol=1e-14, rtol=0)


def test_errors_cover_the_draw_of_the_background(walked):
    X, y = wide()
    explainer = ew.Explainer(estimator("lightgbm").fit(X, y), X)
    drawn = explainer.explain(X[:10], ew.Shapley(background=20))
    whole = explainer.explain(X[:10], ew.Shapley(background=X))
    assert len(walked) == 20
    gaps = (drawn.contributions() - whole.contributions()).abs()
    assert (gaps <= 1.96 * drawn.errors()).to_numpy().mean() > 0.9
    assert (gaps <= 1.96 * whole.errors()).to_numpy().mean() < 0.6


def test_a_given_budget_or_tolerance_is_met_by_the_general_sampler(walked):
    X, y = wide()
    explainer = ew.Explainer(estimator("lightgbm").fit(X, y), X)
    capped = explainer.explain(X[:2], ew.Shapley(budget=1_500))
    assert capped.diagnostics()["model_rows"].max() <= 1_500
    close = explainer.explain(X[:2], ew.Shapley(background=X[-20:], tolerance=0.01))
    assert (close.errors().max(axis=1) <= 0.01 * close.contributions().abs().max(axis=1)).all()
    assert not walked


def test_a_row_with_few_enough_coalitions_stays_exact(walked):
    X, y = wide()
    X.iloc[-13:, 4:] = 0.0
    results = ew.Explainer(estimator("lightgbm").fit(X, y), X).explain(
        X.iloc[[0, -13]], ew.Shapley(background=X[-12:])
    )
    assert results.diagnostics()["exact"].tolist() == [False, True]
    assert len(walked) == 1


def test_without_masks_the_same_walks_are_built_row_by_row(walked, monkeypatch):
    X, y = wide()
    model = estimator("lightgbm").fit(X, y)
    expected = ew.Explainer(model, X).explain(X[:2], "shapley", route="trees")
    monkeypatch.setattr(masks, "_MOST_BYTES", 1_000)
    results = ew.Explainer(model, X).explain(X[:2], "shapley")
    assert walked == [True, True, None, None]
    assert_allclose(results.contributions(), expected.contributions(), atol=1e-12)


def test_a_booster_without_a_split_gives_zeros():
    X, y = wide()
    model = estimator("xgboost", gamma=1e6).fit(X, y)
    assert not ew.Explainer(model, X).explain(X[:1], "shapley").contributions().to_numpy().any()


def test_wrong_masks_are_caught_by_the_real_model(monkeypatch):
    X, y = wide()
    of = masks.LeafMasks.of
    monkeypatch.setattr(masks.LeafMasks, "of", lambda *a, **k: of(*a, **k)[:, ::-1].copy())
    explainer = ew.Explainer(estimator("lightgbm").fit(X, y), X)
    with pytest.raises(ValueError, match="do not match the model"):
        explainer.explain(X[:3], "shapley", route="trees")


def test_the_quick_values_for_reasons_take_walks_too(walked):
    X, y = wide()
    explainer = ew.Explainer(estimator("lightgbm").fit(X, y), X)
    quick = explainer.explain(X[:2], options.QuickShapley(evaluator="probability"))
    assert len(walked) == 2
    assert quick.diagnostics()["model_rows"].max() < 3_000


@pytest.mark.parametrize(
    ("family", "task", "settings"),
    [
        ("lightgbm", "binary", {"num_leaves": 200, "min_child_samples": 1}),
        ("catboost", "multiclass", {}),
    ],
)
def test_a_narrow_tables_probabilities_are_exact_with_the_kernel_and_without(
    family, task, settings, monkeypatch
):
    X, y = problem(task, 1_000, gaps=0.1)
    model = estimator(family, task, **settings).fit(X, y)
    background = X.iloc[[0, 1, 1, *range(20, 30)]]  # With two of the instances, and a repeat.
    expected = brute_force(model.predict_proba, X[:9], background)[..., 1]
    monkeypatch.setattr(TreeModel, "worth_reading", lambda *arguments: True)
    for has_kernel in (True, False):
        monkeypatch.setattr(costs.CompileBudget, "repays", lambda *_, answer=has_kernel: answer)
        results = ew.Explainer(model, X).explain(X[:9], ew.Shapley(background=background))
        assert results.route == "trees"
        assert results.diagnostics(1)["exact"].all()
        assert_allclose(results.contributions(1), expected, atol=1e-12)
        assert not results.contributions(1)["constant"].any()


def test_wrong_sums_of_subsets_are_caught(monkeypatch):
    X, y = problem()
    subsets = masks.LeafMasks.subsets
    monkeypatch.setattr(masks.LeafMasks, "subsets", lambda *given: subsets(*given)[..., ::-1])
    with pytest.raises(ValueError, match="do not match the model"):
        ew.Explainer(estimator("lightgbm").fit(X, y), X).explain(X[:3], "shapley", route="trees")
