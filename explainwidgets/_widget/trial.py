"""The cut-offs and costs that the user is trying, which every tab follows."""

from collections.abc import Hashable
from dataclasses import dataclass

from .._study.cutoffs import Costs
from .store import Store


@dataclass(eq=False)
class Trial:
    #: By the user's key for each model. Moving a cut-off replaces that model's store.
    stores: dict[Hashable, Store]
    costs: Costs | None

    @property
    def state(self) -> Hashable:
        return self.costs, *((own.engine.model, own.task.threshold) for own in self.stores.values())

    def move(self, store: Store, cut_off: float) -> None:
        key = next(key for key, own in self.stores.items() if own is store)
        self.stores[key] = store.deciding_at(cut_off)
