"""The overview's words: the main finding, and what drives the model."""

import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import explainwidgets as ew

from .models import X, Y, cost, explain, grades, risk, score


def finding(report):
    return unescape(re.search(r'data-ref="finding">(.*?)</h2>', report.to_html())[1])


def warnings(report):
    found = re.findall(r'(?s)class="concern warning">\s*<h3>(.*?)</h3>', report.to_html())
    return list(map(unescape, found))


def test_the_finding_gives_the_counts_and_the_strongest_features(report):
    sizes = explain().explain(X).contributions(evaluator="probability").abs().mean()
    first, second, third = sizes.nlargest(3).index
    caught, alarms = ((risk(X) > 0.5)[side].sum() for side in (Y == "default", Y == "repaid"))
    assert finding(report) == (
        f"The model catches {caught} of the 48 “default” cases, and wrongly flags {alarms} of the "
        f"72 others. It relies most on {first}, {second} and {third}."
    )


def test_a_model_that_a_guess_beats_is_not_praised(report):
    backwards = ew.Report(explain(lambda rows: 1 - risk(rows)), X, Y)
    biased = ew.Report(explain(cost, classes=None), X, 2 * cost(X).mean() - cost(X))
    assert "Not clearly better than guessing" in set(warnings(backwards)) - set(warnings(report))
    assert "no better than always giving the same answer" in finding(biased)


def test_a_model_of_logarithms_gets_a_hint_and_no_score():
    logarithms = explain(lambda rows: 12 + score(rows) / 5, classes=None)
    report = ew.Report(logarithms, X, np.exp(12 + score(X) / 5))
    assert "different scales" in finding(report)
    assert warnings(report)[0] == "The predictions seem to be on another scale"


def test_a_warning_of_a_check_is_named_on_the_overview():
    bold = explain(lambda rows: expit(8 * score(rows)))
    report = ew.Report(bold, X, Y, checks={"only": ["calibration"]})
    assert "Warning: chances that are off" in warnings(report)


@pytest.mark.parametrize(
    ("rival", "is_clear"),
    [(lambda rows: np.full(len(rows), 0.1), True), (lambda rows: 0.5 * risk(rows), False)],
)
def test_one_model_is_called_best_only_if_it_ranks_the_cases_better(rival, is_clear):
    said = finding(ew.Report({"Rival": explain(rival), "Ours": explain()}, X, Y))
    assert said.startswith("Ours does best" if is_clear else "Neither")


def test_a_trend_is_stated_only_where_the_effect_keeps_to_it():
    rows = pd.DataFrame(np.random.default_rng(0).uniform(-1, 1, (200, 2)), columns=["a", "b"])
    explainer = explain(lambda some: 3 * some["a"] ** 2 - some["b"], rows, None)
    html = ew.Report(explainer, rows, cases=False).to_html()
    assert "<strong>b</strong> <span>Higher values mostly lower the prediction." in html
    assert "<strong>a</strong> <span>On average" in html


def test_a_features_sentence_names_the_values_that_push_hardest_each_way():
    homes = pd.DataFrame({"rooms": [1, 2, 3] * 5, "floor": range(15)})
    html = ew.Report(explain(lambda rows: 100 * rows["rooms"], homes, None), homes).to_html()
    assert "On average, “3” raises it by 100, and “1” lowers it by 100." in html
    assert "With no effect in all these cases: floor." in html


def test_without_outcomes_the_classes_predicted_are_counted_and_open_their_cases(read):
    classes = np.array(["low", "mid", "high"])
    counts = pd.Series(classes[grades(X).argmax(axis=1)]).value_counts()
    reader = read(ew.Report(explain(grades, classes=classes.tolist()), X))
    assert reader.texts("bands", "th") == list(counts.index)
    reader.click(reader.at("bands", "a").last)
    assert reader.text("found") == f"{counts.iloc[-1]} of 120 cases"
