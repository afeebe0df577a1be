"""The overview's first half: what each model predicts, and how well."""

from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

import numpy as np

from ..._analysis.audit.findings import TextTable
from ..._analysis.performance.evaluation import Evaluation
from ..._language.catalogue import say
from ..._language.formats import share, show_count
from ..._study.cutoffs import counts_of
from ..._study.predictions import Predictions
from ..._study.scoring import scale_hint, score_sentence
from ..._utils.arrays import FloatArray
from ..._web.performance import count_tiles
from .cut_offs import cut_off_table

#: Makes the address of the cases that pass some filters, or gives "" in a report without cases.
Link = Callable[..., str]

#: With more classes, a table of all pairs is unreadable, and the commonest mistakes are listed.
_MATRIX_CLASSES = 25
_MOST_ROWS = 12
_SHADES = 4


@dataclass(frozen=True)
class Tile:
    """A headline number. `link` opens its cases, or is empty."""

    label: str
    value: str
    note: str
    link: str = ""


@dataclass(frozen=True)
class Cell:
    """The cases of one actual and one predicted class. `shade` grows with their row's share."""

    actual: str
    predicted: str
    count: int
    shade: int
    is_right: bool
    link: str


@dataclass(frozen=True)
class Band:
    """A bar of a small histogram. `length` runs from 0 to 1."""

    label: str
    count: int
    length: float
    link: str = ""


@dataclass(frozen=True, kw_only=True)
class Performance:
    tiles: list[Tile]
    sentences: list[str] = field(default_factory=list)
    cut_offs: TextTable | None = None
    #: Rows of actual classes; or, where those are too many, `mistakes`.
    matrix: list[list[Cell]] = field(default_factory=list)
    mistakes: list[Cell] = field(default_factory=list)
    #: In place of a matrix: a regression's errors, or the classes predicted, under a caption.
    bands: list[Band] = field(default_factory=list)
    caption: str = ""
    #: Whether any outcome is known.
    is_scored: bool = True


def cases_link(model: int, **filters: object) -> str:
    """The address of one model's list of cases, filtered."""
    return f"#cases&{urlencode({'model': model, **filters} if model else filters, quote_via=quote)}"


def performance(
    cases: Predictions, evaluation: Evaluation | None, model: int, column: int, has_cases: bool
) -> Performance:
    """One model's part. `column` is the class that the overview opens with."""

    def link(**filters: object) -> str:
        return cases_link(model, **filters) if has_cases else ""

    if cases.task.is_regression:
        return _regression(cases, has_cases)
    counts = np.bincount(cases.predicted, minlength=len(cases.task.labels))
    note = say("overview-share", share=share(counts[column], counts.sum()))
    label = say("overview-predicted", name=cases.task.labels[column])
    predicted = Tile(label, show_count(counts[column]), note, link(predicted=column))
    if evaluation:
        return _classification(evaluation, predicted, link)
    commonest = np.argsort(-counts, kind="stable")[:_MOST_ROWS].tolist()
    bands = [
        Band(cases.task.labels[at], counts[at], counts[at] / counts.max(), link(predicted=at))
        for at in commonest
        if counts[at]
    ]
    return Performance(
        tiles=[predicted],
        sentences=[cases.task.rule()] if len(counts) == 2 else [],
        bands=bands,
        caption=say("overview-commonest"),
        is_scored=False,
    )


def _classification(evaluation: Evaluation, predicted: Tile, link: Link) -> Performance:
    cases = evaluation.cases
    confusion, labels = cases.confusion(), cases.task.labels
    totals = np.maximum(confusion.sum(axis=1, keepdims=True), 1)
    shades = np.ceil(_SHADES * confusion / totals).astype(np.int64)

    def cell(a: int, p: int) -> Cell:
        count, shade = int(confusion[a, p]), int(shades[a, p])
        return Cell(labels[a], labels[p], count, shade, a == p, link(actual=a, predicted=p))

    fits, every = len(labels) <= _MATRIX_CLASSES, range(len(labels))
    wrong = [cell(a, p) for a, p in np.argwhere(confusion).tolist() if a != p]
    wrong.sort(key=lambda one: -one.count)
    if evaluation.is_binary:
        tiles, sentences = _two_classes(evaluation, link)
    else:
        own, naive = map(share, cases.performance())
        tiles = [Tile(say("overview-right"), own, say("overview-against", naive=naive)), predicted]
        sentences = [score_sentence(cases)] + [
            say("overview-mistake", actual=worst.actual, predicted=worst.predicted, n=worst.count)
            for worst in wrong[:1]
            if worst.count > 1
        ]
    return Performance(
        tiles=tiles,
        cut_offs=cut_off_table(evaluation) if evaluation.is_binary else None,
        sentences=sentences,
        matrix=[[cell(a, p) for p in every] for a in every] if fits else [],
        mistakes=[] if fits else wrong[:_MOST_ROWS],
    )


def _two_classes(evaluation: Evaluation, link: Link) -> tuple[list[Tile], list[str]]:
    """Counts, and no accuracy, which rewards a model for never naming a rare class."""
    task, counts = evaluation.cases.task, counts_of(evaluation.cases)
    own, other = task.column(), 1 - task.column()
    links = {
        "caught": link(actual=own, predicted=own),
        "missed": link(actual=own, predicted=other),
        "false_alarms": link(actual=other, predicted=own),
        "cost": "#performance",
    }
    tiles = [
        Tile(tile.label, tile.value, tile.note, links[tile.key])
        for tile in count_tiles(evaluation)
        if tile.key in links
    ]
    flagged = counts.caught + counts.false_alarms
    precision = say("overview-flags", n=flagged, share=share(counts.caught, flagged or 1))
    return tiles, [f"{task.rule()} {precision}", say("overview-cut-off-choice")]


def _regression(cases: Predictions, has_cases: bool) -> Performance:
    predictions, show = cases.outputs[:, 0], cases.task.show_size
    low, high = show(predictions.min()), show(predictions.max())
    span = say("overview-span", low=low, high=high)
    if not has_cases:  # Each end is one case's own prediction.
        span = say("overview-over", n=len(predictions))
    average = Tile(say("overview-average"), show(predictions.mean()), span)
    if not cases.labelled.any():
        return Performance(tiles=[average], is_scored=False)
    if scale_hint(cases):
        return Performance(tiles=[average])
    own, naive = (show(error) for error in cases.performance())
    errors = cases.errors[cases.labelled]
    half, most = (show(size) for size in np.quantile(np.abs(errors), [0.5, 0.9]))
    median = show(float(np.median(cases.outcomes[cases.labelled])), 4)
    better = bool(np.diff(cases.performance())[0] > 0)
    return Performance(
        tiles=[
            Tile(say("overview-error"), own, say("overview-against", naive=naive)),
            average,
        ],
        sentences=[
            say("overview-off-by", own=own, median=median, naive=naive, better=better),
            say("overview-spread", half=half, most=most),
        ],
        bands=_error_bands(errors, show),
        caption=say("overview-errors"),
    )


def _error_bands(errors: FloatArray, show: Callable[[float], str]) -> list[Band]:
    step = float(f"{np.quantile(np.abs(errors), 0.9) / 3:.1g}")
    if step == 0:
        return []
    one, two, three = (show(step * times) for times in (1, 2, 3))
    sizes = [
        say("value-from-to", low=one, high=two),
        say("value-from-to", low=two, high=three),
        say("value-over", low=three),
    ]
    names = [
        *(say("overview-too-low", range=size) for size in reversed(sizes)),
        say("overview-within", limit=one),
        *(say("overview-too-high", range=size) for size in sizes),
    ]
    bands = np.sign(errors) * np.searchsorted(step * np.arange(1, 4), np.abs(errors))
    counts = np.bincount(bands.astype(np.int64) + 3, minlength=7)
    return [
        Band(name, count, count / counts.max())
        for name, count in zip(names, counts.tolist(), strict=True)
    ]
