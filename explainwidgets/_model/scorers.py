"""scikit-learn's models that decide by a score, and have no probability.

A higher score speaks for its class. Of two classes, there is one score: the second's.
"""

from copy import copy
from functools import partial
from typing import Any

import numpy as np

from .._language.catalogue import Message
from .._results.task import ANOMALY_CLASSES
from .._utils.arrays import FloatArray
from .boosters import has_only_scores
from .estimators import decision_threshold
from .pipelines import split_pipeline, with_last
from .predictor import Predictor, is_from


def read_classifier(model: Any) -> Predictor:
    """By its `decision_function`, else its members' votes, else its labels alone."""
    last, classes = split_pipeline(model)[1], list(model.classes_)
    if getattr(last, "decision_function_shape", None) == "ovo":  # Its columns are pairs of classes.
        last = copy(last).set_params(decision_function_shape="ovr")
        model = with_last(model, last)
    if has_only_scores(last):
        call = partial(_after_steps, model, partial(last.predict, output_margin=True))
    elif hasattr(model, "decision_function"):
        call = model.decision_function
    elif is_from(last, "sklearn", "VotingClassifier"):
        call = partial(_after_steps, model, partial(_votes, last))
    else:
        return Predictor(model, model.predict, "labels", classes, owns_classes=True)
    threshold = decision_threshold(model, of_scores=True)
    return Predictor(model, call, "scores", classes, owns_classes=True, threshold=threshold)


def read_detector(model: Any) -> Predictor:
    """The score is minus `decision_function`, so that it is higher for an anomaly."""
    name = type(split_pipeline(model)[1]).__name__
    if not hasattr(model, "decision_function"):
        raise ValueError(
            f"This {name} cannot score rows other than those it was fitted on. "
            "Fit it with novelty=True."
        )
    labels = Message("value-normal"), Message("value-anomaly")
    return Predictor(model, partial(_negated, model), "scores", ANOMALY_CLASSES, labels=labels)


def read_clusterer(model: Any) -> Predictor:
    """K-means scores a cluster by minus the distance to its centre. Others give only labels."""
    last = split_pipeline(model)[1]
    if not hasattr(model, "predict"):
        raise ValueError(
            f"{type(last).__name__} cannot place new rows in its clusters. Fit a classifier to "
            "its labels_, and explain that."
        )
    if any(is_from(last, "sklearn", name) for name in ("KMeans", "MiniBatchKMeans")):
        clusters = list(range(len(last.cluster_centers_)))
        call = partial(_after_steps, model, partial(_nearness, last))
        return Predictor(model, call, "scores", clusters, True, _cluster_names(clusters))
    clusters = np.unique(getattr(last, "subcluster_labels_", last.labels_).clip(0)).tolist()
    return Predictor(model, model.predict, "labels", clusters, True, _cluster_names(clusters))


def _cluster_names(clusters: list[int]) -> list[Message]:
    return [Message("value-cluster", number=str(number)) for number in clusters]


def _after_steps(model: Any, score: Any, batch: Any) -> Any:
    for step in split_pipeline(model)[0]:
        batch = step.transform(batch)
    return score(batch)


def _negated(detector: Any, batch: Any) -> FloatArray:
    return np.asarray(0 - detector.decision_function(batch))


def _nearness(k_means: Any, batch: Any) -> FloatArray:
    return np.asarray(0 - k_means.transform(batch))


def _votes(voting: Any, batch: Any) -> FloatArray:
    """Each class's weighted count of votes. The members predict positions among the classes."""
    weights = np.ones(len(voting.estimators)) if voting.weights is None else voting.weights
    kept = [
        w for w, (_, member) in zip(weights, voting.estimators, strict=True) if member != "drop"
    ]
    ballots = np.eye(len(voting.classes_))
    pairs = zip(kept, voting.estimators_, strict=True)
    return np.asarray(sum(weight * ballots[member.predict(batch)] for weight, member in pairs))
