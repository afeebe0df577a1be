"""Rows of a table that is bound to a model."""

from abc import abstractmethod
from typing import Any, Self

import numpy as np
import pandas as pd

from ..._results.instances import Forget, Instances, Pool, Space, Trials
from ..._utils.arrays import IntArray, within_runs
from .features import Feature
from .forgetting import Forgetting
from .layout import TableLayout
from .mixer import TableMixer
from .schema import RowData, TableSchema


class BoundTable(TableLayout, Space):
    """What rows need of the table that they belong to."""

    reference: "Rows"
    features: tuple[Feature, ...]
    schema: TableSchema

    @abstractmethod
    def split(self, X: Any) -> "Rows":
        """Other rows, conformed to this table."""

    @abstractmethod
    def forgetting(self, forget: Forget) -> Forgetting:
        """The values that stand in for each feature."""


class Rows(RowData, Instances):
    def __init__(self, space: BoundTable, frame: pd.DataFrame) -> None:
        super().__init__(space.schema, frame)
        self.space = space

    def take(self, positions: IntArray) -> Self:
        return type(self)(self.space, self.frame.take(positions))

    def detached(self) -> RowData:
        plain = RowData(self.schema, self.frame)
        if len(self) == 1:
            plain.columns = self.columns
        return plain

    def mixer(self, pool: Pool | None = None) -> TableMixer:
        return TableMixer(self.space, self, pool)

    def trials(self, forget: Forget) -> Trials:
        forgetting = self.space.forgetting(forget)
        counts = forgetting.counts
        return Trials(
            pool=forgetting.pool,
            part=np.repeat(np.arange(len(self) * len(counts)), np.tile(counts, len(self))),
            code=np.tile(within_runs(counts).astype(np.int32), len(self)),
            weight=forgetting.weights(self.frame).ravel(),
            find_same=lambda: forgetting.same(self).ravel(),
            sampled=np.tile(forgetting.sampled, len(self)),
        )

    def trials_per_instance(self, forget: Forget) -> float:
        return float(self.space.forgetting(forget).counts.sum())
