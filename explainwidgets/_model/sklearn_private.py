"""What scikit-learn offers only privately, outside its trees (`_trees/readers`).

A new release can take any of it away. Whatever is built on it is checked against the model.
"""

from collections.abc import Callable
from typing import Any

#: The regressors that can have a link, and their method for the raw score.
_RAW_METHODS = {
    "HistGradientBoostingRegressor": "_raw_predict",
    "_GeneralizedLinearRegressor": "_linear_predictor",
}


def raw_score_method(estimator: Any) -> Callable[[Any], Any] | None:
    names = (_RAW_METHODS.get(kind.__name__) for kind in type(estimator).__mro__)
    return getattr(estimator, next(filter(None, names), "decision_function"), None)


def tuned_class(tuned_threshold_classifier: Any) -> Any:
    """The class whose probability the threshold is for."""
    return tuned_threshold_classifier._curve_scorer._get_pos_label()


def binarized_target(classifier: Any) -> str:
    """What a ridge classifier or a perceptron took its y for, such as "multilabel-indicator"."""
    return str(getattr(getattr(classifier, "_label_binarizer", None), "y_type_", ""))


def input_positions(column_transformer: Any, name: str) -> Any:
    """The columns that one of the transformers gets."""
    return column_transformer._transformer_to_input_indices[name]


def dummy_counts(one_hot_encoder: Any) -> Any:
    """How many columns each input becomes, after dropping and gathering rare levels."""
    return one_hot_encoder._n_features_outs
