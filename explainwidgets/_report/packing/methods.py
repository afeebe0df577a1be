"""The charts that suit additive methods, and the view of where several methods agree."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..._charts.case.additive import additive_params
from ..._charts.case.force import force_template
from ..._charts.case.waterfall import waterfall_template
from ..._charts.model.agreement import agreement_figure, agreement_sentence, agreement_template
from ..._charts.model.beeswarm import beeswarm_figure
from ..._charts.model.dependence import dependence_figure
from ..._charts.model.importance import importance_template
from ..classes import overview_columns
from ..models import ReportedModel
from ..settings import any_class, evaluators_of
from .archive import Archive
from .figures import pack_figure, pack_spec

#: Dependence charts hold a dot per case, so a method gets about this many, over all its views.
_MOST_DEPENDENCE_CHARTS = 80
_FEWEST_PER_VIEW = 3


def pack_case_charts(archive: Archive, subjects: Sequence[ReportedModel]) -> None:
    """The specs that the page fills for one case, and what their parameters are for all."""
    if len(subjects[0].methods) > 1:
        pack_spec(archive, agreement_template)
    for model, subject in enumerate(subjects):
        for method, results in subject.results.items():
            if not results.is_additive:
                continue
            pack_spec(archive, waterfall_template)
            pack_spec(archive, force_template)
            column = int(subject.predictions.predicted[0])
            one = replace(results.take(np.array([0])), task=any_class(subject.task))
            for evaluator in results.scores.evaluators:
                params = additive_params(one, column, evaluator)
                archive.add_json(f"{model}/{method}/{evaluator}/path", params)


def pack_model_charts(archive: Archive, subjects: Sequence[ReportedModel], has_cases: bool) -> None:
    first = subjects[0]
    columns = overview_columns(first)
    additive = [method for method in first.methods if first.results[method].is_additive]
    if additive:
        pack_spec(archive, importance_template)
    if first.instances.kind != "table":
        return
    for model, subject in enumerate(subjects):
        for method in additive if has_cases else []:
            views = [(c, e) for c in columns for e in evaluators_of(subjects, method)]
            most = max(_MOST_DEPENDENCE_CHARTS // len(views), _FEWEST_PER_VIEW)
            for column, evaluator in views:
                name = f"{model}/{method}/{evaluator}/{column}"
                _pack_dots(archive, name, subject, method, (column, evaluator), most)
        by_title = {results.title: results for results in subject.results.values()}
        for column in columns if len(by_title) > 1 else []:
            figure = agreement_figure(by_title, column).with_params({"title": ""})
            pack_figure(archive, f"{model}/agreement/{column}/chart", figure)
            said = agreement_sentence(by_title, column)
            archive.add_json(f"{model}/agreement/{column}/sentence", said)


def _pack_dots(
    archive: Archive,
    name: str,
    subject: ReportedModel,
    method: str,
    view: tuple[int, str],
    most: int,
) -> None:
    results, hidden = subject.results[method], subject.hidden
    pack_figure(archive, f"{name}/beeswarm", beeswarm_figure(results, *view, hide=hidden))
    ranking = [at for at in results.summary(*view).ranking().tolist() if at not in hidden]
    for feature in ranking[:most]:
        figure = dependence_figure(results, feature, *view, hide=hidden)
        pack_figure(archive, f"{name}/dependence/{feature}", figure)
