"""Small tables and models with known behaviour."""

from functools import cache

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

import explainwidgets as ew
from tests.support import need, shared_file


def normal_table(n_rows=300, columns="abcd", seed=0):
    values = np.random.default_rng(seed).normal(size=(n_rows, len(columns)))
    return pd.DataFrame(values, columns=list(columns))


def sigmoid(score):
    return 1 / (1 + np.exp(-np.asarray(score, dtype=float)))


def additive(X):
    return sigmoid(X["a"] + X["b"] - X["c"])


def classifier(function, data, **options):
    return ew.Explainer(function, data, classes=["no", "yes"], progress=False, **options)


def drawn(chances, seed=1):
    """Outcomes that happen with these chances."""
    return np.where(np.random.default_rng(seed).random(len(chances)) < chances, "yes", "no")


def check(name, explainer, X, y=None, **options):
    """The status, sentence and frame of one check."""
    result = ew.audit(explainer, X, y, only=name, **options)
    (finding,) = result.findings.itertuples()
    return finding.status, finding.finding, result.evidence.get(name)


@cache
def hmeq(seed=0):
    """A default LightGBM of home equity loans, its training rows, and new cases with outcomes."""
    X = pd.read_csv(shared_file("data/hmeq.csv"), dtype={"REASON": "category", "JOB": "category"})
    y = X.pop("BAD")
    train, cases, known, outcomes = train_test_split(X, y, stratify=y, random_state=seed)
    model = need("lightgbm").LGBMClassifier(verbose=-1, n_jobs=1).fit(train, known)
    return model, train, cases, outcomes
