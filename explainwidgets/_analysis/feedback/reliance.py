"""How much two models rely on each marked part, and on the parts that could stand in for it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..audit.proxies import LIKELY
from ..audit.relations import STRONG
from ..statistics import association
from .lessons import Lessons
from .marks import Mark

Scope = Literal["cases", "training", "marked"]
Verdict = Literal["gone", "weaker", "remains", "slight"]

#: A part takes the values of so many training cases in turn.
_DONORS = 20
#: Ties between parts are measured on so many training cases.
_TIED_ROWS = 5_000
#: Numbers are cut into so many shares. With more, even a close tie would measure as a loose one.
_LEVELS = 4
#: The closest ties are tried as proxies.
_MOST_PROXIES = 5
#: Reliance is much weaker at this share of what it was, and has moved if it grew by this share.
_CLEARLY = 0.25
#: Beside a small average, no single case may be moved by so many times the least that counts.
_OUTLYING = 3


@dataclass(frozen=True, eq=False)
class Sensitivity:
    """How far a change of one part moves each model's output, case by case."""

    label: str
    before: FloatArray
    after: FloatArray
    #: The least average effect that counts.
    least: float

    @property
    def verdict(self) -> Verdict:
        was, stays = (self._counts(own) for own in (self.before, self.after))
        is_weaker = self.after.mean() <= _CLEARLY * self.before.mean()
        if stays:
            return "weaker" if is_weaker else "remains"
        return "slight" if not was else "gone" if is_weaker else "remains"

    @property
    def has_grown(self) -> bool:
        before = float(self.before.mean())
        return bool(self.after.mean() - before >= max(self.least, _CLEARLY * before))

    def _counts(self, sizes: FloatArray) -> bool:
        return bool(sizes.mean() >= self.least or sizes.max() >= _OUTLYING * self.least)


@dataclass(frozen=True, eq=False)
class Reliance:
    own: Sensitivity
    #: On which cases it was measured.
    scope: Scope
    #: The parts that are tied to it, and that the new model relies on; the strongest first.
    proxies: list[Sensitivity]


def measure_reliance(lessons: Lessons, after: Engine, cases: pd.DataFrame) -> list[Reliance]:
    """A part that is wrong everywhere is tried on `cases`, and any other where it was marked."""
    found, training = [], lessons.training
    marked: dict[Hashable, tuple[Mark, list[int]]] = {}
    for case in lessons.cases:
        for key, mark in case.marks.items():
            if all(key != other.key for other in lessons.everywhere):
                marked.setdefault(key, (mark, []))[1].append(case.row)
    trials: list[tuple[Mark, pd.DataFrame, Scope]] = [
        (mark, cases, "cases") if mark.occurs(cases).any() else (mark, training, "training")
        for mark in lessons.everywhere
    ]
    trials += [(mark, lessons.frame.take(rows), "marked") for mark, rows in marked.values()]
    for mark, frame, scope in trials:
        own = _sensitivity(lessons, after, mark, frame)
        # A proxy that only the training cases show is still one.
        tied = (
            _sensitivity(lessons, after, one, frame if one.occurs(frame).any() else training)
            for one in _tied(lessons, mark)
        )
        proxies = [other for other in tied if other.after.mean() >= other.least]
        found.append(Reliance(own, scope, sorted(proxies, key=lambda other: -other.after.mean())))
    return found


def _sensitivity(lessons: Lessons, after: Engine, mark: Mark, frame: pd.DataFrame) -> Sensitivity:
    """The prediction difference, in the class that moves most. Both models get the same inputs."""
    kind, rng, training = lessons.kind, lessons.rng("reliance"), lessons.training
    frame = frame[mark.occurs(frame)]
    frame = frame.take(sample(len(frame), lessons.n_tried, rng))
    n_donors = _DONORS if mark.has_donors else 1
    by_value = np.argsort(mark.codes(training, _DONORS), kind="stable")
    models, sizes = (kind.engine.model, after.model), []
    step = max(1, kind.training.budgets.predicted_at_once // n_donors)
    for start in range(0, len(frame), step):
        cases = frame.iloc[start : start + step]
        shares = (np.arange(n_donors) + rng.random((len(cases), n_donors))) / n_donors
        donors = training.take(by_value[(shares.ravel() * len(training)).astype(np.int64)])
        copies = cases.take(np.arange(len(cases)).repeat(n_donors)).reset_index(drop=True)
        changed = mark.changed(copies, donors)
        own = np.array([kind.predict(model, cases) for model in models])
        others = np.array([kind.predict(model, changed) for model in models])
        sizes.append(np.abs(own - others.reshape(2, len(cases), n_donors, -1).mean(axis=2)))
    both = np.concatenate(sizes, axis=1).max(axis=2)
    before, now = np.where(both < 1e-6 * lessons.least, 0, both)
    return Sensitivity(mark.label, before, now, lessons.least)


def _tied(lessons: Lessons, mark: Mark) -> list[Mark]:
    """The parts that go with the mark in the training data, the closest first.

    Whatever foretells the outcome goes with a decoy that does so too. So a tie counts only if it
    holds among cases of one outcome, or is so close that the two are nearly one.
    """
    known = np.flatnonzero(~np.isnan(lessons.outcomes))
    known = known[sample(len(known), _TIED_ROWS, lessons.rng("ties"))]
    frame, outcomes = lessons.training.take(known), pd.Series(lessons.outcomes[known])
    if lessons.kind.engine.task.is_regression:
        outcomes = (outcomes.rank() - 0.5) * np.clip(len(known) // 100, 1, 10) // len(known)
    own = mark.codes(frame, _LEVELS)
    strata = [np.flatnonzero(outcomes == outcome) for outcome in outcomes.unique()]
    ties = []
    for other in mark.others(lessons.kind.candidates(frame, mark)):
        codes = other.codes(frame, _LEVELS)
        within, overall = _within(own, codes, strata), association(own, codes)
        if within >= LIKELY or overall >= STRONG:
            ties.append((max(within, overall), other))
    return [other for _, other in sorted(ties, key=lambda tie: -tie[0])[:_MOST_PROXIES]]


def _within(own: IntArray, other: IntArray, strata: list[IntArray]) -> float:
    """The mean association over the strata, each weighed by how much the mark varies in it."""
    weights = np.array([len(rows) - np.bincount(own[rows]).max() for rows in strata])
    strengths = [association(own[rows], other[rows]) for rows in strata]
    return float(weights @ strengths / max(weights.sum(), 1))
