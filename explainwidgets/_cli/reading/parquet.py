"""Parquet, whose columns come with their types."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ..limits import check_shape, check_unpacked_size, memory_limit
from .spelling import normalize_text

#: A value is held twice, by Arrow and by pandas.
_VALUE_BYTES = 16
_NULLABLE = {pa.int64(): pd.Int64Dtype(), pa.uint64(): pd.UInt64Dtype()}


def read_parquet(path: Path) -> pd.DataFrame:
    """The file's columns, a named index among them, with rows numbered from 1."""
    with path.open("rb") as source:
        try:
            file = pq.ParquetFile(source)
            check_shape(path, file.metadata.num_rows, len(file.schema_arrow))
            _check_expansion(path, file)
            table = file.read()
            frame: pd.DataFrame = table.to_pandas()
        except (pa.ArrowException, OSError, UnicodeError) as error:
            raise ValueError(
                f"{path} cannot be read as Parquet ({' '.join(str(error).split())}). "
                "If it is damaged, copy or write it again."
            ) from None
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    for name, column in zip(table.column_names, table.columns, strict=True):
        # A null turns integers into floats, as models expect. But floats would round long IDs.
        has_gaps = column.type in _NULLABLE and column.null_count and name in frame
        if has_gaps and (frame[name].abs() >= 2**53).any():
            frame[name] = column.to_pandas(types_mapper=_NULLABLE.get).array
    frame.index = pd.RangeIndex(1, len(frame) + 1)
    return frame.rename(columns=lambda name: normalize_text(str(name)))


def _check_expansion(path: Path, file: pq.ParquetFile) -> None:
    """Measure the data in bounded memory, as a repeated value is stored only once."""
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    chunks = [group.column(at) for group in groups for at in range(group.num_columns)]
    size = sum(
        max(_VALUE_BYTES * chunk.num_values, chunk.total_uncompressed_size) for chunk in chunks
    )
    check_unpacked_size(path, size)
    texts = [chunk for chunk in chunks if chunk.physical_type.endswith("BYTE_ARRAY")]
    for name in dict.fromkeys(chunk.path_in_schema for chunk in texts):
        # No value is longer than the chunk that holds it.
        longest = max(c.total_uncompressed_size for c in texts if c.path_in_schema == name)
        n_rows = min(memory_limit(path) // (8 * longest + 1) + 1, 65_536)
        for batch in file.iter_batches(n_rows, columns=[name], use_threads=False):
            size += batch.nbytes
            check_unpacked_size(path, size)
