"""Texts and images."""

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets._widget import store
from tests.support import need
from tests.widget.driving import User

MESSAGES = pd.Series(
    [
        "see you at noon",
        "Free prize, call now",
        "",
        "a free evening",
        "your prize is free </script>",
    ],
    list("abcde"),
)


def spam(texts):
    return [0.1 + 0.3 * ("free" in t.lower()) + 0.5 * ("prize" in t) for t in texts]


@pytest.fixture
def reader():
    explainer = ew.Explainer(spam, ew.Text(), classes=["ham", "spam"])
    return User(ew.ExplainerWidget(explainer, MESSAGES, instance=1))


@pytest.fixture
def viewer():
    """The model reads the top left quarter. The last image is labelled against it."""
    need("PIL")
    images = np.zeros((6, 8, 8))
    images[:, :4, :4] = np.array([0.9, 0.1, 0.8, 0.2, 0.7, 0.6])[:, None, None]
    kind = ew.Images(segments="grid", n_segments=4, hide=0)
    explainer = ew.Explainer(lambda X: X[:, :4, :4].mean((1, 2)), kind, classes=["dog", "wolf"])
    labels = ["wolf", "dog", "wolf", "dog", "wolf", "dog"]
    return User(ew.ExplainerWidget(explainer, images, labels))


def test_a_text_is_highlighted_beside_its_bars(reader):
    picture = reader.drawn("own")
    assert "".join(picture["source"]) == "Free prize, call now"
    assert picture["shading"]["contributions"] == pytest.approx([30, 50, 0, 0, 0])
    assert [row["contribution"] for row in reader.rows("bars")] == pytest.approx([30, 50, 0, 0, 0])
    reader.press("Next case")
    assert "The text is empty." in reader.text("reasons")


def test_a_search_looks_through_ids_and_texts(reader):
    reader.enter("Search IDs and texts", "FREE")
    assert reader.walk() == [1, 3, 4]
    reader.enter("Search IDs and texts", "c")
    assert reader.walk() == [2, 1, 4]


def test_a_rationale_is_found_on_request(reader):
    reader.click("Find an extract")
    assert reader.text("rationale").startswith("“Free prize” alone gives “spam” (90%")
    reader.press("Previous case")
    assert not reader.texts("rationale")


def test_a_text_can_be_rewritten_and_restored(reader):
    reader.open("What if")
    reader.enter("The text to try", "Free parking")
    assert "from 90% to 40%" in reader.text("summary")
    reader.enter("The text to try", "")
    assert "from 90% to 10%" in reader.text("summary")
    reader.press("Reset")
    assert reader.control("The text to try").value == MESSAGES["b"]


def test_a_click_on_a_word_finds_all_its_texts_even_from_a_sample(reader, monkeypatch):
    monkeypatch.setattr(store, "SAMPLE", 3)
    reader.open("The model")
    reader.send("pick", next(row for row in reader.rows("features") if row["label"] == "“free”"))
    assert reader.control("Word").label == "“free”"
    assert reader.walk() == [1, 3, 4]


def test_an_images_overlay_points_at_what_the_model_reads(viewer):
    assert viewer.drawn("own")["shading"]["contributions"] == pytest.approx([90, 0, 0, 0])


def test_clicked_regions_are_hidden_from_the_model(viewer):
    viewer.open("What if")
    viewer.send("region", 3)
    viewer.send("region", 0)
    assert "from 90% to 0%" in viewer.text("summary")
    assert viewer.drawn("before-picture")["options"]["hidden"] == [0, 3]
    viewer.send("region", 0)
    assert "stays at 90%" in viewer.text("summary")
    viewer.press("Reset")
    assert viewer.drawn("before-picture")["options"]["hidden"] == []


def test_the_gallery_shows_mistakes_first_and_leads_to_the_cases(viewer):
    viewer.open("The model")
    assert viewer.text("shelf").startswith("Predicted “wolf”, but actually “dog” (1 case)")
    assert viewer.drawn("tile-5")["shading"]["contributions"][0] == pytest.approx(60)
    assert viewer.drawn("tile-1")["shading"]["towards"] == "towards “dog”"
    viewer.click("3: “dog”")
    assert viewer.text("heading") == "Case 3"
    viewer.open("The model")
    viewer.click("Step through them")
    assert viewer.walk() == [0, 2, 4]
