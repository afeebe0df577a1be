"""The options that `report` and `explain` share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from .._language.catalogue import Catalogue

Method = StrEnum("Method", ["difference", "shapley", "lime"])
TaskType = StrEnum("TaskType", ["classification", "regression"])
DecimalMark = StrEnum("DecimalMark", ["point", "comma"])
DateOrder = StrEnum("DateOrder", ["dmy", "mdy", "ymd"])


def option(flag: str, metavar: str, text: str, **settings: Any) -> Any:
    return typer.Option(*flag.split(), metavar=metavar, help=text, show_default=False, **settings)


_user_model = partial(option, rich_help_panel="Your own model")
_default_model = partial(option, rich_help_panel="The default model")
_file = partial(option, rich_help_panel="Unclear files (a message names the flag that you need)")


@dataclass(frozen=True)
class Options:
    """What to read and how. Each field is a parameter of both commands."""

    data: Annotated[Path, typer.Argument(metavar="DATA", help="A CSV, TSV, Excel or Parquet file.")]
    target: Annotated[
        str | None, option("--target", "COLUMN", "The outcome. Optional with --model.")
    ] = None
    id_column: Annotated[
        str | None, option("--id", "COLUMN", "The column that names each row.")
    ] = None
    target_class: Annotated[
        str | None,
        option("--target-class", "CLASS", "The class to explain. Default: the second of two."),
    ] = None
    class_labels: Annotated[
        str | None,
        option("--class-labels", "A,B", "Names for the classes in order, as No,Yes for 0 and 1."),
    ] = None
    labels: Annotated[
        Path | None,
        option("--labels", "FILE", "Names and units for readers: column, value, label, unit."),
    ] = None
    decision_threshold: Annotated[
        float | None,
        option(
            "--decision-threshold",
            "CHANCE",
            "Of two classes, predict the explained one above this chance or score, such as 0.2.",
        ),
    ] = None
    language: Annotated[
        str, option("--language", "CODE", "en, de, es, fr, or your own catalogue. Default: en.")
    ] = "en"
    hide: Annotated[
        list[str] | None,
        option("--hide", "COLUMN", "Keep its values out of the output. Repeatable."),
    ] = None
    sample: Annotated[
        int | None, option("--sample", "N", "Explain only N rows, drawn at random.", min=1)
    ] = None
    seed: Annotated[int, option("--seed", "N", "The random seed. Default: 0.", min=0)] = 0
    jobs: Annotated[int | None, option("--jobs", "N", "Workers; -1 for one per core.")] = None

    models: Annotated[
        list[Path] | None,
        _user_model(
            "--model",
            "FILE",
            "A fitted model: .skops, .joblib, .pkl, XGBoost's .json or .ubj, LightGBM's .txt, "
            "CatBoost's .cbm. Repeat it to compare. Loading a joblib or pickle file runs code: "
            "use only files that you trust.",
        ),
    ] = None
    train: Annotated[
        Path | None,
        _user_model(
            "--train",
            "FILE",
            "The data that the model was trained on. Without --model, the default model is "
            "fitted on it, and all of DATA is explained.",
        ),
    ] = None
    model_output: Annotated[
        str | None,
        _user_model(
            "--model-output", "N", "Of a model with several targets, the one to explain, from 0."
        ),
    ] = None
    trust: Annotated[
        str | None, _user_model("--trust", "TYPE,TYPE", "Let a skops file load these types.")
    ] = None

    task: Annotated[
        TaskType | None,
        _default_model(
            "--task", "TASK", "classification or regression. Default: as the target suggests."
        ),
    ] = None
    drop: Annotated[
        list[str] | None, _default_model("--drop", "COLUMN", "Leave it out. Repeatable.")
    ] = None
    keep: Annotated[
        list[str] | None,
        _default_model(
            "--keep", "COLUMN", "Use it though it looks like an identifier. Repeatable."
        ),
    ] = None

    encoding: Annotated[
        str | None, _file("--encoding", "NAME", "DATA's, such as cp1252. Default: UTF-8.")
    ] = None
    train_encoding: Annotated[
        str | None, _file("--train-encoding", "NAME", "The same for --train.")
    ] = None
    sheet: Annotated[str | None, _file("--sheet", "NAME", "DATA's sheet in a workbook.")] = None
    train_sheet: Annotated[str | None, _file("--train-sheet", "NAME", "The same for --train.")] = (
        None
    )
    columns: Annotated[
        str | None, _file("--columns", "A,B,C", "Names for a file that has no header.")
    ] = None
    delimiter: Annotated[
        str | None, _file("--delimiter", "CHAR", "What separates cells: a character, or 'tab'.")
    ] = None
    no_quotes: Annotated[
        bool, _file("--no-quotes", "", "Read quotation marks as ordinary text.")
    ] = False
    decimal: Annotated[
        DecimalMark | None, _file("--decimal", "MARK", "point or comma, for numbers like 1.234.")
    ] = None
    date_order: Annotated[
        DateOrder | None,
        _file("--date-order", "ORDER", "dmy, mdy or ymd, for dates like 01/02/03."),
    ] = None
    missing: Annotated[
        list[str] | None, _file("--missing", "TEXT", "This text means no value. Repeatable.")
    ] = None
    as_text: Annotated[
        list[str] | None,
        _file("--as-text", "COLUMN", "Read it as text, as spelt. Repeatable."),
    ] = None

    @property
    def output(self) -> int | str | None:
        """--model-output as `Explainer` takes it."""
        typed = self.model_output
        return int(typed) if typed is not None and typed.isdecimal() else typed

    @cached_property
    def catalogue(self) -> "Catalogue":
        from .._language.reading import read_language

        return read_language(self.language)


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of `Options` in place of a command's first parameter."""
    shared = inspect.signature(Options).parameters
    own = list(inspect.signature(command).parameters.values())[1:]

    def run(**given: Any) -> None:
        options = Options(**{name: given.pop(name) for name in shared})
        command(options, **given)

    first, second, *rest = shared.values()
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (first, second, *own, *rest)]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    return run


def comma_list(text: str | None) -> list[str]:
    """The items of an option such as "a, b"."""
    return [item.strip() for item in (text or "").split(",") if item.strip()]
