"""A middling job has the kernels compiled in the background, and the next run loads them."""

import os
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from explainwidgets._trees import precompile
from tests.support import ROOT

SCRIPT = """
import sys, numpy as np, explainwidgets as ew
from sklearn.ensemble import GradientBoostingClassifier
from explainwidgets._methods.trees import TreeModel
TreeModel.model_seconds = lambda self, n_rows: 2.0
X = np.random.default_rng(0).normal(size=(200, 12))
model = GradientBoostingClassifier(n_estimators=20).fit(X, X.sum(axis=1) > 0)
explainer = ew.Explainer(model, X, progress=False)
print(explainer.explain(X).route, "numba" in sys.modules)
if "numba" in sys.modules:
    explainer.explain(X[:2], "shapley")
    explainer.explain(X[:2], ew.Shapley(budget=4_000))
    print(*(f"explainwidgets._trees.kernels.{k}" in sys.modules for k in ("walks", "coalitions")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME moves the cache only there")
def test_the_second_run_has_every_kernel_and_compiles_none(tmp_path):
    places = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME"], str(tmp_path))
    environment = os.environ | places | {"EXPLAINWIDGETS_PRECOMPILE": "1"}

    def run():
        # At the lowest priority, the compiler would wait for all the other tests.
        script = "from explainwidgets._trees import precompile as p\n"
        script += "p._SCRIPT = p._SCRIPT.replace('(19)', '(0)')" + SCRIPT
        command = [sys.executable, "-c", script]
        return subprocess.check_output(command, env=environment, cwd=ROOT, text=True).split()

    assert run() == ["model", "False"]
    deadline = time.monotonic() + 300
    while not any(tmp_path.glob("explainwidgets/kernels/coalitions-*")):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    stored = set(tmp_path.rglob("*.nbc"))
    assert run() == ["trees", "True", "True", "True"]
    assert set(tmp_path.rglob("*.nbc")) == stored


@pytest.fixture
def started(monkeypatch):
    monkeypatch.delenv("EXPLAINWIDGETS_PRECOMPILE")
    monkeypatch.setattr(precompile.subprocess, "Popen", popen := Mock())
    return popen


def test_one_compiler_is_started_at_a_time_and_a_failed_one_again_later(started, tmp_path):
    for _ in range(3):
        precompile.compile_in_background(tmp_path / "claim")
    assert started.call_count == 1
    os.utime(tmp_path / "claim", (0, 0))
    precompile.compile_in_background(tmp_path / "claim")
    assert started.call_count == 2


@pytest.mark.parametrize("reason", ["switched off", "frozen program", "no cache"])
def test_none_is_started_where_it_should_not_be(reason, started, tmp_path, monkeypatch):
    if reason == "switched off":
        monkeypatch.setenv("EXPLAINWIDGETS_PRECOMPILE", "0")
    elif reason == "frozen program":
        monkeypatch.setattr(sys, "executable", "/opt/scorer")
    else:
        (tmp_path / "cache").touch()
    precompile.compile_in_background(tmp_path / "cache" / "claim")
    assert not started.called
