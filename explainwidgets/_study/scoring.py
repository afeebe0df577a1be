"""How well a model does, in the sentences that every front end leads with."""

import numpy as np
from scipy import stats

from .._language.catalogue import say
from .._language.formats import fixed, percent, share, show_number, significant
from .._language.styles import Style
from .._results.task import Task
from .cutoffs import Costs, Counts, counts_of
from .predictions import Predictions

#: Predictions are on another scale if their spread differs so many times from the outcomes'.
_SCALE_RATIO = 20
#: …or if their mean is so many of the outcomes' standard deviations away, while they keep in step.
_SCALE_SHIFT, _IN_STEP = 3, 0.3


def score_sentence(cases: Predictions) -> str:
    """The model against the known outcomes; empty if there are none."""
    task, n = cases.task, int(cases.labelled.sum())
    if n == 0:
        return ""
    if len(task.classes) == 2:
        return counts_sentence(task, counts_of(cases))
    own, naive = cases.performance()
    if not task.is_regression:
        return say(
            "score-classes",
            n=n,
            right=int(cases.confusion().trace()),
            own=share(own),
            naive=share(naive),
        )
    return scale_hint(cases) or say(
        "score-number", n=n, own=task.show_size(own), naive=task.show_size(naive)
    )


def counts_sentence(task: Task, counts: Counts) -> str:
    actual, others = counts.caught + counts.missed, counts.false_alarms + counts.cleared
    return say(
        "score-counts",
        name=task.labels[task.column()],
        caught=counts.caught,
        actual=actual,
        alarms=counts.false_alarms,
        others=others,
    )


def scale_hint(cases: Predictions) -> str:
    """A sentence where a regression predicts in another unit than the outcomes', as in logs."""
    known = cases.labelled
    predicted, actual = cases.outputs[known, 0], cases.outcomes[known]
    if (
        not cases.task.is_regression
        or len(actual) < 5
        or not (np.ptp(predicted) and np.ptp(actual))
    ):
        return ""
    ratio, shift = predicted.std() / actual.std(), abs(predicted.mean() - actual.mean())
    # A weak model's predictions spread little too, but they spread about the outcomes.
    is_squeezed = ratio < 1 / _SCALE_RATIO and shift > max(
        _SCALE_SHIFT * predicted.std(), 0.9 * abs(actual.mean())
    )
    if not (is_squeezed or ratio > _SCALE_RATIO or shift > _SCALE_SHIFT * actual.std()):
        return ""
    if stats.spearmanr(predicted, actual).statistic < _IN_STEP:
        return ""
    middles = (significant(float(np.median(values)), 3) for values in (predicted, actual))
    return say("score-other-scale", predicted=next(middles), actual=next(middles))


def cost_sentences(
    task: Task, counts: Counts, costs: Costs, best: tuple[float, Counts]
) -> list[str]:
    """What the mistakes cost at the task's cut-off, and what the cheapest one would save."""
    amounts = {"missed": costs.missed, "alarm": costs.false_alarm, "total": costs.total(counts)}
    sentences = [say("score-cost", **{key: show_cost(cost) for key, cost in amounts.items()})]
    threshold, other = best
    if costs.total(other) >= costs.total(counts):
        return [*sentences, say("score-cheapest-already"), say("score-flatters")]
    cheaper = say(
        "score-cheapest",
        cut_off=task.show_cut_off(threshold),
        total=show_cost(costs.total(other)),
        missed=other.missed,
        alarms=other.false_alarms,
    )
    return [*sentences, cheaper, say("score-flatters")]


def show_cost(cost: float) -> str:
    return Style(is_large=True).dress(show_number(float(f"{cost:.12g}")))


def show_score(part: float) -> str:
    """A score between 0 and 1, in per cent with one decimal, or more near either end."""
    if min(part, 1 - part) < 0.01:
        return percent(part, 1e-5)
    return say("value-percent", number=fixed(100 * part, 1))
