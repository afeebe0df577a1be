"""The wheel, the sdist and a git URL each give a package that works away from the checkout."""

import os
import subprocess
import sys
import venv

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.report.reader import Reader
from tests.support import ROOT, loans
from tests.widget.frontends import jupyter_server

pytestmark = pytest.mark.installs
PIP = ["-m", "pip", "install", "--quiet", "--no-compile"]
WIDGET = """
import explainwidgets as ew, pandas as pd
assert ew.__file__.startswith({folder!r}), ew.__file__
X = pd.DataFrame({{"size": [1, 2, 6]}})
ew.ExplainerWidget(ew.Explainer(lambda rows: 10 * rows["size"], X, language="de"), X)
"""


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, cwd=folder, env=environment, check=True)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    run(sys.executable, "-m", "build", "--sdist", "--wheel", "-o", folder, ROOT, folder=folder)
    # A repository of its own holds the files as they are now, committed or not.
    git = ["git", "--git-dir", folder / "project.git"]
    run(*git, "init", "--quiet", "--bare", folder=folder)
    git += ["--work-tree", ROOT, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, "add", "--all", folder=ROOT)
    run(*git, "commit", "--quiet", "--message", "Now", folder=ROOT)
    return {
        "wheel": next(folder.glob("*.whl")),
        "sdist": next(folder.glob("*.tar.gz")),
        "git": f"git+{(folder / 'project.git').as_uri()}",
    }


@pytest.fixture(scope="module")
def installed(sources, tmp_path_factory):
    """A folder for each source, which holds this package alone."""
    folders = {name: tmp_path_factory.mktemp(name) for name in sources}
    for name, folder in folders.items():
        run(sys.executable, *PIP, "--no-deps", "--target", folder, sources[name], folder=folder)
    return folders


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_each_source_installs_all_the_code_and_assets(installed, source):
    def contents(folder, prefix=""):
        files = [
            one for one in folder.rglob("*") if one.is_file() and "__pycache__" not in one.parts
        ]
        return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    expected = contents(ROOT / "explainwidgets") | contents(ROOT / "templates", "templates/")
    assert contents(installed[source] / "explainwidgets") == expected


def test_an_installed_widget_answers_clicks(installed, browser, tmp_path):
    cell = WIDGET.format(folder=str(installed["wheel"]))
    with (
        jupyter_server(tmp_path, installed["wheel"]) as lab,
        lab.visit(browser, "voila", [cell]) as visit,
    ):
        verdict = visit.explorer(0).locator("[data-test=verdict]").first
        expect(verdict).to_have_text("Das Modell prognostiziert 10.", timeout=120_000)
        visit.explorer(0).get_by_text("›").first.click()
        expect(verdict).to_have_text("Das Modell prognostiziert 20.", timeout=120_000)


def test_a_plain_install_reads_workbooks_and_writes_parquet_reports_and_widgets(
    sources, browser, tmp_path
):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", *PIP, sources["wheel"], folder=tmp_path)
    X, y = loans()
    X.join(y).to_excel(tmp_path / "loans.xlsx")
    explain = ["explain", "loans.xlsx", "--target", "outcome", "--id", "loan", "-o", "why.parquet"]
    run(scripts / "explainwidgets", *explain, folder=tmp_path)
    held_out = pd.read_parquet(tmp_path / "why.parquet")["loan"]
    assert X.index.isin(held_out).mean() == pytest.approx(0.25, abs=0.01)
    run(scripts / "explainwidgets", "demo", "-o", "demo.html", folder=tmp_path)
    reader = Reader(browser, tmp_path, (tmp_path / "demo.html").read_text("utf-8"), "#cases")
    assert len(reader.listed()) == 25
    reader.close()
    run(scripts / "python", "-c", WIDGET.format(folder=str(tmp_path)), folder=tmp_path)
