"""CSV and its kin. CleverCSV detects the delimiter, and the standard library splits the rows."""

import csv
import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice, tee
from pathlib import Path
from typing import Any, TextIO

import pandas as pd
from clevercsv import Detector

from .layout import Record, find_table
from .table import RawTable

_SAMPLE_SIZE = 20_000


def read_delimited(
    path: Path, expected: Collection[str], table: RawTable, encoding: str | None, flag: str
) -> pd.DataFrame:
    """The file's table, as text. `flag` is the option that sets `encoding`."""
    try:
        file = path.open(encoding=encoding or "utf-8-sig", newline="")
    except LookupError:
        raise ValueError(f"Unknown encoding {encoding!r}. Try utf-8, cp1252 or utf-16.") from None
    try:
        with file:
            table.row_word, table.delimiter = "line", _delimiter(file, table.options.delimiter)
            return find_table(_records(file, table), expected, table, "string[pyarrow]")
    except UnicodeError:
        raise ValueError(
            f"{path} is not {encoding or 'UTF-8'} text. Name its encoding, as in {flag} cp1252 "
            f"(Excel's CSV in western Europe and the Americas) or {flag} utf-16. An Excel or "
            "Parquet file needs its usual extension, and a compressed file must be unpacked."
        ) from None


def _delimiter(file: TextIO, given: str | None) -> str:
    sample = "".join(file.readlines(_SAMPLE_SIZE)[:60]).replace("\0", "")
    file.seek(0)
    # The detector's search for URLs takes time in the square of a word's length.
    sample = re.sub(r"([\w.-]{50})[\w.-]+", r"\1", sample)[: 10 * _SAMPLE_SIZE]
    given = "\t" if given in ("tab", r"\t") else given
    if given is not None and len(given) != 1:
        raise ValueError(f"--delimiter is {given!r}, but must be one character, or 'tab'.")
    if given is not None and given in sample:  # It may be meant for only one of two files.
        return given
    dialect = Detector().detect(sample, delimiters=list(",;\t|"))
    if dialect is None:
        raise ValueError(
            f"It is unclear what separates the cells of {file.name}. Name it with --delimiter."
        )
    return str(dialect.delimiter or ",")


def _records(file: TextIO, table: RawTable) -> Iterator[Record]:
    quoting: Any = csv.QUOTE_NONE if table.options.no_quotes else csv.QUOTE_MINIMAL
    parse = partial(csv.reader, delimiter=table.delimiter, quoting=quoting, skipinitialspace=True)
    source, copy = tee(file)
    reader, number = parse(source), 1
    try:
        for cells in reader:
            lines = list(islice(copy, reader.line_num + 1 - number))
            if len(lines) > 1:  # A stray quotation mark swallows the rows after it without a word.
                list(parse(lines, strict=True))
            yield number, cells
            number += len(lines)
    except csv.Error as error:
        raise ValueError(
            f"{table.location(number)} cannot be read ({error}). If it has a quotation mark that "
            "is just part of the text, pass --no-quotes. Otherwise correct or shorten the cell."
        ) from None
