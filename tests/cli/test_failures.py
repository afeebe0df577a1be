"""Mistakes, interrupts and exit codes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import joblib
import pytest
from sklearn.linear_model import LogisticRegression

from explainwidgets._cli import rows
from tests.cli.helpers import OWN, write
from tests.support import ROOT

COMMAND = [sys.executable, "-m", "explainwidgets"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("loan.csv --target outcome", "loan.csv does not exist. Did you mean 'loans.csv'?"),
        (". --target outcome", "not an ordinary file"),
        ("loans.csv", "--target"),
        ("loans.csv --target outcom", "no column 'outcom'. Did you mean 'outcome'?"),
        ("loans.csv --target outcome --drop nois", "Did you mean 'noise'?"),
        ("loans.csv --target outcome --as-text jobs", "Did you mean 'job'?"),
        ("loans.csv --target outcome --encoding nope", "Unknown encoding 'nope'"),
        ("loans.csv --target outcome --class-labels a,b,c", "has the classes 'default', 'repaid'"),
        ("loans.csv --target noise --target-class 1", "predicts a number"),
        ("new.csv --model model.joblib", "--model needs --train"),
        (f"new.csv {OWN} --target job", "takes 'job' as input"),
        (f"new.csv {OWN} --id lone", "Did you mean 'loan'?"),
        (f"new.csv {OWN} --hide incom", "Did you mean 'income'?"),
        (f"new.csv {OWN} --hide loan --id loan", "cannot both"),
        (f"new.csv {OWN} --target-class repayed", "Did you mean 'repaid'?"),
        (f"new.csv {OWN} --jobs 0", "--jobs is 0"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_gets_one_line_and_leaves_the_output_whole(cli, arguments, message):
    write("out.csv", "earlier")
    before = sorted(Path().iterdir())
    assert message in cli.error(f"explain {arguments} -o out.csv")
    assert (Path("out.csv").read_text(), sorted(Path().iterdir())) == ("earlier", before)


@pytest.mark.parametrize("output", ["new.csv", "./loans.csv", "model.joblib", "link.csv"])
def test_an_input_is_never_the_output(cli, output):
    os.link("new.csv", "link.csv")
    assert "is also an input" in cli.error(f"explain new.csv {OWN} -o {output}")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("report -o out.csv", "must end in .html"),
        ("explain -o out.xlsx", "must end in .csv or .parquet"),
        ("explain -o nowhere/out.csv", "does not exist"),
    ],
)
def test_a_bad_output_is_refused_before_the_data_is_read(cli, command, message):
    assert message in cli.error(f"{command} loans.csv --target absent")


@pytest.mark.parametrize("output", ["out.csv", "out.parquet"])
def test_an_interrupt_between_chunks_leaves_the_output_whole(cli, monkeypatch, output):
    def interrupted(*arguments, chunks=rows.chunks):
        yield next(chunks(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(rows, "chunks", interrupted)
    write(output, "earlier")
    before = sorted(Path().iterdir())
    assert cli.run(f"explain new.csv {OWN} -o {output}").exit_code == 130
    assert (Path(output).read_text(), sorted(Path().iterdir())) == ("earlier", before)


class Stopped(LogisticRegression):
    """Its process gets SIGTERM while the output is being written."""

    def predict_proba(self, X):
        if any(Path().glob(".explainwidgets-*")):
            signal.raise_signal(signal.SIGTERM)
        return super().predict_proba(X)


def test_a_job_that_is_stopped_cleans_up(cli, fitted):
    X, y, _ = fitted
    joblib.dump(Stopped().fit(X[["months"]], y), "model.joblib")
    write("out.csv", "earlier")
    before = sorted(Path().iterdir())
    line = [*COMMAND, *f"explain new.csv {OWN} -o out.csv".split()]
    done = subprocess.run(line, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert (done.returncode, done.stderr) == (143, b"")
    assert (Path("out.csv").read_text(), sorted(Path().iterdir())) == ("earlier", before)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output_is_named(cli):
    line = [*COMMAND, *f"explain new.csv {OWN} -o -".split()]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode != 0
    assert "Standard output cannot be written (no space left on device)" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no EPIPE")
def test_a_closed_pipe_ends_quietly(cli):
    reader, writer = os.pipe()
    os.close(reader)
    line = [*COMMAND, *f"explain new.csv {OWN} -o -".split()]
    done = subprocess.run(line, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == 1
    assert b"Error" not in done.stderr


@pytest.mark.parametrize("output", ["out.csv", "out.parquet"])
def test_a_write_that_fails_midway_names_the_output(cli, output):
    resource = pytest.importorskip("resource")
    cli.ok(f"explain new.csv {OWN} -o {output}")
    earlier, limits = Path(output).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(earlier), limits[1]))
    try:
        message = cli.error(f"explain loans.csv {OWN} -o {output}")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert f"{output} cannot be written (file too large)" in message
    assert Path(output).read_bytes() == earlier
