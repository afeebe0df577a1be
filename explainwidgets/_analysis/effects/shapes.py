"""The shape of an effect in words. Every number in a sentence is a point of the curve."""

import math
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, get_args

import numpy as np

from ..._language.catalogue import say
from ..._language.formats import MINUS, quoted
from ..._results.evaluators import effect_size
from ..._utils.arrays import FloatArray
from .curves import Effect

#: A piece keeps this close to a straight line, as a share of the curve's range: the closest of
#: these with which a few pieces do.
_TOLERANCES, _MOST_PIECES = (0.1, 0.15, 0.2, 0.25, 0.3), 4
#: Slopes, where 1 crosses the whole range over the whole axis. A steep piece is also this high.
_FLAT, _STEEP, _HIGH = 0.5, 3.0, 0.25
#: A piece that moves by this share of the range against its own way is said to be rough.
ROUGH = 0.15

Way = Literal["flat", "rises", "falls", "soars", "plunges"]
_SIGNS = {"flat": 0, "rises": 1, "soars": 1, "falls": -1, "plunges": -1}


class Piece(NamedTuple):
    """A stretch of a curve, from one of its points to another."""

    way: Way
    first: int
    last: int
    is_rough: bool = False


def pieces_of(x: FloatArray, y: FloatArray, least: float) -> list[Piece]:
    """A curve as a few straight pieces, or none if it has too many bends for that."""
    height = float(np.ptp(y))
    if height <= max(least, 1e-9 * np.abs(y).max()):
        return [Piece("flat", 0, len(x) - 1)]
    x, y = (x - x[0]) / (x[-1] - x[0]), (y - y.min()) / height
    for tolerance in _TOLERANCES:
        pieces = _pieces(x, y, max(tolerance, least / height / 2), max(ROUGH, least / height))
        if len(pieces) <= _MOST_PIECES:
            return pieces
    for way, own in zip(get_args(Way)[1:3], (y, -y), strict=True):
        if setback(own) <= ROUGH:  # A staircase.
            return [Piece(way, 0, len(x) - 1)]
    return []


def setback(curve: FloatArray) -> float:
    """The most that a curve falls below an earlier point."""
    return float((np.maximum.accumulate(curve) - curve).max())


def _pieces(x: FloatArray, y: FloatArray, tolerance: float, rough: float) -> list[Piece]:
    """Of a curve in the unit square. Neighbours that go the same way are joined."""

    def way(ends: tuple[int, int]) -> Way:
        change = y[ends[1]] - y[ends[0]]
        slope = abs(change) / (x[ends[1]] - x[ends[0]])
        if abs(change) <= tolerance and slope <= _FLAT:
            return "flat"
        if abs(change) >= _HIGH and slope >= _STEEP:
            return "soars" if change > 0 else "plunges"
        return "rises" if change > 0 else "falls"

    pieces = []
    for own, run in groupby(pairwise(_corners(x, y, tolerance)), way):
        corners = np.ravel(list(run)).tolist()
        part = y[corners[0] : corners[-1] + 1] * (_SIGNS[own] or 1)
        against = setback(part) if _SIGNS[own] else np.ptp(part)
        pieces.append(Piece(own, corners[0], corners[-1], bool(against > rough)))
    return pieces


def _corners(x: FloatArray, y: FloatArray, tolerance: float) -> list[int]:
    """Douglas and Peucker's (1973) simplification, less the corners that later ones made idle."""

    def misses(corners: list[int]) -> FloatArray:
        return np.asarray(np.abs(y - np.interp(x, x[corners], y[corners])))

    corners = [0, len(x) - 1]
    while (missed := misses(corners)).max() > tolerance:
        corners = sorted([*corners, int(missed.argmax())])
    for corner in corners[1:-1]:
        if misses(others := [own for own in corners if own != corner]).max() <= tolerance:
            corners = others
    return corners


def shape_sentence(effect: Effect) -> str:
    """What the average does, and whether single cases do otherwise."""
    effect, least = effect.trimmed(), effect.task.least_change
    about = {"label": effect.feature.label, "centred": effect.is_accumulated}
    about |= effect.task.naming(effect.column)
    if effect.is_curve:
        last = len(effect.axis) - 1
        ends = {"first": effect.text(0), "last": effect.text(last)}
        said = [say("effects-curve", **about, **ends, shape=_shape(effect, least))]
        if last + 1 < len(effect.keys):
            said.append(say("effects-gap", output=show_level(effect, effect.means[-1])))
    else:
        said = [say("effects-levels", **about, n=len(effect.keys), shape=_ranking(effect, least))]
    if not effect.is_accumulated:
        swing = np.ptp(effect.singles, axis=1).mean()
        if swing > 2 * max(np.ptp(effect.means), least, 1e-9 * np.abs(effect.means).max()):
            said.append(say("effects-mixed"))
    return " ".join(said)


def show_level(effect: Effect, level: float) -> str:
    """A height of the curve: an output, or an accumulated effect with its sign."""
    task, least = effect.task, effect.task.least_change
    if task.is_regression and least:  # An average of predictions is not known to the cent.
        level = round(float(level), 1 - math.floor(math.log10(least)))
    if not effect.is_accumulated:
        return task.show_output(float(level), effect.column)
    level = 0 if abs(level) < least / 100 else float(level)
    sign = "+" if level > 0 else MINUS if level < 0 else ""
    return sign + effect_size(abs(level), task.own_scale, task.unit)


def _band(effect: Effect, levels: FloatArray) -> str:
    low, high = show_level(effect, levels.min()), show_level(effect, levels.max())
    return low if low == high else say("value-from-to", low=low, high=high)


def _extremes(effect: Effect, levels: FloatArray) -> dict[str, str]:
    def named(value: int) -> str:
        is_word = isinstance(effect.keys[value], str | tuple) or not len(effect.axis)
        return quoted(effect.text(value)) if is_word else effect.text(value)

    return {
        "top": named(int(levels.argmax())),
        "bottom": named(int(levels.argmin())),
        "high": show_level(effect, levels.max()),
        "low": show_level(effect, levels.min()),
    }


def _ranking(effect: Effect, least: float) -> str:
    if np.ptp(effect.means) <= max(least, 1e-9 * np.abs(effect.means).max()):
        return say("effects-still", band=_band(effect, effect.means))
    return say("effects-ranking", **_extremes(effect, effect.means))


def _shape(effect: Effect, least: float) -> str:
    curve = effect.means[: len(effect.axis)]
    pieces = pieces_of(effect.axis, curve, least)
    if pieces == [Piece("flat", 0, len(curve) - 1)]:
        return say("effects-still", band=_band(effect, curve))
    if all(piece.way == "flat" for piece in pieces):
        return say("effects-wavy", **_extremes(effect, curve))
    clauses = []
    for way, first, last, is_rough in pieces:
        if way == "flat":
            band = _band(effect, curve[first : last + 1])
            clause = say("effects-rough" if is_rough else "effects-flat", band=band, then=first > 0)
        else:
            start, end = show_level(effect, curve[first]), show_level(effect, curve[last])
            clause = say(
                "effects-then" if first else "effects-first", way=way, start=start, end=end
            )
        if last < len(curve) - 1:
            clause = say("effects-until", clause=clause, flat=way == "flat", at=effect.text(last))
        clauses.append(
            say("effects-uneven", clause=clause) if is_rough and way != "flat" else clause
        )
    return ", ".join(clauses)
