"""The model level: which features matter, and how each of their values pushes."""

from dataclasses import replace

import pandas as pd

from ..._charts.base.figure import Figure, Row
from ..._charts.kinds import model_picture
from ..._charts.model.beeswarm import beeswarm_figure
from ..._charts.model.dependence import dependence_figure
from ..._charts.model.importance import importance_figure
from ..._charts.model.pushes import WHOLE
from ..._inputs.table.features import MAX_VALUES
from ..._results.attributions import Attributions
from ..._study.verdicts import performance
from ..batch import Batch
from ..controls import Preference, column, dropdown, offer, row
from ..scene import Scene
from ..selection import Having
from ..store import Store
from .base import Host, Page

_PUSHES, _PUSHES_BY_VALUE = "Push each way", "Push by value"
_IMPORTANCE, _BEESWARM = "Overall size", "Beeswarm"
_BY_VALUE, _DEPENDENCE = "by value", "case by case"
#: A text's model chart is given at most this many words.
_MOST_WORDS = 500


class ModelPage(Page):
    """A chart of all features and, beside it, one of the feature that was clicked."""

    title = "The model"

    def __init__(self, host: Host) -> None:
        super().__init__(host, {"pick": self._pick, "all": self._use_all})
        #: The feature whose values are shown; None for the strongest.
        self._feature: int | None = None
        self._store: Store | None = None
        self.overview = Preference("Chart", host.act)
        self.feature = dropdown("Effect of", host.act, lambda at: setattr(self, "_feature", at))
        self.detail = Preference("shown", host.act)
        controls = row(
            self.overview.control, self.feature.add_class("ew-last"), self.detail.control
        )
        self.widget = column(controls, self.panel)

    def draw(self, scene: Scene) -> list[Batch]:
        store, batch = scene.store, scene.store.batch(scene.method)
        if store is not self._store:
            self._store, self._feature = store, None
        overviews, details = _charts(scene)
        overview, detail = self.overview.draw(overviews), self.detail.draw(details)
        results = batch.results()
        if results is None:
            offer(self.feature, [], None)
            self.panel.show("waiting")
            return [batch]
        view, whole = (scene.column, scene.evaluator), overall_figure(scene, results)
        ranking = [row["feature"] for row in whole.data["rows"] if row["level"] == WHOLE]
        opened = ranking[: scene.bars["max_features"]] if overview == _PUSHES_BY_VALUE else []
        figures = {"features": with_values_of(whole, opened)}
        if overview == _IMPORTANCE:
            figures["features"] = scene.styled(importance_figure(results, *view))
        elif overview == _BEESWARM:
            figures["features"] = beeswarm_figure(results, *view, scene.bars["max_features"])
        if store.instances.kind == "table":
            labels = results.grouping.feature_labels
            feature = ranking[0] if self._feature is None else self._feature
            offer(self.feature, [(label, at) for at, label in enumerate(labels)], feature)
            texts = {"title": f"{labels[feature]}, by value", "subtitle": ""}
            figures["values"] = with_values_of(whole, [feature]).with_params(
                {"feature": feature, **texts}
            )
            if detail == _DEPENDENCE:
                figures["values"] = dependence_figure(results, feature, *view)
        self.panel.show(
            "model",
            figures,
            performance=performance(store.explained_cases(batch, results)),
            batch=batch,
            noun=store.instances.part_noun,
            dotted={"features": overview == _BEESWARM, "values": detail == _DEPENDENCE},
        )
        return [batch]

    def _pick(self, row: Row) -> None:
        """Follow a click on a dot to its case, on a feature to its values, or else to a filter."""
        scene = self.host.scene()
        instances, batch = scene.store.instances, scene.store.batch(scene.method)
        if "position" in row:
            self.host.open_case(int(batch.positions[row["position"]]))
        elif "feature" not in row:
            return
        elif instances.kind == "table":
            self._feature = row["feature"]
            if row.get("level", WHOLE) >= 0:
                self._filter(Having(instances, row["feature"], row["level"]))
        elif (results := batch.results()) is not None:
            # The results may be a sample, whose words are numbered in their own way.
            word = pd.Index([results.grouping.features[row["feature"]]], dtype=object)
            feature = int(instances.grouping().features.get_indexer(word)[0])
            self._filter(Having(instances, feature, word=row["label"]))

    def _filter(self, having: Having) -> None:
        self.host.picker.show_only(having=having)
        self.host.open_case(None)

    def _use_all(self, _value: object) -> None:
        scene = self.host.scene()
        batch = scene.store.batch(scene.method)
        batch.goal = batch.total


def overall_figure(scene: Scene, results: Attributions) -> Figure:
    """The model chart of a table or of texts, with every value of each feature."""
    most = len(results.grouping.features) if results.instances.kind == "table" else _MOST_WORDS
    return scene.styled(model_picture(results, scene.column, scene.evaluator, most, MAX_VALUES + 2))


def with_values_of(figure: Figure, features: list[int]) -> Figure:
    """A model chart that opens only these features. A wide table has thousands of values."""
    rows = [r for r in figure.data["rows"] if r["level"] == WHOLE or r["feature"] in features]
    return replace(figure, data={"rows": rows}).with_params({"values": bool(features)})


def _charts(scene: Scene) -> tuple[list[str], list[str]]:
    """The charts on offer for all features and for one, the default first."""
    if scene.store.instances.kind != "table":
        return [_PUSHES], [_BY_VALUE]
    if scene.bars["points"]:
        return [_PUSHES, _PUSHES_BY_VALUE], [_BY_VALUE]
    if scene.method_name == "shapley":
        return [_IMPORTANCE, _BEESWARM, _PUSHES, _PUSHES_BY_VALUE], [_DEPENDENCE, _BY_VALUE]
    return [_PUSHES, _PUSHES_BY_VALUE, _IMPORTANCE, _BEESWARM], [_BY_VALUE, _DEPENDENCE]
