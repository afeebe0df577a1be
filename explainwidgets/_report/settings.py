"""What the page's scripts need to know at once, before they decode anything."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .._core.evaluators import EVALUATORS
from .._core.formats import MISSING
from .._core.task import Task
from .._core.wording import NEGLIGIBLE, WORTH_NAMING, directions, no_reason
from .._views.bars import scale_texts
from .._views.instance import THIN_BARS, WHISKERS
from .._views.subject import Identifiers
from .classes import opening_column, overview_columns
from .media import TEXTS_PER_BLOCK
from .privacy import CROWD
from .subjects import Subject


def evaluators_of(subjects: Sequence[Subject], method: str) -> list[str]:
    """The scales that every model offers. Percentage points come first: they need no lesson."""
    offers = [subject.results[method].evaluators for subject in subjects]
    common = [name for name in offers[0] if all(name in offer for offer in offers)]
    return sorted(common, key=lambda name: name != "probability")


def is_additive(subject: Subject, method: str) -> bool:
    """Whether a method's contributions lead from a baseline to the prediction."""
    scores = subject.results[method]._scores
    return scores.baselines(0, scores.evaluators[0]) is not None


def any_class(task: Task) -> Task:
    """The task with a mark for each class's name, which the page's scripts fill in."""
    return replace(task, labels=("{class}",) * len(task.labels))


def settings(
    subjects: Sequence[Subject], ids: Identifiers, has_cases: bool, alone: bool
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
        "crowd": CROWD,
        "textsPerBlock": TEXTS_PER_BLOCK,
        "models": [_model(subject) for subject in subjects],
        "methods": {
            name: {
                "title": results._scores.title,
                "evaluators": evaluators_of(subjects, name),
                "zeroMeans": results._scores.zero_means,
                "isAdditive": is_additive(first, name),
            }
            for name, results in first.results.items()
        },
        "evaluators": {
            name: {
                "choice": evaluator.choice,
                "unit": evaluator.unit,
                "scale": evaluator.scale,
                "negligible": NEGLIGIBLE.get(name, 0),
                "texts": scale_texts(any_class(task), 0, name),
            }
            for name, evaluator in EVALUATORS.items()
        },
        "wording": {
            "directions": directions(any_class(task), 0),
            "noReason": no_reason(first.instances.part_noun),
            "thinBars": THIN_BARS,
            "whiskers": WHISKERS,
            "missing": MISSING,
            "worthNaming": WORTH_NAMING,
        },
    }


def _model(subject: Subject) -> dict[str, Any]:
    sizes = subject.instances.sizes
    return {
        "name": subject.name,
        "threshold": subject.task.threshold,
        "caveats": subject.task.caveats,
        "nReference": subject.explainer._context.space.n_reference,
        "width": int(sizes[0]) if subject.instances.kind == "table" else None,
        "averages": None if len(sizes) == 1 else subject.cases.predictions.mean(axis=0).tolist(),
    }
