"""The model level of images: examples of each kind of mistake, and of each predicted class."""

import numpy as np

from ..._charts.media.gallery import shelves
from ..._language.catalogue import say
from ..._study.scoring import score_sentence
from ..._study.verdicts import answer_text
from ..._web.panels import MediaSlot
from ..batch import Batch
from ..pictures import pictures
from ..scene import Scene
from .base import Host, Page


class GalleryPage(Page):
    """Only the examples are explained, each for its own predicted class."""

    tab = "model"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"open": lambda at: host.open_case(int(at)), "shelf": self._filter})

    def draw(self, scene: Scene) -> list[Batch]:
        store, cases = scene.store, scene.store.cases()
        groups = shelves(cases)
        examples = np.unique(np.concatenate([shelf.examples for shelf in groups]))
        batch = store.batch(scene.method, examples)
        tiles: dict[str, MediaSlot] = {}
        results = batch.results()
        for at, position in enumerate(examples[batch.positions].tolist()):
            assert results is not None
            one, column = (
                {f"tile-{position}": results.take(np.array([at]))},
                cases.predicted[position],
            )
            tiles |= pictures(one, column, scene.evaluator, compact=True)
        n_others = len(store.ids) - len(np.unique(np.concatenate([g.members for g in groups])))
        self.panel.show(
            "gallery",
            tiles,
            shelves=groups,
            captions={
                at: say(
                    "widget-tile",
                    id=store.ids[at],
                    answer=answer_text(store.task, cases.outputs[at]),
                )
                for at in examples
            },
            performance=score_sentence(cases),
            task=store.task.naming(0)["task"],
            can_filter=not store.task.is_regression,
            n_others=n_others,
        )
        return [batch]

    def _filter(self, member: str) -> None:
        """Step through the cases whose predicted and actual classes are those of this one."""
        cases, at = self.host.scene().store.cases(), int(member)
        actual = int(cases.outcomes[at]) if cases.labelled[at] else None
        self.host.picker.show_only(predicted=int(cases.predicted[at]), actual=actual)
        self.host.open_case(None)
