"""What the page's scripts need to know at once, before they decode anything."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from .._charts.media.shades import LEAST_LIMIT
from .._results.evaluators import EVALUATORS
from .._results.reasons import WORTH_NAMING
from .._study.groups import MIN_GROUP_SIZE
from .._study.lists import BORDERLINE, CONFIDENT
from .._study.study import Identifiers
from .classes import opening_column, overview_columns
from .kinds import kind_of
from .models import ReportedModel, evaluators_of
from .options import Options
from .packing.media import TEXTS_PER_BLOCK
from .packing.texts import page_style


def settings(
    models: Sequence[ReportedModel],
    leading: Sequence[list[str]],
    ids: Identifiers,
    options: Options,
    alone: bool,
) -> dict[str, Any]:
    first = models[0]
    task = first.task
    return {
        "kind": first.instances.kind,
        "overview": kind_of(first).overview,
        "partNoun": first.instances.part_noun,
        "size": len(ids.labels),
        "hasCases": options.cases or alone,
        "alone": alone,
        "idHeading": ids.heading,
        "isRegression": task.is_regression,
        "isScore": task.is_score,
        "task": task.kind,
        "ownScale": task.own_scale,
        "unit": task.unit,
        "style": page_style(task.style),
        "classes": task.labels,
        "defaultColumn": task.default,
        "openingColumn": opening_column(first),
        "overviewColumns": overview_columns(first),
        "minGroupSize": MIN_GROUP_SIZE,
        "worthNaming": WORTH_NAMING,
        "leastShade": LEAST_LIMIT,
        "confident": CONFIDENT,
        "borderline": BORDERLINE,
        "costs": options.costs and asdict(options.costs),
        "textsPerBlock": TEXTS_PER_BLOCK,
        "models": [*map(_model, models, leading)],
        "methods": {
            name: {
                "title": results.title,
                "evaluators": evaluators_of(models, name),
                "measuresAll": results.info.measures_all,
                "isAdditive": results.is_additive,
                # Rows that the author gave to compare with stay out of the file.
                "showsTypical": not results.scores.comparisons(results.instances, 0)[1],
                "marginalizes": results.info.marginalizes,
            }
            for name, results in first.results.items()
        },
        "evaluators": {
            name: {"unit": evaluator.unit_key, "scale": evaluator.scale}
            for name, evaluator in EVALUATORS.items()
        },
    }


def _model(reported: ReportedModel, leading: list[str]) -> dict[str, Any]:
    sizes, task = reported.instances.sizes, reported.task
    return {
        "name": reported.name,
        "target": task.default,
        "threshold": task.threshold,
        "step": task.step if task.step < math.inf else None,
        "scoreUnit": task.score_unit if task.is_score else None,
        "negligible": {name: task.negligible(name) for name in EVALUATORS},
        "caveats": [*map(str, task.caveats)],
        "nReference": next((own.n_reference for own in reported.differences.values()), None),
        "nColumns": reported.instances.n_columns,
        "width": int(sizes[0]) if sizes.min() == sizes.max() else None,
        "averages": None if len(sizes) == 1 else reported.predictions.outputs.mean(axis=0).tolist(),
        "leading": leading if len(sizes) > 1 else [],
    }
