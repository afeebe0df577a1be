"""The calls that people make most, each beside the least that it could cost, in processor time.

Usage: OMP_NUM_THREADS=1 python -m benchmarks.everyday [row] [service] [recourse] [commands] [width]
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
import warnings

import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.model_selection import train_test_split

import explainwidgets as ew
from tests.support import shared_file

SCRIPT = """
import sys, pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
X = pd.read_csv(sys.argv[1])
y = X.pop("BAD")
steps = make_column_transformer((OneHotEncoder(), ["REASON", "JOB"]), remainder="passthrough")
make_pipeline(steps, RandomForestClassifier()).fit(X[:4470], y[:4470]).predict_proba(X[4470:])
"""


def telco(coded=True, n_jobs=1):
    """LightGBM with its defaults, its training rows and 2,000 others."""
    X = pd.read_csv(shared_file("data/Telco-Customer-Churn.csv"), na_values=[" "], index_col=0)
    y = X.pop("Churn")
    for name in X.select_dtypes(exclude="number"):
        X[name] = pd.factorize(X[name], sort=True)[0] if coded else X[name].astype("category")
    X_train, X_test, y_train, _ = train_test_split(X, y, test_size=2_000, random_state=0)
    return LGBMClassifier(verbose=-1, n_jobs=n_jobs).fit(X_train, y_train), X_train, X_test


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def row():
    for coded, n_jobs in ((True, None), (True, 1), (False, 1)):
        model, X_train, X_test = telco(coded, n_jobs)
        explainer = ew.Explainer(model, X_train)
        works = model.predict_proba, lambda one, e=explainer: e.explain(one)[0].describe()
        times = [[seconds(work, X_test.iloc[[at]]) for work in works] for at in range(300)]
        own, ours = 1e3 * np.median(times, axis=0)
        print(f"one row, {coded=}, {n_jobs=}: {own:.1f} ms, ours {ours:.1f} ms, {ours / own:.1f}×")


def service(n_requests=100_000):
    model, X_train, X_test = telco()
    explainer, rng = ew.Explainer(model, X_train, progress=False), np.random.default_rng(0)
    requests, start = json.loads(X_test.to_json(orient="records")), time.process_time()
    for count in range(1, n_requests + 1):
        # No two are alike, so that any cache of values or sentences would grow.
        request = requests[count % len(requests)] | {"TotalCharges": rng.uniform(20, 9_000)}
        json.dumps(explainer.explain(request)[0].to_dict())
        if count in (1_000, 10_000, n_requests // 2, n_requests):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
            each = 1e3 * (time.process_time() - start) / count
            print(f"{count:,} requests: peak {peak:.0f} MB, {each:.1f} ms each")


def recourse(n_cases=300):
    model, X_train, X_test = telco()
    explainer, cases = ew.Explainer(model, X_train, progress=False), X_test[:n_cases]
    called = ew.Explainer(lambda X: model.predict_proba(X), X_train, progress=False)

    def report(options):
        return seconds(lambda: ew.Report(explainer, cases, counterfactuals=options).to_html())

    report(None), ew.counterfactuals(called, cases[:1])
    together = (report({"fixed": []}) - report(None)) / n_cases
    for name, own in (("reading the trees", explainer), ("calling the model", called)):
        alone = np.mean([seconds(ew.counterfactuals, own, cases[at:][:1]) for at in range(100)])
        print(
            f"counterfactuals one at a time, {name}: {1e3 * alone:.1f} ms, {alone / together:.1f}×"
        )
    print(f"counterfactuals in a report, with their sentences: {1e3 * together:.1f} ms a case")


def commands():
    def run(*arguments):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])

    data = shared_file("data/hmeq.csv")
    with tempfile.TemporaryDirectory() as folder:
        ours, output = ("-m", "explainwidgets"), ("-o", f"{folder}/report.html")
        jobs = {
            "script": ("-c", SCRIPT, data),
            "report": (*ours, "report", data, "--target", "BAD", *output),
            "demo": (*ours, "demo", *output),
        }
        times = pd.DataFrame([{name: run(*job) for name, job in jobs.items()} for _ in range(4)])
    for name, warm in times[1:].median().items():
        print(f"{name}: {warm:.1f} s, {warm / times['script'][1:].median():.1f}× the script")


def width():
    times = []
    for n_columns in (50, 50, 500):
        X = pd.DataFrame(np.random.default_rng(0).normal(size=(3_000, n_columns))).add_prefix("x")
        y = X.iloc[:, :10].sum(axis=1) > 0
        explainer = ew.Explainer(
            LGBMClassifier(verbose=-1, n_jobs=1).fit(X[500:], y[500:]), X[500:]
        )
        times.append(seconds(ew.audit, explainer, X[:500], y[:500]))
    print(f"audit: {times[1]:.1f} s for 50 columns, {times[2] / times[1]:.1f}× that for 500")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for name in sys.argv[1:] or ["row", "recourse", "commands", "width", "service"]:
        globals()[name]()
