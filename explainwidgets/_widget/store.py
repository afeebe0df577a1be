"""All that the explorer has asked of one model, kept so that nothing is asked twice."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from .._analysis.common import sample
from .._core.arrays import FloatArray, IntArray
from .._core.batches import predict_instances
from .._core.instances import Instances
from .._core.results import Averages, Explanations
from .._core.seeds import generator
from .._core.task import Task
from .._explainer import Explainer
from .._inputs.text import Texts
from .._methods.base import Method
from .._views.cases import Cases
from .batch import Batch

#: The model view averages over a sample of this many cases, until the user asks for them all.
SAMPLE = 2_000
#: Methods are compared on this many.
_COMMON_SAMPLE = 100
#: Predicting every case reports its progress after so many.
_PREDICTED_AT_ONCE = {"table": 10_000, "text": 500, "image": 16}

#: Says what the kernel is busy with, and what share of it is done if that is known.
Say = Callable[[str, float | None], None]
T = TypeVar("T")


@dataclass(eq=False)
class _Work:
    """What one method has computed."""

    #: Held so that its id, which is the key to this, stays its own.
    method: Method
    explained: dict[tuple[int, int | None], Explanations] = field(default_factory=dict)
    cases: Batch | None = None
    common: Batch | None = None
    reference: Batch | None = None


@dataclass(eq=False, repr=False)
class Store:
    """One model and the cases as it sees them. Everything is computed on first use."""

    name: str
    explainer: Explainer
    instances: Instances
    #: The model's task, with the user's decision threshold.
    task: Task
    outcomes: FloatArray
    ids: list[str]
    say: Say
    _work: dict[int, _Work] = field(default_factory=dict)
    _kept: dict[Hashable, Any] = field(default_factory=dict)

    @cached_property
    def searched(self) -> "pd.Series[str]":
        """What a search looks through: each ID, and on the next line a text's content."""
        lines = self.ids
        if isinstance(self.instances, Texts):
            items = self.instances.items
            lines = [f"{label}\n{item.text}" for label, item in zip(lines, items, strict=True)]
        return pd.Series([line.casefold() for line in lines], dtype=object)

    def evaluators(self, method: Method) -> tuple[str, ...]:
        """The method's scales; or a ValueError on why it does not apply to this model."""
        return method._evaluators(self.explainer._context)

    def usable(self, methods: Mapping[str, Method]) -> list[str]:
        """The names of the methods that apply."""
        return [name for name, method in methods.items() if self._applies(method)]

    def instance(self, position: int) -> Instances:
        return self.instances.take(np.array([position]))

    def explain(
        self, position: int, method: Method, edited: Instances | None = None
    ) -> Explanations:
        """The explanation of one case, or of an edited copy of it."""
        explained = self._work_of(method).explained
        key = (position, None if edited is None else int(edited.keys()[0]))
        if key not in explained:
            self.say("Explaining this case", None)
            instance = self.instance(position) if edited is None else edited
            results = self.explainer._explain(instance, method, on_progress=lambda *_: None)
            explained[key] = replace(results, _task=self.task)
        return explained[key]

    def cases(self) -> Cases:
        """The prediction for every case."""
        return self.keep("cases", "Predicting every case", self._predict)

    def batch(self, method: Method, chosen: IntArray | None = None) -> Batch:
        """The model level's explanations: of a sample, or of chosen cases, always the same."""
        work = self._work_of(method)
        if work.cases is None:
            some = self.instances if chosen is None else self.instances.take(chosen)
            work.cases = Batch("Explaining the cases", self.explainer, some, method, SAMPLE)
        return work.cases

    def common_sample(self, method: Method) -> Batch:
        """The explanations of a few cases, which are the same ones for every method."""
        work = self._work_of(method)
        if work.common is None:
            rng = generator(self.explainer._context.random_state, "common sample")
            some = self.instances.take(sample(len(self.instances), _COMMON_SAMPLE, rng))
            work.common = Batch("Explaining the cases", self.explainer, some, method, None)
        return work.common

    def explained_cases(self, batch: Batch, results: Explanations) -> Cases:
        """The predictions and outcomes of a batch's results."""
        return Cases(self.task, results._scores.predictions, self.outcomes[batch.positions])

    def averages(self, method: Method) -> tuple[Explanations | None, list[Batch]]:
        """The reference rows' explanations behind the thin bars, or the work that they await."""
        averaged = method._for_averages() if self.instances.kind == "table" else None
        if averaged is None:
            return None, []
        # The explainer keeps them, so that its charts and reports share them with us.
        cache, key, work = (
            self.explainer._context.cache,
            ("reference", averaged),
            self._work_of(method),
        )
        if key not in cache or cache[key].note:
            if work.reference is None:
                rows, title = self.explainer._averaged_rows(), "Averaging over training cases"
                work.reference = Batch(title, self.explainer, rows, averaged, None)
            if not work.reference.finished:
                return None, [work.reference]
            cache[key] = Averages(work.reference.results())
        return cache[key].results, []

    def watched(self, doing: str) -> Explainer:
        """The explainer, with its progress shown in the widget."""
        return self.explainer._watched(lambda done, total: self.say(doing, done / total))

    def kept(self, key: Hashable) -> Any:
        """What `keep` has computed, or else None."""
        return self._kept.get(key)

    def keep(self, key: Hashable, doing: str, compute: Callable[[], T]) -> T:
        """The result of some slow work, which is announced the first time and then remembered."""
        if key not in self._kept:
            self.say(doing, None)
            self._kept[key] = compute()
        result: T = self._kept[key]
        return result

    def _applies(self, method: Method) -> bool:
        key = ("applies", id(self._work_of(method).method))
        if key not in self._kept:
            try:
                self._kept[key] = bool(self.evaluators(method))
            except ValueError:
                self._kept[key] = False
        return bool(self._kept[key])

    def _work_of(self, method: Method) -> _Work:
        return self._work.setdefault(id(method), _Work(method))

    def _predict(self) -> Cases:
        total, size = len(self.instances), _PREDICTED_AT_ONCE[self.instances.kind]
        chunks = []
        for start in range(0, total, size):
            chunk = self.instances.take(np.arange(start, min(start + size, total)))
            chunks.append(predict_instances(self.explainer._context.model.predict, chunk))
            self.say("Predicting every case", (start + len(chunk)) / total)
        return Cases(self.task, np.concatenate(chunks), self.outcomes)
