"""Pairs of features, for the cases that single features do not explain."""

from typing import Any

import numpy as np
import pandas as pd

from ..._analysis.interactions import FeatureGroups, find_groups, search_cost
from ..._charts.case.pairs import needs_pairs, pairs_figure, pairs_sentences
from ..._language.catalogue import say
from ..._methods.difference.options import DifferenceScores
from ..._parallel.progress import within_seconds
from ..._results.attributions import Attributions
from ..._utils.arrays import IntArray
from ..models import EXTRA_SECONDS, LiveModel
from .archive import Archive

#: A search asks the model thousands of times, so a neural network gets so many at most.
MOST_NETWORK_SEARCHES = 5


def pack_pairs(archive: Archive, name: str, reported: LiveModel) -> None:
    """Store what each search found, and for each case the number of its search, or 0."""
    method = next(iter(reported.differences), None)
    if method is None:
        return
    results, predicted = reported.results[method], reported.predictions.predicted
    keys = reported.instances.keys()
    weakest = _least_explained(reported, reported.differences[method], keys)
    ones = {at: results.take(np.array([at])) for at in weakest.tolist()}
    ones = {at: one for at, one in ones.items() if needs_pairs(one, predicted[at])}
    engine, wanted = reported.engine, reported.instances.take(np.array(list(ones), dtype=int))
    cost, speed = search_cost(wanted) if ones else 0, engine.model.speed
    searches: list[FeatureGroups] = []
    for step in within_seconds(EXTRA_SECONDS, len(ones), cost, speed):
        searches += find_groups(engine, wanted.take(np.arange(len(ones))[step]))
    if len(searches) < len(ones):
        reported.shortened.append(
            say("about-few-pairs", done=len(searches), n=len(ones), seconds=EXTRA_SECONDS)
        )
    if not searches:
        return
    ones = dict(list(ones.items())[: len(searches)])
    archive.add_array(f"{name}/pairs", pd.Index(keys[list(ones)]).get_indexer(pd.Index(keys)) + 1)
    for number, ((at, one), groups) in enumerate(zip(ones.items(), searches, strict=True), 1):
        is_binary = len(reported.task.classes) == 2
        views = {
            f"{evaluator}/{column}": _view(groups, one, column, evaluator, reported.hidden)
            for evaluator in one.scores.evaluators
            for column in ([0, 1] if is_binary else [int(predicted[at])])
        }
        archive.add_json(f"{name}/pairs/{number}", views)


def _least_explained(reported: LiveModel, scores: DifferenceScores, keys: Any) -> IntArray:
    """The distinct cases whose strongest single feature is weakest."""
    sizes = reported.instances.sizes
    owners = np.repeat(np.arange(len(sizes)), sizes)
    own_shifts = scores.shifts[np.arange(len(owners)), reported.predictions.predicted[owners]]
    strongest = np.where(sizes > 1, 0, np.inf)
    np.maximum.at(strongest, owners, np.abs(own_shifts))
    order = np.argsort(strongest, kind="stable")
    most = reported.instances.budgets.pair_searches
    distinct: IntArray = order[~pd.Index(keys[order]).duplicated()]
    return distinct[: min(most, MOST_NETWORK_SEARCHES) if reported.engine.model.network else most]


def _view(
    groups: FeatureGroups, one: Attributions, column: int, evaluator: str, hidden: set[int]
) -> dict[str, Any]:
    figure = pairs_figure(groups, one, column, evaluator)
    for row in figure.data["rows"]:
        if hidden & {row["first"], row["second"]}:
            row["value"] = say("value-hidden")
    sentences = pairs_sentences(groups, one, column, evaluator)
    return {"sentences": sentences, "data": figure.data, "params": figure.params}
