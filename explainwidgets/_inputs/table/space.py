"""A reference table, bound to a model."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd

from ..._language.formats import printable
from ..._model.adapter import Model, ModelError
from ..._model.batches import evaluate, predict_instances
from ..._results.instances import KEEP, Conditions, Forget, InstanceData, Pool
from ..._utils.seeds import generator
from .conditions import TableConditions
from .conform import conform
from .containers import Container, read_records, read_table
from .features import discrete_feature, interval_feature, typical_among
from .forgetting import Forgetting, make_forgetting
from .intervals import Binning, scale_of, style_of
from .layout import Columns
from .mixer import TableMixer, TablePool
from .novelty import Range
from .rows import BoundTable, Rows
from .schema import RowData, TableSchema

_CHECKED_ROWS = 50


class TableSpace(BoundTable):
    """The reference rows, their features, and the container that the model takes."""

    def __init__(
        self,
        frame: pd.DataFrame,
        container: Container,
        model: Model,
        random_state: int,
        named: bool,
        is_reordered: bool = False,
    ) -> None:
        super().__init__(frame, container)
        self.random_state = random_state
        self.n_reference = len(frame)
        self._model = model
        self.has_names = named
        self._is_reordered = is_reordered
        self._fine_as_floats: set[int] = set()
        self._forgettings: dict[Forget, Forgetting] = {}

    def make_features(
        self,
        bins: Mapping[Hashable, int | Sequence[Any]],
        binning: Binning,
        categorical: Collection[Hashable],
        labels: Mapping[Hashable, str],
        groups: Mapping[Hashable, Sequence[Hashable]],
        units: Mapping[Hashable, str],
        value_labels: Mapping[Hashable, Mapping[Hashable, str]],
    ) -> None:
        """Turn columns into features. A group takes the place of its first column."""
        frame = self.frame
        rows, unchanged = np.arange(len(frame)), np.broadcast_to(np.int32(KEEP), frame.shape)
        outputs = cache(
            lambda: evaluate(
                self._model.predict, TableMixer(self, Columns(frame), None), rows, unchanged
            )
        )
        group_of = {column: name for name, members in groups.items() for column in members}
        members: dict[Hashable, list[int]] = {}
        for position, column in enumerate(frame.columns):
            members.setdefault(group_of.get(column, column), []).append(position)
        units = dict.fromkeys(categorical, "") | dict(units)
        styles = [
            style_of(column, units.get(name), value_labels.get(name, {}))
            for name, column in frame.items()
        ]
        features = []
        for name, positions in members.items():
            unnamed = not self.has_names and name not in groups
            label = printable(
                labels.get(
                    name, self.container.label(positions[0], frame.shape[1]) if unnamed else name
                )
            )
            first = frame.iloc[:, positions[0]]
            ordered = name not in groups and name not in categorical and first.notna().any()
            scale = scale_of(first) if ordered else None
            count = bins[first.name]
            if scale is None and not isinstance(count, Integral):
                raise ValueError(
                    f"bins has cut points for {first.name!r}, but that column is categorical, "
                    "empty or part of a group. Only numbers and dates have intervals."
                )
            if scale is not None and (not isinstance(count, Integral) or first.nunique() > count):
                feature = interval_feature(
                    frame, positions[0], label, styles[positions[0]], scale, count, binning, outputs
                )
            else:
                rng = generator(self.random_state, f"values of {name}")
                feature = discrete_feature(frame, tuple(positions), name, label, styles, scale, rng)
            features.append(feature)
        self.features = tuple(features)
        self.has_groups = len(features) < frame.shape[1]
        names = pd.Index(members, tupleize_cols=False) if groups else frame.columns
        plain = tuple(feature.schema() for feature in features)
        self.schema = TableSchema(
            plain, names, tuple(Range.of(feature, frame) for feature in plain)
        )
        for number, feature in enumerate(features):
            self.feature_of_column[list(feature.columns)] = number
        self.reference = Rows(self, frame)

    def split(self, X: Any) -> Rows:
        if isinstance(X, pd.Series):
            X = X.astype(object).to_frame().T
        dates = [f.name for f in self.features if self.dtypes[f.columns[0]].kind == "M"]
        table = read_records(X, dates)
        frame, container = read_table(table, "X")
        # The order of a dict's keys means nothing, so they are never matched by position.
        by_name = table is not X or (container.has_names and self.has_names)
        if container.steps != self.container.steps:
            own, known = (
                f"{c.steps} steps" if c.steps else "rows" for c in (container, self.container)
            )
            raise ValueError(
                f"X has {own} where the reference data has {known}. Give both one shape: "
                "for one case, use X[[0]]."
            )
        if self._is_reordered and not container.has_names:
            raise ValueError(
                "X has no column names, and the reference data's columns are in another order "
                "than the model's, so it is unclear which is which. Pass a DataFrame."
            )
        rows = Rows(self, conform(frame, self.frame, by_name))
        for position, dtype in enumerate(rows.frame.dtypes.tolist()):
            if dtype.kind == "f" and self.dtypes[position].kind in "iub":
                self._check_as_floats(position)
        if container.kind == self.container.kind == "sparse" and X.nnz > X.count_nonzero():
            self._check_stored_zeros(X, rows)
        return rows

    def attach(self, instances: InstanceData) -> Rows:
        assert isinstance(instances, RowData)
        return Rows(self, instances.frame)

    def background(self, rows: Any, rng: np.random.Generator) -> TablePool:
        if not isinstance(rows, Integral):
            given = self.split(rows).frame
            typical = tuple(typical_among(feature, given) for feature in self.features)
            return replace(TablePool.of_rows(given), typical=typical)
        chosen = np.sort(rng.permutation(len(self.frame))[: int(rows)])
        return TablePool.of_rows(self.frame.take(chosen))

    def conditions(self, pool: Pool) -> Conditions:
        assert isinstance(pool, TablePool)
        return TableConditions(self, pool)

    def forgetting(self, forget: Forget) -> Forgetting:
        if forget not in self._forgettings:
            self._forgettings[forget] = make_forgetting(
                self.features, self.frame, forget, self.random_state
            )
        return self._forgettings[forget]

    def _check_as_floats(self, position: int) -> None:
        """One gap or fraction turns a whole column to floats, which must not change other rows."""
        if position in self._fine_as_floats:
            return
        column = self.frame.iloc[:, position]
        some = self.frame.take(np.flatnonzero(~column.duplicated())[:_CHECKED_ROWS])
        widened = some.copy()
        widened.isetitem(position, some.iloc[:, position].to_numpy(np.float64, na_value=np.nan))
        own = predict_instances(self._model.predict, Rows(self, some))
        with suppress(ModelError):
            answers = self._model.predict(self.container.from_frame(widened), len(some))
            if np.allclose(own, answers, rtol=1e-5, atol=1e-6 * np.abs(own).max()):
                self._fine_as_floats.add(position)
                return
        raise ValueError(
            f"The column {column.name!r} is {column.dtype} in the reference data, but X has a gap "
            "or a fraction in it, and the model does not take that column as floats. Correct "
            "those values, or train on a dtype that can hold them."
        )

    def _check_stored_zeros(self, X: Any, rows: Rows) -> None:
        own = self._model.predict(X, len(rows))
        if not np.allclose(own, predict_instances(self._model.predict, rows)):
            raise ValueError(
                "X stores explicit zeros, and the model reads those differently from absent "
                "cells. Pass dense data with NaN in the absent cells, here and as reference data."
            )
