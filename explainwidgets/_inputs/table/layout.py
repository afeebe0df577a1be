"""The form in which a model takes a table."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .containers import Container


class Columns:
    """A conformed table."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame = frame

    @cached_property
    def columns(self) -> list["pd.Series[Any]"]:
        """Taken from the frame once, since that takes longer than most work on a lone row."""
        return [column for _, column in self.frame.items()]


class TableLayout:
    """The reference rows, their container, and the feature that owns each column."""

    def __init__(self, frame: pd.DataFrame, container: Container) -> None:
        self.frame = frame
        self.dtypes = list(frame.dtypes)
        self.container = container
        self.feature_of_column = np.arange(frame.shape[1])
        self.has_groups = False
        texts = frame.head(200).select_dtypes(exclude=["number", "bool", "category"])
        self.text_bytes = int(texts.memory_usage(index=False, deep=True).sum()) // len(texts)
