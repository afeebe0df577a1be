"""The user's description of a table."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import pandas as pd

from ..._language.styles import check_unit
from ..._model.adapter import Model
from ..._results.instances import Space
from ..._utils.validation import check_choice, check_count, listing
from ..mixed.space import MixedSpace
from .binding import bind_table
from .cells import distinct_cells
from .containers import read_table
from .intervals import BINNINGS, Binning, scale_of
from .space import TableSpace

DEFAULT_BINS = 10


@dataclass(frozen=True, eq=False)
class Table:
    """Reference data, and how its columns become features.

    Parameters
    ----------
    data : DataFrame (pandas or Polars), 2-D array or sparse matrix
        The training data, as the model takes it. Its values stand in for a forgotten feature.
    bins : int or mapping, default 10
        The number of intervals of a numeric or date column, or a mapping from column to that
        number or to inner cut points. Intervals are closed on the right.
    binning : {"quantile", "uniform", "supervised"}
        Equal shares, equal widths, or cuts where the model's predictions change most.
    categorical : list of columns, optional
        Numeric columns that hold codes, and so have no intervals.
    labels : mapping, optional
        Names for readers, by column or group.
    groups : mapping, optional
        A name, and the columns that are explained together under it.
    units : mapping, optional
        By numeric column: a currency's code such as "USD", other text to follow the number, or
        "" for a plain code or year, which takes no separators.
    value_labels : mapping, optional
        By column, a mapping from value to the name that readers see. Frames keep the values.
    text : list of columns, optional
        Columns of free text, which are explained word by word beside the others.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"age": [20, 35, 50, 65], "red": [1, 0, 0, 1], "blue": [0, 1, 1, 0]})
    >>> table = ew.Table(X, bins={"age": [40]}, groups={"colour": ["red", "blue"]})
    >>> list(ew.Explainer(lambda X: X["age"] * X["red"], table).explain(X).contributions())
    ['age', 'colour']
    """

    data: Any = field(repr=False)
    _: KW_ONLY
    bins: int | Mapping[Any, int | Sequence[Any]] = DEFAULT_BINS
    binning: Binning = "quantile"
    categorical: Sequence[Hashable] | None = None
    labels: Mapping[Any, str] | None = None
    groups: Mapping[Any, Sequence[Hashable]] | None = None
    units: Mapping[Any, str] | None = None
    value_labels: Mapping[Any, Mapping[Any, str]] | None = None
    text: Sequence[Hashable] | None = None

    def __post_init__(self) -> None:
        check_choice("binning", self.binning, BINNINGS)
        frame = read_table(self.data, "The reference data")[0]
        columns = frame.columns
        if isinstance(self.bins, Mapping):
            _check_columns("bins", self.bins, columns)
            for column, bins in self.bins.items():
                if not pd.api.types.is_list_like(bins):
                    check_count(f"bins for {column!r}", bins, 2)
        else:
            check_count("bins", self.bins, 2)
        if self.categorical is not None:
            _check_columns("categorical", self.categorical, columns)
        _check_columns("labels", self.labels or (), [*columns, *(self.groups or ())])
        _check_groups(self.groups or {}, columns)
        for column, label in (self.labels or {}).items():
            if isinstance(label, Mapping):
                raise TypeError(
                    f"labels has a mapping for {column!r}, but takes one name for each column. "
                    "To name its values, pass that as value_labels."
                )
        _check_text(() if self.text is None else self.text, frame, self.groups or {})
        _check_units(self.units or {}, frame)
        _check_value_labels(self.value_labels or {}, frame)

    def _bind(self, model: Model, random_state: int) -> Space:
        given = self.bins if isinstance(self.bins, Mapping) else {}
        usual = DEFAULT_BINS if isinstance(self.bins, Mapping) else self.bins
        space: TableSpace = bind_table(self.data, model, random_state)
        space.make_features(
            bins={column: given.get(column, usual) for column in space.frame.columns},
            binning=self.binning,
            categorical=set(() if self.categorical is None else self.categorical),
            labels=self.labels or {},
            groups=self.groups or {},
            units=self.units or {},
            value_labels=self.value_labels or {},
        )
        return space if self.text is None or not len(self.text) else MixedSpace(space, self.text)


def _check_columns(option: str, named: Iterable[Hashable], columns: Iterable[Hashable]) -> None:
    if isinstance(named, str):
        raise TypeError(f"{option} takes a list of columns: write [{named!r}].")
    known = list(columns)
    for column in named:
        check_choice(f"column in {option}:", column, known)


def _check_text(
    text: Sequence[Hashable], frame: pd.DataFrame, groups: Mapping[Any, Sequence[Hashable]]
) -> None:
    _check_columns("text", text, frame.columns)
    for column in text:
        if any(column in members for members in groups.values()):
            raise ValueError(f"{column!r} is in a group, so its words cannot be explained apart.")
        if isinstance(frame[column].dtype, pd.CategoricalDtype):
            raise ValueError(
                f"The text column {column!r} is a category, which has no level for a text with "
                "words left out. Train on it as strings."
            )


def _check_units(units: Mapping[Any, str], frame: pd.DataFrame) -> None:
    _check_columns("units", units, frame.columns)
    for column, unit in units.items():
        check_unit(f"The unit of {column!r}", unit)
        if unit and frame[column].notna().any() and scale_of(frame[column]) != "number":
            raise ValueError(f"units has {unit!r} for {column!r}, but that holds no numbers.")


def _check_value_labels(given: Mapping[Any, Mapping[Any, str]], frame: pd.DataFrame) -> None:
    _check_columns("value_labels", given, frame.columns)
    for column, names in given.items():
        if not isinstance(names, Mapping):
            raise TypeError(
                f"value_labels has {names!r} for {column!r}, but needs a mapping from value to "
                "name. To name the column itself, pass that as labels."
            )
        values = [key for key in distinct_cells([frame[column]]).keys if key is not None]
        if names and names.keys().isdisjoint(values):
            raise ValueError(
                f"value_labels names {listing(names)} in {column!r}, but its values are "
                f"{listing(values)}."
            )
        texts = pd.Index([str(names[value]) for value in values if value in names])
        if texts.has_duplicates:
            raise ValueError(
                f"value_labels gives several values of {column!r} the name "
                f"{texts[texts.duplicated()][0]!r}, so readers could not tell them apart."
            )


def _check_groups(groups: Mapping[Any, Sequence[Hashable]], columns: pd.Index) -> None:
    for name, members in groups.items():
        _check_columns(f"group {name!r}", members, columns)
        if len(members) == 0:
            raise ValueError(f"The group {name!r} has no columns.")
    grouped = pd.Index([column for members in groups.values() for column in members])
    if grouped.has_duplicates:
        raise ValueError(
            f"{listing(grouped[grouped.duplicated()])} is in more than one group. "
            "A column can belong to one only."
        )
    clashes = [name for name in groups if name in columns and name not in grouped]
    if clashes:
        raise ValueError(f"The group {clashes[0]!r} has the name of another column. Rename it.")
