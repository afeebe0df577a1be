"""What `explain` writes."""

import csv
import re
from pathlib import Path

import joblib
import pandas as pd
import pyarrow.parquet as pq
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.linear_model import LinearRegression, LogisticRegression

import explainwidgets as ew
from explainwidgets._cli import rows
from tests.cli.helpers import OWN, contributions, write
from tests.support import pipeline


@pytest.mark.parametrize("method", ["difference", "shapley", "lime"])
def test_the_numbers_are_the_librarys(cli, fitted, method):
    X, _, model = fitted
    table = cli.table(f"new.csv {OWN} --method {method} --target-class default --seed 4 --sample 3")
    chosen = X.iloc[table.index.astype(int) - 1]
    results = ew.Explainer(model, X, random_state=4).explain(chosen, method)
    assert_allclose(
        contributions(table), results.contributions("default", "probability"), atol=1e-9
    )
    if method == "shapley":
        total = table["baseline"] + contributions(table).sum(axis=1)
        assert_allclose(total, model.predict_proba(chosen)[:, 0])


def test_each_row_of_many_classes_explains_its_own(cli, fitted):
    X = fitted[0]
    model = pipeline(LogisticRegression()).fit(X, X["months"] // 21)
    joblib.dump(model, "model.joblib")
    table = cli.table(f"new.csv {OWN}")
    assert list(table["explained_class"]) == list(model.predict(X)[:12])
    results = ew.Explainer(model, X).explain(X.head(12))
    expected = [one.contributions(evaluator="probability") for one in results]
    assert_allclose(contributions(table), expected, atol=1e-9)


def test_reasons_are_the_largest_contributions_in_words(cli):
    write("a.csv", "a,b,c\n0,0,0\n2,4,1\n1,2,0\n1,2,1\n")
    model = LinearRegression().fit(pd.read_csv("a.csv"), [0] * 4)
    model.coef_[:] = [10, -20, 0.01]
    joblib.dump(model, "m.pkl")
    table = cli.table("a.csv --model m.pkl --train a.csv --hide A").filter(like="reason_")
    assert list(table.iloc[1].fillna("")) == ["b: 4 (-40)", "a (+10)", ""]


def test_chunks_and_formats_do_not_change_the_table(cli, monkeypatch):
    whole = cli.table(f"new.csv {OWN} --id loan --target outcome")
    monkeypatch.setattr(rows, "CHUNK_CELLS", 50)
    for name in ("out.csv", "out.parquet"):
        assert "12 rows" in cli.ok(f"explain new.csv {OWN} --id loan --target outcome -o {name}")
    assert_frame_equal(pd.read_csv("out.csv", index_col=0), whole, check_index_type=False)
    assert pq.ParquetFile("out.parquet").num_row_groups == 3
    stored = pd.read_parquet("out.parquet").set_index("loan")
    assert_allclose(contributions(stored), contributions(whole), atol=1e-12)
    assert list(stored["reason_1"]) == list(whole["reason_1"])


def test_text_never_becomes_a_formula_in_csv_and_stays_itself_in_parquet(cli):
    ids = ["=1+1", "+A1", "-A1", "@SUM(A1)", "a;=1+1", "-7", "007"]
    X = pd.DataFrame({"=x": range(7)})
    joblib.dump(LogisticRegression().fit(X, ["=a"] * 3 + ["-b"] * 4), "m.pkl")
    X.assign(**{"@id": ids}).to_csv("a.csv", index=False)
    for name in ("out.csv", "out.parquet"):
        cli.ok(f"explain a.csv --model m.pkl --train a.csv --id @id -o {name}")
    written = list(csv.reader(Path("out.csv").read_text().splitlines()))
    escaped = ["'@id", "'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "a;'=1+1", "-7", "007"]
    assert [row[0] for row in written] == escaped
    assert [written[1][1], written[-1][1], written[1][5][:7]] == ["'=a", "'-b", "'=x: 0 "]
    assert float(written[-1][-1]) < 0
    assert list(pd.read_parquet("out.parquet")["@id"]) == ids


class Talkative(LogisticRegression):
    def predict_proba(self, X):
        print("predicting")
        return super().predict_proba(X)


def test_what_a_model_prints_stays_out_of_the_table(cli, fitted):
    X, y, _ = fitted
    joblib.dump(Talkative().fit(X[["months"]], y), "model.joblib")
    assert list(cli.table(f"new.csv {OWN} --id loan").index) == list(X.index[:12])
    assert "predicting" in cli.said


def test_a_byte_order_mark_is_written_once_and_only_on_request(cli, monkeypatch):
    monkeypatch.setattr(rows, "CHUNK_CELLS", 50)
    cli.ok(f"explain new.csv {OWN} -o plain.csv")
    cli.ok(f"explain new.csv {OWN} -o excel.csv --bom")
    assert Path("excel.csv").read_bytes() == b"\xef\xbb\xbf" + Path("plain.csv").read_bytes()
    assert "--bom is for CSV" in cli.error(f"explain new.csv {OWN} -o out.parquet --bom")


def test_reasons_can_be_those_for_the_decision_at_a_cut_off(cli, fitted):
    X, _, model = fitted
    flags = "--target-class default --decision-threshold 0.2 --reasons 2 --exclude MONTHS"
    table = cli.table(f"loans.csv {OWN} {flags}")
    chances = model.predict_proba(X)[:, 0]
    assert list(table["prediction"] == "default") == list(chances > 0.2)
    assert [name for name in table if name.startswith("reason")] == ["reason_1", "reason_2"]
    pushes = contributions(table).drop(columns="months")
    pushes = pushes.mul(2 * (chances > 0.2) - 1, axis=0)
    has_own = pushes.max(axis=1) > 0.001
    assert list(table["reason_1"][has_own].str.split(":").str[0]) == list(
        pushes[has_own].idxmax(axis=1)
    )
    for reason, decision in table[["reason_1", "prediction"]].dropna().to_numpy():
        assert f"towards “{decision}”" in reason


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--decision-threshold 20", "0.2 is 20%"),
        ("--exclude job", "Add --reasons"),
        ("--reasons 4 --exclude jbo", "'jbo'"),
    ],
)
def test_bad_options_of_a_decision_are_named(cli, flags, message):
    assert message in cli.error(f"explain new.csv {OWN} {flags} -o why.csv")


DICTIONARY = [
    ["Column", "Value", "Label", "Unit"],
    ["months", "", "Duration", "months"],
    ["INCOME ", "", "Pay, gross", "EUR"],
    ["job", "NONE", "unemployed", ""],
    ["outcome", "default", "not repaid", ""],
    ["colour", "", "Colour", ""],
]


@pytest.mark.parametrize("name", ["labels.csv", "semicolons.csv", "labels.xlsx"])
def test_a_data_dictionary_names_columns_values_and_classes(cli, fitted, name):
    frame = pd.DataFrame(DICTIONARY[1:], columns=DICTIONARY[0])
    if name.endswith("xlsx"):
        frame.to_excel(name, index=False)
    else:
        frame.to_csv(name, index=False, sep=";" if "semi" in name else ",", encoding="utf-8-sig")
    table = cli.table(f"loans.csv {OWN} --target {fitted[1].name} --labels {name}")
    reasons = " ".join(table.filter(like="reason").fillna("").to_numpy().ravel())
    for expected in (r"Duration: \d+ months", r"Pay, gross: €\d", "job: unemployed"):
        assert re.search(expected, reasons)
    assert set(table["prediction"]) == {"not repaid", "repaid"}
    assert "contribution_months" in table
    assert "describes 'colour'" in cli.said


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("column,text\njob,Job\n", "needs 'column', and 'label' or 'unit'"),
        ("column,label\njob,Job\njob,Work\n", "line 3 gives 'Work'"),
        ("column,value,label\njob,none,Idle\n,office,Desk\n", "line 3 names no column"),
    ],
)
def test_an_unclear_dictionary_is_refused(cli, content, message):
    Path("labels.csv").write_text(content, encoding="utf-8")
    assert message in cli.error(f"explain new.csv {OWN} --labels labels.csv -o why.csv")
