"""The model's output on each of the scales that Shapley values can share out."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import evaluate, predict_instances
from ..._model.margins import margin_function, read_margins, usual_link
from ..._results.instances import Mixer
from ..._results.task import free_columns
from ..._utils.arrays import FloatArray, IntArray
from ..base import Context


def evaluators_of(context: Context) -> tuple[str, ...]:
    """The model's own scale, and its margin if it has one that is something else."""
    model, reference = context.model, context.space.reference
    function = margin_function(model)
    if function is None:
        return (model.task.own_scale,)
    if not model.task.is_regression:
        return ("probability", "margin")
    if reference is None:
        return ("prediction",)
    if "has link" not in context.cache:
        some = reference.take(np.arange(min(len(reference), 8)))
        margins = predict_instances(partial(read_margins, function, model.task), some)
        outputs = predict_instances(model.predict, some)
        # LightGBM's random forest gives the sum of its trees, which is no other scale.
        n_summed = max(round(np.abs(margins).sum() / (np.abs(outputs).sum() or 1)), 1)
        context.cache["has link"] = not np.allclose(margins, n_summed * outputs)
    return ("prediction", "margin") if context.cache["has link"] else ("prediction",)


def read_output(model: Model, evaluator: str, batch: Any, n_rows: int) -> FloatArray:
    """The free columns of the output on one scale."""
    if evaluator != "margin":
        return model.predict(batch, n_rows)[:, -free_columns(model.task) :]
    function = margin_function(model)
    assert function is not None
    return read_margins(function, model.task, batch, n_rows)


@dataclass(frozen=True, eq=False)
class Outputs:
    """An `Answer` from the model itself: each evaluator's free columns, side by side."""

    model: Model
    mixer: Mixer
    evaluators: tuple[str, ...]
    #: The margin is known to give the prediction by the usual link, so one call serves both.
    linked: bool = False

    def __call__(self, rows: IntArray, codes: IntArray) -> FloatArray:
        blocks = [
            evaluate(partial(read_output, self.model, evaluator), self.mixer, rows, codes)
            for evaluator in self.evaluators[self.linked :]
        ]
        return self.with_link(blocks[0]) if self.linked else np.hstack(blocks)

    def with_link(self, margins: FloatArray) -> FloatArray:
        return np.hstack([usual_link(self.model.task, margins), margins])
