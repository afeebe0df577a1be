"""Opening a data file. Its extension picks the reader."""

from collections.abc import Collection
from itertools import islice
from pathlib import Path

from ..._utils.validation import suggestion
from ..limits import MAX_BYTES, MAX_WORKBOOK_BYTES, check_file_size
from ..log import Log
from ..options import Options
from .delimited import read_delimited
from .parquet import read_parquet
from .table import RawTable
from .workbook import read_workbook

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def check_file(path: Path) -> None:
    """Refuse a path that is not a file with something in it."""
    if not path.exists():
        beside = [other.name for other in islice(path.parent.glob("*"), 1_000)]
        raise FileNotFoundError(f"{path} does not exist.{suggestion(path.name, beside)}")
    if not path.is_file():
        raise OSError(f"{path} is not an ordinary file. Give the name of one.")
    if path.stat().st_size == 0:
        raise ValueError(f"{path} is empty.")


def read_table(
    path: Path, expected: Collection[str], options: Options, log: Log, *, is_train: bool = False
) -> RawTable:
    """A file's table, which is found by the column names that are `expected` in it."""
    suffix, prefix = path.suffix.lower(), "--train-" if is_train else "--"
    check_file_size(path, MAX_WORKBOOK_BYTES if suffix in _WORKBOOKS else MAX_BYTES)
    table = RawTable(str(path), options, log)
    if suffix in (".parquet", ".pq"):
        table.frame, table.is_typed = read_parquet(path), True
    elif suffix in _WORKBOOKS:
        name = options.train_sheet if is_train else options.sheet
        table.frame = read_workbook(path, expected, table, name, f"{prefix}sheet")
    else:
        encoding = options.train_encoding if is_train else options.encoding
        table.frame = read_delimited(path, expected, table, encoding, f"{prefix}encoding")
    if len(table.frame) == 0:
        raise ValueError(f"{path} has column names but no rows.")
    return table
