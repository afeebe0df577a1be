"""The curve in the report and in the widget."""

import re

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from tests.report.reader import Reader, everything, stored
from tests.widget.driving import User

X = pd.DataFrame(
    {
        "debt": [*np.arange(199) % 90, 7_654_321],
        "job": ["office", "manual"] * 98 + ["astronaut"] * 4,
    }
)
CLIFF = "is fairly flat (25%) until 43, then rises steeply to 85% at 44"


def risk(X):
    return 0.2 + 0.6 * (X["debt"] > 43) + 0.1 * (X["job"] == "manual")


def explainer(model=risk):
    return ew.Explainer(model, X, classes=["ok", "bad"])


def effects_in(html):
    return {name: held for name, held in stored(html).items() if "/effect/" in name}


def test_the_report_opens_a_feature_with_its_curve_and_folds_the_intervals(browser, tmp_path):
    reader = Reader(browser, tmp_path, ew.Report(explainer(), X).to_html())
    assert CLIFF in reader.text("effect-shape")
    assert reader.at("effect-chart", "svg").is_visible()
    assert not reader.at("feature-chart").is_visible()
    reader.click(reader.at("by-value", "summary"))
    reader.choose("feature", label="job")
    assert "highest for “manual”" in reader.text("effect-shape")
    assert reader.at("feature-chart").is_visible()
    reader.close()


def test_without_a_model_the_intervals_stand_alone(browser, tmp_path):
    reader = Reader(browser, tmp_path, ew.Report(explainer().explain(X)).to_html())
    assert reader.at("feature-chart").is_visible()
    assert not reader.at("effect").is_visible()
    assert not reader.at("by-value", "summary").is_visible()
    reader.close()


def test_a_hidden_feature_and_a_file_about_one_case_have_no_curve():
    report = ew.Report(explainer(), X, hide=["debt"])
    assert {name.split("/")[3] for name in effects_in(report.to_html())} == {"1"}
    assert effects_in(report.to_html(instance=3)) == {}


def test_without_cases_there_is_no_single_curve_and_no_value_that_few_hold():
    html = ew.Report(explainer(), X, cases=False).to_html()
    found = effects_in(html)
    assert CLIFF in found["0/effect/1/0/words"]["sentence"]
    assert found["0/effect/1/0/chart"]["data"]["singles"] == []
    assert not re.search("astronaut|7,?654,?321", everything(html))
    # The two large levels together would give away the four astronauts.
    assert "0/effect/1/1/chart" not in found


def test_a_model_that_refuses_a_value_of_the_grid_still_gets_its_report():
    data = X.assign(debt=np.random.default_rng(0).uniform(0, 90, len(X)))

    def fussy(rows):
        if (rows["debt"] == rows["debt"].round(1)).any():
            raise ValueError("too round")
        return risk(rows)

    html = ew.Report(ew.Explainer(fussy, data, classes=["ok", "bad"]), data[:3]).to_html()
    assert "0/effect/1/0/chart" not in effects_in(html)
    assert "0/difference/probability/1/chart" in stored(html)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_widget_shows_the_reports_sentence_and_chart(language):
    bound = ew.Explainer(risk, X, classes=["ok", "bad"], language=language)
    user, found = User(ew.ExplainerWidget(bound, X)), effects_in(ew.Report(bound, X).to_html())
    user.open(user.tabs.titles[2])
    assert user.text("shape").split() == found["0/effect/1/0/words"]["sentence"].split()
    assert user.drawn("values")["data"] == found["0/effect/1/0/chart"]["data"]
