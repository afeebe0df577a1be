"""Scores and chosen outputs in the report, the widget and the command line."""

import re

import joblib
import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.cluster import KMeans
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.multioutput import MultiOutputClassifier
from sklearn.svm import LinearSVC

import explainwidgets as ew
from tests.cli.conftest import Cli
from tests.report.reader import Reader
from tests.support import need
from tests.widget.driving import User

from .samples import LABELS, NUMBER, TWO, WORDS, X

SVM = LinearSVC().fit(X, TWO)
SCORES = SVM.decision_function(X)
FOREST = IsolationForest(n_estimators=5, contamination=0.2, random_state=0).fit(X)
#: The words of chances. "A score is not a chance" is the one place for any of them.
OF_CHANCES = re.compile(r"(?<!not a )chance|probabilit|\bpoints\b|likeliest|confidence", re.I)


@pytest.fixture
def read(browser, tmp_path):
    readers = []

    def open_report(report, address):
        readers.append(Reader(browser, tmp_path, report.to_html(), address))
        return readers[-1]

    yield open_report
    for reader in readers:
        reader.close()


def seen(reader):
    return reader.page.locator("body").inner_text()


@pytest.mark.parametrize(("model", "y"), [(SVM, TWO), (LinearSVC().fit(X, WORDS), WORDS)])
def test_a_report_gives_pythons_scores_and_never_speaks_of_chances(read, model, y):
    explainer = ew.Explainer(model, X)
    reader = read(ew.Report(explainer, X, y, methods=["difference", "shapley"]), "#overview")
    for page in ["overview", "performance", "checks", "about", "cases"]:
        reader.go(f"#{page}")
        assert not OF_CHANCES.findall(seen(reader)), page
    assert "%" not in reader.text("case-table")
    table = reader.download()
    last = model.decision_function(X).reshape(len(X), -1)[:, -1]
    assert_allclose(table[f"Score for {model.classes_[-1]}"], last, atol=1e-3)
    assert "Confidence" not in table
    for at, one in enumerate(explainer.explain(X[:4])):
        reader.go(f"#instance={at}&open=case-charts_other-changes")
        assert one.describe().startswith(reader.text("verdict"))
        assert "%" not in seen(reader)
        assert not OF_CHANCES.findall(seen(reader))
        for effect in reader.texts("reasons", ".effect"):
            assert f"({effect};" in one.describe()


def test_a_report_has_the_models_score_for_each_change(read):
    reader = read(ew.Report(ew.Explainer(SVM, X), X[:3], checks=False), "#instance=0")
    reader.choose("what-if-feature", label="size")
    shown = [float(text.replace("−", "-")) for text in reader.texts("what-if-table", ".number")]
    expected = SVM.decision_function(X.iloc[[0] * 8].assign(size=np.arange(8.0)))
    assert min(expected) < 0 < max(expected)
    assert_allclose(shown, expected, atol=0.05)


@pytest.mark.parametrize("target", [0, 1])
def test_a_cut_off_that_a_reader_types_is_a_score(read, target):
    def at(cut_off):
        return ew.Explainer(SVM, X, target_class=target, decision_threshold=cut_off)

    reader = read(ew.Report(at(None), X, TWO, checks=False), "#performance")
    reader.fill("cut-off", "-0.75")
    said = reader.page.locator("[data-test=decision-sentences]").text_content()
    expected = " ".join(ew.performance(at(-0.75), X, TWO).describe().splitlines()[:2])
    assert said.replace(" (your choice; the report’s is 0)", "") == expected
    fresh = read(ew.Report(at(-0.75), X, TWO, checks=False), "#cases")
    for name in ("borderline", "confidently-wrong"):
        for each in (reader, fresh):
            each.go(f"#cases&list={name}")
        assert reader.listed() == fresh.listed() != []


def test_the_widget_shows_scores_and_takes_one_as_its_cut_off():
    user = User(ew.ExplainerWidget(ew.Explainer(SVM, X), X, TWO))
    assert user.text("chances") == f"1 score {SCORES[0]:.1f}".replace("-", "−")
    assert "%" not in user.page.text
    for title in user.tabs.titles:
        user.open(title)
        assert not OF_CHANCES.findall(user.page.text), title
    user.open("Performance")
    user.enter("Cut-off score", -1.5)
    caught = (SCORES[TWO == 1] > -1.5).sum()
    assert user.text("decision-sentences").startswith(f"The model catches {caught} of")
    user.press("Reset")
    assert user.control("Cut-off score").value == 0


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Explains X with a model, with these flags. The file has a column `y` too."""
    monkeypatch.chdir(tmp_path)

    def arguments(model, flags="", y=TWO, file="model.joblib"):
        X.assign(y=y).to_csv("data.csv", index=False)
        joblib.dump(model, file) if file.endswith("joblib") else model.save_model(file)
        return f"data.csv --train data.csv --target y --model {file} {flags}"

    return arguments


def test_the_command_line_writes_scores_and_takes_one_as_its_cut_off(run):
    table = Cli().table(run(SVM, "--decision-threshold -1.5"))
    assert_allclose(table["score_1"], SCORES)
    assert list(table["prediction"]) == list(1 * (SCORES > -1.5))
    assert not OF_CHANCES.findall(table.to_csv())
    logistic = LogisticRegression().fit(X, TWO)
    refusal = Cli().error(f"explain {run(logistic, '--decision-threshold -1.5')} -o -")
    assert "between 0 and 1" in refusal


@pytest.mark.parametrize("y", [TWO, 1 - 2 * TWO, TWO > 0, np.array(["normal", "anomaly"])[TWO]])
def test_the_command_line_reads_a_detectors_outcomes_in_any_usual_spelling(run, y):
    table = Cli().table(run(FOREST, y=y))
    assert list(table["actual"] == "anomaly") == list(TWO == 1)
    assert list(table["prediction"] == "anomaly") == list(FOREST.predict(X) == -1)


def test_the_command_line_names_clusters(run):
    model = KMeans(2, n_init=1, random_state=0).fit(X)
    assert list(Cli().table(run(model))["prediction"]) == [f"Cluster {n}" for n in model.labels_]


def test_the_command_line_asks_for_one_output_by_its_own_flag(run):
    labels = MultiOutputClassifier(LogisticRegression()).fit(X, LABELS)
    numbers = LinearRegression().fit(X, np.column_stack([TWO, NUMBER]))
    for model, column, expected in [
        (labels, "probability_1", labels.predict_proba(X)[1][:, 1]),
        (numbers, "prediction", numbers.predict(X)[:, 1]),
    ]:
        refusal = Cli().error(f"explain {run(model)} -o -")
        assert refusal.endswith("Choose it with --model-output=0.")
        assert "data.csv" not in refusal
        assert_allclose(Cli().table(run(model, "--model-output=1"))[column], expected)


def test_the_command_line_loads_catboosts_own_file(run):
    settings = {"iterations": 5, "verbose": 0, "allow_writing_files": False, "thread_count": 1}
    model = need("catboost").CatBoostClassifier(**settings).fit(X, WORDS)
    table = Cli().table(run(model, y=WORDS, file="model.cbm"))
    assert_allclose(table["probability_top"], model.predict_proba(X)[:, 2])


def test_the_command_line_says_how_a_logit_becomes_a_classifier(run):
    results, cli = need("statsmodels.api").Logit(TWO, X).fit(disp=0), Cli()
    assert_allclose(cli.table(run(results))["prediction"], results.predict(X))
    assert "pass --target-class 1" in cli.said
    assert_allclose(
        cli.table(run(results, "--target-class 1"))["probability_1"], results.predict(X)
    )
