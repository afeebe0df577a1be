"""What every check works on. Each costly part is computed when a check first asks for it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._inputs.table.rows import Rows
from ..._language.catalogue import Message, Wording
from ..._methods.base import Method
from ..._results.attributions import Attributions
from ..._results.instances import Instances
from ..._study.study import ModelStudy
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from .relations import RelatedPairs, related_pairs
from .sensitive import SensitiveGroups

#: Statistics of pairs of columns use at most this many rows.
STATISTICS_ROWS = 5_000


@dataclass(frozen=True, eq=False)
class AuditContext(ModelStudy):
    """A model and its cases, with the methods to check by name."""

    methods: Mapping[str, Method]
    target_class: Hashable
    max_instances: int
    groupings: list[SensitiveGroups]
    #: False, True, or the user's own model that has learnt nothing.
    sanity: Any
    #: 1 for up and −1 for down, by the position of a feature.
    expected: Mapping[int, int]

    def rng(self, purpose: str) -> np.random.Generator:
        return self.engine.rng(f"audit: {purpose}")

    @property
    def rows(self) -> Rows:
        """The instances, for the checks of tables."""
        return cast(Rows, self.instances)

    @cached_property
    def sample(self) -> Instances:
        """The instances that are explained. Of a table, a rare decision gets a fair part."""
        rng, total = self.rng("instances"), len(self.instances)
        chosen = sample(total, self.max_instances, rng)
        if len(chosen) < total and self.instances.has_levels and not self.task.is_regression:
            decided, order = self.predictions.predicted, rng.permutation(total)
            least = self.max_instances // (2 * len(self.task.classes))
            if np.bincount(decided[chosen], minlength=len(self.task.classes)).min() < least:
                place = pd.Series(order).groupby(decided[order]).cumcount().to_numpy()
                first = np.argsort(place >= least, kind="stable")[: self.max_instances]
                chosen = np.sort(order[first])
        return self.instances.take(chosen)

    @cached_property
    def explanations(self) -> dict[str, Attributions]:
        return {
            name: self.engine.explain(self.sample, method) for name, method in self.methods.items()
        }

    @cached_property
    def columns(self) -> IntArray:
        """The predicted class of each explained instance."""
        return self.task.decide(next(iter(self.explanations.values())).predictions)

    def title(self, method: str) -> Wording:
        """A method's name for readers."""
        results = self.explanations[method]
        return results.info.title if method == results.info.name else method

    def contributions(self, results: Attributions) -> FloatArray:
        """Each part's push towards its instance's predicted class, on the readers' scale; flat."""
        evaluator = results.reader_evaluator
        of_part = np.repeat(self.columns, self.sample.sizes)
        flat = np.zeros(len(of_part))
        for column in np.unique(of_part):
            chosen = of_part == column
            flat[chosen] = results.scores.contributions(int(column), evaluator)[chosen]
        return flat

    @cached_property
    def influence(self) -> FloatArray:
        """Each of a table's features' share of the first method's absolute contributions."""
        flat = self.contributions(next(iter(self.explanations.values())))
        sizes = np.abs(flat).reshape(len(self.sample), -1).sum(axis=0)
        return np.asarray(sizes / (sizes.sum() or 1.0))

    @cached_property
    def related(self) -> RelatedPairs:
        """The strongly related features of a table."""
        space = self.rows.space
        chosen = sample(space.n_reference, STATISTICS_ROWS, self.rng("related"))
        return related_pairs(space.features, space.frame.take(chosen), lambda: self.influence)

    @property
    def training_caveat(self) -> Wording:
        """What to add to a sentence on errors, if the model may have learnt from these cases."""
        is_flattered = self.predictions.labelled.any() and self.is_mostly_reference
        return Message("check-seen-cases") if is_flattered else ""

    def twin(self, **changes: Any) -> Engine:
        """The explainer with another model, space or seed, and nothing cached."""
        return replace(self.engine, context=replace(self.engine.context, cache={}, **changes))
