"""The features that account for the gap between two groups' predictions."""

import numpy as np

from ..._language.catalogue import Message, Wording
from ..._study.groups import MIN_GROUP_SIZE
from ..contrast.gap import split_gap
from ..statistics import group_p_value, mean
from ..wording import paragraph
from .context import AuditContext
from .findings import Finding, TextTable
from .groups import ALPHA
from .sensitive import SensitiveGroups

_SHOWN = 6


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
    members = (audited.rows.take(np.flatnonzero(groups.codes == code)) for code in (low, high))
    gap = split_gap(audited.engine, next(members), next(members), audited.target_class)
    frame = gap.frame()
    for name, value in (
        ("other", groups.keys[low]),
        ("group", groups.keys[high]),
        ("column", groups.name),
    ):
        frame.insert(0, name, [value] * len(frame))

    compared = np.isin(groups.codes, large)
    may_be_luck = group_p_value(output[compared], groups.codes[compared]) > ALPHA
    sentence = paragraph(
        gap.opening(groups.texts[low], groups.texts[high]), gap.account(may_be_luck)
    )
    leading = gap.ranking()[:_SHOWN]
    rows: list[tuple[Wording, Wording]] = [
        (features[at].label, gap.effect(gap.contributions[at])) for at in leading
    ]
    if rest := np.delete(gap.contributions, leading).sum():
        rows.append((Message("gaps-rest"), gap.effect(rest)))
    table = TextTable((Message("check-feature"), Message("gaps-share")), rows, gap.note())
    shown, frames = table if rows else None, {"gaps": frame}
    return [Finding("gaps", "info", sentence, shown, frames, (), groups.label, groups.names)]
