"""Values that no reference row has, about which a model can have learnt little."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._language.catalogue import Message, say
from ..._language.formats import in_words
from ..._utils.arrays import BoolArray
from ..._utils.stored import stored
from .cells import distinct_cells
from .features import FeatureSchema
from .intervals import to_axis

_MOST_NAMED = 4


@dataclass(frozen=True, eq=False)
class RangeViolation:
    """The rows that leave one feature's range in one way."""

    feature: FeatureSchema
    problem: str
    cases: BoolArray
    #: How many reference rows would do the same, were each left out in turn; at least 1.
    precedents: int = 1
    #: The reference value that they pass, for readers, and whether one is a whole range past it.
    limit: str = ""
    is_far: bool = False


@stored("reference range")
@dataclass(frozen=True, eq=False, kw_only=True)
class Range:
    """What the reference rows hold of one feature."""

    has_gaps: bool
    #: Of an ordered feature, the least and the greatest value: on its axis, and for readers.
    ends: tuple[float, ...] = ()
    limits: tuple[str, ...] = ()
    #: Of any other: its values, unless new ones are no news, and how many only one row has.
    keys: frozenset[Hashable] | None = None
    n_once: int = 0

    @classmethod
    def of(cls, feature: FeatureSchema, reference: pd.DataFrame) -> "Range":
        if feature.scale is not None:
            column = reference.iloc[:, feature.columns[0]]
            axis = to_axis(column, feature.scale)
            ends = [int(np.nanargmin(axis)), int(np.nanargmax(axis))]
            return cls(
                has_gaps=bool(np.isnan(axis).any()),
                ends=tuple(axis[ends].tolist()),
                limits=tuple(feature.show(column.iloc[at], exactly=True) for at in ends),
            )
        cells = feature.cells(reference)
        n_once = int((np.bincount(cells.codes) == 1).sum())
        # Every name or identifier is new.
        keys = frozenset([*cells.keys, None]) if n_once < len(reference) / 2 else None
        return cls(has_gaps=None in cells.keys, keys=keys, n_once=n_once)

    def violations(
        self, feature: FeatureSchema, columns: Sequence["pd.Series[Any]"]
    ) -> Iterator[RangeViolation]:
        """Each way in which some rows of a conformed table leave the range."""
        if feature.scale is not None:
            axis = to_axis(columns[feature.columns[0]], feature.scale)
            low, high = self.ends
            if low <= axis.min(initial=high) and axis.max(initial=low) <= high:
                return
            absent = np.isnan(axis)
            ways = ("below", "above"), (axis < low, axis > high), (low, high), self.limits
            for problem, beyond, end, limit in zip(*ways, strict=True):
                if beyond.any():
                    is_far = bool((np.abs(axis[beyond] - end) > high - low).any())
                    yield RangeViolation(feature, problem, beyond, 1, limit, is_far)
        else:
            cells = distinct_cells([columns[at] for at in feature.columns])
            absent = np.array([key is None for key in cells.keys])[cells.codes]
            if self.keys is not None and not self.keys.issuperset(cells.keys):
                is_new = np.array([key not in self.keys for key in cells.keys])
                yield RangeViolation(feature, "new", is_new[cells.codes], self.n_once + 1)
        if not self.has_gaps and absent.any():
            yield RangeViolation(feature, "missing", absent)


def novelty_caveat(violations: Sequence[RangeViolation]) -> Message:
    """A sentence on one row's values that are unlike any reference row's."""
    phrases = [
        say("caveat-novel-value", problem=v.problem, label=v.feature.label) for v in violations
    ]
    if len(phrases) > _MOST_NAMED:
        phrases[_MOST_NAMED - 1 :] = [say("caveat-novel-more", n=len(phrases) - _MOST_NAMED + 1)]
    return Message("caveat-novel", values=in_words(phrases, either=True))
