"""An instance's explanation in plain language."""

from dataclasses import dataclass

import numpy as np

from .._language.catalogue import say
from .._language.formats import bounded_percent
from .._utils.arrays import BoolArray, FloatArray, IntArray
from .attributions import Attributions
from .evaluators import effect_text
from .task import Task

#: A reason is named only if it is at least this share of the strongest one.
WORTH_NAMING = 0.05
#: A part does not matter much if it is under so many times what is negligible: half a point.
_SLIGHT = 10


@dataclass(frozen=True)
class Reason:
    """One part's contribution, ready to be shown."""

    part: int
    label: str
    value: str
    #: As "typical: 24", or empty.
    typical: str
    contribution: float
    effect: str

    @property
    def subject(self) -> str:
        return say("case-subject", label=self.label, value=self.value) if self.value else self.label


def worth_naming(contributions: FloatArray, negligible: float) -> BoolArray:
    """Which of an instance's contributions, along the last axis, are large enough to be reasons."""
    sizes = np.abs(contributions)
    floors = WORTH_NAMING * sizes.max(axis=-1, initial=0, keepdims=True)
    return np.asarray((sizes > 0) & (sizes >= np.maximum(floors, negligible)))


def largest(values: FloatArray, sizes: IntArray) -> FloatArray:
    """Each instance's largest value among its parts', and at least 0."""
    found = np.zeros(len(sizes))
    np.maximum.at(found, np.arange(len(sizes)).repeat(sizes), values)
    return found


def needs_stand_in(results: Attributions, evaluator: str) -> BoolArray:
    """Which instances have no part that matters much, and none that speaks for the decision.

    Forgetting parts one at a time shows nothing where the others suffice, as for a sure model.
    """
    if not results.can_stand_in.any():
        return results.can_stand_in
    task, sizes = results.task, results.scores.sizes
    pushes = results.towards(task.decide(results.predictions), evaluator)
    strongest, floor = largest(np.abs(pushes), sizes), task.negligible(evaluator)
    if task.is_regression:
        return np.asarray(results.can_stand_in & (sizes > 1) & (strongest == 0))
    is_silent = largest(pushes, sizes) < np.maximum(floor, WORTH_NAMING * strongest)
    return np.asarray(
        results.can_stand_in & (sizes > 1) & is_silent & (strongest < _SLIGHT * floor)
    )


def reasoned(one: Attributions, evaluator: str) -> tuple[Attributions, str]:
    """What gives the one instance its reasons, and on which scale: itself, or its stand-in."""
    if needs_stand_in(one, evaluator)[0]:
        other, scale = one.stand_ins(np.zeros(1, dtype=np.int64)), one.task.own_scale
        pushes = other.towards(one.task.decide(one.predictions), scale)
        if worth_naming(pushes, one.task.negligible(scale)).any():
            return other, scale
    return one, evaluator


def directions(task: Task, column: int) -> tuple[str, str]:
    """What a positive and a negative contribution mean."""
    return say("case-towards", **task.naming(column)), say("case-away", **task.naming(column))


def chance(task: Task, prediction: FloatArray, column: int) -> str:
    """One instance's output as a heading: 93% chance of “default”."""
    if task.is_regression:
        return say("case-number-heading", number=task.show_output(prediction[0]))
    if task.is_score:
        score = task.show_output(prediction[column], column)
        return say("case-score-heading", number=score, name=task.labels[column])
    bound, text = bounded_percent(prediction[column], task.step, task.cut_off(column))
    return say("case-chance-heading", bound=bound, chance=text, name=task.labels[column])


def verdict(task: Task, prediction: FloatArray, column: int, *, with_chance: bool = True) -> str:
    """What the model predicts for one instance, and how likely it finds the class in view.

    A page that shows that chance apart needs it only where that class is the predicted one.
    """
    if task.is_regression:
        return say("case-verdict-number", number=task.show_output(prediction[0]))
    predicted = int(task.decide(prediction[None])[0])
    own, shown = (
        {**task.naming(at), "chance": task.show_output(prediction[at], at)}
        for at in (predicted, column)
    )
    if predicted == column:
        return say("case-verdict-class", **own)
    # Of two classes, one chance says it all, and a second would only switch sides.
    text = say("case-verdict-other" if len(task.classes) == 2 else "case-verdict-class", **own)
    return f"{text} {say('case-chance-is', **shown)}" if with_chance else text


def no_reason(part_noun: str) -> str:
    """What to say in place of an empty list or chart."""
    return say("case-no-reason", part=part_noun)


def reasons(
    one: Attributions, column: int, evaluator: str, most: int = 3
) -> tuple[list[Reason], list[Reason]]:
    """The main reasons for and against, strongest first, of the one instance given."""
    contributions = one.scores.contributions(column, evaluator)
    ranked = np.argsort(-np.abs(contributions), kind="stable")
    ranked = ranked[worth_naming(contributions, one.task.negligible(evaluator))[ranked]]
    labels, values = one.instances.part_labels(0), one.scores.part_texts(one.instances, 0)
    typical, n_compared = one.scores.comparisons(one.instances, 0)

    def reason(part: int) -> Reason:
        usual, size = typical[part], float(contributions[part])
        usual = say("case-typical-same") if usual and usual == values[part] else usual
        usual = usual and say("case-compared", value=usual, n=n_compared)
        return Reason(
            part,
            labels[part],
            values[part],
            usual,
            size,
            effect_text(size, evaluator, one.task.unit),
        )

    towards, away = (ranked[sign * contributions[ranked] > 0][:most].tolist() for sign in (1, -1))
    return [*map(reason, towards)], [*map(reason, away)]


def describe(one: Attributions, column: int, evaluator: str) -> str:
    """The verdict, reasons and caveats of the one instance given, a line each."""
    one, evaluator = reasoned(one, evaluator)
    lines = [verdict(one.task, one.predictions[0], column)]
    if one.task.needs_rule:
        lines[0] += f" {one.task.rule()}"
    sides = reasons(one, column, evaluator)
    for heading, side in zip(directions(one.task, column), sides, strict=True):
        if side:
            lines.append(f"{heading}:")
        for reason in side:
            typical = f"; {reason.typical}" if reason.typical else ""
            lines.append(f"- {reason.subject} ({reason.effect}{typical})")
    if not any(sides):
        lines.append(no_reason(one.instances.part_noun))
    return "\n".join([*lines, *one.caveats(column, evaluator)])
