"""Cutting a numeric or date column into right-closed intervals, each with one value to try."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd
from pandas.api import types

from ..._language.catalogue import say
from ..._language.formats import show_value, significant
from ..._language.styles import Style
from ..._utils.arrays import FloatArray, IntArray

Binning = Literal["quantile", "uniform", "supervised"]
BINNINGS = get_args(Binning)

Scale = Literal["number", "date", "duration"]
_SCALES: dict[str, Scale] = {
    **dict.fromkeys(["integer", "floating", "mixed-integer-float", "decimal"], "number"),
    **dict.fromkeys(["datetime64", "datetime", "date"], "date"),
    **dict.fromkeys(["timedelta64", "timedelta"], "duration"),
}


def scale_of(column: "pd.Series[Any]") -> Scale | None:
    """What kind of ordered quantity a column holds, if any."""
    by_dtype = {"M": "datetime64", "m": "timedelta64"}.get(column.dtype.kind)
    return _SCALES.get(by_dtype or types.infer_dtype(column, skipna=True))


def to_axis(column: "pd.Series[Any]", scale: Scale) -> FloatArray:
    """An ordered column as floats, with NaN for missing. Dates and durations become seconds."""
    if scale == "number":
        if isinstance(column.dtype, np.dtype) and column.dtype.kind in "iuf":
            return np.asarray(column.values, np.float64)
        return pd.to_numeric(column).to_numpy(np.float64, na_value=np.nan)
    if isinstance(column.dtype, pd.ArrowDtype):
        column = column.astype(object).where(column.notna(), None)
    if scale == "date":
        column = pd.to_datetime(column, utc=True) - pd.Timestamp(0, tz="UTC").as_unit("s")
    return np.asarray(pd.to_timedelta(column).dt.total_seconds(), dtype=np.float64)


def style_of(column: "pd.Series[Any]", unit: str | None, names: Mapping[Hashable, str]) -> Style:
    numbers = to_axis(column, "number") if scale_of(column) == "number" else np.zeros(0)
    return Style.of(numbers, unit, dict(names))


def zone_of(column: "pd.Series[Any]") -> Any:
    """The time zone of a column of dates; None for any other."""
    return getattr(column.iloc[int(column.notna().to_numpy().argmax())], "tzinfo", None)


def is_whole(axis: FloatArray) -> bool:
    """Whether a column holds integers, as one with gaps does even though its dtype is float."""
    present = axis[np.isfinite(axis)]
    return bool((present == np.round(present)).all())


def values_near(
    column: "pd.Series[Any]",
    scale: Scale,
    axis: FloatArray,
    targets: FloatArray,
    exact: bool = False,
) -> "pd.Series[Any]":
    """Possible values of the column, in its dtype, at or near some points of its axis.

    With `exact`, whole numbers in a column of floats stay whole only if gaps explain its dtype.
    """
    if exact and scale == "number" and column.dtype.kind == "f" and not np.isnan(axis).any():
        return pd.Series(targets).astype(column.dtype)
    if scale == "number" and column.dtype.kind in "iuf" and np.abs(targets).max() < 2**53:
        return pd.Series(np.floor(targets + 0.5) if is_whole(axis) else targets).astype(
            column.dtype
        )
    with np.errstate(invalid="ignore"):
        gaps = [np.where(axis == target, 0, np.abs(axis - target)) for target in targets]
    return column.iloc[[int(np.nanargmin(gap)) for gap in gaps]].reset_index(drop=True)


def median(present: FloatArray, observed: bool) -> float:
    """The median, or the lower middle value where only observed values are possible."""
    ordered = np.sort(present)
    lower, upper = ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]
    return float(
        lower if observed or not np.isfinite([lower, upper]).all() else (lower + upper) / 2
    )


@dataclass(frozen=True, eq=False)
class Intervals:
    """A column's intervals: one more than there are cuts."""

    cuts: FloatArray
    labels: tuple[str, ...]
    #: The column's own, with as many more decimals as tell the cuts apart.
    style: Style
    #: The intervals that hold reference rows, how many each holds, and its value to try.
    occupied: IntArray
    counts: IntArray
    values: "pd.Series[Any]"


def make_intervals(
    column: "pd.Series[Any]",
    scale: Scale,
    bins: int | Sequence[Any],
    binning: Binning,
    outputs: Callable[[], FloatArray],
    style: Style,
) -> Intervals:
    """Cut a reference column. `outputs` gives the model's predictions for its rows."""
    axis = to_axis(column, scale)
    present = np.sort(axis[~np.isnan(axis)])
    finite = present[np.isfinite(present)]
    observed = scale != "number" or is_whole(axis)
    midpoints = None
    if not isinstance(bins, int | np.integer):
        cuts = _given_cuts(column, scale, bins)
    elif binning == "uniform":
        edges = np.linspace(finite.min(), finite.max(), bins + 1)
        cuts, midpoints = edges[1:-1], (edges[:-1] + edges[1:]) / 2
    elif binning == "supervised":
        cuts = _supervised_cuts(axis[np.isfinite(axis)], outputs()[np.isfinite(axis)], bins)
    else:
        cuts = _quantile_cuts(finite, bins)
    members = np.split(present, np.searchsorted(present, cuts, side="right"))
    counts = np.array([len(run) for run in members])
    occupied = np.flatnonzero(counts)
    if midpoints is None:
        targets = np.array([median(members[i], observed) for i in occupied])
    else:
        targets = midpoints[occupied]
    values = values_near(column, scale, axis, targets, exact=midpoints is not None)
    while style.rounds and len(set(map(style.number, cuts))) < len(cuts) and style.decimals < 15:
        style = replace(style, decimals=style.decimals + 1)
    labels = interval_labels(scale, cuts, is_whole(axis), zone_of(column), style)
    if scale == "number" and len(cuts) and cuts[0] == present[0] == 0:
        labels = (style.number(0), *labels[1:])  # An amount or a count, which is never less.
    return Intervals(cuts, labels, style, occupied, counts[occupied], values)


def _quantile_cuts(finite: FloatArray, bins: int) -> FloatArray:
    cuts = np.unique(np.quantile(finite, np.linspace(0, 1, bins + 1)[1:-1], method="lower"))
    cuts = cuts[cuts < finite.max()]
    if bins > 3 and 2 * (len(cuts) + 1) <= bins:
        # One value, often 0, has taken most quantiles. It gets just one interval.
        values, counts = np.unique(finite, return_counts=True)
        usual = int(counts.argmax())
        around = values[:-1][max(usual - 1, 0) : usual + 1]
        if len(values) > 2:
            others = _quantile_cuts(finite[finite != values[usual]], bins - len(around))
            return np.union1d(around, others)
    # When nearly all rows are at the maximum, the others still need an interval of their own.
    return cuts if len(cuts) else np.unique(finite)[-2:-1]


def _supervised_cuts(finite: FloatArray, outputs: FloatArray, bins: int) -> FloatArray:
    from sklearn.tree import DecisionTreeRegressor

    # The tree works in float32, which ranks survive and dates do not.
    distinct, ranks = np.unique(finite, return_inverse=True)
    tree = DecisionTreeRegressor(max_leaf_nodes=bins, min_samples_leaf=0.02, random_state=0)
    nodes = tree.fit(ranks[:, None], outputs).tree_
    splits = np.sort(nodes.threshold[nodes.feature == 0]).astype(np.int64)
    return np.asarray(distinct[splits]) if len(splits) else _quantile_cuts(finite, bins)


def _given_cuts(column: "pd.Series[Any]", scale: Scale, given: Sequence[Any]) -> FloatArray:
    try:
        points = pd.Series(list(given))
        zone = zone_of(column)
        if zone is not None and pd.to_datetime(points).dt.tz is None:
            points = pd.to_datetime(points).dt.tz_localize(zone)
        cuts = to_axis(points, scale)
    except (TypeError, ValueError):
        cuts = np.array([np.nan])
    if len(cuts) == 0 or not np.isfinite(cuts).all() or (np.diff(cuts) <= 0).any():
        raise ValueError(
            f"The cut points for {column.name!r} are {given!r}, but must be finite, increasing "
            "values of that column. Give the inner ones only."
        )
    return cuts


def interval_labels(
    scale: Scale, cuts: FloatArray, whole: bool, zone: Any, style: Style
) -> tuple[str, ...]:
    if len(cuts) == 0:
        return (say("value-any"),)
    if scale == "number" and whole and len(set(np.floor(cuts))) == len(cuts):
        ends = [int(np.floor(cut)) for cut in cuts]
        texts = [style.number(end) for end in ends]
        inner = [
            text if high == low + 1 else say("value-from-to", low=style.number(low + 1), high=text)
            for (low, high), text in zip(pairwise(ends), texts[1:], strict=True)
        ]
    elif style.rounds:
        # Values are rounded as the cuts are, so one may read as a cut from either side of it.
        texts = [style.number(cut) for cut in cuts]
        inner = [say("value-from-to", low=low, high=high) for low, high in pairwise(texts)]
        return (say("value-up-to", high=texts[0]), *inner, say("value-or-more", low=texts[-1]))
    else:
        texts = _cut_texts(scale, cuts, zone, style)
        inner = [say("value-over-to", low=low, high=high) for low, high in pairwise(texts)]
    last = say("value-after" if scale == "date" else "value-over", low=texts[-1])
    return (say("value-up-to", high=texts[0]), *inner, last)


def _cut_texts(scale: Scale, cuts: FloatArray, zone: Any, style: Style) -> list[str]:
    if scale == "duration":
        return [show_value(pd.Timedelta(seconds=cut)) for cut in cuts]
    if scale == "date":
        return [show_value(pd.Timestamp(round(cut), unit="s", tz=zone)) for cut in cuts]
    texts = [style.number(cut) for cut in cuts]
    for digits in range(5, 18):
        if len(set(texts)) == len(texts):
            break
        texts = [style.dress(significant(cut, digits)) for cut in cuts]
    return texts
