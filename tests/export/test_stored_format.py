"""A notebook that an earlier version saved still exports whole.

`saved_v1.json` was run by version 0.1.0, and must never be run again. To keep it small, its
pictures are one pixel, and its widget state has only the first tabs, without their scripts and
specs, and the boxes around them.
"""

from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert import get_exporter


def exported(*, has_state):
    notebook = nbformat.read(Path(__file__).with_name("saved_v1.json"), as_version=4)
    if not has_state:
        del notebook.metadata["widgets"]
    html, _ = get_exporter("explainwidgets")().from_notebook_node(notebook)
    return BeautifulSoup(html, "html.parser")


@pytest.fixture(scope="module")
def pages():
    return {has_state: exported(has_state=has_state) for has_state in (False, True)}


# The model says 10 × size. The sizes are 1, 2, 3 and 6, and their mean is 3.
@pytest.mark.parametrize(
    ("cell", "has_state", "cases"),
    [
        ("moved", True, {"di": "+30"}),
        ("moved", False, {"ann": "−20"}),
        ("boxed", True, {"bo": "−10"}),
        ("loop", True, {"ann": "−20", "bo": "−10", "di": "+30"}),
        ("loop", False, {"ann": "−20", "bo": "−10", "di": "+30"}),
    ],
)
def test_each_display_exports_its_own_case_and_chart(pages, cell, has_state, cases):
    explorers = pages[has_state].select(f'[id="cell-id={cell}"] [data-test=explorer]')
    for explorer, (name, bar) in zip(explorers, cases.items(), strict=True):
        assert f"Case {name}" in explorer.text
        assert bar in explorer.svg.text


@pytest.mark.parametrize("has_state", [False, True])
def test_a_text_exports_with_its_words_to_highlight(pages, has_state):
    explorer = pages[has_state].select_one('[id="cell-id=text"] [data-test=explorer]')
    assert "predicts “spam”" in explorer.text
    assert explorer.select("[data-picture]")
    assert '"prize"' in explorer.find_next_sibling("script").string
