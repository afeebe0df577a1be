"""One feature that decides nearly everything, as a leak of the outcome does."""

import numpy as np
import pandas as pd

from ..._language.formats import in_words, percent
from ..._utils.seeds import sample
from ..._utils.validation import counted
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, Status, TextTable
from .statistics import codes_of, variation_explained

#: A feature dominates when it alone accounts for this share of the variation.
DOMINANT = 0.8
#: One that tells less than this of the actual outcomes is no leak.
_LEAKY = 0.5
#: A number is cut coarsely and finely: a rare outcome hides inside one of a few wide intervals.
_INTERVALS = (20, 500)
_LEAST_INSTANCES = 30


def check_dominance(audited: AuditContext) -> list[Finding]:
    """Measure each feature alone, since two copies of a leak hide each other's contributions."""
    features, task = audited.rows.space.features, audited.task
    if len(audited.rows) < _LEAST_INSTANCES or len(features) < 2:
        why = f"This needs at least {_LEAST_INSTANCES} cases and two features."
        return [Finding("dominance", "skipped", why)]
    chosen = sample(len(audited.rows), STATISTICS_ROWS, audited.rng("dominance"))
    table, outcomes = audited.rows.frame.take(chosen), audited.outcomes[chosen]
    known = ~np.isnan(outcomes)
    has_outcomes = known.sum() >= _LEAST_INSTANCES
    actual = outcomes[known, None]
    if not task.is_regression:
        actual = (actual == np.arange(len(task.classes))).astype(np.float64)
    records, predictions = [], audited.predictions.outputs[chosen]
    for feature, influence in zip(features, audited.influence, strict=True):
        cuts = [codes_of(feature, table, most) for most in _INTERVALS]
        of_predictions = max(variation_explained(codes, predictions) for codes in cuts)
        of_outcomes = np.nan
        if has_outcomes:
            of_outcomes = max(variation_explained(codes[known], actual) for codes in cuts)
        records.append((feature.name, influence, of_predictions, of_outcomes))
    frame = pd.DataFrame(records, columns=["feature", "influence", "predictions", "outcomes"])
    frame["dominant"] = frame[["predictions", "outcomes"]].max(axis=1) >= DOMINANT
    frame = frame.sort_values(["dominant", "predictions"], ascending=False, kind="stable")

    top = frame.iloc[0]
    labels = [features[number].label for number in frame.index]
    share = f"{percent(top['predictions'])} of the variation in the predictions"
    if top["dominant"]:
        if has_outcomes:
            share += f", and {percent(top['outcomes'])} of the variation in the actual outcomes"
        others = labels[1 : frame["dominant"].sum()]
        sentence = f"{labels[0]} alone accounts for {share}. "
        if others:
            sentence += f"Much the same holds for {in_words(others, 4)}. "
        sentence += (
            "That is unlike a leak of the answer, but the model makes little use of anything else."
            if frame["outcomes"].max() < _LEAKY
            else "Check that it is known before the outcome is: if not, it leaks the answer, and "
            "the model will do worse in real use."
        )
    else:
        sentence = f"No. The most that one feature tells on its own is {share} ({labels[0]})."
    header = ["Feature", "Share of all effects", "Predictions explained", "Outcomes explained"]
    width = 4 if has_outcomes else 3
    shown = TextTable(
        header[:width],
        [
            (label, *map(percent, numbers))
            for label, numbers in zip(labels, frame.iloc[:5, 1:width].to_numpy(), strict=False)
        ],
        f"The leading features, on {counted(len(chosen), 'case')}. “Explained” is the share of "
        "the variation that can be told from that feature alone.",
    )
    status: Status = "warning" if top["dominant"] else "passed"
    return [Finding("dominance", status, sentence, shown, {"dominance": frame})]
