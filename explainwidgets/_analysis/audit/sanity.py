"""Sanity: a model that has learnt nothing must get other explanations (Adebayo et al., 2018)."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._language.catalogue import Message
from ..._language.formats import fixed
from ..._utils.arrays import FloatArray
from ..wording import Deferred, in_percent, listed
from .context import AuditContext
from .findings import Finding, Status, TextTable
from .randomised import refitted, with_random_weights
from .stability import agreement

#: Attributions count as unchanged from this rank correlation on.
ALIKE = 0.8
#: Among fewer parts than this, chance alone can repeat an order, so the sizes must agree too.
_FEW_PARTS = 10
_SAME_SIZES = 0.5


def check_sanity(audited: AuditContext) -> list[Finding]:
    if audited.sanity is not True:
        estimator, copy = audited.sanity, "given"
    elif audited.engine.model.network is not None:
        estimator, copy = with_random_weights(audited), "weights"
    else:
        estimator, copy = refitted(audited), "shuffled"
    twin = audited.twin(model=audited.engine.model.twin(estimator, copy == "weights"))
    twin.meet(audited.sample)
    records, has_few_parts = [], audited.sample.sizes.mean() < _FEW_PARTS
    for name, results in audited.explanations.items():
        first = audited.contributions(results)
        second = audited.contributions(twin.explain(audited.sample, audited.methods[name]))
        similarity, agreed = _rank_correlation(first, second), agreement(first, second)
        convincing = agreed >= _SAME_SIZES or not has_few_parts
        sizes = _rank_correlation(np.abs(first), np.abs(second))
        records.append((name, similarity, sizes, agreed, not (similarity >= ALIKE and convincing)))
    columns = ["method", "similarity", "size_similarity", "agreement", "passed"]
    frame = pd.DataFrame(records, columns=columns)
    failed = [audited.title(name) for name in frame["method"][~frame["passed"]]]
    same_parts = [audited.title(n) for n in frame["method"][frame["size_similarity"] >= ALIKE]]
    status: Status
    if failed:
        status, sentence = "warning", Message("sanity-failed", methods=listed(failed), copy=copy)
    elif same_parts and not has_few_parts:
        values = {"methods": listed(same_parts), "part": audited.sample.part_noun, "copy": copy}
        status, sentence = "info", Message("sanity-same-parts", **values)
    else:
        status, sentence = "passed", Message("sanity-passed", copy=copy)
    header = "check-method", "sanity-similarity", "sanity-sizes", "sanity-agreement"
    table = TextTable(
        [*map(Message, header)],
        [
            (audited.title(name), Deferred(fixed, a, 2), Deferred(fixed, b, 2), in_percent(agreed))
            for name, a, b, agreed, _ in records
        ],
        Message("sanity-note", n=len(audited.sample)),
    )
    return [Finding("sanity", status, sentence, table, {"sanity": frame})]


def _rank_correlation(first: FloatArray, second: FloatArray) -> float:
    """Spearman's, over all parts. Two flat explanations are alike, and one is unlike any other."""
    flat = [len(np.unique(values)) < 2 for values in (first, second)]
    return float(all(flat)) if any(flat) else float(stats.spearmanr(first, second).statistic)
