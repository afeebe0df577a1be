"""The overview's opening: the main finding in one sentence, and what the report is about."""

from collections.abc import Sequence

import numpy as np

from ..._language.formats import in_words, percent, quoted, significant
from ..._study.lists import DISAGREEMENTS, disagreements
from ..._study.predictions import Predictions
from ..._utils.arrays import FloatArray
from ..._utils.validation import counted
from ..classes import overview_columns
from ..models import ReportedModel
from ..settings import evaluators_of
from .performance import Tile, cases_link
from .sentences import LEADING

#: Classes that mean nothing without the name of the outcome, as numbers do.
_BARE = {"true", "false", "yes", "no"}


def headline(subjects: Sequence[ReportedModel]) -> str:
    """How well the model does and what it relies on, or which model does best. May be empty."""
    cases = subjects[0].predictions
    is_scored = bool(cases.labelled.any())
    if len(subjects) > 1:
        return _contest(subjects) if is_scored else ""
    clauses = []
    if is_scored:
        own, naive = cases.performance()
        is_better = own < naive if cases.task.is_regression else own > naive
        doubt = "" if is_better else ", no better than the obvious guess"
        clauses.append(f"is {_scores([cases])}{doubt}")
    if leading := _leading(subjects[0]):
        clauses.append(f"relies most on {in_words(leading)}")
    return f"The model {', and '.join(clauses)}." if clauses else ""


def _scores(models: Sequence[Predictions]) -> str:
    scores = [cases.performance()[0] for cases in models]
    if models[0].task.is_regression:
        return f"off by {in_words([significant(score, 3) for score in scores])} on average"
    return f"right in {in_words([percent(score) for score in scores])} of the cases"


def _losses(cases: Predictions) -> FloatArray:
    wrong = np.abs(cases.errors) if cases.task.is_regression else cases.predicted != cases.outcomes
    return np.asarray(wrong[cases.labelled], dtype=float)


def _contest(subjects: Sequence[ReportedModel]) -> str:
    best, second = sorted(subjects, key=lambda subject: _losses(subject.predictions).mean())[:2]
    gaps = _losses(second.predictions) - _losses(best.predictions)
    # A paired test at the 5% level, which for right and wrong answers is McNemar's.
    if gaps.sum() > 1.96 * np.sqrt(np.sum(gaps**2)):
        return f"{best.name} does best: it is {_scores([best.predictions])}."
    scores = f"they are {_scores([best.predictions, second.predictions])}"
    if _scores([best.predictions]) == _scores([second.predictions]):
        scores = f"both are {_scores([best.predictions])}"
    return f"Neither {best.name} nor {second.name} is clearly ahead: {scores}."


def _leading(subject: ReportedModel) -> list[str]:
    """A table's strongest features, over all the classes."""
    if subject.instances.kind != "table":
        return []
    method, results = next(iter(subject.results.items()))
    evaluator = evaluators_of([subject], method)[0]
    summaries = [results.summary(c, evaluator) for c in overview_columns(subject)]
    spans = np.sum([summary.features.span for summary in summaries], axis=0)
    strongest = np.argsort(-spans, kind="stable")[: min(LEADING, max(len(spans) - 1, 1))]
    return [results.grouping.feature_labels[at] for at in strongest if spans[at] > 0]


def introduction(subjects: Sequence[ReportedModel], target: str) -> list[str]:
    """What is predicted, from what, and for how many cases."""
    first = subjects[0]
    task, kind, many = first.task, first.instances.kind, len(subjects) > 1
    if task.is_regression:
        what = "a number"
    elif len(task.labels) <= 5:
        what = in_words([quoted(label) for label in task.labels], either=True)
    else:
        what = f"one of {len(task.labels)} classes"
    if target and task.is_regression:
        what = target
    elif target and all(label.isdigit() or label.lower() in _BARE for label in task.labels):
        what = f"{target} ({what})"
    source = {"text": "a text", "image": "an image"}.get(kind)
    if source is None:
        widths = {int(subject.instances.sizes[0]) for subject in subjects}
        source = counted(widths.pop(), "feature") if len(widths) == 1 else "a case’s features"
    who = f"Each of the {len(subjects)} models" if many else "The model"
    covered = f"This report covers {counted(len(first.instances), 'case')}"
    known = int(first.predictions.labelled.sum())
    if known == 0:
        covered += ". Their actual outcomes were not given, so it cannot say how often a prediction"
        covered += " is right."
    elif known < len(first.instances):
        covered += f", of which {known:,} have a known outcome."
    else:
        covered += ", with their actual outcomes."
    return [f"{who} predicts {what} from {source}.", covered]


def disagreement(subjects: Sequence[ReportedModel], has_cases: bool) -> Tile | None:
    """How often several models part ways."""
    if len(subjects) == 1:
        return None
    members = disagreements([subject.predictions for subject in subjects]).members
    link = cases_link(0, list=DISAGREEMENTS) if has_cases and members.any() else ""
    how = "differ most on" if subjects[0].task.is_regression else "disagree on"
    return Tile(
        f"The models {how}", counted(int(members.sum()), "case"), percent(members.mean()), link
    )
