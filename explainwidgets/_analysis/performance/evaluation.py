"""One model against the known outcomes, as plain data and in sentences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..._language.catalogue import say
from ..._language.formats import percent
from ..._study.cutoffs import Costs, Counts, cheapest, counts_of, thinned, threshold_table
from ..._study.predictions import Predictions
from ..._study.scoring import cost_sentences, scale_hint, score_sentence
from ..._study.study import ModelCases
from .measures import class_scores, score_table


@dataclass(frozen=True, eq=False)
class Evaluation:
    #: Only those with an outcome, of which there is at least one.
    cases: Predictions
    costs: Costs | None = None
    #: Whether most of the cases are reference rows.
    is_on_training: bool = False
    #: From one of the `thresholds` to the next, at least so many cases change sides.
    least_step: int = 1

    @classmethod
    def of(cls, model: ModelCases, cases: Predictions, costs: Costs | None) -> "Evaluation":
        return cls(cases.known(), costs, model.is_mostly_reference)

    @property
    def is_binary(self) -> bool:
        return len(self.cases.task.classes) == 2

    @cached_property
    def scores(self) -> pd.DataFrame:
        return score_table(self.cases)

    @cached_property
    def thresholds(self) -> pd.DataFrame:
        """Empty unless there are two classes. Without costs, `cost` is NaN."""
        if not self.is_binary:
            return pd.DataFrame(columns=["threshold", *Counts._fields, "cost"], dtype=float)
        table = thinned(threshold_table(self.cases), self.least_step, self.cases.task)
        return table.assign(cost=self.costs.total(table) if self.costs else np.nan)

    @cached_property
    def best(self) -> tuple[float, Counts] | None:
        near = self.cases.task.decision_threshold
        return None if self.costs is None else cheapest(self.thresholds, self.costs, near)

    @cached_property
    def classes(self) -> pd.DataFrame:
        """Each class that occurs against the others, by its output column."""
        cases, measures = self.cases, ["recall", "precision", "roc_auc"]
        columns = [] if cases.task.is_regression else np.unique(cases.outcomes).astype(int).tolist()
        scores = [class_scores(cases, column) for column in columns]
        counts = {"count": [int((cases.outcomes == column).sum()) for column in columns]}
        return pd.DataFrame(
            counts | {m: [own[m].value for own in scores] for m in measures}, columns
        )

    @property
    def beats_guessing(self) -> bool:
        """Whether the model ranks clearly better than a coin, or errs less than a constant."""
        if self.cases.task.is_regression:
            own, naive = self.cases.performance()
            return own < naive or naive == 0
        return not self.scores["low"].to_dict()["roc_auc"] <= 0.5

    def decision_sentences(self) -> list[str]:
        """What follows the cut-off and the costs. A report's script repeats these."""
        task, sentences = self.cases.task, [score_sentence(self.cases)]
        if self.is_binary:
            counts = counts_of(self.cases)
            sentences.append(task.rule())
            if counts.missed and not counts.caught + counts.false_alarms:
                sentences.append(say("score-flags-nothing"))
            if self.costs and self.best:
                sentences += cost_sentences(task, counts, self.costs, self.best)
        return sentences

    def general_sentences(self) -> list[str]:
        """What holds at any cut-off."""
        task, sentences = self.cases.task, []
        value, low, high = self.scores.iloc[0]
        if self.is_binary and not np.isnan(value):
            verdict = "better" if low > 0.5 else "worse" if high < 0.5 else "unclear"
            naming = task.naming(task.column())
            sentences.append(say("score-ranking", verdict=verdict, **naming, share=percent(value)))
        elif task.is_regression and not np.isnan(value) and not scale_hint(self.cases):
            sentences.append(say("score-r2", beats=bool(value > 0), share=percent(max(value, 0))))
        return sentences

    def caveats(self) -> list[str]:
        return [*map(str, self.cases.task.caveats), *[say("score-training")] * self.is_on_training]
