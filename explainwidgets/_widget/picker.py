"""Picking a case: search, filters, position, previous and next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w
import numpy as np

from .._inputs.table.rows import Rows
from .._study.lists import list_keys, list_title
from .._utils.arrays import IntArray
from .._utils.validation import counted
from .controls import Act, Options, button, disclosure, dropdown, named, offer, on_change, row, show
from .selection import Filters, Having, select
from .store import Store

_ANY = ("any", -1)


class Picker:
    """Keeps the filters, and moves among the cases that pass them. `go` opens a position."""

    def __init__(self, stores: Sequence[Store], act: Act, go: Callable[[int], None]) -> None:
        self.filters = Filters()
        self.positions: IntArray = np.arange(len(stores[0].instances))
        self._stores, self._go = stores, go
        self._store = stores[0]
        self._lists = list_keys(
            self._store.task, not np.isnan(self._store.outcomes).all(), len(stores)
        )
        self._rank: int | None = 0
        self._values: tuple[object, Options] = (None, [])

        self.previous = button("‹", act, partial(self._move, -1), "Previous case")
        self.next = button("›", act, partial(self._move, 1), "Next case")
        self.number = on_change(named(w.IntText(), "Position among these cases"), act, self._jump)
        self.count = w.HTML()
        hint = "Search IDs and texts" if self._store.instances.kind == "text" else "Search by ID"
        self.search = named(w.Text(placeholder=hint, continuous_update=False), hint)
        on_change(self.search, act, lambda text: self.narrow(search=text))
        self.listed = dropdown("Show", act, lambda name: self.narrow(listed=name or None))
        self.predicted = dropdown("Predicted", act, lambda at: self.narrow(predicted=_given(at)))
        self.actual = dropdown("Actual", act, lambda at: self.narrow(actual=_given(at)))
        self.feature = dropdown("Feature", act, self._choose_feature)
        self.value = dropdown("Value", act, self._choose_value)
        self.clear = button("Clear filters", act, self._clear)

        self.drawer = row(self.predicted, self.actual, self.feature, self.value)
        self.toggle = disclosure("Filters", "Filter by class or by a feature's value", self.drawer)
        steps = row(self.previous, self.next, self.number, self.count, name="ew-steps")
        self.controls = [steps, self.search, self.listed, self.toggle, self.clear]

    def narrow(self, **changes: Any) -> None:
        """Change some filters, and open the first case that passes."""
        filters = replace(self.filters, **changes)
        before, self.positions = self.positions, select(filters, self._store, self._stores)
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

    def draw(self, store: Store, position: int) -> None:
        if store is not self._store:
            self.positions = select(self.filters, store, self._stores)
            self._store = store
        found = np.flatnonzero(self.positions == position)
        rank = self._rank = int(found[0]) if len(found) else None
        total, filters = len(self.positions), self.filters
        self.number.value = 0 if rank is None else rank + 1
        self.number.disabled = total == 0
        self.previous.disabled = not rank
        self.next.disabled = total == 0 or rank == total - 1
        self.count.value = f"of {counted(total, 'case')}"
        self.search.value = filters.search
        lists = [("all cases", ""), *((list_title(key).lower(), key) for key in self._lists)]
        offer(self.listed, lists, filters.listed or "")
        classes = [_ANY, *zip(store.task.labels, range(len(store.task.classes)), strict=False)]
        known = not np.isnan(store.outcomes).all()
        offer(self.predicted, classes, _or_any(filters.predicted))
        offer(self.actual, classes if known else [_ANY], _or_any(filters.actual))
        self._draw_having(filters.having)
        show(self.clear, filters != Filters())
        show(self.toggle, len(classes) > 1 or len(self.feature.options) > 1)

    @property
    def remark(self) -> str:
        """Why the case on show is not one of those counted, if it is not."""
        if len(self.positions) == 0:
            return "No case matches the search and filters."
        return "This case is outside the search and filters." if self._rank is None else ""

    def _draw_having(self, having: Having | None) -> None:
        instances = self._store.instances if having is None else having.instances
        features: Options = []
        if isinstance(instances, Rows):
            features = [(feature.label, at) for at, feature in enumerate(instances.space.features)]
        elif having is not None:
            features = [(having.word, having.feature)]
        self.feature.description = instances.part_noun.capitalize()
        offer(self.feature, [_ANY, *features], -1 if having is None else having.feature)
        level = None if having is None else having.level
        offer(self.value, [_ANY, *self._value_options(having)], _or_any(level))

    def _value_options(self, having: Having | None) -> Options:
        if having is None or not isinstance(having.instances, Rows):
            return []
        if self._values[0] != (key := replace(having, level=None)):
            feature = having.instances.space.features[having.feature]
            counts = np.bincount(feature.locate(having.instances.frame))
            texts = [(f"{feature.levels[at]} ({counts[at]:,})", at) for at in counts.nonzero()[0]]
            self._values = (key, texts)
        return self._values[1]

    def _move(self, by: int) -> None:
        self._jump(1 if self._rank is None else self._rank + 1 + by)

    def _jump(self, number: int) -> None:
        if len(self.positions):
            self._go(int(self.positions[min(max(number, 1), len(self.positions)) - 1]))

    def _choose_feature(self, feature: int) -> None:
        having = self.filters.having
        instances = self._store.instances if having is None else having.instances
        self.narrow(having=None if feature < 0 else Having(instances, feature))

    def _choose_value(self, level: int) -> None:
        if self.filters.having is not None:
            self.narrow(having=replace(self.filters.having, level=_given(level)))

    def _clear(self) -> None:
        self.filters = Filters()
        self.positions = np.arange(len(self._store.instances))


def _given(option: int) -> int | None:
    return None if option < 0 else int(option)


def _or_any(value: int | None) -> int:
    return -1 if value is None else value
