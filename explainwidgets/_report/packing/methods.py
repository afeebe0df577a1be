"""The charts that suit additive methods, and the view of where several methods agree."""

from collections.abc import Sequence

import numpy as np

from ..._charts.case.additive import additive_params
from ..._charts.case.force import force_template
from ..._charts.case.waterfall import waterfall_template
from ..._charts.model.agreement import agreement_figure, agreement_sentence, agreement_template
from ..._charts.model.beeswarm import beeswarm_figure
from ..._charts.model.dependence import dependence_figure
from ..._utils.arrays import BoolArray
from ..classes import overview_columns
from ..models import ReportedModel, evaluators_of
from .archive import Archive
from .figures import pack_figure, pack_spec

#: Dependence charts hold a dot per case, so a method gets about this many, over all its views.
_MOST_DEPENDENCE_CHARTS = 80
_FEWEST_PER_VIEW = 3


def pack_case_charts(archive: Archive, models: Sequence[ReportedModel], kept: BoolArray) -> None:
    """The specs that the page fills for one case, and what their parameters are for all."""
    if len(models[0].results) > 1:
        pack_spec(archive, agreement_template)
    for model, reported in enumerate(models):
        for method, results in reported.results.items():
            if not results.is_additive:
                continue
            pack_spec(archive, waterfall_template)
            pack_spec(archive, force_template)
            one, columns = results.take(np.array([0])), np.flatnonzero(kept.any(axis=0)).tolist()
            for evaluator in results.scores.evaluators:
                params = {column: additive_params(one, column, evaluator) for column in columns}
                archive.add_json(f"{model}/{method}/{evaluator}/path", params)


def pack_model_charts(archive: Archive, models: Sequence[ReportedModel], has_cases: bool) -> None:
    """A table's beeswarms and dependence charts, and where its methods agree."""
    first = models[0]
    columns = overview_columns(first)
    additive = [method for method in first.results if first.results[method].is_additive]
    for model, reported in enumerate(models):
        for method in additive if has_cases else []:
            views = [(c, e) for c in columns for e in evaluators_of(models, method)]
            most = max(_MOST_DEPENDENCE_CHARTS // len(views), _FEWEST_PER_VIEW)
            for column, evaluator in views:
                name = f"{model}/{method}/{evaluator}/{column}"
                _pack_dots(archive, name, reported, method, (column, evaluator), most)
        by_title = {results.title: results for results in reported.results.values()}
        for column in columns if len(by_title) > 1 else []:
            figure = agreement_figure(by_title, column).with_params({"title": ""})
            pack_figure(archive, f"{model}/agreement/{column}/chart", figure)
            said = agreement_sentence(by_title, column)
            archive.add_json(f"{model}/agreement/{column}/sentence", said)


def _pack_dots(
    archive: Archive,
    name: str,
    reported: ReportedModel,
    method: str,
    view: tuple[int, str],
    most: int,
) -> None:
    results, hidden = reported.results[method], reported.hidden
    pack_figure(archive, f"{name}/beeswarm", beeswarm_figure(results, *view, hide=hidden))
    ranking = [at for at in results.summary(*view).ranking().tolist() if at not in hidden]
    for feature in ranking[:most]:
        figure = dependence_figure(results, feature, *view, hide=hidden)
        pack_figure(archive, f"{name}/dependence/{feature}", figure)
