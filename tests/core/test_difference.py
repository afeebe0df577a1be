"""Prediction difference against brute force, and the promises made about running it."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from explainwidgets._model import batches
from tests.support import loans, pipeline


class Counting:
    """A regression that records the size of each batch."""

    def __init__(self):
        self.sizes = []

    def __call__(self, X):
        self.sizes.append(len(X))
        return X.sum(axis=1)


@given(seed=st.integers(0, 10**6), n_classes=st.integers(2, 5), n_rows=st.integers(1, 30))
def test_every_evaluator_equals_the_definition(seed, n_classes, n_rows):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 4, (n_rows, 3))
    weights = rng.normal(0, 2, (3, n_classes))

    def model(rows):
        return softmax(np.sin(rows) @ weights + rows[:, :1] * rows[:, 1:2] * weights[0], axis=1)

    results = ew.Explainer(model, X).explain(X[:1])
    p = model(X[:1])[0]
    for feature in range(3):
        q = model(np.where(np.arange(3) == feature, X, X[0])).mean(axis=0)
        a, b = ((v * n_rows + 1) / (n_rows + n_classes) for v in (p, q))
        expected = {
            "probability": p - q,
            "information": np.log2(a) - np.log2(b),
            "weight_of_evidence": np.log2(a / (1 - a)) - np.log2(b / (1 - b)),
        }
        for evaluator, values in expected.items():
            found = [results.contributions(c, evaluator).iloc[0, feature] for c in range(n_classes)]
            assert_allclose(found, values, atol=1e-10)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_an_ignored_feature_scores_exactly_zero(dtype):
    rng = np.random.default_rng(0)
    X, weights = rng.normal(size=(203, 17)).astype(dtype), rng.normal(size=(17, 3)).astype(dtype)
    weights[5] = 0
    results = ew.Explainer(lambda rows: softmax(rows @ weights, axis=1), X).explain(X)
    assert (results.contributions(0)[5] == 0).all()
    assert (results.contributions(0)[4] != 0).any()


def test_an_instance_gets_the_same_numbers_alone_in_a_batch_and_in_parallel():
    X, y = loans(120)
    X["name"] = X.index
    model = pipeline(LogisticRegression()).fit(X, y)
    together = ew.Explainer(model, X).explain(X).contributions()
    assert_frame_equal(ew.Explainer(model, X).explain(X[7:8]).contributions(), together[7:8])
    assert_frame_equal(ew.Explainer(model, X, n_jobs=2).explain(X).contributions(), together)


def test_identical_rows_are_explained_once():
    X = np.arange(12.0).reshape(4, 3)
    once, often = Counting(), Counting()
    expected = ew.Explainer(once, X).explain(X).contributions()
    order = [0, 1, 2, 3, 1, 1, 0, 3]
    found = ew.Explainer(often, X).explain(X[order]).contributions()
    assert often.sizes == once.sizes
    assert_allclose(found, expected.iloc[order])


def test_rows_that_only_look_alike_are_not_merged():
    X = pd.DataFrame({"a": [1, "1", 1, "1"], "b": [0, 1, 1, 0], "c": [1, 0, 0, 1]})
    results = ew.Explainer(lambda rows: rows["a"].map({1: 10, "1": 20}) + rows["b"], X).explain(X)
    assert results.predictions["prediction"].tolist() == [10, 21, 11, 20]


def test_batches_keep_under_the_memory_cap(monkeypatch):
    X = np.random.default_rng(0).normal(size=(50, 8))
    expected = ew.Explainer(Counting(), X).explain(X).contributions()
    monkeypatch.setattr(batches, "BATCH_BYTES", 6_400)
    model = Counting()
    assert_frame_equal(ew.Explainer(model, X).explain(X).contributions(), expected)
    assert max(model.sizes) * X[0].nbytes <= 6_400


def test_another_class_or_evaluator_calls_no_model():
    X, calls = np.eye(3), []
    results = ew.Explainer(lambda rows: calls.append(1) or softmax(rows, axis=1), X).explain(X)
    before = len(calls)
    results.contributions(2, "information"), results.summary(0), results[1].describe()
    assert len(calls) == before


def test_an_interrupted_explainer_can_be_used_again():
    X, interrupt = np.eye(3), []

    def model(rows):
        if interrupt:
            raise interrupt.pop()
        return rows[:, 0]

    explainer = ew.Explainer(model, X)
    interrupt.append(KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        explainer.explain(X)
    assert_allclose(explainer.explain(X).contributions()[0], [2 / 3, -1 / 3, -1 / 3])


@pytest.mark.parametrize("progress", [True, False])
def test_slow_work_shows_a_bar_unless_told_not_to(monkeypatch, capsys, progress):
    monkeypatch.setattr("explainwidgets._parallel.progress._SECONDS_BEFORE_BAR", 0)
    ew.Explainer(Counting(), np.eye(3), progress=progress).explain(np.eye(3))
    assert ("Explaining" in capsys.readouterr().err) == progress


def test_neither_the_users_data_nor_numpys_global_state_changes():
    X, _ = loans(80)
    X["name"] = X.index
    original, state = X.copy(), np.random.get_state()[1].copy()  # noqa: NPY002

    def careless(rows):
        rows["months"] *= 2
        return rows["months"]

    results = ew.Explainer(careless, X).explain(X)
    assert_allclose(results.predictions["prediction"], 2 * original["months"])
    assert_frame_equal(X, original)
    assert (np.random.get_state()[1] == state).all()  # noqa: NPY002


def test_a_model_that_tells_integers_from_floats_is_refused_a_missing_value():
    X = pd.DataFrame({"code": [1, 2, 1], "size": [1.0, 2.0, 3.0]})
    explainer = ew.Explainer(lambda X: 1.0 * (X["code"].astype(str) == "1"), X)
    with pytest.raises(ValueError, match="nullable dtype"):
        explainer.explain(X, ew.PredictionDifference(forget="missing"))
