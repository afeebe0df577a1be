"""Hugging Face pipelines, around tiny models that need no download."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import explainwidgets as ew
from tests.kinds.samples import image_pipeline, scores_of, text_pipeline
from tests.support import need

torch = need("torch")
Image = need("PIL.Image")

CLASSES = ["negative", "positive"]
TEXTS = ["not very good", "unwatchable plot, bad film!", "", "good"]
PHOTO = Image.fromarray(np.random.default_rng(0).integers(0, 256, (40, 60, 3), dtype=np.uint8))


def test_words_are_left_out_of_what_the_pipeline_itself_would_score():
    pipeline = text_pipeline()
    results = ew.Explainer(pipeline, ew.Text()).explain(TEXTS)
    assert_allclose(results.predictions[CLASSES], scores_of(pipeline, TEXTS, CLASSES), atol=1e-6)
    whole, *rest = scores_of(pipeline, [TEXTS[0], "very good", "not good", "not very"], CLASSES)[
        :, 1
    ]
    assert_allclose(results[0].contributions("positive", "probability"), whole - rest, atol=1e-6)


@pytest.mark.parametrize("kind", ["integrated", "times_input"])
def test_a_word_gets_the_sum_of_its_tokens_as_captum_has_them(kind):
    attr, pipeline = need("captum.attr"), text_pipeline()
    ids = pipeline.tokenizer(TEXTS[1], return_tensors="pt")["input_ids"]
    padding = torch.tensor([[2, *[0] * (ids.shape[1] - 2), 3]])

    def chances(ids):
        return pipeline.model(ids).logits.softmax(dim=1)

    layer = pipeline.model.get_input_embeddings()
    if kind == "integrated":
        tokens = attr.LayerIntegratedGradients(chances, layer).attribute(ids, padding, target=1)
    else:
        tokens = attr.LayerGradientXActivation(chances, layer).attribute(ids, target=1)
    # "unwatchable" is three tokens.
    expected = np.add.reduceat(tokens.detach().sum(dim=2)[0, 1:-1].numpy(), [0, 3, 4, 5, 6, 7])
    results = ew.Explainer(pipeline, ew.Text()).explain(TEXTS, ew.Gradients(kind=kind))
    assert_allclose(results[1].contributions("positive"), expected, atol=1e-5)
    assert results[2].contributions().empty


def test_a_plain_gradient_is_the_slope_from_padding_to_the_word():
    pipeline = text_pipeline()
    model = pipeline.model.double()
    vectors = model.get_input_embeddings().weight.detach()
    point = vectors[pipeline.tokenizer("good")["input_ids"]][None]
    step = torch.zeros_like(point)
    step[0, 1] = 1e-6 * torch.nn.functional.normalize(point[0, 1] - vectors[0], dim=0)
    above, below = (model(inputs_embeds=point + s).logits.softmax(1)[0, 1] for s in (step, -step))
    results = ew.Explainer(pipeline, ew.Text()).explain(["good"], ew.Gradients(kind="plain"))
    assert results[0].contributions()["good"] == pytest.approx((above - below).item() / 2e-6)


@pytest.mark.parametrize("options", [{"max_tokens": 8}, {"truncation": True, "max_length": 8}])
def test_what_the_model_cannot_read_is_one_passage_without_effect(options):
    pipeline = text_pipeline(**options)
    explanation = ew.Explainer(pipeline, ew.Text()).explain(["good bad film " * 20])[0]
    expected = scores_of(pipeline, ["good bad film " * 2], CLASSES)[0]
    assert_allclose(explanation.predictions, expected, atol=1e-6)
    contributions = explanation.to_frame().query("`class` == 'positive'")["contribution"]
    assert (len(contributions), contributions.iloc[-1]) == (7, pytest.approx(0, abs=1e-5))
    assert "reads only the first 6 of this text's 60 words" in explanation.describe()


@pytest.mark.parametrize("problem", ["regression", None])
def test_a_single_score_is_the_pipelines_own(problem):
    pipeline = text_pipeline(config={"id2label": {0: "stars"}, "problem_type": problem})
    results = ew.Explainer(pipeline, ew.Text()).explain(TEXTS)
    assert_allclose(results.predictions, scores_of(pipeline, TEXTS, ["stars"]), atol=1e-5)


def test_labels_that_share_a_name_stay_apart():
    pipeline = text_pipeline(config={"id2label": {0: "crane", 1: "cat", 2: "crane"}})
    results = ew.Explainer(pipeline, ew.Text()).explain(["good"])
    assert list(results.predictions) == ["crane (0)", "cat", "crane (2)"]


def test_other_uses_of_a_pipeline_are_refused_with_the_way_out():
    pipeline = text_pipeline()
    features = need("transformers").pipeline(
        "feature-extraction", pipeline.model.bert, tokenizer=pipeline.tokenizer
    )
    for model, data, message in [
        (text_pipeline(function_to_apply="sigmoid"), ew.Text(), "output='negative'"),
        (features, ew.Text(), "Pass a function"),
        (pipeline.model, ew.Text(["good"]), "needs its tokenizer"),
        (pipeline, np.eye(2), r"Give Explainer a Text\(\)"),
        (image_pipeline(), ew.Text(["good"]), r"Give Explainer an Images\(\)"),
    ]:
        with pytest.raises(ValueError, match=message):
            ew.Explainer(model, data)


@pytest.mark.parametrize("images", [[PHOTO], [PHOTO.convert("L")], np.asarray(PHOTO)[None]])
@pytest.mark.parametrize("method", ["difference", "gradients"])
def test_regions_that_the_pipeline_crops_away_have_no_effect(images, method):
    pipeline, segments = image_pipeline(), np.zeros((40, 60), dtype=int)
    segments[:, 30:], segments[:, :12], segments[:5] = 1, 2, 3
    results = ew.Explainer(pipeline, ew.Images(segments=segments)).explain(images, method)
    photo = images[0] if isinstance(images, list) else PHOTO
    expected = scores_of(pipeline, [photo], list(results.predictions))
    assert_allclose(results.predictions, expected, atol=1e-6)
    contributions = results.contributions("class 1", "probability").iloc[0]
    assert (contributions.abs() > 1e-5).tolist() == [True, True, False, False]
    if method == "gradients":
        assert contributions.sum() + results.baseline("class 1") == pytest.approx(
            expected[0, 1], abs=1e-4
        )
