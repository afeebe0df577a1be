"""One way to call any model, which checks every answer."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._language.catalogue import current_catalogue, say
from .._language.formats import printable
from .._language.styles import check_unit
from .._results.task import ClassLabels, Task, make_task
from .._utils.arrays import FloatArray
from .._utils.cluster import off_cluster
from .._utils.validation import listing
from . import answers
from .errors import ModelError, OutputError
from .estimators import is_unfitted, kind_of, last_estimator, not_fitted
from .pacing import Speed
from .predictor import Gives, Predictor, is_from
from .pytorch import Network
from .reading import read_model

__all__ = ["Model", "ModelError"]

_TIE = 1e-6


class Model:
    """A fitted estimator, a network or a function, as a map from a batch to a matrix of float64."""

    def __init__(
        self,
        given: Any,
        classes: Sequence[Hashable] | None = None,
        class_labels: ClassLabels = None,
        target_class: Hashable = None,
        decision_threshold: float | None = None,
        unit: str | None = None,
        output: Hashable = None,
    ) -> None:
        if isinstance(output, bool) or not isinstance(output, Hashable):
            raise TypeError(f"output is {output!r}, but must be one target's name or position.")
        if unit is not None:
            check_unit("unit", unit)
        self.given, self.output = given, output
        self._predictor = found = read_model(given, output)
        #: What the shortcuts inspect: the model itself, or a stand-in that answers as it does.
        self.estimator = found.estimator
        #: The adapter of a PyTorch module or a Hugging Face pipeline.
        self.network = found.call if isinstance(found.call, Network) else None
        #: Whether `estimator` answers for other targets too, so that no shortcut may read it.
        self.has_others = output is not None and found.has_outputs
        self._gives: Gives = found.gives
        self._classes = _reconciled(found, classes)
        #: What was taken for granted in reading the task: "chance", "unknown" or nothing.
        self.assumed: Gives | None = (
            "unknown" if classes is None and found.gives == "unknown" else None
        )
        if found.gives == "chance":
            options = (class_labels, target_class, decision_threshold)
            if classes is None and all(option is None for option in options):
                self._classes, self.assumed = [], found.gives
        if decision_threshold is not None:
            Task(is_score=found.gives in ("scores", "labels")).check_cut_off(decision_threshold)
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
        last = self.given if is_from(self.given, "xgboost", "Booster") else self.estimator
        last = last_estimator(last)
        if is_from(last, "statsmodels", "ResultsWrapper"):
            last = last.model
        name = self.network.name if self.network else getattr(last, "__name__", type(last).__name__)
        if self.output is None:
            return str(name)
        return say("case-output", model=name, output=printable(self.output))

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

    @property
    def is_supervised(self) -> bool:
        """Whether it learnt from labels, as a detector of anomalies or of clusters did not."""
        return kind_of(self.estimator) not in ("outlier_detector", "clusterer")

    def twin(self, estimator: Any, is_copy: bool) -> "Model":
        """Another model of the same task. A copy of a network has its other targets too."""
        return Model(estimator, self.task.classes, output=self.output if is_copy else None)

    def successor(self, estimator: Any) -> "Model":
        """A refitted clone, with the names, the unit and the cut-off that the user gave."""
        class_labels, target_class, unit = self._naming
        return Model(estimator, None, class_labels, target_class, self.decision_threshold, unit)

    @off_cluster()
    def predict(self, batch: Any, n_rows: int) -> FloatArray:
        """Probabilities or scores of shape (n_rows, classes), or a regression's (n_rows, 1)."""
        began = perf_counter()
        try:
            answer = self._predictor.call(batch)
        except OutputError:
            raise
        except Exception as error:
            if is_unfitted(self.estimator, error):
                raise not_fitted(self.name) from error
            raise ModelError(f"The model raised {type(error).__name__}: {error}") from error
        self.speed.record(n_rows, perf_counter() - began)
        answer = answers.picked(
            answer, None if self.network or not self.has_others else self.output
        )
        array, noise = answers.as_array(answer, n_rows)
        self.noise = max(self.noise, noise)
        task = self._task or self._first_task(answer, array)
        outputs = self._outputs(array, task)
        self._task = task
        return outputs

    @off_cluster()
    def contradicted(self, batch: Any, outputs: FloatArray) -> int:
        """In how many rows the model's `predict` names another class than its outputs do."""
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

    @property
    def has_own_verdicts(self) -> bool:
        """Whether the estimator has a `predict` of labels beside what is explained."""
        is_second = hasattr(self.estimator, "predict_proba")
        if self._gives == "scores":
            is_second = self._predictor.owns_classes
        return is_second and hasattr(self.estimator, "predict") and not self.has_others

    def _outputs(self, array: NDArray[Any], task: Task) -> FloatArray:
        if self._gives == "labels":
            return answers.as_scores(answers.as_votes(array, task), task)
        outputs = answers.as_numbers(array)
        if task.is_score:
            return answers.as_scores(outputs, task)
        if self._predictor.is_one_vs_all:
            outputs /= outputs.sum(axis=1, keepdims=True)
        if not task.is_regression:
            return answers.as_probabilities(outputs, task)
        if outputs.shape[1] != 1:
            raise OutputError(answers.several_outputs(outputs.shape[1]))
        return outputs

    def _first_task(self, answer: Any, array: NDArray[Any]) -> Task:
        classes, found, width = self._classes, self._predictor, array.shape[1]
        columns: Any = list(answer.columns) if isinstance(answer, pd.DataFrame) else None
        if classes is None:
            is_number = width == 1 or found.gives == "numbers"
            classes = [] if is_number else list(columns or range(width))
        elif columns is not None:
            _check_order(columns, classes)
        if found.gives == "unknown" and len(classes) and answers.holds_labels(array, classes):
            self._gives = "labels"
        class_labels, target_class, unit = self._naming
        own = found.labels if found.labels and list(found.classes or ()) == classes else None
        is_score = self._gives in ("scores", "labels")
        task = make_task(classes, class_labels, target_class, unit, is_score, own)
        if found.threshold is not None and len(classes) == 2:
            task = replace(task, threshold=found.threshold)
        return replace(task, language=self.language).with_threshold(self.decision_threshold)


def _check_order(own: Any, given: Sequence[Hashable]) -> None:
    if set(given) == set(own) and list(given) != list(own):
        raise ValueError(
            f"classes is {listing(given)}, but the model's columns are in the order "
            f"{listing(own)}. Leave it out, and choose the class to explain with target_class."
        )


def _reconciled(found: Predictor, given: Sequence[Hashable] | None) -> list[Hashable] | None:
    own = found.classes
    if own is None or given is None:
        return next((list(known) for known in (own, given) if known is not None), None)
    if not found.owns_classes:
        if found.gives != "chance":
            _check_order(own, given)
    elif list(given) != list(own):
        raise ValueError(
            f"classes is {listing(given)}, but the model's own are {listing(own)}. "
            "Leave it out, and use class_labels to give them names for readers."
        )
    return list(given)
