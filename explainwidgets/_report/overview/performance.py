"""The overview's first half: what each model predicts, and how well."""

from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

import numpy as np

from ..._language.catalogue import say
from ..._language.formats import percent, significant
from ..._study.lists import BORDERLINE, CONFIDENT, LARGEST_ERRORS, case_lists
from ..._study.predictions import Predictions
from ..._utils.arrays import FloatArray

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


def performance(cases: Predictions, model: int, column: int, has_cases: bool) -> Performance:
    """One model's part. `column` is the class that the overview opens with."""

    def link(**filters: object) -> str:
        return cases_link(model, **filters) if has_cases else ""

    if cases.task.is_regression:
        return _regression(cases, link, has_cases)
    counts = np.bincount(cases.predicted, minlength=len(cases.task.labels))
    share = say("overview-share", share=percent(counts[column] / counts.sum()))
    label = say("overview-predicted", name=cases.task.labels[column])
    predicted = Tile(label, f"{counts[column]:,}", share, link(predicted=column))
    tiles = [predicted, *_listed(cases, link)]
    if cases.labelled.any():
        return _classification(cases, column, tiles, link)
    commonest = np.argsort(-counts, kind="stable")[:_MOST_ROWS].tolist()
    bands = [
        Band(cases.task.labels[at], counts[at], counts[at] / counts.max(), link(predicted=at))
        for at in commonest
        if counts[at]
    ]
    return Performance(
        tiles=tiles,
        sentences=_rule(cases),
        bands=bands,
        caption=say("overview-commonest"),
        is_scored=False,
    )


def _listed(cases: Predictions, link: Link) -> list[Tile]:
    """A tile for each ready-made list that is worth a reader's time."""
    notes = {
        "confidently-wrong": say("overview-confidently-wrong", share=percent(CONFIDENT)),
        "borderline": say("overview-borderline", points=round(100 * BORDERLINE)),
        "largest-errors": say("overview-largest-errors", share=percent(LARGEST_ERRORS)),
    }
    return [
        Tile(
            own.title,
            f"{own.members.sum():,}",
            notes[own.key],
            link(list=own.key) if own.members.any() else "",
        )
        for own in case_lists(cases)
        if own.key in notes
    ]


def _classification(cases: Predictions, column: int, tiles: list[Tile], link: Link) -> Performance:
    own, naive = cases.performance()
    right = Tile(say("overview-right"), percent(own), say("overview-against", naive=percent(naive)))
    confusion, labels = cases.confusion(), cases.task.labels
    totals = np.maximum(confusion.sum(axis=1, keepdims=True), 1)
    shades = np.ceil(_SHADES * confusion / totals).astype(np.int64)

    def cell(a: int, p: int) -> Cell:
        count, shade = int(confusion[a, p]), int(shades[a, p])
        return Cell(labels[a], labels[p], count, shade, a == p, link(actual=a, predicted=p))

    fits, every = len(labels) <= _MATRIX_CLASSES, range(len(labels))
    wrong = [cell(a, p) for a, p in np.argwhere(confusion).tolist() if a != p]
    wrong.sort(key=lambda one: -one.count)
    sentences = [*_accuracy(cases, column), *_rule(cases)]
    if len(labels) > 2 and wrong and wrong[0].count > 1:
        worst = wrong[0]
        sentences.append(
            say("overview-mistake", actual=worst.actual, predicted=worst.predicted, n=worst.count)
        )
    return Performance(
        tiles=[right, *tiles],
        sentences=sentences,
        matrix=[[cell(a, p) for p in every] for a in every] if fits else [],
        mistakes=[] if fits else wrong[:_MOST_ROWS],
    )


def _rule(cases: Predictions) -> list[str]:
    return [cases.task.rule()] if len(cases.task.classes) == 2 else []


def _accuracy(cases: Predictions, column: int) -> list[str]:
    confusion, labels = cases.confusion(), cases.task.labels
    own, naive = cases.performance()
    usual = labels[int(confusion.sum(axis=1).argmax())]
    score = say("overview-accuracy", right=confusion.trace(), n=confusion.sum(), own=percent(own))
    guess = say("overview-usual-class", name=usual, naive=percent(naive), better=own > naive)
    sentences = [f"{score} {guess}"]
    found, actual, named = confusion[column, column], confusion[column], confusion[:, column]
    if len(labels) == 2 and actual.any() and named.any():
        recall, precision = percent(found / actual.sum()), percent(found / named.sum())
        sentences.append(
            say("overview-recall", name=labels[column], recall=recall, precision=precision)
        )
    return sentences


def _regression(cases: Predictions, link: Link, has_cases: bool) -> Performance:
    predictions = cases.outputs[:, 0]
    low, high = significant(predictions.min(), 3), significant(predictions.max(), 3)
    span = say("overview-span", low=low, high=high)
    if not has_cases:  # Each end is one case's own prediction.
        span = say("overview-over", n=len(predictions))
    average = Tile(say("overview-average"), significant(predictions.mean(), 3), span)
    if not cases.labelled.any():
        return Performance(tiles=[average], is_scored=False)
    own, naive = (significant(error, 3) for error in cases.performance())
    errors = cases.errors[cases.labelled]
    half, most = (significant(size, 3) for size in np.quantile(np.abs(errors), [0.5, 0.9]))
    rmse = significant(np.sqrt(np.mean(errors**2)), 3)
    median = significant(float(np.median(cases.outcomes[cases.labelled])), 4)
    better = bool(np.diff(cases.performance())[0] > 0)
    return Performance(
        tiles=[
            Tile(say("overview-error"), own, say("overview-against", naive=naive)),
            average,
            *_listed(cases, link),
        ],
        sentences=[
            say("overview-off-by", own=own, median=median, naive=naive, better=better),
            say("overview-spread", half=half, most=most, rmse=rmse),
        ],
        bands=_error_bands(errors),
        caption=say("overview-errors"),
    )


def _error_bands(errors: FloatArray) -> list[Band]:
    step = float(f"{np.quantile(np.abs(errors), 0.9) / 3:.1g}")
    if step == 0:
        return []
    one, two, three = (significant(step * times, 3) for times in (1, 2, 3))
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
