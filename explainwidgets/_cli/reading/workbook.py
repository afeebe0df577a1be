"""Excel and OpenDocument workbooks: which sheet holds the table, and its rows."""

import pickle
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

import pandas as pd

from ..._utils.validation import listing
from ..limits import check_shape, memory_limit
from ..log import Log
from .layout import HEADER_SEARCH, Record, count_names, find_table
from .spelling import find_name
from .table import RawTable

# As Python, Rust and Calamine say it.
_OUT_OF_MEMORY = ("MemoryError", "memory allocation", "limit exceeded")


def read_workbook(
    path: Path, expected: Collection[str], table: RawTable, name: str | None, flag: str
) -> pd.DataFrame:
    """The table on the named sheet, or else on the best match. `flag` sets `name`."""
    names = _run_worker(path)
    if name is not None:
        names = [find_name(name, names, str(path), "sheet")]
    name = names[0] if len(names) == 1 else _choose_sheet(path, names, expected, flag, table.log)
    records = _run_worker(path, [name]).get(name, [])
    check_shape(f"{path}: the sheet {name!r}", len(records), len(records[0][1]) if records else 0)
    return find_table(iter(records), expected, table, object)


def _choose_sheet(
    path: Path, names: list[str], expected: Collection[str], flag: str, log: Log
) -> str:
    """The sheet whose first rows hold the most expected names."""
    heads, refusals = _heads(path, names)
    matches = {
        name: max((count_names(cells, expected) for _, cells in head), default=0)
        for name, head in heads.items()
    }
    most = max(matches.values(), default=0)
    for refusal in refusals:
        if most < max(len(set(expected)), 1):  # The table may be on the sheet that was not seen.
            raise ValueError(f"{refusal} Or choose another sheet with {flag}.")
        log.info(f"Skipped a sheet. {refusal}")
    best = [name for name, count in matches.items() if count == most]
    if not best:
        raise ValueError(f"{path} is empty.")
    if len(best) > 1:
        raise ValueError(f"{path} has the sheets {listing(best)}. Choose one with {flag}.")
    if len(matches) + len(refusals) > 1:
        log.info(f"{path}: reading the sheet {best[0]!r}. Choose another with {flag}.")
    return best[0]


def _heads(path: Path, names: list[str]) -> tuple[dict[str, list[Record]], list[ValueError]]:
    """The first rows of each sheet. Those that cannot be read are found by bisection."""
    try:
        return _run_worker(path, names, HEADER_SEARCH), []
    except ValueError as error:
        if len(names) < 2:
            return {}, [error]
    half = len(names) // 2
    first, second = _heads(path, names[:half]), _heads(path, names[half:])
    return first[0] | second[0], first[1] + second[1]


def _run_worker(path: Path, names: list[str] | None = None, n_rows: int | None = None) -> Any:
    limit = memory_limit(path)
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_worker.py"))]
    request = pickle.dumps((str(path), names, n_rows, limit))
    done = subprocess.run(command, input=request, capture_output=True, check=False)
    if done.returncode == 0:
        return pickle.loads(done.stdout)
    stderr = done.stderr.decode(errors="replace").strip()
    source = f"{path}: the sheet {listing(names)}" if names else str(path)
    if not stderr or any(sign in stderr for sign in _OUT_OF_MEMORY):
        raise ValueError(
            f"{source} needs more than {limit / 1e6:,.0f} MB, the limit for a file of its size. "
            "Delete any cells far from the table (Ctrl+End finds the last), or save it as CSV."
        )
    cause = stderr.splitlines()[-1].partition(": ")[2]
    advice = "without a password" if "PasswordError" in stderr else "as .xlsx or CSV"
    raise ValueError(f"{source} cannot be read as a workbook ({cause}). Save it again, {advice}.")
