"""What a model predicts: named classes, or one number."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np
import pandas as pd

from .._language.catalogue import ENGLISH, Catalogue, Wording, say
from .._language.formats import percent, printable, show_near, show_number, significant
from .._language.styles import Style
from .._utils.arrays import FloatArray, IntArray
from .._utils.stored import stored
from .._utils.validation import check_choice, listing
from .evaluators import EVALUATORS

#: No digits are finer than a chance of this size needs.
_RAREST = 1e-8

#: The range of scores where there is no reference data to show it: twice an SVM's margin.
_USUAL_SPREAD = 4.0

#: The middle 90% of a good logistic regression's log-odds span about this much.
_UNITS_IN_SPREAD = 6

#: What an anomaly detector decides between.
ANOMALY_CLASSES = ("normal", "anomaly")

ClassLabels = Mapping[Hashable, str] | Sequence[str] | None


@stored("task")
@dataclass(frozen=True)
class Task:
    """The meaning of the columns of a model's output, which is always a matrix.

    A regression has no classes, and one column. A classifier has a chance for each class or,
    if it `is_score`, any number that is higher where it speaks for that class.
    """

    classes: tuple[Hashable, ...] = ()
    #: Each column's name for readers.
    labels: tuple[str, ...] = ("prediction",)
    #: The column that is meant when no class is named; None means each instance's predicted one.
    default: int | None = 0
    #: Of two classes, the model predicts the second where its output is above this.
    threshold: float = 0.5
    #: Of two classes, the mean probability of the second over some reference rows.
    base_rate: float = 0.5
    #: The range of a regression's predictions for some reference rows, or of most scores.
    spread: float = math.inf
    #: Of a regression, as `Style` takes it.
    unit: str | None = None
    #: What makes all answers of the model unreliable, which every view must say.
    caveats: tuple[Wording, ...] = ()
    #: In which readers are told of it.
    language: Catalogue = ENGLISH
    #: Whether the classes have scores in place of chances. Of two, one's is minus the other's.
    is_score: bool = False

    @property
    def is_regression(self) -> bool:
        return not self.classes

    @property
    def has_chances(self) -> bool:
        return bool(self.classes) and not self.is_score

    @property
    def total(self) -> int:
        """What the outputs of two classes add up to."""
        return 0 if self.is_score else 1

    def as_seen_by(self, column: int | None, limit: float) -> float:
        """A limit on the second of two classes as one on this class, and the other way round."""
        return limit if column else round(self.total - limit, 12)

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
        """`threshold` as users give and read it: as a chance or score of the target class."""
        return self.as_seen_by(self.default, self.threshold)

    @property
    def round_cut_off(self) -> float:
        """`decision_threshold` without the hair by which scikit-learn's is stored below itself."""
        return float(f"{round(self.decision_threshold, 300):.12g}") + 0.0

    def with_threshold(self, decision_threshold: float | None) -> "Task":
        """This task, deciding at the user's threshold if there is one."""
        if decision_threshold is None:
            return self
        if len(self.classes) != 2:
            raise ValueError("decision_threshold is for models with two classes. Leave it out.")
        self.check_cut_off(decision_threshold)
        return replace(self, threshold=self.as_seen_by(self.default, float(decision_threshold)))

    def check_cut_off(self, given: object) -> None:
        if not isinstance(given, Real) or not self.can_cut_at(float(given)):
            rule = "be a finite score" if self.is_score else "lie between 0 and 1"
            raise ValueError(f"decision_threshold must {rule}, but is {given!r}.")

    def can_cut_at(self, limit: float) -> bool:
        return math.isfinite(limit) if self.is_score else 0 < limit < 1

    @property
    def own_scale(self) -> str:
        """The evaluator that measures the model's output as it is."""
        return "prediction" if self.is_regression else "score" if self.is_score else "probability"

    @property
    def step(self) -> float:
        """The least difference in the output that readers must be able to see; a power of ten.

        It is one point of a chance, unless the cut-off or the base rate is within 5% of an end.
        """
        if self.is_score:
            return 10.0 ** math.floor(math.log10(self.spread / 50))
        if self.is_regression:
            return (
                10.0 ** math.floor(math.log10(self.spread / 10))
                if 0 < self.spread < math.inf
                else math.inf
            )
        rarest = min(self.threshold, 1 - self.threshold, self.base_rate, 1 - self.base_rate, 0.1)
        return 10.0 ** math.floor(math.log10(max(rarest, _RAREST) / 5) + 1e-9)

    @property
    def least_change(self) -> float:
        """A change under this is none to speak of: a point, or 1% of the range of the outputs."""
        if self.has_chances:
            return self.step
        return self.spread / 100 if math.isfinite(self.spread) else 0

    def negligible(self, evaluator: str) -> float:
        """A contribution under this is no reason. In points, it depends on the class's rarity."""
        if evaluator == self.own_scale and self.classes:
            return self.step / 20
        return EVALUATORS[evaluator].negligible

    def cut_off(self, column: int | None = None) -> float | None:
        """The output for one of two classes, by default the target, at which the decision turns."""
        if len(self.classes) != 2:
            return None
        return self.as_seen_by(self.default if column is None else column, self.threshold)

    @property
    def score_unit(self) -> float:
        """The lead in score that counts as one unit of log-odds, in judging how sure a model is."""
        return self.spread / _UNITS_IN_SPREAD

    def show_cut_off(self, limit: float) -> str:
        limit = round(limit, 300)  # As in `round_cut_off`.
        digits = 6 if float(f"{limit:.6g}") == round(limit, 15) else 4
        if self.is_score:
            return significant(limit, digits)
        return say("value-percent", number=significant(100 * limit, digits))

    @property
    def style(self) -> Style:
        return Style(self.unit)

    def show_size(self, number: float, digits: int = 3) -> str:
        """An error, or another amount of what a regression predicts."""
        return self.style.dress(significant(number, digits))

    def show_output(self, output: float, column: int | None = None) -> str:
        """A chance or score, by default the target class's, or a regression's prediction."""
        if self.is_regression:
            return self.style.dress(show_number(output, self.step))
        return (show_near if self.is_score else percent)(output, self.step, self.cut_off(column))

    def naming(self, column: int) -> dict[str, str]:
        """The values by which a message names an output column: `task` and `name`."""
        return {"task": self.kind, "name": self.labels[column]}

    @property
    def kind(self) -> str:
        """As messages tell tasks apart."""
        return "number" if self.is_regression else "score" if self.is_score else "class"

    def rule(self, id: str = "case-rule") -> str:
        """When the target class of two is predicted. A tie goes to the first, as in `argmax`."""
        limit = self.show_cut_off(self.decision_threshold)
        return say(id, **self.naming(self.column()), limit=limit, tie=not self.default)

    @property
    def needs_rule(self) -> bool:
        """Whether readers cannot tell from an output alone which of two classes is predicted."""
        return len(self.classes) == 2 and (self.is_score or self.threshold != 0.5)

    def unusual_rule(self) -> str:
        """The rule as a sentence of its own; empty where the likelier class is predicted."""
        return self.rule("case-rule-alone") if self.needs_rule else ""


def make_task(
    classes: Sequence[Hashable],
    class_labels: ClassLabels,
    target_class: Hashable,
    unit: str | None = None,
    is_score: bool = False,
    own_labels: Sequence[Wording] | None = None,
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
        labels = _labels(plain, class_labels, own_labels or plain)
        task = Task(plain, labels, 1 if len(plain) == 2 else None)
        if is_score:
            task = replace(task, is_score=True, threshold=0.0, spread=_USUAL_SPREAD)
    return task if target_class is None else replace(task, default=task.column(target_class))


def _labels(
    classes: tuple[Hashable, ...], given: ClassLabels, own: Sequence[object]
) -> tuple[str, ...]:
    if given is None or isinstance(given, Mapping):
        names = given or {}
        for key in names:
            check_choice("class in class_labels", key, classes)
        return tuple(printable(names.get(c, name)) for c, name in zip(classes, own, strict=True))
    if isinstance(given, str) or len(given) != len(classes):
        raise ValueError(
            f"class_labels is {given!r}, but the model has {len(classes)} classes "
            f"({listing(classes)}). Give a name for each, or a mapping from class to name."
        )
    return tuple(map(printable, given))


def free_columns(task: Task) -> int:
    """How many of the last output columns say it all: of two classes, the second does."""
    return len(task.classes) if len(task.classes) > 2 else 1
