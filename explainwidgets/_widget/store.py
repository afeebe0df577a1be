"""All that the explorer has asked of one model, kept so that nothing is asked twice."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from .._engine import Engine
from .._language.catalogue import say
from .._methods.base import Method
from .._results.attributions import Attributions, Averages
from .._results.instances import Instances
from .._results.top_reasons import main_reasons, top_reasons
from .._study.predictions import Predictions
from .._study.study import ModelStudy
from .._utils.arrays import IntArray
from .._utils.seeds import sample
from .batch import Batch

#: The model view averages over a sample of this many cases, until the user asks for them all.
SAMPLE = 2_000
#: Methods are compared on this many.
_COMMON_SAMPLE = 100
#: Says what the kernel is busy with, and what share of it is done if that is known.
Announce = Callable[[str, float | None], None]
T = TypeVar("T")


@dataclass(eq=False)
class _Work:
    """What one method has computed."""

    #: Held so that its id, which is the key to this, stays its own.
    method: Method
    explained: dict[tuple[int, int | None], Attributions] = field(default_factory=dict)
    cases: Batch | None = None
    common: Batch | None = None
    reference: Batch | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Store(ModelStudy):
    """A model and its cases, with what the explorer has computed of them on first use."""

    ids: list[str]
    announce: Announce
    _work: dict[int, _Work] = field(default_factory=dict)
    _kept: dict[Hashable, Any] = field(default_factory=dict)
    #: What `keep` was told holds at any cut-off.
    _lasting: dict[Hashable, Any] = field(default_factory=dict)

    def deciding_at(self, cut_off: float) -> "Store":
        """This store at another cut-off, less whatever depended on the old one."""
        engine = self.engine.deciding_at(cut_off)
        return replace(self, engine=engine, task=engine.task, _kept={})

    @cached_property
    def searched(self) -> "pd.Series[str]":
        """What a search looks through: each ID, and on the next line a text's content."""
        lines = (f"{label}\n{self.instances.searchable(at)}" for at, label in enumerate(self.ids))
        return pd.Series([line.casefold() for line in lines], dtype=object)

    def usable(self, methods: Mapping[str, Method]) -> list[str]:
        """The names of the methods that apply."""
        return [name for name, method in methods.items() if self._applies(method)]

    def instance(self, position: int) -> Instances:
        return self.instances.take(np.array([position]))

    def explain(
        self, position: int, method: Method, edited: Instances | None = None
    ) -> Attributions:
        """The explanation of one case, or of an edited copy of it."""
        explained = self._work_of(method).explained
        key = (position, None if edited is None else int(edited.keys()[0]))
        if key not in explained:
            self.announce(say("widget-explaining-one"), None)
            instance = self.instance(position) if edited is None else edited
            explained[key] = self.watched(say("widget-explaining-one")).explain(instance, method)
        if explained[key].task != self.task:
            explained[key] = replace(explained[key], task=self.task)
        return explained[key]

    def cases(self) -> Predictions:
        """The prediction for every case."""
        doing = say("widget-predicting")
        predict = partial(self.watched(doing).predict, self.instances)
        outputs = self.keep("outputs", doing, predict, is_lasting=True)
        return Predictions(self.task, outputs, self.outcomes)

    def main_reasons(self, method: Method) -> "pd.Series[Any]":
        """The name of the feature behind each case's decision, or NaN. It explains every case."""
        doing, own = say("widget-explaining"), id(self._work_of(method).method)
        explain = partial(self.watched(doing).explain, self.instances, method)

        def find() -> "pd.Series[Any]":
            results = replace(self.keep(own, doing, explain, is_lasting=True), task=self.task)
            main = main_reasons(results, top_reasons(results, 1, results.reader_evaluator))
            return pd.Series(main).map(dict(enumerate(results.grouping.feature_labels)))

        return self.keep(("main reasons", own), doing, find)

    def batch(self, method: Method, chosen: IntArray | None = None) -> Batch:
        """The model level's explanations: of a sample, or of chosen cases, always the same."""
        work = self._work_of(method)
        if work.cases is None:
            some = self.instances if chosen is None else self.instances.take(chosen)
            work.cases = Batch(say("widget-explaining"), self.engine, some, method, SAMPLE)
        return work.cases

    def common_sample(self, method: Method) -> Batch:
        """The explanations of a few cases, which are the same ones for every method."""
        work = self._work_of(method)
        if work.common is None:
            rng = self.engine.rng("common sample")
            some = self.instances.take(sample(len(self.instances), _COMMON_SAMPLE, rng))
            work.common = Batch(say("widget-explaining"), self.engine, some, method, None)
        return work.common

    def explained_cases(self, batch: Batch, results: Attributions) -> Predictions:
        """The predictions and outcomes of a batch's results."""
        return Predictions(self.task, results.predictions, self.outcomes[batch.positions])

    def averages(self, method: Method) -> tuple[Attributions | None, list[Batch]]:
        """The reference rows' explanations behind the thin bars, or the work that they await."""
        averaged = method._for_averages() if self.instances.has_levels else None
        if averaged is None:
            return None, []
        # The explainer keeps them, so that its charts and reports share them with us.
        cache, key, work = (
            self.engine.context.cache,
            ("reference", averaged),
            self._work_of(method),
        )
        if key not in cache or cache[key].caveats:
            if work.reference is None:
                rows, title = self.engine.averaged_rows(), say("widget-averaging")
                work.reference = Batch(title, self.engine, rows, averaged, None)
            if not work.reference.finished:
                return None, [work.reference]
            cache[key] = Averages(work.reference.results())
        return cache[key].results, []

    def watched(self, doing: str) -> Engine:
        """The explainer, with its progress shown in the widget."""
        return self.engine.watched(lambda done, total: self.announce(doing, done / total))

    def kept(self, key: Hashable) -> Any:
        """What `keep` has computed, or else None."""
        return self._kept.get(key, self._lasting.get(key))

    def keep(
        self, key: Hashable, doing: str, compute: Callable[[], T], *, is_lasting: bool = False
    ) -> T:
        """The result of some slow work, which is announced the first time and then remembered."""
        known = self._lasting if is_lasting else self._kept
        if key not in known:
            self.announce(doing, None)
            known[key] = compute()
        result: T = known[key]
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
