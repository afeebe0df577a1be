"""The explorer from Python: traits, what can be read, and what it costs."""

from unittest.mock import Mock

import ipywidgets as w
import numpy as np
import pandas as pd
import pytest
import traitlets
from numpy.testing import assert_allclose
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer


def contributions(user, slot="bars"):
    return [row["contribution"] for row in user.rows(slot)]


@pytest.mark.parametrize("target_class", ["repaid", "default"])
@pytest.mark.parametrize(
    ("evaluator", "scale"), [("probability", 100), ("weight_of_evidence", 1), ("information", 1)]
)
def test_the_bars_are_the_explainers_numbers(target_class, evaluator, scale):
    user, X, _ = loan_explorer()
    widget = user.widget
    widget.instance, widget.target_class, widget.evaluator = 7, target_class, evaluator
    results = ew.Explainer(Risk(), loans(120)[0]).explain(X)
    expected = results.contributions(target_class, evaluator).iloc[7]
    assert_allclose(contributions(user), scale * expected)
    assert_allclose(widget.explanation.contributions(target_class, evaluator), expected)
    assert user.text("heading") == "Case L0007"
    assert user.control("Chance of").label == target_class


def test_the_first_case_waits_for_no_other_and_thin_bars_follow():
    model = Risk()
    user, X, _ = loan_explorer(model, n_rows=500)
    assert sum(map(len, model.batches)) < 50
    assert not any(row["positive"] or row["negative"] for row in user.rows("bars"))
    user.wait()
    chart = ew.charts.instance(
        ew.Explainer(Risk(), loans(120)[0]).explain(X)[0], evaluator="probability"
    )
    pd.testing.assert_frame_equal(*map(pd.DataFrame, [user.rows("bars"), chart.datasets["rows"]]))
    assert "Thin bars" in user.text("key")


@pytest.mark.parametrize("tab", ["This case", "What if", "Similar cases", "The model"])
def test_class_evaluator_and_a_case_seen_before_call_no_model(tab):
    model = Risk()
    user, _, _ = loan_explorer(model)
    user.wait()
    user.open(tab)
    user.press("Next case")
    n_calls = len(model.batches)
    user.enter("Chance of", "repaid")
    user.press("Chart options")
    user.enter("Measured in", "Bits of information")
    user.press("Previous case")
    user.widget.points = 100
    user.wait()
    assert not user.texts("failure")
    assert len(model.batches) == n_calls
    user.widget.instance = 30
    assert len(model.batches) > n_calls


def test_traits_can_be_observed_and_linked_both_ways():
    (first, _, _), (second, _, _) = loan_explorer(), loan_explorer()
    slider, seen = w.IntSlider(max=59), []
    traitlets.link((first.widget, "instance"), (second.widget, "instance"))
    traitlets.link((first.widget, "instance"), (slider, "value"))
    first.widget.observe(lambda _: seen.append(first.widget.explanation.label), "instance")
    second.press("Next case")
    slider.value = 12
    assert seen == ["L0001", "L0012"]
    assert first.text("heading") == second.text("heading") == "Case L0012"


def test_the_chart_is_the_public_one_with_the_options_in_view():
    user, X, _ = loan_explorer(instance=np.int64(-1), target_class="repaid", max_features=2)
    user.press("Chart options")
    user.press("Scale the bars to 100 points in all")
    user.enter("Hide bars under (points)", 1.5)
    options = {"max_features": 2, "threshold": 1.5, "points": 100}
    expected = ew.charts.instance(
        ew.Explainer(Risk(), loans(120)[0]).explain(X)[59],
        target_class="repaid",
        evaluator="probability",
        **options,
    )
    assert user.widget.chart.to_dict() == expected.to_dict()
    assert options.items() <= user.drawn("bars")["params"].items()


@pytest.mark.parametrize(
    ("trait", "value", "message"),
    [
        ("instance", 60, "from 0 to 59"),
        ("instance", "L0003", "get_loc"),
        ("instance", None, "must be a position"),
        ("target_class", "defualt", "Did you mean 'default'"),
        ("evaluator", "margin", "Unknown evaluator"),
        ("method", "shap", "Did you mean 'shapley'"),
        ("method", "gradients", "(?i)gradients"),
        ("model", "other", "Unknown model"),
        ("max_features", 0, "at least 1"),
        ("threshold", -1, "at least 0"),
        ("points", 0, "positive total"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(trait, value, message):
    user, _, _ = loan_explorer()
    before = getattr(user.widget, trait)
    with pytest.raises(ValueError, match=message):
        setattr(user.widget, trait, value)
    with pytest.raises(traitlets.TraitError), user.widget.hold_trait_notifications():
        setattr(user.widget, trait, value)
    assert getattr(user.widget, trait) == before
    assert user.text("heading") == "Case L0000"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"id_column": "name"}, "Unknown id_column"),
        ({"decision_threshold": 2}, "between 0 and 1"),
        ({"methods": ["difference", "gradients"]}, "(?i)gradients"),
        ({"checks": {"sensitve": ["job"]}}, "Did you mean 'sensitive'"),
        ({"counterfactuals": {"fixed": ["month"]}}, "Did you mean 'months'"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, message):
    with pytest.raises(ValueError, match=message):
        loan_explorer(**options)


def test_only_valid_methods_and_scales_are_offered():
    X, y = load_iris(return_X_y=True, as_frame=True)
    models = {"linear": LogisticRegression(max_iter=500), "tree": DecisionTreeClassifier()}
    explainers = {name: ew.Explainer(model.fit(X, y), X) for name, model in models.items()}
    user = User(ew.ExplainerWidget(explainers, X, evaluator="information"))
    user.press("Chart options")
    assert user.options("Method") == [
        "Prediction difference",
        "Shapley values",
        "LIME",
        "Gradients",
    ]
    user.enter("Method", "Shapley values")
    assert user.widget.evaluator == "probability"
    assert user.options("Measured in") == ["Percentage points", "Raw score"]
    user.enter("Method", "Gradients")
    user.enter("Model", "tree")
    assert "Gradients" not in user.options("Method")
    assert user.widget.method == user.widget.explanation.method == "difference"


def test_a_method_can_be_given_with_its_options():
    user, X, _ = loan_explorer()
    user.widget.method = options = ew.PredictionDifference(forget="mean")
    expected = ew.Explainer(Risk(), loans(120)[0]).explain(X, options)[0]
    assert_allclose(contributions(user), 100 * expected.contributions(evaluator="probability"))


def test_with_many_classes_each_case_shows_its_predicted_one():
    X, y = load_iris(return_X_y=True, as_frame=True)
    explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X, class_labels=["a", "b", "c"])
    user = User(ew.ExplainerWidget(explainer, X, y, instance=149))
    assert user.drawn("bars")["params"]["title"] == "100% chance of “c”"
    user.enter("Chance of", "b")
    assert user.widget.target_class == 1
    user.widget.instance = 60
    assert user.drawn("bars")["params"]["title"] == "100% chance of “b”"


def test_a_regression_has_no_class_to_choose():
    X = pd.DataFrame({"rooms": [1.0, 2.0, 3.0, 4.0]})
    explainer = ew.Explainer(LinearRegression().fit(X, 100 * X["rooms"]), X)
    user = User(ew.ExplainerWidget(explainer, X, [100, 260, 300, None], instance=1))
    assert user.text("verdict") == "The model predicts 200."
    assert user.text("actual") == "Actual outcome: 260 The model is 60 too low"
    assert not user.find("Chance of")
    user.press("Chart options")
    assert not user.find("Measured in")


def test_the_decision_threshold_decides_the_verdict_and_the_lists():
    user, X, y = loan_explorer(decision_threshold=0.9)
    user.enter("Show", "misclassified")
    wrong = (Risk().chance(X) > 0.9) != (y == "default")
    assert user.walk() == np.flatnonzero(wrong).tolist()
    assert "It predicts “default” when the chance of that is above 90%." in user.text("actual")
    assert "The model was wrong" in user.text("actual")


@pytest.mark.parametrize(
    ("error", "shown"),
    [(RuntimeError("<b>down</b>"), "<b>down</b>"), (KeyboardInterrupt, "Stopped")],
)
def test_a_models_error_shows_in_the_widget_which_stays_usable(error, shown):
    class Fragile(Risk):
        def chance(self, X):
            if (X["noise"] == loans(60, seed=1)[0]["noise"].iloc[1]).any():
                raise error
            return super().chance(X)

    user, _, _ = loan_explorer(Fragile())
    user.press("Next case")
    assert shown in user.text("failure")
    assert not user.panels[-1].content["charts"]
    user.open("The model")
    assert shown in user.text("status")
    user.open("This case")
    user.press("Next case")
    assert user.text("heading") == "Case L0002"
    assert not user.text("status")


def test_the_stop_button_stops_a_loop_that_sets_a_trait():
    user, _, _ = loan_explorer(model := Risk())
    model.chance = Mock(side_effect=KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        user.widget.instance = 5


def test_closing_frees_its_controls_and_leaves_other_explorers_alone():
    (first, _, _), (second, _, _) = loan_explorer(), loan_explorer()
    controls = list(first.visible())
    first.widget.close()
    first.widget.instance = 3
    assert all(control.comm is None for control in controls)
    assert all(child.comm is not None for child in second.widget.children)
