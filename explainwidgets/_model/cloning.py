"""Unfitted copies of a user's estimator, which is itself never touched."""

from copy import deepcopy
from typing import Any

from sklearn.base import clone


def fresh_clone(estimator: Any, random_state: int) -> Any:
    """A clone that can be fitted on X and y alone, and always comes out the same."""
    fresh = _unfitted(estimator)
    # An unseeded estimator would draw from NumPy's global generator.
    unseeded = [
        name
        for name, value in fresh.get_params().items()
        if name.rpartition("__")[2] == "random_state" and value is None
    ]
    fresh.set_params(**dict.fromkeys(unseeded, random_state))
    # There is no validation set to stop by.
    stops = [name for name in fresh.get_params() if name.endswith("early_stopping_rounds")]
    fresh.set_params(**dict.fromkeys(stops))
    return fresh


def _unfitted(estimator: Any) -> Any:
    """A clone in which no predictor is frozen: one that is would keep all that it has learnt."""
    from sklearn.frozen import FrozenEstimator

    if isinstance(estimator, FrozenEstimator):
        return _unfitted(estimator.estimator)
    if type(estimator).__module__.startswith("catboost."):
        # It copies its list of categorical columns, for which `clone` refuses it.
        return type(estimator)(**deepcopy(estimator.get_params()))
    fresh = clone(estimator)
    thawed = {
        name: _unfitted(part)
        for name, part in fresh.get_params().items()
        if isinstance(part, FrozenEstimator) and hasattr(part, "predict")
    }
    return fresh.set_params(**thawed)
