"""Walks in bulk without any trees: over a linear model's terms, and through a booster's calls."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, PoissonRegressor, SGDClassifier
from sklearn.pipeline import make_pipeline

import explainwidgets as ew
from explainwidgets._inputs.table.mixer import TableMixer
from tests.trees.oracles import brute_force, estimator, wide


def twelve(task="binary"):
    X, y = wide(task)
    return X.iloc[:, :12], y


def assert_honest(model, X, label=1):
    """The values add up, and miss brute force by about their stated errors."""
    rows, background = X[:6], X[-10:]
    results = ew.Explainer(model, X).explain(rows, ew.Shapley(background=background))
    function = getattr(model, "predict_proba", model.predict)
    values, errors = results.contributions(label), results.errors(label).to_numpy()
    assert results.route == "model"
    assert_allclose(
        values.sum(axis=1) + results.baseline(label), function(rows).reshape(6, -1)[:, label or 0]
    )
    gaps = values.to_numpy() - brute_force(function, rows, background)[..., label or 0]
    assert np.abs(gaps).max() < 0.05 * np.abs(values.to_numpy()).max()
    assert 0.65 < np.linalg.norm(gaps) / np.linalg.norm(errors) < 1.35
    return results


@pytest.mark.parametrize(
    ("model", "task", "label"),
    [
        (LogisticRegression(), "binary", 1),
        (LogisticRegression(), "multiclass", 1),
        (PoissonRegressor(alpha=0.01), "regression", None),
        (SGDClassifier("modified_huber", alpha=0.1, random_state=0), "binary", 1),
    ],
    ids=["logistic", "softmax", "exponential", "another link"],
)
def test_a_linear_models_output(model, task, label):
    X, y = twelve(task)
    assert_honest(model.fit(X, y), X, label)


def test_a_linear_model_is_asked_about_one_row_for_each_column(monkeypatch):
    X = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 60)))
    explainer = ew.Explainer(LogisticRegression().fit(X, X.sum(axis=1) > 0), X)
    explainer.explain(X[:1], "shapley")
    sizes, build = [], TableMixer.build
    monkeypatch.setattr(
        TableMixer, "build", lambda *given: sizes.append(len(given[1])) or build(*given)
    )
    assert explainer.explain(X[1:2], "shapley").errors().to_numpy().all()
    assert 60 < sum(sizes) < 300


def test_a_rare_events_values_are_precise_for_their_size():
    X, y = twelve()
    model = LogisticRegression().fit(X, y)
    model.intercept_ -= 8
    results = ew.Explainer(model, X).explain(X[:20], ew.Shapley(background=X[-100:]))
    spread = np.sqrt((results.errors() ** 2).mean(axis=1))
    assert (spread <= 0.05 * results.contributions().abs().max(axis=1)).all()
    assert results.diagnostics()["model_rows"].max() > 10_000  # The first round has 4,400.


def test_a_booster_behind_a_step_that_mixes_columns():
    X, y = twelve()
    results = assert_honest(make_pipeline(PCA(), estimator("xgboost")).fit(X, y), X)
    assert results.diagnostics()["model_rows"].max() <= 30_000


def test_catboost_gets_category_columns_where_it_has_statistics_of_them(monkeypatch):
    X, y = twelve()
    X = X.assign(**{c: pd.qcut(X[c], 9, labels=[*"abcdefghi"]).astype(str) for c in ("x3", "x4")})
    model = estimator("catboost", cat_features=["x3", "x4"], depth=4).fit(X, y)
    kinds, predict = [], type(model).predict

    def noted(self, rows, **options):
        kinds.extend([rows["x3"].dtype.name] * len(rows))
        return predict(self, rows, **options)

    monkeypatch.setattr(type(model), "predict", noted)
    results = assert_honest(model, X)
    assert kinds.count("category") > 20 * (len(kinds) - kinds.count("category"))
    totals = results.contributions(1, "margin").sum(axis=1) + results.baseline(1, "margin")
    assert_allclose(totals, model.predict(X[:6], prediction_type="RawFormulaVal"))
