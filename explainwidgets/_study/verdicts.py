"""One model's answer for one case, in the words that the templates arrange."""

from dataclasses import dataclass

import numpy as np

from .._language.catalogue import say
from .._language.formats import quoted
from .._results.attributions import Attributions
from .._results.reasons import Reason, directions, no_reason, reasons, verdict
from .._results.task import Task
from .._utils.arrays import FloatArray

#: The likeliest classes are listed up to this many, and then the one in view.
_CLASSES_LISTED = 4


@dataclass(frozen=True)
class Chance:
    label: str
    text: str
    #: How much of its track it fills. A score has no full scale, and so no track.
    share: float | None
    in_view: bool


@dataclass(frozen=True)
class Card:
    """A prediction, beside the actual outcome where that is known."""

    heading: str
    verdict: str
    actual: str
    #: How the prediction compares with the actual outcome.
    grade: str
    is_wrong: bool
    chances: list[Chance]
    #: The decision threshold in words, where it is not the usual one.
    rule: str
    #: `Task.kind`.
    task: str


@dataclass(frozen=True)
class Side:
    """The main reasons in one direction: "towards" or "away"."""

    heading: str
    direction: str
    reasons: list[Reason]


def card(
    heading: str, task: Task, prediction: FloatArray, column: int, outcome: float = np.nan
) -> Card:
    predicted = int(task.decide(prediction[None])[0])
    actual = "" if np.isnan(outcome) else say("case-actual", outcome=outcome_text(task, outcome))
    listed = np.argsort(-prediction, kind="stable")[:_CLASSES_LISTED].tolist()
    if len(task.classes) == 2:
        listed = [column]  # The other's chance would only say the same from the other side.
    elif len(task.classes) <= _CLASSES_LISTED:
        listed = list(range(len(task.classes)))
    elif column not in listed:
        listed.append(column)
    chances = [
        Chance(
            task.labels[at],
            say("noun-amount", task=task.kind, chance=task.show_output(prediction[at], at)),
            float(prediction[at]) if task.has_chances else None,
            at == column,
        )
        for at in listed
    ]
    rule = task.rule() if task.needs_rule else ""
    is_wrong = bool(actual) and not task.is_regression and outcome != predicted
    grade = say("case-wrong" if is_wrong else "case-right")
    if actual and task.is_regression:
        grade = _miss(task, float(prediction[0]) - outcome)
    return Card(
        heading,
        verdict(task, prediction, column, with_chance=False),
        actual,
        grade,
        is_wrong,
        chances,
        rule,
        task.kind,
    )


def _miss(task: Task, error: float) -> str:
    if error == 0:
        return say("case-exact")
    return say(
        "case-too-high" if error > 0 else "case-too-low", amount=task.show_size(abs(error), 2)
    )


def outcome_text(task: Task, outcome: float) -> str:
    return task.show_output(outcome) if task.is_regression else quoted(task.labels[int(outcome)])


def answer_text(task: Task, prediction: FloatArray) -> str:
    """A prediction in short: “default” (93%)."""
    if task.is_regression:
        return task.show_output(prediction[0])
    predicted = int(task.decide(prediction[None])[0])
    column = task.column() if len(task.classes) == 2 else predicted
    chance, naming = task.show_output(prediction[column], column), task.naming(predicted)
    if column == predicted:
        return say("case-answer", **naming, chance=chance)
    return say("case-answer-other", **naming, chance=chance, other=task.labels[column])


def sides(one: Attributions, column: int, evaluator: str) -> list[Side]:
    """The directions in which something pushes."""
    found = reasons(one, column, evaluator)
    named = zip(directions(one.task, column), ("towards", "away"), found, strict=True)
    return [Side(*side) for side in named if side[2]]


def nothing_to_show(one: Attributions) -> str:
    """What stands in for the reasons and the chart when there are none."""
    empty = one.instances.sizes[0] == 0
    return say("case-empty-text") if empty else no_reason(one.instances.part_noun)
