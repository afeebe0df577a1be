"""What needs attention: each warning by name and with a next step, and then cases to look at."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..._analysis.performance.evaluation import Evaluation
from ..._language.catalogue import say
from ..._study.cutoffs import counts_of
from ..._study.lists import case_lists, list_rule
from ..._study.scoring import scale_hint, show_cost
from ..._web.checks import FindingView
from ..models import ReportedModel
from .performance import cases_link

#: Some other cut-off is nearly always a little cheaper on the cases that it was chosen on.
_WORTH_SAVING = 0.9


@dataclass(frozen=True)
class Concern:
    """`link` leads to the evidence, or is empty."""

    title: str
    text: str
    link: str = ""
    is_warning: bool = True


def concerns(
    reported: ReportedModel,
    model: int,
    evaluation: Evaluation | None,
    findings: Sequence[FindingView],
    has_cases: bool,
) -> list[Concern]:
    """Those of one model, warnings first."""
    found = [Concern(say("attention-unreliable"), str(text)) for text in reported.task.caveats]
    found += [] if evaluation is None else _of_scores(evaluation)
    found += [
        Concern(say("attention-check", topic=finding.topic), finding.sentence, "#checks")
        for finding in findings
        if finding.status == "warning"
    ]
    for number, (key, segment) in enumerate(reported.segments.items(), 1):
        title = say("segment-worse", number=str(number), conditions=segment.conditions)
        text = f"{reported.failures.sentence(segment)} {say('segment-next')}"
        link = cases_link(model, list=key) if has_cases else ""
        found.append(Concern(title, text, link, is_warning=False))
    for own in case_lists(reported.predictions):
        count, rule = int(own.members.sum()), list_rule(reported.task, own.key)
        if count and rule:
            title = say("attention-list", list=own.key, n=count)
            link = cases_link(model, list=own.key) if has_cases else ""
            text = f"{rule} {say('attention-list-next', list=own.key)}"
            found.append(Concern(title, text, link, is_warning=False))
    return found


def _of_scores(evaluation: Evaluation) -> list[Concern]:
    cases, found = evaluation.cases, []
    if hint := scale_hint(cases):
        found.append(Concern(say("attention-scale"), hint))
    elif not evaluation.beats_guessing:
        found.append(Concern(say("attention-guess"), say("attention-guess-next"), "#performance"))
    if evaluation.is_binary:
        counts, costs, best = counts_of(cases), evaluation.costs, evaluation.best
        if counts.missed and not counts.caught + counts.false_alarms:
            found.append(
                Concern(say("attention-cut-off"), say("score-flags-nothing"), "#performance")
            )
        elif costs and best and costs.total(best[1]) < _WORTH_SAVING * costs.total(counts):
            saving = show_cost(costs.total(counts) - costs.total(best[1]))
            cheaper = say(
                "attention-cheaper", cut_off=cases.task.show_cut_off(best[0]), saving=saving
            )
            found.append(Concern(say("attention-cut-off"), cheaper, "#performance"))
    if evaluation.is_on_training:
        found.append(Concern(say("attention-training"), say("score-training")))
    return found
