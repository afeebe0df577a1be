"""The sentence on known shapes, and its claims on random ones."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

import explainwidgets as ew
from explainwidgets._analysis.effects.shapes import ROUGH, pieces_of
from tests.support import real_data

X = pd.DataFrame({"x": np.arange(101).repeat(2), "side": [-1, 1] * 101})


def said(chance):
    explainer = ew.Explainer(lambda X: chance(X["x"], X["side"]), X, classes=["ok", "bad"])
    opening = "x from 0 to 100: on average, the chance of “bad” "
    return ew.effects(explainer, X, features="x").describe().removeprefix(opening)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (lambda x, _: 0.3 + 0 * x, "hardly changes (30%)."),
        (lambda x, _: 0.3 + x / 1e5, "hardly changes (30%)."),
        (lambda x, _: 0.1 + x / 200, "rises from 10% to 60%."),
        (lambda x, _: 0.9 - x / 200, "falls from 90% to 40%."),
        (
            lambda x, _: 0.2 + 0.7 * (x > 43),
            "is fairly flat (20%) until 43, then rises steeply to 90% at 44, "
            "then is fairly flat (90%).",
        ),
        (lambda x, _: 0.1 + abs(x - 50) / 100, "falls from 60% to 10% at 50, then rises to 60%."),
        (
            lambda x, _: 0.1 + x.clip(0, 50) / 100,
            "rises from 10% to 60% at 50, then is fairly flat (60%).",
        ),
        (
            lambda x, side: 0.5 + side * x / 250,
            "hardly changes (50%). The average hides that single cases respond in different ways.",
        ),
    ],
)
def test_a_known_shape_gets_its_name(chance, words):
    assert said(chance) == words


def test_a_wave_goes_up_and_down_and_a_staircase_never_does():
    assert said(lambda x, _: 0.5 + 0.4 * np.sin(x / 4)).startswith("goes up and down")
    for width in (11, 26, 34, 40):
        assert not re.search("fall|down", said(lambda x, _, width=width: 0.05 + x // width / 10))


def test_every_piece_of_a_random_curve_does_what_is_said_of_it():
    rng, seen = np.random.default_rng(0), set()
    for _ in range(300):
        x = np.cumsum(rng.exponential(size=30) + 0.01)
        y = np.cumsum(rng.standard_t(rng.choice([1, 3]), 30) + rng.choice([-1, 0, 1]))
        pieces = pieces_of(x, y, 0)
        if not pieces:
            assert (
                min((y - np.minimum.accumulate(y)).max(), (np.maximum.accumulate(y) - y).max()) > 0
            )
            continue
        assert [0, *(p.last for p in pieces)] == [*(p.first for p in pieces), 29]
        for way, first, last, is_rough in pieces:
            seen.add(way)
            own = y[first : last + 1] / np.ptp(y) * (-1 if way in ("falls", "plunges") else 1)
            if way == "flat":
                assert is_rough or np.ptp(own) <= ROUGH + 1e-9
                continue
            assert own[-1] > own[0]
            assert is_rough or np.triu(own[:, None] - own).max() <= ROUGH + 1e-9
            if way in ("soars", "plunges"):
                assert own[-1] - own[0] >= 3 * (x[last] - x[first]) / np.ptp(x) - 1e-9
    assert len(seen) == 5


def test_levels_and_gaps_are_named_in_the_regressions_unit_and_language():
    data = pd.DataFrame({"job": ["a", "b", None, "a"] * 5, "age": [20, 30, 40, np.nan] * 5})

    def model(X):
        return 1_000 * (X["job"] == "b") - 500 * X["job"].isna() + X["age"].fillna(0)

    english, german = (
        ew.effects(
            ew.Explainer(model, data, classes=[], unit="USD", language=language), data[:1]
        ).describe()
        for language in ("en", "de")
    )
    assert english.splitlines() == [
        "job, of 3 values tried: on average, the prediction is highest for “b” ($1,020) and "
        "lowest for “not provided” (−$480).",
        "age from 20 to 40: on average, the prediction rises from $20 to $40. Where it is not "
        "provided: $0.",
    ]
    assert "Die mittlere Prognose steigt von 20" in german


def test_the_cliff_in_the_debt_ratio_of_home_equity_loans_is_named():
    X, y = real_data("hmeq")
    X = X.select_dtypes("number")
    explainer = ew.Explainer(HistGradientBoostingClassifier(max_iter=40).fit(X, y), X)
    words = ew.effects(explainer, X[::20], features="DEBTINC").describe()
    assert re.search(r"(until|at) 4[1-4]\.\d, then rises steeply to [89]\d% at 4[4-6]\.\d", words)
