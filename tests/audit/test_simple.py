"""Whether a simple model would do."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, softmax
from sklearn.metrics import roc_auc_score

import explainwidgets as ew


def table(n_rows, seed):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.integers(0, 50, (n_rows, 3)), columns=["debt", "income", "age"])
    X = X.assign(job=rng.choice([*"xyz"], n_rows), debt=X["debt"].mask(rng.random(n_rows) < 0.1))
    return X.set_axis(X.index + 10_000 * seed)


REFERENCE, CASES = table(1_500, 0), table(1_000, 1)


def simple(chance, classes=("ok", "bad"), X=CASES, y="drawn", **options):
    explainer = ew.Explainer(chance, REFERENCE, classes=classes and list(classes), **options)
    if isinstance(y, str):
        y = np.where(np.random.default_rng(2).random(len(X)) < chance(X), "bad", "ok")
    found = ew.audit(explainer, X, y, only="simple")
    return found.findings["finding"][0], found.evidence, y


def by_rule(X):
    return 0.1 + 0.8 * (~(X["debt"] <= 30) & (X["job"] != "z")).to_numpy()


def weighted(X):
    return (X["debt"].fillna(20) - X["income"] + X["age"] - 25 + 9 * (X["job"] == "x")).to_numpy()


def test_a_model_that_is_a_rule_is_given_back_with_its_gaps():
    sentence, evidence, y = simple(by_rule)
    first = evidence["rules"].iloc[0]
    assert first["rule"] == "debt is over 30 (or not provided) and job is not “z”"
    assert first.tolist()[1:] == ["bad", (by_rule(CASES) > 0.5).sum(), 1]
    assert evidence["rules"]["count"].sum() == len(CASES)
    rules, linear = evidence["simple"].itertuples()
    assert (rules.agreement, rules.loss) == (1, pytest.approx(0, abs=0.01))
    assert linear.score + linear.loss == pytest.approx(roc_auc_score(y == "bad", by_rule(CASES)))
    assert "So the rules would score about as well" in sentence


@pytest.mark.parametrize(("shift", "cut_off"), [(0, 0.5), (-8, 0.002)], ids=["even", "rare"])
def test_a_logistic_model_is_matched_by_the_weighted_sum_alone(shift, cut_off):
    sentence, evidence, _ = simple(
        lambda X: expit(weighted(X) / 10 + shift), y=None, decision_threshold=cut_off
    )
    rules, linear = evidence["simple"]["kappa"]
    assert rules < 0.8
    assert linear > 0.97
    assert "So the weighted sum would give nearly the same answers" in sentence


def test_many_classes_and_numbers_are_imitated_too():
    def three(X):
        return softmax(np.outer(weighted(X), [-0.1, 0, 0.1]) + np.eye(3)[1], axis=1)

    assert simple(three, [*"abc"], y=None)[1]["simple"]["agreement"][1] > 0.98
    sentence, evidence, _ = simple(weighted, None, y=weighted(CASES))
    assert evidence["simple"].loc[1, ["agreement", "score"]].tolist() == pytest.approx([1, 1])
    assert "So the weighted sum would score about as well" in sentence


def test_neither_does_for_a_chequerboard():
    def board(X):
        return 0.05 + 0.9 * ((X["income"] // 5 + X["age"] // 5) % 2).to_numpy()

    sentence, evidence, _ = simple(board)
    assert (evidence["simple"]["kappa"] < 0.15).all()
    assert "either simple model would do clearly worse" in sentence


def test_cases_that_are_the_training_data_are_split_in_two():
    sentence, evidence, _ = simple(by_rule, X=REFERENCE)
    assert evidence["rules"]["count"].sum() == 750
    assert "flatters a model" in sentence


@pytest.mark.parametrize(
    ("chance", "n_cases"), [(by_rule, 40), (lambda X: by_rule(X) / 10, 500)], ids=["few", "one"]
)
def test_too_few_cases_or_decisions_are_not_checked(chance, n_cases):
    assert simple(chance, X=CASES[:n_cases])[0].startswith("This needs at least 50 cases")
