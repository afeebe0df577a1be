"""Which classes the file explains: all of them, unless they are as many as ImageNet's."""

from collections.abc import Sequence

import numpy as np

from .._utils.arrays import BoolArray
from .models import ReportedModel

MOST_CLASSES = 30
#: With more classes, a case is explained for so many of each model's likeliest.
LIKELIEST = 5


def kept_classes(models: Sequence[ReportedModel]) -> BoolArray:
    """For each case, the classes explained: its likeliest, its actual one and the target class."""
    first = models[0].predictions
    kept = np.full(first.outputs.shape, first.outputs.shape[1] <= MOST_CLASSES)
    if kept.all():
        return kept
    for reported in models:
        likeliest = np.argsort(-reported.predictions.outputs, kind="stable")[:, :LIKELIEST]
        np.put_along_axis(kept, likeliest, True, axis=1)
    kept[first.labelled, first.outcomes[first.labelled].astype(np.int64)] = True
    if first.task.default is not None:
        kept[:, first.task.default] = True
    return kept


def opening_column(reported: ReportedModel) -> int:
    """The class that the overview opens with: the explainer's, or the one most often predicted."""
    if reported.task.default is not None:
        return reported.task.default
    return int(np.bincount(reported.predictions.predicted).argmax())


def overview_columns(reported: ReportedModel) -> list[int]:
    """The classes that have a model chart: those most often predicted, in the model's order."""
    counts = np.bincount(reported.predictions.predicted, minlength=len(reported.task.labels))
    commonest = np.argsort(-counts, kind="stable")[:MOST_CLASSES]
    return sorted({opening_column(reported), *commonest.tolist()})
