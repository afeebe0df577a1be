"""What shape has it learnt: how the prediction follows each feature."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from ..._explainer import Explainer, engine_of
from ..._language.catalogue import Catalogue
from ..._language.scope import in_own_language
from ..._utils.arrays import ObjectArray
from ..._utils.display import notebook_view
from ..._utils.validation import as_list, check_choice
from ..common import feature_number, table_space
from .accumulated import accumulated_effects
from .cliffs import find_grids
from .curves import MOST_NUMBERS, Effect, partial_effects
from .grids import candidates, given_grid
from .shapes import shape_sentence

__all__ = ["Effects", "effects", "strongest_effects"]


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Effects:
    """How the prediction follows each of some features. Made by `effects`."""

    _effects: tuple[Effect, ...]
    _index: pd.Index

    @property
    def curves(self) -> pd.DataFrame:
        """`feature`, `value`, `prediction` and `count`, with a row per value tried.

        `prediction` is the mean for the target class or, if accumulated, the effect about a mean
        of zero. `count` is how many cases have that level, or lie nearest to that number. A gap's
        value is NaN. Three or more classes, with no target among them, add a column `class`.
        """
        frames = [
            self._frame(one, {"value": _values(one), "prediction": one.means, "count": one.counts})
            for one in self._effects
        ]
        return pd.concat(frames, ignore_index=True)

    @property
    def cases(self) -> pd.DataFrame:
        """`instance` and the columns of `curves`: each case's own prediction at each value.

        `count` is 1 at the value nearest to its own. Accumulated effects try a case only near it.
        """
        if len(self._effects[0].singles) < len(self._index):
            raise ValueError(
                f"The curves of {len(self._index):,} cases hold over {MOST_NUMBERS:,} numbers, so "
                "only their averages were kept. Pass fewer rows, or fewer features."
            )
        frames = []
        for one in self._effects:
            rows, values = np.nonzero(~np.isnan(one.singles))
            own = {"value": _values(one)[values], "prediction": one.singles[rows, values]}
            frame = self._frame(one, {**own, "count": (one.nearest[rows] == values).astype(int)})
            frame.insert(0, "instance", self._index.to_flat_index().take(rows))
            frames.append(frame)
        return pd.concat(frames, ignore_index=True)

    def describe(self) -> str:
        """Each feature's shape in plain language, a line each, the strongest first."""
        return "\n".join(map(shape_sentence, strongest_effects(self)))

    @property
    def _language(self) -> Catalogue:
        return self._effects[0].task.language

    @staticmethod
    def _frame(effect: Effect, columns: dict[str, Any]) -> pd.DataFrame:
        frame = pd.DataFrame({**columns, "value": pd.Series(columns["value"], dtype=object)})
        first = np.zeros(len(frame), dtype=np.int64)
        frame.insert(0, "feature", pd.Index([effect.feature.name], tupleize_cols=False).take(first))
        if effect.task.default is None:
            frame["class"] = effect.task.columns.take(first + effect.column)
        return frame

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self))


def _values(effect: Effect) -> ObjectArray:
    return np.fromiter((np.nan if key is None else key for key in effect.keys), dtype=object)


def strongest_effects(found: Effects) -> list[Effect]:
    """What is behind the public result, for the views."""
    return sorted(found._effects, key=lambda effect: -effect.strength())


@in_own_language
def effects(
    explainer: Explainer,
    X: Any,
    *,
    features: Iterable[Hashable] | Hashable = None,
    kind: Literal["partial", "accumulated"] = "partial",
    grid: Mapping[Any, Iterable[Any]] | None = None,
) -> Effects:
    """Trace how the prediction follows each feature, on average and for each case.

    Parameters
    ----------
    explainer : Explainer
        Of a table.
    X : table
        The cases to average over. All of them are used.
    features : column or list of columns, optional
        Columns or groups. By default, all.
    kind : {"partial", "accumulated"}, default "partial"
        Partial dependence gives every case each value in turn. Accumulated local effects move
        each case only a short way, so they stay near the data where features are related.
    grid : mapping, optional
        The values to try, by feature; None is a gap. Any other feature is tried at its levels, or
        at up to 63 numbers within the range of the reference data, which close in on any cliff.

    Returns
    -------
    Effects
        `curves`, `cases` and `describe()`.

    References
    ----------
    Friedman, "Greedy Function Approximation: A Gradient Boosting Machine", 2001.
    Goldstein, Kapelner, Bleich and Pitkin, "Peeking Inside the Black Box", 2015.
    Apley and Zhu, "Visualizing the Effects of Predictor Variables in Black Box Supervised
    Learning Models", 2020.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"debt": range(100)})
    >>> explainer = ew.Explainer(lambda X: 0.2 + 0.7 * (X["debt"] > 43), X, classes=["ok", "bad"])
    >>> found = ew.effects(explainer, X)
    >>> found.curves.set_index("value").loc[[43, 44], "prediction"].round(2).tolist()
    [0.2, 0.9]
    >>> "flat (20%) until 43, then rises steeply to 90% at 44" in found.describe()
    True
    """
    engine = engine_of(explainer, "effects")
    space = table_space(engine, "effects")
    check_choice("kind", kind, ("partial", "accumulated"))
    if grid is not None and not isinstance(grid, Mapping):
        raise TypeError(f"grid is {grid!r}, but must map features to the values to try.")
    numbers = list(range(len(space.features)))
    if features is not None:
        numbers = [*dict.fromkeys(feature_number(space, n, "features") for n in as_list(features))]
    if not numbers:
        raise ValueError("features is empty. Name one or more columns, or leave it out for all.")
    cases, given = space.split(X), {}
    for name, values in (grid or {}).items():
        if (number := feature_number(space, name, "grid")) not in numbers:
            raise ValueError(f"grid has values for {name!r}, which is not among `features`.")
        given[number] = given_grid(cases, number, values)
    task = engine.task
    columns = range(len(task.labels)) if task.default is None else [task.default]
    with engine.busy("Tracing"):
        fine = [candidates(space, number) for number in numbers if number not in given]
        grids = [*given.values(), *find_grids(engine.context, cases, [g for g in fine if len(g)])]
        if kind == "partial":
            found = partial_effects(engine, cases, grids, columns, cases)
        else:
            found = accumulated_effects(engine, cases, grids, columns)
    return Effects(tuple(sorted(found, key=lambda one: numbers.index(one.number))), cases.index)
