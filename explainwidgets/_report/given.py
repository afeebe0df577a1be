"""A report's first argument as results that were made earlier, in place of explainers."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from .._results.explanations import Explanations
from .._study.study import StudyOf
from .._utils.validation import listing
from .models import GivenResults

Results = Explanations | Mapping[Any, Explanations]


def are_results(given: object) -> bool:
    return any(isinstance(one, Explanations) for one in _members(given))


def refuse_for_results(asked: Mapping[str, bool]) -> None:
    """`asked` tells, for the options that only explainers take, whether each was given."""
    if asked["X"]:
        raise TypeError("Results hold their cases, so leave X out. Pass the outcomes as y=y.")
    if names := [name for name, is_asked in asked.items() if is_asked]:
        raise ValueError(
            f"A report on results cannot take {listing(names)}, as that needs the model. Leave "
            "it out, or pass the Explainer and X."
        )


def study_of_results(
    given: Any,
    y: Any,
    id_column: Hashable,
    decision_threshold: float | None,
    costs: Mapping[str, float] | None,
) -> StudyOf[GivenResults]:
    first, *others = every = _members(given)
    if not all(isinstance(one, Explanations) for one in every):
        raise TypeError("Models that are compared must be all Explainers, or all Explanations.")
    cases = first._data.instances
    if len(cases) == 0:
        raise ValueError("These results hold no instance, so there is nothing to report.")
    for other in others:
        if other.method != first.method or not other._data.instances.index.equals(cases.index):
            raise ValueError(
                "Results that are compared must be of one method, and of the same cases in the "
                "same order."
            )

    def read_model(results: Any) -> GivenResults:
        data, origin = results._data, results._data.origin()
        data = replace(data, task=data.task.with_threshold(decision_threshold))
        name = "<lambda>" if origin is None else origin.model
        return GivenResults(name, data.instances, data.task, np.zeros(0), given=data)

    X = getattr(getattr(cases, "rows", cases), "frame", None)
    return StudyOf.of(given, read_model, X, y, id_column, decision_threshold, costs)


def _members(given: Any) -> list[Any]:
    return list(given.values()) if isinstance(given, Mapping) else [given]
