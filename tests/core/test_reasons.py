"""Every case gets the reasons for its own decision, at any cut-off and however rare its class."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import explainwidgets as ew
from explainwidgets._language.formats import percent, signed
from explainwidgets._study.lists import own_list
from explainwidgets._study.predictions import Predictions
from tests.report.models import CLASSES, X, cost, grades, risk

PAYMENTS = pd.DataFrame({"abroad": [0, 0, 0, 1] * 2, "card": [0] * 4 + [1] * 4})


def at_a_fifth(model=risk, **options):
    return ew.Explainer(model, X, classes=CLASSES, decision_threshold=0.2, **options)


def fraud(scale):
    def chance(rows):
        return scale * (1 + 4 * rows["abroad"]) * (1 - 0.5 * rows["card"])

    return ew.Explainer(chance, PAYMENTS, classes=["fine", "fraud"], decision_threshold=3 * scale)


def test_the_explainers_cut_off_decides_everywhere():
    explainer, declined = at_a_fifth(), risk(X) > 0.2
    results = explainer.explain(X)
    assert [one.describe().startswith("The model predicts “default”") for one in results] == list(
        declined
    )
    assert (
        ew.performance(explainer, X, ["default"] * len(X)).scores.loc["recall", "value"]
        == declined.mean()
    )
    between = X[(risk(X) > 0.25) & (risk(X) < 0.45)][:1]
    assert (ew.counterfactuals(explainer, between).predictions["default"] <= 0.2).all()
    overridden = ew.counterfactuals(explainer, between, decision_threshold=0.5)
    assert (overridden.predictions["default"] > 0.5).all()


@pytest.mark.parametrize("bad", [0, 1, 20, "0.2", float("nan")])
def test_a_cut_off_that_is_no_chance_is_refused(bad):
    with pytest.raises(ValueError, match="must lie between 0 and 1"):
        ew.Explainer(risk, ew.Text(), classes=CLASSES, decision_threshold=bad)


def test_a_cut_off_needs_two_classes():
    with pytest.raises(ValueError, match="for models with two classes"):
        ew.Explainer(grades, X, decision_threshold=0.2)


@pytest.mark.parametrize(("scale", "text"), [(1e-4, "0.05%"), (2e-7, "0.0001%")])
def test_a_rare_event_has_its_reason_and_its_digits(scale, text):
    lines = fraud(scale).explain(PAYMENTS)[3].describe().splitlines()
    assert lines[0].startswith(f"The model predicts “fraud” ({text}).")
    assert lines[2].startswith("- abroad: 1 (+")
    assert "Shapley" not in lines[-1]


def test_a_rare_event_has_reasons_at_the_usual_cut_off_too():
    explainer = ew.Explainer(lambda rows: 1e-4 * (1 + 4 * rows["abroad"]), PAYMENTS, classes=[0, 1])
    assert (
        "is 0.05%.\nTowards “1”:\n- abroad: 1 (+0.03 points"
        in explainer.explain(PAYMENTS)[3].describe()
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_chance_never_reads_as_if_on_the_other_side_of_the_cut_off(seed):
    rng = np.random.default_rng(seed)
    cut_off = float(f"{10 ** rng.uniform(-6, -0.1):.2g}")
    task = ew.Explainer(risk, X, classes=CLASSES, decision_threshold=cut_off)._engine.task
    for chance in np.minimum(cut_off * np.exp(rng.normal(0, 0.1, 50)), 0.99):
        shown = float(task.show_output(chance).removesuffix("%")) / 100
        assert np.sign(round(shown - cut_off, 15)) == np.sign(chance - cut_off)


def test_numbers_keep_the_digits_that_tell_them_apart():
    assert (percent(0.999, 0.01), percent(0.99951, 1e-5), signed(-1.23e-24)) == (
        "over 99%",
        "99.951%",
        "−1.2e−24",
    )
    rows = pd.DataFrame({"a": np.arange(20.0)})
    results = ew.Explainer(lambda rows: 1 + rows["a"] / 7e6, rows).explain(rows)
    assert len({one.describe().splitlines()[0] for one in results}) == 20


@pytest.mark.parametrize("cut_off", [0.5, 0.2, 3e-4, 0.99])
def test_borderline_and_sure_are_measured_in_odds_from_the_cut_off(cut_off):
    task = ew.Explainer(risk, X, classes=CLASSES, decision_threshold=cut_off)._engine.task
    odds = cut_off / (1 - cut_off) * np.array([1 / 5, 1 / 3, 0.85, 1.2, 1.3, 3.9, 4.1])
    wrong = (odds < cut_off / (1 - cut_off)).astype(float)
    cases = Predictions(task, np.column_stack([1 / (1 + odds), odds / (1 + odds)]), wrong)
    assert np.flatnonzero(own_list(cases, "borderline").members).tolist() == [2, 3]
    assert np.flatnonzero(own_list(cases, "confidently-wrong").members).tolist() == [0, 6]


@pytest.mark.parametrize("towards", [None, "default", "repaid"])
def test_reasons_are_the_strongest_pushes_towards_the_decision(towards):
    results = at_a_fifth().explain(X)
    found = results.reasons(2, towards=towards, exclude=["job"])
    assert list(found) == ["instance", "rank", "feature", "label", "value", "contribution", "text"]
    found = found[~found["text"].str.contains("Shapley")]
    expected = []
    for label, one in zip(X.index, results, strict=True):
        side = towards or ("default" if one.predictions["default"] > 0.2 else "repaid")
        pushes = one.contributions(side, "probability").drop("job").nlargest(2)
        pushes = pushes[pushes >= max(0.05 * pushes.max(), 0.0005)]
        expected += [(label, rank, *pair) for rank, pair in enumerate(pushes.items(), 1)]
    columns = ["instance", "rank", "feature", "contribution"]
    assert list(found[columns].itertuples(index=False, name=None)) == expected
    raw = [X.loc[row.instance, row.feature] for row in found.itertuples()]
    assert [None if pd.isna(value) else value for value in raw] == found["value"].tolist()


def test_a_regression_has_reasons_either_way_or_in_one():
    results = ew.Explainer(cost, ew.Table(X, labels={"months": "Term"})).explain(X)
    either, down = results.reasons(), results.reasons(towards="down")
    assert set(np.sign(either["contribution"])) == {-1, 1}
    assert (down["contribution"] < 0).all()
    assert (
        down[down["feature"] == "months"]["text"]
        .str.fullmatch(r"Term: \d+ \([\d,.]+ lower\)")
        .all()
    )
    with pytest.raises(ValueError, match="Did you mean 'months'"):
        results.reasons(exclude=["month"])


def test_words_can_be_reasons_and_be_excluded():
    def spam(texts):
        return [0.1 + 0.5 * ("Prize" in text) + 0.3 * ("now" in text) for text in texts]

    results = ew.Explainer(spam, ew.Text(), classes=["ham", "spam"]).explain(["Prize now", ""])
    assert results.reasons()["text"].tolist() == [
        "“Prize” (50 points towards “spam”)",
        "“now” (30 points towards “spam”)",
    ]
    assert results.reasons(exclude="Prize")["feature"].tolist() == ["now"]


def test_every_case_of_a_confident_model_gets_reasons_and_only_when_asked():
    rows, y = load_breast_cancer(return_X_y=True, as_frame=True)
    model, asked = make_pipeline(StandardScaler(), LogisticRegression()).fit(rows, y), []
    explainer = ew.Explainer(
        lambda some: asked.append(len(some)) or model.predict_proba(some), rows
    )
    results = explainer.explain(rows[:150])
    own, n_asked = results.contributions(evaluator="probability"), sum(asked)
    assert n_asked < 150 * 30 * 10 + 300
    found = results.reasons()
    stood_in = found[found["text"].str.contains("as a Shapley value")]["instance"].unique()
    assert found["instance"].nunique() == 150
    assert set(own.index[own.abs().max(axis=1) < 0.0005]) <= set(stood_in)
    assert 30 < len(stood_in) < 75
    assert sum(asked) - n_asked <= len(stood_in) * 3_000
    n_asked, text = sum(asked), results[int(stood_in[0])].describe()
    assert "these reasons are Shapley values" in text
    assert f"- {found[found['instance'] == stood_in[0]]['label'].iloc[0]}: " in text
    assert sum(asked) == n_asked
    assert_frame_equal(results.contributions(evaluator="probability"), own)
    assert "No single feature" in pickle.loads(pickle.dumps(results))[int(stood_in[0])].describe()


def test_reasons_that_stand_in_are_the_shapley_values():
    rows = pd.DataFrame({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
    explainer = ew.Explainer(lambda rows: 0.1 + 0.8 * (rows["a"] | rows["b"]), rows, classes=[0, 1])
    # Each of the two closes half of the gap from the average, 0.7, to 0.9.
    assert_allclose(explainer.explain(rows)[3:].reasons()["contribution"], [0.1, 0.1])


@pytest.mark.parametrize(
    "key", [slice(2, 5), [3, 1, -1], (X["months"] > 50), slice(0), np.zeros(120, bool)]
)
def test_a_selection_has_those_rows_and_calls_no_model(key):
    asked = []
    results = at_a_fifth(lambda rows: asked.append(1) or risk(rows)).explain(X)
    asked.clear()
    expected = results.contributions().iloc[np.asarray(key) if isinstance(key, pd.Series) else key]
    assert_frame_equal(results[key].contributions(), expected)
    assert len(results[key].to_frame()) == expected.size * 2
    assert asked == []
    assert set(results[key].reasons()["instance"]) == set(expected.index)


@pytest.mark.parametrize(
    ("key", "error", "match"),
    [
        ([True, False], IndexError, "2 entries"),
        ((X["months"] > 50)[::-1], IndexError, "not indexed like"),
        (["L0001"], TypeError, "by position"),
        (slice("L0001", None), TypeError, "by position"),
        ([0, 120], IndexError, "120 is out of range"),
    ],
)
def test_a_selection_that_could_be_misread_is_refused(key, error, match):
    with pytest.raises(error, match=match):
        at_a_fifth().explain(X)[key]
