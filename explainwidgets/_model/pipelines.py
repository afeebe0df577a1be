"""Following each raw column through a pipeline, to the encoded columns that it becomes."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn import preprocessing
from sklearn.compose import ColumnTransformer
from sklearn.feature_selection import SelectorMixin
from sklearn.impute import MissingIndicator, SimpleImputer
from sklearn.pipeline import FeatureUnion, Pipeline, make_pipeline

from .._utils.arrays import IntArray
from .sklearn_private import dummy_counts, input_positions

#: Wrappers that predict with the estimator in this attribute, unchanged.
_WRAPPERS = {
    "FrozenEstimator": "estimator",
    "FixedThresholdClassifier": "estimator_",
    "TunedThresholdClassifierCV": "estimator_",
}
_LIBRARIES = ("sklearn", "imblearn", "xgboost", "lightgbm", "catboost")
_ONE_TO_ONE = (
    preprocessing.Binarizer,
    preprocessing.MaxAbsScaler,
    preprocessing.MinMaxScaler,
    preprocessing.OrdinalEncoder,
    preprocessing.PowerTransformer,
    preprocessing.QuantileTransformer,
    preprocessing.RobustScaler,
    preprocessing.StandardScaler,
)


class Unreadable(Exception):
    """The tree route does not know this model or step. The message is a clause on why."""


def split_pipeline(estimator: Any) -> tuple[list[Any], Any]:
    """The fitted steps that transform a model's input, and the estimator that they feed."""
    *wrappers, last = _nested(estimator)
    steps = [step for one in wrappers if isinstance(one, Pipeline) for _, step in one.steps[:-1]]
    return [step for step in steps if hasattr(step, "transform")], last


def with_last(model: Any, estimator: Any) -> Any:
    """A model's fitted steps in front of another estimator. The model itself is left as it is."""
    steps = [*split_pipeline(model)[0], estimator]
    return make_pipeline(*steps) if len(steps) > 1 else estimator


def is_stock(estimator: Any) -> bool:
    """Whether a model and all its wrappers predict with their libraries' own methods.

    An override can act on so few rows that no check on a sample would meet one.
    """
    for part in _nested(estimator):
        for name in ("predict", "predict_proba", "decision_function"):
            owner = next((kind for kind in type(part).__mro__ if name in vars(kind)), None)
            is_foreign = owner and owner.__module__.partition(".")[0] not in _LIBRARIES
            if is_foreign or name in getattr(part, "__dict__", ()):
                return False
    return True


def _nested(estimator: Any) -> Iterator[Any]:
    """A model and what is inside it, down to the estimator that predicts."""
    while True:
        yield estimator
        name = type(estimator).__name__
        if name == "method" and estimator.__name__ in ("predict", "predict_proba"):
            estimator = estimator.__self__
        elif name in _WRAPPERS and hasattr(estimator, _WRAPPERS[name]):
            estimator = getattr(estimator, _WRAPPERS[name])
        elif hasattr(estimator, "best_estimator_"):
            estimator = estimator.best_estimator_
        elif isinstance(estimator, Pipeline):
            estimator = estimator.steps[-1][1]
        else:
            return


def column_owners(steps: list[Any], n_columns: int) -> IntArray:
    """The raw column behind each column that the steps make."""
    owners = np.arange(n_columns)
    for step in steps:
        owners = _through(step, owners)
    return owners


def _through(step: Any, owners: IntArray) -> IntArray:
    if step == "drop":
        return owners[:0]
    if step in (None, "passthrough") or isinstance(step, _ONE_TO_ONE) or _is_cellwise(step):
        return owners
    if getattr(step, "n_features_in_", len(owners)) != len(owners):
        raise Unreadable(f"its {type(step).__name__} step was fitted on other columns")
    if isinstance(step, Pipeline):
        return owners[column_owners([inner for _, inner in step.steps], len(owners))]
    if isinstance(step, FeatureUnion):
        return np.concatenate([_through(inner, owners) for _, inner in step.transformer_list])
    if isinstance(step, ColumnTransformer):
        blocks = [_block(step, name, inner, owners) for name, inner, _ in step.transformers_]
        return np.concatenate(blocks)
    if isinstance(step, SelectorMixin):
        return np.asarray(owners[step.get_support(indices=True)])
    if isinstance(step, MissingIndicator):
        return np.asarray(owners[step.features_])
    if isinstance(step, SimpleImputer):
        # A column with nothing to learn from has a statistic of NaN, and is dropped.
        kept = owners[step.keep_empty_features | (step.statistics_ == step.statistics_)]
        flags = _through(step.indicator_, owners) if step.add_indicator else owners[:0]
        return np.concatenate([kept, flags])
    return np.repeat(owners, _widths(step))


def _block(parent: Any, name: str, step: Any, owners: IntArray) -> IntArray:
    made = parent.output_indices_[name]
    inputs = owners[input_positions(parent, name)]
    if made.stop == made.start or len(set(inputs)) == 1:
        # Whatever a step does with one column, its output belongs to that column.
        return np.repeat(inputs[:1], made.stop - made.start)
    return _through(step, inputs)


def _is_cellwise(step: Any) -> bool:
    return isinstance(step, preprocessing.FunctionTransformer) and (
        step.func is None or isinstance(step.func, np.ufunc)
    )


def _widths(step: Any) -> Any:
    """How many columns an encoder makes of each one that it gets."""
    if isinstance(step, preprocessing.OneHotEncoder):
        return dummy_counts(step)
    if isinstance(step, preprocessing.TargetEncoder):
        return len(step.classes_) if step.target_type_ == "multiclass" else 1
    if isinstance(step, preprocessing.KBinsDiscretizer):
        return 1 if step.encode == "ordinal" else step.n_bins_
    if isinstance(step, preprocessing.SplineTransformer):
        return step.n_features_out_ // step.n_features_in_
    raise Unreadable(f"its {type(step).__name__} step is not known to keep columns apart")
