"""Where it fails: the few rules under which a model does clearly worse."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..._explainer import Explainer, engine_of
from ..._language.catalogue import Catalogue, say
from ..._language.scope import in_own_language
from ..._study.study import Study
from ..._utils.display import notebook_view
from ..common import table_space
from .finding import Failures, find_segments

__all__ = ["Segments", "segments"]


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Segments:
    """Kinds of case on which a model does clearly worse. Made by `segments`."""

    _data: Failures
    _index: pd.Index

    @property
    def table(self) -> pd.DataFrame:
        """`rule`, `count`, `error` and `error_elsewhere`, worst first; empty if nothing stands out.

        An error is the share of wrong decisions, or a regression's mean absolute error. A rule for
        misses or false alarms names the decision, and is set against the other cases that got it.
        """
        types = {"rule": object, "count": int, "error": float, "error_elsewhere": float}
        records = [[getattr(one, name) for name in types] for one in self._data.segments]
        return pd.DataFrame(records, columns=list(types)).astype(types)

    @property
    def masks(self) -> pd.DataFrame:
        """A Boolean column per rule, with X's index. A case without an outcome is in none."""
        return pd.DataFrame({one.rule: one.members for one in self._data.segments}, self._index)

    def describe(self) -> str:
        """Each rule and how the model does under it, in plain language."""
        data = self._data
        lines = (
            f"- {say('segment-where', conditions=one.conditions)}. {data.sentence(one)}"
            for one in data.segments
        )
        return "\n".join([data.summary(), *lines])

    @property
    def _language(self) -> Catalogue:
        return self._data.cases.task.language

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self._data))


@in_own_language
def segments(explainer: Explainer, X: Any, y: Any) -> Segments:
    """Find up to four rules, of up to three conditions, under which the model does clearly worse.

    Each is suggested by some of the cases and confirmed on the others. Of two classes, misses and
    false alarms are also searched separately.

    Parameters
    ----------
    explainer : Explainer
        Of a table.
    X : table
        At least 100 rows, which the model was not trained on.
    y : array-like
        The actual outcomes. Cases whose outcome is None are left out.

    Returns
    -------
    Segments
        `table`, `masks` and `describe()`.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"age": [20, 30, 40, 50, 60] * 60, "owner": ["yes", "no"] * 150})
    >>> y = (X["age"] > 40) & (X["owner"] == "no")
    >>> explainer = ew.Explainer(lambda X: X["age"] / 200, X, classes=[False, True])
    >>> ew.segments(explainer, X, y).table.to_dict("records")
    [{'rule': 'age is over 40 and owner is “no”', 'count': 60, 'error': 1.0, 'error_elsewhere': 0.0}]
    """  # noqa: E501
    engine = engine_of(explainer, "segments")
    rows, model = table_space(engine, "segments").split(X), Study.read(explainer, X, y).first
    if not model.predictions.labelled.any():
        raise ValueError("segments needs actual outcomes, but y has none. Pass one per row of X.")
    return Segments(find_segments(rows, model.predictions, engine.context.random_state), rows.index)
