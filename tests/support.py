"""Optional dependencies, real data and ordinary pipelines, for tests and benchmarks."""

import os
from importlib import import_module
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from explainwidgets._explainer import engine_of, explainer_of

ROOT = Path(__file__).resolve().parents[1]
#: Holds `data/` and `reference/`, which are not part of the project.
SHARED = Path(os.environ.get("EXPLAINWIDGETS_SHARED", ROOT.parent / "shared"))

ADULT_COLUMNS = [
    *["age", "workclass", "fnlwgt", "education", "education-num", "marital-status", "occupation"],
    *["relationship", "race", "sex", "capital-gain", "capital-loss", "hours-per-week"],
    *["native-country", "income"],
]


def unavailable(reason):
    """Skip on a user's machine, but fail in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


def need(module):
    """Import an optional library."""
    try:
        return import_module(module)
    except ImportError as error:
        return unavailable(f"{module} is not installed ({error})")


def shared_file(name):
    """The path of a file such as "data/german_credit.csv"; skips where it is absent."""
    if not (SHARED / name).exists():
        pytest.skip(f"{name} is not in {SHARED}", allow_module_level=True)
    return SHARED / name


def real_data(name):
    """X and y of "credit", "titanic", "wine", "telco", "hmeq" or "adult"."""
    file, target, options = {
        "credit": ("german_credit.csv", "default", {}),
        "titanic": ("titanic_kaggle.csv", "Survived", {"index_col": "PassengerId"}),
        "wine": ("winequality-white.csv", "quality", {"sep": ";"}),
        "telco": ("Telco-Customer-Churn.csv", "Churn", {"index_col": 0, "na_values": " "}),
        "hmeq": ("hmeq.csv", "BAD", {}),
        "adult": (
            "adult-test.csv",
            "income",
            {"names": ADULT_COLUMNS, "skipinitialspace": True, "na_values": "?"},
        ),
    }[name]
    frame = pd.read_csv(shared_file(f"data/{file}"), **options)
    return frame.drop(columns=target), frame[target]


def sms():
    """Text messages, and whether each is "ham" or "spam"."""
    frame = pd.read_csv(shared_file("data/sms.tsv"), sep="\t", names=["y", "text"], quoting=3)
    return frame["text"], frame["y"]


def loans(n_rows=300, seed=0):
    """Made-up loans with gaps, categories and one irrelevant column, and whether each defaulted."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "months": rng.integers(6, 61, n_rows),
            "income": np.where(
                rng.random(n_rows) < 0.1, np.nan, rng.normal(40, 12, n_rows).round(1)
            ),
            "job": rng.choice(["office", "manual", "none"], n_rows, p=[0.5, 0.35, 0.15]),
            "owns_home": rng.random(n_rows) < 0.4,
            "noise": rng.normal(size=n_rows),
        },
        index=pd.Index([f"L{number:04}" for number in range(n_rows)], name="loan"),
    )
    risk = (X["months"] - 35) / 12 - (X["income"].fillna(30) - 40) / 10
    risk += 1.5 * (X["job"] == "none") - X["owns_home"] + rng.logistic(size=n_rows) / 2
    return X, pd.Series(np.where(risk > 0.5, "default", "repaid"), X.index, name="outcome")


def pipeline(estimator):
    """The usual imputing, scaling and one-hot encoding in front of an estimator."""
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    levels = OneHotEncoder(handle_unknown="ignore", sparse_output=False, max_categories=50)
    encode = make_column_transformer(
        (numbers, make_column_selector(dtype_include="number")),
        (levels, make_column_selector(dtype_exclude="number")),
    )
    return make_pipeline(encode, estimator)


def watching(explainer, on_progress):
    """The explainer, telling a function of its progress."""
    return explainer_of(engine_of(explainer).watched(on_progress))
