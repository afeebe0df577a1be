"""What texts and images share: parts that are hidden rather than replaced, and no need of data."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._results.instances import Instances, Space
from .._utils.arrays import IntArray
from .._utils.seeds import generator

#: The n of Laplace's correction without reference data. Probabilities then count as no closer
#: than 0.1% to 0 or 1, which limits a weight of evidence to 20 bits.
ASSUMED_REFERENCE = 1_000
#: So many reference instances are kept, to try the model on and to take a mean colour from.
_KEPT_REFERENCE = 100


class Item(Protocol):
    """One text or image, which is split into parts when they are first needed."""

    @property
    def size(self) -> int: ...

    @property
    def key(self) -> int: ...

    def for_file(self) -> Self: ...


ItemT = TypeVar("ItemT", bound=Item)


class Items(Instances, Generic[ItemT]):
    """Instances that are split one by one. Selections share the items, and so the work."""

    def __init__(self, items: Sequence[ItemT], index: pd.Index) -> None:
        self.items = items
        self.index = index

    @cached_property
    def sizes(self) -> IntArray:  # type: ignore[override]
        return np.array([item.size for item in self.items], dtype=np.int64)

    def take(self, positions: IntArray) -> Self:
        return type(self)([self.items[at] for at in positions], self.index.take(positions))

    def for_file(self) -> Self:
        return type(self)([item.for_file() for item in self.items], self.index)

    def keys(self) -> NDArray[np.uint64]:
        return np.array([item.key for item in self.items], dtype=np.uint64)


class HidingSpace(Space):
    """A kind whose reference data is optional. `reference` is a seeded sample of it, or None."""

    def __init__(self, data: Any, random_state: int) -> None:
        self.reference, self.n_reference = None, ASSUMED_REFERENCE
        if data is not None:
            whole = self.read(data, "The reference data")
            order = generator(random_state, "reference sample").permutation(len(whole))
            self.reference = whole.take(np.sort(order[:_KEPT_REFERENCE]))
            self.n_reference = len(whole)

    @abstractmethod
    def read(self, data: Any, what: str) -> Instances:
        """Check the user's instances. `what` names them in errors."""

    def split(self, X: Any) -> Instances:
        return self.read(X, "X")


def labelled(data: Any, what: str, noun: str) -> tuple[list[Any], pd.Index]:
    """The members of a collection, and their labels: its index, its keys, or else positions."""
    if hasattr(data, "columns"):
        raise TypeError(
            f"{what} is a table, but must be a list or Series of {noun}s. "
            f"Pass the column that holds them."
        )
    if not isinstance(data, Iterable) or isinstance(data, str | bytes | set | frozenset):
        raise TypeError(
            f"{what} must be a list, array or Series of {noun}s, but is a {type(data).__name__}."
        )
    members = list(data.values() if isinstance(data, Mapping) else data)
    if not members:
        raise ValueError(f"{what} is empty. Pass at least one {noun}.")
    if isinstance(data, pd.Series):
        return members, data.index
    return members, pd.Index(list(data) if isinstance(data, Mapping) else range(len(members)))


def content_key(*contents: bytes) -> int:
    """A 64-bit hash that is the same in every process."""
    return int.from_bytes(blake2b(b"".join(contents), digest_size=8).digest())
