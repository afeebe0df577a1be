"""Model-level effects: how hard each feature, and each of its levels, pushes either way."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from .._utils.arrays import FloatArray, IntArray
from .._utils.stored import stored
from .instances import Grouping


@stored("effects")
@dataclass(frozen=True, eq=False)
class Effects:
    """For each group of parts: its size, and the means of max(c, 0) and min(c, 0)."""

    count: IntArray
    positive: FloatArray
    negative: FloatArray

    @classmethod
    def of(cls, contributions: FloatArray, group: IntArray, n_groups: int) -> "Effects":
        count = np.bincount(group, minlength=n_groups)
        positive = np.bincount(group, np.maximum(contributions, 0), n_groups)
        negative = np.bincount(group, np.minimum(contributions, 0), n_groups)
        return cls(count, positive / np.maximum(count, 1), negative / np.maximum(count, 1))

    @property
    def span(self) -> FloatArray:
        """The mean absolute contribution."""
        return self.positive - self.negative

    def merge(self, other: "Effects", group: IntArray) -> "Effects":
        """The effects over the parts of both. `group` places the other's groups among these."""
        both = np.concatenate([np.arange(len(self.count)), group])
        counts = np.concatenate([self.count, other.count])
        count = np.bincount(both, counts).astype(np.int64)
        shares = counts / np.maximum(count, 1)[both]
        positive = np.bincount(both, shares * np.concatenate([self.positive, other.positive]))
        negative = np.bincount(both, shares * np.concatenate([self.negative, other.negative]))
        return Effects(count, positive.astype(np.float64), negative.astype(np.float64))


@dataclass(frozen=True, eq=False)
class Summary:
    """Effects for one class and evaluator, in the order of `grouping`'s features and levels."""

    grouping: Grouping
    features: Effects
    levels: Effects

    @classmethod
    def of(cls, grouping: Grouping, contributions: FloatArray) -> "Summary":
        features = Effects.of(contributions, grouping.feature_of_part, len(grouping.features))
        if grouping.level_of_part is None:
            levels = Effects.of(np.zeros(0), np.zeros(0, dtype=np.int64), 0)
        else:
            levels = Effects.of(contributions, grouping.level_of_part, len(grouping.level_labels))
        return cls(grouping, features, levels)

    def merge(self, other: "Summary") -> "Summary":
        """The summary of both sets of instances. Texts may bring new words, which go last."""
        ours, theirs = self.grouping, other.grouping
        new = np.flatnonzero(~theirs.features.isin(ours.features))
        if ours.level_labels != theirs.level_labels or (ours.level_labels and len(new)):
            raise ValueError(
                "These explanations have different features or intervals, so their summaries "
                "cannot be merged. Explain every chunk with the same Explainer."
            )
        grouping = replace(
            ours,
            features=ours.features.append(theirs.features[new]) if len(new) else ours.features,
            feature_labels=(*ours.feature_labels, *(theirs.feature_labels[at] for at in new)),
            feature_of_part=np.zeros(0, dtype=np.int64),
            level_of_part=None,
        )
        features = self.features.merge(
            other.features, grouping.features.get_indexer(theirs.features)
        )
        levels = self.levels.merge(other.levels, np.arange(len(other.levels.count)))
        return Summary(grouping, features, levels)

    def ranking(self) -> IntArray:
        """The features, strongest first."""
        return np.argsort(-self.features.span, kind="stable")

    def levels_of(self, feature: int) -> IntArray:
        """The levels of a feature that some instance has, in their natural order."""
        return np.flatnonzero((self.grouping.feature_of_level == feature) & (self.levels.count > 0))

    def to_frame(self) -> pd.DataFrame:
        rows: list[tuple[object, ...]] = []
        for feature in self.ranking():
            name = self.grouping.features[feature]
            rows.append((name, "feature", None, *_entry(self.features, feature)))
            rows.extend(
                (name, "value", self.grouping.level_labels[level], *_entry(self.levels, level))
                for level in self.levels_of(feature)
            )
        columns = ["feature", "scope", "value", "count", "positive", "negative"]
        return pd.DataFrame(rows, columns=columns)


def _entry(effects: Effects, group: int) -> tuple[int, float, float]:
    return effects.count[group], effects.positive[group], effects.negative[group]
