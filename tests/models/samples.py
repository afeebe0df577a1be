"""A small table of numbers with several targets, and the definition of a contribution."""

import numpy as np
import pandas as pd

_rng = np.random.default_rng(0)
X = pd.DataFrame(
    {
        "size": _rng.integers(0, 8, 160).astype(float),
        "age": _rng.integers(-3, 4, 160).astype(float),
        "noise": _rng.integers(0, 5, 160).astype(float),
    }
)
NUMBER = (X["size"] - 3.5 - X["age"] + _rng.normal(0, 1, 160)).to_numpy()
TWO = (NUMBER > 0).astype(int)
THREE = np.digitize(NUMBER, [-1.5, 1.5])
WORDS = np.array(["low", "mid", "top"])[THREE]
#: Two labels, of which the second depends on `age` alone.
LABELS = np.column_stack([TWO, X["age"] > 0]).astype(int)


def forgetting(predict, column, rows=X[:6], reference=X):
    """How far `predict` falls when a column takes each reference value in turn."""
    shares = reference[column].value_counts(normalize=True)
    without = sum(share * predict(rows.assign(**{column: v})) for v, share in shares.items())
    return predict(rows) - without


def assert_explains(explainer, predict, target=None, atol=1e-6):
    """The predictions are `predict`'s, and so are the contributions of `age`, by brute force."""
    results = explainer.explain(X[:6])
    own = results.predictions["prediction" if target is None else target]
    np.testing.assert_allclose(own, predict(X[:6]), atol=atol)
    scale = "probability" if "probability" in results.evaluators else results.evaluators[0]
    found = results.contributions(target, scale)["age"]
    np.testing.assert_allclose(found, forgetting(predict, "age"), atol=atol)
    assert found.any()
    return results
