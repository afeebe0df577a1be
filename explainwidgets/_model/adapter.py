"""One way to call any model, which checks every answer."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd

from .._language.catalogue import current_catalogue
from .._language.styles import check_unit
from .._results.task import ClassLabels, Task, make_task
from .._utils.arrays import FloatArray
from .._utils.cluster import off_cluster
from .._utils.validation import listing
from .estimators import decision_threshold, is_unfitted, last_estimator, owner_of, prediction_method
from .huggingface import network_of
from .pacing import Speed
from .pytorch import is_tensor

_SUM_TOLERANCE = 1e-3
_TIE = 1e-6


class ModelError(ValueError):
    """The model raised, or gave an answer that cannot be explained."""


class Model:
    """A fitted estimator, a network or a function, as a map from a batch to a matrix of float64."""

    def __init__(
        self,
        estimator: Any,
        classes: Sequence[Hashable] | None = None,
        class_labels: ClassLabels = None,
        target_class: Hashable = None,
        decision_threshold: float | None = None,
        unit: str | None = None,
    ) -> None:
        given, estimator = estimator, owner_of(estimator)
        self.estimator = estimator
        #: The adapter of a PyTorch module or a Hugging Face pipeline.
        self.network = network_of(estimator)
        self._call: Callable[[Any], Any] = self.network or prediction_method(estimator)
        own = self.network.classes if self.network else getattr(estimator, "classes_", None)
        if given is not estimator and own is not None and classes is not None:
            _check_order(own, classes)
            own = None  # As for any function, `classes` names the columns.
        self._classes = _reconciled(own, classes)
        if unit is not None:
            check_unit("unit", unit)
        self._naming = (class_labels, target_class, unit)
        #: The user's cut-off, which overrides any of the model's own.
        self.decision_threshold = decision_threshold
        self.language = current_catalogue()
        self._task: Task | None = None
        self.speed = Speed()
        #: The key and the output of the one instance that it was first tried on, until `confirm`.
        self.lone_answer: tuple[int, FloatArray] | None = None
        #: Relative differences up to this are the model's rounding, which varies with the batch.
        self.noise = max(1e-13, self.network.noise if self.network else 0)

    @property
    def name(self) -> str:
        """The kind of model, for readers: a pipeline goes by its last step."""
        if self.network:
            return self.network.name
        last = last_estimator(self.estimator)
        return str(getattr(last, "__name__", type(last).__name__))

    @property
    def has_answered(self) -> bool:
        return self._task is not None

    @property
    def task(self) -> Task:
        """What the model predicts. A function shows that only in its first answer."""
        assert self._task is not None, "the model has not been called yet"
        return self._task

    def learn(self, **facts: Any) -> None:
        """Add to the task what its first answers have shown."""
        self._task = replace(self.task, **facts)

    @off_cluster()
    def predict(self, batch: Any, n_rows: int) -> FloatArray:
        """Probabilities of shape (n_rows, classes), or a regression's (n_rows, 1)."""
        began = perf_counter()
        try:
            answer = self._call(batch)
        except Exception as error:
            if is_unfitted(self.estimator, error):
                raise ValueError(
                    f"The model ({self.name}) is not fitted. Call its fit method first."
                ) from error
            raise ModelError(f"The model raised {type(error).__name__}: {error}") from error
        self.speed.record(n_rows, perf_counter() - began)
        outputs = self._matrix(answer, n_rows)
        task = self._task or self._first_task(answer, outputs.shape[1])
        if not task.is_regression:
            outputs = _probabilities(outputs, task)
        elif outputs.shape[1] != 1:
            raise ModelError(f"The model returned {outputs.shape[1]} columns after returning one.")
        self._task = task
        return outputs

    @off_cluster()
    def contradicted(self, batch: Any, outputs: FloatArray) -> int:
        """In how many rows the model's `predict` names another class than its probabilities do."""
        if self.task.is_regression:
            return 0
        try:
            labels = np.ravel(self.estimator.predict(batch))
            own = self.task.columns.get_indexer(pd.Index(labels))
        except Exception:
            return 0  # Nothing else needs `predict`, so it need not work.
        if len(own) != len(outputs) or (own < 0).any():
            return 0
        lead = outputs.max(axis=1) - outputs[np.arange(len(own)), own]
        if len(self.task.classes) == 2:
            lead = (outputs[:, 1] - self.task.threshold) * (1 - 2 * own)
        return int((lead > _TIE).sum())

    def _matrix(self, answer: Any, n_rows: int) -> FloatArray:
        try:
            raw = answer.numpy(force=True) if is_tensor(answer) else np.asarray(answer)
            outputs = raw.astype(np.float64)
        except (TypeError, ValueError) as error:
            raise ModelError(
                f"The model must return numbers, but did not ({error}). For a classifier, pass "
                "the model itself or its predict_proba, not its predict."
            ) from error
        if outputs.ndim not in (1, 2) or len(outputs) != n_rows:
            raise ModelError(
                f"The model returned shape {outputs.shape} for {n_rows} rows, but must return "
                "a number or a row of probabilities for each. For a model with several "
                "targets, pass a function that returns one of them."
            )
        if not np.isfinite(outputs).all():
            raise ModelError("The model returned NaN or infinity, which cannot be explained.")
        if raw.dtype == np.float32:
            self.noise = 2 * float(np.finfo(np.float32).eps)
        return outputs.reshape(n_rows, -1)

    def _first_task(self, answer: Any, width: int) -> Task:
        classes = self._classes
        if classes is None and width == 1:
            classes = []
        elif classes is None:
            if getattr(self._call, "__name__", "") == "predict" and hasattr(self.estimator, "fit"):
                raise ValueError(
                    f"The model predicts {width} targets, and one can be explained at a time. "
                    "Pass a function such as lambda X: model.predict(X)[:, 0]."
                )
            classes = list(answer.columns if isinstance(answer, pd.DataFrame) else range(width))
        elif isinstance(answer, pd.DataFrame):
            _check_order(answer.columns, classes)
        task = replace(make_task(classes, *self._naming), language=self.language)
        if not self.network and len(task.classes) == 2:
            task = replace(task, threshold=decision_threshold(self.estimator))
        return task.with_threshold(self.decision_threshold)


def _check_order(own: Any, given: Sequence[Hashable]) -> None:
    if set(given) == set(own) and list(given) != list(own):
        raise ValueError(
            f"classes is {listing(given)}, but the model's columns are in the order "
            f"{listing(own)}. Leave it out, and choose the class to explain with target_class."
        )


def _reconciled(own: Any, given: Sequence[Hashable] | None) -> list[Hashable] | None:
    if own is None or len(own) == 0:
        return None if given is None else list(given)
    if given is not None and list(given) != list(own):
        raise ValueError(
            f"classes is {listing(given)}, but the model's own are {listing(own)}. "
            "Leave it out, and use class_labels to give them names for readers."
        )
    return list(own)


def _probabilities(outputs: FloatArray, task: Task) -> FloatArray:
    if outputs.shape[1] == 1 and len(task.classes) == 2:
        outputs = np.hstack([1 - outputs, outputs])
    if outputs.shape[1] != len(task.classes):
        raise ValueError(
            f"The model returned {outputs.shape[1]} columns, but there are {len(task.classes)} "
            f"classes ({listing(task.classes)}). Give `classes` one entry per column."
        )
    wrong = np.abs(outputs @ np.ones(outputs.shape[1]) - 1) > _SUM_TOLERANCE
    if outputs.min() < -1e-6 or wrong.any():
        row = outputs[np.argmax(wrong | (outputs < -1e-6).any(axis=1))]
        raise ModelError(
            f"The model returned {listing(row.round(4))}, but probabilities lie between 0 and 1 "
            "and sum to 1. If these are scores, apply a softmax or a sigmoid."
        )
    return np.clip(outputs, 0, 1, out=outputs)
