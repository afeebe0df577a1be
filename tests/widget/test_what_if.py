"""Editing a copy of a row, by hand and with a counterfactual."""

import datetime as dt

import ipywidgets as w
import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets._language.formats import percent
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer

MOMENTS = pd.date_range("2024-01-01 08:30", periods=30, freq="D", tz="Europe/Oslo")
MIXED = pd.DataFrame(
    {
        "count": pd.array([*range(29), None], dtype="Int64"),
        "share": np.linspace(0, 1, 30, dtype=np.float32),
        "flag": [True, False] * 15,
        "grade": pd.Categorical(["b", "a"] * 15, ["c", "b", "a"]),
        "word": ["x", None, "y"] * 10,
        "day": MOMENTS.tz_localize(None).normalize(),
        "moment": MOMENTS,
        "wait": pd.to_timedelta(range(30), unit="h"),
        "empty": np.nan,
    }
)


def editing(X, data=None):
    """A user on the what-if tab, and a way to see the case that the model was last asked about."""
    batches = []

    def model(X):
        batches.append(X)
        return np.ones(len(X))

    user = User(ew.ExplainerWidget(ew.Explainer(model, X if data is None else data), X))
    user.open("What if")
    return user, lambda: batches[-1].iloc[[0]].reset_index(drop=True)


@pytest.mark.parametrize(
    ("name", "control", "entered", "expected"),
    [
        ("count", w.FloatText, 12, 12),
        ("share", w.FloatText, 0.25, 0.25),
        ("flag", w.Dropdown, "no", False),
        ("grade", w.Dropdown, "c", "c"),
        ("word", w.Dropdown, "y", "y"),
        ("day", w.DatePicker, dt.date(2024, 3, 1), pd.Timestamp("2024-03-01")),
        ("moment", w.NaiveDatetimePicker, dt.datetime(2024, 1, 3, 8, 30), MOMENTS[2]),
        ("wait", w.Text, "2 days", pd.Timedelta(days=2)),
    ],
)
def test_each_type_has_its_control_and_reaches_the_model_in_its_dtype(
    name, control, entered, expected
):
    original = MIXED.copy()
    user, asked = editing(MIXED)
    assert type(user.control(name)) is control
    user.enter(name, entered)
    row = original.iloc[[0]].copy()
    row.loc[0, name] = expected
    pd.testing.assert_frame_equal(asked(), row)

    if control is w.Dropdown:
        user.enter(name, "not provided")
    else:
        user.tick_missing(name)
    assert asked()[name].isna().all()
    assert user.text("change").endswith("→ not provided")
    pd.testing.assert_frame_equal(MIXED, original)


def test_before_and_after_are_the_live_models_answers_and_reset_restores():
    user, X, _ = loan_explorer()
    row = X.iloc[[0]]
    user.open("What if")
    user.enter("months", 60)
    user.enter("job", "office")
    before, after = (Risk().chance(r)[0] for r in (row, row.assign(months=60, job="office")))
    assert f"from {percent(before)} to {percent(after)}" in user.text("summary")
    assert user.texts("change") == [
        f"months: {row.months.iloc[0]} → 60",
        f"job: {row.job.iloc[0]} → office",
    ]
    assert user.drawn("before")["params"]["extent"] == user.drawn("after")["params"]["extent"] > 0
    assert user.widget.explanation.predictions["default"] == pytest.approx(before)
    user.press("Reset")
    assert not user.texts("after")
    assert user.control("months").value == row["months"].iloc[0]


def test_a_change_too_small_for_whole_percentages_is_given_in_points():
    X = pd.DataFrame({"size": [0.25, 0.5]})
    user = User(ew.ExplainerWidget(ew.Explainer(lambda X: X["size"], X, classes=["a", "b"]), X))
    user.open("What if")
    user.enter("size", 0.252)
    assert user.text("summary") == "The chance of “b” stays near 25% (+0.2 points)."


def test_edits_belong_to_one_case():
    user, X, _ = loan_explorer()
    user.open("What if")
    user.enter("months", 7)
    user.open("This case")
    user.open("What if")
    assert user.control("months").value == 7
    user.press("Next case")
    assert user.control("months").value == X["months"].iloc[1]
    assert not user.texts("after")


def test_a_missing_value_can_be_filled_in():
    X = loans(60, seed=1)[0]
    user, _, _ = loan_explorer(instance=int(np.argmax(X["income"].isna())))
    user.open("What if")
    assert user.control("income").disabled
    user.tick_missing("income")
    user.enter("income", 55.5)
    assert user.texts("change") == ["income: not provided → 55.5"]


def test_a_value_that_the_model_or_the_column_refuses_can_be_corrected():
    def model(X):
        assert (X["count"].fillna(0) >= 0).all(), "negative count"
        return X["share"]

    user = User(ew.ExplainerWidget(ew.Explainer(model, MIXED), MIXED))
    user.open("What if")
    user.enter("wait", "soon")
    assert "“soon” is not a duration" in user.text("status")
    user.enter("count", -1)
    assert "column 'count'" in user.text("failure")
    user.press("Reset")
    user.enter("share", 0.5)
    assert user.text("summary") == "The prediction goes from 0 to 0.5."


def test_dummies_change_together_and_other_groups_column_by_column():
    X = pd.DataFrame({"red": [1, 0, 0], "blue": [0, 1, 0], "lat": [1.5, 2, 3], "lon": [4.5, 5, 6]})
    user, asked = editing(
        X, ew.Table(X, groups={"colour": ["red", "blue"], "place": ["lat", "lon"]})
    )
    user.enter("colour", "blue")
    user.enter("place: lon", 9)
    assert asked().to_numpy().tolist() == [[0, 1, 1.5, 9]]


def test_a_column_of_many_levels_is_typed():
    X = pd.DataFrame({"name": [f"n{number}" for number in range(400)]})
    user, asked = editing(X)
    assert isinstance(user.control("name"), w.Combobox)
    user.enter("name", "somebody new")
    assert asked()["name"].tolist() == ["somebody new"]


def test_a_wide_array_shows_its_strongest_features_and_any_other_on_request():
    X = np.random.default_rng(0).random((20, 300))
    user = User(ew.ExplainerWidget(ew.Explainer(lambda X: X[:, 250], X), X))
    user.open("What if")
    assert sum(isinstance(control, w.FloatText) for control in user.visible()) == 12
    assert not user.find("Column 99")
    user.enter("Also change", "Column 99")
    user.enter("Column 99", 5)
    assert "stays at" in user.text("summary")
    user.enter("Column 250", 5)
    assert user.text("summary").endswith(" to 5.")


def test_a_counterfactual_goes_into_the_editor_with_a_click():
    user, X, _ = loan_explorer(counterfactuals={"fixed": ["income"]})
    user.open("What if")
    user.enter("noise", 3)
    user.press("What would change the answer?")
    user.enter("add a feature", "job")
    user.press("Search")
    user.click("Try it")
    [change] = user.texts("change")
    assert change.startswith("months: ")
    row = X.iloc[[0]]
    before, after = (
        Risk().chance(r)[0] for r in (row, row.assign(months=user.control("months").value))
    )
    assert (before > 0.5) != (after > 0.5)
    user.press("Next case")
    assert not user.texts("counterfactual")


def test_a_regressions_counterfactual_reaches_the_level_entered():
    X = pd.DataFrame({"rooms": np.arange(1, 21)})
    user = User(ew.ExplainerWidget(ew.Explainer(lambda X: 100 * X["rooms"], X), X, instance=9))
    user.open("What if")
    user.press("What would change the answer?")
    user.enter("To reach", "at most")
    user.enter("The prediction to reach", 650)
    user.press("Search")
    user.click("Try it")
    assert user.texts("change") == ["rooms: 10 → 6"]
