"""Dependence: one feature's contributions against its values, coloured by its closest partner."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.formats import show_number, show_value, significant
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..._utils.arrays import FloatArray
from ..base import alt, theme
from ..base.bars import amount_expr, expr, heading, params, scale_texts, tick_expr
from ..base.figure import Figure, Row, chart_template
from ..base.marks import note, once, subtitle
from .lanes import ON_AXIS, RAMP, Lanes, drawn_cases, lanes_of, swarm, table_rows, value_texts
from .partners import bands_of, strongest_partner

_MOST_DOTS, _MOST_LANES, _MOST_PARTNERS = 1_000, 7, 50
#: The share of the width for the lane of missing numbers.
_GAP_LANE = 0.18
_GUTTER = 36
_CATEGORIES = (RAMP[0], RAMP[3], "#c9a800", RAMP[2])
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down")


@chart_template
def dependence_template() -> alt.LayerChart:
    """Data `dots`: position, place (0 to 1), contribution (in shown units), value, band, color,
    shape. Data `ticks`: place, label, room, odd. Data `fences`: place. Data `key`: order, label,
    color, shape."""
    x = alt.X("place:Q", scale=alt.Scale(domain=[0, 1], range=[_GUTTER, expr("width")]), axis=None)
    numbers = tick_expr("datum.value", "+")
    # The numbers sit on their grid lines, inside the chart's width.
    inside: dict[str, Any] = {"labelAlign": "left", "labelBaseline": "bottom", "labelPadding": 0}
    axis = alt.Axis(title=None, tickCount=6, labelExpr=numbers, **inside)
    y = alt.Y("contribution:Q", axis=axis)
    look: dict[str, Any] = {
        "color": alt.Color("color:N", scale=None),
        "shape": alt.Shape("shape:N", scale=None),
    }
    key = alt.Chart(alt.NamedData(name="key"))
    spot = "datum.order % per_line * (width - 30) / per_line"
    line = expr("height + 84 + 18 * floor(datum.order / per_line)")
    side: dict[str, Any] = {"x": 0, "align": "left", "fontSize": 12, "aria": False}
    # The names of narrow lanes take turns on two lines.
    room = f"datum.room * (width - {_GUTTER})"
    crowded = f"isValid(datum.odd) && {room} < 110"
    layers = [
        alt.Chart(alt.NamedData(name="fences"))
        .mark_rule(color=theme.LINE, aria=False)
        .encode(x=x)
        .properties(name="line_fences"),
        once("dots")
        .transform_calculate(contribution="0")
        .mark_rule(color=theme.NEUTRAL, aria=False)
        .encode(y=y),
        alt.Chart(alt.NamedData(name="dots"))
        .transform_calculate(
            words=f"label + ': ' + datum.value + ', ' + {amount_expr('datum.contribution', '+')}"
            " + ' ' + unit + (datum.band ? ' (' + partner + ': ' + datum.band + ')' : '')"
        )
        .mark_point(filled=True, size=30, opacity=0.75, aria=False)
        .encode(x=x, y=y, tooltip="words:N", **look)
        .properties(name="dots"),
        alt.Chart(alt.NamedData(name="ticks"))
        .mark_text(
            y=expr(f"height + ({crowded} && datum.odd ? 25 : 13)"),
            limit=expr(f"{room} * ({crowded} ? 2 : 1)"),
            fontSize=11,
            color=theme.MUTED,
        )
        .encode(x=x, text="label:N", tooltip="label:N", description="label:N")
        .properties(name="muted_ticks"),
        once("dots")
        .mark_text(text=expr("'↑ ' + towards"), y=-24, color=theme.TOWARDS, **side)
        .properties(name="towards_words"),
        note(once("dots"), "unit", "width < 480 ? unit : axis_title", expr("width"), -24, "right"),
        note(once("dots"), "axis", "label", expr("width / 2"), expr("height + 42"), "center"),
        note(once("dots"), "key_title", "key_title", 0, expr("height + 64")),
        key.mark_point(
            filled=True, size=60, opacity=1, x=expr(f"{spot} + 5"), y=line, aria=False
        ).encode(**look),
        key.mark_text(
            x=expr(f"{spot} + 14"),
            y=line,
            align="left",
            fontSize=12,
            limit=expr("(width - 30) / per_line - 18"),
        )
        .encode(text="label:N", description="label:N")
        .properties(name="key_labels"),
        subtitle(once("dots"), 30),
    ]
    texts = ("title", "subtitle", "towards", "away", "unit", "axis_title", "label", "partner")
    chart: alt.LayerChart = alt.LayerChart(layer=layers, title=heading(), height=280).add_params(
        *params(dict.fromkeys((*texts, "key_title"), "")),
        alt.param(name="per_line", expr="width < 480 ? 2 : 4"),
    )
    return chart


def dependence_figure(
    results: Attributions,
    position: int,
    column: int,
    evaluator: str,
    hide: Collection[int] = (),
    partner: int | None = None,
) -> Figure:
    """The feature at `position`. Without a `partner`, the strongest that is not in `hide`."""
    rows = table_rows(results)
    positions, sentence = drawn_cases(len(rows), _MOST_DOTS)
    flat = results.scores.contributions(column, evaluator)
    matrix = EVALUATORS[evaluator].scale * flat.reshape(len(rows), -1)[positions]
    rows, effects, features = rows.take(positions), matrix[:, position], rows.schema.features
    own, feature = lanes_of(rows, position, _MOST_LANES), features[position]
    key_title = "chart-colour-found" if partner is None else "chart-colour"
    if partner is None:
        # A feature that never contributes takes part in no interaction.
        sizes = np.abs(matrix).mean(axis=0)
        strong = np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), _MOST_PARTNERS)]
        candidates = {at: matrix[:, at] for at in strong.tolist() if at not in {position, *hide}}
        partner = strongest_partner(rows, own, effects, candidates)
    bands, key = (np.zeros(len(rows), int), []) if partner is None else _key(rows, partner)
    looks = key or [{"label": "", "color": theme.NEUTRAL, "shape": _SHAPES[0]}]
    places, ticks, fences = _places(feature, own, effects)
    cases = zip(positions, places, effects, value_texts(feature, rows), bands, strict=True)
    dots = [
        {
            "position": int(case),
            "place": round(float(place), 4),
            "contribution": float(f"{effect:.4g}"),
            "value": value,
            "band": looks[band]["label"],
            "color": looks[band]["color"],
            "shape": looks[band]["shape"],
        }
        for case, place, effect, value, band in cases
    ]
    partner_label = "" if partner is None else features[partner].label
    values = {
        **scale_texts(results.task, column, evaluator),
        "title": say("chart-dependence", label=feature.label, **results.task.naming(column)),
        "subtitle": [sentence, *results.batch_caveats(column)],
        "label": feature.label,
        "partner": partner_label,
        "key_title": say(key_title, label=partner_label) if key else "",
    }
    data = {"dots": dots, "ticks": ticks, "fences": fences, "key": key}
    return Figure(dependence_template, data, values)


def _key(rows: RowData, partner: int) -> tuple[Any, list[Row]]:
    bands, names, n_ordered, n_categories = bands_of(rows, partner)
    ramp = [RAMP[round(step)] for step in np.linspace(0, len(RAMP) - 1, n_ordered)]
    colors = dict(enumerate(ramp or _CATEGORIES[:n_categories]))
    return bands, [
        {
            "order": order,
            "label": name,
            "color": colors.get(order, theme.NEUTRAL),
            "shape": _SHAPES[order],
        }
        for order, name in enumerate(names)
    ]


def _places(
    feature: FeatureSchema, own: Lanes, effects: FloatArray
) -> tuple[Any, list[Row], list[Row]]:
    """Where dots, ticks and the lines between lanes go, from 0 to 1."""
    on_axis, places = own.lane == ON_AXIS, np.zeros(len(effects))
    start = 1 - _GAP_LANE * len(own.names) if on_axis.any() else 0
    ticks: list[Row] = []
    if on_axis.any():
        low, high = own.axis[on_axis].min(), own.axis[on_axis].max()

        def place(value: Any) -> Any:
            return start * (0.03 + 0.94 * ((value - low) / (high - low) if high > low else 0.5))

        places[on_axis] = place(own.axis[on_axis])
        marks = axis_ticks(feature, own.axis[on_axis])
        ticks = [{"place": float(place(v)), "label": t, "room": 0.3} for v, t in marks.items()]
    room, fences = (1 - start) / max(len(own.names), 1), []
    for lane, name in enumerate(own.names):
        middle, members = start + room * (lane + 0.5), own.lane == lane
        offsets = swarm(effects[members], float(np.ptp(effects)) / 50, round(room * 90))
        places[members] = middle + 0.42 * room * offsets
        ticks.append({"place": middle, "label": name, "room": 0.96 * room, "odd": lane % 2})
        fences += [{"place": middle - room / 2}] * bool(start or lane)
    return places, ticks, fences


def axis_ticks(feature: FeatureSchema, axis: FloatArray) -> dict[float, str]:
    low, high = float(axis.min()), float(axis.max())
    if feature.scale != "number":
        moments = np.unique(np.linspace(low, high, 7)[1::2].round()).tolist()
        if feature.scale == "duration":
            return {at: show_value(pd.Timedelta(seconds=at)) for at in moments}
        unit = "D" if high - low > 7 * 86_400 else "s"
        stamps = [pd.Timestamp(at, unit="s", tz=feature.zone).tz_localize(None) for at in moments]
        return {at: show_value(s.floor(unit)) for at, s in zip(moments, stamps, strict=True)}
    if len(distinct := np.unique(axis)) <= 2:
        return {
            value: feature.styles[0].dress(show_number(value, high - low or np.inf))
            for value in distinct.tolist()
        }
    rough = (high - low) / 7
    steps = np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(rough))
    step = max(float(steps[steps >= rough][0]), float((axis == axis.round()).all()))
    values = np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step
    return {value: feature.styles[0].dress(significant(value, 12)) for value in values.tolist()}
