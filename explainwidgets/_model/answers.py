"""Turning whatever a model returns into a matrix, or saying what is wrong with it."""

from collections.abc import Hashable, Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._results.task import Task
from .._utils.arrays import FloatArray, is_tensor
from .._utils.validation import listing, suggestion
from .errors import NotFinite, OutputError

_SUM_TOLERANCE = 1e-3
#: However coarsely probabilities are rounded, they may miss a sum of 1 by no more than this.
_ROUNDING_LIMIT = 0.05
_BFLOAT16_EPS = 2.0**-7


def several_outputs(count: int, names: Sequence[Hashable] = ()) -> str:
    example = f"{names[0]!r}: they are {listing(names)}" if len(names) else "0"
    return (
        f"The model predicts {count} targets, and one is explained at a time. "
        f"Choose it with output={example}."
    )


def output_position(output: Hashable, count: int, names: Sequence[Hashable] = ()) -> int:
    """Where the user's `output` is among a model's. A name comes before a position."""
    if output in list(names):
        return list(names).index(output)
    if isinstance(output, Integral) and 0 <= int(output) < count:
        return int(output)
    known = f"its targets are {listing(names)}" if len(names) else "it keeps no names of targets"
    raise OutputError(
        f"The model has no output {output!r}: {known}. Give a position from 0 to {count - 1}, "
        f"as in output=0.{suggestion(output, names)}"
    )


def picked(answer: Any, output: Hashable, names: Sequence[Hashable] = ()) -> Any:
    """One target's part of an answer: an entry of a dict or of a list of arrays, or a column."""
    if isinstance(answer, Mapping):
        names, answer = list(answer), tuple(answer.values())
    is_nested = isinstance(answer, list) and len(answer) > 0 and _has_rows(answer[0])
    if is_nested or (isinstance(answer, tuple) and all(hasattr(a, "shape") for a in answer)):
        if output is None and len(answer) > 1:
            raise OutputError(several_outputs(len(answer), names))
        return answer[0 if output is None else output_position(output, len(answer), names)]
    if output is None:
        return answer
    if isinstance(answer, pd.DataFrame):
        return answer.iloc[:, output_position(output, answer.shape[1], list(answer.columns))]
    answer = answer if is_tensor(answer) else np.asarray(answer)
    if answer.ndim < 2:
        raise OutputError(f"output is {output!r}, but the model has one target. Leave it out.")
    return answer[:, output_position(output, answer.shape[1], names)]


def _has_rows(value: Any) -> bool:
    return len(getattr(value, "shape", ())) == 2


def as_array(answer: Any, n_rows: int) -> tuple[NDArray[Any], float]:
    """The answer as (n_rows, columns) in its own dtype, and the relative size of its rounding."""
    noise = 0.0
    if is_tensor(answer):
        if str(answer.dtype) == "torch.bfloat16":  # Which NumPy lacks.
            answer, noise = answer.float(), 2 * _BFLOAT16_EPS
        answer = answer.numpy(force=True)
    try:
        array = np.asarray(answer.toarray() if hasattr(answer, "toarray") else answer)
    except (TypeError, ValueError) as error:
        raise OutputError(f"The model must return an array, but did not ({error}).") from error
    if array.ndim not in (1, 2) or len(array) != n_rows:
        advice = " If its second axis holds targets, choose one with output=0." * (array.ndim == 3)
        raise OutputError(
            f"The model returned shape {array.shape} for {n_rows} rows, but must return "
            f"a number or a row of probabilities for each.{advice}"
        )
    if array.dtype == np.float32:
        noise = max(noise, 2 * float(np.finfo(np.float32).eps))
    return array.reshape(n_rows, -1), noise


def as_numbers(array: NDArray[Any]) -> FloatArray:
    try:
        numbers = array.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise OutputError(
            f"The model must return numbers, but did not ({error}). For a classifier, pass the "
            "model itself or its predict_proba, not its predict. If labels are all that it has, "
            "list them as classes."
        ) from error
    if not np.isfinite(numbers).all():
        raise NotFinite("The model returned NaN or infinity, which cannot be explained.")
    return numbers


def holds_labels(array: NDArray[Any], classes: Sequence[Hashable]) -> bool:
    """Whether an answer names classes. Zeros and ones are also the chances of the second of two."""
    if array.shape[1] != 1:
        return False
    if not pd.Series(array[:, 0]).isin(classes).all():
        return isinstance(array[0, 0], str)
    is_chance = array.dtype.kind in "bf" and ((array >= 0) & (array <= 1)).all()
    return len(classes) > 2 or not (is_chance or set(classes) == {0, 1})


def as_votes(array: NDArray[Any], task: Task) -> FloatArray:
    """Labels as scores: 1 for the class that is named, and 0 for the others."""
    columns = task.columns.get_indexer(pd.Index(array[:, 0]))
    if (columns < 0).any():
        unknown = dict.fromkeys(array[columns < 0, 0].tolist())
        raise OutputError(
            f"The model returned {listing(unknown, 3)}, but classes is "
            f"{listing(task.classes)}. List every label that it can return."
        )
    return np.eye(len(task.classes))[columns]


def as_scores(outputs: FloatArray, task: Task) -> FloatArray:
    """A column per class. Of two classes, each has its lead over the other."""
    if len(task.classes) == 2 and outputs.shape[1] <= 2:
        lead = outputs if outputs.shape[1] == 1 else outputs[:, 1:] - outputs[:, :1]
        return np.hstack([0 - lead, lead])
    _check_width(outputs, task)
    return outputs


def as_probabilities(outputs: FloatArray, task: Task) -> FloatArray:
    is_vector = outputs.shape[1] == 1 and len(task.classes) == 2
    if is_vector:
        outputs = np.hstack([1 - outputs, outputs])
    _check_width(outputs, task)
    gaps = np.abs(outputs @ np.ones(outputs.shape[1]) - 1)
    is_rounded = gaps.max() > _SUM_TOLERANCE
    allowed = _rounding(outputs) if is_rounded else _SUM_TOLERANCE
    if outputs.min() < -1e-6 or gaps.max() > allowed:
        row = outputs[np.argmax((gaps > allowed) | (outputs < -1e-6).any(axis=1))]
        raise OutputError(
            f"The model returned {listing(row[int(is_vector) :].round(4))}, but probabilities lie "
            "between 0 and 1 and sum to 1. If these are logits, apply a softmax or a sigmoid."
            + " If each column is a target of its own, choose one with output=0."
            * (not is_vector)
        )
    if is_rounded and outputs.shape[1] == 2:  # Everything takes one chance for the other's mirror.
        outputs[:, 0] = 1 - outputs[:, 1]
    return np.clip(outputs, 0, 1, out=outputs)


def _check_width(outputs: FloatArray, task: Task) -> None:
    if outputs.shape[1] != len(task.classes):
        raise ValueError(
            f"The model returned {outputs.shape[1]} columns, but there are {len(task.classes)} "
            f"classes ({listing(task.classes)}). Give `classes` one entry per column."
        )


def _rounding(outputs: FloatArray) -> float:
    """How far the digits that these numbers lack can take a row's sum from 1."""
    reach = _SUM_TOLERANCE
    if not (outputs.astype(np.float32).view(np.uint32) & 0xFFFF).any():
        reach = _BFLOAT16_EPS
    for decimals in (4, 3, 2):
        if np.abs(outputs - outputs.round(decimals)).max() < 1e-7:
            reach = max(reach, outputs.shape[1] * 0.5 * 10.0**-decimals + 1e-6)
    return min(reach, _ROUNDING_LIMIT)
