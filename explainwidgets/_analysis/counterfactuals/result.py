"""The counterfactuals of one instance, as rows and in words."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..._inputs.table.features import FeatureSchema
from ..._inputs.table.schema import RowData
from ..._language.formats import in_words, percent, show_number
from ..._results.reasons import verdict
from ..._utils.arrays import FloatArray
from ..._utils.display import notebook_view
from ..._utils.validation import counted
from .goal import Goal


@dataclass(frozen=True)
class Change:
    """One feature's value before and after, raw and for readers."""

    number: int
    before: Any
    after: Any
    before_text: str
    after_text: str


@dataclass(frozen=True, eq=False)
class Alternative:
    """One counterfactual."""

    changes: tuple[Change, ...]
    output: FloatArray
    #: The features, if any, whose values hardly any reference row has.
    oddity: tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Counterfactuals:
    """Changes to one instance that would alter the model's answer. Made by `counterfactuals`.

    Its length is the number found. `describe()` puts them in words, or says why there are none.

    Attributes
    ----------
    rows : DataFrame
        The changed instances, best first, with the columns and dtypes of the row given. For a
        Polars frame or an array, it is one of those.
    """

    rows: Any
    _alternatives: tuple[Alternative, ...]
    _row: RowData
    _goal: Goal
    _output: FloatArray
    #: The features that were held as they are, and the number of edits put to the model.
    _fixed: tuple[int, ...]
    _n_tried: int
    _max_changes: int

    @property
    def _features(self) -> tuple[FeatureSchema, ...]:
        return self._row.schema.features

    @property
    def predictions(self) -> pd.DataFrame:
        """The model's output for each of `rows`: a column per class, or one named "prediction"."""
        outputs = [alternative.output for alternative in self._alternatives]
        return pd.DataFrame(outputs, columns=self._goal.task.columns, dtype=float)

    @property
    def changes(self) -> pd.DataFrame:
        """Each change: `counterfactual` (its place in `rows`), `feature`, `before`, `after`."""
        records = [
            (position, self._features[change.number].name, change.before, change.after)
            for position, alternative in enumerate(self._alternatives)
            for change in alternative.changes
        ]
        columns = ["counterfactual", "feature", "before", "after"]
        return pd.DataFrame(records, columns=columns, dtype=object).astype({columns[0]: int})

    def describe(self) -> str:
        """What the model says now and what it would say, a line each. This is not advice."""
        headline = f"{self._headline()} {self._goal.task.unusual_rule()}".strip()
        return "\n".join(
            ["\n- ".join([headline, *self._sentences()]), *map(str, self._goal.task.caveats)]
        )

    def __len__(self) -> int:
        return len(self._alternatives)

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self))

    def _headline(self) -> str:
        goal, output = self._goal, self._output
        now = verdict(goal.task, output, int(goal.task.decide(output[None])[0]))
        if self._alternatives:
            return now
        if goal.reached(output[None])[0]:
            return f"{now} That is already {goal.text}, so nothing needs to change."
        if self._n_tried == 0:
            return f"{now} No feature is free to change."
        return (
            f"{now} No change to {counted(self._max_changes, 'feature')} or fewer was found that "
            f"makes it predict {goal.text}, among {self._n_tried:,} tried. One may still exist."
        )

    def _sentences(self, hidden: Container[int] = ()) -> list[str]:
        """Each counterfactual in words, without the values of the hidden features."""
        return [self._sentence(a, hidden) + self._caution(a) for a in self._alternatives]

    def _sentence(self, alternative: Alternative, hidden: Container[int]) -> str:
        clauses = [
            f"{self._features[change.number].label} were "
            + (
                "different"
                if change.number in hidden
                else f"{change.after_text} instead of {change.before_text}"
            )
            for change in alternative.changes
        ]
        return f"If {in_words(clauses, 10)}, the model would predict {self._outcome(alternative)}."

    def _outcome(self, alternative: Alternative) -> str:
        task, output = self._goal.task, alternative.output
        if task.is_regression:
            return show_number(output[0])
        decided = int(task.decide(output[None])[0])
        chance = percent(output[decided])
        if len(task.classes) == 2:
            limit = task.threshold if decided else 1 - task.threshold
            # "Would predict “repaid” (50%)" reads as if nothing had been decided.
            if chance == percent(limit) and round(limit, 2) < output[decided] < 0.99:
                chance = f"just over {chance}"
            elif output[decided] == limit:
                chance = f"exactly {chance}, which is enough"
        return f"“{task.labels[decided]}” ({chance})"

    def _caution(self, alternative: Alternative) -> str:
        labels = [self._features[number].label for number in alternative.oddity]
        if not labels:
            return ""
        what = "so extreme a value" if len(labels) == 1 else "this combination"
        return f" Hardly any reference case has {what} of {in_words(labels, 10)}."
