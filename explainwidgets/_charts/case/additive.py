"""What the waterfall and the force plot share: a path from a baseline to one prediction."""

from __future__ import annotations

from textwrap import wrap
from typing import Any

from ..._language.catalogue import say
from ..._language.portable import say_expr
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..._results.reasons import chance
from ..base import alt
from ..base.bars import amount_expr, layout_params, params, scale_texts, with_own_unit
from ..base.figure import Figure, Template
from .instance import instance_rows

START_LABEL = "narrow ? short_start_label : start_label"


def steps() -> alt.Chart:
    """Data `rows` as steps, strongest first, of which the last gathers those not shown.

    Gives `row`, `name`, `shown_value`, `effect`, `number` and `words`.
    """
    hidden = "datum.rank > max_features || datum.size < threshold || datum.size == 0"
    others = say_expr("chart-others", n="datum.n")
    chart: alt.Chart = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_calculate(size="abs(datum.contribution)")
        .transform_window(
            rank="row_number()", sort=[alt.SortField("size", "descending"), alt.SortField("part")]
        )
        .transform_calculate(
            gathered=hidden,
            slot="datum.gathered ? 1e6 : datum.rank",
            own_label="datum.gathered ? '' : datum.label",
            shown_value="datum.gathered ? '' : datum.value",
            doubt="datum.gathered ? 0 : 1.96 * (datum.error || 0)",
        )
        .transform_aggregate(
            effect="sum(contribution)",
            margin="max(doubt)",
            n="count()",
            groupby=["slot", "gathered", "own_label", "shown_value"],
        )
        .transform_window(row="row_number()", sort=[alt.SortField("slot")])
        .transform_calculate(
            name=f"datum.gathered ? {others} : datum.own_label",
            number=amount_expr("datum.effect", "+"),
            words="datum.name + (datum.shown_value ? ': ' + datum.shown_value : '') + ', '"
            f" + datum.number + (datum.margin ? ' ± ' + {amount_expr('datum.margin')} : '')"
            " + ' ' + unit",
        )
    )
    return chart


def ends() -> alt.Chart:
    """One row with the path's `start` and `finish`, and each as text."""
    chart: alt.Chart = (
        alt.Chart(alt.NamedData(name="rows"))
        .transform_aggregate(total="sum(contribution)")
        .transform_calculate(
            start="baseline",
            finish="baseline + (datum.total || 0)",
            start_text=_level_expr("datum.start"),
            finish_text=_level_expr("datum.finish"),
        )
    )
    return chart


def _level_expr(value: str) -> str:
    """An output as text. A chance never rounds to a certainty that it is not."""

    def percent(number: str) -> str:
        return say_expr("value-percent", number=number)

    # A chance has a digit more here than in sentences. `step` is in shown units.
    least = "(step / 10)"
    under = say_expr("value-under", limit=percent(f"format({least}, '~r')"))
    over = say_expr("value-over", low=percent(f"format(100 - {least}, '.12~r')"))
    finest = f"round(-log({least}) / LN10)"
    own = percent(
        f"format(abs({value}), '.' + (min({value}, 100 - {value}) < 1 ? {finest} : 1) + '~f')"
    )
    is_low = f"{value} > {least} * 1e-8 && {value} < {least} / 2"
    is_high = f"{value} >= 100 - {least} / 2 && {value} < 100 - {least} / 1000"
    size = f"abs({value})"
    digits = f"clamp(floor(log({size} / step) / LN10) + 1, 4, 15)"
    whole = f"{size} >= 9999.5 ? ',.0f' : '.0f'"
    style = (
        f"{size} >= 1000 && step >= 1 ? ({whole}) : {size} < 1e-9 ? '.3~e' : ',.' + {digits} + '~r'"
    )
    number = f"{size} < min(step * 1e-6, 1e-12) ? '0' : format({value}, {style})"
    return f"suffix == '%' ? ({is_low} ? {under} : {is_high} ? {over} : {own}) : {number}"


def path_params(left: float, right: float) -> list[Any]:
    """The shared parameters, and `baseline` with its labels, `suffix`, `step` and `threshold`."""
    own = {
        "baseline": 0,
        "start_label": "",
        "short_start_label": "",
        "suffix": "",
        "step": 1,
        "threshold": 0,
    }
    # The ends of the axis, where several charts share one.
    return [*layout_params(left, right), *params(own), alt.param(name="domain", value=None)]


def additive_params(results: Attributions, column: int, evaluator: str) -> dict[str, Any]:
    """Values for the parameters that are the same for all instances."""
    task, instances = results.task, results.instances
    background = results.scores.diagnostics(column).get("background")
    kind = "empty" if not instances.has_levels else "row" if background is None else "average"
    start = {
        "start": kind,
        "part": instances.part_noun,
        "n": 0 if background is None else int(background[0]),
    }
    return {
        **scale_texts(task, column, evaluator),
        "axis_title": with_own_unit(
            say("chart-path-axis", scale=evaluator, **task.naming(column)), task, evaluator
        ),
        "start_label": say("chart-start", **start),
        "short_start_label": say("chart-start-short", **start),
        "suffix": "%" if evaluator == "probability" else "",
        "step": 1 if evaluator == "margin" else min(task.step * EVALUATORS[evaluator].scale, 1),
    }


def path_figure(template: Template, one: Attributions, column: int, evaluator: str) -> Figure:
    """The chart of the one instance given, for a page that shows the caveats itself."""
    baseline = float(one.baselines(column, evaluator)[0])
    values = {
        **additive_params(one, column, evaluator),
        "title": chance(one.task, one.predictions[0], column),
        "baseline": baseline * EVALUATORS[evaluator].scale,
    }
    return Figure(template, {"rows": instance_rows(one, column, evaluator)}, values)


def with_caveats(figure: Figure, one: Attributions, column: int, evaluator: str) -> Figure:
    notes = one.caveats(column, evaluator)
    return figure.with_params({"subtitle": [line for note in notes for line in wrap(note, 105)]})
