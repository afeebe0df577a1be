import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal
from sklearn.metrics.pairwise import laplacian_kernel

import explainwidgets as ew
from explainwidgets._analysis.neighbours import nearest
from explainwidgets._analysis.prototypes import choose_criticisms, choose_prototypes
from tests.audit.support import classifier, normal_table
from tests.support import loans


def constant(X):
    return np.zeros(len(X))


@given(st.integers(0, 2**32))
def test_each_prototype_lowers_the_discrepancy_most(seed):
    kernel = laplacian_kernel(np.random.default_rng(seed).normal(size=(25, 3)))

    def discrepancy(chosen):
        return kernel[np.ix_(chosen, chosen)].mean() - 2 * kernel[chosen].mean() + kernel.mean()

    expected = []
    for _ in range(4):
        rest = set(range(25)) - set(expected)
        expected.append(min(rest, key=lambda row: discrepancy([*expected, row])))
    assert choose_prototypes(kernel, 4) == expected


@given(st.integers(0, 2**32))
def test_each_criticism_raises_the_witness_plus_the_log_determinant_most(seed):
    kernel = laplacian_kernel(np.random.default_rng(seed).normal(size=(40, 3)))
    witness = kernel.mean(axis=1) - kernel[:, [0, 1]].mean(axis=1)

    def objective(chosen):
        return witness[chosen].sum() + np.linalg.slogdet(kernel[np.ix_(chosen, chosen)])[1]

    expected = []
    for _ in range(3):
        rest = set(np.flatnonzero(witness > 1e-6)) - {0, 1, *expected}
        expected.append(max(rest, key=lambda row: objective([*expected, row])))
    assert choose_criticisms(kernel, [0, 1], 3) == expected


def test_large_clusters_get_a_prototype_and_small_ones_a_criticism():
    cluster = np.repeat(range(5), [120, 100, 90, 14, 12])
    X = normal_table(len(cluster), "ab").add(10 * cluster, axis=0).assign(kind=cluster.astype(str))
    found = ew.prototypes(ew.Explainer(constant, X))
    kinds = found.rows["kind"].groupby(found.roles["role"]).agg(set)
    assert kinds.to_dict() == {"prototype": {"0", "1", "2"}, "criticism": {"3", "4"}}
    assert_allclose(sorted(found.roles["share"][-2:]), np.array([12, 14]) / len(X))


def test_classes_are_the_models_decisions_or_the_outcomes_given():
    X, y = loans()
    explainer = ew.Explainer(lambda X: X["months"] / 61, X, classes=["repaid", "default"])
    found = ew.prototypes(explainer, decision_threshold=0.8)
    assert_frame_equal(found.rows, X.iloc[found.roles["position"]])
    assert ((found.predictions["default"] > 0.8) == (found.roles["class"] == "default")).all()
    actual = ew.prototypes(explainer, y=y, n=2, n_criticisms=0)
    assert y[actual.rows.index].tolist() == ["repaid"] * 2 + ["default"] * 2


def test_a_row_is_never_chosen_twice():
    X = pd.DataFrame({"a": [0] * 20 + [1] * 20, "b": ["x"] * 30 + ["y"] * 10})
    found = ew.prototypes(classifier(lambda X: X["a"], X), n=5)
    assert found.rows.to_numpy().tolist() == [[0, "x"], [1, "x"], [1, "y"]]
    with pytest.raises(ValueError, match="n must be"):
        ew.prototypes(classifier(lambda X: X["a"], X), n=0)


def test_memory_is_bounded_at_100_000_rows():
    explainer = ew.Explainer(constant, normal_table(100_000))
    tracemalloc.start()
    try:
        found = ew.prototypes(explainer)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(found.rows) == 5
    assert peak < 100 * 2**20


def test_the_nearest_rows_are_those_of_gowers_distance():
    X = loans()[0]
    explainer = ew.Explainer(constant, X)
    for row in (X.iloc[[3]], X.iloc[[4]].assign(income=np.nan, job="pilot", months=900)):
        gaps = (row.iloc[0] != X).astype(float)
        for name in ("months", "income", "noise"):
            span = X[name].quantile(0.975) - X[name].quantile(0.025)
            gap = ((X[name] - row[name].item()).abs() / span).clip(upper=1)
            gaps[name] = gap.fillna((X[name].isna() != row[name].isna().item()).astype(float))
        expected = gaps.mean(axis=1).to_numpy()
        positions, distances = nearest(explainer._engine, explainer._engine.split(row), 6)
        assert_allclose(distances, np.sort(expected)[:6], atol=1e-6)
        assert_allclose(distances, expected[positions], atol=1e-6)
