"""Rewriting a copy of a text, and hiding regions of a copy of an image."""

from typing import cast

import ipywidgets as w

from ..._charts.media.texts import text_pieces
from ..._inputs.images.pictures import SegmentedImages
from ..._results.instances import Instances
from ..controls import Act, column, named, on_change
from ..scene import Scene
from .base import Editor


class TextEditor(Editor):
    hint = "Edit the text, and the model answers as you type."

    def __init__(self, act: Act) -> None:
        self._text: str | None = None
        self.widget = named(w.Textarea(rows=4), "The text to try")
        on_change(self.widget, act, lambda text: setattr(self, "_text", text))

    def reset(self) -> None:
        self._text = None

    def edited(self, scene: Scene) -> Instances:
        if self._text is None:
            return scene.store.instance(scene.position)
        return scene.store.engine.split([self._text])

    def draw(self, scene: Scene) -> None:
        if self._text is None:
            self.widget.value = "".join(text_pieces(scene.store.instances, scene.position))


class ImageEditor(Editor):
    """Its control is the overlay in the page's panel."""

    hint = "Click regions of the coloured copy to hide them, and the model answers again."

    def __init__(self) -> None:
        self.widget = column()
        self.hidden: set[int] = set()
        self._instances: Instances | None = None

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
