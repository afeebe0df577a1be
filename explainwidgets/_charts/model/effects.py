"""A feature's effect: a line over a number with the cases beneath, or a row for each level."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from ..._analysis.effects.curves import Effect
from ..._analysis.effects.shapes import show_level
from ..._language.catalogue import say
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..base import alt, theme
from ..base.bars import down, expr, params, tick_expr, with_own_unit
from ..base.figure import Figure, Row, chart_template
from ..base.marks import note, once, row_labels, row_lines, row_targets
from .dependence import axis_ticks

#: Not the hues of "towards" and "away", which mean the same everywhere.
_COLOUR = "#8a5cd0"
MOST_SINGLES, _BINS = 20, 40
#: In pixels: the room for the numbers at the left, and the height of the bars of cases.
_GUTTER, _STRIP = 48, 30
#: The share of the width for the lane of gaps.
_GAP_LANE = 0.16
_NUMBERS = f"are_shares ? format(datum.value, '.4~p') : {tick_expr('datum.value')}"
_TEXTS = {"output_title": "", "label": "", "cases_title": "", "are_shares": False}

#: Which of some groups of cases, by their sizes, may be shown.
Showable = Callable[[IntArray], BoolArray]


@chart_template
def effect_template() -> alt.LayerChart:
    """Places run from 0 to 1. Data `points`: place, y, words, is_gap. Data `singles`: lists
    place and y. Data `bars`: start, end, height (0 to 1). Data `ticks`: place, label, room. Data
    `reach`: y."""
    across = alt.Scale(domain=[0, 1], range=[_GUTTER, expr("width")])
    x = alt.X("place:Q", scale=across, axis=None)
    inside: dict[str, Any] = {"labelAlign": "left", "labelBaseline": "bottom", "labelPadding": 0}
    y = alt.Y(
        "y:Q",
        scale=alt.Scale(zero=False, nice=5),
        axis=alt.Axis(title=None, tickCount=5, labelExpr=_NUMBERS, **inside),
    )
    points, singles, bars, ticks, reach = (
        alt.Chart(alt.NamedData(name=name))
        for name in ("points", "singles", "bars", "ticks", "reach")
    )
    line, gap = points.transform_filter("!datum.is_gap"), points.transform_filter("datum.is_gap")
    floor = f"height + {_STRIP + 8}"
    told: dict[str, Any] = {"tooltip": "words:N", "description": "words:N"}
    layers = [
        reach.mark_point(opacity=0, x=0, aria=False).encode(y=y),
        singles.transform_window(case="row_number()")
        .transform_flatten(["place", "y"])
        .mark_line(color=theme.NEUTRAL, strokeWidth=1, opacity=0.35, aria=False)
        .encode(x, y, detail="case:N"),
        line.mark_line(color=_COLOUR, strokeWidth=3, strokeJoin="round", aria=False).encode(x, y),
        gap.mark_circle(size=120, opacity=1, color=_COLOUR, aria=False).encode(x, y),
        points.mark_circle(size=160, opacity=0).encode(x, y, **told),
        bars.mark_rect(
            y=expr(f"{floor} - max({_STRIP} * datum.height, 1.5)"),
            y2=expr(floor),
            color=theme.NEUTRAL,
            opacity=0.6,
            aria=False,
        ).encode(x=alt.X("start:Q", scale=across, axis=None), x2="end"),
        ticks.mark_text(
            y=expr(f"{floor} + 11"),
            align=expr("datum.place > 0.97 ? 'right' : 'center'"),
            limit=expr("datum.room * width"),
            fontSize=11,
            color=theme.MUTED,
            aria=False,
        )
        .transform_filter("width >= 400 || !datum.odd")
        .encode(x=x, text="label:N")
        .properties(name="muted_ticks"),
        note(once("points"), "output", "output_title", 0, -24),
        note(
            once("bars").transform_filter("datum.n > 0"),
            "n",
            "cases_title",
            0,
            expr(f"{floor} - 7"),
        ),
        note(once("points"), "axis", "label", expr("width / 2"), expr(f"{floor} + 30"), "center"),
    ]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, height=240).add_params(*params(_TEXTS))
    return chart


@chart_template
def level_effect_template() -> alt.LayerChart:
    """Data `rows`: row, feature, level, label, x, number, cases, words. Data `reach`: x."""
    scale = alt.Scale(zero=False, nice=False, range=[expr("left + 14"), expr("width - 150")])
    axis = alt.Axis(title=None, tickCount=4, labelExpr=_NUMBERS, labelOverlap=True)
    x = alt.X("x:Q", scale=scale, axis=axis)
    rows = alt.Chart(alt.NamedData(name="rows")).encode(y=down())
    right: dict[str, Any] = {"align": "right", "fontSize": expr("font_size"), "aria": False}
    layers = [
        alt.Chart(alt.NamedData(name="reach")).mark_point(opacity=0, y=0, aria=False).encode(x=x),
        row_lines(rows, 12),
        row_labels(rows, "label"),
        rows.mark_circle(size=110, opacity=1, color=_COLOUR, aria=False).encode(x=x),
        rows.mark_text(x=expr("width - 72"), fontWeight=600, **right).encode(text="number:N"),
        rows.mark_text(x=expr("width"), color=theme.MUTED, **right)
        .encode(text="cases:N")
        .properties(name="muted_counts"),
        row_targets(rows),
        note(once("rows"), "output", "output_title", 0, -14),
        note(once("rows"), "n", "cases_title", expr("width"), -14, "right"),
    ]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, height=alt.Step(24)).add_params(
        *params(_TEXTS),
        alt.param(name="left", expr="min(width * 0.28, 200)"),
        alt.param(name="font_size", expr="width < 480 ? 11 : 13"),
    )
    return chart


def effect_figure(effect: Effect, showable: Showable | None = None) -> Figure:
    """With `showable`, it draws no single case, and only such groups of them as that allows."""
    task, naming = effect.task, effect.task.naming(effect.column)
    title = say("effects-axis", centred=effect.is_accumulated, **naming)
    texts = {
        "output_title": with_own_unit(title, task, task.own_scale),
        "label": effect.feature.label,
        "cases_title": say("effects-cases"),
        "are_shares": task.has_chances,
    }
    if effect.is_curve:
        return Figure(effect_template, _curve_data(effect.trimmed(), showable), texts)
    order = np.arange(len(effect.keys))
    if not len(effect.axis):
        order = np.argsort(-effect.means, kind="stable")
    levels = {**effect.feature.level_keys, None: effect.feature.missing_level}
    counts, heights = effect.counts, _short(effect, effect.means)
    rows = [
        {
            "row": row,
            "feature": effect.number,
            "level": levels.get(effect.keys[value], -1),
            "label": effect.text(value),
            "x": heights[value],
            "number": show_level(effect, effect.means[value]),
            "cases": say("score-count", n=counts[value]),
            "words": _words(effect, value),
        }
        for row, value in enumerate(order.tolist())
    ]
    reach = [{"x": end} for end in _reach(effect)]
    return Figure(level_effect_template, {"rows": rows, "reach": reach}, texts)


def drawn_singles(effect: Effect) -> FloatArray:
    """The curves of a few cases, spread evenly from the lowest to the highest.

    Numbers and scores are shifted to the height of the average, or their spread would flatten it.
    """
    if effect.is_accumulated or not effect.is_curve or len(effect.singles) < 2:
        return effect.singles[:0]
    order, n = np.argsort(effect.singles.mean(axis=1).round(9), kind="stable"), MOST_SINGLES
    drawn = effect.singles[np.unique(order[(2 * np.arange(n) + 1) * len(order) // (2 * n)])]
    if effect.task.has_chances:
        return drawn
    return np.asarray(drawn - (drawn - effect.means).mean(axis=1, keepdims=True))


def _curve_data(effect: Effect, showable: Showable | None) -> dict[str, list[Row]]:
    axis, n_points = effect.axis, len(effect.axis)
    has_gap = len(effect.keys) > n_points
    # Whole numbers that are few get a bar each.
    is_whole = (axis == axis.round()).all() and effect.feature.scale == "number"
    span = axis[-1] - axis[0]
    step = np.ceil((span + 1) / _BINS) if is_whole else span / _BINS
    edges = axis[0] - is_whole / 2 + step * np.arange(np.ceil((span + is_whole) / step - 1e-9) + 1)
    end = 1 - _GAP_LANE * has_gap

    def place(values: Any) -> Any:
        return np.round(end * (values - edges[0]) / (edges[-1] - edges[0]), 4).tolist()

    counts = np.append(np.histogram(effect.places, edges)[0], np.isnan(effect.places).sum())
    if showable is not None:
        counts *= showable(np.append(counts, len(effect.places) - counts.sum()))[:-1]
    middle = 1 - _GAP_LANE / 2
    starts, ends = [*place(edges[:-1]), middle - 0.02], [*place(edges[1:]), middle + 0.02]
    counts[-1] *= has_gap
    bars = [
        {"start": starts[at], "end": ends[at] - 0.002, "height": round(count / counts.max(), 2)}
        for at, count in enumerate(counts.tolist())
        if count
    ]
    places, heights = [*place(axis), middle], _short(effect, effect.means)
    points = [
        {"place": places[at], "y": y, "words": _words(effect, at), "is_gap": at == n_points}
        for at, y in enumerate(heights)
    ]
    ticks: list[Row] = [
        {"place": place(value), "label": text, "room": 0.3, "odd": at % 2}
        for at, (value, text) in enumerate(axis_ticks(effect.feature, axis).items())
        if not has_gap or place(value) < end - 0.04
    ]
    if has_gap:
        ticks.append({"place": middle, "label": effect.text(n_points), "room": _GAP_LANE + 0.04})
    singles = [] if showable else _short(effect, drawn_singles(effect)[:, :n_points])
    return {
        "points": points,
        "singles": [{"place": places[:n_points], "y": own} for own in singles],
        "bars": bars,
        "ticks": ticks,
        "reach": [{"y": end} for end in _reach(effect)],
    }


def _words(effect: Effect, value: int) -> str:
    level = show_level(effect, effect.means[value])
    return say("case-subject", label=effect.text(value), value=level)


def _reach(effect: Effect) -> list[float]:
    """Two ends that the axis covers, so that a change too small to speak of also looks small."""
    low, high = effect.means.min(), effect.means.max()
    room = max(10 * effect.task.least_change - (high - low), 0) / 2
    ends = np.array([low - room, high + room])
    is_chance = effect.task.has_chances and not effect.is_accumulated
    reach: list[float] = _short(effect, ends.clip(0, 1) if is_chance else ends)
    return reach


def _short(effect: Effect, heights: FloatArray) -> Any:
    """As lists, without digits that nobody can see."""
    least = max(effect.task.least_change, float(np.ptp(effect.means)) / 100) or 1e-6
    return (heights.round(1 - int(np.floor(np.log10(least)))) + 0.0).tolist()
