"""Data that is explained a chunk at a time."""

import tracemalloc
import weakref

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from pandas.testing import assert_frame_equal

import explainwidgets as ew
from explainwidgets._methods import trees
from tests.support import loans, pipeline
from tests.trees.oracles import estimator, problem

X, y = loans()


@pytest.fixture(scope="module")
def explainer():
    classes = np.where(X["noise"] > 1, "late", y)
    return ew.Explainer(pipeline(estimator("forest")).fit(X, classes), X)


@pytest.mark.parametrize("method", ["difference", "shapley"])
def test_merged_summaries_equal_the_summary_of_all_rows(explainer, method):
    rows = X.sort_values("months")  # So that early chunks lack most intervals.
    chunks = (explainer.explain(chunk, method) for chunk in (rows[:1], rows[1:40], rows[40:]))
    expected = explainer.explain(X, method).summary("late", "probability")
    assert_frame_equal(ew.summarize(chunks, "late", "probability"), expected)


def test_a_file_is_summarized_without_keeping_its_chunks(explainer, tmp_path):
    X.to_csv(path := tmp_path / "loans.csv")
    alive, counts = weakref.WeakSet(), []

    def chunks():
        for chunk in pd.read_csv(path, index_col=0, chunksize=50):
            counts.append(len(alive))
            alive.add(results := explainer.explain(chunk))
            yield results

    whole = explainer.explain(pd.read_csv(path, index_col=0))
    assert_frame_equal(ew.summarize(chunks(), "default"), whole.summary("default"))
    assert counts == [0, 1, 1, 1, 1, 1]


def test_later_texts_bring_new_words():
    texts = ["good film", "bad film", "good good cast", "dull plot"]
    score = {"good": 3.0, "bad": -2.0, "dull": -1.0, "cast": 0.5, "plot": 0.25}
    explainer = ew.Explainer(
        lambda batch: [sum(score.get(word, 0) for word in text.split()) for text in batch],
        ew.Text(texts),
    )
    merged = ew.summarize(explainer.explain([text]) for text in texts)
    assert_frame_equal(merged, explainer.explain(texts).summary())


def test_summaries_that_do_not_belong_together_are_refused(explainer):
    first = explainer.explain(X[:5])
    other_bins = ew.Explainer(explainer._engine.context.model.estimator, ew.Table(X, bins=3))
    with pytest.raises(ValueError, match="different features or intervals"):
        ew.summarize([first, other_bins.explain(X[:5])], "late")
    with pytest.raises(ValueError, match="differ in their method"):
        ew.summarize([first, explainer.explain(X[:5], "shapley")], "late", "probability")
    with pytest.raises(ValueError, match="3 classes"):
        ew.summarize([explainer.explain(X[:1])])
    with pytest.raises(ValueError, match="no chunks"):
        ew.summarize([])
    with pytest.raises(TypeError, match="got a DataFrame"):
        ew.summarize([X])


@pytest.mark.parametrize("method", ["difference", "shapley"])
def test_repeated_rows_get_their_numbers_across_chunks(method, monkeypatch):
    table, outcome = problem()
    model = estimator("forest").fit(table, outcome)
    expected = ew.Explainer(model, table).explain(table, method, route="trees").contributions()
    monkeypatch.setattr(trees, "CHUNK_NUMBERS", 700)
    picks = np.random.default_rng(0).integers(len(table), size=500)
    results = ew.Explainer(model, table).explain(table.iloc[picks], method, route="trees")
    assert_array_equal(results.contributions(), expected.iloc[picks])


def test_working_memory_does_not_grow_with_the_rows(monkeypatch):
    monkeypatch.setattr(trees, "CHUNK_NUMBERS", 40_000)
    table, outcome = problem(n_rows=20_000)
    explainer = ew.Explainer(estimator("tree").fit(table[:300], outcome[:300]), table[:300])
    method = ew.PredictionDifference(what_if=True)
    explainer.explain(table[:1], method, route="trees")

    def beyond_the_results(rows):
        tracemalloc.start()
        results = explainer.explain(rows, method, route="trees")
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(results) == len(rows)
        return peak - kept

    assert beyond_the_results(table) < 1.5 * beyond_the_results(table[:2_000])
