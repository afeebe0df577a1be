"""What some notes say to one model: their parts as marks, and their cases with outcomes."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._inputs.images.options import ImageSpace
from ..._inputs.table.conform import stack
from ..._inputs.text import TextSpace
from ..._results.instances import Instances
from ..._results.outcomes import read_outcomes
from ..._results.task import Task
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..._utils.validation import listing
from .kinds import FeedbackKind, ImageFeedback, TextFeedback
from .marks import Mark
from .notes import Case, Note, Plain, plain
from .tables import TableFeedback


def feedback_kind(engine: Engine) -> FeedbackKind:
    if isinstance(engine.space, TextSpace):
        return TextFeedback(engine)
    return ImageFeedback(engine) if isinstance(engine.space, ImageSpace) else TableFeedback(engine)


@dataclass(eq=False)
class NotedCase:
    """All that the notes say of one case."""

    #: Its position in `Lessons.frame`, and the hash of its content.
    row: int
    key: int
    #: As `read_outcomes` gives it.
    outcome: float = np.nan
    is_relabelled: bool = False
    marks: dict[Hashable, Mark] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Lessons:
    kind: FeedbackKind
    #: The training cases, followed by those that only the notes have.
    frame: pd.DataFrame
    #: Of the training cases, before any is relabelled.
    outcomes: FloatArray
    everywhere: list[Mark]
    cases: list[NotedCase]

    @property
    def training(self) -> pd.DataFrame:
        return self.frame.iloc[: len(self.outcomes)]

    @property
    def rows(self) -> IntArray:
        return np.array([case.row for case in self.cases], dtype=np.int64)

    @property
    def least(self) -> float:
        """The least effect that counts: a point of a chance, or less of a rare one."""
        task = self.kind.engine.task
        if task.has_chances:
            return task.step
        return task.spread / 200 if task.is_score else float(np.nanstd(self.outcomes)) / 50

    @property
    def n_tried(self) -> int:
        """On how many cases, at most, a part's effect is measured."""
        return 5 * self.kind.training.budgets.audited

    def includes(self, instances: Instances) -> BoolArray:
        """Which instances a note is about, or equal one that it is about."""
        return np.isin(
            self.kind.keys(instances), np.array([case.key for case in self.cases], np.uint64)
        )

    def rng(self, purpose: str) -> np.random.Generator:
        return self.kind.engine.rng(f"feedback: {purpose}")


def read_training_outcomes(kind: FeedbackKind, y: Any) -> FloatArray:
    engine, index = kind.engine, kind.training.index
    if not engine.model.is_supervised:
        raise ValueError(f"Feedback teaches through outcomes, but {engine.model.name} takes none.")
    if not hasattr(y, "__len__") or (not isinstance(y, str) and len(y) != len(index)):
        given = f"has {len(y):,}" if hasattr(y, "__len__") else f"is {y!r:.40}"
        raise ValueError(
            f"The training outcomes must be those of the explainer's {len(index):,} reference "
            f"cases, but y {given}."
        )
    return read_outcomes(y, index, engine.task)


def read_outcome(outcome: Plain, task: Task) -> float:
    """A note's outcome, as `read_outcomes` would give it."""
    if not task.is_regression:
        classes = [plain(own) for own in task.classes]
        if outcome in classes:
            return classes.index(outcome)
    elif isinstance(outcome, int | float) and np.isfinite(outcome):
        return float(outcome)
    rule = f"classes are {listing(task.classes)}" if task.classes else "outcomes are numbers"
    raise ValueError(f"A note gives the outcome {outcome!r}, but the model's {rule}.")


def read_lessons(notes: Sequence[Note], engine: Engine, y: Any) -> Lessons:
    """Check the notes against a model and its training data, whose outcomes are `y`."""
    kind = feedback_kind(engine)
    outcomes, frame = read_training_outcomes(kind, y), kind.frame(kind.training)
    everywhere = [kind.mark(note.part) for note in notes if note.part and note.case is None]
    for mark in everywhere:
        if not mark.occurs(frame).any():
            raise ValueError(
                f"A note marks {mark.label}, but no training text has it, so there is nothing to "
                "unlearn. Check its spelling, or undo that note."
            )
    local = [note for note in notes if note.case is not None]
    located, frame = _locate(kind, [cast(Case, note.case) for note in local], frame)
    cases: dict[int, NotedCase] = {}
    for note, (one, row, key) in zip(local, located, strict=True):
        known = outcomes[row] if row < len(outcomes) else np.nan
        case = cases.setdefault(row, NotedCase(row, key, known))
        if note.outcome is not None and (note.part is None or not case.is_relabelled):
            case.outcome = read_outcome(note.outcome, engine.task)
        case.is_relabelled |= note.part is None
        if note.part is not None:
            mark = kind.mark(note.part, one)
            if not mark.occurs(frame.iloc[[row]])[0]:
                raise ValueError(f"A note marks {mark.label} in a case that does not have it.")
            case.marks[mark.key] = mark
    distinct = {mark.key: mark for mark in everywhere}
    return Lessons(kind, frame, outcomes, [*distinct.values()], [*cases.values()])


def _locate(
    kind: FeedbackKind, cases: list[Case], training: pd.DataFrame
) -> tuple[list[tuple[Instances, int, int]], pd.DataFrame]:
    """Each case's instance, row and key; and the frame, which starts with the training cases."""
    given = [case for case in cases if not kind.is_label(case)]
    frame, keys = training.reset_index(drop=True), kind.keys(kind.training)
    if given:
        read = kind.read(given)
        pairs = zip(frame.items(), kind.frame(read).items(), strict=True)
        frame = pd.concat([stack(first, second) for (_, first), (_, second) in pairs], axis=1)
        frame.columns, keys = training.columns, np.append(keys, kind.keys(read))
    located, places = [], iter(range(len(given)))
    #: By content and then by ID, the row of a case that an earlier note is about.
    met: dict[int, dict[str | None, int]] = {}
    id: str | None
    for case in cases:
        if kind.is_label(case):
            row, id = _labelled(kind, case), str(case.content)
            one = kind.training.take(np.array([row]))
        else:
            place, id = next(places), case.id
            one = read.take(np.array([place]))
            same = np.flatnonzero(keys[: len(training)] == keys[len(training) + place])
            # Small tables repeat by chance, so an equal row is the case only if nothing else is.
            same = same if id is None else same[kind.training_ids[same] == id]
            row = int(same[0]) if len(same) == 1 else len(training) + place
        earlier = met.setdefault(int(keys[row]), {})
        if row >= len(training):
            row = next((at for own, at in earlier.items() if None in (id, own) or id == own), row)
        earlier[id] = row
        located.append((one, row, int(keys[row])))
    return located, frame


def _labelled(kind: FeedbackKind, case: Case) -> int:
    found = np.flatnonzero(kind.training_ids == str(case.content))
    if len(found) != 1:
        raise ValueError(
            f"A note is about {case.content!r:.60}, but {len(found) or 'no'} reference cases have "
            "that label. For any other case, pass the case itself, such as X.loc[[label]]."
        )
    return int(found[0])
