"""A table's values, levels and what-if answers, less whatever must stay out of the file."""

from typing import Any, NamedTuple, TypedDict, cast

import numpy as np

from ..._analysis.plausibility import NO_CLASH, unusual_changes
from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.rows import Rows
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.styles import Style
from ..._methods.difference.options import WHAT_IF_INSTANCES, DifferenceScores, PredictionDifference
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import BoolArray, IntArray, offsets_of
from ..models import LiveModel, ReportedModel
from ..privacy import shareable, shareable_levels
from .archive import Archive
from .precision import chance_codes, coarse, score_codes
from .texts import Coded, TextCoder, page_style


class FeatureEntry(TypedDict):
    """What the page knows about a feature."""

    #: Tells the same feature in several models, where two may share a label.
    key: str
    label: str
    hidden: bool
    typical: str
    #: From `page_style`.
    style: dict[str, Any]
    #: The name of each level that some case has, and None for the others.
    levels: list[str | None]
    #: The values that the model was asked about.
    tried: list[str]
    #: The position in `tried` of the missing value, if it is there.
    gap: int | None
    #: The share of the reference data that each stands for, or 0 if it stands for no fixed share.
    weights: list[float]


class _Tried(NamedTuple):
    text: str
    is_gap: bool
    weight: float


def feature_key(feature: FeatureSchema) -> str:
    return ascii(feature.name)


def what_if_scores(reported: ReportedModel) -> DifferenceScores | None:
    """Prediction difference's numbers, if it was used and kept the model's answers."""
    return next((s for s in reported.differences.values() if s.what_if is not None), None)


def count_what_if(reported: LiveModel) -> float:
    """How many answers `what_if_scores` will hold for each class, known without explaining."""
    rows = reported.instances
    for method in reported.methods.values():
        if method._info.marginalizes:
            options = cast(PredictionDifference, method)
            if len(rows) <= WHAT_IF_INSTANCES if options.what_if is None else options.what_if:
                return len(rows) * rows.trials_per_instance(options.forget)
    return 0


def pack_table(
    archive: Archive, name: str, reported: ReportedModel, kept: BoolArray, alone: bool
) -> None:
    """Store the rows as one model sees them, for the classes that `kept` marks in each row."""
    rows = reported.instances
    assert isinstance(rows, RowData)
    features = rows.schema.features
    is_hidden = np.isin(np.arange(len(features)), list(reported.hidden))
    levels = np.where(is_hidden, 0, rows.levels)
    archive.add_array(f"{name}/levels", levels)
    texts = TextCoder()
    columns = [_values(texts, rows, *pair) for pair in zip(features, is_hidden, strict=True)]
    texts.write(archive, f"{name}/values", columns)
    tried: list[list[_Tried]] = [[] for _ in features]
    if isinstance(rows, Rows):
        tried = _pack_what_if(archive, name, reported, rows, kept, alone)
    origin = next(iter(reported.results.values())).origin()
    n_reference = origin.n_reference if origin else 0
    entries = []
    for position, feature in enumerate(features):
        hidden = bool(is_hidden[position])
        present = np.bincount(levels[:, position], minlength=len(feature.levels)) > 0
        named = [text if seen else None for text, seen in zip(feature.levels, present, strict=True)]
        entries.append(
            FeatureEntry(
                key=feature_key(feature),
                label=feature.label,
                hidden=hidden,
                style=page_style(Style() if hidden else feature.styles[0]),
                typical="" if hidden else _typical(feature, n_reference, alone),
                levels=[None] * len(named) if hidden else named,
                tried=[one.text for one in tried[position]],
                gap=next((at for at, one in enumerate(tried[position]) if one.is_gap), None),
                weights=[round(one.weight, 4) for one in tried[position]],
            )
        )
    archive.add_json(f"{name}/features", entries)
    visible = np.array([text is not None for e in entries for text in e["levels"]])
    _pack_averages(archive, name, reported, visible, kept, alone)


def _values(texts: TextCoder, rows: RowData, feature: FeatureSchema, hidden: bool) -> Coded:
    if hidden:
        return texts.listed([say("value-hidden")]).take(np.zeros(len(rows), dtype=np.int64))
    cells = feature.cells(rows.frame)
    return texts.values(cells.keys, feature.show, feature.styles[0]).take(cells.codes)


def _typical(feature: FeatureSchema, n_reference: int, alone: bool) -> str:
    usual = np.argmax(feature.shares * (np.arange(len(feature.levels)) != feature.other_level))
    return feature.typical if shareable_levels(feature, n_reference, alone)[usual] else ""


def _pack_what_if(
    archive: Archive, name: str, reported: ReportedModel, rows: Rows, kept: BoolArray, alone: bool
) -> list[list[_Tried]]:
    """Store the answer for each value tried; give each feature's values."""
    features = rows.space.features
    scores = what_if_scores(reported)
    if scores is None or scores.what_if is None:
        return [[] for _ in features]
    forgetting = rows.space.forgetting(scores.forget)
    starts = offsets_of(forgetting.counts)
    is_share = ~forgetting.sampled & (scores.forget == "marginal")
    weights = (forgetting.marginal_weights * is_share).tolist()
    tried: list[list[_Tried]] = []
    asked: list[IntArray] = []
    for position, (feature, values) in enumerate(zip(features, forgetting.values, strict=True)):
        cells = distinct_cells([column for _, column in values.items()])
        shown = [feature.show(cells.keys[code]) for code in cells.codes]
        gaps = [cells.keys[code] is None for code in cells.codes]
        keep = shareable(feature, rows.space.n_reference, alone)
        if scores.forget in ("missing", "mean"):
            keep = np.array([gaps == [True] or keep[np.argmax(feature.weights)]])
        chosen = np.flatnonzero(keep & (position not in reported.hidden))
        tried.append([_Tried(shown[at], gaps[at], weights[starts[position] + at]) for at in chosen])
        asked.append(starts[position] + chosen)
    clashes = unusual_changes(rows, forgetting)[:, np.concatenate(asked)]
    # To name a hidden partner, or only to show that there is one, would tell on its value.
    clashes[np.isin(clashes, list(reported.hidden))] = NO_CLASH
    archive.add_array(f"{name}/what-if/clashes", clashes - NO_CLASH)
    answers = scores.what_if[:, np.concatenate(asked)].reshape(-1, len(reported.task.labels))
    if reported.task.is_regression:
        texts, task = TextCoder(), reported.task
        texts.write(
            archive,
            f"{name}/what-if",
            [
                texts.values(
                    answers[:, 0].tolist(),
                    task.show_output,
                    task.style,
                    task.step,
                )
            ],
        )
        return tried
    archive.add_array(f"{name}/what-if/decisions", reported.task.decide(answers))
    task = reported.task
    codes = score_codes(answers, task.step) if task.is_score else chance_codes(answers, task.step)
    codes *= np.repeat(kept, len(answers) // len(kept), axis=0)
    if codes.shape[1] == 2 and task.has_chances:
        codes[:, 0] += codes[:, 1]  # Nearly always the same, which costs nothing once compressed.
    for column in np.flatnonzero(kept.any(axis=0)):
        archive.add_array(f"{name}/what-if/{column}", codes[:, column])
    return tried


def _pack_averages(
    archive: Archive,
    name: str,
    reported: ReportedModel,
    visible: BoolArray,
    kept: BoolArray,
    alone: bool,
) -> None:
    """The thin bars: a pair for each visible level that some case has."""
    for method, results in reported.results.items():
        averages = results.averages()
        reported.shortened.extend(map(str, averages.caveats))
        if (reference := averages.results) is None:
            continue
        for evaluator in results.scores.evaluators:
            for column in np.flatnonzero(kept.any(axis=0)).tolist():
                means = reference.level_effects(column, evaluator)
                # The average over one or two reference rows is as good as their own contribution.
                shown = visible & (means.count >= (MIN_GROUP_SIZE if alone else 0))
                pairs = np.where(
                    shown[:, None], np.column_stack([means.positive, means.negative]), 0
                )
                archive.add_array(f"{name}/{method}/{evaluator}/{column}/averages", coarse(pairs))
