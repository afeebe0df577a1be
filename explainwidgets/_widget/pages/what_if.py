"""Editing a copy of the case, with the live model's answer before and after."""

from dataclasses import dataclass
from functools import partial

from ..._charts.case.instance import instance_figure
from ..._language.catalogue import say
from ..._results.evaluators import effect_text
from ..._results.task import Task
from ..._study.verdicts import Card, card
from ..._utils.arrays import FloatArray
from ..batch import Batch
from ..controls import button, column, row
from ..editors import TableEditor
from ..kinds import kind_of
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
    tab = "what-if"

    def __init__(self, host: Host) -> None:
        self.editor = kind_of(host.scene().store.instances).editor(host.act)
        super().__init__(host, self.editor.actions())
        self.recourse: Recourse | None = None
        self._position: int | None = None
        self.reset = button(
            say("control-reset"), host.act, self.editor.reset, say("widget-reset-hint")
        )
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
        if before := drawn.get("before-picture"):
            before["options"] |= editor.picture_options()
        outputs = [one.predictions[0] for one in explained.values()]
        headings = [say("widget-before", id=scene.label), say("widget-after")]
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
            summary=str(editor.hint) if untouched else shift(store.task, outputs, view[0]),
        )
        return []


def shift(task: Task, outputs: list[FloatArray], column: int) -> str:
    """How the output in view moved between two predictions, in a sentence."""
    text, scale = partial(task.show_output, column=column), task.own_scale
    old, new = (float(output[column]) for output in outputs)
    values = {"old": text(old), "new": text(new), **task.naming(column)}
    if abs(new - old) <= 1e-12 * abs(old):
        return say("widget-stays", **values)
    if text(old) == text(new):
        return say("widget-stays-near", effect=effect_text(new - old, scale, task.unit), **values)
    return say("widget-moves", **values)
