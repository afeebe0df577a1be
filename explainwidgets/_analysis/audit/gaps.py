"""The features that account for the gap between two groups' predictions."""

import numpy as np
import pandas as pd

from ..._inputs.table.mixer import TablePool
from ..._language.catalogue import Message
from ..._results.evaluators import effect_size, effect_text
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import FloatArray, IntArray
from ..wording import Deferred, listed, paragraph
from .context import AuditContext
from .findings import Finding, TextTable
from .groups import ALPHA
from .sensitive import SensitiveGroups
from .statistics import group_p_value, mean
from .walks import Walks, ranks_of

#: The walks take about this many model rows in all.
_BUDGET = 60_000
_SHOWN = 6
#: A feature is named when it accounts for this share of the gap.
_NOTABLE = 0.15


def check_gap(audited: AuditContext, groups: SensitiveGroups) -> list[Finding]:
    """Split the gap between the two groups that differ most surely into Shapley values."""
    task, features = audited.task, audited.rows.space.features
    column = task.column(audited.target_class)
    output = audited.predictions.outputs[:, column]
    large = np.flatnonzero(groups.counts >= MIN_GROUP_SIZE).tolist()
    if len(large) < 2:
        return []
    means = {code: mean(output[groups.codes == code]) for code in large}
    first = max(large, key=lambda code: means[code][1])
    second = min((code for code in large if code != first), key=lambda code: means[code][2])
    high, low = sorted([first, second], key=lambda code: -means[code][0])
    members = [np.flatnonzero(groups.codes == code) for code in (high, low)]
    steps = _walk_between(audited, members[0], members[1], column)
    frame = pd.DataFrame(
        {
            "column": [groups.name] * len(features),
            "group": [groups.keys[high]] * len(features),
            "other": [groups.keys[low]] * len(features),
            "feature": [feature.name for feature in features],
            "contribution": steps.mean(axis=0),
            "error": steps.std(axis=0, ddof=1) / np.sqrt(len(steps)),
        }
    ).sort_values("contribution", key=abs, ascending=False, kind="stable")

    scale = task.own_scale
    gap = means[high][0] - means[low][0]
    averages = [Deferred(task.show_output, means[code][0], column) for code in (high, low)]
    opening = Message(
        "gaps-averages",
        **task.naming(column),
        high=averages[0],
        low=averages[1],
        first=groups.texts[high],
        second=groups.texts[low],
    )
    leading = [
        (features[number].label, float(effect))
        for number, effect in zip(frame.index[:_SHOWN], frame["contribution"], strict=False)
        if effect != 0
    ]
    main = [(label, effect) for label, effect in leading if abs(effect) >= _NOTABLE * gap][:3]
    compared = np.isin(groups.codes, large)
    if gap <= 0 or group_p_value(output[compared], groups.codes[compared]) > ALPHA:
        account = Message("gaps-luck")
    elif main:
        parts = [
            Message("gaps-part", label=label, adds=e > 0, size=Deferred(effect_size, abs(e), scale))
            for label, e in main
        ]
        if abs(left := gap - sum(effect for _, effect in main)) >= _NOTABLE * gap:
            size = Deferred(effect_size, abs(left), scale)
            parts.append(Message("gaps-others", adds=bool(left > 0), size=size))
        account = Message("gaps-parts", parts=listed(parts), size=Deferred(effect_size, gap, scale))
    else:
        account = Message("gaps-spread")
    sentence, rest = paragraph(opening, account), frame["contribution"].iloc[_SHOWN:]
    rows = [*leading, *([(Message("gaps-rest"), rest.sum())] if rest.any() else [])]
    table = TextTable(
        (Message("check-feature"), Message("gaps-share")),
        [(label, Deferred(effect_text, effect, scale)) for label, effect in rows],
        Message("gaps-note", size=Deferred(effect_size, gap, scale)),
    )
    shown = table if rows else None
    frames = {"gaps": frame}
    return [Finding("gaps", "info", sentence, shown, frames, (), groups.label, groups.names)]


def _walk_between(
    audited: AuditContext, first: IntArray, second: IntArray, column: int
) -> FloatArray:
    """Turn rows of one group into rows of the other, a feature at a time in random order.

    Returns each feature's step, of shape (pairs, features). A pair's steps add up to its gap.
    """
    rng, rows, model = audited.rng("gaps"), audited.rows, audited.engine.model
    width = len(rows.space.features)
    n_pairs = int(np.clip(_BUDGET // (width + 1), 100, 4 * max(len(first), len(second), 250)))
    starts, ends = (np.resize(rng.permutation(group), n_pairs) for group in (first, second))
    mixer = rows.take(starts).mixer(TablePool.of_rows(rows.frame.take(rng.permutation(ends))))
    pairs, sizes = np.arange(n_pairs), np.full(n_pairs, width)
    ranks = ranks_of(np.zeros((n_pairs, width)), sizes, rng)
    stops = np.broadcast_to(np.arange(width + 1), (n_pairs, width + 1))
    outputs = Walks(pairs, pairs, ranks, stops, sizes).run(model.predict, mixer)[:, :, column]
    drops = -np.diff(outputs)
    drops[np.abs(drops) <= model.noise * np.abs(outputs[:, 1:])] = 0
    return np.take_along_axis(drops, ranks, axis=1)
