"""What the explorer's traits stand for at one moment. Every page is drawn from this alone."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .._charts.base.figure import Figure
from .._methods.base import Method
from .._results.attributions import Attributions
from .store import Store


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene:
    stores: Sequence[Store]
    store: Store
    #: The methods that apply to the model in view, by name.
    methods: Mapping[str, Method]
    method_name: str
    position: int
    target_class: Hashable
    evaluator: str
    #: Values for the charts' parameters max_features, threshold and points.
    bars: Mapping[str, Any]

    @property
    def method(self) -> Method:
        return self.methods[self.method_name]

    @property
    def label(self) -> str:
        return self.store.ids[self.position]

    @property
    def one(self) -> Attributions:
        """The explanation of the case in view. The first use calls the model."""
        return self.store.explain(self.position, self.method)

    @property
    def column(self) -> int:
        """The class in view, as a column of the model's output."""
        task = self.store.task
        if self.target_class is None and task.default is None:
            return task.column(None, self.one.predictions[0])
        return task.column(self.target_class)

    def styled(self, figure: Figure) -> Figure:
        return figure.with_params(self.bars)
