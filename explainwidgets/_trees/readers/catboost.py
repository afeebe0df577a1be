"""CatBoost's estimators and plain models, from the JSON form of the model."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray, IntArray
from ..ensemble import Tree
from ..threads import n_threads
from .base import Link, Reader, Reading, numbers

_LINKS = {
    **dict.fromkeys(["Logloss", "CrossEntropy", "Focal"], Link("sigmoid")),
    "MultiClass": Link("softmax"),
}
#: A symmetric tree is stored as one split per level, and read as 2 to its depth.
_MOST_LEAVES = 2**22
_STATISTICS = "it splits on statistics of its categories"

#: A tree's children, each node's place among the splits (the last at a leaf), those, its values.
_Layout = tuple[IntArray, IntArray, IntArray, list[Any], FloatArray]


class CatBoostReader(Reader):
    """Values are cast to float32, and go right if `>`. A one-hot split tests for one level.

    A category's column holds the level's place among those that the splits name.
    """

    def __init__(self, estimator: Any) -> None:
        super().__init__(estimator)
        #: For each category's column, a level that was met for each code.
        self._levels: dict[int, dict[int, str]] = {
            column: {} for column in estimator.get_cat_feature_indices()
        }
        self.takes_any_number = not self._levels

    @property
    def row_seconds(self) -> float:
        return 3e-9 * int(self.estimator.tree_count_) + 0.3e-6 * len(self._levels)

    def read(self) -> Reading:
        model = self._as_json()
        scale, bias = model["scale_and_bias"]
        link, width = self._link(model), len(bias)
        if width > 1 and link.kind != "softmax":
            raise Unreadable("its loss gives several outputs")
        layouts = [
            *(_symmetric(tree, width) for tree in model.get("oblivious_trees", ())),
            *(_nested(tree, width) for tree in model.get("trees", ())),
        ]
        trees = [tree for one in layouts for tree in _trees(one, model["features_info"], scale)]
        return Reading(trees, np.array(bias, dtype=np.float64), link)

    def matrix(self, batch: Any) -> FloatArray:
        if not self._levels:
            return numbers(batch, np.float32)
        if not isinstance(batch, pd.DataFrame):
            batch = pd.DataFrame(np.asarray(batch, dtype=object))
        coded = batch.copy(deep=False)
        for number, (column, met) in enumerate(self._levels.items()):
            places, levels = pd.factorize(batch.iloc[:, column], use_na_sentinel=False)
            texts = [level if isinstance(level, str) else str(int(level)) for level in levels]
            codes = [
                self.estimator._object._calc_cat_feature_perfect_hash(t, number) for t in texts
            ]
            met.update(zip(codes, texts, strict=True))
            coded.isetitem(column, np.array(codes)[places])
        return numbers(coded, np.float32)

    def sums(self, matrix: FloatArray) -> FloatArray:
        rows: Any = np.asfortranarray(matrix, dtype=np.float32)
        if self._levels:
            rows = pd.DataFrame(rows)
            for column, met in self._levels.items():
                places, codes = pd.factorize(matrix[:, column].astype(np.int64))
                levels: Any = [met[int(code)] for code in codes]
                rows[column] = pd.Categorical.from_codes(places, levels)
            rows.columns = self.estimator.feature_names_
        raw = self.estimator.predict(
            rows, prediction_type="RawFormulaVal", thread_count=n_threads()
        )
        return np.asarray(raw).reshape(len(matrix), -1)

    def _as_json(self) -> Any:
        model = self.estimator
        if model.get_text_feature_indices() or model.get_embedding_feature_indices():
            raise Unreadable("it has columns of text or of embeddings")
        # The tables of statistics can be huge, and far larger still as JSON.
        if self._levels and b"static_provider" in model._serialize_model():
            raise Unreadable(_STATISTICS)
        if model.get_tree_leaf_counts().sum() > _MOST_LEAVES:
            raise Unreadable("its trees have too many leaves")
        try:
            with TemporaryDirectory() as folder:
                model.save_model(str(path := Path(folder, "model.json")), format="json")
                return json.loads(path.read_bytes())
        except Exception as error:  # CatBoost has an error of its own for a file, too.
            raise Unreadable(f"it could not be written to a temporary file ({error})") from error

    def _link(self, model: Any) -> Link:
        loss = model["model_info"].get("params", {}).get("loss_function", {}).get("type")
        if loss in _LINKS:
            return _LINKS[loss]
        if hasattr(self.estimator, "predict_proba"):
            raise Unreadable(f"its loss, {loss}, is not known")
        # Only the regressor undoes a link, and a plain model does not.
        kind = getattr(self.estimator, "_get_default_prediction_type", str)()
        return Link("exp") if kind == "Exponent" else Link()


def _symmetric(tree: Any, width: int) -> _Layout:
    """Bit k of a leaf's number is the outcome of split k, so the last split is the root."""
    splits = (tree["splits"] or [])[::-1]
    leaves = np.reshape(tree["leaf_values"], (-1, width))
    values = np.concatenate([np.zeros((len(leaves) - 1, width)), leaves])
    return *_full_tree(len(splits)), splits, values


@cache
def _full_tree(depth: int) -> tuple[IntArray, IntArray, IntArray]:
    levels = np.repeat(np.arange(depth + 1), 2 ** np.arange(depth + 1))
    left, right = (np.where(levels < depth, 2 * np.arange(len(levels)) + k, -1) for k in (1, 2))
    return left, right, levels


def _nested(tree: Any, width: int) -> _Layout:
    nodes, links = [tree], []
    splits: list[Any] = []
    for node in nodes:
        if "split" in node:
            links.append((len(nodes), len(nodes) + 1, len(splits)))
            splits.append(node["split"])
            nodes += [node["left"], node["right"]]
        else:
            links.append((-1, -1, -1))
    values = np.array([np.broadcast_to(node.get("value", 0.0), width) for node in nodes])
    left, right, places = np.array(links).T
    return left, right, places, splits, values


def _trees(layout: _Layout, features: Any, scale: float) -> Iterator[Tree]:
    """A tree for each class, as the other boosters have."""
    left, right, places, splits, values = layout
    tests = np.array([*(_test(split, features) for split in splits), (0, 0, 0, -1)])[places]
    column, threshold, missing_left, level = tests.T
    is_one_hot = level >= 0  # Its level goes right, and here the named ones go left.
    for output in range(values.shape[1]):
        yield Tree(
            left=np.where(is_one_hot, right, left),
            right=np.where(is_one_hot, left, right),
            column=column.astype(np.int64),
            threshold=threshold,
            missing_left=missing_left > 0,
            values=scale * values[:, [output]],
            output=output,
            categories={int(n): level[[n]].astype(np.int64) for n in np.flatnonzero(is_one_hot)},
        )


def _test(split: Any, features: Any) -> tuple[int, float, bool, int]:
    """A split's column, its threshold, whether a gap goes left, and its level or −1."""
    if split["split_type"] == "FloatFeature":
        feature = features["float_features"][split["float_feature_index"]]
        goes_right = feature["has_nans"] and feature["nan_value_treatment"] == "AsTrue"
        return feature["flat_feature_index"], np.float32(split["border"]).item(), not goes_right, -1
    if split["split_type"] != "OneHotFeature":
        raise Unreadable(_STATISTICS)
    feature = features["categorical_features"][split["cat_feature_index"]]
    return feature["flat_feature_index"], 0, False, feature["values"].index(split["value"])
