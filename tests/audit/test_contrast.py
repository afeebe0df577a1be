"""`contrast`, and where it is shown."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from tests.report.reader import everything
from tests.widget.driving import User


def month(seed, n=400, debt=0.0, manual=0.3, gaps=0.05):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "debt": rng.normal(debt, 1, n),
            "job": np.where(rng.random(n) < manual, "manual", "office"),
            "age": np.where(rng.random(n) < gaps, np.nan, rng.integers(20, 70, n)),
            "noise": rng.random(n),
        }
    )


def risk(X):
    odds = X["debt"] * (1 + (X["job"] == "manual")) + X["age"].isna() - 1
    return 1 / (1 + np.exp(-odds))


@pytest.fixture(scope="module")
def explainer():
    return ew.Explainer(risk, month(0), classes=["ok", "bad"], progress=False)


def brute_force(first, second):
    """Shapley values over every pair of rows."""
    old, new = (
        first.iloc[np.arange(len(first)).repeat(len(second))].reset_index(drop=True),
        second.iloc[np.tile(np.arange(len(second)), len(first))].reset_index(drop=True),
    )
    shares = pd.Series(0.0, first.columns)
    for order in permutations(["debt", "job", "age"]):
        means = [risk(old.assign(**new[list(order[:size])])).mean() for size in range(4)]
        shares[list(order)] += np.diff(means) / 6
    return shares


@pytest.mark.parametrize(("n_first", "n_second"), [(1, 1), (1, 60), (70, 45)])
def test_the_parts_are_shapley_values_and_add_up_to_the_gap(explainer, n_first, n_second):
    first, second = month(1, n_first, manual=0), month(2, n_second, 0.8, 0.9, 0.4)
    found = ew.contrast(explainer, first, second)
    assert found.gap == pytest.approx(risk(second).mean() - risk(first).mean())
    assert found.contributions.sum() == pytest.approx(found.gap)
    assert found.contributions["noise"] == 0
    misses = (found.contributions - brute_force(first, second)).abs()
    assert (misses <= 3 * found.errors + 1e-12).all()
    assert found.errors.max() < (0.005 if n_second > 1 else 1e-12)


def test_a_large_set_adds_up_too_and_an_unchanged_one_has_no_parts(explainer):
    large = month(3, 30_000, debt=0.3)
    found = ew.contrast(explainer, month(0), large)
    assert found.contributions.sum() == pytest.approx(risk(large).mean() - risk(month(0)).mean())
    same = ew.contrast(explainer, large, large)
    assert same.contributions.abs().max() < 1e-12
    assert "There is no gap" in same.describe()


def test_shifts_are_flagged_with_both_sides_values(explainer):
    first, second = month(1), month(2, debt=0.7, gaps=0.4)
    found = ew.contrast(explainer, first, second)
    assert found.shifts.query("shifted")["feature"].tolist() == ["debt", "age"]
    text = found.describe()
    old, new = (f"{100 * X['age'].isna().mean():.0f}%" for X in (first, second))
    assert f"- age: not provided: {old} → not provided: {new} (+" in text
    assert "debt accounts for" in text
    assert "debt offsets" not in ew.contrast(explainer, second, first).describe()


def test_luck_is_seldom_explained(explainer):
    found = [ew.contrast(explainer, month(seed), month(99 + seed)) for seed in range(20)]
    assert sum("could be luck" not in one.describe() for one in found) <= 3
    assert sum(one.shifts["shifted"].any() for one in found) <= 1


def test_of_many_classes_it_follows_the_one_that_moves_most():
    def chances(X):
        high = 0.6 * (X["debt"] > 0)
        return np.column_stack([0.5 - high / 2, 0.1 + high, 0.4 - high / 2])

    explainer = ew.Explainer(chances, month(0), classes=list("abc"))
    sets = month(1, debt=-9), month(2, debt=9)
    assert ew.contrast(explainer, *sets).gap == pytest.approx(0.6)
    assert ew.contrast(explainer, *sets, target_class="c").gap == pytest.approx(-0.3)


def test_the_audit_says_what_drift_does_to_the_predictions(explainer):
    cases = month(2, debt=0.7)
    found = ew.audit(explainer, cases, only=["drift"])
    assert "debt accounts for" in found.describe()
    parts = found.evidence["contrast"].set_index("feature")["contribution"]
    assert parts.to_dict() == ew.contrast(explainer, month(0), cases).contributions.to_dict()


def test_a_report_says_what_has_changed_and_keeps_hidden_values_out(explainer):
    options = {"X": month(2, 60, manual=0.9), "baseline": month(1, 200), "cases": False}
    assert "What has changed" not in ew.Report(explainer, options["X"], cases=False).to_html()
    assert "<td>“manual”: " in ew.Report(explainer, **options).to_html()
    assert "manual" not in everything(ew.Report(explainer, **options, hide=["job"]).to_html())
    with pytest.raises(ValueError, match="at least 30 earlier rows"):
        ew.Report(explainer, month(2), baseline=month(1, 3))


@pytest.mark.parametrize(("name", "heading"), [("Loan", "Loan"), (None, "Case")])
def test_two_cases_go_by_what_their_ids_are_called(explainer, name, heading):
    X = month(1, 9).rename_axis(name)
    user = User(ew.ExplainerWidget(explainer, X))
    user.open("Contrast")
    user.click("Pin this case")
    user.widget.instance = 5
    for text in user.text("contrast"), ew.contrast(explainer, X[:1], X[5:6]).describe():
        assert f"for “{heading} 5” and" in text
        assert f"for “{heading} 0”." in text


def test_the_widget_contrasts_what_is_pinned_with_what_is_chosen(explainer):
    X = month(1, 120)
    user = User(ew.ExplainerWidget(explainer, X))
    user.open("Contrast")
    user.click("Pin this case")
    assert user.text("hint") == "Now choose another case."
    user.widget.instance = 5
    assert ew.contrast(explainer, X[:1], X[5:6]).describe().splitlines()[0] in user.text("contrast")
    user.click("Pin these 120 cases")
    user.press("Filters")
    user.enter("Predicted", "bad")
    assert f"100% of “Current cases ({(risk(X) > 0.5).sum()})”" in user.text("contrast")
