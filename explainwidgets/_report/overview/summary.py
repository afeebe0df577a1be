"""The overview's opening: the main finding in one sentence, and what the report is about."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..._analysis.performance.ranking import ranking_sentence
from ..._language.catalogue import say
from ..._language.formats import in_words, quoted, share
from ..._results.task import Task
from ..._study.cutoffs import Costs
from ..._study.lists import DISAGREEMENTS, disagreements
from ..._study.scoring import scale_hint, score_sentence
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


def headline(models: Sequence[ReportedModel], leading: Sequence[str], costs: Costs | None) -> str:
    """How well the model does and what it relies on, or which model does best. May be empty."""
    if len(models) > 1:
        return ranking_sentence({reported.name: reported.predictions for reported in models}, costs)
    cases, features = models[0].predictions, in_words(leading)
    if not cases.labelled.any():
        return say("overview-headline-features", features=features) if leading else ""
    if len(cases.task.classes) == 2:
        reliance = [say("overview-headline-reliance", features=features)] if leading else []
        return " ".join([score_sentence(cases), *reliance])
    if scale_hint(cases):
        return say("overview-headline-scale")
    own, naive = cases.performance()
    return say(
        "overview-headline" if leading else "overview-headline-score",
        score=cases.task.show_size(own) if cases.task.is_regression else share(own),
        better=own < naive if cases.task.is_regression else own > naive,
        features=features,
        **cases.task.naming(0),
    )


def leading_features(reported: ReportedModel) -> list[str]:
    """A table's strongest features, over all the classes."""
    method, results = next(iter(reported.results.items()))
    evaluator = evaluators_of([reported], method)[0]
    summaries = [results.summary(c, evaluator) for c in overview_columns(reported)]
    spans = np.sum([summary.features.span for summary in summaries], axis=0)
    strongest = np.argsort(-spans, kind="stable")[: min(LEADING, max(len(spans) - 1, 1))]
    return [results.grouping.feature_labels[at] for at in strongest if spans[at] > 0]


def needed_name(task: Task, target: str) -> str:
    """The outcomes' name, unless the classes speak for themselves: it is often a raw code."""
    is_bare = all(label.isdigit() or label.lower() in _BARE for label in task.labels)
    return target if task.is_regression or is_bare else ""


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
    if target := needed_name(task, target):
        what = target if task.is_regression else say("overview-target", target=target, classes=what)
    widths = {int(reported.instances.sizes[0]) for reported in models}
    is_one_width = first.instances.has_levels and len(widths) == 1
    source = {"kind": first.instances.kind, "n": widths.pop() if is_one_width else 0}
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
    return Disagreement(int(members.sum()), share(members.mean()), link)
