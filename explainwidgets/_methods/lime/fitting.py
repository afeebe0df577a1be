"""The sparse linear model that stands in for the real one near an instance."""

from dataclasses import dataclass

import numpy as np

from ..._utils.arrays import BoolArray, FloatArray, IntArray

#: With fewer samples per part than this, a fit of all parts is too noisy to choose by.
_SAMPLES_PER_PART = 4


@dataclass(frozen=True, eq=False)
class LocalModel:
    """Weights and their standard errors, of shape (parts, columns); the rest is per column."""

    weights: FloatArray
    errors: FloatArray
    intercepts: FloatArray
    r_squared: FloatArray


def fit_local_model(
    meets: BoolArray, outputs: FloatArray, proximity: FloatArray, n_features: int, noise: float
) -> LocalModel:
    """Weighted least squares of each output column on its `n_features` strongest conditions.

    `meets` has the shape (parts, samples), and `noise` is the model's relative rounding.
    """
    varied = np.flatnonzero(~meets.all(axis=1))
    design = meets[varied].astype(np.float64)
    shares, means = design @ proximity, proximity @ outputs
    root = np.sqrt(proximity)
    design -= shares[:, None]
    design *= root
    targets = (outputs - means).T * root
    rounding = noise * np.abs(outputs).max(axis=0)
    weights, errors = np.zeros((2, len(meets), len(means)))
    intercepts, r_squared = means.copy(), np.ones(len(means))
    for column, chosen in enumerate(_strongest(design, targets, n_features)):
        target, kept = targets[column], design[chosen]
        total = target @ target
        if total <= rounding[column] ** 2:
            continue
        solver = np.linalg.pinv(kept @ kept.T, hermitian=True) @ kept
        fitted = solver @ target
        squares = (target - fitted @ kept) ** 2
        # White's estimate, since the model's scatter differs from one sample to another.
        leverage = np.einsum("ij,ij->j", solver, kept) + proximity
        spread = np.sqrt(solver**2 @ (squares / np.maximum(1 - leverage, 1e-6)))
        for held, found in ((weights, fitted), (errors, spread)):
            held[varied[chosen], column] = np.where(np.abs(found) > rounding[column], found, 0)
        intercepts[column] -= shares[chosen] @ fitted
        r_squared[column] = 1 - squares.sum() / total
    return LocalModel(weights, errors, intercepts, r_squared)


def _strongest(design: FloatArray, targets: FloatArray, count: int) -> IntArray:
    """For each output column, the rows of the design with the largest weights in a full fit."""
    if len(design) <= count:
        return np.tile(np.arange(len(design)), (len(targets), 1))
    effects = design @ targets.T
    if design.shape[1] >= _SAMPLES_PER_PART * len(design):
        gram = design @ design.T
        effects = np.linalg.solve(gram + 1e-9 * gram.max() * np.eye(len(gram)), effects)
    return np.argsort(-np.abs(effects.T), axis=1, kind="stable")[:, :count]
