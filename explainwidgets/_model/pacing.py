"""Sizing a model's batches by its measured speed, so that slow work reports and can be stopped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from math import inf, log2

#: A batch lasts at most about this long, or so many times the fixed cost of a call.
_BATCH_SECONDS = 0.7
_CALLS_PER_BATCH = 10
#: The time of a shorter call is mostly its fixed cost, so it only bounds the time per row.
_TELLING_SECONDS = 0.25


@dataclass(eq=False)
class Speed:
    """The seconds that a model has been seen to take."""

    per_row: float = inf
    per_call: float = inf

    def record(self, n_rows: int, seconds: float) -> None:
        per_row = max(seconds, 1e-9) / n_rows
        self.per_row = per_row if seconds > _TELLING_SECONDS else min(self.per_row, per_row)
        self.per_call = min(self.per_call, seconds)

    def rows_within(self, seconds: float) -> float:
        """How many rows the model answers in this time, at least."""
        return seconds / self.per_row

    def batch_rows(self) -> int:
        """A power of two: cut there, a batch rounds in BLAS as it does when whole."""
        if self.per_row == inf:
            return 1
        seconds = max(_BATCH_SECONDS, _CALLS_PER_BATCH * self.per_call)
        return 1 << int(log2(max(self.rows_within(seconds), 1)))


@dataclass(frozen=True)
class Pacer:
    speed: Speed
    #: Told the length of each batch that has been answered.
    on_rows: Callable[[int], object]


current_pacer: ContextVar[Pacer | None] = ContextVar("current_pacer", default=None)


@contextmanager
def paced(speed: Speed, on_rows: Callable[[int], object]) -> Iterator[None]:
    """Within the block, this thread's model calls are kept short, and reported."""
    token = current_pacer.set(Pacer(speed, on_rows))
    try:
        yield
    finally:
        current_pacer.reset(token)
