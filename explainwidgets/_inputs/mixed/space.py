"""A table with text, bound to a model."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ..._results.instances import (
    KEEP,
    Conditions,
    Forget,
    InstanceData,
    Instances,
    Mixer,
    Pool,
    Space,
    Trials,
)
from ..._utils.arrays import IntArray, ObjectArray
from ..._utils.validation import listing
from ..table.conform import conform_column
from ..table.rows import Rows
from ..table.space import TableSpace
from ..text.document import Document, Tokenization
from ..text.texts import Texts
from .rows import MixedData

_WORDS = Tokenization("word", 300, "")


class MixedSpace(Space):
    def __init__(self, table: TableSpace, text: Sequence[Hashable]) -> None:
        self.table, self.n_reference = table, table.n_reference
        if unseen := [name for name in text if name not in table.frame.columns]:
            raise ValueError(f"text names {listing(unseen)}, which the model was not trained on.")
        self._numbers = sorted(table.schema.parts_named(text))
        self.reference: MixedRows = self.with_words(table.reference)

    def split(self, X: Any) -> "MixedRows":
        return self.with_words(self.table.split(X))

    def with_words(self, rows: Rows) -> "MixedRows":
        columns = {n: rows.columns[self.table.features[n].columns[0]] for n in self._numbers}
        return MixedRows(rows, {number: _texts(column) for number, column in columns.items()})

    def attach(self, instances: InstanceData) -> "MixedRows":
        assert isinstance(instances, MixedData)
        return MixedRows(self.table.attach(instances.rows), instances.texts)

    def background(self, rows: Any, rng: np.random.Generator) -> Pool:
        pool = self.table.background(rows, rng)
        typical = [text for number, text in enumerate(pool.typical) if number not in self._numbers]
        return replace(pool, typical=tuple(typical))

    def conditions(self, pool: Pool) -> Conditions:
        return _MixedConditions(self.table.conditions(pool), self.reference.kept)


class MixedRows(MixedData, Instances):
    rows: Rows

    def detached(self) -> MixedData:
        return MixedData(self.rows.detached(), self.texts)

    def mixer(self, pool: Pool | None = None) -> Mixer:
        return _MixedMixer(self, pool)

    def trials(self, forget: Forget) -> Trials:
        """A column is tried with its other values, and a word is left out."""
        own, n_features = self.rows.trials(forget), len(self.rows.schema.features)
        row, feature = np.divmod(own.part, n_features)
        kept = np.isin(feature, self.kept)
        columns = self.offsets[row[kept]] + np.searchsorted(self.kept, feature[kept])
        words = np.setdiff1d(np.arange(self.offsets[-1]), columns)
        order = np.argsort(np.append(columns, words), kind="stable")

        def joined(of_columns: Any, of_words: Any) -> Any:
            rest = np.broadcast_to(of_words, words.shape).astype(of_columns.dtype)
            return np.append(of_columns, rest)[order]

        return Trials(
            pool=own.pool,
            part=joined(columns, words),
            code=joined(own.code[kept], 0),
            weight=joined(own.weight[kept], 1),
            find_same=lambda: joined(own.same[kept], False),
            sampled=joined(own.sampled[kept], False),
        )

    def trials_per_instance(self, forget: Forget) -> float:
        n_values = self.rows.space.forgetting(forget).counts[self.kept].sum()
        return float(n_values + self.sizes.mean() - self.n_columns)


class _MixedMixer(Mixer):
    def __init__(self, instances: MixedRows, pool: Pool | None) -> None:
        self._instances, self._table = instances, instances.rows.mixer(pool)
        self._texts = {number: texts.mixer() for number, texts in instances.texts.items()}
        self.row_bytes = sum(own.row_bytes for own in (self._table, *self._texts.values()))

    def build(self, rows: IntArray, codes: IntArray) -> Any:
        space, runs = self._instances.rows.space, self._instances.runs[rows]
        frame = self._table.frame(rows, self._of_columns(codes))
        ends = runs.cumsum(axis=1)
        for at, (number, mixer) in enumerate(self._texts.items()):
            steps = np.arange(runs[:, at + 1].max())
            places = np.minimum(ends[:, [at]] + steps, codes.shape[1] - 1)
            own = np.where(steps < runs[:, [at + 1]], np.take_along_axis(codes, places, 1), KEEP)
            if len(altered := np.flatnonzero((own != KEEP).any(axis=1))):
                (position,) = space.features[number].columns
                cells = frame.iloc[:, position].to_numpy(object, copy=True)
                cells[altered] = mixer.build(rows[altered], own[altered])
                column = conform_column(pd.Series(cells, dtype=object), space.dtypes[position])
                frame.isetitem(position, column)  # type: ignore[arg-type]
        return space.container.from_frame(frame)

    def blame(self, row: int, codes: IntArray, accepts: Callable[[Any], bool]) -> str:
        of_columns = self._of_columns(codes[None])
        if not accepts(self._table.build(np.array([row]), of_columns)):
            return self._table.blame(row, of_columns[0], accepts)
        return (
            f"The model refuses instance {listing(self._instances.index[[row]])} with words left "
            "out of its text. It must accept any such text, even an empty one."
        )

    def _of_columns(self, codes: IntArray) -> IntArray:
        kept = self._instances.kept
        own = np.full((len(codes), len(kept) + len(self._texts)), KEEP, dtype=np.int32)
        own[:, kept] = codes[:, : len(kept)]
        return own


class _MixedConditions(Conditions):
    def __init__(self, table: Conditions, kept: list[int]) -> None:
        super().__init__(table.pool)
        self._table, self._kept = table, kept

    def of_pool(self, part: int) -> IntArray:
        is_column = part < len(self._kept)
        return self._table.of_pool(self._kept[part]) if is_column else super().of_pool(part)

    def of(self, instances: Instances) -> tuple[IntArray, ObjectArray]:
        assert isinstance(instances, MixedRows)
        numbers, texts = super().of(instances)
        columns = instances.offsets[:-1, None] + np.arange(len(self._kept))
        for own, of_table in zip((numbers, texts), self._table.of(instances.rows), strict=True):
            own[columns] = of_table.reshape(len(instances), -1)[:, self._kept]
        return numbers, texts


def _texts(column: "pd.Series[Any]") -> Texts:
    """A missing text has no words, and reaches the model as it is."""
    cells = column.astype(object).where(column.notna(), "")
    for label, text in cells.items():
        if not isinstance(text, str):
            raise TypeError(
                f"The text column {column.name!r} holds {text!r:.40} at {listing([label])}, but "
                "takes only strings and missing values."
            )
    return Texts([Document(text, _WORDS, len(text)) for text in cells], column.index)
