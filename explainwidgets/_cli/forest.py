"""The default model: a random forest, which needs no tuning and whose trees can be read."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder

from .._language.formats import percent, show_number
from .._utils.arrays import BoolArray, FloatArray
from .._utils.seeds import generator
from .reading.spelling import name_key

TREES = 100
#: Each tree draws at most this many rows, so that a large file fits in bounded time.
_ROWS_PER_TREE = 20_000


def holdout_mask(y: "pd.Series[Any]", is_classification: bool, seed: int) -> BoolArray:
    """A random quarter of the rows, and of each class. A class of one row stays in training."""
    draws = pd.Series(generator(seed, "held-out rows").random(len(y)), y.index)
    groups = draws.groupby(y if is_classification else np.zeros(len(y)))
    return np.asarray(groups.rank(method="first") <= (groups.transform("size") + 2) // 4)


def fit_forest(
    X: pd.DataFrame, y: "pd.Series[Any]", is_classification: bool, seed: int, jobs: int | None
) -> Any:
    """A fitted pipeline from raw columns. Their order in the file does not change it."""
    names = sorted(X.columns, key=name_key)
    levels = OneHotEncoder(handle_unknown="ignore", max_categories=30, sparse_output=False)
    encode = make_column_transformer(
        ("passthrough", [name for name in names if X[name].dtype.kind in "iuf"]),
        (levels, [name for name in names if X[name].dtype.kind not in "iufM"]),
        *[(FunctionTransformer(_days), [name]) for name in names if X[name].dtype.kind == "M"],
    )
    forest = (RandomForestClassifier if is_classification else RandomForestRegressor)(
        TREES,
        max_depth=12,
        min_samples_leaf=4 if len(X) >= 100 else 2,
        max_features="sqrt" if is_classification else 0.5,
        max_samples=_ROWS_PER_TREE if len(X) > _ROWS_PER_TREE else None,
        random_state=seed % 2**32,
        n_jobs=jobs,
    )
    model: Pipeline = make_pipeline(encode, forest).fit(X, y)
    forest.set_params(n_jobs=None)  # Threads add trees up in any order, which moves last digits.
    return model


def _days(dates: pd.DataFrame) -> FloatArray:
    column = dates.iloc[:, 0]
    days = (column - pd.Timestamp("2020-01-01", tz=column.dt.tz)) / pd.Timedelta(days=1)
    return np.asarray(days, dtype=np.float64)[:, None]


def describe_score(
    model: Any, X: pd.DataFrame, y: "pd.Series[Any]", y_train: "pd.Series[Any]"
) -> str:
    """Accuracy or mean absolute error on X, beside that of a constant baseline."""
    predicted = model.predict(X)
    if hasattr(model, "classes_"):
        right, baseline = np.mean(predicted == y), np.mean(y == y_train.mode().iloc[0])
        return (
            f"It is right about {percent(right)} of those rows; always guessing the most "
            f"frequent class would get {percent(baseline)}."
        )
    error, baseline = np.mean(np.abs(predicted - y)), np.mean(np.abs(y_train.median() - y))
    return (
        f"On those rows it is off by {show_number(float(error))} on average; always guessing the "
        f"median would be off by {show_number(float(baseline))}."
    )
