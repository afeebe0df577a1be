"""Each feature's overall trend in the model, from its partial dependence (Friedman, 2001)."""

import numpy as np

from ..._inputs.table.order import axis_of
from ..._inputs.table.rows import Rows
from ..._methods.base import Context
from ..._model.batches import SingleChanges, evaluate
from ..._utils.arrays import BoolArray, FloatArray, IntArray, offsets_of, within_runs
from ..._utils.seeds import generator, sample
from ..effects.shapes import ROUGH, setback

#: The curves take about this many model rows, once for an explainer, and so many reference rows.
_BUDGET, _ROWS = 15_000, (10, 100)
#: A curve that both rises and falls still has a trend if it follows a line with this correlation.
_STEADY = 0.7
#: An average counts from this many standard errors on.
_CLEAR = 2.5


class Trends:
    """What the model says of a sample of reference rows, with each value of each feature."""

    def __init__(self, context: Context, reference: Rows) -> None:
        self._features, tried = reference.space.features, reference.space.forgetting("marginal")
        self._starts, total = offsets_of(tried.counts), int(tried.counts.sum())
        rng = generator(context.random_state, "trends")
        rows = reference.take(sample(len(reference), int(np.clip(_BUDGET // total, *_ROWS)), rng))
        parts = np.arange(len(tried.counts)).repeat(tried.counts)
        changes = SingleChanges(
            np.tile(parts, len(rows)),
            np.tile(within_runs(tried.counts), len(rows)),
            len(tried.counts),
        )
        owners = np.arange(len(rows)).repeat(total)
        outputs = evaluate(context.model.predict, rows.mixer(tried.pool), owners, changes)
        self._outputs = outputs.reshape(len(rows), total, -1)
        self._noise = context.model.noise * float(np.abs(outputs).max())
        self._axes = [axis_of(f, f.values.iloc[:, 0]) for f in self._features]
        self._shapes: dict[tuple[int, bytes], tuple[FloatArray, set[int]]] = {}

    def judge(
        self, feature: int, aim: FloatArray, own: IntArray, levels: IntArray, sides: IntArray
    ) -> tuple[BoolArray, BoolArray]:
        """Which moves go against the trend of outputs @ aim, and which where that goes both ways.

        A move goes from one of the levels `own` to one of `levels`: up (1), down (−1) or neither
        (0). The shape is that of `sides`, with a row for each of `own`.
        """
        key = feature, aim.tobytes()
        if key not in self._shapes:
            curves = self._outputs[:, self._starts[feature] : self._starts[feature + 1]] @ aim
            # By the value left and the value reached: whether the average clearly rises or falls.
            steps = _clear_sign(curves[:, None] - curves[:, :, None], self._noise)
            self._shapes[key] = steps, self._ways(feature, curves.mean(axis=0), steps)
        steps, ways = self._shapes[key]
        value_of_level = np.full(len(self._features[feature].levels), -1)
        value_of_level[self._features[feature].value_levels] = np.arange(len(steps))
        start, ends = value_of_level[own, None], value_of_level[levels]
        falls = (steps[start, ends] < 0) & (ends >= 0) & (start >= 0)
        is_against = np.where(sides * len(ways) != 0, sides * sum(ways) < 0, falls)
        return is_against, (sides != 0) & (len(ways) == 2)

    def _ways(self, feature: int, curve: FloatArray, steps: FloatArray) -> set[int]:
        """Whether the curve rises (1) or falls (−1) along the feature's order, or does both."""
        axis = self._axes[feature]
        if axis is None:
            return set()
        ways = {int(way) for way in np.unique(steps[axis[:, None] < axis]) if way}
        if len(ways) == 2:
            known = np.isfinite(axis)
            lines = axis[known], np.argsort(np.argsort(axis[known]))
            correlation = max(np.corrcoef([curve[known], *lines])[0, 1:], key=abs)
            if abs(correlation) >= _STEADY:
                return {int(np.sign(correlation))}
            # A cliff near one end is a trend too, though it is nothing like a line.
            rising = curve[known][np.argsort(axis[known])]
            return {way for way in ways if setback(-way * rising) > ROUGH * np.ptp(rising)}
        return ways


def _clear_sign(values: FloatArray, noise: float) -> FloatArray:
    """The sign of the mean over the first axis, or 0 where luck could have given it."""
    mean, error = values.mean(axis=0), values.std(axis=0) / np.sqrt(len(values))
    return np.asarray(np.sign(mean) * (np.abs(mean) > _CLEAR * error + noise))
