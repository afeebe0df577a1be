"""Rewriting a copy of a text, and hiding regions of a copy of an image."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, cast

import ipywidgets as w

from ..._inputs.images.pictures import SegmentedImages
from ..._inputs.mixed.space import MixedRows
from ..._language.catalogue import Message, say
from ..._results.instances import Instances
from ..controls import Act, column, named, on_change
from ..scene import Scene
from .base import Editor


class TextEditor(Editor):
    hint = Message("widget-edit-text")

    def __init__(self, act: Act) -> None:
        self._text: str | None = None
        self.widget = named(w.Textarea(rows=4), say("widget-text"))
        on_change(self.widget, act, lambda text: setattr(self, "_text", text))

    def reset(self) -> None:
        self._text = None

    def edited(self, scene: Scene) -> Instances:
        if self._text is None:
            return scene.store.instance(scene.position)
        return scene.store.engine.split([self._text])

    def draw(self, scene: Scene) -> None:
        if self._text is None:
            self.widget.value = "".join(scene.store.instances.pieces(scene.position))


class MixedEditor(Editor):
    """A box for each text of a row."""

    hint = Message("widget-edit-text")

    def __init__(self, act: Act) -> None:
        self._act, self.widget = act, column()
        #: By column.
        self._boxes: dict[Hashable, w.Textarea] = {}
        self._texts: dict[Hashable, str] = {}

    def reset(self) -> None:
        self._texts.clear()

    def edited(self, scene: Scene) -> Instances:
        own = cast(MixedRows, scene.store.instance(scene.position))
        if not self._texts:
            return own
        frame = own.rows.frame.copy()
        for name in self._texts.keys() & set(frame.columns):
            frame[name] = self._texts[name]
        return scene.store.engine.split(frame)

    def draw(self, scene: Scene) -> None:
        own, shown = cast(MixedRows, scene.store.instances), []
        for number, texts in own.texts.items():
            feature = own.rows.schema.features[number]
            if feature.name not in self._boxes:
                box = self._boxes[feature.name] = named(w.Textarea(rows=4), feature.label)
                on_change(box, self._act, partial(self._texts.__setitem__, feature.name))
            shown.append(self._boxes[feature.name])
            if feature.name not in self._texts:
                shown[-1].value = "".join(texts.pieces(scene.position))
        self.widget.children = shown


class ImageEditor(Editor):
    """Its control is the overlay in the page's panel."""

    hint = Message("widget-edit-image")

    def __init__(self) -> None:
        self.widget = column()
        self.hidden: set[int] = set()
        self._instances: Instances | None = None

    def actions(self) -> dict[str, Callable[[Any], object]]:
        return {"region": self.toggle}

    def picture_options(self) -> dict[str, Any]:
        return {"hidden": sorted(self.hidden)}

    def toggle(self, part: int) -> None:
        self.hidden ^= {part}

    def reset(self) -> None:
        self.hidden = set()

    def is_untouched(self, before: Instances, after: Instances) -> bool:
        return not self.hidden  # Hiding a region need not change a pixel.

    def edited(self, scene: Scene) -> Instances:
        own = cast(SegmentedImages, scene.store.instance(scene.position))
        return own.without(self.hidden) if self.hidden else own

    def draw(self, scene: Scene) -> None:
        # Another model may divide the image in another way.
        if scene.store.instances is not self._instances:
            self._instances = scene.store.instances
            self.reset()
