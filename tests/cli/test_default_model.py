"""With nothing but a file and a target."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from explainwidgets._cli.forest import holdout_mask
from tests.cli.helpers import contributions, table_of, typed, write
from tests.support import ADULT_COLUMNS, shared_file

LOANS = "loans.csv --target outcome"


def test_it_learns_and_explains_held_out_rows(cli, fitted):
    X, y, _ = fitted
    table = cli.table(f"{LOANS} --id loan")
    assert len(table) == 30
    assert list(table["actual"]) == list(y[table.index])
    strength = contributions(table).abs().mean()
    assert list(strength.index) == list(X.columns)
    assert strength.idxmax() in ("months", "income")
    right = (table["actual"] == table["prediction"]).mean()
    for fact in ("5 columns of 90 rows", "30 rows, a random quarter", f"about {right:.0%} of"):
        assert fact in cli.said


def test_held_out_rows_never_reach_the_model(cli, fitted):
    X, y, _ = fitted
    before = cli.table(f"{LOANS} --id loan")
    changed = X.join(y)
    changed.loc[before.index[1:], "months"] = 999
    changed.to_csv("loans.csv")
    assert_frame_equal(cli.table(f"{LOANS} --id loan").head(1), before.head(1))


def test_every_class_is_split_and_a_lone_row_stays_in_training():
    y = pd.Series(["a"] * 40 + ["b"] * 8 + ["c"] * 2 + ["d"])
    assert y[holdout_mask(y, True, 3)].value_counts().to_dict() == {"a": 10, "b": 2, "c": 1}


def test_the_seed_decides_and_column_order_does_not(cli, fitted):
    X, y, _ = fitted
    table = cli.table(LOANS)
    X.join(y).iloc[:, ::-1].to_csv("turned.csv", sep=";", decimal=",")
    assert_frame_equal(cli.table("turned.csv --target OUTCOME"), table, check_like=True)
    assert list(cli.table(f"{LOANS} --seed 1").index) != list(table.index)


def test_identifiers_are_left_out_aloud(cli, fitted):
    X, y, _ = fitted
    n = np.arange(len(X))
    extra = {"CustomerID": [f"{k:05}" for k in n], "line": n, "account": 10**8 + n * 7919}
    extra["userid"] = n * 7 % 97
    X.assign(**extra, blank=None, same="x", paid=n**2, acid=n / 7).join(y).to_csv("loans.csv")
    table = cli.table(LOANS)
    assert list(contributions(table)) == [*X.columns, "paid", "acid"]
    assert "“loan”, “CustomerID”, “line”, “account”, “userid”" in cli.said
    assert table.index.name == "CustomerID"
    assert {len(label) for label in table.index} == {5}
    table = cli.table(f"{LOANS} --keep line --drop noise --hide customerid")
    assert {"line", "noise"} & set(contributions(table)) == {"line"}
    assert table.index.name == "row"


def test_dates_and_truths_with_gaps_are_features(cli):
    days = pd.date_range("2020-01-01", periods=80)
    booleans = [True, False, None, True] * 20
    data = pd.DataFrame({"day": days, "on": booleans, "y": np.arange(80) * 1.5})
    data.to_csv("a.csv", index=False, date_format="%d/%m/%Y")
    table = cli.table("a.csv --target y")
    assert (table["prediction"] - table["actual"]).abs().mean() < 15
    assert table["reason_1"].str.startswith("day: 2020-0").mean() > 0.8


def test_whole_numbers_are_classes_unless_told_otherwise(cli, fitted):
    fitted[0].assign(grade=fitted[0]["months"] // 20).to_csv("a.csv")
    assert "probability_2" in cli.table("a.csv --target grade")
    assert "--task regression" in cli.said
    assert (cli.table("a.csv --target grade --task regression")["prediction"] % 1).any()


def test_rows_without_a_label_are_counted(cli, fitted):
    X, y, _ = fitted
    X.assign(outcome=["", "?", " ", *y[3:]]).to_csv("gaps.csv")
    assert not {"L0000", "L0001", "L0002"} & set(cli.table("gaps.csv --target outcome").index)
    assert "3 rows of 120 have no value for “outcome”: not used" in cli.said
    table = cli.table("gaps.csv --target outcome --train loans.csv")
    assert list(table["actual"].isna()) == [True] * 3 + [False] * 117
    assert "3 rows of 120 have no value for “outcome”: explained" in cli.said


def test_day_counts_and_a_score_on_the_training_rows_are_pointed_out(cli, fitted):
    X, y, _ = fitted
    X.assign(joined=45_000 + X["months"]).join(y).to_csv("a.csv")
    cli.table("a.csv --target outcome --train a.csv --sample 1")
    assert "spreadsheet's day count" in cli.said
    assert "the very ones that it was fitted on" in cli.said


def test_a_separate_file_needs_no_outcomes(cli, fitted):
    fitted[0].head(5).to_csv("a.csv")
    table = cli.table("a.csv --target outcome --train loans.csv")
    assert (len(table), "actual" in table) == (5, False)


@pytest.mark.parametrize(
    ("outcomes", "message"),
    [
        (["yes"] * 30, "has only 'yes'"),
        (["yes", "YES", ""] * 10, "has only 'yes'"),
        ([""] * 30, "has no values"),
        (["yes", "no"] * 5, "10 rows with an outcome, but the default model needs at least 20"),
        ([f"name {n}" for n in range(60)], "the limit is 50 classes"),
    ],
    ids=["one class", "one class in two spellings", "none", "few", "names"],
)
def test_a_target_that_teaches_nothing_is_refused(cli, outcomes, message):
    write("a.csv", "x,y\n" + "".join(f"{n % 3},{y}\n" for n, y in enumerate(outcomes)))
    assert message in cli.error("explain a.csv --target y -o -")


@pytest.mark.parametrize(
    ("name", "flags", "n_features"),
    [
        ("winequality-red.csv", "--target quality", 11),
        ("winequality-white.csv", "--target quality", 11),
        ("german_credit.csv", "--target default", 20),
        ("titanic_kaggle.csv", "--target Survived", 7),
        ("Telco-Customer-Churn.csv", "--target Churn", 19),
        ("adult-test.csv", f"--target income --columns {','.join(ADULT_COLUMNS)}", 14),
    ],
    ids=lambda value: str(value)[:18],
)
def test_public_tables_work_as_they_are(cli, name, flags, n_features):
    table = cli.table(f"{shared_file(f'data/{name}')} {flags} --sample 3")
    assert contributions(table).shape == (3, n_features)


@pytest.mark.parametrize(("name", "target"), [("adult-test.csv", "income"), ("sms.tsv", "ham")])
def test_public_tables_without_a_header_ask_for_one(cli, name, target):
    path = shared_file(f"data/{name}")
    assert "--columns" in cli.error(f"explain {path} --target {target} -o -")


def test_telcos_total_charges_are_numbers():
    path = shared_file("data/Telco-Customer-Churn.csv")
    expected = pd.read_csv(path, na_values=" ")["TotalCharges"]
    assert typed(table_of(path, ["Churn"]), "TotalCharges").equals(expected)
