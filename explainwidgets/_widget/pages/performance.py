"""How well the model does, at a cut-off and with costs that the user can change."""

from dataclasses import replace
from functools import partial

import ipywidgets as w

from ..._analysis.performance.evaluation import Evaluation
from ..._analysis.performance.ranking import ranking_sentence
from ..._analysis.segments.finding import LEAST_CASES, Failures, find_segments
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._results.task import Task
from ..._study.cutoffs import Costs
from ..._web.fragments import fragment
from ..._web.performance import decision_html, scores_html
from ..batch import Batch
from ..controls import button, column, on_change, row, show
from ..scene import Scene
from .base import Host, Page


class PerformancePage(Page):
    tab = "performance"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"segment": self._open_segment})
        task = host.scene().store.task
        #: A chance is typed in per cent, and a score as it is.
        self._factor = 1 if task.is_score else 100
        self.cut_off = w.FloatText(description=say("score-cut-off-control", task=task.kind))
        on_change(self.cut_off, host.act, self._type_cut_off)
        costs = host.trial.costs or Costs(0, 0)
        box = partial(w.BoundedFloatText, max=1e300)
        self.missed = box(costs.missed, description=say("score-missed-control"))
        self.false_alarm = box(costs.false_alarm, description=say("score-false-alarm-control"))
        for control in (self.missed, self.false_alarm):
            on_change(control, host.act, self._read_costs)
        self.cheapest = button(say("score-use-cheapest"), host.act, self._use_cheapest)
        self.reset = button(say("control-reset"), host.act, self._reset)
        controls = row(self.cut_off, self.missed, self.false_alarm, self.cheapest, self.reset)
        show(controls, len(task.classes) == 2)
        self.widget = column(controls, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        store, own = scene.store, self._evaluation()
        if (cut_off := store.task.cut_off()) is not None:
            self.cut_off.value = float(f"{self._factor * store.task.round_cut_off:.10g}")
            self.cut_off.step = self._factor * store.task.step
            self.reset.disabled = cut_off == self._own_task().cut_off()
        self.cheapest.disabled = own.costs is None
        found = self._failures()
        # A retrained model comes last, and lacks the outcomes that it was taught.
        outcomes, teaching = scene.stores[-1].outcomes, self.host.teaching
        everyone = {each.name: replace(each.cases(), outcomes=outcomes) for each in scene.stores}
        self.panel.show(
            "performance",
            ranking=ranking_sentence(everyone, own.costs) if len(everyone) > 1 else "",
            name=store.name,
            n_taught=teaching.n_taught * (store is not teaching.original(store)),
            asks_costs=own.is_binary and own.costs is None,
            decision=decision_html(own),
            segments=fragment("segments", {"found": found, "opens": True}) if found else "",
            scores=store.keep("scores", say("widget-scoring"), partial(scores_html, own)),
        )
        return []

    def _evaluation(self) -> Evaluation:
        store = self.host.scene().store
        return Evaluation.of(store, store.cases(), self.host.trial.costs)

    def _failures(self) -> Failures | None:
        store = self.host.scene().store
        if not isinstance(store.instances, RowData) or store.cases().labelled.sum() < LEAST_CASES:
            return None
        seed = store.engine.context.random_state
        find = partial(find_segments, store.instances, store.cases(), seed)
        return store.keep("segments", say("widget-scoring"), find)

    def _open_segment(self, number: str) -> None:
        if (found := self._failures()) and int(number) < len(found.segments):
            self.host.picker.show_only(segment=found.segments[int(number)])
            self.host.open_case(None)

    def _move(self, cut_off: float) -> None:
        self.host.trial.move(self.host.scene().store, cut_off)

    def _type_cut_off(self, typed: float) -> None:
        task, cut_off = self.host.scene().store.task, float(f"{typed / self._factor:.12g}")
        if not task.can_cut_at(cut_off):
            raise ValueError(say("score-bad-cut-off", task=task.kind))
        self._move(cut_off)

    def _read_costs(self, _cost: float) -> None:
        costs = self.missed.value, self.false_alarm.value
        self.host.trial.costs = Costs(*costs) if any(costs) else None

    def _use_cheapest(self) -> None:
        if (best := self._evaluation().best) is not None:
            self._move(best[0])

    def _reset(self) -> None:
        self._move(self._own_task().decision_threshold)

    def _own_task(self) -> Task:
        """That of the model in view, before any cut-off was tried."""
        given = self.host.given.study.first.engine.decision_threshold
        return self.host.scene().store.engine.model.task.with_threshold(given)
