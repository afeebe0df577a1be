"""Feedback on tables, with or without columns of text."""

import datetime as dt
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._engine import Engine
from ..._inputs.mixed.space import MixedRows, MixedSpace
from ..._inputs.table.conform import conform
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._language.catalogue import say
from ..._language.formats import printable, quoted
from ..._results.instances import Instances
from ..._utils.validation import listing, suggestion
from .kinds import FeedbackKind, word_candidates
from .marks import ColumnMark, Mark, WordMark
from .notes import Case, Part, Plain, plain

#: For columns of objects that JSON holds as text, by what pandas infers them to be.
_PARSERS: dict[str, Callable[[str], Any]] = {
    "date": dt.date.fromisoformat,
    "time": dt.time.fromisoformat,
    "datetime": pd.Timestamp,
    "decimal": Decimal,
}


class TableFeedback(FeedbackKind):
    """A word of a text column is named as in `Explanations.contributions`: "column: word"."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        space = engine.space
        self._table = space.table if isinstance(space, MixedSpace) else cast(TableSpace, space)
        self._texts = [*space.reference.texts] if isinstance(space, MixedSpace) else []
        features = self._table.features
        self._features = {str(name): own for own in features for name in own.column_names}
        self._features |= {str(plain(own.name)): own for own in features}

    def frame(self, instances: Instances) -> pd.DataFrame:
        return (instances.rows if isinstance(instances, MixedRows) else cast(Rows, instances)).frame

    def keys(self, instances: Instances) -> NDArray[np.uint64]:
        """A note does not tell None from NaN, nor NumPy's numbers from Python's."""
        frame = self.frame(instances).copy()
        for position in np.flatnonzero(frame.dtypes == np.dtype(object)).tolist():
            cells = [plain(cell) for cell in frame.iloc[:, position]]
            frame.isetitem(position, pd.Series(cells, frame.index, object))  # type: ignore[arg-type]
        return Rows(self._table, frame).keys()

    def model_input(self, frame: pd.DataFrame) -> Any:
        return self._table.container.from_frame(frame.reset_index(drop=True))

    def read(self, cases: Sequence[Case]) -> Instances:
        like, rows = self._table.frame, [self._cells(case) for case in cases]
        columns = zip(like.items(), zip(*rows, strict=True), strict=True)
        frame = pd.concat([_restored(cells, own) for (_, own), cells in columns], axis=1)
        read = Rows(self._table, conform(frame, like, by_name=False))
        space = self.engine.space
        return space.with_words(read) if isinstance(space, MixedSpace) else read

    def mark(self, part: Part, case: Instances | None = None) -> Mark:
        if part.mask is not None:
            raise TypeError("A note marks a region of an image, but the model takes a table.")
        name = str(part.name)
        if name in self._features:
            return ColumnMark(self._features[name])
        prefixes = {f"{self._table.features[number].name}: ": number for number in self._texts}
        for prefix, number in prefixes.items():
            if name.startswith(prefix) and (word := name.removeprefix(prefix).strip()):
                column = self._table.features[number].columns[0]
                return WordMark(column, word, self._word_label(number, word))
        raise ValueError(
            f"A note marks {part.name!r}, but the model's columns are {listing(self._features)}."
            + suggestion(name, self._features)
            + "".join(f" For a word, write {prefix + name!r}." for prefix in [*prefixes][:1])
        )

    def candidates(self, frame: pd.DataFrame, mark: Mark) -> list[Mark]:
        found: list[Mark] = []
        for number, feature in enumerate(self._table.features):
            if number not in self._texts:
                found.append(ColumnMark(feature))
            elif mark.key != ColumnMark(feature).key:
                label = partial(self._word_label, number)
                found += word_candidates(frame, mark, feature.columns[0], label)
        return found

    def content(self, one: Instances) -> Any:
        return Case.of(self.frame(one)).content

    def part(self, one: Instances, position: int) -> Part:
        grouping = one.grouping()
        return Part(plain(grouping.features[grouping.feature_of_part[position]]))

    def _word_label(self, number: int, word: str) -> str:
        label, value = self._table.features[number].label, quoted(printable(word))
        return value if len(self._texts) == 1 else say("case-subject", label=label, value=value)

    def _cells(self, case: Case) -> list[Plain]:
        """A case's values in the order of the reference data's columns."""
        row, names = case.content, [str(name) for name in self._table.frame.columns]
        if isinstance(row, np.ndarray):
            is_lone = row.ndim < (3 if self._table.container.steps else 2)
            row = Case.of(self._table.split(row[None] if is_lone else row).frame).content
        if not isinstance(row, dict):
            raise TypeError(
                "A note is about a text, but the model takes a table. "
                "Pass a row of it as X.loc[[label]]."
            )
        if not (absent := [name for name in names if name not in row]):
            return [row[name] for name in names]
        if not self._table.has_names and len(row) == len(names):
            return list(row.values())
        raise ValueError(
            f"A note's case lacks {listing(absent)}, which the model was trained on. "
            "Give it the same columns as the reference data."
        )


def _restored(cells: Sequence[Plain], like: "pd.Series[Any]") -> "pd.Series[Any]":
    """The reverse of `plain`, for the values of one column."""
    column = pd.Series(np.array(cells, dtype=object), dtype=object, name=like.name)
    if like.dtype.kind in "iu" and all(cell is None or isinstance(cell, int) for cell in cells):
        # By way of floats, a gap would round a long ID.
        return pd.Series(pd.array(np.array(cells, dtype=object)), name=like.name)
    if like.dtype.kind == "M":
        is_zoned = getattr(like.dropna().iloc[0], "tzinfo", None) if like.notna().any() else None
        return pd.to_datetime(column, format="ISO8601", utc=bool(is_zoned))
    if like.dtype.kind == "m":
        return pd.to_timedelta(column)
    if like.dtype.kind != "O":
        return column
    known = {None: np.nan} | {plain(value): value for value in like.unique()}
    parse = _PARSERS.get(pd.api.types.infer_dtype(like), str)
    restored = [
        known[cell] if cell in known else parse(cell) if isinstance(cell, str) else cell
        for cell in cells
    ]
    return pd.Series(restored, dtype=object, name=like.name)
