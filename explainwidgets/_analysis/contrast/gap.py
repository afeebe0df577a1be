"""The gap between two sets' mean predictions, shared among the features as Shapley values.

A feature's share is how far the mean moves as rows of the first set take its values from rows of
the second, averaged over the orders in which the features can change (Shapley, 1953).
"""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..._engine import Engine
from ..._inputs.table.mixer import TablePool
from ..._inputs.table.rows import Rows
from ..._inputs.table.schema import TableSchema
from ..._language.catalogue import Message, Wording
from ..._methods.shapley import Shapley
from ..._results.evaluators import effect_size, effect_text
from ..._results.task import Task
from ..._utils.arrays import FloatArray, IntArray
from ..statistics import means_p_value
from ..walks import Walks, ranks_of
from ..wording import Deferred, listed, paragraph

#: The walks take about this many model rows in all.
_BUDGET = 60_000
#: A feature is named when it accounts for this share of the gap.
_NOTABLE = 0.15
_ALPHA = 0.05


@dataclass(frozen=True, eq=False)
class Gap:
    """From the first set to the second, in one `column` of the model's output."""

    task: Task
    table: TableSchema
    column: int
    #: The model's answers for each set.
    outputs: tuple[FloatArray, FloatArray]
    #: By feature. They add up to `size`.
    contributions: FloatArray
    errors: FloatArray

    @property
    def means(self) -> list[float]:
        return [float(own[:, self.column].mean()) for own in self.outputs]

    @property
    def size(self) -> float:
        return self.means[1] - self.means[0]

    @property
    def is_of_two_cases(self) -> bool:
        return len(self.outputs[0]) == len(self.outputs[1]) == 1

    @property
    def may_be_luck(self) -> bool:
        """A single case is no sample, so nothing about it is luck."""
        first, second = (own[:, self.column] for own in self.outputs)
        return min(len(first), len(second)) > 1 and means_p_value(first, second) > _ALPHA

    def ranking(self) -> list[int]:
        """The features that have a share, largest first."""
        order = np.argsort(-np.abs(self.contributions), kind="stable")
        return [at for at in order.tolist() if self.contributions[at] != 0]

    def frame(self) -> pd.DataFrame:
        columns = {"contribution": self.contributions, "error": self.errors}
        frame = pd.DataFrame({"feature": self.table.names, **columns})
        return frame.sort_values("contribution", key=abs, ascending=False, kind="stable")

    def opening(self, first: Wording, second: Wording) -> Message:
        """Both sets' means, under these names."""
        low, high = (Deferred(self.task.show_output, mean, self.column) for mean in self.means)
        id = "contrast-two-cases" if self.is_of_two_cases else "gaps-averages"
        naming = self.task.naming(self.column)
        return Message(id, **naming, first=second, high=high, second=first, low=low)

    def account(self, may_be_luck: bool | None = None) -> Message:
        """What makes up the gap. A caller that chose the sets among many judges luck itself."""
        if abs(self.size) <= 1e-12 * max(map(abs, self.means)):
            return Message("contrast-no-gap")
        if self.may_be_luck if may_be_luck is None else may_be_luck:
            return Message("gaps-luck")
        shares, floor = self.contributions * np.sign(self.size), _NOTABLE * abs(self.size)
        main = [at for at in self.ranking() if abs(shares[at]) >= floor][:3]
        if not main:
            return Message("gaps-spread")
        parts = [
            Message(
                "gaps-part",
                label=self.table.features[at].label,
                adds=bool(shares[at] > 0),
                size=self.amount(shares[at]),
            )
            for at in main
        ]
        if abs(left := float(np.delete(shares, main).sum())) >= floor:
            parts.append(Message("gaps-others", adds=left > 0, size=self.amount(left)))
        return Message("gaps-parts", parts=listed(parts), size=self.amount(self.size))

    def note(self) -> Message:
        """How the shares were found, and how sure they are."""
        margin = self.amount(1.96 * self.errors.max())
        return paragraph(
            Message("contrast-method", size=self.amount(self.size)),
            Message("contrast-margin", margin=margin) if self.errors.any() else "",
        )

    def amount(self, size: float) -> Message:
        return Deferred(effect_size, abs(size), self.task.own_scale, self.task.unit)

    def effect(self, size: float) -> Message:
        return Deferred(effect_text, size, self.task.own_scale, self.task.unit)


def split_gap(engine: Engine, first: Rows, second: Rows, target_class: Hashable = None) -> Gap:
    """Of several classes and no target, it is about the one that gains or loses most."""
    task, outputs = engine.task, (engine.predict(first), engine.predict(second))
    gaps = outputs[1].mean(axis=0) - outputs[0].mean(axis=0)
    column = task.column(target_class, np.abs(gaps))
    if len(first) == len(second) == 1:
        method = Shapley(background=first.frame, evaluator=task.own_scale)
        scores = engine.explain(second, method).scores
        shares, errors = (f(column, task.own_scale) for f in (scores.contributions, scores.errors))
    else:
        steps = _steps(engine, first, second, [own[:, column] for own in outputs], column)
        shares, errors = steps.mean(axis=0), steps.std(axis=0, ddof=1) / np.sqrt(len(steps))
        # What the sample of rows missed of the gap goes to the shares that are least sure.
        weights = errors**2 if errors.any() else np.abs(shares)
        shares += (gaps[column] - shares.sum()) * weights / (weights.sum() or 1)
    return Gap(task, first.schema, column, outputs, shares, errors)


def _steps(
    engine: Engine, first: Rows, second: Rows, outputs: list[FloatArray], column: int
) -> FloatArray:
    """Each feature's step on walks between rows of both sets, of shape (draws, features).

    A draw takes two places in the order of predictions. It walks from the first set's row at each
    to the second's at the other, in opposite orders of the features. So equal sets cancel exactly.
    """
    rng, model, width = engine.rng("contrast"), engine.model, len(first.schema.features)
    n = max(_BUDGET // (2 * (width + 1)), 50)
    starts, ends = (_evenly(own, 2 * n) for own in outputs)
    places = rng.permutation(2 * n)
    pool = TablePool.of_rows(second.frame.take(ends[np.roll(places, n)]))
    walks, sizes = np.arange(2 * n), np.full(2 * n, width)
    ranks = ranks_of(np.zeros((n, width)), sizes[:n], rng)
    ranks = np.vstack([ranks, width - 1 - ranks])
    stops = np.broadcast_to(np.arange(width + 1), (2 * n, width + 1))
    with engine.busy("Contrasting"):
        mixer = first.take(starts[places]).mixer(pool)
        path = Walks(walks, walks, ranks, stops, sizes).run(model.predict, mixer)[:, :, column]
    gains = np.diff(path)
    gains[np.abs(gains) <= model.noise * np.abs(path[:, 1:])] = 0
    return np.asarray(np.take_along_axis(gains, ranks, axis=1).reshape(2, n, width).mean(axis=0))


def _evenly(outputs: FloatArray, n: int) -> IntArray:
    """So many rows, evenly spread from the lowest prediction to the highest."""
    return np.argsort(outputs, kind="stable")[(2 * np.arange(n) + 1) * len(outputs) // (2 * n)]
