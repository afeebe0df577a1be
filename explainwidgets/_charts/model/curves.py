"""A small chart of one curve or scatter, beside a dashed line to compare it with."""

from __future__ import annotations

from typing import Any

from ..._analysis.performance.curves import Curve
from ..base import alt, theme
from ..base.bars import expr, params, tick_expr
from ..base.figure import Figure, chart_template
from ..base.marks import note, once

WIDTH = 290
#: Not the hues of "towards" and "away", which mean the same everywhere.
_COLOUR = "#8a5cd0"


@chart_template
def curve_template() -> alt.LayerChart:
    """Data `baseline`, `line`, `dots` and `marked`: x, y and order."""
    numbers = f"are_shares ? format(datum.value, '.3~p') : {tick_expr('datum.value')}"
    axis = alt.Axis(
        title=None, tickCount=4, labelExpr=numbers, labelOverlap=True, labelSeparation=8
    )
    scale = alt.Scale(zero=False, nice=True)
    place = alt.X("x:Q", axis=axis, scale=scale), alt.Y("y:Q", axis=axis, scale=scale)
    baseline, line, dots, marked = (
        alt.Chart(alt.NamedData(name=name)).encode(*place)
        for name in ("baseline", "line", "dots", "marked")
    )
    own: dict[str, Any] = {"color": _COLOUR, "aria": False}
    layers = [
        baseline.mark_line(color=theme.NEUTRAL, strokeDash=[5, 4], strokeWidth=1.5, aria=False),
        line.mark_line(**own).encode(order="order:Q"),
        dots.mark_circle(size=22, opacity=expr("dot_opacity"), **own),
        marked.mark_point(
            size=110, strokeWidth=2, opacity=1, color=theme.INK, aria=False
        ).properties(name="ink_ring"),
        note(once("baseline"), "y", "y_title", 0, -12),
        note(once("baseline"), "x", "x_title", expr("width / 2"), expr("height + 30"), "center"),
    ]
    texts = {"title": "", "x_title": "", "y_title": "", "are_shares": True, "dot_opacity": 1}
    title = alt.Title(expr("title"), fontSize=13)
    chart: alt.LayerChart = alt.LayerChart(layer=layers, title=title, height=190)
    return chart.add_params(*params(texts))


def curve_figure(curve: Curve) -> Figure:
    points = {"baseline": curve.baseline, "line": curve.line, "dots": curve.dots}
    rows = {name: own.tolist() for name, own in points.items()}
    rows["marked"] = [curve.marked] if curve.marked else []
    data = {
        name: [{"x": float(x), "y": float(y), "order": at} for at, (x, y) in enumerate(own)]
        for name, own in rows.items()
    }
    titles = {"title": curve.title, "x_title": curve.x_title, "y_title": curve.y_title}
    look = {"are_shares": curve.are_shares, "dot_opacity": 0.45 if len(curve.dots) > 50 else 1}
    return Figure(curve_template, data, titles | look)
