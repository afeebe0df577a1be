"""One score for any task, by which two sets of answers to the same cases are compared."""

from dataclasses import dataclass

import numpy as np

from ..._results.task import Task
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..performance.measures import auc_influence

#: A difference of scores counts from this many standard errors on.
_CLEAR = 2.0
LEAST_OUTCOMES, LEAST_PER_CLASS = 30, 10


@dataclass(frozen=True, eq=False)
class Score:
    """ROC AUC, averaged over the classes, or R²; with each case's part in its sampling error."""

    value: float
    parts: FloatArray

    def exceeds(self, other: "Score") -> bool:
        error = np.linalg.norm(self.parts - other.parts)
        return bool(self.value - other.value > _CLEAR * error + 1e-9)


def score_of(outputs: FloatArray, actual: FloatArray, columns: list[int]) -> Score:
    """`columns` are the classes to score, and none for a regression. No cases give NaN."""
    from sklearn.metrics import roc_auc_score

    if not len(actual):
        return Score(np.nan, actual)
    if not columns:
        errors, total = (outputs[:, 0] - actual) ** 2, actual.var() * len(outputs)
        return Score(float(1 - errors.sum() / total), (errors.mean() - errors) / total)
    classes = [(actual == column, outputs[:, column]) for column in columns]
    parts = np.mean([auc_influence(*pair) for pair in classes], axis=0)
    return Score(float(np.mean([roc_auc_score(*pair) for pair in classes])), parts)


def scored_cases(
    task: Task, outcomes: FloatArray, size: int, rng: np.random.Generator
) -> tuple[IntArray, list[int]]:
    """A sample of the labelled cases, or none if they are too few, and the classes to score."""
    known = np.flatnonzero(~np.isnan(outcomes))
    classes = [np.flatnonzero(outcomes == at) for at in range(len(task.classes))]
    columns = [at for at, own in enumerate(classes) if len(own) >= LEAST_PER_CLASS]
    if task.is_regression:
        chosen = known[sample(len(known), size, rng)]
    elif len(columns) < 2:
        chosen = known[:0]
    else:  # Thinning a class keeps its AUC.
        each = max(size // len(columns), LEAST_OUTCOMES)
        chosen = np.concatenate([own[sample(len(own), each, rng)] for own in classes])
    if len(chosen) < LEAST_OUTCOMES or np.ptp(outcomes[chosen]) == 0:
        return known[:0], []
    return chosen, columns[-1:] if len(classes) == 2 else columns
