"""Features from which a sensitive column can be told, whether or not the model sees it."""

import numpy as np
import pandas as pd

from ..._language.catalogue import Message
from ..._language.formats import fixed
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import IntArray
from ..._utils.seeds import sample
from ..statistics import association_despite_gaps, codes_of, is_known
from ..wording import Deferred, in_percent, listed, paragraph
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, Status, TextTable
from .sensitive import SensitiveGroups

#: A feature is a likely proxy from this strength of association on.
LIKELY = 0.4
#: The features together put right so much of the best guess's errors: worth a mention, a warning.
_TELLING, _REVEALING = 0.1, 0.5
_LEAST_INSTANCES = 30
_MOST_GROUPS = 20
_SHOWN = 5


def check_proxies(audited: AuditContext, groups: SensitiveGroups) -> list[Finding]:
    features = audited.rows.space.features
    others = [number for number in range(len(features)) if number != groups.feature]
    largest = np.argsort(-groups.counts, kind="stable")[:_MOST_GROUPS]
    largest = largest[groups.counts[largest] >= MIN_GROUP_SIZE]
    chosen = np.flatnonzero(np.isin(groups.codes, largest))
    if len(chosen) < _LEAST_INSTANCES or len(largest) < 2 or not others:
        why = Message("proxies-skipped", n=_LEAST_INSTANCES)
        return [Finding("proxies", "skipped", why, subject=groups.label)]
    chosen = chosen[sample(len(chosen), STATISTICS_ROWS, audited.rng("proxies"))]
    rows, membership = audited.rows.frame.take(chosen), groups.codes[chosen]
    codes = [codes_of(features[number], rows) for number in others]
    # A feature that gives away one group of many is tied only loosely to the whole column.
    large = np.flatnonzero((np.bincount(membership) >= _LEAST_INSTANCES) & (len(largest) > 2))
    # Forms that lack one answer often lack others, which gives no group away.
    apart = [code for code in large if groups.keys[code] is not None]
    splits = [membership, *((membership == code).astype(np.int64) for code in apart)]
    frame = pd.DataFrame(
        {
            "column": [groups.name] * len(others),
            "feature": [features[number].name for number in others],
            "strength": [
                max(
                    association_despite_gaps(own, split, is_known(features[at], rows))
                    for split in splits
                )
                for at, own in zip(others, codes, strict=True)
            ],
            "influence": audited.influence[others],
        },
        index=others,
    ).sort_values("strength", ascending=False, kind="stable")
    frame["likely"] = frame["strength"] >= LIKELY
    accuracy = _accuracy(np.column_stack(codes), membership, audited.rng("proxy forest"))
    guess = np.bincount(membership).max() / len(membership)

    likely = [features[number].label for number in frame.index[frame["likely"]]]
    sentences = [Message("proxies-sees", label=groups.label, sees=groups.feature is not None)]
    if likely:
        share = in_percent(frame["influence"][frame["likely"]].sum())
        sentences += [
            Message("proxies-found", labels=listed(likely, 5), n=len(likely), share=share)
        ]
    else:
        sentences += [Message("proxies-none")]
    if accuracy - guess > _TELLING * (1 - guess):
        shares = {"share": in_percent(accuracy), "guess": in_percent(guess)}
        sentences += [Message("proxies-together", **shares)]
    elif not likely:
        sentences += [Message("proxies-not-together")]
    revealing = accuracy - guess > _REVEALING * (1 - guess)
    if likely or revealing:
        sentences += [Message("proxies-next", label=groups.label)]
    tied = frame[frame["strength"] > 0].head(_SHOWN)
    tie = Message("proxies-tie", label=groups.label)
    table = TextTable(
        (Message("check-feature"), tie, Message("check-influence")),
        [
            (features[number].label, Deferred(fixed, strength, 2), in_percent(influence))
            for number, strength, influence in tied[["strength", "influence"]].itertuples()
        ],
        Message("proxies-note", limit=Deferred(fixed, LIKELY, 1)),
    )
    status: Status = "warning" if likely or revealing else "info"
    shown = table if len(tied) else None
    return [
        Finding(
            "proxies",
            status,
            paragraph(*sentences),
            shown,
            {"proxies": frame},
            subject=groups.label,
        )
    ]


def _accuracy(codes: IntArray, membership: IntArray, rng: np.random.Generator) -> float:
    """How often a small forest tells the group of rows that it was not fitted on."""
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(
        40, min_samples_leaf=3, oob_score=True, random_state=int(rng.integers(2**31))
    )
    return float(forest.fit(codes, membership).oob_score_)
