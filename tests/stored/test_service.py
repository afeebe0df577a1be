"""A dict goes in, and JSON comes out."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.svm import LinearSVC

import explainwidgets as ew
from tests.support import loans, pipeline

from .samples import NUMBERS, SAMPLES, either


@pytest.fixture(scope="module")
def served():
    X, y = loans()
    model = pipeline(GradientBoostingClassifier(n_estimators=10, random_state=0)).fit(X, y)
    requests = json.loads(X[:24].to_json(orient="records", double_precision=15))
    return ew.Explainer(model, X, decision_threshold=0.3), X[:24], requests


def test_dicts_from_json_are_explained_as_the_rows_are(served):
    explainer, X, requests = served
    expected = explainer.explain(X).contributions().reset_index(drop=True)
    assert any(None in request.values() for request in requests)
    assert_frame_equal(explainer.explain(requests).contributions(), expected)
    for at, request in enumerate(requests):
        shuffled = {"unused": "x", **dict(reversed(request.items()))}
        np.testing.assert_allclose(explainer.explain(shuffled).contributions(), expected[at:][:1])


def test_dates_in_a_dict_are_read_from_iso_text():
    X = pd.DataFrame({"day": pd.date_range("2024-01-01", periods=4), "n": 1})
    explainer = ew.Explainer(lambda X: X["day"].dt.day, X)
    assert explainer.explain({"day": "2024-01-03", "n": 1})[0].to_dict()["prediction"] == 3
    with pytest.raises(ValueError, match="'day' takes dates such as"):
        explainer.explain({"day": "01/03/2024", "n": 1})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"x": 1}, "lacks 'y'"),
        ([{"x": 1, "y": 1}, {"x": 1}], "same keys, but entry 1"),
        ({"x": [1, 2], "y": [1, 2]}, "A dict is one row"),
        ({"x": "many", "y": 1}, "column 'x'"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(given, message):
    with pytest.raises(ValueError, match=message):
        ew.Explainer(either, NUMBERS).explain(given)


def test_a_dict_is_never_matched_to_unnamed_columns_by_its_order():
    with pytest.raises(ValueError, match="lacks 0"):
        ew.Explainer(lambda X: X[:, 0], NUMBERS.to_numpy()).explain({"y": 1, "x": 2})


def test_the_answer_holds_the_decision_and_the_numbers_of_the_frames(served):
    explainer, _, requests = served
    results = explainer.explain(requests[0])
    answer, chance = results[0].to_dict(), results.predictions.iloc[0, 1]
    classes = [*results.predictions]
    assert answer["decision"] == classes[int(chance > 0.3)]
    assert answer["decision_threshold"] == 0.3
    assert answer["chances"][str(classes[1])] == chance
    assert answer["contributions"] == results[0].contributions(evaluator="probability").to_dict()
    assert [reason["text"] for reason in answer["reasons"]] == [*results.reasons()["text"]] != []


@pytest.mark.parametrize("name", SAMPLES)
def test_every_answer_is_strict_json(name):
    for one in SAMPLES[name]():
        assert json.loads(json.dumps(one.to_dict(), allow_nan=False)) == one.to_dict()


def test_an_answer_says_what_stands_in_and_calls_no_score_a_chance():
    assert "Shapley" in SAMPLES["stand-ins"]()[3].to_dict()["caveats"][0]
    scored = ew.Explainer(LinearSVC().fit(NUMBERS, [0, 0, 1, 1]), NUMBERS).explain(NUMBERS)[0]
    assert {"scores", "chances"} & set(scored.to_dict()) == {"scores"}


@pytest.mark.parametrize("method", ["difference", "shapley", "lime"])
def test_one_explainer_serves_many_threads(served, method):
    used, _, requests = served
    fresh = ew.Explainer(used.model, loans()[0], decision_threshold=0.3)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda one: fresh.explain(one, method)[0].to_dict(), requests[:8]))
    assert answers == [used.explain(one, method)[0].to_dict() for one in requests[:8]]
