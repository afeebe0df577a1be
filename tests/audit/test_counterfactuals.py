from itertools import combinations, product
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal
from sklearn.datasets import load_iris
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier

import explainwidgets as ew
from explainwidgets._analysis.counterfactuals import recourse_of, recourses
from explainwidgets._explainer import engine_of
from explainwidgets._model.adapter import Model
from tests.audit.support import classifier, normal_table, sigmoid
from tests.support import loans, pipeline

pytestmark = pytest.mark.filterwarnings("ignore:To reach")

GRID = pd.DataFrame(product(range(0, 50, 1), range(0, 50, 7)), columns=["a", "b"])
BITS = pd.DataFrame(product((0, 1), repeat=5), columns=list("abcde"))


def assert_valid_and_minimal(decide, row, rows):
    """Each row flips the decision, and no part of its changes does."""
    before = decide(row)[0]
    for at in range(len(rows)):
        new = rows.iloc[[at]].set_axis(row.index)
        changed = [column for column in row if not new[column].equals(row[column])]
        subsets = [s for size in range(len(changed) + 1) for s in combinations(changed, size)]
        parts = pd.concat([row.assign(**new[list(subset)]) for subset in subsets])
        assert (decide(parts) != before).tolist() == [False] * (len(parts) - 1) + [True]


def test_a_forests_counterfactuals_are_valid_minimal_different_and_repeatable():
    X, y = loans()
    model = pipeline(RandomForestClassifier(10, random_state=0)).fit(X, y)
    explainer = ew.Explainer(model, X)
    for at in [0, 1, 2, int(X["income"].isna().argmax())]:
        row = X.iloc[[at]]
        found = ew.counterfactuals(explainer, row, fixed=["job"])
        sets = found.changes.groupby("counterfactual")["feature"].agg(frozenset)
        assert 1 <= len(found) == sets.nunique() <= 3
        assert "job" not in set(found.changes["feature"])
        assert found.rows.dtypes.equals(row.dtypes)
        assert_valid_and_minimal(model.predict, row, found.rows)
        np.testing.assert_allclose(found.predictions, model.predict_proba(found.rows))
    assert_frame_equal(ew.counterfactuals(explainer, row, fixed=["job"]).rows, found.rows)


@given(st.integers(0, 2**32), st.integers(0, 31), st.sampled_from([0.05, 0.3]))
def test_any_boolean_function_gets_as_few_changes_as_brute_force(seed, start, density):
    table = np.random.default_rng(seed).random(32) < density

    def decide(X):
        return table[X.to_numpy() @ [16, 8, 4, 2, 1]]

    row = BITS.iloc[[start]]
    # A change with a caution gives way to longer ones, so no trend is to count here.
    with patch("explainwidgets._analysis.counterfactuals.trends._CLEAR", 1e300):
        found = ew.counterfactuals(classifier(decide, BITS), row)
    assert_valid_and_minimal(decide, row, found.rows)
    distances = (row.iloc[0] != BITS).sum(axis=1)[table != table[start]]
    sizes = found.changes.groupby("counterfactual").size()
    assert min(sizes, default=None) == min(distances, default=None)


def test_a_model_that_no_small_step_moves_is_solved_from_reference_rows():
    X = normal_table(400, [f"x{number}" for number in range(30)])
    X.iloc[:20, :5] = 5 + X.iloc[:20, :5] / 10
    X.iloc[:20, 5:] *= 3

    def decide(X):
        return (X.iloc[:, :5] > 1.2).all(axis=1).to_numpy()

    row = X.iloc[[30]] * 0
    found = ew.counterfactuals(classifier(decide, X), row)
    assert found.changes["feature"].tolist() == list(X.columns[:5])
    assert_valid_and_minimal(decide, row, found.rows)


def test_each_number_moves_no_further_than_it_must():
    explainer = classifier(lambda X: X["a"] + 2 * X["b"] >= 40, GRID)
    found = ew.counterfactuals(explainer, pd.DataFrame({"a": [10], "b": [0]}), n=2)
    assert sorted(found.rows.to_numpy().tolist()) == [[10, 21], [40, 0]]


def test_a_gap_is_filled_with_the_most_ordinary_value_that_will_do():
    explainer = classifier(lambda X: X["a"] < 20, GRID.astype(float))
    found = ew.counterfactuals(explainer, pd.DataFrame({"a": [np.nan], "b": [0.0]}))
    assert found.rows["a"].tolist() == [19]


@pytest.mark.parametrize("direction", ["up", "down"])
def test_a_direction_lets_a_gap_be_filled(direction):
    X = pd.DataFrame({"debt": np.tile([10, 20, 30, np.nan], 30)})
    explainer = ew.Explainer(lambda X: 0.1 + 0.8 * X["debt"].isna(), X, classes=["no", "yes"])
    found = ew.counterfactuals(explainer, X.iloc[[3]], directions={"debt": direction})
    assert found.rows["debt"].tolist() == [20]


def test_ranges_and_directions_hold():
    explainer = classifier(lambda X: (X["a"] - 20).abs() + X["b"] > 12, GRID)
    row = pd.DataFrame({"a": [22], "b": [0]})

    def first(**options):
        return ew.counterfactuals(explainer, row, n=1, **options).rows.to_numpy().tolist()

    assert first(fixed=["b"]) == [[33, 0]]
    assert first(fixed=["b"], directions={"a": "down"}) == [[7, 0]]
    assert first(fixed=["b"], ranges={"a": (41, None)}) == [[41, 0]]
    assert first(ranges={"a": (15, 28), "b": (0, 7)}) == [[26, 7]]
    assert first(ranges={"a": (100, 200), "b": (None, 7)}) == []


def test_the_decision_threshold_is_the_users_or_else_the_models():
    explainer = classifier(lambda X: X["a"] / 50, GRID)
    row = GRID.iloc[[0]]
    assert ew.counterfactuals(explainer, row, decision_threshold=0.81).rows["a"].tolist() == [41]
    model = FixedThresholdClassifier(LogisticRegression(C=0.001), threshold=0.9)
    model.fit(GRID, GRID["a"] > 20)
    found = ew.counterfactuals(ew.Explainer(model, GRID), row)
    assert found.predictions[True].between(0.9, 0.93).all()
    assert len(found) > 0


def test_a_regression_reaches_a_narrow_range():
    explainer = ew.Explainer(lambda X: 10 * X["a"] + X["b"], GRID)
    found = ew.counterfactuals(explainer, GRID.iloc[[0]], target_range=(306, 308))
    assert found.predictions["prediction"].tolist() == [307]
    assert "If a were 30 instead of 0 and b were 7 instead of 0" in found.describe()


def test_one_of_many_classes_can_be_asked_for_and_an_array_gets_an_array():
    X, y = load_iris(return_X_y=True)
    model = LogisticRegression(max_iter=300).fit(X, y)
    explainer = ew.Explainer(model, X)
    assert set(model.predict(ew.counterfactuals(explainer, X[[0]], target_class=2).rows)) == {2}
    assert 0 not in model.predict(ew.counterfactuals(explainer, X[[0]]).rows)


def test_none_found_is_said_with_the_reason():
    explainer, row = classifier(lambda X: X["a"] > 30, GRID), GRID.iloc[[0]]
    for options, words in [
        ({"fixed": ["a"]}, "was found that makes it predict “yes”"),
        ({"fixed": ["a", "b"]}, "Nothing is free"),
        ({"target_class": "no"}, "already “no”"),
    ]:
        found = ew.counterfactuals(explainer, row, **options)
        assert words in found.describe()
        assert (len(found), len(found.changes), len(found.predictions)) == (0, 0, 0)
        assert found.rows.dtypes.equals(row.dtypes)


def test_combinations_that_the_data_lacks_come_last_and_are_marked():
    X = pd.DataFrame(product((0, 1), (0, 1), range(50)), columns=["a", "free", "n"])
    X["twin"] = X["a"]
    explainer = classifier(lambda X: (X["a"] == 1) | ((X["free"] == 1) & (X["n"] > 40)), X)
    first, second = ew.counterfactuals(explainer, X.iloc[[0]]).describe().splitlines()[1:]
    assert "If free were 1 instead of 0 and n were 41" in first
    assert second.endswith(
        "Hardly any case in the training data has this combination of a and twin."
    )


def test_a_pair_of_steps_is_found_at_its_shortest_in_two_model_calls():
    X = pd.DataFrame(product(range(30), range(30)), columns=["a", "b"])
    calls = []

    def steps(X):
        calls.append(len(X))
        return 0.1 + 0.3 * (X["a"] > 11) + 0.3 * (X["b"] > 17)

    explainer = classifier(steps, X)
    ew.counterfactuals(explainer, X.iloc[[1]])  # The first search also works out the trends.
    calls.clear()
    assert ew.counterfactuals(explainer, X.iloc[[0]], n=1).rows.to_numpy().tolist() == [[12, 18]]
    assert len(calls) == 2


def test_a_plausible_way_is_found_even_if_an_odd_one_is_far_shorter():
    X = BITS.loc[BITS.index.repeat(5)].assign(twin=lambda X: X["a"])
    explainer = classifier(lambda X: sigmoid(5 * X["a"] + X[list("bcde")].sum(axis=1) - 3.5), X)
    changes = ew.counterfactuals(explainer, X.iloc[[0]]).changes
    assert changes.groupby("counterfactual")["feature"].agg("".join).tolist() == ["bcde", "a"]


def test_every_dtype_survives_and_columns_stay_as_the_row_has_them():
    X = pd.DataFrame(
        {
            "count": pd.array([*range(39), None], dtype="Int64"),
            "grade": pd.Categorical(list("lmhm") * 10, list("lmh"), ordered=True),
            "day": pd.date_range("2020-01-01", periods=40, tz="Europe/Paris"),
            "size": np.linspace(0, 1, 40),
            "red": [0, 1] * 20,
            "blue": [1, 0] * 20,
        }
    )

    def model(batch):
        assert batch.dtypes.equals(X.dtypes)
        late = batch["day"] > X["day"][19]
        many = batch["count"].fillna(0).to_numpy() > 30
        return many | (batch["grade"] == "h") | late | (batch["size"] > 0.7) | (batch["red"] == 1)

    explainer = classifier(model, ew.Table(X, groups={"colour": ["red", "blue"]}))
    row = X.iloc[[0], ::-1].astype({"size": "float32"}).assign(id="A7")
    options = {"directions": {"grade": "up"}, "ranges": {"day": ("2020-01-25", None)}}
    found = ew.counterfactuals(explainer, row, n=5, fixed=["id"], **options)
    assert found.rows.dtypes.equals(row.dtypes)
    assert dict(zip(found.changes["feature"], found.changes["after"], strict=True)) == {
        "count": 31,
        "grade": "h",
        "day": X["day"][24],
        "size": pytest.approx(0.705, abs=0.006),
        "colour": (1, 0),
    }
    assert (explainer.explain(found.rows).predictions["yes"] == 1).all()
    assert "colour" not in ew.counterfactuals(explainer, row, n=5, fixed=["blue"]).describe()


def test_an_extreme_value_comes_last_and_is_marked():
    X = pd.DataFrame({"a": [*range(1999), 5000], "b": [0, 1] * 1000, "c": [0, 0, 1, 1] * 500})
    explainer = classifier(lambda X: (X["a"] > 4000) | (X["b"] + X["c"] == 2), X)
    first, second = ew.counterfactuals(explainer, X.iloc[[0]]).describe().splitlines()[1:]
    assert first.startswith("- If b were 1 instead of 0 and c were 1")
    assert second.endswith("Hardly any case in the training data has so extreme a value of a.")


def test_a_narrow_window_is_found_in_a_column_of_mostly_zeros():
    X = pd.DataFrame({"gain": [0] * 2000 + [*range(100, 5000, 100)] + [99_999] * 9})
    explainer = classifier(lambda X: (X["gain"] == 3300) | (X["gain"] > 7000), X)
    assert ew.counterfactuals(explainer, X.iloc[[0]]).rows["gain"].tolist() == [3300]


def test_the_words_quote_levels_and_explain_a_close_call_and_a_moved_threshold():
    X = pd.DataFrame({"home": ["unknown", "other"] * 5})
    explainer = classifier(lambda X: np.where(X["home"] == "other", 0.202, 0.1), X)
    assert ew.counterfactuals(explainer, X.head(1), decision_threshold=0.2).describe() == (
        "The model predicts “no”. The chance of “yes” is 10%. The model predicts “yes” when the "
        "chance of that is above 20%.\n- If home were “other” instead of “unknown”, the model "
        "would predict “yes” (20.2%)."
    )


def test_levels_can_be_limited_and_nobody_is_given_anothers_name():
    X = pd.DataFrame({"job": list("abcd") * 20, "name": [f"n{n % 70}" for n in range(80)]})
    explainer = classifier(lambda X: sigmoid((X["job"] > "b") + (X["name"] != "n0") * 1 - 0.5), X)
    found = ew.counterfactuals(explainer, X.iloc[[0]], ranges={"job": ["b", "d"]})
    assert found.rows.to_numpy().tolist() == [["d", "n0"]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fixed": ["month"]}, "Did you mean 'months'"),
        ({"directions": ["months"]}, "must be a mapping"),
        ({"directions": {"job": "up"}}, "has no order"),
        ({"directions": {"months": "higher"}}, "'up', 'down'"),
        ({"ranges": {"months": (9, 3)}}, r"\(low, high\)"),
        ({"ranges": {"job": ["pilot"]}}, "Unknown value of 'job'"),
        ({"target_range": (0, 1)}, "for regression"),
        ({"max_changes": 11}, "at most 10"),
        ({"n": 0}, "n must be"),
    ],
)
def test_bad_options_are_named(options, message):
    X = loans(30)[0]
    with pytest.raises((TypeError, ValueError), match=message):
        ew.counterfactuals(classifier(lambda X: X["months"] > 30, X), X.head(1), **options)


def test_bad_subjects_are_named():
    explainer = ew.Explainer(lambda X: X["a"], GRID)
    with pytest.raises(ValueError, match="needs the range to reach"):
        ew.counterfactuals(explainer, GRID.head(1))
    with pytest.raises(ValueError, match="takes one row"):
        ew.counterfactuals(explainer, GRID.head(2))
    with pytest.raises(TypeError, match="is for tables"):
        ew.counterfactuals(ew.Explainer(len, ew.Text()), ["text"])


def boosted():
    X, y = loans()
    return pipeline(GradientBoostingClassifier(n_estimators=30, random_state=0)).fit(X, y), X


def test_a_boosters_trees_give_the_models_own_counterfactuals_in_few_rows():
    model, X = boosted()
    read = ew.Explainer(model, X)
    called = ew.Explainer(lambda X: model.predict_proba(X), X, classes=list(model.classes_))
    ew.counterfactuals(read, X.iloc[[9]])
    for at in [0, 1, 2, int(X["income"].isna().argmax())]:
        row = X.iloc[[at]]
        with patch.object(Model, "predict", autospec=True, side_effect=Model.predict) as predict:
            found = ew.counterfactuals(read, row)
        assert predict.call_count == 1
        assert_valid_and_minimal(model.predict, row, found.rows)
        assert_frame_equal(found.rows, ew.counterfactuals(called, row).rows)
        np.testing.assert_array_equal(found.predictions, model.predict_proba(found.rows))


def test_trees_that_no_longer_match_give_way_to_the_model():
    model, X = boosted()
    explainer = ew.Explainer(model, X)
    ew.counterfactuals(explainer, X.iloc[[0]])
    model.fit(X, X["income"].fillna(0) > X["income"].median())
    with pytest.warns(UserWarning, match="do not match the model"):
        found = ew.counterfactuals(explainer, X.iloc[[0]])
    assert len(found) > 0
    assert_valid_and_minimal(model.predict, X.iloc[[0]], found.rows)


@pytest.mark.parametrize("make", [boosted, lambda: (None, loans()[0])], ids=["trees", "model"])
def test_cases_that_are_searched_together_get_what_they_get_alone(make):
    model, X = make()
    explainer = ew.Explainer(model or pipeline(LogisticRegression()).fit(*loans()), X)
    engine = engine_of(explainer)
    together = recourses(engine, engine.split(X.iloc[:8]), {})
    alone = [recourse_of(ew.counterfactuals(explainer, X.iloc[[at]])) for at in range(8)]
    assert [one.sentences() for one in together] == [one.sentences() for one in alone]
