"""What would change the answer: a search on request, whose finds go into the what-if editor."""

from collections.abc import Hashable
from typing import cast

from ..._analysis.counterfactuals import Counterfactuals, counterfactuals_of_case, recourse_of
from ..._inputs.table.rows import Rows
from ..._language.catalogue import say
from ..._utils.validation import as_list
from ..._web.recourse import author_view
from ..controls import button, column, disclosure, row
from ..editors import TableEditor
from ..names import NameList
from ..panel import Panel
from ..scene import Scene
from .base import Host
from .goal import Goal


class Recourse:
    def __init__(self, host: Host, editor: TableEditor) -> None:
        self._host, self._editor = host, editor
        options, scene = host.given.counterfactuals, host.scene()
        names = as_list(options.get("fixed"))
        features = [f for s in scene.stores for f in cast(Rows, s.instances).space.features]
        fixed = [f.label for f in features if any(n in names for n in [f.name, *f.values.columns])]
        labels = [feature.label for feature in features]
        self.fixed = NameList(say("widget-fixed"), "feature", labels, host.act, chosen=fixed)
        self.goal = Goal(scene.store.task, options, host)
        self.search = button(
            say("control-search"), host.act, self._search, say("widget-search-changes")
        )
        self.panel = Panel(host.act, {"apply": self._apply})
        controls = row(self.fixed.box, self.goal.target, self.goal.level, self.search)
        self.drawer = column(controls, self.fixed.panel, self.panel)
        self.toggle = disclosure(
            say("control-counterfactuals"), say("widget-changes-hint"), self.drawer
        )

    def draw(self, scene: Scene) -> None:
        self.goal.draw(scene)
        found = None if self.fixed.is_mistyped else scene.store.kept(self._key(scene))
        self.panel.show("recourse", view=None if found is None else author_view(found))

    def _key(self, scene: Scene) -> Hashable:
        return "changes", scene.position, frozenset(self.fixed.chosen), *self.goal.options.values()

    def _search(self) -> None:
        if not self.fixed.is_mistyped:
            self._find()

    def _find(self) -> Counterfactuals:
        scene = self._host.scene()
        own = cast(Rows, scene.store.instance(scene.position))
        fixed = [f.name for f in own.space.features if f.label in self.fixed.chosen]
        options = {**self._host.given.counterfactuals, **self.goal.options, "fixed": fixed}
        return scene.store.keep(
            self._key(scene),
            say("widget-finding-changes"),
            lambda: counterfactuals_of_case(scene.store.engine, own, options),
        )

    def _apply(self, number: str) -> None:
        found = recourse_of(self._find())
        self._editor.reset()
        for change in found.alternatives[int(number)].changes:
            self._editor.assign(found.features[change.number].column_names, change.after)
