"""The form in which a model takes a table."""

import numpy as np
import pandas as pd

from .containers import Container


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
