"""The counterfactuals of one instance, as rows and in words."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..._language.catalogue import Catalogue
from ..._language.scope import in_own_language
from ..._utils.display import notebook_view
from .recourse import Recourse


@in_own_language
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
    _recourse: Recourse

    @property
    def predictions(self) -> pd.DataFrame:
        """The model's output for each of `rows`: a column per class, or one named "prediction"."""
        outputs = [alternative.output for alternative in self._recourse.alternatives]
        return pd.DataFrame(outputs, columns=self._recourse.goal.task.columns, dtype=float)

    @property
    def changes(self) -> pd.DataFrame:
        """Each change: `counterfactual` (its place in `rows`), `feature`, `before`, `after`."""
        records = [
            (position, self._recourse.features[change.number].name, change.before, change.after)
            for position, alternative in enumerate(self._recourse.alternatives)
            for change in alternative.changes
        ]
        columns = ["counterfactual", "feature", "before", "after"]
        return pd.DataFrame(records, columns=columns, dtype=object).astype({columns[0]: int})

    def describe(self) -> str:
        """What the model says now and what it would say, a line each. This is not advice."""
        headline = f"{self._recourse.headline()} {self._recourse.goal.task.unusual_rule()}".strip()
        return "\n".join(
            [
                "\n- ".join([headline, *self._recourse.sentences()]),
                *map(str, self._recourse.goal.task.caveats),
            ]
        )

    def __len__(self) -> int:
        return len(self._recourse.alternatives)

    @property
    def _language(self) -> Catalogue:
        return self._recourse.goal.task.language

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self))


def recourse_of(found: Counterfactuals) -> Recourse:
    return found._recourse
