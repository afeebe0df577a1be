"""A linear score as a sum of one term for each raw column, whatever steps stood in front of it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..._inputs.table.rows import Rows
from ..._inputs.table.space import TableSpace
from ..._model.adapter import Model
from ..._model.pipelines import Unreadable, column_owners, split_pipeline
from ..._results.task import free_columns
from ..._trees.readers import Link
from ..._trees.readers.base import numbers as as_numbers
from ..._trees.readers.calibrated import CalibratedLink, Calibration
from ..._utils.arrays import FloatArray, offsets_of
from ..._utils.cluster import off_cluster
from .domain import Domain
from .fields import Field, OrderedField
from .form import Form
from .pieces import Term, find_term
from .probing import Search, search_columns, special_values

#: The relative error of a term that counts as rounding, in float64 and in float32.
_PRECISION, _SINGLE_PRECISION = 1e-9, 1e-6
_LINK_ROWS = 200


def members_of(model: Model) -> list[Any]:
    """The fitted members of a model that is calibrated; otherwise none."""
    return list(getattr(split_pipeline(model.estimator)[1], "calibrated_classifiers_", []))


def is_linear(model: Model) -> bool:
    members = [member.estimator for member in members_of(model)]
    last = split_pipeline(members[0] if members else model.estimator)[1]
    is_known = any(
        kind.__module__.startswith(("sklearn.linear_model", "sklearn.svm", "sklearn.discriminant"))
        for kind in type(last).__mro__
    )
    return is_known and hasattr(last, "coef_")


class LinearModel:
    """A linear model behind steps that keep columns apart, or several that were calibrated."""

    def __init__(self, model: Model, space: TableSpace) -> None:
        self.model, self._space = model, space
        outer, last = split_pipeline(model.estimator)
        parts = [split_pipeline(member.estimator) for member in members_of(model)] or [([], last)]
        self._steps = [outer + steps for steps, _ in parts]
        self.owners = np.concatenate([column_owners(s, len(space.dtypes)) for s in self._steps])
        weights: list[Any] = [
            np.atleast_2d(as_numbers(last.coef_, np.float64)) for _, last in parts
        ]
        self.is_single = any(last.coef_.dtype == np.float32 for _, last in parts)
        #: Of shape (encoded columns, sums). Each member has its own run of both.
        self.weights = sparse.block_diag(weights).T.toarray()
        self.intercept = np.concatenate(
            [
                last.intercept_ + np.zeros(len(w))
                for (_, last), w in zip(parts, weights, strict=True)
            ]
        )
        if self.weights.shape != (len(self.owners), len(parts) * free_columns(model.task)):
            raise Unreadable("it has no coefficient for each column and class")

    @off_cluster()
    def encode(self, rows: Rows) -> FloatArray:
        blocks = []
        for steps in self._steps:
            batch = self._space.container.from_frame(rows.frame.copy())
            for step in steps:
                batch = step.transform(batch)
            blocks.append(as_numbers(batch, np.float64))
        return np.hstack(blocks)

    def links(self) -> list[Link]:
        """The ways in which such a model may turn its scores into its output."""
        if members := members_of(self.model):
            calibrations = tuple((Link(), Calibration.of(member)) for member in members)
            return [CalibratedLink("calibrated", members=calibrations)]
        if not self.model.task.has_chances:
            return [Link(), Link("exp")]
        width = len(self.intercept)
        one_against_rest = [
            Calibration("sigmoid", [(-1, 0)] * width),
            Calibration("isotonic", [([-1, 1], [0, 1])] * width),  # The modified Huber loss.
        ]
        return [
            *([Link("softmax")] if width > 1 else [Link("sigmoid"), Link("sigmoid", 2)]),
            *(CalibratedLink("calibrated", members=((Link(), one),)) for one in one_against_rest),
        ]


class Linear(Form):
    kind = "linear"

    def __init__(self, linear: LinearModel, domain: Domain) -> None:
        self.intercept = linear.intercept
        has_single = any(isinstance(f, OrderedField) and f.is_single for f in domain.fields)
        self._precision = _SINGLE_PRECISION if has_single or linear.is_single else _PRECISION
        owned = {int(at): linear.owners == at for at in np.unique(linear.owners)}
        special = special_values(linear.model.estimator)

        def respond(rows: Rows) -> dict[int, FloatArray]:
            encoded = linear.encode(rows)
            return {at: encoded[:, own] @ linear.weights[own] for at, own in owned.items()}

        def search(at: int, field: Field) -> Search[Term]:
            return find_term(field, self._precision, special, domain.engine.rng("fresh values", at))

        width = len(linear.owners)
        self.domain, self._terms = search_columns(domain, [*owned], search, respond, width)
        some = domain.space.reference.take(np.arange(min(domain.space.n_reference, _LINK_ROWS)))
        sums = self.sums(domain.numbers(some))
        answers = domain.engine.predict(some)[:, -free_columns(linear.model.task) :]
        self.link = min(linear.links(), key=lambda link: np.abs(link(sums) - answers).max())

    def arrays(self) -> dict[str, NDArray[Any]]:
        terms = self._terms.values()
        names = ("cuts", "origins", "widths", "coefficients")
        return {
            "owners": np.array([*self._terms]),
            "starts": offsets_of(np.array([len(term.cuts) for term in terms])),
            **{n: np.concatenate([getattr(t, n) for t in terms], dtype=np.float64) for n in names},
        }

    def sums(self, numbers: FloatArray) -> FloatArray:
        return self.intercept + sum(term(numbers[:, at]) for at, term in self._terms.items())

    def cuts(self, column: int) -> FloatArray:
        return self._terms[column].cuts if column in self._terms else np.zeros(0)

    def tolerance(self, numbers: FloatArray, sums: FloatArray) -> FloatArray:
        sizes = (term.size + np.abs(term(numbers[:, at])) for at, term in self._terms.items())
        rounding = 4 * self._precision * (np.abs(self.intercept) + sum(sizes))
        middle, ways = self.link(sums), np.eye(sums.shape[1])
        moves = sum(np.abs(self.link(sums + way * rounding) - middle) for way in (*ways, *-ways))
        return np.asarray(moves + 1e-3 * self._precision * np.maximum(np.abs(middle), 1))
