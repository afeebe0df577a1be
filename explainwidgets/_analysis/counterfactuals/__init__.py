"""What would change the answer: small, plausible changes that flip a decision."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._explainer import Explainer, engine_of
from ..._inputs.table.conform import conform_column
from ..._inputs.table.containers import Container, read_table
from ..._inputs.table.space import TableSpace
from ..._results.instances import KEEP
from ..._utils.seeds import generator
from ..._utils.validation import as_list, check_count
from ..common import feature_number, table_space
from .goal import make_goal
from .moves import Edit, Moves
from .recourse import Alternative, Change, Recourse
from .result import Counterfactuals
from .search import MOST_CHANGES, Search

__all__ = ["Counterfactuals", "counterfactuals"]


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
) -> Counterfactuals:
    """Find a few different, small changes to one row that flip the model's decision.

    Each has been put to the model, and no part of it would do on its own. New values are levels
    of the reference data, or numbers within its range, and unusual ones come last. They say what
    the model would answer, not what would happen in the world.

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
        What may not change. A column of a group fixes the whole group.
    ranges : mapping, optional
        The values that a column may be changed to: (low, high) for numbers and dates, where
        one end may be None, or a list of levels.
    directions : mapping, optional
        "up" or "down", for ordered columns that can only move one way.
    n : int, default 3
        The most to return. Each changes a different set of features.
    max_changes : int, default 5
        The most features that one may change, up to 10.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default the model's own.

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
    The model predicts “refused” (100%).
    - If income were 55 instead of 45, the model would predict “approved” (100%).
    >>> found.rows
       income  age
    0      55   45
    """
    engine = engine_of(explainer, "counterfactuals")
    space = table_space(engine, "counterfactuals")
    check_count("n", n)
    check_count("max_changes", max_changes)
    if max_changes > MOST_CHANGES:
        raise ValueError(f"max_changes is {max_changes}, but can be at most {MOST_CHANGES}.")
    for option, entry, example in (("ranges", ranges, (0, 9)), ("directions", directions, "up")):
        if not isinstance(entry, Mapping | None):
            raise TypeError(
                f"{option} is {entry!r}, but must be a mapping such as {{column: {example!r}}}."
            )
    task = engine.task.with_threshold(decision_threshold)
    instance = space.split(row)
    if len(instance) != 1:
        raise ValueError(
            f"counterfactuals takes one row, but got {len(instance):,}. Pass X.iloc[[position]]."
        )
    given, container = read_table(instance.frame if isinstance(row, pd.Series) else row, "row")
    positions = _positions(space, given, container)
    # A column that the model never sees, such as an identifier, is as good as fixed.
    unseen = set(given.columns) - {*given.columns[positions], *space.schema.names}
    seen = [name for name in as_list(fixed) if name not in unseen]
    held = sorted({feature_number(space, name, "fixed") for name in seen})

    dtypes = list(given.dtypes.iloc[positions])
    moves = Moves(engine.context, instance, dtypes, held, ranges or {}, directions or {})
    with engine.busy("Searching"):
        # The row itself rides along with the first batch of the search.
        output = moves.predict([(), *moves.singles()])[0]
        goal = make_goal(task, output, target_class, target_range)
        rng = generator(engine.context.random_state, "counterfactuals")
        edits = (
            [] if goal.reached(output[None])[0] else Search(moves, goal, n, max_changes, rng).run()
        )

    recourse = Recourse(
        alternatives=tuple(_alternative(moves, edit) for edit in edits),
        row=instance.detached(),
        goal=goal,
        output=output,
        fixed=tuple(held),
        n_tried=len(moves.outputs) - 1,
        max_changes=min(max_changes, len(space.features) - len(held)),
    )
    return Counterfactuals(container.from_frame(_edited(given, positions, moves, edits)), recourse)


def _positions(space: TableSpace, given: pd.DataFrame, container: Container) -> list[int]:
    """Where each of the reference data's columns is in the user's row."""
    if container.has_names and space.has_names:
        return [int(at) for at in given.columns.get_indexer(space.frame.columns)]
    return list(range(given.shape[1]))


def _edited(
    given: pd.DataFrame, positions: list[int], moves: Moves, edits: list[Edit]
) -> pd.DataFrame:
    """The user's row once for each edit, with its new values in the row's own dtypes."""
    codes = moves.codes(edits)
    edited = moves.mixer.frame(np.zeros(len(edits), dtype=np.int64), codes)
    if edited.columns.equals(given.columns) and all(map(_is_same, edited.dtypes, given.dtypes)):
        return edited
    rows = given.iloc[[0] * len(edits)].reset_index(drop=True)
    for number in np.flatnonzero((codes != KEEP).any(axis=0)):
        for column in moves.candidates[number].feature.columns:
            at = positions[column]
            rows.isetitem(at, conform_column(edited.iloc[:, column], given.dtypes.iloc[at]).array)
    return rows


def _is_same(dtype: Any, other: Any) -> bool:
    # Unordered categories compare equal in any order.
    return bool(dtype == other) and not isinstance(dtype, pd.CategoricalDtype)


def _alternative(moves: Moves, edit: Edit) -> Alternative:
    changes = []
    for move in edit:
        number = int(moves.feature[move])
        options, before = moves.candidates[number], moves.own_keys[number]
        after = options.keys[moves.code[move]]
        changes.append(Change(number, before, after))
    return Alternative(tuple(changes), moves.outputs[edit], moves.oddity(edit))
