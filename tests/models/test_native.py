"""The objects that boosters' own training functions return, and the results of statsmodels."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import softmax

import explainwidgets as ew
from tests.support import need

from .samples import LABELS, NUMBER, THREE, TWO, WORDS, X, assert_explains

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def xgboost_booster(objective, y, data=X, **options):
    xgboost = need("xgboost")
    settings = {"objective": objective, "nthread": 1, "max_depth": 3, **options}
    booster = xgboost.train(settings, xgboost.DMatrix(data, y, enable_categorical=True), 8)

    def predict(rows, **how):
        return booster.predict(xgboost.DMatrix(rows, enable_categorical=True), **how)

    return booster, predict


def lightgbm_booster(objective, y, **options):
    lightgbm = need("lightgbm")
    settings = {"objective": objective, "verbose": -1, "num_threads": 1, **options}
    return lightgbm.train(settings, lightgbm.Dataset(X, y), 8)


def catboost_model(loss, y):
    settings = {"loss_function": loss, "iterations": 8, "depth": 3, "thread_count": 1}
    model = need("catboost").CatBoost({**settings, "verbose": 0, "allow_writing_files": False})
    return model.fit(X, y)


def assert_has_tree_route(explainer, target=None):
    by_trees, by_model = (
        explainer.explain(X[:6], "shapley", route=route) for route in ("trees", "model")
    )
    assert_allclose(by_trees.contributions(target), by_model.contributions(target), atol=1e-5)


def test_an_xgboost_booster_is_what_its_objective_says():
    booster, predict = xgboost_booster("reg:squarederror", NUMBER)
    assert_explains(ew.Explainer(booster, X), predict, atol=1e-5)
    booster, predict = xgboost_booster("binary:logistic", TWO)
    before = booster.save_raw()
    explainer = ew.Explainer(booster, X.iloc[:, ::-1], classes=["no", "yes"])
    assert_explains(explainer, predict, "yes")
    assert_has_tree_route(explainer)
    assert explainer.model is booster
    assert booster.save_raw() == before
    booster, predict = xgboost_booster("multi:softmax", THREE, num_class=3)
    explainer = ew.Explainer(booster, X)
    assert_explains(explainer, lambda r: softmax(predict(r, output_margin=True), axis=1)[:, 2], 2)
    assert_has_tree_route(explainer, 2)


@pytest.mark.parametrize("objective", ["binary:logitraw", "binary:hinge"])
def test_xgboosts_raw_objectives_give_scores(objective):
    booster, predict = xgboost_booster(objective, TWO)
    explainer = ew.Explainer(booster, X)
    results = assert_explains(explainer, lambda r: predict(r, output_margin=True), 1, atol=1e-5)
    assert results.evaluators == ("score",)


def test_an_xgboost_booster_keeps_its_categories_and_all_its_rounds():
    data = X.assign(size=pd.Categorical(X["size"].astype(int).astype(str)))
    booster, predict = xgboost_booster("binary:logistic", TWO, data)
    booster.set_attr(best_iteration="1", best_score="0.5")
    assert_allclose(ew.Explainer(booster, data).explain(data).predictions[1], predict(data))


def test_a_booster_with_several_labels_takes_an_output():
    booster, predict = xgboost_booster("binary:logistic", LABELS)
    with pytest.raises(ValueError, match=r"2 targets.*output=0"):
        ew.Explainer(booster, X)
    assert_explains(ew.Explainer(booster, X, output=1), lambda rows: predict(rows)[:, 1], 1)
    model = catboost_model("MultiLogloss", LABELS)
    chances = lambda rows: model.predict(rows, "Probability")[:, 1]  # noqa: E731
    assert_explains(ew.Explainer(model, X, output=1), chances, 1)


def test_a_lightgbm_booster_is_what_its_objective_says():
    booster = lightgbm_booster("regression", NUMBER)
    assert_explains(ew.Explainer(booster, X), booster.predict)
    booster = lightgbm_booster("multiclass", THREE, num_class=3)
    assert_explains(ew.Explainer(booster, X), lambda rows: booster.predict(rows)[:, 2], 2)
    assert_has_tree_route(ew.Explainer(booster, X), 2)


def test_one_against_all_is_scaled_to_sum_to_one():
    booster = lightgbm_booster("multiclassova", THREE, num_class=3)
    estimator = need("lightgbm").LGBMClassifier(objective="multiclassova", verbose=-1, n_jobs=1)
    estimator.set_params(n_estimators=8).fit(X, THREE)
    for model, predict in [(booster, booster.predict), (estimator, estimator.predict_proba)]:
        assert np.abs(predict(X).sum(axis=1) - 1).max() > 0.01
        assert_explains(ew.Explainer(model, X), lambda r, f=predict: f(r)[:, 1] / f(r).sum(1), 1)


def logit():
    api = need("statsmodels.api")
    results = api.Logit(TWO, api.add_constant(X)).fit(disp=0)
    return results, lambda rows: results.predict(api.add_constant(rows, has_constant="add"))


def binary_booster():
    booster = lightgbm_booster("binary", TWO)
    return booster, booster.predict


@pytest.mark.parametrize("make", [binary_booster, logit])
def test_a_bare_chance_stays_a_regression_with_a_warning_whose_ways_out_work(make):
    model, predict = make()
    with pytest.warns(UserWarning, match="regression.*classes, class_labels, target_class or dec"):
        assert_explains(ew.Explainer(model, X), predict)
    assert_explains(ew.Explainer(model, X, classes=[]), predict)
    assert_explains(ew.Explainer(model, X, classes=["no", "yes"]), predict, "yes")
    for option in [
        {"class_labels": ["no", "yes"]},
        {"target_class": 0},
        {"decision_threshold": 0.2},
    ]:
        assert_explains(ew.Explainer(model, X, **option), predict, 1)


def test_a_binary_lightgbm_booster_has_the_tree_route_as_a_classifier():
    assert_has_tree_route(ew.Explainer(binary_booster()[0], X, target_class=1))


@pytest.mark.parametrize(
    ("loss", "y", "target", "column"),
    [("RMSE", NUMBER, None, None), ("Logloss", TWO, 1, 1), ("MultiClass", WORDS, "top", 2)],
)
def test_a_plain_catboost_is_what_its_loss_says(loss, y, target, column):
    model = catboost_model(loss, y)

    def predict(rows):
        return model.predict(rows, "Probability")[:, column] if target else model.predict(rows)

    assert_explains(ew.Explainer(model, X), predict, target)
    assert_has_tree_route(ew.Explainer(model, X), target)


def test_statsmodels_gets_its_columns_by_name_and_its_constant():
    api = need("statsmodels.api")
    with_ones = lambda rows: api.add_constant(rows, has_constant="add")  # noqa: E731
    ols = api.OLS(NUMBER, with_ones(X)).fit()
    assert_explains(ew.Explainer(ols, X.iloc[:, ::-1]), lambda rows: ols.predict(with_ones(rows)))
    given = ew.Explainer(ols, with_ones(X)).explain(with_ones(X))
    assert_allclose(given.predictions["prediction"], ols.fittedvalues)
    several = api.MNLogit(pd.Series(WORDS), with_ones(X)).fit(disp=0)
    assert_explains(ew.Explainer(several, X), lambda r: several.predict(with_ones(r))[2], "top")


def test_a_statsmodels_formula_is_explained_on_its_raw_columns():
    formulas = need("statsmodels.formula.api")
    data = X.assign(y=TWO, count=THREE)
    results = formulas.logit("y ~ size + age + I(age**2)", data).fit(disp=0)
    assert_explains(ew.Explainer(results, X, classes=["no", "yes"]), results.predict, "yes")
    counts = formulas.poisson("count ~ size + C(age)", data).fit(disp=0)
    assert_explains(ew.Explainer(counts, X), counts.predict)
