"""Answers from the real model alone, for the tree route to be held against."""

from math import factorial

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from scipy import sparse

import explainwidgets as ew
from tests.support import need

FAMILIES = ("tree", "forest", "extra", "boosting", "histogram", "xgboost", "lightgbm", "catboost")
BOOSTERS = FAMILIES[3:]
_QUIET = {"verbose": 0, "allow_writing_files": False}


def estimator(family, task="binary", **options):
    """A small unfitted model of a family, for a "binary", "multiclass" or "regression" task."""
    module, name, defaults = {
        "tree": ("sklearn.tree", "DecisionTree", {}),
        "forest": ("sklearn.ensemble", "RandomForest", {"n_estimators": 6}),
        "extra": ("sklearn.ensemble", "ExtraTrees", {"n_estimators": 6}),
        "boosting": ("sklearn.ensemble", "GradientBoosting", {"n_estimators": 8}),
        "histogram": ("sklearn.ensemble", "HistGradientBoosting", {"max_iter": 8}),
        "xgboost": ("xgboost", "XGB", {"n_estimators": 8, "n_jobs": 1}),
        "lightgbm": ("lightgbm", "LGBM", {"n_estimators": 8, "n_jobs": 1, "verbose": -1}),
        "catboost": ("catboost", "CatBoost", {"n_estimators": 8, "thread_count": 1, **_QUIET}),
    }[family]
    kind = "Regressor" if task == "regression" else "Classifier"
    return getattr(need(module), name + kind)(**{"random_state": 0, **defaults, **options})


def problem(task="binary", n_rows=300, gaps=0.0, seed=0):
    """Five numeric columns, of which one is whole and one constant, and an outcome."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.normal(size=(n_rows, 3)), columns=["a", "b", "c"])
    X = X.assign(count=rng.integers(-2, 4, n_rows), constant=1.0)
    absent = rng.random((n_rows, 2)) < gaps
    score = X["a"] * X["b"] + X["count"] / 2 + absent @ [2, -2] + rng.normal(size=n_rows) / 2
    X[["a", "b"]] = X[["a", "b"]].mask(absent)
    cuts = {"binary": [0.5], "multiclass": [0.3, 0.7]}.get(task)
    return X, score if cuts is None else np.digitize(score, score.quantile(cuts))


def wide(task="binary", n_rows=400):
    """Too many columns to try every coalition with 12 background rows. The last is constant."""
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(n_rows, 13))).add_prefix("x").assign(x12=1.0)
    score = X["x0"] * X["x1"] * X["x2"] + X.iloc[:, 3:8].sum(axis=1) / 2
    cuts = {"binary": [0.5], "multiclass": [0.3, 0.7]}.get(task)
    return X, np.exp(score / 2) if cuts is None else np.digitize(score, score.quantile(cuts))


def summed(model):
    """The evaluator that is a sum of a model's leaves, and a function that gives it."""
    last = model[-1] if hasattr(model, "steps") else model
    if not hasattr(model, "predict_proba"):
        return "prediction", model.predict
    if hasattr(model, "decision_function") and type(last).__module__.startswith("sklearn"):
        return "margin", model.decision_function
    if type(last).__name__.startswith("CatBoost"):
        return "margin", lambda rows: model.predict(rows, prediction_type="RawFormulaVal")
    raw = {"XGB": "output_margin", "LGB": "raw_score"}.get(type(last).__name__[:3])
    if raw is None:
        return "probability", model.predict_proba
    return "margin", lambda rows: model.predict(rows, **{raw: True})


def brute_force(function, rows, background):
    """Shapley values from all coalitions of columns, of shape (rows, columns, outputs)."""
    (n, d), b = rows.shape, background.shape[0]
    members = np.arange(2**d)[:, None] >> np.arange(d) & 1 > 0
    row, coalition, other = np.indices((n, 2**d, b)).reshape(3, -1)
    source = np.where(members[coalition], row[:, None], n + other[:, None])
    if sparse.issparse(rows):
        both = sparse.vstack([rows, background]).toarray()
        mixed = sparse.csr_matrix(np.take_along_axis(both, source, axis=0))
    else:
        both = pd.concat([rows, background])
        mixed = pd.DataFrame({c: both[c].array.take(source[:, j]) for j, c in enumerate(both)})
    worth = np.asarray(function(mixed), dtype=float).reshape(n, 2**d, b, -1).mean(axis=2)
    values = np.zeros((n, d, worth.shape[2]))
    for column in range(d):
        for without in np.flatnonzero(~members[:, column]):
            size = members[without].sum()
            weight = factorial(size) * factorial(d - size - 1) / factorial(d)
            values[:, column] += weight * (worth[:, without + 2**column] - worth[:, without])
    return values


def tolerance(model):
    last = model[-1] if hasattr(model, "steps") else model
    return 5e-6 if type(last).__name__.startswith("XGB") else 1e-11


def assert_same_differences(explainer, rows, atol=1e-11, method="difference"):
    ours, theirs = (explainer.explain(rows, method, route=route) for route in ("trees", "model"))
    assert (ours.route, theirs.route) == ("trees", "model")
    assert np.abs(theirs._data.scores.shifts).max() > 0, "the model ignores every feature"
    assert_allclose(ours.predictions, theirs.predictions, atol=atol, rtol=0)
    assert_allclose(ours._data.scores.what_if, theirs._data.scores.what_if, atol=atol, rtol=0)
    assert_allclose(ours._data.scores.shifts, theirs._data.scores.shifts, atol=atol, rtol=0)
    return ours, theirs


def assert_exact_shapley(model, reference, rows, background, output=None):
    evaluator, function = output or summed(model)
    method = ew.Shapley(background=background, evaluator=evaluator)
    results = ew.Explainer(model, reference).explain(rows, method, route="trees")
    expected = brute_force(function, rows, background)
    starts = np.asarray(function(background), dtype=float).reshape(background.shape[0], -1)
    classes = list(getattr(model, "classes_", [None]))[-expected.shape[2] :]
    assert results.route == "trees"
    for column, label in enumerate(classes):
        assert_allclose(results.contributions(label), expected[..., column], atol=tolerance(model))
        assert_allclose(results.baseline(label), starts[:, column].mean(), atol=tolerance(model))
        assert not results.errors(label).to_numpy().any()


def assert_both_methods(model, reference, rows=None):
    """Prediction difference equals the model route's, and Shapley values equal brute force."""
    rows = reference[:12] if rows is None else rows
    assert_same_differences(ew.Explainer(model, reference), rows, tolerance(model))
    assert_exact_shapley(model, reference, rows, reference[-7:])
