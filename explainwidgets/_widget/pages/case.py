"""The first tab: what the model predicts for one case, and why."""

from ..._analysis.expectations import contrary_caveats
from ..._analysis.interactions import FeatureGroups, find_groups
from ..._analysis.own_rationale import own_rationales
from ..._analysis.rationale import rationales
from ..._charts.base.figure import Figure
from ..._charts.case.additive import with_caveats
from ..._charts.case.force import force_figure
from ..._charts.case.instance import THIN_BARS, WHISKERS, instance_figure
from ..._charts.case.pairs import needs_pairs, pairs_figure, pairs_sentences
from ..._charts.case.waterfall import waterfall_figure
from ..._charts.kinds import instance_picture
from ..._language.catalogue import say
from ..._results.attributions import Averages
from ..._results.reasons import reasoned
from ..._study.verdicts import card, nothing_to_show, sides
from ..batch import Batch
from ..controls import Preference
from ..kinds import kind_of
from ..pictures import pictures
from ..scene import Scene
from .base import Host, Page

_BARS = "instance"
#: The charts of contributions that add up to the prediction.
_PATHS = {"waterfall": waterfall_figure, "force": force_figure}


class CasePage(Page):
    tab = "case"

    def __init__(self, host: Host) -> None:
        super().__init__(
            host, {"rationale": self._find_rationale, "pairs": lambda _: _find_pairs(host.scene())}
        )
        # The exporter finds the panel of an explorer that is nested in other widgets by this.
        self.panel.add_class("ew-case-panel")
        #: Its control stands in the explorer's toolbar.
        self.chart = Preference(say("control-chart"), host.act)

    def figure(self, scene: Scene, *, wait: bool) -> Figure:
        """The chart in view, made to stand alone. Thin bars that are not ready need `wait`."""
        one, view = scene.one, (scene.column, scene.evaluator)
        if (groups := _pairs(scene)) is not None:
            figure = pairs_figure(groups, one, *view)
            if figure.data["rows"]:
                search = pairs_sentences(groups, one, *view)[-1]
                return scene.styled(
                    figure.with_params({"subtitle": [nothing_to_show(one), search]})
                )
        if (name := self.chart.among(_charts(scene))) != _BARS:
            return scene.styled(with_caveats(_PATHS[name](one, *view), one, *view))
        other, scale = reasoned(one, scene.evaluator)
        if other.stands_in:
            return scene.styled(instance_picture(other, scene.column, scale, Averages(None)))
        averages = Averages(scene.store.averages(scene.method)[0])
        if wait and averages.results is None:
            averages = one.averages()
        return scene.styled(instance_picture(one, *view, averages))

    def draw(self, scene: Scene) -> list[Batch]:
        store, (one, scale) = scene.store, reasoned(scene.one, scene.evaluator)
        reference, waiting = store.averages(scene.method)
        view, pairs, key = (scene.column, scale), [], []
        found, name = sides(one, *view), self.chart.draw(_charts(scene))
        if name == _BARS:
            reference = None if one.stands_in else reference
            figure = instance_figure(one, *view, reference)
            key = [str(THIN_BARS)] * (reference is not None)
            key += [str(WHISKERS)] * bool(one.scores.errors(*view).any())
        else:
            figure = _PATHS[name](one, *view)
        if (groups := _pairs(scene)) is not None:
            own = groups, scene.one, scene.column, scene.evaluator
            paired = pairs_figure(*own)
            if paired.data["rows"] or not one.stands_in:
                found = found if one.stands_in else []
                figure, pairs, key = paired, pairs_sentences(*own), []
        has_bars = bool((found or pairs) and figure.data["rows"])
        prediction, outcome = one.predictions[0], self.host.teaching.actual(store, scene.position)
        heading = say("widget-case", id=scene.label) + f" · {store.name}" * (len(scene.stores) > 1)
        self.panel.show(
            "case",
            {
                **({"bars": scene.styled(figure)} if has_bars else {}),
                **pictures({"own": one}, *view),
            },
            card=card(heading, store.task, prediction, scene.column, outcome),
            sides=found,
            nothing=nothing_to_show(one),
            pairs=pairs,
            can_pair=groups is None and _is_blind(scene, scene.column),
            caveats=[*one.caveats(*view), *self._contrary(scene)],
            key=key,
            method=scene.method._info,
            noun=store.instances.part_noun,
            has_rationale=kind_of(store.instances).has_rationales and one.instances.sizes[0] > 1,
            own_rationale=_own_rationale(scene),
            rationale=store.kept(("rationale", scene.position)),
        )
        return waiting

    def _contrary(self, scene: Scene) -> list[str]:
        store, expected = scene.store, self.host.given.expected
        return contrary_caveats(store.engine, store.instance(scene.position), expected)[0]

    def _find_rationale(self, _value: object) -> None:
        scene = self.host.scene()
        store, text = scene.store, scene.store.instance(scene.position)
        store.keep(
            ("rationale", scene.position),
            say("widget-finding-rationale"),
            lambda: rationales(store.engine.model, text, task=store.task)[0].describe(),
        )


def _own_rationale(scene: Scene) -> str:
    store, doing = scene.store, say("widget-explaining-one")
    if not kind_of(store.instances).has_rationales:
        return ""
    return store.keep(
        ("own rationale", scene.position),
        doing,
        lambda: "".join(own_rationales(store.engine.model, store.instance(scene.position))),
        is_lasting=True,
    )


def _charts(scene: Scene) -> list[str]:
    """The charts that suit the method, the default first. A path cannot be scaled to points."""
    adds_up = scene.one.scores.baselines(scene.column, scene.evaluator) is not None
    if not adds_up or scene.bars["points"]:
        return [_BARS]
    return list(kind_of(scene.store.instances).additive_charts)


def _is_blind(scene: Scene, column: int) -> bool:
    """Whether forgetting single features of a table explains nothing about a class."""
    applies = scene.method._info.marginalizes and scene.store.instances.has_levels
    return applies and needs_pairs(scene.one, column)


def _pairs(scene: Scene) -> FeatureGroups | None:
    """The pairs to show. Only the predicted class starts a search, so that no other class does."""
    if _is_blind(scene, int(scene.store.task.decide(scene.one.predictions)[0])):
        _find_pairs(scene)
    groups: FeatureGroups | None = scene.store.kept(("pairs", scene.position))
    return groups if _is_blind(scene, scene.column) else None


def _find_pairs(scene: Scene) -> None:
    store, doing = scene.store, say("widget-finding-pairs")
    store.keep(
        ("pairs", scene.position),
        doing,
        lambda: find_groups(store.watched(doing), store.instance(scene.position))[0],
        is_lasting=True,
    )
