"""The contract between input kinds and methods.

An instance is a run of *parts*: a table's features, a text's words, an image's regions. A method
asks for altered instances with a matrix of *codes*, one row per model input and one column per
part. `KEEP` leaves a part as it is; a code of 0 or more replaces it with that entry of a `Pool`.
Words and regions have one replacement, their absence, so that their only other code is 0.

Whatever is known per part is stored flat, instance after instance, because instances of text
and images differ in their number of parts.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._language.catalogue import Wording
from .._utils.arrays import BoolArray, FloatArray, IntArray, ObjectArray, offsets_of

KEEP = -1

Forget = Literal["marginal", "missing", "mean", "conditional"]


@dataclass(frozen=True, eq=False)
class Pool:
    """What can stand in for a part. Codes below `size` are valid for every part."""

    size: int = 1


@dataclass(frozen=True, eq=False)
class Trials:
    """Every single replacement that forgetting the parts calls for, sorted by part.

    Each array has one entry per trial, and each part has at least one trial.
    """

    pool: Pool
    #: The flat position of the part that is replaced, and its replacement.
    part: IntArray
    code: IntArray
    #: Weights sum to 1 within a part.
    weight: FloatArray
    #: Gives `same`, which takes time and which the tree route never needs.
    find_same: Callable[[], BoolArray]
    #: The replacement is one of a sample that stands for many rare values.
    sampled: BoolArray

    @cached_property
    def same(self) -> BoolArray:
        """The replacement is the part's own value, so the model need not be asked."""
        return self.find_same()


@dataclass(frozen=True, eq=False)
class Grouping:
    """How parts add up at the model level: by feature, and within a feature by level.

    A level is a value or an interval. Levels are numbered across all features.
    """

    features: pd.Index
    feature_labels: tuple[str, ...]
    feature_of_part: IntArray
    level_labels: tuple[str, ...] = ()
    feature_of_level: IntArray | None = None
    level_of_part: IntArray | None = None


class Mixer(ABC):
    """Builds model inputs from some instances and one pool."""

    #: Roughly the memory that one built row takes.
    row_bytes: int

    @abstractmethod
    def build(self, rows: IntArray, codes: IntArray) -> Any:
        """A fresh batch in the model's own format: instance `rows[i]`, altered by `codes[i]`.

        `codes` has a column for each part of the longest of those instances, or more.
        """

    def blame(self, row: int, codes: IntArray, accepts: Callable[[Any], bool]) -> str:
        """A sentence on what in this one input the model refuses; empty if that is not known."""
        return ""


@dataclass(frozen=True, kw_only=True)
class Budgets:
    """How much work suits a kind of input. A text can cost a model as much as a thousand rows."""

    #: Model rows for one instance, by default.
    shapley_rows: int
    lime_rows: int
    pair_rows: int
    #: The most model rows that a chunk of sampled instances asks for.
    shapley_chunk_rows: int
    lime_chunk_rows: int
    #: Instances: in the two batches that a new model is tried on, in the sample that the checks
    #: explain, between two reports of progress, and among a report's searches for pairs.
    probed: tuple[int, int]
    audited: int
    predicted_at_once: int
    pair_searches: int


class InstanceData(ABC):
    """Some instances of one kind, split into parts, as results hold them: without the model."""

    kind: ClassVar[Literal["table", "text", "image", "mixed"]]
    budgets: ClassVar[Budgets]
    #: Whether all instances have the same parts, each with a value like those of reference rows.
    #: If not, a part is its own value, and is forgotten by leaving it out.
    has_levels: ClassVar[bool] = False
    #: Whether some parts are replaced by values of reference rows, and not just left out.
    has_background: ClassVar[bool] = False
    #: Whether a feature means the same in every instance, so that its effects can be averaged.
    has_shared_features: ClassVar[bool] = True
    #: What an instance is split into: the `$part` of messages.
    part_noun: str = "feature"
    #: How many parts are columns or groups of a table. They come ahead of any words.
    n_columns: int = 0
    #: The user's labels, which need not be unique.
    index: pd.Index
    #: The number of parts of each instance.
    sizes: IntArray

    def __len__(self) -> int:
        return len(self.index)

    @cached_property
    def offsets(self) -> IntArray:
        return offsets_of(self.sizes)

    @abstractmethod
    def take(self, positions: IntArray) -> Self:
        """The instances at these positions."""

    def for_file(self) -> Self:
        """These instances with their parts settled, and nothing that says more than they do."""
        return self

    @abstractmethod
    def keys(self) -> NDArray[np.uint64]:
        """A hash of each instance's content, the same in any batch, process and run."""

    def among(self, others: "InstanceData") -> BoolArray:
        """Which of these are in `others`. Labels count too, as small tables repeat by chance."""
        own, known = (zip(i.index, i.keys().tolist(), strict=True) for i in (self, others))
        return np.fromiter(map(set(known).__contains__, own), bool, len(self))

    @abstractmethod
    def grouping(self) -> Grouping:
        """Which feature, and which level of it, each part belongs to."""

    @abstractmethod
    def values(self) -> ObjectArray:
        """The raw value of each part, flat."""

    @abstractmethod
    def part_labels(self, position: int) -> list[str]:
        """The names of one instance's parts, for readers."""

    @abstractmethod
    def part_texts(self, position: int) -> list[str]:
        """The values of one instance's parts, for readers; empty where the name says it all."""

    def describe_parts(self, parts: IntArray) -> tuple[list[str], list[str], list[Any]]:
        """The labels, texts and raw values of some parts, by their flat positions."""
        owners = np.searchsorted(self.offsets, parts, side="right") - 1
        own = {at: (self.part_labels(at), self.part_texts(at)) for at in set(owners.tolist())}
        places = list(zip(owners.tolist(), (parts - self.offsets[owners]).tolist(), strict=True))
        labels, texts = ([own[at][side][part] for at, part in places] for side in (0, 1))
        return labels, texts, self.values()[parts].tolist()

    def typical_texts(self, position: int) -> list[str]:
        """What is usual for each of one instance's parts; empty where nothing is."""
        return [""] * int(self.sizes[position])

    def caveats(self, position: int, hidden: Collection[int] = ()) -> Sequence[Wording]:
        """How one instance is odd or was split, which every view of it must say.

        Nothing is said of the parts that are `hidden`.
        """
        return []

    def names(self) -> list[Hashable]:
        """The columns and groups by which a user can name parts."""
        return []

    def parts_named(self, names: Collection[Hashable]) -> set[int]:
        """The parts that hold any of these columns or groups."""
        return set()

    def pieces(self, position: int, hidden: Collection[int] = ()) -> list[str]:
        """An instance that can be read, as gap, part 0, gap, part 1, …, gap."""
        raise NotImplementedError

    def searchable(self, position: int) -> str:
        """What a search for words looks through, beside the instance's ID."""
        return ""


class Instances(InstanceData):
    """Instances that are bound to a model, and can be altered for it."""

    @abstractmethod
    def detached(self) -> InstanceData:
        """The same instances, holding no model, no function and no reference row."""

    @abstractmethod
    def mixer(self, pool: Pool | None = None) -> Mixer:
        """A builder of altered instances. Without a pool, only `KEEP` is sure to be valid."""

    def trials(self, forget: Forget) -> Trials:
        """The replacements that forget each part. By default, the part is just left out."""
        total = int(self.offsets[-1])
        never = np.zeros(total, dtype=bool)
        codes = np.zeros(total, dtype=np.int32)
        return Trials(Pool(), np.arange(total), codes, np.ones(total), never.copy, never)

    def trials_per_instance(self, forget: Forget) -> float:
        """The mean number of trials, known without making them."""
        return float(self.sizes.mean())


class Conditions:
    """Sorts each part's values into conditions, such as "over 24", which are numbered from 0."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    def of_pool(self, part: int) -> IntArray:
        """The condition that each entry of the pool meets, as a replacement for this part."""
        return np.zeros(self.pool.size, dtype=np.int64)

    def of(self, instances: Instances) -> tuple[IntArray, ObjectArray]:
        """Each part's own condition and its text, flat.

        −1 is a condition that nothing else meets. The text is empty where it is the value's.
        """
        total = int(instances.sizes.sum())
        return np.full(total, -1), np.full(total, "", dtype=object)


class Space(ABC):
    """An input kind, bound to its reference data and to the format that the model takes."""

    reference: Instances | None
    #: The n of Laplace's correction.
    n_reference: int

    @abstractmethod
    def split(self, X: Any) -> Instances:
        """Check the user's instances, and split them into parts."""

    def attach(self, instances: InstanceData) -> Instances:
        """The reverse of `Instances.detached`."""
        assert isinstance(instances, Instances)
        return instances

    def background(self, rows: Any, rng: np.random.Generator) -> Pool:
        """A pool of whole instances: so many drawn from the reference data, or the ones given."""
        return Pool()

    def conditions(self, pool: Pool) -> Conditions:
        """How LIME sorts the values of the parts, and those of a pool from `background`."""
        return Conditions(pool)
