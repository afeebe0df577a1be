"""The default Shapley call on a classifier, against shap's default call, cold and warm.

Usage: python -m benchmarks.boosters [name of a workload ...]
"""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV

import explainwidgets as ew
from benchmarks.trees_workloads import N_TRAIN, isolated, made_up
from tests.support import real_data
from tests.trees.oracles import estimator

N_ROWS, N_JUDGED = 2_000, 20
WORKLOADS = (
    *("lightgbm", "xgboost", "histogram", "catboost", "calibrated", "three-classes", "narrow"),
    *("made-up", "catboost-categories", "forest"),
)


def fitted(name):
    """A model with its library's defaults, its training rows, and unseen ones."""
    if name == "made-up":
        name, (X, y) = "xgboost", made_up(N_TRAIN + N_ROWS)
    elif name in ("three-classes", "narrow"):
        X, y = real_data("wine")
        X, y = (X.iloc[:, -8:], y > 5) if name == "narrow" else (X, y.clip(5, 7))
    else:
        X, y = real_data("telco")
        y = (y == "Yes").astype(int)
    levelled = [column for column in X if X[column].dtype.kind not in "if"]
    if name == "catboost-categories":
        model = estimator("catboost", n_estimators=300, cat_features=levelled)
    else:
        X = X.assign(**{column: pd.factorize(X[column])[0] for column in levelled}).fillna(0)
        family = "lightgbm" if name in ("calibrated", "three-classes", "narrow") else name
        size = {"histogram": {"max_iter": 100}, "catboost": {"n_estimators": 300}}
        model = estimator(family, **size.get(family, {"n_estimators": 100}))
    model = CalibratedClassifierCV(model) if name == "calibrated" else model
    return model.fit(X[:-N_ROWS], y[:-N_ROWS]), X[:-N_ROWS], X[-N_ROWS:]


def once(call):
    start = time.process_time()
    call()
    return time.process_time() - start


def in_turns(calls, most_seconds=20, most_runs=3):
    """Each call's best time. They take turns, so that all meet the same disturbances."""
    runs = []
    while len(runs) < most_runs and np.sum(runs) < most_seconds:
        runs.append([once(call) for call in calls.values()])
    return dict(zip(calls, np.min(runs, axis=0), strict=True))


@contextmanager
def empty_caches(precompile="0"):
    with tempfile.TemporaryDirectory() as folder:
        places = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME"], folder)
        with patch.dict(os.environ, places, EXPLAINWIDGETS_PRECOMPILE=precompile):
            yield folder


def explain(model, train, rows, method="shapley", route="auto"):
    return ew.Explainer(model, train, progress=False).explain(rows, method, route=route)


def first_call(*job):
    return once(lambda: explain(*job))


def later_calls(name, model, train, rows):
    line = {"second run": first_call(model, train, rows)}
    import shap

    calls = {"warm": lambda: explain(model, train, rows)}
    if name == "calibrated":  # shap does not read it. The yardstick is our own, on its members.
        members = [member.estimator for member in model.calibrated_classifiers_]
        calls["members"] = lambda: [explain(member, train, rows) for member in members]
        explain(model, train, rows[:1], "difference", "trees")
        calls["difference"] = lambda: explain(model, train, rows, "difference")
        calls["members' difference"] = lambda: [
            explain(member, train, rows, "difference") for member in members
        ]
    else:
        calls["shap"] = lambda: shap.TreeExplainer(model)(rows)
    if name not in ("calibrated", "forest", "catboost-categories"):
        calls["margin"] = lambda: explain(model, train, rows, ew.Shapley(evaluator="margin"))
    line |= in_turns(calls, most_seconds=40 if name == "calibrated" else 20)
    if name == "lightgbm":
        peer = shap.TreeExplainer(model, train[:100], model_output="probability")
        line["shap's probability"] = once(lambda: peer(rows))
    line["ratio"] = line["warm"] / line.get("shap", line.get("members"))
    return line | errors(model, train, rows[:N_JUDGED])


def errors(model, train, rows):
    """Against a long run of the other sampler, which on eleven features tries every coalition.

    The background is given, so that the errors are those of sampling alone.
    """
    given, label = train[:100], model.classes_[-1]
    found = explain(model, train, rows, ew.Shapley(background=given))
    if found.diagnostics(label)["exact"].all():
        return {}
    budget = 210_000 if found.route == "trees" else 100_000
    long = explain(model, train, rows, ew.Shapley(background=given, budget=budget, tolerance=0))
    gaps = (found.contributions(label) - long.contributions(label)).abs().to_numpy()
    spreads = np.hypot(found.errors(label), long.errors(label)).to_numpy()
    return {
        "rms": 100 * np.sqrt(np.mean(gaps**2)),
        "worst": 100 * gaps.max(),
        "covered": np.mean(gaps <= 1.96 * spreads + 1e-12),
    }


def main():
    print("Seconds on one thread; errors in percentage points.")
    for name in sys.argv[1:] or WORKLOADS:
        job = fitted(name)
        with empty_caches():
            line = {"first run": isolated(1, 1800, first_call, *job)}
            line |= isolated(1, 1800, later_calls, name, *job)
        print(name, *(f"{key}: {value:.3g}" for key, value in line.items()), sep="  ", flush=True)


if __name__ == "__main__":
    main()
