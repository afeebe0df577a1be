"""Rules are suggested by some of the cases, and kept only if the others confirm them."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy import stats

from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.formats import in_words, share
from ..._study.predictions import Predictions
from ..._utils.arrays import BoolArray, FloatArray
from ..._utils.seeds import generator
from .conditions import Coding
from .search import LEAST_ROWS, Rule, Search, members_of

#: Fewer cases with an outcome than this cannot both suggest and confirm a rule.
LEAST_CASES = 100
_MOST_SEGMENTS = 4
#: This share of the cases suggests rules, up to so many.
_SUGGESTING, _MOST_SUGGESTING = 0.6, 30_000
#: A round errs in at most this share of runs, and a rule needs so many times the error elsewhere.
_ALPHA, _RATIO = 0.03, 1.5
#: A rule about one kind of mistake must score so many times as high as one about all.
_PREFERENCE = 1.2


@dataclass(frozen=True, eq=False)
class Segment:
    """`rule` is the `conditions` and, for one kind of mistake, what the model predicts."""

    rule: str
    conditions: str
    #: "all", "missed" or "false-alarm".
    kind: str
    #: Only cases with an outcome are members.
    members: BoolArray
    error: float
    error_elsewhere: float

    @property
    def count(self) -> int:
        return int(self.members.sum())


@dataclass(frozen=True, eq=False)
class Failures:
    cases: Predictions
    #: Worst first.
    segments: list[Segment]

    def sentence(self, segment: Segment) -> str:
        """How the model does there, for a page that has named the `conditions`."""
        task = self.cases.task
        show = task.show_size if task.is_regression else share
        name = task.labels[task.column()] if len(task.classes) == 2 else ""
        return say(
            "segment-errors",
            kind="number" if task.is_regression else segment.kind,
            n=segment.count,
            name=name,
            error=show(segment.error),
            elsewhere=show(segment.error_elsewhere),
        )

    def summary(self) -> str:
        n = int(self.cases.labelled.sum())
        if n < LEAST_CASES:
            return say("segment-too-few", n=n, least=LEAST_CASES)
        return say("segment-confirmed" if self.segments else "segment-none", n=n)


def find_segments(
    rows: RowData, cases: Predictions, seed: int, hidden: Collection[int] = ()
) -> Failures:
    known, task = cases.labelled, cases.task
    if known.sum() < LEAST_CASES:
        return Failures(cases, [])
    losses = np.abs(cases.errors) if task.is_regression else cases.predicted != cases.outcomes
    losses = np.where(known, losses, 0.0)
    # A miss is a mistake among the cases that are cleared. Among those that should have been
    # flagged, the ones that look harmless would stand out for any model.
    pools = {"all": known}
    if len(task.classes) == 2:
        is_flagged = cases.predicted == task.column()
        pools |= {"missed": known & ~is_flagged, "false-alarm": known & is_flagged}
    order = generator(seed, "segments").permutation(np.flatnonzero(known))
    suggests = np.zeros(len(known), dtype=bool)
    suggests[order[: min(int(_SUGGESTING * len(order)), _MOST_SUGGESTING)]] = True
    coding, found = Coding.of(rows, hidden, LEAST_ROWS), list[Segment]()
    # A few vast errors must not make a rule.
    capped = np.minimum(losses, np.quantile(losses[known], 0.99)) if task.is_regression else losses

    def suggested(kind: str, left: BoolArray) -> tuple[float, str, Rule]:
        some = pools[kind] & left & suggests
        search = Search(coding.codes[some], capped[some], coding.allowed, not task.is_regression)
        score, rule = search.best() if capped[some].any() else (0, ())
        return score * (_PREFERENCE if kind == "all" else 1), kind, rule

    def next_segment(left: BoolArray) -> Segment | None:
        for _, kind, rule in sorted((suggested(kind, left) for kind in pools), reverse=True):
            pool, holds = pools[kind], members_of(rule, coding.codes)
            fresh, members = pool & left & ~suggests, pool & holds
            is_new = 2 * (members & left).sum() > members.sum()
            sides = losses[fresh & holds], losses[fresh & ~holds]
            if rule and is_new and _is_worse(*sides, _ALPHA / len(pools), task.is_regression):
                conditions = in_words([coding.text(condition) for condition in rule])
                name = task.labels[task.column()] if kind != "all" else ""
                text = say("segment-rule", kind=kind, conditions=conditions, name=name)
                means = (float(losses[side].mean()) for side in (members, pool & ~holds))
                return Segment(text, conditions, kind, members, *means)
        return None

    left = known.copy()
    while len(found) < _MOST_SEGMENTS and (segment := next_segment(left)):
        left &= ~segment.members
        found.append(segment)
    # Beside a worse segment, a lesser one may do no worse than all the other cases do.
    found = [one for one in found if one.error >= _RATIO * one.error_elsewhere]
    return Failures(cases, sorted(found, key=lambda segment: -segment.error))


def _is_worse(inside: FloatArray, outside: FloatArray, alpha: float, are_sizes: bool) -> bool:
    if min(len(inside), len(outside)) < 5 or inside.mean() <= _RATIO * outside.mean():
        return False
    if are_sizes:
        return bool(stats.mannwhitneyu(inside, outside, alternative="greater").pvalue < alpha)
    law = len(inside) + len(outside), inside.sum() + outside.sum(), len(inside)
    return bool(stats.hypergeom.sf(inside.sum() - 1, *law) < alpha)  # Fisher's exact test.
