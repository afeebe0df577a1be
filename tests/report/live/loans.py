"""One model for the tests of the editor, and ways to use that as a reader does."""

import re

import pandas as pd
import pytest

import explainwidgets as ew
from tests.support import loans, pipeline
from tests.trees.oracles import estimator

X, Y = loans()
CASES = X[:6]
CUT_OFF = 0.2
MODEL = pipeline(estimator("boosting", n_estimators=40)).fit(X, Y)
EXPLAINER = ew.Explainer(
    MODEL, X, target_class="default", decision_threshold=CUT_OFF, progress=False
)


def changed(case, **values):
    return pd.DataFrame([{**X.loc[case], **values}])


def risk(rows):
    return MODEL.predict_proba(rows)[:, 0]


def field(reader, column):
    return reader.page.locator(f'[data-column="{column}"]')


def enter(reader, column, text):
    field(reader, column).fill(text)
    reader.settle()


def shown_risk(reader, card="after"):
    """The chance on a card, as nearly as its digits say."""
    number, decimals = re.search(r"(\d+\.?(\d*))%", reader.text(card, ".gauge")).groups()
    return pytest.approx(float(number) / 100, abs=0.005 / 10 ** len(decimals))
