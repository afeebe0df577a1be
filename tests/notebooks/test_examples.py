"""The example notebooks run, and are stored in a form that GitHub shows."""

import nbformat
import pytest

from tests.notebooks.refresh import NOTEBOOKS, execute
from tests.support import shared_file

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.slow
@each_notebook
def test_a_notebook_runs_without_a_warning(path):
    if "winequality" in path.read_text(encoding="utf-8"):
        shared_file("data/winequality-white.csv")
    printed = [output.text for output in outputs(execute(path)) if output.output_type == "stream"]
    assert not [text for text in printed if "Warning" in text]


@each_notebook
def test_a_notebook_is_stored_small_and_with_pictures(path):
    notebook = nbformat.read(path, as_version=4)
    kinds = {kind for output in outputs(notebook) for kind in output.get("data", {})}
    assert "image/png" in kinds
    assert kinds <= {"image/png", "image/jpeg", "text/plain", "text/html", "text/markdown"}
    assert "widgets" not in notebook.metadata
    assert path.stat().st_size < 500_000
