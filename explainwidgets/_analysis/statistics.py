"""Intervals, and how much one column says about another."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse, special, stats

from .._inputs.table.features import Feature
from .._inputs.table.intervals import to_axis
from .._utils.arrays import BoolArray, FloatArray, IntArray

#: An estimate with the ends of its 95% interval.
Estimate = tuple[float, float, float]
#: Two columns are compared on at least this many rows.
LEAST_PAIRED = 20


def rate(hits: int, count: int) -> Estimate:
    """A share, with Wilson's interval."""
    if count == 0:
        return np.nan, np.nan, np.nan
    low, high = stats.binomtest(int(hits), int(count)).proportion_ci(method="wilson")
    return hits / count, low, high


def mean(values: FloatArray, confidence: float = 0.95) -> Estimate:
    """A mean, with Student's interval."""
    if len(values) < 2:
        return (float(values[0]) if len(values) else np.nan), np.nan, np.nan
    centre = float(values.mean())
    reach = stats.t.ppf((1 + confidence) / 2, len(values) - 1) * stats.sem(values)
    return centre, centre - reach, centre + reach


def group_p_value(values: NDArray[Any], codes: IntArray) -> float:
    """The p-value of "all groups are alike", which allows for the number of groups.

    Rates take Fisher's exact test of each group against the rest, with Bonferroni's correction.
    Numbers take Kruskal and Wallis's test, which a long tail does not mislead.
    """
    codes = np.unique(codes, return_inverse=True)[1]
    counts = np.bincount(codes)
    if len(counts) < 2 or (values == values[0]).all():
        return 1.0
    if values.dtype != bool:
        return float(stats.kruskal(*(values[codes == code] for code in range(len(counts)))).pvalue)
    hits, law = np.bincount(codes, values), (len(values), values.sum(), counts)
    tail = np.minimum(stats.hypergeom.cdf(hits, *law), stats.hypergeom.sf(hits - 1, *law))
    return float(min(1, 2 * tail.min() * (len(counts) if len(counts) > 2 else 1)))


def means_p_value(first: FloatArray, second: FloatArray) -> float:
    """Welch's test of whether two sets of numbers have the same mean."""
    if np.ptp(first) == np.ptp(second) == 0:
        return float(first[0] == second[0])
    summaries = [(own.mean(), own.std(ddof=1), len(own)) for own in (first, second)]
    return float(stats.ttest_ind_from_stats(*summaries[0], *summaries[1], equal_var=False).pvalue)


def rates_p_value(first: BoolArray, second: BoolArray) -> float:
    """Fisher's exact test of whether two sets of cases have the same rate."""
    codes = np.repeat([0, 1], [len(first), len(second)])
    return group_p_value(np.concatenate([first, second]), codes)


def is_known(feature: Feature, frame: pd.DataFrame) -> BoolArray:
    return np.asarray(frame.iloc[:, list(feature.columns)].notna().any(axis=1), dtype=bool)


def codes_of(feature: Feature, frame: pd.DataFrame, most: int = 20) -> IntArray:
    """A feature as codes from 0: its levels, or up to `most` equal shares of a number, and missing.

    These do not depend on the explainer's intervals. Levels that occur once count as one.
    """
    if feature.scale is not None:
        axis = to_axis(frame.iloc[:, feature.columns[0]], feature.scale)
        present = np.sort(axis[~np.isnan(axis)])
        most = int(np.clip(len(present) // 10, 2, most))
        cuts = np.unique(present)
        if len(cuts) > most:
            cuts = present[np.arange(1, most) * len(present) // most]
            # A value that fills whole shares, such as 0 for "none", stands alone.
            cuts = np.append(cuts, np.nextafter(cuts[1:][cuts[1:] == cuts[:-1]], -np.inf))
        codes = np.where(np.isnan(axis), -1, np.searchsorted(np.unique(cuts), axis))
    else:
        codes = feature.cells(frame).codes
        codes = np.where(np.bincount(codes)[codes] > 1, codes, -1)
    return np.unique(codes, return_inverse=True)[1]


def association(first: IntArray, second: IntArray) -> float:
    """Cramér's V with Bergsma's correction: 1 if either decides the other, 0 if chance could."""
    first_counts, second_counts, n = np.bincount(first), np.bincount(second), len(first)
    r, c = np.count_nonzero(first_counts), np.count_nonzero(second_counts)
    if min(r, c) < 2 or max(r, c) >= n:
        return 0.0
    cells, counts = np.unique(first * len(second_counts) + second, return_counts=True)
    row, column = np.divmod(cells, len(second_counts))
    phi2 = (counts**2 / first_counts[row] / second_counts[column]).sum() - 1
    freedom = (r - 1) * (c - 1)
    if special.chdtrc(freedom, max(n * phi2, 0)) > 0.001:
        return 0.0
    room = min(k - (k - 1) ** 2 / (n - 1) for k in (r, c)) - 1
    return float(np.sqrt(np.clip((phi2 - freedom / (n - 1)) / room, 0, 1)))


def association_despite_gaps(first: IntArray, second: IntArray, known: BoolArray) -> float:
    """The larger of the associations over all rows, and over those where both are known."""
    overall = association(first, second)
    if known.all() or known.sum() < LEAST_PAIRED:
        return overall
    return max(overall, association(first[known], second[known]))


def split_explained(axis: FloatArray, targets: FloatArray, least: int) -> float:
    """The R² of the best single cut of an axis, with at least so many rows on each side."""
    order, centred = np.argsort(axis, kind="stable"), targets - targets.mean(axis=0)
    total, below = (centred**2).sum(), np.arange(1, len(axis))
    ordered = axis[order]
    is_cut = (ordered[1:] > ordered[:-1]) & (np.minimum(below, len(axis) - below) >= least)
    if not is_cut.any() or total <= 1e-24 * (targets**2).sum():
        return 0.0
    sums = (centred[order].cumsum(axis=0)[:-1] ** 2).sum(axis=1)
    return float((sums * len(axis) / below / (len(axis) - below))[is_cut].max() / total)


def variation_explained(codes: IntArray, targets: FloatArray) -> float:
    """The R² of guessing each row of `targets` from the other rows with its code; at least 0."""
    centred = targets - targets.mean(axis=0)
    total = (centred**2).sum()
    if total <= 1e-24 * (targets**2).sum():
        return 0.0
    members = sparse.csr_array((np.ones(len(codes)), (codes, np.arange(len(codes)))))
    others = np.maximum(np.bincount(codes)[codes, None] - 1, 1)
    guesses = ((members @ centred)[codes] - centred) / others
    return max(0.0, float(1 - ((centred - guesses) ** 2).sum() / total))
