"""A raw column's term of a linear score, as polynomials that are equal to it but for rounding.

Behind a scaler, one straight line does. Bins give constants, and splines their own polynomials.
For a logarithm or a power, pieces are halved until their polynomials hold to nine digits.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from ..._utils.arrays import FloatArray, IntArray
from .fields import Field, LevelField, OrderedField
from .probing import FRESH_VALUES, Search, with_gap

DEGREE = 7
_MOST_PIECES = 10_000
#: Chebyshev's points from 0 to 1, which keep a fit even. There are twice as many as it needs.
_NODES = (1 - np.cos(np.linspace(0, np.pi, 2 * DEGREE + 3))) / 2


class _Piece(NamedTuple):
    """A polynomial in (x − origin) / width, with a column of coefficients for each sum."""

    last: float
    origin: float
    width: float
    coefficients: FloatArray


@dataclass(frozen=True, eq=False)
class Term:
    """Piece i holds up to and including `cuts[i]`. Then follow the rest's piece, and a gap's."""

    cuts: FloatArray
    origins: FloatArray
    widths: FloatArray
    #: Of shape (pieces, DEGREE + 1, sums).
    coefficients: FloatArray
    #: How large the term gets for observed values, against which rounding is measured.
    size: float

    @classmethod
    def of(cls, pieces: list[_Piece], gap: FloatArray, size: float) -> "Term":
        pieces = [*sorted(pieces, key=lambda piece: piece.last), _constant(0, gap)]
        lasts, origins, widths, coefficients = map(np.array, zip(*pieces, strict=True))
        # Of neighbours that are the same constant, the last stands for all.
        is_flat = np.count_nonzero(coefficients[:, 1:], axis=(1, 2)) == 0
        kept = np.ones(len(pieces), dtype=bool)
        kept[:-2] = ~is_flat[:-2] | (coefficients[:-2] != coefficients[1:-1]).any(axis=(1, 2))
        return cls(lasts[kept][:-2], origins[kept], widths[kept], coefficients[kept], size)

    def __call__(self, numbers: FloatArray) -> FloatArray:
        at = np.where(np.isnan(numbers), -1, np.searchsorted(self.cuts, numbers))
        shares = np.nan_to_num((numbers - self.origins[at]) / self.widths[at])[:, None]
        by_power = self.coefficients[at].swapaxes(0, 1)
        return np.asarray(polynomial.polyval(shares, by_power, tensor=False))


def find_term(
    field: Field, precision: float, special: FloatArray, rng: np.random.Generator
) -> Search[Term]:
    """`precision` is the relative error that counts as rounding."""
    if isinstance(field, LevelField):
        terms = yield with_gap(field, np.arange(len(field.levels), dtype=np.float64))
        levels = [_constant(*pair) for pair in enumerate(terms[:-1] if field.levels else terms)]
        return Term.of(levels, terms[-1], np.abs(terms).max())
    assert isinstance(field, OrderedField)
    grid = field.grid(special)
    results = yield with_gap(field, values := field.at(grid))
    terms, gap = results[:-1], results[-1]
    first, last = field.ordinals(field.observed[[0, -1]]).tolist()
    size = float(np.abs(terms[(grid >= first) & (grid <= last)]).max(initial=0))
    middle = float(np.median(field.observed))
    ends = [(int(grid[0]), first - 1), (first, last), (last + 1, int(grid[-1]))]
    pieces: list[_Piece] = []
    knots = None
    while ends := [(low, high) for low, high in ends if low <= high]:
        if len(pieces) + len(ends) > _MOST_PIECES:
            return None
        low, high = field.at(np.array(ends)).T[..., None]
        nodes = field.snap(np.clip(low + (high - low) * _NODES, low, high))
        nodes[:, -1] = high[:, 0]
        results = (yield nodes.ravel()).reshape(*nodes.shape, -1)
        failed = []
        for (start, stop), x, y in zip(ends, nodes, results, strict=True):
            inside = slice(*np.searchsorted(grid, [start, stop + 1]))
            known = np.append(x, values[inside]), np.vstack([y, terms[inside]])
            if piece := _fit(*known, middle, precision, size):
                pieces.append(piece)
            else:
                failed.append((start, stop))
        if failed and knots is None:
            knots = yield from _knots(field, grid, terms, precision * size)
        ends = [part for start, stop in failed for part in _split(start, stop, knots)]
    term, fresh = Term.of(pieces, gap, size), field.draw(FRESH_VALUES, rng)
    return term if _agree(term(fresh), (yield fresh), 4 * precision, size) else None


def _constant(last: float, term: FloatArray) -> _Piece:
    return _Piece(last, 0, 1, np.vstack([term, np.zeros((DEGREE, len(term)))]))


def _agree(ours: FloatArray, theirs: FloatArray, precision: float, size: float) -> bool:
    return bool((np.abs(ours - theirs) <= precision * (size + np.abs(theirs))).all())


def _fit(
    x: FloatArray, y: FloatArray, middle: float, precision: float, size: float
) -> _Piece | None:
    """The simplest polynomial through the nodes, which come first, that holds for all points."""
    low, high = 0, len(_NODES) - 1
    if (y == y[0]).all() or x[low] == x[high]:
        return _constant(x[high], y[0])
    # Measured from its far end, a long piece would lose all digits at the end where the data is.
    near, far = (low, high) if abs(x[low] - middle) <= abs(x[high] - middle) else (high, low)
    shares, coefficients = (x - x[near]) / (x[far] - x[near]), _constant(0, y[near]).coefficients
    for degree in (1, 3, DEGREE):
        powers = polynomial.polyvander(shares, degree)[:, 1:]
        fitted = np.linalg.lstsq(powers[: high + 1], y[: high + 1] - y[near])[0]
        if _agree(y[near] + powers @ fitted, y, precision, size):
            coefficients[1 : degree + 1] = fitted
            return _Piece(x[high], x[near], x[far] - x[near], coefficients)
    return None


def _knots(
    field: OrderedField, grid: IntArray, terms: FloatArray, noise: float
) -> Search[IntArray]:
    """The points of the grid at which the term jumps or bends. Halving would find them slowly."""
    values, reach = field.at(grid), max(field.span * 1e-6, field.step or 0)
    sides = [field.snap(np.clip(values + way, field.low, field.high)) for way in (-reach, reach)]
    below, above = np.split((yield np.concatenate(sides)), 2)
    bends = np.abs(below + above - 2 * terms) > noise + 1e-12 * np.abs(terms)
    return grid[bends.any(axis=1)]


def _split(start: int, stop: int, knots: IntArray | None) -> list[tuple[int, int]]:
    """Around a piece's middle knot, or else in halves."""
    assert knots is not None
    if len(inside := knots[slice(*np.searchsorted(knots, [start, stop + 1]))]):
        knot = int(inside[len(inside) // 2])
        return [(start, knot - 1), (knot, knot), (knot + 1, stop)]
    return [(start, (start + stop) // 2), ((start + stop) // 2 + 1, stop)]
