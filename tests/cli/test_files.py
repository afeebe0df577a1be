"""A file as people save it gives the clean file's result, or a message that names the cause."""

import unicodedata

import joblib
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder

from explainwidgets._cli import limits
from tests.cli.helpers import table_of, write
from tests.support import need

CLEAN = """\
id,pay,city,joined,member,y
001,52000.5,Zürich,2021-03-24,true,1.5
002,1234.25,none,2022-11-05,false,2.5
010,980,None,2020-01-13,true,4
011,7,"Bø, Vest",2019-07-08,false,3
"""
TABLE = pd.DataFrame(
    {
        "id": ["001", "002", "010", "011"],
        "pay": [52000.5, 1234.25, 980, 7],
        "city": ["Zürich", "none", "None", "Bø, Vest"],
        "joined": pd.to_datetime(["2021-03-24", "2022-11-05", "2020-01-13", "2019-07-08"]),
        "member": [True, False, True, False],
        "y": [1.5, 2.5, 4, 3],
    }
)
HEADER, *ROWS = CLEAN.splitlines(keepends=True)
ARGUMENTS = "--model m.joblib --train clean.csv --target y --id id"

SAME = {
    "clean": CLEAN,
    "byte-order mark and Windows line ends": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons and decimal commas": TABLE.to_csv(sep=";", decimal=",", index=False),
    "tabs and old Mac line ends": TABLE.to_csv(sep="\t", index=False, lineterminator="\r"),
    "title": "Members, by city\n\nExported:,today\n" + CLEAN,
    "separator line": "sep=;\n" + TABLE.to_csv(sep=";", index=False),
    "row of group names": ",money,place,,,\n" + CLEAN,
    "empty rows": HEADER + "\n" + ROWS[0] + ",,,,,\n  \n" + "".join(ROWS[1:]) + "\n\n",
    "total and remark": CLEAN + "Total,54221.75,,,,11\nSource: the ledger\n",
    "repeated header": HEADER + ROWS[0] + HEADER + "".join(ROWS[1:]),
    "spaces": CLEAN.replace(",", " , ").replace("Bø , ", "Bø,"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "header's case": HEADER.upper() + "".join(ROWS),
    "level's case and full stop": CLEAN.replace("Zürich", "ZÜRICH.").replace("true", "TRUE"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "thousands and currency": CLEAN.replace("52000.5", '"$52,000.50"'),
    "day first": TABLE.to_csv(index=False, date_format="%d/%m/%Y"),
    "other order and an extra column": TABLE.iloc[:, ::-1].assign(z="x").to_csv(index=False),
}


def day_of_year(dates):
    return dates["joined"].dt.day_of_year.to_frame()


@pytest.fixture
def check(cli):
    """Compare a file's predictions with the model's own on the table that the file stands for."""
    X = TABLE.drop(columns=["id", "y"])
    encode = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), ["city", "member"]),
        (FunctionTransformer(day_of_year), ["joined"]),
        remainder="passthrough",
    )
    model = make_pipeline(encode, LinearRegression()).fit(X, TABLE["y"])
    model[-1].coef_ = np.arange(1.0, 9)  # Every cell counts.
    joblib.dump(model, "m.joblib")
    write("clean.csv", CLEAN)

    def check(arguments):
        table = cli.table(f"{arguments} {ARGUMENTS}")
        assert list(table.index) == list(TABLE["id"])
        assert list(table["actual"]) == list(TABLE["y"])
        assert_allclose(table["prediction"], model.predict(X), rtol=1e-12)

    return check


@pytest.mark.parametrize("variant", SAME)
def test_a_text_file_gives_the_clean_result(check, variant):
    check(write("data.csv", SAME[variant]))


def test_parquet_gives_the_clean_result_with_types_or_without(check):
    TABLE.set_index("id").to_parquet("typed.parquet")
    check("typed.parquet")
    TABLE.astype(str).to_parquet("text.parquet")
    check("text.parquet")


def test_the_table_in_a_workbook_is_found_by_its_column_names(check, cli):
    need("openpyxl")
    with pd.ExcelWriter("book.xlsx") as book:
        pd.DataFrame({"Notes": ["none"]}).to_excel(book, sheet_name="Read me")
        TABLE.to_excel(book, sheet_name="Data", startrow=2, startcol=1, index=False)
    check("book.xlsx")
    assert "reading the sheet 'Data'" in cli.said
    assert table_of("book.xlsx").frame.index[0] == 4


def test_two_fitting_sheets_need_a_choice(check, cli):
    need("openpyxl")
    with pd.ExcelWriter("book.xlsx") as book:
        TABLE.head(2).to_excel(book, sheet_name="May", index=False)
        TABLE.to_excel(book, sheet_name="June", index=False)
    assert "'May', 'June'. Choose one with --sheet" in cli.error(
        f"explain book.xlsx {ARGUMENTS} -o -"
    )
    check("book.xlsx --sheet june")


@pytest.mark.parametrize(
    ("content", "cause", "flags"),
    [
        (CLEAN.encode("cp1252"), "--encoding cp1252", "--encoding cp1252"),
        (CLEAN.encode("utf-16"), "--encoding utf-16", "--encoding utf-16"),
        ("".join(ROWS), "--columns", "--columns id,pay,city,joined,member,y"),
        (
            TABLE.to_csv(index=False, date_format="%d.%m.%y"),
            "--date-order",
            "--date-order dmy",
        ),
        (TABLE.to_csv(index=False, sep=":"), "--delimiter", "--delimiter :"),
    ],
    ids=["cp1252", "utf-16", "no header", "short year", "colons"],
)
def test_a_message_names_the_flag_that_settles_it(check, cli, content, cause, flags):
    write("data.csv", content)
    assert cause in cli.error(f"explain data.csv {ARGUMENTS} -o -")
    check(f"data.csv {flags}")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "x,y\n", "no rows"),
        ("a.csv", "x,z,y\n1,2,3\n4,5\n6,7,8\n", "line 3 has 2 cells, but there are 3"),
        ("a.csv", "x,z,y\n1,2,3\n4\n6,7,8\n", "line 3 has 1 cell,"),
        ("a.csv", "x,z,y\n1,2,3\n6,7,8\n4", "line 4 has 1 cell,"),
        ("a.csv", "x,y\n1,2\n3,4\n1,234,5\n", "line 4 has 3 cells"),
        ("a.csv", "x,x,y\n1,2,3\n", "several columns named 'x'"),
        ("a.csv", 'y,x\na,"5 inch\nb,c\nd,e\n', "line 2 cannot be read.*--no-quotes"),
        ("a.xlsx", "x,y\n1,2\n", "cannot be read as a workbook"),
        ("a.parquet", "x,y\n1,2\n", "cannot be read as Parquet"),
        ("a.csv", "x," * 2_000 + "y\n", "2,001 columns, but the limit is 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_refused_with_the_place(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=message):
        table_of(write(tmp_path / name, content))


def test_the_encoding_of_data_is_not_forced_on_the_training_file(check, cli):
    write("clean.csv", CLEAN.encode("cp1252"))
    write("data.csv", CLEAN.encode("cp1252"))
    message = cli.error(f"explain data.csv {ARGUMENTS} --encoding cp1252 -o -")
    assert "--train-encoding cp1252" in message
    check("data.csv --encoding cp1252 --train-encoding cp1252")


def test_a_last_row_that_only_starts_like_a_total_is_a_case(tmp_path):
    sheet = table_of(write(tmp_path / "a.csv", "firm,x,y\nAcme,1,a\nTotal Energies,2,b\n"))
    assert list(sheet.frame["firm"]) == ["Acme", "Total Energies"]


def test_numbers_are_no_header_even_if_no_name_is_expected(tmp_path):
    with pytest.raises(ValueError, match=r"no header.*--columns"):
        table_of(write(tmp_path / "a.csv", "5.1,3.5\n4.9,3\n"), ())
    assert table_of(write(tmp_path / "a.csv", "0,1\n4.9,1\n"), ()).frame.shape == (1, 2)


def test_quoted_line_breaks_stay_in_their_cell_and_lines_keep_their_numbers(tmp_path):
    sheet = table_of(write(tmp_path / "a.csv", 'x,y\n"a\nb",1\nc,2\n'))
    assert sheet.frame["x"].to_dict() == {2: "a\nb", 4: "c"}


def test_flags_override_the_dialect(tmp_path):
    sheet = table_of(write(tmp_path / "a.csv", 'y:x\na:"5\nb:c\n'), delimiter=":", no_quotes=True)
    assert list(sheet.frame["x"]) == ['"5', "c"]


def test_a_large_file_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 10**6)
    with pytest.raises(ValueError, match="501 MB, but the limit is 500 MB"):
        table_of(tmp_path / "big.csv")
    monkeypatch.setattr(limits, "MAX_CELLS", 20)
    TABLE.to_parquet(tmp_path / "a.parquet")
    with pytest.raises(ValueError, match="24 cells, but the limit is 20"):
        table_of(tmp_path / "a.parquet")
