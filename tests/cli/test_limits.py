"""A small file costs neither gigabytes nor minutes, in a process with a cap on both."""

import gzip
import os
import subprocess
import sys
import zipfile

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.cli.helpers import table_of, write
from tests.support import ROOT, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (2_500_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
from tests.cli.helpers import table_of
try:
    print(table_of(sys.argv[1], sheet=sys.argv[2] or None).frame.shape)
except ValueError as error:
    print(error)
"""


def outcome(path, sheet=""):
    """The table's shape or the refusal, and the messages before it."""
    line = [sys.executable, "-c", CAPPED, str(path), sheet]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "OMP_NUM_THREADS": "1"}
    done = subprocess.run(line, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip(), done.stderr


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("a." * 20_000, "(3, 2)"), ("a" * 200_000, "line 4 cannot be read (field larger than")],
    ids=["40,000", "200,000"],
)
def test_a_long_unbroken_cell_does_not_stall_the_delimiter_detector(tmp_path, cell, expected):
    path = write(tmp_path / "a.csv", f'Title\nx,y\n"a b",1\n{cell},2\nc,3\n')
    assert expected in outcome(path)[0]


def test_a_wide_header_over_many_short_lines_is_refused(tmp_path):
    header = ",".join(f"x{at}" for at in range(1_999)) + ",y\n"
    remarks = "".join(f"remark {at}\n" for at in range(30_000))
    path = write(tmp_path / "a.csv", header + "1," * 1_999 + "1\n" + remarks)
    with pytest.raises(ValueError, match="line 3 has 1 cell, but there are 2,000 column names"):
        table_of(path)


def workbook(path, **far_cells):
    book = need("openpyxl").Workbook()
    book.active.title = "Data"
    for row in (["x", "y"], [1, 2], [3, 4]):
        book.active.append(row)
    for name, cell in far_cells.items():
        sheet = book[name] if name in book else book.create_sheet(name)
        sheet["A1"], sheet[cell] = "x", "stray"
    book.save(path)
    return path


def test_far_cells_on_other_sheets_do_not_stop_a_run(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Notes="CQ1048576", Old="XFD1048576")
    shape, said = outcome(path)
    assert shape == "(2, 2)"
    assert "the sheet 'Notes' needs more" in said
    assert "reading the sheet 'Data'" in said
    assert outcome(path, "Data") == ("(2, 2)", "")


@pytest.mark.parametrize("cell", ["CQ1048576", "XFD1048576"])
def test_a_far_cell_on_the_needed_sheet_is_refused_with_its_name(tmp_path, cell):
    message, _ = outcome(workbook(tmp_path / "a.xlsx", Data=cell, Notes="B2"))
    assert "a.xlsx: the sheet 'Data' needs more than 1,00" in message
    assert "cells far from the table" in message


def test_a_workbook_that_repeats_a_long_text_is_refused(tmp_path):
    plain = workbook(tmp_path / "plain.xlsx")
    row = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    parts = {
        "xl/sharedStrings.xml": b"<sst><si><t>" + b"a" * 32_000 + b"</t></si></sst>",
        "xl/worksheets/sheet1.xml": b"<worksheet><sheetData>%b</sheetData></worksheet>"
        % (row * 2_000),
    }
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(tmp_path / "a.xlsx", "w", 8) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, content)
    assert "the sheet 'Data' needs more than" in outcome(tmp_path / "a.xlsx")[0]


def test_a_parquet_file_that_repeats_a_long_text_is_refused(tmp_path):
    column = pa.DictionaryArray.from_arrays(np.zeros(50_000, np.int32), ["a" * 100_000])
    pq.write_table(pa.table({"y": column}), tmp_path / "a.parquet", store_schema=False)
    assert "a.parquet unpacks to" in outcome(tmp_path / "a.parquet")[0]


def test_a_parquet_file_that_repeats_a_number_is_refused(tmp_path):
    zeros = pa.chunked_array([np.zeros(10**6, np.int64)] * 70)
    pq.write_table(pa.table({"y": zeros}), tmp_path / "a.parquet")
    with pytest.raises(ValueError, match="unpacks to 1,120 MB"):
        table_of(tmp_path / "a.parquet")


def test_a_compressed_csv_is_not_unpacked(tmp_path):
    path = write(tmp_path / "a.csv.gz", gzip.compress(b"x,y\n1,2\n"))
    with pytest.raises(ValueError, match="a compressed file must be unpacked"):
        table_of(path)


def test_a_skops_file_that_unpacks_hugely_is_refused_unread(cli):
    with zipfile.ZipFile("m.skops", "w") as archive:
        archive.writestr("schema.json", "{}")
        archive.getinfo("schema.json").file_size = 3 * 10**9
    message = cli.error("explain new.csv --model m.skops --train loans.csv -o -")
    assert "m.skops unpacks to 3,000 MB" in message
