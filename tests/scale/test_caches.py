"""A damaged cache is made again, and numba is never the only way."""

import os
import subprocess
import sys

import pytest

from explainwidgets._utils import cache
from explainwidgets._web import bundle
from tests.support import ROOT

SCRIPT = """
import numpy as np, explainwidgets as ew
from sklearn.ensemble import RandomForestRegressor
X = np.random.default_rng(0).normal(size=(300, 4))
explainer = ew.Explainer(RandomForestRegressor(20, max_depth=4, random_state=0).fit(X, X[:, 0]), X)
def check(method, route, n=3):
    found = explainer.explain(X[:n], method, route=route).contributions()
    assert np.allclose(found[:3], explainer.explain(X[:3], method, route="model").contributions())
"""


def run(script, **variables):
    command, environment = [sys.executable, "-c", script], os.environ | variables
    subprocess.run(command, env=environment, cwd=ROOT, check=True)


def test_empty_and_cut_files_in_numbas_cache_are_made_again(tmp_path):
    script = SCRIPT + "check('difference', 'trees')"
    run(script, NUMBA_CACHE_DIR=str(tmp_path))
    for pattern, share in (("*.nbi", 0), ("*.nbc", 0.5)):
        sizes = {path: path.stat().st_size for path in tmp_path.rglob(pattern)}
        for path, size in sizes.items():
            os.truncate(path, int(share * size))
        run(script, NUMBA_CACHE_DIR=str(tmp_path))
        assert sizes
        assert all(path.stat().st_size > 0.9 * size for path, size in sizes.items())


@pytest.mark.parametrize(
    ("opening", "variables"),
    [("import sys; sys.modules['numba'] = None", {}), ("", {"NUMBA_DISABLE_JIT": "1"})],
    ids=["not importable", "switched off"],
)
def test_without_a_usable_numba_the_other_routes_answer(opening, variables):
    ending = """
import pytest
from explainwidgets._trees import costs
costs._SMALL_SECONDS, costs._LOAD_SECONDS = 0, 0
costs._COMPILE_SECONDS = dict.fromkeys(costs._COMPILE_SECONDS, 0)
X = np.tile(X, (20, 1))
check('difference', 'auto', len(X)), check('shapley', 'auto', 300), check('shapley', 'trees')
with pytest.raises(ValueError, match="needs numba"):
    check('difference', 'trees')
from sklearn.ensemble import GradientBoostingClassifier
X = np.random.default_rng(0).normal(size=(300, 10))
model = GradientBoostingClassifier(n_estimators=20, random_state=0).fit(X, X.sum(axis=1) > 0)
explainer = ew.Explainer(model, X)
walked = explainer.explain(X[:3], ew.Shapley(background=X[-40:]), route="trees")
exact = explainer.explain(X[:3], ew.Shapley(background=X[-40:], budget=50_000), route="model")
assert np.allclose(walked.contributions(), exact.contributions(), atol=0.002)
"""
    run(opening + SCRIPT + ending, **variables)


@pytest.mark.parametrize("share", [0, 0.5])
def test_an_empty_or_cut_chart_library_is_made_again(monkeypatch, tmp_path, share):
    monkeypatch.setattr(cache, "user_cache_path", lambda _name: tmp_path)
    monkeypatch.setattr(bundle.vl_convert, "javascript_bundle", lambda *_: "draw();" * 99)
    whole = bundle.vega_bundle.__wrapped__()
    (path,) = tmp_path.iterdir()
    os.truncate(path, int(share * path.stat().st_size))
    assert bundle.vega_bundle.__wrapped__() == whole
    assert "draw();" in whole


def test_a_second_report_is_the_same_without_altair(tmp_path):
    script = (
        SCRIPT
        + f"""
import sys, pathlib
html, path = ew.Report(explainer, X[:3]).to_html(), pathlib.Path({str(tmp_path / "first")!r})
if path.exists():
    assert html.encode() == path.read_bytes() and "altair" not in sys.modules
path.write_bytes(html.encode())
"""
    )
    for _ in range(2):
        run(script)


def test_a_text_with_another_stamp_is_made_again(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "user_cache_path", lambda _name: tmp_path)
    asked = [("old", "a"), ("new", "a"), ("new", "b")]
    found = [cache.cached_text("spec", text.upper, stamp) for text, stamp in asked]
    assert found == ["OLD", "OLD", "NEW"]
