"""Reference cases: those most like the one in view, and on request the typical ones."""

from typing import cast

from ..._analysis.prototypes import prototypes
from ..._inputs.table.rows import Rows
from ..._language.catalogue import say
from ..._web.examples import examples_html, prototype_tables, similar_cases, similar_table
from ..batch import Batch
from ..scene import Scene
from .base import Host, Page


class SimilarPage(Page):
    tab = "similar"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"prototypes": self._find_prototypes})

    def draw(self, scene: Scene) -> list[Batch]:
        store, own = scene.store, cast(Rows, scene.store.instance(scene.position))
        similar = store.keep(
            ("similar", scene.position),
            say("widget-finding-similar"),
            lambda: similar_cases(store.engine, own),
        )
        self.panel.show(
            "similar",
            similar=examples_html([similar_table(similar, scene.column)]),
            typical=store.kept("prototypes"),
        )
        return []

    def _find_prototypes(self, _value: object) -> None:
        store = self.host.scene().store

        def find() -> str:
            return examples_html(prototype_tables(prototypes(store.explainer)))

        store.keep("prototypes", say("widget-finding-typical"), find)
