"""Images: what reaches the model, regions, ways to hide them, and the methods on top."""

import sys
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import explainwidgets as ew
from explainwidgets._model.batches import BATCH_BYTES
from tests.kinds.samples import Recorder, animals
from tests.support import need

Image = need("PIL.Image")
need("skimage")

METHODS = ["difference", "shapley", "lime"]
HALVES = np.repeat([[3, 3, 7, 7]], 4, axis=0)


def brightness(images):
    return [np.asarray(image, dtype=float).mean() for image in images]


def noise(*shape):
    return np.random.default_rng(0).random(shape)


def left_half_hidden(image, *data, **options):
    model = Recorder(brightness)
    ew.Explainer(model, ew.Images(*data, segments=HALVES, **options)).explain([image])
    return model.seen[-2]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("segments", ["superpixels", "grid"])
def test_the_only_patch_that_the_model_reads_ranks_first(method, segments):
    def corner(images):
        assert (images.shape[1:], images.dtype) == ((28, 28), np.uint8)
        return images[:, :7, :7].mean(axis=(1, 2))

    image = (100 * noise(28, 28)).astype(np.uint8)
    image[:7, :7] = 250
    options = ew.Images(segments=segments, n_segments=16)
    contributions = ew.Explainer(corner, options).explain(image[None], method)[0].contributions()
    regions = options.regions(image)
    assert contributions.abs().idxmax() == regions[3, 3]
    assert_allclose(contributions.drop(np.unique(regions[:7, :7])), 0, atol=1)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("with_data", [False, True])
def test_snow_gives_the_wolf_away(method, with_data):
    images, y, _ = animals(120, seed=0)
    flatten = FunctionTransformer(lambda images: images.reshape(len(images), -1) / 255)
    model = make_pipeline(flatten, LogisticRegression(C=0.003)).fit(images, y)
    options = ew.Images(images if with_data else None, n_segments=12)
    unseen, _, is_animal = animals(4, seed=1)
    results = ew.Explainer(model, options).explain(unseen[1::2], method)
    for explanation, image, animal in zip(results, unseen[1::2], is_animal[1::2], strict=True):
        regions, effects = options.regions(image), explanation.contributions("wolf", "probability")
        background = np.array([animal[regions == number].mean() < 0.5 for number in effects.index])
        assert background[effects.argmax()]
        assert effects[background].sum() > 0.9 * effects.clip(lower=0).sum()


@pytest.mark.parametrize("hide", ["mean", "grey", "blur", 1])
@pytest.mark.parametrize(
    ("shape", "dtype"),
    [
        ((9, 8), bool),
        ((9, 8, 1), np.uint16),
        ((9, 8, 3), np.uint8),
        ((9, 8, 4), np.float16),
        ((3, 9, 8), np.float32),
        ((6, 9, 8), np.float64),
    ],
)
def test_arrays_keep_their_shape_and_dtype_and_only_one_region_changes(shape, dtype, hide):
    X = (noise(2, *shape) * 100 * (noise(2, *shape) > 0.3)).astype(dtype)
    before, model, options = X.copy(), Recorder(brightness), ew.Images(n_segments=4, hide=hide)
    ew.Explainer(model, options).explain(X[:1])
    assert {(batch.shape[1:], batch.dtype) for batch in model.batches} == {(shape, X.dtype)}
    changed = model.seen[-1] != X[0]
    if changed.ndim == 3:
        changed = changed.any(axis=0 if shape[1:] == (9, 8) else 2)
    regions = options.regions(X[0])
    assert set(regions[changed]) == {regions.max()}
    assert_array_equal(X, before)


@pytest.mark.parametrize("mode", ["1", "L", "I", "F", "RGB", "RGBA"])
def test_pil_images_of_any_size_stay_pil_images(mode):
    images = {name: Image.new(mode, size, 1) for name, size in [("a", (12, 8)), ("b", (5, 9))]}
    model = Recorder(brightness)
    results = ew.Explainer(model, ew.Images(n_segments=4)).explain(images)
    assert {(image.mode, image.size) for image in model.seen} == {(mode, (12, 8)), (mode, (5, 9))}
    assert results.predictions["prediction"].to_dict() == dict(
        zip(images, brightness(images.values()), strict=True)
    )


def test_each_way_to_hide_paints_its_own_colour():
    image = np.full((4, 4, 3), [10, 20, 30], dtype=np.uint8)
    image[:, 2:] += 100
    reference = np.full((2, 4, 4, 3), [[[[0, 0, 0]]], [[[4, 8, 12]]]], dtype=np.uint8)
    for hidden, colour in [
        (left_half_hidden(image), [128, 128, 128]),
        (left_half_hidden(image, reference), [2, 4, 6]),
        (left_half_hidden(image, hide="mean"), [60, 70, 80]),
        (left_half_hidden(image, hide=(1, 2, 3)), [1, 2, 3]),
    ]:
        assert_array_equal(hidden[:, :2], np.broadcast_to(colour, (4, 2, 3)))
        assert_array_equal(hidden[:, 2:], image[:, 2:])
    assert left_half_hidden(image / 255)[0, 0].tolist() == [0.5] * 3


def test_blur_removes_texture_and_keeps_the_level():
    chessboard = np.indices((4, 4)).sum(axis=0) % 2.0
    assert_allclose(left_half_hidden(chessboard, hide="blur")[:, :2], 0.5, atol=0.05)


@pytest.mark.parametrize("segments", [HALVES, lambda image: np.where(image < 2, 3, 7)])
def test_the_users_own_regions_keep_their_numbers(segments):
    explainer = ew.Explainer(brightness, ew.Images(segments=segments, hide=0))
    results = explainer.explain(np.tile([1.0, 1, 5, 5], (1, 4, 1)))
    assert results[0].contributions().to_dict() == {3: 0.5, 7: 2.5}


@pytest.mark.parametrize("shape", [(28, 28), (224, 224, 3), (40, 600), (3, 32, 32)])
@pytest.mark.parametrize("segments", ["superpixels", "grid"])
def test_even_pure_noise_gets_about_as_many_regions_as_asked(shape, segments):
    assert 30 <= len(np.unique(ew.Images(segments=segments).regions(noise(*shape)))) <= 64


@pytest.mark.parametrize("dtype", [np.uint8, np.float64])
def test_batches_of_photographs_stay_within_the_memory_cap(dtype):
    X = (255 * noise(3, 224, 224, 3)).astype(dtype)
    explainer = ew.Explainer(lambda X: X[:, 0, 0, 0], ew.Images(segments="grid", n_segments=196))
    assert 196 * X.nbytes > BATCH_BYTES
    tracemalloc.start()
    try:
        explainer.explain(X)
        assert tracemalloc.get_traced_memory()[1] < BATCH_BYTES
    finally:
        tracemalloc.stop()


def test_a_copy_with_regions_hidden_keeps_its_regions():
    images, _, _ = animals(1, seed=0)
    options = ew.Images(n_segments=9, hide=0)
    regions, explainer = options.regions(images[0]), ew.Explainer(brightness, options)
    (copy,) = explainer._engine.split(images).without({0, 2}).items
    assert_array_equal(copy.pixels.array, images[0] * ~np.isin(regions, [1, 3])[..., None])
    assert_array_equal(copy.numbers[copy.parts], regions)


def test_a_model_that_works_in_place_spoils_nothing():
    def halving(images):
        images /= 2
        return brightness(images)

    X = np.ones((1, 4, 4))
    results = ew.Explainer(halving, ew.Images(segments=HALVES, hide=0)).explain(X)
    assert results.contributions().to_numpy().tolist() == [[0.25, 0.25]]
    assert (X == 1).all()


@pytest.mark.parametrize(
    ("X", "options", "message"),
    [
        (noise(8, 8, 3), {}, "looks like one colour image"),
        (noise(5, 64), {}, "reshape flattened"),
        (["cat.png"], {}, "PIL.Image.open"),
        ([Image.new("P", (4, 4))], {}, r"convert\('RGB'\)"),
        (np.full((1, 8, 8), np.nan), {}, "Image 0 of X holds values that are not finite"),
        (noise(1, 8, 8), {"segments": HALVES}, r"needs whole numbers of shape \(8, 8\)"),
        (noise(1, 8, 8), {"hide": (1, 2, 3)}, "has 3 channels"),
        (np.zeros((1, 8, 8), np.uint8), {"hide": 300}, "uint8 cannot hold"),
        (noise(1, 8, 8), {"hide": "gray"}, "Did you mean 'grey'"),
        (noise(1, 8, 8), {"segments": "slic"}, "Unknown segments"),
    ],
)
def test_bad_input_is_refused_with_the_way_out(X, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ew.Explainer(brightness, ew.Images(**options)).explain(X)


def test_superpixels_name_their_extra_and_a_grid_needs_none(monkeypatch):
    monkeypatch.setitem(sys.modules, "skimage.segmentation", None)
    with pytest.raises(ImportError, match=r"\[images\]"):
        ew.Explainer(brightness, ew.Images()).explain(noise(1, 8, 8))
    assert len(ew.Explainer(brightness, ew.Images(segments="grid")).explain(noise(1, 8, 8))) == 1
