"""Predictions and errors per group. This is evidence, and never a verdict of "fair"."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats

from ..._language.catalogue import Message, Wording
from ..._language.formats import significant
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import BoolArray
from ..statistics import group_p_value, mean, rate, rates_p_value
from ..wording import Deferred, in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable, case_count
from .sensitive import SensitiveGroups

#: Groups that are alike get a warning in at most this share of audits, over all measures.
ALPHA = 0.03
_SHOWN = 12
#: The chi-squared test holds where every cell expects so many cases.
_LEAST_EXPECTED = 5


@dataclass(frozen=True, eq=False)
class _Measure:
    """The rate or the mean of `values`, over the instances that are `among` those counted."""

    name: str
    title: Message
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

    def show(self, value: float) -> Message:
        is_rate = self.values.dtype == bool
        return in_percent(value) if is_rate else Deferred(significant, value, 3)


#: Each measure's estimates, for the groups with enough cases to show.
_Estimates = dict[_Measure, pd.DataFrame]


def check_groups(audited: AuditContext, groups: SensitiveGroups) -> list[Finding]:
    every = {measure: measure.by_group(groups) for measure in _measures(audited)}
    frames = {"groups": pd.concat(every.values()).sort_index(kind="stable")}
    if np.count_nonzero(groups.counts >= MIN_GROUP_SIZE) < 2:
        why = Message("groups-skipped", n=MIN_GROUP_SIZE)
        return [Finding("groups", "skipped", why, frames=frames, subject=groups.label)]
    estimates = {m: frame[frame["count"] >= MIN_GROUP_SIZE] for m, frame in every.items()}
    differences = _differences(estimates, groups)
    status: Status = "warning" if differences else "info"
    opening = Message("groups-differ" if differences else "groups-alike", label=groups.label)
    sentence = paragraph(
        opening,
        *differences,
        Message("groups-caveat"),
        Message("groups-next") if differences else "",
        audited.training_caveat,
    )
    table = _table(estimates, groups, Deferred(audited.task.unusual_rule))
    return [Finding("groups", status, sentence, table, frames, (), groups.label, groups.names)]


def _differences(estimates: _Estimates, groups: SensitiveGroups) -> list[Message]:
    """A sentence for each measure that varies beyond luck, on the pair that is furthest apart."""
    tested = [measure for measure in estimates if measure.is_of_model]
    context = [measure for measure in estimates if not measure.is_of_model]
    sentences = []
    for measure in tested:
        frame = estimates[measure]
        if len(frame) < 2:
            continue
        pair = _furthest_apart(frame)
        if _p_value(measure, groups, frame.index, pair) > ALPHA / len(tested):
            continue
        high, low = map(measure.show, frame["value"][pair])
        if str(high) == str(low):
            continue
        first, second = (groups.texts[code] for code in pair)
        gap = {"measure": measure.title, "high": high, "low": low, "first": first, "second": second}
        # A gap in the predictions reads quite differently beside the gap in the outcomes.
        if measure is tested[0] and context and set(pair) <= set(estimates[context[0]].index):
            actual = listed(map(measure.show, estimates[context[0]]["value"][pair]))
            sentences.append(Message("groups-gap-and-outcomes", **gap, actual=actual))
        else:
            sentences.append(Message("groups-gap", **gap))
    return sentences


def _furthest_apart(frame: pd.DataFrame) -> list[int]:
    """The groups that lie most surely above and below the average of all."""
    values, counts = frame["value"].to_numpy(), frame["count"].to_numpy()
    order = np.argsort((values - np.average(values, weights=counts)) * np.sqrt(counts))
    return [int(code) for code in frame.index[order[[-1, 0]]]]


def _p_value(measure: _Measure, groups: SensitiveGroups, shown: pd.Index, pair: list[int]) -> float:
    """For rates, the least of three tests, allowing for that.

    One finds a group that stands apart, one a pair, and one many small differences together.
    """
    counted = measure.among & np.isin(groups.codes, shown)
    overall = group_p_value(measure.values[counted], groups.codes[counted])
    if len(shown) == 2 or measure.values.dtype != bool:
        return overall
    first, second = (measure.values[measure.among & (groups.codes == code)] for code in pair)
    table = stats.contingency.crosstab(groups.codes[counted], measure.values[counted]).count
    spread = stats.chi2_contingency(table)
    is_valid = bool(spread.expected_freq.min() >= _LEAST_EXPECTED)
    tests = [overall, math.comb(len(shown), 2) * rates_p_value(first, second)]
    tests += [float(spread.pvalue)] * is_valid
    return len(tests) * min(tests)


def _table(estimates: _Estimates, groups: SensitiveGroups, rule: Wording) -> TextTable:
    def cell(measure: _Measure, code: int) -> Message:
        if code not in estimates[measure].index:
            return Message("groups-too-few")
        count, value = estimates[measure].loc[[code], ["count", "value"]].to_numpy()[0].tolist()
        if measure.values.dtype != bool or count == groups.counts[code]:
            return measure.show(value)
        return Message(
            "groups-cell", value=measure.show(value), hits=round(value * count), n=int(count)
        )

    largest = np.argsort(-groups.counts, kind="stable")[:_SHOWN]
    shown = np.sort(largest[groups.counts[largest] >= MIN_GROUP_SIZE]).tolist()
    left_out = int(np.count_nonzero(groups.counts)) - len(shown)
    has_errors = any(measure.name == "false_positive_rate" for measure in estimates)
    note = paragraph(
        rule,
        Message("groups-note-errors") if has_errors else "",
        Message("groups-left-out", n=left_out) if left_out else "",
    )
    rows = [
        (groups.texts[code], case_count(groups.counts[code]), *(cell(m, code) for m in estimates))
        for code in shown
    ]
    header: list[Wording] = [groups.label, Message("check-cases"), *(m.title for m in estimates)]
    return TextTable(header, rows, note)


def _measures(audited: AuditContext) -> list[_Measure]:
    """The prediction first and then, where outcomes are known, those and the errors."""
    task, actual = audited.task, audited.outcomes
    column = task.column(audited.target_class)
    known, everyone = ~np.isnan(actual), np.ones(len(actual), dtype=bool)

    def measure(name: str, values: NDArray[Any], among: BoolArray) -> _Measure:
        title = Message("groups-measure", measure=name, name=task.labels[column])
        return _Measure(name, title, values, among, name not in ("actual", "actual_rate"))

    if task.is_regression:
        output = audited.predictions.outputs[:, column]
        measures = [
            measure("prediction", output, everyone),
            measure("actual", actual, known),
            measure("error", output - actual, known),
            measure("absolute_error", np.abs(output - actual), known),
        ]
    else:
        decided = audited.predictions.predicted
        said, was = decided == column, actual == column
        measures = [
            measure("prediction_rate", said, everyone),
            measure("actual_rate", was, known),
            measure("error_rate", decided != actual, known),
            measure("false_positive_rate", said, known & ~was),
            measure("false_negative_rate", ~said, was),
        ]
    return measures if known.any() else measures[:1]
