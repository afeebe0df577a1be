import re
from html import escape, unescape

import numpy as np
import pytest

import explainwidgets as ew
from explainwidgets._analysis.counterfactuals import recourse_of
from explainwidgets._web.checks import checks_html, finding_views
from explainwidgets._web.examples import (
    examples_html,
    prototype_tables,
    similar_cases,
    similar_table,
)
from explainwidgets._web.recourse import recourse_view
from tests.audit.support import drawn, normal_table, sigmoid

ODD = "</ScRiPt ><b>{{7*7}} a & b"
X = normal_table(200, "ab").assign(pay=np.arange(7001, 7201), faith=["Zorn", "Quib"] * 100)
X = X.set_axis([f"person{number}" for number in range(200)])
CASES = X.assign(pay=X["pay"] + 50, faith=["Yelm", *X["faith"][1:]])


def model(X):
    return sigmoid(X["a"] + 2 * (X["faith"] == "Zorn") + (X["pay"] - 7100) / 20)


@pytest.fixture(scope="module")
def explainer():
    table = ew.Table(X, labels={"a": ODD})
    return ew.Explainer(model, table, classes=["no", "yes"], class_labels=["no", ODD])


@pytest.fixture(scope="module")
def result(explainer):
    return ew.audit(explainer, CASES, drawn(model(CASES)), sensitive="faith", max_instances=20)


def test_every_finding_shows_with_its_status_and_its_charts_and_warnings_come_first(result):
    page = result._repr_html_()
    statuses = re.findall(r'data-check="(\w+)" data-status="(\w+)"', page)
    listed = list(zip(result.findings["check"], result.findings["status"], strict=True))
    warned = [pair for pair in listed if pair[1] == "warning"]
    assert statuses == warned + [pair for pair in listed if pair not in warned] != listed
    assert re.search(r"to look into \([^)]*a shift from the training data", page)
    assert all(sentence in unescape(page) for sentence in result.findings["finding"])
    assert page.count("<svg") == 3
    assert "Random order" in page


def test_users_text_stays_text(explainer, result):
    row = X.iloc[[0]]
    pages = [
        result._repr_html_(),
        ew.counterfactuals(explainer, row)._repr_html_(),
        ew.prototypes(explainer)._repr_html_(),
        str(
            examples_html(
                [similar_table(similar_cases(explainer._engine, explainer._engine.split(row)), 1)]
            )
        ),
    ]
    for page in pages:
        assert escape(ODD) in page
        assert "<b>" not in page


def test_checks_leave_out_hidden_values_single_cases_and_tiny_groups(result):
    page = checks_html(result)
    assert "Zorn" in page
    assert "<td>7200</td>" in page
    assert "Yelm" not in page
    assert "person" not in page
    assert "Zorn" not in checks_html(result, finding_views(result, hide=["faith"]))
    assert "<td>7200</td>" not in checks_html(result, finding_views(result, hide=["pay"]))
    assert "<td>7200</td>" not in checks_html(result, finding_views(result, cases=False))


def test_counterfactuals_are_no_advice_and_keep_hidden_values_back(explainer):
    found = ew.counterfactuals(explainer, X.iloc[[0]], fixed=["faith"])
    assert "instead of 7001, the model would predict" in found._repr_html_()
    view = recourse_view(recourse_of(found), hide=["pay"])
    assert any("If pay were different" in sentence for sentence in view.sentences)
    assert not re.search(r"7\d\d\d", str(view))
    assert view.note.startswith(
        "Not allowed to change: faith. This is what the model would say, not"
    )


def test_prototypes_hide_a_groups_column_and_the_labels():
    grouped = ew.Table(X, groups={"background": ["b", "faith"]})
    found = ew.prototypes(ew.Explainer(model, grouped))
    assert re.search("Zorn.*person|person.*Zorn", examples_html(prototype_tables(found)), re.S)
    assert not re.search("Zorn|Quib|person", examples_html(prototype_tables(found, ["faith"])))


def test_similar_cases_mark_what_differs(explainer):
    table = similar_table(
        similar_cases(explainer._engine, explainer._engine.split(X.iloc[[7]].assign(pay=7010)), 1),
        1,
    )
    assert table.table.header == ["", "This case", "person7"]
    assert re.findall("<strong>(.*?)</strong>", examples_html([table])) == ["7008"]
