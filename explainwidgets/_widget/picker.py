"""Picking a case: search, filters, position, previous and next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import ipywidgets as w
import numpy as np

from .._language.catalogue import say
from .._study.lists import list_keys
from .._utils.arrays import IntArray
from .controls import Act, Options, button, disclosure, dropdown, named, offer, on_change, row, show
from .kinds import kind_of
from .scene import Scene
from .selection import Filters, Having, select


class Picker:
    """Keeps the filters, and moves among the cases that pass them. `go` opens a position."""

    def __init__(self, scene: Callable[[], Scene], act: Act, go: Callable[[int], None]) -> None:
        stores = scene().stores
        self.filters = Filters()
        self.positions: IntArray = np.arange(len(stores[0].instances))
        self._scene, self._go = scene, go
        self._store = stores[0]
        #: What the positions were selected from, apart from the filters.
        self._source: object = None
        self._rank: int | None = 0
        self._values: tuple[object, Options] = (None, [])

        self.previous = button("‹", act, partial(self._move, -1), say("widget-previous"))
        self.next = button("›", act, partial(self._move, 1), say("widget-next"))
        self.number = on_change(named(w.IntText(), say("widget-position")), act, self._jump)
        self.count = w.HTML()
        hint = say("widget-search-hint", kind=self._store.instances.kind)
        self.search = named(w.Text(placeholder=hint, continuous_update=False), hint)
        on_change(self.search, act, lambda text: self.narrow(search=text))
        self.listed = dropdown(
            say("widget-show"), act, lambda name: self.narrow(listed=name or None)
        )
        self.predicted = dropdown(
            say("control-predicted"), act, lambda at: self.narrow(predicted=_given(at))
        )
        self.actual = dropdown(
            say("control-actual"), act, lambda at: self.narrow(actual=_given(at))
        )
        self.feature = dropdown(say("control-feature"), act, self._choose_feature)
        self.value = dropdown(say("control-value"), act, self._choose_value)
        self.reason = dropdown(say("list-main-reason"), act, self._choose_reason)
        self.clear = button(say("widget-clear"), act, self._clear)

        self.drawer = row(self.predicted, self.actual, self.reason, self.feature, self.value)
        self.toggle = disclosure(say("widget-filters"), say("widget-filters-hint"), self.drawer)
        steps = row(self.previous, self.next, self.number, self.count, name="ew-steps")
        self.controls = [steps, self.search, self.listed, self.toggle, self.clear]

    def narrow(self, **changes: Any) -> None:
        """Change some filters, and open the first case that passes."""
        filters = replace(self.filters, **changes)
        before, self.positions = self.positions, select(filters, self._scene())
        self.filters = filters
        if filters.having is not None:
            self.toggle.value = True
        if len(self.positions) and not np.array_equal(before, self.positions):
            self._go(int(self.positions[0]))

    def show_only(self, **wanted: Any) -> None:
        """Replace all the filters, for a link that promises some cases, and open the first."""
        self._clear()
        self.narrow(**wanted)
        self._jump(1)

    def draw(self, scene: Scene) -> None:
        store = scene.store
        if (source := (store, *scene.stores, id(scene.method))) != self._source:
            self.positions = select(self.filters, scene)
            self._store, self._source = store, source
        found = np.flatnonzero(self.positions == scene.position)
        rank = self._rank = int(found[0]) if len(found) else None
        total, filters = len(self.positions), self.filters
        self.number.value = 0 if rank is None else rank + 1
        self.number.disabled = total == 0
        self.previous.disabled = not rank
        self.next.disabled = total == 0 or rank == total - 1
        self.count.value = escape(say("widget-total", n=total))
        self.search.value = filters.search
        known = not np.isnan(scene.stores[0].outcomes).all()
        keys = list_keys(store.task, known, len(scene.stores))
        lists = [(say("widget-list", list=key or "all"), key) for key in ["", *keys]]
        offer(self.listed, lists, filters.listed or "")
        classes = [_any(), *zip(store.task.labels, range(len(store.task.classes)), strict=False)]
        offer(self.predicted, classes, _or_any(filters.predicted))
        offer(self.actual, classes if known else [_any()], _or_any(filters.actual))
        self._draw_having(filters.having)
        offer(self.reason, [_any(), *self._reason_options(scene)], filters.reason or -1)
        show(self.clear, filters != Filters())
        show(self.toggle, len(classes) > 1 or len(self.feature.options) > 1)

    @property
    def remark(self) -> str:
        """Why the case on show is not one of those counted, or a filter that no control shows."""
        if len(self.positions) == 0:
            return say("widget-none-found")
        if self._rank is None:
            return say("widget-outside")
        segment = self.filters.segment
        return "" if segment is None else say("segment-only", rule=segment.rule)

    def _draw_having(self, having: Having | None) -> None:
        instances = self._store.instances if having is None else having.instances
        features = kind_of(instances).having.features(instances, having)
        self.feature.description = say("noun-part-capital", part=instances.part_noun)
        offer(self.feature, [_any(), *features], -1 if having is None else having.feature)
        level = None if having is None else having.level
        offer(self.value, [_any(), *self._value_options(having)], _or_any(level))

    def _reason_options(self, scene: Scene) -> Options:
        """A table's features. Once one is chosen, every case is explained, and they are counted."""
        instances, chosen = scene.store.instances, self.filters.reason
        if chosen is None:
            labels = instances.part_labels(0) if instances.has_levels else []
            return [(label, label) for label in dict.fromkeys(labels)]
        others = select(replace(self.filters, reason=None), scene)
        counts = scene.store.main_reasons(scene.method).iloc[others].value_counts().to_dict()
        counts.setdefault(chosen, 0)
        return [(say("list-counted", label=name, n=n), name) for name, n in counts.items()]

    def _choose_reason(self, label: str | int) -> None:
        self.narrow(reason=label if isinstance(label, str) else None)

    def _value_options(self, having: Having | None) -> Options:
        if having is None:
            return []
        if self._values[0] != (key := replace(having, level=None)):
            self._values = (key, having.values())
        return self._values[1]

    def _move(self, by: int) -> None:
        self._jump(1 if self._rank is None else self._rank + 1 + by)

    def _jump(self, number: int) -> None:
        if len(self.positions):
            self._go(int(self.positions[min(max(number, 1), len(self.positions)) - 1]))

    def _choose_feature(self, feature: int) -> None:
        having = self.filters.having
        instances = self._store.instances if having is None else having.instances
        self.narrow(having=None if feature < 0 else kind_of(instances).having(instances, feature))

    def _choose_value(self, level: int) -> None:
        if self.filters.having is not None:
            self.narrow(having=replace(self.filters.having, level=_given(level)))

    def _clear(self) -> None:
        self.filters = Filters()
        self.positions = np.arange(len(self._store.instances))


def _any() -> tuple[str, int]:
    return say("widget-any"), -1


def _given(option: int) -> int | None:
    return None if option < 0 else int(option)


def _or_any(value: int | None) -> int:
    return -1 if value is None else value
