"""Real JupyterLab, Notebook 7 and Voilà on loopback, in a browser that can reach nothing else."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook

from tests.support import ROOT

PATIENCE_SECONDS = 120
#: Where each front end opens a notebook. Lab gets a workspace of its own, with no other tab.
ROUTES = {
    "lab": "lab/workspaces/{stem}/tree/{stem}.ipynb?",
    "notebook": "notebooks/{stem}.ipynb?",
    "voila": "voila/render/{stem}.ipynb?theme={theme}&",
}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


@dataclass
class Visit:
    """An open notebook, with the requests that tried to leave and the errors of its scripts."""

    page: object
    path: Path
    blocked: list = field(default_factory=list)
    errors: list = field(default_factory=list)

    def command(self, name, **arguments):
        """Run one of JupyterLab's or Notebook's commands, and wait for it."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def execute(self, code):
        """Run code in the notebook's kernel, without a cell."""
        script = """async (code) => {
          const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
          return (await kernel.requestExecute({ code }).done).content;
        }"""
        reply = self.page.evaluate(script, code)
        assert reply["status"] == "ok", reply

    def explorer(self, number):
        return self.page.locator(".ew-explorer").nth(number)

    def saved(self):
        self.command("docmanager:save")
        return nbformat.read(self.path, 4)


@dataclass
class Server:
    url: str
    token: str
    folder: Path
    numbers: count = field(default_factory=count)

    def set(self, plugin, **settings):
        """Choose user settings, which the next page to open will read."""
        package, name = plugin.split(":")
        path = self.folder / "settings" / package / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))

    @contextmanager
    def visit(self, browser, frontend, cells, *, theme="light", run=True, size=(1280, 1400)):
        """Open a new notebook of these sources, or a copy of a notebook, and run it."""
        stem = f"notebook{next(self.numbers)}"
        path = self.folder / "notebooks" / f"{stem}.ipynb"
        if isinstance(cells, list):
            cells = new_notebook(
                cells=list(map(new_code_cell, cells)), metadata={"kernelspec": KERNEL}
            )
        # Jupyter runs widgets only from the notebooks that their user has signed.
        with NotebookNotary(data_dir=str(self.folder / "data")) as notary:
            notary.sign(cells)
        nbformat.write(cells, path)
        self.set("@jupyterlab/apputils-extension:themes", theme=f"JupyterLab {theme.title()}")
        with browser.new_context(viewport={"width": size[0], "height": size[1]}) as context:
            context.set_default_timeout(PATIENCE_SECONDS * 1000)
            visit = Visit(context.new_page(), path)
            visit.page.on("pageerror", lambda error: visit.errors.append(error.stack))

            def block(route):
                visit.blocked.append(route.request.url)
                route.abort()

            context.route(re.compile(f"^(?!{re.escape(self.url)}|blob:|data:)"), block)
            route = ROUTES[frontend].format(stem=stem, theme=theme)
            visit.page.goto(f"{self.url}{route}token={self.token}")
            if frontend != "voila":
                visit.page.wait_for_function(
                    "window.jupyterapp?.shell.currentWidget?.sessionContext"
                    "?.kernelDisplayStatus === 'idle'"
                )
                if run:
                    visit.command("notebook:run-all-cells")
            yield visit


@contextmanager
def jupyter_server(folder, package=ROOT):
    """One server for all three front ends, with its files in `folder`. Its kernels end with it.

    They import explainwidgets from the folder `package`.
    """
    folder = Path(folder)
    for name in ("notebooks", "data"):
        (folder / name).mkdir(parents=True)
    homes = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
    }
    environment = os.environ | {name: str(folder / home) for name, home in homes.items()}
    options = [
        *["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"],
        f"--ServerApp.root_dir={folder / 'notebooks'}",
        "--ServerApp.jpserver_extensions=jupyter_lsp=False",
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        # These three would ask the internet for news, updates and extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            env=environment | {"PYTHONPATH": str(package)},
            stdout=log,
            stderr=log,
        )
    try:
        info = _server_info(process, folder)
        server = Server(info["url"], info["token"], folder)
        server.set("@jupyterlab/apputils-extension:notification", fetchNews="false")
        server.set("@jupyterlab/notebook-extension:tracker", windowingMode="none")
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def _server_info(process, folder):
    deadline = time.monotonic() + PATIENCE_SECONDS
    log = folder / "server.log"
    while "to stop this server" not in log.read_text():
        assert process.poll() is None, log.read_text()
        assert time.monotonic() < deadline, log.read_text()
        time.sleep(0.1)
    return json.loads(next(folder.glob("runtime/jpserver-*.json")).read_text())
