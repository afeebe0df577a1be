"""A report on results, with no model at hand."""

import pytest

import explainwidgets as ew
from tests.stored.samples import SAMPLES

from .models import X, Y, explain
from .reader import everything


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    return ew.load(explain().explain(X).save(tmp_path_factory.mktemp("results") / "loans.ewr"))


def test_only_the_models_own_report_has_curves(read, report, loaded):
    assert "value by value" in read(report).page.locator("main").inner_text()
    assert "value by value" not in read(ew.Report(loaded)).page.locator("main").inner_text()


@pytest.mark.usefixtures("no_curves")
def test_it_reads_as_the_models_own_report_less_what_needs_the_model(read, loaded):
    own = read(ew.Report(explain(), X, Y, title="Loans"))
    other = read(ew.Report(loaded, y=Y, title="Loans"))
    assert other.page.locator("main").inner_text() == own.page.locator("main").inner_text()
    for reader in (own, other):
        reader.go(f"#instance={X.index[3]}")
    assert other.bars() == own.bars() != []
    assert own.at("what-if").is_visible()
    assert not other.at("what-if").is_visible()
    other.go("#about")
    assert "without the model" in other.text("facts")


@pytest.mark.parametrize("name", ["shapley", "stand-ins", "texts", "mixed", "images"])
def test_every_kind_opens(name, read, tmp_path):
    results = ew.load(SAMPLES[name]().save(tmp_path / "results"))
    reader = read(ew.Report({"old": results, "new": results}), f"#instance={results[0].label}")
    assert len(reader.bars()) > 0


def test_hidden_columns_stay_out_and_the_cut_off_can_move(loaded):
    level = str(X["job"].dropna().iloc[0])
    assert level in everything(ew.Report(loaded).to_html())
    report = ew.Report(loaded, hide=["job"], decision_threshold=0.2)
    assert level not in everything(report.to_html(instance=X.index[0]))
    assert '"threshold": 0.2' in report.to_html()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"X": Y}, "leave X out"),
        ({"checks": True}, "'checks', as that needs the model"),
        ({"methods": "lime"}, "'methods'"),
    ],
)
def test_what_needs_the_model_is_refused(loaded, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ew.Report(loaded, **options)


def test_results_of_other_cases_are_not_compared(loaded):
    with pytest.raises(ValueError, match="the same cases"):
        ew.Report({"a": loaded, "b": loaded[::-1]})
