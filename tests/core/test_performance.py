"""Scores against scikit-learn, counts against brute force, and intervals against simulation."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from explainwidgets._analysis.performance.measures import score_table
from explainwidgets._analysis.performance.ranking import ranking_sentence
from explainwidgets._results.task import Task
from explainwidgets._study.cutoffs import Costs
from explainwidgets._study.predictions import Predictions
from tests.report.models import CLASSES, X, Y, cost, grades, risk
from tests.support import pipeline, real_data

COSTS = {"missed": 10_000, "false_alarm": 1_500}
TWO = Task((0, 1), ("no", "yes"), 1, 0.2)


def of_two(chances, actual, task=TWO):
    return Predictions(task, np.column_stack([1 - chances, chances]), actual.astype(float))


def simulated(rng, n, shift=-2.0):
    chances = expit(rng.normal(shift, 1.5, n))
    return chances, rng.random(n) < chances


@pytest.mark.parametrize("target", CLASSES)
def test_scores_of_two_classes_are_scikit_learns(target):
    explainer = ew.Explainer(risk, X, classes=CLASSES, target_class=target, decision_threshold=0.2)
    y = Y.astype(object).where(np.arange(len(Y)) % 9 > 0)
    known = y.notna()
    actual, chances = y[known] == target, (risk(X) if target == "default" else 1 - risk(X))[known]
    expected = {
        "roc_auc": metrics.roc_auc_score(actual, chances),
        "average_precision": metrics.average_precision_score(actual, chances),
        "recall": metrics.recall_score(actual, chances > 0.2),
        "precision": metrics.precision_score(actual, chances > 0.2),
        "f1": metrics.f1_score(actual, chances > 0.2),
        "accuracy": metrics.accuracy_score(actual, chances > 0.2),
        "brier": metrics.brier_score_loss(actual, chances),
    }
    scores = ew.performance(explainer, X, y).scores
    assert scores["value"].to_dict() == pytest.approx(expected)
    assert ((scores["low"] < scores["value"]) & (scores["value"] < scores["high"])).all()


def test_scores_of_many_classes_and_of_a_regression_are_scikit_learns():
    rng = np.random.default_rng(0)
    y = np.array([rng.choice(3, p=row) for row in grades(X)])
    found, said = ew.performance(ew.Explainer(grades, X), X, y), grades(X).argmax(axis=1)
    assert_allclose(found.classes["recall"], metrics.recall_score(y, said, average=None))
    assert found.scores.loc[["roc_auc", "f1"], "value"].tolist() == pytest.approx(
        [
            metrics.roc_auc_score(y, grades(X), multi_class="ovr"),
            metrics.f1_score(y, said, average="macro"),
        ]
    )
    assert (found.thresholds.empty, found.best_threshold) == (True, None)
    y = cost(X) + rng.normal(0, 3_000, len(X))
    scores = ew.performance(ew.Explainer(cost, X), X, y).scores["value"]
    peers = metrics.r2_score, metrics.mean_absolute_error, metrics.root_mean_squared_error
    assert_allclose(scores[["r2", "mae", "rmse"]], [peer(y, cost(X)) for peer in peers])


@pytest.mark.parametrize("task", ["common", "rare", "number"])
def test_intervals_hold_the_long_run_score_about_19_times_in_20(task):
    rng = np.random.default_rng(0)

    def draw(n):
        if task != "number":
            shift, cut_off = (-2, 0.2) if task == "common" else (-5.5, 0.02)
            return score_table(of_two(*simulated(rng, n, shift), TWO.with_threshold(cut_off)))
        signal = rng.normal(size=n)
        return score_table(Predictions(Task(), signal[:, None], signal + rng.standard_t(8, n)))

    truth = draw(400_000)["value"]
    tables = [draw(2_000 if task == "rare" else 300) for _ in range(100)]
    held = pd.DataFrame([(table["low"] <= truth) & (truth <= table["high"]) for table in tables])
    assert held.mean().min() >= 0.88
    assert held.mean().mean() < 0.985


@pytest.mark.parametrize("target", CLASSES)
@pytest.mark.parametrize("model", [risk, lambda rows: risk(rows).round(1)], ids=["fine", "ties"])
def test_each_threshold_gives_its_counts_and_the_best_is_the_cheapest(model, target):
    def at(threshold):
        options = {"classes": CLASSES, "target_class": target, "decision_threshold": threshold}
        return ew.Explainer(model, X, **options)

    found, actual = ew.performance(at(0.3), X, Y, costs=COSTS), (target == Y).to_numpy()
    table = found.thresholds
    assert list(table) == ["threshold", "caught", "missed", "false_alarms", "cleared", "cost"]
    for row in table.iloc[:: len(table) // 8].itertuples():
        flagged = np.array(
            [
                f"predicts “{target}”" in one.describe()[:30]
                for one in at(row.threshold).explain(X, ew.Lime(budget=50))
            ]
        )
        assert (row.caught, row.false_alarms) == (
            (flagged & actual).sum(),
            (flagged & ~actual).sum(),
        )
    chances = model(X) if target == "default" else 1 - model(X)
    costs = [
        10_000 * (actual & (chances <= t)).sum() + 1_500 * (~actual & (chances > t)).sum()
        for t in np.linspace(1e-6, 1 - 1e-6, 20_001)
    ]
    assert table.set_index("threshold").loc[found.best_threshold, "cost"] == min(costs)
    assert "flatters itself" in found.describe()


@pytest.mark.parametrize(
    ("costs", "match"),
    [
        ({"miss": 1, "false_alarm": 1}, "Did you mean 'missed'"),
        ({"missed": 1}, "needs both kinds"),
        ({"missed": -1, "false_alarm": 1}, "at least 0"),
        ({"missed": 0, "false_alarm": 0}, "not both 0"),
    ],
)
def test_costs_that_mean_nothing_are_refused(costs, match):
    with pytest.raises(ValueError, match=match):
        ew.performance(ew.Explainer(risk, X, classes=CLASSES), X, Y, costs=costs)


def test_cases_of_one_class_get_what_can_be_told():
    found = ew.performance(ew.Explainer(risk, X[:50], classes=CLASSES), X[50:], ["repaid"] * 70)
    assert found.scores["value"].isna().to_dict()["roc_auc"]
    assert found.describe().startswith("None of these cases was “default”.")
    assert "All measures" in found._repr_html_()
    with pytest.raises(ValueError, match="y has none"):
        ew.performance(ew.Explainer(risk, X, classes=CLASSES), X, [None] * len(X))


def test_a_model_of_logarithms_is_told_apart_from_a_weak_one():
    prices = np.exp(cost(X) / 12_000 + 10)

    def said(model):
        return ew.performance(ew.Explainer(model, X[:9]), X, prices).describe()

    assert "seem to be on another scale" in said(lambda rows: cost(rows) / 12_000 + 10)
    assert "seem to be on another scale" in said(
        lambda rows: 1000 * np.exp(cost(rows) / 12_000 + 10)
    )
    assert "another scale" not in said(lambda rows: prices.mean() + cost(rows) / 1000)


def test_scores_on_the_reference_rows_say_so():
    assert (
        "given to learn from"
        in ew.performance(ew.Explainer(risk, X, classes=CLASSES), X, Y).describe()
    )
    fresh = ew.performance(ew.Explainer(risk, X[:50], classes=CLASSES), X[50:], Y[50:])
    assert "given to learn from" not in fresh.describe()


def test_a_constant_does_not_beat_a_model_at_a_low_cut_off():
    rows, y = real_data("telco")
    rows = rows[["tenure", "InternetService"]]
    model = pipeline(LogisticRegression()).fit(rows[:5000], y[:5000])
    actual, task = (y[5000:] == "Yes").to_numpy(), TWO.with_threshold(0.15)
    models = {
        "Constant": of_two(np.full(len(actual), 0.1), actual, task),
        "Regression": of_two(model.predict_proba(rows[5000:])[:, 1], actual, task),
    }
    assert ranking_sentence(models, None).startswith("Regression does best")
    assert ranking_sentence(models, Costs(500, 50)).startswith("Regression does best")
    assert ranking_sentence(models, Costs(1, 50)).startswith(
        "Constant does best: its mistakes cost"
    )


@pytest.mark.parametrize("costs", [None, Costs(5, 1)], ids=["by ranking", "by cost"])
def test_equal_models_are_rarely_ranked_and_a_better_one_is(costs):
    rng = np.random.default_rng(1)

    def ranked(noise):
        chances, actual = simulated(rng, 600)
        logits = np.log(chances / (1 - chances))
        models = {
            name: of_two(expit(logits + rng.normal(0, size, 600)), actual)
            for name, size in (("A", 0.7), ("B", noise))
        }
        return ranking_sentence(models, costs)

    assert np.mean(["does best" in ranked(0.7) for _ in range(200)]) <= 0.08
    assert np.mean([ranked(6).startswith("A does best") for _ in range(50)]) >= 0.9
