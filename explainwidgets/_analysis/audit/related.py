"""Duplicate or strongly related features, which share or hide credit."""

from collections.abc import Hashable
from functools import reduce

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..._inputs.table.intervals import to_axis
from ..._inputs.table.space import TableSpace
from ..._language.catalogue import Message
from ..._language.formats import fixed
from ..._utils.arrays import FloatArray
from ..._utils.seeds import sample
from ..wording import Deferred, in_percent, listed, paragraph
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
        why = Message("related-skipped", n=_LEAST_ROWS)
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
    scope = Message("related-scope", n=n_leading) if n_leading < len(features) - 1 else ""
    if not pairs:
        sentence = paragraph(Message("related-passed"), scope)
        return [Finding("related", "passed", sentence, frames={"related": frame})]

    a, b, strength = pairs[0]
    credit = "taken" if influence[b] < _HIDDEN * influence[a] else "shared"
    sentence = paragraph(
        Message(
            "related-found",
            first=features[a].label,
            second=features[b].label,
            same=bool(strength > 0.99),
            credit=credit if influence[a] else "none",
        ),
        Message("related-count", n=len(pairs)) if len(pairs) > 1 else "",
        Message("related-next"),
        scope,
    )
    names = [listed([features[n].label for n in group], 5) for group in _components(space, frame)]
    table = TextTable(
        [*map(Message, ("check-feature", "related-other", "related-strength", "related-shares"))],
        [
            (
                features[a].label,
                features[b].label,
                Deferred(fixed, strength, 2),
                listed(map(in_percent, influence[[a, b]])),
            )
            for a, b, strength in pairs[:_SHOWN]
        ],
        Message("related-note", groups=reduce(_then, names[:_SHOWN])),
    )
    return [Finding("related", "warning", sentence, table, {"related": frame})]


def _then(first: Message, last: Message) -> Message:
    return Message("related-groups", first=first, last=last)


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
