"""What the page's scripts need to know at once, before they decode anything."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .._charts.base.bars import scale_texts
from .._charts.case.instance import THIN_BARS, WHISKERS
from .._language.catalogue import say
from .._results.evaluators import EVALUATORS, reader_evaluator
from .._results.reasons import WORTH_NAMING, directions, no_reason
from .._results.task import Task
from .._study.study import Identifiers
from .classes import opening_column, overview_columns
from .models import ReportedModel
from .packing.media import TEXTS_PER_BLOCK
from .privacy import MIN_GROUP_SIZE


def evaluators_of(subjects: Sequence[ReportedModel], method: str) -> list[str]:
    """The scales that every model offers. Percentage points come first: they need no lesson."""
    offers = [subject.results[method].scores.evaluators for subject in subjects]
    common = [name for name in offers[0] if all(name in offer for offer in offers)]
    return sorted(common, key=lambda name: name != reader_evaluator(common))


def any_class(task: Task) -> Task:
    """The task with a mark for each class's name, which the page's scripts fill in."""
    return replace(task, labels=("{class}",) * len(task.labels))


def settings(
    subjects: Sequence[ReportedModel], ids: Identifiers, has_cases: bool, alone: bool
) -> dict[str, Any]:
    first = subjects[0]
    task = first.task
    return {
        "kind": first.instances.kind,
        "partNoun": first.instances.part_noun,
        "size": len(ids.labels),
        "hasCases": has_cases,
        "alone": alone,
        "idHeading": ids.heading,
        "isRegression": task.is_regression,
        "classes": task.labels,
        "defaultColumn": task.default,
        "openingColumn": opening_column(first),
        "overviewColumns": overview_columns(first),
        "crowd": MIN_GROUP_SIZE,
        "textsPerBlock": TEXTS_PER_BLOCK,
        "models": [_model(subject) for subject in subjects],
        "methods": {
            name: {
                "title": results.title,
                "evaluators": evaluators_of(subjects, name),
                "measuresAll": results.info.measures_all,
                "isAdditive": results.is_additive,
            }
            for name, results in first.results.items()
        },
        "evaluators": {
            name: {
                "choice": evaluator.choice,
                "unit": evaluator.unit,
                "scale": evaluator.scale,
                "negligible": EVALUATORS[name].negligible,
                "texts": scale_texts(any_class(task), 0, name),
            }
            for name, evaluator in EVALUATORS.items()
        },
        "wording": {
            "directions": directions(any_class(task), 0),
            "noReason": no_reason(first.instances.part_noun),
            "thinBars": str(THIN_BARS),
            "whiskers": str(WHISKERS),
            "missing": say("value-missing"),
            "worthNaming": WORTH_NAMING,
        },
    }


def _model(subject: ReportedModel) -> dict[str, Any]:
    sizes = subject.instances.sizes
    return {
        "name": subject.name,
        "threshold": subject.task.threshold,
        "caveats": [*map(str, subject.task.caveats)],
        "nReference": subject.engine.space.n_reference,
        "width": int(sizes[0]) if subject.instances.kind == "table" else None,
        "averages": None if len(sizes) == 1 else subject.predictions.outputs.mean(axis=0).tolist(),
    }
