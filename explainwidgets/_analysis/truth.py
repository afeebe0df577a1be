"""How far explanations are from ones that are known to be true."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._utils.arrays import FloatArray
from .._utils.validation import listing


def distance_to_truth(contributions: ArrayLike, truth: ArrayLike) -> float:
    """The mean distance between explanations and the true ones, from 0 (equal) to 1.

    Each row is scaled to an absolute sum of 1 (zeros stay zeros), so units do not matter. An
    instance's distance is half the Euclidean length of the difference.

    Parameters
    ----------
    contributions : DataFrame or array
        A row per instance and a column per feature, as `Explanations.contributions` gives them.
    truth : DataFrame or array
        The true weights for the same class, in the same shape. Two DataFrames must have the
        same index, and their columns are matched by name.

    References
    ----------
    Robnik-Šikonja and Kononenko, "Explaining Classifications for Individual Instances",
    IEEE Transactions on Knowledge and Data Engineering 20(5), 2008.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y, truth = ew.datasets.artificial("xor")
    >>> explainer = ew.Explainer(lambda X: (X["I1"] + X["I2"] + X["I3"]) % 2, X, classes=[0, 1])
    >>> round(ew.distance_to_truth(explainer.explain(X).contributions(), truth), 2)
    0.0
    """
    if isinstance(contributions, pd.DataFrame) and isinstance(truth, pd.DataFrame):
        unmatched = contributions.columns.symmetric_difference(truth.columns, sort=False)
        if len(unmatched):
            raise ValueError(
                f"Only one of contributions and truth has {listing(unmatched)}. "
                "Give both the same features; an unrelated one has a true weight of 0."
            )
        if not contributions.index.equals(truth.index):
            raise ValueError(
                "contributions and truth have different indexes. Pass "
                "truth.loc[contributions.index], or truth.to_numpy() to pair rows by position."
            )
        truth = truth[contributions.columns]
    found, true = _scaled("contributions", contributions), _scaled("truth", truth)
    if found.shape != true.shape:
        raise ValueError(
            f"contributions has shape {found.shape}, but truth has {true.shape}. "
            "Give a true weight for each contribution."
        )
    return float(np.linalg.norm(found - true, axis=1).mean() / 2)


def _scaled(name: str, weights: ArrayLike) -> FloatArray:
    rows = np.atleast_2d(np.asarray(weights, dtype=np.float64))
    if rows.ndim != 2 or rows.size == 0 or not np.isfinite(rows).all():
        raise ValueError(
            f"{name} must be a table of finite numbers, with a row per instance. "
            "Use fillna(0) for words or regions that an instance lacks."
        )
    totals = np.abs(rows).sum(axis=1, keepdims=True)
    return np.asarray(rows / np.where(totals > 0, totals, 1))
