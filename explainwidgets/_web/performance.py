"""An evaluation for readers: counts first, then curves, and the scores folded away."""

from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from .._analysis.audit.findings import TextTable
from .._analysis.performance.curves import MOST_DOTS, decision_curves, error_curves
from .._analysis.performance.evaluation import Evaluation
from .._charts.model.curves import WIDTH, curve_figure
from .._language.catalogue import say
from .._results.task import Task
from .._study.cutoffs import counts_of
from .._study.scoring import show_cost, show_score
from .fragments import fragment

_MOST_CLASSES = 30
#: These are shares, and are shown in per cent.
_SHARES = {"roc_auc", "average_precision", "recall", "precision", "f1", "accuracy"}
#: These are in a regression's unit.
_SIZES = {"mae", "rmse", "bias"}


@dataclass(frozen=True)
class CountTile:
    """`key` is a field of `Counts`, or "cost"."""

    key: str
    label: str
    value: str
    note: str


def count_tiles(evaluation: Evaluation) -> list[CountTile]:
    """The four counts of two classes, and their cost if it is known."""
    if not evaluation.is_binary:
        return []
    task, counts = evaluation.cases.task, counts_of(evaluation.cases)
    own, other = task.labels[task.column()], task.labels[1 - task.column()]
    n_own, n_others = counts.caught + counts.missed, counts.false_alarms + counts.cleared
    words = [
        (say("score-caught"), say("score-caught-note", n=n_own, name=own)),
        (say("score-missed"), say("score-missed-note", name=own)),
        (say("score-false-alarms"), say("score-false-alarms-note", name=other)),
        (say("score-cleared"), say("score-cleared-note", n=n_others, name=other)),
    ]
    tiles = [
        CountTile(key, label, say("score-count", n=count), note)
        for key, count, (label, note) in zip(counts._fields, counts, words, strict=True)
    ]
    if costs := evaluation.costs:
        total, missed, alarm = map(
            show_cost, (costs.total(counts), costs.missed, costs.false_alarm)
        )
        note = say("score-total-cost-note", missed=missed, alarm=alarm)
        tiles.append(CountTile("cost", say("score-total-cost"), total, note))
    return tiles


def decision_html(evaluation: Evaluation) -> Markup:
    """What follows the cut-off and the costs."""
    sentences = evaluation.decision_sentences()
    return fragment("decision", {"tiles": count_tiles(evaluation), "sentences": sentences})


def scores_html(evaluation: Evaluation, shows_cases: bool = True, *, folds: bool = False) -> Markup:
    """The curves and the tables. Without `shows_cases`, no dot stands for one case."""
    cases, task = evaluation.cases, evaluation.cases.task
    curves, key = [], ""
    if task.is_regression:
        curves, key = error_curves(cases, shows_cases), say("score-key-number")
        if shows_cases and len(cases.outcomes) > MOST_DOTS:
            key += " " + say("score-key-sampled", n=MOST_DOTS)
    elif evaluation.is_binary and np.ptp(cases.outcomes):
        curves = decision_curves(cases)
        key = say(
            "score-key-curves", task=task.kind, cut_off=task.show_cut_off(task.decision_threshold)
        )
    context = {
        "sentences": evaluation.general_sentences(),
        "caveats": evaluation.caveats(),
        "charts": [(curve.title, Markup(curve_figure(curve).svg(WIDTH))) for curve in curves],
        "key": key,
        "folds": folds,
        "classes": _class_table(evaluation) if len(task.classes) > 2 else None,
        "scores": _score_table(evaluation),
    }
    return fragment("scores", context)


def _score_table(evaluation: Evaluation) -> TextTable:
    task, rows = evaluation.cases.task, []
    for measure, *numbers in evaluation.scores.itertuples():
        value, low, high = (
            _shown(number, measure in _SHARES, task if measure in _SIZES else None)
            for number in numbers
        )
        span = (
            say("score-none") if np.isnan(numbers[1]) else say("value-from-to", low=low, high=high)
        )
        rows.append((say("score-measure", measure=measure), value, span))
    notes = [say("score-note", n=len(evaluation.cases.outcomes))]
    if evaluation.is_binary:
        notes.append(say("score-note-cut-off", cut_off=task.show_cut_off(task.decision_threshold)))
    elif task.classes:
        notes.append(say("score-note-classes", task=task.kind))
    header = say("score-measure-heading"), say("score-value-heading"), say("score-range-heading")
    return TextTable(header, rows, " ".join(notes))


def _class_table(evaluation: Evaluation) -> TextTable:
    table = evaluation.classes.nlargest(_MOST_CLASSES, "count").sort_index()
    rows = [
        (
            evaluation.cases.task.labels[column],
            say("score-count", n=count),
            *(_shown(n, True) for n in rates),
        )
        for column, count, *rates in table[["count", "recall", "precision"]].itertuples()
    ]
    header = [
        say("score-class-heading"),
        say("score-cases-heading"),
        say("score-caught-heading"),
        say("score-right-heading"),
    ]
    left_out = len(evaluation.classes) - len(table)
    return TextTable(header, rows, say("score-more-classes", n=left_out) if left_out else "")


def _shown(number: float, is_share: bool, sized_by: Task | None = None) -> str:
    if np.isnan(number):
        return say("score-none")
    return show_score(number) if is_share else (sized_by or Task()).show_size(number)
