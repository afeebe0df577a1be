"""For random edits, the page answers as the real model does."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn import linear_model as lm
from sklearn import preprocessing as pre
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from tests.support import loans, pipeline
from tests.trees.oracles import FAMILIES, estimator, problem
from tests.trees.test_pipelines import ENCODERS
from tests.trees.test_readers import thresholds

from .edits import assert_same_answers, live_report, page_answers, random_rows

#: XGBoost adds up in float32.
ROUGH = {"xgboost": 2e-6}
pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:X does not have valid feature names"),
]


@pytest.mark.parametrize("task", ["binary", "multiclass", "regression"])
def test_every_library_with_gaps(read, task):
    X, y = problem(task, gaps=0.15)
    models = {family: estimator(family, task) for family in FAMILIES}
    models["boosting"] = pipeline(models["boosting"])  # It takes no gaps itself.
    models = {name: model.fit(X, y) for name, model in models.items()}
    assert_same_answers(read, models, X, random_rows(X, 2_000, gaps=X.columns), ROUGH)


def test_values_on_each_threshold_and_its_float_neighbours(read):
    X, y = problem("regression")
    X = X[["a", "b"]]
    models = {name: estimator(name, "regression", max_depth=4).fit(X, y) for name in FAMILIES}
    on = np.unique(np.concatenate([np.float64(thresholds(one)) for one in models.values()]))
    near = [
        np.nextafter(on.astype(precision), precision(towards))
        for precision in (np.float32, np.float64)
        for towards in (-np.inf, np.inf)
    ]
    values, rng = np.concatenate([on, on.astype(np.float32), *near]), np.random.default_rng(0)
    rows = pd.DataFrame({name: rng.permutation(values) for name in X})
    assert_same_answers(read, models, X, rows, ROUGH)


@pytest.mark.parametrize("kind", ["trees", "linear"])
def test_every_encoder_that_the_tree_route_reads(read, kind):
    X, y = loans()
    models = {}
    for name, encoder in ENCODERS.items():
        last = estimator("forest") if kind == "trees" else lm.LogisticRegression(solver="liblinear")
        models[name] = make_pipeline(encoder(), last).fit(X, y)
    tolerances = dict.fromkeys(models, 1e-9 if kind == "trees" else 1e-7)
    assert_same_answers(read, models, X, random_rows(X, 1_000, gaps=["income"]), tolerances)


def test_native_categories(read):
    X, y = loans()
    X["job"] = pd.Categorical(X["job"], ["office", "none", "manual"])
    X["branch"] = pd.Categorical(X["months"] % 7 * 10)
    y = (y == "default") ^ (X["branch"] == 30)
    options = {
        "histogram": {},
        "xgboost": {"enable_categorical": True},
        "lightgbm": {"min_data_per_group": 2, "cat_smooth": 1},
        "catboost": {"cat_features": ["job", "branch"], "one_hot_max_size": 9},
    }
    models = {name: estimator(name, **own).fit(X, y.astype(int)) for name, own in options.items()}
    assert_same_answers(read, models, X, random_rows(X, 2_000, gaps=["income"]), ROUGH)


def test_values_that_a_model_singles_out(read):
    X, y = problem(gaps=0.1)
    X["count"] += 2
    models = {
        "zero is a gap": estimator("lightgbm", zero_as_missing=True).fit(X, y),
        "xgboost": estimator("xgboost", missing=1.0).fit(X, y),
        "codes": estimator("lightgbm", min_data_per_group=2).fit(X, y, categorical_feature=[3]),
    }
    assert_same_answers(read, models, X, random_rows(X, 2_000, gaps=["a", "b"]), ROUGH)


@pytest.mark.parametrize("task", ["binary", "multiclass"])
def test_calibrated_models_and_wrappers(read, task):
    X, y = problem(task)
    members = {
        "sigmoid": estimator("lightgbm", task),
        "isotonic": estimator("forest", task),
        "temperature": pipeline(lm.LogisticRegression()),
    }
    models = {how: CalibratedClassifierCV(one, method=how, cv=2) for how, one in members.items()}
    models["machine"] = CalibratedClassifierCV(LinearSVC(), cv=2)
    models["search"] = GridSearchCV(estimator("tree", task), {"max_depth": [4]}, cv=2)
    models["frozen"] = FrozenEstimator(estimator("histogram", task).fit(X, y))
    models = {name: model.fit(X, y) for name, model in models.items()}
    assert_same_answers(read, models, X, random_rows(X, 1_000))


LINEAR = {
    "chances of two": ("binary", [lm.LogisticRegression(), LinearDiscriminantAnalysis()]),
    "chances of three": (
        "multiclass",
        [lm.LogisticRegression(), lm.SGDClassifier(loss="modified_huber", random_state=0)],
    ),
    "scores": ("binary", [LinearSVC(), lm.RidgeClassifier()]),
    "regression": ("regression", [lm.LinearRegression(), lm.Lasso(0.1)]),
}


@pytest.mark.parametrize("name", LINEAR)
def test_linear_pipelines(read, name):
    task, lasts = LINEAR[name]
    X, y = problem(task, gaps=0.1)
    models = {type(last).__name__: pipeline(last).fit(X, y) for last in lasts}
    assert_same_answers(read, models, X, random_rows(X, 2_000, gaps=X.columns))


def test_logarithms_of_the_input_and_of_the_output(read):
    X, score = problem("regression")
    X, y = X.abs(), np.exp(score / 3)
    models = {
        "poisson": make_pipeline(pre.FunctionTransformer(np.log1p), lm.PoissonRegressor(alpha=0)),
        "tweedie": estimator("lightgbm", "regression", objective="tweedie"),
    }
    models = {name: model.fit(X, y) for name, model in models.items()}
    assert_same_answers(read, models, X, random_rows(X, 1_000, low=0), {"poisson": 1e-7})


def test_sparse_rows_whose_absent_cells_xgboost_reads_as_missing(read):
    X, y = problem()
    X = X.where(X.abs() > 0.5, 0).astype(float).set_axis(range(5), axis=1)
    matrix, rows = sparse.csr_matrix(X.to_numpy()), random_rows(X, 1_000)
    model = estimator("xgboost").fit(matrix, y)
    found = page_answers(read(live_report(model, matrix), "#about"), X, rows)
    assert_allclose(found, model.predict_proba(sparse.csr_matrix(rows.to_numpy())), atol=2e-6)


def test_dates_and_columns_of_other_types(read):
    X, y = problem(gaps=0.1)
    X = X.assign(a=X["a"].astype("float32"), b=X["b"].astype("Float64"), c=X["c"] > 0)
    X["day"] = pd.Timestamp("2020-01-01") + pd.to_timedelta(np.arange(len(X)) * 3, "D")
    weekday = pre.FunctionTransformer(lambda days: days["day"].dt.day_of_week.to_frame())
    steps = make_column_transformer((weekday, ["day"]), remainder="passthrough")
    model = make_pipeline(steps.set_output(transform="pandas"), estimator("histogram"))
    model.fit(X, y ^ (X["day"].dt.day_of_week > 4))
    rows = random_rows(X, 1_000, gaps=["a", "b"])
    rows["day"] += pd.to_timedelta(np.arange(len(rows)) - 500, "D")
    assert_same_answers(read, {"weekdays": model}, X, rows)
