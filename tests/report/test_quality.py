"""The page for every reader: on a phone, on paper, in the dark, without scripts."""

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy.special import softmax

import explainwidgets as ew
from tests.support import ROOT, real_data, unavailable

from .models import CLASSES, X, Y, by_months, explain, risk

pytestmark = pytest.mark.slow

PAGES = ["#overview", "#performance", "#cases", "#instance=L0003", "#checks", "#typical", "#about"]
NAMES = [
    *["a.b", "size [cm]", "t:Q", "it's", "constructor", "__proto__", "年齢", "bell\x1b"],
    *["</ScRiPt >", "<!--", "a<b & c", "{{7*7}}", "{class} $&"],
]


@pytest.fixture(scope="module")
def full():
    """Two models, with every part that a report can have."""
    return ew.Report(
        {"Full": explain(), "Months only": explain(by_months)},
        X[:40],
        Y[:40],
        methods=["difference", ew.Shapley(background=10)],
        checks={"only": ["calibration", "groups"], "sensitive": ["job"]},
        counterfactuals={"fixed": ["job"], "n": 1, "max_changes": 2},
        prototypes=True,
    )


@pytest.fixture(scope="module")
def wide():
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.integers(0, 2, (30, 300))).add_prefix("a rather long name for sensor ")
    weights, classes = rng.normal(size=(300, 20)) / 8, [f"fault of type {n}" for n in range(20)]
    explainer = explain(lambda rows: softmax(rows.to_numpy() @ weights, axis=1), data, classes)
    return ew.Report(explainer, data, rng.choice(classes, 30))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(read, full, scheme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        unavailable("axe-core is not installed: run `npm install --no-package-lock`")
    reader = read(full, color_scheme=scheme)
    reader.page.evaluate(axe.read_text(encoding="utf-8"))
    source = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] }))
        .violations.filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
    for address in PAGES:
        reader.go(address)
        assert reader.page.evaluate(source) == [], address


def test_the_theme_follows_the_system_until_the_reader_switches_it(read, report):
    reader = read(report, "#about", color_scheme="dark")
    card = reader.page.locator(".card:visible").first
    expect(card).to_have_css("background-color", "rgb(26, 31, 38)")
    reader.click("theme")
    expect(card).to_have_css("background-color", "rgb(255, 255, 255)")


def test_nothing_is_wider_than_a_phone(read, full, wide):
    for report, pages in [(full, PAGES), (wide, ["#overview", "#cases", "#instance=3"])]:
        reader = read(report, viewport={"width": 360, "height": 700})
        for address in pages:
            reader.go(address)
            assert reader.page.evaluate("document.documentElement.scrollWidth") == 360, address


def test_on_a_phone_reasons_need_no_scrolling_and_the_chart_cuts_no_name_short(read):
    names = {"months": "length of the loan in months"}
    reader = read(
        ew.Report(explain(data=ew.Table(X, labels=names)), X[:5], Y[:5]),
        "#cases",
        viewport={"width": 360, "height": 700},
    )
    assert reader.at("case-table").evaluate("(table) => table.scrollWidth <= table.clientWidth")
    reader.go("#instance=L0001")
    assert names["months"] in reader.bars()


def test_a_chart_first_drawn_on_a_later_page_has_the_full_width(read, report):
    reader = read(report, "#about")
    reader.go("#instance=L0001")
    widths = [reader.at("case-chart", inside).bounding_box()["width"] for inside in ("", "svg")]
    assert widths[1] == pytest.approx(widths[0], abs=12)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_case_prints_on_one_page(read, report, full, wide, paper):
    for one, case in [(report, "L0003"), (full, "L0003"), (wide, "3")]:
        assert read(one, f"#instance={case}", unfolds=False).printed_pages(paper) == 1


def test_the_whole_report_prints_with_its_contents_and_a_list_with_its_filters(read, full):
    reader = read(full, unfolds=False)
    reader.page.emulate_media(media="print")
    parts = reader.page.locator(".contents li").all_inner_texts()
    assert parts == ["Overview", "Performance", "Checks", "Typical cases", "About this report"]
    assert set(parts[1:]) <= set(reader.page.locator("h2:visible").all_inner_texts())
    assert 5 <= reader.printed_pages("A4") <= 12
    reader.go("#cases&predicted=1")
    assert reader.page.locator("h2:visible").all_inner_texts() == ["Cases"]
    assert "Predicted: default" in reader.at("printed-filters").inner_text()


# The texts that stick out of the page or of a box that cuts them.
CUT = """() => [...document.querySelectorAll("main :not(svg *, select, option, .meter, .unseen)")]
  .filter((one) => one.checkVisibility() && !one.closest(".ew-evidence, .ew-chart"))
  .filter((one) => one.getBoundingClientRect().right > innerWidth + 1
    || (getComputedStyle(one).overflow !== "visible" && one.scrollWidth > one.clientWidth + 1))
  .map((one) => one.textContent.slice(0, 60))"""


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_no_value_is_cut_on_paper_or_on_a_phone(read, language):
    labels = {name: f"{name}_as_recorded_on_the_application_form_b" for name in X}
    classes = ["repaid in full and on time", "defaulted within the first year"]
    table = ew.Table(X, labels=labels)
    explainer = ew.Explainer(risk, table, classes=CLASSES, class_labels=classes, language=language)
    report = ew.Report(explainer, X[:30], Y[:30], costs={"missed": 1e7, "false_alarm": 1e6})
    for media, width in [("screen", 360), ("print", 700)]:
        reader = read(report, viewport={"width": width, "height": 700})
        reader.page.emulate_media(media=media)
        for address in ["#overview", "#performance", "#cases", "#instance=L0003", "#about"]:
            reader.go(address)
            assert reader.page.evaluate(CUT) == [], (media, address)


def test_two_models_of_real_credit_data_print_on_one_page(read):
    data, outcomes = real_data("credit")

    def model(rows):
        return np.clip(rows["months_loan_duration"] / 80 + rows["age"] / 400, 0, 1)

    explainer = explain(model, data[:100], [1, 2])
    report = ew.Report({"One": explainer, "Two": explainer}, data[:5], outcomes[:5])
    assert read(report, "#instance=1", unfolds=False).printed_pages("Letter") == 1


def test_without_scripts_the_overview_still_shows(read, full):
    reader = read(full, waits=False, java_script_enabled=False)
    reader.page.get_by_text("Charts and options").click()
    for name, inside in [("model-chart", "svg .bars_up_marks"), ("cut-offs", ""), ("facts", "")]:
        expect(reader.at(name, inside).first).to_be_visible()
    expect(reader.page.get_by_role("heading", name="Checks")).to_be_visible()
    expect(reader.page.get_by_text("Average effect, in points").first).to_be_visible()
    assert reader.page.locator(":is(select, input, button):visible").count() == 0


def test_the_policy_allows_nothing_but_the_files_own_scripts_and_styles(report):
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', report.to_html())[1]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'; script-src 'sha256-")
    assert {source for source in sources if not source.startswith("'sha256-")} == {
        "'none'",
        "data:",
    }


def test_awkward_names_values_and_classes_are_shown_literally(read):
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.choice(NAMES[-5:], (20, len(NAMES))), columns=NAMES)
    weights = np.linspace(1, 2, len(NAMES)) / 30
    explainer = explain(
        lambda rows: (rows == "<!--") @ weights, data, ["</script>", "{class} $& <b>"]
    )
    report = ew.Report({"<i>&amp;": explainer}, data.set_axis(NAMES + NAMES[:7]), title="</title>")
    shown = sorted(name.replace("\x1b", "\ufffd") for name in NAMES)
    reader = read(report)
    reader.choose("max-features", label="All")
    assert sorted(reader.texts("model-chart", ".labels_marks text")) == shown
    assert reader.page.title() == "</title>"
    assert reader.page.locator(".byline").text_content() == "<i>&amp;"
    reader.go("#instance=%3C!--")
    assert sorted(reader.bars()) == shown
    assert reader.texts("values", "dd > bdi") == list(data.iloc[9])
    assert sorted(reader.texts("reasons", "h4")) == [
        "Away from “{class} $& <b>”",
        "Towards “{class} $& <b>”",
    ]


def test_three_hundred_features_and_twenty_classes_stay_readable(read, wide):
    reader = read(wide, "#instance=3")
    assert len(reader.bars()) == 10
    assert reader.text("case-chart", ".muted_footer_marks text").startswith("290 others")
    assert reader.at("gauge", ".meter").count() == 4
    assert reader.at("column", "option:checked").text_content() == "the predicted class"
