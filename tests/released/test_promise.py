"""What users wrote against version 0.1.0 still works.

The folder holds that release's own code and answers, and must never be brought up to date: its
manual's snippets (a template among them), its example notebooks' cells, its public surface, and
the cases that its report listed at some addresses. `tests/export` has a notebook that it saved.
"""

import json
import re
from pathlib import Path

import nbformat
import pytest

import explainwidgets as ew
from tests.notebooks.refresh import execute
from tests.project.snippets import run_snippets
from tests.project.test_public_surface import PINNED
from tests.report.models import X, Y, explain
from tests.report.reader import Reader
from tests.support import shared_file

RELEASE = Path(__file__).with_name("0.1.0")
MANUAL, NOTEBOOKS, LINKS = (
    json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("manual", "notebooks", "links")
)


@pytest.mark.slow
@pytest.mark.parametrize("page", MANUAL)
def test_its_manuals_snippets_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_snippets(MANUAL[page], page)


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_its_example_notebooks_run(name, tmp_path):
    if "winequality" in "".join(NOTEBOOKS[name]):
        shared_file("data/winequality-white.csv")
    cells = [nbformat.v4.new_code_cell(source) for source in NOTEBOOKS[name]]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / name)
    assert all(cell.execution_count for cell in execute(tmp_path / name).cells)


def test_its_links_list_the_same_cases(browser, tmp_path):
    reader = Reader(browser, tmp_path, ew.Report(explain(), X, Y).to_html(), "#cases")
    listed = {}
    for address in LINKS:
        reader.go(address)
        listed[address] = " ".join(reader.listed())
    assert listed == LINKS
    reader.go("#instance=L0042")
    assert reader.text("case-title") == "loan L0042"
    reader.close()


def test_its_public_surface_has_only_gained_keywords():
    def lines(path):
        return re.sub(r"=(\(\)|[^,)]*)", "", path.read_text(encoding="utf-8")).splitlines()

    now = lines(PINNED)
    for line in lines(RELEASE / PINNED.name):
        if line not in now:
            positional, keywords = line.removesuffix(")").split("*, ")
            (grown,) = [one for one in now if one.startswith(f"{positional}*, ")]
            assert set(keywords.split(", ")) <= set(re.split(r", |\)$", grown)), line
