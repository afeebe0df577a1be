"""A script that runs Calamine in a process of its own, under a limit on memory.

Calamine allocates every cell between a sheet's corners before it tells how many there are, and
aborts the process if it cannot. The request and the answer are pickled on the standard streams.
"""

import pickle
import sys
from contextlib import suppress
from itertools import islice
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook

_BYTES_PER_CELL = 32


def _records(sheet: CalamineSheet, n_rows: int | None, memory: int) -> list[tuple[int, list[Any]]]:
    """Those of the first `n_rows` rows that are not empty, with their numbers."""
    if sheet.height * sheet.width * _BYTES_PER_CELL > memory:  # Where the system allowed it.
        raise MemoryError
    numbered = enumerate(islice(sheet.iter_rows(), n_rows))
    # True equals 1, so among cells of mixed types it has to be a word.
    rows = {
        at: [str(cell) if isinstance(cell, bool) else cell for cell in row]
        for at, row in numbered
        if row.count("") < len(row)
    }
    _, first_column = sheet.start or (0, 0)
    # Merged cells fill down only: one that spans columns is a title or a group's name.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        if top in rows and 0 <= (column := left - first_column) < sheet.width:
            for at in filter(rows.__contains__, range(top + 1, bottom + 1)):
                rows[at][column] = rows[top][column]
    return [(at + 1, row) for at, row in rows.items()]


def _answer(path: str, names: list[str] | None, n_rows: int | None, memory: int) -> Any:
    """The records of each named sheet that has cells; without `names`, the names of all sheets."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower limit is in force, or macOS takes none.
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    with CalamineWorkbook.from_path(path) as book:
        if names is None:
            return book.sheet_names
        found = {}
        for name in names:
            if (sheet := book.get_sheet_by_name(name)).height:
                found[name] = _records(sheet, n_rows, memory)
            del sheet  # Before the next is loaded.
        return found


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(_answer(*pickle.load(sys.stdin.buffer))))
