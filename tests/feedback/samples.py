"""Small problems with a decoy that gives the outcome away in training, and not at test."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import explainwidgets as ew

N_TRAIN, N_TEST = 300, 200


@dataclass
class Problem:
    estimator: Any
    options: Any
    #: With the decoy, and with one that says nothing in training either.
    X: Any
    harmless: Any
    y: Any
    part: Any

    def __post_init__(self):
        self.train, self.test = self.X[:N_TRAIN], self.X[N_TRAIN:]
        self.y_train, self.y_test = self.y[:N_TRAIN], self.y[N_TRAIN:]

    def explain(self, **options):
        model = clone(self.estimator).fit(self.train, self.y_train)
        return ew.Explainer(model, self.options(self.train), **options)

    @cached_property
    def explainer(self):
        return self.explain()

    def review(self, feedback, after=None):
        after = after or feedback.retrain(self.explainer, self.y_train)
        return feedback.compare(self.explainer, after, self.test, self.y_test, y_train=self.y_train)

    def widget(self, **options):
        options = {"y_train": self.y_train, "methods": "difference"} | options
        return ew.ExplainerWidget(self.explainer, self.test, self.y_test, **options)


def _flatten(images):
    return images.reshape(len(images), -1)


@cache
def problem(kind, has_proxy=False, seed=0):
    """The proxy repeats the decoy in 97% of the cases, or else is noise."""
    rng, n = np.random.default_rng(seed), N_TRAIN + N_TEST
    signal = rng.normal(size=n)
    y = signal + rng.logistic(size=n) / 3 > 0
    noise = rng.random(n) < 0.5
    decoy = np.where(np.arange(n) < N_TRAIN, y ^ (rng.random(n) < 0.04), noise)
    proxy = decoy ^ (rng.random(n) < (0.03 if has_proxy else 0.5))
    grades = np.array(["awful", "poor", "fair", "great"])[np.digitize(signal, [-0.6, 0, 0.6])]

    def build(decoy):
        signed = np.char.add(np.where(decoy, " Zork", ""), np.where(proxy, " blip", ""))
        if kind == "text":
            return pd.Series(np.char.add(np.char.add("it was ", grades), signed))
        if kind == "mixed":
            return pd.DataFrame({"signal": signal, "remark": np.char.add("seen", signed)})
        if kind == "table":
            return pd.DataFrame({"signal": signal, "desk": 1 * decoy, "floor": 1 * proxy})
        images = np.zeros((n, 4, 4))
        images[:, :2, :2], images[:, :2, 2:] = decoy[:, None, None], proxy[:, None, None]
        images[:, 2:, 2:] = signal[:, None, None] / 6 + 0.5
        return images

    words = make_column_transformer((CountVectorizer(), "remark"), remainder="passthrough")
    steps, options, part = {
        "table": ([], ew.Table, "desk"),
        "text": ([CountVectorizer()], ew.Text, "zork"),
        "mixed": ([words], lambda X: ew.Table(X, text=["remark"]), "remark: zork"),
        "image": (
            [FunctionTransformer(_flatten)],
            lambda X: ew.Images(X, segments="grid", n_segments=4),
            1,
        ),
    }[kind]
    estimator = make_pipeline(*steps, LogisticRegression())
    return Problem(estimator, options, build(decoy), build(noise), np.where(y, "yes", "no"), part)


KINDS = ["table", "text", "mixed", "image"]
