"""What two-sided bar charts share: names on the left, bars about zero, a note on the right.

All of it is drawn inside the chart's width, so that one spec fits a phone and a printed page.
"""

from __future__ import annotations

import json
from typing import Any

from ..._language.catalogue import say
from ..._language.portable import say_expr
from ..._results.evaluators import EVALUATORS
from ..._results.task import Task
from . import alt, theme


def expr(source: str) -> Any:
    """A Vega expression, as the value of any property."""
    return alt.ExprRef(expr=source)


def amount_expr(value: str, sign: str = "") -> str:
    """`formats.amount` as a Vega expression, or `formats.signed` with the sign "+"."""
    size = f"abs({value})"
    large = f"{size} >= 9999.5 ? '{sign},.0f' : {size} >= 10 ? '{sign}.0f'"
    small = f"{size} < 1e-9 ? '{sign}.1~e' : '{sign}.2~r'"
    return f"({value} == 0 ? '0' : replace(format({value}, {large} : {small}), 'e-', 'e−'))"


def tick_expr(value: str, sign: str = "") -> str:
    """A round number on an axis, with as many digits as tell it from its neighbours."""
    style = f"abs({value}) < 1e-9 ? '{sign}.6~e' : '{sign},.14~r'"
    return f"({value} == 0 ? '0' : format({value}, {style}))"


def bound_expr(value: str) -> str:
    """A round number just above a positive one, as text."""
    step = f"pow(10, floor(log({value}) / LN10) - ({value} < 1 ? 0 : 1))"
    return amount_expr(f"((floor({value} / {step} + 1e-9) + 1) * {step})")


def params(values: dict[str, Any]) -> list[Any]:
    """Parameters with their defaults."""
    return [alt.param(name=name, value=value) for name, value in values.items()]


def layout_params(left: float | str, right: float | str) -> list[Any]:
    """The texts that every bar chart has, and the columns' widths as shares of the whole.

    A share may be an expression, in which `narrow` says that the chart is on a phone.
    `extent` is the least reach of the axis either way, which puts several charts on one scale.
    `points` is the total to which a chart normalises, or 0. `measures_all` is the method's.
    """
    texts = {"title": "", "subtitle": "", "towards": "", "away": "", "unit": "", "axis_title": ""}
    shared_out = say_expr("chart-shared-axis", total="points")
    return [
        *params({**texts, "extent": 0, "max_features": 10, "points": 0}),
        alt.param(name="measures_all", value=True),
        alt.param(
            name="shown_unit",
            expr=f"points > 0 ? {json.dumps(EVALUATORS['probability'].unit)} : unit",
        ),
        alt.param(name="shown_axis", expr=f"points > 0 ? {shared_out} : axis_title"),
        alt.param(name="narrow", expr="width < 480"),
        alt.param(name="left", expr=f"min(width * ({left}), 260)"),
        alt.param(name="right", expr=f"width - min(width * ({right}), 220)"),
        alt.param(name="font_size", expr="narrow ? 11 : 13"),
    ]


def scale_texts(task: Task, column: int, evaluator: str) -> dict[str, str]:
    """Values for the parameters that name the directions and the unit."""
    naming = task.naming(column)
    return {
        "towards": say("chart-towards", **naming),
        "away": say("chart-away", **naming),
        "unit": EVALUATORS[evaluator].unit,
        "axis_title": with_own_unit(say("chart-axis", scale=evaluator, **naming), task, evaluator),
    }


def with_own_unit(title: str, task: Task, evaluator: str) -> str:
    """An axis's title, with a regression's unit if it has one."""
    has_unit = task.unit and evaluator == "prediction"
    return say("chart-with-unit", title=title, unit=task.unit) if has_unit else title


def heading() -> Any:
    """The parameter `title`, which takes no room where it is empty."""
    size = expr(f"length(title) > 0 ? {theme.CONFIG['title']['fontSize']} : 0")
    return alt.Title(expr("title"), limit=expr("width"), fontSize=size)


def across(field: str) -> Any:
    """The horizontal position of a field. The range leaves room for the numbers on the bars."""
    scale = alt.Scale(
        range=[expr("left + 2.6 * font_size"), expr("right - 2.6 * font_size")], nice=False
    )
    axis = alt.Axis(
        title=None,
        tickCount=expr("narrow ? 3 : width < 660 ? 4 : 6"),
        labelExpr=tick_expr("datum.value"),
        labelFlush=False,
        labelOverlap=True,
        grid=False,
    )
    return alt.X(field, type="quantitative", scale=scale, axis=axis)


def down() -> Any:
    """The vertical position, keyed by rank, since names can repeat or be JavaScript's own."""
    return alt.Y("row:O", axis=None, scale=alt.Scale(paddingInner=0, paddingOuter=0))


def frame_layers(shown: alt.Chart, reach: str) -> list[Any]:
    """A symmetric axis that covers the field `reach`, its zero line, and its two directions."""
    widest = shown.transform_aggregate(reach=f"max({reach})").transform_calculate(
        high="max(datum.reach, extent) || 1", low="-datum.high", zero="0"
    )
    words: dict[str, Any] = {"y": -9, "fontSize": 12, "limit": expr("width * 0.44"), "aria": False}
    middle = widest.encode(x=across("zero"))
    return [
        widest.mark_rule(opacity=0, y=0, aria=False).encode(x=across("low"), x2="high"),
        middle.mark_rule(color=theme.NEUTRAL, aria=False),
        # A title's own subtitle cannot follow a parameter.
        widest.transform_filter("length(subtitle) > 0")
        .mark_text(
            text=expr("subtitle"),
            x=0,
            y=expr("-18 - 16 * (isArray(subtitle) ? length(subtitle) : 1)"),
            align="left",
            fontSize=12,
            lineHeight=16,
            limit=expr("width"),
            color=theme.MUTED,
        )
        .properties(name="muted_subtitle"),
        middle.mark_text(
            text=expr("shown_axis"),
            y=expr("height + 30"),
            fontSize=12,
            color=theme.MUTED,
            description=expr("shown_axis"),
        ).properties(name="muted_axis"),
        middle.mark_text(
            text=expr("'← ' + away"), align="right", dx=-8, color=theme.AWAY, **words
        ).properties(name="away_words"),
        middle.mark_text(
            text=expr("towards + ' →'"), align="left", dx=8, color=theme.TOWARDS, **words
        ).properties(name="towards_words"),
    ]


def footer(rows: alt.Chart, size: str, extra: str = "0", under: str = "chart-others-under") -> Any:
    """A line under the chart on the rows left out, of which `extra` never reached it."""
    count = f"(datum.n + {extra})"
    limit = f"{bound_expr('datum.largest')} + (shown_unit ? ' ' + shown_unit : '')"
    meaning = f"measures_all ? {say_expr('method-zero')} : {say_expr('method-zero-unfitted')}"
    zero = say_expr("chart-others-zero", n=count, meaning=meaning)
    return (
        rows.transform_aggregate(n="count()", largest=f"max({size})")
        .transform_filter("datum.n > 0")
        .transform_calculate(
            words=f"datum.largest > 0 ? {say_expr(under, n=count, limit=limit)} : {zero}"
        )
        .mark_text(x=0, y=expr("height + 52"), align="left", fontSize=12, color=theme.MUTED)
        .encode(text="words:N", description="words:N")
        .properties(name="muted_footer")
    )
