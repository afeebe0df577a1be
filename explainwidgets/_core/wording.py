"""An instance's explanation in plain language."""

from dataclasses import dataclass

import numpy as np

from .arrays import FloatArray
from .evaluators import EVALUATORS
from .formats import percent, show_number, signed
from .instances import Instances
from .scores import Scores
from .task import Task

#: A reason is named only if it is at least this share of the strongest one.
WORTH_NAMING = 0.05
#: On a scale with a fixed unit, a contribution under this is no reason at all.
NEGLIGIBLE = {"probability": 0.0005, "weight_of_evidence": 0.005, "information": 0.005}


@dataclass(frozen=True)
class Reason:
    """One part's contribution, ready to be shown."""

    part: int
    label: str
    value: str
    typical: str
    contribution: float
    effect: str

    @property
    def subject(self) -> str:
        return f"{self.label}: {self.value}" if self.value else self.label


def effect_text(contribution: float, evaluator: str) -> str:
    """A contribution with its sign and unit: +31 points."""
    scale = EVALUATORS[evaluator]
    number = signed(contribution * scale.scale)
    unit = scale.unit.removesuffix("s") if number[1:] == "1" else scale.unit
    return f"{number} {unit}".strip()


def directions(task: Task, column: int) -> tuple[str, str]:
    """What a positive and a negative contribution mean."""
    if task.is_regression:
        return "Raising the prediction", "Lowering the prediction"
    return f"Towards “{task.labels[column]}”", f"Away from “{task.labels[column]}”"


def chance(task: Task, prediction: FloatArray, column: int) -> str:
    """One instance's output as a heading: 93% chance of “default”."""
    if task.is_regression:
        return f"Prediction: {show_number(prediction[0])}"
    text = f"{percent(prediction[column])} chance of “{task.labels[column]}”"
    return text[0].upper() + text[1:]


def verdict(task: Task, prediction: FloatArray, column: int) -> str:
    """What the model predicts for one instance, and how likely it finds the class in view."""
    if task.is_regression:
        return f"The model predicts {show_number(prediction[0])}."
    predicted = int(task.decide(prediction[None])[0])
    text = f"The model predicts “{task.labels[predicted]}” ({percent(prediction[predicted])})."
    if predicted != column:
        text += f" The chance of “{task.labels[column]}” is {percent(prediction[column])}."
    return text


def no_reason(part_noun: str) -> str:
    """What to say in place of an empty list or chart."""
    return (
        f"No single {part_noun} changes this prediction on its own. "
        f"Several {part_noun}s may matter together."
    )


def reasons(
    instances: Instances, scores: Scores, column: int, evaluator: str, most: int = 3
) -> tuple[list[Reason], list[Reason]]:
    """The main reasons for and against, strongest first, of the one instance given."""
    contributions = scores.contributions(column, evaluator)
    sizes = np.abs(contributions)
    floor = max(WORTH_NAMING * sizes.max(initial=0), NEGLIGIBLE.get(evaluator, 0))
    ranked = [int(part) for part in np.argsort(-sizes, kind="stable") if sizes[part] >= floor]
    labels, values = instances.part_labels(0), scores.part_texts(instances, 0)
    typical = [
        "the same" if usual and usual == own else usual
        for usual, own in zip(instances.typical_texts(0), values, strict=True)
    ]

    def side(sign: int) -> list[Reason]:
        chosen = [(p, float(contributions[p])) for p in ranked if sign * contributions[p] > 0]
        return [
            Reason(p, labels[p], values[p], typical[p], c, effect_text(c, evaluator))
            for p, c in chosen[:most]
        ]

    return side(1), side(-1)


def caveats(
    instances: Instances, scores: Scores, task: Task, column: int, evaluator: str
) -> list[str]:
    """What was cut, grouped or approximated for the one instance given. Every view shows these."""
    return [*task.caveats, *instances.caveats(0), *scores.caveats(0, column, evaluator)]


def describe(instances: Instances, scores: Scores, task: Task, column: int, evaluator: str) -> str:
    """The verdict, reasons and caveats of the one instance given, a line each."""
    lines = [verdict(task, scores.predictions[0], column)]
    sides = reasons(instances, scores, column, evaluator)
    for heading, side in zip(directions(task, column), sides, strict=True):
        if side:
            lines.append(f"{heading}:")
        for reason in side:
            typical = f"; typical: {reason.typical}" if reason.typical else ""
            lines.append(f"- {reason.subject} ({reason.effect}{typical})")
    if not any(sides):
        lines.append(no_reason(instances.part_noun))
    return "\n".join([*lines, *caveats(instances, scores, task, column, evaluator)])
