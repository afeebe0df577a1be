"""The few reasons for each instance's decision, for many instances at once."""

import warnings
from collections.abc import Collection, Hashable
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd

from .._language.catalogue import say
from .._utils.arrays import BoolArray, FloatArray, IntArray, run_positions, within_runs
from .._utils.validation import as_list, check_choice, counted
from .attributions import Attributions
from .evaluators import effect_size
from .reasons import WORTH_NAMING, largest, needs_stand_in

_DIRECTIONS = {"up": 1, "down": -1}


@dataclass(frozen=True, eq=False)
class TopReasons:
    """Arrays with an entry per reason, by instance and then strongest first."""

    #: The instance's position, and the flat position of the part.
    rows: IntArray
    parts: IntArray
    #: Towards the output column in `columns`. Only a regression has negative ones.
    contributions: FloatArray
    columns: IntArray
    #: Whether it is a Shapley value, in place of the method's own.
    stands_in: BoolArray

    @property
    def ranks(self) -> IntArray:
        return within_runs(np.bincount(self.rows)) + 1


def top_reasons(
    results: Attributions,
    n: int,
    evaluator: str,
    *,
    towards: Hashable = None,
    exclude: Any = (),
    stand_ins: bool = True,
) -> TopReasons:
    """What `Explanations.reasons` shows. Without `stand_ins`, no model is called."""
    task, sign = results.task, 1
    columns = task.decide(results.predictions)
    if task.is_regression:
        check_choice("direction in towards:", towards, [None, *_DIRECTIONS])
        sign = _DIRECTIONS.get(str(towards), 0)
    elif towards is not None:
        columns = np.full(len(results), task.column(towards))
    allowed = ~_excluded(results, as_list(exclude))
    own = _strongest(results, n, evaluator, columns, sign, allowed)
    if not (stand_ins and results.link and results.info.marginalizes):
        return own
    # A decision always gets a second try. Another direction may simply have nothing for it.
    is_own = (columns == task.decide(results.predictions)) & (
        towards is None or not task.is_regression
    )
    is_bare = (np.bincount(own.rows, minlength=len(results)) == 0) & (results.scores.sizes > 1)
    wanted = is_bare & (is_own | needs_stand_in(results, evaluator))
    if n_lost := int((wanted & ~results.can_stand_in).sum()):
        warnings.warn(
            f"{counted(n_lost, 'instance')} got no reason. Shapley values would stand in, but "
            "these results were loaded from a file, which has them for the default reasons only.",
            stacklevel=4,
        )
    rows = np.flatnonzero(wanted & results.can_stand_in)
    if len(rows) == 0:
        return own
    parts = run_positions(results.scores.sizes, rows)
    other = _strongest(
        results.stand_ins(rows), n, task.own_scale, columns[rows], sign, allowed[parts]
    )
    other = replace(other, rows=rows[other.rows], parts=parts[other.parts])
    order = np.argsort(np.append(own.rows, other.rows), kind="stable")
    joined = (np.append(getattr(own, f.name), getattr(other, f.name)) for f in fields(TopReasons))
    return TopReasons(*(array[order] for array in joined))


def main_reasons(results: Attributions, found: TopReasons) -> IntArray:
    """The feature behind each instance's strongest reason; −1 where it has none."""
    first, features = found.ranks == 1, np.full(len(results), -1)
    features[found.rows[first]] = results.grouping.feature_of_part[found.parts[first]]
    return features


def reasons_frame(
    results: Attributions, found: TopReasons, evaluator: str, hidden: Collection[int] = ()
) -> pd.DataFrame:
    """The reasons with their words. The features at the positions in `hidden` show no value."""
    columns = reason_columns(results, found, evaluator, hidden)
    return pd.DataFrame(columns | {"value": pd.Series(columns["value"], dtype=object)})


def reason_columns(
    results: Attributions, found: TopReasons, evaluator: str, hidden: Collection[int] = ()
) -> dict[str, Any]:
    task, numbers = results.task, results.grouping.feature_of_part[found.parts]
    labels, texts, values = results.instances.describe_parts(found.parts)
    conditions = results.scores.conditions_of(found.parts)
    lines = []
    for at, size in enumerate(found.contributions.tolist()):
        value, stands_in = conditions[at] or texts[at], bool(found.stands_in[at])
        if numbers[at] in hidden:
            value, values[at] = "", None
        naming = task.naming(found.columns[at])
        if task.is_regression:
            naming["task"] = "up" if size > 0 else "down"
        lines.append(
            say(
                "case-reason",
                subject=say("case-subject", label=labels[at], value=value) if value else labels[at],
                size=effect_size(abs(size), task.own_scale if stands_in else evaluator, task.unit),
                stands_in=stands_in,
                **naming,
            )
        )
    return {
        "instance": results.instances.index.to_flat_index().take(found.rows),
        "rank": found.ranks,
        "feature": results.grouping.features.take(numbers),
        "label": labels,
        "value": values,
        "contribution": found.contributions,
        "text": lines,
    }


def _excluded(results: Attributions, names: list[Hashable]) -> BoolArray:
    """Which parts the user has ruled out. A misspelt column would leave its reasons in."""
    instances, grouping = results.instances, results.grouping
    for name in names if instances.names() else ():
        check_choice(
            "column in exclude:", name, dict.fromkeys([*instances.names(), *grouping.features])
        )
    spelt = [*names, *(name.lower() for name in names if isinstance(name, str))]
    named = grouping.features.isin(names if instances.names() else spelt)
    own = [*instances.parts_named(names), *np.flatnonzero(named)]
    return np.isin(grouping.feature_of_part, own)


def _strongest(
    results: Attributions, n: int, evaluator: str, columns: IntArray, sign: int, allowed: BoolArray
) -> TopReasons:
    sizes, flat = results.scores.sizes, results.towards(columns, evaluator)
    pushes = np.where(allowed, sign * flat if sign else np.abs(flat), 0)
    floors = np.maximum(WORTH_NAMING * largest(pushes, sizes), results.task.negligible(evaluator))
    owners = np.arange(len(sizes)).repeat(sizes)
    parts = np.flatnonzero((pushes > 0) & (pushes >= floors[owners]))
    parts = parts[np.lexsort((-pushes[parts], owners[parts]))]
    parts = parts[within_runs(np.bincount(owners[parts])) < n]
    rows, stands_in = owners[parts], np.full(len(parts), results.stands_in)
    return TopReasons(rows, parts, flat[parts], columns[rows], stands_in)
