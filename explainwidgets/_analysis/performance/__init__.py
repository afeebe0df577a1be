"""How good is it: counts that a manager knows, scores with intervals, and the cheapest cut-off."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._explainer import Explainer, engine_of
from ..._language.catalogue import Catalogue
from ..._language.scope import in_own_language
from ..._study.study import Study
from ..._utils.display import notebook_view
from .evaluation import Evaluation

__all__ = ["Performance", "performance"]


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Performance:
    """A model's answers against the actual outcomes. Made by `performance`."""

    _data: Evaluation

    @property
    def scores(self) -> pd.DataFrame:
        """`value`, and the `low` and `high` of its 95% interval, indexed by `measure`.

        Classes have `roc_auc`, `average_precision`, `recall`, `precision`, `f1`, `accuracy` and
        `brier`: for the target class of two, or else averaged over those that occur. A model
        without probabilities has no `brier`. A regression has `r2`, `mae`, `rmse` and `bias`.
        What these cases cannot tell is NaN.
        """
        return self._data.scores.copy()

    @property
    def thresholds(self) -> pd.DataFrame:
        """`threshold`, `caught`, `missed`, `false_alarms`, `cleared` and `cost`.

        There is a row for each cut-off that decides these cases differently, and none unless the
        model has two classes. Without `costs`, `cost` is NaN.
        """
        return self._data.thresholds.copy()

    @property
    def best_threshold(self) -> float | None:
        """The cheapest of `thresholds`; None without `costs`. It flatters itself on these cases."""
        return None if self._data.best is None else self._data.best[0]

    @property
    def classes(self) -> pd.DataFrame:
        """`count`, `recall`, `precision` and `roc_auc` of each class that occurs, by its label."""
        table = self._data.classes
        return table.set_axis(
            self._data.cases.task.columns.take(table.index.to_list()).rename("class")
        )

    def describe(self) -> str:
        """How the model does in plain language, a sentence a line."""
        data = self._data
        return "\n".join([*data.decision_sentences(), *data.general_sentences(), *data.caveats()])

    @property
    def _language(self) -> Catalogue:
        return self._data.cases.task.language

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self._data))


@in_own_language
def performance(
    explainer: Explainer, X: Any, y: Any, *, costs: Mapping[str, float] | None = None
) -> Performance:
    """Score a model on cases with known outcomes, at its cut-off and at every other.

    Parameters
    ----------
    explainer : Explainer
    X : table, texts or images
        Preferably instances that the model was not trained on.
    y : array-like
        The actual outcomes. Cases whose outcome is None are left out.
    costs : dict, optional
        Of two classes, what one mistake costs: `{"missed": 10_000, "false_alarm": 1_500}`. A miss
        is a case of the explainer's target class that is not predicted as such.

    Returns
    -------
    Performance
        `scores`, `thresholds`, `best_threshold`, `classes` and `describe()`.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"risk": [0.1, 0.2, 0.4, 0.6, 0.8, 0.9]})
    >>> explainer = ew.Explainer(lambda X: X["risk"], X, classes=["ok", "bad"])
    >>> y = ["ok", "ok", "bad", "ok", "bad", "bad"]
    >>> found = ew.performance(explainer, X, y, costs={"missed": 5, "false_alarm": 1})
    >>> print(found.describe().splitlines()[0])
    The model catches 2 of the 3 “bad” cases, and wrongly flags 1 of the 3 others.
    >>> found.best_threshold
    0.3
    """
    engine_of(explainer, "performance")
    study = Study.read(explainer, X, y, costs=costs)
    model = study.first
    if np.isnan(model.outcomes).all():
        raise ValueError(
            "performance needs actual outcomes, but y has none. Pass one per row of X."
        )
    return Performance(Evaluation.of(model, model.predictions, study.costs))
