"""Several models side by side, on one case and overall, on one scale."""

from dataclasses import dataclass

from ..._charts.base.figure import Figure
from ..._charts.case.instance import instance_figure
from ..._language.catalogue import say
from ..._results.reasons import reasoned
from ..._study.lists import DISAGREEMENTS, disagreements
from ..._study.scoring import score_sentence
from ..._study.verdicts import Card, card
from ..batch import Batch
from ..pictures import pictures
from ..scene import Scene
from ..selection import Filters
from .base import Host, Page, on_one_scale
from .model import overall_figure, with_values_of


@dataclass
class Column:
    """One model's side. Its charts' slots are "case-" and "model-", followed by its number."""

    card: Card
    caveats: list[str]
    performance: str = ""


class ComparePage(Page):
    tab = "compare"

    def __init__(self, host: Host) -> None:
        super().__init__(
            host, {"disagreements": lambda _: host.picker.show_only(listed=DISAGREEMENTS)}
        )

    def draw(self, scene: Scene) -> list[Batch]:
        columns, batches, explained = [], [], {}
        of_case: dict[str, Figure] = {}
        overall: dict[str, Figure] = {}
        column, evaluator = scene.column, scene.evaluator
        teaching = self.host.teaching
        review = teaching.review()
        for number, store in enumerate(scene.stores):
            prediction = store.cases().outputs[scene.position]
            actual = teaching.actual(store, scene.position)
            answer = card(store.name, store.task, prediction, column, actual)
            applies = scene.method_name in store.usable(scene.methods)
            if not applies or evaluator not in store.evaluators(scene.method):
                columns.append(Column(answer, [say("widget-inapplicable")]))
                continue
            one = store.explain(scene.position, scene.method)
            # A stand-in is on the model's own scale, and the columns must share one.
            one = reasoned(one, evaluator)[0] if evaluator == store.task.own_scale else one
            explained[f"picture-{number}"] = one
            columns.append(Column(answer, one.caveats(column, evaluator)))
            of_case[f"case-{number}"] = scene.styled(instance_figure(one, column, evaluator))
            if not store.instances.has_shared_features:
                continue  # A region's number means nothing from one image to the next.
            batches.append(batch := store.batch(scene.method))
            if (results := batch.results()) is not None:
                overall[f"model-{number}"] = with_values_of(overall_figure(scene, results), [])
                if review is None:  # Or else it gives the scores, on the same cases for both.
                    columns[-1].performance = score_sentence(store.explained_cases(batch, results))
        differing = int(disagreements([store.cases() for store in scene.stores]).members.sum())
        summary = say(
            "widget-disagreement",
            count=differing,
            n=len(scene.store.ids),
            **scene.store.task.naming(column),
        )
        if not scene.store.task.is_score:  # Each model's scores have a scale of their own.
            of_case, overall = on_one_scale(of_case), on_one_scale(overall)
        self.panel.show(
            "compare",
            {**of_case, **overall, **pictures(explained, column, evaluator)},
            review=review,
            reviewed=teaching.last and self.host.trial.stores[teaching.last.source].name,
            is_stale=teaching.is_stale,
            label=scene.label,
            columns=columns,
            has_overall=bool(overall),
            summary=summary,
            can_step=differing > 0 and self.host.picker.filters != Filters(listed=DISAGREEMENTS),
        )
        return batches
