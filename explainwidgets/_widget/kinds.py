"""What differs in the explorer between tables, texts and images: one entry for each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._charts.media.images import image_data
from .._results.instances import InstanceData
from .controls import Act
from .editors import Editor, ImageEditor, MixedEditor, TableEditor, TextEditor
from .selection import Having, HavingValue


@dataclass(frozen=True, kw_only=True)
class WidgetKind:
    editor: Callable[[Act], Editor]
    #: The tabs after "What if" that are this kind's own, as keys of `pages.KIND_PAGES`.
    pages: tuple[str, ...]
    #: The filter on a feature.
    having: type[Having] = Having
    #: The source of an instance's picture, if it has one.
    picture: Callable[[InstanceData, int], list[str] | dict[str, Any]] | None = None
    #: The charts of additive contributions, the default first.
    additive_charts: tuple[str, ...] = ("instance", "waterfall", "force")
    #: The most features that a model chart is given; None for all.
    max_features: int | None = None
    has_rationales: bool = False
    #: Whether sampling takes so long that each method waits to be asked for.
    is_costly: bool = False


_KINDS = {
    "table": WidgetKind(
        editor=TableEditor,
        pages=("similar", "features", "contrast"),
        having=HavingValue,
        additive_charts=("waterfall", "force", "instance"),
    ),
    "text": WidgetKind(
        editor=TextEditor,
        pages=("words",),
        picture=lambda texts, at: texts.pieces(at),
        max_features=500,
        has_rationales=True,
    ),
    "mixed": WidgetKind(
        editor=MixedEditor,
        pages=("words",),
        picture=lambda rows, at: rows.pieces(at),
        max_features=500,
    ),
    "image": WidgetKind(
        editor=lambda _act: ImageEditor(), pages=("gallery",), picture=image_data, is_costly=True
    ),
}


def kind_of(instances: InstanceData) -> WidgetKind:
    return _KINDS[instances.kind]
