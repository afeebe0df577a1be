"""Faithfulness, stability and sanity: each on a model that passes and on one built to fail."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.pipeline import make_pipeline

import explainwidgets as ew
from tests.audit.support import additive, check, classifier, drawn, hmeq, normal_table, sigmoid
from tests.support import loans, need, pipeline

X = normal_table()


def reviews(n_texts=30):
    rng = np.random.default_rng(0)
    labels = rng.choice(["good", "bad"], n_texts)
    filler = ["the", "film", "was", "a", "long", "story", "about", "trains", "and", "rain"]
    texts = [" ".join(rng.permutation([label, *filler[: rng.integers(3, 10)]])) for label in labels]
    return texts, labels


def test_faithfulness_tells_a_blind_method_from_one_that_sees():
    # Any one of three signs is enough, so forgetting a single one changes nothing.
    signs = (normal_table(columns="abcdefgh") > 0.8).astype(int)
    explainer = classifier(lambda X: X[["a", "b", "c"]].max(axis=1), signs)
    cases = signs.head(40).assign(a=1, b=1, c=1)
    status, sentence, frame = check(
        "faithfulness", explainer, cases, methods=["difference", ew.Shapley(background=10)]
    )
    assert status == "warning"
    assert frame.set_index("method")["passed"].to_dict() == {"difference": False, "shapley": True}
    assert "With Prediction difference, hiding the top inputs does not clearly" in sentence


def test_the_curves_of_a_sum_are_those_of_arithmetic():
    # The reference is all zeros, so hiding a feature takes off exactly its value.
    zeros = pd.DataFrame(0.0, range(5), list("abc"))
    explainer = ew.Explainer(lambda X: X.sum(axis=1), zeros)
    cases = pd.DataFrame([[1.0, 4, 2], [-4, -2, -1]] * 50, columns=list("abc"))
    evidence = ew.audit(explainer, cases, only="faithfulness").evidence
    curves = evidence["curves"].groupby(["method", "curve"])["output"].agg(list)
    assert_allclose(curves["difference", "deletion"], [7, 3, 1, 0])
    assert_allclose(curves["difference", "insertion"], [0, 4, 6, 7])
    assert_allclose(curves["random", "deletion"], [7, 14 / 3, 7 / 3, 0], atol=0.2)
    assert_allclose(evidence["faithfulness"][["deletion", "insertion"]], 1, atol=0.1)


def test_a_constant_model_is_not_called_faithful():
    assert check("faithfulness", classifier(lambda X: np.full(len(X), 0.3), X), X)[0] == "warning"


def test_texts_get_the_checks_that_apply_to_them():
    texts, labels = reviews()
    model = make_pipeline(CountVectorizer(), LogisticRegression(C=100)).fit(texts, labels)
    result = ew.audit(ew.Explainer(model, ew.Text()), [*texts, "", "good"], sanity=True)
    assert result.findings.set_index("check")["status"].to_dict() == {
        "faithfulness": "passed",
        "stability": "passed",
        "sanity": "passed",
        "calibration": "skipped",
    }
    assert "Hiding the top words" in result.describe()


def test_a_network_on_images_is_checked_on_a_copy_with_random_weights():
    torch = need("torch")
    network = torch.nn.Sequential(torch.nn.Flatten(), torch.nn.Linear(64, 2, bias=False))
    weights = torch.zeros(2, 8, 8)
    weights[1, :4, :2] = 1
    network[1].weight.data = weights.reshape(2, 64).clone()
    images = np.random.default_rng(0).normal(size=(12, 8, 8)).astype(np.float32)
    explainer = ew.Explainer(network, ew.Images(images, segments="grid", n_segments=16))
    state = torch.get_rng_state()
    result = ew.audit(explainer, images, sanity=True, only=["faithfulness", "sanity"])
    assert result.findings["status"].tolist() == ["passed", "passed"]
    assert "random weights" in result.describe()
    assert torch.equal(network[1].weight, weights.reshape(2, 64))
    assert torch.equal(state, torch.get_rng_state())


def test_a_smooth_model_is_stable():
    status, _, frame = check("stability", classifier(additive, X), X)
    assert status == "passed"
    assert frame["change"].tolist() == ["seed", "fewer intervals", "more intervals"]
    assert frame["agreement"].iloc[0] == 1


def test_a_model_that_wiggles_in_step_with_the_intervals_is_unstable():
    grid = pd.DataFrame({"a": np.linspace(0, 1, 400), "b": 0})
    explainer = ew.Explainer(lambda X: np.cos(20 * np.pi * X["a"]), grid)
    status, sentence, _ = check("stability", explainer, grid)
    assert status == "warning"
    assert "narrower bands" in sentence


def test_a_tiny_background_is_unstable_across_seeds():
    methods = {"tiny": ew.Shapley(background=1), "whole": ew.Shapley(background=X.head(20))}
    status, _, frame = check("stability", classifier(additive, X), X.head(15), methods=methods)
    agreement = frame.set_index("method")["agreement"]
    assert status == "warning"
    assert agreement["tiny"] < 0.8 < agreement["whole"]


class Stubborn(ClassifierMixin, BaseEstimator):
    """Takes no notice of its labels."""

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        return self

    def predict_proba(self, X):
        return np.column_stack([1 - additive(X), additive(X)])


def test_a_model_that_learns_passes_the_sanity_check_and_is_left_alone():
    table, y = loans()
    model = pipeline(RandomForestClassifier(10)).fit(table, y)
    explainer = ew.Explainer(model, table)
    before = pickle.dumps(model), pickle.dumps(np.random.get_state())  # noqa: NPY002
    assert check("sanity", explainer, table, sanity=True, max_instances=30)[0] == "passed"
    assert before == (pickle.dumps(model), pickle.dumps(np.random.get_state()))  # noqa: NPY002


@pytest.mark.parametrize("wrap", [lambda model: model, FixedThresholdClassifier])
def test_a_frozen_model_is_really_refitted(wrap):
    y = drawn(additive(X))
    inner = LogisticRegression().fit(X, y)
    weights = inner.coef_.copy()
    explainer = ew.Explainer(wrap(FrozenEstimator(inner)).fit(X, y), X)
    assert check("sanity", explainer, X, y, sanity=True)[0] == "passed"
    assert_allclose(inner.coef_, weights)


def test_reasons_whose_sizes_come_from_the_data_alone_are_pointed_out():
    wide = normal_table(columns="abcdefghijkl") * 2.0 ** np.arange(12)
    explainer = ew.Explainer(lambda X: X.sum(axis=1), wide)
    status, sentence, _ = check("sanity", explainer, wide, sanity=lambda X: X @ ([1, -1] * 6))
    assert status == "info"
    assert "much the same inputs stand out" in sentence


def test_a_regressor_on_an_array_can_be_refitted():
    model = LinearRegression().fit(X.to_numpy(), X["a"] - X["b"])
    assert (
        check("sanity", ew.Explainer(model, X.to_numpy()), X.to_numpy(), sanity=True)[0] == "passed"
    )


def test_a_model_that_ignores_its_labels_fails_the_sanity_check():
    y = drawn(additive(X))
    status, _, frame = check("sanity", ew.Explainer(Stubborn().fit(X, y), X), X, y, sanity=True)
    assert status == "warning"
    assert_allclose(frame[["similarity", "agreement"]], 1)


def test_sanity_runs_only_on_request_and_a_function_needs_a_stand_in():
    explainer = classifier(additive, X)
    assert "sanity" not in ew.audit(explainer, X.head(10)).findings["check"].tolist()
    with pytest.raises(ValueError, match="pass it as sanity"):
        ew.audit(explainer, X, sanity=True)
    assert check("sanity", explainer, X, sanity=lambda X: sigmoid(X["d"]))[0] == "passed"
    assert check("sanity", explainer, X, sanity=additive)[0] == "warning"


def test_the_share_of_changed_reasons_is_that_of_explaining_with_other_backgrounds():
    model, reference, cases, _ = hmeq()
    declined = cases[model.predict_proba(cases)[:, 1] > 0.2].head(30)
    method = ew.Shapley(background=10, evaluator="margin")
    explainers = [
        ew.Explainer(model, reference, decision_threshold=0.2, random_state=seed)
        for seed in range(3)
    ]
    first, *others = (
        explainer.explain(declined, method).contributions() for explainer in explainers
    )

    def differ(a, b):
        floor = 0.05 * max(a.abs().max(), b.abs().max())
        return {*a[a >= floor].nlargest(4).index} != {*b[b >= floor].nlargest(4).index}

    expected = np.mean([differ(first.loc[at], run.loc[at]) for run in others for at in first.index])
    result = ew.audit(explainers[0], declined, methods=method, only="stability")
    assert result.evidence["reasons"]["changed"].item() == pytest.approx(expected)
    assert result.findings["status"].item() != "passed"


def test_the_few_cases_beyond_the_cut_off_are_among_those_explained():
    table, seen = normal_table(5_000), set()

    def model(X):
        seen.update(X["b"][X["a"] > 2.8] if len(X) != len(table) else [])
        return np.where(X["a"] > 2.8, 0.01, 0.0001) * sigmoid(X["b"])

    explainer = classifier(model, table.head(50), decision_threshold=0.0002)
    ew.audit(explainer, table, only="stability")
    assert seen >= set(table["b"][table["a"] > 2.8]) != set()
