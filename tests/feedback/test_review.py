"""The old model against the new: each sentence is tried where it is true, and where it is not."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix

import explainwidgets as ew
from tests.feedback.samples import KINDS, problem

PROXIES = {"table": "floor", "text": "“blip”", "mixed": "“blip”", "image": "Region 2 (top right)"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_real_reason_that_takes_over_is_not_called_a_proxy(kind):
    own = problem(kind)
    found = own.review(ew.Feedback().ignore(own.part))
    [row] = found.reliance.to_dict("records")
    assert row["verdict"] in ("gone", "weaker")
    assert pd.isna(row["proxy"])
    assert "No single input was found to stand in" in found.describe()
    assert "clearly fewer mistakes.\n- None of these cases was used" in found.describe()


@pytest.mark.parametrize("kind", KINDS)
def test_reliance_that_moves_to_a_proxy_is_named(kind):
    own = problem(kind, has_proxy=True)
    found = own.review(ew.Feedback().ignore(own.part))
    assert list(found.reliance["proxy"]) == [PROXIES[kind]]
    assert f"Reliance has moved to {PROXIES[kind]}, which goes with it" in found.describe()
    assert "The reliance is gone" not in found.describe()


def test_reliance_is_not_said_to_move_from_a_part_that_had_none():
    own = problem("table", has_proxy=True)
    blind = ew.Explainer(lambda X: np.full(len(X), 0.3), own.train, classes=["no", "yes"])
    feedback = ew.Feedback().ignore(own.part)
    after = feedback.retrain(own.explainer, own.y_train)
    text = feedback.compare(blind, after, own.test, own.y_test, y_train=own.y_train).describe()
    assert f"The new model relies more on {PROXIES['table']}, which goes with it" in text
    assert "has moved" not in text


def test_reliance_is_the_mean_prediction_difference():
    own = problem("table")
    found = own.review(ew.Feedback().ignore("desk"), after=own.explainer)
    chance, share = own.explainer.model.predict_proba, own.train["desk"].mean()
    without = share * chance(own.test.assign(desk=1)) + (1 - share) * chance(
        own.test.assign(desk=0)
    )
    [row] = found.reliance.to_dict("records")
    assert row["before"] == pytest.approx(np.abs(chance(own.test) - without).mean(), rel=0.02)
    assert (row["after"], row["verdict"]) == (row["before"], "remains")
    assert "The reliance remains." in found.describe()
    assert "In none of these cases is one better than the other." in found.describe()


@pytest.mark.parametrize(
    ("before", "after", "sentence"),
    [
        (0.8, 0.0, "The reliance is gone."),
        (0.8, 0.1, "much weaker, but not gone."),
        (0.8, 0.5, "The reliance remains."),
        (0.004, 0.002, "Neither model relies on it much."),
    ],
)
def test_the_verdict_follows_the_size_of_what_is_left(before, after, sentence):
    own = problem("table")
    old, new = (
        ew.Explainer(lambda X, w=w: 0.1 + w * X["desk"], own.train, classes=["no", "yes"])
        for w in (before, after)
    )
    found = ew.Feedback().ignore("desk").compare(old, new, own.test, y_train=own.y_train)
    assert sentence in found.describe()
    assert "There is no score" in found.describe()


def test_a_large_effect_in_a_few_cases_is_not_gone():
    own = problem("table")
    rare = own.test["signal"].nlargest(2).min()
    old, new = (
        ew.Explainer(f, own.train, classes=["no", "yes"])
        for f in (lambda X: 0.9 * X["desk"], lambda X: 0.9 * X["desk"] * (X["signal"] >= rare))
    )
    found = ew.Feedback().ignore("desk").compare(old, new, own.test, y_train=own.y_train)
    assert found.reliance["after"][0] < 0.01
    assert found.reliance["verdict"][0] == "weaker"


def test_feedback_cases_are_counted_as_mended_and_left_out_of_the_score():
    own, feedback = problem("table"), ew.Feedback().ignore("desk")
    old = own.explainer.model.predict(own.test)
    taught = [*np.flatnonzero(old != own.y_test)[:6], np.flatnonzero(old == own.y_test)[0]]
    for at in taught:
        feedback.relabel(own.test.iloc[[at]], own.y_test[at])
    retrained = feedback.retrain(own.explainer, own.y_train)
    found, new = own.review(feedback, retrained), retrained.model.predict(own.test)
    text, rest = found.describe(), ~np.isin(np.arange(len(old)), taught)
    mended = (new == own.y_test)[taught[:6]].sum()
    assert f"wrong in 6 of the 7 cases that you marked. The new one mends {mended} of 6." in text
    for name, predicted in [("Before", old), ("After", new)]:
        (cleared, alarms), (missed, caught) = confusion_matrix(own.y_test[rest], predicted[rest])
        assert (
            f"{name}: The model catches {caught} of the {caught + missed} “yes” cases, and wrongly "
            f"flags {alarms} of the {alarms + cleared} others."
        ) in text
    assert "7 cases are left out of this score" in text
    changed = rest & (old != new)
    won = (changed & (new == own.y_test)).sum()
    assert (
        f"Of the 193 cases not used as feedback, the decision changed in {changed.sum()}." in text
    )
    assert f"makes {won} right that were wrong, and {changed.sum() - won} wrong" in text
    expected = pd.DataFrame({"before": old, "after": new, "feedback": ~rest}, own.test.index)
    pd.testing.assert_frame_equal(found.cases, expected, check_dtype=False)


def test_an_assumed_outcome_and_a_word_that_the_cases_lack_are_owned_up_to():
    own = problem("text")
    feedback = ew.Feedback().ignore("zork").ignore("blip", case="so blip")
    after = feedback.retrain(own.explainer, own.y_train)
    text = feedback.compare(own.explainer, after, ["it was"], y_train=own.y_train).describe()
    assert "“zork”: The reliance is gone. None of these cases has it." in text
    assert "For 1 case no outcome was given" in text


def test_a_note_on_one_case_claims_nothing_about_the_others():
    own, feedback = problem("table"), ew.Feedback().ignore("desk", case=3)
    assert "It was measured nowhere else" in own.review(feedback).describe()
    assert "It was measured nowhere else" not in own.review(feedback.ignore("desk")).describe()


def test_two_cut_offs_are_not_passed_off_as_the_effect_of_the_notes():
    own, feedback = problem("table"), ew.Feedback()
    moved = own.review(feedback, after=own.explain(decision_threshold=0.2)).describe()
    assert "different cut-offs: the old at 50%, and the new at 20%." in moved
    assert "cut-offs" not in own.review(feedback).describe()


@pytest.mark.parametrize(("language", "words"), [("de", "weg"), ("es", "Antes"), ("fr", "Avant")])
def test_the_review_speaks_the_explainers_language(language, words):
    own, feedback = problem("text"), ew.Feedback().ignore("zork").relabel("<b>x</b>", "no")
    before = own.explain(language=language)
    after = feedback.retrain(before, own.y_train)
    found = feedback.compare(before, after, own.test, own.y_test, y_train=own.y_train)
    assert words in found.describe()
    assert words in found._repr_html_()
