"""Showing that slow work is under way, and keeping extras within a budget of time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from .._model.pacing import Speed, paced

#: Told how much is done, in instances and shares of one, and how many there are.
OnProgress = Callable[[float, int], None]

_SECONDS_BEFORE_BAR = 1.0


@contextmanager
def progress_bar(enabled: bool, title: str = "Explaining") -> Iterator[OnProgress]:
    """A bar with the time left, which appears only once the work proves slow."""
    with _bar(enabled, title, "{l_bar}{bar}| [{elapsed}<{remaining}]") as bar:

        def advance(done: float, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield advance


@contextmanager
def row_counter(enabled: bool, title: str, speed: Speed) -> Iterator[None]:
    """A count of the model's rows, for work whose length is not known beforehand."""
    layout = "{desc}: {n:,} model rows [{elapsed}]"
    with _bar(enabled, title, layout) as bar, paced(speed, bar.update):
        yield


def within_seconds(seconds: float, total: int, rows_each: float, speed: Speed) -> Iterator[slice]:
    """Runs of `total` items of work, for as long as the next is expected to end in time."""
    deadline, start = perf_counter() + seconds, 0
    while start < total:
        affordable = speed.rows_within(deadline - perf_counter()) / max(rows_each, 1e-9)
        if affordable < 1:
            return
        # Half at a time, so that a wrong estimate is put right before the time is up.
        stop = min(start + max(int(affordable / 2), 1), total)
        yield slice(start, stop)
        start = stop


def _bar(enabled: bool, title: str, layout: str) -> Any:
    # The text bar, also in notebooks: a widget would be dead weight in a saved or exported one.
    from tqdm import tqdm

    options: dict[str, Any] = {"delay": _SECONDS_BEFORE_BAR, "leave": False, "miniters": 0}
    return tqdm(desc=title, bar_format=layout, disable=not enabled, **options)
