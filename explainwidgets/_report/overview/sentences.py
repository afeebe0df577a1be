"""What drives a model, in words, from the rows of its model chart."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..._charts.base.figure import Row
from ..._charts.model.pushes import GATHERED, WHOLE
from ..._language.catalogue import say
from ..._language.formats import in_words, percent
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS, effect_size
from ..._results.reasons import WORTH_NAMING
from ..._study.groups import MIN_GROUP_SIZE

#: How many features are named, and how many words or idle features.
LEADING = 3
_MOST_NAMES = 5
#: An effect has a trend if its ends are further apart than this share of all its ups and downs.
_STEADY = 0.6


class Sentence(NamedTuple):
    text: str
    #: The feature that the text is about; empty where it is about the whole model.
    feature: str = ""
    #: Its effect, as a share of the strongest feature's.
    weight: float = 0


#: Sums up a model chart in which something has an effect, from its rows, column and evaluator.
Describe = Callable[[Attributions, list[Row], int, str], list[Sentence]]


def net(row: Row) -> float:
    """A row's average contribution."""
    return float(row["positive"] + row["negative"])


def features_in(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row["level"] == WHOLE]


def values_of(rows: list[Row], feature: Row) -> list[Row]:
    return [row for row in rows if row["feature"] == feature["feature"] and row["level"] != WHOLE]


def sentences(
    results: Attributions, rows: list[Row], column: int, evaluator: str, describe: Describe
) -> list[Sentence]:
    """The sentences on the whole model, then any caveats, then those on single features."""
    part = results.instances.part_noun
    if _active(rows):
        found = describe(results, rows, column, evaluator)
    elif results.scores.contributions(column, evaluator).any():
        found = [Sentence(say("overview-all-rare", part=part))]
    else:
        found = [Sentence(say("overview-no-effect", part=part, **results.task.naming(column)))]
    caveats = [Sentence(str(text)) for text in results.scores.batch_caveats(column)]
    return sorted([*found, *caveats], key=lambda sentence: bool(sentence.feature))


def feature_sentences(
    results: Attributions, rows: list[Row], column: int, evaluator: str
) -> list[Sentence]:
    features, active = features_in(rows), _active(rows)
    leading = active[:LEADING]
    names = in_words([row["label"] for row in leading])
    texts = [say("overview-leading", features=names, **results.task.naming(column))]
    if len(active) > len(leading):
        share = sum(row["span"] for row in leading) / sum(row["span"] for row in active)
        texts.append(say("overview-leading-share", share=percent(share), n=len(features)))
    if idle := [row["label"] for row in features[len(active) :]]:
        names = in_words(idle) if len(idle) <= _MOST_NAMES else say("noun-n-features", n=len(idle))
        texts.append(say("overview-idle", features=names, measured=results.info.measures_all))
    details, strongest = [], active[0]["span"]
    for row in active[:_MOST_NAMES]:
        trend = _trend(values_of(rows, row))
        parts = [trend and say("overview-trend", way=trend, **results.task.naming(column))]
        text = " ".join(filter(None, [*parts, _extremes(rows, row, evaluator, results.task.unit)]))
        details.append(Sentence(text, row["label"], round(row["span"] / strongest, 3)))
    return [Sentence(" ".join(texts)), *(one for one in details if one.text)]


def word_sentences(
    results: Attributions, rows: list[Row], column: int, _evaluator: str
) -> list[Sentence]:
    found, naming, n_columns = [], results.task.naming(column), results.instances.n_columns
    # A column pushes either way with its value, so only its strength is named.
    if names := [row["label"] for row in _active(rows) if row["feature"] < n_columns][:LEADING]:
        found.append(Sentence(say("overview-leading-columns", features=in_words(names), **naming)))
    rows = [row for row in _active(rows) if row["feature"] >= n_columns]
    for id, sign in [("overview-raised-by", 1), ("overview-lowered-by", -1)]:
        if words := [row["label"] for row in rows if sign * net(row) > 0][:_MOST_NAMES]:
            found.append(Sentence(say(id, words=in_words(words), **naming)))
    return found


def _active(rows: list[Row]) -> list[Row]:
    return [row for row in features_in(rows) if row["span"] > 0]


def _trend(values: list[Row]) -> str:
    """Gives "up" or "down" where a number's effect rises or falls with it, with few exceptions."""
    ordered = [row for row in values if row.get("is_ordered") and row["count"] >= MIN_GROUP_SIZE]
    steps = np.diff([net(row) for row in sorted(ordered, key=itemgetter("level"))])
    if len(steps) < 2 or abs(steps.sum()) <= _STEADY * np.abs(steps).sum():
        return ""
    return "up" if steps.sum() > 0 else "down"


def _extremes(rows: list[Row], feature: Row, evaluator: str, unit: str | None) -> str:
    """The values of a feature that push hardest each way, among those that are not rare."""
    values = [row for row in values_of(rows, feature) if row["level"] != GATHERED]
    values = [row for row in values if not row["is_other"]]
    common = [row for row in values if row["count"] >= MIN_GROUP_SIZE] or values
    if not common:
        return ""
    ranked = sorted(common, key=net)
    low, high, floor = ranked[0], ranked[-1], WORTH_NAMING * feature["span"]
    rise, fall = (
        effect_size(abs(net(row)) / EVALUATORS[evaluator].scale, evaluator, unit)
        for row in (high, low)
    )
    id = {
        (True, True): "overview-raises-lowers",
        (True, False): "overview-raises",
        (False, True): "overview-lowers",
    }.get((net(high) > floor, -net(low) > floor))
    return say(id, high=high["label"], rise=rise, low=low["label"], fall=fall) if id else ""
