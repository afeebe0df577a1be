"""A report that shows what reports can do, on real data that ships with scikit-learn."""

import numpy as np
import pandas as pd
from sklearn.datasets import load_diabetes
from sklearn.ensemble import RandomForestClassifier

from .._explainer import Explainer
from .._inputs.table import Table
from .._report import Report
from .forest import holdout_mask
from .log import on_terminal

_FEATURES = {
    "age": "Age",
    "bmi": "Body mass index",
    "bp": "Blood pressure",
    "s1": "Total cholesterol",
    "s3": "HDL cholesterol",
    "s5": "Triglycerides",
    "s6": "Blood sugar",
}
_DESCRIPTION = (
    "A study examined 442 people with diabetes, and again a year later. The model learnt from "
    "three quarters of them; the cases here are the rest. This is no medical advice."
)
_NOTES = [
    "The data is from Efron, Hastie, Johnstone and Tibshirani, “Least Angle Regression” (Annals "
    "of Statistics, 2004), as bundled with scikit-learn. Seven of its ten measurements are used. "
    "Its column “ltg” is taken to be the logarithm of triglycerides.",
    "“Fast” means that the disease had progressed further than in half of the 442 patients.",
]


def demo_report() -> Report:
    """The model to try, two methods, checks, typical cases, and counterfactuals."""
    data = load_diabetes(as_frame=True, scaled=False)
    patients = pd.RangeIndex(1, len(data.target) + 1, name="Patient")
    data.data["s5"] = np.exp(data.data["s5"]).round()  # It is stored as a logarithm.
    X = data.data[list(_FEATURES)].rename(columns=_FEATURES).set_axis(patients)
    y = (data.target > data.target.median()).set_axis(patients).rename("course of diabetes")
    is_test = holdout_mask(y, is_classification=True, seed=0)
    model = RandomForestClassifier(30, min_samples_leaf=8, random_state=0)
    model.fit(X[~is_test], y[~is_test])
    table = Table(X[~is_test], bins=6)
    labels = ["slow progress", "fast progress"]
    return Report(
        {"Random forest": Explainer(model, table, class_labels=labels, progress=on_terminal())},
        X[is_test],
        y[is_test],
        methods=["difference", "shapley"],
        title="Whose diabetes will progress fast?",
        description=_DESCRIPTION,
        notes=_NOTES,
        live=True,
        checks=True,
        counterfactuals={"fixed": ["Age"]},
        prototypes=True,
    )
