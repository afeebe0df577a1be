"""The explorer on a page that is busy or reloaded, under a user who types and clicks."""

import pytest

from tests.support import need
from tests.widget.frontends import PATIENCE_SECONDS, jupyter_server

pytestmark = pytest.mark.slow

expect = need("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE_SECONDS * 1000)

CELLS = [
    """
import pandas as pd, explainwidgets as ew
X = pd.DataFrame({"rooms": [1, 2, 3, 4], "floors": [2, 1, 4, 3], "age": [4, 3, 1, 2]})
explainer = ew.Explainer(lambda X: X @ [10, 20, 30], X)
""",
    "ew.ExplainerWidget(explainer, X, instance=2)",
    "ew.ExplainerWidget(explainer, X, instance=1)",
]
#: While `stall` is set, the next script to be loaded holds the page past anywidget's deadline.
STALL = """(() => {
  const create = URL.createObjectURL;
  window.stall = true;
  URL.createObjectURL = (blob) => {
    if (window.stall && blob.type === "text/javascript") {
      window.stall = false;
      for (const end = Date.now() + 2500; Date.now() < end; );
    }
    return create(blob);
  };
})()"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory, browser):
    """A notebook of two explorers, whose page was busy during Run All."""
    need("jupyterlab")
    with jupyter_server(tmp_path_factory.mktemp("jupyter")) as server:
        server.set("@jupyter-widgets/jupyterlab-manager:plugin", saveState=True)
        with server.visit(browser, "lab", CELLS, run=False) as visit:
            visit.page.evaluate(STALL)
            visit.command("notebook:run-all-cells")
            expect(visit.page.locator(".ew-explorer")).to_have_count(2)
            yield visit


def test_a_page_that_was_busy_during_run_all_gets_its_view(lab):
    expect(lab.explorer(0).locator("[data-test=heading]")).to_have_text("Case 2")
    assert not lab.page.evaluate("stall")


def test_a_tab_that_opens_on_a_busy_page_gets_its_view(lab):
    lab.page.evaluate("window.stall = true")
    lab.explorer(0).get_by_role("button", name="More tabs").click()
    lab.explorer(0).get_by_role("tab", name="Similar cases").click()
    expect(lab.explorer(0)).to_contain_text("The most similar reference cases")
    assert not lab.page.evaluate("stall")


def test_a_name_that_is_typed_before_search_is_fixed_or_else_refused(lab):
    explorer = lab.explorer(0)
    explorer.get_by_role("tab", name="What if").click()
    explorer.get_by_role("button", name="What would change").click()
    box, chosen = explorer.get_by_label("Keep fixed").first, explorer.locator("[data-test=chosen]")
    search = explorer.get_by_role("button", name="Search", exact=True)
    found = explorer.locator("[data-test=counterfactual]")
    box.press_sequentially("rooms\n")
    expect(chosen).to_have_text(["rooms"])
    expect(box).to_have_value("")
    box.press_sequentially("flors")
    search.click(delay=300)
    expect(explorer.get_by_role("alert")).to_contain_text("Did you mean “floors”?")
    expect(found).to_have_count(0)
    box.select_text()
    box.press_sequentially("floors")
    search.click(delay=300)
    expect(chosen).to_have_text(["rooms", "floors"])
    expect(found.first).to_contain_text("age")
    expect(found.filter(has_text="floors")).to_have_count(0)


def test_a_double_click_saves_one_report(lab):
    explorer = lab.explorer(1)
    explorer.get_by_role("button", name="Save report").dblclick()
    explorer.get_by_role("button", name="More tabs").click()
    explorer.get_by_role("tab", name="Checks").click()
    expect(explorer.get_by_role("button", name="Run the checks")).to_be_visible()
    assert [path.name for path in lab.path.parent.glob("*.html")] == ["report.html"]


def test_the_second_explorer_answers_after_a_slow_reload(lab):
    explorer = lab.explorer(1)
    lab.saved()
    lab.page.add_init_script(STALL)
    lab.page.reload()
    explorer.get_by_role("tab", name="This case").click()
    explorer.get_by_title("Next case").click()
    expect(explorer.locator("[data-test=heading]").first).to_have_text("Case 2")
    explorer.get_by_role("tab", name="The model").click()
    expect(explorer).to_contain_text("over 4 cases")
    assert not lab.page.evaluate("stall")
