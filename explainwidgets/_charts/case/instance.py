"""The instance chart: the paper's explainVis."""

from __future__ import annotations

from textwrap import wrap
from typing import Any

import numpy as np

from ..._language.catalogue import Message, Wording
from ..._results.attributions import Attributions, Averages, LevelMeans
from ..._results.evaluators import EVALUATORS
from ..._results.reasons import chance, no_reason
from ..base import alt, theme
from ..base.bars import (
    across,
    amount_expr,
    down,
    expr,
    footer,
    frame_layers,
    heading,
    layout_params,
    params,
    scale_texts,
)
from ..base.figure import Figure, Row, chart_template

THIN_BARS = Message("chart-thin-bars")
WHISKERS = Message("chart-whiskers")


@chart_template
def instance_template() -> alt.LayerChart:
    """Data `rows`: part, label, value, contribution, error, positive, negative; in shown units.

    Beyond the shared parameters: `threshold`. On a phone, a name and its value stand above
    their bar, since beside it they would be cut short.
    """
    ranked = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_calculate(raw_size="abs(datum.contribution)")
        .transform_joinaggregate(total="sum(raw_size)")
        .transform_calculate(
            factor="points > 0 && datum.total > 0 ? points / datum.total : 1",
            effect="datum.contribution * datum.factor",
            size="abs(datum.effect)",
            up="(datum.positive || 0) * datum.factor",
            down="(datum.negative || 0) * datum.factor",
            margin="1.96 * (datum.error || 0) * datum.factor",
            low="datum.effect - datum.margin",
            high="datum.effect + datum.margin",
            tip="datum.effect < 0 ? datum.low : datum.high",
            reach="max(datum.size + datum.margin, datum.up, -datum.down)",
            zero="0",
            number=amount_expr("datum.effect", "+"),
            words="datum.label + (datum.value ? ': ' + datum.value : '') + ', ' + datum.number"
            " + ' ' + shown_unit",
        )
        .transform_window(
            row="row_number()", sort=[alt.SortField("size", "descending"), alt.SortField("part")]
        )
    )
    # A bar of 0 reads as "no effect", so it is not drawn where 0 means something else.
    is_measured = "(datum.size > 0 || measures_all)"
    visible = f"datum.row <= max_features && datum.size >= threshold && {is_measured}"
    shown = ranked.transform_filter(visible)
    line = shown.encode(y=down())
    bar = line.encode(x=across("zero"))
    quiet: dict[str, Any] = {"aria": False, "yOffset": expr("narrow ? 8 : 3")}
    words: dict[str, Any] = {
        "aria": False,
        "yOffset": expr("narrow ? -8 : 3"),
        "fontSize": expr("font_size"),
    }
    thin: dict[str, Any] = {
        "aria": False,
        "yOffset": expr("narrow ? 0.5 : -9"),
        "height": expr("narrow ? 3 : 4"),
        "opacity": theme.LIGHT,
    }
    # On a phone a name and its value share a line: each gets half, and what the other leaves.
    beside = "narrow ? width - 10 - min(0.62 * font_size * length(datum.{}), width / 2 - 5)".format
    side = alt.when("datum.effect < 0").then(alt.value(theme.AWAY))
    layers = [
        line.mark_rule(x=0, x2=expr("width"), yOffset=16, color=theme.LINE, aria=False).properties(
            name="line_rows"
        ),
        *frame_layers(shown, "reach"),
        bar.mark_bar(color=theme.TOWARDS, **thin).encode(x2="up").properties(name="thin_up"),
        bar.mark_bar(color=theme.AWAY, **thin).encode(x2="down").properties(name="thin_down"),
        bar.mark_bar(height=expr("narrow ? 10 : 16"), cornerRadius=2, **quiet)
        .encode(x2="effect", color=side.otherwise(alt.value(theme.TOWARDS)))
        .properties(name="bars"),
        line.transform_filter("datum.margin > 0")
        .mark_rule(color=theme.INK, **quiet)
        .encode(x=across("low"), x2="high")
        .properties(name="ink_errors"),
        line.mark_text(
            align=expr("datum.effect < 0 ? 'right' : 'left'"),
            dx=expr("datum.effect < 0 ? -5 : 5"),
            fontSize=expr("narrow ? 11 : 12"),
            **quiet,
        )
        .encode(x=across("tip"), text="number:N")
        .properties(name="numbers"),
        line.mark_text(x=0, align="left", limit=expr(beside("value") + " : left"), **words)
        .encode(text="label:N")
        .properties(name="labels"),
        line.mark_text(
            x=expr("width"),
            align="right",
            limit=expr(beside("label") + " : width - right"),
            color=theme.MUTED,
            **words,
        )
        .encode(text="value:N")
        .properties(name="muted_values"),
        footer(ranked.transform_filter(f"!({visible})"), "size"),
        # The whole row answers the pointer and screen readers, with its text in full.
        line.mark_rect(x=0, x2=expr("width"), opacity=0)
        .encode(tooltip="words:N", description="words:N")
        .properties(name="targets"),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(32)
    ).add_params(
        *layout_params("narrow ? 0 : 0.3", "narrow ? 0 : 0.24"),
        *params({"threshold": 0}),
    )
    return chart


def instance_rows(
    one: Attributions, column: int, evaluator: str, reference: LevelMeans | None = None
) -> list[Row]:
    """A row per part of the one instance given. `reference` supplies the thin bars."""
    scale = EVALUATORS[evaluator].scale
    contributions = one.scores.contributions(column, evaluator)
    positive = negative = np.zeros(len(contributions))
    if reference is not None:
        averages = reference.level_effects(column, evaluator)
        levels = one.grouping.level_of_part
        positive, negative = averages.positive[levels], averages.negative[levels]
    numbers = [contributions, one.scores.errors(column, evaluator), positive, negative]
    fields = ("label", "value", "contribution", "error", "positive", "negative")
    columns = zip(
        one.instances.part_labels(0),
        one.scores.part_texts(one.instances, 0),
        *((scale * values).tolist() for values in numbers),
        strict=True,
    )
    return [
        {"part": part, **dict(zip(fields, row, strict=True))} for part, row in enumerate(columns)
    ]


def instance_figure(
    one: Attributions, column: int, evaluator: str, reference: LevelMeans | None = None
) -> Figure:
    """The chart of the one instance given, for a page that shows the caveats itself."""
    texts = {
        "title": chance(one.task, one.predictions[0], column),
        "measures_all": one.info.measures_all,
        **scale_texts(one.task, column, evaluator),
    }
    rows = instance_rows(one, column, evaluator, reference)
    return Figure(instance_template, {"rows": rows}, texts)


def standalone_instance_figure(
    one: Attributions, column: int, evaluator: str, averages: Averages | None = None
) -> Figure:
    """The same chart, which carries its key and its caveats in the subtitle."""
    averages = averages or Averages(None)
    figure = instance_figure(one, column, evaluator, averages.results)
    notes: list[Wording] = [*[THIN_BARS] * (averages.results is not None), *averages.caveats]
    if not one.scores.contributions(column, evaluator).any():
        notes.insert(0, no_reason(one.instances.part_noun))
    if one.scores.errors(column, evaluator).any():
        notes.append(WHISKERS)
    notes += one.caveats(column, evaluator)
    return figure.with_params(
        {"subtitle": [line for note in notes for line in wrap(str(note), 105)]}
    )
