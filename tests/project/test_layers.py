"""Imports point only towards the bottom layer, and heavy libraries load only when used."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.support import ROOT

LAYERS = [
    *["_utils", "_language", "_results", "_model", "_inputs", "datasets", "_trees", "_methods"],
    *[
        "_parallel",
        "_origin",
        "_engine",
        "_explainer",
        "_load",
        "_study",
        "_analysis",
        "_charts",
        "charts",
        "_web",
    ],
    *["_report", "_widget", "_export", "_cli", "__init__", "__main__"],
]
HEIGHT = {name: height for height, name in enumerate(LAYERS)}


def imports(node, package):
    """The modules imported under a node, also inside functions and for type checking."""
    for inner in ast.walk(node):
        if isinstance(inner, ast.ImportFrom):
            module = resolve_name("." * inner.level + (inner.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in inner.names)
        elif isinstance(inner, ast.Import):
            yield from (alias.name for alias in inner.names)


def test_no_module_imports_from_a_higher_layer():
    wrong = []
    for path in (ROOT / "explainwidgets").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for name in imports(ast.parse(path.read_text(encoding="utf-8")), ".".join(parts[:-1])):
            top, layer = [*name.split("."), ""][:2]
            if top == "explainwidgets" and HEIGHT.get(layer, 0) > HEIGHT[parts[1]]:
                wrong.append(f"{'/'.join(parts)} imports {name}")
            if top in ("altair", "ipywidgets", "jinja2") and HEIGHT[parts[1]] < HEIGHT["_charts"]:
                wrong.append(f"{'/'.join(parts)} imports {name}")
    assert wrong == []


def test_no_modules_import_each_other_in_a_circle():
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in (ROOT / "explainwidgets").rglob("*.py")
    }
    graph = {}
    for module, path in paths.items():
        names = imports(ast.parse(path.read_text(encoding="utf-8")), module.rpartition(".")[0])
        homes = ((name, f"{name}.__init__", name.rpartition(".")[0]) for name in names)
        graph[module] = {next((home for home in own if home in paths), None) for own in homes}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("explainwidgets._engine") < order.index("explainwidgets._explainer")


def test_computing_explanations_loads_no_chart_widget_or_notebook_library():
    program = """
import sys, explainwidgets as ew
from sklearn.ensemble import RandomForestClassifier
X, y = ew.datasets.boolean()
ew.Explainer(RandomForestClassifier(5).fit(X, y), X).explain(X)[0].describe()
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    heavy = {
        "altair",
        "anywidget",
        "ipywidgets",
        "IPython",
        "nbconvert",
        "vl_convert",
        "numba",
        "torch",
    }
    assert "sklearn" in loaded
    assert heavy.isdisjoint(loaded)
