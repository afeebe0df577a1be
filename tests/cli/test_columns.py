"""Cells become the numbers, dates and levels that they stand for, or stop the run."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from explainwidgets._cli.log import Log
from explainwidgets._cli.options import DateOrder, DecimalMark, Options
from explainwidgets._cli.reading.columns import ColumnSchema, read_column, warn_if_numeric
from explainwidgets._cli.reading.table import RawTable
from tests.cli.helpers import typed

NAN = np.nan
MANY = [str(number) for number in range(20)]


def sheet(x, delimiter=";", beside=None, dtype="string[pyarrow]", **options):
    frame = pd.DataFrame({"x": x, "y": beside or "a"}, range(2, len(x) + 2), dtype=dtype)
    return RawTable("a.csv", Options("a.csv", **options), Log(), frame, "line", delimiter)


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1.5", " ", "?", "n/a", "NaN"], [1.5, NAN, NAN, NAN, NAN]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["1\xa0234,5", "1'000"], [1234.5, 1000]),
        (["12,34,567.5", "+.5", "−3", "1E3", "１２"], [1234567.5, 0.5, -3, 1000, 12]),
        (["€5", "-€7.25", "3 €"], [5, -7.25, 3]),
        (["(1,200.50)", "7.25-", "($3)", "4"], [-1200.5, -7.25, -3, 4]),
        (["12%", "7.5 %", "0"], [0.12, 0.075, 0]),
    ],
    ids=str,
)
def test_numbers_are_read_as_written(cells, numbers):
    assert_array_equal(typed(sheet(cells), "x"), numbers)


@given(st.lists(st.integers(-(10**11), 10**11), min_size=1), st.sampled_from([",.", ".,", " ,"]))
def test_any_amounts_survive_any_convention(cents, marks):
    texts = [f"{amount / 100:,.2f}".translate(str.maketrans(",.", marks)) for amount in cents]
    assert list(typed(sheet(texts), "x")) == [amount / 100 for amount in cents]


@pytest.mark.parametrize(
    ("context", "first"),
    [
        ({"decimal": DecimalMark.comma}, 1234),
        ({"decimal": DecimalMark.point, "beside": "0,5"}, 1.234),
        ({"beside": "0,5"}, 1234),
        ({"beside": "0.5"}, 1.234),
        ({"delimiter": ","}, 1.234),
        ({"dtype": object, "x": [1.234, "2"]}, 1.234),
    ],
    ids=str,
)
def test_an_unclear_mark_is_settled_by_the_flag_or_by_the_file(context, first):
    assert typed(sheet(**{"x": ["1.234", "2"]} | context), "x")[0] == first


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["2", "1.234"], r"'1.234' \(line 3\), which could be 1.234 or 1234.*--decimal"),
        (["1.5", "2,5"], r"point in '1.5' \(line 2\) but a decimal comma in '2,5'"),
        ([*MANY, "about 5"], r"'about 5' \(line 22\).*--missing 'about 5'.*--as-text 'x'"),
        (MANY + ["unknown"] * 30, "should hold numbers, but has 'unknown'"),
        (["kg", *MANY], "If that row holds units"),
        ([*MANY, "inf"], "has 'inf'"),
        ([*MANY, "1e999"], "has '1e999'"),
        (["$5", "€5"], r"mixes \$ and €"),
        (["5%", "0.05"], "mixes % and '0.05'"),
        (["01/02/2024", "03/04/2024"], "--date-order dmy or --date-order mdy"),
        (["31/01/24", "24-Mar-21"], "whose year has two digits"),
        (["13/02/2024", "02/13/2024"], "day first in '13/02/2024'.*month first"),
        (["2024-01-31", "2024-02-30"], "should hold dates, but has '2024-02-30'"),
        (["2024-01-31", "2024-01-30", "45322"], "spreadsheet's day count"),
        (["2024-01-31 10:00Z", "2024-01-31 10:00"], "time zone"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_nothing_is_guessed(cells, message):
    with pytest.raises(ValueError, match=message):
        typed(sheet(cells), "x")


def test_flags_settle_a_word_among_numbers():
    cells = [*MANY, "Unknown"]
    assert_array_equal(typed(sheet(cells, missing=["unknown"]), "x"), [*range(20), NAN])
    assert list(typed(sheet(cells, as_text=["X"]), "x")) == cells


@pytest.mark.parametrize(
    "cells",
    [["0", "1", "3+", "3+", "2"], ["01", "02"], ["5 kg", "7 kg"], MANY + list("abcd") * 9],
    ids=["open end", "codes", "units", "mostly words"],
)
def test_numbers_never_become_text_silently(cells, capsys):
    assert list(typed(sheet(cells), "x")) == cells
    warn_if_numeric(sheet(cells).cells("x"))
    assert "read as categories, not numbers, because of" in capsys.readouterr().err


@pytest.mark.parametrize(
    "spelling",
    ["%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%b-%Y", "%B %d, %Y", "%m/%d/%Y %I:%M %p"],
)
def test_one_clear_date_settles_its_column(spelling):
    dates = pd.to_datetime(["2024-01-02", "2023-03-31", "2024-02-01"])
    assert list(typed(sheet(list(dates.strftime(spelling))), "x")) == list(dates)


@pytest.mark.parametrize(
    ("order", "cells", "dates"),
    [
        ("dmy", ["01/02/2024", "2024-01-02", ""], ["2024-02-01", "2024-01-02", None]),
        ("dmy", ["01/02/2024", "01/31/2024"], ["2024-01-02", "2024-01-31"]),
        ("dmy", ["01.02.03", "24-Mar-69"], ["2003-02-01", "1969-03-24"]),
        ("mdy", ["1/2/03 9:30 PM"], ["2003-01-02 21:30"]),
        ("ymd", ["01/02/03"], ["2001-02-03"]),
    ],
    ids=str,
)
def test_the_date_order_settles_only_what_a_column_leaves_open(order, cells, dates):
    read = typed(sheet(cells, date_order=DateOrder(order)), "x")
    assert list(read) == list(pd.to_datetime(dates))


def test_time_zones_are_converted_and_never_assumed():
    zoned = ColumnSchema("date", tz="Europe/Oslo")
    assert read_column(sheet(["2024-01-02T10:00-05:00"]).cells("x"), zoned)[0].hour == 16
    with pytest.raises(ValueError, match="names no time zone, but the training data does"):
        read_column(sheet(["2024-01-02 10:00"]).cells("x"), zoned)


@pytest.mark.parametrize("word", ["none", "None", "NA", "null"])
def test_words_for_nothing_stay_levels(word):
    read = typed(sheet([word, "bank", "?", ""]), "x")
    assert list(read.fillna("gap")) == [word, "bank", "gap", "gap"]


def test_spellings_merge_aloud_unless_asked_not_to(capsys):
    cells = ["OSLO", "Oslo", "Oslo ", "Rome"]
    assert list(typed(sheet(cells), "x")) == ["Oslo", "Oslo", "Oslo", "Rome"]
    assert "read 'OSLO' as 'Oslo'. If they differ, pass --as-text 'x'" in capsys.readouterr().err
    assert list(typed(sheet(cells, as_text=["x"]), "x")) == ["OSLO", "Oslo", "Oslo", "Rome"]


def test_a_spelling_between_two_known_levels_is_refused():
    with pytest.raises(ValueError, match="could be any of 'none', 'None'"):
        read_column(sheet(["NONE"]).cells("x"), ColumnSchema("text", ["none", "None"]))


def test_a_new_level_is_kept_and_counted(capsys):
    read = read_column(
        sheet(["Olso", "Rome", "Olso"]).cells("x"), ColumnSchema("text", ["Oslo", "Rome"])
    )
    assert list(read) == ["Olso", "Rome", "Olso"]
    assert "2 rows with a value that the model was not trained on" in capsys.readouterr().err
