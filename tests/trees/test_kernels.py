"""The kernels and their NumPy twins, on random, deep and wide models."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit

import explainwidgets as ew
from explainwidgets._methods.shapley.trees import TreeGame
from explainwidgets._methods.trees import tree_model
from tests.support import need
from tests.trees.oracles import (
    BOOSTERS,
    FAMILIES,
    assert_both_methods,
    assert_exact_shapley,
    assert_same_differences,
    brute_force,
    estimator,
    problem,
    summed,
)


def both_engines(model, X, rows, n_background):
    """What the rows give in NumPy, and through the kernels."""
    explainer = ew.Explainer(model, X)
    context, instances = explainer._engine.context, explainer._engine.split(rows)
    game = TreeGame(tree_model(context), context.space.background(X[-n_background:], None), 0)
    return game.play(instances), game.prepared(len(rows), "trees", samples=True).play(instances)


@given(
    family=st.sampled_from(FAMILIES),
    task=st.sampled_from(["binary", "multiclass", "regression"]),
    depth=st.integers(1, 14),
    seed=st.integers(0, 10_000),
)
def test_random_models_equal_brute_force(family, task, depth, seed):
    X, y = problem(task, gaps=0.1 * (seed % 3) * (family != "boosting"), seed=seed)
    X = X.round(seed % 4)
    model = estimator(family, task, max_depth=depth, random_state=seed).fit(X, y)
    assert_both_methods(model, X)
    plain, compiled = both_engines(model, X, X[:3], 7)
    assert_allclose(plain.values, compiled.values, atol=1e-12)


@pytest.mark.parametrize("size", [1, 63, 64, 65, 128, 129, 290])
def test_backgrounds_of_any_size(size):
    X, y = problem()
    assert_exact_shapley(estimator("forest").fit(X, y), X, X[:6], X[-size:])


def test_more_values_than_one_word_holds():
    X, y = problem("multiclass")
    table = ew.Table(X, bins={"a": 150, "b": 64, "c": 65})
    assert_same_differences(ew.Explainer(estimator("forest").fit(X, y), table), X[:12])


def test_an_unpruned_forest_on_100_sparse_features_adds_up():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.random((1_500, 100)) < 0.02).astype(float)
    model = estimator("forest", "regression").fit(X, X @ rng.normal(size=100))
    deepest = max(tree.get_depth() for tree in model.estimators_)
    assert deepest > 64, "each split on a path is a new feature, so this overflows a word"
    explainer = ew.Explainer(model, X)
    results = explainer.explain(X[:300], "shapley", route="trees")
    total = results.contributions().sum(axis=1) + results.baseline()
    assert_allclose(total, model.predict(X[:300]), atol=1e-9, rtol=0)
    assert_same_differences(explainer, X[:12])

    # Two sparse rows differ in a few features, so brute force over those alone is possible.
    for position in range(8):
        row, other = X.iloc[[position]], X.iloc[[-1]]
        differ = X.columns[row.to_numpy()[0] != other.to_numpy()[0]]
        expected = brute_force(
            lambda part, row=row: model.predict(
                part.reindex(columns=X.columns).fillna(row.iloc[0])
            ),
            row[differ],
            other[differ],
        )
        for solved in both_engines(model, X, row, 1):
            assert_allclose(solved.values[:, differ], expected, atol=1e-12)
            assert not np.delete(solved.values, differ, axis=1).any()


def test_values_agree_with_shap_where_brute_force_is_out_of_reach():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(600, 40)).astype(np.float32))
    model = estimator("forest", "regression").fit(X, np.sin(X).sum(axis=1))
    method = ew.Shapley(background=X[-30:])
    ours = ew.Explainer(model, X).explain(X[:40], method, route="trees").contributions()
    assert_allclose(ours, need("shap").TreeExplainer(model, X[-30:]).shap_values(X[:40]), atol=1e-5)


@pytest.mark.parametrize("task", ["binary", "multiclass"])
@pytest.mark.parametrize("family", BOOSTERS)
def test_mixtures_get_the_margins_that_the_model_gives_them(family, task):
    X, y = problem(task)
    model = estimator(family, task).fit(X, y)
    rng = np.random.default_rng(0)
    runs = [1, 2, 63, 64, 65, 200]
    rows, others = (np.repeat(rng.integers(4, size=len(runs)), runs) for _ in range(2))
    taken = rng.random((sum(runs), X.shape[1])) < 0.4
    mixed = np.where(taken, X[-4:].to_numpy()[others], X.to_numpy()[rows])
    expected = summed(model)[1](pd.DataFrame(mixed, columns=X.columns)).reshape(len(rows), -1)
    for solved in both_engines(model, X, X[:4], 4):
        assert_allclose(
            solved.sums(rows, np.where(taken, others[:, None], -1)), expected, atol=2e-6
        )


def test_a_boosters_probability_is_not_its_rescaled_margin():
    X = pd.DataFrame([(a, b) for a in (0, 1) for b in (0, 1)] * 50, columns=["a", "b"])
    options = {"objective": "cross_entropy", "n_estimators": 60, "learning_rate": 0.7}
    fitted = estimator("lightgbm", "regression", **options).fit(X, expit(4 * X["a"] - X["b"]))
    explainer = ew.Explainer(fitted.booster_, X, classes=[0, 1])
    results = explainer.explain(X[3:4], ew.Shapley(background=X[:1]), route="trees")
    assert_allclose(results.contributions(1, "probability"), [[0.5828, -0.1302]], atol=1e-4)
    assert_allclose(results.contributions(1, "margin"), [[4, -1]], atol=1e-4)


def test_a_boosters_sampled_probability_lies_within_its_errors():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(800, 11))).add_prefix("x")
    model = estimator("lightgbm", n_estimators=30).fit(X, np.sin(2 * X).sum(axis=1) > 0)
    method = ew.Shapley(background=X[-10:], budget=2_000)
    results = ew.Explainer(model, X).explain(X[:4], method, route="trees")
    misses = results.contributions() - brute_force(model.predict_proba, X[:4], X[-10:])[..., 1]
    assert (results.errors() > 0).all(axis=None)
    assert (misses.abs() < 5 * results.errors()).all(axis=None)


@pytest.mark.parametrize("method", ["difference", "shapley"])
def test_numbers_do_not_depend_on_the_batch_or_the_threads(method, monkeypatch):
    X, y = problem("multiclass", n_rows=2_500, gaps=0.1)
    explainer = ew.Explainer(estimator("forest").fit(X[:300], y[:300]), X)

    def explained(rows, threads):
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        return explainer.explain(rows, method, route="trees").contributions(2)

    together = explained(X, "1")
    assert_array_equal(explained(X, "3"), together)
    assert_array_equal(explained(X[::-7], "1"), together[::-7])
    assert_array_equal(explained(X[5:6], "1"), together[5:6])
    assert not together["constant"].any()
