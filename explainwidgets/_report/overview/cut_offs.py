"""What a few other cut-offs would catch, miss and cost."""

import numpy as np

from ..._analysis.audit.findings import TextTable
from ..._analysis.performance.evaluation import Evaluation
from ..._language.catalogue import say
from ..._results.task import Task
from ..._study.cutoffs import Counts, counts_at, counts_of
from ..._study.lists import outputs_at
from ..._study.scoring import show_cost

_COLUMNS = ["threshold", *Counts._fields]


def cut_off_table(evaluation: Evaluation) -> TextTable:
    """The cut-off in use, round ones at about half and twice its odds, and the cheapest."""
    cases, costs = evaluation.cases, evaluation.costs
    own, wanted = cases.task.round_cut_off, _others(cases.task)
    if evaluation.least_step == 1:
        table = counts_at(cases, np.array([*wanted]))
    else:
        steps = evaluation.thresholds
        table = steps.iloc[[np.abs(steps["threshold"] - one).argmin() for one in wanted]]
    found = {one: ("other", Counts(*counts)) for one, *counts in table[_COLUMNS].itertuples(False)}
    if evaluation.best:
        found[evaluation.best[0]] = "cheapest", evaluation.best[1]
    found[own] = "own", counts_of(cases)
    rows = [
        [
            say("overview-cut-off", cut_off=cases.task.show_cut_off(cut_off), role=role),
            *(say("score-count", n=int(count)) for count in counts[:3]),
            *([show_cost(costs.total(counts))] if costs else []),
        ]
        for cut_off, (role, counts) in sorted(found.items())
    ]
    header = [say("about-threshold"), say("score-caught"), say("score-missed")]
    header += [say("score-false-alarms"), *([say("score-total-cost")] if costs else [])]
    return TextTable(header, rows, say("score-flatters") if costs else "")


def _others(task: Task) -> list[float]:
    ends = outputs_at(task, 2 / 3)
    if task.is_score:
        decimals = -int(np.floor(np.log10((ends[1] - ends[0]) / 2)))
        return [round(end, decimals) + 0.0 for end in ends]
    return [*map(_round, ends)]


def _round(chance: float) -> float:
    rarer = float(f"{min(chance, 1 - chance):.1g}")
    return rarer if chance < 0.5 else round(1 - rarer, 12)
