"""The cut-off and the costs, and all that follows them."""

import numpy as np
import pandas as pd
from scipy.special import expit

import explainwidgets as ew
from tests.support import loans
from tests.widget.driving import Risk, User, loan_explorer


def counts(user):
    return [int(node.text.replace(",", "")) for node in user.page.select("[data-count] strong")]


def test_lists_cases_and_the_report_follow_a_typed_cut_off(tmp_path):
    model = Risk()
    user, X, y = loan_explorer(model)
    user.enter("Show", "misclassified")
    user.open("Performance")
    asked = len(model.batches)
    user.enter("Cut-off (%)", 20)
    flagged, actual = model.chance(X) > 0.2, (y == "default").to_numpy()
    assert counts(user)[:2] == [(flagged & actual).sum(), (~flagged & actual).sum()]
    assert sum(map(len, model.batches[asked:])) == 0
    user.open("This case")
    user.enter("Position among these cases", 1)
    assert user.walk() == np.flatnonzero(flagged != actual).tolist()
    user.widget.instance = int(np.flatnonzero(flagged & (model.chance(X) < 0.5))[0])
    assert "predicts “default”" in user.text("verdict")
    assert "above 20%" in user.widget.explanation.describe()
    assert "above 20%" in user.widget.save_report(tmp_path / "r.html").read_text(encoding="utf-8")


def test_costs_give_the_cheapest_cut_off_and_a_bad_one_is_refused():
    user, X, y = loan_explorer(costs={"missed": 1, "false_alarm": 1})
    user.open("Performance")
    user.enter("Cost of a miss", 9)
    user.press("Use the cheapest cut-off")
    chances, actual = Risk().chance(X), (y == "default").to_numpy()
    every = [9 * (actual & (chances <= t)).sum() + (~actual & (chances > t)).sum() for t in chances]
    assert counts(user)[4] == min(every)
    user.enter("Cut-off (%)", 150)
    assert "between 0 and 100" in user.page.text
    assert counts(user)[4] == min(every)
    user.press("Reset")
    assert user.control("Cut-off (%)").value == 50


def test_without_outcomes_there_is_no_performance_tab():
    X, _ = loans(20)
    assert "Performance" not in User(ew.ExplainerWidget(ew.Explainer(Risk(), X), X)).tabs.titles


def test_cases_are_filtered_and_counted_by_their_main_reason():
    user, X, _ = loan_explorer()
    main = ew.Explainer(Risk(), loans(120)[0]).explain(X).reasons(1).set_index("instance")["label"]
    user.press("Filters")
    user.enter("Main reason", "months")
    assert user.walk() == np.flatnonzero(main[X.index] == "months").tolist()
    assert user.options("Main reason")[1:] == [f"{k} ({n})" for k, n in main.value_counts().items()]


def test_a_case_with_no_single_reason_gets_shapley_values():
    rows = pd.DataFrame(np.random.default_rng(0).normal(size=(80, 10)), columns=[*"abcdefghij"])
    rows.iloc[0] = np.linspace(1.5, 3, 10)
    explainer = ew.Explainer(lambda X: expit(3 * X.sum(axis=1)), rows, classes=["no", "yes"])
    user = User(ew.ExplainerWidget(explainer, rows))
    assert "these reasons are Shapley values" in user.text("caveat")
    assert explainer.explain(rows[:1]).reasons(1)["label"][0] + ":" in user.text("reasons")
    assert user.widget.explanation.contributions(evaluator="probability").abs().max() < 1e-6
