"""Holding what goes into the file against the real model."""

from dataclasses import dataclass

import numpy as np

from ..._inputs.table.rows import Rows
from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray
from ..._utils.seeds import sample
from .fields import OrderedField
from .form import Form

#: So many rows of each kind are checked. Those beside cut points may be more, as far as it takes.
_ROWS, _CUT_ROWS = 1_000, 10_000
_GAP_SHARE = 0.1
#: The page checks itself on so many rows, and on fewer of a wide table.
_STORED_ROWS, _LEAST_STORED_ROWS, _STORED_NUMBERS = 100, 20, 2_000
#: Far out, an exponential link overflows, and the model has no answer to compare with.
_OVERFLOW = 1e30


@dataclass(frozen=True, eq=False)
class StoredAnswers:
    """Made-up rows, the real model's answers, and how far the page's own may be from each."""

    rows: FloatArray
    answers: FloatArray
    tolerances: FloatArray


def check(form: Form, real: list[Rows], tried: list[FloatArray]) -> StoredAnswers:
    """Raise `Unreadable` unless the form gives the model's answers, but for rounding.

    `real` holds the reference rows and any cases, and `tried` each column's values to try.
    """
    domain, rng = form.domain, form.domain.engine.rng("check of a live report")
    samples = [rows.take(sample(len(rows), _ROWS, rng)) for rows in real]
    for rows in samples:
        _compare(form, domain.numbers(rows), domain.engine.predict(rows), "real rows")
    known = np.vstack([domain.numbers(rows) for rows in samples])
    columns = range(len(domain.fields))
    mixtures = np.column_stack([rng.choice(known[:, at], _ROWS) for at in columns])
    drawn = np.column_stack([field.draw(_ROWS, rng) for field in domain.fields])
    takes_gaps = np.array([field.takes_gaps for field in domain.fields])
    is_gap = takes_gaps & (rng.random(drawn.shape) < _GAP_SHARE)
    sides = [_sides(form, at, tried[at]) for at in columns]
    n_sides = min(max(_ROWS, *map(len, sides)), _CUT_ROWS)
    beside = np.column_stack(
        [rng.permutation(np.resize(rng.permutation(s), n_sides)) for s in sides]
    )
    _ask(form, mixtures, "mixtures of rows")
    _ask(form, np.where(rng.random(drawn.shape) < 0.3, drawn, mixtures), "rows with new values")
    _ask(form, np.where(is_gap, np.nan, mixtures), "rows with gaps")
    _ask(form, beside, "rows beside cut points")
    # These hold no value of a real row that the file does not hold anyway.
    count = int(np.clip(_STORED_NUMBERS // len(sides), _LEAST_STORED_ROWS, _STORED_ROWS))
    usual = np.column_stack([rng.choice(own, count) for own in tried])
    made_up = np.where(rng.random(usual.shape) < 0.5, beside[:count], usual)
    return _ask(form, np.where(is_gap[:count], np.nan, made_up), "made-up rows")


def _sides(form: Form, column: int, tried: FloatArray) -> FloatArray:
    """The values on both sides of each of a column's cut points, and those that are tried."""
    field, cuts = form.domain.fields[column], form.cuts(column)
    above = field.at(field.ordinals(cuts) + 1) if isinstance(field, OrderedField) else cuts + 1
    return np.concatenate([cuts, above, tried])


def _ask(form: Form, numbers: FloatArray, what: str) -> StoredAnswers:
    numbers = numbers[~(np.abs(form.link(form.sums(numbers))) > _OVERFLOW).any(axis=1)]
    return _compare(form, numbers, form.domain.ask(numbers), what)


def _compare(form: Form, numbers: FloatArray, answers: FloatArray, what: str) -> StoredAnswers:
    sums = form.sums(numbers)
    ours = form.link(sums)
    if ours.shape[1] == 1 and answers.shape[1] == 2:
        ours = np.hstack([form.domain.engine.task.total - ours, ours])
    if ours.shape != answers.shape:
        raise Unreadable(f"it has {answers.shape[1]} outputs, but {ours.shape[1]} were read")
    gaps = np.abs(ours - answers)
    tolerances = np.broadcast_to(form.tolerance(numbers, sums), gaps.shape)
    if (is_wrong := ~(gaps <= tolerances).all(axis=1)).any():
        raise Unreadable(
            f"what was read of it gives other answers than it does, for {is_wrong.sum():,} of "
            f"{len(gaps):,} {what}, by up to {gaps[is_wrong].max():.3g}"
        )
    return StoredAnswers(numbers, answers, tolerances.max(axis=1))
