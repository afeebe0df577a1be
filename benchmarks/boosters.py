"""The default Shapley call on a boosted classifier, against shap's default call.

Usage: python -m benchmarks.boosters [lightgbm] [xgboost] [histogram] [boosting]
"""

import os
import sys
import tempfile
import time

import numpy as np
import pandas as pd

import explainwidgets as ew
from benchmarks.trees_workloads import isolated, timed
from tests.support import real_data
from tests.trees.oracles import BOOSTERS, estimator

N_TRAIN, N_ROWS, N_JUDGED = 5_000, 2_000, 20


def fitted(family):
    """A booster of 100 trees on Telco with coded levels, its training rows, and unseen ones."""
    X, y = real_data("telco")
    X = X.apply(lambda c: c if c.dtype.kind in "if" else pd.Series(pd.factorize(c)[0], c.index))
    X = X.fillna(0)
    model = estimator(family, **{"max_iter" if family == "histogram" else "n_estimators": 100})
    model.fit(X[:N_TRAIN], (y[:N_TRAIN] == "Yes").astype(int))
    return model, X[:N_TRAIN], X[N_TRAIN : N_TRAIN + N_ROWS]


def once(call):
    start = time.process_time()
    call()
    return time.process_time() - start


def first_call(family):
    model, train, rows = fitted(family)
    return once(lambda: ew.Explainer(model, train, progress=False).explain(rows, "shapley"))


def later_calls(family):
    model, train, rows = fitted(family)

    def ours():
        return ew.Explainer(model, train, progress=False).explain(rows, "shapley")

    def theirs():
        import shap

        return shap.TreeExplainer(model)(rows)

    line = {"cached": once(ours), "shap cold": once(theirs)}
    line |= {"warm": timed(ours, most_runs=2)[0], "shap warm": timed(theirs, most_runs=2)[0]}
    # Given rows, so that the errors are those of sampling alone, against the other sampler.
    explainer, given = ew.Explainer(model, train, progress=False), train[:100]
    found = explainer.explain(rows[:N_JUDGED], ew.Shapley(background=given))
    long = ew.Shapley(background=given, budget=100_000, tolerance=0)
    gaps = found.contributions() - explainer.explain(rows[:N_JUDGED], long).contributions()
    return line | {
        "ratio": line["warm"] / line["shap warm"],
        "rms": 100 * np.sqrt((gaps**2).to_numpy().mean()),
        "worst": 100 * gaps.abs().to_numpy().max(),
        "covered": (gaps.abs() <= 1.96 * found.errors()).to_numpy().mean(),
    }


def main():
    lines = {}
    for family in sys.argv[1:] or BOOSTERS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["NUMBA_CACHE_DIR"] = folder
            cold = isolated(1, 600, first_call, family)
            lines[family] = {"cold": cold, **isolated(1, 600, later_calls, family)}
    print("Seconds on one thread; errors in percentage points.")
    print(pd.DataFrame(lines).T.round(3).to_string())


if __name__ == "__main__":
    main()
