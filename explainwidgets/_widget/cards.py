"""One model's answer for one case, in the words that the templates arrange."""

from dataclasses import dataclass

import numpy as np

from .._core import wording
from .._core.arrays import FloatArray
from .._core.formats import amount, counted, percent, quoted, show_number
from .._core.results import Explanations
from .._core.task import Task
from .._views.cases import Cases

#: The likeliest classes are listed up to this many, and then the one in view.
_CLASSES_LISTED = 4


@dataclass(frozen=True)
class Chance:
    label: str
    text: str
    share: float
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


@dataclass(frozen=True)
class Side:
    """The main reasons in one direction: "towards" or "away"."""

    heading: str
    direction: str
    reasons: list[wording.Reason]


def card(
    heading: str, task: Task, prediction: FloatArray, column: int, outcome: float = np.nan
) -> Card:
    predicted = int(task.decide(prediction[None])[0])
    actual = "" if np.isnan(outcome) else f"Actual outcome: {outcome_text(task, outcome)}"
    listed = np.argsort(-prediction, kind="stable")[:_CLASSES_LISTED].tolist()
    if len(task.classes) <= _CLASSES_LISTED:
        listed = list(range(len(task.classes)))
    elif column not in listed:
        listed.append(column)
    chances = [
        Chance(task.labels[at], percent(prediction[at]), float(prediction[at]), at == column)
        for at in listed
    ]
    rule = ""
    if len(task.classes) == 2 and task.threshold != 0.5:
        rule = task.rule()
    is_wrong = bool(actual) and not task.is_regression and outcome != predicted
    grade = "The model was wrong" if is_wrong else "The model was right"
    if actual and task.is_regression:
        grade = _miss(float(prediction[0]) - outcome)
    return Card(
        heading,
        wording.verdict(task, prediction, predicted),
        actual,
        grade,
        is_wrong,
        chances,
        rule,
    )


def _miss(error: float) -> str:
    if error == 0:
        return "The model is exact"
    return f"The model is {amount(abs(error))} too {'high' if error > 0 else 'low'}"


def outcome_text(task: Task, outcome: float) -> str:
    return show_number(outcome) if task.is_regression else quoted(task.labels[int(outcome)])


def answer_text(task: Task, prediction: FloatArray) -> str:
    """A prediction in short: “default” (93%)."""
    if task.is_regression:
        return show_number(prediction[0])
    predicted = int(task.decide(prediction[None])[0])
    return f"{outcome_text(task, predicted)} ({percent(prediction[predicted])})"


def sides(one: Explanations, column: int, evaluator: str) -> list[Side]:
    """The directions in which something pushes."""
    found = wording.reasons(one._instances, one._scores, column, evaluator)
    named = zip(wording.directions(one._task, column), ("towards", "away"), found, strict=True)
    return [Side(*side) for side in named if side[2]]


def caveats(one: Explanations, column: int, evaluator: str) -> list[str]:
    return wording.caveats(one._instances, one._scores, one._task, column, evaluator)


def nothing_to_show(one: Explanations) -> str:
    """What stands in for the reasons and the chart when there are none."""
    empty = one._instances.sizes[0] == 0
    return "The text is empty." if empty else wording.no_reason(one._instances.part_noun)


def performance(cases: Cases) -> str:
    """How the model does on some cases; empty if no outcome is known."""
    if not cases.labelled.any():
        return ""
    own, naive = cases.performance()
    among = counted(int(np.sum(cases.labelled)), "case")
    if cases.task.is_regression:
        return (
            f"On {among}, the model is off by {amount(own)} on average. "
            f"Always answering the middle outcome would be off by {amount(naive)}."
        )
    return (
        f"The model is right in {percent(own)} of {among}. "
        f"Always answering the most common outcome would be right in {percent(naive)}."
    )
