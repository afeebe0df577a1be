"""The one place that calls a model on altered instances, in batches under a memory cap."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Protocol

import numpy as np

from .._results.instances import KEEP, Instances, Mixer
from .._utils.arrays import FloatArray, IntArray
from .errors import ModelError, NotFinite, OutputError
from .pacing import current_pacer

#: A batch holds at most this many bytes of model input, and at most this many rows.
BATCH_BYTES = 64 * 2**20
BATCH_ROWS = 2**16

#: `Model.predict`, or another function from a batch and its length to a matrix.
Predict = Callable[[Any, int], FloatArray]


class Codes(Protocol):
    """A matrix of codes, or something that makes its rows on demand."""

    def __getitem__(self, rows: slice, /) -> IntArray: ...


@dataclass(frozen=True, eq=False)
class SingleChanges:
    """Codes that replace one part per row, without holding the whole matrix."""

    #: The part's place within its instance, and its code.
    part: IntArray
    code: IntArray
    width: int

    def __getitem__(self, rows: slice, /) -> IntArray:
        part = self.part[rows]
        codes = np.full((len(part), self.width), KEEP, dtype=np.int32, order="F")
        codes[np.arange(len(part)), part] = self.code[rows]
        return codes


def evaluate(predict: Predict, mixer: Mixer, rows: IntArray, codes: Codes) -> FloatArray:
    """The model's output for instance `rows[i]` altered by `codes[i]`; at least one row."""
    most = max(1, min(BATCH_ROWS, BATCH_BYTES // max(mixer.row_bytes, 1)))
    n_batches = -(-len(rows) // most)
    step = -(-len(rows) // n_batches)
    outputs = []
    for batch in _batches(len(rows), step):
        batch_rows, batch_codes = rows[batch], codes[batch]
        try:
            outputs.append(predict(mixer.build(batch_rows, batch_codes), len(batch_rows)))
        except ModelError as error:
            if type(error) is OutputError:
                raise
            cause = _find_cause(predict, mixer, batch_rows, batch_codes, type(error) is NotFinite)
            raise type(error)(f"{cause} {error}".strip()) from error.__cause__
    return np.concatenate(outputs)


def _batches(n_rows: int, step: int) -> Iterator[slice]:
    """Runs of `step` rows, each cut further where the model would take too long over it."""
    pacer, start = current_pacer.get(), 0
    while start < n_rows:
        stop = min((start // step + 1) * step, n_rows)
        if pacer is not None:
            stop = min(stop, start + pacer.speed.batch_rows())
        began = perf_counter()
        yield slice(start, stop)
        if pacer is not None:
            pacer.speed.record(stop - start, perf_counter() - began)
            pacer.on_rows(stop - start)
        start = stop


def predict_instances(predict: Predict, instances: Instances) -> FloatArray:
    """The model's output for the instances as they are."""
    shape = (len(instances), int(instances.sizes.max()))
    unchanged = np.broadcast_to(np.int32(KEEP), shape)
    return evaluate(predict, instances.mixer(), np.arange(len(instances)), unchanged)


def _find_cause(
    predict: Predict, mixer: Mixer, rows: IntArray, codes: IntArray, has_answered: bool
) -> str:
    """Halve a batch that failed down to one row, and ask the input kind what is wrong with it.

    A model that `has_answered`, though badly, took the input. Then a value is named only where
    the answer is fine without it.
    """
    accepted = []

    def accepts(batch: Any, n_rows: int = 1) -> bool:
        try:
            predict(batch, n_rows)
        except ModelError:
            return False
        accepted.append(True)
        return True

    while len(rows) > 1:
        half = len(rows) // 2
        fine = accepts(mixer.build(rows[:half], codes[:half]), half)
        suspects = slice(half, None) if fine else slice(half)
        rows, codes = rows[suspects], codes[suspects]
    if accepts(mixer.build(rows, codes)):
        return ""
    accepted.clear()
    cause = mixer.blame(int(rows[0]), codes[0], accepts)
    return cause if accepted or not has_answered else ""
