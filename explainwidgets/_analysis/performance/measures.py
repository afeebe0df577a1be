"""Scores from scikit-learn, each with a 95% interval that needs no resampling.

ROC AUC takes the variance of DeLong, DeLong and Clarke-Pearson (1988), and average precision the
binomial one of Boyd, Eng and Page (2013). Both then get Wilson's interval, as shares do, which
stays honest near 100%. Mean errors are skewed, so their intervals are made on a logarithmic scale.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats
from sklearn import metrics

from ..._study.predictions import Predictions
from ..._utils.arrays import BoolArray, FloatArray

Z = 1.959964


class Interval(NamedTuple):
    value: float = np.nan
    low: float = np.nan
    high: float = np.nan


def score_table(cases: Predictions) -> pd.DataFrame:
    """A row per measure. All of the cases must have outcomes."""
    if cases.task.is_regression:
        rows = _regression(cases.outcomes, cases.outputs[:, 0])
    else:
        columns = scored_columns(cases)
        by_class = [class_scores(cases, column) for column in columns]
        rows = {name: _averaged([own[name] for own in by_class]) for name in by_class[0]}
        accuracy = float(metrics.accuracy_score(cases.outcomes, cases.predicted))
        rows["accuracy"] = wilson(accuracy, len(cases.outcomes))
    if cases.task.has_chances:
        hits = cases.outcomes[:, None] == np.arange(len(cases.task.classes))
        squares = (cases.outputs - hits) ** 2
        brier = squares[:, columns[0]] if len(cases.task.classes) == 2 else squares.sum(axis=1)
        rows["brier"] = _positive_mean(brier)
    return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="measure"))


def scored_columns(cases: Predictions) -> list[int]:
    """The target class of two; of more, each that occurs among the outcomes."""
    if len(cases.task.classes) == 2:
        return [cases.task.column()]
    return list(np.unique(cases.outcomes).astype(np.int64).tolist())


def class_scores(cases: Predictions, column: int) -> dict[str, Interval]:
    """One class against all the others. What these cases cannot tell is NaN."""
    actual, flagged = cases.outcomes == column, cases.predicted == column
    chances, n_actual = cases.outputs[:, column], int(actual.sum())
    ranking = {"roc_auc": Interval(), "average_precision": Interval()}
    if 0 < n_actual < len(actual):
        auc = float(metrics.roc_auc_score(actual, chances))
        variance = (auc_influence(actual, chances) ** 2).sum()
        fewer = min(n_actual, len(actual) - n_actual)
        # A few cases that happen to rank well show no variance, so they cannot count for many.
        count = np.clip(
            auc * (1 - auc) / variance if variance else 0, fewer, max(2, fewer / 5) * fewer
        )
        precision = float(metrics.average_precision_score(actual, chances))
        ranking = {"roc_auc": wilson(auc, count), "average_precision": wilson(precision, n_actual)}
    caught, either = int((actual & flagged).sum()), int((actual | flagged).sum())
    # F1 is a rising function of the share of the cases caught among those actual or flagged.
    f1 = Interval(*(2 * part / (1 + part) for part in _rate(caught, either)))
    return {
        **ranking,
        "recall": _rate(caught, n_actual),
        "precision": _rate(caught, int(flagged.sum())),
        "f1": f1,
    }


def auc_influence(actual: BoolArray, chances: FloatArray) -> FloatArray:
    """Each case's part in the error of the ROC AUC. The parts sum to 0."""
    ranks, parts = stats.rankdata(chances), np.empty(len(actual))
    for own, sign in ((actual, 1), (~actual, -1)):
        # The share of the other class's cases that each one outranks.
        placements = (ranks[own] - stats.rankdata(chances[own])) / (len(own) - own.sum())
        parts[own] = sign * (placements - placements.mean()) / own.sum()
    return parts


def wilson(value: float, count: float) -> Interval:
    """A share's interval. The count need not be whole."""
    centre = (value + Z**2 / (2 * count)) / (1 + Z**2 / count)
    reach = Z * np.sqrt(value * (1 - value) / count + (Z / (2 * count)) ** 2) / (1 + Z**2 / count)
    return Interval(
        value, float(np.clip(centre - reach, 0, value)), float(np.clip(centre + reach, value, 1))
    )


def _rate(hits: int, count: int) -> Interval:
    return wilson(hits / count, count) if count else Interval()


def _averaged(intervals: list[Interval]) -> Interval:
    """The mean over classes, where one that is never predicted has a precision of 0."""
    values, lows, highs = np.array(intervals).T
    if len(intervals) == 1 or np.isnan(values).all():
        return intervals[0]
    mean = float(np.nan_to_num(values).mean())
    below, above = (
        np.sqrt(np.nansum(gaps**2)) / len(values) for gaps in (values - lows, highs - values)
    )
    return Interval(mean, mean - below, mean + above)


def _regression(actual: FloatArray, predicted: FloatArray) -> dict[str, Interval]:
    errors, deviations = predicted - actual, actual - actual.mean()
    squares, r2 = _positive_mean(errors**2), Interval()
    if deviations.any():
        r2 = Interval(*[float(metrics.r2_score(actual, predicted))] * 3)
        if errors.any():
            # 1 − R² is a ratio of two means.
            relative = errors**2 / squares.value - deviations**2 / np.mean(deviations**2)
            factor = np.exp(_reach(relative))
            r2 = Interval(r2.value, 1 - (1 - r2.value) * factor, 1 - (1 - r2.value) / factor)
    bias, reach = float(errors.mean()), _reach(errors)
    return {
        "r2": r2,
        "mae": _positive_mean(np.abs(errors)),
        "rmse": Interval(*np.sqrt(squares)),
        "bias": Interval(bias, bias - reach, bias + reach),
    }


def _positive_mean(values: FloatArray) -> Interval:
    mean = float(values.mean())
    factor = float(np.exp(_reach(values / mean))) if mean else 1.0
    return Interval(mean, mean / factor, mean * factor)


def _reach(values: FloatArray) -> float:
    """Half the width of Student's interval for the mean."""
    return (
        float(stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))
        if len(values) > 1
        else np.nan
    )
