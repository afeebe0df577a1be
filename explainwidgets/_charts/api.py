"""The paper's two figures, as public functions."""

from __future__ import annotations

from collections.abc import Hashable
from numbers import Real
from typing import Any

from .._language.scope import in_own_language
from .._results.attributions import Attributions
from .._results.explanations import Explanation, Explanations
from .._utils.validation import check_count
from .base import alt
from .kinds import instance_picture, model_picture
from .media.gallery import gallery


@in_own_language
def instance(
    explanation: Explanation,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 10,
    threshold: float = 0,
    points: float | None = None,
    averages: bool = True,
) -> alt.LayerChart:
    """One instance's contributions: names on the left, its values on the right.

    Above the bars, a text is highlighted, and an image is shown beside its overlay.

    Parameters
    ----------
    explanation : Explanation
        One of the results, such as `results[0]`.
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 10
        The number of bars. A line under the chart counts the rest.
    threshold : float, default 0
        Hide bars smaller than this, in the chart's own unit.
    points : float, optional
        Scale the absolute contributions to this total, such as 100.
    averages : bool, default True
        For prediction difference on a table, draw above each bar the average push of the same
        value over the reference rows. The first such chart explains up to 1,000 of those, for up
        to 5 seconds.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] + X["A2"], X).explain(X)
    >>> chart = ew.charts.instance(results[0], points=100)
    """
    one = one_instance(explanation)
    options = bar_options(max_features, threshold, points)
    view = one.view(target_class, evaluator)
    return (
        instance_picture(one, *view, one.averages() if averages else None)
        .with_params(options)
        .chart()
    )


@in_own_language
def model(
    results: Explanations,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_features: int = 10,
    max_values: int = 12,
    threshold: float = 0,
    points: float | None = None,
) -> alt.LayerChart:
    """The model level: a dark two-sided bar per feature, and a light one per value or interval.

    Texts get a ranking of their words, with counts. Images get the default `gallery`.

    Parameters
    ----------
    results : Explanations
    target_class : label, optional
    evaluator : str, optional
    max_features : int, default 10
    max_values : int, default 12
        The number of light bars per feature; the rarer values share one. 0 draws none.
    threshold : float, default 0
        Hide features whose mean absolute contribution is smaller, in the chart's own unit.
    points : float, optional
        Scale the features' mean absolute contributions to this total.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y = ew.datasets.boolean()
    >>> results = ew.Explainer(lambda X: X["A1"] + X["A2"], X).explain(X)
    >>> chart = ew.charts.model(results, max_features=3)
    """
    data = many_instances(results)
    check_count("max_values", max_values, 0)
    options = {**bar_options(max_features, threshold, points), "values": max_values > 0}
    if not data.instances.has_shared_features:
        return gallery(results, target_class=target_class, evaluator=evaluator)
    view = data.view(target_class, evaluator)
    # Normalising needs every feature; otherwise one more than are drawn bounds the rest.
    most = len(data.grouping.features) if points else max_features + 1
    return model_picture(data, *view, most, max(max_values, 2)).with_params(options).chart()


def one_instance(explanation: object) -> Attributions:
    """The results behind a public function's `explanation`."""
    if not isinstance(explanation, Explanation):
        raise TypeError(
            f"This chart shows one Explanation, but got {type(explanation).__name__}. "
            "Pick one by position: results[0]."
        )
    return explanation._data


def many_instances(results: object) -> Attributions:
    """A public function's `results`."""
    if not isinstance(results, Explanations):
        raise TypeError(
            f"This chart shows Explanations, but got {type(results).__name__}. "
            "Pass what Explainer.explain returned."
        )
    return results._data


def bar_options(max_features: int, threshold: float, points: float | None) -> dict[str, Any]:
    """The user's options as values of a bar chart's parameters."""
    check_count("max_features", max_features)
    if not isinstance(threshold, Real) or not 0 <= float(threshold) < float("inf"):
        raise ValueError(f"threshold must be a number of at least 0, but is {threshold!r}.")
    if points is not None and (isinstance(points, bool) or not 0 < points < float("inf")):
        raise ValueError(f"points must be a positive total such as 100, but is {points!r}.")
    total = float(points or 0)
    return {"max_features": int(max_features), "threshold": float(threshold), "points": total}
