"""CatBoost's trees, against the real model and brute force."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

import explainwidgets as ew
from explainwidgets._trees.readers import reader_for
from tests.support import need
from tests.trees.oracles import (
    assert_both_methods,
    assert_exact_shapley,
    assert_same_differences,
    estimator,
    problem,
)


def with_levels(task):
    X, y = problem(task, gaps=0.1)
    return X.assign(c=np.where(X["c"] > 0, "yes", "nö"), job=np.array([*"uvwxyz"])[X["count"]]), y


@pytest.mark.parametrize("task", ["binary", "multiclass", "regression"])
@pytest.mark.parametrize(
    "options",
    [{}, {"nan_mode": "Max"}, {"grow_policy": "Depthwise"}, {"grow_policy": "Lossguide"}],
    ids=str,
)
def test_every_shape_of_tree_and_both_places_for_gaps(task, options):
    X, y = problem(task, gaps=0.1)
    model = estimator("catboost", task, **options).fit(X, y)
    model.set_scale_and_bias(0.7, [0.1, 0.2, 0.4] if task == "multiclass" else 0.3)
    rows = X[:12].assign(c=X["c"][:12].mask(X["count"] > 0))  # It was trained without gaps there.
    assert_both_methods(model, X, rows)


@pytest.mark.parametrize("dtype", [object, "str", "category"])
@pytest.mark.parametrize("policy", ["SymmetricTree", "Depthwise"])
def test_one_hot_levels_whole_numbers_and_unseen_ones_too(dtype, policy):
    X, y = with_levels("binary")
    X.loc[:3, "job"] = "new"
    X = X.astype({"c": dtype, "job": dtype})
    options = {"cat_features": ["c", "count", "job"], "one_hot_max_size": 9, "grow_policy": policy}
    model = estimator("catboost", **options).fit(X[4:], y[4:])
    assert_both_methods(model, X)
    reader = reader_for(model)
    assert_allclose(reader.sums(reader.matrix(X))[:, 0], model.predict(X, "RawFormulaVal"))


def test_a_regressor_undoes_its_link():
    X, y = problem("regression")
    model = estimator("catboost", "regression", loss_function="Poisson").fit(X, np.exp(y / 4))
    assert_same_differences(ew.Explainer(model, X), X[:12])
    raw = "margin", partial(model.predict, prediction_type="RawFormulaVal")
    assert_exact_shapley(model, X, X[:4], X[-7:], raw)


@pytest.mark.parametrize(
    ("task", "loss", "output"),
    [("binary", "Logloss", "Probability"), ("regression", "Poisson", "RawFormulaVal")],
)
def test_a_plain_model_from_a_file(task, loss, output, tmp_path):
    X, y = problem(task)
    estimator("catboost", task, loss_function=loss).fit(X, np.abs(y)).save_model(tmp_path / "model")
    model = need("catboost").CatBoost().load_model(str(tmp_path / "model"))
    reader = reader_for(model)
    ours = reader.outputs(reader.matrix(X), reader.read().link)
    assert_allclose(ours[:, 0], model.predict(X, output).reshape(len(X), -1)[:, -1])


def test_statistics_of_categories_are_left_to_the_model():
    X, y = with_levels("binary")
    X = X.drop(columns="count")
    explainer = ew.Explainer(estimator("catboost", cat_features=["c", "job"]).fit(X, y), X)
    with pytest.raises(ValueError, match="statistics of its categories"):
        explainer.explain(X[:2], route="trees")
    assert explainer.explain(X[:2], "shapley").route == "model"
