"""PyTorch modules with every method, and their gradients against Captum."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import explainwidgets as ew
from tests.kinds.samples import Recorder
from tests.support import need

torch = need("torch")
nn = torch.nn

X = np.random.default_rng(0).normal(size=(12, 4)).astype(np.float32)
IMAGES = np.random.default_rng(0).random((2, 3, 8, 8), dtype=np.float32)
GRID = ew.Images(segments="grid", n_segments=4, hide=0)


def seeded(*layers):
    module = nn.Sequential(*layers)
    generator = torch.Generator().manual_seed(0)
    for parameter in module.parameters():
        nn.init.normal_(parameter, std=0.4, generator=generator)
    return module


def table_net():
    return seeded(nn.Linear(4, 6), nn.BatchNorm1d(6), nn.Tanh(), nn.Dropout(), nn.Linear(6, 3))


def image_net(n_classes=3):
    return seeded(nn.Conv2d(3, 2, 3), nn.Tanh(), nn.Flatten(), nn.Linear(72, n_classes))


def by_captum(kind, module, inputs, baseline, target):
    attr = need("captum.attr")
    inputs = torch.tensor(inputs, requires_grad=True)
    chances = nn.Sequential(module, nn.Softmax(dim=1)).eval()
    if kind == "plain":
        found = attr.Saliency(chances).attribute(inputs, target, abs=False)
    elif kind == "times_input":
        found = attr.InputXGradient(chances).attribute(inputs, target)
    else:
        found = attr.IntegratedGradients(chances).attribute(inputs, baseline, target)
    return found.detach().numpy()


def by_quarter(pixels):
    return pixels.reshape(-1, 3, 2, 4, 2, 4).sum(axis=(1, 3, 5)).reshape(-1, 4)


@pytest.mark.parametrize("kind", ["plain", "times_input", "integrated"])
def test_gradients_of_cells_and_of_pixels_equal_captums(kind):
    method, table, image = ew.Gradients(kind=kind), table_net(), image_net()
    cells = ew.Explainer(table, X).explain(X, method)
    pixels = ew.Explainer(image, GRID).explain(IMAGES, method)
    for target in range(3):
        expected = by_captum(kind, table, X, torch.tensor(X.mean(axis=0)[None]), target)
        assert_allclose(cells.contributions(target), expected, atol=1e-6)
        expected = by_quarter(by_captum(kind, image, IMAGES, 0.0, target))
        assert_allclose(pixels.contributions(target), expected, atol=1e-5)


def test_occlusion_equals_captums():
    chances = nn.Sequential(image_net(), nn.Softmax(dim=1))
    expected = (
        need("captum.attr")
        .Occlusion(chances)
        .attribute(torch.tensor(IMAGES), (3, 4, 4), (3, 4, 4), target=1)
    )
    found = ew.Explainer(image_net(), GRID).explain(IMAGES).contributions(1, "probability")
    assert_allclose(found, by_quarter(expected.numpy()) / 48, atol=1e-6)


def test_of_many_classes_the_others_are_computed_when_asked_for():
    module, passes = image_net(30), []
    module.register_forward_hook(lambda *_: passes.append(1))
    results = ew.Explainer(module, GRID).explain(IMAGES, "gradients")
    before, rare = len(passes), results.predictions.iloc[0].idxmin()
    results[0].describe()
    assert len(passes) == before
    found = results[0].contributions(rare)
    results[0].contributions(rare)
    assert len(passes) == before + 1
    expected = by_quarter(by_captum("integrated", module, IMAGES[:1], 0.0, int(rare)))
    assert_allclose(found, expected[0], rtol=1e-3)


@pytest.mark.parametrize("method", ["difference", "shapley", "lime", "gradients"])
def test_a_module_is_explained_in_evaluation_mode_and_left_as_it_was(method):
    module = table_net()
    module[2].eval()
    module[0].bias.requires_grad_(False)
    module[0].weight.grad = torch.ones(6, 4)
    state = {name: value.clone() for name, value in module.state_dict().items()}
    with torch.inference_mode():
        results = ew.Explainer(module, X).explain(X[:2], method)
    assert [layer.training for layer in module.modules()] == [True, True, True, False, True, True]
    assert [p.requires_grad for p in module.parameters()] == [True, False, *[True] * 4]
    assert (module[0].weight.grad == 1).all()
    assert all(parameter.grad is None for parameter in list(module.parameters())[1:])
    assert all(torch.equal(state[name], value) for name, value in module.state_dict().items())
    expected = module.eval()(torch.tensor(X[:2])).softmax(dim=1).detach()
    assert_allclose(results.predictions, expected, atol=1e-6)


def test_the_mode_is_restored_after_an_error():
    module = table_net()
    with pytest.raises(ValueError, match="cannot be multiplied"):
        ew.Explainer(module, X[:, :3])
    assert all(layer.training for layer in module.modules())


@pytest.mark.parametrize("last", [nn.Identity(), nn.Softmax(dim=1), nn.LogSoftmax(dim=1)])
def test_logits_and_probabilities_give_the_same_predictions(last):
    expected = table_net().eval()(torch.tensor(X)).softmax(dim=1).detach()
    results = ew.Explainer(nn.Sequential(table_net(), last), X).explain(X)
    assert_allclose(results.predictions, expected, atol=1e-6)


def test_one_output_is_a_regression_or_with_two_classes_a_probability():
    frame = pd.DataFrame(X).astype({0: "int64", 1: "Float64"})
    linear = seeded(nn.Linear(4, 1)).double()
    slopes = ew.Explainer(linear, frame).explain(frame, ew.Gradients(kind="plain")).contributions()
    assert_allclose(slopes, linear[0].weight.detach().expand(12, 4))
    with pytest.raises(ValueError, match="sigmoid"):
        ew.Explainer(linear, frame, classes=["a", "b"]).explain(frame)
    squashed = nn.Sequential(linear, nn.Sigmoid())
    results = ew.Explainer(squashed, frame, classes=["a", "b"]).explain(frame, "gradients")
    total = results.contributions("a").sum(axis=1) + results.baseline("a")
    assert_allclose(total, results.predictions["a"])


def test_a_module_that_looks_codes_up_gets_integers_but_has_no_gradient():
    codes = np.array([[0, 1], [2, 0], [1, 2]])
    module = seeded(nn.Embedding(3, 1), nn.Flatten(), nn.Linear(2, 1))
    explainer = ew.Explainer(module, codes)
    assert_allclose(explainer.explain(codes).predictions, module(torch.tensor(codes)).detach())
    with pytest.raises(ValueError, match="method='shapley'"):
        explainer.explain(codes, "gradients")


def test_separate_scores_are_not_passed_off_as_classes():
    with pytest.raises(ValueError, match=r"scores its 3 labels separately.*output=0"):
        ew.Explainer(nn.Sequential(table_net(), nn.Sigmoid()), X)


def test_a_module_that_detaches_its_input_is_refused():
    module = table_net()
    module.register_forward_pre_hook(lambda _, inputs: inputs[0].detach())
    with pytest.raises(ValueError, match=r"cannot trace.*method='shapley'"):
        ew.Explainer(module, X).explain(X, "gradients")


def test_a_function_of_tensors_gets_tensors_and_may_return_them():
    module = image_net()
    model = Recorder(lambda images: module(images).softmax(dim=1))
    found = ew.Explainer(model, GRID).explain(torch.tensor(IMAGES)).contributions(0)
    assert {(type(batch), batch.dtype) for batch in model.batches} == {
        (torch.Tensor, torch.float32)
    }
    assert_allclose(found, ew.Explainer(module, GRID).explain(IMAGES).contributions(0), atol=1e-4)


@pytest.mark.parametrize("method", ["difference", ew.Gradients(steps=10)], ids=str)
def test_a_network_gets_few_photographs_at_a_time(method):
    module, sizes = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten()), []
    module.register_forward_pre_hook(lambda _, inputs: sizes.append(len(inputs[0])))
    photograph = np.ones((1, 3, 224, 224), dtype=np.float32)
    ew.Explainer(module, ew.Images(segments="grid")).explain(photograph, method)
    assert max(sizes) == 6
