"""The static pictures of texts and images, read back from what is drawn."""

from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
import vl_convert
from bs4 import BeautifulSoup

import explainwidgets as ew
from tests.support import need

Image = need("PIL.Image")


def drawn(chart):
    """A chart's data, and the texts in its picture."""
    spec = chart.to_dict()
    svg = BeautifulSoup(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]), "html.parser")
    return spec["datasets"], [text.get_text(" ") for text in svg.find_all("text")]


def explain_texts(texts, **options):
    def spam(texts):
        return [0.3 + 0.5 * ("prize" in text) - 0.2 * ("lunch" in text) for text in texts]

    return ew.Explainer(spam, ew.Text(**options), classes=["ham", "spam"]).explain(texts)


def explain_images(levels):
    """The model reads the top left quarter, less the bottom right one."""
    images = np.zeros((len(levels), 8, 8))
    images[:, :4, :4], images[:, 4:, 4:] = np.array(levels)[:, None, None], 0.1
    regions = ew.Images(segments="grid", n_segments=4, hide=0)
    explainer = ew.Explainer(lambda X: 0.1 + X[:, 0, 0] - X[:, 7, 7], regions, classes=["a", "b"])
    return explainer.explain(images)


def warmth_by_quarter(url):
    """Red less blue in the middle of each quarter of a picture."""
    pixels = np.asarray(Image.open(BytesIO(b64decode(url.partition(",")[2]))), dtype=int)
    middles = pixels[len(pixels) // 4 :: len(pixels) // 2, len(pixels) // 4 :: len(pixels) // 2]
    return (middles[..., 0] - middles[..., 2]).ravel()


def test_a_text_is_highlighted_by_sign_and_size_with_a_legend():
    chart = ew.charts.instance(explain_texts("a prize <b> lunch")[0], evaluator="probability")
    data, texts = drawn(chart)
    assert [word["text"] for word in data["words"]] == ["a", "prize", "<", "b", ">", "lunch"]
    strengths = np.array([box["strength"] for box in data["boxes"][:6]])
    assert strengths / strengths.max() == pytest.approx([0, 1, 0, 0, 0, -0.4])
    assert {"−50 points, away from “spam”", "+50 points, towards “spam”"} <= set(texts)


def test_empty_and_long_texts_say_what_they_are():
    empty, long = explain_texts(["", "word " * 40 + "prize"], max_parts=4)
    assert "(empty text)" in drawn(ew.charts.instance(empty))[1]
    assert "41 words are explained in 4 passages" in " ".join(drawn(ew.charts.instance(long))[1])


def test_words_are_ranked_with_their_counts_and_rare_ones_left_out():
    common = "one two three four five six seven eight nine lunch"
    _, texts = drawn(ew.charts.model(explain_texts([common] * 99 + ["prize"]), max_features=1))
    assert {"“lunch”", "99 uses"} <= set(texts)
    assert "“prize”" not in texts
    assert "fewer than 5 texts are left out" in " ".join(texts)


def test_an_overlay_is_orange_towards_blue_away_and_grey_elsewhere():
    data, texts = drawn(ew.charts.instance(explain_images([0.2])[0], evaluator="probability"))
    original, overlay = (warmth_by_quarter(image["url"]) for image in data["images"])
    assert np.abs([*original, *overlay[1:3]]).max() < 5
    assert overlay[0] > 100
    assert overlay[3] < -30
    assert [number["text"] for number in data["numbers"]] == ["1", "4"]
    assert "+20 points, towards “b”" in texts


def test_a_gallery_has_mistakes_first_and_examples_from_sure_to_unsure():
    results = explain_images([0.6, 0.9, 0.7, 0.2, 0.8])
    data, texts = drawn(ew.charts.gallery(results, list("bbbaa"), max_images=2))
    assert [heading["text"] for heading in data["headings"]] == [
        "Predicted “b”, but actually “a” (1 case)",
        "Predicted “b”, correctly (3 cases)",
        "Predicted “a”, correctly (1 case)",
    ]
    assert [text for text in texts if "%" in text] == ["4: 80%", "1: 90%", "0: 60%", "3: 80%"]
    # Each overlay explains its own predicted class.
    corners = [warmth_by_quarter(image["url"])[0] for image in data["images"][1::2]]
    assert np.sign(corners).tolist() == [1, 1, 1, -1]


def test_the_model_chart_of_images_is_the_gallery_and_texts_have_none():
    results = explain_images([0.9])
    assert ew.charts.model(results).to_dict() == ew.charts.gallery(results).to_dict()
    with pytest.raises(TypeError, match=r"use charts\.model"):
        ew.charts.gallery(explain_texts("a"))
