"""What leaves the explorer: its cell output, its saved state and the report."""

import base64
import json

import ipywidgets as w
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import explainwidgets as ew
from explainwidgets._web.panels import saved_explorer
from explainwidgets._widget import outputs
from explainwidgets._widget.outputs import WIDGET_VIEW
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer


def test_the_output_carries_a_small_picture_and_the_words_of_the_case_in_view():
    user, _, _ = loan_explorer(instance=4, target_class="repaid")
    data, metadata = json.loads(json.dumps(user.widget._repr_mimebundle_(), allow_nan=False))
    assert data[WIDGET_VIEW]["model_id"] == user.widget.model_id
    assert data["text/plain"] == "Case L0004. " + user.widget.explanation.describe("repaid")
    assert base64.b64decode(data["image/png"]).startswith(b"\x89PNG")
    assert len(json.dumps([data, metadata])) < 80_000


def test_a_case_that_the_model_refuses_is_displayed_with_the_reason():
    X = pd.DataFrame({"size": [1.0, 2.0]})
    explainer = ew.Explainer(lambda X: X["size"], X)
    data, _ = ew.ExplainerWidget(explainer, X.shift())._repr_mimebundle_()
    assert "missing value in column 'size'" in data["text/plain"]
    assert WIDGET_VIEW in data


def test_an_export_shows_the_last_case_where_state_was_saved_and_else_the_first():
    user, _, _ = loan_explorer()
    marker = user.widget._repr_mimebundle_()[1]["explainwidgets"]["explorer"]
    panels = user.panels
    user.open("The model")
    user.widget.instance, user.widget.evaluator = 9, "information"
    state = json.loads(json.dumps(w.Widget.get_manager_state(widgets=panels)))
    first, last = (
        BeautifulSoup(saved_explorer(marker, s), "html.parser") for s in ({}, state["state"])
    )
    assert "Case L0000" in first.text
    assert "percentage points" in first.svg.text
    assert "Case L0009" in last.text
    assert "in bits" in last.svg.text


def test_the_method_writes_the_report_of_the_data_as_it_was_given(tmp_path):
    X, y = loans(20)
    explainer = ew.Explainer(Risk(), X)
    expected = ew.Report(explainer, X, y, decision_threshold=0.3).to_html()
    widget = ew.ExplainerWidget(explainer, X, y, decision_threshold=0.3)
    X.loc["L0000", "months"] = 99
    assert widget.save_report(tmp_path / "out.html").read_text(encoding="utf-8") == expected
    with pytest.raises(FileNotFoundError, match="does not exist"):
        widget.save_report(tmp_path / "nowhere" / "out.html")


def test_the_button_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "report.html").write_text("mine")
    user, _, _ = loan_explorer(n_rows=10)
    user.press("Save report")
    assert f"Saved {tmp_path / 'report-2.html'}" in user.text("status")
    assert (tmp_path / "report.html").read_text() == "mine"
    assert "<html" in (tmp_path / "report-2.html").read_text(encoding="utf-8")


def test_the_button_names_the_real_path_and_still_offers_it_from_another_folder(
    tmp_path, monkeypatch
):
    user, _, _ = loan_explorer(n_rows=10)
    monkeypatch.chdir(tmp_path)
    user.press("Save report")
    assert user.text("status") == f"Saved {tmp_path / 'report.html'} Download it"
    monkeypatch.chdir(tmp_path.parent)
    sent = []
    monkeypatch.setattr(user.panels[0], "send", lambda _message, buffers: sent.extend(buffers))
    user.click("Download it")
    assert sent == [(tmp_path / "report.html").read_bytes()]


def test_the_button_writes_another_file_only_when_the_last_will_not_do(tmp_path, monkeypatch):
    def saved():
        user.press("Save report")
        return {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.html")}

    monkeypatch.chdir(tmp_path)
    user, _, _ = loan_explorer(n_rows=10)
    assert saved() == saved() == {"report.html"}
    (tmp_path / "report.html").unlink()
    assert saved() == {"report.html"}
    user.press("Chart options")
    user.enter("Method", "Shapley values")
    assert saved() == {"report.html", "report-2.html"}
    (tmp_path / "inner").mkdir()
    monkeypatch.chdir(tmp_path / "inner")
    assert "inner/report.html" in saved()


def test_each_display_keeps_its_own_picture_for_a_reopened_notebook(monkeypatch):
    shown = []
    monkeypatch.setattr(outputs, "publish_display_data", lambda data, _marks: shown.append(data))
    user, _, _ = loan_explorer()
    for position in (1, 2):
        user.widget.instance = position
        user.widget._ipython_display_()
    page = BeautifulSoup("".join(data.get("text/html", "") for data in shown), "html.parser")
    first, second = page.select("[data-test=still]")
    assert first["class"] != second["class"]


def test_users_names_stay_text_in_every_tab():
    names = ["<img src=x>", "</ScRiPt >", "{{7*7}} a<b & c"]
    X = pd.DataFrame({name: [*names, *names[:2]] for name in names}, [*names, "<!--", "x"])
    explainer = ew.Explainer(lambda X: (names[0] == X).mean(axis=1) * 0.9, X, classes=names[:2])
    user = User(ew.ExplainerWidget(dict.fromkeys(names[:2], explainer), X, [names[0]] * 5))
    assert all(f"{name}: {names[0]}" in user.text("reasons") for name in names)
    for title in user.tabs.titles:
        user.open(title)
        labels = [each.value for each in user.visible() if isinstance(each, w.HTML)]
        assert not user.texts("failure")
        assert not user.page.select("img, script")
        assert "<" not in "".join(labels)
