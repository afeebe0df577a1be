"""Marking, undoing and retraining in the explorer."""

import json

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import explainwidgets as ew
from tests.feedback.samples import KINDS, problem
from tests.widget.driving import User

REASON = "This reason is wrong"
LABELS = {"table": "desk", "text": "“Zork”", "mixed": "“Zork”", "image": "Region 1"}


def opened(widget):
    user = User(widget)
    user.open("Feedback")
    return user


def choose(user, label):
    while not (found := [own for own in user.options(REASON) if own.startswith(label)]):
        user.press("Next case")
    user.enter(REASON, found[0])


@pytest.mark.parametrize("kind", KINDS)
def test_two_clicks_retrain_and_open_the_comparison(kind):
    own = problem(kind)
    user = opened(own.widget())
    assert user.widget.retrained is None
    choose(user, LABELS[kind])
    user.press("Everywhere")
    assert user.text("note").startswith("Ignore ")
    user.click("Retrain a copy")
    assert user.tabs.titles[user.tabs.selected_index] == "Compare models"
    assert "clearly fewer mistakes" in user.text("review-score")
    assert len(user.texts("model")) == 2
    assert user.widget.model == "Retrained LogisticRegression"
    expected = ew.Feedback().ignore(own.part).retrain(own.explainer, own.y_train)
    assert_array_equal(user.widget.retrained.model[-1].coef_, expected.model[-1].coef_)
    user.click("Step through them")
    models = own.explainer.model, expected.model
    differ = np.not_equal(*(model.predict(own.test) for model in models))
    assert sorted(user.widget._screen.picker.positions) == np.flatnonzero(differ).tolist()


@pytest.mark.parametrize("kind", KINDS)
def test_a_marked_case_keeps_its_actual_outcome_through_a_file(kind, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = problem(kind)
    at = int(np.argmax(own.explainer.model.predict(own.test) != own.y_test))
    user = opened(own.widget(instance=at))
    user.press("For this case")
    (tmp_path / "feedback.json").write_text("mine")
    user.click("Save notes")
    assert user.text("saved").endswith("feedback-2.json")
    assert (tmp_path / "feedback.json").read_text() == "mine"
    feedback = ew.Feedback.load("feedback-2.json")
    assert list(feedback.augment(own.explainer, own.y_train)[1][-10:]) == [own.y_test[at]] * 10
    assert own.review(feedback).cases["feedback"].iloc[at]


def test_no_tab_and_no_report_scores_a_retrained_model_on_what_it_was_taught(tmp_path):
    own = problem("table")
    user = opened(own.widget())
    user.enter("The right outcome is", "yes")
    user.press("Note it")
    assert user.texts("note") == ["The right outcome of case 300 is “yes”."]
    user.click("Retrain a copy")
    assert "1 case is left out" in user.text("review-score")
    user.open("Performance")
    assert "1 case is left out" in user.text("left-out")
    assert f"of the {(own.y_test[1:] == 'yes').sum()} “yes” cases" in user.page.text
    assert f"of the {(own.y_test[1:] == 'no').sum()} others" in user.page.text
    html = user.widget.save_report(tmp_path / "report.html").read_text(encoding="utf-8")
    assert "1 case was used to retrain a model" in html
    assert f"of the {(own.y_test[1:] == own.y_test[0]).sum()} " in html


def test_python_and_the_tab_share_the_notes_and_a_second_round_replaces_the_first():
    own, feedback = problem("table"), ew.Feedback().ignore("floor")
    user = opened(own.widget(feedback=feedback))
    user.click("Retrain a copy")
    user.widget.feedback.ignore("desk")
    assert "The notes have changed since" in user.text("caveat")
    user.open("Feedback")
    user.click("Undo")
    assert user.texts("note") == ["Ignore desk everywhere."]
    assert list(feedback.notes["part"]) == ["desk"]
    user.click("Retrain a copy")
    assert user.options("Model") == ["LogisticRegression", "Retrained LogisticRegression"]
    assert user.text("review-reliance").count("On 200 cases") == 1
    assert not user.texts("caveat")
    user.widget.close()
    assert not feedback._listeners


def test_a_click_on_a_word_chooses_it_and_one_that_was_never_learnt_is_not_noted():
    own = problem("text")
    user = opened(ew.ExplainerWidget(own.explainer, ["Zork <b>", ""], y_train=own.y_train))
    user.send("region", 2, user.panels[-2])
    user.press("Everywhere")
    assert user.text("remark").startswith("No training text has “b”")
    user.press("For this case")
    assert "outcome is not known" in user.text("remark")
    assert user.texts("note") == ["Ignore “b” in case 0."]
    user.press("Next case")
    assert not user.find("Everywhere")


def test_without_outcomes_or_an_estimator_the_tab_says_what_to_do():
    own, feedback = problem("table"), ew.Feedback().ignore("desk")
    function = ew.Explainer(lambda X: X["desk"] / 2, own.train, classes=["no", "yes"])
    for explainer, way_out in [(own.explainer, "y_train=y_train"), (function, "feedback.augment")]:
        user = opened(ew.ExplainerWidget(explainer, own.test, feedback=feedback))
        assert way_out in user.text("way-out")
        assert "Retrain a copy" not in user.page.text
    with pytest.raises(ValueError, match="300 reference cases"):
        own.widget(y_train=own.y_test)


def test_a_note_holds_no_column_that_no_model_sees(tmp_path):
    own = problem("table")
    user = opened(ew.ExplainerWidget(own.explainer, own.test.assign(patient="Ingrid")))
    user.press("Note it")
    [note] = json.loads(user.widget.feedback.save(tmp_path / "notes.json").read_bytes())["notes"]
    assert note["case"] == {"id": "300", "row": own.test.iloc[0].to_dict()}
