"""Which of several models does best on the same cases, and whether that could be luck."""

from collections.abc import Mapping

import numpy as np
from sklearn.metrics import roc_auc_score

from ..._language.catalogue import say
from ..._study.cutoffs import Costs
from ..._study.predictions import Predictions
from ..._study.scoring import show_cost, show_score
from ..._utils.arrays import FloatArray
from .measures import Z, auc_influence, scored_columns


def ranking_sentence(models: Mapping[str, Predictions], costs: Costs | None) -> str:
    """The best against the runner-up, by a paired test at the 5% level; empty without outcomes.

    They are ranked by cost where it is given. Otherwise the measure is one that a constant cannot
    win: ROC AUC, or the squared error.
    """
    known = {name: cases.known() for name, cases in models.items()}
    first = next(iter(known.values()))
    if len(first.outcomes) == 0:
        return ""
    by = "cost" if costs else "error" if first.task.is_regression else "ranking"
    if by == "ranking" and np.ptp(first.outcomes) == 0:
        return say("score-unranked")
    losses = {name: _loss(cases, costs) for name, cases in known.items()}
    best, second = sorted(losses, key=lambda name: losses[name][0])[:2]
    lead, parts = losses[second][0] - losses[best][0], losses[second][1] - losses[best][1]
    texts = [_shown(by, losses[name][0], first) for name in (best, second)]
    message = "score-ahead" if lead > Z * np.sqrt(parts @ parts) and lead > 0 else "score-level"
    return say(message, by=by, first=best, second=second, best=texts[0], next=texts[1])


def _loss(cases: Predictions, costs: Costs | None) -> tuple[float, FloatArray]:
    """A loss, and a term per case. The variance of a lead is the sum of its terms' squared gaps.

    For costs and errors that is McNemar's test, generalised; for ROC AUC, it is DeLong's.
    """
    if costs:
        is_target, is_wrong = (
            cases.outcomes == cases.task.column(),
            cases.predicted != cases.outcomes,
        )
        each = is_wrong * np.where(is_target, costs.missed, costs.false_alarm)
        return float(each.sum()), each
    if cases.task.is_regression:
        return float(cases.errors @ cases.errors), cases.errors**2
    pairs = [(cases.outcomes == at, cases.outputs[:, at]) for at in scored_columns(cases)]
    auc = np.mean([roc_auc_score(*pair) for pair in pairs])
    return float(1 - auc), np.mean([auc_influence(*pair) for pair in pairs], axis=0)


def _shown(by: str, loss: float, cases: Predictions) -> str:
    if by == "ranking":
        return show_score(1 - loss)
    return (
        show_cost(loss)
        if by == "cost"
        else cases.task.show_size(np.sqrt(loss / len(cases.outcomes)))
    )
