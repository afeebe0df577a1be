"""The classifier's highlight is its whole evidence, and it behaves as an estimator."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import BaseEstimator, ClassifierMixin, clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils import estimator_checks

import explainwidgets as ew
from tests.report.reader import Reader
from tests.widget.driving import User

FILLERS = np.array([f"w{number}" for number in range(30)])
CUES = {"spam": ["prize", "free"], "ham": ["lunch", "home"], "work": ["report", "meeting"]}
BAYES = make_pipeline(CountVectorizer(), MultinomialNB())


def messages(n, seed, classes=("ham", "spam")):
    """Ten words each, of which two give the class away."""
    rng, y = np.random.default_rng(seed), np.resize(classes, n)
    return [" ".join(rng.permutation([*rng.choice(FILLERS, 8), *CUES[own]])) for own in y], y


TEXTS, Y = messages(120, 0)
NEW, Y_NEW = messages(20, 1)


def words(model, texts):
    found = zip(texts, model.rationales(texts), strict=True)
    return [[text[start:end] for start, end in spans] for text, spans in found]


@pytest.fixture(scope="module")
def fitted():
    return ew.RationaleClassifier(BAYES).fit(TEXTS, Y)


class Spy(ClassifierMixin, BaseEstimator):
    """Records all that it is given."""

    def fit(self, X, y):
        self.learnt_, self.asked_, self.inner_ = list(X), [], clone(BAYES).fit(X, y)
        self.classes_ = self.inner_.classes_
        return self

    def predict_proba(self, X):
        self.asked_ += X
        return self.inner_.predict_proba(X)


@pytest.mark.parametrize("contiguous", [False, True])
def test_the_predictor_gets_nothing_but_the_rationale(contiguous):
    model = ew.RationaleClassifier(Spy(), contiguous=contiguous).fit(TEXTS, Y)
    chances = model.predict_proba(NEW)
    learnt, asked = ([" ".join(own) for own in words(model, texts)] for texts in (TEXTS, NEW))
    assert (model.predictor_.learnt_, model.predictor_.asked_) == (learnt, asked)
    assert {len(extract.split()) for extract in learnt + asked} == {2}
    assert_allclose(chances, clone(BAYES).fit(learnt, Y).predict_proba(asked))


def test_a_training_texts_rationale_does_not_depend_on_its_own_label():
    # Each has a word of its own, which an extractor that knew the label would pick.
    odd = [f"w1 w2 w3 {f'own{number} ' * 9}" for number in range(8)] * 2
    found = [
        words(ew.RationaleClassifier(BAYES, share=0.1).fit([*TEXTS, *pair], [*Y, own, own]), pair)
        for pair in (odd[at::8] for at in range(3))
        for own in ("ham", "spam")
    ]
    assert found[::2] == found[1::2]
    assert all(word.startswith("w") for pair in found for (word,) in pair)
    knowing = ew.RationaleClassifier(BAYES, share=0.1).fit([*TEXTS, odd[0]], [*Y, "spam"])
    assert words(knowing, [odd[0] + "w4"]) == [["own0"]]


@pytest.mark.parametrize("last", [MultinomialNB(), RidgeClassifier()], ids=["chances", "scores"])
@pytest.mark.parametrize("classes", [("ham", "spam"), tuple(CUES)], ids=["two", "three"])
def test_it_picks_the_words_that_give_the_class_away(last, classes):
    model = ew.RationaleClassifier(make_pipeline(CountVectorizer(), last))
    texts, y = messages(20, 1, classes)
    model.fit(*messages(120, 0, classes))
    assert [set(own) for own in words(model, texts)] == [set(CUES[own]) for own in y]
    assert model.score(texts, y) == 1
    for method in ("predict_proba", "decision_function"):
        assert hasattr(model, method) == hasattr(last, method)


def test_one_span_is_the_window_with_the_most_evidence():
    model = ew.RationaleClassifier(BAYES, share=0.3, contiguous=True).fit(TEXTS, Y)
    assert words(model, ["prize a b c d free, prize e f"]) == [["free, prize"]]


def test_spans_point_into_any_text_and_do_not_depend_on_the_batch(fitted):
    texts = ["", "  ", "😀 é\ud83d 東京 prize!", "x " * 999 + "free", TEXTS[0]]
    found = words(fitted, texts)
    assert found[:3] == [[], [], ["prize"]]
    assert (len(found[3]), found[3][-1]) == (200, "free")
    assert found == [words(fitted, [text])[0] for text in texts]
    assert fitted.predict(pd.Series(texts, dtype=object)).shape == (5,)


def test_it_can_be_cloned_searched_and_pickled(fitted):
    assert is_classifier(fitted)
    assert not hasattr(BAYES, "classes_")
    for check in (
        estimator_checks.check_no_attributes_set_in_init,
        estimator_checks.check_get_params_invariance,
        estimator_checks.check_set_params,
    ):
        check("RationaleClassifier", ew.RationaleClassifier(MultinomialNB()))
    with pytest.raises(NotFittedError):
        clone(fitted).rationales(NEW)
    assert pickle.loads(pickle.dumps(fitted)).rationales(TEXTS) == fitted.rationales(TEXTS)
    grid = {"share": [0.2], "estimator__multinomialnb__alpha": [1e9, 1.0]}
    search = GridSearchCV(fitted, grid, cv=2, scoring="neg_log_loss").fit(TEXTS, Y)
    assert_array_equal(search.predict_proba(NEW), fitted.predict_proba(NEW))
    user = User(ew.ExplainerWidget(ew.Explainer(search, ew.Text()), NEW))
    assert user.texts("own-rationale")


@pytest.mark.parametrize(
    ("options", "X", "error"),
    [
        ({"share": 20}, TEXTS, "share must be over 0 and at most 1, but is 20"),
        ({"contiguous": "no"}, TEXTS, "contiguous must be True or False"),
        ({}, TEXTS[0], "must be a list of texts"),
        ({}, [None, *TEXTS[1:]], "X holds None at 0"),
        ({}, pd.DataFrame({"text": TEXTS}), "Pass the column"),
        ({}, TEXTS[1:], "inconsistent numbers"),
    ],
)
def test_bad_input_is_refused_by_name(options, X, error):
    with pytest.raises((ValueError, TypeError), match=error):
        ew.RationaleClassifier(BAYES, **options).fit(X, Y)


MESSAGE = "w1 free w2 w3 w4 w5 w6 w7 w8 prize"
OWN = "The model’s own rationale: “free … prize”. It picked 2 of the 10 words"


def test_the_widget_tells_the_models_own_rationale_from_one_found_later(fitted):
    user = User(ew.ExplainerWidget(ew.Explainer(fitted, ew.Text()), [MESSAGE, ""]))
    user.click("Find an extract")
    assert user.text("own-rationale").startswith(OWN)
    assert user.text("rationale").startswith("Found after the fact: “")
    user.widget.instance = 1
    assert not user.texts("own-rationale")


def test_spans_of_a_rewritten_text_are_not_shown_as_the_originals(fitted):
    model = make_pipeline(FunctionTransformer(lambda texts: [t[3:] for t in texts]), fitted)
    user = User(ew.ExplainerWidget(ew.Explainer(model, ew.Text()), [MESSAGE]))
    assert user.texts("verdict")
    assert not user.texts("own-rationale")


def test_the_report_tells_them_apart_too(fitted, browser, tmp_path):
    html = ew.Report(ew.Explainer(fitted, ew.Text()), [MESSAGE, NEW[0]]).to_html()
    reader = Reader(browser, tmp_path, html, "#instance=0")
    assert reader.text("own-rationale").startswith(OWN)
    assert reader.text("rationale").startswith("Found after the fact: “")
    reader.close()
