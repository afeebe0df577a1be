import re
from string import ascii_letters

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.stats import fisher_exact
from sklearn.metrics import confusion_matrix

import explainwidgets as ew
from explainwidgets._analysis.statistics import group_p_value
from tests.audit.support import additive, check, classifier, drawn, normal_table

X = normal_table(1000)
SEX = np.random.default_rng(5).choice(["f", "m"], len(X))
#: Here `a` is higher for one group, and so stands in for it.
SKEWED = X.assign(a=X["a"] + 2 * (SEX == "m") - 1)


def audited(table, y=None, **options):
    return ew.audit(
        classifier(additive, table),
        table.assign(sex=SEX),
        y,
        sensitive=["sex"],
        only=["groups", "gaps", "proxies"],
        **options,
    )


def test_equal_groups_get_evidence_and_no_verdict():
    result = audited(X, drawn(additive(X)))
    assert result.findings["status"].tolist() == ["info"] * 3
    assert "cannot say whether the model is fair" in result.describe()
    assert not result.evidence["proxies"]["likely"].any()


@pytest.mark.parametrize(("n_others", "expected"), [(0, "warning"), (18, "info")])
def test_a_gap_between_two_groups_is_luck_if_they_are_the_extremes_of_twenty(n_others, expected):
    hits = [34, 16, *[25] * n_others]
    table = pd.DataFrame({"a": np.concatenate([np.arange(50) < count for count in hits])})
    groups = {"g": np.repeat(list(ascii_letters[: len(hits)]), 50)}
    explainer = classifier(lambda X: X["a"], table)
    assert check("groups", explainer, table, sensitive=groups)[0] == expected


def test_the_luck_of_two_rates_is_fishers_and_grows_with_the_number_of_groups():
    hits, codes = np.arange(60) < 22, np.repeat([0, 1, 0, 1], [16, 6, 9, 29])
    expected = 2 * fisher_exact([[16, 9], [6, 29]], alternative="greater").pvalue
    assert group_p_value(hits, codes) == pytest.approx(expected)
    split = np.where(codes == 0, 0, 1 + np.arange(60) % 4)
    assert group_p_value(hits, split) == pytest.approx(5 * expected)


def test_a_gap_in_predictions_is_told_with_the_gap_in_outcomes():
    table = pd.DataFrame({"a": [1] * 60 + [0] * 40 + [1] * 10 + [0] * 90})
    y, group = np.where(np.arange(200) % 4, "no", "yes"), ["p"] * 100 + ["q"] * 100
    explainer = classifier(lambda X: X["a"], table)
    sentence = check("groups", explainer, table, y, sensitive={"g": group})[1]
    assert "60% for “p”, against 10% for “q” (actual outcomes: 25% and 25%)." in sentence


def test_a_proxy_for_one_small_group_of_many_is_found():
    rng = np.random.default_rng(0)
    group = rng.choice(list("pqrstu"), len(X), p=[0.75, *[0.05] * 5])
    town = np.where((group == "u") & (X["d"] > -0.3), "port", rng.choice(list("vwxyz"), len(X)))
    table = X.assign(town=town)
    frame = check("proxies", classifier(additive, table), table, sensitive={"g": group})[2]
    assert frame["feature"][frame["likely"]].tolist() == ["town"]


def test_a_proxy_for_an_unseen_column_is_found_and_accounts_for_the_gap():
    result = audited(SKEWED)
    proxies, gaps = result.evidence["proxies"], result.evidence["gaps"]
    chances = pd.Series(additive(SKEWED)).groupby(SEX).mean()
    assert result.findings["status"].tolist() == ["warning", "info", "warning"]
    assert proxies["feature"][proxies["likely"]].tolist() == ["a"]
    assert "does not see sex" in result.describe()
    assert gaps.loc[0, ["group", "other", "feature"]].tolist() == ["m", "f", "a"]
    assert gaps["contribution"].sum() == pytest.approx(chances["m"] - chances["f"], abs=0.01)
    assert gaps.set_index("feature")["contribution"]["d"] == 0


def test_rates_are_those_of_the_confusion_matrix_at_the_threshold():
    y = drawn(additive(X))
    frame = audited(SKEWED, y, decision_threshold=0.7).evidence["groups"]
    women = frame[frame["group"] == "f"].set_index("measure")
    said = additive(SKEWED)[SEX == "f"] > 0.7
    tn, fp, fn, tp = confusion_matrix(y[SEX == "f"] == "yes", said).ravel()
    n = len(said)
    expected = [(tp + fp) / n, (tp + fn) / n, (fp + fn) / n, fp / (fp + tn), fn / (fn + tp)]
    assert_allclose(women["value"], expected)
    assert women["count"].tolist() == [n, n, n, fp + tn, fn + tp]


def test_the_table_gives_each_error_rate_its_own_count_and_names_the_threshold():
    y = drawn(additive(X))
    actual = (SEX == "f") & (y == "yes")
    page = audited(X, y, decision_threshold=0.7)._repr_html_()
    assert f"% ({(actual & (additive(X) <= 0.7)).sum()} of {actual.sum()})" in page
    assert "when the chance of that is above 70%" in page


def test_intervals_are_wilsons():
    # Newcombe (Statistics in Medicine, 1998): 81 of 263 gives 0.2553 to 0.3662.
    table = pd.DataFrame({"a": np.arange(263) < 81})
    frame = check("groups", classifier(lambda X: X["a"], table), table, sensitive={"g": [1] * 263})[
        2
    ]
    assert_allclose(frame[["low", "high"]], [[0.2553, 0.3662]], atol=5e-5)


def test_a_linear_models_gap_is_its_weights_times_the_gaps_in_the_means():
    explainer = ew.Explainer(lambda X: 3 * X["a"] - X["b"], SKEWED)
    gaps = check("gaps", explainer, SKEWED, sensitive=pd.Series(SEX, name="sex"))[2]
    means = SKEWED.groupby(SEX).mean()
    expected = (means.loc["m"] - means.loc["f"]) * [3, -1, 0, 0]
    assert_allclose(gaps.set_index("feature")["contribution"][X.columns], expected, atol=0.05)


def test_a_regression_that_errs_for_one_group_is_found():
    explainer = ew.Explainer(lambda X: X["a"], X)
    y = X["a"] + 2 * (SEX == "f") + X["b"] / 10
    status, sentence, frame = check("groups", explainer, X, y, sensitive={"sex": SEX})
    errors = frame[frame["measure"] == "error"].set_index("group")["value"]
    assert status == "warning"
    assert "Prediction minus outcome" in sentence
    assert_allclose(errors[["f", "m"]], [-2, 0], atol=0.02)


def test_features_that_give_a_group_away_only_together_are_noticed():
    group = (X["a"] > 0) ^ (X["b"] > 0)
    status, sentence, _ = check("proxies", classifier(additive, X), X, sensitive={"g": group})
    assert status == "warning"
    assert "No other single input" in sentence


def test_a_number_is_cut_into_quarters_with_missing_as_a_group_and_is_not_its_own_proxy():
    table = X.assign(d=X["d"].mask(X.index < 100))
    result = ew.audit(classifier(additive, table), table, sensitive="d", only=["groups", "proxies"])
    assert result.evidence["groups"]["count"].tolist() == [225, 225, 225, 225, 100]
    assert "d" not in result.evidence["proxies"]["feature"].tolist()
    assert "The model sees d itself" in result.describe()


@pytest.mark.parametrize("others", [(6, 300, 3, 150), (16, 600, 14, 500), (0, 8, 2, 9)])
def test_false_alarms_of_11_in_217_against_5_in_668_differ_whatever_the_other_groups(others):
    counts = [(11, 217), (5, 668), others[:2], others[2:]]
    table = pd.DataFrame({"a": np.concatenate([np.arange(n) < hits for hits, n in counts])})
    groups = {"g": np.repeat(list("pqrs"), [n for _, n in counts])}
    explainer = classifier(lambda X: X["a"], table)
    status, sentence, _ = check("groups", explainer, table, ["no"] * len(table), sensitive=groups)
    assert status == "warning"
    assert re.search(r"False alarms: [\d.]+% for “[ps]”, against 0.75% for “q”", sentence)


def test_the_test_decides_though_two_intervals_overlap():
    table = pd.DataFrame({"a": np.concatenate([np.arange(200) < hits for hits in (112, 87)])})
    groups = {"g": np.repeat(["p", "q"], 200)}
    status, _, frame = check("groups", classifier(lambda X: X["a"], table), table, sensitive=groups)
    assert fisher_exact([[112, 88], [87, 113]]).pvalue < 0.02
    assert frame["low"].max() < frame["high"].min()
    assert status == "warning"


def test_gaps_do_not_hide_a_proxy():
    rng = np.random.default_rng(0)
    town = pd.Series(np.where((SEX == "f") ^ (rng.random(len(X)) < 0.2), "port", "hill"))
    table = X.assign(town=town.mask(rng.random(len(X)) < 0.7))
    frame = check("proxies", classifier(additive, table), table, sensitive={"sex": SEX})[2]
    assert frame["feature"][frame["likely"]].tolist() == ["town"]


def test_forms_that_lack_both_answers_make_no_proxy():
    is_blank = X.index < 40
    table, sex = (
        X.assign(d=X["d"].mask((X.index < 24) | (X.index >= 980))),
        pd.Series(SEX).mask(is_blank),
    )
    frame = check("proxies", classifier(additive, table), table, sensitive={"sex": sex})[2]
    assert np.corrcoef(is_blank, table["d"].isna())[0, 1] > 0.5
    assert not frame["likely"].any()


def test_many_small_differences_together_get_a_warning():
    # Flags by job in a credit model, for which Pearson's test gives 0.0017.
    counts = {"a": (136, 51), "b": (191, 39), "c": (447, 156), "d": (267, 62)}
    counts |= {"e": (23, 9), "f": (33, 8), "g": (62, 6)}
    rows = [(job, flag) for job, both in counts.items() for flag in np.repeat([0, 1], both)]
    X = pd.DataFrame(rows, columns=["job", "flag"])
    explainer = ew.Explainer(lambda X: 0.1 + 0.8 * X["flag"], X, classes=["no", "yes"])
    outcomes = np.where(X["flag"], "yes", "no")
    found = ew.audit(explainer, X, outcomes, sensitive="job", only="groups")
    assert found.findings["status"].tolist() == ["warning"]
