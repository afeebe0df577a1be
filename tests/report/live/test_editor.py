"""Changing a case, or entering a new one, as a reader does."""

import re
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import explainwidgets as ew
from tests.trees.oracles import estimator, problem

from .edits import live_report
from .loans import CASES, CUT_OFF, EXPLAINER, MODEL, X, changed, enter, field, risk, shown_risk

_REASONS = """async () => {
  const [{ carried }, { readEdits }, { comparisonOf }] = ["model", "edits", "versions"].map(
    (name) => modules[`report/js/live/${name}.js`]);
  const { after } = await comparisonOf(await carried(0), await readEdits(), 0);
  return after.parts.map(({ contribution }) => contribution);
}"""


def test_several_edits_show_beside_the_original_and_survive_a_reload(editor):
    reader = editor("#instance=L0000")
    reader.click("edit-case")
    assert not reader.at("after").is_visible()
    enter(reader, "months", "20")
    enter(reader, "income", "51.25")
    field(reader, "job").select_option(label="office")
    reader.settle()
    old, new = risk(changed("L0000")), risk(changed("L0000", months=20, income=51.25, job="office"))
    assert new < CUT_OFF < old
    for _ in range(2):
        assert shown_risk(reader, "before") == old.item()
        assert shown_risk(reader) == new.item()
        assert "“repaid”" in reader.text("after", ".headline")
        assert "not a real case" in reader.text("after")
        assert field(reader, "income").input_value() == "51.25"
        reader.page.reload()
        reader.settle()
    reader.click("reset-edits")
    assert reader.page.url.endswith("#edit=L0000")
    assert not reader.at("after").is_visible()


def test_the_reasons_of_an_edited_case_are_those_of_the_real_model(editor):
    reader = editor("#edit=L0001&months=50&income=&job=none")
    row = changed("L0001", months=50, income=np.nan, job="none")
    results = EXPLAINER.explain(row, route="model")
    expected = results.contributions("default", evaluator="probability").iloc[0]
    assert_allclose(reader.page.evaluate(_REASONS), expected, atol=1e-9)
    assert reader.texts("after", ".towards .subject")[0].startswith(expected.idxmax())
    assert f"income: {X['income'].iloc[1]} → not provided" in reader.text("edits")


@pytest.mark.parametrize("forget", ["marginal", "mean"])
def test_reasons_keep_groups_together_and_forget_as_the_report_does(read, forget):
    X, y = problem("regression")
    X = X.join(pd.get_dummies(X.pop("count").clip(0, 2), prefix="n", dtype=int))
    table = ew.Table(X, groups={"pair": ["a", "c"], "n": ["n_0", "n_1", "n_2"]})
    explainer = ew.Explainer(estimator("forest", "regression").fit(X, y), table, progress=False)
    method = ew.PredictionDifference(forget=forget)
    report = ew.Report(explainer, X[:5], methods=method, live=True)
    reader = read(report, "#edit=0&a=1.5", unfolds=False)
    field(reader, "n_0").select_option(label="n_1")
    reader.settle()
    row = X[:1].assign(a=1.5, n_0=0, n_1=1, n_2=0)
    expected = explainer.explain(row, method, route="model").contributions().iloc[0]
    assert_allclose(reader.page.evaluate(_REASONS), expected, atol=1e-9)


def test_a_new_case_has_typical_values_for_the_rest(editor):
    reader = editor("#new&months=45&job=manual")
    numbers = {name: float(field(reader, name).input_value()) for name in ("income", "noise")}
    assert numbers == pytest.approx(X[[*numbers]].median().to_dict(), abs=0.05)
    row = changed("L0000", months=45, job="manual", owns_home=False, **numbers)
    assert shown_risk(reader) == risk(row).item()
    assert "not a real case" in reader.text("after")
    assert not reader.at("before").is_visible()


def test_a_level_that_is_mostly_missing_is_so_in_a_new_case(read):
    X, y = problem()
    X["pool"] = pd.Categorical(np.where(X["a"] > 1, "heated", None))
    reader = read(live_report(estimator("lightgbm").fit(X, y), X), "#new", unfolds=False)
    assert field(reader, "pool").locator("option:checked").text_content() == "not provided"


def test_the_original_follows_the_case_and_a_moved_cut_off(editor):
    reader = editor("#about")
    for case in CASES.index[:3]:
        reader.go(f"#edit={case}&noise=0")
        assert shown_risk(reader, "before") == risk(changed(case)).item()
    decisions = []
    for place in ("1", "99"):
        reader.go("#instance=L0000")
        reader.page.locator("[data-page=instance] input[type=range]:visible").first.fill(place)
        reader.settle()
        reader.click("edit-case")
        decisions.append(re.search("“(.*?)”", reader.text("before", ".headline"))[1])
    assert decisions == ["default", "repaid"]


def test_trying_a_counterfactual_gives_the_other_decision(editor):
    reader, tried = editor("#about"), 0
    for case in CASES.index[:3]:
        reader.go(f"#instance={case}")
        links = reader.at("counterfactuals", "a.try")
        assert links.count() == reader.at("counterfactuals", "li").count()
        for address in [link.get_attribute("href") for link in links.all()]:
            reader.go(address)
            pairs = (unquote(pair).split("=") for pair in address.split("&")[1:])
            kinds = {"job": str, "owns_home": "True".__eq__}
            row = changed(case, **{key: kinds.get(key, float)(text) for key, text in pairs})
            assert (risk(row) >= CUT_OFF) != (risk(changed(case)) >= CUT_OFF)
            assert shown_risk(reader) == risk(row).item()
            tried += 1
    assert tried >= 3


def test_values_that_training_never_saw_are_flagged(editor):
    reader = editor("#edit=L0000&months=30")
    assert "No training case" not in reader.text("after")
    for edits, phrase in [
        ("months=61", "so high a value of months"),
        ("months=5", "so low a value of months"),
        ("months=", "months"),
        ("job=*", "job"),
    ]:
        reader.go(f"#edit=L0000&{edits}")
        assert re.search(f"No training case.*{phrase}", reader.text("after", ".notice"))
    assert shown_risk(reader) == risk(changed("L0000", job="astronaut")).item()


def test_combinations_that_training_never_saw_are_flagged(read):
    rng = np.random.default_rng(0)
    size = rng.uniform(20, 200, 600).round()
    X = pd.DataFrame({"size": size, "price": 3 * size + rng.normal(0, 10, 600).round()})
    X["home"] = pd.Categorical(rng.choice(["flat", "house"], 600))
    X["garden"] = (X["home"] == "house") & (rng.random(600) < 0.6)
    model = estimator("histogram", "regression").fit(X, X["price"] + 50 * X["garden"])
    reader = read(live_report(model, X), "#about", unfolds=False)
    for edits, is_odd in [
        ("size=180&price=540&home=house&garden=True", False),
        ("size=180&price=90&home=house&garden=True", True),
        ("size=180&price=540&home=flat&garden=True", True),
    ]:
        reader.go(f"#new&{edits}")
        assert ("hardly seen" in reader.text("after")) == is_odd, edits


def test_what_cannot_be_read_gets_no_answer(editor):
    reader = editor("#about")
    for edits, phrase in [
        ("months=soon", "cannot be read"),
        ("job=<b>clerk</b>", "“<b>clerk</b>” is not one of the values"),
        ("monhts=12", "“monhts”, which is no column"),
        ("months=1e99", "cannot answer for a value of months above"),
        ("months=1e999", "cannot be read"),
    ]:
        reader.go(f"#new&{edits}")
        assert phrase in reader.text("edit-summary")
        assert not reader.at("after").is_visible()
    reader.go("#edit=L0000&months=12")
    enter(reader, "months", "12 or so")
    assert "needs a number" in reader.text("edit-summary")
    assert reader.at("results").get_attribute("inert") is not None
    reader.go("#edit=nobody")
    assert "nobody" in reader.text("no-editor")


def test_numbers_are_typed_as_the_language_writes_them(read):
    explainer = ew.Explainer(MODEL, X, target_class="default", language="de", progress=False)
    reader = read(ew.Report(explainer, CASES, live=True), "#edit=L0000", unfolds=False)
    for typed, number in [("43,5", "43.5"), ("1.234,5", "1234.5"), ("1.234", "1234")]:
        enter(reader, "income", typed)
        assert reader.page.url.endswith(f"&income={number}")
    enter(reader, "income", "43.5")
    assert field(reader, "income").get_attribute("aria-invalid") == "true"


def test_columns_can_have_any_names(read):
    X, y = problem("regression")
    X.columns = ["cases", "a&b=c", "<i>x</i>", "constructor", "open"]
    model = estimator("forest", "regression").fit(X, y)
    reader = read(live_report(model, X), "#edit=0", unfolds=False)
    for name in X:
        enter(reader, name, "2")
    reader.page.reload()
    reader.settle()
    found = float(re.findall(r"\d+\.\d+", reader.text("after", ".headline"))[0])
    assert found == pytest.approx(model.predict(X[:1] * 0 + 2).item(), abs=0.01)
    assert "<i>x</i>" in reader.text("edits")


def test_a_case_can_have_an_infinite_value_and_an_empty_column(read):
    X, y = problem()
    X = X.assign(empty=np.nan, c=X["c"].mask(X.index == 0, np.inf))
    model = estimator("lightgbm").fit(X, y)
    reader = read(live_report(model, X), "#edit=0&a=1", unfolds=False)
    assert shown_risk(reader) == model.predict_proba(X[:1].assign(a=1))[0, 1]


def test_models_with_different_columns_share_one_editor(read):
    X, y = problem()
    tables = {"first": X[["a", "b"]], "second": X[["b", "count"]]}
    explainers = {n: ew.Explainer(estimator("forest").fit(t, y), t) for n, t in tables.items()}
    reader = read(ew.Report(explainers, X[:5], live=True), "#edit=0&a=2", unfolds=False)
    assert reader.at("fields", "[data-column]").count() == 3
    assert "stays" in reader.texts("edit-summary")[1]


def test_edits_print_with_the_page_and_fit_a_phone(editor):
    reader = editor("#edit=L0000&months=20&job=office", viewport={"width": 360, "height": 700})
    assert reader.page.evaluate("document.documentElement.scrollWidth") <= 360
    reader.page.emulate_media(media="print")
    printed = reader.page.locator("main").inner_text()
    assert f"months: {X['months'].iloc[0]} → 20" in printed
    assert "not a real case" in reader.at("after").inner_text()
    assert reader.at("values-mark").is_visible()
    assert "owns_home" in reader.at("edited-values").inner_text()
    assert not field(reader, "months").is_visible()
    reader.go("#edit=L0000")
    assert "not a real case" not in reader.page.locator("main").inner_text()
    reader.go("#edit=L0000&months=20")
    reader.go("#overview")
    assert "not a real case" not in reader.page.locator("main").inner_text()
