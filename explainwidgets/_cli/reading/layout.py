"""Finding the table among a file's rows: its header, and what is not data."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Any

import pandas as pd

from ..._utils.validation import counted, listing, suggestion
from ..limits import check_shape
from ..options import comma_list
from .spelling import PADDING, name_key
from .table import RawTable, cell_text

#: A row's number in the file, and its cells.
Record = tuple[int, list[Any]]

#: The header is looked for in this many rows.
HEADER_SEARCH = 50

_BATCH = 20_000
#: Short rows are padded to the header's width: by this many cells, plus 20 for each that is read.
_MAX_PADDING = 100_000
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|totaal|totale|average|mean)\b", re.I)
_NO_HEADER = "If it has no header, name its columns with --columns A,B,C."


def count_names(cells: Sequence[Any], expected: Collection[str]) -> int:
    """How many of the expected column names a row holds."""
    return len({name_key(cell_text(c)) for c in cells} & {name_key(name) for name in expected})


def find_table(
    records: Iterator[Record], expected: Collection[str], table: RawTable, dtype: Any
) -> pd.DataFrame:
    """The data rows under their column names, indexed by their numbers in the file."""
    records = (record for record in records if any(map(_is_filled, record[1])))
    top = list(islice(records, HEADER_SEARCH))
    if not top:
        raise ValueError(f"{table.name} is empty.")
    check_shape(table.name, 1, max(len(cells) for _, cells in top))
    given = comma_list(table.options.columns)
    at = _header_position(top, given or expected)
    header = [cell_text(cell) for cell in top[at][1]]
    if given and count_names(header, given) < len(given):
        header, at = given, -1
    elif not given:
        _check_header(header, top[at + 1 :], expected, table)
    if at > 0:
        skipped = counted(at, table.row_word)
        table.log.info(f"{table.location(top[at][0])} is the header; skipped {skipped} above it.")
    frame = _to_frame(chain(top[at + 1 :], records), header, table, dtype)
    frame = _without_footer(_without_repeated_headers(frame, header, table), table)
    used = [bool(name) or any(map(_is_filled, frame[p].unique())) for p, name in enumerate(header)]
    frame.columns = pd.Index([name or f"Unnamed: {p}" for p, name in enumerate(header)])
    return frame.loc[:, used]


def _is_filled(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(cell.strip(PADDING))


def _is_remark(text: str) -> bool:
    """Whether a cell that stands alone is more than an ID or a value."""
    return not re.fullmatch(r"[\w.,/-]+", text)


def _header_position(top: list[Record], expected: Collection[str]) -> int:
    """The first row with the most expected names, among those about as full as the table."""
    filled = [sum(map(_is_filled, cells)) for _, cells in top]
    usual = Counter(filled).most_common(1)[0][0]
    # A header may leave one name out, as pandas does for the index.
    wide = [count >= max(usual - 1, min(usual, 2)) for count in filled]
    ranks = [(count_names(cells, expected), wide[at], -at) for at, (_, cells) in enumerate(top)]
    return ranks.index(max(ranks))


def _check_header(
    header: list[str], below: list[Record], expected: Collection[str], table: RawTable
) -> None:
    """Refuse a row of data in the header's place."""
    names = [name for name in header if name]
    matches = count_names(header, expected)
    rows = [[cell_text(cell) for cell in cells] for _, cells in below]
    recurring = [
        name
        for at, name in enumerate(header)
        if name and any(row[at : at + 1] == [name] and row != header for row in rows)
    ]
    is_numbered = names == [str(at) for at in range(len(names))]  # As pandas writes an array.
    has_numbers = any(re.fullmatch(r"[-+]?[\d.,]+", name) for name in names)
    if (
        (recurring or has_numbers)
        and not is_numbered
        and matches == count_names(recurring, expected)
    ):
        sought = f" with {listing(expected, 3)}" if expected else ""
        near = suggestion(next(iter(expected)), names) if expected and not matches else ""
        raise ValueError(
            f"{table.name} has no header{sought}: its row {listing([n[:30] for n in names], 5)} "
            f"looks like data. {_NO_HEADER}{near}"
        )
    if table.delimiter and expected and not matches and len(header) == 1:
        raise ValueError(
            f"{table.name} has just the column {header[0][:60]!r}. If that is several, name what "
            "separates them with --delimiter."
        )
    repeated = [name for name, count in Counter(names).items() if count > 1]
    if repeated:
        raise ValueError(
            f"{table.name} has several columns named {listing(repeated)}. Rename them. {_NO_HEADER}"
        )


def _to_frame(
    records: Iterator[Record], header: list[str], table: RawTable, dtype: Any
) -> pd.DataFrame:
    width = len(header)
    needed = max(at for at, name in enumerate(header) if name) + 1
    note: Record | None = None  # A lone cell, which is in order only below the table.
    parts, padding_left = [], _MAX_PADDING
    while batch := list(islice(records, _BATCH)):
        for record in batch:
            cells = record[1]
            if len(cells) == 1 < needed and _is_remark(cell_text(cells[0])):
                note = note or (record[0], cells.copy())
            elif note or len(cells) < needed or any(map(_is_filled, cells[width:])):
                raise _ragged_row_error(note or record, width, table)
            padding_left += 20 * len(cells) - (width - len(cells))
            if padding_left < 0:
                raise _ragged_row_error(note or record, width, table)
            if len(cells) != width:
                cells[:] = (cells + [""] * width)[:width]
        numbers, rows = zip(*batch, strict=True)
        parts.append(pd.DataFrame(list(rows), list(numbers), dtype=object).astype(dtype))
    return pd.concat(parts) if parts else pd.DataFrame(columns=range(width))


def _ragged_row_error(record: Record, width: int, table: RawTable) -> ValueError:
    number, cells = record
    other = f" If {table.delimiter!r} is not what separates cells, pass --delimiter."
    other = " Or give each column a name in --columns." if table.options.columns else other
    return ValueError(
        f"{table.location(number)} has {counted(len(cells), 'cell')}, but there are "
        f"{counted(width, 'column name')}. Correct that {table.row_word}."
        + (other if table.delimiter else "")
    )


def _without_repeated_headers(
    frame: pd.DataFrame, header: list[str], table: RawTable
) -> pd.DataFrame:
    """Files that were joined end to end repeat their header."""
    repeats = frame
    for position, name in enumerate(header):
        repeats = repeats[repeats[position] == name]
    if len(repeats):
        table.log.info(f"{table.name}: skipped {counted(len(repeats), 'repeat')} of the header.")
    return frame.drop(repeats.index)


def _without_footer(frame: pd.DataFrame, table: RawTable) -> pd.DataFrame:
    """Totals and remarks below the table are not cases."""
    while len(frame) > 1:
        filled = [(p, cell) for p, cell in enumerate(frame.iloc[-1]) if _is_filled(cell)]
        position, text = filled[0][0], cell_text(filled[0][1])
        is_remark = len(filled) == 1 and position <= 1 and frame.shape[1] > 2 and _is_remark(text)
        # A total leaves some cells blank, which a firm called "Total Energies" does not.
        is_total = (_TOTAL.match if len(filled) < frame.shape[1] else _TOTAL.fullmatch)(text)
        if not (is_remark or is_total) or (frame[position] == text).sum() > 1:
            break
        place = table.location(frame.index[-1])
        table.log.info(f"{place} ({text[:40]!r}) is a total or a remark; skipped.")
        frame = frame.iloc[:-1]
    return frame
