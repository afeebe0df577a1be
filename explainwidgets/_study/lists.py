"""The ready-made lists of cases. Each rule is written here, and reaches a page as its members."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from .._language.catalogue import say
from .._language.formats import amount, percent, show_near
from .._results.task import Task
from .._utils.arrays import BoolArray, FloatArray
from .predictions import Predictions

#: A wrong prediction is confident from this `confidence` on: at odds of four times the cut-off's.
CONFIDENT = 0.8
#: A case is borderline when losing this much `confidence` would change the predicted class.
BORDERLINE = 0.05
#: A regression's largest errors, and widest disagreements, are this share of its cases.
LARGEST_ERRORS = 0.1

DISAGREEMENTS = "models-disagree"


@dataclass(frozen=True, eq=False)
class CaseList:
    """`key` names it in a report's address, and `interest` is higher for the cases to see first."""

    key: str
    members: BoolArray
    interest: FloatArray | None = None

    @property
    def title(self) -> str:
        return list_title(self.key)


def list_title(key: str) -> str:
    return say("case-list", list=key)


def list_keys(task: Task, has_outcomes: bool, n_models: int = 1) -> list[str]:
    """The lists that apply, known without calling a model."""
    own = ["largest-errors"] * has_outcomes
    if not task.is_regression:
        own = [*["misclassified", "confidently-wrong"] * has_outcomes, "borderline"]
    return [*own, *[DISAGREEMENTS] * (n_models > 1)]


def case_lists(own: Predictions, everyone: Sequence[Predictions] = ()) -> list[CaseList]:
    """One model's lists and, where `everyone` holds several models, those on which they differ."""
    keys = list_keys(own.task, bool(own.labelled.any()), len(everyone))
    return [disagreements(everyone) if key == DISAGREEMENTS else own_list(own, key) for key in keys]


def own_list(cases: Predictions, key: str) -> CaseList:
    if key == "largest-errors":
        sizes = np.abs(cases.errors)
        return CaseList(key, _largest(sizes), sizes)
    if key == "borderline":
        if len(cases.task.classes) == 2 or cases.task.is_score:
            slack = cases.confidence - 0.5
        else:
            slack = np.diff(np.sort(cases.outputs)[:, -2:])[:, 0] / 2
        # A forest's 0.55 is on the boundary, whichever way its last bit was rounded.
        return CaseList(key, slack <= BORDERLINE + 1e-9)
    wrong = cases.labelled & (cases.predicted != cases.outcomes)
    if key == "misclassified":
        return CaseList(key, wrong)
    return CaseList(key, wrong & (cases.confidence >= CONFIDENT - 1e-9), cases.confidence)


def outputs_at(task: Task, confidence: float) -> tuple[float, float]:
    """The target class's outputs, below and above the cut-off, that have this confidence."""
    cut_off, factor = task.decision_threshold, confidence / (1 - confidence)
    if task.is_score:
        return cut_off - _lead_at(task, confidence), cut_off + _lead_at(task, confidence)
    low, high = (cut_off * f / (cut_off * f + 1 - cut_off) for f in (1 / factor, factor))
    return low, high


def _lead_at(task: Task, confidence: float) -> float:
    return task.score_unit * float(logit(confidence))


def list_rule(task: Task, key: str) -> str:
    """What puts a case on a list, in a sentence; empty where its title says so."""
    if key == "largest-errors":
        return say("case-list-largest", share=percent(LARGEST_ERRORS))
    if key not in ("borderline", "confidently-wrong"):
        return ""
    confidence = 0.5 + BORDERLINE if key == "borderline" else CONFIDENT
    if len(task.classes) > 2 and task.is_score:
        return say("case-list-rule-of-scores", list=key, lead=amount(_lead_at(task, confidence)))
    if len(task.classes) > 2:
        numbers = {"points": round(100 * BORDERLINE), "chance": percent(CONFIDENT)}
        return say("case-list-rule", list=key, **numbers)
    show, step = (show_near, task.step) if task.is_score else (percent, task.step / 10)
    low, high = (show(end, step, task.decision_threshold) for end in outputs_at(task, confidence))
    return say("case-list-rule-of-two", list=key, low=low, high=high, **task.naming(task.column()))


def disagreements(models: Sequence[Predictions]) -> CaseList:
    """Where models predict different classes, or differ most in a regression."""
    units = [cases.task.score_unit if cases.task.is_score else 1 for cases in models]
    scaled = [cases.outputs / unit for cases, unit in zip(models, units, strict=True)]
    gaps = np.ptp(scaled, axis=0).max(axis=1)
    if models[0].task.is_regression:
        return CaseList(DISAGREEMENTS, _largest(gaps), gaps)
    return CaseList(DISAGREEMENTS, np.ptp([cases.predicted for cases in models], axis=0) > 0, gaps)


def _largest(sizes: FloatArray) -> BoolArray:
    return np.asarray((sizes > 0) & (sizes >= np.nanquantile(sizes, 1 - LARGEST_ERRORS)))
