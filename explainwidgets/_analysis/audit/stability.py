"""Stability: explaining again with other seeds and backgrounds, and with other intervals."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from numbers import Integral
from typing import Any, cast

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._inputs.table.options import DEFAULT_BINS, Table
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._language.catalogue import Message
from ..._results.instances import Instances
from ..._results.reasons import WORTH_NAMING
from ..._utils.arrays import FloatArray, IntArray, offsets_of
from ..wording import in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable

LEAST_AGREEMENT = 0.8
#: A case's main reasons are its strongest for the decision, up to as many as lenders give.
MAIN_REASONS = 4
#: Two reasons nearly tie if they differ by under this share of the case's strongest effect.
_NEAR_TIE = 0.15
#: The share of cases whose main reasons may change.
_TOLERATED = 0.1
_SEEDS = 2
_CHANGES = {
    "seed": Message("stability-seed"),
    "fewer intervals": Message("stability-fewer"),
    "more intervals": Message("stability-more"),
}


def agreement(first: FloatArray, second: FloatArray) -> float:
    """1 − Σ|a − b| / Σ(|a| + |b|): 1 for equal contributions, 0 for unrelated or opposite ones."""
    total = np.abs(first).sum() + np.abs(second).sum()
    return float(1 - np.abs(first - second).sum() / total) if total else 1.0


def check_stability(audited: AuditContext) -> list[Finding]:
    records = []
    for change, twin, instances in _twins(audited):
        for name, results in audited.explanations.items():
            if change != "seed" and not results.info.uses_intervals:
                continue
            first = audited.contributions(results)
            second = audited.contributions(twin.explain(instances, audited.methods[name]))
            same = _same_leader(first, second, instances.sizes)
            swaps = _swaps(first, second, instances.sizes, audited.task.is_regression)
            shares = (swaps > 1e-9).mean(), (swaps > _NEAR_TIE).mean()
            records.append((name, change, agreement(first, second), same, *shares))
    columns = ["method", "change", "agreement", "same_top", "changed", "clearly_changed"]
    runs = pd.DataFrame(records, columns=columns)
    runs = runs.groupby(["method", "change"], sort=False, as_index=False).mean()
    status, sentence = _verdict(audited, runs)
    header = (
        "check-method",
        "stability-change",
        "stability-changed",
        "stability-clearly",
        "stability-agreement",
    )
    shown = runs[["method", "change", "changed", "clearly_changed", "agreement"]]
    table = TextTable(
        [*map(Message, header)],
        [
            (audited.title(method), _CHANGES[change], *map(in_percent, numbers))
            for method, change, *numbers in shown.itertuples(index=False)
        ],
        Message("stability-note", n=len(audited.sample), most=MAIN_REASONS),
    )
    frames = {"stability": runs[columns[:4]], "reasons": runs[columns[:2] + columns[4:]]}
    return [Finding("stability", status, sentence, table, frames)]


def _verdict(audited: AuditContext, runs: pd.DataFrame) -> tuple[Status, Message]:
    if audited.task.caveats:
        return "warning", paragraph(*audited.task.caveats, Message("stability-next-model"))
    changes = listed(_CHANGES[change] for change in runs["change"].unique())
    tried = Message("stability-tried", n=len(audited.sample), changes=changes)

    def worst(id: str, column: str, sign: int = 1) -> Message:
        run = runs.iloc[int(np.argmax(sign * runs[column].to_numpy()))]
        shares = {key: in_percent(run[key]) for key in ("changed", "clearly_changed", "agreement")}
        method, change = audited.title(run["method"]), _CHANGES[run["change"]]
        return paragraph(tried, Message(id, method=method, change=change, **shares))

    if runs["clearly_changed"].max() > _TOLERATED:
        return "warning", worst("stability-failed", "clearly_changed")
    if runs["agreement"].min() < LEAST_AGREEMENT:
        return "warning", worst("stability-sizes", "agreement", -1)
    if runs["changed"].max() > _TOLERATED:
        return "info", worst("stability-ties", "changed")
    if runs["changed"].max() > 0:
        return "passed", worst("stability-passed", "changed")
    return "passed", paragraph(tried, Message("stability-same"))


def _swaps(first: FloatArray, second: FloatArray, sizes: IntArray, either_way: bool) -> FloatArray:
    """For each instance, by how much a main reason of one run misses the other run's list.

    It is a share of the strongest effect, and 0 where the lists are the same.
    """
    cuts, misses = offsets_of(sizes)[1:-1], np.zeros(len(sizes))
    for at, (a, b) in enumerate(zip(np.split(first, cuts), np.split(second, cuts), strict=True)):
        strongest = max(np.abs(a).max(initial=0), np.abs(b).max(initial=0))
        for one, other in ((a, b), (b, a)) if strongest else ():
            signs = np.sign(one) if either_way else np.ones(len(one))
            is_main = signs * one >= _bar(one, either_way, strongest)
            shortfall = _bar(other, either_way, strongest) - (signs * other)[is_main]
            misses[at] = max(misses[at], shortfall.max(initial=0) / strongest)
    return misses


def _bar(contributions: FloatArray, either_way: bool, strongest: float) -> float:
    """What it takes to be one of an instance's main reasons."""
    ranked = np.sort(np.abs(contributions) if either_way else contributions)
    last = ranked[-MAIN_REASONS] if len(ranked) >= MAIN_REASONS else 0
    return float(max(last, WORTH_NAMING * strongest))


def _same_leader(first: FloatArray, second: FloatArray, sizes: IntArray) -> float:
    """The share of instances whose strongest part is still the strongest, ties included."""
    cuts = offsets_of(sizes)[1:-1]
    pairs = zip(np.split(np.abs(first), cuts), np.split(np.abs(second), cuts), strict=True)
    return float(np.mean([b[a.argmax()] >= b.max() * (1 - 1e-9) for a, b in pairs if len(a)] or 1))


def _twins(audited: AuditContext) -> Iterator[tuple[str, Engine, Instances]]:
    """Explainers that differ in one arbitrary choice, each with the sample as it splits it."""
    context, table, sample = audited.engine.context, audited.engine.options, audited.sample
    seeds = [context.random_state + step for step in range(1, _SEEDS + 1)]
    if not sample.has_levels:
        yield from (("seed", audited.twin(random_state=seed), sample) for seed in seeds)
        return
    sample = cast(Rows, sample)
    variants = [("seed", table, seed) for seed in seeds]
    if any(feature.cuts is not None for feature in sample.space.features):
        for change, factor in (("fewer intervals", 0.5), ("more intervals", 2)):
            rebinned = _rebinned(table, sample.frame.columns, factor)
            variants.append((change, rebinned, context.random_state))
    for change, options, seed in variants:
        space = cast(TableSpace, audited.engine.bind(options, seed))
        if not space.frame.equals(sample.space.frame):
            raise ValueError(
                "The reference data has been changed since the Explainer was made, so stability "
                "cannot be checked against it. Make the Explainer again."
            )
        yield change, audited.twin(space=space, random_state=seed), Rows(space, sample.frame)


def _rebinned(table: Table, columns: pd.Index, factor: float) -> Table:
    """The table with every count of intervals scaled. Cut points that the user gave stay."""

    def scaled(bins: Any) -> Any:
        return max(2, round(int(bins) * factor)) if isinstance(bins, Integral) else bins

    if not isinstance(table.bins, Mapping):
        return replace(table, bins=scaled(table.bins))
    return replace(table, bins={c: scaled(table.bins.get(c, DEFAULT_BINS)) for c in columns})
