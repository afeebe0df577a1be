"""Slopes without autograd: from the user's function, or measured on a model known to be smooth."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from ..._model.adapter import Model
from ..._results.task import Task
from ..._utils.arrays import FloatArray, is_tensor

#: From points and output columns to gradients of shape (points, columns, *a point's shape).
Slopes = Callable[[FloatArray, Sequence[int]], FloatArray]
#: From points to a batch in the model's own container.
Wrap = Callable[[FloatArray], Any]

WAY_OUT = "Use method='shapley' or 'difference', which need no slopes."

# A step function measures as a slope of 0, which would pass for "this feature does not matter".
# So only what is known to be continuous is measured: these packages of scikit-learn, and classes.
_SMOOTH_PACKAGES = {
    *["linear_model", "neural_network", "discriminant_analysis", "gaussian_process"],
    *["kernel_ridge", "cross_decomposition", "feature_selection", "random_projection"],
}
_SMOOTH_CLASSES = {
    *["GaussianNB", "MultinomialNB", "ComplementNB", "SVR", "NuSVR", "LinearSVR", "LinearSVC"],
    *["StandardScaler", "MinMaxScaler", "MaxAbsScaler", "RobustScaler", "Normalizer"],
    *["PolynomialFeatures", "PowerTransformer", "SimpleImputer", "KNNImputer", "RBFSampler"],
    *["OneClassSVM", "EllipticEnvelope", "KMeans", "MiniBatchKMeans"],
    *["PCA", "IncrementalPCA", "KernelPCA", "TruncatedSVD", "FastICA", "Nystroem"],
}
_SMOOTH_FUNCTIONS = (None, np.log, np.log1p, np.log2, np.log10, np.exp, np.expm1, np.sqrt, np.tanh)
#: Where each meta-estimator keeps the fitted estimators that it combines smoothly.
_MEMBERS = {
    "GridSearchCV": ["best_estimator_"],
    "RandomizedSearchCV": ["best_estimator_"],
    "HalvingGridSearchCV": ["best_estimator_"],
    "HalvingRandomSearchCV": ["best_estimator_"],
    "FixedThresholdClassifier": ["estimator"],
    "TunedThresholdClassifierCV": ["estimator_"],
    "FrozenEstimator": ["estimator"],
    "RFE": ["estimator_"],
    "RFECV": ["estimator_"],
    "RANSACRegressor": ["estimator_"],
    "TransformedTargetRegressor": ["regressor_", "transformer_"],
    "RegressorChain": ["estimators_"],
    "OneVsRestClassifier": ["estimators_"],
    "BaggingRegressor": ["estimators_"],
    "VotingClassifier": ["estimators_"],
    "VotingRegressor": ["estimators_"],
    "StackingClassifier": ["estimators_", "final_estimator_"],
    "StackingRegressor": ["estimators_", "final_estimator_"],
}


def check_smooth(estimator: Any) -> None:
    """Refuse a model unless all of it is known to change continuously with its input."""
    for step in _rough_steps(estimator):
        name = getattr(step, "__name__", type(step).__name__)
        if callable(step):
            raise ValueError(
                f"Gradients cannot tell whether the function {name} is smooth. Pass its gradient "
                f"as Gradients(gradient=...), or the PyTorch module behind it. {WAY_OUT}"
            )
        raise ValueError(
            f"Gradients needs a smooth model, but {name} is not known to be one. Trees, "
            f"neighbours and bins change in steps, so their slope is 0 whatever matters. {WAY_OUT}"
        )


def _rough_steps(step: Any, calibrated: bool = False) -> Iterator[Any]:
    name, module = type(step).__name__, type(step).__module__.split(".")
    members: list[Any] = []
    if isinstance(step, list):
        members = step
    elif step is None or isinstance(step, str):  # "passthrough" and "drop"
        return
    elif module[0] == "imblearn" and name == "Pipeline":  # Samplers act only in fitting.
        members = [one for _, one in step.steps if not hasattr(one, "fit_resample")]
    elif module[0] != "sklearn":
        yield step
    elif name in ("Pipeline", "FeatureUnion"):
        members = [
            pair[1] for pair in (step.steps if name == "Pipeline" else step.transformer_list)
        ]
    elif name == "ColumnTransformer":
        outputs = step.output_indices_
        members = [t for key, t, _ in step.transformers_ if outputs[key].stop > outputs[key].start]
    elif name == "CalibratedClassifierCV" and step.method != "isotonic":
        yield from _rough_steps(step.calibrated_classifiers_[0].estimator, calibrated=True)
    elif name == "FunctionTransformer":
        yield from [] if step.func in _SMOOTH_FUNCTIONS else [step.func]
    elif name in _MEMBERS:
        members = [getattr(step, attribute) for attribute in _MEMBERS[name]]
    elif not (
        module[1] in _SMOOTH_PACKAGES
        or name in _SMOOTH_CLASSES
        or (name == "SplineTransformer" and step.degree > 0)
        # Their own probabilities come from an iteration that stops early, and so in steps.
        # Between three classes, their scores count votes.
        or (name in ("SVC", "NuSVC") and (calibrated or _is_plain_margin(step)))
    ):
        yield step
    for member in members:
        yield from _rough_steps(member, calibrated)


def _is_plain_margin(svc: Any) -> bool:
    return not hasattr(svc, "predict_proba") and len(svc.classes_) == 2


def measured_slopes(
    model: Model, wrap: Wrap, spreads: FloatArray, points: FloatArray, columns: Sequence[int]
) -> FloatArray:
    """Central differences, with a step in proportion to each column's spread."""
    slopes = np.empty((len(points), len(columns), points.shape[1]))
    for axis, spread in enumerate(spreads):
        step = np.maximum(1e-5 * (spread or 1), 1e-9 * np.abs(points[:, axis]))
        moved = np.array([points, points])
        moved[:, :, axis] += [step, -step]
        distance = moved[0, :, axis] - moved[1, :, axis]
        batch = wrap(moved.reshape(-1, points.shape[1]))
        above, below = np.split(model.predict(batch, 2 * len(points))[:, list(columns)], 2)
        slopes[:, :, axis] = (above - below) / distance[:, None]
    return slopes


def given_slopes(
    gradient: Callable[[Any], Any],
    task: Task,
    wrap: Wrap,
    points: FloatArray,
    columns: Sequence[int],
) -> FloatArray:
    """The user's own gradients, checked."""
    answer = gradient(batch := wrap(points))
    slopes = np.asarray(answer.numpy(force=True) if is_tensor(answer) else answer, np.float64)
    if np.ndim(batch) == 3 == points.ndim + 1:  # Steps and features, which are one axis here.
        slopes = slopes.reshape(*slopes.shape[:-2], -1)
    every = (len(points), len(task.labels), *points.shape[1:])
    if slopes.shape == every:
        return slopes[:, list(columns)]
    if slopes.shape == points.shape and len(task.labels) <= 2:
        return slopes[:, None]
    wanted = points.shape if len(task.labels) <= 2 else every
    raise ValueError(
        f"The gradient function returned shape {slopes.shape} for a batch of shape "
        f"{points.shape}, but must return {wanted}."
    )
