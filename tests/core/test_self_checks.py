"""No shortcut is trusted over the model, and no model is trusted to be a plain function."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

import explainwidgets as ew
from tests.report.reader import everything
from tests.support import need

X = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)), columns=["a", "b", "c"])
Y = 3 * X["a"] - 2 * X["b"]


class Clipped(Pipeline):
    def predict(self, X):
        return np.maximum(super().predict(X), 0)


class Mixing(StandardScaler):
    def transform(self, X):
        scaled = np.asarray(super().transform(X))
        return scaled * (1 + (scaled[:, [2]] > 0))


class Vetoing(Pipeline):
    """Overrules its model only for a combination that no row of X has."""

    def predict_proba(self, X):
        chances = super().predict_proba(X)
        chances[((X["a"] > 1) & (X["c"] < -1)).to_numpy()] = [1, 0]
        return chances


def as_a_function(predict, rows, **options):
    return ew.Explainer(lambda X: predict(X), rows, **options).explain(rows, "shapley")


@pytest.mark.parametrize("route", ["auto", "model"])
def test_a_linear_pipeline_that_clips_gets_the_values_of_its_own_predict(route):
    model = Clipped([("scale", StandardScaler()), ("fit", LinearRegression())]).fit(X, Y)
    found = ew.Explainer(model, X).explain(X, "shapley", route=route)
    assert_allclose(found.contributions(), as_a_function(model.predict, X).contributions())


def test_a_step_that_only_seems_to_keep_columns_apart_is_found_out():
    model = make_pipeline(Mixing(), LinearRegression()).fit(X, Y)
    with pytest.warns(UserWarning, match="not the sum of one term per column"):
        found = ew.Explainer(model, X).explain(X, "shapley")
    assert_allclose(found.contributions(), as_a_function(model.predict, X).contributions())


def test_an_overridden_probability_is_not_derived_from_the_margin():
    rows = X.assign(c=X["a"])
    model = Vetoing([("turn", PCA()), ("fit", LogisticRegression())]).fit(rows, Y > 0)
    found = ew.Explainer(model, rows).explain(rows, "shapley")
    expected = as_a_function(model.predict_proba, rows)
    assert_allclose(found.contributions(), expected.contributions(), atol=1e-12)


@pytest.mark.parametrize("wrap", [lambda f: f, partial(partial, num_iteration=5)])
def test_a_boosters_method_gets_the_columns_in_the_order_of_training(wrap):
    lightgbm = need("lightgbm")
    options = {"verbose": -1, "min_data_in_leaf": 3}
    predict = wrap(lightgbm.train(options, lightgbm.Dataset(X, Y), 10).predict)
    shuffled = X[["c", "a", "b"]]
    found = ew.Explainer(predict, shuffled).explain(shuffled)
    assert_allclose(found.predictions["prediction"], predict(X))


def test_levels_that_read_alike_each_get_their_own_prediction():
    rows = pd.DataFrame({"code": pd.Categorical([1, "1", 1, "1"])})
    explainer = ew.Explainer(lambda X: [float(value == 1) for value in X["code"]], rows)
    assert explainer.explain(rows).predictions["prediction"].tolist() == [1, 0, 1, 0]


def noisy(rows, rng=np.random.default_rng(0)):  # noqa: B008
    return rows["a"] + rng.normal(size=len(rows))


def centred():
    steps = FunctionTransformer(lambda rows: rows - rows.mean()), LinearRegression()
    return make_pipeline(*steps).fit(X, Y)


@pytest.mark.parametrize(
    ("model", "cause"),
    [(noisy, "answers differently each time"), (centred(), "depends on the other")],
)
def test_a_random_or_batch_dependent_model_is_named_in_every_view(model, cause):
    with pytest.warns(UserWarning, match=cause):
        explainer = ew.Explainer(model, X, progress=False)
    results = explainer.explain(X[:9], ew.Shapley(background=3))
    one = results[0]
    charts = [ew.charts.instance(one), ew.charts.waterfall(one), ew.charts.force(one)]
    charts += [chart(results) for chart in (ew.charts.model, ew.charts.importance)]
    charts += [ew.charts.beeswarm(results), ew.charts.dependence(results, "a")]
    views = [" ".join(next(p.value for p in c.params if p["name"] == "subtitle")) for c in charts]
    views += [one.describe(), ew.audit(explainer, X, only="stability").describe()]
    views += [ew.prototypes(explainer)._repr_html_()]
    report = ew.Report(explainer, X[:9])
    views += [everything(report.to_html(instance=one)) for one in (None, 2)]
    assert [number for number, view in enumerate(views) if cause not in view] == []


def test_counterfactuals_and_texts_name_a_batch_dependent_model_too():
    with pytest.warns(UserWarning, match="depends on the other"):
        explainer = ew.Explainer(centred(), X)
    found = ew.counterfactuals(explainer, X[:1], target_range=(1, None))
    assert "depends on the other" in found.describe()
    shares = ew.Explainer(
        lambda texts: [len(t) / sum(map(len, texts), 1) / len(texts) for t in texts], ew.Text()
    )
    with pytest.warns(UserWarning, match="depends on the other"):
        assert "unreliable" in shares.explain(["one short text"])[0].describe()


@pytest.mark.filterwarnings("error")
def test_single_precision_rounding_is_not_taken_for_randomness():
    def rounded(rows):
        wobble = 1 + 1e-7 * (len(rows) % 7)
        return (rows["a"] * wobble).astype(np.float32).astype(float)

    assert "shown here" not in ew.Explainer(rounded, X).explain(X)[0].describe()


def test_a_module_that_merges_weights_for_evaluation_is_left_exactly_as_it_was():
    torch = need("torch")

    class LowRank(torch.nn.Linear):
        def __init__(self):
            super().__init__(3, 1)
            self.update, self.merged = torch.nn.Parameter(torch.full((1, 3), 0.1234567)), False

        def train(self, mode=True):
            if self.merged == mode:
                self.weight.data += -self.update.data if mode else self.update.data
                self.merged = not mode
            return super().train(mode)

        def forward(self, rows):
            return super().forward(rows) + (0 if self.merged else rows @ self.update.T)

    module = torch.nn.Sequential(LowRank(), torch.nn.Dropout(0.5))
    weight = module[0].weight.detach().clone()
    found = ew.Explainer(module, X).explain(X, "gradients").predictions["prediction"]
    assert (module.training, module[0].merged) == (True, False)
    assert torch.equal(module[0].weight, weight)
    assert_allclose(found, module[0](torch.tensor(X.to_numpy()).float()).detach()[:, 0], atol=1e-6)
