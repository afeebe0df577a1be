"""What a method computes, in a form that can be sliced and joined whatever the method."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from .._language.catalogue import Wording
from .._utils.arrays import FloatArray, IntArray, run_positions
from .instances import InstanceData

#: Field metadata: the first axis runs over instances, or over all their parts. Such a field holds
#: an array, a mapping to arrays, or None. Other fields are the same for all instances.
PER_INSTANCE = {"axis": "instance"}
PER_PART = {"axis": "part"}

_S = TypeVar("_S", bound="Scores")


@dataclass(frozen=True)
class MethodInfo:
    """What the front ends and the checks need to know of a method."""

    #: As in `explain(X, "difference")`.
    name: str
    title: Wording
    #: The ID of a message that tells readers what its contributions mean, from `title` and `part`.
    guide: str = ""
    #: Whether a contribution of 0 is a finding. If not, the method has left that part out.
    measures_all: bool = True
    #: Whether a contribution is p − q, for a prediction q without one part. Then parts can hide
    #: each other, and there are answers for what-if.
    marginalizes: bool = False
    #: Whether a table's intervals change its numbers.
    uses_intervals: bool = False
    #: Whether many cases are best summed up by their mean absolute contributions.
    ranks_by_size: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Scores(ABC):
    """One method's numbers for some instances. `column` is a column of the model's output."""

    info: ClassVar[MethodInfo]

    #: The scales on offer; the first is the default.
    evaluators: tuple[str, ...]
    sizes: IntArray = field(metadata=PER_INSTANCE)
    predictions: FloatArray = field(metadata=PER_INSTANCE)

    @abstractmethod
    def contributions(self, column: int, evaluator: str) -> FloatArray:
        """Each part's contribution, flat."""

    def errors(self, column: int, evaluator: str) -> FloatArray:
        """The standard error of each contribution, flat; 0 where nothing was sampled."""
        return np.zeros(int(self.sizes.sum()))

    def may_have_caveats(self) -> bool:
        """False spares the views of many instances from asking about each."""
        return True

    def baselines(self, column: int, evaluator: str) -> FloatArray | None:
        """What each instance's contributions start from; None if they add up to nothing."""
        return None

    def diagnostics(self, column: int) -> dict[str, NDArray[Any]]:
        """Named measures of quality, with an entry per instance."""
        return {}

    def caveats(self, position: int, column: int, evaluator: str) -> Sequence[Wording]:
        """Sentences on what was approximated, which every view of this instance must show."""
        return []

    def batch_caveats(self, column: int) -> Sequence[Wording]:
        """Sentences on instances that are explained badly, for the views of all of them at once."""
        return []

    def part_texts(self, instances: InstanceData, position: int) -> list[str]:
        """What each of one instance's contributions is about: by default, the part's value."""
        return instances.part_texts(position)

    def comparisons(self, instances: InstanceData, position: int) -> tuple[list[str], int]:
        """What an instance's values were set against, and how many rows were given for that."""
        return instances.typical_texts(position), 0

    def conditions_of(self, parts: IntArray) -> Sequence[str]:
        """What the contributions at some flat positions are about; empty for the part's value."""
        return [""] * len(parts)

    def detached(self) -> Self:
        """The scores without whatever they hold for work that is put off."""
        return self

    def for_file(self) -> Self:
        """The scores without whatever is of no use apart from the explainer."""
        return self.detached()

    def take(self, positions: IntArray) -> Self:
        """The scores of the instances at these positions."""
        chosen = {"instance": positions, "part": run_positions(self.sizes, positions)}
        return _combined([self], lambda axis, arrays: arrays[0][chosen[axis]])

    @classmethod
    def join(cls, chunks: Sequence[Self]) -> Self:
        """The scores of consecutive chunks of instances, as one."""
        if len(chunks) == 1:
            return chunks[0]
        return _combined(chunks, lambda _axis, arrays: np.concatenate(arrays))


def _combined(chunks: Sequence[_S], combine: Callable[[str, list[Any]], Any]) -> _S:
    changes: dict[str, Any] = {}
    for spec in fields(chunks[0]):
        held = [getattr(chunk, spec.name) for chunk in chunks]
        axis = spec.metadata.get("axis")
        if axis is None or held[0] is None:
            continue
        if isinstance(held[0], Mapping):
            changes[spec.name] = {key: combine(axis, [h[key] for h in held]) for key in held[0]}
        else:
            changes[spec.name] = combine(axis, held)
    return replace(chunks[0], **changes)
