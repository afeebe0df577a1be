"""The model chart: how hard each feature, and each of its values, pushes either way."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..._language.catalogue import say
from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..._results.summary import Summary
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

#: The `level` of a feature's own row, and of the row that gathers its rarer values.
WHOLE = -1
GATHERED = -2


@chart_template
def model_template() -> alt.LayerChart:
    """Data `rows`: feature, level, order, label, count, positive, negative, and `span`, which
    is the whole feature's in each of its rows; in shown units.

    Beyond the shared parameters: `threshold`; `values` (whether levels are drawn); `feature` (the
    only one to draw, with its levels, or −1); `unlisted` (weak features that are not in `rows`);
    `counts` (whether the features are words, which show how often they are used).
    """
    whole, uses = f"datum.level == {WHOLE}", say_expr("chart-uses", n="datum.count")
    ranked = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_calculate(own_span=f"{whole} ? datum.span : 0")
        .transform_joinaggregate(total="sum(own_span)")
        .transform_filter(f"feature < 0 ? values || {whole} : datum.feature == feature")
        .transform_calculate(
            factor="points > 0 && datum.total > 0 ? points / datum.total : 1",
            size="datum.span * datum.factor",
            up="datum.positive * datum.factor",
            down="datum.negative * datum.factor",
            reach="max(datum.up, -datum.down)",
            zero="0",
            up_number=amount_expr("datum.up", "+"),
            down_number=amount_expr("datum.down", "+"),
            cases=f"counts ? {uses} : {say_expr('noun-n-cases', n='datum.count')}",
            words=say_expr(
                "chart-pushes-row",
                label="datum.label",
                up="datum.up_number",
                down="datum.down_number",
                unit="shown_unit",
                count="datum.cases",
            ),
        )
        .transform_window(
            rank="dense_rank()",
            sort=[alt.SortField("span", "descending"), alt.SortField("feature")],
        )
        .transform_window(row="row_number()", sort=[alt.SortField("rank"), alt.SortField("order")])
    )
    visible = "feature >= 0 || datum.rank <= max_features && datum.size >= threshold"
    shown = ranked.transform_filter(visible)
    line = shown.encode(y=down())
    bar = line.encode(x=across("zero"))
    style: dict[str, Any] = {
        "height": expr(f"{whole} ? 16 : 10"),
        "opacity": expr(f"{whole} ? 1 : {theme.LIGHT}"),
        "aria": False,
    }
    small: dict[str, Any] = {"fontSize": 11, "color": theme.MUTED, "aria": False}
    # Beside a value's main push, a sliver the other way goes without its number.
    slight = f"({whole} ? 0 : datum.reach / 20)"
    layers = [
        line.transform_filter(whole)
        .mark_rule(x=0, x2=expr("width"), yOffset=-12, color=theme.LINE, aria=False)
        .properties(name="line_rows"),
        *frame_layers(shown, "reach"),
        bar.mark_bar(color=theme.TOWARDS, **style).encode(x2="up").properties(name="bars_up"),
        bar.mark_bar(color=theme.AWAY, **style).encode(x2="down").properties(name="bars_down"),
        line.transform_filter(f"datum.up > {slight} || datum.down == 0")
        .mark_text(align="left", dx=5, **small)
        .encode(x=across("up"), text="up_number:N")
        .properties(name="muted_up"),
        line.transform_filter(f"-datum.down > {slight}")
        .mark_text(align="right", dx=-5, **small)
        .encode(x=across("down"), text="down_number:N")
        .properties(name="muted_down"),
        line.mark_text(
            x=expr(f"{whole} ? 0 : 12"),
            align="left",
            limit=expr(f"left - ({whole} ? 0 : 12)"),
            fontSize=expr(f"font_size - ({whole} ? 0 : 1)"),
            fontWeight=expr(f"{whole} && (values || feature >= 0) ? 600 : 400"),
            aria=False,
        )
        .encode(text="label:N")
        .properties(name="labels"),
        line.transform_filter(f"!({whole}) || counts")
        .mark_text(x=expr("width"), align="right", **small)
        .encode(text="cases:N")
        .properties(name="muted_counts"),
        footer(
            ranked.transform_filter(f"{whole} && !({visible})"),
            "size",
            extra="unlisted",
            under="chart-others-under-both-ways",
        ),
        line.mark_rect(x=0, x2=expr("width"), opacity=0)
        .encode(tooltip="words:N", description="words:N")
        .properties(name="targets"),
    ]
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(24)
    ).add_params(
        *params({"threshold": 0, "values": True, "feature": -1, "unlisted": 0}),
        *params({"counts": False}),
        *layout_params(
            "narrow ? 0.36 : 0.28", "counts || values || feature >= 0 ? (narrow ? 0.17 : 0.12) : 0"
        ),
    )
    return chart


def model_rows(summary: Summary, scale: float, most: int = 500, max_values: int = 12) -> list[Row]:
    """Rows for the `most` strongest features. `level` is a position in the feature's levels.

    Past `max_values`, a feature's rarer levels are gathered into one row.
    """
    grouping, levels = summary.grouping, summary.levels
    rows: list[Row] = []
    for feature in summary.ranking()[:most]:
        own = summary.features
        label = grouping.feature_labels[feature]
        entries = [(WHOLE, label, own.count[feature], own.positive[feature], own.negative[feature])]
        found = summary.levels_of(feature)
        rare = _rare_levels(summary, found, max_values)
        first = np.argmax(grouping.feature_of_level == feature)
        for level in np.setdiff1d(found, rare):
            effects = (levels.count[level], levels.positive[level], levels.negative[level])
            entries.append((int(level - first), grouping.level_labels[level], *effects))
        if len(rare):
            counts = levels.count[rare]
            means = (
                np.average(m[rare], weights=counts) for m in (levels.positive, levels.negative)
            )
            entries.append((GATHERED, say("value-other"), counts.sum(), next(means), next(means)))
        rows.extend(
            {
                "feature": int(feature),
                "level": level,
                "order": order,
                "label": text,
                "count": int(count),
                "positive": float(scale * positive),
                "negative": float(scale * negative),
                "span": float(scale * (own.positive[feature] - own.negative[feature])),
            }
            for order, (level, text, count, positive, negative) in enumerate(entries)
        )
    return rows


def _rare_levels(summary: Summary, found: Any, max_values: int) -> Any:
    if len(found) <= max_values:
        return found[:0]
    # A feature's last two levels are "other values", always gathered, and "not provided", never.
    owner = summary.grouping.feature_of_level
    assert owner is not None
    last = np.flatnonzero(owner == owner[found[0]])[-1]
    priority = np.select(
        [found == last, found == last - 1], [np.inf, 0], summary.levels.count[found]
    )
    return found[np.argsort(-priority, kind="stable")[max_values - 1 :]]


def model_figure(
    results: Attributions, column: int, evaluator: str, most: int = 500, max_values: int = 12
) -> Figure:
    """The model chart of some results; `most` and `max_values` are those of `model_rows`."""
    summary, task = results.summary(column, evaluator), results.task
    texts = {
        "title": say("chart-pushes", **task.naming(column)),
        "subtitle": [
            say("chart-pushes-key", n=len(results)),
            *results.batch_caveats(column),
        ],
        "unlisted": max(len(summary.grouping.features) - most, 0),
        "measures_all": results.info.measures_all,
        **scale_texts(task, column, evaluator),
    }
    rows = model_rows(summary, EVALUATORS[evaluator].scale, most, max_values)
    return Figure(model_template, {"rows": rows}, texts)
