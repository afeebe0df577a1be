"""One feature that decides nearly everything, as a leak of the outcome does."""

import numpy as np
import pandas as pd

from ..._language.catalogue import Message
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..plausibility import numeric_axis
from ..statistics import codes_of, split_explained, variation_explained
from ..wording import in_percent, listed, paragraph
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, Status, TextTable

#: A feature dominates when it alone accounts for this share of the variation.
DOMINANT = 0.8
#: One that tells less than this of the actual outcomes is no leak.
_LEAKY = 0.5
#: A number is cut coarsely and finely: a rare outcome hides inside one of a few wide intervals.
_INTERVALS = (20, 500)
_LEAST_INSTANCES = 30
_EVENTS, _MOST_ROWS = 100, 500_000


def check_dominance(audited: AuditContext) -> list[Finding]:
    """Measure each feature alone, since two copies of a leak hide each other's contributions."""
    features, task = audited.rows.space.features, audited.task
    if len(audited.rows) < _LEAST_INSTANCES or len(features) < 2:
        why = Message("dominance-skipped", n=_LEAST_INSTANCES)
        return [Finding("dominance", "skipped", why)]
    # A rare outcome needs many rows before it shows at all.
    rarest = np.sort(audited.predictions.outputs.mean(axis=0))[-2] if task.classes else 1.0
    size = int(np.clip(_EVENTS / max(rarest, 1e-9), STATISTICS_ROWS, _MOST_ROWS))
    chosen = sample(len(audited.rows), size, audited.rng("dominance"))
    table, outcomes = audited.rows.frame.take(chosen), audited.outcomes[chosen]
    known = ~np.isnan(outcomes)
    commonest = np.unique(outcomes[known], return_counts=True)[1].max(initial=0)
    has_outcomes = known.sum() >= max(_LEAST_INSTANCES, commonest + MIN_GROUP_SIZE)
    actual = outcomes[known, None]
    if not task.is_regression:
        actual = (actual == np.arange(len(task.classes))).astype(np.float64)
    records, predictions = [], audited.predictions.outputs[chosen]
    for feature, influence in zip(features, audited.influence, strict=True):
        cuts, axis = [codes_of(feature, table, n) for n in _INTERVALS], numeric_axis(feature, table)
        of_predictions, of_outcomes = _explained(cuts, axis, predictions), np.nan
        if has_outcomes:
            of_outcomes = _explained([codes[known] for codes in cuts], axis[known], actual)
        records.append((feature.name, influence, of_predictions, of_outcomes))
    frame = pd.DataFrame(records, columns=["feature", "influence", "predictions", "outcomes"])
    frame["dominant"] = frame[["predictions", "outcomes"]].max(axis=1) >= DOMINANT
    frame = frame.sort_values(["dominant", "predictions"], ascending=False, kind="stable")

    top = frame.iloc[0]
    labels = [features[number].label for number in frame.index]
    share = {"label": labels[0], "share": in_percent(top["predictions"])}
    if top["dominant"]:
        found = Message("dominance-found", **share)
        if has_outcomes:
            found = Message("dominance-outcomes", **share, outcomes=in_percent(top["outcomes"]))
        others = labels[1 : frame["dominant"].sum()]
        sentence = paragraph(
            found,
            Message("dominance-others", labels=listed(others, 4)) if others else "",
            Message("dominance-no-leak" if frame["outcomes"].max() < _LEAKY else "dominance-leak"),
        )
    else:
        sentence = Message("dominance-passed", **share)
    header = "check-feature", "check-influence", "dominance-of-predictions", "dominance-of-outcomes"
    width = 4 if has_outcomes else 3
    shown = TextTable(
        [*map(Message, header[:width])],
        [
            (label, *map(in_percent, numbers))
            for label, numbers in zip(labels, frame.iloc[:5, 1:width].to_numpy(), strict=False)
        ],
        Message("dominance-note", n=len(chosen)),
    )
    status: Status = "warning" if top["dominant"] else "passed"
    return [Finding("dominance", status, sentence, shown, {"dominance": frame})]


def _explained(cuts: list[IntArray], axis: FloatArray, targets: FloatArray) -> float:
    """The most that one feature tells. One cut of a number can fence off the rarest outcome."""
    by_cut = split_explained(axis, targets, MIN_GROUP_SIZE) if len(axis) >= STATISTICS_ROWS else 0
    return max(by_cut, *(variation_explained(codes, targets) for codes in cuts))
