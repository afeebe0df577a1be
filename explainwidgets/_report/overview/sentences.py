"""What drives a model, in words, from the rows of its model chart."""

from typing import NamedTuple

from ..._charts.base.figure import Row
from ..._charts.model.pushes import GATHERED, WHOLE
from ..._language.catalogue import say
from ..._language.formats import in_words, percent, quoted
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS, effect_text
from ..._results.reasons import WORTH_NAMING
from ..._utils.validation import counted
from ..privacy import MIN_GROUP_SIZE

#: How many features are named, and how many words or idle features.
LEADING = 3
_MOST_NAMES = 5


class Sentence(NamedTuple):
    text: str
    #: The feature that the text is about; empty where it is about the whole model.
    feature: str = ""


def net(row: Row) -> float:
    """A row's average contribution."""
    return float(row["positive"] + row["negative"])


def features_in(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row["level"] == WHOLE]


def values_of(rows: list[Row], feature: Row) -> list[Row]:
    return [row for row in rows if row["feature"] == feature["feature"] and row["level"] != WHOLE]


def sentences(
    results: Attributions, rows: list[Row], column: int, evaluator: str
) -> list[Sentence]:
    task, noun = results.task, results.instances.part_noun
    subject = "prediction" if task.is_regression else f"chance of {quoted(task.labels[column])}"
    features = features_in(rows)
    active = [row for row in features if row["span"] > 0]
    doubts = [Sentence(str(text)) for text in results.scores.batch_caveats(column)]
    if not active and results.scores.contributions(column, evaluator).any():
        return [Sentence(f"No {noun} with an effect is common enough to be named here."), *doubts]
    if not active:
        return [Sentence(f"No single {noun} changes the {subject} in any of these cases."), *doubts]
    if results.instances.kind != "table":
        return [*_words(active, subject), *doubts]
    leading = active[:LEADING]
    text = f"The {subject} depends most on {in_words([row['label'] for row in leading])}."
    if len(active) > len(leading):
        share = sum(row["span"] for row in leading) / sum(row["span"] for row in active)
        text += f" They carry {percent(share)} of the effect of all {counted(len(features), noun)}."
    idle = [row["label"] for row in features[len(active) :]]
    if idle:
        named = in_words(idle) if len(idle) <= _MOST_NAMES else counted(len(idle), noun)
        text += f" {results.info.zero_means.capitalize()} in all these cases: {named}."
    details = [Sentence(_extremes(rows, row, evaluator), row["label"]) for row in leading]
    return [Sentence(text), *doubts, *(one for one in details if one.text)]


def _extremes(rows: list[Row], feature: Row, evaluator: str) -> str:
    """The values of a feature that push hardest each way, among those that are not rare."""
    values = [row for row in values_of(rows, feature) if row["level"] != GATHERED]
    values = [row for row in values if row["label"] != say("value-other")]
    common = sorted([row for row in values if row["count"] >= MIN_GROUP_SIZE] or values, key=net)
    clauses = []
    for verb, sign, ends in [("raises", 1, common[-1:]), ("lowers", -1, common[:1])]:
        for row in ends:
            if sign * net(row) > WORTH_NAMING * feature["span"]:
                size = effect_text(abs(net(row)) / EVALUATORS[evaluator].scale, evaluator)
                clauses.append(f"{quoted(row['label'])} {verb} it by {size.removeprefix('+')}")
    return f"On average, {', and '.join(clauses)}." if clauses else ""


def _words(active: list[Row], subject: str) -> list[Sentence]:
    found = []
    for verb, sign in [("raised", 1), ("lowered", -1)]:
        named = [row["label"] for row in active if sign * net(row) > 0][:_MOST_NAMES]
        if named:
            found.append(Sentence(f"The {subject} is {verb} most by {in_words(named)}."))
    return found
