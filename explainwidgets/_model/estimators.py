"""What can be learnt about a model from scikit-learn's conventions, without calling it."""

from functools import partial
from inspect import ismethod
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.base import BaseEstimator
from sklearn.exceptions import NotFittedError
from sklearn.utils.validation import check_is_fitted

from .sklearn_private import tuned_class


def not_fitted(name: str) -> ValueError:
    return ValueError(f"The model ({name}) is not fitted. Call its fit method first.")


def kind_of(model: Any) -> str | None:
    """What scikit-learn calls it, such as "classifier" or "outlier_detector"."""
    return model.__sklearn_tags__().estimator_type if isinstance(model, BaseEstimator) else None


def is_unfitted(model: Any, error: Exception) -> bool:
    """Whether a model raised `error` because it was never fitted."""
    if isinstance(error, NotFittedError):
        return True
    if callable(getattr(model, "is_fitted", None)):  # CatBoost
        return not model.is_fitted()
    if isinstance(model, BaseEstimator) and isinstance(error, AttributeError):
        try:
            check_is_fitted(model)
        except NotFittedError:
            return True
    return False


def last_estimator(model: Any) -> Any:
    """What makes the predictions, inside any pipelines, searches and frozen estimators."""
    while True:
        if type(model).__name__ == "FrozenEstimator":
            model = model.estimator
        elif hasattr(model, "best_estimator_"):
            model = model.best_estimator_
        elif hasattr(model, "steps"):
            model = model.steps[-1][1]
        else:
            return model


def decision_threshold(model: Any, of_scores: bool = False) -> float | None:
    """The output above which a model of two classes predicts the second, if it has its own."""
    model = last_estimator(model)
    if hasattr(model, "get_probability_threshold"):  # CatBoost
        return float(model.get_probability_threshold())
    if type(model).__name__ not in ("FixedThresholdClassifier", "TunedThresholdClassifierCV"):
        return None
    threshold = getattr(model, "best_threshold_", getattr(model, "threshold", "auto"))
    if threshold == "auto":
        return None
    if model.response_method == "decision_function" and not of_scores:
        threshold = expit(float(threshold))  # The usual link. `Explainer` warns of any other.
    positive = tuned_class(model) if hasattr(model, "best_threshold_") else model.pos_label
    if positive is not None and positive == model.classes_[0]:
        return (0 if of_scores else 1) - float(threshold)
    return float(np.nextafter(threshold, -np.inf))  # These predict the class at the threshold too.


def trained_columns(model: Any) -> list[str] | None:
    """The column names that the model remembers from fitting, in order."""
    model = _behind_method(model)
    attributes = ["feature_names_in_", "feature_names_", "feature_name"]
    if type(model).__module__.startswith("xgboost."):
        attributes.append("feature_names")
    for attribute in attributes:
        names = getattr(model, attribute, None)
        names = names() if callable(names) else names  # LightGBM's own Booster has a method.
        if names is not None and len(names):
            return [str(name) for name in names]
    return None


def checks_column_names(model: Any) -> bool:
    """Whether the first step is scikit-learn's own, which remembers names only if it got some."""
    model = _behind_method(model)
    first = getattr(model, "best_estimator_", model)
    while hasattr(first, "steps"):
        first = first.steps[0][1]
    is_wrapper = hasattr(first, "estimator") or hasattr(first, "named_estimators_")
    return (
        type(first).__module__.startswith("sklearn.")
        and hasattr(first, "n_features_in_")
        and (not is_wrapper or type(first).__module__.endswith("_forest"))
    )


def _behind_method(model: Any) -> Any:
    """The library's model whose method this is, such as `booster.predict`, with options or not."""
    method = model
    while isinstance(method, partial) and not method.args:
        method = method.func
    library = (getattr(method, "__module__", None) or "").partition(".")[0]
    is_known = ismethod(method) and library in ("sklearn", "lightgbm", "xgboost", "catboost")
    return method.__self__ if is_known else model
