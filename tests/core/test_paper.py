"""Figures from Robnik-Šikonja and Kononenko (2008)."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, CategoricalNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder, PolynomialFeatures, StandardScaler
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew


@pytest.fixture(scope="module")
def boolean():
    X, y = ew.datasets.boolean()
    return X, ew.Explainer(DecisionTreeClassifier(random_state=0).fit(X, y), X).explain(X)


@pytest.fixture(scope="module")
def titanic():
    X, y = ew.datasets.titanic()
    model = make_pipeline(OrdinalEncoder(), CategoricalNB()).fit(X, y)
    man = pd.DataFrame({"class": ["first"], "age": ["adult"], "sex": ["male"]})
    return X, y, model, man


def test_the_boolean_table_is_reproduced(boolean):
    X, results = boolean
    table = {
        (0, True): (-4.09, 0),
        (0, False): (0, 0),
        (1, True): (4.09, 4.09),
        (1, False): (0, -4.09),
    }
    for row, found in zip(X.itertuples(), results.contributions(1).to_numpy(), strict=True):
        first, others = table[row.A1, row.A2 == row.A3]
        assert_allclose(found[:3], [first, others, others], atol=0.005)
        assert found[3] == 0


@pytest.mark.parametrize(
    ("evaluator", "for_one", "for_zero"),
    [("information", 0.92, -3.17), ("probability", 0.5, -0.5), ("weight_of_evidence", 4.09, -4.09)],
)
def test_a1_of_row_1001_scores_as_in_the_paper(boolean, evaluator, for_one, for_zero):
    one = boolean[1][0b1001]
    found = [one.contributions(label, evaluator)["A1"] for label in (1, 0)]
    assert_allclose(found, [for_one, for_zero], atol=0.005)


def test_the_blind_spot_is_put_in_words(boolean):
    assert "No single feature moves this prediction" in boolean[1][0b0010].describe()


def test_titanic_has_the_published_counts(titanic):
    X, y, *_ = titanic
    assert X["class"].value_counts().to_dict() == {
        "crew": 885,
        "third": 706,
        "first": 325,
        "second": 285,
    }
    assert (X["sex"] == "female").sum() == 470
    assert (X["age"] == "child").sum() == 109
    assert (y == "survived").sum() == 711


def test_a_first_class_man_is_explained_as_in_the_paper(titanic):
    X, _, model, man = titanic
    one = ew.Explainer(model, X).explain(man)[0]
    assert one.predictions["survived"] == pytest.approx(0.4705, abs=5e-5)
    information = one.contributions("survived", "information")
    assert_allclose(information[["class", "sex", "age"]], [1.1447, -0.2564, -0.0316], atol=5e-5)


def test_titanic_ranks_sex_then_class_then_age(titanic):
    X, _, model, _ = titanic
    summary = ew.Explainer(model, X).explain(X).summary(evaluator="information")
    assert list(summary["feature"].unique()) == ["sex", "class", "age"]


def test_averaging_equals_dropping_the_feature_for_unnormalised_naive_bayes(titanic):
    X, y, *_ = titanic
    survived = y == "survived"
    ratios = {c: survived.groupby(X[c]).mean() / survived.mean() for c in X}

    def bayes(rows, columns=tuple(X)):
        return survived.mean() * np.prod([rows[c].map(ratios[c]) for c in columns], axis=0)

    rows = X.drop_duplicates()
    found = ew.Explainer(bayes, X).explain(rows).contributions()
    for column in X:
        dropped = bayes(rows, [other for other in X if other != column])
        assert_allclose(found[column], bayes(rows) - dropped, atol=1e-12)


def test_averaging_differs_from_dropping_for_normalised_naive_bayes(titanic):
    X, y, model, man = titanic
    one = ew.Explainer(model, X).explain(man)[0]
    averaged = one.predictions["survived"] - one.contributions(evaluator="probability")["sex"]
    without = make_pipeline(OrdinalEncoder(), CategoricalNB()).fit(X[["class", "age"]], y)
    dropped = without.predict_proba(man[["class", "age"]])[0, 1]
    assert_allclose([averaged, dropped], [0.562, 0.612], atol=5e-4)


def test_naive_bayes_credits_both_copies_of_a_feature_and_a_tree_only_one():
    X, y, _ = ew.datasets.artificial("condInd")
    X = X[["I1", "I2"]].assign(copy=X["I1"])
    bayes = ew.Explainer(BernoulliNB().fit(X, y), X).explain(X).contributions()
    assert_allclose(bayes["I1"], bayes["copy"])
    assert (bayes["copy"] != 0).all()
    tree = DecisionTreeClassifier(random_state=0).fit(X, y)
    tested = X.columns[tree.tree_.feature[0]]
    found = ew.Explainer(tree, X).explain(X).contributions()
    assert (found[tested] != 0).all()
    assert (found[({"I1", "copy"} - {tested}).pop()] == 0).all()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    ("problem", "bins", "model", "published"),
    [
        ("condInd", 2, BernoulliNB(), 0.06),
        ("xor", 2, DecisionTreeClassifier(ccp_alpha=0.002, random_state=0), 0.01),
        ("groups", 3, KNeighborsClassifier(10), 0.08),
        (
            "cross",
            2,
            make_pipeline(StandardScaler(), PolynomialFeatures(), LogisticRegression()),
            0.04,
        ),
        (
            "chess",
            4,
            make_pipeline(
                StandardScaler(),
                MLPClassifier((40, 40), alpha=0.1, learning_rate_init=0.01, random_state=0),
            ),
            0.16,
        ),
    ],
)
def test_a_model_that_learns_a_problem_explains_it_about_as_closely_as_in_the_paper(
    problem, bins, model, published
):
    X, y, truth = ew.datasets.artificial(problem, n_rows=2000)
    table = ew.Table(X[:1000], bins=bins, binning="uniform")

    def distance(fitted):
        found = ew.Explainer(fitted, table).explain(X[1000:]).contributions(1)
        return ew.distance_to_truth(found, truth[1000:])

    # The paper's models that fail to learn a problem are at 0.33 to 0.47.
    assert distance(model.fit(X[:1000], y[:1000])) < published + 0.08
    if problem != "condInd":
        assert distance(LogisticRegression().fit(X[:1000], y[:1000])) > 0.3
