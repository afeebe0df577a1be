"""Several methods in one report, pairs, checks, counterfactuals and prototypes."""

import pytest
from playwright.sync_api import expect
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew
from explainwidgets._charts.model.agreement import agreement_sentence
from explainwidgets._language.formats import signed
from explainwidgets._results.evaluators import EVALUATORS
from tests.support import pipeline

from .models import X, Y, explain
from .reader import everything

METHODS = {
    "shapley": ew.Shapley(background=20),
    "difference": ew.PredictionDifference(),
    "lime": ew.Lime(budget=300),
}
SOME = X[:12]


@pytest.fixture(scope="module")
def explainer():
    return ew.Explainer(pipeline(LogisticRegression()).fit(X, Y), X, progress=False)


@pytest.fixture(scope="module")
def several(explainer):
    return ew.Report(explainer, SOME, methods=list(METHODS.values()))


@pytest.fixture(scope="module")
def results(explainer):
    return {name: explainer.explain(SOME, method) for name, method in METHODS.items()}


def test_each_method_shows_its_own_numbers_and_caveats(read, several, results):
    reader = read(several, "#instance=L0004")
    reader.choose("chart", "instance")
    for name, evaluator in [
        ("shapley", "probability"),
        ("shapley", "margin"),
        ("lime", "probability"),
    ]:
        reader.choose("method", name)
        if name == "shapley":
            reader.choose("evaluator", evaluator)
        for column, label in enumerate(["default", "repaid"]):
            reader.choose("column", column)
            numbers = EVALUATORS[evaluator].scale * results[name][4].contributions(label, evaluator)
            assert reader.bars() == numbers.map(signed).to_dict()
    said = results["lime"][4].describe("repaid")
    assert reader.text("caveats") == said.splitlines()[-1]
    assert all(f"- {subject} (" in said for subject in reader.texts("reasons", ".subject"))


def test_only_an_additive_method_gets_a_waterfall_from_baseline_to_prediction(
    read, several, results
):
    reader, one = read(several, "#instance=L0004"), results["shapley"][4]
    ends = [
        f"{round(100 * chance, 1):g}%" for chance in (one.baseline(), one.predictions["repaid"])
    ]
    for chart in ["waterfall", "force"]:
        reader.choose("chart", chart)
        assert all(end in reader.text("case-chart") for end in ends)
    reader.choose("method", "difference")
    assert reader.texts("chart", "option") == ["Bars"]


def test_shapleys_overview_has_importance_dependence_and_dots_that_open_cases(
    read, several, results
):
    reader = read(several)
    reader.choose("chart", "importance")
    sizes = 100 * results["shapley"].contributions().abs().mean()
    assert reader.bars("model-chart") == sizes.map(lambda size: signed(size)[1:]).to_dict()
    reader.choose("feature", label="months")
    assert "How months moves" in reader.text("dependence")
    reader.at("dependence", ".dots_marks path").nth(5).dispatch_event("click")
    expect(reader.at("case-title")).to_have_text("loan L0005")
    reader.go("#overview")
    reader.click(reader.at("beeswarms", "summary"))
    dots = reader.at("beeswarm", ":is(.dots_marks, .plain_dots_marks) path:visible")
    expect(dots).to_have_count(12 * 5)
    reader.choose("method", "lime")
    expect(reader.at("beeswarms")).to_be_hidden()


def test_agreement_is_worded_as_in_python(read, several, results):
    reader, inside = read(several), "[data-ref=agreement-sentence]"
    overall = {name: own._data for name, own in results.items()}
    assert reader.text("model-agreement", inside) == agreement_sentence(overall, 1)
    for position, label in enumerate(SOME.index):
        reader.go(f"#instance={label}")
        ones = {name: own[position]._data for name, own in results.items()}
        assert reader.text("case-agreement", inside) == agreement_sentence(ones, 1)
    titles = reader.texts("case-agreement", ".methods_marks text")
    assert titles == ["Shapley values", "Prediction difference", "LIME"]


def test_features_that_lime_left_out_are_not_said_to_have_no_effect(read, explainer):
    reader = read(ew.Report(explainer, SOME[:2], methods=ew.Lime(n_features=2, budget=200)))
    reader.go("#instance=L0001")
    reader.choose("max-features", 3)
    assert len(reader.bars()) == 2
    assert reader.text("case-chart", ".muted_footer_marks") == "3 others, each left out of the fit"


def test_where_no_single_feature_matters_the_page_says_so_and_shows_pairs(read):
    data, outcomes = ew.datasets.boolean()
    explainer = ew.Explainer(DecisionTreeClassifier().fit(data, outcomes), data)
    reader = read(ew.Report(explainer, data, hide="A3"), "#instance=2")
    assert data.loc[2].tolist() == [0, 0, 1, 0]
    assert reader.text("no-reason").startswith("No single feature moves this prediction")
    assert reader.bars("pairs-chart") == {"A1 + A2": "−25", "A1 + A3": "−25"}
    assert reader.texts("pairs-chart", ".muted_values_marks text") == ["0 + 0", "hidden"]
    assert reader.texts("reasons", ".subject") == ["A1: 0", "A2: 0", "A3: hidden"]
    reader.go("#instance=9")
    expect(reader.at("pairs-chart")).to_be_hidden()
    assert reader.bars() == {"A1": "+50", "A2": "+50", "A3": "+50", "A4": "0"}


def test_checks_show_the_audits_findings_whether_run_here_or_handed_in(read):
    options = {"only": ["calibration", "groups"], "sensitive": ["job"]}
    audit = ew.audit(explain(), X, Y, decision_threshold=0.3, **options)
    run, given = (
        ew.Report(explain(), X, Y, decision_threshold=0.3, checks=c) for c in (options, audit)
    )
    assert run.to_html() == given.to_html()
    reader = read(run)
    reader.click(reader.at("attention").get_by_role("link", name="Checks"))
    sentences = reader.page.locator("[data-test=finding]:visible > p").all_text_contents()
    assert sorted(sentences) == sorted(audit.findings["finding"])
    with pytest.raises(ValueError, match="an audit of each model"):
        ew.Report({"a": explain(), "b": explain()}, X, checks=audit)


def test_counterfactuals_keep_what_is_fixed_and_are_not_advice(read):
    cases = SOME.assign(reference=range(12))
    options = {"fixed": ["months", "reference"], "n": 2}
    report = ew.Report(explain(), cases, decision_threshold=0.3, counterfactuals=options)
    found = ew.counterfactuals(explain(), cases[3:4], decision_threshold=0.3, **options)
    reader = read(report, "#instance=L0003")
    assert reader.texts("counterfactuals", "li") == found.describe().split("\n- ")[1:] != []
    assert (
        "Not allowed to change: months. This is what the model would say, not advice"
        in reader.text("counterfactuals")
    )


def test_prototypes_are_the_only_reference_rows_in_a_report():
    explainer = explain(data=X[:100])
    found = everything(ew.Report(explainer, X[100:], prototypes={"n": 2}).to_html())
    chosen = ew.prototypes(explainer, n=2).rows.index
    assert {label for label in X.index[:100] if label in found} == set(chosen)
