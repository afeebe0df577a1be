"""The beeswarm: every case's contribution for each feature, coloured by the feature's value."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from ..._language.catalogue import say
from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..._utils.arrays import FloatArray
from ..base import alt, theme
from ..base.bars import (
    across,
    amount_expr,
    down,
    expr,
    frame_layers,
    heading,
    layout_params,
    scale_texts,
)
from ..base.figure import Figure, Row, chart_template
from ..base.marks import note, once, row_lines
from .lanes import ON_AXIS, RAMP, Lanes, drawn_cases, lanes_of, swarm, table_rows, value_texts

_STEP, _MOST_DOTS, _MOST_LANES = 28, 4_000, 5


@chart_template
def beeswarm_template() -> alt.LayerChart:
    """Data `lanes`: row, label, nested. Data `dots`: row, position, label, value, contribution
    (in shown units), offset (−1 to 1), and shade (the value's rank from 0 to 1, or null)."""
    lanes = alt.Chart(alt.NamedData(name="lanes")).encode(y=down())
    dots = alt.Chart(alt.NamedData(name="dots")).transform_calculate(
        reach="abs(datum.contribution)",
        words="datum.label + (datum.value ? ': ' + datum.value : '') + ', ' + "
        f"{amount_expr('datum.contribution', '+')} + ' ' + unit",
    )
    placed = dots.encode(x=across("contribution"), y=down(), tooltip="words:N")
    style: dict[str, Any] = {"size": 18, "opacity": 0.75, "aria": False}
    style["yOffset"] = expr(f"datum.offset * {_STEP / 2 - 3}")
    ramp = alt.Scale(domain=np.linspace(0, 1, len(RAMP)).tolist(), range=RAMP, interpolate="rgb")
    shaded = placed.transform_filter("isValid(datum.shade)")
    key = dots.transform_aggregate(n="valid(shade)").transform_filter("datum.n > 0")
    stops = [alt.GradientStop(color, at / (len(RAMP) - 1)) for at, color in enumerate(RAMP)]
    below = expr("height + 54")
    layers = [
        row_lines(lanes.transform_filter("!datum.nested"), -_STEP / 2),
        *frame_layers(dots, "reach"),
        placed.transform_filter("!isValid(datum.shade)")
        .mark_circle(color=theme.NEUTRAL, **style)
        .properties(name="plain_dots"),
        shaded.mark_circle(**style)
        .encode(color=alt.Color("shade:Q", scale=ramp, legend=None))
        .properties(name="dots"),
        lanes.mark_text(
            x=expr("datum.nested ? 12 : 0"),
            align="left",
            limit=expr("left - (datum.nested ? 12 : 0)"),
            fontSize=expr("font_size - (datum.nested ? 1 : 0)"),
            fontWeight=expr("datum.nested ? 400 : 600"),
        )
        .encode(text="label:N", description="label:N")
        .properties(name="labels"),
        key.mark_rect(
            x=expr("(left + right) / 2 - 40"),
            x2=expr("(left + right) / 2 + 40"),
            y=expr("height + 50"),
            y2=expr("height + 58"),
            color=alt.LinearGradient(gradient="linear", stops=stops, x1=0, x2=1, y1=0, y2=0),
            aria=False,
        ),
        note(key, "low", say_expr("chart-low"), expr("(left + right) / 2 - 46"), below, "right"),
        note(key, "high", say_expr("chart-high"), expr("(left + right) / 2 + 46"), below),
        note(once("lanes"), "footer", "left_out", 0, expr("height + 76")),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(_STEP)
    ).add_params(*layout_params(0.24, 0), alt.param(name="left_out", value=""))
    return chart


def beeswarm_figure(
    results: Attributions,
    column: int,
    evaluator: str,
    max_features: int = 10,
    hide: Collection[int] = (),
) -> Figure:
    """The strongest features of a table. Those at the positions in `hide` show no values."""
    rows = table_rows(results)
    ranking = results.summary(column, evaluator).ranking()
    shown = ranking[:max_features].tolist()
    positions, sentence = drawn_cases(len(rows), max(_MOST_DOTS // max(len(shown), 10), 50))
    flat = results.scores.contributions(column, evaluator)
    effects = EVALUATORS[evaluator].scale * flat.reshape(len(rows), -1)[positions]
    rows, width = rows.take(positions), np.abs(effects).max() / 60
    lanes: list[Row] = []
    dots: list[Row] = []
    for part in shown:
        feature = rows.schema.features[part]
        places, texts = lanes_of(rows, part, _MOST_LANES), value_texts(feature, rows)
        if part in hide:
            blank = np.full(len(rows), np.nan)
            places, texts = Lanes(np.full(len(rows), ON_AXIS), [], blank), [""] * len(rows)
        shades = _shades(places)
        for lane, name in enumerate([feature.label, *places.names], ON_AXIS):
            members = np.flatnonzero(places.lane == lane)
            offsets = swarm(effects[members, part], width, 8)
            dots += [
                {
                    "row": len(lanes),
                    "position": int(positions[case]),
                    "label": feature.label,
                    "value": texts[case],
                    "contribution": float(f"{effects[case, part]:.4g}"),
                    "offset": round(float(offset), 2),
                    "shade": None if np.isnan(shades[case]) else round(float(shades[case]), 2),
                }
                for case, offset in zip(members, offsets, strict=True)
            ]
            lanes.append({"row": len(lanes), "label": name, "nested": lane != ON_AXIS})
    weaker = len(ranking) - len(shown)
    values = {
        **scale_texts(results.task, column, evaluator),
        "title": say("chart-beeswarm", **results.task.naming(column)),
        "subtitle": [sentence, *results.batch_caveats(column)],
        "left_out": say("chart-weaker-features", n=weaker) if weaker else "",
    }
    return Figure(beeswarm_template, {"lanes": lanes, "dots": dots}, values)


def _shades(places: Lanes) -> FloatArray:
    """Ranks, so that a few extreme values do not leave all the others one colour."""
    ranks = pd.Series(places.axis).rank()
    span = ranks.max() - ranks.min()
    return np.asarray((ranks - ranks.min()) / span if span > 0 else ranks * 0 + 0.5)
