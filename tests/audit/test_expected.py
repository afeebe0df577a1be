"""Directions that experts expect: the check, and the counterfactuals and reasons that heed them."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import explainwidgets as ew
from tests.report.reader import Reader, everything
from tests.widget.driving import User

UP = {"debt": "up"}
MARK = "runs against what experts expect"


@pytest.fixture(scope="module")
def X():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"debt": rng.integers(0, 100, 600), "income": rng.integers(0, 100, 600)})
    X["grade"] = pd.Categorical(rng.choice([*"cab"], 600), [*"abc"], ordered=True)
    X["job"], X["owner"] = rng.choice(["x", "y"], 600), rng.random(600) < 0.3
    return X.assign(debt=X["debt"].mask(rng.random(600) < 0.1))


def risk(X, **options):
    return lambda chance: ew.Explainer(chance, X, classes=["ok", "bad"], **options)


def dip(X):
    """The risk rises with debt, but for a step down of 30 points past 70."""
    return 0.3 + 0.004 * X["debt"].fillna(50) - 0.3 * (X["debt"] > 70) + 0.003 * (100 - X["income"])


def checked(explainer, X, expected, **options):
    found = ew.audit(explainer, X, only="expected", expected=expected, **options)
    return *found.findings.loc[0, ["status", "finding"]], found.evidence.get("expected")


def test_a_step_the_wrong_way_is_named_with_its_place_and_size(X):
    status, sentence, frame = checked(risk(X)(dip), X, {**UP, "income": "down"})
    assert status == "warning"
    assert "A higher debt should raise the chance of “bad”. But from 70 to 71" in sentence
    assert "It goes the expected way for income." in sentence
    assert frame[["feature", "against"]].to_numpy().tolist() == [["debt", True], ["income", False]]
    assert frame["setback"].tolist() == pytest.approx([0.296, 0])


@pytest.mark.parametrize("seed", range(5))
def test_a_monotone_model_passes_has_no_marked_reason_and_fails_the_opposite(X, seed):
    rng = np.random.default_rng(seed)
    cliff, weights = rng.integers(20, 90), rng.uniform(0.5, 2, 4)

    def chance(X):
        terms = X["debt"] > cliff, -X["income"] / 50, X["grade"].cat.codes / 2, -1.0 * X["owner"]
        return expit(np.column_stack(terms).astype(float) @ weights)

    explainer, ways = risk(X)(chance), {**UP, "income": "down", "grade": "up", "owner": "down"}
    opposite = {name: "down" if way == "up" else "up" for name, way in ways.items()}
    assert checked(explainer, X, ways)[0] == "passed"
    assert checked(explainer, X, opposite)[2]["against"].all()
    assert checked(explainer, X, opposite, target_class="ok")[0] == "passed"
    results = explainer.explain(X[:50])
    pd.testing.assert_frame_equal(results.reasons(expected=ways), results.reasons())
    assert results.reasons(expected=opposite)["text"].str.contains(MARK).mean() > 0.7


def test_a_group_that_goes_the_other_way_is_found_behind_a_sound_average(X):
    explainer = ew.Explainer(lambda X: X["income"] * np.where(X["owner"], -1, 1), X)
    status, sentence, frame = checked(explainer, X, {"income": "up"})
    assert (status, frame["setback"][0]) == ("warning", 0)
    assert frame["reversed"][0] == pytest.approx(X["owner"].mean(), abs=0.03)
    assert "of the cases tried go clearly the other way" in sentence
    reasons = explainer.explain(X).reasons(expected={"income": "up"}).query("feature == 'income'")
    marked, owners = reasons["text"].str.contains(MARK), X["owner"][reasons["instance"]]
    assert marked.tolist() == owners.tolist()


def test_an_input_that_the_model_ignores_is_no_pass(X):
    status, sentence, _ = checked(risk(X)(dip), X, {"grade": "up"})
    assert (status, sentence) == ("info", "On average, it hardly responds to grade.")


@pytest.mark.filterwarnings("ignore:To reach")
@pytest.mark.parametrize("regression", [False, True])
def test_counterfactuals_offer_no_change_that_should_lead_away(X, regression):
    explainer = ew.Explainer(dip, X) if regression else risk(X)(dip)
    row = X.iloc[[0]].assign(debt=68.0, income=50)
    options = {"fixed": ["income"], "target_range": (None, 0.5) if regression else None}
    assert (ew.counterfactuals(explainer, row, **options).rows["debt"] > 68).any()
    heeding = ew.counterfactuals(explainer, row, **options, expected=UP).rows["debt"]
    assert heeding.tolist() == [12]  # 0.45 + 0.004 × 12 is the last that is under a half.


def test_towards_the_target_class_only_a_rise_is_offered(X):
    row = X.iloc[[0]].assign(debt=72.0, income=45)
    found = ew.counterfactuals(risk(X)(dip), row, fixed=["income"], expected=UP)
    assert found.rows["debt"].tolist() == [84]  # 0.165 + 0.004 × 84 is the first over a half.


@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ({"dept": "up"}, "Unknown column in expected: 'dept'"),
        ({"debt": "rising"}, "direction for 'debt'"),
        ({"job": "up"}, "'job' has no order"),
        (["debt"], "must be a mapping"),
    ],
)
def test_bad_directions_are_refused_everywhere(X, expected, message):
    explainer = risk(X)(dip)
    for call in (
        lambda: ew.audit(explainer, X, expected=expected),
        lambda: ew.counterfactuals(explainer, X[:1], expected=expected),
        lambda: explainer.explain(X[:1]).reasons(expected=expected),
        lambda: ew.Report(explainer, X, checks={"expected": expected}),
    ):
        with pytest.raises((TypeError, ValueError), match=message):
            call()


def test_a_column_that_the_model_does_not_see_is_ignored(X):
    explainer = risk(X[["debt", "income"]])(dip)
    assert checked(explainer, X, {**UP, "grade": "up"})[2]["feature"].tolist() == ["debt"]


def test_results_without_their_model_say_that_they_need_it(X, tmp_path):
    results = risk(X)(dip).explain(X[:2])
    for other in (pickle.loads(pickle.dumps(results)), ew.load(results.save(tmp_path / "r.zip"))):
        with pytest.raises(ValueError, match="expected needs the model"):
            other.reasons(expected=UP)


@pytest.mark.filterwarnings("ignore:To reach")
@pytest.mark.parametrize("finished", [False, True], ids=["options", "an audit"])
def test_the_report_passes_its_checks_directions_on(X, browser, tmp_path, finished):
    explainer, cases = risk(X)(dip), X.iloc[:2].assign(debt=[72.0, 10.0], income=[20, 0])
    checks = {"only": "expected", "expected": {"debt": "down"}, "target_class": "ok"}
    checks = ew.audit(explainer, cases, **checks) if finished else checks
    report = ew.Report(explainer, cases, checks=checks, counterfactuals={"fixed": ["income"]})
    reader = Reader(browser, tmp_path, report.to_html(), "#instance=0")
    assert f"the effect of debt mostly {MARK}" in reader.text("caveats")
    reader.close()
    reader = Reader(browser, tmp_path, report.to_html(), "#instance=1")
    assert not reader.at("caveats").is_visible()
    # More debt would do, but less would not.
    assert "No set of 4 or fewer changes" in reader.text("counterfactuals")
    reader.close()
    hidden = ew.Report(explainer, cases, checks=checks, hide=["debt"]).to_html()
    assert "from 70 to 71" not in everything(hidden)
    assert f"debt mostly {MARK}" not in everything(hidden)


def test_the_widget_names_the_feature_on_the_cases_page(X):
    cases = X.iloc[:2].assign(debt=[72.0, 10.0])
    user = User(ew.ExplainerWidget(risk(X)(dip), cases, checks={"expected": UP}))
    assert user.texts("caveat") == [f"In this case, the effect of debt mostly {MARK}."]
    user.widget.instance = 1
    assert user.texts("caveat") == []
