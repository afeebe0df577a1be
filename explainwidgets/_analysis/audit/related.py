"""Duplicate or strongly related features, which share or hide credit."""

from collections.abc import Hashable

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..._inputs.table.intervals import to_axis
from ..._inputs.table.space import TableSpace
from ..._language.formats import fixed, in_words, percent
from ..._utils.arrays import FloatArray
from ..._utils.seeds import sample
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, TextTable
from .statistics import association, codes_of

STRONG = 0.8
#: The most influential features are compared with all others, up to about this many pairs.
_MOST_PAIRS = 10_000
#: One of two features hides the other when that has under this share of its credit.
_HIDDEN = 0.1
_LEAST_ROWS = 20
_SHOWN = 8


def check_related(audited: AuditContext) -> list[Finding]:
    space, influence = audited.rows.space, audited.influence
    features = space.features
    if space.n_reference < _LEAST_ROWS:
        why = f"This needs at least {_LEAST_ROWS} rows of reference data."
        return [Finding("related", "skipped", why)]
    rows = space.frame.take(sample(space.n_reference, STATISTICS_ROWS, audited.rng("related")))
    codes = [codes_of(feature, rows) for feature in features]
    ranks = _standard_ranks(space, rows)
    order = np.argsort(-influence, kind="stable").tolist()
    n_leading = max(5, _MOST_PAIRS // len(features))
    pairs = []
    for place, first in enumerate(order[:n_leading]):
        correlations = np.abs(ranks @ ranks[first])
        for second in order[place + 1 :]:
            strength = max(min(correlations[second], 1), association(codes[first], codes[second]))
            if strength >= STRONG:
                pairs.append((first, second, strength))
    pairs.sort(key=lambda pair: -pair[2])
    frame = pd.DataFrame(
        [(features[a].name, features[b].name, s, influence[a], influence[b]) for a, b, s in pairs],
        columns=["feature", "other", "strength", "influence", "other_influence"],
    )
    scope = ""
    if n_leading < len(features) - 1:
        scope = f" Only pairs with one of the {n_leading} most influential features were checked."
    if not pairs:
        sentence = f"No two features are strongly related in the reference data.{scope}"
        return [Finding("related", "passed", sentence, frames={"related": frame})]

    def credit(a: int, b: int) -> str:
        if influence[a] == 0:
            return "neither gets any credit, though together they may matter"
        if influence[b] < _HIDDEN * influence[a]:
            return f"{features[a].label} takes the credit for both"
        return "they share the credit, so neither effect should be read alone"

    a, b, strength = pairs[0]
    sentence = (
        f"{features[a].label} and {features[b].label} "
        f"{'hold much the same information' if strength > 0.99 else 'are strongly related'}"
        f", and {credit(a, b)}. "
        + (f"In all, {len(pairs):,} pairs are strongly related. " if len(pairs) > 1 else "")
        + f"Related features are best explained as one group.{scope}"
    )
    names = [in_words([features[n].label for n in group], 5) for group in _components(space, frame)]
    table = TextTable(
        ("Feature", "Related to", "Strength", "Their shares of all effects"),
        [
            (
                features[a].label,
                features[b].label,
                fixed(strength, 2),
                f"{percent(influence[a])} and {percent(influence[b])}",
            )
            for a, b, strength in pairs[:_SHOWN]
        ],
        f"Strength runs from 0 to 1. Suggested groups: {'; '.join(names[:_SHOWN])}.",
    )
    return [Finding("related", "warning", sentence, table, {"related": frame})]


def suggested_groups(space: TableSpace, pairs: pd.DataFrame) -> dict[Hashable, list[Hashable]]:
    """`Table`'s groups that join the related features, and keep the groups that it has."""
    groups: dict[Hashable, list[int]] = {
        feature.name: [number]
        for number, feature in enumerate(space.features)
        if len(feature.columns) > 1
    }
    for members in _components(space, pairs):
        names = [space.features[number].name for number in members]
        groups = {name: held for name, held in groups.items() if name not in names}
        groups[" + ".join(map(str, names))] = members
    return {
        name: [*space.frame.columns[np.isin(space.feature_of_column, members)]]
        for name, members in groups.items()
    }


def _components(space: TableSpace, pairs: pd.DataFrame) -> list[list[int]]:
    numbers = {feature.name: number for number, feature in enumerate(space.features)}
    ends = [np.array([numbers[n] for n in pairs[end]], dtype=int) for end in ("feature", "other")]
    graph = coo_array((np.ones(len(pairs)), (ends[0], ends[1])), shape=(len(numbers),) * 2)
    labels = connected_components(graph, directed=False)[1]
    return [np.flatnonzero(labels == c).tolist() for c in np.flatnonzero(np.bincount(labels) > 1)]


def _standard_ranks(space: TableSpace, rows: pd.DataFrame) -> FloatArray:
    """A row per feature, whose products are Spearman's correlations; zeros for categories."""
    ranks = np.zeros((len(space.features), len(rows)))
    for number, feature in enumerate(space.features):
        if feature.scale is not None:
            ranked = pd.Series(to_axis(rows.iloc[:, feature.columns[0]], feature.scale)).rank()
            centred = (ranked - ranked.mean()).fillna(0).to_numpy()
            ranks[number] = centred / (np.linalg.norm(centred) or 1.0)
    return ranks
