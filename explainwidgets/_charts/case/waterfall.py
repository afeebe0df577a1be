"""The waterfall: from the average to this prediction, one feature at a time."""

from __future__ import annotations

from typing import Any

from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..base import alt, theme
from ..base.bars import down, expr, heading, tick_expr
from ..base.figure import Figure, chart_template
from ..base.marks import note, row_labels, row_lines, row_targets, side_color, subtitle
from .additive import START_LABEL, ends, path_figure, path_params, steps

_STEP = 30


@chart_template
def waterfall_template() -> alt.LayerChart:
    """Data `rows`: part, label, value, contribution, error; in shown units."""
    line = (
        steps()
        .transform_window(so_far="sum(effect)", sort=[alt.SortField("row")], frame=[None, 0])
        .transform_calculate(after="baseline + datum.so_far", before="datum.after - datum.effect")
        .encode(y=down())
    )
    first = ends().transform_calculate(row="0", name=START_LABEL).encode(y=down())
    last = ends().transform_calculate(row="1e6", name=say_expr("chart-this-case")).encode(y=down())
    link: dict[str, Any] = {"color": theme.NEUTRAL, "aria": False, "orient": "vertical"}
    layers = [
        row_lines(line, -_STEP / 2),
        last.mark_rule(x=0, x2=expr("width"), yOffset=-_STEP / 2, color=theme.NEUTRAL, aria=False),
        line.mark_tick(size=_STEP, yOffset=_STEP / 2, thickness=1, **link).encode(x=_x("after")),
        first.mark_tick(size=_STEP, yOffset=_STEP / 2, thickness=1, **link).encode(x=_x("start")),
        line.mark_bar(height=18, cornerRadius=2, aria=False)
        .encode(x=_x("before"), x2="after", color=side_color("effect"))
        .properties(name="bars"),
        line.mark_text(
            align=expr("datum.effect < 0 ? 'right' : 'left'"),
            dx=expr("datum.effect < 0 ? -5 : 5"),
            fontSize=12,
            aria=False,
        )
        .encode(x=_x("after"), text="number:N")
        .properties(name="numbers"),
        row_labels(line, "name").properties(name="labels"),
        line.mark_text(
            x=expr("width"),
            align="right",
            limit=expr("width - right"),
            fontSize=expr("font_size"),
            color=theme.MUTED,
            aria=False,
        )
        .encode(text="shown_value:N")
        .properties(name="muted_values"),
        *_end_layers(first, "start"),
        *_end_layers(last, "finish"),
        note(
            ends(), "axis", "axis_title", expr("(left + right) / 2"), expr("height + 30"), "center"
        ),
        subtitle(ends(), -6),
        row_targets(line),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(_STEP)
    ).add_params(*path_params(0.28, 0.2))
    return chart


def _x(field: str) -> Any:
    reach = [expr("left + 2.8 * font_size"), expr("right - 2.8 * font_size")]
    axis = alt.Axis(
        title=None,
        tickCount=expr("narrow ? 2 : 6"),
        labelExpr=tick_expr("datum.value") + " + suffix",
        labelFlush=False,
        labelOverlap=True,
        labelSeparation=10,
        grid=False,
    )
    scale = alt.Scale(range=reach, nice=False, zero=False, domainRaw=expr("domain"))
    return alt.X(field, type="quantitative", scale=scale, axis=axis)


def _end_layers(row: alt.Chart, end: str) -> list[Any]:
    placed = row.encode(x=_x(end))
    return [
        row_labels(row, "name", 600).properties(name=f"{end}_label"),
        placed.mark_circle(size=70, opacity=1, color=theme.NEUTRAL, aria=False),
        placed.transform_calculate(words=f"datum.name + ': ' + datum.{end}_text")
        .mark_text(align="left", dx=9, fontWeight=600)
        .encode(text=f"{end}_text:N", description="words:N")
        .properties(name=f"{end}_number"),
    ]


def waterfall_figure(one: Attributions, column: int, evaluator: str) -> Figure:
    """The waterfall of the one instance given, whose method must be additive."""
    return path_figure(waterfall_template, one, column, evaluator)
