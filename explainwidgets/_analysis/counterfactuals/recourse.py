"""The counterfactuals of one instance as plain data, and in words."""

from collections.abc import Container, Hashable
from dataclasses import dataclass
from typing import Any

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.schema import TableSchema
from ..._language.catalogue import say
from ..._language.formats import in_words, quoted
from ..._results.reasons import verdict
from ..._utils.arrays import FloatArray
from .cautions import Caution
from .goal import Goal


@dataclass(frozen=True)
class Change:
    """The value of the feature `number`, before and after."""

    number: int
    before: Any
    after: Any
    #: 1 up an order, −1 down it, and 0 where there is none or the value was missing.
    side: int


@dataclass(frozen=True, eq=False)
class Alternative:
    """One counterfactual."""

    changes: tuple[Change, ...]
    output: FloatArray
    cautions: tuple[Caution, ...]


@dataclass(frozen=True, eq=False)
class Recourse:
    """What `Counterfactuals` wraps for users."""

    alternatives: tuple[Alternative, ...]
    table: TableSchema
    goal: Goal
    output: FloatArray
    #: The features that were held as they are, and how many edits were tried in vain.
    fixed: tuple[int, ...]
    n_tried: int
    max_changes: int
    #: The features for which the user gave a range or a direction.
    limited: frozenset[int]

    @property
    def features(self) -> tuple[FeatureSchema, ...]:
        return self.table.features

    def headline(self) -> str:
        """What the model says now and, where there are no alternatives, why not."""
        goal, output = self.goal, self.output
        now = verdict(goal.task, output, self._column(output))
        if self.alternatives:
            return now
        if goal.reached(output[None])[0]:
            why = say("recourse-reached", goal=goal.text)
        elif self.n_tried == 0:
            why = say("recourse-all-fixed")
        else:
            why = say("recourse-none", n=self.max_changes, goal=goal.text, tried=self.n_tried)
        return f"{now} {why}"

    def sentences(self, hidden: Container[int] = ()) -> list[str]:
        """Each counterfactual in words, without the values of the hidden features."""
        return [
            " ".join([self._sentence(a, hidden), *self._cautions(a)]) for a in self.alternatives
        ]

    def _sentence(self, alternative: Alternative, hidden: Container[int]) -> str:
        clauses = []
        for change in alternative.changes:
            feature = self.features[change.number]
            # The case's own value reads as elsewhere on its page, unless that hides the change.
            is_close = feature.show(change.before) == feature.show(change.after)
            before, after = _show(feature, change.before, is_close), _show(feature, change.after)
            id = "recourse-change-hidden" if change.number in hidden else "recourse-change"
            clauses.append(say(id, label=feature.label, before=before, after=after))
        return say(
            "recourse-if", changes=in_words(clauses), outcome=self._outcome(alternative.output)
        )

    def _column(self, output: FloatArray) -> int:
        """The class whose chance is given: the predicted one or, of two, always the target."""
        task = self.goal.task
        return task.column() if len(task.classes) == 2 else int(output.argmax())

    def _outcome(self, output: FloatArray) -> str:
        task = self.goal.task
        if task.is_regression:
            return task.show_output(output[0])
        decided, column = int(task.decide(output[None])[0]), self._column(output)
        return say(
            "recourse-outcome" if column == decided else "recourse-outcome-other",
            **task.naming(decided),
            target=task.labels[column],
            chance=task.show_output(output[column], column),
            tie=bool(output[column] == task.cut_off()),
        )

    def _cautions(self, alternative: Alternative) -> list[str]:
        """A sentence for each clash, and one for each other kind of caution."""
        about: dict[tuple[str, tuple[int, ...]], list[str]] = {}
        for caution in alternative.cautions:
            key = caution.kind, caution.features if caution.kind == "clash" else ()
            about.setdefault(key, []).extend(self.features[at].label for at in caution.features)
        return [
            say("recourse-caution", kind=kind, labels=in_words(labels))
            for (kind, _), labels in about.items()
        ]


def _show(feature: FeatureSchema, key: Hashable, exactly: bool = True) -> str:
    """Words are quoted, so that "were other instead of unknown" cannot be misread."""
    text = feature.show(key, exactly=exactly)
    return quoted(text) if isinstance(key, str | tuple) or key in feature.styles[0].names else text
