"""The overview's opening: the main finding in one sentence, and what the report is about."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..._language.catalogue import say
from ..._language.formats import in_words, percent, quoted, significant
from ..._study.lists import DISAGREEMENTS, disagreements
from ..._study.predictions import Predictions
from ..._utils.arrays import FloatArray
from ..classes import overview_columns
from ..models import ReportedModel, evaluators_of
from .performance import cases_link
from .sentences import LEADING

#: Classes that mean nothing without the name of the outcome, as numbers do.
_BARE = {"true", "false", "yes", "no"}


@dataclass(frozen=True)
class Disagreement:
    """The cases on which models part ways. `link` opens them, or is empty."""

    count: int
    share: str
    link: str


def headline(models: Sequence[ReportedModel], leading: Sequence[str]) -> str:
    """How well the model does and what it relies on, or which model does best. May be empty."""
    cases = models[0].predictions
    is_scored = bool(cases.labelled.any())
    if len(models) > 1:
        return _contest(models) if is_scored else ""
    if not is_scored:
        return say("overview-headline-features", features=in_words(leading)) if leading else ""
    own, naive = cases.performance()
    return say(
        "overview-headline" if leading else "overview-headline-score",
        score=_score(cases),
        better=own < naive if cases.task.is_regression else own > naive,
        features=in_words(leading),
        **cases.task.naming(0),
    )


def _score(cases: Predictions) -> str:
    own = cases.performance()[0]
    return significant(own, 3) if cases.task.is_regression else percent(own)


def _losses(cases: Predictions) -> FloatArray:
    wrong = np.abs(cases.errors) if cases.task.is_regression else cases.predicted != cases.outcomes
    return np.asarray(wrong[cases.labelled], dtype=float)


def _contest(models: Sequence[ReportedModel]) -> str:
    best, second = sorted(models, key=lambda reported: _losses(reported.predictions).mean())[:2]
    gaps = _losses(second.predictions) - _losses(best.predictions)
    names = {"best": best.name, "second": second.name, **best.task.naming(0)}
    scores = [_score(best.predictions), _score(second.predictions)]
    # A paired test at the 5% level, which for right and wrong answers is McNemar's.
    if gaps.sum() > 1.96 * np.sqrt(np.sum(gaps**2)):
        return say("overview-best", score=scores[0], **names)
    if scores[0] == scores[1]:
        return say("overview-tied", score=scores[0], **names)
    return say("overview-close", score=in_words(scores), **names)


def leading_features(reported: ReportedModel) -> list[str]:
    """A table's strongest features, over all the classes."""
    method, results = next(iter(reported.results.items()))
    evaluator = evaluators_of([reported], method)[0]
    summaries = [results.summary(c, evaluator) for c in overview_columns(reported)]
    spans = np.sum([summary.features.span for summary in summaries], axis=0)
    strongest = np.argsort(-spans, kind="stable")[: min(LEADING, max(len(spans) - 1, 1))]
    return [results.grouping.feature_labels[at] for at in strongest if spans[at] > 0]


def introduction(models: Sequence[ReportedModel], target: str) -> list[str]:
    """What is predicted, from what, and for how many cases."""
    first = models[0]
    task, n_cases = first.task, len(first.instances)
    if task.is_regression:
        what = say("overview-a-number")
    elif len(task.labels) <= 5:
        what = in_words([quoted(label) for label in task.labels], either=True)
    else:
        what = say("overview-one-class", n=len(task.labels))
    if target and task.is_regression:
        what = target
    elif target and all(label.isdigit() or label.lower() in _BARE for label in task.labels):
        what = say("overview-target", target=target, classes=what)
    widths = {int(reported.instances.sizes[0]) for reported in models}
    source = {"kind": first.instances.kind, "n": widths.pop() if len(widths) == 1 else 0}
    known = int(first.predictions.labelled.sum())
    return [
        say("overview-predicts", models=len(models), what=what, **source),
        say(
            "overview-covers" if known < n_cases else "overview-covers-known",
            n=n_cases,
            known=known,
        ),
    ]


def disagreement(models: Sequence[ReportedModel], has_cases: bool) -> Disagreement | None:
    if len(models) == 1:
        return None
    members = disagreements([reported.predictions for reported in models]).members
    link = cases_link(0, list=DISAGREEMENTS) if has_cases and members.any() else ""
    return Disagreement(int(members.sum()), percent(members.mean()), link)
