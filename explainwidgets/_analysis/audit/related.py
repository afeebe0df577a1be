"""Duplicate or strongly related features, which share or hide credit."""

from collections.abc import Hashable
from functools import reduce

import numpy as np
import pandas as pd

from ..._inputs.table.rows import BoundTable
from ..._language.catalogue import Message
from ..._language.formats import fixed
from ..statistics import LEAST_PAIRED
from ..wording import Deferred, in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding, TextTable
from .relations import STRONG, RelatedPairs

#: One of two features hides the other when that has under this share of its credit.
_HIDDEN = 0.1
_SHOWN = 8


def check_related(audited: AuditContext) -> list[Finding]:
    space, influence = audited.rows.space, audited.influence
    features = space.features
    if space.n_reference < LEAST_PAIRED:
        why = Message("related-skipped", n=LEAST_PAIRED)
        return [Finding("related", "skipped", why)]
    related = audited.related
    pairs = [(a, b, s) if influence[a] >= influence[b] else (b, a, s) for a, b, s in related.pairs]
    frame = pd.DataFrame(
        [(features[a].name, features[b].name, s, influence[a], influence[b]) for a, b, s in pairs],
        columns=["feature", "other", "strength", "influence", "other_influence"],
    )
    scope = (
        Message("related-scope", n=related.n_compared)
        if related.n_compared < len(features) - 1
        else ""
    )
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
    names = [
        listed([features[n].label for n in group], 5)
        for group in related.clusters()
        if len(group) > 1
    ]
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
        Message(
            "related-note", limit=Deferred(fixed, STRONG, 1), groups=reduce(_then, names[:_SHOWN])
        ),
    )
    return [Finding("related", "warning", sentence, table, {"related": frame})]


def _then(first: Message, last: Message) -> Message:
    return Message("related-groups", first=first, last=last)


def suggested_groups(space: BoundTable, related: RelatedPairs) -> dict[Hashable, list[Hashable]]:
    """`Table`'s groups that join the related features, and keep the groups that it has."""
    groups: dict[Hashable, list[int]] = {
        feature.name: [number]
        for number, feature in enumerate(space.features)
        if len(feature.columns) > 1
    }
    for members in (cluster for cluster in related.clusters() if len(cluster) > 1):
        names = [space.features[number].name for number in members]
        groups = {name: held for name, held in groups.items() if name not in names}
        groups[" + ".join(map(str, names))] = members
    return {
        name: [*space.frame.columns[np.isin(space.feature_of_column, members)]]
        for name, members in groups.items()
    }
