"""Counterfactuals that can be repeated to a customer: marked, unpadded, and of one class."""

import re
import warnings
from itertools import permutations, product
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import RandomForestClassifier

import explainwidgets as ew
from explainwidgets._analysis.counterfactuals import find_counterfactuals
from explainwidgets._explainer import engine_of
from explainwidgets._report.packing.archive import Archive
from tests.audit.support import classifier, hmeq
from tests.support import pipeline, real_data
from tests.widget.driving import User

GRID = pd.DataFrame(product(range(100), range(10), (0, 1)), columns=["loan", "years", "home"])


def sentences(found):
    return found.describe().split("\n- ")[1:]


def quietly(explainer, row, **options):
    return find_counterfactuals(engine_of(explainer), row, options)


def quirky(X):
    """Larger loans are riskier, but for a narrow dip."""
    dip = X["loan"].between(91, 92)
    return (0.2 + X["loan"] / 200 - 0.4 * dip - 0.02 * X["years"] - 0.1 * X["home"]).clip(0, 1)


def test_a_change_against_the_trend_comes_last_and_is_marked():
    explainer, row = classifier(quirky, GRID), GRID.query("loan == 90").head(1)
    ranges = {"years": (0, 3)}
    with warnings.catch_warnings(action="error"):
        found = ew.counterfactuals(explainer, row, ranges=ranges)
    assert "Caution" not in found.describe()
    assert (found.rows["loan"] <= 90).all()

    found = quietly(explainer, row, ranges={"loan": (90, None), "years": (0, 3)})
    assert found.rows["loan"].tolist() == [90, 91]
    assert "goes against the model's overall trend for loan" in sentences(found)[1]


def test_the_warning_gives_directions_that_keep_the_doubtful_change_out():
    def model(X):
        return (X["home"] == 1) | (X["loan"] == 92) | ((X["loan"] < 50) & (X["years"] > 0))

    explainer, row = classifier(model, GRID), GRID.query("loan == 90").head(1)
    with pytest.warns(UserWarning, match=re.escape("directions={'loan': 'down'}")):
        found = ew.counterfactuals(explainer, row, max_changes=1)
    assert ["Caution" in sentence for sentence in sentences(found)] == [False, True]
    assert "directions" not in found.describe()
    with warnings.catch_warnings(action="error"):
        found = ew.counterfactuals(explainer, row, directions={"loan": "down"})
    assert "Caution" not in found.describe()


def test_a_feature_that_helps_and_hurts_by_turns_is_marked():
    explainer = classifier(lambda X: X["loan"].between(30, 70), GRID)
    assert "helps in some ranges and hurts in others" in quietly(explainer, GRID[:1]).describe()


@pytest.mark.parametrize(
    ("level", "is_marked"),
    [
        *product(["unknown", "Unknown/none", "?", " ", "N/A", "not stated", "(missing)"], [True]),
        *product(["none", "NA", "missing payments", "known"], [False]),
    ],
)
def test_a_level_that_means_unknown_comes_last_though_it_is_the_shortest(level, is_marked):
    X = pd.DataFrame(product(["low", level], (0, 1), (0, 1)), columns=["balance", "a", "b"])
    explainer = classifier(lambda X: (X["balance"] == level) | (X["a"] + X["b"] == 2), X)
    found = quietly(explainer, X[:1])
    assert found.changes["feature"].iloc[-1] == ("balance" if is_marked else "b")
    assert ("makes balance unknown" in found.describe()) == is_marked


def test_a_dummy_that_means_unknown_is_marked():
    X = pd.get_dummies(pd.DataFrame({"job": ["clerk", "unknown"] * 5}), dtype=int)
    explainer = classifier(lambda X: X["job_unknown"], ew.Table(X, groups={"job": list(X)}))
    assert "makes job unknown" in quietly(explainer, X[:1]).describe()


def test_every_caution_that_applies_is_shown():
    X = pd.DataFrame({"a": [*range(1999), 5000], "b": ["x", "unknown"] * 1000})
    X["twin"] = X["b"] == "x"
    explainer = classifier(lambda X: (X["a"] > 4000) & (X["b"] == "unknown"), X)
    (sentence,) = sentences(quietly(explainer, X[:1]))
    for words in ("makes b unknown", "so extreme a value of a", "combination of b and twin"):
        assert words in sentence


def test_german_credit_has_no_unmarked_unknown_balance_or_larger_loan():
    X, y = real_data("credit")
    model = pipeline(RandomForestClassifier(30, random_state=0)).fit(X[:750], y[:750])
    explainer, declined = ew.Explainer(model, X[:750]), X[750:][model.predict(X[750:]) == 2]
    for at in range(12):
        found = quietly(explainer, declined.iloc[[at]], fixed=["age"])
        marks = [bool(re.search("Caution|Hardly", sentence)) for sentence in sentences(found)]
        assert marks == sorted(marks) != []
        for number, feature, before, after in found.changes.itertuples(index=False):
            assert marks[number] or not (
                after == "unknown" or (feature == "amount" and after > before)
            )


def test_on_hmeq_none_pads_a_shorter_one_and_all_speak_of_the_chance_of_default():
    model, reference, cases, _ = hmeq()
    explainer = ew.Explainer(model, reference, class_labels=["repays", "defaults"])
    declined = cases[model.predict_proba(cases)[:, 1] > 0.2]
    for at in range(12):
        found = quietly(explainer, declined.iloc[[at]], decision_threshold=0.2)
        sets = found.changes.groupby("counterfactual")["feature"].agg(frozenset)
        assert not any(a <= b for a, b in permutations(sets, 2))
        for sentence, chance in zip(sentences(found), found.predictions[1], strict=True):
            shown = re.search(r"“repays” \(chance of “defaults”: \D*([\d.]+)%", sentence)[1]
            assert float(shown) == pytest.approx(100 * chance, abs=1)


def test_a_limit_on_a_column_that_the_model_does_not_see_is_as_good_as_met():
    explainer, row = classifier(lambda X: X["loan"] > 50, GRID), GRID[:1].assign(job="clerk", age=3)
    found = ew.counterfactuals(explainer, row, ranges={"job": ["cook"]}, directions={"age": "up"})
    assert found.rows[["loan", "job"]].to_numpy().tolist() == [[51, "clerk"]]
    with pytest.raises(ValueError, match="Unknown column in ranges: 'jobs'"):
        ew.counterfactuals(explainer, row, ranges={"jobs": ["cook"]})


def two_models():
    """Only one of them sees `job`."""
    X = pd.DataFrame(product(range(10), ["none", "clerk", "cook"]), columns=["loan", "job"])
    return X, {
        "with": classifier(lambda X: (X["job"] != "none") | (X["loan"] > 6), X),
        "without": classifier(lambda X: X["loan"] > 4, X[["loan"]]),
    }


@pytest.mark.parametrize("front_end", [ew.Report, ew.ExplainerWidget])
def test_a_limit_on_a_column_of_no_model_is_refused_at_once(front_end):
    X, models = two_models()
    with pytest.raises(ValueError, match="Unknown column in directions: 'lone'"):
        front_end(models, X, counterfactuals={"fixed": [], "directions": {"lone": "up"}})


def test_a_report_applies_a_limit_where_it_can_and_tells_only_its_author_what_is_lacking():
    X, models = two_models()
    limits = {"fixed": [], "ranges": {"job": ["cook"]}}
    with (
        patch.object(Archive, "add_json", autospec=True, side_effect=Archive.add_json) as stored,
        pytest.warns(UserWarning, match="To reach “yes”, counterfactuals raise 'loan'"),
    ):
        ew.Report(models, X[:1], counterfactuals=limits).to_html()
    seeing, blind = (
        str(c.args[2]) for c in stored.call_args_list if "counterfactuals" in c.args[1]
    )
    assert ("“cook”" in seeing, "clerk" in seeing, "loan were 5" in blind) == (True, False, True)
    assert "`directions`" not in seeing + blind


def test_a_widget_applies_a_limit_where_it_can():
    X, models = two_models()
    for order, expected in [(["with", "without"], "“cook”"), (["without", "with"], "loan were 5")]:
        limits = {"ranges": {"job": ["cook"]}}
        user = User(ew.ExplainerWidget({k: models[k] for k in order}, X, counterfactuals=limits))
        user.open("What if")
        user.press("What would change the answer?")
        user.press("Search")
        assert expected in user.page.text
        assert "clerk" not in " ".join(user.texts("counterfactual"))


def test_a_cliff_near_one_end_is_a_trend_despite_a_small_dip_before_it():
    X = pd.DataFrame({"debt": np.arange(1_000) / 10, "late": np.arange(1_000) % 2})

    def risk(X):
        return 0.05 + 0.06 * (X["debt"] < 60) + 0.6 * (X["debt"] > 92) + 0.1 * X["late"]

    explainer = ew.Explainer(risk, X, classes=["ok", "bad"])
    said = ew.counterfactuals(explainer, X.iloc[[950]], fixed=["late"]).describe()
    assert "If debt were 91.9 " in said
    assert "Caution" not in said
