"""Matching the reference data to the columns that a model was fitted on."""

from typing import Any

import pandas as pd

from ..._model.adapter import Model
from ..._model.estimators import checks_column_names, trained_columns
from ..._utils.validation import listing
from .containers import Container, read_table
from .space import TableSpace


def bind_table(data: Any, model: Model, random_state: int) -> TableSpace:
    """Bring the reference data to the columns and container that the model was fitted on."""
    frame, container = read_table(data, "The reference data")
    if container.kind == "tensor" and model.network is None and not callable(model.estimator):
        container = Container(
            "numpy", steps=container.steps
        )  # Only networks and functions want one.
    named = container.has_names
    trained = trained_columns(model.estimator)
    strict = checks_column_names(model.estimator)
    is_reordered = False
    if trained is not None and named:
        positions = _trained_positions(frame.columns, trained, strict)
        frame, is_reordered = frame.iloc[:, positions], positions != sorted(positions)
    elif trained is not None and strict and len(trained) == frame.shape[1]:
        frame, container, named = frame.set_axis(trained, axis=1), Container("pandas"), True
    elif trained is None and strict and named and all(isinstance(c, str) for c in frame.columns):
        container = Container("numpy")
    return TableSpace(frame.copy(), container, model, random_state, named, is_reordered)


def _trained_positions(columns: pd.Index, trained: list[str], strict: bool) -> list[int]:
    # LightGBM remembers "a b" as "a_b".
    positions = {str(column).replace(" ", "_"): at for at, column in enumerate(columns)}
    positions |= {str(column): at for at, column in enumerate(columns)}
    absent = [name for name in trained if name not in positions]
    if not absent:
        return [positions[name] for name in trained]
    if strict or len(absent) < len(trained):
        raise ValueError(
            f"The reference data lacks {listing(absent)}, which the model was trained on. "
            "Pass the training data as the model takes it."
        )
    return list(range(len(columns)))  # The library made its names up.
