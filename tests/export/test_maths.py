"""TeX in Markdown cells and in outputs, as MathML."""

import pytest
from bs4 import BeautifulSoup
from nbconvert import get_exporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from explainwidgets._export.maths import render_markdown

EQUATIONS = [["a", "=1"], ["b", "=2"]]
LINES = [["a=1"], ["b=2"]]


def rendered(source):
    return BeautifulSoup(render_markdown(source, {}, False, "", True), "html.parser")


def rows(page):
    return [[cell.text for cell in row.select("mtd")] for row in page.select("math mtr")]


@pytest.mark.parametrize("delimiter", ["", "$", "$$"])
@pytest.mark.parametrize(
    ("name", "body", "expected"),
    [
        ("aligned", r" a &= 1 \\ b &= 2 ", EQUATIONS),
        ("aligned", r"[t] a &= 1 \\[2pt] b &= 2 \label{last}", EQUATIONS),
        ("alignat*", r"{1} a &= 1 \\ b &= 2", EQUATIONS),
        ("alignedat", r"{1} a &= 1 \\ b &= 2", EQUATIONS),
        ("flalign*", r"a &= 1 \\ b &= 2", EQUATIONS),
        ("dcases", r"a &= 1 \\ b &= 2", EQUATIONS),
        ("equation", r"\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}", EQUATIONS),
        ("gather*", r"a = 1 \\ b = 2", LINES),
        ("gathered", r"a = 1 \\ b = 2", LINES),
        ("multline", r"a = 1 \\ b = 2", LINES),
        ("equation*", r"a = 1 \\ b = 2", LINES),
        ("eqnarray", r"a &<& 1 \\ b &>& 2", [["a", "<", "1"], ["b", ">", "2"]]),
        ("array", r"{rl} a &= 1 \\ b &= 2", EQUATIONS),
        ("pmatrix", r"{c} & 2 \\ 3 & ", [["c", "2"], ["3", ""]]),
        ("align*", r"[a] &= 1 \\ [b] &= 2", [["[a]", "=1"], ["[b]", "=2"]]),
    ],
)
def test_an_environment_keeps_its_rows_and_cells(name, body, expected, delimiter):
    source = rf"{delimiter}\begin{{{name}}}{body}\end{{{name}}}{delimiter}"
    assert rows(rendered(source)) == expected


def test_an_unknown_environment_stays_as_its_source():
    tex = r"\begin{tikzcd} a & b \\ c & d \end{tikzcd}"
    assert rendered(f"$${tex}$$").select_one("code.ew-tex").text == tex


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"$a<b>c$", ["a<b>c"]),
        (r"$a \& b$", ["a&b"]),
        (r"*so $a*b$ and* $c*d*e$", ["a*b", "c*d*e"]),
        (r"$x_1$ and $y\_2$", ["x1", "y_2"]),
        (r"$\text{debt\_ratio\&5\%}$", ["debt_ratio&5%"]),
    ],
)
def test_the_signs_of_markdown_and_html_are_maths_inside_maths(source, expected):
    assert [formula.text for formula in rendered(source).select("math")] == expected


def test_cells_and_outputs_are_exported_alike():
    tex = r"\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}"
    output = new_output("display_data", {"text/latex": rf"$\displaystyle {tex}$"})
    notebook = new_notebook(cells=[new_markdown_cell(tex), new_code_cell(outputs=[output])])
    html, _ = get_exporter("explainwidgets")().from_notebook_node(notebook)
    assert rows(BeautifulSoup(html, "html.parser")) == EQUATIONS * 2
