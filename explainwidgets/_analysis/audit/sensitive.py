"""The columns that the user names as sensitive, as groups of instances."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.containers import read_table
from ..._inputs.table.intervals import make_intervals, scale_of, style_of, to_axis
from ..._inputs.table.rows import Rows
from ..._language.catalogue import Message, Wording
from ..._language.formats import printable
from ..._results.instances import Instances
from ..._utils.arrays import IntArray
from ..._utils.validation import as_list, check_choice
from ..wording import Deferred

#: A number or date with more distinct values than this is cut into quarters.
_MOST_VALUES = 10
_MOST_GROUPS = 500


@dataclass(frozen=True, eq=False)
class SensitiveGroups:
    """Instance i belongs to group `codes[i]`."""

    name: Hashable
    label: str
    codes: IntArray
    #: Each group's value or interval for frames, and its name for readers.
    keys: list[Hashable]
    texts: Sequence[Wording]
    #: The feature that holds this column, if the model sees it.
    feature: int | None
    #: The column, and the table's group that it is part of.
    names: frozenset[Hashable]

    @property
    def counts(self) -> IntArray:
        return np.bincount(self.codes, minlength=len(self.keys))


def read_groups(sensitive: Any, X: Any, instances: Instances) -> list[SensitiveGroups]:
    """Columns of X by name, or columns of their own with an entry per instance."""
    if sensitive is None:
        return []
    if isinstance(sensitive, pd.Series | np.ndarray):
        own_name = getattr(sensitive, "name", None)
        sensitive = {"group" if own_name is None else own_name: sensitive}
    if isinstance(sensitive, pd.DataFrame | Mapping):
        columns = {name: _aligned(name, given, instances) for name, given in sensitive.items()}
    elif instances.has_levels:
        table, container = read_table(X, "X")
        if not container.has_names:
            table = cast(Rows, instances).frame
        names = as_list(sensitive)
        for name in names:
            check_choice("column in sensitive:", name, table.columns)
        columns = {name: table[name] for name in names}
    else:
        raise TypeError(
            "Texts and images have no columns. Give sensitive as a Series or a DataFrame, with "
            "a row per instance."
        )
    return [_groups(name, column, instances) for name, column in columns.items()]


def _aligned(name: Hashable, values: Any, instances: Instances) -> "pd.Series[Any]":
    column = pd.Series(values)
    if len(column) != len(instances):
        raise ValueError(
            f"X has {len(instances):,} rows, but the sensitive column {name!r} has "
            f"{len(column):,}. Give one entry per row, in the same order."
        )
    if isinstance(values, pd.Series) and not column.index.equals(instances.index):
        raise ValueError(
            f"The sensitive column {name!r} is not indexed like X. Align it with .loc[X.index], or "
            f"pair rows by position with {{{name!r}: column.to_numpy()}}."
        )
    return column


def _groups(name: Hashable, column: "pd.Series[Any]", instances: Instances) -> SensitiveGroups:
    label, number, names = printable(name), None, {name}
    is_code, style = False, style_of(column, None, {})
    if parts := instances.parts_named([name]):
        number = min(parts)
        feature = cast(Rows, instances).space.features[number]
        names.add(feature.name)
        if feature.name == name:
            label, is_code, style = feature.label, feature.scale is None, feature.styles[0]
    scale = None if is_code else scale_of(column)
    keys: list[Hashable]
    texts: list[Wording]
    if scale is not None and column.nunique() > _MOST_VALUES:
        quarters = make_intervals(column, scale, 4, "quantile", lambda: np.zeros(0), style)
        axis, texts = to_axis(column, scale), [*quarters.labels, Message("value-missing")]
        codes = np.where(np.isnan(axis), len(texts) - 1, np.searchsorted(quarters.cuts, axis))
        keys = [*quarters.labels, None]
    else:
        cells = distinct_cells([column])
        if len(cells.keys) > _MOST_GROUPS:
            raise ValueError(
                f"The sensitive column {name!r} has {len(cells.keys):,} different values, and at "
                f"most {_MOST_GROUPS} groups can be compared. Join them into larger ones."
            )
        order = np.argsort(-np.bincount(cells.codes), kind="stable")
        codes, keys = np.argsort(order)[cells.codes], [cells.keys[code] for code in order]
        texts = [Deferred(style.unrounded().show, key) for key in keys]
    return SensitiveGroups(name, label, codes, keys, texts, number, frozenset(names))
