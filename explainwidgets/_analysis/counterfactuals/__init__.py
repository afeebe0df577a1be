"""What would change the answer: small, plausible changes that flip a decision."""

import inspect
import warnings
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._explainer import Explainer, engine_of
from ..._inputs.table.conform import conform_column, is_same_dtype
from ..._inputs.table.containers import Container, read_table
from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._language.scope import in_own_language
from ..._results.instances import KEEP, Instances
from ..._utils.validation import as_list
from ..common import table_space
from .cautions import AVOIDABLE
from .finder import Finder
from .limits import applicable_limits, check_limits, what_to_constrain
from .moves import Candidates, Edit
from .recourse import Recourse
from .result import Counterfactuals, recourse_of

__all__ = [
    "Counterfactuals",
    "check_limits",
    "counterfactuals",
    "counterfactuals_of_case",
    "recourse_of",
    "recourses",
    "what_to_constrain",
]


@in_own_language
def counterfactuals(
    explainer: Explainer,
    row: Any,
    *,
    target_class: Hashable = None,
    target_range: Sequence[float | None] | None = None,
    fixed: Iterable[Hashable] = (),
    ranges: Mapping[Any, Any] | None = None,
    directions: Mapping[Any, str] | None = None,
    n: int = 3,
    max_changes: int = 5,
    decision_threshold: float | None = None,
    expected: Mapping[Any, str] | None = None,
) -> Counterfactuals:
    """Find a few different, small changes to one row that flip the model's decision.

    Each has been put to the model, and no part of it would do on its own. New values are levels
    of the reference data, or numbers within its range. They say what the model would answer, not
    what would happen in the world. Those that are unusual, go against a feature's overall trend
    or make a value unknown come last and are marked, and a warning says what to constrain.

    Parameters
    ----------
    explainer : Explainer
        Of a table.
    row : one-row DataFrame
        Such as `X.iloc[[0]]`.
    target_class : label, optional
        The decision to reach. By default, any but the current one.
    target_range : (low, high), for regression
        The predictions to reach, ends included. One end may be None.
    fixed : list of columns, optional
        What may not change. A column of a group fixes the whole group. Here and in the next two,
        a column of the row that the model does not see is ignored.
    ranges : mapping, optional
        The values that a column may be changed to: (low, high) for numbers and dates, where
        one end may be None, or a list of levels.
    directions : mapping, optional
        "up" or "down", for ordered columns that can only move one way.
    n : int, default 3
        The most to return. None changes all the features of another.
    max_changes : int, default 5
        The most features that one may change, up to 10.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default the explainer's.
    expected : mapping, optional
        "up" or "down" by column: the way in which experts expect it to move the explainer's target
        class. No change is offered that should lead away from the goal.

    Returns
    -------
    Counterfactuals
        `rows`, `predictions`, `changes` and `describe()`. It is empty if none was found.

    References
    ----------
    Wachter, Mittelstadt and Russell, "Counterfactual Explanations without Opening the Black
    Box", Harvard Journal of Law & Technology 31(2), 2018.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"income": range(20, 80), "age": range(20, 80)})
    >>> model = lambda X: X["income"] + X["age"] >= 100
    >>> explainer = ew.Explainer(model, X, classes=["refused", "approved"])
    >>> found = ew.counterfactuals(explainer, X.iloc[[25]], fixed=["age"])
    >>> print(found.describe())
    The model predicts “refused”. The chance of “approved” is 0%.
    - If income were 55 instead of 45, the model would predict “approved” (100%).
    >>> found.rows
       income  age
    0      55   45
    """
    options = {
        "target_class": target_class,
        "target_range": target_range,
        "fixed": fixed,
        "ranges": ranges,
        "directions": directions,
        "n": n,
        "max_changes": max_changes,
        "decision_threshold": decision_threshold,
        "expected": expected,
    }
    found = find_counterfactuals(engine_of(explainer, "counterfactuals"), row, options)
    recourse = recourse_of(found)
    kinds = {caution.kind for one in recourse.alternatives for caution in one.cautions}
    if kinds.intersection(AVOIDABLE) and (advice := what_to_constrain([recourse])):
        warnings.warn(advice, stacklevel=3)
    return found


def recourses(engine: Engine, cases: Instances, options: Mapping[str, Any]) -> Iterator[Recourse]:
    """Each case's counterfactuals from one of several models, which heeds the limits on its own
    columns. See `check_limits`.
    """
    table_space(engine, "counterfactuals")
    rows = cast(Rows, cases)
    finder = Finder(engine, rows, list(rows.frame.dtypes), _with_defaults(options))
    return (recourse for recourse, _ in finder.find(rows))


def counterfactuals_of_case(
    engine: Engine, case: Instances, options: Mapping[str, Any]
) -> Counterfactuals:
    """Like `recourses`, for one case and with its changed rows."""
    table_space(engine, "counterfactuals")
    own = {**options, **applicable_limits(options, case.names())}
    return find_counterfactuals(engine, cast(Rows, case).frame, own)


def find_counterfactuals(engine: Engine, row: Any, options: Mapping[str, Any]) -> Counterfactuals:
    """`counterfactuals` without its warning."""
    space, options = table_space(engine, "counterfactuals"), _with_defaults(options)
    instance = space.split(row)
    if len(instance) != 1:
        raise ValueError(
            f"counterfactuals takes one row, but got {len(instance):,}. Pass X.iloc[[position]]."
        )
    is_lone = isinstance(row, pd.Series | Mapping)
    given, container = read_table(instance.frame if is_lone else row, "row")
    positions = _positions(space, given, container)
    unseen = set(given.columns) - set(given.columns[positions])
    check_limits(options, [*instance.names(), *unseen])
    finder = Finder(engine, instance, list(given.dtypes.iloc[positions]), options)
    with engine.busy("Searching"):
        recourse, edits = next(finder.find(instance))
    rows = _edited(given, positions, instance, finder.candidates, edits)
    return Counterfactuals(container.from_frame(rows), recourse)


def _with_defaults(options: Mapping[str, Any]) -> dict[str, Any]:
    options = {**inspect.unwrap(counterfactuals).__kwdefaults__, **options}
    return options | {"fixed": as_list(options["fixed"])}


def _positions(space: TableSpace, given: pd.DataFrame, container: Container) -> list[int]:
    """Where each of the reference data's columns is in the user's row."""
    if container.has_names and space.has_names:
        return [int(at) for at in given.columns.get_indexer(space.frame.columns)]
    return list(range(given.shape[1]))


def _edited(
    given: pd.DataFrame, positions: list[int], row: Rows, candidates: Candidates, edits: list[Edit]
) -> pd.DataFrame:
    """The user's row once for each edit, with its new values in the row's own dtypes."""
    codes = candidates.codes(candidates.packed(edits))
    edited = row.mixer(candidates.pool).frame(np.zeros(len(edits), dtype=np.int64), codes)
    if edited.columns.equals(given.columns) and all(
        map(is_same_dtype, edited.dtypes, given.dtypes)
    ):
        return edited
    rows = given.iloc[[0] * len(edits)].reset_index(drop=True)
    for number in np.flatnonzero((codes != KEEP).any(axis=0)):
        for column in row.schema.features[number].columns:
            at = positions[column]
            rows.isetitem(at, conform_column(edited.iloc[:, column], given.dtypes.iloc[at]).array)
    return rows
