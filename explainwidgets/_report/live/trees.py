"""Trees that split on raw columns, whatever steps stood in front of them."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._inputs.table.rows import Rows
from ..._methods.trees import TreeModel
from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray, IntArray, offsets_of
from .cuts import StepFunction, find_cuts
from .domain import Domain
from .fields import Field
from .form import Form
from .probing import Search, search_columns, special_values

#: A leaf of a forest of three or more classes counts once for each.
MAX_LEAVES = 1_000_000
#: How many pairs of a row and a tree descend at a time.
_PAIRS = 500_000


def check_leaves(trees: TreeModel) -> None:
    ensemble = trees.ensemble
    n_leaves = int((ensemble.nodes["left"] == 0).sum()) * ensemble.values.shape[1]
    if n_leaves > MAX_LEAVES:
        raise Unreadable(
            f"its leaves hold {n_leaves:,} numbers, and the limit is {MAX_LEAVES:,} (fewer or "
            "shallower trees would do)"
        )


class Trees(Form):
    """Each of the ensemble's probes becomes a step function from a raw column to a *code*.

    A number's code is its rank among the probe's thresholds, so a split sends it left if it is at
    most the split's own `test`. A category's code is its place in the table that starts at `test`.

    Nodes are numbered level by level across all trees, so the children of the k-th split are the
    k-th pair after the roots, and need not be stored.
    """

    kind = "trees"

    def __init__(self, trees: TreeModel, domain: Domain) -> None:
        self._trees, ensemble = trees, trees.ensemble
        self.link, self.intercept = trees.link, ensemble.intercept
        self.is_single = trees.reader.precision > 1e-10
        levels = [ensemble.roots]
        while len(splits := (own := ensemble.nodes[levels[-1]])[own["left"] > 0]):
            levels.append(np.column_stack([splits["left"], splits["right"]]).ravel())
        nodes = ensemble.nodes[order := np.concatenate(levels)]
        self._is_split = nodes["left"] > 0
        self._leaves, splits = ensemble.values[order[~self._is_split]], nodes[self._is_split]
        self._used, self._probes = np.unique(splits["probe"], return_inverse=True)
        self._columns = trees.raw_columns[ensemble.columns[self._used]]
        self._is_listed = np.isin(self._used, list(ensemble.categories))
        self._tests = splits["table"].astype(np.int64)
        self._thresholds: dict[int, FloatArray] = {}
        by_probe = np.argsort(self._probes, kind="stable")
        for probe, at in enumerate(np.split(by_probe, np.bincount(self._probes).cumsum())[:-1]):
            if not self._is_listed[probe]:
                ranked = np.unique(splits["threshold"][at], return_inverse=True)
                self._thresholds[probe], self._tests[at] = ranked
        self.domain, self._functions = self._tabulate(domain)

    def arrays(self) -> dict[str, NDArray[Any]]:
        ensemble, probes = self._trees.ensemble, np.zeros(len(self._is_split), dtype=np.int64)
        probes[self._is_split] = self._probes + 1
        cuts, codes = ([getattr(f, name) for f in self._functions] for name in ("cuts", "codes"))
        return {
            "probes": probes,
            "tests": self._tests,
            "leaves": self._leaves,
            "outputs": ensemble.outputs,
            "table": ensemble.table,
            "owners": self._columns,
            "listed": self._is_listed,
            "starts": offsets_of(np.array([len(own) for own in cuts])),
            "cuts": np.concatenate([np.zeros(0), *cuts]),
            "codes": np.concatenate([np.zeros(0, dtype=np.int64), *codes]),
        }

    def sums(self, numbers: FloatArray) -> FloatArray:
        outputs, blocks = self._trees.ensemble.outputs, []
        step = max(1, _PAIRS // max(len(outputs), len(self._functions)))
        for start in range(0, len(numbers), step):
            leaves = self._leaves[self._descend(numbers[start : start + step])]
            blocks.append(np.hstack([leaves[:, outputs == o].sum(1) for o in np.unique(outputs)]))
        return np.asarray(np.vstack(blocks) + self.intercept)

    def cuts(self, column: int) -> FloatArray:
        own = (self._functions[probe].cuts for probe in np.flatnonzero(self._columns == column))
        return np.unique(np.concatenate([np.zeros(0), *own]))

    def tolerance(self, numbers: FloatArray, sums: FloatArray) -> FloatArray:
        return self._trees.tolerance(sums, self._trees.all_columns(self.link(sums)))

    def _descend(self, numbers: FloatArray) -> IntArray:
        """The leaf that each row reaches in each tree."""
        ensemble = self._trees.ensemble
        pairs = zip(self._functions, self._columns, strict=True)
        codes = np.array([function(numbers[:, column]) for function, column in pairs])
        n_trees, splits_before = len(ensemble.roots), self._is_split.cumsum() - self._is_split
        at = np.tile(np.arange(n_trees), len(numbers))
        going = np.arange(len(at))
        while len(going := going[self._is_split[at[going]]]):
            split = splits_before[at[going]]
            probe, test = self._probes[split], self._tests[split]
            code, listed = codes[probe, going // n_trees], self._is_listed[probe]
            is_left = code <= test
            is_left[listed] = ensemble.table[test[listed] + code[listed]]
            at[going] = n_trees + 2 * split + ~is_left
        return np.asarray(at - splits_before[at]).reshape(-1, n_trees)

    def _tabulate(self, domain: Domain) -> tuple[Domain, list[StepFunction]]:
        trees = self._trees
        owned = {int(at): np.flatnonzero(self._columns == at) for at in np.unique(self._columns)}
        special = [special_values(trees.model.estimator), *trees.ensemble.categories.values()]

        def respond(rows: Rows) -> dict[int, FloatArray]:
            probes = trees.ensemble.probes(trees.encode(rows))
            return {at: probes[:, self._used[own]] for at, own in owned.items()}

        def search(at: int, field: Field) -> Search[list[StepFunction]]:
            count = sum(len(self._thresholds.get(probe, ())) for probe in owned[at].tolist())
            coded, rng = partial(self._coded, owned[at]), domain.engine.rng("fresh values", at)
            return find_cuts(field, coded, count, np.concatenate(special), rng)

        domain, found = search_columns(domain, [*owned], search, respond, len(trees.raw_columns))
        functions = {p: f for at in owned for p, f in zip(owned[at], found[at], strict=True)}
        return domain, [functions[probe] for probe in sorted(functions)]

    def _coded(self, probes: IntArray, seen: FloatArray) -> IntArray:
        """NaN ranks last, and so goes right."""
        codes = [
            own if self._is_listed[probe] else np.searchsorted(self._thresholds[probe], own)
            for probe, own in zip(probes, seen.T, strict=True)
        ]
        return np.column_stack(codes).astype(np.int64)
