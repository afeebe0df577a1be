"""Stability: explaining again with other seeds, and with other numbers of intervals."""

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
from ..._utils.arrays import FloatArray, IntArray, offsets_of
from ..wording import in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable

LEAST_AGREEMENT = 0.8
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
            records.append((name, change, agreement(first, second), same))
    runs = pd.DataFrame(records, columns=["method", "change", "agreement", "same_top"])
    frame = runs.groupby(["method", "change"], sort=False, as_index=False).mean()
    rows, shaky = [], []
    for method, change, agreed, same in frame.itertuples(index=False):
        title = audited.title(method)
        rows.append((title, _CHANGES[change], in_percent(agreed), in_percent(same)))
        if agreed < LEAST_AGREEMENT:
            run = {"method": title, "change": _CHANGES[change], "share": in_percent(agreed)}
            shaky.append(Message("stability-run", **run))
    tried = listed(_CHANGES[change] for change in frame["change"].unique())
    worst = frame["agreement"].min()
    if audited.task.caveats:
        sentence = paragraph(*audited.task.caveats)
    elif shaky:
        sentence = Message("stability-failed", runs=listed(shaky, 10))
    elif worst > 1 - 1e-9:
        sentence = Message("stability-exact", changes=tried)
    else:
        sentence = Message("stability-passed", changes=tried, share=in_percent(worst))
    header = "check-method", "stability-change", "stability-agreement", "stability-same-top"
    note = Message("stability-note", n=len(audited.sample))
    table = TextTable([*map(Message, header)], rows, note)
    status: Status = "warning" if shaky or audited.task.caveats else "passed"
    return [Finding("stability", status, sentence, table, {"stability": frame})]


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
