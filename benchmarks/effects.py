"""`effects` for all features, beside scikit-learn's `partial_dependence` for each in turn.

Usage: python -m benchmarks.effects [WORKLOAD ...]
"""

import sys
import time

import numpy as np
from sklearn.inspection import partial_dependence
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

import explainwidgets as ew

from .trees_workloads import N_ROWS, N_TRAIN, Workload, made_up, workload

OTHERS = {
    "logistic": LogisticRegression(),
    "network": MLPClassifier(early_stopping=True, random_state=0),
}
NAMES = ("lightgbm", "xgboost", "histogram", "adult-pipeline", "forest-8", *OTHERS)


def load(name):
    if name not in OTHERS:
        return workload(name)
    X, y = made_up(N_TRAIN + N_ROWS)
    model = OTHERS[name].fit(X[:N_TRAIN], y[:N_TRAIN])
    return Workload(name, model, X[:N_TRAIN], X[N_TRAIN:])


def timed(call):
    start = time.process_time()
    return call(), time.process_time() - start


def measure(job):
    # scikit-learn refuses columns of integers, and cannot sort levels that have gaps.
    rows = job.rows.astype(dict.fromkeys(job.rows.select_dtypes("number"), float)).dropna()
    levels = list(rows.select_dtypes(exclude="number")) or None

    def ours():
        return ew.effects(job.explainer(), rows).curves

    def theirs(name, **options):
        return partial_dependence(job.model, rows, [name], categorical_features=levels, **options)

    (_, first), (curves, again) = timed(ours), timed(ours)
    _, default = timed(lambda: [theirs(name) for name in rows])
    grids = {
        name: own["value"].to_numpy(object if name in (levels or ()) else float)
        for name, own in curves.groupby("feature", sort=False)
    }
    alike, same = timed(
        lambda: [theirs(n, custom_values={n: grids[n]}, method="brute")["average"][0] for n in rows]
    )
    gap = np.abs(np.concatenate(alike) - curves["prediction"]).max()
    print(
        f"{job.name}: {first:.2f} s, then {again:.2f} s, for {len(curves)} values. scikit-learn: "
        f"{default:.2f} s by default ({default / first:.1f}x, {default / again:.1f}x), "
        f"{same:.2f} s on our grid ({same / first:.1f}x, {same / again:.1f}x). "
        f"Largest difference {gap:.0e}.",
        flush=True,
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        measure(load(name))
