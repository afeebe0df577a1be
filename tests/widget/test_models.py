"""The model level, several models, reference cases and checks."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.ensemble import RandomForestClassifier

import explainwidgets as ew
from explainwidgets._language.formats import percent
from explainwidgets._methods.trees import TreeMismatch
from explainwidgets._widget import batch, store
from tests.support import loans, pipeline
from tests.widget.driving import Risk, User, loan_explorer


def effects(rows):
    return [[row["count"], row["positive"], row["negative"]] for row in rows]


def summary_of(results):
    frame = results.summary(evaluator="probability")
    return frame[["count", "positive", "negative"]].to_numpy() * [1, 100, 100]


def test_the_model_view_is_the_summary_of_every_case_repeats_included():
    X, y = (data.iloc[[*range(40), *range(10)]] for data in loans(40))
    explainer = ew.Explainer(Risk(), X)
    user = User(ew.ExplainerWidget(explainer, X, y))
    user.open("The model")
    user.enter("Chart", "Push by value")
    assert_allclose(effects(user.rows("features")), summary_of(explainer.explain(X)), atol=1e-12)
    flagged = (Risk().chance(X) > 0.5)[y == "default"]
    assert f"catches {flagged.sum()} of the {len(flagged)} “default”" in user.text("performance")
    assert not user.texts("sample")


def test_a_click_on_a_feature_shows_its_values_and_one_on_a_value_filters():
    user, X, _ = loan_explorer()
    user.open("The model")
    user.send("pick", next(row for row in user.rows("features") if row["label"] == "job"))
    assert "highest for “none”" in user.text("shape")
    user.enter("shown", "by value")
    assert user.drawn("values")["params"]["title"] == "job, by value"
    assert user.control("Effect of").label == "job"
    user.send("pick", next(row for row in user.rows("values") if row["label"] == "manual"))
    assert user.control("Value").label.startswith("manual")
    assert user.walk() == np.flatnonzero(X["job"] == "manual").tolist()


def test_many_cases_are_sampled_with_progress_and_the_view_says_so(monkeypatch):
    monkeypatch.setattr(store, "SAMPLE", 25)
    monkeypatch.setattr(batch, "_NEWS_SECONDS", 1e-9)
    user, X, _ = loan_explorer()
    user.tabs.selected_index = user.tabs.titles.index("The model")
    user.step()
    assert user.text("status") == "Explaining the cases: 1 of 25"
    assert user.text("sample").startswith("This is a random 1 of the 60 cases, so far.")
    user.wait()
    assert user.text("sample").startswith("This is a random 25 of the 60 cases.")
    user.click("Use them all")
    user.enter("Chart", "Push by value")
    user.wait()
    expected = summary_of(ew.Explainer(Risk(), loans(120)[0]).explain(X))
    assert_allclose(effects(user.rows("features")), expected, atol=1e-12)


def test_slow_work_stops_when_its_tab_is_closed_and_a_second_view_does_not_double_it():
    model = Risk()
    user, _, _ = loan_explorer(model)
    user.wait()
    user.tabs.selected_index = user.tabs.titles.index("The model")
    status = user.panels[0]
    ticket = status.wake["ticket"]
    user.send("step", ticket, status)
    n_calls = len(model.batches)
    user.send("step", ticket, status)
    user.open("This case")
    assert len(model.batches) == n_calls


def test_trees_that_fail_their_check_give_way_to_the_model(monkeypatch):
    X, y = loans(60)
    explainer = ew.Explainer(pipeline(RandomForestClassifier(5, random_state=0)).fit(X, y), X)
    user = User(ew.ExplainerWidget(explainer, X))
    plan = ew.PredictionDifference._plan

    def misreading(method, context, instances, route):
        if route == "auto":
            raise TreeMismatch
        return plan(method, context, instances, route)

    monkeypatch.setattr(ew.PredictionDifference, "_plan", misreading)
    user.open("The model")
    user.enter("Chart", "Push by value")
    expected = summary_of(explainer.explain(X, route="model"))
    assert_allclose(effects(user.rows("features")), expected, atol=1e-12)


@pytest.fixture
def rivals():
    X, y = loans(60)
    models = {"steep": Risk(0.3), 2: Risk(0.0)}
    explainers = {name: ew.Explainer(model, X) for name, model in models.items()}
    user = User(ew.ExplainerWidget(explainers, X, y))
    return user, [model.chance(X) for model in models.values()]


@pytest.mark.parametrize("points", [None, 100])
def test_models_stand_side_by_side_on_one_scale(rivals, points):
    user, chances = rivals
    user.widget.points = points
    user.open("Compare models")
    assert user.texts("heading") == ["steep", "2"]
    sizes = []
    for number, chance in enumerate(chances):
        assert percent(chance[0]) in user.drawn(f"case-{number}")["params"]["title"].lower()
        own = np.abs([row["contribution"] for row in user.rows(f"case-{number}")])
        sizes.append(own.max() * (100 / own.sum() if points else 1))
    extents = [user.drawn(f"case-{number}")["params"]["extent"] for number in (0, 1)]
    assert_allclose(extents, max(sizes))
    assert (
        user.drawn("model-0")["params"]["extent"] == user.drawn("model-1")["params"]["extent"] > 0
    )


def test_disagreements_can_be_stepped_through_the_widest_first(rivals):
    user, (first, second) = rivals
    differing = np.flatnonzero((first > 0.5) != (second > 0.5))
    user.open("Compare models")
    assert f"disagree on {len(differing)} of 60 cases" in user.text("summary")
    user.click("Step through them")
    assert user.walk() == sorted(differing, key=lambda at: -abs(first[at] - second[at]))


def test_filters_and_edits_carry_over_to_another_model(rivals):
    user, (_, second) = rivals
    user.enter("Show", "borderline")
    user.open("What if")
    user.enter("months", 6)
    user.enter("Model", "2")
    assert user.widget.model == 2
    assert "stays at" in user.text("summary")
    user.enter("Position among these cases", 1)
    assert user.walk() == np.flatnonzero(np.abs(second - 0.5) <= 0.05).tolist()


def test_the_most_similar_reference_case_is_shown_and_typical_ones_on_request():
    reference = pd.DataFrame({"size": [1, 2, 3, 11, 12, 13]}, list("abcdef"))
    explainer = ew.Explainer(lambda X: X["size"] > 5, reference, classes=["small", "large"])
    user = User(ew.ExplainerWidget(explainer, pd.DataFrame({"size": [10]})))
    user.open("Similar cases")
    assert [cell.text for cell in user.page.select("thead th")][:3] == ["This case", "d", "e"]
    user.click("Show typical")
    assert "Reference cases predicted as “large”" in user.page.text


def test_checks_run_on_request_with_the_groups_chosen():
    model = Risk()
    user, X, y = loan_explorer(model, checks={"only": ["dominance", "groups"]})
    n_calls = len(model.batches)
    user.open("Checks")
    assert len(model.batches) == n_calls
    user.enter("add a column", "job")
    user.press("Run the checks")
    explainer = ew.Explainer(Risk(), loans(120)[0])
    expected = ew.audit(explainer, X, y, sensitive=["job"], only=["dominance", "groups"]).findings
    assert len(user.texts("finding")) == len(expected) == 2
    assert all(sentence in user.page.text for sentence in expected["finding"])
