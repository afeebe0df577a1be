"""The background that Shapley values draw, and what their errors say about it."""

import numpy as np
import pandas as pd

import explainwidgets as ew

RNG = np.random.default_rng(0)
X = pd.DataFrame(RNG.normal(size=(1_500, 10)).round(2), columns=[*"abcdefghij"])
X["a"] = (RNG.random(len(X)) < 0.05).astype(float)


def model(rows):
    return 8 * rows["a"] + rows["b"] * (1 + rows["c"]) + np.tanh(rows[[*"defghij"]]).sum(axis=1)


def true_values(rows):
    """Against all of X. A product's two factors share its change as in a game of two."""
    values = np.tanh(rows) - np.tanh(X).mean()
    b, c, both = X["b"].mean(), X["c"].mean(), (X["b"] * X["c"]).mean()
    values["a"] = 8 * (rows["a"] - X["a"].mean())
    values["b"] = rows["b"] - b + (rows["b"] * (c + rows["c"]) - both - b * rows["c"]) / 2
    values["c"] = (rows["c"] * (b + rows["b"]) - both - c * rows["b"]) / 2
    return values.to_numpy()


def test_a_drawn_background_beats_a_random_one_and_the_errors_cover_it():
    cases, drawn, random, covered = X[:4], [], [], []
    for seed in range(4):
        explainer = ew.Explainer(model, X, random_state=seed, progress=False)
        own = explainer.explain(cases, ew.Shapley(budget=6_000))
        given = ew.Shapley(background=X.sample(100, random_state=seed), budget=6_000)
        drawn.append(own.contributions().to_numpy() - true_values(cases))
        random.append(explainer.explain(cases, given).contributions() - true_values(cases))
        covered.append(np.abs(drawn[-1]) <= 1.96 * own.errors().to_numpy())
        assert own.errors().to_numpy().max() < 0.2
    assert np.mean(np.square(drawn)) < np.mean(np.square(random)) / 3
    assert np.mean(covered) >= 0.95


def test_a_given_row_is_named_as_what_a_value_was_compared_with():
    houses = pd.DataFrame({"cars": [2, 2, 2, 1, 3], "rooms": [4, 5, 6, 5, 9]})
    explainer = ew.Explainer(lambda rows: 10 * rows["cars"] + rows["rooms"], houses)
    one = explainer.explain(houses[:1], ew.Shapley(background=houses[3:4]))[0]
    assert "cars: 2 (+10; compared with: 1)" in one.describe()
