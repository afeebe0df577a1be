"""The overview's second half: what drives each model, in sentences and in the model chart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress, groupby
from operator import itemgetter

import numpy as np

from ..._charts.base.figure import Figure, Row
from ..._charts.media.texts import words_figure
from ..._charts.model.pushes import model_figure
from ..._inputs.table.rows import Rows
from ..._language.formats import signed
from ..._results.evaluators import EVALUATORS
from ..classes import opening_column, overview_columns
from ..models import ReportedModel
from ..packing.archive import Archive
from ..packing.figures import StaticChart, pack_figure
from ..packing.precision import rounded
from ..packing.tables import feature_key
from ..privacy import common_words, publishable
from ..settings import evaluators_of
from .sentences import LEADING, Sentence, features_in, net, sentences, values_of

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
    unit: str


def drivers(archive: Archive, subjects: Sequence[ReportedModel], has_cases: bool) -> list[Drivers]:
    """Store the chart and the sentences of every method, class and evaluator."""
    first = subjects[0]
    opening: list[Drivers] = []
    for method in first.results:
        for evaluator in evaluators_of(subjects, method):
            for column in overview_columns(first):
                figures = [_figure(s, method, column, evaluator, has_cases) for s in subjects]
                is_opening = not opening and column == opening_column(first)
                reach = max(_reach(figure) for figure in figures)
                for model, (subject, figure) in enumerate(zip(subjects, figures, strict=True)):
                    name = f"{model}/{method}/{evaluator}/{column}"
                    rows = figure.data["rows"]
                    said = sentences(subject.results[method], rows, column, evaluator)
                    archive.add_json(f"{name}/sentences", said)
                    pack_figure(archive, f"{name}/chart", _compact(figure))
                    if is_opening:
                        still = figure.with_params({"values": False, "extent": reach})
                        chart = StaticChart.of("", still, 960 if len(subjects) == 1 else 540)
                        tables = _tables(rows)
                        unit = EVALUATORS[evaluator].unit
                        opening.append(
                            Drivers(sentences=said, chart=chart, tables=tables, unit=unit)
                        )
    return opening


def _figure(
    subject: ReportedModel, method: str, column: int, evaluator: str, has_cases: bool
) -> Figure:
    """The model chart, without the values that must stay out of the file."""
    instances, results = subject.instances, subject.results[method]
    if not isinstance(instances, Rows):
        figure = words_figure(results, column, evaluator, _MOST_WORDS)
        common = common_words(results)
        rows = [row for row in figure.data["rows"] if has_cases or common[row["feature"]]]
        return replace(figure, data={"rows": rows}).with_params({"title": ""})
    figure = model_figure(results, column, evaluator, _MOST_FEATURES, _MOST_VALUES)
    rows = []
    for number, (whole, *levels) in groupby(figure.data["rows"], itemgetter("feature")):
        rows.append({**whole, "key": feature_key(instances.space.features[number])})
        if number not in subject.hidden:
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
        lines = [(row["label"], f"{row['count']:,}", signed(net(row))) for row in values]
        tables += [ValueTable(feature["label"], lines)] if lines else []
    return tables
