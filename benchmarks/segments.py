"""Weak segments beside sliceline, with its defaults and tuned. Needs `pip install sliceline`.

Usage: OMP_NUM_THREADS=1 python -m benchmarks.segments
"""

import time
import warnings

import numpy as np
import pandas as pd
from sliceline.slicefinder import Slicefinder

import explainwidgets as ew
from tests.support import shared_file


def ours(X, is_wrong, score):
    """The model flags a third of the rows, and the outcomes contradict it where it is wrong."""
    cut_off = X[score].quantile(2 / 3)
    explainer = ew.Explainer(lambda X: 0.2 + 0.6 * (X[score] > cut_off), X, classes=[False, True])
    return ew.segments(explainer, X, (X[score] > cut_off) ^ is_wrong).masks.to_numpy()


def peer(X, is_wrong, _score, **options):
    """It takes categories only, so numbers are cut into fifths."""
    fifths = {name: pd.qcut(X[name], 5, labels=False) for name in X if X[name].nunique() > 10}
    coded = X.assign(**fifths).astype(str)
    finder = Slicefinder(verbose=False, **options).fit(coded, is_wrong.astype(float))
    return finder.transform(coded) > 0 if len(finder.top_slices_) else np.zeros((len(X), 0), bool)


def tuned_peer(*arguments):
    """By default it gives a slice's size so much weight that it finds none here."""
    return peer(*arguments, alpha=0.95, max_l=3)


def main():
    telco = pd.read_csv(shared_file("data/Telco-Customer-Churn.csv"), index_col=0)
    telco = telco.drop(columns=["Churn", "TotalCharges"])
    for find in (ours, peer, tuned_peer):
        overlaps, counts, alarms, start = [], [], [], time.process_time()
        for seed in range(100 if find is ours else 3):
            X, luck = (
                telco.sample(3_000, random_state=seed),
                np.random.default_rng(seed).random(3_000),
            )
            planted = X.eval("Contract == 'One year' and tenure > 30 and MonthlyCharges > 70")
            planted = planted.to_numpy()
            alarms.append(find(X, luck < 0.1, "tenure").shape[1] > 0)
            if seed < 30:
                masks = find(X, luck < np.where(planted, 0.45, 0.1), "tenure").T
                overlaps.append(
                    max([0, *((m & planted).sum() / (m | planted).sum() for m in masks)])
                )
                counts.append(len(masks))
        print(
            f"{find.__name__}: overlap {np.mean(overlaps):.2f} (least {min(overlaps):.2f}) with "
            f"about {planted.sum()} rows, in {np.mean(counts):.1f} rules; a finding in "
            f"{sum(alarms)} of {len(alarms)} clean runs; "
            f"{(time.process_time() - start) / len(alarms + counts):.2f} s a run"
        )
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(100_000, 30))).add_prefix("x")
    is_wrong = rng.random(len(X)) < np.where(X.eval("x1 > 0 and x2 > 0.5 and x3 < 0"), 0.45, 0.1)
    start = time.process_time()
    ours(X, is_wrong, "x0")
    print(f"ours: 100,000 × 30 in {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main()
