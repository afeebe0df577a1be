"""Reference cases side by side: prototypes with their criticisms, and a case's neighbours."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from .._analysis.audit.findings import TextTable
from .._analysis.neighbours import nearest
from .._analysis.prototypes import MOST_ROWS, Prototypes, prototype_data
from .._engine import Engine
from .._inputs.table.rows import Rows
from .._inputs.table.schema import RowData
from .._language.catalogue import say
from .._language.formats import percent, show_label
from .._model.batches import predict_instances
from .._results.task import Task
from .._utils.arrays import FloatArray
from .fragments import fragment

#: A wider table shows only its first features.
MOST_FEATURES = 40


@dataclass(frozen=True)
class Examples:
    """A column per case and a row per feature, below `n_leading` rows about the case as a whole."""

    title: str
    table: TextTable
    n_leading: int
    #: Whether to mark the values that differ from those of the first case.
    compares: bool = False


@dataclass(frozen=True, eq=False)
class Similar:
    """The reference cases nearest to one row. `outputs` has the row's own first."""

    task: Task
    row: Rows
    cases: Rows
    distances: FloatArray
    outputs: FloatArray


def prototype_tables(
    found: Prototypes, hide: Collection[Hashable] = (), labelled: bool = True
) -> list[Examples]:
    """A table per class. Hiding any column hides the labels too, which could identify cases."""
    data, tables = prototype_data(found), []
    for column, count in data.counts.items():
        at = np.flatnonzero(data.columns == column)
        roles, cases = found.roles.iloc[at], data.cases.take(at)
        leading = [
            *([_labels(cases)] if labelled and not hide else []),
            (say("example-share"), *map(percent, roles["share"])),
            _outputs(data.task, data.outputs[at], column),
        ]
        header = ["", *(say("example-role", role=role) for role in roles["role"])]
        title = say("example-title", **data.task.naming(column), actual=data.is_actual)
        notes = [
            say(
                "example-sampled" if count > MOST_ROWS else "example-count", n=count, most=MOST_ROWS
            ),
            say("example-typical"),
            *[say("example-exception")] * bool((roles["role"] == "criticism").any()),
            *map(str, data.task.caveats),
        ]
        tables.append(Examples(title, _table(header, leading, [cases], hide, notes), len(leading)))
    return tables


def similar_cases(engine: Engine, row: Rows, n: int = 5) -> Similar:
    positions, distances = nearest(engine, row, n)
    cases = row.space.reference.take(positions)
    predict = engine.model.predict
    outputs = np.vstack([predict_instances(predict, some) for some in (row, cases)])
    return Similar(engine.task, row, cases, distances, outputs)


def similar_table(similar: Similar, column: int) -> Examples:
    """One case beside the reference cases most like it, with the model's output for a class."""
    row, cases = similar.row, similar.cases
    leading = [
        (say("example-similarity"), "", *map(percent, 1 - similar.distances)),
        _outputs(similar.task, similar.outputs, column),
    ]
    header = ["", say("example-this-case"), *_labels(cases)[1:]]
    table = _table(header, leading, [row, cases], (), [say("example-similar-note")])
    return Examples(say("example-similar-title"), table, len(leading), compares=True)


def examples_html(tables: Sequence[Examples]) -> Markup:
    return fragment("examples", {"tables": tables})


def _labels(cases: RowData) -> tuple[str, ...]:
    return say("case-heading"), *map(show_label, cases.index)


def _outputs(task: Task, outputs: FloatArray, column: int) -> tuple[str, ...]:
    shown = [task.show_output(output, column) for output in outputs[:, column]]
    return say("example-output", **task.naming(column)), *shown


def _table(
    header: Sequence[str],
    leading: list[tuple[str, ...]],
    cases: Sequence[RowData],
    hide: Collection[Hashable],
    notes: list[str],
) -> TextTable:
    features = cases[0].schema.features
    hidden = cases[0].parts_named(hide)
    shown = [feature for number, feature in enumerate(features) if number not in hidden]
    rows = list(leading)
    for feature in shown[:MOST_FEATURES]:
        parts = [feature.cells(some.frame) for some in cases]
        rows.append((feature.label, *(feature.show(p.keys[c]) for p in parts for c in p.codes)))
    if left_out := len(features) - len(shown[:MOST_FEATURES]):
        notes = [*notes, say("example-left-out", n=left_out)]
    return TextTable(header, rows, " ".join(notes))
