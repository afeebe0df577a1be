"""What has changed: why two sets of rows get different predictions."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._explainer import Explainer, engine_of
from ..._language.catalogue import Catalogue, say
from ..._language.scope import in_own_language
from ..._study.study import Identifiers
from ..._utils.display import notebook_view
from ..common import table_space
from .comparison import Comparison

__all__ = ["Contrast", "contrast"]


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Contrast:
    """Why the second set's predictions differ from the first's. Made by `contrast`."""

    _data: Comparison

    @property
    def gap(self) -> float:
        """The second's mean prediction minus the first's."""
        return self._data.gap.size

    @property
    def contributions(self) -> "pd.Series[float]":
        """Each feature's part of the gap. They add up to it."""
        return self._by_feature(self._data.gap.contributions, "contribution")

    @property
    def errors(self) -> "pd.Series[float]":
        """The standard errors of `contributions` for these rows, 0 where nothing was sampled."""
        return self._by_feature(self._data.gap.errors, "error")

    @property
    def shifts(self) -> pd.DataFrame:
        """`feature`, `psi` and `shifted`, which is true for a shift that is large and beyond luck.

        `psi` is the population stability index, less what sampling adds to it. With under 30 rows
        in either set it is NaN, and nothing has shifted.
        """
        data = self._data
        psi = [
            sum(shift.psi for shift in own) if any(data.shifts) else np.nan for own in data.shifts
        ]
        shifted = [*map(data.is_shifted, range(len(psi)))]
        return pd.DataFrame({"feature": data.gap.table.names, "psi": psi, "shifted": shifted})

    def describe(self) -> str:
        """The gap and what makes it up in plain language, with both sides' values."""
        data = self._data
        lines = [
            say(
                "contrast-line", label=line.label, old=line.first, new=line.second, size=line.effect
            )
            if line.first and line.second
            else say("case-subject", label=line.label, value=line.effect)
            for line in data.lines()
        ]
        text = "\n- ".join(["\n".join(data.sentences()), *lines])
        return f"{text}\n{data.gap.note()}" if lines else text

    def _by_feature(self, values: Any, name: str) -> "pd.Series[float]":
        return pd.Series(values, self._data.gap.table.names, name=name, copy=True)

    @property
    def _language(self) -> Catalogue:
        return self._data.gap.task.language

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self._data))


@in_own_language
def contrast(
    explainer: Explainer, first: Any, second: Any, *, target_class: Hashable = None
) -> Contrast:
    """Split the gap between two sets' mean predictions among the features. It needs no outcomes.

    Parameters
    ----------
    explainer : Explainer
        Of a table.
    first, second : table
        Two months, two cohorts, or two single rows.
    target_class : label, optional
        By default the explainer's or, of many classes, the one whose mean moves most.

    Returns
    -------
    Contrast
        `gap`, `contributions`, `errors`, `shifts` and `describe()`.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"rooms": [2, 4], "floor": [3, 1]}, index=["A", "B"])
    >>> explainer = ew.Explainer(lambda X: 100 * X["rooms"] + 10 * X["floor"], X)
    >>> found = ew.contrast(explainer, X.loc[["A"]], X.loc[["B"]])
    >>> found.gap, found.contributions.to_dict()
    (180.0, {'rooms': 200.0, 'floor': -20.0})
    """
    engine = engine_of(explainer, "contrast")
    old, new = map(table_space(engine, "contrast").split, (first, second))
    names = say("contrast-first"), say("contrast-second")
    if len(old) == len(new) == 1 and not old.index.equals(new.index):
        names = Identifiers.of(old.index).name(0), Identifiers.of(new.index).name(0)
    return Contrast(Comparison.of(engine, old, new, names, target_class))
