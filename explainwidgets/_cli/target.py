"""The target column, and class labels as they are given in a flag or in a file."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from .._language.catalogue import say
from .._results.task import ANOMALY_CLASSES
from .._utils.validation import listing, suggestion
from .log import Log
from .options import Options, TaskType, comma_list
from .reading.columns import ColumnSchema, infer_kind, is_as_text, read_column
from .reading.levels import BOOLEANS, canonical_levels, match_levels, read_levels
from .reading.numbers import parse_numbers
from .reading.spelling import value_key
from .reading.table import RawColumn

MAX_CLASSES = 50
#: A target of whole numbers with at most this many values is taken to hold classes.
_CODED_CLASSES = 10


def infer_target(cells: RawColumn) -> tuple["pd.Series[Any]", bool]:
    """Each row's outcome or NaN, for the default model; and whether they are classes."""
    task = cells.table.options.task
    kind = "number" if task is TaskType.regression else infer_kind(cells, codes_are_text=True)
    if kind == "date":
        raise ValueError(f"{cells.title} holds dates, but a target needs classes or numbers.")
    if kind == "text":
        na_keys = {""} if is_as_text(cells) else cells.na_keys
        levels = [t for t in cells.texts if t] if is_as_text(cells) else None
        y = cells.broadcast(read_levels(cells, levels or canonical_levels(cells, na_keys), na_keys))
    else:
        y = read_column(cells, ColumnSchema(kind, is_inferred=task is not TaskType.regression))
    distinct = y.dropna().unique()
    if len(distinct) < 2:
        only = f"only {listing(distinct)}" if len(distinct) else "no values"
        raise ValueError(
            f"{cells.title} has {only}. A model needs two or more classes, or differing numbers, "
            "to learn from."
        )
    are_codes = kind == "number" and len(distinct) <= _CODED_CLASSES and not (distinct % 1).any()
    is_classification = (
        kind != "number" or are_codes if task is None else task is TaskType.classification
    )
    if is_classification and len(distinct) > MAX_CLASSES:
        raise ValueError(
            f"{cells.title} has {len(distinct):,} different values, such as "
            f"{listing(distinct, 3)}, but the limit is {MAX_CLASSES} classes. Is it the right "
            "column? If it holds amounts, pass --task regression."
        )
    if is_classification and kind == "number":  # Scikit-learn refuses fractions as classes.
        name = int if not (distinct % 1).any() else str
        y = y.astype(object).where(y.isna(), pd.Series(list(map(name, y.fillna(0))), dtype=object))
    return y, is_classification


def class_names(classes: Sequence[Hashable], options: Options) -> list[str] | None:
    """--class-labels, checked against the model's classes."""
    names = comma_list(options.class_labels)
    if names and not len(classes) == len(names) == len(set(map(value_key, names))):
        has = f"the classes {listing(classes)}" if len(classes) else "no classes"
        raise ValueError(
            f"--class-labels gives {listing(names)}, but the model has {has}. "
            "Give a different name for each, in that order."
        )
    return names or None


def _aliases(classes: Sequence[Hashable], options: Options) -> dict[str, Hashable]:
    """Other `value_key`s that stand for a class: its label, and true or false for 1 and 0."""
    aliases: dict[str, Hashable] = {}
    if set(classes) == {0, 1}:
        are_booleans = isinstance(classes[0], bool | np.bool_)
        words = [word for word in BOOLEANS if are_booleans or word in ("true", "false")]
        aliases = {word: classes[list(classes).index(BOOLEANS[word])] for word in words}
    names = class_names(classes, options) or []
    return aliases | {value_key(name): own for name, own in zip(names, classes, strict=False)}


def resolve_target_class(classes: Sequence[Hashable], options: Options) -> Hashable:
    """The class that --target-class names, or None."""
    typed = options.target_class
    if typed is None:
        return None
    if len(classes) == 0:
        raise ValueError("--target-class was given, but the model predicts a number, not a class.")
    spellings = {f"{own:g}" if isinstance(own, float) else value_key(own): own for own in classes}
    spellings |= {str(own): own for own in classes} | _aliases(classes, options)
    for spelling in (typed, value_key(typed)):
        if spelling in spellings:
            return spellings[spelling]
    names: Sequence[Hashable] = class_names(classes, options) or classes
    raise ValueError(
        f"--target-class is {typed!r}, but the classes are {listing(names)}."
        + suggestion(typed, names)
    )


def read_target(cells: RawColumn, classes: Sequence[Any]) -> "pd.Series[Any]":
    """Each row's outcome as a fitted model names it, or NaN. A regression has no classes."""
    if len(classes) == 0:
        return read_column(cells, ColumnSchema("number"))
    values, unknown = match_levels(
        cells, classes, cells.na_keys, _aliases(classes, cells.table.options)
    )
    numbers = {float(own): own for own in classes if isinstance(own, Real)}
    for at in np.flatnonzero(unknown):  # 1.0 is the class 1.
        for number in {parse_numbers(cells).point[at], parse_numbers(cells).comma[at]} & set(
            numbers
        ):
            values[at], unknown[at] = numbers[number], False
    if unknown.any():
        raise ValueError(
            f"{cells.title} has {cells.cite(unknown)}, but the model's classes are "
            f"{listing(classes)}. If they stand for the file's values, name them in that order "
            "with --class-labels. If that cell means that the outcome is unknown, pass --missing "
            "with its text."
        )
    return cells.broadcast(values)


def read_anomalies(cells: RawColumn) -> "pd.Series[Any]":
    """A detector's outcomes, which may also be a flag, or scikit-learn's 1 and −1."""
    readings = []
    for codes in [(0, 1), (1, -1)]:
        with suppress(ValueError):
            readings.append(
                read_target(cells, codes).map(dict(zip(codes, ANOMALY_CLASSES, strict=True)))
            )
    # A column that holds only 1 can be read both ways.
    if readings and readings[0].equals(readings[-1]):
        return readings[0]
    return read_target(cells, ANOMALY_CLASSES)


def note_unlabelled(y: "pd.Series[Any]", target: str, log: Log, *, explained: bool) -> None:
    """Say how many rows have no outcome, if any."""
    if n := int(y.isna().sum()):
        log.note(lambda: say("note-unlabelled", n=n, total=len(y), target=target, kept=explained))
