"""Predictions beside actual outcomes: what a model decides, and how well it does."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from .._results.task import Task
from .._utils.arrays import BoolArray, FloatArray, IntArray


@dataclass(frozen=True, eq=False)
class Predictions:
    """One model's predictions, with the outcomes from `read_outcomes` (NaN where unknown)."""

    task: Task
    outputs: FloatArray
    outcomes: FloatArray

    @property
    def labelled(self) -> BoolArray:
        return ~np.isnan(self.outcomes)

    @property
    def predicted(self) -> IntArray:
        return self.task.decide(self.outputs)

    @property
    def confidence(self) -> FloatArray:
        """How sure the model is of its decision, from 0.5 at the cut-off of two classes up to 1.

        It is the predicted class's probability, once the odds are divided by those of the cut-off.
        Of scores, it only ranks the leads over the cut-off or the runner-up, and is never shown.
        """
        weighted = self.outputs
        if self.task.is_score:
            if len(self.task.classes) == 2:
                lead = np.abs(self.outputs[:, 1] - self.task.threshold)
            else:
                lead = np.diff(np.sort(self.outputs)[:, -2:])[:, 0]
            return np.asarray(expit(lead / self.task.score_unit))
        if len(self.task.classes) == 2:
            weighted = weighted * [self.task.threshold, 1 - self.task.threshold]
            weighted /= weighted.sum(axis=1, keepdims=True)
        return weighted[np.arange(len(weighted)), self.predicted]

    @property
    def errors(self) -> FloatArray:
        """A regression's prediction minus the outcome."""
        return self.outputs[:, 0] - self.outcomes

    def known(self) -> "Predictions":
        """Those of the cases whose outcome is known."""
        return Predictions(self.task, self.outputs[self.labelled], self.outcomes[self.labelled])

    def confusion(self) -> IntArray:
        """Counts of the labelled cases, by actual class (rows) and predicted class."""
        n_classes, known = len(self.task.classes), self.labelled
        cells = self.outcomes[known].astype(np.int64) * n_classes + self.predicted[known]
        return np.bincount(cells, minlength=n_classes**2).reshape(n_classes, n_classes)

    def performance(self) -> tuple[float, float]:
        """How the model does on the labelled cases, and how the obvious guess does.

        For classes: accuracy, against always naming the most common one. For a regression: mean
        absolute error, against always predicting the median.
        """
        actual = self.outcomes[self.labelled]
        if self.task.is_regression:
            naive = np.abs(actual - np.median(actual)).mean()
            return float(np.abs(self.errors[self.labelled]).mean()), float(naive)
        counts = self.confusion()
        return float(counts.trace() / len(actual)), float(counts.sum(axis=1).max() / len(actual))
