"""Several methods side by side, and a sentence on where they agree."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..._language.catalogue import say
from ..._language.formats import in_words
from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..._results.reasons import WORTH_NAMING
from ..._utils.arrays import FloatArray
from ..base import alt, theme
from ..base.bars import down, expr, heading, layout_params, params, scale_texts
from ..base.figure import Figure, chart_template
from ..base.marks import note, once, row_labels, row_lines, side_color, subtitle

#: A method's leading features are its strongest so many.
_LEADING = 3


@chart_template
def agreement_template() -> alt.LayerChart:
    """Data `rows`: part, label, method, order (the method's, from 0), contribution (in any unit).

    Beyond the shared parameters: `signed` (false if contributions are sizes); `caption`.
    """
    shares = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_calculate(size="abs(datum.contribution)")
        .transform_joinaggregate(total="sum(size)", groupby=["order"])
        .transform_calculate(share="datum.total > 0 ? datum.size / datum.total : 0")
        .transform_joinaggregate(overall="sum(share)", groupby=["part"])
        .transform_joinaggregate(widest="max(share)", last="max(order)")
        .transform_window(
            row="dense_rank()", sort=[alt.SortField("overall", "descending"), alt.SortField("part")]
        )
        .transform_calculate(
            side="datum.contribution < 0 ? -1 : 1",
            number="datum.share == 0 ? '0' : datum.share < 0.005 ? '<1%'"
            " : format(datum.share, '.0%')",
            words="datum.label + ', ' + datum.method + ': ' + datum.number"
            " + (signed && datum.share ? ', ' + (datum.side < 0 ? away : towards) : '')",
        )
    )
    line = shares.transform_filter("datum.row <= max_features").encode(y=down())
    heads = shares.transform_filter("datum.row == 1")
    room = "((width - left) / (datum.last + 1))"
    zero = f"(left + {room} * (datum.order + (signed ? 0.5 : 0.05)))"
    reach = f"(signed ? {room} * 0.46 : {room} * 0.95 - 36)"
    tip = f"({zero} + datum.side * {reach} * datum.share / (datum.widest || 1))"
    first = line.transform_filter("datum.order == 0")
    key = once("rows").transform_filter("signed")
    weaker = (
        shares.transform_filter("datum.order == 0 && datum.row > max_features")
        .transform_aggregate(n="count()")
        .transform_filter("datum.n > 0")
    )
    left_out = say_expr("chart-weaker", n="datum.n")
    layers = [
        row_lines(first, -13),
        heads.mark_rect(
            x=expr(f"{zero} - 0.5"),
            x2=expr(f"{zero} + 0.5"),
            y=0,
            y2=expr("height"),
            color=theme.NEUTRAL,
            aria=False,
        ),
        line.transform_filter("signed")
        .mark_rect(x=expr(zero), x2=expr(tip), height=14, aria=False)
        .encode(color=side_color("contribution"))
        .properties(name="bars"),
        line.transform_filter("!signed")
        .mark_rect(x=expr(zero), x2=expr(tip), height=14, color=theme.NEUTRAL, aria=False)
        .properties(name="sizes"),
        line.mark_text(
            x=expr(f"signed ? {zero} - 4 * datum.side : {tip} + 4"),
            align=expr("signed && datum.side > 0 ? 'right' : 'left'"),
            fontSize=11,
            color=theme.MUTED,
        )
        .encode(text="number:N", tooltip="words:N", description="words:N")
        .properties(name="muted_numbers"),
        row_labels(first, "label").properties(name="labels"),
        heads.mark_text(
            x=expr(zero),
            y=-11,
            align=expr("signed ? 'center' : 'left'"),
            limit=expr(f"{room} - 6"),
            fontSize=expr("font_size - 1"),
            fontWeight=600,
            aria=False,
        )
        .encode(text="method:N")
        .properties(name="methods"),
        *(
            key.mark_text(
                text=expr(text),
                x=expr(f"(left + width) / 2 + {dx}"),
                y=expr("height + 14"),
                align="left" if dx > 0 else "right",
                limit=expr("(width - left) / 2 - 8"),
                fontSize=12,
                color=color,
                aria=False,
            ).properties(name=f"{name}_words")
            for name, text, dx, color in (
                ("away", "'← ' + away", -8, theme.AWAY),
                ("towards", "towards + ' →'", 8, theme.TOWARDS),
            )
        ),
        note(once("rows"), "caption", "caption", 0, expr("height + (signed ? 36 : 16)")),
        note(weaker, "footer", left_out, 0, expr("height + (signed ? 52 : 32)")),
        subtitle(once("rows"), 20),
    ]
    caption = say("chart-agreement-key")
    chart: alt.LayerChart = alt.LayerChart(
        layer=layers, title=heading(), height=alt.Step(26)
    ).add_params(*layout_params(0.26, 0), *params({"signed": True, "caption": caption}))
    return chart


def _compared(by_method: Mapping[str, Attributions], column: int) -> tuple[list[str], FloatArray]:
    """Labels, and a row per method: one case's contributions, or many cases' mean sizes."""
    views = [(results, results.reader_evaluator) for results in by_method.values()]
    first = views[0][0]
    if len(first) == 1:
        labels = first.instances.part_labels(0)
        return labels, np.array([r.scores.contributions(column, scale) for r, scale in views])
    sizes = [results.summary(column, scale).features.span for results, scale in views]
    return list(first.grouping.feature_labels), np.array(sizes)


def agreement_figure(by_method: Mapping[str, Attributions], column: int) -> Figure:
    """Results of the same instances, by the method's title."""
    labels, matrix = _compared(by_method, column)
    first = next(iter(by_method.values()))
    rows = [
        {"part": part, "label": label, "method": title, "order": order, "contribution": value}
        for order, title in enumerate(by_method)
        for part, (label, value) in enumerate(zip(labels, matrix[order].tolist(), strict=True))
    ]
    texts = scale_texts(first.task, column, first.reader_evaluator)
    values = {
        **texts,
        "title": say("chart-agreement"),
        "subtitle": [
            *dict.fromkeys(c for r in by_method.values() for c in r.batch_caveats(column))
        ],
        "signed": len(first) == 1,
    }
    return Figure(agreement_template, {"rows": rows}, values)


def agreement_sentence(by_method: Mapping[str, Attributions], column: int) -> str:
    """Which features lead for every method, and on which the methods point opposite ways."""
    labels, matrix = _compared(by_method, column)
    sizes = np.abs(matrix)
    notable = (sizes > 0) & (sizes >= WORTH_NAMING * sizes.max(axis=1, keepdims=True, initial=0))
    ranks = np.argsort(np.argsort(-sizes, axis=1, kind="stable"), axis=1)
    leading = notable & (ranks < _LEADING)
    opposed = (notable & (matrix > 0)).any(axis=0) & (notable & (matrix < 0)).any(axis=0)
    order = np.argsort(ranks.sum(axis=0), kind="stable")
    shared = [labels[part] for part in order if leading[:, part].all() and not opposed[part]]
    disputed = [labels[part] for part in order if leading[:, part].any() and opposed[part]]
    agreed = say("chart-agreed", n=len(matrix), names=in_words(shared))
    text = agreed if shared else say("chart-none-agreed")
    return f"{text} {say('chart-disputed', names=in_words(disputed))}" if disputed else text
