"""A table's rows as codes, and the conditions on one feature that a rule can hold."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.intervals import is_whole, to_axis
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.formats import quoted, show_value, significant
from ..._utils.arrays import BoolArray, FloatArray, IntArray

#: A feature has so many codes, of which the last two are any other level and a missing value.
N_CODES = 64
OTHER, MISSING = N_CODES - 2, N_CODES - 1

Test = Literal["at-most", "over", "is", "is-not"]
TESTS: tuple[Test, ...] = ("at-most", "over", "is", "is-not")


class Condition(NamedTuple):
    """A missing value is neither at most nor over anything."""

    feature: int
    test: Test
    code: int

    def holds(self, codes: IntArray) -> BoolArray:
        own = codes[:, self.feature]
        if self.test in ("is", "is-not"):
            return np.asarray((own == self.code) == (self.test == "is"))
        return own <= self.code if self.test == "at-most" else (own > self.code) & (own != MISSING)


@dataclass(frozen=True, eq=False)
class Coding:
    features: tuple[FeatureSchema, ...]
    #: Of shape (rows, features).
    codes: IntArray
    #: By feature: the upper end of each code on its axis, or the key of each code's level.
    marks: list[list[object]]
    #: Which conditions there are, of shape (tests, features, codes).
    allowed: BoolArray
    #: The features whose first code is a single value, as 0 is of a count.
    has_floor: frozenset[int]

    @classmethod
    def of(cls, rows: RowData, hidden: Collection[int], least: int) -> "Coding":
        """No condition is on a `hidden` feature, or names a level of under `least` rows."""
        features = rows.schema.features
        codes, marks = np.empty((len(rows), len(features)), dtype=np.int64), []
        allowed = np.zeros((len(TESTS), len(features), N_CODES), dtype=bool)
        has_floor = set()
        for at, feature in enumerate(features):
            is_ordered = False
            if feature.scale is None or feature.styles[0].names or len(feature.level_keys) == 2:
                codes[:, at], own = _levels(rows, at, least)
            else:
                axis = to_axis(rows.columns[feature.columns[0]], feature.scale)
                own, is_ordered = _cuts(feature, axis[np.isfinite(axis)]).tolist(), True
                codes[:, at] = np.where(np.isnan(axis), MISSING, np.searchsorted(own, axis))
                if own and (axis[codes[:, at] == 0] == own[0]).all():
                    has_floor.add(at)
            marks.append(own)
            if at not in hidden:
                allowed[slice(0, 2) if is_ordered else slice(2, 4), at, : len(own)] = True
                allowed[3, at] &= len(own) > 2  # Of two levels, each is best named by itself.
                allowed[2:, at, MISSING] = True
        return cls(features, codes, marks, allowed, frozenset(has_floor))

    def text(self, condition: Condition) -> str:
        feature = self.features[condition.feature]
        if condition.code == MISSING:
            test = "missing" if condition.test == "is" else "known"
            return say("segment-condition", label=feature.label, test=test, value="")
        mark, test = self.marks[condition.feature][condition.code], condition.test
        if test in ("is", "is-not"):
            value = quoted(feature.show(mark, exactly=True))
        else:
            assert isinstance(mark, float)
            value = _on_axis(feature, mark)
            if (test, condition.code) == ("at-most", 0) and condition.feature in self.has_floor:
                test = "is"
        kind = {"at-most": "until", "over": "after"}.get(test) if feature.scale == "date" else None
        return say("segment-condition", label=feature.label, test=kind or test, value=value)


def _levels(rows: RowData, number: int, least: int) -> tuple[IntArray, list[object]]:
    cells = rows.cells(number)
    is_gap, counts = np.array([key is None for key in cells.keys]), np.bincount(cells.codes)
    order = np.argsort(-counts, kind="stable")
    named = order[(counts[order] >= least) & ~is_gap[order]][:OTHER]
    codes = np.where(is_gap, MISSING, OTHER)
    codes[named] = np.arange(len(named))
    return codes[cells.codes], [cells.keys[at] for at in named]


def _cuts(feature: FeatureSchema, values: FloatArray) -> FloatArray:
    """Round points that share the values out evenly, so that a rule is exactly what it says."""
    cuts = np.unique(values)
    if len(cuts) > OTHER:
        cuts = np.quantile(values, np.arange(1, OTHER) / OTHER, method="lower")
    if len(cuts) > 1 and feature.scale == "number":
        spread = np.ptp(np.quantile(np.unique(cuts), [0.25, 0.75]))
        decimals = -int(np.floor(np.log10(spread / 10)))
        cuts = cuts.round(min(decimals, 0) if is_whole(values) else decimals)
    elif feature.scale != "number":
        cuts = np.ceil(cuts)
    return np.unique(cuts[cuts < values.max(initial=-np.inf)])


def _on_axis(feature: FeatureSchema, place: float) -> str:
    if feature.scale == "number":
        return feature.styles[0].dress(significant(place, 12))
    if feature.scale == "date":
        return show_value(pd.Timestamp(round(place), unit="s", tz=feature.zone))
    return show_value(pd.Timedelta(seconds=place))
