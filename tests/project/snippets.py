"""Running a page's snippets, with the names that the manual takes for granted."""

import re

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier

import explainwidgets as ew
from tests.support import loans, pipeline


def snippets(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def run_snippets(sources, name):
    X, y = loans()
    model = pipeline(RandomForestClassifier(20, random_state=0)).fit(X[:240], y[:240])
    names = {"ew": ew, "pd": pd, "np": np, "model": model}
    names |= {"X_train": X[:240], "X_test": X[240:], "y_train": y[:240], "y_test": y[240:]}
    names["explainer"] = ew.Explainer(model, X[:240])
    for number, source in enumerate(sources, 1):
        exec(compile(source, f"{name}, snippet {number}", "exec"), names)
