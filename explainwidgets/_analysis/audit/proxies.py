"""Features from which a sensitive column can be told, whether or not the model sees it."""

import numpy as np
import pandas as pd

from ..._language.formats import fixed, in_words, percent
from ..._utils.arrays import IntArray
from ..._utils.seeds import sample
from .context import STATISTICS_ROWS, AuditContext
from .findings import MIN_GROUP_SIZE, Finding, Status, TextTable
from .sensitive import SensitiveGroups
from .statistics import association, codes_of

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
        why = f"This needs another feature, and at least {_LEAST_INSTANCES} cases in two groups."
        return [Finding("proxies", "skipped", why, subject=groups.label)]
    chosen = chosen[sample(len(chosen), STATISTICS_ROWS, audited.rng("proxies"))]
    rows, membership = audited.rows.frame.take(chosen), groups.codes[chosen]
    codes = [codes_of(features[number], rows) for number in others]
    # A feature that gives away one group of many is tied only loosely to the whole column.
    apart = np.flatnonzero((np.bincount(membership) >= _LEAST_INSTANCES) & (len(largest) > 2))
    splits = [membership, *((membership == code).astype(np.int64) for code in apart)]
    frame = pd.DataFrame(
        {
            "column": [groups.name] * len(others),
            "feature": [features[number].name for number in others],
            "strength": [max(association(own, split) for split in splits) for own in codes],
            "influence": audited.influence[others],
        },
        index=others,
    ).sort_values("strength", ascending=False, kind="stable")
    frame["likely"] = frame["strength"] >= LIKELY
    accuracy = _accuracy(np.column_stack(codes), membership, audited.rng("proxy forest"))
    guess = np.bincount(membership).max() / len(membership)

    likely = [features[number].label for number in frame.index[frame["likely"]]]
    sees = "sees" if groups.feature is not None else "does not see"
    sentence = f"The model {sees} {groups.label} itself. "
    if likely:
        verb = "is a likely proxy" if len(likely) == 1 else "are likely proxies"
        sentence += (
            f"{in_words(likely, 5)} {verb} for it, with "
            f"{percent(frame['influence'][frame['likely']].sum())} of all the model's effects. "
        )
    else:
        sentence += "No other single feature is closely tied to it. "
    if accuracy - guess > _TELLING * (1 - guess):
        sentence += (
            f"Together, the other features tell a case's group {percent(accuracy)} of the time, "
            f"against {percent(guess)} for always naming the largest group."
        )
    elif not likely:
        sentence += "Nor do the others together tell a case's group much better than a guess."
    tied = frame[frame["strength"] > 0].head(_SHOWN)
    table = TextTable(
        ("Feature", f"Tie to {groups.label}", "Share of all effects"),
        [
            (features[number].label, fixed(strength, 2), percent(influence))
            for number, strength, influence in tied[["strength", "influence"]].itertuples()
        ],
        f"A tie runs from 0 to 1. From {LIKELY} on, a feature counts as a likely proxy: a way for "
        "the model to tell the groups apart.",
    )
    revealing = accuracy - guess > _REVEALING * (1 - guess)
    status: Status = "warning" if likely or revealing else "info"
    shown = table if len(tied) else None
    return [
        Finding(
            "proxies", status, sentence.strip(), shown, {"proxies": frame}, subject=groups.label
        )
    ]


def _accuracy(codes: IntArray, membership: IntArray, rng: np.random.Generator) -> float:
    """How often a small forest tells the group of rows that it was not fitted on."""
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(
        40, min_samples_leaf=3, oob_score=True, random_state=int(rng.integers(2**31))
    )
    return float(forest.fit(codes, membership).oob_score_)
