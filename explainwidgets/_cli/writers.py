"""Writing chunks as CSV or Parquet, each as soon as it is ready."""

from collections.abc import Iterator
from typing import BinaryIO

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

# A spreadsheet that expects semicolons or tabs starts a new cell after them, quoted or not.
_FORMULA = r"(^|[;\t\r\n])([\s\x22]*[-+=@＝＋－＠])"
_NUMBER = r"[-+]?[0-9]+(\.[0-9]+)?"


def write_csv(chunks: Iterator[pd.DataFrame], file: BinaryIO, *, bom: bool = False) -> None:
    """UTF-8 whatever the locale, with no text that a spreadsheet would run."""
    for number, chunk in enumerate(chunks):
        safe = chunk.apply(
            lambda column: _escape_formulas(column) if column.dtype.kind == "O" else column
        )
        header = False if number else _escape_formulas(pd.Series(chunk.columns)).tolist()
        text = safe.to_csv(header=header, index=False, lineterminator="\r\n")
        file.write(text.encode("utf-8-sig" if bom and number == 0 else "utf-8"))
        file.flush()


def _escape_formulas(texts: "pd.Series[str]") -> "pd.Series[str]":
    """An apostrophe before whatever starts like a formula. A plain number is harmless."""
    texts = texts.astype("string[pyarrow]")
    escaped = texts.str.replace(_FORMULA, r"\1'\2", regex=True)
    return texts.where(texts.str.fullmatch(_NUMBER).fillna(True), escaped)


def write_parquet(chunks: Iterator[pd.DataFrame], file: BinaryIO) -> None:
    """A row group per chunk."""
    tables = (pa.Table.from_pandas(chunk, preserve_index=False) for chunk in chunks)
    first = next(tables)
    with pq.ParquetWriter(file, first.schema) as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)
