"""The force plot: pushes from both sides, which meet at the prediction."""

from __future__ import annotations

from typing import Any

from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..base import alt, theme
from ..base.bars import expr, heading
from ..base.figure import Figure, chart_template
from ..base.marks import note, side_color, subtitle
from .additive import START_LABEL, ends, path_figure, path_params, steps

_TOP, _BOTTOM = 44, 70


@chart_template
def force_template() -> alt.LayerChart:
    """Data `rows`: part, label, value, contribution, error; in shown units."""
    by_row = [alt.SortField("row")]
    pushes = (
        steps()
        .transform_filter("datum.effect != 0")
        .transform_joinaggregate(total="sum(effect)")
        .transform_calculate(side="datum.effect < 0 ? -1 : 1")
        .transform_window(so_far="sum(effect)", sort=[*by_row], groupby=["side"], frame=[None, 0])
        # Names hang outwards, the innermost lowest, so that no leader crosses a name.
        .transform_window(
            depth="row_number()", sort=[alt.SortField("row", "descending")], groupby=["side"]
        )
        .transform_calculate(
            tail="baseline + datum.total - datum.so_far",
            head="datum.tail + datum.effect",
            middle="(datum.head + datum.tail) / 2",
            drop=f"{_BOTTOM} + 17 * datum.depth",
            # Numbers come first, since a narrow chart cuts texts short.
            caption="datum.number + ' · ' + datum.name"
            " + (datum.shown_value ? ': ' + datum.shown_value : '')",
        )
    )
    wide = pushes.encode(x=_x("middle"))
    pixels = "abs(scale('x', datum.head) - scale('x', datum.tail))"
    room = "datum.side > 0 ? scale('x', datum.middle) : width - scale('x', datum.middle)"
    layers = [
        wide.mark_rule(y=_BOTTOM, y2=expr("datum.drop + 5"), opacity=0.6, aria=False).encode(
            color=side_color("effect")
        ),
        pushes.mark_rect(stroke="white", strokeWidth=1)
        .encode(y=alt.value(_TOP), y2=alt.value(_BOTTOM))
        .encode(x=_x("tail"), x2="head", color=side_color("effect"))
        .encode(tooltip="words:N", description="words:N")
        .properties(name="bars"),
        wide.mark_point(
            y=(_TOP + _BOTTOM) / 2,
            shape=expr("datum.side > 0 ? 'triangle-right' : 'triangle-left'"),
            filled=True,
            color="white",
            size=90,
            opacity=expr(f"{pixels} > 16 ? 0.9 : 0"),
            aria=False,
        ),
        wide.mark_text(
            y=expr("datum.drop"),
            align=expr("datum.side > 0 ? 'right' : 'left'"),
            dx=expr("-5 * datum.side"),
            limit=expr(f"({room}) - 5"),
            fontSize=expr("font_size - 1"),
            aria=False,
        )
        .encode(text="caption:N")
        .properties(name="labels"),
        *_marker("start", START_LABEL, 10, {"color": theme.MUTED, "fontSize": 12}),
        *_marker("finish", say_expr("chart-this-case"), 28, {"fontWeight": 600}),
        _direction("towards", "towards + ' →'", 0, "left", theme.TOWARDS),
        _direction("away", "'← ' + away", expr("width"), "right", theme.AWAY),
        note(ends(), "axis", "axis_title", 0, -32),
        subtitle(ends(), 34),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=_BOTTOM
    ).add_params(*path_params(0.26, 0.26))
    return chart


def _x(field: str) -> Any:
    reach = [expr("left"), expr("right")]
    scale = alt.Scale(range=reach, nice=False, zero=False, domainRaw=expr("domain"))
    return alt.X(field, type="quantitative", scale=scale, axis=None)


def _marker(end: str, label: str, y: int, style: dict[str, Any]) -> list[Any]:
    """A named tick. The two names lean apart, so that neither crosses the other's tick."""
    placed = ends().encode(x=_x(end))
    rises = "datum.finish >= datum.start"
    on_right = rises if end == "finish" else f"!({rises})"
    room = f"({on_right}) ? width - scale('x', datum.{end}) : scale('x', datum.{end})"
    return [
        placed.mark_rule(y=y - 6, y2=_TOP, color=theme.INK, aria=False).properties(
            name=f"ink_{end}"
        ),
        placed.transform_calculate(words=f"datum.{end}_text + ' · ' + ({label})")
        .mark_text(
            y=y,
            align=expr(f"({on_right}) ? 'left' : 'right'"),
            dx=expr(f"({on_right}) ? 5 : -5"),
            limit=expr(f"({room}) - 5"),
            **style,
        )
        .encode(text="words:N", description="words:N")
        .properties(name=f"{end}_number"),
    ]


def _direction(name: str, text: str, x: Any, align: Any, color: str) -> Any:
    return (
        ends()
        .mark_text(
            text=expr(text),
            x=x,
            y=-12,
            align=align,
            fontSize=12,
            limit=expr("width / 2 - 6"),
            color=color,
            aria=False,
        )
        .properties(name=f"{name}_words")
    )


def force_figure(one: Attributions, column: int, evaluator: str) -> Figure:
    """The force plot of the one instance given, whose method must be additive."""
    return path_figure(force_template, one, column, evaluator)
