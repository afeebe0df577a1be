"""`jupyter nbconvert --to explainwidgets`, from the command to what a browser shows offline."""

import subprocess
import sys
from contextlib import contextmanager

import altair as alt
import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient
from nbconvert import get_exporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

SETUP = """
import altair as alt, ipywidgets as w, pandas as pd, explainwidgets as ew
from IPython.display import Math, display
from tqdm import tqdm

X = pd.DataFrame({"size": [1.0, 2.0, 3.0, 6.0]}, index=["ann", "bo", "cy", "di"])
explainer = ew.Explainer(lambda X: 10 * X["size"], X)
counts = pd.DataFrame({"a": ["</script>", "b"], "n": [1, 2]})
bars = alt.Chart(counts).mark_bar().encode(x="n", y="a")
"""
CELLS = {
    "setup": SETUP,
    "explorer": "explorer = ew.ExplainerWidget(explainer, X)\nexplorer",
    "moved": "explorer.instance = 3",
    "boxed": """
captured = w.Output()
with captured:
    print("captured text")
inner = ew.ExplainerWidget(explainer, X, instance=1)
w.VBox([w.HTML("<b>A heading</b>"), w.HBox([inner, w.IntSlider(4)]), captured])
""",
    "report": "ew.Report(explainer, X)",
    "chart": "bars",
    "jupyter-chart": "alt.JupyterChart(bars)",
    "our-chart": "ew.charts.instance(explainer.explain(X)[0])",
    "slider": "w.IntSlider(3)",
    "formula": "Math('x^2')",
    "progress": "for _ in tqdm(range(3), leave=False, mininterval=0): pass",
}


@contextmanager
def opened(browser, path):
    """A page from a file, which may ask for nothing else and raise no error."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    page = browser.new_page()
    page.route(lambda url: not url.startswith(path.as_uri()), refuse)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert faults == []


def nbconvert(path, *flags):
    command = [sys.executable, "-m", "nbconvert", path.name, *flags]
    run = subprocess.run(command, cwd=path.parent, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return run.stderr


def export(folder, *cells, notebook=None):
    html, _ = get_exporter("explainwidgets")().from_notebook_node(
        notebook or new_notebook(cells=list(cells))
    )
    path = folder / "exported.html"
    path.write_text(html, encoding="utf-8")
    return path


def cell(page, name):
    return page.locator(f'[id="cell-id={name}"]')


@pytest.fixture(scope="module")
def analysis(tmp_path_factory):
    """The path of a notebook, and what exporting it with --execute logged."""
    path = tmp_path_factory.mktemp("export") / "analysis.ipynb"
    cells = [new_code_cell(source, id=name) for name, source in CELLS.items()]
    nbformat.write(new_notebook(cells=cells), path)
    return path, nbconvert(path, "--to", "explainwidgets", "--execute", "--no-input")


@pytest.fixture(scope="module")
def page(browser, analysis):
    with opened(browser, analysis[0].with_suffix(".html")) as page:
        yield page


def test_an_explorer_shows_the_case_that_it_showed_last(page):
    # The model says 10 × size, and the mean size is 3.
    expect(cell(page, "explorer")).to_contain_text("Case di")
    expect(cell(page, "explorer").locator("svg").first).to_contain_text("+30")
    expect(cell(page, "explorer").locator("img")).to_have_count(0)


def test_a_box_gives_way_to_its_explorer_and_its_other_contents(page):
    boxed = cell(page, "boxed")
    expect(boxed.locator("svg").first).to_contain_text("−10")
    for text in ["A heading", "Case bo", "IntSlider(value=4)", "captured text"]:
        expect(boxed).to_contain_text(text)


def test_a_report_stays_interactive(page):
    frame = cell(page, "report").locator("iframe")
    frame.scroll_into_view_if_needed()
    report = frame.content_frame
    report.get_by_role("link", name="Cases").first.click()
    report.get_by_role("link", name="di", exact=True).click()
    expect(report.locator("li:visible", has_text="+30").first).to_be_visible()


@pytest.mark.parametrize(
    ("name", "text"), [("chart", "</script>"), ("jupyter-chart", "</script>"), ("our-chart", "−20")]
)
def test_altair_charts_are_drawn(page, name, text):
    expect(cell(page, name).locator("svg")).to_contain_text(text)


def test_another_widget_leaves_a_note_and_a_warning(page, analysis):
    expect(cell(page, "slider")).to_contain_text("needs a running notebook: IntSlider(value=3)")
    assert "IntSlider(value=3)" in analysis[1]


def test_no_input_leaves_out_the_code_and_an_erased_progress_bar_leaves_nothing(page):
    expect(cell(page, "formula").locator("math msup")).to_have_text("x2")
    assert "lambda" not in page.inner_text("body")
    expect(cell(page, "progress").locator(".jp-OutputArea-output")).to_have_count(0)


def test_without_widget_state_an_explorer_shows_its_first_case(browser, analysis, tmp_path):
    notebook = nbformat.read(analysis[0], as_version=4)
    notebook.cells = notebook.cells[:3]
    NotebookClient(notebook, store_widget_state=False).execute()
    with opened(browser, export(tmp_path, notebook=notebook)) as page:
        expect(cell(page, "explorer")).to_contain_text("Case ann")
        expect(cell(page, "explorer").locator("svg").first).to_contain_text("−20")


def test_maths_becomes_mathml_or_else_stays_as_its_source(browser, tmp_path):
    source = r"""$\frac{p}{q}$, $\text{a<b}$, \$5 and $\frac{$

\begin{align} a &= b \\ c &= d \end{align}"""
    with opened(browser, export(tmp_path, new_markdown_cell(source))) as page:
        expect(page.locator("math mfrac")).to_have_text("pq")
        expect(page.locator("math mtext", has_text="a<b")).to_be_visible()
        expect(page.locator("math mtr")).to_have_count(2)
        expect(page.locator("code.ew-tex")).to_have_text(r"\frac{")
        expect(page.locator("main")).to_contain_text("$5")


def test_what_lies_outside_the_notebook_is_named_and_not_fetched(browser, tmp_path):
    chart = alt.Chart("sales.csv").mark_bar().encode(x="n:Q")
    outputs = [
        new_output("display_data", {"application/vnd.vegalite.v6+json": chart.to_dict()}),
        new_output("display_data", {"text/html": '<script src="plot.js"></script>'}),
    ]
    cells = [new_markdown_cell("![A logo](absent.png)"), new_code_cell(outputs=outputs)]
    with opened(browser, export(tmp_path, *cells)) as page:
        expect(page.locator(".ew-notice")).to_contain_text(["absent.png", "sales.csv", "plot.js"])


def test_exporting_leaves_the_notebook_as_it_was(tmp_path):
    chart = alt.Chart(pd.DataFrame({"n": [1]})).mark_bar().encode(x="n")
    output = new_output("display_data", chart._repr_mimebundle_())
    notebook = new_notebook(cells=[new_code_cell(outputs=[output])], metadata={"widgets": {}})
    before = nbformat.writes(notebook)
    assert "data-ew-chart=" in export(tmp_path, notebook=notebook).read_text(encoding="utf-8")
    assert nbformat.writes(notebook) == before
