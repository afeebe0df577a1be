"""How large an input may be. It is read whole, so a bad cell stops a run before any output."""

from pathlib import Path

MAX_BYTES = 500 * 10**6
MAX_WORKBOOK_BYTES = 100 * 10**6
MAX_CELLS = 100 * 10**6
MAX_COLUMNS = 2_000

#: A file may unpack to this many bytes, plus `MAX_EXPANSION` times its own size.
BASE_MEMORY = 10**9
MAX_EXPANSION = 200

_SPLIT = "Split it, or use the library from Python."


def memory_limit(path: Path) -> int:
    """The bytes that a compressed or sparse file may take once it is read."""
    return BASE_MEMORY + MAX_EXPANSION * path.stat().st_size


def check_file_size(path: Path, limit: int) -> None:
    if (size := path.stat().st_size) > limit:
        raise ValueError(
            f"{path} is {size / 1e6:,.0f} MB, but the limit is {limit / 1e6:,.0f} MB. {_SPLIT}"
        )


def check_unpacked_size(path: Path, size: int, advice: str = _SPLIT) -> None:
    if size > (limit := memory_limit(path)):
        raise ValueError(
            f"{path} unpacks to {size / 1e6:,.0f} MB or more, but the limit for a file of its "
            f"size is {limit / 1e6:,.0f} MB. {advice}"
        )


def check_shape(source: Path | str, n_rows: int, n_columns: int) -> None:
    if n_columns > MAX_COLUMNS:
        raise ValueError(f"{source} has {n_columns:,} columns, but the limit is {MAX_COLUMNS:,}.")
    if n_rows * n_columns > MAX_CELLS:
        raise ValueError(
            f"{source} has {n_rows * n_columns:,} cells, but the limit is {MAX_CELLS:,}. {_SPLIT}"
        )
