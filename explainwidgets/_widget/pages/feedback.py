"""Marking reasons as wrong, giving cases their right outcomes, and retraining on those notes."""

from contextlib import suppress
from functools import partial

import ipywidgets as w
import numpy as np

from ..._analysis.feedback.lessons import read_outcome
from ..._analysis.feedback.notes import Note, Part, Plain, plain
from ..._analysis.feedback.refitting import can_refit
from ..._language.catalogue import say
from ..._language.formats import printable, quoted
from ..._results.attributions import Attributions
from ..._results.evaluators import effect_text
from ..._results.reasons import reasoned
from ..._results.task import Task
from ..._study.verdicts import card, outcome_text
from ..batch import Batch
from ..controls import Options, button, column, dropdown, offer, row, show
from ..panel import Panel
from ..pictures import pictures
from ..saving import free_path
from ..scene import Scene
from .base import Host, Page
from .compare import ComparePage

#: So many of the latest notes are listed openly.
_LISTED = 8


class FeedbackPage(Page):
    tab = "feedback"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"undo": self._undo, "save": self._save, "retrain": self._retrain})
        self._teaching, act = host.teaching, host.act
        #: The part that is chosen, and the model and case that it belongs to.
        self._part: int | None = None
        self._shown: object = None
        #: Where the notes were last saved, and what they were.
        self._saved: tuple[str, list[Note]] | None = None
        self._remark = ""
        self.case = Panel(act, {"region": self._choose})
        self.reason = dropdown(say("feedback-reason"), act, self._choose).add_class("ew-roomy")
        self.reasons = row(
            self.reason,
            button(say("feedback-wrong-here"), act, self._mark_here),
            button(say("feedback-wrong-everywhere"), act, self._mark_everywhere),
        )
        control = w.FloatText if host.scene().store.task.is_regression else w.Dropdown
        self.outcome = control(description=say("feedback-outcome")).add_class("ew-level")
        outcomes = row(self.outcome, button(say("feedback-set-outcome"), act, self._relabel))
        self.widget = column(self.case, self.reasons, outcomes, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        self._draw_case(scene)
        teaching, notes = self._teaching, self._teaching.feedback._notes
        names = partial(self._name_part, scene), partial(_name_outcome, scene.store.task)
        lines = list(enumerate(note.describe(*names) for note in notes))
        self.panel.show(
            "feedback",
            remark=self._remark,
            earlier=lines[:-_LISTED],
            latest=lines[-_LISTED:],
            can_refit=can_refit(teaching.original(scene.store).engine.model),
            has_outcomes=teaching.y_train is not None,
            saved=self._saved[0] if self._saved and self._saved[1] == notes else "",
        )
        self._remark = ""
        return []

    def _draw_case(self, scene: Scene) -> None:
        store, (one, scale) = scene.store, reasoned(scene.one, scene.evaluator)
        task, prediction, actual = store.task, one.predictions[0], self._actual(scene)
        options = _reasons(one, scene.column, scale, self._part)
        if self._shown != (store.instances, scene.position):
            self._shown = store.instances, scene.position
            options = _reasons(one, scene.column, scale, None)
            self._part = options[0][1] if options else None
            if task.is_regression:
                self.outcome.value = float(prediction[0] if np.isnan(actual) else actual)
            else:
                likely = task.decide(one.predictions)[0] if np.isnan(actual) else actual
                offer(
                    self.outcome, [*zip(task.labels, range(len(task.labels)), strict=True)], likely
                )
        offer(self.reason, options, self._part)
        show(self.reason, True)
        show(self.reasons, bool(options))
        heading = say("widget-case", id=scene.label) + f" · {store.name}" * (len(scene.stores) > 1)
        self.case.show(
            "marking",
            pictures({"own": one}, scene.column, scale, hidden=[self._part]),
            card=card(heading, task, prediction, scene.column, actual),
            kind=store.instances.kind,
        )

    def _actual(self, scene: Scene) -> float:
        return self._teaching.actual(scene.store, scene.position)

    def _choose(self, part: int) -> None:
        self._part = int(part)

    def _chosen(self, scene: Scene) -> Part:
        assert self._part is not None
        kind = self._teaching.kind(scene.store)
        return kind.part(scene.store.instance(scene.position), self._part)

    def _mark_here(self) -> None:
        scene, feedback = self.host.scene(), self._teaching.feedback
        case, actual = self._teaching.case(scene.position), self._actual(scene)
        feedback._add(Note(self._chosen(scene), case, _plain_outcome(scene.store.task, actual)))
        if np.isnan(actual) and all(note.key != (None, case.key) for note in feedback._notes):
            self._remark = say("feedback-needs-outcome")

    def _mark_everywhere(self) -> None:
        scene = self.host.scene()
        kind, part = self._teaching.kind(scene.store), self._chosen(scene)
        mark, has_training = kind.mark(part), scene.store.engine.space.reference is not None
        if has_training and not mark.occurs(kind.frame(kind.training)).any():
            self._remark = say("feedback-not-learnt", label=mark.label)
        else:
            self._teaching.feedback._add(Note(part, None))

    def _relabel(self) -> None:
        scene = self.host.scene()
        outcome = _plain_outcome(scene.store.task, self.outcome.value)
        self._teaching.feedback._add(Note(None, self._teaching.case(scene.position), outcome))

    def _undo(self, position: str) -> None:
        self._teaching.feedback.undo(int(position))

    def _save(self, _value: object) -> None:
        feedback = self._teaching.feedback
        self._saved = str(feedback.save(free_path("feedback", ".json"))), list(feedback._notes)

    def _retrain(self, _value: object) -> None:
        self.host.assign("model", self._teaching.retrain(self.host.scene().store))
        self.host.open_tab(ComparePage)

    def _name_part(self, scene: Scene, part: Part) -> str:
        with suppress(TypeError, ValueError):  # The note may be about another model.
            return self._teaching.kind(scene.store).mark(part).label
        return part.label


def _reasons(one: Attributions, column: int, evaluator: str, chosen: int | None) -> Options:
    """A case's features, the strongest first. A word stands once, for all its uses."""
    instances, features = one.instances, one.grouping.feature_of_part
    effects = np.nan_to_num(one.scores.contributions(column, evaluator))
    labels, texts = instances.part_labels(0), instances.part_texts(0)
    options = {}
    for part in np.argsort(-np.abs(effects), kind="stable").tolist():
        if features[part] not in options or part == chosen:
            label = labels[part]
            label = say("case-subject", label=label, value=texts[part]) if texts[part] else label
            effect = effect_text(effects[part], evaluator, one.task.unit)
            options[features[part]] = f"{label} ({effect})", part
    return list(options.values())


def _plain_outcome(task: Task, outcome: float) -> Plain:
    return plain(outcome if task.is_regression or np.isnan(outcome) else task.classes[int(outcome)])


def _name_outcome(task: Task, outcome: Plain) -> str:
    with suppress(ValueError):
        return outcome_text(task, read_outcome(outcome, task))
    return quoted(printable(outcome))
