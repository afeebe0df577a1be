"""The curves behind the scores, as points with their words."""

from dataclasses import dataclass, field

import numpy as np
from sklearn import metrics

from ..._language.catalogue import say
from ..._study.cutoffs import counts_of
from ..._study.groups import MIN_GROUP_SIZE
from ..._study.predictions import Predictions
from ..._utils.arrays import FloatArray
from ..._utils.seeds import generator, sample

#: A curve keeps about this many points, and a scatter this many dots.
_POINTS, MOST_DOTS = 200, 500
#: Averages are taken in up to so many groups, each of at least so many cases.
_GROUPS, _GROUP_SIZE = 10, 20


@dataclass(frozen=True, eq=False, kw_only=True)
class Curve:
    """Arrays are of shape (points, 2)."""

    title: str
    x_title: str
    y_title: str
    #: What guessing, or a perfect model, would give.
    baseline: FloatArray
    line: FloatArray = field(default_factory=lambda: np.zeros((0, 2)))
    dots: FloatArray = field(default_factory=lambda: np.zeros((0, 2)))
    #: The point that the cut-off gives.
    marked: tuple[float, float] | None = None
    are_shares: bool = True


def decision_curves(cases: Predictions) -> list[Curve]:
    """ROC, precision and recall, gains and calibration, of two classes that both occur."""
    target, counts = cases.task.column(), counts_of(cases)
    actual, chances = cases.outcomes == target, cases.outputs[:, target]
    name, base = cases.task.labels[target], float(actual.mean())
    alarms, recall, _ = metrics.roc_curve(actual, chances, drop_intermediate=False)
    flagged = base * recall + (1 - base) * alarms
    # Points are evenly spread along the ROC curve, so that a rare class keeps its detail.
    steps = np.searchsorted(alarms + recall, np.linspace(0, 2, _POINTS)).clip(0, len(recall) - 1)
    alarms, recall, flagged = (values[np.unique(steps)] for values in (alarms, recall, flagged))
    own_recall, n_flagged = counts.caught / actual.sum(), counts.caught + counts.false_alarms
    diagonal, caught = np.array([[0.0, 0], [1, 1]]), say("score-caught-axis", name=name)
    curves = [
        Curve(
            title=say("score-roc"),
            x_title=say("score-roc-x"),
            y_title=caught,
            baseline=diagonal,
            line=np.column_stack([alarms, recall]),
            marked=(counts.false_alarms / (~actual).sum(), own_recall),
        ),
        Curve(
            title=say("score-precision"),
            x_title=caught,
            y_title=say("score-precision-y"),
            baseline=np.array([[0, base], [1, base]]),
            line=np.column_stack([recall[1:], base * recall[1:] / flagged[1:]]),
            marked=(own_recall, counts.caught / n_flagged) if n_flagged else None,
        ),
        Curve(
            title=say("score-gains", task=cases.task.kind),
            x_title=say("score-gains-x"),
            y_title=caught,
            baseline=diagonal,
            line=np.column_stack([flagged, recall]),
            marked=(n_flagged / len(actual), own_recall),
        ),
    ]
    if cases.task.has_chances and len(means := _group_means(chances, actual.astype(np.float64))):
        curves.append(
            Curve(
                title=say("score-calibration"),
                x_title=say("score-calibration-x", name=name),
                y_title=say("score-calibration-y"),
                baseline=diagonal * means.max(),
                line=means,
                dots=means,
            )
        )
    return curves


def error_curves(cases: Predictions, shows_cases: bool) -> list[Curve]:
    """A regression against its outcomes. Without `shows_cases`, no dot is one case's."""
    predicted, sizes = cases.outputs[:, 0], np.abs(cases.errors)
    dots = np.column_stack([predicted, cases.outcomes])
    dots = dots[sample(len(dots), MOST_DOTS, generator(0, "dots"))]
    dots = dots if shows_cases else _group_means(predicted, cases.outcomes)
    if len(dots) == 0:
        return []
    curves = [
        Curve(
            title=say("score-scatter"),
            x_title=say("score-predicted-axis"),
            y_title=say("score-actual-axis" if shows_cases else "score-actual-mean-axis"),
            baseline=np.array([[dots[:, 0].min()] * 2, [dots[:, 0].max()] * 2]),
            dots=dots,
            are_shares=False,
        )
    ]
    if len(means := _group_means(predicted, sizes)):
        curves.append(
            Curve(
                title=say("score-errors"),
                x_title=say("score-predicted-axis"),
                y_title=say("score-errors-y"),
                baseline=np.column_stack([means[[0, -1], 0], [sizes.mean()] * 2]),
                line=means,
                dots=means,
                are_shares=False,
            )
        )
    return curves


def _group_means(x: FloatArray, y: FloatArray) -> FloatArray:
    """The means of both in groups of like x; nothing if the cases do not make two."""
    count = min(_GROUPS, len(x) // _GROUP_SIZE)
    if count < 2:
        return np.zeros((0, 2))
    # Equal values share a group, or their outcomes would be split by the order of the rows.
    groups = np.searchsorted(np.quantile(x, np.arange(1, count) / count), x)
    sizes = np.bincount(groups)
    means = np.column_stack([np.bincount(groups, x), np.bincount(groups, y)])
    kept = sizes >= MIN_GROUP_SIZE
    return means[kept] / sizes[kept, None] if kept.sum() > 1 else np.zeros((0, 2))
