"""The model level: which features matter, and how each of their values pushes."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast

import pandas as pd

from ..._analysis.effects.curves import Effect, quick_effects
from ..._charts.base.figure import Figure, Row
from ..._charts.kinds import model_picture
from ..._charts.model.beeswarm import beeswarm_figure
from ..._charts.model.dependence import dependence_figure
from ..._charts.model.importance import importance_figure
from ..._charts.model.pushes import WHOLE
from ..._inputs.table.features import MAX_VALUES
from ..._inputs.table.rows import Rows
from ..._language.catalogue import say
from ..._model.errors import ModelError
from ..._results.attributions import Attributions
from ..._study.scoring import score_sentence
from ..._web.effects import EffectView, effect_view
from ..batch import Batch
from ..controls import Preference, column, dropdown, offer, row
from ..kinds import kind_of
from ..scene import Scene
from ..selection import Having, HavingValue
from ..store import Store
from .base import Host, Page


class Shown(NamedTuple):
    """A chart, with what stands below it and above it."""

    figure: Figure
    hint: str
    lead: str = ""


class ModelPage(Page):
    """The model chart, of a sample of the cases that grows as they are explained."""

    tab = "model"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"pick": self._pick, "all": self._use_all})

    def draw(self, scene: Scene) -> list[Batch]:
        store, batch = scene.store, scene.store.batch(scene.method)
        if (results := batch.results()) is None:
            self.panel.show("waiting")
            return [batch]
        charts = self._charts(scene, results)
        self.panel.show(
            "model",
            {slot: shown.figure for slot, shown in charts.items()},
            shown=charts,
            performance=score_sentence(store.explained_cases(batch, results)),
            batch=batch,
        )
        return [batch]

    @abstractmethod
    def _charts(self, scene: Scene, results: Attributions) -> dict[str, Shown]:
        """By slot."""

    @abstractmethod
    def _pick_feature(self, scene: Scene, row: Row) -> None:
        """Follow a click on a bar."""

    def _pick(self, row: Row) -> None:
        scene = self.host.scene()
        if "position" in row:
            self.host.open_case(int(scene.store.batch(scene.method).positions[row["position"]]))
        elif "feature" in row:
            self._pick_feature(scene, row)

    def _filter(self, having: Having) -> None:
        self.host.picker.show_only(having=having)
        self.host.open_case(None)

    def _use_all(self, _value: object) -> None:
        scene = self.host.scene()
        batch = scene.store.batch(scene.method)
        batch.goal = batch.total


class WordsPage(ModelPage):
    def _charts(self, scene: Scene, results: Attributions) -> dict[str, Shown]:
        hint = say("widget-click-part", part=results.instances.part_noun)
        return {"features": Shown(with_values_of(overall_figure(scene, results), []), hint)}

    def _pick_feature(self, scene: Scene, row: Row) -> None:
        if (results := scene.store.batch(scene.method).results()) is not None:
            # The results may be a sample, whose words are numbered in their own way.
            word = pd.Index([results.grouping.features[row["feature"]]], dtype=object)
            feature = int(scene.store.instances.grouping().features.get_indexer(word)[0])
            self._filter(Having(scene.store.instances, feature, word=row["label"]))


class FeaturesPage(ModelPage):
    """A chart of all features and, beside it, one of the feature that was clicked."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        #: The feature whose values are shown; None for the strongest.
        self._feature: int | None = None
        self._store: Store | None = None
        self.overview = Preference(say("control-chart"), host.act)
        self.feature = dropdown(
            say("widget-effect-of"), host.act, lambda at: setattr(self, "_feature", at)
        )
        self.detail = Preference(say("widget-effect-shown"), host.act)
        controls = row(
            self.overview.control, self.feature.add_class("ew-last"), self.detail.control
        )
        self.widget = column(controls, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        if scene.store is not self._store:
            self._store, self._feature = scene.store, None
        for preference, offered in zip((self.overview, self.detail), _offered(scene), strict=True):
            preference.draw(offered)
        if scene.store.batch(scene.method).results() is None:
            offer(self.feature, [], None)
        return super().draw(scene)

    def _charts(self, scene: Scene, results: Attributions) -> dict[str, Shown]:
        view, most = (scene.column, scene.evaluator), scene.bars["max_features"]
        whole, labels = overall_figure(scene, results), results.grouping.feature_labels
        ranking = [row["feature"] for row in whole.data["rows"] if row["level"] == WHOLE]
        feature = ranking[0] if self._feature is None else self._feature
        offer(self.feature, [(label, at) for at, label in enumerate(labels)], feature)

        texts = {"title": say("widget-by-value", label=labels[feature]), "subtitle": ""}
        bar, dot = say("widget-click-feature"), say("widget-click-dot")
        charts: dict[str, Callable[[], Shown]] = {
            "model": lambda: Shown(with_values_of(whole, []), bar),
            "model-values": lambda: Shown(with_values_of(whole, ranking[:most]), bar),
            "importance": lambda: Shown(scene.styled(importance_figure(results, *view)), bar),
            "beeswarm": lambda: Shown(beeswarm_figure(results, *view, most), dot),
            "values": lambda: Shown(
                with_values_of(whole, [feature]).with_params({"feature": feature, **texts}),
                say("widget-click-value"),
            ),
            "dependence": lambda: Shown(dependence_figure(results, feature, *view), dot),
        }
        overviews, details = _offered(scene)
        overview, detail = self.overview.among(overviews), self.detail.among(details)
        if detail == "curve" and (effect := _effect(scene, feature)):
            charts[detail] = lambda: Shown(effect.figure, effect.note, effect.sentence)
        elif detail == "curve":
            detail = details[1]
        return {"features": charts[overview](), "values": charts[detail]()}

    def _pick_feature(self, scene: Scene, row: Row) -> None:
        self._feature = row["feature"]
        if row.get("level", WHOLE) >= 0:
            self._filter(HavingValue(scene.store.instances, row["feature"], row["level"]))


def _effect(scene: Scene, feature: int) -> EffectView | None:
    """None where too few rows share a value, or the model refuses one."""
    store = scene.store

    def trace() -> list[Effect]:
        cases, columns = cast(Rows, store.instances), range(len(store.task.labels))
        outputs = store.cases().outputs
        try:
            return quick_effects(store.engine, cases, outputs, [feature], columns)
        except ModelError:
            return []

    found = store.keep(("effect", feature), say("effects-tracing"), trace, is_lasting=True)
    return effect_view(replace(found[scene.column], task=store.task)) if found else None


def overall_figure(scene: Scene, results: Attributions) -> Figure:
    """The model chart of a table or of texts, with every value of each feature."""
    most = kind_of(results.instances).max_features or len(results.grouping.features)
    return scene.styled(model_picture(results, scene.column, scene.evaluator, most, MAX_VALUES + 2))


def with_values_of(figure: Figure, features: list[int]) -> Figure:
    """A model chart that opens only these features. A wide table has thousands of values."""
    rows = [r for r in figure.data["rows"] if r["level"] == WHOLE or r["feature"] in features]
    return replace(figure, data={"rows": rows}).with_params({"values": bool(features)})


def _offered(scene: Scene) -> tuple[list[str], list[str]]:
    """A table's charts of all features and of one, the default first."""
    if scene.bars["points"]:
        return ["model", "model-values"], ["curve", "values"]
    if scene.method._info.ranks_by_size:
        return ["importance", "beeswarm", "model", "model-values"], [
            "curve",
            "dependence",
            "values",
        ]
    return ["model", "model-values", "importance", "beeswarm"], ["curve", "values", "dependence"]
