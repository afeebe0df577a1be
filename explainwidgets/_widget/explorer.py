"""The public widget: its traits, their checks, and what it shows as a cell's output."""

import operator
import os
from collections.abc import Hashable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import altair as alt
import ipywidgets as w
import traitlets

from .._analysis.feedback import Feedback
from .._charts.api import bar_options
from .._explainer import Explainer, explainer_of
from .._language.catalogue import Catalogue, say
from .._language.scope import in_own_language
from .._methods.base import Method
from .._methods.registry import METHODS, Methods, read_methods, resolve_method
from .._report import Report
from .._results.evaluators import reader_evaluator
from .._results.explanations import Explanation
from .._study.study import Explainers, Study
from .._utils.validation import check_choice, counted
from .inputs import keep_inputs
from .outputs import live_output, publish
from .scene import Scene
from .screen import Screen
from .store import Store
from .teaching import Teaching
from .traits import Setting, checker
from .trial import Trial


@in_own_language
class ExplainerWidget(w.VBox):  # type: ignore[misc]
    """Explore a model's predictions in a notebook, with no network.

    The first case is explained at once, and all else when it is asked for.

    Parameters
    ----------
    explainers : Explainer, or a mapping from model name to Explainer
    X : table, texts or images
        The instances to explore. They are never changed.
    y : array-like, optional
        Their actual outcomes, which may have gaps.
    methods : name or options, or a list of them, optional
        The methods on offer, of which the first is shown. By default, all that apply.
    id_column : column, optional
        The column of X that holds the IDs. By default, its index does.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default each explainer's own.
    costs : dict, optional
        What one mistake costs, as for `performance`.
    checks, counterfactuals : dict, optional
        Options for `audit` and for `counterfactuals`, which run when the user asks.
    y_train : array-like, optional
        The outcomes of the reference data. With them, the widget can retrain on its feedback.
    feedback : Feedback, optional
        Earlier notes, to which the widget adds.
    instance, target_class, evaluator, max_features, threshold, points : optional
        The first values of these traits.

    Attributes
    ----------
    instance : int
        The position in X of the instance in view.
    model : label
        The model in view, as a key of `explainers`.
    method : str or options
    target_class : label or None
        None stands for each instance's predicted class.
    evaluator : str
        "probability" at first, where the method has it. It follows a method that lacks it.
    max_features, threshold, points
        As in `charts.instance`. All of these are traits, which can be set, observed and linked.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> widget = ew.ExplainerWidget(ew.Explainer(DecisionTreeClassifier().fit(X, y), X), X, y)
    >>> widget.instance = 9
    >>> widget.explanation.contributions(evaluator="probability").to_dict()
    {'A1': 0.5, 'A2': 0.5, 'A3': 0.5, 'A4': 0.0}
    """

    instance = Setting(0)
    model = Setting()
    method = Setting()
    target_class = Setting()
    evaluator = Setting()
    max_features = Setting(10)
    threshold = Setting(0.0)
    points = Setting()

    _screen: Screen | None = None

    def __init__(
        self,
        explainers: Explainers,
        X: Any,
        y: Any = None,
        *,
        methods: Methods | None = None,
        id_column: Hashable = None,
        decision_threshold: float | None = None,
        costs: Mapping[str, float] | None = None,
        checks: Mapping[str, Any] | None = None,
        counterfactuals: Mapping[str, Any] | None = None,
        y_train: Any = None,
        feedback: Feedback | None = None,
        instance: int = 0,
        target_class: Hashable = None,
        evaluator: str | None = None,
        max_features: int = 10,
        threshold: float = 0.0,
        points: float | None = None,
    ) -> None:
        study = Study.read(
            explainers,
            X,
            y,
            id_column=id_column,
            decision_threshold=decision_threshold,
            costs=costs,
        )
        self._stores = {
            key: Store.extending(model, ids=study.ids.labels, announce=self._announce)
            for key, model in study.models.items()
        }
        self._trial = Trial(self._stores, study.costs)
        self._teaching = Teaching(study, self._trial, feedback, y_train)
        self._methods = read_methods(list(METHODS) if methods is None else methods)
        for store in self._stores.values():
            for method in list(self._methods.values())[: 1 if methods is None else None]:
                store.evaluators(method)  # Refuses a method that was asked for and does not apply.
        self._given = keep_inputs(study, checks, counterfactuals)
        super().__init__()
        self.model, self.method, self.instance = (
            next(iter(study.models)),
            next(iter(self._methods)),
            instance,
        )
        task = self._stores[self.model].task
        if target_class is None and task.classes and task.default is not None:
            target_class = task.classes[task.default]
        self.target_class, self.evaluator = target_class, evaluator
        self.max_features, self.threshold, self.points = max_features, threshold, points
        self._screen = Screen(
            self._trial, self._teaching, self._given, self._scene, self.set_trait, self.save_report
        )
        self.children = self._screen.children
        self._dom_classes = ("ew-explorer", f"ew-explorer-{self.model_id}")
        self._screen.redraw()
        self.feedback._listeners.append(self._redraw)

    @property
    def feedback(self) -> Feedback:
        """The notes of the Feedback tab. Changes made from Python show there too."""
        return self._teaching.feedback

    @property
    def retrained(self) -> Explainer | None:
        """The explainer of the model that the widget last retrained, if it has."""
        last = self._teaching.last
        return None if last is None else self._stores[last.key].explainer

    @property
    def explanation(self) -> Explanation:
        """The explanation of the instance in view, by the model and method in view."""
        return Explanation(self._scene().one)

    @property
    def chart(self) -> alt.LayerChart:
        """The chart of the instance in view, as an ordinary Altair chart."""
        assert self._screen is not None
        return self._screen.case.figure(self._scene(), wait=True).chart()

    def save_report(self, path: str | os.PathLike[str]) -> Path:
        """Write a `Report` by the method, cut-offs and costs in view; return its path."""
        scene, given = self._scene(), self._given.study
        n_taught = self._teaching.n_taught
        watched = {
            store.name: explainer_of(store.watched(say("widget-explaining")))
            for store in scene.stores
        }
        return Report(
            watched if given.is_named or len(watched) > 1 else watched[scene.store.name],
            given.X,
            self._teaching.scored_outcomes(),
            description=say("feedback-in-report", n=n_taught) if n_taught else None,
            methods=scene.method,
            id_column=given.id_column,
            costs=asdict(self._trial.costs) if self._trial.costs else None,
        ).save(path)

    def close(self) -> None:
        """Remove the widget from the page, and free its controls."""
        if self._screen is not None:
            self._screen.close()
            listeners = self.feedback._listeners
            listeners[:] = [listener for listener in listeners if listener != self._redraw]
        super().close()

    @property
    def _language(self) -> Catalogue:
        return next(iter(self._stores.values())).task.language

    def __repr__(self) -> str:
        n_instances = len(self._stores[self.model].instances)
        return f"<ExplainerWidget of {counted(n_instances, 'instance')}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> tuple[Any, Any]:
        assert self._screen is not None
        return live_output(self.get_view_spec(), self._screen.case, self._scene())

    def _ipython_display_(self) -> None:
        if self.comm is not None:
            publish(*self._repr_mimebundle_(), self.model_id)

    @traitlets.observe(
        "instance",
        "model",
        "method",
        "target_class",
        "evaluator",
        "max_features",
        "threshold",
        "points",
    )
    def _redraw(self, _change: traitlets.Bunch | None = None) -> None:
        if self._screen is not None and self.comm is not None:
            self._screen.redraw()

    def _scene(self) -> Scene:
        """What the traits stand for. A method or scale that no longer applies gives way."""
        store = self._stores[self.model]
        if not isinstance(self.method, str):
            self._methods[self.method._info.name] = self.method
        methods = {name: self._methods[name] for name in store.usable(self._methods)}
        name = self.method if isinstance(self.method, str) else self.method._info.name
        if name not in methods:
            self.method = name = next(iter(methods))
        if self.evaluator not in store.evaluators(methods[name]):
            self.evaluator = None
        return Scene(
            stores=list(self._stores.values()),
            store=store,
            methods=methods,
            method_name=name,
            position=self.instance,
            target_class=self.target_class,
            evaluator=self.evaluator,
            bars=bar_options(self.max_features, self.threshold, self.points),
        )

    def _announce(self, doing: str, share: float | None) -> None:
        if self._screen is not None:
            self._screen.announce(doing, share)

    def _options(self, method: str | Method) -> Method:
        known = self._methods.get(method) if isinstance(method, str) else None
        return known or resolve_method(method)

    @checker("instance")
    def _check_instance(self, _name: str, value: Any) -> int:
        total = len(self._stores[self.model].instances)
        if (
            isinstance(value, bool)
            or not hasattr(value, "__index__")
            or not -total <= value < total
        ):
            raise ValueError(
                f"instance is {value!r}, but must be a position from 0 to {total - 1:,}. "
                "For an ID, use X.index.get_loc(ID), or list(X[id_column]).index(ID)."
            )
        return operator.index(value) % total

    @checker("model")
    def _check_model(self, name: str, value: Any) -> Any:
        check_choice(name, value, self._stores)
        return value

    @checker("method")
    def _check_method(self, _name: str, value: Any) -> Any:
        options = self._options(value)
        self._stores[self.model].evaluators(options)
        self._methods.setdefault(options._info.name, options)
        return value

    @checker("target_class")
    def _check_class(self, _name: str, value: Any) -> Any:
        task = self._stores[self.model].task
        return None if value is None else task.classes[task.column(value)]

    @checker("evaluator")
    def _check_evaluator(self, name: str, value: Any) -> Any:
        scales = self._stores[self.model].evaluators(self._options(self.method))
        if value is None:
            return reader_evaluator(scales)
        check_choice(name, value, scales)
        return value

    @checker("max_features", "threshold", "points")
    def _check_bars(self, name: str, value: Any) -> Any:
        options: dict[str, Any] = {"max_features": 1, "threshold": 0, "points": None, name: value}
        bar_options(**options)
        return value
