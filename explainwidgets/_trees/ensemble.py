"""One representation for every library's trees.

Libraries differ in where missing values, zeros and categories go. Here a split never looks at a
column, but at a *probe*: the column rewritten so that `probe <= threshold`, or for categories one
look-up in a table, is the library's own decision.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._model.pipelines import Unreadable
from .._utils.arrays import BoolArray, FloatArray, IntArray, offsets_of

#: Nodes are numbered across all trees. A leaf's `left` is 0, as node 0 is nobody's child.
#: `table` is where a categorical split's directions start, and 0 for any other node.
NODE = np.dtype(
    [
        ("threshold", "f8"),
        *[(name, "u4") for name in ("left", "right", "probe", "feature", "table")],
    ],
    align=True,
)

# A probe's mode is a sum of these.
_MISSING_LEFT, _ZERO_IS_MISSING, _CATEGORICAL = 1, 2, 4
_MODES = 8


@dataclass(frozen=True, eq=False, kw_only=True)
class Tree:
    """A tree as a reader finds it: arrays over its nodes, of which the first is the root."""

    #: Both are −1 at a leaf.
    left: IntArray
    right: IntArray
    column: IntArray
    #: A number goes left if it is at most this, in float64.
    threshold: FloatArray
    missing_left: BoolArray
    #: Of shape (nodes, width). A leaf adds its row to the outputs from `output` on.
    values: FloatArray
    output: int = 0
    zero_is_missing: BoolArray | None = None
    #: By node, the categories that go left. All others go right.
    categories: dict[int, IntArray] = field(default_factory=dict)


class Ensemble:
    """Trees whose leaves add up, with an intercept, to one or more *sums*.

    `owners` names the feature behind each column that the trees were trained on.
    """

    def __init__(self, trees: list[Tree], intercept: FloatArray, owners: IntArray) -> None:
        if not trees:
            raise Unreadable("it has no trees")

        def joined(name: str) -> NDArray[Any]:
            return np.concatenate([getattr(tree, name) for tree in trees])

        sizes = np.array([len(tree.left) for tree in trees])
        self.intercept = np.asarray(intercept, dtype=np.float64)
        self.roots = offsets_of(sizes)[:-1].astype(np.uint32)
        self.outputs = np.array([tree.output for tree in trees], dtype=np.uint32)
        self.values = np.ascontiguousarray(joined("values"), dtype=np.float64)
        self.nodes = np.zeros(sizes.sum(), NODE)
        splits = joined("left") >= 0
        for side in ("left", "right"):
            self.nodes[side] = np.where(splits, joined(side) + np.repeat(self.roots, sizes), 0)
        self.nodes["threshold"] = joined("threshold")

        column = np.where(splits, joined("column"), 0).astype(np.int64)
        if column.max() >= len(owners):
            raise Unreadable("its trees test more columns than its steps make")
        missing_left = joined("missing_left").astype(bool)
        mode = missing_left * _MISSING_LEFT
        if trees[0].zero_is_missing is not None:
            mode += joined("zero_is_missing") * _ZERO_IS_MISSING
        categories = {
            int(root) + node: members
            for root, tree in zip(self.roots, trees, strict=True)
            for node, members in tree.categories.items()
        }
        mode[list(categories)] = _CATEGORICAL
        kinds = column * _MODES + mode * splits
        used = np.bincount(kinds) > 0
        #: The column of the trees behind each probe.
        self.columns, self._modes = np.divmod(np.flatnonzero(used), _MODES)
        self.nodes["probe"] = (np.cumsum(used) - 1)[kinds]
        self.nodes["feature"] = owners[column]
        #: The features that some split tests.
        self.features = np.unique(self.nodes["feature"][splits]).astype(np.int64)
        self.feature_of_probe = owners[self.columns]
        self._tabulate(categories, missing_left)
        #: The splits at each depth, from the roots down.
        self.levels = self._levels()
        self.depth = len(self.levels)

    @property
    def has_categories(self) -> bool:
        return bool(self.categories)

    def probes(self, matrix: FloatArray) -> FloatArray:
        """What the splits look at, of shape (rows, probes), from the columns of the trees."""
        probes = matrix.take(self.columns, axis=1)
        probes[(probes == 0) & (self._modes & _ZERO_IS_MISSING > 0)] = np.nan
        # NaN fails every comparison, so it goes right by itself.
        probes[np.isnan(probes) & (self._modes & _MISSING_LEFT > 0)] = -np.inf
        for probe, known in self.categories.items():
            codes = np.trunc(probes[:, probe])
            place = np.searchsorted(known, codes)
            found = np.append(known, np.nan)[place] == codes
            probes[:, probe] = np.where(found, place + 2, ~np.isnan(codes))
        return probes

    def children(self, at: IntArray, seen: FloatArray) -> IntArray:
        """Where the splits `at` send the values `seen` of their probes; 0 from a leaf."""
        nodes = self.nodes.take(at)
        left = seen <= nodes["threshold"]
        if self.has_categories:
            listed = nodes["table"] > 0
            left[listed] = self.table[nodes["table"][listed] + seen[listed].astype(np.int64)]
        return np.where(left, nodes["left"], nodes["right"]).astype(np.int64)

    def _tabulate(self, categories: dict[int, IntArray], missing_left: BoolArray) -> None:
        """A categorical probe is 0 for missing, 1 for a category that no split names, or more."""
        by_probe: dict[int, list[int]] = {}
        for node in categories:
            by_probe.setdefault(int(self.nodes["probe"][node]), []).append(node)
        #: For each categorical probe, the categories that some split names.
        self.categories: dict[int, FloatArray] = {}
        tables, start = [np.zeros(1, dtype=bool)], 1
        for probe, nodes in by_probe.items():
            members = [categories[node] for node in nodes]
            known, places = np.unique(np.concatenate(members), return_inverse=True)
            table = np.zeros((len(nodes), len(known) + 2), dtype=bool)
            table[:, 0] = missing_left[nodes]
            table[np.repeat(np.arange(len(nodes)), [len(m) for m in members]), places + 2] = True
            self.nodes["table"][nodes] = start + np.arange(len(nodes)) * table.shape[1]
            self.categories[probe] = known.astype(np.float64)
            tables.append(table.ravel())
            start += table.size
        self.table = np.concatenate(tables)

    def _levels(self) -> list[NDArray[np.uint32]]:
        left, right = self.nodes["left"], self.nodes["right"]
        level, levels = self.roots, []
        while len(level := level[left[level] > 0]):
            levels.append(level)
            level = np.concatenate([left[level], right[level]])
        return levels
