from pathlib import Path

from explainwidgets._cli.log import Log
from explainwidgets._cli.options import Options
from explainwidgets._cli.reading.columns import infer_schema, read_column
from explainwidgets._cli.reading.files import read_table

OWN = "--model model.joblib --train loans.csv"


def write(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def contributions(table):
    found = table.filter(like="contribution_")
    return found.rename(columns=lambda name: name.removeprefix("contribution_"))


def table_of(path, expected=("y",), **options):
    return read_table(Path(path), expected, Options(Path(path), **options), Log())


def typed(sheet, name):
    """A column as the default model gets it."""
    cells = sheet.cells(name)
    return read_column(cells, infer_schema(cells, for_user_model=False))
