"""A file never holds nearly the model: it is checked twice, or refused with the reason."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures

import explainwidgets as ew
from explainwidgets._report.live import trees
from tests.trees.oracles import estimator, problem

from .edits import live_report

X, Y = problem()


class Overruled(LogisticRegression):
    def predict_proba(self, X):
        return np.where(X[["a"]] == 1.234, [1.0, 0.0], super().predict_proba(X))


REFUSED = {
    "KNeighborsClassifier is not": KNeighborsClassifier,
    "PCA step is not known to keep columns apart": lambda: make_pipeline(PCA(), estimator("tree")),
    "PolynomialFeatures step": lambda: make_pipeline(PolynomialFeatures(), LogisticRegression()),
    "code of its own": Overruled,
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_model_that_cannot_be_carried_is_refused_before_any_is_asked(reason, monkeypatch):
    models = {"fine": estimator("tree"), "odd": REFUSED[reason]()}
    explainers = {name: ew.Explainer(model.fit(X, Y), X) for name, model in models.items()}
    monkeypatch.setattr("explainwidgets._engine.Engine.predict", None)
    with pytest.raises(ValueError, match=f"cannot put odd into the file: .*{reason}"):
        ew.Report(explainers, X, live=True)


def test_what_is_no_model_of_a_table_is_refused():
    with pytest.raises(ValueError, match=r"a function is not a tree model .* nor a linear"):
        live_report(lambda rows: rows["a"].to_numpy(), X)
    texts = ew.Explainer(lambda texts: [len(text) for text in texts], ew.Text(["a b", "c"]))
    with pytest.raises(ValueError, match="not rows of a table"):
        ew.Report(texts, ["a b"], live=True)
    results = ew.Explainer(LogisticRegression().fit(X, Y), X).explain(X[:5])
    with pytest.raises((TypeError, ValueError), match="live"):
        ew.Report(results, live=True)


def test_options_that_the_page_cannot_honour_are_refused():
    model = LogisticRegression().fit(X, Y)
    with pytest.raises(ValueError, match="cannot go with hide"):
        live_report(model, X, hide=["a"])
    with pytest.raises(ValueError, match="forget='conditional'"):
        live_report(model, X, methods=ew.PredictionDifference(forget="conditional"))


def test_a_model_over_the_limit_is_refused_with_its_size(monkeypatch):
    model = estimator("forest").fit(X, Y)
    n_leaves = sum(tree.get_n_leaves() for tree in model)
    monkeypatch.setattr(trees, "MAX_LEAVES", n_leaves)
    live_report(model, X)
    monkeypatch.setattr(trees, "MAX_LEAVES", n_leaves - 1)
    with pytest.raises(ValueError, match=f"hold {n_leaves} numbers, and the limit is"):
        live_report(model, X)


def test_a_step_with_no_end_of_jumps_is_refused():
    step = make_column_transformer((FunctionTransformer(lambda a: a * 1e7 % 1), ["a"]))
    with pytest.raises(ValueError, match="make of 'a' is too irregular"):
        live_report(make_pipeline(step, estimator("tree")).fit(X, Y), X)


def test_a_step_that_looks_at_other_rows_is_refused():
    step = make_column_transformer((FunctionTransformer(lambda a: a - a.mean()), ["a"]))
    model = make_pipeline(step, LinearRegression()).fit(X, Y)
    with pytest.warns(UserWarning, match="other cases"):
        explainer = ew.Explainer(model, X)
    with pytest.raises(ValueError, match="cannot put"):
        ew.Report(explainer, X, live=True)


@pytest.mark.parametrize("fault", ["cut points", "gaps"])
def test_python_finds_a_fault_that_no_real_row_meets(monkeypatch, fault):
    tabulate = trees.Trees._tabulate

    def spoilt(function):
        if fault == "cut points":
            return replace(function, cuts=np.nextafter(function.cuts, np.inf))
        gap = function.codes[0 if function.codes[-1] else -2]
        return replace(function, codes=np.append(function.codes[:-1], gap))

    def faulty(self, domain):
        domain, functions = tabulate(self, domain)
        return domain, [*map(spoilt, functions)]

    monkeypatch.setattr(trees.Trees, "_tabulate", faulty)
    with pytest.raises(ValueError, match=f"other answers .* rows (beside|with) {fault}"):
        live_report(estimator("lightgbm").fit(X, Y), X)


def test_the_page_turns_editing_off_if_its_answers_differ(read, monkeypatch):
    arrays = trees.Trees.arrays
    monkeypatch.setattr(
        trees.Trees,
        "arrays",
        lambda self: {**arrays(self), "leaves": arrays(self)["leaves"] + 1e-6},
    )
    reader = read(live_report(estimator("lightgbm").fit(X, Y), X), "#new&a=1", unfolds=False)
    assert reader.page.get_by_text("Editing is turned off").locator("visible=true").count() == 1
    assert not reader.at("editor").is_visible()
    reader.go("#instance=0")
    assert reader.at("verdict").is_visible()
    assert reader.at("unsound").is_visible()
    assert not reader.page.locator('a[href^="#new"]:visible, a[href^="#edit"]:visible').count()


def test_a_model_that_was_fitted_again_before_saving_is_not_passed_off_as_the_old(read):
    model = LogisticRegression().fit(X, Y)
    report = live_report(model, X)
    model.fit(X[:100], Y[:100])
    assert read(report, "#new", unfolds=False).at("unsound").is_visible()
