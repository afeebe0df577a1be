"""The shapes and wording of results."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from explainwidgets._language import formats
from explainwidgets._results.outcomes import read_outcomes
from explainwidgets._utils.files import replacing
from tests.support import loans, pipeline

X, y = loans(150)


@pytest.fixture(scope="module")
def results():
    model = pipeline(LogisticRegression()).fit(X, y)
    table = ew.Table(X, labels={"income": "Yearly income"})
    return ew.Explainer(model, table, class_labels={"repaid": "paid back"}).explain(X)


def test_the_summary_holds_the_means_of_both_signs_over_all_rows_of_a_group(results):
    contributions, summary = results.contributions(), results.summary()
    whole = summary[summary["scope"] == "feature"].set_index("feature")
    expected = contributions.abs().mean().sort_values(ascending=False)
    assert list(whole.index) == list(expected.index)
    assert_allclose(whole["positive"] - whole["negative"], expected)
    values = summary.set_index(["feature", "value"])[["count", "positive", "negative"]]
    for key, rows in [
        (("job", "none"), X["job"] == "none"),
        (("income", "not provided"), X["income"].isna()),
    ]:
        group = contributions.loc[rows, key[0]]
        assert_allclose(
            values.loc[key], [len(group), group.clip(0).mean(), group.clip(None, 0).mean()]
        )
    assert (summary[summary["scope"] == "value"].groupby("feature")["count"].sum() == len(X)).all()


def test_the_long_frame_holds_raw_values_and_every_class(results):
    long = results.to_frame("probability")
    assert list(long) == ["instance", "feature", "value", "class", "contribution"]
    cell = long.set_index(["instance", "feature", "class"]).loc["L0003", "job", "default"]
    assert cell["value"] == X.loc["L0003", "job"]
    assert (
        cell["contribution"] == results.contributions("default", "probability").loc["L0003", "job"]
    )
    assert long["value"].isna().sum() == 2 * X["income"].isna().sum()


def test_a_description_uses_readers_names_and_shows_a_gap_as_a_gap():
    data = pd.DataFrame({"debt": [1.0, 1.0, 1.0, np.nan]})
    explainer = ew.Explainer(
        lambda rows: np.where(rows["debt"].isna(), 0.9, 0.1),
        ew.Table(data, labels={"debt": "Debt to income"}),
        classes=[0, 1],
        class_labels=["repaid", "default"],
    )
    assert explainer.explain(data)[3].describe().splitlines() == [
        "The model predicts “default” (90%).",
        "Towards “default”:",
        "- Debt to income: not provided (+60 points; typical: 1)",
    ]


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda r: r.contributions("paid"), ValueError, "choose from 'default', 'repaid'"),
        (lambda r: r.contributions(evaluator="informaton"), ValueError, "mean 'information'"),
        (lambda r: r.baseline(), ValueError, "do not add up"),
        (lambda r: r["L0001"], TypeError, "by position"),
        (lambda r: r[150], IndexError, "150 instances"),
    ],
)
def test_a_wrong_question_is_refused_with_the_way_out(results, ask, error, message):
    with pytest.raises(error, match=message):
        ask(results)


def test_results_cannot_be_changed_through_their_frames_and_survive_pickling(results):
    before = results.contributions(evaluator="probability").copy()
    for frame in (results.contributions(evaluator="probability"), results.predictions):
        frame.iloc[:] = 0
    again = pickle.loads(pickle.dumps(results))
    assert_frame_equal(again.contributions(evaluator="probability"), before)
    assert_allclose(again.predictions.sum(axis=1), 1)


@pytest.mark.parametrize(
    ("outcomes", "message"),
    [
        (y[:-1], "150 rows, but y has shape"),
        (y[::-1], "different indexes"),
        (y == "repaid", "classes are"),
    ],
)
def test_outcomes_that_do_not_match_are_refused(results, outcomes, message):
    with pytest.raises(ValueError, match=message):
        read_outcomes(outcomes, X.index, results._data.task)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (34.852448225, "34.85"),
        (5.55e4, "55,500"),
        (1999, "1999"),
        (12345.67, "12,345.67"),
        (np.float32(0.1), "0.1"),
        (-0.00001234567, "−0.00001235"),
        (2**60, "1,152,921,504,606,846,976"),
        (np.True_, "yes"),
        (pd.NA, "not provided"),
        (pd.NaT, "not provided"),
        ("NaN", "NaN"),
        ("a\x1bb\n", "a\ufffdb "),
        (pd.Timestamp("2024-03-05"), "2024-03-05"),
        (pd.Timestamp("2024-03-05 14:30", tz="Europe/Paris"), "2024-03-05 14:30 CET"),
    ],
)
def test_values_read_as_people_write_them(value, text):
    assert formats.show_value(value) == text


def test_a_probability_never_rounds_to_a_false_certainty():
    texts = [formats.percent(p) for p in (0, 1e-9, 0.125, 0.9951, 1)]
    assert texts == ["0%", "under 1%", "13%", "over 99%", "100%"]


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "report.html"
    path.write_text("old")

    def write_half():
        with replacing(path) as draft:
            draft.write_text("ne")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
