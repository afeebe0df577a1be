"""The values that a feature may be given, whichever instance is being changed."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.features import MAX_VALUES, Feature
from ..._inputs.table.intervals import to_axis, values_near
from ..._inputs.table.order import axis_of
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.validation import check_choice

#: A number is offered at so many quantiles and as many even steps.
_STEPS = 101
_MOST_LEVELS = 100
#: A value is extreme if under this share of the reference rows go as far.
_TAIL = 0.001


@dataclass(frozen=True, eq=False)
class CandidateValues:
    """A feature's possible values: ascending if it has an order. None of them is missing."""

    feature: Feature
    columns: list["pd.Series[Any]"]
    #: Each value's key, as `Feature.cells` gives it, its level and its share of the reference.
    keys: list[Any]
    levels: IntArray
    shares: FloatArray
    #: Where the values and the sorted reference rows lie, if the feature has an order.
    axis: FloatArray | None
    reference: FloatArray | None

    def costs(self, own: FloatArray) -> FloatArray:
        """How large a change each value is from each of some places, from 0 to about 1."""
        if self.axis is None or self.reference is None or not self.keys:
            return 1 - self.shares[None] / 2  # A rare level is the less likely one.
        is_known = np.isfinite(own)[:, None]
        # A gap is most likely to hide a middling value.
        start = np.where(is_known, own[:, None], self._median)
        # The reference rows passed on the way count as much as the distance does, so that
        # neither a long tail nor a crowded middle makes a change look small.
        new, old = (
            np.searchsorted(self.reference, a) / len(self.reference) for a in (self.axis, start)
        )
        span = self.reference[-1] - self.reference[0] or 1.0
        costs = (np.abs(new - old) + np.abs(self.axis - start) / span) / 2
        return np.where(is_known, costs, (1 + costs) / 2)

    @cached_property
    def _median(self) -> float:
        assert self.reference is not None
        return float(np.median(self.reference))

    def extremes(self) -> BoolArray:
        """Which values lie in a tail of the reference rows."""
        if self.feature.cuts is None or self.axis is None or self.reference is None:
            return np.zeros(len(self.keys), dtype=bool)
        up_to = np.searchsorted(self.reference, self.axis, "right")
        from_on = len(self.reference) - np.searchsorted(self.reference, self.axis)
        return np.asarray(np.minimum(up_to, from_on) < _TAIL * len(self.reference))

    def stored_as(self, dtype: Any) -> "CandidateValues":
        """The numbers as the dtype of the user's own row holds them, so that those are verified."""
        own = self.columns[0].dtype
        is_number = self.axis is not None and self.feature.scale == "number"
        if dtype == own or dtype.kind not in "iuf" or own.kind not in "iuf" or not is_number:
            return self
        assert self.axis is not None
        with np.errstate(invalid="ignore", over="ignore"):
            stored = self.axis.astype(getattr(dtype, "numpy_dtype", dtype))
        kept = np.flatnonzero(np.isclose(stored, self.axis, 1e-3 * (dtype.kind == "f"), 0))
        return replace(
            self,
            columns=[pd.Series(stored[kept]).astype(own)],
            keys=[self.keys[at] for at in kept],
            levels=self.levels[kept],
            shares=self.shares[kept],
            axis=self.axis[kept],
        )


def candidate_values(feature: Feature, frame: pd.DataFrame, allowed: Any = None) -> CandidateValues:
    """Values like those of the reference rows, within the user's entry in `ranges`."""
    part = frame.iloc[:, list(feature.columns)]
    reference = axis_of(feature, part.iloc[:, 0])
    low, high = _limits(feature, allowed)
    if feature.cuts is not None and reference is not None:
        values = _steps(feature, part.iloc[:, 0], reference, low, high).to_frame()
        shares = np.zeros(len(values))
    else:
        rows, shares = _observed(feature, frame, allowed if feature.scale is None else None)
        values = part.iloc[rows]
    axis = axis_of(feature, values.iloc[:, 0])
    if axis is not None and reference is not None:
        axis, order = np.unique(axis, return_index=True)
        inside = np.isfinite(axis) & (axis >= low) & (axis <= high)
        axis, values, shares = axis[inside], values.iloc[order[inside]], shares[order[inside]]
        reference = np.sort(reference[np.isfinite(reference)])
    columns = [column for _, column in values.reset_index(drop=True).items()]
    cells = distinct_cells(columns)
    keys = [cells.keys[code] for code in cells.codes]
    places = np.full(len(keys), np.nan) if axis is None else axis
    levels = np.array([level_of(feature, *pair) for pair in zip(keys, places, strict=True)], int)
    return CandidateValues(feature, columns, keys, levels, shares, axis, reference)


def level_of(feature: Feature, key: Hashable, place: float) -> int:
    """`Feature.locate` for a single value, without the cost of a DataFrame."""
    if key is None:
        return feature.missing_level
    if feature.cuts is not None:
        return int(np.searchsorted(feature.cuts, place))
    return feature.level_keys.get(key, feature.other_level)


def _limits(feature: Feature, allowed: Any) -> tuple[float, float]:
    if allowed is None or feature.scale is None:
        return -np.inf, np.inf
    try:
        low, high = allowed
        ends = pd.Series([low, high])
        zone = feature.zone
        if zone is not None and pd.to_datetime(ends).dt.tz is None:
            ends = pd.to_datetime(ends).dt.tz_localize(zone)
        axis = to_axis(ends, feature.scale)
        low, high = np.where(np.isnan(axis), [-np.inf, np.inf], axis)
    except (TypeError, ValueError):
        low, high = np.inf, -np.inf
    if low > high:
        raise ValueError(
            f"The range for {feature.name!r} is {allowed!r}, but must be (low, high), as values "
            "of that column. One end may be None."
        )
    return low, high


def _steps(
    feature: Feature, column: "pd.Series[Any]", axis: FloatArray, low: float, high: float
) -> "pd.Series[Any]":
    """Round numbers, or observed dates, across the allowed part of the reference range."""
    assert feature.scale is not None
    finite = axis[np.isfinite(axis)]
    low, high = max(low, finite.min(initial=np.inf)), min(high, finite.max(initial=-np.inf))
    if low > high:
        return column.iloc[:0]
    # Distinct values, so that a column of mostly zeros spends its steps on the others.
    inside = np.unique(np.append(finite[(finite >= low) & (finite <= high)], [low, high]))
    usual = np.quantile(inside, np.linspace(0, 1, _STEPS), method="nearest")
    targets = np.append(usual, np.linspace(low, high, _STEPS))
    if feature.scale == "number" and high > low:
        spread = np.ptp(np.quantile(inside, [0.1, 0.9]))
        finest = 2 - int(np.floor(np.log10(spread)))
        exact = (d for d in range(-6, finest) if np.allclose(finite.round(d), finite, 1e-7, 0))
        targets = targets.round(next(exact, finest))
    targets = np.unique(targets.clip(low, high))
    return values_near(column, feature.scale, axis, targets)


def _observed(feature: Feature, frame: pd.DataFrame, allowed: Any) -> tuple[IntArray, FloatArray]:
    """A reference row for each level on offer, and that level's share."""
    cells = feature.cells(frame)
    counts = np.bincount(cells.codes)
    codes = [int(c) for c in np.argsort(-counts, kind="stable") if cells.keys[c] is not None]
    if allowed is not None:
        if not pd.api.types.is_list_like(allowed):
            raise TypeError(
                f"{feature.name!r} is categorical, so its range is a list of the values that "
                f"it may take: write [{allowed!r}]."
            )
        known = {cells.keys[code]: code for code in codes}
        for value in allowed:
            check_choice(f"value of {feature.name!r} in ranges:", value, known)
        codes = list(dict.fromkeys(known[value] for value in allowed))
    elif feature.scale is None and len(codes) > MAX_VALUES:
        # Nobody can take another's name or ticket, though a few may share one.
        is_identifier = len(codes) > counts[codes].sum() / 2
        codes = [] if is_identifier else [c for c in codes[:_MOST_LEVELS] if counts[c] > 1]
    return np.unique(cells.codes, return_index=True)[1][codes], counts[codes] / len(frame)
