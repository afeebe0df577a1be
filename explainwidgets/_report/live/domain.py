"""The values that the page offers for each raw column: those that the model is found to take."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.intervals import is_whole, scale_of, to_axis
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._utils.arrays import FloatArray
from .fields import DAY, Column, Field, LevelField, OrderedField

#: No reader types a larger number, and every whole one up to it is exact.
_LARGEST = 1e15
_DATE_REACH = 20 * 365 * DAY
#: Two levels that no data has. A model that takes them alike takes any unseen level so.
_UNSEEN = ("unseen level \u2063", "\u2063 a level that is unseen too")

#: From rows of the table to what the model's last step gets, as numbers.
Encode = Callable[[Rows], FloatArray]


@dataclass(frozen=True, eq=False)
class Domain:
    """A model's fields, one for each raw column. In a matrix of numbers, they run across."""

    engine: Engine
    space: TableSpace
    fields: tuple[Field, ...]

    def numbers(self, rows: Rows) -> FloatArray:
        pairs = zip(self.fields, rows.columns, strict=True)
        return np.column_stack([field.numbers(column) for field, column in pairs])

    def rows(self, numbers: Mapping[int, FloatArray]) -> Rows:
        """Copies of the first reference row, with these values at the top of some columns."""
        size = max(map(len, numbers.values()))
        frame = self.space.frame.take(np.zeros(size, dtype=np.int64)).reset_index(drop=True)
        for position, own in numbers.items():
            column: Any = self.fields[position].column(np.resize(own, size))
            frame.isetitem(position, column)
        return self.space.split(frame)

    def ask(self, numbers: FloatArray) -> FloatArray:
        """The real model's answers."""
        return self.engine.predict(self.rows(dict(enumerate(numbers.T))))

    def with_fields(self, changed: Mapping[int, Field]) -> "Domain":
        return replace(self, fields=tuple(changed.get(*pair) for pair in enumerate(self.fields)))


def find_domain(
    engine: Engine, space: TableSpace, others: Sequence[Sequence[Column]], encode: Encode
) -> Domain:
    """`others` holds, for each column, more values that it must take: of cases, and to try."""
    known = [[column, *more] for column, more in zip(space.reference.columns, others, strict=True)]
    fields = [
        _ordered_field(own) if _is_ordered(space, position) else _level_field(own)
        for position, own in enumerate(known)
    ]
    domain = Domain(engine, space, tuple(fields))
    # A model that refuses a value between those that it knows has taken them as categories.
    between = {
        at: field.snap(field.observed[:1] + min(0.37 * field.span, field.step or 0.37))
        for at, field in enumerate(fields)
        if isinstance(field, OrderedField)
    }
    as_levels = between.keys() - _accepted(domain, between, encode)
    domain = domain.with_fields({at: _level_field(known[at]) for at in as_levels})
    gaps = _accepted(domain, {at: np.array([np.nan]) for at in range(len(fields))}, encode)
    domain = domain.with_fields({at: replace(domain.fields[at], takes_gaps=True) for at in gaps})
    return _with_limit(_with_limit(_with_unseen(domain, encode), "low", encode), "high", encode)


def _is_ordered(space: TableSpace, position: int) -> bool:
    """Whether a column's values are typed, as in the widget, and not picked from a list."""
    feature, column = (
        space.features[space.feature_of_column[position]],
        space.frame.iloc[:, position],
    )
    scale = feature.scale if len(feature.columns) == 1 else scale_of(column)
    is_named = feature.styles[feature.columns.index(position)].names and feature.cuts is None
    if scale is None or feature.is_dummies or is_named:
        return False
    return bool(np.isfinite(to_axis(column, scale)).any())


def _level_field(known: Sequence[Column]) -> LevelField:
    reference = known[0]
    levels: list[Hashable] = [key for column in known for key in distinct_cells([column]).keys]
    if isinstance(reference.dtype, pd.CategoricalDtype):
        levels = [*reference.cat.categories[reference.cat.categories.isin(levels)], *levels]
    present = (level for level in dict.fromkeys(levels) if level is not None)
    return LevelField(reference=reference, levels=tuple(present))


def _ordered_field(known: Sequence[Column]) -> OrderedField:
    scale = scale_of(known[0])
    assert scale is not None
    axis = np.concatenate([to_axis(column, scale) for column in known])
    axis, step = np.unique(axis[np.isfinite(axis)]), None
    if scale != "number":
        step = DAY if scale == "date" and is_whole(axis / DAY) else 1 if is_whole(axis) else 1e-6
        axis = np.round(axis / step) * step
    return OrderedField(
        reference=known[0], scale=scale, observed=axis, low=axis[0], high=axis[-1], step=step
    )


def _accepted(domain: Domain, trials: Mapping[int, FloatArray], encode: Encode) -> set[int]:
    """The columns in which the model takes the value tried. It is asked about many at once."""
    if not trials:
        return set()
    try:
        rows = domain.rows(trials)
        with np.errstate(all="raise", under="ignore"):  # Such as the logarithm of 0.
            encode(rows)
        domain.engine.model.predict(domain.space.container.from_frame(rows.frame), len(rows))
    except Exception:  # Any library's way to refuse a value.
        if len(trials) == 1:
            return set()
        halves = (dict([*trials.items()][start::2]) for start in (0, 1))
        return set().union(*(_accepted(domain, half, encode) for half in halves))
    return set(trials)


def _with_unseen(domain: Domain, encode: Encode) -> Domain:
    texts = {
        at: field
        for at, field in enumerate(domain.fields)
        if isinstance(field, LevelField) and {type(level) for level in field.levels} == {str}
    }
    probing = domain.with_fields({at: replace(f, levels=_UNSEEN) for at, f in texts.items()})
    both, extended = np.arange(2.0), {}
    for at in _accepted(probing, dict.fromkeys(texts, both), encode):
        first, second = encode(probing.rows({at: both}))
        if np.array_equal(first, second, equal_nan=True):
            levels = (*texts[at].levels, _UNSEEN[0])
            extended[at] = replace(texts[at], levels=levels, has_unseen=True)
    return domain.with_fields(extended)


def _with_limit(domain: Domain, side: str, encode: Encode) -> Domain:
    """Move one limit of each ordered field outwards, as far as the model goes along."""
    fields = {at: f for at, f in enumerate(domain.fields) if isinstance(f, OrderedField)}
    waiting = {at: _limits_to_try(field, side) for at, field in fields.items()}
    while trials := {at: limits[:1] for at, limits in waiting.items() if len(limits)}:
        found = _accepted(domain, trials, encode)
        moved: dict[int, Any] = {at: {side: float(trials[at][0])} for at in found}
        domain = domain.with_fields({at: replace(fields[at], **moved[at]) for at in found})
        waiting = {at: waiting[at][1:] for at in trials.keys() - found}
    return domain


def _limits_to_try(field: OrderedField, side: str) -> FloatArray:
    """The farthest first."""
    sign, end = (-1, field.low) if side == "low" else (1, field.high)
    if field.step:
        limits = np.array([end + sign * _DATE_REACH, 0][: 1 if field.scale == "date" else 2])
    else:
        unit = 10 ** np.floor(np.log10(field.span))
        near = sign * unit * np.ceil((sign * end + np.array([1e6, 1e3, 1]) * field.span) / unit)
        limits = np.array([sign * _LARGEST, *near, 0, -sign * unit / 1e6])
    limits = field.snap(limits)
    return sign * np.sort(sign * limits[sign * (limits - end) > 0])[::-1]
