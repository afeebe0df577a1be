"""The flags, the help, and the commands that the help and the manual show."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import joblib
import pandas as pd
import pytest
import skops.io
import typer
from sklearn.linear_model import LogisticRegression

from explainwidgets._cli.app import app
from tests.support import ROOT, need

MANUAL = (ROOT / "docs/cli.md").read_text("utf-8")
COMMANDS = typer.main.get_command(app).commands
OPTIONS = [option for command in COMMANDS.values() for option in command.params]
FLAGS = {flag for option in OPTIONS for flag in option.opts if "--" in flag}


def examples():
    texts = [MANUAL, *(command.help for command in COMMANDS.values())]
    lines = re.findall(r"^ *explainwidgets ([^#\n]+)", "\n".join(texts), re.M)
    return list(dict.fromkeys(map(str.strip, lines)))


def test_the_manual_names_every_flag_and_no_other():
    flags = set(re.findall(r"--[a-z][a-z-]*", MANUAL))
    assert flags == FLAGS


def test_no_message_names_a_flag_that_does_not_exist():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("explainwidgets/_cli/**/*.py"))
    named = set(re.findall(r"--[a-z]+(?:-[a-z]+)*", source))
    assert named - FLAGS == {"--help", "--version"}


@pytest.mark.parametrize("line", examples())
def test_an_example_runs_as_shown(cli, fitted, line):
    X, y, model = fitted
    need("openpyxl")
    pd.read_csv("new.csv").to_excel("new.xlsx", index=False)
    joblib.dump(model, "m.pkl")
    skops.io.dump(LogisticRegression().fit(X[["months"]], y), "rival.skops")
    said = cli.ok(line)
    output = Path("explainwidgets-demo.html" if line == "demo" else shlex.split(line)[-1])
    assert f"Wrote {output}" in said
    expected = {"demo": b"Whose diabetes will progress fast?", "report": b"months"}
    assert expected.get(line.split()[0], b"contribution_months") in output.read_bytes()


def test_help_loads_no_numeric_library_and_warns_of_pickles():
    line = [
        sys.executable,
        "-X",
        "importtime",
        "-X",
        "utf8",
        "-m",
        "explainwidgets",
        "report",
        "-h",
    ]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert loaded & {"typer", "numpy", "pandas", "sklearn", "altair"} == {"typer"}
    assert "pickle file runs code" in " ".join(re.findall(r"\w+", done.stdout))
