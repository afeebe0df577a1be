"""Fixtures for every test. Plain helpers are in `tests.support`."""

import os
import shutil

import pytest
from hypothesis import settings

from tests.support import unavailable

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# Test workers share the cores already, and spinning thread pools would starve each other.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
# No test leaves a compiler running behind it.
os.environ.setdefault("EXPLAINWIDGETS_PRECOMPILE", "0")


@pytest.fixture(scope="module")
def browser():
    """Chromium from PATH, or Playwright's own. Its event loop must not outlive the module."""
    from playwright.sync_api import Error, sync_playwright

    names = ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path)
        except Error as error:
            unavailable(
                "no Chromium: put one on PATH or run `playwright install chromium` "
                f"({str(error).splitlines()[0]})"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def no_curves(monkeypatch):
    """Reports trace no feature's curve, which takes the model and has a time budget of its own."""
    monkeypatch.setattr("explainwidgets._report.packing.effects._MOST_FEATURES", 0)
