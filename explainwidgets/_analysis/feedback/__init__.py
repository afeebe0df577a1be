"""Telling a model that it is wrong: notes on reasons and outcomes, and a clone that learns them."""

import os
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Self

import pandas as pd

from ..._explainer import Explainer, engine_of, explainer_of
from ..._language.catalogue import say, using_catalogue
from ..._language.scope import language_of
from ..._study.study import Study
from ..._utils.validation import counted
from .counterexamples import augmented
from .files import read_notes, write_notes
from .lessons import Lessons, read_lessons
from .notes import Case, Note, Part, plain
from .refitting import check_can_refit, refitted
from .result import FeedbackReview
from .review import Review

__all__ = ["Feedback"]


class Feedback:
    """Notes on what a model got wrong, from which a clone of it can be retrained.

    Notes name no model. They are checked against one when they are used.

    References
    ----------
    Teso and Kersting, "Explanatory Interactive Machine Learning", AIES 2019.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> leaky = X.assign(leak=y)
    >>> explainer = ew.Explainer(DecisionTreeClassifier().fit(leaky, y), leaky)
    >>> feedback = ew.Feedback().ignore("leak")
    >>> feedback
    - Ignore “leak” everywhere.
    >>> retrained = feedback.retrain(explainer, y)
    >>> retrained.model is explainer.model
    False
    """

    def __init__(self) -> None:
        self._notes: list[Note] = []
        #: Each is called after a change.
        self._listeners: list[Callable[[], None]] = []

    def ignore(self, part: Any, *, case: Any = None) -> Self:
        """Note that a part is no reason, in one case or everywhere.

        Parameters
        ----------
        part : column, group, word, region's number, or Boolean mask of an image
            A word of a table's text column is "column: word".
        case : row, text, image, or label in the reference data, optional
            A new case is taught with the model's own answer, unless you `relabel` it too.
        """
        return self._add(Note(Part.of(part), None if case is None else Case.of(case)))

    def relabel(self, case: Any, outcome: Hashable) -> Self:
        """Note the right outcome of a case, which is given as for `ignore`. The last one holds."""
        if not isinstance(outcome, Hashable) or plain(outcome) is None:
            raise ValueError(f"outcome is {outcome!r:.40}, but must be one class or number.")
        return self._add(Note(None, Case.of(case), plain(outcome)))

    def undo(self, position: int = -1) -> Self:
        """Take back the last note, or the one at a position of `notes`."""
        if not -len(self) <= position < len(self):
            raise IndexError(f"There is no note at {position}, of {counted(len(self), 'note')}.")
        del self._notes[position]
        return self._changed()

    @property
    def notes(self) -> pd.DataFrame:
        """A row per note, in order: `action`, `part`, the `case`'s ID, `outcome` and `text`."""
        records = [
            (n.action, n.part and n.part.name, n.case and n.case.id, n.outcome, n.describe())
            for n in self._notes
        ]
        columns = ["action", "part", "case", "outcome", "text"]
        return pd.DataFrame(records, columns=columns, dtype=object)

    def describe(self) -> str:
        """The notes in plain language."""
        return "\n".join(f"- {note.describe()}" for note in self._notes) or say("feedback-none")

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write the notes as JSON, with the content of the cases that they are about."""
        write_notes(self._notes, path)
        return Path(path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read what `save` wrote."""
        feedback = cls()
        feedback._notes = read_notes(path)
        return feedback

    def retrain(self, explainer: Explainer, y: Any) -> Explainer:
        """An explainer of a clone that has learnt the notes. The model is not changed.

        Parameters
        ----------
        explainer : Explainer
            Of an estimator, whose reference data is all that it was trained on.
        y : array-like
            The outcomes of that reference data.
        """
        check_can_refit(engine_of(explainer, "retrain").model)
        return explainer_of(refitted(self._lessons(explainer, y, "retrain")))

    def augment(self, explainer: Explainer, y: Any) -> tuple[Any, Any]:
        """X and y to train on, for a loop of your own: the reference data, taught the notes.

        X is in the form that the model takes, with the reference cases first.
        """
        return augmented(self._lessons(explainer, y, "augment"))

    def compare(
        self, before: Explainer, after: Explainer, X: Any, y: Any = None, *, y_train: Any
    ) -> FeedbackReview:
        """Whether the notes have worked, and what else has changed.

        Parameters
        ----------
        before, after : Explainer
            The model that the notes are about, and the retrained one.
        X, y : instances and outcomes
            Neither model should have been trained on them. Those in a note are not scored.
        y_train : array-like
            The outcomes of the reference data, without which no proxy can be told from a reason.

        Returns
        -------
        FeedbackReview
            `reliance`, `cases` and `describe()`.
        """
        with using_catalogue(language_of([before, after])):
            lessons = self._lessons(before, y_train, "compare")
            old, new = Study.read({"before": before, "after": after}, X, y).models.values()
            return FeedbackReview(Review.of(lessons, old, new), old.instances.index)

    def __len__(self) -> int:
        return len(self._notes)

    def __repr__(self) -> str:
        return self.describe()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not the widget's."""
        return {"_notes": list(self._notes), "_listeners": []}

    def _lessons(self, explainer: Explainer, y: Any, method: str) -> Lessons:
        engine = engine_of(explainer, method)
        with using_catalogue(engine.model.language):
            return read_lessons(self._notes, engine, y)

    def _add(self, note: Note) -> Self:
        """Saying the same again, as a cell that is run twice does, adds nothing."""
        same = [own for own in self._notes if own.key == note.key]
        if not same or (note.part is None and same[-1].outcome != note.outcome):
            self._notes.append(note)
        return self._changed()

    def _changed(self) -> Self:
        for listener in self._listeners:
            listener()
        return self
