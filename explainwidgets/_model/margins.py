"""A model's raw score, where it has one: the number that a link turns into its prediction."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit, softmax

from .._results.task import Task, free_columns
from .._utils.arrays import FloatArray
from .._utils.cluster import off_cluster
from .adapter import Model
from .errors import ModelError, OutputError
from .pipelines import split_pipeline
from .sklearn_private import raw_score_method

#: How to ask each library's `predict` for the raw score.
_RAW_OPTIONS: dict[str, dict[str, Any]] = {
    "xgboost": {"output_margin": True},
    "lightgbm": {"raw_score": True},
    "catboost": {"prediction_type": "RawFormulaVal"},
}


@dataclass(frozen=True, eq=False)
class _Scorer:
    steps: tuple[Any, ...]
    score: Callable[[Any], Any]

    @off_cluster()
    def __call__(self, batch: Any) -> Any:
        for step in self.steps:
            batch = step.transform(batch)
        return self.score(batch)


def margin_function(model: Model) -> Callable[[Any], Any] | None:
    """The function that gives the raw score as the model's library does, if there is one."""
    if model.task.is_score or model.has_others:
        return None
    steps, last = split_pipeline(model.estimator)
    kinds = type(last).__mro__
    libraries = {kind.__module__.partition(".")[0] for kind in kinds}
    for library, options in _RAW_OPTIONS.items():
        if library in libraries:
            return _Scorer(tuple(steps), partial(last.predict, **options))
    if getattr(last, "decision_function_shape", None) == "ovo" and len(last.classes_) > 2:
        return None  # Its columns are pairs of classes.
    score = raw_score_method(last)
    return None if score is None else _Scorer(tuple(steps), score)


def read_margins(function: Callable[[Any], Any], task: Task, batch: Any, n_rows: int) -> FloatArray:
    """Raw scores of shape (n_rows, free columns)."""
    try:
        margins = np.asarray(function(batch), dtype=np.float64).reshape(n_rows, -1)
    except Exception as error:
        raise ModelError(f"The model's raw score raised {type(error).__name__}: {error}") from error
    if margins.shape[1] == len(task.classes) == 2:
        margins = margins[:, 1:] - margins[:, :1]
    if margins.shape[1] != free_columns(task) or not np.isfinite(margins).all():
        raise OutputError(
            "The model's raw score is not a finite number for each class. Leave it out with "
            f"Shapley(evaluator={task.own_scale!r})."
        )
    return margins


def usual_link(task: Task, margins: FloatArray) -> FloatArray:
    """What most models make of their raw scores. Check it before relying on it."""
    if task.is_regression:
        return np.exp(np.minimum(margins, 700))
    return np.asarray(expit(margins) if margins.shape[-1] == 1 else softmax(margins, axis=-1))
