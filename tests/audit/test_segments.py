"""`segments`, and where they are shown."""

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from tests.report.reader import Reader
from tests.widget.driving import User

pytestmark = pytest.mark.filterwarnings("error")

RNG = np.random.default_rng(0)
N = 2_000
X = pd.DataFrame(
    {
        "score": RNG.random(N),
        "age": RNG.integers(20, 70, N),
        "income": np.where(RNG.random(N) < 0.2, np.nan, RNG.normal(50_000, 9_000, N)),
        "job": RNG.choice(["cook", "clerk", "nurse"], N),
        "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(RNG.integers(0, 20, N), "D"),
        "name": [f"person {n}" for n in range(N)],
    }
)


def chance(X):
    """No rule can tell what it flags."""
    return X["score"] * 1000 % 1


FLAGGED = chance(X) > 0.5


def outcomes(planted, seed=0, rate=0.6):
    return FLAGGED ^ (np.random.default_rng(10 + seed).random(N) < np.where(planted, rate, 0.08))


@pytest.fixture(scope="module")
def explainer():
    return ew.Explainer(chance, X, classes=[False, True], class_labels=["ok", "bad"])


@pytest.mark.parametrize(
    ("planted", "rule"),
    [
        ((X["age"] > 49) & (X["job"] == "cook"), "age is over 49 and job is “cook”"),
        (
            X["income"].isna() & (X["job"] != "clerk"),
            "income is not provided and job is not “clerk”",
        ),
        (X["day"] > "2024-01-17", "day is after 2024-01-17"),
    ],
)
def test_a_planted_rule_is_found_once_with_its_own_figures(explainer, planted, rule):
    y = outcomes(planted, rate=0.8)
    found, wrong = ew.segments(explainer, X, y), y != FLAGGED
    expected = [rule, planted.sum(), wrong[planted].mean(), wrong[~planted].mean()]
    assert found.table.to_numpy().tolist() == [pytest.approx(expected)]
    pd.testing.assert_series_equal(found.masks[rule], planted, check_names=False)


def test_a_rule_on_a_number_means_exactly_what_it_says(explainer):
    found = ew.segments(explainer, X, outcomes(X["income"] < 40_000))
    [rule] = found.table["rule"]
    limit = float(rule.removeprefix("income is at most ").replace(",", ""))
    assert found.masks[rule].equals(X["income"] <= limit)
    assert limit == pytest.approx(40_000, abs=1_000)


@pytest.mark.parametrize(("side", "said"), [(~FLAGGED, "so missed"), (FLAGGED, "false alarms")])
def test_misses_and_false_alarms_are_found_separately(explainer, side, said):
    planted = side & (X["job"] == "nurse") & X["income"].notna()
    y = outcomes(planted, rate=0.9)
    found = ew.segments(explainer, X, y)
    assert said in found.describe()
    mask = found.masks.iloc[:, 0]
    assert (mask != planted).sum() < 0.05 * planted.sum()
    assert found.table["error_elsewhere"][0] == (y != FLAGGED)[side & ~mask].mean()


def test_luck_seldom_gives_a_finding(explainer):
    found = [ew.segments(explainer, X, outcomes(False, seed)) for seed in range(30)]
    assert sum(len(one.table) > 0 for one in found) <= 2
    assert "no simple rule" in found[0].describe()
    assert found[0].masks.shape == (N, 0)
    assert "at least 100 cases" in ew.segments(explainer, X[:50], FLAGGED[:50]).describe()


def test_a_regressions_errors_count_by_size_and_unknown_outcomes_not_at_all():
    explainer = ew.Explainer(lambda X: 1000 * X["score"], X, unit="USD")
    noise = np.random.default_rng(1).normal(size=N) * np.where(X["job"] == "cook", 50, 10)
    y = (1000 * X["score"] + noise).mask(X.index < 100)
    found, known = ew.segments(explainer, X, y), (X["job"] == "cook") & y.notna()
    assert found.masks.to_dict("list") == {"job is “cook”": known.tolist()}
    assert found.table["error"][0] == pytest.approx(np.abs(noise[known]).mean())
    assert "off by $" in found.describe()


def test_a_click_in_the_report_opens_the_cases_and_no_rule_is_on_a_hidden_column(
    explainer, browser, tmp_path
):
    cases, planted = X[:400], X["job"] == "cook"
    y = outcomes(planted)[:400]
    assert "cook" not in ew.Report(explainer, cases, y, hide=["job"], cases=False).to_html()
    reader = Reader(browser, tmp_path, ew.Report(explainer, cases, y).to_html())
    concern = reader.page.locator(".concern", has_text="Weak spot 1: where job is “cook”")
    reader.click(concern.get_by_role("link"))
    assert reader.download()["job"].tolist() == ["cook"] * planted[:400].sum()
    reader.close()


def test_a_click_in_the_widget_opens_the_cases(explainer):
    planted = X["job"] == "cook"
    user = User(ew.ExplainerWidget(explainer, X, outcomes(planted)))
    user.open("Performance")
    assert user.text("segment").startswith("Where job is “cook”.")
    heading = user.page.select_one("[data-test=scores]").find_previous(class_="ew-title")
    assert heading.text == "Over all these cases"
    user.click("See these cases")
    assert user.widget.instance == planted.argmax()
    assert "Only cases where job is “cook”." in user.page.text
