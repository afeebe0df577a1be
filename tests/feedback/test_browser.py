"""The whole loop in a real front end: mark a word, undo, retrain and compare."""

import pytest

from tests.support import need
from tests.widget.frontends import PATIENCE_SECONDS, jupyter_server

pytestmark = pytest.mark.slow

expect = need("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE_SECONDS * 1000)

CELL = """
from tests.feedback.samples import problem
own = problem("text")
at = int((own.test.str.contains("Zork") & (own.y_test == "no")).to_numpy().argmax())
own.widget(instance=at, methods=["difference", "shapley"])
"""


def test_a_word_is_clicked_marked_and_unlearnt_and_every_tab_stays(browser, tmp_path):
    for module in ("jupyterlab", "voila"):
        need(module)
    with jupyter_server(tmp_path) as server, server.visit(browser, "voila", [CELL]) as visit:
        explorer = visit.explorer(0)
        tabs, notes = explorer.get_by_role("tab"), explorer.locator("[data-test=note]")
        explorer.get_by_role("tab", name="Feedback").click()
        expect(tabs).to_have_text(["This case", "What if", "The model", "Performance", "Feedback"])
        explorer.get_by_role("button", name="More tabs").click()
        expect(tabs).to_have_count(7)
        titles = tabs.all_inner_texts()
        for word in ("was", "Zork"):
            explorer.locator(".ew-picking .ew-word", has_text=word).click()
            expect(explorer.locator(".ew-roomy option:checked")).to_contain_text(word)
            explorer.get_by_role("button", name="Everywhere").click()
        expect(notes).to_have_text(["Ignore “was” everywhere.", "Ignore “Zork” everywhere."])
        explorer.get_by_role("button", name="Undo").first.click()
        expect(notes).to_have_text(["Ignore “Zork” everywhere."])
        explorer.get_by_role("button", name="Retrain a copy").click()
        review = explorer.locator("[data-test=review]:visible")
        expect(review).to_contain_text("“Zork”: The reliance is gone.")
        expect(review).to_contain_text("clearly fewer mistakes")
        expect(tabs).to_have_text([*titles, "Compare models"])
        expect(explorer.get_by_role("tab", selected=True)).to_have_text("Compare models")
        explorer.get_by_role("tab", name="Feedback").click()
        expect(notes).to_be_visible()
        assert visit.errors == []
