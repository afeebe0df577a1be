"""Predictions and errors per group. This is evidence, and never a verdict of "fair"."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._language.formats import significant
from ..._utils.arrays import BoolArray
from ..._utils.validation import counted
from .context import AuditContext
from .findings import MIN_GROUP_SIZE, Finding, Status, TextTable, show_share
from .sensitive import SensitiveGroups
from .statistics import group_p_value, mean, rate

#: Groups that are alike get a warning in at most this share of audits, over all measures.
ALPHA = 0.05
_SHOWN = 12
_CAVEAT = "These figures alone cannot say whether the model is fair."


@dataclass(frozen=True, eq=False)
class _Measure:
    """The rate or the mean of `values`, over the instances that are `among` those counted."""

    name: str
    title: str
    values: NDArray[Any]
    among: BoolArray
    #: False for what describes the world, which is shown without a warning.
    is_of_model: bool = True

    def by_group(self, groups: SensitiveGroups) -> pd.DataFrame:
        """Each group's count and estimate, indexed by its code."""
        records = {}
        for code in np.flatnonzero(groups.counts).tolist():
            own = self.values[self.among & (groups.codes == code)]
            estimate = rate(own.sum(), len(own)) if own.dtype == bool else mean(own)
            records[code] = (groups.name, groups.keys[code], self.name, len(own), *estimate)
        columns = ["column", "group", "measure", "count", "value", "low", "high"]
        return pd.DataFrame.from_dict(records, orient="index", columns=columns)

    def show(self, value: float) -> str:
        return show_share(value) if self.values.dtype == bool else significant(value, 3)


#: Each measure's estimates, for the groups with enough cases to show.
_Estimates = dict[_Measure, pd.DataFrame]


def check_groups(audited: AuditContext, groups: SensitiveGroups) -> list[Finding]:
    every = {measure: measure.by_group(groups) for measure in _measures(audited)}
    frames = {"groups": pd.concat(every.values()).sort_index(kind="stable")}
    if np.count_nonzero(groups.counts >= MIN_GROUP_SIZE) < 2:
        why = f"This needs two groups of at least {MIN_GROUP_SIZE} cases."
        return [Finding("groups", "skipped", why, frames=frames, subject=groups.label)]
    estimates = {m: frame[frame["count"] >= MIN_GROUP_SIZE] for m, frame in every.items()}
    differences = _differences(estimates, groups)
    status: Status = "warning" if differences else "info"
    opening = (
        f"The model's results differ by {groups.label}."
        if differences
        else f"No difference by {groups.label} stands out from luck, though more cases might "
        "show one."
    )
    sentence = " ".join([opening, *differences, _CAVEAT]) + audited.training_caveat
    table = _table(estimates, groups, audited.task.unusual_rule())
    return [Finding("groups", status, sentence, table, frames, (), groups.label, groups.names)]


def _differences(estimates: _Estimates, groups: SensitiveGroups) -> list[str]:
    """A sentence for each measure that varies beyond luck, on the pair that is furthest apart."""
    tested = [measure for measure in estimates if measure.is_of_model]
    context = [measure for measure in estimates if not measure.is_of_model]
    sentences = []
    for measure in tested:
        frame = estimates[measure]
        if frame.empty or frame["low"].max() <= frame["high"].min():
            continue
        counts = measure.among & np.isin(groups.codes, frame.index)
        if group_p_value(measure.values[counts], groups.codes[counts]) > ALPHA / len(tested):
            continue
        pair = pd.Index([frame["low"].idxmax(), frame["high"].idxmin()]).tolist()
        high, low = map(measure.show, frame["value"][pair])
        if high == low:
            continue
        first, second = (groups.texts[code] for code in pair)
        sentence = f"{measure.title}: {high} for “{first}”, against {low} for “{second}”"
        # A gap in the predictions reads quite differently beside the gap in the outcomes.
        if measure is tested[0] and context and set(pair) <= set(estimates[context[0]].index):
            actual = map(measure.show, estimates[context[0]]["value"][pair])
            sentence += f" (actual outcomes: {' and '.join(actual)})"
        sentences.append(f"{sentence}.")
    return sentences


def _table(estimates: _Estimates, groups: SensitiveGroups, rule: str) -> TextTable:
    def cell(measure: _Measure, code: int) -> str:
        if code not in estimates[measure].index:
            return "too few"
        count, *numbers = estimates[measure].loc[[code], "count":].to_numpy()[0].tolist()
        value, low, high = map(measure.show, numbers)
        base = "" if count == groups.counts[code] else f" of {count:,.0f}"
        return f"{value}{base}\n({low} to {high})"

    largest = np.argsort(-groups.counts, kind="stable")[:_SHOWN]
    shown = np.sort(largest[groups.counts[largest] >= MIN_GROUP_SIZE]).tolist()
    note = f"In brackets: 95% intervals. {rule}".strip()
    if any(measure.name == "false_positive_rate" for measure in estimates):
        note += (
            " Misses are counted among the cases of that class, and false alarms among the rest."
        )
    if left_out := int(np.count_nonzero(groups.counts)) - len(shown):
        note += f" Not shown: {counted(left_out, 'smaller group')}."
    rows = [
        (groups.texts[code], f"{groups.counts[code]:,}", *(cell(m, code) for m in estimates))
        for code in shown
    ]
    return TextTable((groups.label, "Cases", *(m.title for m in estimates)), rows, note)


def _measures(audited: AuditContext) -> list[_Measure]:
    """The prediction first and then, where outcomes are known, those and the errors."""
    task, actual = audited.task, audited.outcomes
    column = task.column(audited.target_class)
    known, everyone = ~np.isnan(actual), np.ones(len(actual), dtype=bool)
    if task.is_regression:
        output = audited.predictions.outputs[:, column]
        measures = [
            _Measure("prediction", "Average prediction", output, everyone),
            _Measure("actual", "Average outcome", actual, known, is_of_model=False),
            _Measure("error", "Prediction minus outcome", output - actual, known),
            _Measure("absolute_error", "Size of error", np.abs(output - actual), known),
        ]
    else:
        name, decided = f"“{task.labels[column]}”", task.decide(audited.predictions.outputs)
        said, was = decided == column, actual == column
        measures = [
            _Measure("prediction_rate", f"Predicted {name}", said, everyone),
            _Measure("actual_rate", f"Actually {name}", was, known, is_of_model=False),
            _Measure("error_rate", "Wrong predictions", decided != actual, known),
            _Measure("false_positive_rate", "False alarms", said, known & ~was),
            _Measure("false_negative_rate", f"Missed {name}", ~said, was),
        ]
    return measures if known.any() else measures[:1]
