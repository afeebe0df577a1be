"""The overview's second half: what drives each model, in sentences and in the model chart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, groupby
from operator import itemgetter

import numpy as np

from ..._charts.base.figure import Figure, Row
from ..._charts.media.texts import words_figure
from ..._charts.model.importance import importance_template
from ..._charts.model.pushes import model_figure
from ..._inputs.table.schema import RowData
from ..._language.formats import show_count, signed
from ..._results.evaluators import EVALUATORS
from ..classes import opening_column, overview_columns
from ..models import ReportedModel, evaluators_of
from ..packing.archive import Archive
from ..packing.figures import StaticChart, pack_figure, pack_spec
from ..packing.precision import rounded
from ..packing.tables import feature_key
from ..privacy import common_words, publishable
from .sentences import LEADING, Describe, Sentence, features_in, net, sentences, values_of

#: A chart holds the strongest so many features or words, and so many values of each.
_MOST_FEATURES = 2_000
_MOST_WORDS = 100
_MOST_VALUES = 24


@dataclass(frozen=True)
class ValueTable:
    """One feature's values, each with its number of cases and its average effect."""

    feature: str
    rows: list[tuple[str, str, str]]


@dataclass(frozen=True, kw_only=True)
class Drivers:
    """The view that the report opens with, drawn for readers whose scripts do not run."""

    sentences: list[Sentence]
    chart: StaticChart
    tables: list[ValueTable]
    #: The `$unit` of messages.
    unit: str


def drivers(
    archive: Archive,
    models: Sequence[ReportedModel],
    has_cases: bool,
    draw: Callable[[ReportedModel, str, int, str, bool], Figure],
    describe: Describe,
) -> list[Drivers]:
    """Store the chart and the sentences of every method, class and evaluator."""
    first = models[0]
    if any(results.is_additive for results in first.results.values()):
        pack_spec(archive, importance_template)
    opening: list[Drivers] = []
    for method in first.results:
        for evaluator in evaluators_of(models, method):
            for column in overview_columns(first):
                figures = [draw(one, method, column, evaluator, has_cases) for one in models]
                is_opening = not opening and column == opening_column(first)
                reach = max(_reach(figure) for figure in figures)
                for model, (reported, figure) in enumerate(zip(models, figures, strict=True)):
                    name = f"{model}/{method}/{evaluator}/{column}"
                    rows = figure.data["rows"]
                    said = sentences(reported.results[method], rows, column, evaluator, describe)
                    archive.add_json(f"{name}/sentences", said)
                    pack_figure(archive, f"{name}/chart", _compact(figure))
                    if is_opening:
                        extent = _reach(figure) if first.task.is_score else reach
                        still = figure.with_params({"values": False, "extent": extent})
                        chart = StaticChart.of("", still, 960 if len(models) == 1 else 540)
                        tables = _tables(rows)
                        unit = EVALUATORS[evaluator].unit_key
                        opening.append(
                            Drivers(sentences=said, chart=chart, tables=tables, unit=unit)
                        )
    return opening


def word_chart(
    reported: ReportedModel, method: str, column: int, evaluator: str, has_cases: bool
) -> Figure:
    """The model chart of texts, without the words that must stay out of the file."""
    results = reported.results[method]
    figure = words_figure(results, column, evaluator, _MOST_WORDS)
    common = common_words(results)
    rows = [row for row in figure.data["rows"] if has_cases or common[row["feature"]]]
    return replace(figure, data={"rows": rows}).with_params({"title": ""})


def feature_chart(
    reported: ReportedModel, method: str, column: int, evaluator: str, has_cases: bool
) -> Figure:
    """The model chart of a table, without the values that must stay out of the file."""
    instances, results = reported.instances, reported.results[method]
    assert isinstance(instances, RowData)
    figure = model_figure(results, column, evaluator, _MOST_FEATURES, _MOST_VALUES)
    rows = []
    for number, (whole, *levels) in groupby(figure.data["rows"], itemgetter("feature")):
        feature = instances.schema.features[number]
        rows.append({**whole, "key": feature_key(feature)})
        ordered = range(
            feature.other_level if feature.scale == "number" and not feature.styles[0].names else 0
        )
        levels = [
            {**row, "is_other": row["level"] == feature.other_level}
            | {"is_ordered": row["level"] in ordered}
            for row in levels
        ]
        if number not in reported.hidden:
            counts = np.array([row["count"] for row in levels], dtype=np.int64)
            rows += levels if has_cases else compress(levels, publishable(counts))
    return replace(figure, data={"rows": rows}).with_params({"title": "", "subtitle": ""})


def _compact(figure: Figure) -> Figure:
    """Hundreds of features and tens of classes would fill the file with digits nobody sees."""
    rows = figure.data["rows"]
    pairs = rounded(np.array([[row["positive"], row["negative"]] for row in rows])).tolist()
    short = [
        {**row, "positive": up, "negative": down}
        for row, (up, down) in zip(rows, pairs, strict=True)
    ]
    return replace(figure, data={"rows": short})


def _reach(figure: Figure) -> float:
    features = features_in(figure.data["rows"])
    return max((max(row["positive"], -row["negative"]) for row in features), default=0.0)


def _tables(rows: list[Row]) -> list[ValueTable]:
    tables = []
    for feature in features_in(rows)[:LEADING]:
        values = values_of(rows, feature)
        lines = [(row["label"], show_count(row["count"]), signed(net(row))) for row in values]
        tables += [ValueTable(feature["label"], lines)] if lines else []
    return tables
