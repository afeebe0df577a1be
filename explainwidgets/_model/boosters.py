"""XGBoost, LightGBM and CatBoost, whose own objects tell their task only by their objective."""

import json
from functools import partial
from typing import Any

from .predictor import Predictor, is_from

#: XGBoost's classifiers with these objectives call a raw score or a label a probability.
_XGBOOST_SCORES = ("binary:logitraw", "binary:hinge")
_CATBOOST_CLASSES = ("Logloss", "CrossEntropy", "Focal", "MultiClass", "MultiClassOneVsAll")
_CATBOOST_LABELS = ("MultiLogloss", "MultiCrossEntropy")


def as_estimator(booster: Any, best_rounds: bool = False) -> Any:
    """A copy of an `xgboost.Booster` that takes tables.

    After early stopping it predicts with all rounds, as the Booster does, or with the best.
    """
    import xgboost

    is_classifier = _xgboost_objective(booster).startswith(("binary:", "multi:"))
    estimator = (xgboost.XGBClassifier if is_classifier else xgboost.XGBRegressor)()
    twin = booster.copy()
    twin.set_attr(scikit_learn=None)
    if not best_rounds:
        twin.set_attr(best_iteration=None, best_score=None)
    estimator.load_model(twin.save_raw())
    return estimator


def _xgboost_learner(booster: Any) -> Any:
    return json.loads(booster.save_config())["learner"]


def _xgboost_objective(booster: Any) -> str:
    return str(_xgboost_learner(booster)["objective"]["name"])


def lightgbm_objective(booster: Any) -> str:
    return str(booster.dump_model(num_iteration=1).get("objective", "")).partition(" ")[0]


def read_lightgbm(booster: Any) -> Predictor:
    objective = lightgbm_objective(booster)
    if objective in ("binary", "cross_entropy"):
        return Predictor(booster, booster.predict, "chance", [0, 1])
    if objective in ("multiclass", "multiclassova"):
        classes, is_apart = range(booster.num_model_per_iteration()), objective == "multiclassova"
        return Predictor(booster, booster.predict, "chances", classes, is_one_vs_all=is_apart)
    # An objective of the user's own leaves raw scores of anything.
    return Predictor(booster, booster.predict, "numbers" if objective else "unknown")


def read_catboost(model: Any) -> Predictor:
    """A plain `CatBoost`, whose `predict` gives raw scores unless told otherwise."""
    loss = _catboost_loss(model)
    if loss not in (*_CATBOOST_CLASSES, *_CATBOOST_LABELS):
        return Predictor(model, model.predict, "numbers", has_outputs=True)
    call = partial(model.predict, prediction_type="Probability")
    if loss in _CATBOOST_LABELS:
        return Predictor(model, call, "chances", [0, 1], has_outputs=True)
    own = list(model.classes_)
    return Predictor(
        model, call, "chances", own or [0, 1], bool(own), is_one_vs_all=is_one_vs_all(model)
    )


def _catboost_loss(model: Any) -> str:
    if not (is_from(model, "catboost", "CatBoost") and model.is_fitted()):
        return ""
    return str(model.get_all_params().get("loss_function", "")).partition(":")[0]


def is_one_vs_all(estimator: Any) -> bool:
    """Whether a booster's classifier gives each class a chance apart from the others'."""
    if is_from(estimator, "lightgbm", "LGBMClassifier") and hasattr(estimator, "booster_"):
        return read_lightgbm(estimator.booster_).is_one_vs_all
    return _catboost_loss(estimator) == "MultiClassOneVsAll"


def is_multilabel(estimator: Any) -> bool:
    """Whether a booster's classifier was fitted on a column for each of several labels."""
    if _is_fitted_xgboost(estimator):
        settings = _xgboost_learner(estimator.get_booster())["learner_model_param"]
        return int(settings.get("num_target", 1)) > 1
    return _catboost_loss(estimator) in _CATBOOST_LABELS


def has_only_scores(estimator: Any) -> bool:
    """Whether a booster's classifier has a `predict_proba` that gives no probabilities."""
    return (
        _is_fitted_xgboost(estimator)
        and _xgboost_objective(estimator.get_booster()) in _XGBOOST_SCORES
    )


def _is_fitted_xgboost(estimator: Any) -> bool:
    return is_from(estimator, "xgboost", "XGBClassifier") and estimator.__sklearn_is_fitted__()
