"""Each case's main reason, and Shapley values for the cases that their method gives none."""

from collections.abc import Hashable
from time import perf_counter

import numpy as np

from ..._language.catalogue import say
from ..._results.attributions import Attributions
from ..._results.reasons import largest, needs_stand_in
from ..._results.top_reasons import main_reasons, top_reasons
from ..._utils.arrays import BoolArray, IntArray
from ..models import EXTRA_SECONDS, ReportedModel
from .archive import Archive
from .scores import pack_scores

#: Where a case's stand-in is shown: in the list alone, or on the case's page too.
_IN_LIST, _ON_PAGE = 1, 2


def pack_reasons(
    archive: Archive, name: str, reported: ReportedModel, method: str, kept: BoolArray, trims: bool
) -> None:
    results, task = reported.results[method], reported.task
    rows = _stood_in_for(reported, results)
    others = results.stand_ins(rows) if len(rows) else None
    if others:
        pushes = np.abs(others.towards(task.decide(others.predictions), task.own_scale))
        strongest = largest(pushes, others.scores.sizes)
        is_shown = needs_stand_in(results, results.reader_evaluator)[rows] & (strongest > 0)
        uses = np.zeros(len(results), dtype=np.int64)
        uses[rows] = np.where(
            is_shown & (strongest >= task.negligible(task.own_scale)), _ON_PAGE, _IN_LIST
        )
        archive.add_array(f"{name}/stand-ins", uses)
        chosen, sizes = kept & (uses > 0)[:, None], results.scores.sizes
        pack_scores(archive, f"{name}-stand-in", others.scores, sizes, chosen, trims)
    if not results.instances.has_levels:
        return
    # Of two classes, either may become the decision as the reader moves the cut-off.
    for side, towards in enumerate(task.classes if len(task.classes) == 2 else [None]):
        main = _main(results, towards)
        if others:
            main[rows] = np.where(main[rows] < 0, _main(others, towards), main[rows])
        archive.add_array(f"{name}/main/{side}", main + 1)


def _main(results: Attributions, towards: Hashable) -> IntArray:
    found = top_reasons(results, 1, results.reader_evaluator, towards=towards, stand_ins=False)
    return main_reasons(results, found)


def _stood_in_for(reported: ReportedModel, results: Attributions) -> IntArray:
    """The cases with no reason for their decision, as far as time allows to find them one."""
    if not results.info.marginalizes:
        return np.zeros(0, dtype=np.int64)
    sizes, done = results.scores.sizes, 0
    rows = np.flatnonzero((_main(results, None) < 0) & (sizes > 1) & results.can_stand_in)
    deadline = perf_counter() + EXTRA_SECONDS
    while done < len(rows) and perf_counter() < deadline:
        # Steps grow with what is done, so that the last overruns the time by a quarter at most.
        done += len(results.stand_ins(rows[done : done + 1 + done // 4]))
    if done < len(rows):
        shortfall = say("about-few-stand-ins", done=done, n=len(rows), seconds=EXTRA_SECONDS)
        reported.shortened.append(shortfall)
    return rows[:done]
