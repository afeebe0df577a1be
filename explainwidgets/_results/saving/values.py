"""Results as JSON, with their arrays' bytes beside it, and back."""

import datetime as dt
import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, BinaryIO
from uuid import UUID

import numpy as np
import pandas as pd

from ..._language.catalogue import Message
from ..._utils.stored import RECORDS

_NUMERIC_KINDS = "biufcmM"
_PLAIN = (str, int, bool, type(None))

#: Classes that are made from one plain value, and how to get that value.
_WRAPPED: dict[type, tuple[str, Callable[[Any], Any], Callable[[Any], Any]]] = {
    tuple: ("tuple", list, tuple),
    frozenset: ("set", lambda members: sorted(members, key=repr), frozenset),
    float: ("float", repr, float),
    bytes: ("bytes", bytes.hex, bytes.fromhex),
    Decimal: ("decimal", str, Decimal),
    UUID: ("uuid", str, UUID),
    dt.date: ("date", dt.date.isoformat, dt.date.fromisoformat),
    dt.time: ("time", dt.time.isoformat, dt.time.fromisoformat),
    dt.datetime: ("datetime", pd.Timestamp, lambda moment: moment.to_pydatetime()),
    dt.timedelta: ("timedelta", pd.Timedelta, lambda span: span.to_pytimedelta()),
    pd.Timedelta: ("duration", lambda span: span.asm8, pd.Timedelta),
    pd.Timestamp: ("timestamp", lambda t: [t.asm8, t.tz], lambda parts: _timestamp(*parts)),
    pd.Period: ("period", lambda p: [str(p), p.freqstr], lambda parts: pd.Period(*parts)),
    pd.Interval: ("interval", lambda i: [i.left, i.right, i.closed], lambda i: pd.Interval(*i)),
    type(pd.NA): ("NA", lambda _: None, lambda _: pd.NA),
    type(pd.NaT): ("NaT", lambda _: None, lambda _: pd.NaT),
}
_MAKERS: dict[str, Callable[[Any], Any]] = {
    **{name: make for name, _, make in _WRAPPED.values()},
    "mapping": dict,
    "scalar": lambda array: array[()],
    "zone": lambda name: pd.DatetimeTZDtype(tz=name).tz,
    "objects": lambda cells: np.fromiter(cells, object, len(cells)),
    "categories": lambda parts: pd.Categorical.from_codes(*parts),
    "column": lambda parts: pd.array(*parts),
    "index": lambda parts: _index(*parts),
    "range": lambda parts: pd.RangeIndex(*parts[:3]).rename(parts[3]),
    "levels": pd.MultiIndex.from_arrays,
    "frame": lambda parts: _frame(*parts),
}


def encoded(value: Any, arrays: BinaryIO) -> Any:
    """A value as JSON's types. Its arrays are written in the order in which they are met."""
    kind = type(value)
    if kind in _PLAIN or (kind is float and math.isfinite(value)):
        return value
    if kind is list:
        return [encoded(member, arrays) for member in value]
    if isinstance(value, Message | np.str_):
        return str(value)
    if isinstance(value, np.ndarray) and value.dtype.kind in _NUMERIC_KINDS:
        arrays.write(value.tobytes())
        return {"array": [value.dtype.str, list(value.shape)]}
    if record := RECORDS.get(kind):
        return {record.name: [[n, encoded(getattr(value, n), arrays)] for n in record.fields]}
    name, content = _taken_apart(value)
    return {name: encoded(content, arrays)}


def decoded(tagged: dict[str, Any], arrays: BinaryIO) -> Any:
    """What an object of the JSON stands for, once its members are decoded."""
    ((name, content),) = tagged.items()
    if name == "array":
        dtype, shape = np.dtype(content[0]), content[1]
        if dtype.kind not in _NUMERIC_KINDS:
            raise ValueError(f"an array of {dtype}")
        data = arrays.read(math.prod(map(int, shape)) * dtype.itemsize)
        return np.frombuffer(data, dtype).reshape(shape).astype(dtype.newbyteorder("="))
    return RECORDS[name].kind(**dict(content)) if name in RECORDS else _MAKERS[name](content)


def _taken_apart(value: Any) -> tuple[str, Any]:
    if type(value) in _WRAPPED:
        name, take, _ = _WRAPPED[type(value)]
        return name, take(value)
    match value:
        case Mapping():
            return "mapping", [list(pair) for pair in value.items()]
        case np.generic():
            return "scalar", np.asarray(value)
        case dt.tzinfo():
            return "zone", str(value)
        case np.ndarray(ndim=1):
            return "objects", value.tolist()
        case pd.Categorical():
            return "categories", [value.codes, value.categories, value.ordered]
        case pd.api.extensions.ExtensionArray():
            return "column", [np.asarray(value, dtype=object), _name_of(value.dtype)]
        case pd.RangeIndex():
            return "range", [value.start, value.stop, value.step, value.name]
        case pd.MultiIndex():
            return "levels", [value.get_level_values(at) for at in range(value.nlevels)]
        case pd.Index():
            return "index", [_array(value), value.name]
        case pd.DataFrame():
            return "frame", [value.index, value.columns, [_array(c) for _, c in value.items()]]
    raise TypeError(
        f"These results hold {value!r:.60}, a {type(value).__name__}, which a file cannot. Give "
        "classes, labels and cells as numbers, text or dates, and explain again."
    )


def _name_of(dtype: Any) -> str:
    """Arrow's types with parameters have no name that pandas reads, so they become objects."""
    try:
        return str(pd.api.types.pandas_dtype(str(dtype)))
    except (TypeError, NotImplementedError):
        return "object"


def _array(values: Any) -> Any:
    return values.to_numpy() if isinstance(values.dtype, np.dtype) else values.array


def _timestamp(in_utc: np.datetime64, zone: dt.tzinfo | None) -> pd.Timestamp:
    moment = pd.Timestamp(in_utc)
    return moment if zone is None else moment.tz_localize("UTC").tz_convert(zone)


def _index(values: Any, name: Any) -> pd.Index:
    index: pd.Index = pd.Index(values, dtype=values.dtype, name=name, tupleize_cols=False)
    return index


def _frame(index: pd.Index, columns: pd.Index, arrays: list[Any]) -> pd.DataFrame:
    built = {at: pd.Series(array, dtype=array.dtype) for at, array in enumerate(arrays)}
    return pd.DataFrame(built).set_axis(index).set_axis(columns, axis=1)
