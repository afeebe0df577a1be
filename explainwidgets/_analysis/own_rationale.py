"""What the front ends say of a model that picks its own rationale."""

from typing import cast

import numpy as np
from sklearn.pipeline import Pipeline

from .._inputs.text.options import whole_words
from .._inputs.text.texts import Texts
from .._language.catalogue import say
from .._language.formats import printable
from .._model.adapter import Model
from .._model.estimators import last_estimator
from .._results.instances import Instances
from .rationale_classifier import RationaleClassifier, Spans


def own_rationales(model: Model, instances: Instances) -> list[str]:
    """A sentence for each text; none at all unless the model is a `RationaleClassifier`."""
    classifier = last_estimator(model.estimator)
    if not isinstance(classifier, RationaleClassifier) or _is_preprocessed(model.estimator):
        return []
    texts = [document.text for document in cast(Texts, instances).items]
    return list(map(_sentence, texts, classifier.rationales(texts)))


def _is_preprocessed(model: object) -> bool:
    """Whether a step may have rewritten the texts, so that spans no longer point into them."""
    if isinstance(model, RationaleClassifier):
        return False
    if isinstance(model, Pipeline):
        return len(model) > 1 or _is_preprocessed(model[0])
    return _is_preprocessed(getattr(model, "best_estimator_", getattr(model, "estimator", None)))


def _sentence(text: str, spans: Spans) -> str:
    if not spans:
        return ""
    runs = [list(spans[0])]
    for start, end in spans[1:]:
        if text[runs[-1][1] : start].strip():
            runs.append([start, end])
        runs[-1][1] = end
    starts = whole_words([text]).items[0].spans[:, 0]
    return say(
        "rationale-own",
        extract=printable(" … ".join(text[start:end] for start, end in runs)),
        kept=int(np.diff(np.searchsorted(starts, spans)).sum()),
        n=len(starts),
    )
