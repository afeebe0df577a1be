"""One reader per library. None imports a library that the user's model has not loaded."""

from collections.abc import Callable
from typing import Any

from ..._model.pipelines import Unreadable
from .base import Link, Reader
from .calibrated import CalibratedReader
from .catboost import CatBoostReader
from .lightgbm import LightGBMReader
from .sklearn import BoostingReader, ForestReader, HistogramReader
from .xgboost import XGBoostReader

__all__ = ["Link", "Reader", "reader_for"]

_READERS: dict[tuple[str, str], Callable[[Any], Reader]] = {
    ("sklearn", "BaseDecisionTree"): ForestReader,
    ("sklearn", "ForestClassifier"): ForestReader,
    ("sklearn", "ForestRegressor"): ForestReader,
    ("sklearn", "BaseGradientBoosting"): BoostingReader,
    ("sklearn", "BaseHistGradientBoosting"): HistogramReader,
    ("sklearn", "CalibratedClassifierCV"): lambda model: CalibratedReader(model, reader_for),
    ("catboost", "CatBoost"): CatBoostReader,
    ("xgboost", "XGBModel"): XGBoostReader,
    ("lightgbm", "LGBMModel"): LightGBMReader,
    ("lightgbm", "Booster"): LightGBMReader,
}


def reader_for(estimator: Any) -> Reader:
    """The reader of a fitted estimator, or `Unreadable`."""
    for parent in type(estimator).__mro__:
        reader = _READERS.get((parent.__module__.partition(".")[0], parent.__name__))
        if reader is not None:
            return reader(estimator)
    raise Unreadable(
        f"a {type(estimator).__name__} is not a tree model of scikit-learn, XGBoost, LightGBM or "
        "CatBoost"
    )
