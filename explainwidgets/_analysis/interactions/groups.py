"""Forgetting several parts of one instance at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import evaluate
from ..._results.evaluators import difference
from ..._results.instances import KEEP, Instances
from ..._utils.arrays import FloatArray, IntArray, offsets_of

#: Some parts of an instance, in ascending order.
Group = tuple[int, ...]


def subgroups(group: Group) -> Iterator[Group]:
    """The group itself, and every smaller one within it."""
    return (some for size in range(1, len(group) + 1) for some in combinations(group, size))


@dataclass(frozen=True, eq=False)
class FeatureGroups:
    """The pairs or triples that were tried for one instance. It serves every class and scale."""

    prediction: FloatArray
    #: Of shape (groups, size).
    members: IntArray
    #: p − q for those groups and their subgroups, with an entry per output column.
    shifts: dict[Group, FloatArray]
    #: How many groups there are. Those tried are all of them, or what a search found.
    n_possible: int
    n_reference: int
    noise: float

    @property
    def is_exhaustive(self) -> bool:
        return len(self.members) == self.n_possible

    def ranked(self, column: int, evaluator: str) -> tuple[IntArray, FloatArray, FloatArray]:
        """Members, contributions, and what each group adds to its subgroups, largest first."""
        p = np.asarray(self.prediction[column])
        shifts = np.array([shift[column] for shift in self.shifts.values()])
        scaled = difference(evaluator, p, shifts, self.n_reference, len(self.prediction))
        worth = dict(zip(self.shifts, scaled, strict=True))
        groups = [tuple(group) for group in self.members.tolist()]
        whole = np.array([worth[group] for group in groups])
        extra = np.array(
            [
                sum((-1) ** (len(g) - len(some)) * worth[some] for some in subgroups(g))
                for g in groups
            ]
        )
        rounding = 4 * self.noise * max(abs(float(p)), np.abs(scaled).max(initial=0))
        extra[np.abs(extra) <= rounding] = 0
        order = np.lexsort((-np.abs(whole), -np.abs(extra)))
        return self.members[order], whole[order], extra[order]


@dataclass(frozen=True, eq=False)
class _Changes:
    """Codes that replace a few parts per row, without holding the whole matrix."""

    parts: IntArray
    codes: IntArray
    width: int

    def __getitem__(self, rows: slice, /) -> IntArray:
        codes = np.full((len(self.parts[rows]), self.width), KEEP, dtype=np.int32)
        np.put_along_axis(codes, self.parts[rows], self.codes[rows], axis=1)
        return codes


class Marginalizer:
    """Averages the model over the values of some parts, drawn independently of each other."""

    def __init__(self, model: Model, one: Instances, prediction: FloatArray) -> None:
        self.prediction, self.n_parts = prediction, int(one.sizes[0])
        self.trials = one.trials("marginal")
        self.counts = np.bincount(self.trials.part, minlength=self.n_parts)
        self.offsets = offsets_of(self.counts)
        #: The parts that have some other value to take.
        self.movable = np.unique(self.trials.part[~self.trials.same])
        self.shifts: dict[Group, FloatArray] = {}
        self._model, self._mixer = model, one.mixer(self.trials.pool)

    def cost(self, groups: Iterable[Group]) -> int:
        """The model rows for those of these groups that are not known yet."""
        return sum(int(self.counts[list(g)].prod()) for g in groups if g not in self.shifts)

    def drops(self, codes: IntArray | _Changes, n_rows: int) -> FloatArray:
        """How far the output falls for each row of codes."""
        rows = np.zeros(n_rows, dtype=np.int64)
        drops = self.prediction - evaluate(self._model.predict, self._mixer, rows, codes)
        drops[np.abs(drops) <= self._model.noise * np.abs(self.prediction)] = 0
        return drops

    def forget(self, groups: list[Group]) -> None:
        """Add these groups, which are all of one size, to `shifts`."""
        if not groups:
            return
        spans = [np.arange(*span) for span in pairwise(self.offsets)]
        grids = [np.meshgrid(*(spans[part] for part in group), copy=False) for group in groups]
        tried = np.concatenate([np.stack(grid, -1).reshape(-1, len(grid)) for grid in grids])
        trials = self.trials
        changes = _Changes(trials.part[tried], trials.code[tried], self.n_parts)
        weighted = trials.weight[tried].prod(axis=1)[:, None] * self.drops(changes, len(tried))
        starts = offsets_of(np.array([grid[0].size for grid in grids]))[:-1]
        self.shifts.update(zip(groups, np.add.reduceat(weighted, starts), strict=True))
