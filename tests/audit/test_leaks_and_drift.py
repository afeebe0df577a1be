import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_wine
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import explainwidgets as ew
from explainwidgets._web.checks import checks_html, finding_views
from tests.audit.support import additive, check, classifier, drawn, hmeq, normal_table, sigmoid

X = normal_table(6000)
Y = drawn(sigmoid(0.62 * (X["a"] + X["b"] - X["c"]) - 1.2))
OLD, NEW = slice(3000), slice(3000, None)


def fitted(table):
    model = HistGradientBoostingClassifier(max_depth=3, max_iter=50).fit(table[OLD], Y[OLD])
    return model, roc_auc_score(Y[NEW], model.predict_proba(table[NEW])[:, 1])


@pytest.mark.parametrize("leaks", [["calls"], ["calls", "minutes"]])
@pytest.mark.parametrize(
    "calls", [X["d"] + 1.8 * (Y == "yes"), (X["d"] < 0.4) & (Y == "yes")], ids=["noisy", "partial"]
)
def test_a_leak_that_takes_auc_from_92_to_74_is_named_with_the_worth_without_it(leaks, calls):
    table = X.drop(columns="d").assign(calls=calls, minutes=3 * calls)[["a", "b", "c", *leaks]]
    (model, whole), (_, retrained) = fitted(table), fitted(X)
    assert (whole, retrained) == pytest.approx((0.92, 0.74), abs=0.02)
    explainer = ew.Explainer(model, table[OLD])
    status, sentence, frame = check("importance", explainer, table[NEW], Y[NEW])
    assert (status, frame["feature"][frame["leak"]].tolist()) == ("warning", leaks)
    assert frame["without"][0] == pytest.approx(retrained, abs=0.02)
    assert f"Without {' and '.join(leaks)} it scores {frame['without'][0]:.2f}" in sentence


def test_the_losses_are_scikit_learns_permutation_importances():
    model = LogisticRegression().fit(X[OLD], Y[OLD])
    status, _, frame = check("importance", ew.Explainer(model, X[OLD]), X[NEW], Y[NEW])
    peer = permutation_importance(model, X[NEW], Y[NEW], scoring="roc_auc", random_state=0)
    assert status == "passed"
    assert_allclose(
        frame.set_index("feature")["loss"][X.columns], peer.importances_mean, atol=0.015
    )


def test_a_regression_loses_the_r2_of_arithmetic():
    # Of a variance of 11, a's term holds 9, and shuffling a adds twice that to the squared error.
    explainer = ew.Explainer(lambda X: 3 * X["a"] + X["b"], X)
    top = check("importance", explainer, X, 3 * X["a"] + X["b"] + X["c"])[2].iloc[0]
    assert_allclose([top["score"], top["loss"]], [10 / 11, 18 / 11], atol=0.07)
    assert top["without"] == pytest.approx(1 / 11, abs=0.04)


def test_many_classes_are_scored_each_against_the_rest():
    table, y = load_wine(return_X_y=True)
    model = RandomForestClassifier(5, max_depth=1, random_state=0).fit(table, y)
    frame = check("importance", ew.Explainer(model, table), table, y)[2]
    expected = roc_auc_score(y, model.predict_proba(table), multi_class="ovr")
    assert frame["score"][0] == pytest.approx(expected)


def test_a_constant_model_and_missing_outcomes_earn_no_pass():
    explainer = classifier(lambda X: np.full(len(X), 0.1), X)
    assert "not clearly better than a guess" in check("importance", explainer, X, Y)[1]
    assert check("importance", explainer, X)[0] == "skipped"
    assert check("importance", explainer, X, ["yes"] * 3 + ["no"] * 5997)[0] == "skipped"


def test_hmeq_with_younger_credit_lines_and_blanked_ratios_has_drifted():
    model, reference, cases, _ = hmeq()
    explainer = ew.Explainer(model, reference, decision_threshold=0.2)
    assert check("drift", explainer, cases)[0] == "passed"
    is_blanked = np.arange(len(cases)) % 2 == 0
    cases = cases.assign(CLAGE=0.6 * cases["CLAGE"], DEBTINC=cases["DEBTINC"].mask(is_blanked))
    status, sentence, frame = check("drift", explainer, cases)
    shifted = frame[frame["shifted"]].set_index("aspect")
    assert status == "warning"
    assert shifted["feature"].dropna().to_dict() == {"values": "CLAGE", "gaps": "DEBTINC"}
    declined = [(model.predict_proba(rows)[:, 1] > 0.2).mean() for rows in (reference, cases)]
    assert shifted.loc["decisions", ["reference", "cases"]].tolist() == pytest.approx(declined)
    assert f"DEBTINC is not provided in {cases['DEBTINC'].isna().mean():.0%}" in sentence


def test_the_stability_index_is_the_textbooks_and_a_hidden_level_is_not_named():
    old, new = (
        pd.DataFrame({"job": np.repeat(["Zorn", "Quib"], [n, 10_000 - n])}) for n in (5000, 8000)
    )
    result = ew.audit(ew.Explainer(lambda X: np.zeros(len(X)), old), new, only="drift")
    expected = 0.3 * np.log(0.8 / 0.5) - 0.3 * np.log(0.2 / 0.5)
    assert result.evidence["drift"]["psi"][0] == pytest.approx(expected, abs=0.001)
    assert "“Zorn”" in checks_html(result) or "“Quib”" in checks_html(result)
    assert not any(
        level in checks_html(result, finding_views(result, hide=["job"]))
        for level in ("Zorn", "Quib")
    )


def test_a_shift_that_only_combinations_show_is_found_through_the_decisions():
    explainer = classifier(lambda X: X["a"] * X["b"] > 0, X[OLD])
    status, sentence, _ = check("drift", explainer, X[NEW].assign(b=X["a"][NEW]))
    assert status == "warning"
    assert "together they differ" in sentence


def test_a_forest_that_knows_its_training_rows_by_heart_has_not_drifted():
    model = RandomForestClassifier(20, random_state=0).fit(X[OLD], Y[OLD])
    status, sentence, _ = check(
        "drift", ew.Explainer(model, X[OLD], decision_threshold=0.2), X[NEW]
    )
    assert status == "info"
    assert "treats the cases it learnt from differently" in sentence


def test_dates_names_groups_and_empty_columns_can_be_compared():
    days = pd.date_range("2020-01-01", periods=400, tz="UTC")
    table = X.head(400).assign(day=days, name=days.astype(str), empty=np.nan, flag=X["d"][:400] > 0)
    explainer = classifier(additive, ew.Table(table[:200], groups={"pair": ["d", "flag"]}))
    _, sentence, frame = check("drift", explainer, table[200:])
    assert frame["feature"][frame["shifted"]].tolist() == ["day"]
    assert re.search(r"day is on the late side in (99.5|100)% of these cases, against 0%", sentence)
