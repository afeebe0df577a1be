"""Slow models report early and keep extras short. Time here is a clock that the model moves."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import explainwidgets as ew
from explainwidgets._model import adapter as model
from explainwidgets._model import batches
from explainwidgets._parallel import progress
from explainwidgets._report.packing import reasons
from tests.report.reader import everything
from tests.support import watching


class Slow:
    """A model that takes so many seconds a row, and a call, on the library's clock."""

    def __init__(self, monkeypatch, per_row, per_call=0.0, function=lambda X: X.sum(axis=1)):
        self.now, self.calls, self.costs, self.function = 0.0, [], (per_row, per_call), function
        for module in (batches, model, progress, reasons):
            monkeypatch.setattr(module, "perf_counter", lambda: self.now)

    def __call__(self, X):
        self.calls.append(len(X))
        self.now += self.costs[0] * len(X) + self.costs[1]
        return self.function(X)


def table(n_rows, width):
    return pd.DataFrame(np.random.default_rng(0).normal(size=(n_rows, width))).add_prefix("x")


@pytest.mark.parametrize(("n_rows", "method"), [(300, "difference"), (9, "lime"), (1, "shapley")])
def test_a_slow_model_reports_every_second_and_gives_the_same_numbers(monkeypatch, n_rows, method):
    X = table(300, 8 if method == "shapley" else 5)
    expected = ew.Explainer(lambda X: X.sum(axis=1), X).explain(X[:n_rows], method)
    slow, times, shares = Slow(monkeypatch, 0.0004), [0], [0]
    watched = watching(
        ew.Explainer(slow, X),
        lambda done, total: (times.append(slow.now), shares.append(done / total)),
    )
    found = watched.explain(X[:n_rows], method)
    assert slow.now > 5
    assert np.diff(times).max() < 1
    assert shares == sorted(shares)
    assert (shares[1] > 0, shares[-1]) == (True, 1)
    assert_frame_equal(found.contributions(), expected.contributions(), check_exact=True)


def test_a_model_whose_every_call_is_slow_still_gets_large_batches(monkeypatch):
    X, slow = table(300, 5), Slow(monkeypatch, 1e-6, per_call=2.0)
    ew.Explainer(slow, X).explain(X)
    assert len(slow.calls) < 8


def test_an_analysis_keeps_its_calls_short_too(monkeypatch):
    X, slow = table(100, 5), Slow(monkeypatch, 0.002)
    ew.audit(ew.Explainer(slow, X, progress=False), X, only="faithfulness")
    assert max(slow.calls) * 0.002 < 1 < slow.now


@pytest.mark.usefixtures("no_curves")
@pytest.mark.parametrize(
    ("per_row", "said"), [(0.0001, "thin bars rest on"), (0.002, "Thin bars are left out")]
)
def test_thin_bars_stay_within_five_seconds_and_say_so(monkeypatch, per_row, said):
    X, slow = table(1000, 50), Slow(monkeypatch, per_row)
    explainer = ew.Explainer(slow, X, progress=False)
    assert said in everything(ew.Report(explainer, X[:1]).to_html())
    assert slow.now < 5 + 600 * per_row
    chart = ew.charts.instance(explainer.explain(X[:1])[0])
    assert said in " ".join(next(p.value for p in chart.params if p["name"] == "subtitle"))


def test_curves_stay_within_five_seconds_and_say_so(monkeypatch, request):
    def report():
        X, slow = table(60, 6), Slow(monkeypatch, 0.002)
        return ew.Report(ew.Explainer(slow, X, progress=False), X[:20]).to_html(), slow.now

    html, seconds = report()
    request.getfixturevalue("no_curves")
    assert 0 < seconds - report()[1] < 5
    assert "of the 6 leading features have a curve, to stay within 5 seconds" in html


@pytest.mark.usefixtures("no_curves")
def test_searches_for_pairs_stay_within_their_budget_and_say_so(monkeypatch):
    X = table(60, 6)
    slow = Slow(monkeypatch, 0.002, function=lambda X: (X > -9).all(axis=1) * 1.0)
    html = ew.Report(ew.Explainer(slow, X, progress=False), X[:20]).to_html()
    assert "of the 20 cases that need them, as many as 20 seconds allowed" in html
    assert slow.now < 3 + 5 + 20 + 25  # The last is for stand-ins, which may overrun a little.
