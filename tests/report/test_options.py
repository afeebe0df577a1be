"""Bad options are refused at once, with the cause and the way out."""

import numpy as np
import pytest

import explainwidgets as ew

from .models import CLASSES, X, Y, cost, explain, grades, risk

REFUSALS = [
    ({"explainers": cost}, TypeError, r"ew.Explainer\(model"),
    ({"explainers": {}}, TypeError, "mapping from model name"),
    (
        {"explainers": {"a": explain(), "b": explain(cost, classes=None)}},
        ValueError,
        "same classes",
    ),
    ({"y": Y[:5]}, ValueError, "120 rows"),
    ({"methods": []}, ValueError, "one or more methods"),
    ({"methods": "shaply"}, ValueError, "Did you mean 'shapley'"),
    ({"methods": "gradients"}, ValueError, "(?i)gradient"),
    ({"id_column": "jobs"}, ValueError, "Did you mean 'job'"),
    ({"hide": ["incom"]}, ValueError, "Did you mean 'income'"),
    ({"hide": "job", "id_column": "job"}, ValueError, "both the id_column and hidden"),
    ({"decision_threshold": 50}, ValueError, "between 0 and 1"),
    (
        {"explainers": explain(grades, classes=None), "decision_threshold": 0.3},
        ValueError,
        "two classes",
    ),
    (
        {
            "explainers": {
                "a": explain(),
                "b": ew.Explainer(risk, X, classes=CLASSES, target_class="repaid"),
            },
            "decision_threshold": 0.3,
        },
        ValueError,
        "same target_class",
    ),
    ({"cases": 100}, TypeError, "slice X"),
    ({"logo": "logo.tiff"}, ValueError, "'.png'"),
    ({"logo": "absent.png"}, FileNotFoundError, "absent.png"),
    ({"template": "absent.html"}, FileNotFoundError, "absent.html"),
    ({"checks": {"sensitiv": ["job"]}}, ValueError, "Did you mean 'sensitive'"),
    ({"checks": {"decision_threshold": 0.3}}, ValueError, "Pass it to Report"),
    ({"counterfactuals": True}, ValueError, "what cannot change"),
    ({"counterfactuals": {"fixed": ["month"]}}, ValueError, "Did you mean 'months'"),
    ({"counterfactuals": {"fixed": []}, "cases": False}, ValueError, "cases=True"),
    ({"prototypes": 3}, TypeError, "dict of ew.prototypes's options"),
]


@pytest.mark.parametrize(("options", "error", "message"), REFUSALS)
def test_a_bad_option_is_refused_by_the_constructor(options, error, message):
    with pytest.raises(error, match=message):
        ew.Report(**{"explainers": explain(), "X": X, **options})


def test_a_single_case_file_needs_an_id_that_names_exactly_one():
    report = ew.Report(explain(), X[:3].set_axis(["ann", "bo", "ann"]))
    with pytest.raises(ValueError, match="2 cases have the ID 'ann'"):
        report.to_html(instance="ann")
    with pytest.raises(ValueError, match="No cases have the ID '0'"):
        report.to_html(instance=0)


def test_the_model_is_asked_once_and_only_after_the_destination_is_checked(tmp_path):
    asked = []
    explainer = explain(lambda rows: asked.append(len(rows)) or cost(rows), classes=None)
    asked.clear()
    report = ew.Report(explainer, X)
    with pytest.raises(FileNotFoundError, match="does not exist"):
        report.save(tmp_path / "absent" / "report.html")
    assert sum(asked) <= 3
    saved, n_calls = report.save(tmp_path / "report.html"), len(asked)
    assert saved.read_bytes().decode() == report.to_html()
    assert len(asked) == n_calls


@pytest.mark.parametrize("y", [None, [None, None], ["default", None]], ids=str)
def test_a_constant_model_and_unknown_outcomes_make_a_report(y):
    explainer = explain(lambda rows: np.full(len(rows), 0.25))
    html = ew.Report(explainer, X[:2], y).to_html()
    assert "No single feature changes the chance of “default” in any of these cases" in html
    assert ("catches 0 of the 1 “default”" in html) == (y == ["default", None])
