"""Partial dependence against scikit-learn, and accumulated effects against their definition."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.inspection import partial_dependence
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeRegressor

import explainwidgets as ew
from explainwidgets._analysis.effects import answers, curves
from explainwidgets._methods.trees import TreeModel
from explainwidgets._trees.costs import CompileBudget
from tests.support import loans, pipeline

X, Y = loans(300)
X = X.astype({"months": float})
CASES = X[:40]
GRADES = pd.cut(X["months"] + 20 * (Y == "default"), 3, labels=False)


def by_value(found, feature):
    return found.curves.query("feature == @feature").set_index("value")["prediction"]


def booster(y=Y):
    kind = HistGradientBoostingRegressor if y.dtype.kind == "f" else HistGradientBoostingClassifier
    return pipeline(kind(max_iter=8)).fit(X, y)


def force_route(monkeypatch, route):
    monkeypatch.setattr(TreeModel, "worth_reading", lambda *_: True)
    monkeypatch.setattr(CompileBudget, "repays", lambda *_: route == "kernel")


@pytest.mark.parametrize(
    ("estimator", "y"),
    [(LogisticRegression(), Y), (LinearSVC(), Y), (DecisionTreeRegressor(max_depth=5), GRADES)],
    ids=["chances", "scores", "numbers"],
)
def test_averages_and_single_curves_are_scikit_learns(estimator, y):
    model = pipeline(estimator).fit(X, y)
    found = ew.effects(ew.Explainer(model, X), CASES, features=["months", "income", "job"])
    for feature, own in found.curves.groupby("feature"):
        values = np.array(own["value"].tolist(), dtype=object if feature == "job" else float)
        theirs = partial_dependence(
            model, CASES, [feature], custom_values={feature: values}, method="brute", kind="both"
        )
        singles = found.cases.query("feature == @feature")["prediction"].to_numpy()
        assert_allclose(own["prediction"], theirs["average"][0], atol=1e-12)
        assert_allclose(singles.reshape(len(CASES), -1), theirs["individual"][0], atol=1e-12)
        assert own["count"].sum() == len(CASES)


@pytest.mark.parametrize("route", ["kernel", "masks"])
@pytest.mark.parametrize("y", [Y, GRADES, GRADES * 1.5], ids=["two", "three", "number"])
def test_the_trees_give_the_models_own_answers(monkeypatch, route, y):
    model, features = booster(y), ["job", "income", "months"]
    expected = ew.effects(ew.Explainer(model, X), CASES, features=features).cases
    force_route(monkeypatch, route)
    monkeypatch.setattr(answers, "from_model", lambda *_: pytest.fail("The model was asked."))
    monkeypatch.setattr(answers, "CHUNK_NUMBERS", 5_000)
    found = ew.effects(ew.Explainer(model, X), CASES, features=features).cases
    pd.testing.assert_frame_equal(found, expected, atol=1e-9, rtol=0)


@pytest.mark.parametrize("route", ["kernel", "masks"])
def test_trees_that_no_longer_match_give_way_to_the_model(monkeypatch, route):
    force_route(monkeypatch, route)
    model, options = booster(), {"features": "months", "grid": {"months": [10, 50]}}
    explainer = ew.Explainer(model, X)
    ew.effects(explainer, CASES, **options)
    model[-1].fit(model[0].transform(X), Y.to_numpy()[::-1])
    with pytest.warns(UserWarning, match="do not match"):
        found = ew.effects(explainer, CASES, **options)
    expected = [model.predict_proba(CASES.assign(months=m))[:, 1].mean() for m in (10.0, 50.0)]
    assert_allclose(found.curves["prediction"], expected)


def test_three_classes_each_get_a_curve_unless_one_is_the_target():
    model = pipeline(LogisticRegression()).fit(X, GRADES)
    every = ew.effects(ew.Explainer(model, X), CASES, features="job").curves
    one = ew.effects(ew.Explainer(model, X, target_class=2), CASES, features="job").curves
    assert_allclose(every.groupby("value")["prediction"].sum(), 1)
    assert list(one) == ["feature", "value", "prediction", "count"]
    assert_allclose(one["prediction"], every[every["class"] == 2]["prediction"])


def test_a_cliff_in_a_far_tail_is_found_between_neighbouring_values():
    data = pd.DataFrame({"debt": np.random.default_rng(0).lognormal(8, 1, 5_000).round()})
    below, above = np.sort(data["debt"])[-12:-10]
    explainer = ew.Explainer(lambda X: 10.0 * (X["debt"] > below), data, classes=[])
    curve = by_value(ew.effects(explainer, data[:50]), "debt")
    assert (curve[below], curve[above]) == (0, 10)
    assert len(curve) < 40


def test_a_narrow_bump_is_found_from_the_cut_points_behind_a_scaler():
    data = pd.DataFrame({"age": np.arange(1_000)})
    model = pipeline(DecisionTreeRegressor()).fit(data, data["age"].between(333, 336))
    curve = by_value(ew.effects(ew.Explainer(model, data), data[:9]), "age")
    assert curve.loc[[332, 333, 336, 337]].tolist() == [0, 1, 1, 0]


def test_accumulated_effects_are_the_summed_mean_differences_within_intervals():
    def model(X):
        return X["months"] ** 2 * X["noise"] / 100 + X["months"]

    edges = [6, 20, 35, 50, 60]
    explainer = ew.Explainer(model, X)
    found = ew.effects(explainer, X, features="months", kind="accumulated", grid={"months": edges})
    members = X.groupby(pd.cut(X["months"], edges, include_lowest=True, labels=False))
    steps = [
        (model(rows.assign(months=edges[at + 1])) - model(rows.assign(months=edges[at]))).mean()
        for at, rows in members
    ]
    summed = np.cumsum([0, *steps])
    assert_allclose(
        found.curves["prediction"], summed - np.interp(X["months"], edges, summed).mean()
    )
    assert len(found.cases) == 2 * len(X)


def test_accumulated_effects_recover_an_additive_model_with_gaps_and_levels():
    jobs = {"office": 0, "manual": 2, "none": 7}
    explainer = ew.Explainer(lambda X: X["income"].fillna(-50) + X["job"].map(jobs), X)
    found = ew.effects(explainer, X, kind="accumulated")
    job, income = by_value(found, "job"), by_value(found, "income")
    assert_allclose(job, job.index.map(jobs) - X["job"].map(jobs).mean())
    assert_allclose(income, income.index.astype(float).fillna(-50) - X["income"].fillna(-50).mean())


def test_accumulated_effects_ignore_what_the_model_does_far_from_the_data():
    data = pd.DataFrame({"a": np.arange(500) / 500, "b": np.arange(500) / 500})
    explainer = ew.Explainer(lambda X: X["a"] + 9 * (X["a"] - X["b"] > 0.5), data)
    local, partial = (
        by_value(ew.effects(explainer, data, kind=k), "a") for k in ("accumulated", "partial")
    )
    assert np.ptp(local) == pytest.approx(0.998)
    assert np.ptp(partial) > 5


def test_dates_groups_arrays_and_a_given_gap_are_tried():
    data = X.assign(day=pd.date_range("2024-01-01", periods=len(X), tz="UTC"))
    table = ew.Table(data, groups={"standing": ["job", "owns_home"]})

    def model(X):
        return X["day"].dt.month + 100 * X["owns_home"] + 1_000 * X["income"].isna()

    grid = {"income": [None, 30, 20, 30], "standing": [("none", True), ("none", False)]}
    found = ew.effects(ew.Explainer(model, table), data, grid=grid)
    assert np.diff(by_value(found, "income")).tolist() == pytest.approx([0, 1_000])
    assert np.diff(by_value(found, "standing")) == pytest.approx([-100])
    assert np.ptp(by_value(found, "day")) == pytest.approx(9)
    assert "<svg" in found._repr_html_()
    matrix = X[["months", "noise"]].to_numpy()
    plain = ew.effects(ew.Explainer(lambda X: X[:, 0], matrix), matrix, features=0).curves
    assert_allclose(plain["prediction"], plain["value"].astype(float))


def test_too_many_single_curves_are_not_kept_but_all_are_averaged(monkeypatch):
    monkeypatch.setattr(curves, "MOST_NUMBERS", 100)
    found = ew.effects(ew.Explainer(lambda X: X["months"], X), X, features="job")
    assert_allclose(found.curves["prediction"], X["months"].mean())
    with pytest.raises(ValueError, match="only their averages were kept"):
        found.cases  # noqa: B018


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"features": ["monhts"]}, "Did you mean 'months'"),
        ({"features": []}, "features is empty"),
        ({"kind": "ale"}, "Unknown kind 'ale'"),
        ({"grid": {"job": ["ofice"]}}, "Did you mean 'office'"),
        ({"grid": {"months": ["long"]}}, "do not fit"),
        ({"grid": {"months": 10}}, "must be a list"),
        ({"grid": {"months": [np.inf]}}, "infinite"),
        ({"grid": {"months": [1]}, "features": "job"}, "not among"),
    ],
)
def test_bad_options_are_refused_by_name(options, error):
    with pytest.raises(ValueError, match=error):
        ew.effects(ew.Explainer(lambda X: X["months"], X), X, **options)
