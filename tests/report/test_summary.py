"""The overview's words: the main finding, and what drives the model."""

import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import explainwidgets as ew
from explainwidgets._language.formats import percent

from .models import X, Y, by_months, cost, explain, grades, risk


def finding(report):
    return unescape(re.search(r'data-ref="finding">(.*?)</h2>', report.to_html())[1])


def is_right(model):
    return (model(X) > 0.5) == (Y == "default")


def test_the_finding_gives_the_accuracy_and_the_strongest_features(report):
    sizes = explain().explain(X).contributions(evaluator="probability").abs().mean()
    first, second, third = sizes.nlargest(3).index
    assert finding(report) == (
        f"The model is right in {percent(is_right(risk).mean())} of the cases, "
        f"and relies most on {first}, {second} and {third}."
    )


def test_a_model_that_the_obvious_guess_beats_is_not_praised():
    backwards = ew.Report(explain(lambda rows: 1 - risk(rows)), X, Y)
    biased = ew.Report(explain(cost, classes=None), X, cost(X) + 100_000)
    assert "no better than the obvious guess" in finding(backwards)
    assert "off by 100,000 on average, no better than the obvious guess" in finding(biased)


@pytest.mark.parametrize(
    ("rival", "is_clear"), [(by_months, True), (lambda rows: 0.9 * risk(rows), False)]
)
def test_one_model_is_called_best_only_where_mcnemars_test_says_so(rival, is_clear):
    ours, theirs = is_right(risk), is_right(rival)
    chance = binomtest(int((ours & ~theirs).sum()), int((ours != theirs).sum())).pvalue
    assert (chance < 0.05) == is_clear
    said = finding(ew.Report({"Rival": explain(rival), "Ours": explain()}, X, Y))
    assert said.startswith("Ours does best" if is_clear else "Neither")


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
