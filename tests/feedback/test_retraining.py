"""What the notes do to the training data, and to a clone that is fitted on it."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.base import clone
from sklearn.cluster import KMeans
from sklearn.ensemble import RandomForestClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import explainwidgets as ew
from tests.feedback.samples import KINDS, N_TRAIN, problem
from tests.support import loans, need, pipeline


def function_of(X):
    """An explainer that looks at nothing, where only the data is of interest."""
    return ew.Explainer(lambda batch: np.full(np.shape(batch)[0], 0.3), X, classes=["no", "yes"])


@pytest.mark.parametrize("kind", KINDS)
def test_ignoring_a_decoy_wins_back_the_score_and_leaves_the_model_alone(kind):
    own = problem(kind)
    model, data = own.explainer.model, pickle.dumps(own.train)
    before = model.predict_proba(own.test)
    retrained = ew.Feedback().ignore(own.part).retrain(own.explainer, own.y_train).model
    clean = clone(own.estimator).fit(own.harmless[:N_TRAIN], own.y_train)
    fooled, mended, best = (m.score(own.test, own.y_test) for m in (model, retrained, clean))
    assert best - fooled > 0.1
    assert mended - fooled >= 0.9 * (best - fooled)
    assert_array_equal(model.predict_proba(own.test), before)
    assert pickle.dumps(own.train) == data


@pytest.mark.parametrize("seed", range(3))
def test_a_column_keeps_its_values_and_every_outcome_gets_the_same_mix(seed):
    X, y = loans(seed=seed)
    X["job"] = X["job"].astype("category")
    table = ew.Table(X, groups={"life": ["job", "owns_home"]})
    explainer = ew.Explainer(lambda X: X["months"] / 61, table, classes=["repaid", "default"])
    varied, outcomes = ew.Feedback().ignore("life").augment(explainer, y)
    assert varied.dtypes.equals(X.dtypes)
    assert list(outcomes) == list(y)
    others, group = ["months", "income", "noise"], ["job", "owns_home"]
    pd.testing.assert_frame_equal(varied[others], X[others].reset_index(drop=True))
    assert varied[group].value_counts().to_dict() == X[group].value_counts().to_dict()
    assert np.ptp(X["owns_home"].groupby(y).mean()) > 0.05
    shares = pd.crosstab(outcomes, [varied["job"], varied["owns_home"]], normalize="index")
    assert np.ptp(shares, axis=0).max() < 0.04


def test_a_word_goes_in_any_case_and_no_word_that_only_contains_it():
    texts = ["FREE entry, free!", "carefree", "sent by phone", "by phone it was sent", "free"]
    explainer = ew.Explainer(lambda texts: [0.3] * len(texts), ew.Text(texts), classes=[0, 1])
    X, _ = ew.Feedback().ignore("Free").ignore("sent by").augment(explainer, [0, 1, 0, 1, 0])
    assert X == ["entry, !", "carefree", "phone", "by phone it was sent", ""]


def test_a_mask_varies_its_place_in_images_of_any_size_and_nothing_else():
    images = [np.full((3, 4 * (1 + at % 2), 4 * (1 + at % 2)), at, np.uint8) for at in range(20)]
    explainer = ew.Explainer(lambda batch: [0.3] * len(batch), ew.Images(images, segments="grid"))
    mask = np.array([[True, False], [False, False]])
    X, _ = ew.Feedback().ignore(mask).augment(explainer, np.arange(20))
    assert sorted(image[0, 0, 0] for image in X) == list(range(20))
    assert [image[0, 0, 0] for image in X] != list(range(20))
    for at, image in enumerate(X):
        expected, half = np.full_like(images[at], at), image.shape[1] // 2
        expected[:, :half, :half] = image[0, 0, 0]
        assert_array_equal(image, expected)


def test_one_case_gets_counterexamples_with_its_own_outcome():
    own = problem("table")
    new, label = own.test[:1], 7
    feedback = ew.Feedback().ignore("desk", case=label).ignore("desk", case=new)
    X, y = feedback.augment(own.explainer, own.y_train)
    pd.testing.assert_frame_equal(X[:N_TRAIN], own.train)
    assumed = own.explainer.model.predict(new)[0]
    assert list(y[N_TRAIN:]) == [own.y_train[label]] * 10 + [assumed] * 10
    for copies, case in [(X[N_TRAIN:-10], own.train.loc[label]), (X[-10:], new.iloc[0])]:
        assert (copies[["signal", "floor"]] == case[["signal", "floor"]]).all(axis=None)
        assert sorted(copies["desk"]) == [0] * 5 + [1] * 5
    other = {"yes": "no", "no": "yes"}[assumed]
    _, y = feedback.relabel(new.iloc[0].to_dict(), other).augment(own.explainer, own.y_train)
    assert list(y[N_TRAIN + 10 :]) == [other] * 10


def test_relabelling_a_training_row_leaves_its_equals_alone():
    X, y = pd.DataFrame({"a": [1, 1, 1, 2]}, list("pqrs")), ["no", "no", None, "no"]
    feedback = ew.Feedback().relabel(X.loc[["q"]], "yes").relabel("s", "yes").relabel("s", "no")
    rows, outcomes = feedback.augment(function_of(X), y)
    assert (list(rows["a"]), list(outcomes)) == ([1, 1, 2], ["no", "yes", "no"])
    assert list(feedback.undo().augment(function_of(X), y)[1]) == ["no", "yes", "yes"]


def test_a_series_of_one_text_is_that_text_under_its_label():
    texts = pd.Series(["a", "b", "b"], [7, 8, 9], name="message")
    explainer = ew.Explainer(lambda X: [0.3] * len(X), ew.Text(texts), classes=["no", "yes"])
    feedback = ew.Feedback().relabel(texts.loc[[9]], "yes")
    X, y = feedback.augment(explainer, ["no"] * 3)
    assert (X, list(y)) == (["a", "b", "b"], ["no", "no", "yes"])
    assert feedback.describe() == "- The right outcome of case 9 is “yes”."


@pytest.mark.parametrize(
    ("labels", "label"),
    [([7, 8], 8.0), (["p", "q"], "q"), (pd.to_datetime(["2024", "2025"]), pd.Timestamp("2025"))],
    ids=["8.0", "string", "date"],
)
def test_a_texts_label_is_not_taken_for_a_new_text(labels, label):
    texts = ew.Text(pd.Series(["a", "b"], labels))
    explainer = ew.Explainer(lambda X: [0.3] * len(X), texts, classes=["no", "yes"])
    X, y = ew.Feedback().relabel(label, "yes").augment(explainer, ["no", "no"])
    assert (X, list(y)) == (["a", "b"], ["no", "yes"])


@pytest.mark.parametrize("container", ["numpy", "sparse", "polars", "steps"])
def test_the_data_comes_back_in_the_container_that_the_model_takes(container):
    matrix = np.arange(24.0).reshape(6, 4)
    wrap = {
        "numpy": np.asarray,
        "sparse": sparse.csr_array,
        "polars": lambda rows: need("polars").DataFrame(rows, list("0123"), orient="row"),
        "steps": lambda rows: rows.reshape(-1, 2, 2),
    }[container]
    feedback = ew.Feedback().relabel(wrap(matrix[:1] + 0.5), "yes")
    X, y = feedback.augment(function_of(wrap(matrix)), ["no"] * 6)
    expected = wrap(np.vstack([matrix, *[matrix[:1] + 0.5] * 10]))
    assert (type(X), X.shape, list(y)) == (
        type(expected),
        expected.shape,
        ["no"] * 6 + ["yes"] * 10,
    )
    assert_array_equal(*(own.toarray() if container == "sparse" else own for own in (X, expected)))


def test_the_new_explainer_keeps_names_language_and_cut_off_and_is_repeatable():
    X, y = loans(100)
    model = FrozenEstimator(pipeline(RandomForestClassifier(5)).fit(X, y))
    options = {"class_labels": {"default": "Ausfall"}, "target_class": "default", "language": "de"}
    table = ew.Table(X, labels={"months": "Laufzeit"})
    explainer = ew.Explainer(model.predict_proba, table, decision_threshold=0.2, **options)
    state = np.random.get_state()[1].copy()  # noqa: NPY002
    first, second = (ew.Feedback().ignore("income").retrain(explainer, y) for _ in range(2))
    assert_array_equal(np.random.get_state()[1], state)  # noqa: NPY002
    assert_array_equal(first.model.predict_proba(X), second.model.predict_proba(X))
    assert not np.array_equal(first.model.predict_proba(X), model.predict_proba(X))
    text = first.explain(X[:1])[0].describe()
    assert all(words in text for words in ("Ausfall", "Laufzeit", "20\u00a0%"))


@pytest.mark.parametrize("kind", ["table", "image"])
def test_a_forest_ends_up_blind_to_a_part_and_not_just_confused(kind):
    own, feedback = problem(kind), ew.Feedback().ignore(problem(kind).part)
    forest = make_pipeline(*dict(own.estimator.steps[:-1]).values(), RandomForestClassifier(10))
    explainer = ew.Explainer(forest.fit(own.train, own.y_train), own.options(own.train))
    blind = feedback.retrain(explainer, own.y_train).model
    confused = clone(blind).fit(*feedback.augment(explainer, own.y_train))
    # Column 1 of the table; or the pixels of the top left quarter.
    marked = [1] if kind == "table" else [0, 1, 4, 5]
    assert confused[-1].feature_importances_[marked].any()
    assert not blind[-1].feature_importances_[marked].any()


@pytest.mark.parametrize(
    "steps",
    [
        (KNeighborsClassifier(p=3, weights="distance"),),
        (OneHotEncoder(), RandomForestClassifier(5)),
    ],
    ids=["still moved", "refuses other levels"],
)
def test_a_clone_that_a_held_part_does_not_blind_is_fitted_on_the_counterexamples(steps):
    own, feedback = problem("table"), ew.Feedback().ignore("desk")
    X = own.train.assign(signal=own.train["signal"].round(1))
    explainer = ew.Explainer(clone(make_pipeline(*steps)).fit(X, own.y_train), X)
    retrained = feedback.retrain(explainer, own.y_train).model
    expected = clone(retrained).fit(*feedback.augment(explainer, own.y_train))
    assert_array_equal(retrained.predict_proba(X), expected.predict_proba(X))


def test_catboost_with_named_categories_is_retrained():
    (X, y), options = loans(100), {"verbose": 0, "allow_writing_files": False, "thread_count": 1}
    model = need("catboost").CatBoostClassifier(10, cat_features=["job"], **options).fit(X, y)
    retrained = ew.Feedback().ignore("months").retrain(ew.Explainer(model, X), y).model
    at = X.columns.get_loc("months")
    assert model.feature_importances_[at] > retrained.feature_importances_[at] == 0


def test_a_regression_unlearns_a_leak():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"size": rng.normal(size=400)})
    y = 3 * X["size"] + rng.normal(size=400)
    X["leak"] = y + rng.normal(size=400) / 10
    explainer, feedback = ew.Explainer(LinearRegression().fit(X, y), X), ew.Feedback()
    retrained = feedback.ignore("leak").retrain(explainer, y)
    assert_allclose(retrained.model.coef_, [3, 0], atol=0.15)
    text = feedback.compare(explainer, retrained, X, y, y_train=y).describe()
    assert "errors are clearly larger. If what you marked was a real reason" in text
    assert "reference data, 400 cases. If the old model had more" in text
    assert "among those that the model was given to learn from" in text


def test_a_model_that_cannot_be_refitted_is_pointed_to_the_data():
    own, feedback = problem("table"), ew.Feedback().ignore("desk")
    explainer = function_of(own.train)
    with pytest.raises(TypeError, match=r"cloned and fitted.*feedback\.augment"):
        feedback.retrain(explainer, own.y_train)
    mine = clone(own.estimator).fit(*feedback.augment(explainer, own.y_train))
    assert_array_equal(mine[-1].coef_, feedback.retrain(own.explainer, own.y_train).model[-1].coef_)


@pytest.mark.parametrize(
    ("kind", "note", "error"),
    [
        ("table", lambda f: f.ignore("dsek"), "columns are 'signal'.*Did you mean 'desk'"),
        ("table", lambda f: f.ignore(["desk"]), "one column, word"),
        ("table", lambda f: f.ignore("desk", case=450), "no reference cases have that label"),
        ("table", lambda f: f.relabel({"desk": 1}, "no"), "lacks 'signal', 'floor'"),
        ("table", lambda f: f.relabel(problem("table").test, "no"), "has 200 rows"),
        ("table", lambda f: f.relabel(3, "maybe"), "'maybe', but the model's classes are"),
        ("table", lambda f: f.relabel(3, None), "one class or number"),
        ("table", lambda f: f.undo(), "no note at -1"),
        ("mixed", lambda f: f.ignore("zork"), "write 'remark: zork'"),
        ("text", lambda f: f.ignore("zrok"), "no training text has it"),
        ("text", lambda f: f.ignore("zork", case="it was fine"), "does not have it"),
        ("text", lambda f: f.relabel(450, "no"), "no reference cases have that label"),
        ("text", lambda f: f.ignore(np.ones((2, 2), bool)), "the model takes texts"),
        ("image", lambda f: f.ignore(9), "Unknown region 9"),
        ("image", lambda f: f.relabel(np.ones((5, 5)), "no"), r"shape \(5, 5\)"),
    ],
)
def test_a_note_that_cannot_apply_is_refused_by_name(kind, note, error):
    own = problem(kind)
    with pytest.raises((ValueError, TypeError, IndexError), match=error):
        note(ew.Feedback()).retrain(own.explainer, own.y_train)


def test_what_retraining_needs_is_named():
    table, text, image = map(problem, ["table", "text", "image"])
    feedback = ew.Feedback().ignore(1)
    shifting = ew.Images(image.train, segments=lambda pixels: 1 + (pixels > 0.5))
    for explainer, y, error in [
        (table.explainer, table.y_test, "explainer's 300 reference cases, but y has 200"),
        (ew.Explainer(text.explainer.model, ew.Text()), text.y_train, r"Text\(X_train\)"),
        (ew.Explainer(image.explainer.model, shifting), image.y_train, "pass its mask"),
        (ew.Explainer(KMeans(2).fit(table.train), table.train), table.y_train, "takes none"),
    ]:
        with pytest.raises(ValueError, match=error):
            feedback.retrain(explainer, y)
    three = LogisticRegression().fit(table.train, np.arange(N_TRAIN) % 3)
    with pytest.raises(ValueError, match="learns 2 classes where the model has 3"):
        ew.Feedback().retrain(ew.Explainer(three, table.train), np.arange(N_TRAIN) % 2)
