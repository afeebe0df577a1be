"""The feature that best accounts for why equal values of another get unequal contributions."""

from collections.abc import Mapping

import numpy as np

from ..._inputs.table.conditions import Ranges
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._utils.arrays import FloatArray, IntArray
from .lanes import ON_AXIS, Lanes, lanes_of

#: A partner must account for this share of the scatter, beyond what chance would.
_LEAST_SHARE = 0.05
_CASES_PER_BIN, _MOST_BINS, _MOST_BANDS = 30, 20, 4


def bands_of(rows: RowData, position: int) -> tuple[IntArray, list[str], int, int]:
    """Each case's band, the bands' names, and how many of the first are ordered, or categories."""
    feature, lanes = rows.schema.features[position], lanes_of(rows, position, _MOST_BANDS)
    on_axis = lanes.lane == ON_AXIS
    if not on_axis.any():
        return lanes.lane, lanes.names, 0, lanes.n_categories
    if feature.cuts is not None:
        ranges = Ranges.of(feature)
        used, band = np.unique(ranges.sort(rows.frame)[0][on_axis], return_inverse=True)
        names = ranges.texts[used].tolist()
    else:
        distinct, firsts, code = np.unique(lanes.axis[on_axis], True, True)
        runs = np.array_split(np.arange(len(distinct)), min(len(distinct), _MOST_BANDS))
        band = np.repeat(np.arange(len(runs)), [len(run) for run in runs])[code]
        cells = feature.cells(rows.frame[on_axis].iloc[firsts])
        texts = [feature.show(cells.keys[code]) for code in cells.codes]
        names = [
            say("value-from-to", low=texts[run[0]], high=texts[run[-1]])
            if len(run) > 1
            else texts[run[0]]
            for run in runs
        ]
    bands = lanes.lane + len(names)
    bands[on_axis] = band
    return bands, [*names, *lanes.names], len(names), 0


def strongest_partner(
    rows: RowData, own: Lanes, effects: FloatArray, candidates: Mapping[int, FloatArray]
) -> int | None:
    """Among cases with much the same value, whose bands explain most of the effects' scatter?

    `candidates` holds their own contributions. Two features share an interaction equally, so none
    can account for more than those vary: that rules out one that only resembles the true partner.
    """
    bins, scatter = _scatter(own, effects)
    total = scatter @ scatter
    if total <= 1e-12 * (effects @ effects):
        return None
    n_bins, shares = len(np.unique(bins)), {}
    for position, contributions in candidates.items():
        bands, names, *_ = bands_of(rows, position)
        cells = np.unique(bins * len(names) + bands, return_inverse=True)[1]
        left = total - (np.bincount(cells, scatter) ** 2 / np.bincount(cells)).sum()
        if (freedom := len(effects) - cells.max() - 1) > 0:
            explained = 1 - left / freedom / (total / (len(effects) - n_bins))
            shares[position] = min(explained, len(effects) * contributions.var() / total)
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best is not None and shares[best] >= _LEAST_SHARE else None


def _scatter(own: Lanes, effects: FloatArray) -> tuple[IntArray, FloatArray]:
    """Bins of like values, and the effects less a straight line within each."""
    on_axis, bins = own.lane == ON_AXIS, own.lane + _MOST_BINS
    x = np.where(on_axis, own.axis, 0)
    if on_axis.any():
        count = int(np.clip(on_axis.sum() // _CASES_PER_BIN, 1, _MOST_BINS))
        cuts = np.quantile(x[on_axis], np.linspace(0, 1, count + 1)[1:-1])
        bins[on_axis] = np.searchsorted(cuts, x[on_axis])
    bins = np.unique(bins, return_inverse=True)[1]
    x, y = (v - (np.bincount(bins, v) / np.bincount(bins))[bins] for v in (x, effects))
    slopes = np.bincount(bins, x * y) / np.maximum(np.bincount(bins, x * x), 1e-300)
    return bins, y - slopes[bins] * x
