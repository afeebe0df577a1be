"""Asking what the model's steps make of each raw column, for all columns in the same calls.

The steps keep columns apart, so one row can try a value of every column.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

import numpy as np
from sklearn.base import BaseEstimator

from ..._inputs.table.rows import Rows
from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray
from .domain import Domain
from .fields import Field, OrderedField

_T = TypeVar("_T")
#: Yields values of one column, and is sent a row of results for each. It returns what it has
#: found, or None if that takes too many numbers, or does not hold for fresh values.
Search: TypeAlias = Generator[FloatArray, FloatArray, _T | None]
#: From rows to the results of each raw column.
Respond = Callable[[Rows], Mapping[int, FloatArray]]

#: What a search has found must hold for so many random values.
FRESH_VALUES = 2_000
_BATCH_CELLS = 4_000_000
#: The attributes in which steps and estimators keep values that they treat apart.
_SPECIAL = {"categories_", "quantiles_", "bin_edges_", "missing_values", "missing"}


def search_columns(
    domain: Domain,
    columns: list[int],
    search: Callable[[int, Field], Search[_T]],
    respond: Respond,
    width: int,
) -> tuple[Domain, dict[int, _T]]:
    """Run a search for each column. `width` is how many numbers the steps make of a row.

    A function such as a remainder has no end of cut points, so a search that fails is run again
    within narrower limits.
    """
    found = _in_step(domain, {at: search(at, domain.fields[at]) for at in columns}, respond, width)
    narrowed = {at: _narrowed(domain.fields[at]) for at in columns if found[at] is None}
    domain = domain.with_fields(narrowed)
    found |= _in_step(domain, {at: search(at, f) for at, f in narrowed.items()}, respond, width)
    for at in narrowed:
        if found[at] is None:
            raise Unreadable(
                f"what its steps make of {domain.fields[at].name!r} is too irregular to be stored"
            )
    return domain, {at: one for at in columns if (one := found[at]) is not None}


def _narrowed(field: Any) -> Field:
    assert isinstance(field, OrderedField)
    low, high = field.snap(field.observed[[0, -1]] + np.array([-1, 1]) * field.span)
    return replace(field, low=max(low, field.low), high=min(high, field.high))


def _in_step(
    domain: Domain, searches: Mapping[int, Search[_T]], respond: Respond, width: int
) -> dict[int, _T | None]:
    found: dict[int, _T | None] = {}
    wanted = {at: next(search) for at, search in searches.items()}
    size = max(1, _BATCH_CELLS // max(width, len(domain.fields)))
    while wanted:
        results: dict[int, list[FloatArray]] = {at: [] for at in wanted}
        for start in range(0, max(map(len, wanted.values())), size):
            batch = {
                at: own[start : start + size] for at, own in wanted.items() if len(own) > start
            }
            response = respond(domain.rows(batch))
            for at, own in batch.items():
                results[at].append(response[at][: len(own)])
        wanted = {}
        for at, blocks in results.items():
            try:
                wanted[at] = searches[at].send(np.concatenate(blocks))
            except StopIteration as end:
                found[at] = end.value
    return found


def with_gap(field: Field, numbers: FloatArray) -> FloatArray:
    """Some values, and then a gap or, if the model takes none, the first again."""
    return np.append(numbers, np.nan if field.takes_gaps else numbers[0])


def special_values(model: Any) -> FloatArray:
    """Numbers that some part of a model treats apart, though the reference data may lack them."""
    numbers = [np.zeros(0)]
    for kept in _special_attributes(model):
        for part in kept if isinstance(kept, list | np.ndarray) else [kept]:
            if (array := np.ravel(part)).dtype.kind in "iuf":
                numbers.append(array.astype(np.float64))
    return np.unique(np.concatenate(numbers))


def _special_attributes(part: Any) -> Iterator[Any]:
    if isinstance(part, list | tuple):
        for inner in part:
            yield from _special_attributes(inner)
    elif isinstance(part, BaseEstimator) or hasattr(part, "calibrators"):
        for name, inner in vars(part).items():
            yield from [inner] if name in _SPECIAL else _special_attributes(inner)
