"""Pairs of features, for a case that single features do not explain."""

import numpy as np

from ..._analysis.interactions import FeatureGroups
from ..._language.catalogue import say
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS, effect_text
from ..._results.reasons import worth_naming
from ..base.bars import scale_texts
from ..base.figure import Figure, Row
from .instance import instance_template

_MOST_PAIRS, _MOST_SENTENCES = 10, 3


def needs_pairs(one: Attributions, column: int) -> bool:
    """Whether no single part moves the prediction of the one instance given."""
    evaluator = one.reader_evaluator
    sizes = np.abs(one.scores.contributions(column, evaluator))
    floor = one.task.step / 2 if evaluator == "probability" else 1e-6 * abs(one.predictions[0, 0])
    return len(sizes) > 1 and bool(sizes.max() <= floor)


def pairs_rows(groups: FeatureGroups, one: Attributions, column: int, evaluator: str) -> list[Row]:
    """The instance chart's rows for the pairs that do more than their members, strongest first."""
    members, whole, extra = groups.ranked(column, evaluator)
    kept = np.flatnonzero(worth_naming(extra, one.task.negligible(evaluator)))[:_MOST_PAIRS]
    labels, values = one.instances.part_labels(0), one.instances.part_texts(0)
    scale = EVALUATORS[evaluator].scale
    return [
        {
            "part": rank,
            "first": int(members[at, 0]),
            "second": int(members[at, 1]),
            "label": " + ".join(labels[part] for part in members[at]),
            "value": " + ".join(filter(None, (values[part] for part in members[at]))),
            "contribution": scale * float(whole[at]),
            "extra": scale * float(extra[at]),
            "error": 0,
        }
        for rank, at in enumerate(kept[np.argsort(-np.abs(whole[kept]), kind="stable")])
    ]


def pairs_figure(groups: FeatureGroups, one: Attributions, column: int, evaluator: str) -> Figure:
    """The pairs as bars. It has no rows if no pair matters."""
    title = say("chart-pairs", part=one.instances.part_noun)
    texts = {**scale_texts(one.task, column, evaluator), "title": title}
    return Figure(instance_template, {"rows": pairs_rows(groups, one, column, evaluator)}, texts)


def pairs_sentences(
    groups: FeatureGroups, one: Attributions, column: int, evaluator: str
) -> list[str]:
    """The strongest pairs, by name only, and then how thorough the search was."""
    labels, scale = one.instances.part_labels(0), EVALUATORS[evaluator].scale
    sentences = [
        say(
            "chart-pair",
            first=labels[row["first"]],
            second=labels[row["second"]],
            effect=effect_text(row["contribution"] / scale, evaluator, one.task.unit),
            side="away" if row["contribution"] < 0 else "towards",
            **one.task.naming(column),
        )
        for row in pairs_rows(groups, one, column, evaluator)[:_MOST_SENTENCES]
    ]
    search = say("chart-some-pairs", tried=len(groups.members), total=groups.n_possible)
    none = say("chart-no-pairs", part=one.instances.part_noun)
    return [*(sentences or [none]), say("chart-all-pairs") if groups.is_exhaustive else search]
