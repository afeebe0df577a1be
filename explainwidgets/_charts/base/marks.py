"""Marks that the charts of Shapley values and of agreement share."""

from __future__ import annotations

from typing import Any, Literal

from . import alt, theme
from .bars import expr


def side_color(field: str) -> Any:
    """The colour of a direction, by the sign of a field."""
    away = alt.when(f"datum.{field} < 0").then(alt.value(theme.AWAY))
    return away.otherwise(alt.value(theme.TOWARDS))


def once(data: str) -> alt.Chart:
    """A single row, for marks that parameters fill."""
    chart: alt.Chart = alt.Chart(alt.NamedData(name=data)).transform_aggregate(n="count()")
    return chart


def note(rows: alt.Chart, name: str, text: str, x: Any, y: Any, align: Any = "left") -> Any:
    """Small, quiet words from an expression."""
    return rows.mark_text(
        text=expr(text),
        x=x,
        y=y,
        align=align,
        fontSize=12,
        lineHeight=16,
        limit=expr("width"),
        color=theme.MUTED,
    ).properties(name=f"muted_{name}")


def subtitle(rows: alt.Chart, above: int) -> Any:
    """The parameter `subtitle`, a line or a list of lines, so far above the plot."""
    y = expr(f"{-above} - 16 * (isArray(subtitle) ? length(subtitle) : 1)")
    return note(rows.transform_filter("length(subtitle) > 0"), "subtitle", "subtitle", 0, y)


def row_labels(line: alt.Chart, field: str, weight: Literal[400, 600] = 400) -> Any:
    """A name at the left of each row."""
    return line.mark_text(
        x=0,
        align="left",
        limit=expr("left"),
        fontSize=expr("font_size"),
        fontWeight=weight,
        aria=False,
    ).encode(text=f"{field}:N")


def row_lines(line: alt.Chart, offset: float) -> Any:
    return line.mark_rule(
        x=0, x2=expr("width"), yOffset=offset, color=theme.LINE, aria=False
    ).properties(name="line_rows")


def row_targets(line: alt.Chart) -> Any:
    """Whole rows that answer the pointer and screen readers with the field `words`."""
    return (
        line.mark_rect(x=0, x2=expr("width"), opacity=0)
        .encode(tooltip="words:N", description="words:N")
        .properties(name="targets")
    )
