"""Run example notebooks, and store them with small static outputs that show on GitHub.

Usage: python -m tests.notebooks.refresh [NOTEBOOK ...]
"""

import os
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import vl_convert
from nbclient import NotebookClient
from PIL import Image

from explainwidgets._export.outputs import chart_spec
from explainwidgets._utils.files import replacing
from tests.support import ROOT, SHARED

NOTEBOOKS = sorted((ROOT / "example_notebooks").glob("*.ipynb"))
LARGEST_HTML = 40_000


def execute(path):
    """Run a notebook in a scratch folder, with real data where this machine has it."""
    notebook = nbformat.read(path, as_version=4)
    data = {"EXPLAINWIDGETS_DATA": str(SHARED / "data")} if SHARED.exists() else {}
    with TemporaryDirectory() as folder:
        client = NotebookClient(notebook, timeout=500, record_timing=False)
        return client.execute(cwd=folder, env={**os.environ, **data})


def static(output):
    """An output as pictures and text, or None if it is only of use in a live notebook."""
    if output.output_type == "stream":
        return output if output.name == "stdout" else None
    if output.metadata.pop("explainwidgets", {}).get("stand_in"):
        return None
    data = output.data
    spec = chart_spec(data, {})
    if spec is not None:
        data = {"image/png": b64encode(vl_convert.vegalite_to_png(spec)).decode()}
    if "image/png" in data:
        data = {
            "text/plain": data.get("text/plain", "A chart"),
            "image/png": small(data["image/png"]),
        }
    if len(data.get("text/html", "")) > LARGEST_HTML:
        data = {"text/plain": "Run the notebook to see this interactive page."}
    output.data = {kind: value for kind, value in data.items() if "application/" not in kind}
    return output


def small(png):
    picture = Image.open(BytesIO(b64decode(png))).convert("RGB")
    buffer = BytesIO()
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(buffer, "PNG", optimize=True)
    return b64encode(buffer.getvalue()).decode()


def refresh(path):
    notebook = execute(path)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = list(filter(None, map(static, cell.outputs)))
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    with replacing(path) as draft:
        nbformat.write(nbformat.from_dict(notebook), draft)


if __name__ == "__main__":
    for notebook_path in map(Path, sys.argv[1:] or NOTEBOOKS):
        refresh(notebook_path)
