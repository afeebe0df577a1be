"""With --model: read both files as each model was trained to take them."""

import re
from collections import Counter
from typing import Any

import pandas as pd
from scipy.stats import binomtest

from .._explainer import Explainer, engine_of
from .._language.catalogue import say
from .._language.formats import percent
from .._model.batches import predict_instances
from .._model.errors import ModelError, OutputError
from .._utils.validation import listing
from .job import (
    Job,
    check_as_text_names,
    make_explainer,
    read_features,
    read_optional_target,
    require_columns,
)
from .log import Log
from .model_files import SAME_VERSION, ModelFile, load_model
from .model_inputs import Levels, feature_count, feature_names, known_levels
from .options import Options, comma_list
from .reading.columns import (
    ColumnSchema,
    infer_schema,
    schema_from_dtype,
    schema_from_levels,
    warn_if_numeric,
)
from .reading.files import read_table
from .reading.spelling import name_key
from .reading.table import RawTable

_SCORED_ROWS = 1_000


def user_model_job(options: Options, log: Log) -> Job:
    """Every row of DATA, for each model, with --train as the reference data."""
    if options.train is None:
        raise ValueError(
            "--model needs --train, the data that the model was trained on: an explanation "
            "compares each row with it. If that is DATA itself, name the file again."
        )
    if options.task is not None or options.keep:
        raise ValueError("--task and --keep shape the default model. Leave them out with --model.")
    trusted = comma_list(options.trust)
    files = [load_model(path, trusted, log) for path in dict.fromkeys(options.models or [])]
    expected = [name for file in files for name in feature_names(file.estimator) or []]
    train = read_table(options.train, expected, options, log, is_train=True)
    check_as_text_names(train)
    features = [_features(file, train) for file in files]
    table = read_table(options.data, [name for own in features for name in own], options, log)
    stems = Counter(file.path.stem for file in files)
    every_column: dict[str, ColumnSchema] = {}
    explainers, X = {}, pd.DataFrame()
    for file, names in zip(files, features, strict=True):
        columns, reference = _reference(file, names, train)
        cases = read_features(table, columns)
        name = file.path.stem if stems[file.path.stem] == 1 else str(file.path)
        explainers[name] = _explainer(file, reference, train)
        X = _merge_features(X, cases)
        every_column |= columns
    tasks = [engine_of(explainer).task for explainer in explainers.values()]
    if len({(task.classes, task.is_score) for task in tasks}) > 1:
        each = ["scores for " * t.is_score + listing(t.classes) or "a number" for t in tasks]
        raise ValueError(
            f"The models predict different things ({'; '.join(each)}), so they cannot be "
            "compared. Explain them one at a time."
        )
    y = read_optional_target(table, tasks[0])
    if y is not None and len(tasks[0].classes) == 2:
        for name, explainer in explainers.items():
            _warn_if_swapped(name, explainer, X[y.notna()], y.dropna(), log)
    return Job(explainers, table, every_column, X, y)


def _warn_if_swapped(
    name: str, explainer: Explainer, X: pd.DataFrame, y: "pd.Series[Any]", log: Log
) -> None:
    """A model that is mostly wrong about two classes has probably had them mixed up."""
    step, task = -(-len(X) // _SCORED_ROWS), engine_of(explainer).task
    outputs = predict_instances(
        engine_of(explainer).model.predict, engine_of(explainer).split(X[::step])
    )
    right = task.columns[task.decide(outputs)] == y[::step].to_numpy()
    if binomtest(int(right.sum()), len(right), alternative="less").pvalue < 0.01:
        log.note(lambda: say("note-swapped", model=name, share=percent(right.mean()), n=len(right)))


def _features(file: ModelFile, train: RawTable) -> list[str]:
    """The model's columns: by the names that it has, or else by elimination."""
    options = train.options
    unused = {name_key(name) for name in [options.target, *(options.drop or [])] if name}
    for name in options.drop or []:
        train.find(name)
    names = feature_names(file.estimator)
    if names is not None:
        require_columns(train, names)
        if needed := [name for name in names if name_key(name) in unused]:
            raise ValueError(
                f"{file.path} takes {listing(needed)} as input, so --target and --drop cannot "
                "name that."
            )
        return names
    unused.add(name_key(options.id_column or ""))
    names = [name for name in train.frame.columns if name_key(name) not in unused]
    count = feature_count(file.estimator)
    if count is not None and count != len(names):
        raise ValueError(
            f"{file.path} was fitted on {count} columns without names, but {train.name} has "
            f"{len(names)}: {listing(names)}. Set the others aside with --target, --id and --drop."
        )
    train.log.info(f"{file.path} has no column names, so it gets, in order: {listing(names)}.")
    return names


def _reference(
    file: ModelFile, names: list[str], train: RawTable
) -> tuple[dict[str, ColumnSchema], pd.DataFrame]:
    """Each feature's schema, and the parsed training data. Parquet's own types are final."""
    if train.is_typed:
        frame = train.frame[[train.find(name) for name in names]].set_axis(names, axis=1)
        return {name: schema_from_dtype(frame[name]) for name in names}, frame
    levels = known_levels(file.estimator, names)
    columns = {name: _column(train, name, levels.get(name)) for name in names}
    return columns, read_features(train, columns)


def _column(train: RawTable, name: str, levels: Levels | None) -> ColumnSchema:
    cells = train.cells(name)
    if levels is None:
        column = infer_schema(cells, for_user_model=True)
        if column.kind == "text":
            warn_if_numeric(cells)
        return column
    if len(levels.values) == 0:
        raise ValueError(
            f"The model knows the categories of {name!r} only by their order, which {train.name} "
            "does not record. Save the training frame with to_parquet, and give that as --train."
        )
    return schema_from_levels(levels.values, levels.is_category, cells)


def _explainer(file: ModelFile, reference: pd.DataFrame, train: RawTable) -> Explainer:
    try:
        return make_explainer(file.estimator, reference, train.options, train.log, file.classes)
    except OutputError as error:
        in_flags = re.sub(r"\boutput(=| is )", r"--model-output\1", str(error))
        raise ValueError(f"{file.path}: {in_flags}") from error
    except ModelError as error:
        reason: BaseException = error
        while isinstance(reason, ModelError) and reason.__cause__:
            reason = reason.__cause__
        cause = str(reason).partition("\n")[0][:300].rstrip(".")
        if file.version_mismatch and not isinstance(
            reason, ValueError
        ):  # That one speaks of the data.
            raise ValueError(
                f"{file.path} cannot predict ({cause}). {file.version_mismatch} {SAME_VERSION}"
            ) from error
        advice = "" if train.is_typed else " If it needs certain types, give --train as Parquet."
        raise ValueError(
            f"{file.path} does not fit {train.name} ({cause}). The model must take the file's "
            f"columns as they are, so save it as a pipeline with its preprocessing.{advice}"
        ) from error


def _merge_features(X: pd.DataFrame, cases: pd.DataFrame) -> pd.DataFrame:
    """One table for all models, which must then agree on what each cell says."""
    for name in X.columns.intersection(cases.columns):
        first, second = X[name].astype(object), cases[name].astype(object)
        if (differs := (first != second) & (first.notna() | second.notna())).any():
            raise ValueError(
                f"The models take {name!r} differently (as {first[differs].iloc[0]!r} and as "
                f"{second[differs].iloc[0]!r}), so they cannot share a run. Explain each alone."
            )
    return pd.concat([X, cases.drop(columns=X.columns, errors="ignore")], axis=1)
