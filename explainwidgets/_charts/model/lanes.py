"""A table feature's values as dot charts place them: numbers on an axis, the rest in lanes."""

from dataclasses import dataclass

import numpy as np

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.intervals import to_axis
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._results.attributions import Attributions
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import generator

#: From low values to high ones. These darken, show on a dark page, and avoid the directions' hues.
RAMP = ("#6fcfb8", "#4a9bb0", "#6a63c0", "#b3269e")
#: The lane of the cases that have a place on the axis.
ON_AXIS = -1
#: Among many categories, such as ticket numbers, one that fewer cases have gets no lane.
_LEAST_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class Lanes:
    """Where each case's value belongs."""

    #: `ON_AXIS`, or a position in `names`.
    lane: IntArray
    names: list[str]
    #: NaN for a case in a lane.
    axis: FloatArray
    #: How many of the first lanes are categories. The rest gather rare values, and gaps.
    n_categories: int = 0


def table_rows(results: Attributions) -> RowData:
    if not isinstance(results.instances, RowData):
        raise ValueError(
            f"This chart shows the values of a table's features, but these results are about "
            f"{results.instances.part_noun}s. Use charts.model."
        )
    return results.instances


def lanes_of(rows: RowData, position: int, most: int) -> Lanes:
    """A lane for each of a feature's `most` frequent categories, for the others, and for gaps."""
    feature, levels = rows.schema.features[position], rows.levels[:, position]
    missing = levels == feature.missing_level
    axis, lane = np.full(len(rows), np.nan), np.full(len(rows), ON_AXIS)
    names: list[str] = []
    n_lanes = 0
    if feature.scale is not None:
        axis = to_axis(rows.frame.iloc[:, feature.columns[0]], feature.scale)
        finite = axis[np.isfinite(axis)]
        axis = np.clip(axis, *((finite.min(), finite.max()) if len(finite) else (0, 0)))
    else:
        counts = np.bincount(levels, minlength=len(feature.levels))[: feature.other_level]
        n_lanes = int(np.count_nonzero(counts))
        if n_lanes > most:
            n_lanes = min(most, int(np.count_nonzero(counts >= _LEAST_SHARE * len(rows))))
        frequent = np.argsort(-counts, kind="stable")[:n_lanes]
        for level in np.sort(frequent):
            lane[levels == level] = len(names)
            names.append(feature.levels[level])
        if (rest := (lane == ON_AXIS) & ~missing).any():
            lane[rest] = len(names)
            names.append(say("value-other"))
    if missing.any():
        lane[missing] = len(names)
        names.append(say("value-missing"))
    return Lanes(lane, names, axis, n_lanes)


def value_texts(feature: FeatureSchema, rows: RowData) -> list[str]:
    cells = feature.cells(rows.frame)
    texts = [feature.show(key) for key in cells.keys]
    return [texts[code] for code in cells.codes]


def drawn_cases(n_cases: int, most: int) -> tuple[IntArray, str]:
    """The positions of the cases that get a dot, and a sentence that says which they are."""
    if n_cases <= most:
        return np.arange(n_cases), say("chart-dots", n=n_cases)
    chosen = np.sort(generator(0, "dots").choice(n_cases, most, replace=False))
    return chosen, say("chart-sampled-dots", n=most, total=n_cases)


def swarm(values: FloatArray, width: float, room: int) -> FloatArray:
    """Offsets from −1 to 1 that set dots side by side where values fall within `width`.

    `room` dots fit without touching; more are squeezed.
    """
    bins = np.round(values / (width or 1))
    order = np.argsort(bins, kind="stable")
    _, starts, counts = np.unique(bins[order], return_index=True, return_counts=True)
    turn = np.arange(len(values)) - starts.repeat(counts)
    offsets = np.empty(len(values))
    offsets[order] = (turn + 1) // 2 * (-1.0) ** turn
    return np.asarray(offsets / (max(counts.max(initial=0), room) / 2))
