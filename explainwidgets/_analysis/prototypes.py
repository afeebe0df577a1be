"""Typical reference cases, and those that they represent badly (MMD-critic)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .._explainer import Explainer, engine_of
from .._inputs.table.schema import RowData
from .._language.catalogue import Catalogue
from .._language.scope import in_own_language
from .._model.batches import predict_instances
from .._results.outcomes import read_outcomes
from .._results.task import Task
from .._utils.arrays import FloatArray, IntArray
from .._utils.display import notebook_view
from .._utils.seeds import generator, sample
from .._utils.validation import check_count, counted
from .common import table_space
from .neighbours import Gower, Points, distances

#: A class is searched through at most this many rows: their kernel matrix takes 64 MB.
MOST_ROWS = 4_000
#: Rows at the class's mean distance have a similarity of exp(−this).
_SHARPNESS = 2.0


@dataclass(frozen=True, eq=False)
class PrototypeData:
    """The chosen rows as plain data, which `Prototypes` wraps for users."""

    cases: RowData
    task: Task
    outputs: FloatArray
    #: The output column of each row's class, and each such column's number of reference rows.
    columns: IntArray
    counts: dict[int, int]
    #: Whether classes are actual outcomes, not the model's decisions.
    is_actual: bool


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Prototypes:
    """Reference cases that stand for their class, and exceptions. Made by `prototypes`.

    Attributes
    ----------
    rows : DataFrame
        The chosen reference rows, under their own index labels, class after class.
    roles : DataFrame
        For each of `rows`: `class`, `role` ("prototype" or "criticism"), `position` in the
        reference data, and `share`: how much of its class is nearer to this prototype than to
        the others, or nearer to this criticism than to any other chosen row.
    """

    rows: pd.DataFrame
    roles: pd.DataFrame
    _data: PrototypeData

    @property
    def predictions(self) -> pd.DataFrame:
        """The model's output for each of `rows`: a column per class, or one named "prediction"."""
        return pd.DataFrame(self._data.outputs.copy(), self.rows.index, self._data.task.columns)

    @property
    def _language(self) -> Catalogue:
        return self._data.task.language

    def __repr__(self) -> str:
        found = int((self.roles["role"] == "prototype").sum())
        return f"<{counted(found, 'prototype')} and {counted(len(self.rows) - found, 'criticism')}>"

    def _repr_html_(self) -> str:
        return str(notebook_view(self))


def prototype_data(found: Prototypes) -> PrototypeData:
    return found._data


@in_own_language
def prototypes(
    explainer: Explainer,
    *,
    y: Any = None,
    n: int = 3,
    n_criticisms: int = 2,
    decision_threshold: float | None = None,
) -> Prototypes:
    """Find typical reference cases of each class, and the cases that those represent badly.

    Prototypes are added one by one so that together they are distributed like their class, by
    maximum mean discrepancy. Criticisms lie where the class has the most cases that the
    prototypes miss. A class of more than 4,000 rows is searched through a seeded sample.

    Parameters
    ----------
    explainer : Explainer
        Of a table.
    y : array-like, optional
        The actual class of each reference row. By default, rows go by the model's decision.
        The rows of a regression form one class.
    n, n_criticisms : int, default 3 and 2
        The most of each per class.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default the explainer's.

    Returns
    -------
    Prototypes
        `rows`, `roles` and `predictions`.

    References
    ----------
    Kim, Khanna and Koyejo, "Examples are not Enough, Learn to Criticize! Criticism for
    Interpretability", NeurIPS 2016.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"size": [1, 2, 3, 11, 12, 13]})
    >>> explainer = ew.Explainer(lambda X: X["size"] > 5, X, classes=["small", "large"])
    >>> ew.prototypes(explainer, n=1, n_criticisms=0).rows["size"].tolist()
    [2, 12]
    """
    engine = engine_of(explainer, "prototypes")
    space = table_space(engine, "prototypes")
    check_count("n", n)
    check_count("n_criticisms", n_criticisms, 0)
    task, predict = (
        engine.task.with_threshold(decision_threshold),
        engine.model.predict,
    )
    if task.is_regression:
        classes = np.zeros(space.n_reference)
    elif y is None:
        with engine.busy("Predicting"):
            classes = task.decide(predict_instances(predict, space.reference)).astype(np.float64)
    else:
        classes = read_outcomes(y, space.frame.index, task)
        if np.isnan(classes).all():
            raise ValueError("Every entry of y is missing. Leave it out to use the predictions.")
    points = Gower.of(engine, "prototypes").reference
    records, counts = [], {}
    for column in np.unique(classes[~np.isnan(classes)]).astype(np.int64).tolist():
        members = np.flatnonzero(classes == column)
        counts[column] = len(members)
        rng = generator(engine.context.random_state, "prototypes", column)
        members = members[sample(len(members), MOST_ROWS, rng)]
        for at, role, share in _mmd_critic(
            np.ascontiguousarray(points[:, members]), n, n_criticisms
        ):
            records.append((column, role, members[at], share))
    roles = pd.DataFrame(records, columns=["class", "role", "position", "share"])
    chosen, columns = space.reference.take(roles["position"].to_numpy()), roles["class"].to_numpy()
    roles["class"] = [task.classes[column] if task.classes else None for column in columns]
    outputs = predict_instances(predict, chosen)
    data = PrototypeData(chosen.detached(), task, outputs, columns, counts, y is not None)
    return Prototypes(chosen.frame.copy(), roles.set_axis(chosen.index), data)


def _mmd_critic(points: Points, n: int, n_criticisms: int) -> list[tuple[int, str, float]]:
    """The position, role and share of each chosen row of one class."""
    kernel = distances(points, points)
    kernel *= -_SHARPNESS / (kernel.mean(dtype=np.float64) or 1.0)
    np.exp(kernel, out=kernel)
    typical = choose_prototypes(kernel, n)
    odd = choose_criticisms(kernel, typical, n_criticisms)

    def shares(chosen: list[int]) -> FloatArray:
        return np.bincount(kernel[chosen].argmax(axis=0), minlength=len(chosen)) / len(kernel)

    return [
        *((at, "prototype", s) for at, s in zip(typical, shares(typical), strict=True)),
        *(
            (at, "criticism", s)
            for at, s in zip(odd, shares(typical + odd)[len(typical) :], strict=True)
        ),
    ]


def choose_prototypes(kernel: Points, n: int) -> list[int]:
    """Greedily, the different rows whose mean in kernel space is nearest to that of all rows."""
    density = kernel.mean(axis=1, dtype=np.float64)
    covered = np.zeros(len(kernel))
    free = np.ones(len(kernel), dtype=bool)
    chosen: list[int] = []
    while len(chosen) < n and free.any():
        # The terms of the squared discrepancy that depend on the row added.
        gains = density - covered / (len(chosen) + 1)
        chosen.append(int(np.where(free, gains, -np.inf).argmax()))
        covered += kernel[chosen[-1]]
        free &= kernel[chosen[-1]] < 1
    return chosen


def choose_criticisms(kernel: Points, typical: list[int], n: int) -> list[int]:
    """Greedily, rows with a high witness value, kept apart by the paper's log-determinant.

    The paper takes the witness's absolute value. With few prototypes that is largest right
    beside them, so only its positive side counts here: where the prototypes are too few.
    """
    witness = kernel.mean(axis=1, dtype=np.float64) - kernel[typical].mean(axis=0)
    free = (witness > 1e-6) & (kernel[typical].max(axis=0) < 1)
    chosen: list[int] = []
    while len(chosen) < n and free.any():
        cross = kernel[chosen].astype(np.float64)
        spanned = (cross * np.linalg.solve(cross[:, chosen], cross)).sum(axis=0)
        gains = witness + np.log(np.maximum(1 - spanned, 1e-12))
        chosen.append(int(np.where(free, gains, -np.inf).argmax()))
        free &= kernel[chosen[-1]] < 1
    return chosen
