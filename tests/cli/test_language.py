"""`--language` is for readers: the terminal and the columns for programs stay as they are."""

import re
from pathlib import Path

import pandas as pd

from .helpers import OWN


def test_a_report_and_its_notes_follow_the_language(cli):
    said = cli.ok("report loans.csv --target outcome --language de -o report.html")
    html = Path("report.html").read_text(encoding="utf-8")
    assert "The other 30 rows, a random quarter" in said
    assert "Die übrigen 30 Zeilen, ein zufälliges Viertel" in html
    assert "<title>Was „outcome“ vorhersagt</title>" in html
    assert "ein Sprachmodell aus dem Englischen übersetzt" in html


def test_a_table_changes_only_in_its_sentences(cli):
    english, german = (cli.table(f"new.csv {OWN} --language {own}") for own in ["en", "de"])
    words = ["reason_1", "reason_2", "reason_3", "caveat"]
    pd.testing.assert_frame_equal(german.drop(columns=words), english.drop(columns=words))
    assert all(re.search(r"\([-+][\d,]+ Punkte?\)$", text) for text in german["reason_1"])


def test_an_unknown_language_is_refused_before_the_data_is_read(cli):
    error = cli.error("report loans.csv --target y --language it -o r.html")
    assert "'it', but must be one of" in error
