import warnings

import pytest

import explainwidgets as ew

from .loans import CASES, EXPLAINER


@pytest.fixture(autouse=True)
def _quickly(no_curves):
    """The overview's curves have no part in editing."""


@pytest.fixture(scope="session")
def html():
    report = ew.Report(EXPLAINER, CASES, live=True, counterfactuals={"fixed": ["noise"]})
    with warnings.catch_warnings(action="ignore"):  # Advice on the directions of changes.
        return report.to_html()


@pytest.fixture
def editor(read, html):
    """Opens the loans' report at an address."""
    return lambda address, **context: read(html, address, unfolds=False, **context)
