"""A retrained model against the old one: what the notes have done, and what else has changed."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from ..._language.catalogue import say
from ..._results.evaluators import effect_size
from ..._results.task import Task
from ..._study.predictions import Predictions
from ..._study.scoring import score_sentence
from ..._study.study import ModelStudy
from ..._utils.arrays import BoolArray, FloatArray
from ..._utils.validation import listing
from .lessons import Lessons
from .reliance import Reliance, Sensitivity, measure_reliance

#: A difference in score is called clear under this p-value.
_ALPHA = 0.05
_PROXIES_NAMED = 2

#: The old model's, and the new one's.
Pair = tuple[Predictions, Predictions]


@dataclass(frozen=True)
class Answer:
    """One question of the review, and a line for each thing that there is to say."""

    topic: str
    #: Each is a subject, which may be empty, and some sentences.
    lines: list[tuple[str, str]]

    @property
    def question(self) -> str:
        return say("feedback-question", topic=self.topic)


@dataclass(frozen=True, eq=False)
class Review:
    reliance: list[Reliance]
    #: On the cases that notes are about, with the outcomes that are known of them.
    noted: Pair | None
    #: On the user's cases.
    cases: Pair
    #: Which of those were trained on as feedback, or equal one that was.
    is_feedback: BoolArray
    is_mostly_reference: bool
    #: How many reference cases there were to retrain on.
    n_training: int

    @classmethod
    def of(cls, lessons: Lessons, before: ModelStudy, after: ModelStudy) -> "Review":
        names = before.instances.names(), after.instances.names()
        if names[0] != names[1]:
            raise ValueError(
                f"The two models must take the same columns, but one takes {listing(names[0])} "
                f"and the other {listing(names[1])}."
            )
        kind, noted = lessons.kind, None
        if lessons.cases:
            frame = lessons.frame.take(lessons.rows)
            outcomes = np.array([case.outcome for case in lessons.cases], dtype=float)
            old, new = (
                Predictions(model.task, kind.predict(model.engine.model, frame), outcomes)
                for model in (before, after)
            )
            noted = old, new
        return cls(
            measure_reliance(lessons, after.engine, kind.frame(before.instances)),
            noted,
            (before.predictions, replace(after.predictions, outcomes=before.outcomes)),
            lessons.includes(before.instances),
            before.is_mostly_reference,
            int(np.count_nonzero(~np.isnan(lessons.outcomes))),
        )

    @property
    def task(self) -> Task:
        return self.cases[0].task

    def answers(self) -> list[Answer]:
        every = [
            Answer("reliance", [(one.own.label, self._reliance(one)) for one in self.reliance]),
            Answer("mistakes", [("", text) for text in self._mistakes()]),
            Answer("score", self._score()),
            Answer("others", [("", text) for text in self._others()]),
        ]
        return [answer for answer in every if answer.lines]

    def _reliance(self, found: Reliance) -> str:
        own, proxies = found.own, found.proxies[:_PROXIES_NAMED]
        sentences = [
            say("feedback-verdict", verdict=own.verdict, alone=not proxies),
            say("feedback-sizes", scope=found.scope, n=len(own.after), **self._sizes(own)),
        ]
        if own.verdict != "remains" and own.after.max() >= own.least and len(own.after) > 1:
            sentences.append(say("feedback-at-most", most=self._size(own.after.max())))
        # Reliance cannot move away from a part that had none.
        how = {False: "kept", True: "grown" if own.verdict == "slight" else "moved"}
        sentences += [
            say("feedback-proxy", label=one.label, how=how[one.has_grown], **self._sizes(one))
            for one in proxies
        ]
        if own.verdict in ("gone", "weaker") and not proxies:
            sentences.append(say("feedback-no-proxy"))
        if found.scope == "marked":
            sentences.append(say("feedback-only-marked"))
        return " ".join(sentences)

    def _sizes(self, effects: Sensitivity) -> dict[str, str]:
        before, after = self._size(effects.before.mean()), self._size(effects.after.mean())
        return {"task": self.task.kind, "before": before, "after": after}

    def _size(self, size: float) -> str:
        return effect_size(float(size), self.task.own_scale, self.task.unit)

    def _mistakes(self) -> list[str]:
        if self.noted is None:
            return []
        before, after = (own.known() for own in self.noted)
        n, sentences = len(before.outcomes), []
        if n and self.task.is_regression:
            old, new = (self.task.show_size(np.abs(own.errors).mean()) for own in (before, after))
            sentences.append(say("feedback-noted-errors", n=n, before=old, after=new))
        elif n:
            was, now = (own.predicted != own.outcomes for own in (before, after))
            mended, broken = int((was & ~now).sum()), int((now & ~was).sum())
            sentences.append(say("feedback-mended", n=n, wrong=int(was.sum()), mended=mended))
            sentences += [say("feedback-broken", n=broken)] * bool(broken)
        if unknown := len(self.noted[0].outcomes) - n:
            sentences.append(say("feedback-assumed", n=unknown, also=n > 0))
        return [" ".join(sentences)]

    def _unseen(self) -> Pair:
        old, new = (
            Predictions(own.task, own.outputs[~self.is_feedback], own.outcomes[~self.is_feedback])
            for own in self.cases
        )
        return old, new

    def _score(self) -> list[tuple[str, str]]:
        before, after = (own.known() for own in self._unseen())
        left_out = int(self.is_feedback.sum())
        if len(before.outcomes) == 0:
            return [("", say("feedback-unscored"))]
        losses = [
            np.abs(own.errors) if self.task.is_regression else 1.0 * (own.predicted != own.outcomes)
            for own in (before, after)
        ]
        trend = _trend(losses[0] - losses[1], self.task.is_regression)
        remarks = [say("feedback-trend", trend=trend, task=self.task.kind)]
        remarks += [say("feedback-flattered")] * (trend == "worse" and bool(self.reliance))
        remarks += [say("feedback-pulled")] * (trend == "worse" and self.noted is not None)
        remarks += [say("feedback-less-data", n=self.n_training)] * (trend == "worse")
        remarks += self._cut_offs()
        basis = [say("feedback-left-out", n=left_out)]
        basis += [say("score-training")] * self.is_mostly_reference
        return [
            (say("feedback-before"), score_sentence(before)),
            (say("feedback-after"), score_sentence(after)),
            ("", " ".join(remarks)),
            ("", " ".join(basis)),
        ]

    def _cut_offs(self) -> list[str]:
        """Two cut-offs change the decisions whatever the notes have done."""
        if self.task.cut_off() is None:
            return []
        old, new = (own.task.show_cut_off(own.task.decision_threshold) for own in self.cases)
        return [say("feedback-cut-offs", before=old, after=new)] * (old != new)

    def _others(self) -> list[str]:
        before, after = self._unseen()
        if (n := len(before.outcomes)) == 0:
            return []
        if self.task.is_regression:
            moves = np.abs(before.outputs - after.outputs)
            mean, most = (self.task.show_size(size) for size in (moves.mean(), moves.max()))
            return [say("feedback-moved", n=n, mean=mean, most=most)]
        changed = before.predicted != after.predicted
        sentences = [say("feedback-changed", count=int(changed.sum()), n=n)]
        if (changed & before.labelled).any():
            was, now = (changed & (own.predicted == own.outcomes) for own in (before, after))
            won, lost = int(now.sum()), int(was.sum())
            sentences.append(say("feedback-changed-how", won=won, lost=lost))
        return [" ".join(sentences)]


def _trend(gains: FloatArray, is_regression: bool) -> str:
    """By a paired t-test of the errors, or McNemar's exact test of the decisions."""
    if not gains.any():
        return "same"
    if not is_regression:
        p_value = stats.binomtest(int((gains > 0).sum()), int(np.count_nonzero(gains))).pvalue
    elif np.ptp(gains) > 1e-9 * np.abs(gains).max():
        p_value = float(stats.ttest_1samp(gains, 0).pvalue)
    else:
        p_value = 2.0 ** (1 - len(gains))
    return "unclear" if p_value >= _ALPHA else "better" if gains.sum() > 0 else "worse"
