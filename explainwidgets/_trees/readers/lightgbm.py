"""LightGBM's estimators and boosters, from the text form of the model."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray
from ..ensemble import Tree
from .base import Link, Reader, Reading, category_codes, numbers, set_bits

_PLAIN = ["regression", "regression_l1", "huber", "fair", "quantile", "mape"]
_LINKS = {
    **dict.fromkeys([*_PLAIN, "lambdarank", "rank_xendcg", "custom"], Link()),
    **dict.fromkeys(["binary", "cross_entropy"], Link("sigmoid")),
    **dict.fromkeys(["poisson", "gamma", "tweedie"], Link("exp")),
    "multiclass": Link("softmax"),
}
#: LightGBM reads anything this close to zero as zero.
_ZERO = float(np.float32(1e-35))
# A split's decision type: two flags, then two bits on what counts as missing.
_CATEGORICAL, _DEFAULT_LEFT = 1, 2
_NOTHING, _ZEROS = 0, 1


class LightGBMReader(Reader):
    """Values go left if `<=`. Each split says whether NaN, zero or nothing counts as missing."""

    @property
    def row_seconds(self) -> float:
        return 20e-9 * int(self._booster.num_trees())

    def read(self) -> Reading:
        # Like `predict`, this stops at the best iteration.
        text = self._booster.model_to_string().partition("\nend of trees")[0]
        header, *blocks = (
            dict(line.partition("=")[::2] for line in block.split("\n"))
            for block in text.split("\nTree=")
        )
        objective, *options = header.get("objective", "custom").split()
        if objective not in _LINKS or "sqrt" in options:
            raise Unreadable(f"its objective, {header['objective']}, is not known")
        width = int(header["num_tree_per_iteration"])
        scale = float(dict(option.partition(":")[::2] for option in options).get("sigmoid", 1))
        if "average_output" in header:
            scale /= len(blocks) // width
        trees = [_tree(block, number % width) for number, block in enumerate(blocks)]
        return Reading(trees, np.zeros(width), replace(_LINKS[objective], scale=scale))

    def matrix(self, batch: Any) -> FloatArray:
        whole = isinstance(batch, np.ndarray) and batch.dtype.kind in "iu"
        coded = category_codes(batch, self._booster.pandas_categorical or [])
        matrix = numbers(coded, np.float32 if whole else np.float64)
        matrix[np.abs(matrix) <= _ZERO] = 0
        return matrix

    def sums(self, matrix: FloatArray) -> FloatArray:
        return np.asarray(self._booster.predict(matrix, raw_score=True)).reshape(len(matrix), -1)

    @property
    def _booster(self) -> Any:
        return getattr(self.estimator, "booster_", self.estimator)


def _tree(block: dict[str, str], output: int) -> Tree:
    """LightGBM numbers leaves apart from splits, as −1, −2 and so on. Here they follow them."""
    if block.get("is_linear") == "1":
        raise Unreadable("its leaves hold linear models")

    def read(key: str, dtype: type = np.int64) -> NDArray[Any]:
        return np.fromstring(block.get(key, ""), dtype, sep=" ")

    leaves = read("leaf_value", np.float64)
    n_splits = len(leaves) - 1

    def padded(of_splits: NDArray[Any], fill: int = 0) -> NDArray[Any]:
        return np.concatenate([of_splits, np.full(len(leaves), fill, of_splits.dtype)])

    left, right = (
        padded(np.where(child < 0, n_splits + ~child, child), -1)
        for child in (read("left_child"), read("right_child"))
    )
    decision, threshold = padded(read("decision_type")), padded(read("threshold", np.float64))
    missing, categorical = decision >> 2 & 3, decision & _CATEGORICAL > 0
    # Where nothing counts as missing, NaN is read as 0. Among categories it always goes right.
    missing_left = np.where(missing == _NOTHING, threshold >= 0, decision & _DEFAULT_LEFT > 0)
    bitsets = np.split(read("cat_threshold"), read("cat_boundaries")[1:])
    return Tree(
        left=left,
        right=right,
        column=padded(read("split_feature")),
        threshold=threshold,
        missing_left=missing_left & ~categorical,
        zero_is_missing=missing == _ZEROS,
        values=np.concatenate([np.zeros(n_splits), leaves])[:, None],
        output=output,
        categories={
            int(node): set_bits(bitsets[int(threshold[node])])
            for node in np.flatnonzero(categorical)
        },
    )
