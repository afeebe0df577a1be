"""How the time for one row's default Shapley values grows from 50 columns to 500.

Usage: python -m benchmarks.shapley_width
"""

import warnings
from functools import partial

import pandas as pd
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

import explainwidgets as ew
from benchmarks.boosters import in_turns
from benchmarks.trees_workloads import isolated
from tests.trees.oracles import estimator

MODELS = {
    "forest": lambda: estimator("forest", n_estimators=100, max_depth=8),
    "lightgbm": lambda: estimator("lightgbm", n_estimators=100),
    "logistic regression": LogisticRegression,
    "neural network": lambda: MLPClassifier(32, max_iter=20, random_state=0),
}


def measure(name):
    warnings.simplefilter("ignore")
    calls = {}
    for width in (50, 500):
        X, y = make_classification(2_000, width, n_informative=20, random_state=0)
        X = pd.DataFrame(X).add_prefix("x")
        explainer = ew.Explainer(MODELS[name]().fit(X, y), X, progress=False)
        explainer.explain(X[:1], "shapley")
        calls[width] = partial(explainer.explain, X[1:2], "shapley")
    return in_turns(calls, most_runs=5)


if __name__ == "__main__":
    for name in MODELS:
        narrow, wide = isolated(1, 600, measure, name).values()
        print(f"{name}: {narrow:.3f} s, {wide:.3f} s, {wide / narrow:.1f} times", flush=True)
