"""A feature: a column or a group of columns, its levels, and the values that replace it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import pandas as pd

from ..._language.catalogue import say
from ..._language.styles import Style
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.stored import stored
from .cells import Cells, distinct_cells, show_cell
from .intervals import (
    Binning,
    Scale,
    is_whole,
    make_intervals,
    median,
    to_axis,
    values_near,
    zone_of,
)

#: A feature is tried with at most this many values. Past that, the most frequent ones are tried
#: exactly, and a sample of the other rows carries the remaining weight.
MAX_VALUES = 50
MAX_FREQUENT = 25


@stored("feature")
@dataclass(frozen=True, eq=False, kw_only=True)
class FeatureSchema:
    """One part of every row, without any reference row.

    *Levels* sort rows for summaries and filters: values or intervals, and last of all "other"
    and "not provided", so that every row has one.
    """

    name: Hashable
    label: str
    #: Positions in the table. Only a group has more than one.
    columns: tuple[int, ...]
    column_names: pd.Index
    #: One for each column.
    styles: tuple[Style, ...]
    #: None for categories and groups.
    scale: Scale | None
    #: The inner cut points on the column's axis; None unless the levels are intervals.
    cuts: FloatArray | None
    levels: tuple[str, ...]
    #: Each named level's key, as `distinct_cells` gives it; empty for intervals.
    level_keys: Mapping[Hashable, int]
    #: Each level's share of the reference rows.
    shares: FloatArray
    #: The median or the most frequent value, for readers.
    typical: str
    #: For a group of 0/1 columns, which reads best as the names of those that are set.
    is_dummies: bool = False
    is_boolean: bool = False
    #: Whether a column that is cut into intervals holds integers, and the time zone of dates.
    is_whole: bool = False
    zone: Any = None

    @property
    def missing_level(self) -> int:
        return len(self.levels) - 1

    @property
    def other_level(self) -> int:
        return len(self.levels) - 2

    def cells(self, frame: pd.DataFrame) -> Cells:
        """This feature's distinct contents in a conformed table."""
        return distinct_cells([frame.iloc[:, column] for column in self.columns])

    def locate(self, frame: pd.DataFrame) -> IntArray:
        """The level of each row of a conformed table."""
        if self.cuts is not None and self.scale is not None:
            axis = to_axis(frame.iloc[:, self.columns[0]], self.scale)
            return np.where(np.isnan(axis), self.missing_level, np.searchsorted(self.cuts, axis))
        cells = self.cells(frame)
        known = {**self.level_keys, None: self.missing_level}
        return np.array([known.get(key, self.other_level) for key in cells.keys])[cells.codes]

    def show(self, key: Hashable, *, exactly: bool = False) -> str:
        """One of `cells`' keys, for readers. `exactly` is for a value that advice hinges on."""
        if not exactly and key in self.level_keys:
            return self.levels[self.level_keys[key]]
        if isinstance(key, float) and key in (0, 1) and self.is_boolean:
            key = bool(key)  # Another row's gap has turned the column to floats.
        return show_cell(key, self.column_names, self.styles, self.is_dummies, exactly)


@dataclass(frozen=True, eq=False, kw_only=True)
class Feature(FeatureSchema):
    """A feature with the *values* that the model is asked about, which come from reference rows."""

    #: A row per value, in the reference dtypes, with its weight, its level and its origin.
    values: pd.DataFrame
    weights: FloatArray
    value_levels: IntArray
    sampled: BoolArray

    def schema(self) -> FeatureSchema:
        return FeatureSchema(**{f.name: getattr(self, f.name) for f in fields(FeatureSchema)})

    def value_texts(self) -> list[str]:
        """Each of `values`, for readers."""
        cells = distinct_cells([column for _, column in self.values.items()])
        return [self.show(cells.keys[code]) for code in cells.codes]


def interval_feature(
    frame: pd.DataFrame,
    position: int,
    label: str,
    style: Style,
    scale: Scale,
    bins: int | Sequence[Any],
    binning: Binning,
    outputs: Callable[[], FloatArray],
) -> Feature:
    """A feature whose levels are intervals of one ordered column."""
    column = frame.iloc[:, position]
    intervals = make_intervals(column, scale, bins, binning, outputs, style)
    levels = (*intervals.labels, say("value-other"), say("value-missing"))
    absent = np.isnan(to_axis(column, scale))
    values, value_levels, counts = intervals.values, intervals.occupied, intervals.counts
    if absent.any():
        values = pd.concat([values, column[absent].iloc[:1]], ignore_index=True).astype(
            column.dtype
        )
        counts = np.append(counts, absent.sum())
        value_levels = np.append(value_levels, len(levels) - 1)
    return Feature(
        name=column.name,
        label=label,
        columns=(position,),
        column_names=frame.columns[[position]],
        styles=(intervals.style,),
        shares=np.bincount(value_levels, counts / len(column), len(levels)).astype(np.float64),
        is_whole=is_whole(to_axis(column, scale)),
        zone=zone_of(column),
        scale=scale,
        cuts=intervals.cuts,
        levels=levels,
        level_keys={},
        values=values.to_frame(column.name),
        weights=counts / len(column),
        value_levels=value_levels,
        sampled=np.zeros(len(counts), dtype=bool),
        typical=_typical_number(column, scale, intervals.style),
    )


def discrete_feature(
    frame: pd.DataFrame,
    positions: tuple[int, ...],
    name: Hashable,
    label: str,
    every_style: Sequence[Style],
    scale: Scale | None,
    rng: np.random.Generator,
) -> Feature:
    """A feature whose levels are the distinct contents of its columns."""
    part = frame.iloc[:, list(positions)]
    cells = distinct_cells([column for _, column in part.items()])
    # Few values are each shown in full, or two of them could read alike.
    styles = tuple(every_style[at].unrounded() for at in positions)
    counts = np.bincount(cells.codes)
    first_rows = np.unique(cells.codes, return_index=True)[1]
    missing = [code for code, key in enumerate(cells.keys) if key is None]
    present = [int(code) for code in np.argsort(-counts, kind="stable") if code not in missing]
    named = present
    if scale is None and len(present) > MAX_VALUES:
        named = [code for code in present[:MAX_FREQUENT] if counts[code] > 1]
    named = _in_natural_order(named, part.iloc[:, 0], scale, first_rows)
    exact = [*named, *missing]
    rest = np.flatnonzero(~np.isin(cells.codes, exact))
    drawn = rng.choice(rest, min(MAX_VALUES - len(named), len(rest)), False) if len(rest) else rest
    rows = np.concatenate([first_rows[exact], drawn])
    shares = np.concatenate([counts[exact], np.full(len(drawn), len(rest) / max(len(drawn), 1))])
    is_dummies = len(positions) > 1 and all(
        isinstance(key, tuple) and set(key) <= {0, 1} for key in cells.keys
    )
    texts = {code: show_cell(cells.keys[code], part.columns, styles, is_dummies) for code in named}
    if scale is not None and len(named) > 2:
        typical = _typical_number(part.iloc[:, 0], scale, styles[0])
    else:
        usual = int(np.argmax(counts))
        typical = say("value-missing") if usual in missing else texts.get(usual, "")
    other = len(named)
    value_levels = np.array([*range(other), *[other + 1] * len(missing), *[other] * len(drawn)])
    return Feature(
        name=name,
        label=label,
        columns=positions,
        column_names=part.columns,
        styles=styles,
        shares=np.bincount(value_levels, shares / len(part), other + 2).astype(np.float64),
        is_boolean=part.dtypes.iloc[0].kind == "b",
        zone=zone_of(part.iloc[:, 0]) if scale == "date" else None,
        scale=scale,
        cuts=None,
        levels=(*texts.values(), say("value-other"), say("value-missing")),
        level_keys={cells.keys[code]: level for level, code in enumerate(named)},
        values=part.iloc[rows].reset_index(drop=True),
        weights=shares / len(part),
        value_levels=value_levels,
        sampled=(np.arange(len(rows)) >= len(exact)) & (len(drawn) < len(rest)),
        typical=typical,
        is_dummies=is_dummies,
    )


def _in_natural_order(
    codes: list[int], first: "pd.Series[Any]", scale: Scale | None, rows: IntArray
) -> list[int]:
    """Numbers and ordered categories ascend; anything else stays most frequent first."""
    if scale is not None:
        return sorted(codes, key=to_axis(first.iloc[rows], scale).__getitem__)
    if isinstance(first.dtype, pd.CategoricalDtype) and first.dtype.ordered:
        return sorted(codes, key=first.cat.codes.to_numpy()[rows].__getitem__)
    return codes


def typical_among(feature: Feature, frame: pd.DataFrame) -> str:
    """A feature's typical value in some rows other than the reference data."""
    cells, column = feature.cells(frame), frame.iloc[:, feature.columns[0]]
    if feature.scale is None or len(frame) == 1 or column.isna().all():
        return feature.show(cells.keys[np.bincount(cells.codes).argmax()])
    return _typical_number(column, feature.scale, feature.styles[0])


def _typical_number(column: "pd.Series[Any]", scale: Scale, style: Style) -> str:
    axis = to_axis(column, scale)
    middle = median(axis[~np.isnan(axis)], scale != "number" or is_whole(axis))
    if scale == "number" and abs(middle) >= 10 ** (2 - style.decimals):
        middle = round(middle, style.decimals)  # Halfway between two values has a digit more.
    return style.show(values_near(column, scale, axis, np.array([middle])).iloc[0])
