"""Without --model: select the features, fit the default model, and say what was done."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from .._explainer import engine_of
from .._language.catalogue import say, using_catalogue
from .._language.formats import quoted
from .._utils.validation import counted
from .forest import TREES, describe_score, fit_forest, holdout_mask
from .identifiers import is_named_id, looks_like_id
from .job import (
    Job,
    check_as_text_names,
    log_missing_counts,
    make_explainer,
    read_features,
    read_optional_target,
)
from .log import Log
from .options import Options
from .reading.columns import (
    WITH_UNIT,
    ColumnSchema,
    infer_kind,
    infer_schema,
    read_column,
    warn_if_numeric,
    warn_if_serial_dates,
)
from .reading.files import read_table
from .reading.table import RawTable
from .target import class_names, infer_target, note_unlabelled, resolve_target_class

#: Fewer labelled rows than this leave nothing to learn from or to report on.
MIN_ROWS = 20


def default_model_job(options: Options, log: Log) -> Job:
    """Fit on --train, for all of DATA; or on three quarters of DATA, for the rest."""
    if options.target is None:
        raise ValueError("Name the column to predict with --target, or give a model with --model.")
    is_split = options.train is None
    train = read_table(
        options.train or options.data, [options.target], options, log, is_train=not is_split
    )
    target = train.find(options.target)
    check_as_text_names(train)
    y, is_classification = infer_target(train.cells(target))
    note_unlabelled(y, options.target, log, explained=False)
    y = y.dropna().infer_objects()
    classes = np.unique(y).tolist() if is_classification else []
    _check_target(y, classes, train)
    columns, X = _features(train, target)
    X = X.loc[y.index]
    is_test = (
        holdout_mask(y, is_classification, options.seed)
        if is_split
        else np.zeros(len(y), dtype=bool)
    )
    if is_split:
        table, cases = train, X[is_test]
    else:
        table = read_table(options.data, list(columns), options, log)
        cases = read_features(table, columns)
    model = fit_forest(X[~is_test], y[~is_test], is_classification, options.seed, options.jobs)
    explainer = make_explainer(model, X[~is_test], options, log)
    _note_fit(options, classes, X[~is_test], log)
    outcomes: pd.Series[Any] | None = None
    if is_split:
        outcomes = y[is_test]
        log.note(lambda: say("note-held-out", n=len(cases)))
    else:
        log.note(partial(say, "note-origin", n=len(cases), same=table.frame.equals(train.frame)))
        if table.has(target):
            outcomes = read_optional_target(table, engine_of(explainer).task)
    if outcomes is not None:
        known = outcomes.notna()
        log.info(describe_score(model, cases[known], outcomes[known].infer_objects(), y[~is_test]))
    with using_catalogue(options.catalogue):
        return Job({say("note-forest"): explainer}, table, columns, cases, outcomes)


def _check_target(y: "pd.Series[Any]", classes: list[Any], train: RawTable) -> None:
    """All that can be refused before the slow part."""
    class_names(classes, train.options)
    resolve_target_class(classes, train.options)
    if len(y) < MIN_ROWS:
        raise ValueError(
            f"{train.name} has {counted(len(y), 'row')} with an outcome, but the default model "
            f"needs at least {MIN_ROWS}."
        )
    if 2 * len(classes) > len(y):
        raise ValueError(
            f"The target has {len(classes)} classes in {len(y)} rows, which is too few rows for "
            "each. Is it the right column?"
        )


def _features(train: RawTable, target: str) -> tuple[dict[str, ColumnSchema], pd.DataFrame]:
    options, log = train.options, train.log
    kept = [train.find(name) for name in options.keep or []]
    dropped = [train.find(name) for name in options.drop or []]
    named = [train.find(name) for name in [options.id_column] if name and train.has(name)]
    columns, values, identifiers, constant = {}, {}, [], []
    for name in train.frame.columns:
        if name == target or name in dropped:
            continue
        cells = train.cells(name)
        if name not in kept and (
            name in named
            or is_named_id(cells)
            or looks_like_id(cells, infer_kind(cells, codes_are_text=True))
        ):
            identifiers.append(name)
            if (cells.fullmatch(WITH_UNIT) & ~cells.fullmatch(r"\d+")).mean() > 0.5:
                warn_if_numeric(cells)
            continue
        column = infer_schema(cells, for_user_model=False)
        read = read_column(cells, column)
        if read.nunique(dropna=False) == 1:
            constant.append(name)
            continue
        if column.kind == "text":
            warn_if_numeric(cells)
        elif column.kind == "number":
            warn_if_serial_dates(cells, read)
        columns[name], values[name] = column, read
    _note_left_out(identifiers, "identifiers", "To use one, pass --keep.", log)
    _note_left_out(constant, "constant", "", log)
    _note_left_out(dropped, "asked", "", log)
    if not columns:
        raise ValueError(
            f"{train.name} has no column left to predict {target!r} from. To explain a model of "
            "free text, use explainwidgets.Text from Python."
        )
    frame = pd.DataFrame(values)
    log_missing_counts(train, frame)
    return columns, frame


def _note_left_out(names: Sequence[str], why: str, advice: str, log: Log) -> None:
    if names:
        log.note(lambda: say("note-left-out", why=why, names=_quoted(names)), advice)


def _quoted(names: Sequence[object]) -> str:
    return ", ".join(quoted(str(name)) for name in names)


def _note_fit(options: Options, classes: list[Any], X: pd.DataFrame, log: Log) -> None:
    def sentence() -> str:
        return say(
            "note-fit",
            task="class" if classes else "number",
            trees=TREES,
            target=options.target,
            classes=_quoted(class_names(classes, options) or classes),
            columns=X.shape[1],
            n=len(X),
            seed=str(options.seed),
        )

    are_numbers = len(classes) > 2 and not isinstance(classes[0], str) and options.task is None
    log.note(sentence, "To predict it as a number, pass --task regression." * are_numbers)
