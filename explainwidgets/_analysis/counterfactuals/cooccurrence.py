"""Which values the reference rows hardly ever have together."""

import numpy as np

from ..._inputs.table.rows import Rows
from ..._utils.arrays import IntArray, offsets_of

#: Two values clash if chance would put them together in this many reference rows, and they are
#: together in at most this share of those.
_EXPECTED_TOGETHER = 10
_RARELY = 0.02
_MOST_ROWS = 20_000


class Cooccurrence:
    """The levels of all features in one numbering, and for each, those that it clashes with."""

    def __init__(self, reference: Rows) -> None:
        offsets = offsets_of(np.array([len(f.levels) for f in reference.space.features]))
        self._starts = offsets[:-1]
        self._rows = reference.levels[:: -(-len(reference) // _MOST_ROWS)] + self._starts
        self._counts = np.bincount(self._rows.ravel(), minlength=offsets[-1])
        self._clashes: dict[int, dict[int, float]] = {}

    def clash(self, levels: IntArray, changed: IntArray) -> tuple[int, ...]:
        """A changed feature of a row, and the one whose level it clashes with most; or nothing."""
        numbered: list[int] = (levels + self._starts).tolist()
        for feature in changed.tolist():
            if clashes := self._clashes_of(feature, numbered[feature]):
                surprises = [clashes.get(level, 0) for level in numbered]
                if any(surprises):
                    return feature, surprises.index(max(surprises))
        return ()

    def _clashes_of(self, feature: int, level: int) -> dict[int, float]:
        """The levels that clash with this one, each with how often chance would join them."""
        if level not in self._clashes:
            sharing = self._rows[self._rows[:, feature] == level]
            together = np.bincount(sharing.ravel(), minlength=len(self._counts))
            expected = self._counts * len(sharing) / len(self._rows)
            rare = (expected >= _EXPECTED_TOGETHER) & (together <= _RARELY * expected)
            self._clashes[level] = {int(at): expected[at] for at in np.flatnonzero(rare)}
        return self._clashes[level]
