"""The models and data of the tree benchmarks, and a way to time one contestant in isolation."""

import multiprocessing
import os
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from sklearn.datasets import make_classification
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier

import explainwidgets as ew

N_TRAIN, N_ROWS, N_BACKGROUND = 10_000, 2_000, 100
WORKLOADS = ("forest-8", "forest-unpruned", "xgboost", "lightgbm", "histogram", "adult-pipeline")


@dataclass
class Workload:
    name: str
    model: Any
    train: pd.DataFrame
    rows: pd.DataFrame

    def explainer(self):
        return ew.Explainer(self.model, self.train, progress=False)

    @property
    def background(self):
        return self.train[:N_BACKGROUND]

    @property
    def evaluator(self):
        return "probability" if self.name.startswith("forest") else "margin"

    def summed(self, rows):
        """The real model's output that exact Shapley values must add up to."""
        if self.evaluator == "probability":
            return self.model.predict_proba(rows)[:, 1]
        if hasattr(self.model, "decision_function"):
            return self.model.decision_function(rows)
        raw = "output_margin" if self.name == "xgboost" else "raw_score"
        return self.model.predict(rows, **{raw: True})


def made_up(n_rows):
    """30 numeric features, of which 15 are informative, and two classes."""
    X, y = make_classification(n_rows, 30, n_informative=15, random_state=0)
    return pd.DataFrame(X).add_prefix("x"), y


def workload(name, n_rows=N_ROWS):
    """A model of 100 trees, with its library's defaults, and rows that it was not trained on."""
    from lightgbm import LGBMClassifier
    from xgboost import XGBClassifier

    from tests.support import pipeline, real_data

    X, y = real_data("adult") if name == "adult-pipeline" else made_up(N_TRAIN + n_rows)
    threads = int(os.environ["OMP_NUM_THREADS"])
    histogram = HistGradientBoostingClassifier(early_stopping=False, random_state=0)
    model = {
        "forest-8": RandomForestClassifier(max_depth=8, n_jobs=threads, random_state=0),
        "forest-unpruned": RandomForestClassifier(n_jobs=threads, random_state=0),
        "xgboost": XGBClassifier(n_jobs=threads),
        "lightgbm": LGBMClassifier(n_jobs=threads, verbose=-1),
        "histogram": histogram,
        "adult-pipeline": pipeline(histogram),
    }[name]
    model.fit(X[:N_TRAIN], y[:N_TRAIN])
    unseen = slice(N_TRAIN, N_TRAIN + n_rows)
    return Workload(name, model, X[:N_TRAIN], X[unseen])


def timed(function, most_seconds=5.0, most_runs=7):
    """The best time of a few runs, and the last result.

    One thread is timed by the processor's clock, which other programs disturb less.
    """
    clock = time.process_time if os.environ["OMP_NUM_THREADS"] == "1" else time.perf_counter
    times = []
    while len(times) < most_runs and sum(times) < most_seconds:
        result = None  # Not to count two results in the peak memory.
        start = clock()
        result = function()
        times.append(clock() - start)
    return min(times), result


def memory(field="VmHWM"):
    """This process's peak resident memory in MB, imports included. Linux only."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def isolated(threads, seconds, function, *arguments):
    """Call a function in a new process that may use so many threads and seconds."""
    for library in ("OMP", "OPENBLAS", "MKL", "NUMBA"):
        os.environ[f"{library}_NUM_THREADS"] = str(threads)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply_async(function, arguments).get(seconds)
