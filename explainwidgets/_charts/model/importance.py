"""Importance: each feature's mean absolute contribution."""

from __future__ import annotations

from ..._language.catalogue import say
from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..base import alt, theme
from ..base.bars import (
    amount_expr,
    down,
    expr,
    footer,
    heading,
    layout_params,
    params,
    scale_texts,
    tick_expr,
)
from ..base.figure import Figure, chart_template
from ..base.marks import note, once, row_labels, row_targets, subtitle


@chart_template
def importance_template() -> alt.LayerChart:
    """Data `rows`: feature, label, size; in shown units.

    Beyond the shared parameters: `threshold`; `unlisted` (weak features that are not in `rows`).
    """
    ranked = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_window(
            row="row_number()", sort=[alt.SortField("size", "descending"), alt.SortField("feature")]
        )
        .transform_calculate(
            number=amount_expr("datum.size"),
            words=say_expr(
                "chart-importance-row", label="datum.label", size="datum.number", unit="unit"
            ),
        )
    )
    visible = "datum.row <= max_features && datum.size >= threshold"
    line = ranked.transform_filter(visible).encode(y=down())
    scale = alt.Scale(range=[expr("left + 8"), expr("right")], nice=False)
    axis = alt.Axis(
        title=None,
        tickCount=4,
        labelExpr=tick_expr("datum.value"),
        labelOverlap=True,
        labelSeparation=10,
        grid=False,
    )
    bar = line.encode(x=alt.X("size:Q", scale=scale, axis=axis, stack=None))
    middle = expr("(left + right) / 2")
    layers = [
        bar.mark_bar(height=16, cornerRadius=2, color=theme.NEUTRAL, aria=False).properties(
            name="bars"
        ),
        bar.mark_text(align="left", dx=5, fontSize=12, aria=False)
        .encode(text="number:N")
        .properties(name="numbers"),
        row_labels(line, "label").properties(name="labels"),
        note(once("rows"), "axis", "axis_title", middle, expr("height + 30"), "center"),
        subtitle(once("rows"), -4),
        footer(ranked.transform_filter(f"!({visible})"), "size", "unlisted"),
        row_targets(line),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(24)
    ).add_params(*layout_params(0.3, 0.12), *params({"threshold": 0, "unlisted": 0}))
    return chart


def importance_figure(
    results: Attributions, column: int, evaluator: str, most: int = 500
) -> Figure:
    """The chart of the `most` strongest features."""
    summary = results.summary(column, evaluator)
    sizes, labels = (
        EVALUATORS[evaluator].scale * summary.features.span,
        summary.grouping.feature_labels,
    )
    rows = [
        {"feature": feature, "label": labels[feature], "size": float(sizes[feature])}
        for feature in summary.ranking()[:most].tolist()
    ]
    sentence = say("chart-importance-key", n=len(results))
    texts = {
        **scale_texts(results.task, column, evaluator),
        "title": say("chart-importance", **results.task.naming(column)),
        "subtitle": [sentence, *results.batch_caveats(column)],
        "unlisted": len(sizes) - len(rows),
        "measures_all": results.info.measures_all,
    }
    return Figure(importance_template, {"rows": rows}, texts)
