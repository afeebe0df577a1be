"""Rationales keep the prediction on the model itself, and are short."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import explainwidgets as ew
from explainwidgets._analysis.rationale import rationales
from tests.kinds.samples import Recorder, sms


def explainer_of(function, **options):
    return ew.Explainer(function, ew.Text(**options), classes=["no", "yes"])


def needing(*words):
    return lambda texts: [0.9 if set(words) <= set(text.split()) else 0.1 for text in texts]


@given(st.lists(st.floats(-3, 3), min_size=1, max_size=7))
def test_for_a_linear_model_no_shorter_extract_exists(weights):
    weight = dict(zip("abcdefg", weights, strict=False))

    def model(texts):
        return expit([sum(weight[word] for word in text.split()) - 0.1 for text in texts])

    text = " ".join(weight)
    whole = model([text])[0]

    def keeps(extract):
        p = model([extract])[0]
        return (
            p > 0.5 and p >= 0.95 * whole if whole > 0.5 else 1 - p >= max(0.5, 0.95 * (1 - whole))
        )

    subsets = (words for n in range(len(weight) + 1) for words in combinations(weight, n))
    shortest = next(words for words in subsets if keeps(" ".join(words)))
    found = ew.rationale(explainer_of(model), text)
    assert keeps(found.text)
    assert len(found.spans) == len(shortest)


def test_words_that_only_work_together_are_all_found():
    text = "a not b c very d e good f"
    found = ew.rationale(explainer_of(needing("not", "very", "good")), text)
    assert found.text == "not very good"
    assert [text[start:end] for start, end in found.spans] == ["not", "very", "good"]
    assert (found.prediction, found.original_prediction, found.minimal) == (0.9, 0.9, True)


def test_a_repeated_pair_is_found_although_no_single_word_matters():
    found = ew.rationale(explainer_of(needing("x", "y")), "a x b y c x d y e")
    assert sorted(found.text.split()) == ["x", "y"]


@pytest.mark.parametrize("text", ["nothing special", ""])
def test_a_prediction_that_needs_no_word_says_so(text):
    found = ew.rationale(explainer_of(needing("x")), text)
    assert found.text == ""
    assert found.describe().startswith("No word is needed")


def test_sentences_can_be_the_parts():
    explainer = explainer_of(needing("loved"), unit="sentence")
    assert ew.rationale(explainer, "We went. We loved it. Bye.").text == "We loved it."


def test_a_regression_stays_near_its_prediction():
    worth = {"big": 10, "small": 0.2, "minus": -4}
    explainer = ew.Explainer(lambda T: [sum(map(worth.get, t.split())) for t in T], ew.Text())
    assert ew.rationale(explainer, "small big minus").text == "big minus"
    assert ew.rationale(explainer, "small big minus", tolerance=0).text == "small big minus"


@pytest.mark.parametrize("budget", [2, 10, 30])
def test_a_spent_budget_leaves_a_longer_extract_that_still_holds(budget):
    model = Recorder(needing("x", "y"))
    found = ew.rationale(explainer_of(model), "a " * 20 + "x y", budget=budget)
    assert len(model.seen) <= budget + 1
    assert needing("x", "y")([found.text]) == [0.9]
    assert not found.minimal
    assert "fewer may do" in found.describe()


def test_wrong_arguments_are_refused():
    explainer = explainer_of(needing("x"))
    with pytest.raises(TypeError, match="one string"):
        ew.rationale(explainer, ["a"])
    with pytest.raises(ValueError, match="tolerance"):
        ew.rationale(explainer, "a", tolerance=1)
    with pytest.raises(ValueError, match=r"Text\(\)"):
        ew.rationale(ew.Explainer(lambda X: X[:, 0], np.eye(2)), "a")


def test_real_spam_is_given_away_by_a_few_words_alone_or_in_a_batch():
    texts, y = sms()
    model = make_pipeline(TfidfVectorizer(), LogisticRegression(C=30)).fit(texts[:4000], y[:4000])
    spam = texts[4000:][model.predict(texts[4000:]) == "spam"]
    explainer = ew.Explainer(model, ew.Text())
    found = rationales(explainer._engine.context.model, explainer._engine.split(spam))
    extracts = model.predict_proba([one.text for one in found])[:, 1]
    assert (extracts >= 0.95 * model.predict_proba(spam)[:, 1]).all()
    assert np.median([len(one.spans) for one in found]) <= 4
    assert ew.rationale(explainer, spam.iloc[-1]).text == found[-1].text
