"""Results in the form that the shap package's plots take."""

from typing import Any

import numpy as np
import pandas as pd

from .._utils.arrays import FloatArray, ObjectArray
from .attributions import Attributions


def to_shap(results: Attributions, column: int, evaluator: str) -> Any:
    """A `shap.Explanation` with a row per instance, for one output column."""
    baselines = results.baselines(column, evaluator)
    import shap

    scores, data, shown = results.scores, None, None
    values = results.wide(scores.contributions(column, evaluator)).fillna(0).to_numpy(copy=True)
    variances = results.wide(scores.errors(column, evaluator) ** 2).fillna(0).to_numpy()
    if results.instances.has_levels:
        shown = results.instances.values().reshape(values.shape)
        data = np.column_stack([_as_numbers(cells) for cells in shown.T])
    return shap.Explanation(
        values,
        base_values=baselines.copy(),
        data=data,
        display_data=shown,
        feature_names=list(results.grouping.feature_labels),
        error_std=np.sqrt(variances),
    )


def _as_numbers(cells: ObjectArray) -> FloatArray:
    """shap colours and places dots by number, so categories and dates are numbered."""
    if pd.api.types.infer_dtype(cells) in ("integer", "floating", "mixed-integer-float", "boolean"):
        return cells.astype(np.float64)
    is_date = pd.api.types.infer_dtype(cells) in ("datetime", "date", "timedelta")
    codes = pd.factorize(cells, sort=is_date)[0]
    return np.where(codes < 0, np.nan, codes)
