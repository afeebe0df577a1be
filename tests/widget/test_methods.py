"""Each method's charts, where methods agree, and pairs."""

from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew
from explainwidgets._widget import store
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer

SHAPLEY = ew.Shapley(background=10)


@pytest.mark.parametrize(("choice", "chart"), [(None, "waterfall"), ("Force plot", "force")])
def test_shapley_values_lead_from_the_average_to_the_prediction(choice, chart):
    user, X, _ = loan_explorer(methods=["difference", SHAPLEY])
    assert not user.find("Chart")
    user.press("Chart options")
    user.enter("Method", "Shapley values")
    if choice:
        user.enter("Chart", choice)
    drawn = user.drawn("bars")
    assert drawn["spec"].startswith(chart)
    total = drawn["params"]["baseline"] + sum(row["contribution"] for row in user.rows("bars"))
    assert total == pytest.approx(100 * Risk().chance(X)[0])
    assert (
        user.widget.chart.to_dict()
        == getattr(ew.charts, chart)(user.widget.explanation, max_features=10).to_dict()
    )


def test_scaling_to_points_leaves_only_the_charts_that_can_be_scaled():
    user, _, _ = loan_explorer(methods=SHAPLEY, points=100)
    assert user.drawn("bars")["spec"].startswith("instance")
    assert not user.find("Chart")


def test_limes_conditions_and_its_fit_are_shown():
    user, _, _ = loan_explorer(methods="lime")
    lines = user.widget.explanation.describe().splitlines()
    assert user.texts("caveat") == [lines[-1]]
    assert {row["value"] for row in user.rows("bars")} == set(user.widget.explanation.conditions())


def test_a_dot_opens_its_own_case_even_in_a_sample(monkeypatch):
    monkeypatch.setattr(store, "SAMPLE", 20)
    user, X, _ = loan_explorer(methods=SHAPLEY)
    user.open("The model")
    user.send("pick", next(row for row in user.rows("features") if row["label"] == "months"))
    user.enter("shown", "case by case")
    assert user.drawn("values")["spec"].startswith("dependence")
    user.enter("Chart", "Beeswarm")
    assert user.drawn("features")["spec"].startswith("beeswarm")
    dot = user.drawn("values")["data"]["dots"][-1]
    user.send("pick", dot)
    assert X["months"].iloc[user.widget.instance] == int(dot["value"])
    own = user.widget.explanation.contributions()["months"]
    assert 100 * own == pytest.approx(dot["contribution"], rel=1e-3)


def test_methods_are_compared_on_the_case_and_on_request_over_the_same_cases():
    user, X, _ = loan_explorer(n_rows=12, methods=["difference", SHAPLEY])
    user.open("Compare methods")
    assert user.text("agreement").startswith("Both methods count")
    user.click("over many cases")
    user.wait()
    explainer = ew.Explainer(Risk(), loans(120)[0])
    both = [
        explainer.explain(X, m).contributions(None, "probability") for m in ("difference", SHAPLEY)
    ]
    shown = {slot: [row["contribution"] for row in user.rows(slot)] for slot in ("case", "overall")}
    assert_allclose(shown["case"], np.concatenate([each.iloc[0] for each in both]), atol=1e-12)
    assert_allclose(shown["overall"], np.concatenate([e.abs().mean() for e in both]), atol=1e-12)
    user.press("Shapley values")
    assert not user.texts("agreement")


def test_a_method_that_fails_on_a_case_says_so_and_the_others_are_compared():
    X = pd.DataFrame({"a": [1.0, 2, 4], "b": [3.0, 1, 2]})
    broken = ew.Gradients(gradient=lambda X, *_: np.full(np.shape(X), np.nan))
    explainer = ew.Explainer(LinearRegression().fit(X, X["a"]), X)
    user = User(ew.ExplainerWidget(explainer, X, methods=["difference", "shapley", broken]))
    user.open("Compare methods")
    assert user.text("agreement").startswith("Both methods count a ")
    assert user.text("caveat").startswith("Gradients: ")


def test_pairs_are_shown_where_single_features_explain_nothing():
    X, y = ew.datasets.boolean()
    blind = int(np.argmax((X == [0, 0, 1, 0]).all(axis=1)))
    explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X)
    user = User(ew.ExplainerWidget(explainer, X, instance=blind))
    expected = {"A1 + A2": -25, "A1 + A3": -25}
    assert user.text("caveat").startswith("No single feature moves this prediction")
    for rows in (user.rows("bars"), user.widget.chart.datasets["rows"]):
        assert {row["label"]: row["contribution"] for row in rows} == expected
    user.widget.instance = 9
    assert not user.texts("pairs")


def test_a_class_that_is_not_predicted_has_its_pairs_searched_only_on_request():
    X = ew.datasets.boolean()[0]
    model = Mock(side_effect=lambda X: np.eye(3)[np.where(X["A1"] & X["A2"], 2, X["A3"])])
    user = User(ew.ExplainerWidget(ew.Explainer(lambda X: model(X), X), X))
    n_calls = model.call_count
    user.enter("Chance of", "2")
    assert model.call_count == n_calls
    user.click("Try pairs")
    assert user.text("pairs") == "A1 and A2 together: −25 points, away from “2”."


def test_a_new_method_that_is_set_while_methods_are_compared_joins_them():
    class Renamed(ew.Lime):
        _info = replace(ew.Lime._info, name="renamed", title="Renamed")

    user, _, _ = loan_explorer(methods=["difference", SHAPLEY])
    user.open("Compare methods")
    user.widget.method = Renamed()
    assert user.control("Renamed").value
    assert "Renamed" in {row["method"] for row in user.rows("case")}
