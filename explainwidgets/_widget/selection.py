"""Which cases a set of filters lets through, and in what order."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from .._analysis.segments.finding import Segment
from .._inputs.table.features import Feature
from .._inputs.table.rows import Rows
from .._language.formats import show_count
from .._results.instances import Instances
from .._study.lists import DISAGREEMENTS, disagreements, own_list
from .._utils.arrays import BoolArray, IntArray
from .controls import Options
from .scene import Scene


@dataclass(frozen=True)
class Having:
    """A filter on a word, as one model splits X."""

    instances: Instances
    feature: int
    level: int | None = None
    word: str = ""

    @classmethod
    def features(cls, instances: Instances, chosen: "Having | None") -> Options:
        """What the user can choose from. Words are too many, and are chosen in the model chart."""
        return [] if chosen is None else [(chosen.word, chosen.feature)]

    def values(self) -> Options:
        """The levels that the feature has among the instances."""
        return []

    def mask(self) -> BoolArray:
        instances = self.instances
        owners = np.repeat(np.arange(len(instances)), instances.sizes)
        found = owners[instances.grouping().feature_of_part == self.feature]
        return np.bincount(found, minlength=len(instances)) > 0


class HavingValue(Having):
    """A filter on a table's feature, at one of its levels (None: at any)."""

    @classmethod
    def features(cls, instances: Instances, chosen: Having | None) -> Options:
        return [(label, at) for at, label in enumerate(instances.part_labels(0))]

    def values(self) -> Options:
        texts, counts = self._feature.levels, np.bincount(self._levels())
        return [(f"{texts[at]} ({show_count(counts[at])})", at) for at in counts.nonzero()[0]]

    def mask(self) -> BoolArray:
        if self.level is None:
            return np.ones(len(self.instances), dtype=bool)
        return np.asarray(self._levels() == self.level)

    @property
    def _feature(self) -> Feature:
        return cast(Rows, self.instances).space.features[self.feature]

    def _levels(self) -> IntArray:
        return self._feature.locate(cast(Rows, self.instances).frame)


@dataclass(frozen=True)
class Filters:
    """Each is None or empty where it lets every case through. Classes are output columns."""

    search: str = ""
    listed: str | None = None
    predicted: int | None = None
    actual: int | None = None
    having: Having | None = None
    #: The name of the feature that is the main reason.
    reason: str | None = None
    segment: Segment | None = None


def select(filters: Filters, scene: Scene) -> IntArray:
    """The positions of the cases that pass, the most telling first and otherwise in X's order."""
    store = scene.store
    passing = np.ones(len(store.instances), dtype=bool)
    interest = np.zeros(len(passing))
    if filters.listed is not None:
        if filters.listed == DISAGREEMENTS:
            listed = disagreements([each.cases() for each in scene.stores])
        else:
            listed = own_list(store.cases(), filters.listed)
        passing, interest = listed.members, interest if listed.interest is None else listed.interest
    if filters.segment is not None:
        passing &= filters.segment.members
    if filters.predicted is not None:
        passing &= store.cases().predicted == filters.predicted
    if filters.actual is not None:
        passing &= store.outcomes == filters.actual
    if filters.having is not None:
        passing &= filters.having.mask()
    if filters.reason is not None:
        passing &= (store.main_reasons(scene.method) == filters.reason).to_numpy()
    if wanted := filters.search.strip().casefold():
        passing &= store.searched.str.contains(wanted, regex=False).to_numpy(dtype=bool)
        is_id = store.searched.str.startswith(wanted + "\n").to_numpy(dtype=bool)
        interest = np.where(is_id, np.inf, interest)
    positions = np.flatnonzero(passing)
    return positions[np.argsort(-interest[positions], kind="stable")]
