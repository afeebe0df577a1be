"""A control for one value of a table, chosen by the type of its column."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any

import ipywidgets as w
import numpy as np
import pandas as pd

from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.features import Feature
from ..._inputs.table.intervals import Scale, is_whole, scale_of, to_axis
from ..._language.catalogue import say
from ..._language.formats import show_value
from ..controls import Act, named, offer, on_change, show

#: A column with more levels than this is typed, with the most frequent as suggestions.
MAX_OPTIONS = 300
_DURATION = "2 days 04:30:00"

#: Takes a field's columns and their new content, as a key of `Cells`.
Edit = Callable[[pd.Index, Any], object]


class Field(ABC):
    """The controls that edit one column, or a group of columns that only change together."""

    def __init__(self, label: str, columns: pd.Index, edit: Edit) -> None:
        self.label = label
        self.columns = columns
        self.controls: list[Any] = []
        self._edit = edit

    @abstractmethod
    def draw(self, key: Any, own: Any) -> None:
        """Show a value, given the instance's own. Both are keys of `Cells`."""

    def key(self, frame: pd.DataFrame) -> Hashable:
        """This field's content in a table of one row."""
        return distinct_cells([frame[name] for name in self.columns]).keys[0]

    def edited(self, own: Any, edits: Mapping[Hashable, Any]) -> Any:
        """This field's content once the edits are made."""
        if self.columns[0] not in edits:
            return own
        values = tuple(edits[name] for name in self.columns)
        return values[0] if len(values) == 1 or set(values) == {None} else values

    def _send(self, key: Any) -> None:
        self._edit(self.columns, key)


class ListField(Field):
    """A list of the reference data's levels, the instance's own, and missing."""

    def __init__(
        self, label: str, reference: pd.DataFrame, text: Callable[[Any], str], act: Act, edit: Edit
    ) -> None:
        super().__init__(label, reference.columns, edit)
        keys = _frequent(reference)
        dtype = reference.dtypes.iloc[0]
        if len(self.columns) == 1 and isinstance(dtype, pd.CategoricalDtype):
            keys = dtype.categories.tolist() if len(dtype.categories) <= MAX_OPTIONS else keys
        elif len(self.columns) == 1 and pd.api.types.is_bool_dtype(dtype):
            keys = [True, False]
        self._keys, self._text = keys, text
        # A dropdown reads None as "no choice", so that each key goes in a tuple.
        self._list = on_change(named(w.Dropdown(), label), act, lambda one: self._send(one[0]))
        self.controls = [self._list]

    def draw(self, key: Any, own: Any) -> None:
        unseen = [k for k in dict.fromkeys([own, key]) if k is not None and k not in self._keys]
        options = [(self._text(level), (level,)) for level in [*self._keys, *unseen]]
        offer(self._list, [*options, (say("value-missing"), (None,))], (key,))
        show(self._list, True)  # Even for a column that is always missing.


class TypedField(Field):
    """A box for a number, a date, a duration or a text, and a tick box for missing."""

    def __init__(self, label: str, reference: "pd.Series[Any]", act: Act, edit: Edit) -> None:
        super().__init__(label, pd.Index([reference.name], tupleize_cols=False), edit)
        self._scale = scale_of(reference)
        present = reference.dropna()
        present = present.sort_values() if self._scale is not None else present
        self._example = present.iloc[len(present) // 2]
        self._box = on_change(named(_box(reference, self._scale), label), act, self._typed)
        self._missing = w.Checkbox(description=say("value-missing"), indent=False)
        on_change(self._missing, act, lambda on: self._typed(None if on else self._box.value))
        self.controls = [self._box, self._missing]

    def draw(self, key: Any, own: Any) -> None:
        self._missing.value = self._box.disabled = key is None
        # While the value is missing, the box holds the one that unticking will bring in.
        self._box.value = self._for_box(next(k for k in (key, own, self._example) if k is not None))

    def _for_box(self, value: Any) -> Any:
        if self._scale == "number":
            number = float(np.nan_to_num(float(value)))  # JSON has no infinity.
            return float(f"{number:.7g}") if abs(number) < 1e5 else round(number, 2)
        if self._scale == "date":
            moment = pd.Timestamp(value).tz_localize(None).floor("ms").to_pydatetime()
            return moment.date() if isinstance(self._box, w.DatePicker) else moment
        if self._scale == "duration":  # As pandas reads it back, in any language.
            return str(pd.Timedelta(value)).removesuffix(" 00:00:00")
        return str(value)

    def _typed(self, value: Any) -> None:
        if value is not None and self._scale == "duration":
            try:
                value = pd.Timedelta(value)
            except ValueError:
                problem = say("widget-bad-duration", value=value, example=_DURATION)
                raise ValueError(problem) from None
        elif value is not None and isinstance(self._example, dt.datetime):
            value = pd.Timestamp(value).tz_localize(self._example.tzinfo)
        self._send(value)


def make_fields(feature: Feature, reference: pd.DataFrame, act: Act, edit: Edit) -> list[Field]:
    """The fields of a feature: one, unless it is a group whose columns can change apart."""
    frame = reference.iloc[:, list(feature.columns)]
    if feature.is_dummies:
        return [ListField(feature.label, frame, feature.show, act, edit)]
    fields: list[Field] = []
    for at, (name, column) in enumerate(frame.items()):
        alone = frame.shape[1] == 1
        label = feature.label if alone else f"{feature.label}: {show_value(name)}"
        ordered = feature.scale is not None if alone else scale_of(column) is not None
        many = pd.api.types.infer_dtype(column) == "string" and column.nunique() > MAX_OPTIONS
        is_named = feature.styles[at].names and feature.cuts is None and not many
        if column.notna().any() and (ordered or many) and not is_named:
            unit = feature.styles[at].unit
            label = say("widget-field-unit", label=label, unit=unit) if unit else label
            fields.append(TypedField(label, column, act, edit))
        else:
            fields.append(ListField(label, frame.iloc[:, [at]], feature.styles[at].show, act, edit))
    return fields


def _frequent(frame: pd.DataFrame) -> list[Any]:
    cells = distinct_cells([column for _, column in frame.items()])
    codes = np.argsort(-np.bincount(cells.codes), kind="stable")[:MAX_OPTIONS]
    return [cells.keys[code] for code in codes if cells.keys[code] is not None]


def _box(reference: "pd.Series[Any]", scale: Scale | None) -> Any:
    if scale is None:
        return w.Combobox(options=_frequent(reference.to_frame()), continuous_update=False)
    if scale == "number":
        return w.FloatText(step=1 if is_whole(to_axis(reference, scale)) else None)
    if scale == "duration":
        return w.Text(placeholder=_DURATION, continuous_update=False)
    moments = pd.DatetimeIndex(reference.dropna().head(1_000).tolist())
    return w.DatePicker() if moments.is_normalized else w.NaiveDatetimePicker()
