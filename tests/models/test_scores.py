"""Models that decide by a score, and have no probability."""

import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.calibration import CalibratedClassifierCV
from sklearn.cluster import Birch, KMeans
from sklearn.ensemble import IsolationForest, VotingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.neighbors import LocalOutlierFactor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC, OneClassSVM
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew

from .samples import THREE, TWO, WORDS, X, assert_explains

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:X does not have valid")

SVM = make_pipeline(StandardScaler(), SVC()).fit(X, TWO)
LINEAR = LinearSVC().fit(X, TWO)
FOREST = IsolationForest(n_estimators=5, contamination=0.2, random_state=0).fit(X)


def verdicts(explainer, rows=X[:40]):
    return [re.search("“(.*?)”", one.describe())[1] for one in explainer.explain(rows)]


@pytest.mark.parametrize("model", [SVM, LINEAR, RidgeClassifier().fit(X, TWO)], ids=str)
def test_a_classifier_is_explained_by_its_decision_function(model):
    results = assert_explains(ew.Explainer(model, X), model.decision_function, 1)
    assert results.evaluators == ("score",)
    assert_allclose(results.predictions[0], -results.predictions[1])
    assert verdicts(ew.Explainer(model, X)) == list(model.predict(X[:40]).astype(str))


@pytest.mark.parametrize("shape", ["ovr", "ovo"])
def test_each_of_three_classes_has_its_own_score(shape):
    model = SVC(decision_function_shape=shape).fit(X, WORDS)
    by_class = SVC().fit(X, WORDS).decision_function
    assert_explains(ew.Explainer(model, X), lambda rows: by_class(rows)[:, 1], "mid")
    assert model.decision_function_shape == shape


@pytest.mark.parametrize(
    "model",
    [FOREST, OneClassSVM(nu=0.3).fit(X), LocalOutlierFactor(5, novelty=True).fit(X)],
    ids=str,
)
def test_a_detector_has_a_verdict_of_its_own_and_scores_anomalies_higher(model):
    explainer = ew.Explainer(model, X)
    assert_explains(explainer, lambda rows: -model.decision_function(rows), "anomaly")
    rows = X[:20] * np.repeat([[1], [3]], 10, axis=0)
    expected = ["anomaly" if own < 0 else "normal" for own in model.predict(rows)]
    assert verdicts(explainer, rows) == expected
    assert len(set(expected)) == 2


def test_a_sentence_gives_the_score_and_the_rule():
    model = LinearSVC().fit(X, np.array(["no", "yes"])[TWO])
    model.coef_[:], model.intercept_[:] = [1, 0, 0], -3.25
    rows = X[:2].assign(size=[7.0, 1.0])
    explainer = ew.Explainer(model, X)
    high, low = (one.describe().splitlines() for one in explainer.explain(rows))
    rule = "It predicts “yes” when its score for that is above 0."
    assert high[0] == f"The model predicts “yes” (score 3.8). {rule}"
    assert high[2].startswith(f"- size: 7 (+{7 - X['size'].mean():.1f};")
    assert low[0] == f"The model predicts “no”. The score for “yes” is −2.3. {rule}"
    assert verdicts(ew.Explainer(model, X, decision_threshold=-2.5), rows) == ["yes", "yes"]
    strict = ew.Explainer(model, X, target_class="no", decision_threshold=2.5)
    assert verdicts(strict, rows) == ["yes", "yes"]


@pytest.mark.parametrize(("threshold", "label"), [(0.8, 1), (0.0, 1), (0.8, 0)])
def test_the_verdict_follows_a_models_own_cut_off_on_its_score(threshold, label):
    model = FixedThresholdClassifier(LinearSVC(), threshold=threshold, pos_label=label).fit(X, TWO)
    assert verdicts(ew.Explainer(model, X)) == list(model.predict(X[:40]).astype(str))
    assert (
        f" {threshold:g}.\n"
        in ew.performance(ew.Explainer(model, X, target_class=label), X, TWO).describe()
    )


def test_hard_voting_is_explained_by_the_lead_in_votes():
    members = [("a", LinearSVC()), ("b", DecisionTreeClassifier(max_depth=1)), ("c", SVC())]
    model = VotingClassifier(members, weights=[2, 1, 2]).fit(X, TWO)
    explainer = ew.Explainer(model, X)
    assert_explains(explainer, lambda rows: (2 * model.transform(rows) - 1) @ [2, 1, 2], 1)


def test_clusters_are_classes():
    k_means = KMeans(3, n_init=1, random_state=0).fit(X)
    assert_explains(ew.Explainer(k_means, X), lambda rows: -k_means.transform(rows)[:, 2], 2)
    for model in (k_means, Birch(n_clusters=3).fit(X)):
        assert verdicts(ew.Explainer(model, X)) == [f"Cluster {n}" for n in model.predict(X[:40])]


@pytest.mark.parametrize("method", ["shapley", ew.Gradients(kind="integrated")], ids=str)
@pytest.mark.parametrize("target", [0, 1])
def test_additive_methods_give_a_linear_models_terms(method, target):
    explainer = ew.Explainer(LINEAR, X[:50])
    results, sign = explainer.explain(X[:5], method), 2 * target - 1
    terms = (X[:5] - X[:50].mean()) * LINEAR.coef_[0]
    assert_allclose(results.contributions(target), sign * terms, atol=1e-5)
    start = LINEAR.decision_function(X[:50]).mean()
    assert_allclose(results.baseline(target), sign * start, atol=1e-6)


def test_performance_ranks_by_the_score_and_claims_nothing_about_chances():
    costs, scores = {"missed": 4, "false_alarm": 1}, SVM.decision_function(X)
    found = ew.performance(ew.Explainer(SVM, X), X, TWO, costs=costs)
    value = found.scores["value"]
    assert value["roc_auc"] == pytest.approx(metrics.roc_auc_score(TWO, scores))
    assert value["average_precision"] == pytest.approx(metrics.average_precision_score(TWO, scores))
    assert value["recall"] == pytest.approx(metrics.recall_score(TWO, SVM.predict(X)))
    assert "brier" not in value
    assert not re.search("chance|Brier", found._repr_html_())
    for row in found.thresholds.itertuples():
        assert row.caught == (scores[TWO == 1] > row.threshold).sum()
        assert row.false_alarms == (scores[TWO == 0] > row.threshold).sum()
    assert found.thresholds["caught"].iloc[[0, -1]].tolist() == [TWO.sum(), 0]

    def cost(limit):
        return 4 * (scores[TWO == 1] <= limit).sum() + (scores[TWO == 0] > limit).sum()

    assert cost(found.best_threshold) == min(map(cost, scores))


def test_anomalies_may_be_given_as_flags_as_signs_or_by_name():
    explainer, is_odd = ew.Explainer(FOREST, X), (X["age"].abs() == 3).to_numpy()
    expected = metrics.roc_auc_score(is_odd, -FOREST.score_samples(X))
    for y in (is_odd, 1 * is_odd, 1 - 2 * is_odd, np.where(is_odd, "anomaly", "normal")):
        assert ew.performance(explainer, X, y).scores["value"]["roc_auc"] == pytest.approx(expected)
    with pytest.raises(ValueError, match=r"only 1.*'normal', 'anomaly'"):
        ew.performance(explainer, X, np.ones(len(X)))


@pytest.mark.parametrize("model", [SVM, LinearSVC().fit(X, THREE)], ids=["two", "three"])
def test_counterfactuals_change_the_models_own_verdict(model):
    found = ew.counterfactuals(ew.Explainer(model, X), X[:1])
    assert len(found.rows) > 0
    assert (model.predict(found.rows) != model.predict(X[:1])).all()
    assert "score" in found.describe()
    assert "%" not in found.describe()


def test_the_checks_run_on_scores_but_for_those_that_need_more():
    explainer = ew.Explainer(SVM, X)
    text = ew.audit(explainer, X, TWO, sensitive=["noise"], sanity=True).describe()
    assert "average score for “1”" in text
    assert not re.search("chance|points", text)
    with pytest.raises(ValueError, match="classifiers with probabilities"):
        ew.audit(explainer, X, TWO, only="calibration")
    detector = ew.Explainer(FOREST, X)
    with pytest.raises(ValueError, match="columns are each shuffled"):
        ew.audit(detector, X, sanity=True, only="sanity")
    rng = np.random.default_rng(0)
    blind = IsolationForest(n_estimators=5, random_state=1).fit(X.apply(rng.permutation))
    assert ew.audit(detector, X[:30], sanity=blind, only="sanity").describe()


def test_a_rationale_keeps_most_of_the_lead_over_the_cut_off():
    texts = ["win a prize", "a prize now", "see you now", "see a film"]
    model = make_pipeline(CountVectorizer(), LinearSVC()).fit(texts, ["spam", "spam", "ok", "ok"])
    found = ew.rationale(ew.Explainer(model, ew.Text()), "so win the prize today")
    assert found.text.split() == ["win", "prize"]


def test_scores_are_compared_with_chances_once_they_are_calibrated():
    others = {"logistic": ew.Explainer(LogisticRegression().fit(X, TWO), X)}
    with pytest.raises(ValueError, match=r"only some models give scores: 'svm'.*Calibrated"):
        ew.Report({"svm": ew.Explainer(LINEAR, X), **others}, X[:5])
    calibrated = CalibratedClassifierCV(LinearSVC(), cv=2).fit(X, TWO)
    report = ew.Report({"svm": ew.Explainer(calibrated, X), **others}, X[:5], checks=False)
    assert "CalibratedClassifierCV" in report.to_html()


def test_a_detectors_classes_are_named_in_the_readers_language():
    far = pd.DataFrame([[40.0, 40, 40]], columns=X.columns)
    text = ew.Explainer(FOREST, X, language="de").explain(far)[0].describe()
    assert text.startswith("Das Modell prognostiziert „Anomalie“ (Bewertung 0,")
