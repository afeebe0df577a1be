"""What every method must do. A new one is covered once it is in the registry."""

import pickle
import pickletools
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.linear_model import LinearRegression, LogisticRegression

import explainwidgets as ew
from explainwidgets._methods.registry import METHODS
from tests.report.reader import Reader
from tests.support import need
from tests.widget.driving import User

from .toy import Swap

X = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)), columns=["signal", "weak", "idle"])
SCORE = 3 * X["signal"] + X["weak"]
TARGETS = {"two": SCORE > 0, "three": np.digitize(SCORE, [-2, 2]), "number": SCORE}


@dataclass(frozen=True, kw_only=True)
class ShortLime(ew.Lime):
    n_features: int = 2


@pytest.fixture(params=[*METHODS.values(), Swap, ShortLime], ids=lambda kind: kind.__name__)
def method(request):
    return request.param()


@pytest.fixture(params=list(TARGETS))
def explainer(request):
    y = TARGETS[request.param]
    model = (LinearRegression() if request.param == "number" else LogisticRegression()).fit(X, y)
    model.coef_[..., 2] = 0
    target = 2 if request.param == "three" else None
    return ew.Explainer(model, X, target_class=target, progress=False)


def test_results_hold_the_models_own_predictions_and_rank_its_features(explainer, method):
    results, model = explainer.explain(X[:20], method), explainer._engine.model.estimator
    own = getattr(model, "predict_proba", model.predict)(X[:20])
    assert_allclose(results.predictions, own.reshape(20, -1))
    for evaluator in results.evaluators:
        sizes = results.contributions(evaluator=evaluator).abs().mean()
        assert sizes["signal"] > sizes["weak"] > 3 * sizes["idle"]
        assert (results.errors(evaluator=evaluator) >= 0).all(axis=None)


def test_an_instance_gets_the_same_numbers_alone_and_in_any_order(explainer, method):
    whole = explainer.explain(X[:6], method).contributions()
    for rows in ([4], [5, 0, 5, 2]):
        found = explainer.explain(X.iloc[rows], method).contributions()
        assert_frame_equal(found, whole.iloc[rows], atol=1e-7)


def test_results_are_plain_data_without_the_model_or_the_reference_rows(explainer, method):
    results = explainer.explain(X[:2], method)
    stored = pickle.dumps(results)
    names = {text for _, text, _ in pickletools.genops(stored) if isinstance(text, str)}
    assert not any(name.startswith(("sklearn", "explainwidgets._model")) for name in names)
    # The schema holds cut points and extremes. No whole reference row is there.
    assert not any(all(cell.tobytes() in stored for cell in row) for row in X.to_numpy()[2:10])
    assert pickle.loads(stored)[1].describe() == results[1].describe()


def test_a_result_of_a_lambda_pickles_to_a_size_that_ignores_the_reference():
    def size(n_rows):
        rows = pd.DataFrame(np.random.default_rng(0).normal(size=(n_rows, 10)))
        return len(pickle.dumps(ew.Explainer(lambda X: X[0], rows).explain(rows[:1])[0]))

    assert size(20_000) < 1.1 * size(200) < 20_000


def test_texts_and_images_pickle_without_the_users_functions():
    need("skimage")
    halves = ew.Images(segments=lambda image: np.indices(image.shape)[0] // 4, hide=0)
    for explainer, cases in (
        (ew.Explainer(lambda texts: [len(text) for text in texts], ew.Text()), ["a few words"]),
        (ew.Explainer(lambda images: images[:, 0, 0], halves), np.ones((1, 8, 8))),
    ):
        one = explainer.explain(cases)[0]
        assert pickle.loads(pickle.dumps(one)).describe() == one.describe()


def test_the_widget_the_report_and_the_checks_take_the_method(method, browser, tmp_path):
    y = TARGETS["two"]
    explainer = ew.Explainer(LogisticRegression().fit(X, y), X, progress=False)
    one, methods = explainer.explain(X[:1], method)[0], [method]
    if one.method != "difference":
        methods.append("difference")
    strongest = one.contributions(evaluator="probability").abs().idxmax()
    user = User(ew.ExplainerWidget(explainer, X[:9], y[:9], methods=methods))
    assert strongest in user.text("reasons")
    for tab in user.widget._screen.tabs.titles:
        user.open(tab)
        assert user.texts("failure") == []
    html = ew.Report(explainer, X[:9], y[:9], methods=methods).to_html()
    reader = Reader(browser, tmp_path, html, "#instance=0")
    assert strongest in reader.text("reasons")
    assert ("swapped only once" in reader.text("caveats")) == isinstance(method, Swap)
    reader.go("#overview")
    reader.close()
    found = ew.audit(explainer, X, y, methods=method, only=["faithfulness", "stability"])
    assert found.evidence["faithfulness"]["passed"].all()
