"""What the commands do once their arguments are parsed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO

from .._language.catalogue import say, using_catalogue
from .._utils.files import check_destination, naming_errors, replacing
from .._utils.validation import counted
from .default_model import default_model_job
from .job import Job, check_chance
from .log import Log, print_message
from .options import Options
from .reading.files import check_file
from .reading.spelling import find_name
from .user_model import user_model_job

_HTML_SUFFIXES = (".html", ".htm")


def write_report(
    options: Options,
    output: Path,
    methods: list[str],
    *,
    title: str | None,
    cases: bool,
    live: bool,
    checks: bool,
    baseline: Path | None,
) -> None:
    from .._report import Report

    _check_paths(options, output, _HTML_SUFFIXES, baseline)
    if live and options.hide:
        raise ValueError(
            "--live cannot go with --hide: the page needs every value of a case to work out the "
            "model's answer. Leave one of them out, or list nobody with --no-cases."
        )
    log = Log()
    job = _prepare(options, log)
    earlier = None if baseline is None else job.read_like_cases(baseline)
    explainers = dict(job.explainers)  # A lone model goes by its kind, not by its file.
    with using_catalogue(options.catalogue):
        title = title or (options.target and say("note-title", target=options.target))
        description, notes = None if options.models else say("note-fitted-here"), log.notes()
    try:
        report = Report(
            explainers.popitem()[1] if len(options.models or []) == 1 else explainers,
            job.X,
            job.y,
            methods=methods,
            title=title,
            description=description,
            notes=notes,
            hide=job.hidden,
            cases=cases,
            live=live,
            checks=checks,
            baseline=earlier,
        )
    except ValueError as error:
        in_flags = (
            str(error).replace("cases=False", "--no-cases").replace("baseline n", "--baseline n")
        )
        in_flags = in_flags.replace("live=True", "--live")
        raise ValueError(in_flags.replace("a sample of up to", "--sample with up to")) from error
    report.save(output)
    print_message(f"Wrote {output}, on {counted(len(job.X), 'row')}.")


def write_table(
    options: Options,
    output: Path,
    stdout: BinaryIO,
    method: str,
    *,
    bom: bool,
    n_reasons: int | None,
    exclude: list[str],
) -> None:
    from .rows import chunks
    from .writers import write_csv, write_parquet

    to_stdout = str(output) == "-"
    _check_paths(options, None if to_stdout else output, (".csv", ".parquet", ".pq"))
    is_csv = to_stdout or output.suffix.lower() == ".csv"
    if bom and not is_csv:
        raise ValueError(f"--bom is for CSV, but the output is {output}. Leave it out.")
    if exclude and n_reasons is None:
        raise ValueError("--exclude keeps columns out of a decision's reasons. Add --reasons 4.")
    write = partial(write_csv, bom=bom) if is_csv else write_parquet
    job = _prepare(options, Log())
    excluded = [find_name(name, list(job.X.columns), "The model") for name in exclude]
    pieces = chunks(job, method, n_reasons, excluded)
    if to_stdout:
        with naming_errors("Standard output", "What it holds is incomplete."):
            write(pieces, stdout)
        return
    with replacing(output) as draft, draft.open("wb") as file:
        write(pieces, file)
    print_message(f"Wrote {output}, on {counted(len(job.X), 'row')}.")


def write_demo(output: Path) -> None:
    from .demo import demo_report

    _check_output(output, _HTML_SUFFIXES)
    path = demo_report().save(output)
    print_message(f"Wrote {output}. Open it in a browser: {path.as_uri()}")


def _prepare(options: Options, log: Log) -> Job:
    _ = options.catalogue  # A broken one is refused before any work.
    if options.jobs == 0:
        raise ValueError("--jobs is 0: give a number of workers, or -1 for one per core.")
    if not options.models:
        check_chance(options)
        if options.model_output is not None:
            raise ValueError("--model-output picks a target of your own --model. Leave it out.")
    return (user_model_job if options.models else default_model_job)(options, log).finalize()


def _check_paths(
    options: Options, output: Path | None, suffixes: Sequence[str], other: Path | None = None
) -> None:
    """Refuse what can be refused before any work."""
    for path in filter(
        None, [options.data, options.train, options.labels, other, *(options.models or [])]
    ):
        check_file(path)
        if output is not None and (real := output.expanduser()).exists() and real.samefile(path):
            raise ValueError(f"{output} is also an input. Give the output another name.")
    if output is not None:
        _check_output(output, suffixes)


def _check_output(output: Path, suffixes: Sequence[str]) -> None:
    check_destination(output)
    if output.suffix.lower() not in suffixes:
        raise ValueError(f"The output is {output}, but must end in {' or '.join(suffixes[:2])}.")
