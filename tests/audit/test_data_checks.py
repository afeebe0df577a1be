"""Calibration, leaks, related features and ranges: each passes once and fails once."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.stats.contingency import association as cramers_v
from sklearn.calibration import calibration_curve
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from explainwidgets._analysis.statistics import association
from tests.audit.support import additive, check, classifier, drawn, hmeq, normal_table, sigmoid

X = normal_table(2000)
Y = drawn(additive(X))


def test_true_chances_pass_and_match_scikit_learns_curve():
    status, _, frame = check("calibration", classifier(additive, X), X, Y)
    observed, predicted = calibration_curve(Y == "yes", additive(X), n_bins=10)
    assert status == "passed"
    assert_allclose(frame["observed"], observed)
    assert_allclose(frame["predicted"], predicted)


@pytest.mark.parametrize(
    ("numbers", "weight", "warns"),
    [
        (np.arange(0, 4000, 2), 1, True),
        (np.arange(2000) * 1009 + 526_301_100, 1, True),
        (np.arange(0, 4000, 2), 0, False),
        (np.arange(2000) * 97 + 20_000, 1, False),
        (np.arange(2000) % 500, 1, False),
    ],
    ids=["running", "long codes", "unused", "incomes", "repeated"],
)
def test_an_identifier_gets_a_warning_only_if_the_model_uses_it(numbers, weight, warns):
    table = X.assign(number=numbers)
    model = ew.Explainer(lambda X: X["a"] + weight * X["number"] / numbers.std(), table)
    findings = ew.audit(model, table, only="identifiers").findings
    assert findings["status"].tolist() == ["warning"] * warns


def test_an_overconfident_model_gets_a_warning():
    explainer = classifier(lambda X: sigmoid(5 * (X["a"] + X["b"] - X["c"])), X)
    status, sentence, _ = check("calibration", explainer, X, Y)
    assert status == "warning"
    assert "chance of “yes”" in sentence


def test_a_rare_class_is_held_to_its_own_rate():
    X = normal_table(10_000)
    y = drawn(np.full(len(X), 0.005))
    for stated, expected in [(0.005, "passed"), (0.04, "warning")]:
        explainer = classifier(lambda X, stated=stated: np.full(len(X), stated), X)
        assert check("calibration", explainer, X, y)[0] == expected


def test_cases_that_the_model_may_have_learnt_from_are_pointed_out():
    explainer = classifier(additive, X.head(1000))
    assert "check again on new ones" in check("calibration", explainer, X[:900], Y[:900])[1]
    fresh = X[1000:].reset_index(drop=True)
    assert "check again" not in check("calibration", explainer, fresh, Y[1000:])[1]


def test_few_cases_do_not_condemn_true_chances():
    explainer, few = classifier(additive, X), X.head(40)
    statuses = [check("calibration", explainer, few, drawn(additive(few), s))[0] for s in range(15)]
    assert "warning" not in statuses
    assert "info" in statuses


def test_many_classes_are_calibrated_by_their_predicted_class():
    table, y = load_iris(return_X_y=True)
    timid = ew.Explainer(LogisticRegression(C=0.01).fit(table, y), table)
    status, sentence, _ = check("calibration", timid, table, y)
    assert status == "warning"
    assert "the predicted outcome" in sentence


def test_shared_work_is_no_dominance():
    status, _, frame = check(
        "dominance", ew.Explainer(lambda X: 2 * X["a"] + X["b"] + X["c"], X), X
    )
    assert status == "passed"
    assert_allclose(frame["predictions"], [4 / 6, 1 / 6, 1 / 6, 0], atol=0.04)


def test_two_copies_of_a_leak_are_both_found_and_an_identifier_is_not():
    leaky = X.assign(letter=Y == "yes", fee=(Y == "yes") * 50.0, id=X.index.astype(str))
    explainer = classifier(lambda X: 0.02 + 0.96 * (X["letter"] | (X["fee"] > 0)), leaky)
    status, sentence, frame = check("dominance", explainer, leaky, Y)
    assert status == "warning"
    assert set(frame["feature"][frame["dominant"]]) == {"letter", "fee"}
    assert "leaks the answer" in sentence


def test_a_number_that_leaks_a_rare_outcome_is_found():
    y = np.where(X["d"] > 2.1, "yes", "no")
    status, sentence, _ = check("dominance", classifier(lambda X: X["d"] > 2.1, X), X, y)
    assert status == "warning"
    assert "leaks the answer" in sentence


def test_a_weak_model_of_one_feature_is_not_accused_of_a_leak():
    status, sentence, _ = check("dominance", classifier(lambda X: sigmoid(X["a"]), X), X, Y)
    assert status == "warning"
    assert "unlike a leak" in sentence


def test_independent_columns_and_identifiers_are_not_related():
    rng = np.random.default_rng(0)
    table = X.head(200).assign(
        id=np.arange(200).astype(str), town=rng.integers(60, size=200).astype(str), rare=X["a"] > 9
    )
    assert check("related", classifier(additive, table), table)[0] == "passed"


def test_related_columns_of_any_kind_are_grouped_and_the_grouping_works():
    table = X.assign(cube=X["a"] ** 3, sign=np.where(X["b"] > 0, "up", "down"))
    result = ew.audit(classifier(additive, table), table, only="related")
    assert result.suggested_groups == {"a + cube": ["a", "cube"], "b + sign": ["b", "sign"]}
    assert "a gets nearly all of their effect" in result.describe()
    grouped = classifier(additive, ew.Table(table, groups=result.suggested_groups))
    again = ew.audit(grouped, table, only="related")
    assert again.findings["status"].tolist() == ["passed"]
    assert again.suggested_groups == result.suggested_groups


def test_copies_that_are_both_used_share_the_credit():
    table = X.assign(copy=X["a"])
    explainer = classifier(lambda X: sigmoid(X["a"] + X["copy"]), table)
    assert "Both have an effect" in check("related", explainer, table)[1]


def test_association_is_cramers_v_when_rows_are_many():
    rng = np.random.default_rng(0)
    first = rng.integers(4, size=20_000)
    second = np.where(rng.random(20_000) < 0.6, first % 3, rng.integers(3, size=20_000))
    expected = cramers_v(pd.crosstab(first, second).to_numpy())
    assert association(first, second) == pytest.approx(expected, abs=0.001)


def test_the_range_check_tells_luck_from_a_shift():
    explainer, fresh = classifier(additive, X.head(300)), X.tail(600)
    assert check("range", explainer, X.head(300))[0] == "passed"
    assert check("range", explainer, fresh)[0] == "info"
    status, sentence, _ = check("range", explainer, fresh.assign(b=fresh["b"] + 2))
    assert status == "warning"
    assert "For b, that is" in sentence


def test_each_way_out_of_range_is_listed():
    days = pd.date_range("2020-01-01", periods=40, tz="UTC")
    table = pd.DataFrame({"a": np.arange(40.0), "job": ["x", "y"] * 20, "day": days})
    table["name"] = table.index.astype(str)
    cases = (
        table.head(4)
        .set_axis(list("pqrs"))
        .assign(
            a=[-1, 500, np.nan, 3],
            job=["x", "y", "x", "z"],
            name="new",
            day=days[:4] - pd.Timedelta("1D"),
        )
    )
    status, _, frame = check("range", ew.Explainer(lambda X: X["a"].fillna(0), table), cases)
    assert status == "warning"
    assert set(zip(frame["instance"], frame["feature"], frame["problem"], strict=True)) == {
        ("p", "a", "below"),
        ("q", "a", "above"),
        ("r", "a", "missing"),
        ("s", "job", "new"),
        ("p", "day", "below"),
    }


def test_an_audit_of_one_row_says_what_it_could_not_check():
    findings = ew.audit(classifier(additive, X.head(3)), X.head(1), sensitive="a").findings
    assert set(findings["check"][findings["status"] != "skipped"]) == {"stability", "range"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"only": "fairness"}, "Unknown check 'fairness'"),
        ({"only": "groups"}, "needs columns in `sensitive`"),
        ({"only": "sanity"}, "sanity=True"),
        ({"only": []}, "one or more checks"),
        ({"sanity": "yes"}, "must be True, False or a model"),
        ({"sensitive": np.array(["f", "m"])}, "one entry per row"),
        ({"methods": []}, "one or more methods"),
        ({"sensitive": ["sex"]}, "Unknown column in sensitive: 'sex'"),
        ({"sensitive": {"sex": [1, 2]}}, "one entry per row"),
        ({"sensitive": X["a"][::-1]}, "not indexed like X"),
        ({"sensitive": {"id": X.index.astype(str)}}, "2,000 different values"),
        ({"target_class": "maybe"}, "Unknown class"),
        ({"decision_threshold": 2}, "between 0 and 1"),
        ({"max_instances": 0}, "max_instances"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        ew.audit(classifier(additive, X.head(50)), X, **options)


def test_hmeqs_mortgage_and_value_are_related_where_both_are_known():
    model, reference, cases, _ = hmeq()
    status, _, frame = check("related", ew.Explainer(model, reference), cases, max_instances=10)
    (pair,) = frame.itertuples()
    assert (status, {pair.feature, pair.other}) == ("warning", {"MORTDUE", "VALUE"})
    expected = reference["MORTDUE"].corr(reference["VALUE"], method="spearman")
    assert pair.strength == pytest.approx(expected)


def test_gaps_do_not_hide_that_two_categories_are_copies():
    town = pd.Series(np.where(X["d"] > 0, "port", "hill"))
    table = X[["c"]].assign(town=town.mask(X["a"] > 0), copy=town.mask(X["b"] > 0))
    result = ew.audit(ew.Explainer(lambda X: X["c"], table), table, only="related")
    assert result.suggested_groups == {"town + copy": ["town", "copy"]}


def test_chances_that_are_off_only_beyond_the_cut_off_are_found():
    table = normal_table(20_000)
    true = np.where(table["a"] > 2.3, 0.3, 0.1)
    explainer = classifier(
        lambda X: np.where(X["a"] > 2.3, 0.6, 0.1), table, decision_threshold=0.2
    )
    status, sentence, _ = check("calibration", explainer, table, drawn(true))
    assert status == "warning"
    assert f"Among the {(table['a'] > 2.3).sum()} cases predicted as “yes”" in sentence


def test_too_few_events_do_not_earn_a_pass_for_the_chances():
    explainer = classifier(lambda X: np.full(len(X), 0.0002), X)
    status, sentence, _ = check("calibration", explainer, X, ["no"] * len(X))
    assert status == "info"
    assert "0.02%" in sentence


def test_a_long_tail_is_no_error_but_a_wrong_unit_is():
    table = pd.DataFrame({"a": np.exp(2 * X["a"])})
    explainer, highest = ew.Explainer(lambda X: X["a"], table), table["a"].max()
    for factor, status in [(2.5, "info"), (1_000, "warning")]:
        cases = table.assign(a=[factor * highest, *table["a"][1:]])
        assert check("range", explainer, cases)[0] == status
