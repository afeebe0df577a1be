"""Any estimator, wrapper or function, and the refusal of those that cannot be explained."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.calibration import CalibratedClassifierCV
from sklearn.cluster import KMeans
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import (
    FixedThresholdClassifier,
    GridSearchCV,
    TunedThresholdClassifierCV,
)
from sklearn.svm import LinearSVC

import explainwidgets as ew
from tests.support import loans, need, pipeline

X, y = loans(120)
NUMBERS = X[["months", "noise"]]


def assert_job_equals_brute_force(model, data, predict):
    results = ew.Explainer(model, data).explain(data[:5])
    q = np.mean(
        [
            predict(data[:5].assign(job=pd.Series(job, data.index, data["job"].dtype)))
            for job in data["job"]
        ],
        axis=0,
    )
    found = results.contributions(evaluator=results.evaluators[-1])["job"]
    assert_allclose(found, predict(data[:5]) - q, atol=1e-5)
    assert found.any()


@pytest.mark.parametrize(
    "model",
    [
        pipeline(RandomForestClassifier(5, random_state=0)),
        GridSearchCV(pipeline(LogisticRegression()), {"logisticregression__C": [1, 2]}, cv=2),
        CalibratedClassifierCV(pipeline(LinearSVC()), cv=2),
    ],
    ids=["pipeline", "search", "calibration"],
)
def test_wrappers_are_explained_on_raw_columns(model):
    model.fit(X, y)
    assert_job_equals_brute_force(model, X[:40], lambda rows: model.predict_proba(rows)[:, 1])


@pytest.mark.parametrize("task", ["Classifier", "Regressor"])
@pytest.mark.parametrize(
    ("library", "prefix", "options"),
    [
        ("xgboost", "XGB", {"enable_categorical": True, "n_jobs": 1}),
        ("lightgbm", "LGBM", {"verbose": -1, "n_jobs": 1, "min_child_samples": 5}),
        (
            "catboost",
            "CatBoost",
            {"verbose": 0, "cat_features": ["job"], "allow_writing_files": False},
        ),
    ],
)
def test_boosters_are_explained_with_their_native_categories(library, prefix, options, task):
    data = X.astype({"job": "category"})
    model = getattr(need(library), prefix + task)(n_estimators=20, **options)
    with pytest.raises(ValueError, match="not fitted"):
        ew.Explainer(model, data)
    model.fit(data, (X["job"] == "office").astype(int))
    predict = model.predict if task == "Regressor" else lambda rows: model.predict_proba(rows)[:, 1]
    assert_job_equals_brute_force(model, data[:40], predict)


def test_reference_columns_are_put_in_the_order_of_training():
    data = NUMBERS.rename(columns={"months": "in months"})
    model = need("lightgbm").LGBMRegressor(n_estimators=3, verbose=-1).fit(data, X["months"])
    results = ew.Explainer(model, data.iloc[:, ::-1]).explain(data.iloc[:, ::-1])
    assert_allclose(results.predictions["prediction"], model.predict(data))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("fitted_on_names", [True, False])
def test_the_model_gets_the_container_of_its_training(fitted_on_names):
    forms = [NUMBERS.to_numpy(), NUMBERS]
    model = LogisticRegression().fit(forms[fitted_on_names], y)
    results = ew.Explainer(model, forms[not fitted_on_names]).explain(forms[not fitted_on_names])
    assert_allclose(results.predictions, model.predict_proba(forms[fitted_on_names]))
    assert list(results.contributions()) == ["months", "noise"]


def test_classes_follow_the_model_and_are_addressed_by_label():
    labels = np.array(["low", "mid", "high"])[np.arange(120) * 3 // 120]
    model = LogisticRegression().fit(NUMBERS, labels)
    assert list(ew.Explainer(model, NUMBERS).explain(NUMBERS).predictions) == ["high", "low", "mid"]
    numbered = LogisticRegression(max_iter=999).fit(NUMBERS, X["months"] // 21 + 1)
    results = ew.Explainer(numbered, NUMBERS).explain(NUMBERS)
    assert_allclose(results.predictions[1], numbered.predict_proba(NUMBERS)[:, 0])
    assert (results.contributions(1)["months"][X["months"] < 15] > 0).all()
    with pytest.raises(ValueError, match="3 classes: pass one of 1, 2, 3"):
        results.contributions()
    own = numbered.predict(NUMBERS[:1])[0]
    assert_allclose(results[0].contributions(), results.contributions(own).iloc[0])


def test_a_vector_is_a_regression_unless_two_classes_are_named():
    def share(rows):
        return rows["months"] / 100

    assert list(ew.Explainer(share, X).explain(X).predictions) == ["prediction"]
    results = ew.Explainer(share, X, classes=["no", "yes"], target_class="no").explain(X)
    assert_allclose(results.predictions, np.c_[1 - share(X), share(X)])
    assert_allclose(results.contributions(), -results.contributions("yes"), atol=1e-12)


@pytest.mark.parametrize(
    "model",
    [
        FixedThresholdClassifier(LogisticRegression(), threshold=0.8),
        FixedThresholdClassifier(LogisticRegression(), threshold=0.2, pos_label="default"),
        TunedThresholdClassifierCV(LogisticRegression(), cv=2),
    ],
)
def test_the_verdict_follows_a_models_own_threshold(model):
    model.fit(NUMBERS, y)
    results = ew.Explainer(model, NUMBERS).explain(NUMBERS)
    for one, predicted in zip(results, model.predict(NUMBERS), strict=True):
        assert one.describe().startswith(f"The model predicts “{predicted}”")


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        (LogisticRegression(), {}, "not fitted. Call its fit"),
        (pipeline(LogisticRegression()), {}, "not fitted"),
        (LinearSVC(), {}, "not fitted"),
        (KMeans(2), {}, "not fitted"),
        (LogisticRegression, {}, "fitted instance"),
        ("forest", {}, "not a function"),
        (LinearRegression().fit(NUMBERS, NUMBERS), {}, "predicts 2 targets"),
        (LinearRegression().fit(X[["months", "owns_home"]], X["noise"]), {}, "lacks 'owns_home'"),
        (LogisticRegression().fit(NUMBERS, y).predict, {}, "gives labels.*Pass the classifier"),
        (lambda rows: np.full(len(rows), "yes"), {}, "predict_proba, not its predict"),
        (LogisticRegression().fit(NUMBERS, y), {"classes": [0, 1]}, "use class_labels"),
        (LogisticRegression().fit(NUMBERS, y), {"target_class": "Default"}, "mean 'default'"),
        (LogisticRegression().fit(NUMBERS, y), {"class_labels": ["one"]}, "2 classes"),
        (lambda rows: rows["noise"] * np.nan, {}, "NaN"),
        (lambda rows: rows.to_numpy(), {}, "sum to 1"),
        (lambda rows: rows["months"], {"classes": ["a", "b"]}, "between 0 and 1"),
        (lambda rows: np.ones(1), {}, r"shape \(1,\) for 3 rows"),
        (lambda rows: rows["noise"], {"target_class": 1}, "regression has no classes"),
        (lambda rows: 1 / 0, {}, "raised ZeroDivisionError"),
    ],
)
def test_a_model_that_cannot_be_explained_is_refused_with_the_cause(model, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ew.Explainer(model, NUMBERS, **options)


def test_nan_for_one_row_names_the_value_behind_it():
    explainer = ew.Explainer(lambda rows: rows["months"].where(rows["months"] < 99), X)
    with pytest.raises(ValueError, match=r"120 in column 'months' \(instance 'L0004'\).*NaN"):
        explainer.explain(X.assign(months=X["months"].mask(X.index == "L0004", 120)))
