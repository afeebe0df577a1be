"""What a fitted model remembers of its training data: column names, and the levels of some."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline

from .._model.estimators import trained_columns

_WRAPPED = ("best_estimator_", "regressor_", "estimator_", "_preprocessor")


@dataclass(frozen=True)
class Levels:
    """A column's values in training; none if the model only knows that it was categorical."""

    values: Sequence[Hashable]
    #: Whether the model needs pandas' category dtype.
    is_category: bool = False


def feature_names(model: Any) -> list[str] | None:
    """None for a model that was fitted without names, even if its library made some up."""
    booster = _lightgbm_booster(model)
    names = trained_columns(model) if booster is None else booster.feature_name()
    if names is None or all(name in (str(at), f"Column_{at}") for at, name in enumerate(names)):
        return None
    return list(names)


def feature_count(model: Any) -> int | None:
    booster = _lightgbm_booster(model)
    return getattr(model, "n_features_in_", None) if booster is None else int(booster.num_feature())


def known_levels(model: Any, names: Sequence[str]) -> dict[str, Levels]:
    """The levels of each of `names` that reaches an encoder or a booster unchanged."""
    if isinstance(model, Pipeline):
        return _in_pipeline([step for _, step in model.steps], names)
    if isinstance(model, ColumnTransformer):
        found: dict[str, Levels] = {}
        for name, step, _ in getattr(model, "transformers_", []):
            positions = model._transformer_to_input_indices[name]
            found = known_levels(step, [names[at] for at in positions]) | found
        return found
    if len(getattr(model, "categories_", ())) == len(names) > 0:
        pairs = zip(names, model.categories_, strict=True)
        return {name: Levels(values.tolist()) for name, values in pairs}
    if hasattr(model, "get_booster"):
        return _in_xgboost(model.get_booster(), names)
    if (booster := _lightgbm_booster(model)) is not None:
        return _in_lightgbm(booster, names)
    found = {}
    for inner in _inner_models(model):
        found = known_levels(inner, names) | found
    return found


def _inner_models(model: Any) -> list[Any]:
    """The fitted models to which a wrapper or an ensemble hands its input."""
    inner = [getattr(model, attribute, None) for attribute in _WRAPPED]
    inner += [fold.estimator for fold in getattr(model, "calibrated_classifiers_", [])]
    inner += getattr(model, "named_estimators_", {}).values()
    if type(model).__name__ in ("MultiOutputClassifier", "MultiOutputRegressor"):
        inner += getattr(model, "estimators_", [])[:1]
    if type(model).__name__ == "FrozenEstimator":
        inner.append(model.estimator)
    return [candidate for candidate in inner if candidate is not None]


def _in_pipeline(steps: list[Any], names: Sequence[str]) -> dict[str, Levels]:
    first, *rest = steps
    if not rest or not (first in (None, "passthrough") or isinstance(first, SimpleImputer)):
        return known_levels(first, names)
    found = _in_pipeline(rest, names)
    if isinstance(marker := getattr(first, "missing_values", None), str):
        return {name: Levels([*levels.values, marker]) for name, levels in found.items()}
    return found


def _in_xgboost(booster: Any, names: Sequence[str]) -> dict[str, Levels]:
    kinds = booster.feature_types or []
    found = {
        name: Levels((), True) for name, kind in zip(names, kinds, strict=False) if kind == "c"
    }
    # XGBoost has stored the levels since 3.1.
    stored = found and hasattr(booster, "get_categories")
    if stored and not (categories := booster.get_categories(export_to_arrow=True)).empty():
        for name, (_, values) in zip(names, categories.to_arrow(), strict=True):
            if values is not None:
                found[name] = Levels(values.to_pylist(), True)
    return found


def _lightgbm_booster(model: Any) -> Any:
    if not type(model).__module__.startswith("lightgbm."):
        return None
    return getattr(model, "booster_", model)


def _in_lightgbm(booster: Any, names: Sequence[str]) -> dict[str, Levels]:
    lists = booster.pandas_categorical or []
    listed = booster.params.get("categorical_column") or booster.params.get("categorical_feature")
    positions = sorted(names.index(at) if at in names else at for at in listed or [])
    if len(positions) != len(lists):  # Ordered categories have levels too, but are not listed.
        return {}
    return {names[at]: Levels(values, True) for at, values in zip(positions, lists, strict=True)}
