"""Sanity: a model that has learnt nothing must get other explanations (Adebayo et al., 2018)."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from ..._language.formats import fixed, in_words, percent
from ..._model.adapter import Model
from ..._utils.arrays import FloatArray
from ..._utils.validation import counted
from .context import AuditContext
from .findings import Finding, Status, TextTable
from .randomised import refitted, with_random_weights
from .stability import agreement

#: Attributions count as unchanged from this rank correlation on.
ALIKE = 0.8
#: Among fewer parts than this, chance alone can repeat an order, so the sizes must agree too.
_FEW_PARTS = 10
_SAME_SIZES = 0.5


def check_sanity(audited: AuditContext, given: Any) -> list[Finding]:
    """`given` is True, or the user's own model that has learnt nothing."""
    if given is not True:
        estimator, copy = given, "the model given for comparison"
    elif audited.engine.model.network is not None:
        estimator, copy = with_random_weights(audited), "a copy of the model with random weights"
    else:
        estimator, copy = refitted(audited), "a copy of the model trained on shuffled outcomes"
    twin = audited.twin(model=Model(estimator, audited.task.classes or None))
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
        status = "warning"
        sentence = (
            f"With {in_words(failed, 10)}, {copy} gets much the same reasons. They reflect the data or "  # noqa: E501
            "the model's design, not what it learnt."
        )
    elif same_parts and not has_few_parts:
        status = "info"
        sentence = (
            f"{copy.capitalize()} gets different reasons. But with {in_words(same_parts, 10)}, much the "  # noqa: E501
            f"same {audited.sample.part_noun}s stand out, so rely on their directions, and not "
            "on which are highlighted."
        )
    else:
        status, sentence = "passed", f"{copy.capitalize()} gets different reasons, as it should."
    table = TextTable(
        ("Method", "Similarity of effects", "Similarity of their sizes", "Agreement"),
        [
            (audited.title(name), fixed(similarity, 2), fixed(sizes, 2), percent(agreed))
            for name, similarity, sizes, agreed, _ in records
        ],
        f"On {counted(len(audited.sample), 'case')}. A similarity of 1 means the same order, and "
        "0 no relation. Here, lower is better.",
    )
    return [Finding("sanity", status, sentence, table, {"sanity": frame})]


def _rank_correlation(first: FloatArray, second: FloatArray) -> float:
    """Spearman's, over all parts. Two flat explanations are alike, and one is unlike any other."""
    flat = [len(np.unique(values)) < 2 for values in (first, second)]
    return float(all(flat)) if any(flat) else float(stats.spearmanr(first, second).statistic)
