"""Editing a copy of the case, with the live model's answer before and after."""

from collections.abc import Callable
from dataclasses import dataclass

from ..._charts.case.instance import instance_figure
from ..._language.formats import percent, show_number
from ..._results.evaluators import effect_text
from ..._results.task import Task
from ..._study.verdicts import Card, card
from ..._utils.arrays import FloatArray
from ..batch import Batch
from ..controls import button, column, row
from ..editors import Editor, ImageEditor, TableEditor, TextEditor
from ..pictures import pictures
from ..scene import Scene
from .base import Host, Page, on_one_scale
from .recourse import Recourse


@dataclass(frozen=True)
class Version:
    """The case before or after, which is also the slot of its chart."""

    slot: str
    card: Card
    caveats: list[str]


class WhatIfPage(Page):
    title = "What if"

    def __init__(self, host: Host) -> None:
        kind = host.scene().store.instances.kind
        self.editor: Editor
        self.recourse: Recourse | None = None
        actions = {}
        if kind == "table":
            self.editor = TableEditor(host.act)
        elif kind == "text":
            self.editor = TextEditor(host.act)
        else:
            self.editor = ImageEditor()
            actions["region"] = self.editor.toggle
        super().__init__(host, actions)
        self._position: int | None = None
        self.reset = button("Reset", host.act, self.editor.reset, "Restore the case's own values")
        if isinstance(self.editor, TableEditor):
            self.recourse = Recourse(host, self.editor)
            below = [row(self.editor.other, self.reset, self.recourse.toggle), self.recourse.drawer]
        else:
            below = [row(self.reset)]
        self.widget = column(self.editor.widget, *below, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        store, editor = scene.store, self.editor
        if scene.position != self._position:
            self._position = scene.position
            editor.reset()
        editor.draw(scene)
        self.reset.disabled = False
        if self.recourse is not None:
            self.recourse.draw(scene)
        own, edited = store.instance(scene.position), editor.edited(scene)
        untouched = self.reset.disabled = editor.is_untouched(own, edited)
        explained = {"before": scene.one}
        if not untouched:
            explained["after"] = store.explain(scene.position, scene.method, edited)
        view = (scene.column, scene.evaluator)
        figures = {
            slot: scene.styled(instance_figure(one, *view)) for slot, one in explained.items()
        }
        drawn = pictures({f"{slot}-picture": one for slot, one in explained.items()}, *view)
        if isinstance(editor, ImageEditor):
            drawn["before-picture"]["options"]["hidden"] = sorted(editor.hidden)
        outputs = [one.predictions[0] for one in explained.values()]
        headings = [f"Case {scene.label} as it is", "With your changes"]
        versions = [
            Version(slot, card(heading, store.task, output, view[0]), one.caveats(*view))
            for (slot, one), heading, output in zip(
                explained.items(), headings, outputs, strict=False
            )
        ]
        self.panel.show(
            "what_if",
            {**on_one_scale(figures), **drawn},
            versions=versions,
            changes=[] if untouched else editor.changes(own, edited),
            summary=editor.hint if untouched else shift(store.task, outputs, view[0]),
        )
        return []


def shift(task: Task, outputs: list[FloatArray], column: int) -> str:
    """How the output in view moved between two predictions, in a sentence."""
    text: Callable[[float], str]
    subject, text, scale = "The prediction", show_number, "prediction"
    if not task.is_regression:
        subject, text, scale = f"The chance of “{task.labels[column]}”", percent, "probability"
    old, new = (float(output[column]) for output in outputs)
    if abs(new - old) <= 1e-12 * abs(old):
        return f"{subject} stays at {text(old)}."
    if text(old) == text(new):
        return f"{subject} stays near {text(old)} ({effect_text(new - old, scale)})."
    return f"{subject} goes from {text(old)} to {text(new)}."
