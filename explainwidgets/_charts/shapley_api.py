"""The charts of Shapley values, and of agreement between methods, as public functions."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from textwrap import wrap

import numpy as np

from .._language.scope import in_own_language
from .._results.explanations import Explanation, Explanations
from .._utils.validation import check_choice, check_count
from .api import bar_options, many_instances, one_instance
from .base import alt
from .case.additive import with_caveats
from .case.force import force_figure
from .case.waterfall import waterfall_figure
from .model.agreement import agreement_figure, agreement_sentence
from .model.beeswarm import beeswarm_figure
from .model.dependence import dependence_figure
from .model.importance import importance_figure
from .model.lanes import table_rows


@in_own_language
def waterfall(
    explanation: Explanation,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 10,
    threshold: float = 0,
) -> alt.LayerChart:
    """The steps from the average output to one instance's, strongest first.

    Parameters
    ----------
    explanation : Explanation
        From a method whose contributions add up, such as "shapley".
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 10
        The number of features named. The others share one bar.
    threshold : float, default 0
        Features that contribute less, in the chart's own unit, join the others.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] * X["A2"], X).explain(X, "shapley")
    >>> chart = ew.charts.waterfall(results[15])
    """
    one = one_instance(explanation)
    view, options = one.view(target_class, evaluator), bar_options(max_features, threshold, None)
    return with_caveats(waterfall_figure(one, *view), one, *view).with_params(options).chart()


@in_own_language
def force(
    explanation: Explanation,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 6,
    threshold: float = 0,
) -> alt.LayerChart:
    """One instance's pushes from both sides, meeting at its output.

    Parameters
    ----------
    explanation : Explanation
        From a method whose contributions add up, such as "shapley".
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 6
        The number of features named. The others share one bar.
    threshold : float, default 0
        Features that contribute less, in the chart's own unit, join the others.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] * X["A2"], X).explain(X, "shapley")
    >>> chart = ew.charts.force(results[15])
    """
    one = one_instance(explanation)
    view, options = one.view(target_class, evaluator), bar_options(max_features, threshold, None)
    return with_caveats(force_figure(one, *view), one, *view).with_params(options).chart()


@in_own_language
def importance(
    results: Explanations,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 10,
    threshold: float = 0,
) -> alt.LayerChart:
    """Each feature's mean absolute contribution, largest first.

    Parameters
    ----------
    results : Explanations
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 10
    threshold : float, default 0
        Hide bars smaller than this, in the chart's own unit.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] * X["A2"], X).explain(X, "shapley")
    >>> chart = ew.charts.importance(results)
    """
    data = many_instances(results)
    view = data.view(target_class, evaluator)
    options = bar_options(max_features, threshold, None)
    return importance_figure(data, *view, max_features + 1).with_params(options).chart()


@in_own_language
def beeswarm(
    results: Explanations,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 10,
) -> alt.LayerChart:
    """A dot for each row of a table and each feature, coloured by the feature's value.

    Categories and missing values have lanes of their own. Past 400 rows, a sample is drawn.

    Parameters
    ----------
    results : Explanations
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 10

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] * X["A2"], X).explain(X, "shapley")
    >>> chart = ew.charts.beeswarm(results)
    """
    data = many_instances(results)
    view = data.view(target_class, evaluator)
    check_count("max_features", max_features)
    return beeswarm_figure(data, *view, max_features).chart()


@in_own_language
def dependence(
    results: Explanations,
    feature: Hashable,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    color: Hashable = None,
) -> alt.LayerChart:
    """One feature's contributions against its values, with a dot for each row of a table.

    Categories and missing values have lanes of their own. Past 1,000 rows, a sample is drawn.

    Parameters
    ----------
    results : Explanations
    feature : column or group name
    target_class : label, optional
    evaluator : str, optional
    color : column or group name, optional
        By default the feature that interacts most with `feature`: the one that best accounts for
        rows with like values getting unlike contributions. If none does, the dots are grey.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] * X["A2"], X).explain(X, "shapley")
    >>> chart = ew.charts.dependence(results, "A1")
    """
    data = many_instances(results)
    view = data.view(target_class, evaluator)
    names = list(table_rows(data).schema.names)
    for name in [feature] if color is None else [feature, color]:
        check_choice("feature", name, names)
    partner = None if color is None else names.index(color)
    return dependence_figure(data, names.index(feature), *view, partner=partner).chart()


@in_own_language
def agreement(
    results: Sequence[Explanation] | Sequence[Explanations],
    *,
    target_class: Hashable = None,
    max_features: int = 10,
) -> alt.LayerChart:
    """Several methods side by side, each as shares of its own total.

    Parameters
    ----------
    results : list of Explanation, or list of Explanations
        Two or more, of the same instances. Many instances are compared by mean absolute
        contribution.
    target_class : label, optional
    max_features : int, default 10

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> explainer = ew.Explainer(lambda X: X["A1"] * X["A2"], X)
    >>> both = [explainer.explain(X, method)[15] for method in ("difference", "shapley")]
    >>> chart = ew.charts.agreement(both)
    """
    if not isinstance(results, Sequence) or len(results) < 2:
        raise ValueError("This chart compares methods. Pass a list of two or more results.")
    check_count("max_features", max_features)
    given = [r._data if isinstance(r, Explanation) else many_instances(r) for r in results]
    first, by_method = given[0], {}
    for number, other in enumerate(given, 1):
        if other.task.classes != first.task.classes or not (
            other.grouping.features.equals(first.grouping.features)
            and np.array_equal(other.instances.keys(), first.instances.keys())
        ):
            raise ValueError(
                f"Results 1 and {number} differ in their instances, features or classes. "
                "Explain the same X with each method."
            )
        title = other.title
        by_method[f"{title} ({number})" if title in by_method else title] = other
    column = first.view(target_class, None)[0]
    figure = agreement_figure(by_method, column)
    lines = [*wrap(agreement_sentence(by_method, column), 105), *figure.params["subtitle"]]
    return figure.with_params({"subtitle": lines, "max_features": int(max_features)}).chart()
