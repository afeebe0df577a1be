"""The commands, and how they end."""

import os
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from .. import __version__
from .log import print_message
from .options import Method, Options, option, with_options

app = typer.Typer(
    help="Show why a model predicted what it did, straight from a data file.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_METHODS = "difference (the default), shapley or lime."


def main() -> None:
    """Run the command line."""
    # A scheduler stops a job with SIGTERM, which would otherwise leave the draft behind.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    app(prog_name="explainwidgets")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"explainwidgets {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        option("--version", "", "Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


@app.command(no_args_is_help=True, short_help="Write an offline HTML report on a data file.")
@with_options
def report(
    options: Options,
    output: Annotated[Path, option("--output -o", "FILE", "The .html file to write.")],
    method: Annotated[
        list[Method] | None, option("--method", "NAME", f"{_METHODS} Repeatable.")
    ] = None,
    title: Annotated[str | None, option("--title", "TEXT", "The report's heading.")] = None,
    no_cases: Annotated[
        bool, option("--no-cases", "", "Only the overview: no row's data is in the file.")
    ] = False,
    live: Annotated[
        bool, option("--live", "", "Put the model in the file, for readers to try any values.")
    ] = False,
    checks: Annotated[
        bool, option("--checks", "", "Add checks of the model and of its explanations.")
    ] = False,
    baseline: Annotated[
        Path | None, option("--baseline", "FILE", "Earlier rows. The report says what has changed.")
    ] = None,
) -> None:
    """Write one offline HTML file that explains a model and each of its predictions.

    Fit a random forest on three quarters of DATA, and report on the rest:
      explainwidgets report loans.csv --target outcome -o report.html

    Report on your own model, for all of DATA:
      explainwidgets report new.xlsx --model m.pkl --train loans.csv -o new.html
    """
    with _command_context():
        from .commands import write_report

        methods = [choice.value for choice in dict.fromkeys(method or [Method.difference])]
        write_report(
            options,
            output,
            methods,
            title=title,
            cases=not no_cases,
            live=live,
            checks=checks,
            baseline=baseline,
        )


@app.command(no_args_is_help=True, short_help="Write predictions and reasons as CSV or Parquet.")
@with_options
def explain(
    options: Options,
    output: Annotated[
        Path,
        option("--output -o", "FILE", "A .csv or .parquet file, or - for CSV on standard output."),
    ],
    method: Annotated[Method, option("--method", "NAME", _METHODS)] = Method.difference,
    reasons: Annotated[
        int | None,
        option("--reasons", "N", "Give up to N reasons, all for each row's own decision.", min=1),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        option("--exclude", "COLUMN", "With --reasons: never give it as one. Repeatable."),
    ] = None,
    bom: Annotated[
        bool, option("--bom", "", "Start CSV with a byte-order mark, so that Excel reads UTF-8.")
    ] = False,
) -> None:
    """Write each row's prediction, contributions and top reasons as CSV or Parquet.

    Explain your own model's predictions for all of DATA:
      explainwidgets explain new.csv --model m.pkl --train loans.csv -o why.csv

    Fit a random forest on past rows, and explain new ones:
      explainwidgets explain new.csv --train loans.csv --target outcome -o why.csv
    """
    with _command_context() as stdout:
        from .commands import write_table

        write_table(
            options, output, stdout, method.value, bom=bom, n_reasons=reasons, exclude=exclude or []
        )


@app.command()
def demo(
    output: Annotated[
        Path, option("--output -o", "FILE", "The file to write. Default: explainwidgets-demo.html.")
    ] = Path("explainwidgets-demo.html"),
) -> None:
    """Write a report on bundled real data, to see what one looks like."""
    with _command_context():
        from .commands import write_demo

        write_demo(output)


@contextmanager
def _command_context() -> Iterator[BinaryIO]:
    """Turn failures into short messages, and keep whatever a model prints off standard output."""
    stdout = sys.stdout.buffer
    try:
        with redirect_stdout(sys.stderr), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: print_message(f"Warning: {message}")
            yield stdout
    except BrokenPipeError:
        raise  # The reader has seen enough, as `head` does, and Typer ends quietly.
    except MemoryError:
        print_message("Error: Out of memory. Use fewer rows or columns.")
        raise typer.Exit(1) from None
    except (ValueError, TypeError, OSError, ImportError) as error:
        if os.environ.get("EXPLAINWIDGETS_TRACEBACK"):
            raise
        print_message(f"Error: {error}")
        raise typer.Exit(1) from None
