"""Which features of a table are strongly related."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..._inputs.table.features import Feature
from ..._utils.arrays import FloatArray
from ..plausibility import numeric_axis, pairwise_correlations
from ..statistics import LEAST_PAIRED, association_despite_gaps, codes_of, is_known

STRONG = 0.8
#: The most influential features are compared with all others, up to about this many pairs.
_MOST_PAIRS = 10_000
#: Ranks over all rows differ from those over a pair's own, so these pairs are ranked again.
_PROMISING = 0.6
#: Unrelated features show a strong correlation in at most this share of tables.
_ALPHA = 0.01


@dataclass(frozen=True, eq=False)
class RelatedPairs:
    #: Two features' numbers and the strength of their relation, strongest first.
    pairs: list[tuple[int, int, float]]
    n_features: int
    #: How many features were compared with all the others.
    n_compared: int

    def clusters(self) -> list[list[int]]:
        """All features, with those that a chain of pairs links in one list."""
        ends = np.array([pair[:2] for pair in self.pairs], dtype=np.int64).reshape(-1, 2).T
        graph = coo_array(
            (np.ones(len(self.pairs)), (ends[0], ends[1])), shape=(self.n_features,) * 2
        )
        count, labels = connected_components(graph, directed=False)
        return [np.flatnonzero(labels == label).tolist() for label in range(count)]


def related_pairs(
    features: Sequence[Feature], rows: pd.DataFrame, influence: Callable[[], FloatArray]
) -> RelatedPairs:
    """Strength is the larger of Spearman's correlation and Cramér's V, which gaps do not dilute."""
    codes = [codes_of(feature, rows) for feature in features]
    known = [is_known(feature, rows) for feature in features]
    ranks = (
        pd.DataFrame(np.column_stack([numeric_axis(f, rows) for f in features])).rank().to_numpy()
    )
    n_compared = min(max(5, _MOST_PAIRS // len(features)), len(features))
    order = np.arange(len(features))
    if n_compared < len(features):
        order = np.argsort(-influence(), kind="stable")
    pairs = []
    for place, first in enumerate(order[:n_compared].tolist()):
        rough = np.abs(pairwise_correlations(ranks[:, first], ranks, LEAST_PAIRED))
        for second in order[place + 1 :].tolist():
            both = known[first] & known[second]
            strength = association_despite_gaps(codes[first], codes[second], both)
            if rough[second] >= _PROMISING:
                exact = stats.spearmanr(ranks[both, first], ranks[both, second])
                if exact.pvalue < _ALPHA / (n_compared * len(features)):
                    strength = max(strength, min(abs(float(exact.statistic)), 1))
            if strength >= STRONG:
                pairs.append((first, second, strength))
    return RelatedPairs(sorted(pairs, key=lambda pair: -pair[2]), len(features), n_compared)
