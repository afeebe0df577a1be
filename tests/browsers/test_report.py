"""A reader's main jobs, in the browsers that the other tests do not use."""

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from explainwidgets._language.formats import percent
from tests.report.models import CLASSES, X, Y, cost, explain, risk
from tests.report.test_kinds import MESSAGES, spam
from tests.report.test_numbers import SHOWN
from tests.support import pipeline

pytestmark = pytest.mark.browsers
BACKSPACE, ENTER, END, RIGHT = "\ue003", "\ue007", "\ue010", "\ue014"


def ref(name, inside=""):
    return f'[data-ref="{name}"] {inside}'


@pytest.fixture(scope="module")
def loans():
    return ew.Report(explain(), X, Y, title="Loans").to_html()


def test_the_overview_counts_the_catches_and_draws_its_chart(window, loans):
    window.open(loans)
    caught = ((risk(X) > 0.5) & (Y == "default")).sum()
    assert f"catches {caught} of the" in window.run("return document.body.innerText")
    window.click(ref("model-charts", "> summary"))
    labels = window.until(lambda: window.texts(ref("model-chart", ".labels_marks text")))
    assert {"months", "income", "job"} <= set(labels)
    assert window.run("return document.documentElement.scrollWidth <= innerWidth")


def test_a_case_is_found_by_its_id_and_reads_as_in_python(window, loans):
    declined = X.index[risk(X) > 0.7][0]
    window.open(loans)
    window.type(ref("lookup"), declined + ENTER)
    window.until(lambda: window.texts(ref("case-title")) == [f"loan {declined}"])
    window.settle()
    lines, _ = window.run(f"return ({SHOWN})()")
    assert lines == explain().explain(X.loc[[declined]])[0].describe().splitlines()
    window.click(ref("case-charts", "> summary"))
    assert "months" in " ".join(window.until(lambda: window.texts(ref("case-chart", "text"))))


def test_the_list_is_searched_and_leads_to_a_case_and_back(window, loans):
    window.open(loans, "#cases")
    window.type(ref("search"), "manual")
    found = f"{(X['job'] == 'manual').sum()} of 120 cases"
    window.until(lambda: window.texts(ref("found")) == [found])
    window.settle()
    window.click(ref("case-table", "tbody th a"))
    assert window.texts(ref("case-title")) == [f"loan {X.index[X['job'] == 'manual'][0]}"]
    window.run("history.back()")
    window.until(lambda: "#cases" in window.run("return location.hash"))
    window.settle()
    assert window.texts(ref("found")) == [found]


def test_a_moved_cut_off_changes_the_decision_and_survives_a_reload(window, loans):
    position = int(np.abs(risk(X) - 0.55).argmin())
    window.open(loans, f"#instance={X.index[position]}")
    assert "“default”" in window.texts(ref("verdict"))[0]
    window.type(ref("threshold"), RIGHT * 15)
    window.until(lambda: "above 65%" in window.texts(ref("context"))[0])
    window.settle()
    window.open(loans, window.run("return location.hash"))
    assert window.texts(ref("verdict")) == ["The model predicts “repaid”."]


def test_what_if_gives_the_models_answer(window, loans):
    window.open(loans, "#instance=L0007")
    window.click(ref("other-changes", "> summary"))
    window.click(ref("what-if-feature", "option[value*=job]"))
    window.click(ref("what-if-value", "option[value=none]"))
    expected = percent(risk(X.iloc[[7]].assign(job="none"))[0])
    assert window.texts(ref("what-if-answer", "strong")) == [expected]


def test_a_german_report_writes_money_as_python_does(window):
    explainer = ew.Explainer(cost, X, unit="EUR", language="de")
    window.open(ew.Report(explainer, X[:10]).to_html(), "#instance=L0003")
    lines, _ = window.run(f"return ({SHOWN})()")
    assert lines == explainer.explain(X.iloc[[3]])[0].describe().splitlines()


@pytest.mark.parametrize(
    "estimator", [HistGradientBoostingClassifier(), LogisticRegression()], ids=["trees", "linear"]
)
def test_a_live_report_answers_as_the_model_does(window, estimator):
    model = pipeline(estimator).fit(X, Y)
    report = ew.Report(ew.Explainer(model, X, target_class="default"), X[:10], live=True)
    window.open(report.to_html(), "#edit=L0007&job=none")
    window.type('[data-column="income"]', END + BACKSPACE * 6 + "31.5")
    chance = model.predict_proba(X.iloc[[7]].assign(job="none", income=31.5))[0, 0]
    window.until(lambda: "income=31.5" in window.run("return location.hash"))
    window.settle()
    assert window.texts(ref("after", "[data-ref=version-gauge] strong")) == [percent(chance)]


def test_a_text_is_highlighted(window):
    report = ew.Report(explain(spam, ew.Text(), CLASSES), MESSAGES)
    window.open(report.to_html(), "#instance=a")
    assert window.texts(ref("medium", ".ew-strong")) == ["FREE", "prize"]
