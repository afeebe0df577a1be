"""Options reach the report."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets import _report
from explainwidgets._report.packing import size
from tests.cli.helpers import OWN


@pytest.fixture
def given(monkeypatch):
    """The arguments of the last report, which is checked but not rendered."""
    arguments = {}

    class Recorded(ew.Report):
        def __init__(self, explainers, X, y, **options):
            super().__init__(explainers, X, y, **options)
            arguments.update(options, explainers=explainers, X=X, y=y)

        def to_html(self, instance=None):
            return "page"

    monkeypatch.setattr(_report, "Report", Recorded)
    return arguments


def test_a_file_and_a_target_are_enough(cli):
    said = cli.ok("report loans.csv --target outcome -o report.html")
    page = Path("report.html").read_text("utf-8")
    for fact in ("No model was given", "identifiers or free text: “loan”", "30 rows, a random"):
        assert fact in said
        assert fact in page
    assert "--keep" not in page


def test_every_option_arrives(cli, given):
    shutil.copy("model.joblib", "second.joblib")
    cli.ok(
        f"report new.csv {OWN} --model second.joblib --target outcome --id LOAN --title Loans "
        "--target-class default --method shapley --method lime --hide Income --no-cases "
        "--sample 5 --seed 7 --jobs 2 -o report.html"
    )
    assert list(given["explainers"]) == ["model", "second"]
    explainer = given["explainers"]["second"]
    assert (explainer._engine.task.default, explainer._engine.context.random_state) == (0, 7)
    assert explainer._engine.n_jobs == 2
    assert given["X"].index.str.startswith("L00").sum() == len(given["y"]) == 5
    assert (given["title"], given["methods"]) == ("Loans", ["shapley", "lime"])
    assert (given["hide"], given["cases"]) == (["income"], False)
    assert given["notes"] == ["A random sample of 5 of the 12 rows is explained."]


def test_a_model_needs_no_target(cli, given):
    cli.ok(f"report new.csv {OWN} -o report.html")
    assert (given["y"], len(given["X"])) == (None, 12)


def test_too_many_cases_are_refused_in_terms_of_flags(cli, monkeypatch):
    monkeypatch.setattr(size, "MAX_BYTES", 1_000)
    message = cli.error(f"report loans.csv {OWN} -o report.html")
    assert "--sample" in message
    assert "--no-cases" in message


def test_a_baseline_is_read_as_the_cases_are(cli, given):
    cases = pd.read_csv("loans.csv")
    cases.iloc[:40, ::-1].rename(columns=str.upper).to_csv("old.csv", sep=";", index=False)
    cli.ok(f"report loans.csv {OWN} --baseline old.csv -o out.html")
    expected = given["X"][:40].reset_index(drop=True)
    pd.testing.assert_frame_equal(given["baseline"], expected, check_index_type=False)
    assert "absent.csv" in cli.error(f"report loans.csv {OWN} --baseline absent.csv -o out.html")
