"""Finding cases, moving between them, and taking the list away."""

from urllib.parse import quote

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import explainwidgets as ew
from explainwidgets._language.formats import percent

from .models import X, Y, by_months, cost, explain, grades, risk

CHANCE = pd.Series(risk(X), X.index)
PREDICTED = (CHANCE > 0.5).map({True: "default", False: "repaid"})
CONFIDENCE = np.maximum(CHANCE, 1 - CHANCE)


def first_page(chosen):
    return list(X.index[chosen][:25])


def test_the_overview_counts_the_mistakes_at_its_cut_off_and_at_others(read, report):
    rows = read(report).at("cut-offs", "tbody tr").all()
    shown = {
        row.locator("th").text_content(): row.locator("td").all_text_contents() for row in rows
    }
    actual = Y == "default"
    for name, cut_off in {"30%": 0.3, "50% (in use)": 0.5, "70%": 0.7}.items():
        flagged = cut_off < CHANCE
        cells = [actual & flagged, actual & ~flagged, ~actual & flagged]
        assert shown[name] == [str(cell.sum()) for cell in cells]


def test_a_regression_reports_its_errors_and_lists_the_largest(read):
    actual = cost(X) + np.random.default_rng(0).normal(0, 900, len(X))
    errors = np.abs(cost(X) - actual)
    reader = read(ew.Report(explain(cost, classes=None), X, actual))
    assert f"off by {errors.mean():.0f} on average" in reader.text("performance")
    assert sum(int(text.split()[0]) for text in reader.texts("bands", "td.number")) == 120
    reader.go("#cases&list=Largest%20errors&sort=-error")
    assert reader.listed() == list(X.index[np.argsort(-errors)[:12]])


def test_each_cell_of_the_confusion_matrix_opens_its_cases(read):
    classes = np.array(["low", "mid", "high"])
    predicted, actual = classes[grades(X).argmax(axis=1)], classes[np.arange(120) % 3]
    reader = read(ew.Report(explain(grades, classes=classes.tolist()), X, actual))
    for row, column in [(0, 0), (0, 2), (2, 1)]:
        chosen = (actual == classes[row]) & (predicted == classes[column])
        cell = reader.at("confusion", "tbody td a").nth(3 * row + column)
        assert cell.text_content() == str(chosen.sum())
        reader.click(cell)
        assert reader.listed() == first_page(chosen)
        reader.page.go_back()
        reader.settle()


def test_each_count_of_two_classes_opens_its_cases(read, report):
    reader = read(report)
    reader.click(reader.at("performance", ".tile").filter(has_text="Missed"))
    assert reader.listed() == first_page((Y == "default") & (PREDICTED == "repaid"))


def test_ready_made_lists_and_filters_combine(read, report):
    reader = read(report, "#cases")
    reader.click(reader.at("lists", "a").filter(has_text="Borderline"))
    assert reader.listed() == first_page((CHANCE - 0.5).abs() <= 0.05) != []
    reader.click(reader.at("lists", "a").filter(has_text="Confidently wrong"))
    assert reader.listed() == first_page((PREDICTED != Y) & (CONFIDENCE >= 0.8))
    reader.click(reader.at("lists", "a").first)
    reader.choose("actual", label="default")
    reader.choose("filter-feature", label="income")
    reader.choose("filter-value", label="not provided")
    assert reader.listed() == first_page((Y == "default") & X["income"].isna()) != []
    reader.choose("filter-feature", label="job")
    reader.choose("filter-value", label="office")
    in_office = (Y == "default") & (X["job"] == "office")
    assert reader.listed() == first_page(in_office & X["income"].isna())
    reader.click(reader.at("filters", "a").filter(has_text="income: not provided"))
    assert reader.listed() == first_page(in_office)
    reader.click(reader.page.get_by_text("Clear the filters"))
    assert reader.text("found") == "120 cases"


def test_a_row_of_a_features_chart_opens_the_cases_with_that_value(read, report):
    reader = read(report)
    reader.choose("feature", label="job")
    reader.click(reader.at("by-value", "summary"))
    reader.click(reader.at("feature-chart", '.targets_marks [aria-label^="manual"]'))
    assert reader.listed() == first_page(X["job"] == "manual")


def test_search_finds_ids_and_values_and_says_when_nothing_matches(read, report):
    reader = read(report, "#cases")
    reader.fill("search", "l011")
    assert reader.listed() == [f"L011{digit}" for digit in range(10)]
    reader.fill("search", "MANU")
    assert reader.listed() == first_page(X["job"] == "manual")
    reader.fill("search", "nobody")
    assert (reader.listed(), reader.text("found")) == ([], "No case matches")


def test_sorting_and_paging_carry_over_to_previous_and_next(read, report):
    order = list(CHANCE.sort_values(kind="stable").index)
    reader = read(report, "#cases")
    reader.click(reader.at("case-table").get_by_role("link", name="Chance of"))
    reader.click("later")
    assert reader.listed() == order[25:50]
    reader.click(reader.at("case-table", "tbody a").first)
    assert reader.text("place") == "26 of 120"
    reader.click("previous")
    assert reader.text("case-title") == f"loan {order[24]}"
    reader.page.go_back()
    reader.settle()
    assert reader.text("case-title") == f"loan {order[25]}"
    reader.click("next")
    assert f"#instance={order[26]}&" in reader.page.url
    reader.click("back")
    assert reader.listed() == order[25:50]


def test_a_reload_and_the_back_button_keep_the_readers_place(read):
    report = ew.Report(explain(), X, Y, methods=["difference", ew.Shapley(background=5)])
    reader = read(report, "#cases&predicted=1&sort=-chance")
    link = reader.at("case-table", "tbody a").nth(20)
    link.scroll_into_view_if_needed()
    name, scroll = link.text_content(), reader.page.evaluate("scrollY")
    reader.click(link)
    reader.choose("method", "shapley")
    reader.fill("threshold", "45")
    reader.click("theme")
    before = [reader.text(part) for part in ("place", "context", "reasons", "case-chart")]
    reader.page.reload()
    reader.settle()
    assert [reader.text(part) for part in ("place", "context", "reasons", "case-chart")] == before
    assert before[0] == f"21 of {(CHANCE > 0.45).sum()}"
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")
    reader.page.go_back()
    reader.settle()
    assert reader.page.evaluate("[document.activeElement.text, scrollY]") == [name, scroll]
    assert scroll > 0


def test_an_absent_id_is_said_to_be_so_before_any_near_match(read, report):
    reader = read(report)
    reader.at("lookup").fill("L001")
    reader.at("lookup").press("Enter")
    expect(reader.at("problem")).to_have_text("No case has the ID “L001”.")


def test_focus_stays_on_the_page_when_its_button_is_disabled(read, report):
    reader = read(report, "#instance=L0001")
    reader.click("previous")
    assert reader.page.evaluate("document.activeElement.textContent") == "loan L0000"


def test_every_id_can_be_linked_even_a_repeated_or_awkward_one(read):
    ids = ["ann", "10", "ann", "a+b & c/d=#1", "100%", "年齢", "9", "constructor"]
    some = X[:8].assign(customer=ids)
    reader = read(ew.Report(explain(), some, id_column="customer"), "#cases")
    links = [link.get_attribute("href") for link in reader.at("case-table", "tbody a").all()]
    assert links[2] == "#instance=ann&n=2"
    for position, link in enumerate(links):
        assert link.startswith("#instance=" + quote(ids[position], safe=""))
        reader.go(link)
        assert reader.text("case-title") == f"customer {ids[position]}"
        assert reader.text("gauge", "strong") == percent(CHANCE.iloc[position])
    reader.go("#instance=100%")
    assert reader.text("place") == "5 of 8"
    reader.go("#cases&sort=id")
    assert reader.listed()[:3] == ["9", "10", "100%"]


def test_an_id_is_a_label_and_never_a_position(read):
    reader = read(ew.Report(explain(), X[:3].set_axis([10, 0, 1])), "#instance=0")
    assert reader.text("gauge", "strong") == percent(CHANCE.iloc[1])
    reader.go("#instance=2")
    assert reader.text("problem") == "No case has the ID “2”."
    expect(reader.at("search")).to_be_visible()


def test_a_case_can_be_looked_up_and_left_by_keyboard_alone(read, report):
    reader = read(report)
    keys = reader.page.keyboard
    for _ in range(5):
        keys.press("Tab")
    keys.type("L0042\n")
    expect(reader.at("case-title")).to_have_text("loan L0042")
    reader.settle()
    for key in ["Tab", "Tab", "Tab", "Enter"]:
        keys.press(key)
    expect(reader.at("case-title")).to_have_text("loan L0043")


def test_the_download_holds_the_whole_filtered_list(read, report):
    table = read(report, "#cases&predicted=0").download().set_index("loan")
    chosen = PREDICTED == "repaid"
    assert list(table.index) == list(X.index[chosen])
    assert len(table) > 25
    np.testing.assert_allclose(table["Chance of default"], CHANCE[chosen].round(4))
    assert list(table["Actual"]) == list(Y[chosen])
    assert list(table["months"]) == list(X["months"][chosen])
    assert table["noise"].to_numpy() == pytest.approx(X["noise"][chosen], abs=0.005)


def test_no_text_in_the_download_can_become_a_formula(read):
    words = ["=1+1", "+SUM(A1)", "-2+3", "@x", " =1", 'a;=1,"b"', "007"]
    data = pd.DataFrame({"=name": words, "size": np.arange(7) - 3}, index=words)
    explainer = explain(lambda rows: (rows["=name"] == "@x") / 2, data, ["=no", "=yes"])
    table = read(ew.Report(explainer, data), "#cases").download()
    safe = ["'=1+1", "'+SUM(A1)", "'-2+3", "'@x", "' =1", 'a;\'=1,"b"', "007"]
    assert list(table["Case"]) == list(table["'=name"]) == safe
    assert set(table["Prediction"]) == {"'=no"}
    assert table["Reason 1 (effect on “=yes”)"][0].startswith("'=name")
    assert list(table["size"]) == [-3, -2, -1, 0, 1, 2, 3]


def test_models_are_compared_on_one_scale_and_case_by_case(read):
    reader = read(ew.Report({"Full": explain(), "Months only": explain(by_months)}, X, Y))
    differ = (risk(X) > 0.5) != (by_months(X) > 0.5)

    def ticks(name):
        found = [chart.locator(".role-axis-label text") for chart in reader.at(name).all()]
        return [[(t.text_content(), t.get_attribute("transform")) for t in f.all()] for f in found]

    first, second = ticks("model-chart")
    assert first == second != []
    assert reader.text("disagreement", "a") == f"{differ.sum()} cases"
    reader.click(reader.at("disagreement", "a"))
    assert reader.listed() == first_page(differ)
    reader.click(reader.at("case-table", "tbody a").first)
    row = X[differ][:1]
    assert reader.texts("gauge", "strong") == [percent(risk(row)[0]), percent(by_months(row)[0])]
    assert [name for name, size in reader.bars(model=1).items() if size != "0"] == ["months"]
    first, second = ticks("case-chart")
    assert first == second != []


@pytest.mark.parametrize("title", ["Borderline", "Confidently wrong"])
def test_a_link_that_names_a_list_by_its_title_opens_that_list(read, report, title):
    reader = read(report, f"#cases&list={title.replace(' ', '%20')}")
    assert reader.text("lists", "[aria-current]").startswith(title)
    assert reader.text("found") != f"{len(X)} cases"
