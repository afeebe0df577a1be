"""The actual outcomes `y`, checked against the instances and the model."""

from typing import Any

import numpy as np
import pandas as pd

from .._utils.arrays import FloatArray
from .._utils.validation import listing
from .task import ANOMALY_CLASSES, Task


def read_outcomes(y: Any, index: pd.Index, task: Task) -> FloatArray:
    """Each instance's actual class as an output column, or its actual number; NaN if unknown."""
    if isinstance(y, str):
        raise TypeError(f"y is {y!r}, but must be the outcomes themselves: pass data[{y!r}].")
    if isinstance(y, pd.DataFrame) and y.shape[1] == 1:
        y = y.iloc[:, 0]
    values = np.asarray(y, dtype=object)
    if values.shape not in ((len(index),), (len(index), 1)):
        raise ValueError(
            f"X has {len(index):,} rows, but y has shape {values.shape}. "
            "Give one outcome per row, in the same order."
        )
    if isinstance(y, pd.Series):
        _check_order(y.index, index)
    outcomes = pd.Series(values.ravel(), dtype=object)
    if task.is_regression:
        read = pd.to_numeric(outcomes, errors="coerce").replace([np.inf, -np.inf], np.nan)
        rule = "the model predicts a number"
    else:
        columns = {label: column for column, label in enumerate(task.classes)}
        if task.classes == ANOMALY_CLASSES:
            columns |= _anomaly_codes(outcomes.dropna())
        read = pd.Series([columns.get(value, np.nan) for value in outcomes])
        rule = f"the model's classes are {listing(task.classes)}"
    strange = outcomes[read.isna() & outcomes.notna()]
    if len(strange):
        raise ValueError(
            f"y holds {listing(strange.unique(), 5)}, but {rule}. "
            "Encode y as it was for training, or set those outcomes to None."
        )
    return read.to_numpy(dtype=np.float64, na_value=np.nan)


def _anomaly_codes(known: "pd.Series[Any]") -> dict[Any, int]:
    """A detector was not trained on y, which may be scikit-learn's 1 and −1, or a flag."""
    if (known == -1).any():
        return {1: 0, -1: 1}
    if (known == 0).any() or pd.api.types.infer_dtype(known) == "boolean":
        return {0: 0, 1: 1}
    if (known == 1).any():
        raise ValueError(
            "y holds only 1, which is a normal case to scikit-learn and an anomaly as a flag. "
            f"Give the outcomes as {listing(ANOMALY_CLASSES)}."
        )
    return {}


def _check_order(of_y: pd.Index, of_X: pd.Index) -> None:
    """Rows pair by position, so refuse labels that suggest another pairing."""
    if of_y.equals(of_X):
        return
    unlabelled = pd.RangeIndex(len(of_X))
    if set(of_y) == set(of_X) or not (of_y.equals(unlabelled) or of_X.equals(unlabelled)):
        raise ValueError(
            "X and y have different indexes, so their rows may not match. Pass y.loc[X.index] "
            "to pair them by label, or y.to_numpy() to pair them by position."
        )
