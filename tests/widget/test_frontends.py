"""The explorer in real front ends, through a browser that has no network."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from explainwidgets._web.panels import saved_explorer
from tests.support import need
from tests.widget.frontends import PATIENCE_SECONDS, jupyter_server

pytestmark = pytest.mark.slow

expect = need("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE_SECONDS * 1000)

SETUP = """
import ipywidgets, numpy as np, pandas as pd, explainwidgets as ew
from sklearn.ensemble import RandomForestClassifier
from tests.support import loans, pipeline
X, y = loans(120)
explainer = ew.Explainer(pipeline(RandomForestClassifier(10, random_state=0)).fit(X, y), X)
"""
LOANS = "ew.ExplainerWidget(explainer, X, y)"
NAMES = ["a.b", "size [cm]", "t:Q", "it's", "constructor", "年齢", "</ScRiPt >", "$a$ & {{7*7}}"]
#: Each test of JupyterLab has an explorer of its own, in one notebook.
CELLS = {
    "stepped": f"stepped = {LOANS}\nstepped",
    "twice": "stepped",
    "in a hidden tab": f"ipywidgets.Tab([ipywidgets.Label('…'), {LOANS}], titles=['A', 'Second'])",
    "clicked": LOANS,
    "edited": LOANS,
    "names": f"""
named = pd.DataFrame(np.eye(8) + 1, columns={NAMES!r})
ew.ExplainerWidget(ew.Explainer(lambda X: X @ np.arange(1, 9), named), named)""",
    "text": """
spam = lambda texts: [0.2 + 0.7 * ("prize" in text) for text in texts]
ew.ExplainerWidget(ew.Explainer(spam, ew.Text(), classes=["ham", "spam"]), ["a <b>prize</b>"])""",
    "image": """
regions = ew.Images(segments="grid", n_segments=4, hide=0)
ew.ExplainerWidget(ew.Explainer(lambda X: X[:, 0, 0], regions), np.ones((2, 8, 8)))""",
}
#: Stock Voilà asks for these on every page, whatever is in the notebook.
VOILAS_OWN = re.compile("fontawesome-free|/mathjax/")
INK = {"light": "rgb(29, 39, 51)", "dark": "rgb(231, 235, 240)"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    for module in ("jupyterlab", "notebook", "voila", "PIL"):
        need(module)
    with jupyter_server(tmp_path_factory.mktemp("jupyter")) as running:
        running.set("@jupyter-widgets/jupyterlab-manager:plugin", saveState=True)
        yield running


@pytest.fixture(scope="module")
def lab_visit(server, browser):
    with server.visit(browser, "lab", [SETUP, *CELLS.values()]) as visit:
        expect(visit.page.locator(".ew-explorer")).to_have_count(len(CELLS))
        yield visit


@pytest.fixture
def lab(lab_visit):
    yield lab_visit
    assert lab_visit.blocked == []
    assert lab_visit.errors == []


def named(lab, cell):
    return lab.explorer(list(CELLS).index(cell))


def hook(explorer, name):
    return explorer.locator(f"[data-test={name}]:visible").first


def bar(explorer, words):
    """The row of a chart whose description begins with these words."""
    return explorer.locator(f".targets_marks path[aria-label^={json.dumps(words)}]:visible")


def is_full_size(explorer):
    return explorer.page.wait_for_function(
        "svg => Math.abs(svg.width.baseVal.value - svg.closest('.ew-wide').clientWidth) < 20",
        arg=explorer.locator(".ew-chart svg:visible").first.element_handle(),
    )


def check_the_basics(explorer, theme):
    """The chart is drawn in the theme's ink, follows the controls, and gets its thin bars."""
    expect(explorer.locator(".labels_marks text").first).to_have_css("fill", INK[theme])
    explorer.get_by_placeholder("Search by ID").fill("L0007" if theme == "light" else "L0003")
    explorer.get_by_placeholder("Search by ID").press("Enter")
    expect(hook(explorer, "heading")).to_have_text(f"Case L000{7 if theme == 'light' else 3}")
    target = "repaid" if theme == "light" else "default"
    explorer.get_by_label("Chance of", exact=True).select_option(target)
    expect(explorer.locator(".ew-chart")).to_contain_text(f"towards “{target}”")
    expect(hook(explorer, "key")).to_contain_text("Thin bars")
    is_full_size(explorer)


def check_both_themes(visit, explorer):
    check_the_basics(explorer, "light")
    visit.command("apputils:change-theme", theme="JupyterLab Dark")
    check_the_basics(explorer, "dark")


def test_jupyterlab_works_in_light_and_dark_also_from_a_hidden_tab(lab):
    lab.page.get_by_role("tab", name="Second").click()
    check_both_themes(lab, named(lab, "in a hidden tab"))


def test_notebook_7_works_in_light_and_dark(server, browser):
    with server.visit(browser, "notebook", [SETUP, LOANS]) as visit:
        check_both_themes(visit, visit.explorer(0))
        assert visit.blocked == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_voila_works(server, browser, theme):
    with server.visit(browser, "voila", [SETUP, LOANS], theme=theme) as visit:
        check_the_basics(visit.explorer(0), theme)
        expect(hook(visit.page, "still")).to_have_count(0)
        assert [url for url in visit.blocked if not VOILAS_OWN.search(url)] == []
        assert visit.errors == []


def test_two_views_follow_100_changes_and_the_saved_notebook_keeps_only_the_last(lab):
    first, second = named(lab, "stepped"), named(lab, "twice")
    expect(hook(first, "key")).to_be_visible()

    def saved():
        notebook = lab.saved()
        state = notebook.metadata.widgets["application/vnd.jupyter.widget-state+json"]["state"]
        return notebook.cells[1].outputs[0], state, len(json.dumps(notebook))

    *_, size_before = saved()
    lab.execute("for position in range(1, 100): stepped.instance = position")
    expect(hook(second, "heading")).to_have_text("Case L0099")
    second.get_by_title("Next case").click()
    for view in (first, second):
        expect(hook(view, "heading")).to_have_text("Case L0100")
        is_full_size(view)
    output, state, size_after = saved()
    assert size_after < 1.02 * size_before
    exported = saved_explorer(output.metadata["explainwidgets"]["explorer"], state)
    assert "Case L0100" in BeautifulSoup(exported, "html.parser").text


def test_clicks_lead_from_the_model_chart_to_a_values_cases_and_to_the_report(lab):
    explorer = named(lab, "clicked")
    explorer.get_by_role("tab", name="The model").click()
    expect(explorer).to_contain_text("over 120 cases")
    bar(explorer, "job:").click()
    bar(explorer, "manual:").click()
    expect(bar(explorer, "job: manual")).to_be_visible()
    explorer.get_by_role("button", name="Save report").click()
    with lab.page.expect_download() as download:
        explorer.get_by_role("button", name="Download it").click()
    assert download.value.path().read_bytes() == (lab.path.parent / "report.html").read_bytes()


def test_typed_values_and_counterfactuals_are_put_to_the_live_model(lab):
    explorer = named(lab, "edited")
    explorer.get_by_role("tab", name="What if").click()
    months = explorer.get_by_label("months", exact=True)
    months.fill("7")
    months.press("Enter")
    expect(bar(hook(explorer, "after"), "months: 7,")).to_be_visible()
    explorer.get_by_role("button", name="Reset").click()
    expect(hook(explorer, "after")).to_have_count(0)
    explorer.get_by_role("button", name="What would change").click()
    explorer.get_by_role("button", name="Search", exact=True).click()
    explorer.get_by_role("button", name="Try it").first.click()
    expect(hook(hook(explorer, "before"), "verdict")).to_contain_text("predicts “repaid”")
    expect(hook(hook(explorer, "after"), "verdict")).to_contain_text("predicts “default”")


def test_names_are_shown_verbatim_in_charts_and_controls(lab):
    explorer = named(lab, "names")
    expect(explorer.locator(".labels_marks text")).to_have_count(len(NAMES))
    assert set(explorer.locator(".labels_marks text").all_text_contents()) == set(NAMES)
    explorer.get_by_role("tab", name="What if").click()
    expect(explorer.locator(".ew-field .widget-html-content")).to_have_text(NAMES)


def test_a_text_is_highlighted_and_answered_as_it_is_typed(lab):
    explorer = named(lab, "text")
    expect(hook(explorer, "highlight")).to_have_text("a <b>prize</b>")
    expect(explorer.locator(".ew-strong")).to_have_text("prize")
    explorer.get_by_role("tab", name="What if").click()
    explorer.locator("textarea").fill("lunch?")
    expect(hook(explorer, "summary")).to_contain_text("from 90% to 20%")


def test_an_images_region_is_hidden_with_a_click(lab):
    explorer = named(lab, "image")
    explorer.get_by_role("tab", name="What if").click()
    explorer.locator(".ew-region[role=checkbox]").first.click()
    expect(hook(explorer, "summary")).to_contain_text("from 1 to 0")


@pytest.mark.parametrize("has_state", [False, True])
def test_a_reopened_notebook_still_shows_the_explanation(lab, server, browser, has_state):
    notebook = lab.saved()
    notebook.cells = [notebook.cells[1 + list(CELLS).index("stepped")]]
    if not has_state:
        del notebook.metadata["widgets"]
    with server.visit(browser, "lab", notebook, run=False) as visit:
        if has_state:
            expect(bar(visit.explorer(0), "months:")).to_be_visible()
            expect(hook(visit.page, "still")).to_have_count(0)
        else:
            expect(visit.page.get_by_text("model not found")).to_be_visible()
            assert hook(visit.page, "still").bounding_box()["height"] > 200
        assert visit.blocked == []
