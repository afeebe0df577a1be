"""The reader's own cut-off and costs, against a report or a result that was made with them."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import explainwidgets as ew

from .models import CLASSES, X, Y, by_months, explain, risk
from .reader import stored

COSTS = {"missed": 7_000, "false_alarm": 1_000}


def counts(reader):
    found = reader.page.locator("[data-count] strong").all_text_contents()
    return [int(text.replace(",", "")) for text in found]


def by_hand(cut_off, model=risk):
    flagged, actual = model(X) > cut_off, (Y == "default").to_numpy()
    cells = [actual & flagged, actual & ~flagged, ~actual & flagged, ~actual & ~flagged]
    return [int(cell.sum()) for cell in cells]


def said(reader):
    return reader.page.locator("[data-test=decision-sentences]").text_content()


def deciding_at(cut_off, model=risk, **options):
    return ew.Explainer(model, X, classes=CLASSES, decision_threshold=cut_off, **options)


@pytest.mark.parametrize("target", CLASSES)
def test_typed_cut_offs_and_costs_give_the_sentences_of_performance(read, target):
    reader = read(ew.Report(deciding_at(0.5, target_class=target), X, Y), "#performance")
    for cut_off, missed in [(20, 7_000), (63.5, 300), (0.04, 1)]:
        reader.fill("cost-missed", str(missed))
        reader.fill("cost-false_alarm", "1000")
        reader.fill("cut-off", str(cut_off))
        explainer = deciding_at(cut_off / 100, target_class=target)
        found = ew.performance(explainer, X, Y, costs={"missed": missed, "false_alarm": 1_000})
        own = said(reader).replace(" (your choice; the report’s is 50%)", "")
        assert " ".join(found.describe().splitlines()).startswith(own)
        assert "flatters itself" in own


def test_the_cheapest_cut_off_is_the_cheapest_of_all(read):
    reader = read(ew.Report(explain(), X, Y, costs=COSTS), "#performance")
    assert counts(reader)[:4] == by_hand(0.5)
    reader.click("use-cheapest")
    every = [by_hand(cut_off) for cut_off in [0, *risk(X)]]
    assert counts(reader)[4] == min(7_000 * own[1] + 1_000 * own[2] for own in every)
    assert counts(reader)[:4] == by_hand(float(reader.at("cut-off").input_value()) / 100)
    reader.fill("cut-off", "150")
    assert reader.text("cut-off-note") == "A cut-off lies between 0 and 100."


def test_lists_and_cases_follow_the_cut_off_and_the_overview_says_that_it_does_not(read):
    def report(cut_off):
        models = {"risk": deciding_at(cut_off), "months": deciding_at(0.3, by_months)}
        return ew.Report(models, X, Y, methods=ew.Shapley(background=5))

    moved = read(report(0.5), "#performance", unfolds=False)
    moved.at("cut-off").first.fill("20")
    made = read(report(0.2), "#cases", unfolds=False)
    for address in ["cases", "cases&list=confidently-wrong", "cases&list=borderline&reason=2"]:
        for reader in (moved, made):
            reader.go(address)
        for part in ("lists", "reason", "case-table"):
            assert moved.text(part) == made.text(part)
    moved.go(f"instance={X.index[(risk(X) > 0.2) & (risk(X) < 0.5)][0]}")
    assert moved.texts("verdict")[0].startswith("The model predicts “default”")
    moved.go("overview")
    assert "keep the report’s own" in moved.text("trial")
    moved.click(moved.at("trial", "button"))
    assert moved.at("trial").is_hidden()


def test_without_cases_the_cut_off_moves_by_five_cases_or_more(read):
    report = ew.Report(explain(), X, Y, cases=False)
    stops = pd.DataFrame(stored(report.to_html())["0/cut-offs"])
    assert (stops["missed"] + stops["cleared"]).diff().min() >= 5
    reader = read(report, "#performance")
    reader.fill("cut-off", "20")
    reader.at("cut-off").blur()
    reader.settle()
    cut_off = float(reader.at("cut-off").input_value()) / 100
    assert abs(cut_off - 0.2) < 0.1
    assert counts(reader) == by_hand(cut_off)


def test_main_reasons_are_counted_and_filter_the_list(read, report):
    expected = explain().explain(X).reasons(1).set_index("instance")["label"]
    reader = read(report, "#cases&predicted=1")
    declined = expected[X.index[risk(X) > 0.5]]
    options = [f"{label} ({n})" for label, n in declined.value_counts().items()]
    assert sorted(reader.texts("reason", "option")[1:]) == sorted(options)
    reader.choose("reason", label=options[0])
    assert reader.listed() == list(declined.index[declined == declined.mode()[0]])[:25]


def test_a_case_with_no_single_reason_gets_shapley_values(read):
    rows = pd.DataFrame(np.random.default_rng(0).normal(size=(80, 10)), columns=[*"abcdefghij"])
    rows.iloc[0] = np.linspace(1.5, 3, 10)
    explainer = explain(lambda some: expit(3 * some.sum(axis=1)), rows)
    reader = read(ew.Report(explainer, rows), "#instance=0")
    assert "these reasons are Shapley values" in reader.text("no-reason")
    first = explainer.explain(rows[:1]).reasons(1)
    assert reader.texts("reasons", "li")[0].startswith(first["label"][0])
    reader.go("cases")
    assert "as a Shapley value" in reader.texts("case-table", "tbody tr")[0]
    assert "None on its own" not in reader.text("reason")


def test_rare_chances_keep_their_digits(read):
    rows = pd.DataFrame({"abroad": np.arange(40) % 4 == 0, "card": np.arange(40) % 3 == 0})

    def fraud(some):
        return 1e-4 * (1 + 4 * some["abroad"]) * (1 - 0.5 * some["card"])

    explainer = ew.Explainer(fraud, rows, classes=["fine", "fraud"], decision_threshold=3e-4)
    reader = read(ew.Report(explainer, rows), "#instance=4")
    assert reader.text("verdict") == "The model predicts “fraud” (0.05%)."
    assert reader.texts("reasons", "li")[0].startswith("abroad: yes")
    assert reader.text("what-if-answer").startswith(
        "Had abroad been no rather than yes: 0.01% chance of “fraud”"
    )
    reader.fill("threshold", "70")
    assert reader.text("verdict") == "The model predicts “fine”."
    assert "above 0.07%" in reader.text("context")


def test_what_if_opens_on_a_change_that_occurs_and_marks_those_that_do_not(read):
    rng = np.random.default_rng(0)
    value = rng.uniform(20, 200, 600).round()
    rows = pd.DataFrame({"debt": (value * rng.uniform(0.6, 0.8, 600)).round(), "value": value})
    rows.loc[rng.random(600) < 0.1, "debt"] = np.nan
    case = pd.DataFrame({"debt": [30.0], "value": [42.0]})
    explainer = explain(lambda some: expit(some["debt"].fillna(500) / 40 - 2), rows)
    reader = read(ew.Report(explainer, case), "#instance=0")
    assert float(reader.at("what-if-value").input_value()) < 60
    highest = reader.texts("what-if-value", "option")[-2]
    reader.choose("what-if-value", highest)
    assert "hardly seen that together with this case’s value" in reader.text("what-if-answer")


def test_a_regression_opens_on_the_next_values_that_raise_and_lower_it_most(read):
    rows = pd.DataFrame({"rooms": np.arange(60) % 5 + 1, "floor": np.arange(60) % 3})

    def price(some):
        return 100 * np.minimum(some["rooms"], 3) + 30 * some["floor"]

    case = pd.DataFrame({"rooms": [3], "floor": [1]})
    reader = read(ew.Report(ew.Explainer(price, rows), case), "#instance=0")
    assert reader.text("what-if-answer") == "Had floor been 2 rather than 1: 360 instead of 330."
    assert reader.text("what-if-opposite") == "Had rooms been 2 rather than 3: 230 instead of 330."
    reader.choose("what-if-value", "0")
    assert reader.text("what-if-answer") == "Had floor been 0 rather than 1: 300 instead of 330."
    assert reader.at("what-if-opposite").is_hidden()


@pytest.mark.parametrize(("options", "is_printed"), [(None, True), ({"fixed": []}, False)])
@pytest.mark.filterwarnings("ignore:To reach")
def test_what_if_leaves_no_empty_box_on_paper_beside_a_counterfactual(read, options, is_printed):
    report = ew.Report(explain(), X[:3], counterfactuals=options)
    reader = read(report, "#instance=L0001", unfolds=False)
    reader.page.emulate_media(media="print")
    assert reader.at("what-if").is_visible() == is_printed


def test_a_leading_feature_that_is_no_reason_for_a_case_is_accounted_for(read):
    rows = pd.DataFrame({"size": np.arange(60) % 3, "age": np.arange(60) % 2})
    report = ew.Report(ew.Explainer(lambda some: 100 * some["size"] + some["age"], rows), rows)
    reader = read(report, "#instance=1")
    assert reader.text("reason-notes").startswith(
        "Important in general, but less so for this case: size = 1."
    )
    reader.go("#instance=2")
    assert reader.at("reason-notes").is_hidden()


@pytest.mark.parametrize(
    ("rare", "instead"),
    [
        (np.nan, ["Just providing it lowers the chance of “default”, compared with a blank."]),
        (5, []),
    ],
)
def test_a_typical_value_that_does_not_account_for_a_reason_is_left_out(read, rare, instead):
    rows = pd.DataFrame({"debt": np.tile([1, 2, 2, 3, rare], 30)})
    explainer = explain(lambda some: (some["debt"] / 10).fillna(0.5).to_numpy(), rows)
    reader = read(ew.Report(explainer, rows), "#instance=1")
    assert reader.texts("reasons", ".typical:visible") == instead
    for other in (0, 3, 4):
        reader.go(f"#instance={other}")
        assert reader.texts("reasons", ".typical:visible") == ["typical: 2"]


@pytest.mark.parametrize("chart", ["waterfall", "force"])
def test_two_models_paths_share_one_scale(read, chart):
    def slight(rows):
        return 0.3 + by_months(rows) / 5

    models = {"strong": explain(by_months), "slight": explain(slight)}
    reader = read(ew.Report(models, X[:5], methods="shapley"), f"#instance={X.index[0]}")
    reader.choose("chart", chart)
    widths = [
        max(bar.bounding_box()["width"] for bar in own.locator(".bars_marks path").all())
        for own in reader.at("case-chart").all()
    ]
    assert widths[0] / widths[1] == pytest.approx(5, rel=0.15)  # An arrow has a tip.
