"""What a model predicts: named classes, or one number."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np
import pandas as pd

from .._language.catalogue import ENGLISH, Catalogue, Message, say
from .._language.formats import percent, printable, show_number, significant
from .._language.styles import Style
from .._utils.arrays import FloatArray, IntArray
from .._utils.validation import check_choice, listing
from .evaluators import EVALUATORS

#: No digits are finer than a chance of this size needs.
_RAREST = 1e-8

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
    #: Of two classes, the mean probability of the second over some reference rows.
    base_rate: float = 0.5
    #: Of a regression, the range of its predictions for some reference rows.
    spread: float = math.inf
    #: Of a regression, as `Style` takes it.
    unit: str | None = None
    #: What makes all answers of the model unreliable, which every view must say.
    caveats: tuple[Message, ...] = ()
    #: In which readers are told of it.
    language: Catalogue = ENGLISH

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
        check_decision_threshold(decision_threshold)
        given = float(decision_threshold)
        return replace(self, threshold=given if self.default else round(1 - given, 12))

    @property
    def own_scale(self) -> str:
        """The evaluator that measures the model's output as it is."""
        return "prediction" if self.is_regression else "probability"

    @property
    def step(self) -> float:
        """The least difference in the output that readers must be able to see; a power of ten.

        It is one point of a chance, unless the cut-off or the base rate is within 5% of an end.
        """
        if self.is_regression:
            return (
                10.0 ** math.floor(math.log10(self.spread / 10))
                if 0 < self.spread < math.inf
                else math.inf
            )
        rarest = min(self.threshold, 1 - self.threshold, self.base_rate, 1 - self.base_rate, 0.1)
        return 10.0 ** math.floor(math.log10(max(rarest, _RAREST) / 5) + 1e-9)

    def negligible(self, evaluator: str) -> float:
        """A contribution under this is no reason. In points, it depends on the class's rarity."""
        return self.step / 20 if evaluator == "probability" else EVALUATORS[evaluator].negligible

    def cut_off(self, column: int | None = None) -> float | None:
        """The chance of one of two classes, by default the target, at which the decision turns."""
        if len(self.classes) != 2:
            return None
        return (
            self.threshold
            if (self.default if column is None else column)
            else round(1 - self.threshold, 12)
        )

    def show_chance(self, probability: float, column: int | None = None) -> str:
        """The chance of a class, by default the target, in the digits that this task needs."""
        return percent(probability, self.step, self.cut_off(column))

    @property
    def style(self) -> Style:
        return Style(self.unit)

    def show_size(self, number: float, digits: int = 3) -> str:
        """An error, or another amount of what a regression predicts."""
        return self.style.dress(significant(number, digits))

    def show_output(self, output: float, column: int | None = None) -> str:
        """A chance, or a regression's prediction."""
        if self.is_regression:
            return self.style.dress(show_number(output, self.step))
        return self.show_chance(output, column)

    def naming(self, column: int) -> dict[str, str]:
        """The values by which a message names an output column: `task` and `name`."""
        return {"task": "number" if self.is_regression else "class", "name": self.labels[column]}

    def rule(self, id: str = "case-rule") -> str:
        """When the target class of two is predicted. A tie goes to the first, as in `argmax`."""
        limit = show_cut_off(self.decision_threshold)
        return say(id, name=self.labels[self.column()], limit=limit, tie=not self.default)

    def unusual_rule(self) -> str:
        """Why the class predicted need not be the likelier one; empty where it is."""
        return "" if self.threshold == 0.5 else self.rule("case-rule-alone")


def show_cut_off(chance: float) -> str:
    return say(
        "value-percent",
        number=significant(100 * chance, 6 if float(f"{chance:.6g}") == round(chance, 15) else 4),
    )


def check_decision_threshold(given: object) -> None:
    if not isinstance(given, Real) or not 0 < float(given) < 1:
        raise ValueError(f"decision_threshold must lie between 0 and 1, but is {given!r}.")


def make_task(
    classes: Sequence[Hashable],
    class_labels: ClassLabels,
    target_class: Hashable,
    unit: str | None = None,
) -> Task:
    """Check the user's naming of the classes against the model's own."""
    if len(classes) == 0:
        if class_labels is not None:
            raise ValueError(
                "class_labels was given, but the model is a regression. If it returns a "
                "probability, name its two classes with `classes`."
            )
        task = Task(unit=unit)
    elif unit is not None:
        raise ValueError("unit is for a regression, but the model has classes. Leave it out.")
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


def free_columns(task: Task) -> int:
    """How many of the last output columns say it all: of two classes, the second does."""
    return len(task.classes) if len(task.classes) > 2 else 1
