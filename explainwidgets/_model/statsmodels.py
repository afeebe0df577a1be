"""The results of statsmodels, whose `predict` goes by position and wants its constant given."""

from collections.abc import Hashable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from .predictor import Predictor, is_from


def is_results(model: Any) -> bool:
    return is_from(model, "statsmodels", "ResultsWrapper") or is_from(
        model, "statsmodels", "Results"
    )


def read_results(results: Any) -> Predictor:
    model, call = results.model, partial(_predict, results)
    if is_from(model, "statsmodels", "MultinomialModel"):
        names = [_label(name) for _, name in sorted(model._ynames_map.items())]
        return Predictor(results, call, "chances", names)
    if is_from(model, "statsmodels", "OrderedModel"):
        return Predictor(results, call, "chances", list(model.labels))
    is_binomial = is_from(getattr(model, "family", None), "statsmodels", "Binomial")
    if is_binomial or is_from(model, "statsmodels", "BinaryModel"):
        return Predictor(results, call, "chance", [0, 1])
    return Predictor(results, call, "numbers", has_outputs=True)


def _label(name: str) -> Hashable:
    """A class as it was in y: statsmodels keeps numbers as text, and a formula's as "y[low]"."""
    if name.endswith("]") and "[" in name:
        return name[name.index("[") + 1 : -1]
    try:
        number = float(name)
    except ValueError:
        return name
    return int(number) if number.is_integer() else number


def _predict(results: Any, batch: Any) -> Any:
    model = results.model
    if getattr(model, "formula", None) is not None:
        return np.asarray(results.predict(batch))
    trained, constant = model.data.orig_exog, _constant_column(model)
    if isinstance(trained, pd.DataFrame) and hasattr(batch, "columns"):
        needed = [name for at, name in enumerate(trained.columns) if at != constant]
        if len(absent := [name for name in needed if name not in batch.columns]) < len(needed):
            if absent:
                raise KeyError(f"it was trained on {absent}")
            batch = batch[needed]
    matrix = np.asarray(batch, dtype=np.float64)
    if constant is not None and matrix.shape[1] == len(model.data.xnames) - 1:
        matrix = np.insert(matrix, constant, 1.0, axis=1)
    return results.predict(matrix)


def _constant_column(model: Any) -> int | None:
    """Where `add_constant` put its ones. The model keeps its data unless told to drop it."""
    at = getattr(model.data, "const_idx", None)
    if at is None or (model.exog is not None and (model.exog[:, at] != 1).any()):
        return None
    return int(at)
