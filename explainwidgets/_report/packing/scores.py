"""Every case's contributions, for every class and evaluator, as the page stores them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import cast

import numpy as np

from ..._language.catalogue import say
from ..._methods.difference.options import DifferenceScores
from ..._results.evaluators import EVALUATORS, difference
from ..._results.scores import Scores
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..models import ReportedModel
from .archive import Archive
from .precision import Shown, coarse, reads_alike, shortened, trimmed
from .texts import TextCoder

#: Up to so many contributions are stored with all their digits.
EXACT_NUMBERS = 100_000
#: Taking one case out of many costs as much as their number, so loops go through small chunks.
_CHUNK = 256
#: Trimming takes a dozen scratch copies of its numbers, so it is given so many cases at a time.
_TRIMMED_AT_ONCE = 2_048


@dataclass(frozen=True, eq=False)
class _Column:
    """One class, and the scores of the cases for which the file explains it."""

    number: int
    scores: Scores
    cases: BoolArray
    parts: BoolArray


def pack_scores(
    archive: Archive,
    name: str,
    scores: Scores,
    sizes: IntArray,
    kept: BoolArray,
    may_trim: bool,
) -> None:
    """Store one method's numbers, for the classes that `kept` marks in each case's row.

    `sizes` counts every case's parts, and `scores` has only the cases with some class marked.
    """
    trims = may_trim and sizes @ kept.sum(axis=1) > EXACT_NUMBERS
    for number in np.flatnonzero(kept.any(axis=0)).tolist():
        cases = kept[:, number]
        some = scores if cases.all() else scores.take(np.flatnonzero(cases[kept.any(axis=1)]))
        column = _Column(number, some, cases, np.repeat(cases, sizes))
        _pack_contributions(archive, name, column, trims)
        for evaluator in scores.evaluators:
            _pack_details(archive, f"{name}/{evaluator}/{number}", column, evaluator)


def _pack_contributions(archive: Archive, name: str, column: _Column, trims: bool) -> None:
    chunks = _chunks(len(column.scores.sizes), _TRIMMED_AT_ONCE)
    stored = [_stored(column.scores.take(chunk), column.number, trims) for chunk in chunks]
    for basis in stored[0]:
        numbers = np.concatenate([chunk[basis] for chunk in stored])
        archive.add_array(f"{name}/{basis}/{column.number}", _spread(numbers, column.parts))


def _stored(scores: Scores, number: int, trims: bool) -> dict[str, FloatArray]:
    """The numbers per evaluator. Prediction difference has only p − q, which gives them all."""
    # Of two classes, NaN in the first says "minus the second's", and compresses to nothing.
    has_mirror = number == 0 and scores.predictions.shape[1] == 2

    def short(read: Callable[[int], FloatArray], shown: Shown) -> FloatArray:
        own = read(number)
        stored = trimmed(own, shown) if trims else own
        if not has_mirror:
            return stored
        # The second is stored whole or trimmed, so the mirror must hold for either.
        second = read(1)
        alike = reads_alike(own, -second, shown) & reads_alike(own, -shortened(second), shown)
        return np.where(alike, np.nan, stored)

    if scores.info.marginalizes:
        own = cast(DifferenceScores, scores)
        return {"shifts": short(lambda at: own.shifts[:, at], partial(_differences, own, number))}
    return {
        evaluator: short(
            partial(scores.contributions, evaluator=evaluator),
            partial(_scaled, EVALUATORS[evaluator].scale),
        )
        for evaluator in scores.evaluators
    }


def _pack_details(archive: Archive, name: str, column: _Column, evaluator: str) -> None:
    errors = column.scores.errors(column.number, evaluator)
    if errors.any():
        archive.add_array(f"{name}/errors", coarse(_spread(errors, column.parts)))
    baselines = column.scores.baselines(column.number, evaluator)
    if baselines is not None:
        archive.add_array(f"{name}/baselines", _spread(baselines, column.cases))
    if not column.scores.may_have_caveats():
        return  # Asking 100,000 times would be slow.
    caveats = np.full(len(column.cases), "", dtype=object)
    caveats[column.cases] = [
        "\n".join(map(str, chunk.caveats(position, column.number, evaluator)))
        for chunk in map(column.scores.take, _chunks(len(column.scores.sizes)))
        for position in range(len(chunk.sizes))
    ]
    pack_lines(archive, f"{name}/caveats", caveats)


def pack_lines(archive: Archive, name: str, texts: Iterable[str]) -> None:
    """Store some lines of text for each case, unless no case has any."""
    lines = list(texts)
    if any(lines):
        coder = TextCoder()
        coder.write(archive, name, [coder.listed(lines)])


def pack_conditions(archive: Archive, name: str, reported: ReportedModel) -> None:
    """Store what any method says in place of a table's values, such as LIME's "over 24"."""
    for method, results in reported.results.items():
        if type(results.scores).part_texts is not Scores.part_texts:
            pack_lines(archive, f"{name}/{method}/values", _conditions(reported, results.scores))


def _conditions(reported: ReportedModel, scores: Scores) -> list[str]:
    conditions = []
    for positions in _chunks(len(scores.sizes)):
        chunk, instances = scores.take(positions), reported.instances.take(positions)
        for position in range(len(positions)):
            texts = enumerate(chunk.part_texts(instances, position))
            conditions += [
                say("value-hidden") if part in reported.hidden else text for part, text in texts
            ]
    return conditions


def _chunks(size: int, step: int = _CHUNK) -> Iterator[IntArray]:
    return (np.arange(at, min(at + step, size)) for at in range(0, size, step))


def _spread(numbers: FloatArray, chosen: BoolArray) -> FloatArray:
    spread = np.zeros(len(chosen))
    spread[chosen] = numbers
    return spread


def _scaled(scale: float, values: FloatArray) -> list[FloatArray]:
    return [scale * values]


def _differences(scores: DifferenceScores, column: int, shifts: FloatArray) -> Iterator[FloatArray]:
    p = np.repeat(scores.predictions[:, column], scores.sizes)
    for evaluator in scores.evaluators:
        values = difference(evaluator, p, shifts, scores.n_reference, scores.predictions.shape[1])
        yield EVALUATORS[evaluator].scale * values
