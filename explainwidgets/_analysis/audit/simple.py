"""Would a simple model do: how near a few rules, and a linear model, come to the real one."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._inputs.table.schema import RowData
from ..._language.catalogue import Message, Wording
from ..._language.formats import fixed, quoted
from ..._results.task import Task
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..segments.conditions import Coding
from ..wording import Deferred, in_percent, paragraph
from .context import STATISTICS_ROWS, AuditContext
from .findings import Finding, TextTable, case_count
from .scores import Score, score_of, scored_cases
from .surrogates import LEAST_ROWS, Rule, fit_rules, linear_outputs, linear_terms

_LEAST_CASES = 50
#: The simple models see only so many of the most influential features.
_MOST_FEATURES = 40
#: A simple model would do if it gives up no more score than this.
_SMALL_LOSS = 0.01
#: Without outcomes, it comes close from this agreement beyond chance (Cohen's kappa), or R².
_CLOSE = 0.9


@dataclass(frozen=True, eq=False)
class _Imitation:
    """A simple model's outputs and decisions for the unseen cases."""

    name: str
    outputs: FloatArray
    decided: IntArray


def check_simple(audited: AuditContext) -> list[Finding]:
    task, rows, taught, test = audited.task, *_split(audited)
    train, unseen = np.arange(len(taught)), len(taught) + np.arange(len(test))
    outputs = audited.predictions.outputs[test]
    if min(len(taught), len(test)) < _LEAST_CASES or not (
        _varies(task, taught) and _varies(task, outputs)
    ):
        return [Finding("simple", "skipped", Message("simple-skipped", n=_LEAST_CASES))]
    is_wide = rows.n_columns > _MOST_FEATURES
    minor = set(np.argsort(-audited.influence)[_MOST_FEATURES:].tolist() if is_wide else ())
    coding, decisions = Coding.of(rows, minor, LEAST_ROWS), task.decide(taught)
    rules = fit_rules(
        coding, train, np.eye(len(task.labels))[decisions] if task.classes else taught
    )
    leaves = np.argmax([rule.members(coding.codes) for rule in rules], axis=0)
    members = [leaves[train] == at for at in range(len(rules))]
    means = np.array([taught[own].mean(axis=0) for own in members])
    majority = np.array([np.bincount(decisions[own]).argmax() for own in members])
    linear = linear_outputs(task, linear_terms(rows, coding, minor), train, taught)[unseen]
    imitations = [
        _Imitation("rules", means[leaves[unseen]], majority[leaves[unseen]]),
        _Imitation("linear", linear, task.decide(linear)),
    ]
    frame, sentence = _compared(audited, test, imitations, len(rules))
    answers = majority if task.classes else means[:, 0]
    listed, table = _rule_table(task, coding, rules, answers, leaves[unseen], outputs)
    used = {coding.features[condition.feature].name for r in rules for condition, _ in r.tests}
    frames = {"simple": frame, "rules": listed}
    return [Finding("simple", "info", sentence, table, frames, quotes=frozenset(used))]


def _split(audited: AuditContext) -> tuple[RowData, FloatArray, IntArray]:
    """Rows to learn from and then unseen cases; the first ones' outputs; the cases' positions."""
    rng, cases, reference = audited.rng("simple"), audited.rows, audited.rows.space.reference
    others = np.flatnonzero(~reference.among(cases))
    test = rng.permutation(len(cases))[: 4 * STATISTICS_ROWS]
    if len(others) >= max(_LEAST_CASES, min(len(cases), STATISTICS_ROWS) // 2):
        taught = reference.take(others[sample(len(others), STATISTICS_ROWS, rng)])
    else:
        size = min(-(-len(test) // 2), STATISTICS_ROWS)
        taught, test = cases.take(test[:size]), test[size:]
    both = pd.concat([taught.frame, cases.frame.take(test)], ignore_index=True)
    return RowData(cases.schema, both), audited.engine.predict(taught), test


def _varies(task: Task, outputs: FloatArray) -> bool:
    if task.is_regression:
        return bool(np.ptp(outputs) > 1e-9 * np.abs(outputs).max())
    return bool(np.count_nonzero(np.bincount(task.decide(outputs)) >= LEAST_ROWS) > 1)


def _compared(
    audited: AuditContext, test: IntArray, imitations: list[_Imitation], n_rules: int
) -> tuple[pd.DataFrame, Wording]:
    from sklearn.metrics import cohen_kappa_score, r2_score

    task, outputs = audited.task, audited.predictions.outputs[test]
    decided, actual = task.decide(outputs), audited.outcomes[test]
    unthinned = len(test) * len(task.labels)
    known, columns = scored_cases(task, actual, unthinned, audited.rng("simple scores"))

    def score(own: FloatArray) -> Score:
        return score_of(own[known], actual[known], columns)

    whole, records = score(outputs), []
    for one in imitations:
        if task.is_regression:
            agreement = kappa = r2_score(outputs, one.outputs)
        else:
            agreement = np.mean(one.decided == decided)
            kappa = cohen_kappa_score(decided, one.decided)
        own = score(one.outputs)
        records.append((one.name, agreement, kappa, own.value, whole.value - own.value, own))
    frame = pd.DataFrame(records, columns=["model", "agreement", "kappa", "score", "loss", "own"])
    scores = frame.pop("own")

    if len(known):
        best = 0 if frame["loss"][0] <= _SMALL_LOSS else int(frame["loss"].argmin())
        verdict = "worse" if whole.exceeds(scores[best]) else "unsure"
        verdict = "as-good" if frame["loss"][best] <= _SMALL_LOSS else verdict
    else:
        best = 0 if frame["kappa"][0] >= _CLOSE else int(frame["kappa"].argmax())
        verdict = "close" if frame["kappa"][best] >= _CLOSE else "far"
    rules, linear = (in_percent(max(part, 0)) for part in frame["agreement"])
    shown = [Deferred(fixed, value, 2) for value in (whole.value, *frame["score"])]
    return frame, paragraph(
        Message(
            "simple-agreement",
            task=task.kind,
            n=len(test),
            n_rules=n_rules,
            rules=rules,
            linear=linear,
            guess=in_percent(np.bincount(decided).max() / len(decided)),
        ),
        Message("simple-scores", task=task.kind, score=shown[0], rules=shown[1], linear=shown[2])
        if len(known)
        else "",
        Message("simple-verdict", verdict=verdict, model=imitations[best].name),
        audited.training_caveat,
    )


def _rule_table(
    task: Task,
    coding: Coding,
    rules: list[Rule],
    answers: NDArray[Any],
    leaves: IntArray,
    outputs: FloatArray,
) -> tuple[pd.DataFrame, TextTable]:
    """Each rule's answer, and how the real model answers the unseen cases that it holds for."""
    records, lines = [], []
    for at in np.argsort(-answers, kind="stable").tolist():
        text, own = Deferred(rules[at].text, coding), outputs[leaves == at]
        if task.is_regression:
            answer, said = answers[at], Deferred(task.show_output, float(f"{answers[at]:.3g}"))
            fit = np.abs(own - answer).mean() if len(own) else np.nan
            shown: Message = Deferred(task.show_size, fit)
        else:
            answer, said = task.classes[answers[at]], Deferred(quoted, task.labels[answers[at]])
            fit = np.mean(task.decide(own) == answers[at]) if len(own) else np.nan
            shown = in_percent(fit)
        records.append((str(text), answer, len(own), fit))
        lines.append((text, said, case_count(len(own)), shown if len(own) else ""))
    measure = "error" if task.is_regression else "agreement"
    header = [Message(id) for id in ("simple-rule", "simple-answer", "check-cases")]
    table = TextTable(
        [*header, Message("simple-fit", task=task.kind)], lines, Message("simple-note")
    )
    return pd.DataFrame(records, columns=["rule", "prediction", "count", measure]), table
