"""What a decision between two classes catches and misses at each cut-off, and what that costs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .._results.task import Task
from .._utils.arrays import FloatArray
from .._utils.validation import check_choice
from .predictions import Predictions


class Counts(NamedTuple):
    """Cases of the target class that are flagged or not, and the same of the other class."""

    caught: int
    missed: int
    false_alarms: int
    cleared: int


@dataclass(frozen=True)
class Costs:
    """What one mistake of each kind costs, in any one unit."""

    missed: float
    false_alarm: float

    def total(self, counts: Any) -> Any:
        """The cost of `Counts`, or of each row of a frame of them."""
        return self.missed * counts.missed + self.false_alarm * counts.false_alarms


def read_costs(given: object, task: Task) -> Costs | None:
    if given is None:
        return None
    if len(task.classes) != 2:
        raise ValueError("costs are for models with two classes. Leave them out.")
    example = "{'missed': 10_000, 'false_alarm': 1_500}"
    if not isinstance(given, Mapping):
        raise TypeError(f"costs is {given!r}, but must be a dict such as {example}.")
    for key, cost in given.items():
        check_choice("key in costs:", key, ("missed", "false_alarm"))
        if isinstance(cost, bool) or not isinstance(cost, Real) or not 0 <= float(cost) < math.inf:
            raise ValueError(f"costs[{key!r}] is {cost!r}, but must be a number of at least 0.")
    if len(given) < 2 or not any(given.values()):
        raise ValueError(f"costs is {given!r}, but needs both kinds, not both 0, as in {example}.")
    return Costs(float(given["missed"]), float(given["false_alarm"]))


def counts_of(cases: Predictions) -> Counts:
    """The counts at the task's own cut-off."""
    target, confusion = cases.task.column(), cases.confusion().tolist()
    own, other = confusion[target], confusion[1 - target]
    return Counts(own[target], own[1 - target], other[target], other[1 - target])


def threshold_table(cases: Predictions) -> pd.DataFrame:
    """`Counts` for a short number in every gap between the cases' outputs, lowest first.

    Each `threshold`, given as a `decision_threshold`, makes exactly the decisions counted here.
    """
    task, known = cases.task, cases.labelled
    outputs = cases.outputs[known, task.column()]
    ends = [outputs.min() - task.step, outputs.max() + task.step] if task.is_score else [0, 1]
    outputs = np.unique(np.append(outputs, ends))
    between = _short_numbers(outputs[:-1], outputs[1:]) + 0.0
    own = task.round_cut_off
    table = counts_at(cases, np.append(own, [*filter(task.can_cut_at, between.tolist())]))
    # The task's own cut-off stands for its gap, with the counts that the task itself gives.
    table.iloc[0, 1:] = list(counts_of(cases))
    table = table.drop_duplicates(["caught", "false_alarms"])
    return table.sort_values("threshold", kind="stable", ignore_index=True)


def counts_at(cases: Predictions, thresholds: FloatArray) -> pd.DataFrame:
    """A row of `Counts` for each cut-off of the target class, by the rule of `Task.decide`."""
    target, counts = cases.task.column(), []
    limits = np.array([cases.task.as_seen_by(target, limit) for limit in thresholds.tolist()])
    for actual in (target, 1 - target):
        second = np.sort(cases.outputs[cases.outcomes == actual, 1])
        above = len(second) - np.searchsorted(second, limits, side="right")
        flagged = above if target else len(second) - above
        counts += [flagged, len(second) - flagged]
    return pd.DataFrame({"threshold": thresholds, **dict(zip(Counts._fields, counts, strict=True))})


def thinned(table: pd.DataFrame, least: int, task: Task) -> pd.DataFrame:
    """The task's own row of a `threshold_table`, and others at least `least` cases apart."""
    if least == 1:
        return table
    passed = (table["missed"] + table["cleared"]).to_numpy()
    own = int(np.abs(table["threshold"] - task.decision_threshold).argmin())
    kept = [own]
    for way in (range(own - 1, -1, -1), range(own + 1, len(table))):
        last = own
        for row in way:
            if abs(passed[row] - passed[last]) >= least:
                kept.append(last := row)
    return table.iloc[sorted(kept)].reset_index(drop=True)


def contenders(table: pd.DataFrame) -> pd.DataFrame:
    """The rows that some costs make the cheapest: the convex hull of misses and false alarms."""
    x, y, hull = table["missed"].tolist(), table["false_alarms"].tolist(), [0]
    for new in range(1, len(table)):
        while len(hull) > 1:
            a, b = hull[-2:]
            if (x[b] - x[a]) * (y[new] - y[a]) > (y[b] - y[a]) * (x[new] - x[a]):
                break
            hull.pop()
        hull.append(new)
    return table.iloc[hull]


def cheapest(table: pd.DataFrame, costs: Costs, near: float) -> tuple[float, Counts]:
    """The threshold with the lowest cost and, among equals, the one nearest to a given one."""
    order = np.lexsort((np.abs(table["threshold"] - near), costs.total(table)))
    threshold, *counts = table.loc[order[0], ["threshold", *Counts._fields]].tolist()
    return threshold, Counts(*map(int, counts))


def _short_numbers(low: FloatArray, high: FloatArray) -> FloatArray:
    """A number with few digits strictly inside each gap, and near its middle."""
    middle = (low + high) / 2
    found, is_found = middle.copy(), np.zeros(len(middle), dtype=bool)
    for decimals in range(1, 16):
        rounded = middle.round(decimals)
        fits = ~is_found & (low < rounded) & (rounded < high)
        found[fits], is_found = rounded[fits], is_found | fits
    return found
