"""Small results of every kind and method. The files in `version_1` hold these."""

import datetime as dt
from decimal import Decimal

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew

ROWS = pd.DataFrame(
    {
        "debt": [0.5, 2.0, np.nan, 4.0, 1.0, 3.0],
        "late": pd.array([0, 1, None, 2, 0, 1], "Int64"),
        "job": pd.Categorical(["clerk", "cook", "cook", None, "clerk", "cook"]),
        "town": ["Köln", "=1+1", "Köln", "<b>", "Köln", None],
        "since": pd.date_range("2020-03-01", periods=6, freq="MS", tz="Europe/Berlin"),
        "born": [dt.date(1980 + year, 1, 2) for year in range(6)],
        "fee": [Decimal("1.50"), Decimal("2.25")] * 3,
        "owner": [True, False] * 3,
    },
    pd.Index(list("abcdef"), name="customer"),
)
NUMBERS = pd.DataFrame({"x": [0.0, 1, 2, 3], "y": [1.0, 0, 1, 3]})
TEXTS = ["Claim your prize now", "See you at 8, Mr. Lee 🙂", ""]
NOTES = NUMBERS[:3].assign(note=TEXTS)
IMAGES = np.random.default_rng(0).integers(0, 256, (2, 6, 6, 3), dtype=np.uint8)


def risk(X):
    return 0.1 + 0.1 * X["debt"].fillna(0) + 0.3 * (X["job"] == "cook")


def either(X):
    """With both values high, neither matters alone."""
    return np.where((X["x"] > 1) | (X["y"] > 0), 0.9, 0.1)


def table(method="difference", **options):
    reference = ew.Table(
        ROWS, bins=2, units={"debt": "EUR"}, value_labels={"job": {"cook": "Chef"}}
    )
    return ew.Explainer(risk, reference, classes=["ok", "bad"], **options).explain(ROWS, method)


def gradients(kind):
    model = LogisticRegression().fit(NUMBERS, [0, 0, 1, 1])
    return ew.Explainer(model, NUMBERS).explain(NUMBERS, ew.Gradients(kind=kind))


def spam(texts):
    return [0.9 if "prize" in text else 0.2 for text in texts]


def brightness(images):
    return images[:, :3].mean(axis=(1, 2, 3))


SAMPLES = {
    "difference": lambda: table(language="de", decision_threshold=0.3),
    "stand-ins": lambda: ew.Explainer(either, NUMBERS, classes=[0, 1]).explain(NUMBERS),
    "shapley": lambda: table("shapley"),
    "lime": lambda: table("lime"),
    "integrated": lambda: gradients("integrated"),
    "times-input": lambda: gradients("times_input"),
    "gradient": lambda: gradients("plain"),
    "texts": lambda: ew.Explainer(spam, ew.Text(), classes=["ham", "spam"]).explain(TEXTS),
    "mixed": lambda: ew.Explainer(
        lambda X: X["x"] * X["note"].str.len(), ew.Table(NOTES, text=["note"])
    ).explain(NOTES),
    "images": lambda: ew.Explainer(brightness, ew.Images(segments="grid", n_segments=4)).explain(
        IMAGES
    ),
}
