"""Each library's trees are read as that library predicts with them."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import explainwidgets as ew
from tests.support import need
from tests.trees.oracles import (
    FAMILIES,
    assert_both_methods,
    assert_exact_shapley,
    assert_same_differences,
    estimator,
    problem,
    tolerance,
)

pytestmark = pytest.mark.filterwarnings("error:The trees that were read")


@pytest.mark.parametrize("task", ["binary", "multiclass", "regression"])
@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_and_task_with_learnt_directions_for_gaps(family, task):
    X, y = problem(task, gaps=0 if family == "boosting" else 0.15)
    assert_both_methods(estimator(family, task).fit(X, y), X)


@pytest.mark.parametrize("family", [family for family in FAMILIES if family != "boosting"])
def test_gaps_that_training_never_showed(family):
    X, y = problem()
    assert_both_methods(estimator(family).fit(X, y), X, problem(gaps=0.5)[0][:12])


def thresholds(model):
    """From each library's own account of its trees."""
    if hasattr(model, "get_booster"):
        trees = json.loads(model.get_booster().save_raw("json"))["learner"]["gradient_booster"]
        return np.float32([t for tree in trees["model"]["trees"] for t in tree["split_conditions"]])
    if hasattr(model, "booster_"):
        return model.booster_.trees_to_dataframe()["threshold"].dropna()
    if hasattr(model, "get_borders"):
        return np.concatenate([*model.get_borders().values()])
    if hasattr(model, "_predictors"):
        return np.concatenate([tree.nodes["num_threshold"] for [tree] in model._predictors])
    members = np.ravel(model.estimators_) if hasattr(model, "estimators_") else [model]
    return np.concatenate([member.tree_.threshold for member in members])


@pytest.mark.parametrize("family", FAMILIES)
def test_rows_on_each_threshold_and_its_float_neighbours(family):
    X, y = problem("regression")
    X = X[["a", "b"]]
    model = estimator(family, "regression", max_depth=4).fit(X, y)
    on = np.unique(np.asarray(thresholds(model), dtype=np.float64))
    near = [
        np.nextafter(on.astype(precision), precision(towards))
        for precision in (np.float32, np.float64)
        for towards in (-np.inf, np.inf)
    ]
    values = np.concatenate([on, on.astype(np.float32), *near])
    rng = np.random.default_rng(0)
    rows = pd.concat(
        [X.iloc[rng.integers(len(X), size=len(values))].assign(**{c: values}) for c in X]
    )
    assert_both_methods(model, X, rows)


@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("lightgbm", {"zero_as_missing": True}),
        ("lightgbm", {"use_missing": False}),
        ("lightgbm", {"sigmoid": 0.6}),
        ("lightgbm", {"boosting_type": "dart"}),
        ("lightgbm", {"boosting_type": "rf", "subsample": 0.7, "subsample_freq": 1}),
        ("lightgbm", {"class_weight": {0: 1, 1: 5}}),
        ("xgboost", {"missing": 0.0}),
        ("xgboost", {"booster": "dart", "rate_drop": 0.5}),
        ("xgboost", {"num_parallel_tree": 3, "subsample": 0.7}),
        ("xgboost", {"tree_method": "exact", "gamma": 3.0}),
        ("xgboost", {"scale_pos_weight": 5, "base_score": 0.2}),
        ("forest", {"class_weight": {0: 1, 1: 5}, "min_samples_leaf": 5}),
        ("histogram", {"class_weight": {0: 1, 1: 5}}),
        ("histogram", {"early_stopping": True, "max_iter": 200, "learning_rate": 0.8}),
        ("boosting", {"loss": "exponential"}),
        ("boosting", {"init": "zero"}),
        ("boosting", {"n_iter_no_change": 2, "n_estimators": 200, "learning_rate": 0.8}),
    ],
    ids=str,
)
def test_options_that_change_how_a_model_predicts(family, options):
    X, y = problem(gaps=0 if family == "boosting" else 0.1)
    rows = X[:16].assign(c=[0.0, 1e-36, -1e-36, 1.0] * 4)
    assert_both_methods(estimator(family, **options).fit(X, y), X, rows)


@pytest.mark.parametrize("task", ["binary", "multiclass"])
@pytest.mark.parametrize("family", ["xgboost", "lightgbm"])
def test_rounds_after_the_best_one_are_left_out(family, task):
    X, y = problem(task)
    model = estimator(family, n_estimators=100, learning_rate=0.9, early_stopping_rounds=5)
    quiet = {"verbose": False} if family == "xgboost" else {}
    model.fit(X[:200], y[:200], eval_set=[(X[200:], y[200:])], **quiet)
    assert (model.best_iteration if family == "xgboost" else model.best_iteration_) < 50
    assert_both_methods(model, X)


@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("histogram", {"loss": "poisson"}),
        ("xgboost", {"objective": "count:poisson"}),
        ("lightgbm", {"objective": "tweedie"}),
    ],
)
def test_a_log_link_makes_the_margin_the_sum_of_leaves(family, options):
    X, score = problem("regression")
    model = estimator(family, "regression", **options).fit(X, np.exp(score / 3).round())
    explainer = ew.Explainer(model, X)
    assert_same_differences(explainer, X[:12], tolerance(model))
    margin = "margin", lambda rows: np.log(model.predict(rows))
    assert_exact_shapley(model, X, X[:5], X[-7:], margin)
    results = explainer.explain(X[:5], "shapley", route="trees")
    total = results.contributions().sum(axis=1) + results.baseline()
    np.testing.assert_allclose(total, model.predict(X[:5]), rtol=1e-5)


def test_lightgbm_averages_a_random_forest():
    X, y = problem("regression")
    options = {"boosting_type": "rf", "subsample": 0.7, "subsample_freq": 1}
    assert_both_methods(estimator("lightgbm", "regression", **options).fit(X, y), X)


@pytest.mark.parametrize("family", FAMILIES)
def test_trees_without_a_split(family):
    X, _ = problem()
    options = {"allow_const_label": True, "bootstrap_type": "No"} if family == "catboost" else {}
    model = estimator(family, "regression", **options).fit(X, np.full(len(X), 3.0))
    explainer = ew.Explainer(model, X)
    for method in ("difference", "shapley"):
        results = explainer.explain(X[:4], method, route="trees")
        assert not results.contributions().to_numpy().any()
    assert results.baseline() == pytest.approx(3)


@pytest.mark.parametrize("family", ["histogram", "xgboost", "lightgbm", "forest", "extra"])
def test_native_categories_with_hundreds_of_levels(family):
    options = {
        "xgboost": {"enable_categorical": True},
        "lightgbm": {"min_data_per_group": 2, "cat_smooth": 1, "max_cat_threshold": 200},
    }.get(family, {"categorical_features": "from_dtype"})
    model = estimator(family)
    if family in ("forest", "extra") and "categorical_features" not in model.get_params():
        pytest.skip("forests take categories from scikit-learn 1.10 on")
    # scikit-learn refuses more than 255 levels, except in extra trees.
    n_levels = 250 if family in ("histogram", "forest") else 300
    rng = np.random.default_rng(0)
    X, _ = problem(n_rows=4_000)
    town, size = rng.integers(n_levels, size=len(X)), rng.integers(3, size=len(X))
    y = rng.normal(size=n_levels)[town] + X["a"] + (size == 1) > 0.5
    towns = [f"town {number}" for number in rng.permutation(n_levels)]
    X = X[["a", "b"]].assign(
        town=pd.Categorical.from_codes(np.where(rng.random(len(X)) < 0.1, -1, town), towns),
        size=pd.Categorical.from_codes(size, [30, 10, 20]),
    )
    model.set_params(**options).fit(X, y.astype(int))
    assert_both_methods(model, X, X[:40])

    if family != "xgboost" or hasattr(model.get_booster(), "get_categories"):
        reordered = X.assign(town=X["town"].cat.reorder_categories(sorted(towns)))
        assert_both_methods(model, reordered)
    if family != "xgboost":  # Which refuses a level that it has not seen.
        assert_same_differences(ew.Explainer(model, X), X[:3].assign(town="nowhere"))


@pytest.mark.parametrize("family", ["forest", "boosting", "xgboost", "lightgbm"])
def test_sparse_rows_whose_absent_cells_xgboost_reads_as_missing(family):
    X, y = problem()
    matrix = sparse.csr_matrix(X.where(X.abs() > 0.5, 0).to_numpy())
    assert_both_methods(estimator(family).fit(matrix, y), matrix)


@pytest.mark.parametrize("family", ["forest", "histogram", "xgboost", "lightgbm"])
def test_nullable_and_boolean_columns(family):
    X, y = problem(gaps=0.2)
    X = X.assign(a=(X["a"] * 3).round().astype("Int64"), b=X["b"].astype("Float64"), c=X["c"] > 0)
    assert_both_methods(estimator(family).fit(X, y), X)


def test_models_loaded_from_their_own_files(tmp_path):
    X, y = problem(gaps=0.1)
    estimator("xgboost").fit(X, y).save_model(tmp_path / "model.json")
    loaded = need("xgboost").XGBClassifier()
    loaded.load_model(tmp_path / "model.json")
    assert_both_methods(loaded, X)
    text = estimator("lightgbm").fit(X, y).booster_.model_to_string()
    booster = need("lightgbm").Booster(model_str=text)
    assert_same_differences(ew.Explainer(booster, X, classes=["no", "yes"]), X[:12])
