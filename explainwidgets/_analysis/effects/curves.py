"""A feature's effect as plain data, and partial dependence (Friedman, 2001)."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._engine import Engine
from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.rows import Rows
from ..._results.task import Task
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import BoolArray, FloatArray, IntArray, offsets_of
from ..._utils.seeds import sample
from .answers import every_value
from .cliffs import find_grids
from .grids import Grid, candidates

#: Past so many numbers, only a sample of the single cases' curves is kept.
MOST_NUMBERS = 2**25
#: The front ends average over so many cases.
AVERAGED_CASES = 100
#: Views leave out a tail with this share of the rows, if the curve moves so little in it.
_TAIL, _STILL = 0.005, 0.05


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect:
    """How one output column of the model follows one feature. Values are as in its `Grid`."""

    task: Task
    column: int
    number: int
    feature: FeatureSchema
    #: Whether `means` are accumulated local effects, about zero, and not mean predictions.
    is_accumulated: bool
    keys: list[Hashable]
    axis: FloatArray
    ranks: FloatArray
    means: FloatArray
    #: How many cases were averaged, and the outputs of all or some, as (cases, values).
    n_averaged: int
    singles: FloatArray
    #: `Grid.places` and `Grid.nearest` of every case, averaged or not.
    places: FloatArray
    nearest: IntArray

    @property
    def counts(self) -> IntArray:
        return np.bincount(self.nearest + 1, minlength=len(self.keys) + 1)[1:]

    @property
    def is_curve(self) -> bool:
        """Whether it reads as a line. One or two numbers read as levels."""
        return len(self.axis) > 2

    def text(self, value: int) -> str:
        return self.feature.show(self.keys[value])

    def strength(self) -> float:
        """The mean distance of the curve from its own mean, where the cases lie."""
        weights = self.counts if self.counts.sum() > len(self.keys) else None
        distances = np.abs(self.means - np.average(self.means, weights=weights))
        return float(np.average(distances, weights=weights))

    def only(self, kept: BoolArray) -> "Effect":
        """Without some values, whose cases then belong to none."""
        on_axis, renumbered = kept[: len(self.axis)], np.where(kept, kept.cumsum() - 1, -1)
        return replace(
            self,
            keys=[key for key, stays in zip(self.keys, kept, strict=True) if stays],
            axis=self.axis[on_axis],
            ranks=self.ranks[on_axis],
            means=self.means[kept],
            singles=self.singles[:, kept],
            nearest=np.append(renumbered, -1)[self.nearest],
        )

    def trimmed(self) -> "Effect":
        """Without the far tails in which nothing happens, which would squeeze all the rest."""
        if not self.is_curve:
            return self
        curve, kept = self.means[: len(self.axis)], np.ones(len(self.keys), dtype=bool)
        for way, beyond in ((1, self.ranks), (-1, 1 - self.ranks)):
            inwards = curve[::way]
            moved = np.maximum.accumulate(inwards) - np.minimum.accumulate(inwards)
            n_still = np.count_nonzero(moved <= _STILL * np.ptp(curve))
            # Two still points stay, to show that the curve has levelled off.
            n_left_out = max(min(np.count_nonzero(beyond <= _TAIL) - 1, n_still - 2), 0)
            kept[: len(curve)][::way][:n_left_out] = False
        return self.only(kept) if kept[: len(curve)].sum() > 2 else self


def effects_of(
    task: Task,
    grid: Grid,
    cases: Rows,
    columns: Sequence[int],
    means: FloatArray,
    singles: FloatArray,
    n_averaged: int,
    is_accumulated: bool = False,
) -> list[Effect]:
    """An effect for each of `columns`, which are the last axis of `means` and `singles`."""
    places, nearest, feature = grid.places(cases), grid.nearest(cases), cases.schema.features
    return [
        Effect(
            task=task,
            column=column,
            number=grid.number,
            feature=feature[grid.number],
            is_accumulated=is_accumulated,
            keys=grid.keys,
            axis=grid.axis,
            ranks=grid.ranks,
            means=means[:, at],
            n_averaged=n_averaged,
            singles=singles[..., at],
            places=places,
            nearest=nearest,
        )
        for at, column in enumerate(columns)
    ]


def kept_cases(engine: Engine, n_cases: int, grids: Sequence[Grid], n_columns: int) -> IntArray:
    """The cases whose own curves are kept."""
    fits = n_cases * sum(map(len, grids)) * n_columns <= MOST_NUMBERS
    return sample(n_cases, n_cases if fits else AVERAGED_CASES, engine.rng("single curves"))


def partial_effects(
    engine: Engine, averaged: Rows, grids: Sequence[Grid], columns: Sequence[int], cases: Rows
) -> list[Effect]:
    """The mean outputs of `averaged`, which are `cases` or some of them, at every value."""
    grids = sorted(grids, key=lambda grid: grid.number)
    starts = offsets_of(np.array([len(grid) for grid in grids]))
    kept = kept_cases(engine, len(averaged), grids, len(columns))
    totals, done = np.zeros((starts[-1], len(columns))), 0
    singles = np.empty((len(kept), *totals.shape))
    for chunk in every_value(engine.context, averaged, grids):
        outputs = chunk.take(columns, axis=2)
        totals += outputs.sum(axis=0)
        here = slice(*kept.searchsorted([done, done + len(chunk)]))
        singles[here], done = outputs[kept[here] - done], done + len(chunk)
    return [
        effect
        for grid, own in zip(grids, map(slice, starts, starts[1:]), strict=True)
        for effect in effects_of(
            engine.task, grid, cases, columns, totals[own] / done, singles[:, own], done
        )
    ]


def quick_effects(
    engine: Engine, cases: Rows, outputs: FloatArray, numbers: Sequence[int], columns: Sequence[int]
) -> list[Effect]:
    """Partial dependence for the front ends: on a sample, and at no value that is somebody's own.

    The sample is spread evenly along the cases' `outputs`, which keeps its mean close to theirs.
    A feature that is left with fewer than two values has no effect in the list.
    """
    decided = outputs.argmax(axis=1)
    order = np.lexsort((cases.keys(), outputs[np.arange(len(cases)), decided], decided))
    size = min(len(cases), AVERAGED_CASES)
    averaged = cases.take(order[(2 * np.arange(size) + 1) * len(cases) // (2 * size)])
    fine = [candidates(cases.space, number, MIN_GROUP_SIZE) for number in numbers]
    grids = find_grids(engine.context, averaged, [grid for grid in fine if len(grid) > 1])
    return partial_effects(engine, averaged, grids, columns, cases) if grids else []
