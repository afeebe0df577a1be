"""Combinations of two features' values that the reference rows hardly ever have.

Two values *clash* if their levels hardly ever meet, though chance would often join them; or if the
features rise or fall together, and hardly any reference row lies as far off that line.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from .._inputs.table.features import FeatureSchema
from .._inputs.table.forgetting import Forgetting
from .._inputs.table.intervals import to_axis
from .._inputs.table.rows import Rows
from .._utils.arrays import FloatArray, IntArray, offsets_of

NO_CLASH = -1
#: Two levels clash if chance would put them together in this many reference rows, and they are
#: together in at most this share of those.
_EXPECTED_TOGETHER, _RARELY = 10, 0.02
#: Features have a line from this rank correlation on, and this share of rows lies off each side.
_CORRELATED, _OFF_LINE = 0.6, 0.005
#: The scatter about a line varies along it, so each stretch with enough rows has ends of its own.
_STRETCHES, _STRETCH_ROWS, _MARGIN = 20, 50, 0.02
#: A line needs so many rows with both values that its tail holds one.
_LEAST_ROWS = round(1 / _OFF_LINE)
_MOST_ROWS, _MOST_CELLS = 20_000, 1_000_000


@dataclass(frozen=True, eq=False)
class Positions:
    """Where values lie: their levels, and their ranks from 0 to 1 (NaN where there is no order)."""

    levels: IntArray
    ranks: FloatArray


@dataclass(frozen=True, eq=False)
class Relations:
    """What ties one feature to its `partners`. Other arrays run over those."""

    partners: IntArray
    #: By own level and `starts` plus the partner's: how many rows chance would give a clash.
    surprises: FloatArray
    starts: IntArray
    #: Of the own rank less `slopes` times the partner's, the usual ends in each stretch of the
    #: partner's ranks; infinite without a line.
    slopes: FloatArray
    low: FloatArray
    high: FloatArray

    @cached_property
    def members(self) -> frozenset[int]:
        return frozenset(self.partners.tolist())


class Cooccurrence:
    """The reference rows' relations, each feature's worked out when it is first asked for."""

    def __init__(self, reference: Rows) -> None:
        self._features = reference.space.features
        most = int(np.clip(_MOST_CELLS // len(self._features), 1_000, _MOST_ROWS))
        rows = reference.take(np.arange(0, len(reference), -(-len(reference) // most)))
        axes = [numeric_axis(feature, rows.frame) for feature in self._features]
        self._sorted = [np.sort(axis[~np.isnan(axis)]) for axis in axes]
        self._reference = self.locate(rows)
        self._sizes = np.array([len(feature.levels) for feature in self._features])
        self._relations: dict[int, Relations] = {}

    def ranks(self, feature: int, axis: FloatArray) -> FloatArray:
        """The mid-ranks of points on a feature's axis."""
        known = self._sorted[feature]
        twice = np.searchsorted(known, axis) + np.searchsorted(known, axis, "right")
        return np.where(np.isnan(axis), np.nan, twice / (2 * len(known) or np.nan))

    def quantiles(self, feature: int, most: int) -> FloatArray:
        """Points of a feature's axis at even ranks, from which others' ranks can be read."""
        known = self._sorted[feature]
        count = min(most, len(known))
        return known[((np.arange(count) + 0.5) * len(known) / count).astype(np.int64)]

    def locate(self, rows: Rows) -> Positions:
        """The values of some rows, of shape (rows, features)."""
        ranks = [self.ranks(at, numeric_axis(f, rows.frame)) for at, f in enumerate(self._features)]
        return Positions(rows.levels, np.column_stack(ranks))

    def partners(self, feature: int) -> frozenset[int]:
        """The features with which this one can clash."""
        return self.relations_of(feature).members

    def clashes(self, feature: int, new: Positions, rows: Positions) -> IntArray:
        """The feature with which each new value clashes most in each row, of shape (rows, values).

        A value of the row's own level, or nearer to a line than its own, brings no new clash.
        """
        ties = self.relations_of(feature)
        if not len(ties.partners):
            return np.full((len(rows.levels), len(new.levels)), NO_CLASH)
        theirs = (rows.levels[:, ties.partners] + ties.starts)[:, None]
        surprises = ties.surprises[new.levels[:, None], theirs]
        line = (ties.slopes * rows.ranks[:, ties.partners])[:, None]
        off, own = new.ranks[:, None] - line, rows.ranks[:, feature, None, None] - line
        at = np.arange(len(ties.partners)), _stretch(rows.ranks[:, None, ties.partners])
        beyond = np.fmax(off - np.fmax(ties.high[at], own), np.fmin(ties.low[at], own) - off)
        # A line outranks any count: it names the feature that the value belongs with.
        surprises = np.where(beyond > 0, _MOST_ROWS + beyond, surprises)
        is_new = surprises.any(axis=2) & (new.levels != rows.levels[:, [feature]])
        return np.where(is_new, ties.partners[surprises.argmax(axis=2)], NO_CLASH)

    def relations_of(self, feature: int) -> Relations:
        if feature not in self._relations:
            surprises, (slopes, low, high) = self._surprises(feature), self._lines(feature)
            owner = np.arange(len(self._sizes)).repeat(self._sizes)
            is_tied = (np.bincount(owner, surprises.any(axis=0)) > 0) | (slopes != 0)
            is_tied[feature] = False
            at = np.flatnonzero(is_tied)
            starts = offsets_of(self._sizes[at])[:-1]
            self._relations[feature] = Relations(
                at, surprises[:, is_tied[owner]], starts, slopes[at], low[at], high[at]
            )
        return self._relations[feature]

    def _surprises(self, feature: int) -> FloatArray:
        """By the feature's level and the levels of all features, in one numbering."""
        levels, offsets = self._reference.levels, offsets_of(self._sizes)
        cells = levels[:, [feature]] * offsets[-1] + levels + offsets[:-1]
        shape = self._sizes[feature], offsets[-1]
        together = np.bincount(cells.ravel(), minlength=shape[0] * shape[1]).reshape(shape)
        expected = np.outer(together.sum(axis=1), together.sum(axis=0)) / together.sum()
        return np.where(
            (expected >= _EXPECTED_TOGETHER) & (together <= _RARELY * expected), expected, 0
        )

    def _lines(self, feature: int) -> tuple[FloatArray, FloatArray, FloatArray]:
        ranks = self._reference.ranks
        slopes, reach = np.zeros(ranks.shape[1]), np.full((ranks.shape[1], _STRETCHES), np.inf)
        low, high = -reach, reach
        correlations = pairwise_correlations(ranks[:, feature], ranks, _LEAST_ROWS)
        for other in np.flatnonzero(np.abs(correlations) >= _CORRELATED):
            slopes[other] = np.sign(correlations[other])
            off = ranks[:, feature] - slopes[other] * ranks[:, other]
            low[other], high[other] = np.nanquantile(off, [_OFF_LINE, 1 - _OFF_LINE])
            stretches = np.where(np.isnan(off), _STRETCHES, _stretch(ranks[:, other]))
            for at in np.flatnonzero(np.bincount(stretches)[:_STRETCHES] >= _STRETCH_ROWS):
                ends = np.quantile(off[stretches == at], [_OFF_LINE, 1 - _OFF_LINE])
                low[other, at] = max(low[other, at], ends[0] - _MARGIN)
                high[other, at] = min(high[other, at], ends[1] + _MARGIN)
        return slopes, low, high


def _stretch(ranks: FloatArray) -> IntArray:
    return np.asarray(np.minimum(np.fmax(ranks, 0) * _STRETCHES, _STRETCHES - 1), np.int64)


def pairwise_correlations(column: FloatArray, matrix: FloatArray, least: int) -> FloatArray:
    """Pearson's r with each column of a matrix, where both are known; 0 on under `least` rows."""
    known = ~np.isnan(matrix) & ~np.isnan(column)[:, None]
    counts = known.sum(axis=0)
    a, b = (np.where(known, values, 0) for values in (column[:, None], matrix))
    a, b = (known * (values - values.sum(axis=0) / np.maximum(counts, 1)) for values in (a, b))
    spread = np.sqrt((a**2).sum(axis=0) * (b**2).sum(axis=0))
    is_defined = (counts >= least) & (spread > 1e-9)
    return np.asarray((a * b).sum(axis=0) / np.where(is_defined, spread, np.inf)).clip(-1, 1)


def unusual_changes(rows: Rows, tried: Forgetting) -> IntArray:
    """Which single changes give a combination that the reference rows hardly ever have.

    The shape is (rows, all values), like that of `tried.same`. An entry is the number of the
    feature that the tried value clashes with in that row, or `NO_CLASH`.
    """
    cooccurrence = Cooccurrence(rows.space.reference)
    own, features = cooccurrence.locate(rows), rows.space.features
    blocks: list[IntArray] = []
    for number, (feature, values) in enumerate(zip(features, tried.values, strict=True)):
        alone = replace(feature, columns=tuple(range(len(feature.columns))))
        new = Positions(
            alone.locate(values), cooccurrence.ranks(number, numeric_axis(alone, values))
        )
        step = max(1, _MOST_CELLS // (len(values) * len(features)))
        chunks = [
            cooccurrence.clashes(number, new, Positions(own.levels[at], own.ranks[at]))
            for at in (slice(start, start + step) for start in range(0, len(rows), step))
        ]
        blocks.append(np.vstack(chunks).astype(np.int32))
    return np.hstack(blocks)


def numeric_axis(feature: FeatureSchema, frame: pd.DataFrame) -> FloatArray:
    """A number's or date's place on its axis; NaN for a gap, and for any other feature."""
    if feature.scale is None:
        return np.full(len(frame), np.nan)
    return to_axis(frame.iloc[:, feature.columns[0]], feature.scale)
