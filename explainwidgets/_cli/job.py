"""What both commands work on: explainers, and the rows to explain."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .._explainer import Explainer, engine_of
from .._language.catalogue import say
from .._model.reading import read_model
from .._results.task import ANOMALY_CLASSES, Task
from .._utils.seeds import generator
from .._utils.validation import counted, listing, suggestion
from .dictionary import read_dictionary
from .identifiers import is_named_id, is_unique
from .log import Log, on_terminal
from .options import Options
from .reading.columns import ColumnSchema, read_column
from .reading.files import read_table
from .reading.spelling import find_name, name_key
from .reading.table import RawTable
from .target import class_names, note_unlabelled, read_anomalies, read_target, resolve_target_class


@dataclass(frozen=True, eq=False)
class Job:
    """Until `finalize`, the index of X and y is each row's position in `table`."""

    explainers: dict[str, Explainer]
    table: RawTable
    #: How each column of X was read.
    columns: dict[str, ColumnSchema]
    X: pd.DataFrame
    y: "pd.Series[Any] | None" = None
    hidden: Sequence[str] = ()

    @property
    def task(self) -> Task:
        return engine_of(next(iter(self.explainers.values()))).task

    def read_like_cases(self, path: Path) -> pd.DataFrame:
        """The features of another file's rows."""
        table = read_table(path, list(self.columns), self.table.options, self.table.log)
        return read_features(table, self.columns)

    def finalize(self) -> "Job":
        """The rows that were asked for, under their IDs."""
        options, X, y = self.table.options, self.X, self.y
        if options.sample is not None and options.sample < len(X):
            self.table.log.note(partial(say, "note-sample", sample=options.sample, n=len(X)))
            drawn = generator(options.seed, "sample").choice(len(X), options.sample, replace=False)
            X = X.iloc[np.sort(drawn)]
        known = list(dict.fromkeys([*X.columns, *self.table.frame.columns]))
        known = [name for name in known if name in X or not _has_name(name, X.columns)]
        hidden = [find_name(name, known, self.table.name) for name in options.hide or []]
        if options.target is not None and _has_name(options.target, hidden):
            raise ValueError("--hide names the target. To leave out every case, pass --no-cases.")
        ids = _identifiers(self.table, hidden).take(X.index.to_numpy())
        y = None if y is None else y.loc[X.index].set_axis(ids).rename(options.target)
        return replace(self, X=X.set_axis(ids), y=y, hidden=[name for name in hidden if name in X])


def _has_name(name: str, names: Iterable[str]) -> bool:
    return name_key(name) in map(name_key, names)


def _identifiers(table: RawTable, hidden: Sequence[str]) -> pd.Index:
    """Every row's name: from --id, or a column that is plainly an ID, or else its number."""
    name = table.options.id_column
    if name is not None and _has_name(name, hidden):
        raise ValueError(f"{name!r} cannot both name the rows (--id) and be hidden (--hide).")
    if name is None:
        taken = [*hidden, *(table.options.drop or []), table.options.target or ""]
        spare = (other for other in table.frame.columns if not _has_name(other, taken))
        name = next((other for other in spare if _is_unique_id(table, other)), None)
        if name is None:
            return pd.RangeIndex(1, len(table.frame) + 1, name="row")
        table.log.info(
            f"Rows are named by {name!r}. Choose another column with --id, or --hide it."
        )
    cells = table.cells(name)
    ids = cells.broadcast(cells.texts).astype(object)
    if (blank := ids == "").any():
        table.log.info(f"{cells.title} is blank in {counted(blank.sum(), 'row')}, named by number.")
        ids[blank] = [f"row {position + 1}" for position in np.flatnonzero(blank)]
    if (repeated := ids.duplicated()).any():
        table.log.info(f"{cells.title} repeats {listing(ids[repeated].unique(), 3)}.")
    labels: pd.Index = pd.Index(ids, name=name)
    return labels


def _is_unique_id(table: RawTable, name: str) -> bool:
    if "id" not in name.lower():
        return False
    cells = table.cells(name)
    return is_named_id(cells) and is_unique(cells)


def read_features(table: RawTable, columns: dict[str, ColumnSchema]) -> pd.DataFrame:
    """These columns of a file, under the names that the model has for them."""
    require_columns(table, list(columns))
    frame = pd.DataFrame({n: read_column(table.cells(n), column) for n, column in columns.items()})
    log_missing_counts(table, frame)
    return frame


def check_as_text_names(table: RawTable) -> None:
    """Refuse a misspelt --as-text, which would otherwise change nothing."""
    for name in table.options.as_text or []:
        table.find(name)


def log_missing_counts(table: RawTable, frame: pd.DataFrame) -> None:
    gaps = [f"{name} ({count:,})" for name, count in frame.isna().sum().items() if count]
    if gaps:
        more = f" and {len(gaps) - 8} more" * (len(gaps) > 8)
        table.log.info(f"{table.name}: cells without a value in {', '.join(gaps[:8])}{more}.")


def require_columns(table: RawTable, names: Sequence[str]) -> None:
    """Refuse a file that lacks some of a model's features."""
    present = set(map(name_key, table.frame.columns))
    absent = [name for name in names if name_key(name) not in present]
    if absent:
        wanted = set(map(name_key, names))
        spare = [name for name in table.frame.columns if name_key(name) not in wanted]
        raise ValueError(
            f"{table.name} lacks {listing(absent, 6)}, which the model needs."
            + (suggestion(absent[0], spare) or f" It has {listing(table.frame.columns)}.")
        )


def read_optional_target(table: RawTable, task: Task) -> "pd.Series[Any] | None":
    """The outcomes of the rows that a fitted model is to explain, if --target names them."""
    if table.options.target is None:
        return None
    cells = table.cells(table.options.target)
    y = (
        read_anomalies(cells)
        if task.classes == ANOMALY_CLASSES
        else read_target(cells, task.classes)
    )
    note_unlabelled(y, table.options.target, table.log, explained=True)
    return y if y.notna().any() else None


def check_chance(options: Options) -> None:
    if (chance := options.decision_threshold) is not None and not 0 < chance < 1:
        raise ValueError(
            f"--decision-threshold is {chance:g}, but must lie between 0 and 1: 0.2 is 20%."
        )


def make_explainer(
    model: Any,
    reference: pd.DataFrame,
    options: Options,
    log: Log,
    classes: Sequence[Hashable] | None = None,
) -> Explainer:
    found = read_model(model, options.output)
    if found.gives == "chance" and classes is None:
        flags = (options.class_labels, options.target_class, options.decision_threshold)
        classes = found.classes if any(flag is not None for flag in flags) else []
        if not classes:
            log.info(
                "The model gives the chance of a class, but is explained as a regression of that "
                "number. For a classifier's verdicts, pass --target-class 1."
            )
    if found.gives not in ("scores", "labels"):
        check_chance(options)
    own = list((found.classes or ()) if classes is None else classes)
    if options.decision_threshold is not None and len(own) != 2:
        raise ValueError("--decision-threshold is for models with two classes. Leave it out.")
    dictionary, target = read_dictionary(options.labels, log), options.target or ""
    dictionary.report_unused(
        reference, [target, options.id_column or "", *(options.drop or [])], log
    )
    return Explainer(
        model,
        dictionary.table(reference),
        classes=classes,
        class_labels=class_names(own, options) or dictionary.named(target, own) or None,
        unit=None if own else dictionary.units.get(name_key(target)),
        target_class=resolve_target_class(own, options),
        decision_threshold=options.decision_threshold,
        output=options.output,
        language=options.catalogue,
        random_state=options.seed,
        n_jobs=options.jobs,
        progress=on_terminal(),
    )
