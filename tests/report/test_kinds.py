"""Reports on texts and on images."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy.special import softmax
from sklearn.datasets import load_sample_images

import explainwidgets as ew
from explainwidgets._language.formats import percent, signed
from tests.support import need

from .models import explain
from .reader import everything, stored

MESSAGES = pd.Series(
    {
        "a": "Your FREE prize is <b>waiting</b>\nat the shop",
        "b": "See you at the shop",
        "c": "",
        "d": "আমি ভালো আছি free",
        "e": "=freedom, they said",
    }
)


def spam(texts):
    words = [text.lower().split() for text in texts]
    return [0.1 + 0.5 * ("free" in own) + 0.3 * ("prize" in own) for own in words]


@pytest.fixture(scope="module")
def texts():
    outcomes = ["spam", "ham", "ham", "ham", "ham"]
    return ew.Report(explain(spam, ew.Text(), ["ham", "spam"]), MESSAGES, outcomes)


def test_a_text_is_highlighted_whole_with_its_rationale_and_what_if(read, texts):
    reader = read(texts, "#instance=a")
    assert reader.text("medium", "[data-test=highlight]") == MESSAGES["a"]
    assert reader.texts("medium", ".ew-strong") == ["FREE", "prize"]
    assert list(reader.bars().items())[:2] == [("“FREE”", "+50"), ("“prize”", "+30")]
    assert "“FREE prize” alone gives “spam”" in reader.text("rationale")
    reader.choose("what-if-value", label="“prize”")
    assert reader.text("what-if-answer") == "Without “prize”: 60% chance of “spam” instead of 90%."
    assert reader.printed_pages("Letter") == 1
    reader.go("#instance=c")
    assert reader.text("medium") == "(empty text)"


def test_texts_are_searched_filtered_by_word_and_downloaded(read, texts):
    reader = read(texts)
    assert reader.texts("sentences", "li") == [
        "The chance of “spam” is raised most by “free” and “prize”."
    ]
    reader.click(reader.at("model-chart", '.targets_marks [aria-label^="“free”"]'))
    assert reader.listed() == ["a", "d"]
    reader.go("#cases")
    reader.fill("search", "free")
    assert reader.listed() == ["a", "d", "e"]
    reader.choose("actual", label="ham")
    assert list(reader.download()["Text"]) == [MESSAGES["d"], "'" + MESSAGES["e"]]


def test_other_texts_stay_out_of_a_single_case_file_and_all_out_of_a_summary(texts):
    alone = everything(texts.to_html(instance="b"))
    assert "shop" in alone
    assert "prize" not in alone
    summary = ew.Report(explain(spam, ew.Text(), ["ham", "spam"]), MESSAGES, cases=False)
    assert "shop" not in everything(summary.to_html())


def test_a_summary_names_words_that_many_texts_use_and_not_one_that_a_text_repeats():
    def model(texts):
        return [min(0.1 * text.count("Ingrid") + 0.3 * ("free" in text), 1) for text in texts]

    messages = ["Ingrid " * 8, *(f"free {number}" for number in range(5))]
    report = ew.Report(explain(model, ew.Text(), ["ham", "spam"]), messages, cases=False)
    found = everything(report.to_html()).lower()
    assert "“free”" in found
    assert "ingrid" not in found


def test_rationales_can_be_left_out():
    report = ew.Report(explain(spam, ew.Text(), ["ham", "spam"]), MESSAGES, rationales=False)
    assert "alone gives" not in everything(report.to_html())


def test_a_gallery_leads_to_an_overlay_that_points_at_what_the_model_reads(read):
    need("PIL")
    images = np.random.default_rng(0).random((12, 28, 28)) / 5
    images[::2, :7, :7] += 0.8

    def corner(batch):
        return batch[:, :7, :7].mean(axis=(1, 2))

    explainer = explain(corner, ew.Images(segments="grid", n_segments=16), ["dark", "light"])
    reader = read(ew.Report(explainer, images, ["dark", "dark"] + ["light", "dark"] * 5))
    assert reader.texts("gallery", "h3")[0] == "Predicted “light”, but actually “dark” (1 case)"
    reader.click(reader.at("gallery", "li a").first)
    strongest = 100 * explainer.explain(images[:1])[0].contributions(evaluator="probability").max()
    assert next(iter(reader.bars().items())) == ("Region 1", signed(strongest))
    assert reader.texts("medium", ".ew-region-number") == ["1"]
    assert reader.at("medium", "img").first.evaluate("(image) => image.naturalWidth") == 28
    reader.click(reader.at("case-charts", "> summary"))
    assert reader.printed_pages("Letter") == 1
    reader.go("#cases&predicted=1")
    expect(reader.at("case-table", "img")).to_have_count(6)


def test_photographs_with_a_thousand_classes_take_under_50_kilobytes_each(read):
    need("skimage")
    rng, photos = np.random.default_rng(0), load_sample_images().images
    corners = rng.integers(0, 200, (12, 2))
    images = np.stack([photos[k % 2][i : i + 224, j : j + 224] for k, (i, j) in enumerate(corners)])
    weights = rng.normal(size=(7 * 7 * 3, 1_000)) / 150

    def model(batch):
        return softmax((batch[:, ::32, ::32].reshape(len(batch), -1) - 128.0) @ weights, axis=1)

    explainer, actual = explain(model, ew.Images(), None), rng.integers(0, 1_000, 12)
    html = ew.Report(explainer, images, actual).to_html()
    few = ew.Report(explainer, images[:6], actual[:6]).to_html()
    per_image = (len(html) - len(few)) / 6
    assert len(few) + 194 * per_image < 10_000_000
    assert ((stored(html)["0/predictions"].reshape(12, -1) >= 0).sum(axis=1) <= 6).all()
    reader = read(html, "#instance=5")
    reader.choose("column", actual[5])
    assert reader.at("case-chart").is_hidden()  # Nothing moves a chance so near 0.
    one = explainer.explain(images[5:6])[0]
    second = one.predictions.nlargest(2).index[1]
    reader.choose("column", second)
    assert f"{percent(one.predictions[second])} chance of “{second}”" in reader.text("case-chart")
    numbers = one.contributions(second, "probability")
    assert next(iter(reader.bars().values())) == signed(100 * numbers[numbers.abs().idxmax()])
    reader.go("#overview")
    assert reader.at("mistakes", "tbody tr").count() == 12
