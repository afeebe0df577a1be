"""Small data sets with known explanations, from Robnik-Šikonja and Kononenko (2008)."""

from itertools import product as _product

import numpy as _np
import pandas as _pd

from ._utils import validation as _checks

__all__ = ["artificial", "boolean", "titanic"]

# People in first, second and third class and in the crew: those who died, then those who survived.
_TITANIC = {
    ("male", "child"): ((0, 0, 35, 0), (5, 11, 13, 0)),
    ("female", "child"): ((0, 0, 17, 0), (1, 13, 14, 0)),
    ("male", "adult"): ((118, 154, 387, 670), (57, 14, 75, 192)),
    ("female", "adult"): ((4, 13, 89, 3), (140, 80, 76, 20)),
}
_UNRELATED = {"condInd": 4, "xor": 3, "groups": 2, "cross": 4, "chess": 2}


def titanic() -> "tuple[_pd.DataFrame, _pd.Series[str]]":
    """The 2,201 people aboard the Titanic.

    The counts are from Dawson, Journal of Statistics Education 3(3), 1995.

    Returns
    -------
    X : DataFrame
        The text columns `class`, `age` and `sex`.
    y : Series
        "died" or "survived".

    Examples
    --------
    >>> X, y = titanic()
    >>> y.value_counts().to_dict()
    {'died': 1490, 'survived': 711}
    """
    people = [
        (travel_class, age, sex, outcome)
        for (sex, age), outcomes in _TITANIC.items()
        for outcome, counts in zip(("died", "survived"), outcomes, strict=True)
        for travel_class, count in zip(("first", "second", "third", "crew"), counts, strict=True)
        for _ in range(count)
    ]
    frame = _pd.DataFrame(people, columns=["class", "age", "sex", "outcome"])
    return frame.drop(columns="outcome"), frame["outcome"]


def boolean() -> "tuple[_pd.DataFrame, _pd.Series[int]]":
    """All 16 rows of the Boolean features A1 to A4, whose class is A1 and (A2 == A3).

    Examples
    --------
    >>> X, y = boolean()
    >>> X.shape, int(y.sum())
    ((16, 4), 4)
    """
    X = _pd.DataFrame(_product((0, 1), repeat=4), columns=["A1", "A2", "A3", "A4"])
    return X, ((X["A1"] == 1) & (X["A2"] == X["A3"])).astype(int).rename("class")


def artificial(
    problem: str, *, n_rows: int = 1000, random_state: int = 0
) -> "tuple[_pd.DataFrame, _pd.Series[int], _pd.DataFrame]":
    """One of the paper's five problems, with its true explanations.

    Parameters
    ----------
    problem : {"condInd", "xor", "groups", "cross", "chess"}
        Four features that agree with the class 90, 80, 70 and 60% of the time; the parity of
        three, with 10% of labels flipped; three classes in a 3×3 grid of clusters; two opposite
        quadrants; and a 4×4 chessboard. The paper cuts the last three into 3, 2 and 4 equal
        intervals.
    n_rows : int, default 1000
    random_state : int, default 0

    Returns
    -------
    X : DataFrame
        The important features I1, I2, … and the unrelated ones R1, R2, …
    y : Series
    truth : DataFrame
        Shaped like X: each value's true weight, positive where it supports class 1.

    Examples
    --------
    >>> X, y, truth = artificial("cross")
    >>> truth.abs().iloc[0].tolist()
    [0.5, 0.5, 0.0, 0.0, 0.0, 0.0]
    """
    _checks.check_choice("problem", problem, _UNRELATED)
    _checks.check_count("n_rows", n_rows)
    rng = _np.random.default_rng(random_state)
    important: _np.ndarray
    if problem == "condInd":
        y = rng.integers(2, size=n_rows)
        important = y[:, None] ^ (rng.random((n_rows, 4)) > [0.9, 0.8, 0.7, 0.6])
        weights = (2 * important - 1) * _np.array([0.4, 0.3, 0.2, 0.1])
    else:
        if problem == "xor":
            important = cells = rng.integers(2, size=(n_rows, 3))
        elif problem == "groups":
            cells = rng.integers(3, size=(n_rows, 2))
            important = (cells + 0.5) / 3 + rng.normal(0, 0.045, cells.shape)
        else:
            important = rng.random((n_rows, 2))
            cells = (important * (2 if problem == "cross" else 4)).astype(int)
        concept = (cells.sum(axis=1) + (problem == "cross")) % (3 if problem == "groups" else 2)
        y = concept ^ (rng.random(n_rows) < 0.1) if problem == "xor" else concept
        weights = _np.where(concept == 1, 1, -1)[:, None] * _np.ones(cells.shape) / cells.shape[1]
    shape = (n_rows, _UNRELATED[problem])
    unrelated = rng.random(shape) if important.dtype.kind == "f" else rng.integers(2, size=shape)
    columns = [f"I{i + 1}" for i in range(important.shape[1])]
    columns += [f"R{i + 1}" for i in range(shape[1])]
    X = _pd.DataFrame(_np.hstack([important, unrelated]), columns=columns)
    truth = _pd.DataFrame(_np.hstack([weights, _np.zeros(shape)]), columns=columns)
    return X, _pd.Series(y, name="class"), truth
