"""One instance against a background, as a game, and how estimators put questions to the model.

Each background row makes a game of its own: a *coalition* keeps some of the instance's parts and
takes the rest from that row. The *players* are the parts in which the two differ, since no other
can matter. An instance's Shapley values are the mean of those of its games.

An estimator is a generator that yields codes and is sent the model's outputs for them, so that
`play` can put the questions of many instances in one batch.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from scipy.special import ndtri, stdtrit

from ..._results.instances import KEEP
from ..._utils.arrays import BoolArray, FloatArray, IntArray

T = TypeVar("T")
#: Yields blocks of codes, gets a row of outputs for each row of those, and returns a result.
Asking = Generator[Iterable[IntArray], FloatArray, T]
#: The outputs for instance `rows[i]` altered by `codes[i]`.
Answer = Callable[[IntArray, IntArray], FloatArray]

#: Codes are made and answered in blocks of about this many cells.
BLOCK_CELLS = 2**22


@dataclass(frozen=True, eq=False)
class Game:
    """One instance's games. Arrays have a row per distinct background row."""

    #: The row's code in the pool, and how many rows of the background equal it.
    codes: IntArray
    counts: IntArray
    #: Which parts are players, of shape (rows, parts).
    differs: BoolArray
    #: The outputs for the background rows, of shape (rows, columns), and for the instance.
    starts: FloatArray
    end: FloatArray
    #: For each column, the size of the model's rounding.
    noise: FloatArray
    #: The share of the reference data that a drawn background leaves out; 0 for a given one.
    unseen: float = 0

    @property
    def weights(self) -> FloatArray:
        return np.asarray(self.counts / self.counts.sum())

    def zeros(self) -> FloatArray:
        """A number for each part and column."""
        return np.zeros((self.differs.shape[1], len(self.end)))

    def with_background(self, errors: FloatArray, by_row: FloatArray, rows: IntArray) -> FloatArray:
        """Errors that also cover the draw of the background, from some rows' games."""
        size, counts = self.counts.sum(), np.bincount(rows, minlength=len(self.counts))
        if not self.unseen or len(rows) < 3:
            return errors
        weights = self.counts[rows] / counts[rows]
        between = between_rows(by_row, self.starts[rows], weights / weights.sum()) / max(
            size - 2, 1
        )
        # The rows' values scatter by their sampling too, which `errors` already holds.
        return np.asarray(np.sqrt(errors**2 + self.unseen * np.maximum(between - errors**2, 0)))


def between_rows(by_row: FloatArray, starts: FloatArray, weights: FloatArray) -> FloatArray:
    """The variance of values, of shape (..., rows, parts, columns), between background rows.

    A draw matches the data's mean output, so what follows a row's output does not count.
    """
    outputs = starts - weights @ starts
    spread = weights @ outputs**2
    own = by_row - np.einsum("r,...rpc->...pc", weights, by_row)[..., None, :, :]
    shared = np.einsum("rc,...rpc->...pc", weights[:, None] * outputs, own)
    total = np.einsum("r,...rpc->...pc", weights, own**2)
    return np.asarray(total - shared**2 / np.where(spread > 0, spread, np.inf))


@dataclass(frozen=True, eq=False)
class Estimate:
    """One instance's values and their standard errors, of shape (parts, columns)."""

    values: FloatArray
    errors: FloatArray
    model_rows: int
    exact: bool = False


@dataclass(frozen=True)
class Limits:
    """When to stop sampling."""

    #: Model rows.
    budget: int
    tolerance: float
    #: The first so many columns are the ones that must meet the tolerance.
    judged: int

    def shortfall(self, values: FloatArray, errors: FloatArray) -> float:
        """By what factor the variance must still fall: at most 1 when it is time to stop."""
        worst = errors[:, : self.judged].max(initial=0)
        target = self.tolerance * np.abs(values[:, : self.judged]).max(initial=0)
        return float(min(worst / target, 1e6) ** 2) if target > 0 else np.inf


@dataclass(frozen=True, eq=False)
class GameBatch:
    """Games with the same number of players, each with its players in some order."""

    #: Positions in the list given to `batch_games`, and the background rows at those positions.
    places: IntArray
    rows: IntArray
    #: The parts, of shape (games, players).
    order: IntArray

    @property
    def n_players(self) -> int:
        return int(self.order.shape[1])


def batch_games(rows: IntArray, players: BoolArray, keys: FloatArray) -> list[GameBatch]:
    """Group the games of some background rows by size, and sort each one's players by key."""
    orders = np.argsort(np.where(players, keys, np.inf), axis=1, kind="stable")
    sizes = players.sum(axis=1)
    groups = [(np.flatnonzero(sizes == size), size) for size in np.unique(sizes[sizes > 0])]
    return [GameBatch(places, rows[places], orders[places, :size]) for places, size in groups]


def ask(
    game: Game, batches: Sequence[GameBatch], masks: Sequence[BoolArray]
) -> Asking[list[FloatArray]]:
    """For each batch, the outputs of its coalitions, of shape (games, coalitions, columns).

    A batch's mask has a row per coalition, which says who is in it by place in the order.
    """
    pairs = list(zip(batches, masks, strict=True))
    outputs = yield (block for pair in pairs for block in _codes(game, *pair))
    shapes = [(len(batch.rows), len(mask), len(game.end)) for batch, mask in pairs]
    blocks = np.split(outputs, np.cumsum([games * n for games, n, _ in shapes], dtype=int))
    return [block.reshape(shape) for block, shape in zip(blocks, shapes, strict=False)]


def _codes(game: Game, batch: GameBatch, mask: BoolArray) -> Iterator[IntArray]:
    n_parts = game.differs.shape[1]
    places = np.full((len(batch.rows), n_parts), batch.n_players)
    np.put_along_axis(places, batch.order, np.arange(batch.n_players), axis=1)
    # The extra column is for parts that are not players, which stay as they are.
    replaced = np.pad(~mask, ((0, 0), (0, 1)))
    shifts = (game.codes[batch.rows] - KEEP).astype(np.int32)[:, None, None]
    step = max(1, BLOCK_CELLS // max(len(mask) * n_parts, 1))
    for at in range(0, len(places) if len(mask) else 0, step):
        chosen = np.ascontiguousarray(replaced[:, places[at : at + step]].swapaxes(0, 1))
        yield (chosen * shifts[at : at + step] + np.int32(KEEP)).reshape(-1, n_parts)


def play(estimators: Mapping[int, Asking[T]], answer: Answer, width: int) -> dict[int, T]:
    """Run an estimator for each of some instances of a chunk, whose longest has `width` parts."""
    results: dict[int, T] = {}
    replies: dict[int, FloatArray | None] = dict.fromkeys(estimators)
    while replies:
        questions = {}
        for row, reply in replies.items():
            try:
                estimator = estimators[row]
                questions[row] = next(estimator) if reply is None else estimator.send(reply)
            except StopIteration as stop:
                results[row] = stop.value
        replies = {**_answers(questions, answer, width)}
    return results


def _answers(
    questions: dict[int, Iterable[IntArray]], answer: Answer, width: int
) -> dict[int, FloatArray]:
    outputs, waiting, cells = [], [], 0
    counts = dict.fromkeys(questions, 0)
    for row, blocks in questions.items():
        for block in blocks:
            counts[row] += len(block)
            waiting.append((row, block))
            cells += len(block) * width
            if cells >= BLOCK_CELLS:
                outputs.append(answer(*_stacked(waiting, width)))
                waiting, cells = [], 0
    if cells:
        outputs.append(answer(*_stacked(waiting, width)))
    joined = np.concatenate(outputs) if outputs else np.zeros((0, 0))
    return dict(
        zip(counts, np.split(joined, np.cumsum([*counts.values()], dtype=int)), strict=False)
    )


def _stacked(blocks: list[tuple[int, IntArray]], width: int) -> tuple[IntArray, IntArray]:
    rows = np.repeat([row for row, _ in blocks], [len(block) for _, block in blocks])
    codes, at = np.full((len(rows), width), KEEP, dtype=np.int32), 0
    for _, block in blocks:
        codes[at : at + len(block), : block.shape[1]] = block
        at += len(block)
    return rows, codes


def widening(degrees_of_freedom: int) -> float:
    """The factor that keeps ±1.96 errors a 95% interval when few samples gave the error."""
    return float(stdtrit(max(degrees_of_freedom, 1), 0.975) / ndtri(0.975))
