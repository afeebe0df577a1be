"""One target of several, answers whose meaning is unknown, and advice that can be followed."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit, softmax
from sklearn.cluster import DBSCAN
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, RidgeClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.multioutput import (
    ClassifierChain,
    MultiOutputClassifier,
    MultiOutputRegressor,
    RegressorChain,
)
from sklearn.neighbors import LocalOutlierFactor
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import explainwidgets as ew
from tests.support import need

from .samples import LABELS, NUMBER, THREE, TWO, WORDS, X, assert_explains

pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning", "ignore::sklearn.exceptions.ConvergenceWarning"
)

NUMBERS = np.column_stack([NUMBER, 2 * X["age"]])
LOGISTIC = LogisticRegression().fit(X, WORDS)


def named(model):
    return type(model).__name__


def second_of(model):
    """The explainer that the refusal of a model with two targets leads to."""
    with pytest.raises(ValueError, match=r"^The model predicts 2 targets.*output=0"):
        ew.Explainer(model, X)
    return ew.Explainer(model, X, output=1)


@pytest.mark.parametrize(
    "model",
    [
        LinearRegression(),
        RandomForestRegressor(3, random_state=0),
        RegressorChain(LinearRegression()),
        make_pipeline(StandardScaler(), MultiOutputRegressor(LinearRegression())),
    ],
    ids=named,
)
def test_one_number_of_several_is_explained_by_every_method(model):
    explainer = second_of(model.fit(X, NUMBERS))
    assert_explains(explainer, lambda rows: model.predict(rows)[:, 1])
    results = explainer.explain(X[:3], "shapley")
    total = results.contributions().sum(axis=1) + results.baseline()
    assert_allclose(total, model.predict(X[:3])[:, 1], atol=1e-9)


@pytest.mark.parametrize(
    "model",
    [
        OneVsRestClassifier(LogisticRegression()),
        ClassifierChain(LogisticRegression()),
        MLPClassifier([3], max_iter=20, random_state=0),
    ],
    ids=named,
)
def test_one_label_of_several_has_a_chance_of_its_own(model):
    explainer = second_of(model.fit(X, LABELS))
    assert_explains(explainer, lambda rows: model.predict_proba(rows)[:, 1], 1)


@pytest.mark.parametrize("model", [RidgeClassifier(), OneVsRestClassifier(LinearSVC())], ids=named)
def test_one_label_of_several_has_a_score_of_its_own(model):
    explainer = second_of(model.fit(X, LABELS))
    assert_explains(explainer, lambda rows: model.decision_function(rows)[:, 1], 1)


def test_each_target_has_its_own_classes_and_a_forest_of_its_own_keeps_the_tree_route():
    forest = RandomForestClassifier(3, random_state=0)
    for model in (forest, MultiOutputClassifier(forest)):
        model.fit(X, np.column_stack([TWO, 10 * THREE]))
        explainer = second_of(model)
        results = assert_explains(explainer, lambda r, m=model: m.predict_proba(r)[1][:, 2], 20)
        assert list(results.predictions) == [0, 10, 20]
    assert explainer.explain(X[:2], route="trees").route == "trees"
    with pytest.raises(ValueError, match="several targets at once"):
        ew.Explainer(forest, X, output=1).explain(X[:2], route="trees")


def test_a_wrapper_that_changes_the_answers_is_not_bypassed():
    class Clipped(Pipeline):
        def predict(self, rows):
            return super().predict(rows).clip(0)

    model = Clipped([("each", MultiOutputRegressor(LinearRegression()))]).fit(X, NUMBERS)
    assert_explains(second_of(model), lambda rows: model.predict(rows)[:, 1])


def test_an_output_goes_by_name_where_the_answer_has_names():
    def frame(rows):
        return pd.DataFrame({"price": rows["size"], "days": 3 * rows["age"]})

    for model in (frame, lambda rows: frame(rows).to_dict("series")):
        assert_explains(ew.Explainer(model, X, output="days"), lambda rows: 3 * rows["age"])
        with pytest.raises(ValueError, match=r"no output 'day'.*mean 'days'"):
            ew.Explainer(model, X, output="day")


@pytest.mark.parametrize(
    ("model", "output", "message"),
    [
        (LinearRegression().fit(X, NUMBERS), 2, "position from 0 to 1"),
        (LinearRegression().fit(X, NUMBERS), "days", "keeps no names"),
        (LinearRegression().fit(X, NUMBER), 0, "one target. Leave it out"),
        (LOGISTIC, 1, "one target. Leave it out"),
        (LinearRegression().fit(X, NUMBERS), [0, 1], "one target's name or position"),
    ],
)
def test_an_output_that_the_model_lacks_is_refused(model, output, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ew.Explainer(model, X, output=output)


class KerasStyle:
    """Has only `predict`, which draws a progress bar unless told not to."""

    def __init__(self, function):
        self.function = function

    def fit(self):
        raise NotImplementedError

    def predict(self, rows, verbose="auto"):
        assert verbose == 0
        return self.function(rows)


def test_a_predict_of_probabilities_is_a_classifier():
    explainer = ew.Explainer(KerasStyle(LOGISTIC.predict_proba), X)
    assert_explains(explainer, lambda rows: LOGISTIC.predict_proba(rows)[:, 2], 2)


def test_what_may_be_a_classifier_is_said_to_be_taken_for_a_regression():
    def chance(rows):
        return expit(rows["age"].to_numpy())

    sigmoid = KerasStyle(lambda rows: chance(rows)[:, None])
    with pytest.warns(UserWarning, match="may be chances.*regression.*name its two classes"):
        ew.Explainer(sigmoid, X)
    assert_explains(ew.Explainer(sigmoid, X, classes=["no", "yes"]), chance, "yes")

    def label(rows):
        return np.digitize(rows["age"], [-1, 2])

    with pytest.warns(UserWarning, match="only 0, 1, 2, which may be labels.*as classes"):
        assert_explains(ew.Explainer(label, X), label)
    assert_explains(ew.Explainer(label, X, classes=[]), label)
    results = assert_explains(
        ew.Explainer(label, X, classes=[0, 1, 2]), lambda r: 1.0 * (label(r) == 2), 2
    )
    assert "%" not in results[0].describe()

    svm = LinearSVC().fit(X, TWO)
    with pytest.warns(UserWarning, match="gives a score.*pass the model itself"):
        assert_explains(ew.Explainer(svm.decision_function, X), svm.decision_function)


@pytest.mark.parametrize("decimals", [2, 3])
def test_ten_rounded_probabilities_are_explained_as_they_are(decimals):
    weights = np.random.default_rng(0).normal(0, 0.2, (3, 10))

    def rounded(rows):
        return softmax(rows.to_numpy() @ weights, axis=1).round(decimals)

    assert np.abs(rounded(X).sum(axis=1) - 1).max() > 1.1e-3
    assert_explains(ew.Explainer(rounded, X), lambda rows: rounded(rows)[:, 4], 4)


def logits(rows):
    return np.column_stack([rows["age"], rows["size"]])


def words(rows):
    return np.where(rows["age"] > 0, "old", "new")


def cubes(rows):
    return np.stack([softmax(logits(rows), axis=1)] * 2, axis=1)


@pytest.mark.parametrize(
    ("model", "options", "advice", "mended", "mended_options"),
    [
        (logits, {}, "apply a softmax", lambda rows: softmax(logits(rows), axis=1), {}),
        (logits, {}, "choose one with output=0", logits, {"output": 0}),
        (cubes, {}, "choose one with output=0", cubes, {"output": 0}),
        (words, {}, "list them as classes", words, {"classes": ["new", "old"]}),
        (
            words,
            {"classes": ["new", "odd"]},
            "'old'.*List every label",
            words,
            {"classes": ["new", "old"]},
        ),
        (LOGISTIC.predict, {}, "Pass the classifier itself", LOGISTIC, {}),
        (
            lambda rows: rows["age"],
            {"classes": [0.5, 9]},
            "or a sigmoid",
            lambda rows: expit(rows["age"]),
            {"classes": [0.5, 9]},
        ),
        (lambda rows: rows["age"] * np.inf, {}, "NaN or infinity", lambda rows: rows["age"], {}),
        (lambda rows: 1.0, {}, "a number or a row.*for each", lambda rows: rows["age"], {}),
        (
            LocalOutlierFactor().fit(X),
            {},
            "novelty=True",
            LocalOutlierFactor(novelty=True).fit(X.to_numpy()),
            {},
        ),
        (
            DBSCAN(1.1).fit(X),
            {},
            "Fit a classifier to its labels_",
            RidgeClassifier().fit(X, DBSCAN(1.1).fit(X).labels_),
            {},
        ),
    ],
)
def test_a_refusal_does_not_blame_the_data_and_its_advice_works(
    model, options, advice, mended, mended_options
):
    with pytest.raises(ValueError, match=advice) as refusal:
        ew.Explainer(model, X, **options)
    assert "reference data" not in str(refusal.value)
    assert "in column" not in str(refusal.value)
    results = ew.Explainer(mended, X, **mended_options).explain(X[:6])
    assert results.contributions(
        results.predictions.columns[-1] if results.predictions.shape[1] > 1 else None
    )["age"].any()


def test_steps_and_features_reach_the_model_in_their_shape():
    series = np.random.default_rng(0).integers(0, 3, (40, 4, 2)).astype(float)
    explainer = ew.Explainer(lambda batch: 0.5 * batch[:, 2, 1], series)
    results = explainer.explain(series[:3])
    expected = np.zeros((3, 4, 2))
    expected[:, 2, 1] = 0.5 * (series[:3, 2, 1] - series[:, 2, 1].mean())
    assert_allclose(results.contributions(), expected.reshape(3, 8), atol=1e-12)
    assert "Column 1, step 2" in results[0].describe()
    with pytest.raises(ValueError, match=r"rows where the reference data has 4 steps.*X\[\[0\]\]"):
        explainer.explain(series[0])
    assert len(explainer.explain(series[[0]])) == 1


def test_gradients_pass_through_the_sampler_of_an_imbalanced_learn_pipeline():
    sampler = need("imblearn.over_sampling").SMOTE(random_state=0)
    steps = StandardScaler(), sampler, LogisticRegression()
    model = need("imblearn.pipeline").make_pipeline(*steps).fit(X, LABELS[:, 1])
    results = ew.Explainer(model, X).explain(X[:4], ew.Gradients(kind="plain"))
    p = model.predict_proba(X[:4])[:, 1:]
    expected = p * (1 - p) * model[-1].coef_ / model[0].scale_
    assert_allclose(results.contributions(), expected, rtol=1e-3, atol=1e-7)
