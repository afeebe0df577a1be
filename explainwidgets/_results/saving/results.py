"""What a file holds: results, and the work that they had put off."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ..._language.catalogue import Wording
from ..._utils.arrays import BoolArray, IntArray
from ..._utils.files import check_destination
from ..._utils.stored import stored
from ..attributions import Attributions, Averages, Origin
from ..instances import InstanceData
from ..reasons import needs_stand_in
from ..scores import Scores
from ..summary import Effects
from ..task import Task
from ..top_reasons import top_reasons
from .archive import damaged, read_archive, write_archive


@stored("averages")
@dataclass(frozen=True, eq=False)
class _LevelMeans:
    """The thin bars alone, by output column and evaluator, without the rows behind them."""

    means: Mapping[tuple[int, str], Effects]

    def level_effects(self, column: int, evaluator: str) -> Effects:
        return self.means[column, evaluator]


@stored("results")
@dataclass(frozen=True, eq=False, kw_only=True)
class _Saved:
    """It is also the `Link` of the results that it holds."""

    instances: InstanceData
    task: Task
    scores: Scores
    route: str
    made_by: Origin | None
    is_reference: BoolArray
    means: _LevelMeans | None
    mean_caveats: tuple[Wording, ...]
    #: The positions of the instances that have stand-ins, and those, with their route.
    stood_in_for: IntArray
    other_scores: Scores | None
    other_route: str

    def origin(self) -> Origin | None:
        return self.made_by

    def averages(self) -> Averages:
        return Averages(self.means, self.mean_caveats)

    def among_reference(self, instances: InstanceData) -> BoolArray:
        return instances.among(self.instances.take(np.flatnonzero(self.is_reference)))

    def runs_against(self, instances: InstanceData, expected: object) -> None:
        return None

    def can_stand_in(self, instances: InstanceData) -> BoolArray:
        return np.array([key in self._places for key in instances.keys().tolist()], dtype=bool)

    def stand_ins(self, instances: InstanceData) -> Attributions:
        assert self.other_scores is not None
        scores = self.other_scores.take(
            np.array([self._places[k] for k in instances.keys().tolist()])
        )
        return Attributions(instances, self.task, scores, self.other_route)

    @cached_property
    def _places(self) -> dict[int, int]:
        keys = self.instances.take(self.stood_in_for).keys().tolist()
        return {key: place for place, key in enumerate(keys)}


def save_results(results: Attributions, path: str | os.PathLike[str]) -> Path:
    target = check_destination(path)
    averages, rows = results.averages(), _lacking_reasons(results)
    others = results.stand_ins(rows) if len(rows) else None
    views = [(c, e) for c in range(len(results.task.labels)) for e in results.scores.evaluators]
    means = None
    if averages.results is not None:
        means = _LevelMeans({view: averages.results.level_effects(*view) for view in views})
    saved = _Saved(
        instances=results.instances.for_file(),
        task=results.task,
        scores=results.scores.for_file(),
        route=results.route,
        made_by=results.origin(),
        is_reference=results.among_reference(),
        means=means,
        mean_caveats=averages.caveats,
        stood_in_for=rows,
        other_scores=None if others is None else others.scores,
        other_route="" if others is None else others.route,
    )
    write_archive(target, saved)
    return target


def load_results(path: Path) -> Attributions:
    saved = read_archive(path)
    if not isinstance(saved, _Saved):
        raise damaged(path, "it holds no results")
    try:
        scores, sizes = saved.scores, saved.instances.sizes
        shape = len(sizes), len(saved.task.labels)
        fits = np.array_equal(scores.sizes, sizes) and scores.predictions.shape == shape
    except (AttributeError, TypeError, ValueError):
        fits = False
    if not fits:
        raise damaged(path, "its numbers do not fit its instances")
    return Attributions(saved.instances, saved.task, scores, saved.route, saved)


def _lacking_reasons(results: Attributions) -> IntArray:
    """The instances for which a view would ask for stand-ins, on any scale."""
    lacks = np.zeros(len(results), dtype=bool)
    for evaluator in results.scores.evaluators if results.info.marginalizes else ():
        own = top_reasons(results, 1, evaluator, stand_ins=False)
        is_bare = np.bincount(own.rows, minlength=len(results)) == 0
        lacks |= needs_stand_in(results, evaluator) | (is_bare & (results.scores.sizes > 1))
    return np.flatnonzero(lacks & results.can_stand_in)
