"""What a model predicts: named classes, or one number."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np
import pandas as pd

from .._language.catalogue import Message, say
from .._language.formats import printable, significant
from .._utils.arrays import FloatArray, IntArray
from .._utils.validation import check_choice, listing

ClassLabels = Mapping[Hashable, str] | Sequence[str] | None


@dataclass(frozen=True)
class Task:
    """The meaning of the columns of a model's output, which is always a matrix.

    A regression has no classes, and one column.
    """

    classes: tuple[Hashable, ...] = ()
    #: Each column's name for readers.
    labels: tuple[str, ...] = ("prediction",)
    #: The column that is meant when no class is named; None means each instance's predicted one.
    default: int | None = 0
    #: Of two classes, the model predicts the second where its probability is above this.
    threshold: float = 0.5
    #: What makes all answers of the model unreliable, which every view must say.
    caveats: tuple[Message, ...] = ()

    @property
    def is_regression(self) -> bool:
        return not self.classes

    @property
    def columns(self) -> pd.Index:
        return pd.Index(self.classes or ["prediction"], tupleize_cols=False)

    def column(self, target_class: Hashable = None, prediction: FloatArray | None = None) -> int:
        """The output column of a class. `prediction` is one instance's, to fall back on."""
        if target_class is not None:
            if self.is_regression:
                raise ValueError(
                    f"target_class is {target_class!r}, but a regression has no classes. Leave it "
                    "out or, if the model returns a probability, pass `classes` to Explainer."
                )
            if target_class not in self.classes and target_class in self.labels:
                own = self.classes[self.labels.index(str(target_class))]
                raise ValueError(
                    f"Unknown class {target_class!r}: it is the label of {own!r}. Pass {own!r}."
                )
            check_choice("class", target_class, self.classes)
            return self.classes.index(target_class)
        if self.default is not None:
            return self.default
        if prediction is not None:
            return int(np.argmax(prediction))
        raise ValueError(
            f"The model has {len(self.classes)} classes: pass one of {listing(self.classes)} "
            "as target_class."
        )

    def decide(self, predictions: FloatArray) -> IntArray:
        """The column of each instance's predicted class."""
        if len(self.classes) == 2:
            return (predictions[:, 1] > self.threshold).astype(np.int64)
        return np.asarray(predictions.argmax(axis=1), dtype=np.int64)

    @property
    def decision_threshold(self) -> float:
        """`threshold` as users give and read it: as a chance of the target class."""
        return self.threshold if self.default else round(1 - self.threshold, 12)

    def with_threshold(self, decision_threshold: float | None) -> "Task":
        """This task, deciding at the user's threshold if there is one."""
        if decision_threshold is None:
            return self
        if len(self.classes) != 2:
            raise ValueError("decision_threshold is for models with two classes. Leave it out.")
        if not isinstance(decision_threshold, Real) or not 0 < float(decision_threshold) < 1:
            raise ValueError(
                f"decision_threshold must lie between 0 and 1, but is {decision_threshold!r}."
            )
        given = float(decision_threshold)
        return replace(self, threshold=given if self.default else round(1 - given, 12))

    @property
    def own_scale(self) -> str:
        """The evaluator that measures the model's output as it is."""
        return "prediction" if self.is_regression else "probability"

    def naming(self, column: int) -> dict[str, str]:
        """The values by which a message names an output column: `task` and `name`."""
        return {"task": "number" if self.is_regression else "class", "name": self.labels[column]}

    def rule(self, id: str = "case-rule") -> str:
        """When the target class of two is predicted. A tie goes to the first, as in `argmax`."""
        limit = say("value-percent", number=significant(100 * self.decision_threshold, 3))
        return say(id, name=self.labels[self.column()], limit=limit, tie=not self.default)

    def unusual_rule(self) -> str:
        """Why the class predicted need not be the likelier one; empty where it is."""
        return "" if self.threshold == 0.5 else self.rule("case-rule-alone")


def make_task(
    classes: Sequence[Hashable], class_labels: ClassLabels, target_class: Hashable
) -> Task:
    """Check the user's naming of the classes against the model's own."""
    if len(classes) == 0:
        if class_labels is not None:
            raise ValueError(
                "class_labels was given, but the model is a regression. If it returns a "
                "probability, name its two classes with `classes`."
            )
        task = Task()
    else:
        plain = tuple(c.item() if isinstance(c, np.generic) else c for c in classes)
        if len(set(plain)) != len(plain) or len(plain) < 2:
            raise ValueError(
                f"A classifier needs two or more different classes, but has {listing(plain)}."
            )
        task = Task(plain, _labels(plain, class_labels), 1 if len(plain) == 2 else None)
    return task if target_class is None else replace(task, default=task.column(target_class))


def _labels(classes: tuple[Hashable, ...], given: ClassLabels) -> tuple[str, ...]:
    if given is None or isinstance(given, Mapping):
        names = given or {}
        for key in names:
            check_choice("class in class_labels", key, classes)
        return tuple(printable(names.get(c, c)) for c in classes)
    if isinstance(given, str) or len(given) != len(classes):
        raise ValueError(
            f"class_labels is {given!r}, but the model has {len(classes)} classes "
            f"({listing(classes)}). Give a name for each, or a mapping from class to name."
        )
    return tuple(map(printable, given))
