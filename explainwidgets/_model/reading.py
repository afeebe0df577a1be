"""Finding out what a model is and what it predicts, without calling it."""

import inspect
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.utils.validation import check_is_fitted

from . import boosters, scorers, statsmodels
from .answers import output_position, several_outputs
from .errors import OutputError
from .estimators import decision_threshold, kind_of, last_estimator, not_fitted
from .huggingface import network_of
from .pipelines import is_stock, split_pipeline, with_last
from .predictor import Predictor, is_from
from .sklearn_private import binarized_target


def read_model(model: Any, output: Hashable = None) -> Predictor:
    """The model's predictor. With an `output`, it is that one target's, or has it among others."""
    owner = _owner_of(model)
    if (part := _one_of_several(owner, output)) is not None:
        return replace(read_model(part), has_outputs=False)
    found = _read(owner, output)
    if output is not None and not found.has_outputs:
        raise OutputError(f"output is {output!r}, but the model has one target. Leave it out.")
    # As for any function, `classes` names the columns of a bound method.
    return found if owner is model else replace(found, owns_classes=False)


def _owner_of(model: Any) -> Any:
    """The model behind a bound `predict_proba` or `predict`; otherwise the model itself."""
    owner, name = getattr(model, "__self__", None), getattr(model, "__name__", "")
    if name == "predict" and isinstance(owner, BaseEstimator):
        if is_classifier(owner):
            raise ValueError(
                f"The predict method of a {type(owner).__name__} gives labels, but explanations "
                "need probabilities or scores. Pass the classifier itself."
            )
        return owner if kind_of(owner) in ("regressor", None) else model
    is_native = statsmodels.is_results(owner) or any(
        is_from(owner, library, "Booster") for library in ("xgboost", "lightgbm")
    )
    is_known = name == "predict_proba" or (name == "predict" and is_native)
    return owner if is_known and owner is not None else model


def _one_of_several(model: Any, output: Hashable) -> Any:
    """Where each target has an estimator of its own, the model with that one alone."""
    last = split_pipeline(model)[1]
    is_split = any(is_from(last, "sklearn", f"MultiOutput{k}") for k in ("Classifier", "Regressor"))
    if not (is_split and hasattr(last, "estimators_") and is_stock(model)):
        return None
    if output is None:
        raise OutputError(several_outputs(len(last.estimators_)))
    return with_last(model, last.estimators_[output_position(output, len(last.estimators_))])


def _read(model: Any, output: Hashable) -> Predictor:
    if isinstance(model, type):
        raise TypeError(f"The model is the class {model.__name__}. Pass a fitted instance of it.")
    if (network := network_of(model, output)) is not None:
        own = network.classes
        gives: Any = "unknown" if own is None else "chances"
        return Predictor(
            model, network, gives, own, network.owns_classes, network.labels, None, True
        )
    if is_from(model, "xgboost", "Booster"):
        return replace(_read(boosters.as_estimator(model), output), owns_classes=False)
    if is_from(model, "lightgbm", "Booster"):
        return boosters.read_lightgbm(model)
    if is_from(model, "catboost", "CatBoost") and not hasattr(model, "predict_proba"):
        return boosters.read_catboost(model)
    if statsmodels.is_results(model):
        return statsmodels.read_results(model)
    return _read_estimator(model, output)


def _read_estimator(model: Any, output: Hashable) -> Predictor:
    kind, last, classes = kind_of(model), last_estimator(model), getattr(model, "classes_", None)
    classes = None if classes is None or len(classes) == 0 else list(classes)
    if classes is not None and (np.ndim(classes[0]) == 1 and not isinstance(classes[0], tuple)):
        return _read_targets(model, classes, output)
    if classes is not None and _is_multilabel(last):
        return _read_targets(model, [[0, 1]] * len(classes), output)
    if hasattr(model, "predict_proba") and not boosters.has_only_scores(last):
        return Predictor(
            model,
            model.predict_proba,
            "unknown" if classes is None else "chances",
            classes,
            owns_classes=True,
            has_outputs=classes is None,
            threshold=decision_threshold(model) if len(classes or ()) == 2 else None,
            is_one_vs_all=boosters.is_one_vs_all(last),
        )
    if classes is not None:
        return scorers.read_classifier(model)
    if kind in ("classifier", "outlier_detector", "clusterer"):
        try:
            check_is_fitted(model)
        except NotFittedError as error:
            raise not_fitted(type(last).__name__) from error
    if kind in ("outlier_detector", "clusterer"):
        return (scorers.read_clusterer if kind == "clusterer" else scorers.read_detector)(model)
    if hasattr(model, "predict"):
        gives: Any = "numbers" if kind == "regressor" else "unknown"
        return Predictor(model, _quiet(model.predict), gives, has_outputs=True)
    if callable(model):
        return Predictor(model, model, "unknown", has_outputs=True)
    raise TypeError(
        f"The model is a {type(model).__name__}, which has no predict_proba or predict and is not "
        "a function. Pass a fitted model first and the training data second."
    )


def _read_targets(model: Any, classes: list[Any], output: Hashable) -> Predictor:
    """A classifier that answers for all its targets or labels at once."""
    if output is None:
        raise OutputError(several_outputs(len(classes)))
    own = list(classes[output_position(output, len(classes))])
    has_chances = hasattr(model, "predict_proba") and not boosters.has_only_scores(model)
    if has_chances:
        return Predictor(model, model.predict_proba, "chances", own, has_outputs=True)
    if hasattr(model, "decision_function"):
        return Predictor(model, model.decision_function, "scores", own, has_outputs=True)
    return Predictor(model, model.predict, "labels", own, has_outputs=True)


def _is_multilabel(estimator: Any) -> bool:
    return (
        binarized_target(estimator).startswith("multilabel")
        or getattr(estimator, "multilabel_", False) is True
        or boosters.is_multilabel(estimator)
    )


def _quiet(predict: Any) -> Any:
    """Keras's `predict` draws a progress bar for every call."""
    try:
        verbose = inspect.signature(predict).parameters.get("verbose")
    except (TypeError, ValueError):
        return predict
    return partial(predict, verbose=0) if verbose and verbose.default == "auto" else predict
