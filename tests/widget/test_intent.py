"""One control must not silently change or defeat what the user asked of another."""

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer

LEVEL = "The prediction to reach"


def searching(user):
    user.open("What if")
    user.press("What would change the answer?")
    return user


def house(*bases):
    """A house of 15 rooms, where the mean is 10.5, under models that add 100 a room to a base."""
    X = pd.DataFrame({"rooms": np.arange(1, 21)})
    models = {f"from {b}": ew.Explainer(lambda X, b=b: b + 100 * X["rooms"], X) for b in bases}
    return searching(User(ew.ExplainerWidget(models, X, instance=14, methods="shapley")))


@pytest.mark.parametrize("base", [0, 287_000_000])
def test_a_suggested_goal_is_on_the_side_that_is_asked_for(base):
    user = house(base)
    assert user.control(LEVEL).value == base + 1500 + 450
    user.enter("To reach", "at most")
    assert user.control(LEVEL).value == base + 1500 - 450
    user.press("Search")
    user.click("Try it")
    assert user.texts("change") == ["rooms: 15 → 10"]


def test_a_suggested_goal_follows_the_model():
    user = house(0, 5000)
    user.enter("Model", "from 5000")
    assert user.control(LEVEL).value == 6500 + 450


def test_a_typed_goal_stays_until_a_turn_would_leave_it_already_met():
    user = house(0)
    user.enter(LEVEL, 700)
    user.enter("To reach", "at most")
    assert user.control(LEVEL).value == 700
    user.enter("To reach", "at least")
    assert user.control(LEVEL).value == 1950


def test_a_clicked_value_opens_its_cases_whatever_filters_hid_them():
    user, X, _ = loan_explorer()
    user.enter("Search by ID", X.index[X["job"] != "manual"][-1])
    user.open("The model")
    user.enter("Effect of", "job")
    user.send("pick", next(row for row in user.rows("values") if row["label"] == "manual"))
    assert user.control("Search by ID").value == ""
    assert user.walk() == np.flatnonzero(X["job"] == "manual").tolist()


def test_the_link_to_disagreements_opens_them_whatever_filters_hid_them():
    X, _ = loans(60)
    models = {"steep": Risk(0.3), "flat": Risk(0.0)}
    differ = (models["steep"].chance(X) > 0.5) != (models["flat"].chance(X) > 0.5)
    user = User(ew.ExplainerWidget({name: ew.Explainer(m, X) for name, m in models.items()}, X))
    user.enter("Search by ID", X.index[~differ][0])
    user.open("Compare models")
    user.send("disagreements")
    assert sorted(user.walk()) == np.flatnonzero(differ).tolist()


@pytest.mark.parametrize(
    ("control", "there", "back"),
    [
        ("Measured in", "Bits of evidence", "Percentage points"),
        ("Scale the bars to 100 points in all", True, False),
    ],
)
def test_a_threshold_belongs_to_the_scale_on_which_it_was_typed(control, there, back):
    user, _, _ = loan_explorer()
    user.press("Chart options")
    user.enter("Hide bars under (points)", 5)
    user.enter(control, there)
    assert user.drawn("bars")["params"]["threshold"] == 0
    user.enter(control, back)
    assert user.control("Hide bars under (points)").value == 5


def test_what_is_fixed_is_listed_and_can_be_freed():
    user = searching(loan_explorer(counterfactuals={"fixed": ["income"]})[0])
    for typed in ("job", " Months", "job"):
        user.enter("add a feature", typed)
    assert user.texts("chosen") == ["income", "job", "months"]
    user.click("×", 1)
    assert user.texts("chosen") == ["income", "months"]


def test_the_checks_wait_for_a_mistyped_group():
    user, _, _ = loan_explorer()
    user.open("Checks")
    before = user.panels[-1].content
    user.enter("add a column", "jobs")
    user.press("Run the checks")
    assert user.text("unknown").startswith("No column is named “jobs”. Did you mean “job”?")
    assert user.panels[-1].content == before
