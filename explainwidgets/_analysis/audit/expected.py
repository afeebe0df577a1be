"""Directions: whether the answer follows each feature in the way that experts expect."""

from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from ..._inputs.table.order import axis_of
from ..._language.catalogue import Message, Wording
from ..._utils.arrays import IntArray
from ..effects.curves import Effect, quick_effects
from ..effects.shapes import ROUGH, show_level
from ..wording import Deferred, in_percent, listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable

#: A step the wrong way counts if it is `ROUGH`, or so many times the least change.
_LARGE = 5
#: Single cases count where this share of them go the wrong way from one quartile to the other.
_MANY = 0.1
_NAMED = 3

Verdict = Literal["against", "some", "slight", "flat", "agrees"]
#: Those that come with two values of the feature.
_STEPPED = ("against", "some", "slight")


class _Course(NamedTuple):
    """A curve's largest step the wrong way, from the value `start` up to `end`."""

    effect: Effect
    way: int
    start: int
    end: int
    size: float
    reversed_share: float
    verdict: Verdict

    def values(self) -> dict[str, Wording]:
        effect = self.effect
        return {
            **effect.task.naming(effect.column),
            "label": effect.feature.label,
            "way": "up" if self.way > 0 else "down",
            "verdict": self.verdict,
            "first": Deferred(effect.text, self.start),
            "last": Deferred(effect.text, self.end),
            "start": Deferred(show_level, effect, effect.means[self.start]),
            "end": Deferred(show_level, effect, effect.means[self.end]),
            "share": in_percent(self.reversed_share),
        }


def check_expected(audited: AuditContext) -> list[Finding]:
    column, features = audited.task.column(audited.target_class), audited.rows.space.features
    outputs, numbers = audited.predictions.outputs, sorted(audited.expected)
    courses = [
        _course(effect, order, audited.expected[effect.number])
        for effect in quick_effects(audited.engine, audited.rows, outputs, numbers, [column])
        if len(order := _order(effect, audited)) > 1
    ]
    untried = [features[n].label for n in numbers if all(n != c.effect.number for c in courses)]
    left_out = Message("expected-untried", labels=listed(untried, 5)) if untried else ""
    if not courses:
        return [Finding("expected", "skipped", left_out)]
    courses.sort(key=lambda course: (course.verdict not in ("against", "some"), -course.size))

    def labels(*verdicts: Verdict) -> list[str]:
        return [course.effect.feature.label for course in courses if course.verdict in verdicts]

    def told(id: str, named: list[str]) -> Wording:
        return Message(id, labels=listed(named, 5)) if named else ""

    wrong = labels("against", "some")
    sentence = paragraph(
        *(
            Message("expected-found", **course.values())
            for course in courses[: len(wrong)][:_NAMED]
        ),
        told("expected-also", wrong[_NAMED:]),
        told("expected-agrees", labels("agrees")),
        told("expected-slight", labels("slight")),
        told("expected-flat", labels("flat")),
        left_out,
        Message("expected-next") if wrong else "",
    )
    table = TextTable(
        [*map(Message, ("check-feature", "expected-way-heading", "expected-step-heading"))],
        [
            (values["label"], Message("expected-way", **values), Message("expected-step", **values))
            for values in (course.values() for course in courses)
        ],
        Message("expected-note", n=courses[0].effect.n_averaged),
    )
    status: Status = "warning" if wrong else "info" if labels("slight", "flat") else "passed"
    quoted = [course.effect.feature for course in courses if course.verdict in _STEPPED]
    quotes = frozenset(feature.name for feature in quoted)
    frames = {"expected": pd.DataFrame(map(_record, courses))}
    return [Finding("expected", status, sentence, table, frames, quotes=quotes)]


def _order(effect: Effect, audited: AuditContext) -> IntArray:
    """The values that were tried, ascending and without the gap."""
    if len(effect.axis):
        return np.arange(len(effect.axis))
    axis = axis_of(audited.rows.space.features[effect.number], pd.Series(effect.keys))
    assert axis is not None
    return np.argsort(axis)[: np.count_nonzero(~np.isnan(axis))]


def _course(effect: Effect, order: IntArray, way: int) -> _Course:
    curve, singles = way * effect.means[order], way * effect.singles[:, order]
    least = max(effect.task.least_change, 1e-9 * np.abs(curve).max())
    setbacks = np.maximum.accumulate(curve) - curve
    end = int(setbacks.argmax())
    start, size = end - int(curve[end::-1].argmax()), float(setbacks[end])

    reached = effect.counts[order].cumsum()
    low = min(int(reached.searchsorted(reached[-1] / 4)), len(order) - 2)
    high = max(int(reached.searchsorted(reached[-1] * 3 / 4)), low + 1)
    share = float(np.mean(singles[:, low] - singles[:, high] >= _LARGE * least))

    verdict: Verdict = "flat" if np.ptp(curve) < least else "slight" if size >= least else "agrees"
    if size >= max(least, min(_LARGE * least, ROUGH * np.ptp(curve))):
        verdict = "against"
    elif share >= _MANY:
        verdict, start, end = "some", low, high
    return _Course(effect, way, int(order[start]), int(order[end]), size, share, verdict)


def _record(course: _Course) -> dict[str, object]:
    keys, is_stepped = course.effect.keys, course.verdict in _STEPPED
    return {
        "feature": course.effect.feature.name,
        "expected": "up" if course.way > 0 else "down",
        "setback": course.size,
        "start": keys[course.start] if is_stepped else None,
        "end": keys[course.end] if is_stepped else None,
        "reversed": course.reversed_share,
        "against": course.verdict in ("against", "some"),
    }
