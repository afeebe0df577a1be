"""The public face of a review."""

from dataclasses import dataclass

import pandas as pd

from ..._language.catalogue import Catalogue, say
from ..._language.scope import in_own_language
from ..._utils.display import notebook_view
from .review import Review


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class FeedbackReview:
    """What retraining has changed. Made by `Feedback.compare`."""

    _data: Review
    _index: pd.Index

    @property
    def reliance(self) -> pd.DataFrame:
        """A row per marked part: `part, everywhere, before, after, verdict, proxy`.

        `before` and `after` are the mean size of its prediction difference, on the model's own
        scale. `verdict` is "gone", "weaker", "remains" or "slight", of the part itself. `proxy`
        names the tied part that the new model relies on most, if there is one.
        """
        records = [
            (
                one.own.label,
                one.scope != "marked",
                one.own.before.mean(),
                one.own.after.mean(),
                one.own.verdict,
                one.proxies[0].label if one.proxies else None,
            )
            for one in self._data.reliance
        ]
        columns = ["part", "everywhere", "before", "after", "verdict", "proxy"]
        return pd.DataFrame(records, columns=columns)

    @property
    def cases(self) -> pd.DataFrame:
        """With X's index: the predictions `before` and `after`, and whether it was `feedback`."""
        task = self._data.task
        before, after = (
            own.outputs[:, 0] if task.is_regression else task.columns.to_numpy()[own.predicted]
            for own in self._data.cases
        )
        columns = {"before": before, "after": after, "feedback": self._data.is_feedback}
        return pd.DataFrame(columns, self._index)

    def describe(self) -> str:
        """Each question and its answer, in plain language."""
        lines = []
        for answer in self._data.answers():
            lines.append(answer.question)
            lines += [
                f"- {say('case-subject', label=subject, value=text) if subject else text}"
                for subject, text in answer.lines
            ]
        return "\n".join(lines)

    @property
    def _language(self) -> Catalogue:
        return self._data.task.language

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self._data))
