"""Text columns inside a table."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import explainwidgets as ew
from tests.report.reader import everything
from tests.widget.driving import User

pytestmark = pytest.mark.filterwarnings("error")

X = pd.DataFrame(
    {
        "note": ["want refund now", None, "refund age refund", ""],
        "age": [20, 30, 40, 50],
        "reply": ["no", "sorry", "no no", "yes"],
        "plan": ["basic", "gold-7731", "basic", "gold-7731"],
    },
    index=list("abcd"),
)


def cost(X):
    refunds = X["note"].str.count("refund").fillna(-1)
    return refunds * X["age"] + 7 * X["reply"].str.count("no") + 3 * (X["plan"] == "basic")


@pytest.fixture(scope="module")
def explainer():
    return ew.Explainer(cost, ew.Table(X, text=["reply", "note"]))


def complaints(n=200):
    rng = np.random.default_rng(0)
    words = np.array(["late", "broken", "thanks", "great", "order", "the"])
    notes = [" ".join(rng.choice(words, rng.integers(1, 6))) for _ in range(n)]
    table = pd.DataFrame({"months": rng.integers(1, 60, n), "note": notes})
    y = (table["note"].str.count("broken") * 30 > table["months"]).astype(int)
    steps = make_column_transformer((TfidfVectorizer(), "note"), remainder="passthrough")
    model = make_pipeline(steps, LogisticRegression(C=30, max_iter=1000)).fit(table, y)
    return ew.Explainer(model, ew.Table(table, text=["note"]), progress=False), table, y


def test_words_are_left_out_and_columns_averaged_on_one_scale(explainer):
    found = explainer.explain(X).contributions()
    assert found.loc["a"].dropna().to_dict() == {
        "age": 20 - 35,
        "plan": 1.5,
        "note: want": 0,
        "note: refund": 20,
        "note: now": 0,
        "reply: no": 7,
    }
    # A missing text stays missing, and a word is not the column of the same name.
    assert found.loc["b"].dropna().to_dict() == {"age": 5, "plan": -1.5, "reply: sorry": 0}
    assert found.loc["c", ["age", "note: age", "note: refund"]].tolist() == [10, 0, 80]


def test_shapley_values_equal_brute_force(explainer):
    row, players = X.loc["a"], ["age", "plan", "want", "refund", "now", "no"]

    def worth(kept):
        note, reply = (" ".join(w for w in row[c].split() if w in kept) for c in ("note", "reply"))
        own = {name: row[name] for name in ("age", "plan") if name in kept}
        return cost(X.assign(note=note, reply=reply, **own)).mean()

    known, expected = {}, dict.fromkeys(players, 0.0)
    for order in permutations(players):
        sets = [frozenset(order[:size]) for size in range(7)]
        values = [known[s] if s in known else known.setdefault(s, worth(s)) for s in sets]
        for player, gain in zip(order, np.diff(values), strict=True):
            expected[player] += gain / 720
    for method in ("shapley", ew.Shapley(background=X)):
        one = explainer.explain(X, method)[0]
        np.testing.assert_allclose(one.contributions(), [*expected.values()], atol=1e-9)
        assert "refund" in one.describe()


@pytest.mark.parametrize("method", ["difference", "shapley", "lime"])
def test_a_pipelines_telling_word_and_column_are_found_alone_as_in_a_batch(method):
    explainer, table, _ = complaints()
    row = pd.DataFrame({"months": [3], "note": ["the order broken"]})
    alone = explainer.explain(row, method)[0].contributions(evaluator="probability")
    assert set(alone.nlargest(2).index) == {"months", "note: broken"}
    among = explainer.explain(pd.concat([table[:2], row]), method)[2]
    np.testing.assert_allclose(among.contributions(evaluator="probability"), alone, atol=1e-12)


def test_reasons_can_leave_out_a_word_or_a_whole_text(explainer):
    results = explainer.explain(X)
    assert {"note: refund", "reply: no"} < set(results.reasons()["feature"])
    for name in ("note", "note: refund"):
        features = set(results.reasons(exclude=[name])["feature"])
        assert features == {"age", "plan", "reply: no"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text": "note"}, "takes a list"),
        ({"text": ["notes"]}, "Did you mean 'note'"),
        ({"text": ["age"]}, "'age' holds 20"),
        ({"text": ["note"], "groups": {"all": ["note", "reply"]}}, "in a group"),
    ],
)
def test_a_column_that_is_no_text_is_refused(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ew.Explainer(cost, ew.Table(X, **options))


def test_a_report_hides_columns_but_never_claims_to_hide_words(explainer):
    options = {"methods": ["difference", "lime"]}
    assert "gold-7731" in everything(ew.Report(explainer, X, **options).to_html())
    hiding = ew.Report(explainer, X, hide=["plan"], **options)
    assert "gold-7731" not in everything(hiding.to_html()) + everything(
        hiding.to_html(instance="b")
    )
    with pytest.raises(ValueError, match="word by word"):
        ew.Report(explainer, X, hide=["note"])


def test_the_checks_and_the_search_for_pairs_run():
    explainer, table, y = complaints()
    assert ew.audit(explainer, table[:40], y[:40]).findings["status"].iloc[0] == "passed"
    pairs = ew.interactions(explainer, pd.DataFrame({"months": [3], "note": ["broken broken"]}))
    assert len(pairs) == 3


def test_the_widget_rewrites_a_text(explainer):
    user = User(ew.ExplainerWidget(explainer, X))
    assert "".join(user.drawn("own")["source"]).startswith("age: 20 · plan: basic\n\nnote: want")
    for tab in [*user.tabs.titles, "What if"]:
        user.open(tab)
    user.enter("note", "refund refund")
    assert "from 30 to 50" in user.text("summary")
    user.press("Reset")
    assert user.control("note").value == "want refund now"
