"""What a file that carries the model holds, and says that it holds."""

import re

import numpy as np
import pandas as pd

import explainwidgets as ew
from tests.report.reader import everything, stored
from tests.support import ROOT, pipeline, unavailable
from tests.trees.oracles import estimator

from .loans import CASES, EXPLAINER, X, Y, changed, risk, shown_risk

WARNING = "Anyone who has the file can use and copy the model"


def policy(html):
    content = re.search(r'Content-Security-Policy" content="([^"]*)"', html)[1]
    return re.sub(r"sha256-[\w+/=]+", "sha256", content)


def test_the_model_is_in_the_file_only_if_asked_for_and_about_says_so(html, editor):
    plain = ew.Report(EXPLAINER, CASES).to_html()
    one_case = ew.Report(EXPLAINER, CASES, live=True).to_html(instance="L0000")
    assert "0/live" in stored(html)
    assert WARNING in editor("#about").page.locator("main").inner_text()
    for other in (plain, one_case):
        assert not [name for name in stored(other) if "live" in name]
        assert WARNING not in other
    assert policy(html) == policy(plain)


def test_axe_finds_nothing_serious_in_the_editor(editor):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        unavailable("axe-core is not installed: run `npm install --no-package-lock`")
    reader = editor("#edit=L0000&months=70&job=office", color_scheme="dark")
    reader.page.evaluate(axe.read_text(encoding="utf-8"))
    source = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] }))
        .violations.filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
    assert reader.page.evaluate(source) == []


def test_the_same_input_gives_the_same_bytes():
    first, second = (ew.Report(EXPLAINER, CASES, live=True).to_html() for _ in range(2))
    assert first == second


def test_without_cases_it_is_a_calculator(read):
    html = ew.Report(EXPLAINER, X, Y, live=True, cases=False).to_html()
    values = {"months": 45, "income": 38.5, "job": "manual", "owns_home": True, "noise": 0.5}
    address = "&".join(["#new", *(f"{key}={value}" for key, value in values.items())])
    reader = read(html, address, unfolds=False)
    assert shown_risk(reader) == risk(changed("L0000", **values)).item()
    reader.go("#edit=L0000")
    assert not reader.at("editor").is_visible()
    assert not re.search(r"L0\d{3}", everything(html))
    assert "0/live/cases" not in stored(html)
    made_up = stored(html)["0/live/rows"].reshape(-1, X.shape[1])[:, [0, 1, 4]]
    real = X[["months", "income", "noise"]].to_numpy()
    assert not (made_up[:, None] == real).all(axis=2).any()


def test_a_calculator_names_no_level_that_few_rows_have():
    towns = np.where(np.arange(len(X)) < 4, "Tinyville", "Bigton")
    names = [f"Person {number}" for number in range(len(X))]
    rows = X.assign(town=pd.Series(towns, X.index), name=names)
    explainer = ew.Explainer(pipeline(estimator("tree")).fit(rows, Y), rows, progress=False)
    text = everything(ew.Report(explainer, rows, live=True, cases=False).to_html())
    assert "Bigton" in text
    assert "Tinyville" not in text
    assert not re.search(r"Person \d", text)
