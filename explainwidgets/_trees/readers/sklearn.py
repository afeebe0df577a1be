"""scikit-learn's trees, forests and both kinds of gradient boosting."""

from typing import Any

import numpy as np
from sklearn.base import is_classifier
from sklearn.dummy import DummyClassifier, DummyRegressor

from ..._model.pipelines import Unreadable
from ..._utils.arrays import FloatArray, IntArray
from ..ensemble import Tree
from ..threads import n_threads
from .base import Link, Reader, Reading, numbers, set_bits

_LINKS = {
    "IdentityLink": Link(),
    "LogLink": Link("exp"),
    "LogitLink": Link("sigmoid"),
    "HalfLogitLink": Link("sigmoid", 2.0),
    "MultinomialLogit": Link("softmax"),
}
_THREADED_ROWS = 1_000
# The kinds of categorical split, which trees have from scikit-learn 1.10 on.
_BITSET, _HASHED = 1, 2


class ForestReader(Reader):
    """A tree, or the mean of many. Values are cast to float32, and go left if `<=`."""

    is_threaded = is_boosted = takes_any_number = False

    @property
    def row_seconds(self) -> float:
        return 2e-9 * sum(int(tree.max_depth) for tree in self._trees())

    def read(self) -> Reading:
        trees = [_tree(tree, self._shares(tree.value)) for tree in self._trees()]
        return Reading(trees, np.zeros(trees[0].values.shape[1]), Link())

    def matrix(self, batch: Any) -> FloatArray:
        if getattr(self.estimator, "is_categorical_", None) is not None:
            batch = self.estimator._preprocess_X(batch, reset=False)
        return numbers(batch, np.float32)

    def sums(self, matrix: FloatArray) -> FloatArray:
        rows = matrix.astype(np.float32)
        return np.sum([self._shares(t.value[t.apply(rows)]) for t in self._trees()], axis=0)  # type: ignore[no-any-return]

    def _trees(self) -> list[Any]:
        return [member.tree_ for member in getattr(self.estimator, "estimators_", [self.estimator])]

    def _shares(self, values: FloatArray) -> FloatArray:
        """What nodes add to the mean. A classifier's values are class shares already."""
        first = 1 if values.shape[2] == 2 else 0
        return values[:, 0, first:] / len(getattr(self.estimator, "estimators_", [None]))


class BoostingReader(Reader):
    """GradientBoostingClassifier and GradientBoostingRegressor."""

    is_threaded = takes_any_number = False

    @property
    def row_seconds(self) -> float:
        return 8e-9 * int(self.estimator.estimators_.size)

    def read(self) -> Reading:
        model = self.estimator
        if not isinstance(model.init_, str | DummyClassifier | DummyRegressor):
            raise Unreadable("it boosts from another model's predictions")
        trees = [
            _tree(member.tree_, member.tree_.value[:, 0] * model.learning_rate, output)
            for stage in model.estimators_
            for output, member in enumerate(stage)
        ]
        intercept = model._raw_predict_init(np.zeros((1, model.n_features_in_), np.float32))[0]
        return Reading(trees, intercept, _link(model) if is_classifier(model) else Link())

    def matrix(self, batch: Any) -> FloatArray:
        return numbers(batch, np.float32)

    def sums(self, matrix: FloatArray) -> FloatArray:
        return np.asarray(self.estimator._raw_predict(matrix.astype(np.float32)))


class HistogramReader(Reader):
    """HistGradientBoosting. Values stay float64, and go left if `<=`.

    With categories, the estimator encodes them itself and moves their columns to the front.
    """

    @property
    def row_seconds(self) -> float:
        return 25e-9 * int(self.estimator.n_iter_ * self.estimator.n_trees_per_iteration_)

    def read(self) -> Reading:
        model, order = self.estimator, self._order()
        trees = []
        for iteration in model._predictors:
            for output, predictor in enumerate(iteration):
                nodes = predictor.nodes
                splits = nodes["is_leaf"] == 0
                bitsets = predictor.raw_left_cat_bitsets
                tree = Tree(
                    left=np.where(splits, nodes["left"].astype(np.int64), -1),
                    right=np.where(splits, nodes["right"].astype(np.int64), -1),
                    column=order[nodes["feature_idx"]],
                    threshold=nodes["num_threshold"],
                    missing_left=nodes["missing_go_to_left"],
                    values=nodes["value"][:, None],
                    output=output,
                    categories={
                        int(node): set_bits(bitsets[nodes["bitset_idx"][node]])
                        for node in np.flatnonzero(splits & (nodes["is_categorical"] > 0))
                    },
                )
                trees.append(tree)
        return Reading(trees, model._baseline_prediction.ravel(), _link(model))

    def matrix(self, batch: Any) -> FloatArray:
        if self.estimator.is_categorical_ is None:
            return numbers(batch, np.float64)
        encoded = numbers(self.estimator._preprocess_X(batch, reset=False), np.float64)
        return encoded.take(np.argsort(self._order()), axis=1)

    def sums(self, matrix: FloatArray) -> FloatArray:
        model = self.estimator
        sums = np.tile(model._baseline_prediction, (len(matrix), 1))
        if model.is_categorical_ is not None:
            matrix = matrix.take(self._order(), axis=1)
        # Starting threads for every tree costs more than a few rows do.
        threads = n_threads() if len(matrix) > _THREADED_ROWS else 1
        model._predict_iterations(matrix, model._predictors, sums, False, threads)
        return sums

    def _order(self) -> IntArray:
        """The input column behind each one that the trees see."""
        if self.estimator.is_categorical_ is None:
            return np.arange(self.estimator.n_features_in_)
        return np.argsort(~self.estimator.is_categorical_, kind="stable")


def _link(model: Any) -> Link:
    name = type(model._loss.link).__name__
    if name not in _LINKS:
        raise Unreadable(f"its link, {name}, is not known")
    return _LINKS[name]


def _tree(tree: Any, values: FloatArray, output: int = 0) -> Tree:
    kinds = getattr(tree, "split_kind", np.zeros(0))
    return Tree(
        left=tree.children_left,
        right=tree.children_right,
        column=tree.feature,
        threshold=tree.threshold,
        missing_left=tree.missing_go_to_left,
        values=values,
        output=output,
        categories={
            int(node): _categories(tree, int(node), kinds[node])
            for node in np.flatnonzero((kinds == _BITSET) | (kinds == _HASHED))
        },
    )


def _categories(tree: Any, node: int, kind: int) -> IntArray:
    words = tree._left_cat_bitset[node]
    if kind == _BITSET:
        return set_bits(words)
    # Extra trees send a category left if its code, seeded and hashed with lowbias32, is odd.
    mixed = np.arange(tree._n_categories[tree.feature[node]], dtype=np.uint32) ^ words[0]
    for shift, factor in ((16, 0x7FEB352D), (15, 0x846CA68B), (16, 1)):
        mixed = (mixed ^ (mixed >> shift)) * np.uint32(factor)
    return np.flatnonzero(mixed & 1)
