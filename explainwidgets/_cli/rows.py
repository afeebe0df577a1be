"""The rows that `explain` writes: a prediction, its top reasons, and every contribution."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from .._explainer import engine_of
from .._language.catalogue import Wording, say, using_catalogue
from .._language.formats import MINUS
from .._methods.registry import resolve_method
from .._parallel.progress import progress_bar
from .._results.attributions import Attributions
from .._results.evaluators import effect_text
from .._results.reasons import worth_naming
from .._results.task import Task
from .._results.top_reasons import reasons_frame, top_reasons
from .._utils.arrays import FloatArray, IntArray
from .job import Job
from .log import on_terminal

#: A chunk holds about this many contributions, over all classes.
CHUNK_CELLS = 200_000
_REASONS = 3

#: For each rank, each row's reason, or None where it has no more.
Reasons = list[list[str | None]]


def chunks(
    job: Job, method: str, n_reasons: int | None = None, excluded: Collection[str] = ()
) -> Iterator[pd.DataFrame]:
    """The output in pieces with equal columns and types, model after model.

    With `n_reasons`, the reasons are those for the decision, and not the largest contributions.
    """
    X, task = job.X, job.task
    size = max(1, CHUNK_CELLS // (X.shape[1] * len(task.labels)))
    done, total = 0, len(X) * len(job.explainers)
    with progress_bar(on_terminal()) as advance:
        for (model, explainer), start in product(job.explainers.items(), range(0, len(X), size)):
            rows = X.iloc[start : start + size]

            def on_progress(part: float, whole: int, at: int = done, n: int = len(rows)) -> None:
                advance(at + n * part // whole, total)

            engine = engine_of(explainer).watched(on_progress)
            results = engine.explain(engine.split(rows), resolve_method(method))
            table = {"model": _text([model] * len(rows))} if len(job.explainers) > 1 else {}
            if job.y is not None:
                table["actual"] = _actual(job.y.iloc[start : start + size], task)
            with using_catalogue(task.language):
                reasons = _decisive(results, n_reasons, excluded, job.hidden) if n_reasons else None
                table |= _result_columns(results, rows, job.hidden, reasons)
            heading = "id" if X.index.name in table else str(X.index.name)
            ids = rows.index.to_numpy() if X.index.dtype.kind == "i" else _text(rows.index)
            yield pd.DataFrame({heading: ids} | table)
            done += len(rows)


def _text(values: Any) -> Any:
    return pd.array(list(values), dtype="string[pyarrow]")


def _actual(y: "pd.Series[Any]", task: Task) -> Any:
    if task.is_regression:
        return y.to_numpy(np.float64)
    labels = dict(zip(task.classes, task.labels, strict=True))
    return _text(labels.get(outcome) for outcome in y)


def _result_columns(
    results: Attributions, rows: pd.DataFrame, hidden: Collection[str], reasons: Reasons | None
) -> dict[str, Any]:
    task, scores = results.task, results.scores
    evaluator = task.own_scale
    outputs, labels = scores.predictions, np.array(task.labels, dtype=object)
    table: dict[str, Any] = {"prediction": outputs[:, 0]}
    explained = task.decide(outputs) if task.default is None else np.full(len(rows), task.default)
    if not task.is_regression:
        table["prediction"] = _text(labels[task.decide(outputs)])
        table |= {f"{evaluator}_{label}": outputs[:, at] for at, label in enumerate(labels)}
        table["explained_class"] = _text(labels[explained])
    features = results.grouping.features
    contributions = np.empty((len(rows), len(features)))
    baseline = None
    for column in map(int, np.unique(explained)):
        own = explained == column
        contributions[own] = scores.contributions(column, evaluator).reshape(len(rows), -1)[own]
        if (starts := scores.baselines(column, evaluator)) is not None:
            baseline = np.where(own, starts, np.nan if baseline is None else baseline)
    reasons = reasons or _largest(contributions, results, hidden)
    table |= {f"reason_{rank}": _text(texts) for rank, texts in enumerate(reasons, start=1)}
    table["caveat"] = _caveats(results, explained, evaluator, results.instances.parts_named(hidden))
    if baseline is not None:
        table["baseline"] = baseline
    # A feature that only another model takes has no contribution here.
    wide = pd.DataFrame(contributions + 0.0, columns=features).reindex(columns=rows.columns)
    return table | {f"contribution_{name}": values.to_numpy() for name, values in wide.items()}


def _decisive(
    results: Attributions, n: int, excluded: Collection[str], hidden: Collection[str]
) -> Reasons:
    """As "Job: office (12 points towards “default”)"."""
    instances, evaluator = results.instances, results.task.own_scale
    own = [name for name in excluded if name in instances.names()]
    found = top_reasons(results, n, evaluator, exclude=own)
    lines = reasons_frame(results, found, evaluator, instances.parts_named(hidden))["text"]
    reasons = np.full((n, len(results)), None, dtype=object)
    reasons[found.ranks - 1, found.rows] = [line.replace(MINUS, "-") for line in lines]
    return list(reasons.tolist())


def _largest(contributions: FloatArray, results: Attributions, hidden: Collection[str]) -> Reasons:
    """As "Job: office (+12 points)", either way."""
    task, unsaid = results.task, results.instances.parts_named(hidden)
    ranked = np.argsort(-np.abs(contributions), axis=1, kind="stable")[:, :_REASONS]
    is_named = worth_naming(contributions, task.negligible(task.own_scale))
    rows, ranks = np.nonzero(np.take_along_axis(is_named, ranked, axis=1))
    features = ranked[rows, ranks]
    labels, values, _ = results.instances.describe_parts(rows * contributions.shape[1] + features)
    reasons = np.full((_REASONS, len(results)), None, dtype=object)
    for row, rank, feature, label, value in zip(rows, ranks, features, labels, values, strict=True):
        subject = label if feature in unsaid else say("case-subject", label=label, value=value)
        effect = effect_text(float(contributions[row, feature]), task.own_scale, task.unit)
        reasons[rank, row] = f"{subject} ({effect})".replace(MINUS, "-")
    return list(reasons.tolist())


def _caveats(results: Attributions, explained: IntArray, evaluator: str, hidden: set[int]) -> Any:
    asks = results.scores.may_have_caveats()

    def caveats(at: int) -> Iterator[Wording]:
        yield from (*results.task.caveats, *results.instances.caveats(at, hidden))
        yield from results.scores.caveats(at, int(explained[at]), evaluator) if asks else ()

    return _text(" ".join(map(str, caveats(at))) or None for at in range(len(results)))
