"""--labels: a data dictionary, with a row per column or level."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from .._inputs.table.intervals import scale_of
from .._inputs.table.options import Table
from .._utils.validation import listing
from .log import Log
from .options import Options
from .reading.files import read_table
from .reading.spelling import name_key, value_key
from .reading.table import cell_text

_HEADINGS = ("column", "value", "label", "unit")
#: In a file, an empty cell means no unit. These words mean a number without separators.
_PLAIN = ("code", "year")


@dataclass(frozen=True)
class DataDictionary:
    """Columns go by their `name_key`, and values by their `value_key`."""

    labels: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    values: dict[str, dict[str, str]] = field(default_factory=dict)

    def named(self, column: Hashable, values: Iterable[Hashable]) -> dict[Hashable, str]:
        """Those of a column's values that have a label."""
        own = self.values.get(name_key(column), {})
        keys = {value: value_key(cell_text(value)) for value in (values if own else ())}
        return {value: own[key] for value, key in keys.items() if key in own}

    def table(self, frame: pd.DataFrame) -> Table:
        keys = {name: name_key(name) for name in frame}
        return Table(
            frame,
            labels={name: self.labels[key] for name, key in keys.items() if key in self.labels},
            units={
                name: self.units[key]
                for name, key in keys.items()
                if key in self.units and scale_of(frame[name]) == "number"
            },
            value_labels={
                name: self.named(name, frame[name].dropna().unique().tolist()) for name in keys
            },
        )

    def report_unused(self, frame: pd.DataFrame, others: Sequence[str], log: Log) -> None:
        """A misspelt name would otherwise just show no label."""
        used = set(map(name_key, [*frame.columns, *others]))
        described = dict.fromkeys([*self.labels, *self.units, *self.values])
        if unused := [key for key in described if key not in used]:
            log.info(f"--labels describes {listing(unused)}, which the model does not take.")
        for name in frame:
            if own := self.values.get(name_key(name)):
                found = {
                    value_key(cell_text(value)) for value in frame[name].dropna().unique().tolist()
                }
                if absent := [key for key in own if key not in found]:
                    log.info(f"--labels names {listing(absent)} in {name!r}, which training lacks.")


def read_dictionary(path: Path | None, log: Log) -> DataDictionary:
    found = DataDictionary()
    if path is None:
        return found
    try:
        table = read_table(path, _HEADINGS, Options(path), log)
    except ValueError as error:
        if " --" not in str(error):
            raise
        raise ValueError(
            f"{error} That flag is for DATA: save the --labels file as UTF-8 CSV, or as a workbook "
            "with one sheet."
        ) from error
    if not table.has("column") or not (table.has("label") or table.has("unit")):
        raise ValueError(
            f"{path} has the headings {listing(table.frame.columns)}, but --labels needs 'column', "
            "and 'label' or 'unit'. For the names of levels, add 'value'."
        )
    cells = [
        map(cell_text, table.frame[table.find(name)].astype(object).fillna(""))
        if table.has(name)
        else [""] * len(table.frame)
        for name in _HEADINGS
    ]
    for number, column, value, label, unit in zip(table.frame.index, *cells, strict=True):
        place, key = table.location(number), name_key(column)
        if not column and (value or label or unit):
            raise ValueError(f"{place} names no column. Repeat the column's name on each row.")
        if label:
            own = found.values.setdefault(key, {}) if value else found.labels
            _enter(own, value_key(value) if value else key, label, place)
        if unit:
            _enter(found.units, key, "" if unit.lower() in _PLAIN else unit, place)
    return found


def _enter(known: dict[str, str], key: str, text: str, place: str) -> None:
    if known.setdefault(key, text) != text:
        raise ValueError(f"{place} gives {text!r} for {key!r}, which already has {known[key]!r}.")
