"""XGBoost's scikit-learn estimators, from the JSON form of their booster."""

import json
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray
from ..ensemble import Tree
from .base import Link, Reader, Reading, category_codes, numbers

_ERRORS = ("squared", "squaredlog", "pseudohuber", "absolute", "quantile", "expectile")
_LINKS = {
    **{f"reg:{error}error": Link() for error in _ERRORS},
    **dict.fromkeys(["rank:ndcg", "rank:map", "rank:pairwise", "binary:logitraw"], Link()),
    **dict.fromkeys(["binary:logistic", "reg:logistic"], Link("sigmoid")),
    **dict.fromkeys(["multi:softprob", "multi:softmax"], Link("softmax")),
    **dict.fromkeys(["count:poisson", "reg:gamma", "reg:tweedie", "survival:cox"], Link("exp")),
}


class XGBoostReader(Reader):
    """Values are cast to float32, and go left if `<`. A sparse matrix's absent cells are gaps."""

    precision = float(np.finfo(np.float32).eps)

    @property
    def row_seconds(self) -> float:
        classes = getattr(self.estimator, "n_classes_", 1)
        rounds: int = self.estimator.get_booster().num_boosted_rounds()
        return 8e-9 * rounds * (classes if classes > 2 else 1)

    def read(self) -> Reading:
        learner = json.loads(self.estimator.get_booster().save_raw("json"))["learner"]
        booster, objective = learner["gradient_booster"], learner["objective"]["name"]
        if booster["name"] == "gblinear":
            raise Unreadable("its booster is linear")
        if objective not in _LINKS:
            raise Unreadable(f"its objective, {objective}, is not known")
        model = booster.get("gbtree", booster)["model"]
        # Early stopping leaves the later rounds in the model, unused.
        used = model["iteration_indptr"][self._rounds()[1] or -1]
        weights = booster.get("weight_drop") or model.get("weight_drop") or [1.0] * used
        trees = list(map(_tree, model["trees"][:used], model["tree_info"], weights))

        link, settings = _LINKS[objective], learner["learner_model_param"]
        start = np.array(json.loads(settings["base_score"]), np.float32).astype(np.float64)
        if link.kind in ("sigmoid", "exp"):
            start = special.logit(start) if link.kind == "sigmoid" else np.log(start)
        return Reading(trees, start + np.zeros(max(int(settings["num_class"]), 1)), link)

    def matrix(self, batch: Any) -> FloatArray:
        matrix = numbers(category_codes(batch, self._levels), np.float32, absent=np.nan)
        if self.estimator.missing is not None:
            matrix[matrix == np.float32(self.estimator.missing)] = np.nan
        return matrix

    def sums(self, matrix: FloatArray) -> FloatArray:
        return self._predict(matrix, "margin")

    def outputs(self, matrix: FloatArray, link: Link) -> FloatArray:
        if self.estimator.objective == "multi:softmax":  # Whose "value" is a label.
            return super().outputs(matrix, link)
        return self._predict(matrix, "value")

    @cached_property
    def _levels(self) -> list[list[Any]]:
        """The levels of each category column, which XGBoost remembers from version 3.1 on."""
        booster = self.estimator.get_booster()
        if "c" not in (booster.feature_types or ()) or not hasattr(booster, "get_categories"):
            return []
        stored = booster.get_categories(export_to_arrow=True)
        columns = [] if stored.empty() else stored.to_arrow()
        return [levels.to_pylist() for _, levels in columns if levels is not None]

    def _rounds(self) -> tuple[int, int]:
        return 0, getattr(self.estimator, "best_iteration", -1) + 1

    def _predict(self, matrix: FloatArray, kind: str) -> FloatArray:
        answer = self.estimator.get_booster().inplace_predict(
            matrix.astype(np.float32),
            iteration_range=self._rounds(),
            predict_type=kind,
            validate_features=False,
        )
        return np.asarray(answer, dtype=np.float64).reshape(len(matrix), -1)


def _tree(tree: dict[str, Any], output: int, weight: float) -> Tree:
    if int(tree["tree_param"]["size_leaf_vector"]) > 1:
        raise Unreadable("its leaves hold vectors")
    conditions = np.array(tree["split_conditions"], dtype=np.float32).astype(np.float64)
    left, right = np.array(tree["left_children"]), np.array(tree["right_children"])
    missing_left = np.array(tree["default_left"], dtype=bool)
    runs = zip(*(tree[f"categories_{key}"] for key in ("nodes", "segments", "sizes")), strict=True)
    categories = {
        node: np.array(tree["categories"][start : start + size], dtype=np.int64)
        for node, start, size in runs
        if left[node] >= 0
    }
    if turned := list(categories):  # XGBoost lists the categories that go right.
        left[turned], right[turned] = right[turned], left[turned]
        missing_left[turned] ^= True
    return Tree(
        left=left,
        right=right,
        column=np.array(tree["split_indices"]),
        threshold=np.nextafter(conditions, -np.inf),
        missing_left=missing_left,
        values=np.where(left < 0, conditions, 0)[:, None] * weight,  # A category split has NaN.
        output=output,
        categories=categories,
    )
