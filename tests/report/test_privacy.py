"""The options that keep data out of a report hold in every combination."""

import itertools
import re
import warnings

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import explainwidgets as ew
from explainwidgets._report.privacy import publishable

from .models import explain
from .reader import everything, stored

N_CASES = 12
OPTIONS = ["hide", "cases", "instance", "id_column", "prototypes", "checks", "counterfactuals"]
COMBINATIONS = list(itertools.product([False, True], repeat=len(OPTIONS)))


def people(seed):
    """Each row has markers of its own in its index, `ticket` and `salary`, and a shared illness."""
    rng, n = np.random.default_rng(seed), 30 + N_CASES
    order = rng.permutation(n)
    columns = {
        "age": rng.integers(20, 24, n),
        "illness": rng.choice(["illness-A", "illness-B"], n),
        "ticket": [f"ticket-{number:02}" for number in order],
        "salary": 7_654_000 + 7 * order,
    }
    return pd.DataFrame(columns, pd.Index([f"person-{k:02}" for k in order], name="person"))


def risk(rows):
    pay = (rows["salary"] - 7_654_150) / 100
    return expit(pay + rows["age"] - 22 + (rows["illness"] == "illness-A"))


def shown_values(html):
    """The file's text, and its numbers as they read in the cases' table."""
    data = stored(html)
    digits = data["0/values/digits"].tolist() if "0/values/digits" in data else []
    return re.sub(r"(?<=\d),(?=\d{3})", "", everything(html)), set(digits)


@pytest.mark.filterwarnings("ignore:cases=False leaves out")
@pytest.mark.parametrize("seed", range(len(COMBINATIONS)))
def test_no_combination_of_options_lets_a_marker_through(seed):
    on, table = dict(zip(OPTIONS, COMBINATIONS[seed], strict=True)), people(seed)
    training, cases = table[:-N_CASES], table[-N_CASES:]
    quick = {"only": ["range", "groups", "gaps", "expected"], "sensitive": ["illness"]}
    quick["expected"] = {"salary": "down"}
    options = {
        "hide": ["illness", "salary", "person"] if on["hide"] else [],
        "cases": on["cases"],
        "id_column": "ticket" if on["id_column"] else None,
        "prototypes": on["prototypes"],
        "checks": on["checks"] and quick,
        "counterfactuals": on["counterfactuals"] and {"fixed": [], "n": 1, "max_changes": 1},
    }
    arguments = explain(risk, training), cases, np.where(risk(cases) > 0.4, "default", "repaid")
    if on["counterfactuals"] and not on["cases"]:
        with pytest.raises(ValueError, match="case by case"):
            ew.Report(*arguments, **options)
        return
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = ew.Report(*arguments, **options)
    assert len(caught) == (on["prototypes"] and not on["cases"])
    one = cases.iloc[[seed % N_CASES]]
    chosen = one["ticket"].iloc[0] if on["id_column"] else one.index[0]
    text, numbers = shown_values(report.to_html(instance=chosen if on["instance"] else None))

    listed = one if on["instance"] else cases if on["cases"] else cases[:0]
    examples = on["prototypes"] and not on["instance"]
    named = set(re.findall(r"person-\d\d", text))
    own_names = set() if on["hide"] or on["id_column"] else set(listed.index)
    named_examples = examples and on["cases"] and not on["hide"]
    assert named - set(training.index if named_examples else []) == own_names
    tickets = set(re.findall(r"ticket-\d\d", text))
    quotes_tickets = examples and (on["cases"] or not on["id_column"])
    assert tickets - set(training["ticket"] if quotes_tickets else []) == set(listed["ticket"])
    assert numbers & set(table["salary"]) == (set() if on["hide"] else set(listed["salary"]))
    if on["hide"]:
        assert not re.search(r"illness-|(?<![\d.])7654\d{3}(?!\d)", text)


def test_an_id_means_the_users_own_though_the_index_is_hidden(read):
    X = pd.DataFrame({"loan": 1000 + np.arange(40)}, pd.Index(range(40, 0, -1), name="customer"))
    report = ew.Report(explain(lambda rows: rows["loan"] / 2000, X), X, hide=["customer"])
    reader = read(report.to_html(instance=5))
    assert reader.text("values", "dd").startswith(str(X.loc[5, "loan"]))
    assert reader.text("case-title") == "customer hidden"
    assert read(report, "#instance=5").text("case-title") == "Row 5"
    with pytest.raises(ValueError, match="No cases have the ID '41'"):
        report.to_html(instance=41)


@pytest.mark.parametrize("options", [{"instance": 900_017}, {}], ids=["one case", "no cases"])
def test_an_id_that_is_a_feature_too_quotes_no_other_id(options):
    X = pd.DataFrame({"account": 900_000 + np.arange(200), "age": np.arange(200) % 7})
    explainer = explain(lambda rows: rows["age"] / 10 + rows["account"] % 2 / 10, X)
    html = ew.Report(explainer, X, id_column="account", cases=bool(options)).to_html(**options)
    found = set(re.findall(r"(?<![\d.])900\d{3}(?!\d)", shown_values(html)[0]))
    assert found == set(map(str, options.values()))


def test_without_cases_no_interval_or_remainder_has_under_five():
    reference = pd.DataFrame({"age": np.arange(100.0)})
    X = pd.DataFrame({"age": [1.0] * 9 + [35.0] * 6 + [55.0] * 20 + [99.0]})
    html = ew.Report(explain(lambda rows: rows["age"] / 100, reference), X, cases=False).to_html()
    rows = stored(html)["0/difference/probability/1/chart"]["data"]["rows"]
    # Showing the group of 6 would leave the one case as the whole less all the others.
    assert [row["count"] for row in rows] == [36, 9, 20]


@pytest.mark.parametrize("seed", range(20))
def test_groups_that_are_shown_and_their_remainder_are_never_small(seed):
    counts = np.random.default_rng(seed).integers(1, 12, size=2 + seed % 6)
    shown = publishable(counts)
    assert (counts[shown] >= 5).all()
    assert shown.all() or not shown.any() or counts[~shown].sum() >= 5
    assert shown.all() == (counts.min() >= 5)


def test_without_cases_a_regression_gives_no_single_prediction():
    X = pd.DataFrame({"area": [*[50.0] * 5, *[60.0] * 5, 987.0]})
    explainer = ew.Explainer(lambda rows: rows["area"] * 1000, X[:10])
    assert "987,000" in everything(ew.Report(explainer, X).to_html())
    assert "987,000" not in everything(ew.Report(explainer, X, cases=False).to_html())
    with pytest.raises(ValueError, match="only 3 cases"):
        ew.Report(explainer, X[:3], cases=False)
