"""Training data that teaches the notes: the marked parts vary, and the outcomes stay."""

from typing import Any

import numpy as np
import pandas as pd

from ..._utils.arrays import FloatArray, IntArray
from .lessons import Lessons
from .marks import Mark

#: A noted case enters the training data so many times. Half of them have its marked parts changed.
COPIES = 10
#: Donors are told apart by so many levels of a number.
_LEVELS = 20
_GOLDEN_RATIO = (1 + 5**0.5) / 2


def augmented(lessons: Lessons, *, is_held: bool = False) -> tuple[Any, Any]:
    """X in the form that the model takes, and y. What is wrong everywhere varies, or is held."""
    (cases, outcomes), task = _with_noted_cases(lessons), lessons.kind.engine.task
    for number, mark in enumerate(lessons.everywhere):
        rng = lessons.rng(f"everywhere {number}")
        donors = lessons.training.take(_balanced_donors(lessons, mark, outcomes, rng))
        cases = mark.changed(cases, donors)
    y = outcomes if task.is_regression else task.columns.to_numpy()[outcomes.astype(np.int64)]
    return lessons.kind.model_input(held(lessons, cases) if is_held else cases), y


def held(lessons: Lessons, cases: pd.DataFrame) -> pd.DataFrame:
    """The cases, with one value for each column or region that is wrong everywhere."""
    fullest = lessons.training.notna().to_numpy().sum(axis=1).argmax()
    donors = lessons.training.take(np.full(len(cases), fullest))
    for mark in lessons.everywhere:
        if mark.has_donors:
            cases = mark.changed(cases, donors)
    return cases


def _with_noted_cases(lessons: Lessons) -> tuple[pd.DataFrame, FloatArray]:
    """The training cases that have an outcome, relabelled, and then the noted cases' copies."""
    frame, outcomes, taught = lessons.frame, lessons.outcomes.copy(), _taught(lessons)
    rows = [np.arange(len(outcomes))]
    added: list[float] = []
    #: By mark: the rows of the result in which it changes.
    changing: dict[Any, tuple[Mark, list[int]]] = {}
    for case, outcome in zip(lessons.cases, taught, strict=True):
        if case.row < len(outcomes):
            outcomes[case.row] = outcome
            if not case.marks:
                continue
        end = len(outcomes) + len(added) + COPIES
        for key, mark in case.marks.items():
            changing.setdefault(key, (mark, []))[1].extend(range(end - COPIES // 2, end))
        rows.append(np.full(COPIES, case.row))
        added += [outcome] * COPIES
    sources, outcomes = np.concatenate(rows), np.append(outcomes, added)
    cases = frame.take(sources).reset_index(drop=True)
    for mark, places in changing.values():
        donors = frame.take(_unlike_donors(lessons, mark, sources[places]))
        changed = mark.changed(cases.take(places), donors)
        cases = pd.concat([cases.drop(index=places), changed]).sort_index()
    known = np.flatnonzero(~np.isnan(outcomes))
    return cases.take(known), outcomes[known]


def _unlike_donors(lessons: Lessons, mark: Mark, rows: IntArray) -> IntArray:
    """For each row, a training case in which the part is different, where there is one."""
    codes, rng = mark.codes(lessons.frame, _LEVELS), lessons.rng("donors")
    n_training = len(lessons.outcomes)
    donors = rng.integers(n_training, size=len(rows))
    for code in np.unique(codes[rows]):
        own, unlike = codes[rows] == code, np.flatnonzero(codes[:n_training] != code)
        if len(unlike):
            donors[own] = rng.choice(unlike, own.sum())
    return donors


def _balanced_donors(
    lessons: Lessons, mark: Mark, outcomes: FloatArray, rng: np.random.Generator
) -> IntArray:
    """Training cases in such an order that every outcome gets the same mix of the part's values.

    A plain shuffle would leave a chance association, which a model of few rows would learn. The
    multiples of the golden ratio spread any run of neighbours evenly over the sorted donors.
    """
    codes, n = mark.codes(lessons.training, _LEVELS), len(outcomes)
    by_value = np.lexsort((rng.random(len(codes)), codes))
    ranks = ((rng.random() + np.arange(n) * _GOLDEN_RATIO) % 1).argsort().argsort()
    donors = np.empty(n, dtype=np.int64)
    donors[np.lexsort((rng.random(n), outcomes))] = by_value[ranks * len(codes) // n]
    return donors


def _taught(lessons: Lessons) -> FloatArray:
    """Each noted case's outcome. Where none is known, the model was right for a wrong reason."""
    outcomes, engine = np.array([case.outcome for case in lessons.cases]), lessons.kind.engine
    if (unknown := np.isnan(outcomes)).any():
        outputs = lessons.kind.predict(engine.model, lessons.frame.take(lessons.rows[unknown]))
        outcomes[unknown] = (
            outputs[:, 0] if engine.task.is_regression else engine.task.decide(outputs)
        )
    return outcomes
