"""The edits that a search tries next."""

from functools import cache
from itertools import combinations

import numpy as np

from ..._utils.arrays import BoolArray, IntArray
from .moves import Candidates, Edit, Edits, Moves

#: So many of the best moves are also tried in every combination, which often saves a step.
_LEAP = 7
#: An edit is trimmed on a grid of about this many shorter ones.
_GRID = 250
_DONORS = 1_000


def signatures(rows: IntArray) -> IntArray:
    """A hash of each row."""
    return np.asarray(rows @ np.cumprod(np.full(rows.shape[1], 1_000_000_007)))


def extended(candidates: Candidates, beam: Edits, extensions: IntArray) -> Edits:
    """Each edit of the beam with each move on another feature."""
    is_used = candidates.feature[beam][:, :, None] == candidates.feature[extensions]
    edit, move = np.nonzero(~is_used.any(axis=1))
    edits = np.sort(np.column_stack([beam[edit], extensions[move]]))
    return edits[np.sort(np.unique(signatures(edits), return_index=True)[1])]


def leaps(candidates: Candidates, ranked: IntArray, max_changes: int) -> Edits:
    """Three or more of the best moves together."""
    firsts = np.sort(np.unique(candidates.feature[ranked], return_index=True)[1])
    leading = np.sort(ranked[firsts[:_LEAP]])
    return np.append(leading, candidates.none)[_subsets(len(leading), max_changes)]


@cache
def _subsets(n: int, most: int) -> IntArray:
    """The positions in each subset of three or more, filled up with n."""
    sizes = range(3, most + 1)
    rows = [(*some, *[n] * (most - k)) for k in sizes for some in combinations(range(n), k)]
    return np.array(rows, dtype=np.int64).reshape(-1, most)


def grid(moves: Moves, edit: Edit, is_open: BoolArray) -> Edits:
    """The edit, and then with each move kept, shortened or dropped.

    Every part of one of these is one of these, so the smallest hit has no needless change.
    """
    shorter = [moves.shorter(move, is_open) for move in edit]
    n_long = sum(len(options) > 0 for options in shorter)
    steps = max(2, int(_GRID ** (1 / max(n_long, 1))) - 1) if n_long < 7 else 0
    choices = []
    for move, options in zip(edit, shorter, strict=True):
        if steps < len(options):
            options = options[len(options) * np.arange(1, steps + 1) // (steps + 1)]
        choices.append(np.concatenate([[move, moves.candidates.none], options]))
    picks = np.indices([len(choice) for choice in choices]).reshape(len(edit), -1)
    return np.sort(np.column_stack([c[pick] for c, pick in zip(choices, picks, strict=True)]))


def borrowed(
    candidates: Candidates, is_open: BoolArray, reference: IntArray, rng: np.random.Generator
) -> Edits:
    """Edits of many features. Half copy the levels of a reference row, and half are random."""
    donors, none, drawn = reference[rng.permutation(len(reference))[:_DONORS]], candidates.none, []
    for feature in np.unique(candidates.feature[is_open]):
        options = np.flatnonzero(is_open & (candidates.feature == feature))
        alike = donors[:, [feature]] == candidates.level[options]
        copied = options[(alike * rng.random(alike.shape)).argmax(axis=1)]
        guessed = np.where(rng.random(_DONORS) < 0.7, rng.choice(options, _DONORS), none)
        drawn.append(np.append(np.where(alike.any(axis=1), copied, none), guessed))
    return np.sort(np.column_stack(drawn))


def thinned(candidates: Candidates, edit: Edit, rng: np.random.Generator) -> Edits:
    """The edit, then without each of its moves, then without many at random."""
    at_random = rng.random((50, len(edit))) < rng.random((50, 1))
    kept = np.vstack([~np.eye(len(edit) + 1, len(edit), -1, dtype=bool), at_random])
    return np.sort(np.where(kept, edit, candidates.none))
