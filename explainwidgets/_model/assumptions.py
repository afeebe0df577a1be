"""Saying so where a model is taken for a regression, but may be a classifier in disguise."""

import inspect
import warnings
from functools import partial

import numpy as np

from .._results.instances import Instances
from .._utils.arrays import FloatArray
from .._utils.validation import listing
from .adapter import Model
from .batches import predict_instances

#: So few whole numbers may be the labels of classes.
_MOST_LABELS = 5
#: A doubt is tested on at least and at most so many rows, within about so many seconds.
_LEAST_ROWS, _MOST_ROWS, _SECONDS = 20, 200, 1


def warn_if_assumed(model: Model, instances: Instances, outputs: FloatArray) -> None:
    """`outputs` are the model's answers for a few of the instances."""
    if model.assumed is None or not model.task.is_regression:
        return
    doubt = None
    if model.assumed == "chance":
        way = "give any of classes, class_labels, target_class or decision_threshold"
        doubt = "gives the chance of a class", way
    elif inspect.ismethod(model.given) and model.given.__name__ == "decision_function":
        doubt = "gives a score", "pass the model itself"
    elif len(instances) >= _LEAST_ROWS and _doubt_from(model, outputs):
        count = np.clip(model.speed.rows_within(_SECONDS), _LEAST_ROWS, _MOST_ROWS)
        rows = np.linspace(0, len(instances) - 1, min(int(count), len(instances)), dtype=np.int64)
        outputs = predict_instances(model.predict, instances.take(rows))
        doubt = _doubt_from(model, outputs) if np.ptp(outputs) else None
    if doubt:
        warnings.warn(
            f"The model ({model.name}) {doubt[0]}, but is explained as a regression of that "
            f"number. For a classifier's verdicts, {doubt[1]}. To keep the regression, pass "
            "classes=[].",
            stacklevel=4,
        )


def _doubt_from(model: Model, outputs: FloatArray) -> tuple[str, str] | None:
    """What the answers look like, and the way to have them read so."""
    values = np.unique(outputs)
    if len(values) <= _MOST_LABELS and not (values % 1).any():
        return (
            f"gives only {listing(map(int, values))}, which may be labels",
            "pass a model with probabilities or scores, or list the labels as classes",
        )
    # Whoever writes a function knows what it returns.
    is_function = inspect.isroutine(model.given) or isinstance(model.given, partial)
    if not is_function and 0 <= values[0] <= values[-1] <= 1:
        return (
            "gives numbers from 0 to 1, which may be chances",
            "name its two classes with classes",
        )
    return None
