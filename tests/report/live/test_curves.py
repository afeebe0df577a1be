"""A feature's curve and its flip points, against the real model at every value."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Binarizer, KBinsDiscretizer

import explainwidgets as ew
from tests.trees.oracles import estimator, problem

from .edits import live_report
from .loans import CASES, CUT_OFF, X, changed, risk, shown_risk

_CURVE = """async ([model, position, column]) => {
  const { carried, rowOf } = modules["report/js/live/model.js"];
  const own = await carried(model);
  const row = await rowOf(own, position);
  const { curveOf } = modules["report/js/live/curve.js"];
  return curveOf(own.at(row), own.fields[column], row[column]).points.map(({ x, y }) => [x, y[0]]);
}"""


def test_the_steps_of_trees_hold_every_value_in_the_range(read):
    X, y = problem("regression")
    X = X.drop(columns="constant").assign(count=np.arange(len(X)) % 21 - 10)
    y += np.abs(X["count"]) / 2 + 3 * (X["count"] >= 0)
    models = {name: estimator(name, "regression") for name in ("xgboost", "lightgbm", "forest")}
    bins = KBinsDiscretizer(5, encode="ordinal", strategy="uniform")
    models["bins"] = make_pipeline(bins, estimator("tree", "regression"))
    models["signs"] = make_pipeline(Binarizer(), estimator("tree", "regression"))
    reader = read(live_report({k: m.fit(X, y) for k, m in models.items()}, X), "#about")
    grids = {"a": np.linspace(X["a"].min(), X["a"].max(), 2_000), "count": np.arange(-10, 11)}
    for number, (name, model) in enumerate(models.items()):
        for column, grid in grids.items():
            for case in range(3):
                asked = [number, case, X.columns.get_loc(column)]
                ends, levels = np.array(reader.page.evaluate(_CURVE, asked)).T
                expected = model.predict(X.iloc[[case] * len(grid)].assign(**{column: grid}))
                assert_allclose(
                    levels[np.searchsorted(ends, grid)], expected, atol=1e-5, err_msg=name
                )


def test_the_flip_points_are_the_nearest_values_with_another_decision(editor):
    reader, months, n_flips = editor("#about"), np.arange(6, 61), 0
    for case in CASES.index:
        reader.go(f"#edit={case}")
        reader.choose("curve-feature", "months")
        own = X.loc[case, "months"]
        decisions = risk(X.loc[[case] * len(months)].assign(months=months)) >= CUT_OFF
        others = months[decisions != decisions[months == own]]
        nearest = [*others[others < own][-1:], *others[others > own][:1]]
        assert [int(text) for text in reader.texts("flips", "strong")] == nearest
        assert ("no value of months" in reader.text("flips")) == (not nearest)
        if nearest:
            reader.click(reader.at("flips", "button").first)
            assert shown_risk(reader) == risk(changed(case, months=nearest[0])).item()
            n_flips += 1
    assert n_flips >= 3


def test_a_decision_can_flip_on_both_sides(read):
    X, _ = problem()
    model = estimator("tree").fit(X, X["count"].between(0, 1))
    reader = read(live_report(model, X), "#new&count=0", unfolds=False)
    down, up = reader.texts("flips", "p")
    assert down.startswith("As count falls, the prediction first changes at −1,")
    assert up.startswith("As count rises, the prediction first changes at 2,")


def test_a_logistic_model_flips_where_its_score_crosses_the_cut_off(read):
    X, _ = problem()
    model = LogisticRegression().fit(X, X["a"] + X["b"] > 0)
    explainer = ew.Explainer(model, X, decision_threshold=0.3, progress=False)
    reader = read(ew.Report(explainer, X[:5], live=True), "#edit=0&a=-2&b=-1", unfolds=False)
    reader.choose("curve-feature", "a")
    rest = model.decision_function(X[:1].assign(a=0, b=-1)).item()
    crossing = (np.log(0.3 / 0.7) - rest) / model.coef_[0, 0]
    (text,) = reader.texts("flips", "strong")
    last_digit = 10.0 ** -len(re.search(r"\.(\d+)", text)[1])
    assert float(text) == pytest.approx(crossing + last_digit / 2, abs=last_digit / 2)
