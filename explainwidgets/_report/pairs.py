"""Pairs of features, for the cases that single features do not explain."""

from typing import Any

import numpy as np
import pandas as pd

from .._analysis.interactions import Groups, find_groups, search_cost
from .._core.arrays import IntArray
from .._core.results import Explanations
from .._methods.difference import DifferenceScores
from .._methods.progress import within_seconds
from .._views.pairs import needs_pairs, pairs_figure, pairs_sentences
from .archive import Archive
from .subjects import EXTRA_SECONDS, HIDDEN, Subject

#: A search asks the model thousands of times, so it is made for so many distinct cases at most.
MOST_SEARCHES = 50
MOST_COSTLY_SEARCHES = 5


def pack_pairs(archive: Archive, name: str, subject: Subject) -> None:
    """Store what each search found, and for each case the number of its search, or 0."""
    if "difference" not in subject.methods:
        return
    results, predicted = subject.results["difference"], subject.cases.predicted
    keys = subject.instances.keys()
    ones = {at: results._take(np.array([at])) for at in _least_explained(subject, keys).tolist()}
    ones = {at: one for at, one in ones.items() if needs_pairs(one, predicted[at])}
    explainer, wanted = subject.explainer, subject.instances.take(np.array(list(ones), dtype=int))
    cost, speed = search_cost(wanted) if ones else 0, explainer._context.model.speed
    searches: list[Groups] = []
    for step in within_seconds(EXTRA_SECONDS, len(ones), cost, speed):
        searches += find_groups(explainer, wanted.take(np.arange(len(ones))[step]))
    if len(searches) < len(ones):
        subject.shortened.append(
            f"Pairs were searched for {len(searches):,} of the {len(ones):,} cases that need "
            f"them, as many as {EXTRA_SECONDS} seconds allowed."
        )
    if not searches:
        return
    ones = dict(list(ones.items())[: len(searches)])
    archive.add_array(f"{name}/pairs", pd.Index(keys[list(ones)]).get_indexer(pd.Index(keys)) + 1)
    for number, ((at, one), groups) in enumerate(zip(ones.items(), searches, strict=True), 1):
        is_binary = len(subject.task.classes) == 2
        views = {
            f"{evaluator}/{column}": _view(groups, one, column, evaluator, subject.hidden)
            for evaluator in one.evaluators
            for column in ([0, 1] if is_binary else [int(predicted[at])])
        }
        archive.add_json(f"{name}/pairs/{number}", views)


def _least_explained(subject: Subject, keys: Any) -> IntArray:
    """The distinct cases whose strongest single feature is weakest."""
    scores, sizes = subject.results["difference"]._scores, subject.instances.sizes
    assert isinstance(scores, DifferenceScores)
    owners = np.repeat(np.arange(len(sizes)), sizes)
    own_shifts = scores.shifts[np.arange(len(owners)), subject.cases.predicted[owners]]
    strongest = np.where(sizes > 1, 0, np.inf)
    np.maximum.at(strongest, owners, np.abs(own_shifts))
    order = np.argsort(strongest, kind="stable")
    is_costly = subject.instances.kind == "image" or subject.explainer._context.model.network
    distinct: IntArray = order[~pd.Index(keys[order]).duplicated()]
    return distinct[: MOST_COSTLY_SEARCHES if is_costly else MOST_SEARCHES]


def _view(
    groups: Groups, one: Explanations, column: int, evaluator: str, hidden: set[int]
) -> dict[str, Any]:
    figure = pairs_figure(groups, one, column, evaluator)
    for row in figure.data["rows"]:
        if hidden & {row["first"], row["second"]}:
            row["value"] = HIDDEN
    sentences = pairs_sentences(groups, one, column, evaluator)
    return {"sentences": sentences, "data": figure.data, "params": figure.params}
