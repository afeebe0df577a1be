"""The rule under which losses stand out most: a beam search on histograms of the codes.

After subgroup discovery (Klösgen, 1996). A rule's score is the likelihood ratio of "two mean
losses" to "one", less a price for each condition.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import xlogy

from ..._utils.arrays import BoolArray, FloatArray, IntArray
from .conditions import MISSING, N_CODES, TESTS, Condition

MOST_CONDITIONS = 3
#: A rule holds for at least so many of the rows that suggest it, and for at most this share.
LEAST_ROWS, _MOST_SHARE = 15, 0.5
_BEAM, _POLISHINGS = 6, 2
#: Luck alone gives the best of some hundred conditions about this score.
_PRICE = 10

Rule = tuple[Condition, ...]


def members_of(rule: Rule, codes: IntArray) -> BoolArray:
    return np.asarray(np.all([np.ones(len(codes), bool), *(c.holds(codes) for c in rule)], axis=0))


@dataclass(frozen=True, eq=False)
class Search:
    codes: IntArray
    losses: FloatArray
    allowed: BoolArray
    #: Whether each loss is 0 or 1. If not, they are taken to be spread exponentially.
    is_binary: bool

    def best(self) -> tuple[float, Rule]:
        """The rule is empty where none is worth its price."""
        best: tuple[float, Rule] = 0, ()
        beam: list[Rule] = [()]
        for _ in range(MOST_CONDITIONS):
            # One rule for each set of features, or near copies would fill the beam.
            ranked = sorted(found for rule in beam for found in self._extensions(rule, _BEAM))
            grown = {frozenset((c.feature, c.test) for c in r): (s, r) for s, r in ranked}
            leading = sorted(grown.values(), reverse=True)[:_BEAM]
            beam = [rule for _, rule in leading]
            candidates = [self._polished(*found) for found in leading[:2]]
            best = max([best, *(one for one in candidates if self._is_small(one[1]))])
        return best

    def _is_small(self, rule: Rule) -> bool:
        return bool(members_of(rule, self.codes).mean() <= _MOST_SHARE)

    def _polished(self, score: float, rule: Rule) -> tuple[float, Rule]:
        """The first conditions were chosen without the later ones, so each is chosen again."""
        for _ in range(_POLISHINGS * len(rule) if len(rule) > 1 else 0):
            rule = (*rule[1:], rule[0])
            score, rule = max([(score, rule), *self._extensions(rule[:-1], 1)], key=lambda f: f[0])
        return score, tuple(sorted(rule))

    def _extensions(self, rule: Rule, most: int) -> list[tuple[float, Rule]]:
        """The rule with the best further condition on each of the most telling features."""
        inside, width = members_of(rule, self.codes), self.codes.shape[1]
        cells = (self.codes[inside] + N_CODES * np.arange(width)).ravel()
        counts, sums = (
            _by_condition(np.bincount(cells, weights, width * N_CODES).reshape(width, N_CODES))
            for weights in (None, self.losses[inside].repeat(width))
        )
        n, total = len(self.losses), self.losses.sum()
        is_open = self.allowed & (counts >= LEAST_ROWS) & (counts < inside.sum())
        is_open &= sums * n > total * counts
        scores = np.full(is_open.shape, -np.inf)
        counts, sums = counts[is_open], sums[is_open]
        fits = self._fit(counts, sums) + self._fit(n - counts, total - sums) - self._fit(n, total)
        scores[is_open] = 2 * fits - _PRICE * (len(rule) + 1)
        by_feature = scores.transpose(1, 0, 2).reshape(width, -1)
        found = []
        for feature in np.argsort(-by_feature.max(axis=1), kind="stable")[:most].tolist():
            test, code = divmod(int(by_feature[feature].argmax()), N_CODES)
            if np.isfinite(score := float(by_feature[feature].max())):
                found.append((score, (*rule, Condition(feature, TESTS[test], code))))
        return found

    def _fit(self, count: FloatArray | int, total: FloatArray | float) -> FloatArray:
        """The log-likelihood of so many losses with this total, at their own mean."""
        mean = total / np.maximum(count, 1)
        if self.is_binary:
            return np.asarray(xlogy(total, mean) + xlogy(count - total, 1 - mean))
        return np.asarray(-count * np.log(np.maximum(mean, 0) + 0.01 * self.losses.mean()))


def _by_condition(by_code: FloatArray | IntArray) -> FloatArray:
    """Totals by feature and code, as totals by test, feature and code."""
    below, whole = by_code.cumsum(axis=1), by_code.sum(axis=1, keepdims=True)
    return np.array([below, whole - by_code[:, [MISSING]] - below, by_code, whole - by_code], float)
