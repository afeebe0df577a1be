"""The explorer's feedback, and the model that was last retrained from it."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from .._analysis.feedback import Feedback
from .._analysis.feedback.kinds import FeedbackKind
from .._analysis.feedback.lessons import (
    Lessons,
    feedback_kind,
    read_lessons,
    read_training_outcomes,
)
from .._analysis.feedback.notes import Case, Note
from .._analysis.feedback.refitting import refitted
from .._analysis.feedback.review import Review
from .._language.catalogue import say
from .._study.study import ModelStudy, Study
from .._utils.arrays import BoolArray
from .store import Store
from .trial import Trial


@dataclass(frozen=True, eq=False)
class Retraining:
    #: The keys of the user's model and of its clone, among the explorer's.
    source: Hashable
    key: str
    notes: list[Note]
    lessons: Lessons
    #: Which of the explorer's cases the clone was taught.
    is_feedback: BoolArray


class Teaching:
    def __init__(self, study: Study, trial: Trial, feedback: Feedback | None, y_train: Any) -> None:
        if feedback is not None and not isinstance(feedback, Feedback):
            raise TypeError(
                f"feedback is {feedback!r:.40}, but must be a Feedback. "
                "For a file, pass Feedback.load(path)."
            )
        self.feedback = Feedback() if feedback is None else feedback
        self.y_train = copy(y_train)
        self.last: Retraining | None = None
        self._study, self._stores = study, trial.stores
        self._kinds: dict[Hashable, FeedbackKind] = {}
        if y_train is not None:
            read_training_outcomes(self.kind(next(iter(self._stores.values()))), y_train)

    def source(self, store: Store) -> Hashable:
        """The key of a model that the user gave: this one, or the one that it is a clone of."""
        key = next(key for key, own in self._stores.items() if own is store)
        return self.last.source if self.last and key == self.last.key else key

    def original(self, store: Store) -> Store:
        return self._stores[self.source(store)]

    def actual(self, store: Store, position: int) -> float:
        """A case's outcome, even if this model's scores leave it out."""
        return float(self.original(store).outcomes[position])

    def kind(self, store: Store) -> FeedbackKind:
        if (key := self.source(store)) not in self._kinds:
            self._kinds[key] = feedback_kind(self._stores[key].engine)
        return self._kinds[key]

    def case(self, position: int) -> Case:
        """One of the explorer's cases. A row has the columns of every model, and no others."""
        stores = list(self._stores.values())
        content, *others = (self.kind(own).content(own.instance(position)) for own in stores)
        for row in others if isinstance(content, dict) else ():
            content = row | content
        return Case(content, stores[0].ids[position])

    def retrain(self, store: Store) -> str:
        """Put a retrained clone among the models, in place of any earlier one, and give its key."""
        source, old, notes = self.source(store), self.original(store), list(self.feedback._notes)
        old.announce(say("feedback-retraining"), None)
        lessons = read_lessons(notes, old.engine, self.y_train)
        engine, is_feedback = refitted(lessons), lessons.includes(old.instances)
        key = say("feedback-retrained", name=old.name)
        while key in self._study.models:
            key += "′"
        # Whichever tab scores the clone, it gets no credit for the cases that it was taught.
        outcomes = np.where(is_feedback, np.nan, old.outcomes)
        model = ModelStudy(key, engine.split(self._study.X), engine.task, outcomes, engine)
        if self.last is not None:
            del self._stores[self.last.key]
        self._stores[key] = Store.extending(model, ids=old.ids, announce=old.announce)
        self.last = Retraining(source, key, notes, lessons, is_feedback)
        return key

    @property
    def is_stale(self) -> bool:
        return self.last is not None and self.last.notes != self.feedback._notes

    def review(self) -> Review | None:
        if (last := self.last) is None:
            return None
        old, new = self._stores[last.source], self._stores[last.key]
        doing = say("feedback-comparing")
        pair = (replace(own, engine=own.watched(doing)) for own in (old, new))
        return new.keep(
            ("review", old.task.threshold), doing, lambda: Review.of(last.lessons, *pair)
        )

    @property
    def n_taught(self) -> int:
        """How many of the explorer's cases have an outcome that `scored_outcomes` leaves out."""
        if self.last is None:
            return 0
        return int((self.last.is_feedback & ~np.isnan(self._study.first.outcomes)).sum())

    def scored_outcomes(self) -> Any:
        """The user's y, with gaps for the cases that a retrained model was taught."""
        y = self._study.y
        if self.last is None or not self.n_taught:
            return y
        cells = np.where(self.last.is_feedback, np.array(None), np.asarray(y, dtype=object).ravel())
        return pd.Series(cells, self._study.first.instances.index, object, getattr(y, "name", None))
