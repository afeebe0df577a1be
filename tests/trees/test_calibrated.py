"""CalibratedClassifierCV around tree models, against the real model and brute force."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import explainwidgets as ew
from tests.trees.oracles import assert_same_differences, brute_force, estimator, problem, wide


def assert_both_methods(model, X, atol=1e-10):
    explainer = ew.Explainer(model, X)
    assert_same_differences(explainer, X[:12], atol)
    results = explainer.explain(X[:4], ew.Shapley(background=X[-7:]), route="trees")
    assert results.evaluators == ("probability",)
    expected = brute_force(model.predict_proba, X[:4], X[-7:])
    for column, label in enumerate(model.classes_):
        assert_allclose(results.contributions(label), expected[..., column], atol=atol)


@pytest.mark.parametrize("method", ["sigmoid", "isotonic", "temperature"])
@pytest.mark.parametrize(
    ("family", "task"),
    [
        ("lightgbm", "binary"),
        ("histogram", "multiclass"),
        ("forest", "binary"),
        ("forest", "multiclass"),
        ("xgboost", "binary"),
        ("catboost", "multiclass"),
    ],
)
def test_every_calibration_of_scores_and_of_probabilities(family, task, method):
    X, y = problem(task, gaps=0.1)
    model = CalibratedClassifierCV(estimator(family, task), method=method, cv=2).fit(X, y)
    # XGBoost has 32-bit floats, and a temperature takes the logarithm of a chance near 0.
    is_rough = family == "xgboost" or (family, method) == ("forest", "temperature")
    assert_both_methods(model, X, 1e-5 if is_rough else 1e-9)


def test_members_with_steps_of_their_own_behind_a_shared_one():
    X, y = problem()
    X.loc[0, "count"] = 9  # So the members make different numbers of columns.
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    steps = make_column_transformer((encoder, [3]), remainder=StandardScaler())
    members = CalibratedClassifierCV(make_pipeline(steps, estimator("boosting")), cv=3)
    assert_both_methods(make_pipeline(StandardScaler(), members).fit(X, y), X)


def test_a_frozen_model_with_named_classes():
    X, y = problem()
    y = pd.Series(y).map({0: "stays", 1: "leaves"})
    frozen = FrozenEstimator(estimator("lightgbm").fit(X[:200], y[:200]))
    assert_both_methods(CalibratedClassifierCV(frozen).fit(X[200:], y[200:]), X)


@pytest.mark.parametrize(
    ("family", "task", "method"),
    [("lightgbm", "binary", "isotonic"), ("forest", "multiclass", "sigmoid")],
)
def test_sampled_values_miss_brute_force_by_their_stated_errors(family, task, method):
    X, y = wide(task)
    X = X.iloc[:, :12]
    model = CalibratedClassifierCV(estimator(family, task), method=method, cv=2).fit(X, y)
    results = ew.Explainer(model, X).explain(X[:6], ew.Shapley(background=X[-10:]), route="trees")
    values, errors = results.contributions(1), results.errors(1).to_numpy()
    assert_allclose(values.sum(axis=1) + results.baseline(1), model.predict_proba(X[:6])[:, 1])
    gaps = values.to_numpy() - brute_force(model.predict_proba, X[:6], X[-10:])[..., 1]
    assert np.sqrt(np.mean(gaps**2)) < 0.0025
    assert 0.7 < np.linalg.norm(gaps) / np.linalg.norm(errors) < 1.3


def test_other_members_take_the_model_route():
    X, y = problem()
    explainer = ew.Explainer(CalibratedClassifierCV(LogisticRegression(), cv=2).fit(X, y), X)
    with pytest.raises(ValueError, match="a LogisticRegression is not"):
        explainer.explain(X[:2], route="trees")


def test_a_calibration_that_changed_after_reading_is_caught():
    X, y = problem()
    model = CalibratedClassifierCV(estimator("lightgbm"), cv=2).fit(X, y)
    explainer = ew.Explainer(model, X)
    explainer.explain(X[:2], route="trees")
    model.calibrated_classifiers_[1].calibrators[0].b_ += 1e-6
    with pytest.raises(ValueError, match="do not match the model"):
        explainer.explain(X[2:4], route="trees")
