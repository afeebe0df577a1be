"""The checks' chart: a few lines over a share, beside a dashed one to compare them with."""

from __future__ import annotations

import json
from typing import Any

from ..._analysis.audit.findings import Plot
from ..base import alt, theme
from ..base.bars import expr, heading, params
from ..base.figure import Figure, chart_template

#: Not the hues of "towards" and "away", which mean the same everywhere. Shapes differ too.
_COLOURS = ["#8a5cd0", "#12968a", "#c9497f", "#8a7a1e"]
_SHAPES = ["circle", "square", "triangle-up", "diamond"]
WIDTH = 300


@chart_template
def lines_template() -> alt.LayerChart:
    """Data `rows`: series, order (−1 for the baseline), x, y, and optionally low and high."""
    rows = alt.Chart(alt.NamedData(name="rows"))
    x = alt.X(
        "x:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(title=None, format="%", tickCount=5)
    )
    y_axis = alt.Axis(title=None, tickCount=5, labelExpr="format(datum.value, y_format)")
    y = alt.Y("y:Q", scale=alt.Scale(zero=False), axis=y_axis)
    colour = expr(f"datum.order < 0 ? '{theme.NEUTRAL}' : {json.dumps(_COLOURS)}[datum.order % 4]")
    shape = expr(f"{json.dumps(_SHAPES)}[datum.order % 4]")
    dash = expr("datum.order < 0 ? [5, 4] : [1, 0]")
    own = rows.transform_filter("datum.order >= 0")
    key = rows.transform_aggregate(n="count()", groupby=["series", "order"])
    key_y = expr("height + 52 + 18 * (datum.order < 0 ? n_series : datum.order)")
    once = rows.transform_aggregate(n="count()")
    words: dict[str, Any] = {"fontSize": 12, "color": theme.MUTED, "limit": expr("width + 20")}
    layers = [
        own.transform_filter("isValid(datum.low)")
        .mark_rule(color=colour, aria=False)
        .encode(x=x, y=alt.Y("low:Q", axis=y_axis), y2="high"),
        rows.mark_line(color=colour, strokeDash=dash, aria=False).encode(x, y, detail="order:N"),
        own.mark_point(color=colour, shape=shape, filled=True, opacity=1, aria=False).encode(x, y),
        once.mark_text(text=expr("y_title"), x=0, y=-12, align="left", **words).properties(
            name="muted_y"
        ),
        once.mark_text(
            text=expr("x_title"), x=expr("width / 2"), y=expr("height + 30"), **words
        ).properties(name="muted_x"),
        key.mark_rule(y=key_y, color=colour, strokeDash=dash, strokeWidth=2, aria=False).encode(
            x=alt.value(0), x2=alt.value(20)
        ),
        key.transform_filter("datum.order >= 0")
        .mark_point(y=key_y, color=colour, shape=shape, filled=True, opacity=1, aria=False)
        .encode(x=alt.value(10)),
        key.mark_text(x=26, y=key_y, align="left", fontSize=12, limit=expr("width - 26")).encode(
            text="series:N", description="series:N"
        ),
    ]
    texts = {"title": "", "x_title": "", "y_title": "", "y_format": "%", "n_series": 1}
    chart: alt.LayerChart = alt.LayerChart(layer=layers, title=heading(), height=190).add_params(
        *params(texts)
    )
    return chart


def lines_figure(plot: Plot) -> Figure:
    lines = plot.lines
    series = [name for name in lines["series"].unique() if name != plot.baseline]
    order = {plot.baseline: -1, **{name: place for place, name in enumerate(series)}}
    rows = json.loads(lines.assign(order=lines["series"].map(order)).to_json(orient="records"))
    texts = {"title": plot.title, "x_title": plot.x_title, "y_title": plot.y_title}
    y_format = ".3~p" if plot.y_is_share else ",.4~r"
    return Figure(
        lines_template, {"rows": rows}, {**texts, "y_format": y_format, "n_series": len(series)}
    )
