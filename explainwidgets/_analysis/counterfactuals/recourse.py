"""The counterfactuals of one instance as plain data, and in words."""

from collections.abc import Container, Hashable
from dataclasses import dataclass
from typing import Any

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.formats import in_words, percent, quoted, show_number
from ..._results.reasons import verdict
from ..._utils.arrays import FloatArray
from .goal import Goal


@dataclass(frozen=True)
class Change:
    """The value of the feature `number`, before and after."""

    number: int
    before: Any
    after: Any


@dataclass(frozen=True, eq=False)
class Alternative:
    """One counterfactual."""

    changes: tuple[Change, ...]
    output: FloatArray
    #: The features, if any, whose values hardly any reference row has.
    oddity: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Recourse:
    """What `Counterfactuals` wraps for users."""

    alternatives: tuple[Alternative, ...]
    row: RowData
    goal: Goal
    output: FloatArray
    #: The features that were held as they are, and the number of edits put to the model.
    fixed: tuple[int, ...]
    n_tried: int
    max_changes: int

    @property
    def features(self) -> tuple[FeatureSchema, ...]:
        return self.row.schema.features

    def headline(self) -> str:
        """What the model says now and, where there are no alternatives, why not."""
        goal, output = self.goal, self.output
        now = verdict(goal.task, output, int(goal.task.decide(output[None])[0]))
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
            before, after = _show(feature, change.before), _show(feature, change.after)
            id = "recourse-change-hidden" if change.number in hidden else "recourse-change"
            clauses.append(say(id, label=feature.label, before=before, after=after))
        return say("recourse-if", changes=in_words(clauses), outcome=self._outcome(alternative))

    def _outcome(self, alternative: Alternative) -> str:
        task, output = self.goal.task, alternative.output
        if task.is_regression:
            return show_number(output[0])
        decided = int(task.decide(output[None])[0])
        chance, side = percent(output[decided]), "clear"
        if len(task.classes) == 2:
            limit = task.threshold if decided else 1 - task.threshold
            # "Would predict “repaid” (50%)" reads as if nothing had been decided.
            if chance == percent(limit) and round(limit, 2) < output[decided] < 0.99:
                side = "over"
            elif output[decided] == limit:
                side = "at"
        return say("recourse-outcome", name=task.labels[decided], chance=chance, side=side)

    def _cautions(self, alternative: Alternative) -> list[str]:
        labels = [self.features[number].label for number in alternative.oddity]
        id = "recourse-extreme" if len(labels) == 1 else "recourse-clash"
        return [say(id, labels=in_words(labels))] if labels else []


def _show(feature: FeatureSchema, key: Hashable) -> str:
    """Words are quoted, so that "were other instead of unknown" cannot be misread."""
    return quoted(feature.show(key)) if isinstance(key, str | tuple) else feature.show(key)
