"""A workbook is read as it looks, and Parquet as it is stored."""

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.cli.helpers import OWN, table_of, write
from tests.support import need


def workbook(rows, merged=()):
    book = need("openpyxl").Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save("book.xlsx")
    return "book.xlsx"


@pytest.mark.parametrize("margin", [0, 2])
def test_each_row_has_the_value_of_its_merged_block(cli, margin):
    regions = ["north"] * 10 + ["south"] * 10 + [None] * 2
    rows = [["region", "y"], *([region, at] for at, region in enumerate(regions))]
    letter = "ABC"[margin]
    blocks = [f"{letter}{top + margin}:{letter}{top + margin + 9}" for top in (2, 12)]
    path = workbook([[]] * margin + [[None] * margin + row for row in rows], blocks)
    assert list(table_of(path).frame["region"]) == [region or "" for region in regions]


def test_merged_titles_headers_and_remarks_are_not_cases(cli):
    rows = [["Members"], ["id", "money"], [None, "pay", "y"], ["a", 1, 2], ["b", 3, 4], ["By Ann"]]
    frame = table_of(workbook(rows, ["A1:C1", "A2:A3", "B2:C2", "A6:C8"])).frame
    assert frame.to_dict("list") == {"id": ["a", "b"], "pay": [1, 3], "y": [2, 4]}


def test_empty_sheets_are_passed_over(cli):
    book = need("openpyxl").Workbook()
    book.save("book.xlsx")
    with pytest.raises(ValueError, match=r"book\.xlsx is empty"):
        table_of("book.xlsx")
    data = book.create_sheet("Data")
    data.append(["x", "z"])
    data.append([1, 2])
    book.save("book.xlsx")
    assert table_of("book.xlsx", ()).frame.shape == (1, 2)


@pytest.mark.parametrize("error", ["#DIV/0!", "#NAME?", "#REF!", "#WERT!", "#¡VALOR!", "Err:502"])
def test_a_formula_error_in_a_csv_is_missing_and_reported(cli, error):
    data = pd.read_csv("new.csv", keep_default_na=False).astype(object)
    for name, cell in (("blank.csv", ""), ("error.csv", error)):
        data.loc[3, ["income", "outcome"]] = cell
        data.to_csv(name, index=False)
    expected = cli.table(f"blank.csv {OWN} --target outcome")
    said = cli.said.replace("blank.csv", "error.csv")
    pd.testing.assert_frame_equal(cli.table(f"error.csv {OWN} --target outcome"), expected)
    assert cli.said == said
    assert "error.csv: cells without a value in income" in said


@pytest.mark.parametrize(
    ("dtype", "first"), [("int64", 1234567890123456789), ("uint64", 2**63 + 1)]
)
def test_long_parquet_ids_stay_exact_beside_a_null(cli, fitted, dtype, first):
    table = pa.Table.from_pandas(fitted[0].head(3), preserve_index=False)
    ids = pa.array([first, None, first + 1], dtype)
    pq.write_table(table.append_column("key", ids), "a.parquet")
    found = cli.table(f"a.parquet {OWN} --id key")
    assert list(found.index) == [str(first), "row 2", str(first + 1)]


def test_a_parquet_file_damaged_in_the_middle_is_named(cli, fitted):
    content = bytearray(fitted[0].to_parquet())
    content[4:1_000] = b"\xff" * 996
    message = cli.error(f"explain {write('a.parquet', content)} {OWN} -o -")
    assert "a.parquet cannot be read as Parquet" in message
