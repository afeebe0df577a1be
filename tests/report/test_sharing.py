"""What the author decides about the file, and what never gets into it."""

import datetime as dt
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import explainwidgets as ew
from explainwidgets._web.assets import environment
from tests.support import ROOT

from .models import CLASSES, X, Y, explain, risk
from .reader import everything, stored

PEOPLE = X.assign(
    name=[f"Person-{number:03}" for number in range(len(X))],
    illness=np.resize(["asthma", "gout", "gout"], len(X)),
    salary=7_654_000 + np.arange(len(X)),
)
TRAINING, CASES = PEOPLE[:90], PEOPLE[90:]
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>'


def nosy(rows):
    return risk(rows) * np.where(rows["illness"] == "gout", 1, 0.5) * (rows["salary"] % 7 + 9) / 15


def test_hidden_values_are_nowhere_in_the_file_whatever_else_is_asked_for():
    options = {
        "methods": ["difference", ew.Shapley(background=5), ew.Lime(budget=200)],
        "checks": {"sensitive": ["illness"], "only": ["groups", "range", "dominance"]},
        "counterfactuals": {"fixed": ["name"], "n": 1, "max_changes": 2},
        "prototypes": True,
    }
    explainer, secrets = (
        explain(nosy, TRAINING),
        ["asthma", "gout", "Person-", "7,654,", "7654", "L01"],
    )
    shown = everything(ew.Report(explainer, CASES[8:14], **options).to_html())
    assert [secret for secret in secrets if secret not in shown] == []
    hide = ["name", "illness", "salary", "loan"]
    html = ew.Report(explainer, CASES[8:14], hide=hide, **options).to_html()
    found, data = everything(html), stored(html)
    # Digits occur by chance within longer numbers, so they are looked for where values are kept.
    assert [secret for secret in secrets if secret in found and secret != "7654"] == []
    for name in ("0/values/digits", "0/levels"):
        assert np.ptp(data[name].reshape(6, 8)[:, 5:]) == 0
    assert [feature["tried"] for feature in data["0/features"][5:]] == [[], [], []]


def test_a_hidden_feature_keeps_its_contribution_but_offers_no_values(read):
    reader = read(ew.Report(explain(), X, hide="job"), "#instance=L0002")
    assert reader.bars()["job"] != "0"
    assert "jobhidden" in reader.texts("values", "div")
    assert "job" not in reader.texts("what-if-feature", "option")
    reader.go("#cases")
    assert "job" not in reader.texts("filter-feature", "option")
    assert "job" not in reader.download()


def test_hiding_one_column_of_a_group_hides_the_group():
    table = ew.Table(TRAINING, groups={"health": ["illness", "owns_home"]})
    assert "gout" not in everything(
        ew.Report(explain(nosy, table), CASES, hide="illness").to_html()
    )


def test_a_group_that_is_hidden_in_one_model_is_hidden_in_another_that_lacks_it():
    table = ew.Table(TRAINING, groups={"health": ["illness", "owns_home"]})
    both = {"grouped": explain(nosy, table), "plain": explain(nosy, TRAINING)}
    assert "gout" not in everything(ew.Report(both, CASES, hide="health").to_html())
    with pytest.raises(ValueError, match="both the id_column and hidden"):
        ew.Report(both, CASES, hide="health", id_column="illness")


@pytest.mark.parametrize("instance", [None, 0], ids=["all cases", "one case"])
def test_a_counterfactual_does_not_offer_another_persons_value(instance):
    people = pd.DataFrame({"name": ["Ann", "Bo", "Cy", "Ingrid"], "age": [30, 40, 50, 60]})
    explainer = explain(lambda rows: 0.1 + 0.8 * (rows["name"] == "Ingrid"), people)
    report = ew.Report(explainer, people[:2], counterfactuals={"fixed": ["age"]})
    found = everything(report.to_html(instance=instance))
    assert "If name were different" in found
    assert "Ingrid" not in found


def test_no_report_quotes_a_reference_row_unless_asked():
    found = everything(ew.Report(explain(nosy, TRAINING), CASES).to_html())
    assert [name for name in PEOPLE["name"] if name in found] == list(CASES["name"])
    assert not any(label in found for label in TRAINING.index)


def test_without_cases_the_file_names_nobody(read):
    few = PEOPLE[:40]  # So few that each name is a level of its own.
    report = ew.Report(
        explain(nosy, few),
        few,
        Y[:40],
        cases=False,
        methods=["difference", ew.Shapley(background=3)],
    )
    found = everything(report.to_html())
    assert "Person-" not in found
    assert "L00" not in found
    assert not any(isinstance(item, np.ndarray) for item in stored(report.to_html()).values())
    reader = read(report, "#instance=L0001")
    assert reader.text("problem") == "This report holds no individual cases."
    assert "months" in reader.texts("model-chart", ".labels_marks text")


@pytest.mark.parametrize("reference", [TRAINING, PEOPLE[70:110]], ids=["many names", "few names"])
def test_a_single_case_file_holds_nobody_else(read, reference):
    report = ew.Report(explain(nosy, reference), CASES, Y[90:])
    html = report.to_html(instance="L0100")
    found = everything(html)
    assert [name for name in PEOPLE["name"] if name in found] == ["Person-100"]
    assert [label for label in X.index if label in found] == ["L0100"]
    alone, among = read(html), read(report, "#instance=L0100")
    assert alone.text("verdict") == among.text("verdict")
    assert alone.bars() == among.bars() != {}


def test_the_same_input_gives_the_same_bytes_in_another_process_and_locale(tmp_path):
    source = (
        "import sys, explainwidgets as ew; from tests.report.models import *\n"
        "ew.Report(explain(), X[:9], Y[:9], title='\\u5e74', methods=['difference', 'shapley'])"
        ".save(sys.argv[1])"
    )
    ascii_only = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONHASHSEED": "7",
    }
    command = [sys.executable, "-c", source, tmp_path / "there.html"]
    subprocess.run(command, cwd=ROOT, env=os.environ | ascii_only, check=True)
    here = ew.Report(explain(), X[:9], Y[:9], title="年", methods=["difference", "shapley"])
    assert here.save(tmp_path / "here.html").read_bytes() == (tmp_path / "there.html").read_bytes()


def test_a_failed_save_leaves_the_old_file_alone(report, tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError("No space left on device")

    target = tmp_path / "report.html"
    target.write_text("last week's")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        report.save(target)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("report.html", "last week's")
    ]


def test_the_author_sets_the_masthead_and_overrides_blocks(read, tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    (tmp_path / "ours.html").write_text(
        '{% extends "report/page.html" %}{% block style %}h1 > b, h1 { color: rgb(1, 2, 3) }'
        "{% endblock %}"
        "{% block footer %}Ask the risk team about {{ page.masthead.title }}.{% endblock %}"
    )
    report = ew.Report(
        explain(),
        X[:5],
        title="R&D <loans>",
        description="First.\n\nSecond.",
        date=dt.date(2030, 3, 4),
        notes="Trained on 2029.",
        logo=tmp_path / "logo.svg",
        template=tmp_path / "ours.html",
    )
    page = read(report).page
    assert page.title() == "R&D <loans>"
    assert page.locator(".introduction p").all_text_contents()[:2] == ["First.", "Second."]
    assert page.locator(".logo").evaluate("(image) => image.naturalWidth") == 40
    expect(page.locator(".byline")).to_contain_text("4 March 2030")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("footer")).to_have_text("Ask the risk team about R&D <loans>.")
    expect(page.locator("[data-ref=notes]")).to_have_text("Trained on 2029.")


def test_the_template_blocks_are_the_documented_ones():
    blocks = set(environment().get_template("report/page.html").blocks)
    assert blocks == {
        *["style", "header", "introduction", "performance", "drivers", "prototypes"],
        *["conclusion", "checks", "case_note", "about", "footer"],
    }


def test_about_records_how_the_report_was_made(read):
    explainer = ew.Explainer(risk, ew.Table(X, bins=4), classes=CLASSES, random_state=7)
    method = ew.PredictionDifference(forget="mean")
    reader = read(ew.Report(explainer, X[:5], methods=method), "#about")
    facts = dict(zip(reader.texts("facts", "dt"), reader.texts("facts", "dd"), strict=True))
    assert [facts[name] for name in ("Model", "Reference data", "Explained", "Random seed")] == [
        "risk",
        "120 cases",
        "5 cases",
        "7",
    ]
    assert "bins=4" in facts["Input settings"]
    assert "forget='mean'" in facts["Prediction difference"]
    assert f"explainwidgets {ew.__version__}" in facts["Versions"]
    assert f"pandas {pd.__version__}" in facts["Versions"]
    assert "BSD 3-Clause" in reader.page.locator(".licence").text_content()


def test_in_a_notebook_the_report_works_inside_its_frame(read, report):
    reader = read(
        f"<!doctype html><meta charset=utf-8>{report._repr_html_()}", waits=False, unfolds=False
    )
    frame = reader.page.frame_locator("iframe")
    frame.get_by_role("link", name="Cases", exact=True).click()
    frame.locator("[data-ref=search]").fill("L0077")
    frame.get_by_role("link", name="L0077").click()
    frame.get_by_text("The full chart").click()
    expect(frame.locator("[data-ref=case-chart] .labels_marks text")).to_have_count(5)
    assert reader.page.url == reader.url


def test_a_file_about_one_case_shows_it_without_scripts_and_keeps_its_secrets(read):
    cases = X[:3].assign(job="astronaut", months=99)
    html = ew.Report(explain(), cases, hide=["job"]).to_html(instance="L0001")
    preview = read(html, waits=False, java_script_enabled=False).at("preview")
    assert preview.is_visible()
    assert explain().explain(cases)[1].describe().splitlines()[0] in preview.text_content()
    assert "99" in preview.locator("svg").text_content()
    reader = read(html)
    assert reader.at("preview").is_hidden()
    assert "so high a value of months, so" in reader.text("caveats")
    assert not re.search("astronaut|value of job", everything(html))


def test_a_report_is_not_saved_under_another_formats_name(report, tmp_path):
    with pytest.raises(ValueError, match="For a PDF"):
        report.save(tmp_path / "loans.pdf")
    assert list(tmp_path.iterdir()) == []
