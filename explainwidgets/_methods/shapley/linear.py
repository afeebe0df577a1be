"""The closed form for a linear model, whose score is a sum of one term per raw column.

A feature's Shapley value is then its term minus that term's mean over the background. Terms are
read off the model's own answers, so whatever a pipeline does to a column is accounted for.
"""

from functools import partial

import numpy as np

from ..._model.adapter import Model
from ..._model.batches import SingleChanges, evaluate
from ..._model.margins import usual_link
from ..._model.pipelines import Unreadable, column_owners, is_stock, split_pipeline
from ..._results.instances import KEEP, Instances, Pool
from ..._utils.arrays import FloatArray, IntArray
from ..base import Mismatch
from .outputs import read_output
from .walkers import TermWalker

#: Each chunk is checked on this many mixtures of its instances with background rows.
_MIXTURES = 32
#: How closely the usual link of the score must give the model's output.
LINK_TOLERANCE = 1e-6


class LinearMismatch(Mismatch):
    shortcut = "linear"
    problem = "The model is not the sum of one term per column that it seems to be"


def is_additive(model: Model, n_columns: int) -> bool:
    """Whether scikit-learn's linear score follows steps that keep the columns apart."""
    steps, last = split_pipeline(model.estimator)
    family = type(last).__module__.split(".")[:2]
    if family not in (["sklearn", "linear_model"], ["sklearn", "svm"]):
        return False
    # An SVC has coefficients only with a linear kernel, and lets them vote between three classes.
    if not hasattr(last, "coef_") or (family[1] == "svm" and len(model.task.classes) > 2):
        return False
    try:
        column_owners(steps, n_columns)
    except Unreadable:
        return False
    return is_stock(model.estimator)


class LinearScore:
    """An additive output and a background. Terms are measured from the first background row's."""

    def __init__(self, model: Model, summed: str, anchor: Instances, pool: Pool) -> None:
        """`summed` is the additive evaluator, and `anchor` any one instance."""
        self.summed, self._pool, self._noise = summed, pool, model.noise
        self._read = partial(read_output, model, summed)
        n_parts, entries = int(anchor.sizes[0]), np.arange(pool.size)
        rows = np.zeros(pool.size * n_parts, dtype=np.int64)
        whole = np.repeat(entries[:, None], n_parts, axis=1)
        background = anchor.mixer(pool), rows[: pool.size], whole
        starts = evaluate(self._read, *background)
        self.baseline, self._scale = starts.mean(axis=0), np.abs(starts).max(axis=0)
        #: Whether the model's output is the usual link of this score, so that walks can give it.
        self.takes_walks = summed == "margin" and np.allclose(
            usual_link(model.task, starts),
            evaluate(partial(read_output, model, "prediction"), *background),
            rtol=LINK_TOLERANCE,
            atol=LINK_TOLERANCE,
        )
        #: As for `TreeGame`.
        self.step_cost = 2 * starts.shape[1]
        outputs = self._changed(anchor, rows, entries.repeat(n_parts))
        self._terms = outputs - outputs[0]
        self._mean_terms = self._terms.mean(axis=0)

    def values(self, instances: Instances) -> FloatArray:
        """Of shape (instances, features, free columns)."""
        n, (n_background, n_parts, _) = len(instances), self._terms.shape
        # Mixtures, from half of the parts to all, go to the model with the instances themselves.
        rng, mixed = np.random.default_rng(0), np.arange(_MIXTURES) * n // _MIXTURES
        sources = rng.integers(n_background, size=(_MIXTURES, 1))
        taken = rng.random((_MIXTURES, n_parts)) < np.linspace(0.5, 1, _MIXTURES)[:, None]
        codes = np.vstack([np.full((n, n_parts), KEEP), np.where(taken, sources, KEEP)])
        mixer = instances.mixer(self._pool)
        answers = evaluate(self._read, mixer, np.append(np.arange(n), mixed), codes)
        own, rows = answers[:n, None], np.arange(n).repeat(n_parts)
        terms = own - self._changed(instances, rows, np.zeros_like(rows))
        values = terms - self._mean_terms
        swapped = taken[..., None] * (self._terms[sources[:, 0]] - terms[mixed])
        ours = [self.baseline + values.sum(axis=1), own[mixed, 0] + swapped.sum(axis=1)]
        gaps = np.abs(np.vstack(ours) - answers)
        size = max(np.abs(answers).max(), np.abs(terms).max(), self._scale.max())
        if gaps.max() > size * max(1e-6, 8 * n_parts * self._noise):
            raise LinearMismatch(f"it differs from that sum by up to {gaps.max():.3g}")
        return np.where(
            np.abs(values) > self._noise * np.maximum(np.abs(own), self._scale), values, 0
        )

    def walker(self, values: FloatArray) -> TermWalker:
        """The score along walks, for instances with these values."""
        return TermWalker(values, self._terms - self._mean_terms, self.baseline)

    def _changed(self, instances: Instances, rows: IntArray, codes: IntArray) -> FloatArray:
        """The outputs with each feature replaced in turn, of shape (runs, features, columns)."""
        n_parts = int(instances.sizes[0])
        changes = SingleChanges(np.arange(len(rows)) % n_parts, codes, n_parts)
        outputs = evaluate(self._read, instances.mixer(self._pool), rows, changes)
        return outputs.reshape(-1, n_parts, outputs.shape[1])
