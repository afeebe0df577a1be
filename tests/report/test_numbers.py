"""The page shows the numbers and the sentences that Python gives."""

import numpy as np
import pytest

import explainwidgets as ew
from explainwidgets._language import formats
from explainwidgets._language.formats import percent, show_number, signed
from explainwidgets._report.packing import scores
from explainwidgets._results.evaluators import EVALUATORS

from .models import X, cost, explain, grades, risk, saturated

# The case in view as `describe` words it, with the chart's labels and numbers.
SHOWN = """() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const lines = [document.querySelector(".headline").textContent];
  for (const side of ["towards", "away"].flatMap((way) => all(`.reasons > .${way}:has(li)`))) {
    lines.push(`${side.firstChild.textContent}:`);
    for (const item of all("li", side)) {
      const parts = all(":scope > :not(.aside, .meter)", item);
      const [subject, ...details] = parts.map((part) => part.textContent);
      lines.push(`- ${subject} (${details.join("; ")})`);
    }
  }
  const marks = (name) => all(`[data-ref=case-chart]:not([hidden]) .${name}_marks text`);
  const numbers = marks("numbers");
  return [lines, marks("labels").map((label, at) => [label.textContent, numbers[at].textContent])];
}"""

MODELS = {
    "two classes, near 0 and 1": (saturated, ["repaid", "default"]),
    "three classes": (grades, ["low", "mid", "high"]),
    "regression": (cost, None),
}


def test_the_scripts_write_chances_near_a_cut_off_as_python_does(read, report):
    rare = 10 ** np.random.default_rng(0).uniform(-8, 0, 400)
    chances = [*rare, *(1 - rare), 0.2, 0.2001, 0.1999999999, 3e-4, 3.001e-4]
    page = read(report, "#about").page
    source = (
        "([all, ...rest]) => all.map((p) => modules['report/js/formats.js'].percent(p, ...rest))"
    )
    for digits in [(0.01, 0.2), (1e-5, 3e-4), (1e-3, None)]:
        expected = [formats.percent(chance, *digits) for chance in chances]
        assert page.evaluate(source, [chances, *digits]) == expected


def test_the_scripts_write_numbers_as_python_does(read, report):
    rng = np.random.default_rng(0)
    numbers = [
        *(rng.normal(size=1_500) * 10.0 ** rng.integers(-12, 12, 1_500)).tolist(),
        *(np.arange(-400, 2_001) / 2_000).tolist(),
        *(rng.integers(0, 10**8, 500) / 100).tolist(),
        *[0.995, 9_999.5, 10_000, 2.5, 1e-30, 1e22, 99.95, 1234.5],
    ]
    page = read(report, "#about").page
    twins = {"showNumber": "show_number", "signed": "signed", "percent": "percent"}
    for script, python in twins.items():
        source = "([name, numbers]) => numbers.map((n) => modules['report/js/formats.js'][name](n))"
        assert page.evaluate(source, [script, numbers]) == list(
            map(getattr(formats, python), numbers)
        )


@pytest.mark.parametrize("name", MODELS)
def test_a_case_reads_as_in_python_for_every_class_and_evaluator(read, monkeypatch, name):
    monkeypatch.setattr(scores, "EXACT_NUMBERS", 0)  # As compressed as in the largest report.
    model, classes = MODELS[name]
    explainer = explain(model, classes=classes)
    results = explainer.explain(X)
    order = np.argsort(results.predictions.iloc[:, -1].to_numpy(), kind="stable")
    positions = order[[0, 25, 50, 70, 95, -1]]
    reader, n_bars = read(ew.Report(explainer, X), f"#instance={X.index[0]}"), 0
    for column, label in enumerate(classes or [None]):
        for evaluator in results.evaluators:
            if classes:
                reader.choose("column", column)
                reader.choose("evaluator", evaluator)
            for position in positions:
                reader.go(f"#instance={X.index[position]}")
                lines, bars = reader.page.evaluate(SHOWN)
                one = results[position]
                said = one.describe(label, evaluator).splitlines()
                said[0] = said[0].partition(" The chance of")[0]  # The page's gauge shows that.
                assert lines == [line for line in said if not line.startswith("No single")]
                numbers = EVALUATORS[evaluator].scale * one.contributions(label, evaluator)
                for feature, text in bars:
                    assert text == signed(numbers[feature])
                n_bars += len(bars)
    assert n_bars >= 25 * len(results.evaluators)


def test_the_first_model_is_tested_at_and_near_both_certainties():
    chances = np.sort(saturated(X))[[0, 25, 95, -1]]
    assert chances[0] == 0
    assert 0 < chances[1] < 1e-3
    assert 1 - 1e-3 < chances[2] <= chances[3] == 1


def test_the_overview_shows_the_summary_of_each_class_and_evaluator(read):
    explainer = explain(grades, classes=["low", "mid", "high"])
    results, reader = explainer.explain(X), read(ew.Report(explainer, X))
    for column, label in enumerate(["low", "mid", "high"]):
        reader.choose("column", column)
        for evaluator in results.evaluators:
            reader.choose("evaluator", evaluator)
            summary = results.summary(label, evaluator).query("scope == 'feature'")
            ups = EVALUATORS[evaluator].scale * summary["positive"]
            assert reader.texts("model-chart", ".labels_marks text") == list(summary["feature"])
            assert reader.texts("model-chart", ".muted_up_marks text") == list(map(signed, ups))
        assert f"“{label}” depends most on {summary['feature'].iloc[0]}" in reader.text("sentences")


def test_a_feature_shows_each_value_with_its_count_missing_included(read, report):
    reader = read(report)
    reader.choose("feature", label="income")
    labels = reader.texts("feature-chart", ".labels_marks text")[1:]
    counts = [
        int(text.split()[0]) for text in reader.texts("feature-chart", ".muted_counts_marks text")
    ]
    assert (labels[-1], counts[-1]) == ("not provided", X["income"].isna().sum())
    assert sum(counts) == len(X)


def test_thin_bars_are_the_reference_average_for_the_same_value(read, report):
    summary = explain().explain(X).summary(evaluator="probability")
    expected = summary[(summary["feature"] == "job") & (summary["value"] == X["job"].iloc[3])]
    source = """() => modules["report/js/data.js"].explanationOf(
        0, 3, { method: "difference", evaluator: "probability", column: 1 })"""
    job = read(report, "#about").page.evaluate(source)["parts"][2]
    pair = expected[["positive", "negative"]].iloc[0].tolist()
    assert [job["positive"], job["negative"]] == pytest.approx(pair, rel=0.01)


@pytest.mark.parametrize(
    ("model", "classes", "column", "show"),
    [
        (risk, ["repaid", "default"], 1, percent),
        (risk, ["repaid", "default"], 0, lambda chance: percent(1 - chance)),
        (cost, None, None, show_number),
    ],
    ids=["second class", "first class", "regression"],
)
def test_what_if_gives_the_models_own_answer_for_every_value(read, model, classes, column, show):
    explainer, row = explain(model, classes=classes), X.iloc[[7]]
    reader = read(ew.Report(explainer, X[:10]), "#instance=L0007")
    if classes:
        reader.choose("column", column)
    for feature in explainer._engine.context.space.features[:4]:
        reader.choose("what-if-feature", label=feature.label)
        values = feature.values.iloc[:, 0].tolist()
        expected = {
            feature.show(v): show(model(row.assign(**{feature.name: v}))[0]) for v in values
        }
        expected[feature.show(row[feature.name].iloc[0])] = show(model(row)[0])
        shown = (reader.texts("what-if-table", part) for part in ("tbody bdi", "td .number"))
        assert dict(zip(*shown, strict=True)) == expected
    reader.choose("what-if-feature", label="income")
    reader.choose("what-if-value", label="not provided")
    sentence = reader.text("what-if-answer")
    assert sentence.startswith(
        f"Had income not been provided: {show(model(row.assign(income=np.nan))[0])}"
    )
    assert f"instead of {show(model(row)[0])}." in sentence


def test_what_if_puts_the_cases_own_number_in_order_and_a_row_picks_its_value(read, report):
    reader = read(report, "#instance=L0007")
    reader.choose("what-if-feature", label="noise")
    values = reader.texts("what-if-table", "tbody bdi")
    numbers = [float(value.replace("−", "-")) for value in values]
    assert numbers == sorted(numbers)
    assert f"{X['noise'].iloc[7]:.2f}".replace("-", "−") in values[1:-1]
    reader.click(reader.at("what-if-table", "tbody tr").last)
    assert reader.text("what-if-answer").startswith(f"Had noise been {values[-1]} rather than")


def test_points_share_out_a_hundred_and_hidden_bars_are_counted(read, report):
    sizes = explain().explain(X[:1])[0].contributions(evaluator="probability")
    shares = (100 * sizes / sizes.abs().sum()).sort_values(key=abs, ascending=False)
    reader = read(report, "#instance=L0000")
    reader.click("points")
    reader.choose("max-features", 3)
    assert reader.bars() == shares[:3].map(signed).to_dict()
    assert reader.text("case-chart", ".muted_footer_marks text").startswith("2 others")


def test_author_and_reader_can_both_set_the_decision_threshold(read):
    position = int(np.abs(risk(X) - 0.35).argmin())
    report = ew.Report(explain(), X, decision_threshold=0.2)
    reader = read(report, f"#instance={X.index[position]}")
    assert reader.text("verdict").startswith("The model predicts “default”")
    assert "above 20%." in reader.text("context")
    reader.fill("threshold", "60")
    assert reader.text("verdict").startswith("The model predicts “repaid”")
    assert "above 60% (your choice; the report’s is 20%)" in reader.text("context")
    reader.choose("what-if-feature", label="months")
    tried = explain()._engine.context.space.features[0].values["months"]
    flips = sum(risk(X.iloc[[position]].assign(months=months))[0] > 0.6 for months in tried)
    assert (
        reader.texts("what-if-table", ".badge:not(.plain)") == ["becomes “default”"] * flips != []
    )
    reader.click("reset-threshold")
    assert reader.text("verdict").startswith("The model predicts “default”")
    reader.go("#cases&predicted=1")
    assert reader.text("found") == f"{(risk(X) > 0.2).sum()} of 120 cases"


def test_a_threshold_is_a_chance_of_the_target_class_also_if_that_is_the_first(read):
    position = int(np.abs(risk(X) - 0.35).argmin())
    flipped = ew.Explainer(
        lambda rows: 1 - risk(rows), X, classes=["default", "repaid"], target_class="default"
    )
    reader = read(ew.Report(flipped, X, decision_threshold=0.2), f"#instance={X.index[position]}")
    assert reader.text("verdict").startswith("The model predicts “default”")
    assert "“default” when the chance of that is at least 20%." in reader.text("context")
    assert reader.at("threshold").input_value() == "20"
    reader.fill("threshold", "60")
    assert reader.text("verdict").startswith("The model predicts “repaid”")
    reader.go("#cases&predicted=0")
    assert reader.text("found") == f"{(risk(X) > 0.6).sum()} of 120 cases"
    found = ew.counterfactuals(flipped, X.iloc[[position]], decision_threshold=0.2)
    assert len(found) == (risk(found.rows) < 0.2).sum() > 0


@pytest.mark.parametrize("language", ["en", "de"])
def test_units_and_value_labels_read_as_in_python_and_download_as_numbers(read, language):
    data = X.assign(income=(X["income"] * 100 - 3_000).round(2))
    table = ew.Table(
        data,
        units={"income": "USD", "months": "months", "noise": "%"},
        value_labels={"job": {"none": "unemployed"}, "months": {12: "a year"}},
    )
    explainer = ew.Explainer(cost, table, unit="EUR", language=language)
    reader, results = read(ew.Report(explainer, data[:20]), "#cases"), explainer.explain(data[:20])
    assert reader.download()["months"].astype(str).tolist() == [
        "a year" if months == 12 else str(months) for months in data["months"][:20]
    ]
    for position in range(0, 20, 3):
        reader.go(f"#instance={X.index[position]}")
        assert reader.page.evaluate(SHOWN)[0] == results[position].describe().splitlines()
        assert "€" in reader.text("what-if-answer", "strong")
