"""All that is made from an explainer has its language, and that language's numbers and dates."""

import datetime as dt
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from threading import Barrier

import numpy as np
import pandas as pd
import pytest
import vl_convert
from babel.numbers import format_currency, format_decimal
from bs4 import BeautifulSoup
from nbconvert import get_exporter
from nbformat.v4 import new_code_cell, new_notebook, new_output

import explainwidgets as ew
from explainwidgets._language.catalogue import LANGUAGES, Catalogue, using_catalogue
from explainwidgets._language.formats import fixed, in_words, money, percent, show_value
from tests.report.reader import Reader
from tests.widget.driving import User

X = pd.DataFrame({"area": [1.25, 2.5, 3.5, 6.5], "plot": [12_000.5, 1_000, 16_943, 1_000]})


def price(X):
    return 10_000 * X["area"] + X["plot"] / 10_000


def explainer(language, **options):
    return ew.Explainer(price, X, language=language, **options)


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_and_money_are_written_as_cldr_has_them(language):
    with using_catalogue(Catalogue(language)):
        for number in map(Decimal, ["0.25", "-16943.50", "1234567.89"]):
            expected = format_decimal(number, "#,##0.00", language)
            assert fixed(number, 2) == expected.replace("-", "−")
            for currency in ["USD", "EUR"]:
                expected = format_currency(number, currency, locale=language)
                assert money(number, currency, 2) == expected.replace("-", "−")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["2024-03-01 14:05", "2 days", "2019", "12,000", "0.5%", "$7,500", "CHF 5"]),
        ("de", ["01.03.2024 14:05", "2 Tage", "2019", "12.000", "0,5 %", "7.500 $", "5 CHF"]),
        ("es", ["1 mar 2024 14:05", "2 días", "2019", "12.000", "0,5 %", "7.500 US$", "5 CHF"]),
        ("fr", ["1 mars 2024 14:05", "2 jours", "2019", "12 000", "0,5 %", "7 500 $US", "5 CHF"]),
    ],
)
def test_values_follow_the_language(language, expected):
    values = [pd.Timestamp("2024-03-01 14:05"), pd.Timedelta(days=2), 2019, 12_000.0]
    with using_catalogue(Catalogue(language)):
        texts = [
            *map(show_value, values),
            percent(0.005, 0.001),
            money(7500, "USD"),
            money(5, "CHF"),
        ]
    assert [" ".join(text.split()) for text in texts] == expected


def test_a_list_of_decimal_commas_is_parted_by_semicolons():
    with using_catalogue(Catalogue("de")):
        assert in_words(["1,5", "2", "3"]) == "1,5; 2 und 3"
        assert in_words(["1", "2", "3"]) == "1, 2 und 3"


@pytest.mark.parametrize("n_jobs", [None, 2])
def test_sentences_follow_the_language_and_frames_keep_raw_values(n_jobs):
    german = explainer("de", n_jobs=n_jobs).explain(X)
    pd.testing.assert_frame_equal(german.to_frame(), explainer("en").explain(X).to_frame())
    # 65,000 against the 34,375 of the mean area.
    expected = "- area: 6,50 (+30.625; typisch: 3,00)"
    assert expected in pickle.loads(pickle.dumps(german))[3].describe()
    reason = german.reasons(1).iloc[3]
    assert (reason["value"], reason["text"]) == (6.5, "area: 6,50 (30.625 höher)")


def test_threads_in_different_languages_leave_each_other_alone():
    meeting = Barrier(len(LANGUAGES), timeout=60)

    def verdict(language):
        def model(rows):
            if not met:
                met.append(meeting.wait())  # All are now in the middle of a call.
            return price(rows)

        met = []
        results = ew.Explainer(model, X, language=language).explain(X)
        return results.summary()["value"][1], results[3].describe().split()[0]

    with ThreadPoolExecutor(len(LANGUAGES)) as pool:
        found = list(pool.map(verdict, LANGUAGES))
    assert found == [("1.25", "The"), ("1,25", "Das"), ("1,25", "El"), ("1,25", "Le")]


def test_what_is_shown_together_needs_one_language():
    mixed = {"a": explainer("en"), "b": explainer("de")}
    for make in [
        lambda: ew.Report(mixed, X),
        lambda: ew.ExplainerWidget(explainers=mixed, X=X),
        lambda: ew.charts.agreement([one.explain(X) for one in mixed.values()]),
        lambda: ew.Report(mixed["a"], X, checks=ew.audit(mixed["b"], X, only=["range"])),
    ]:
        with pytest.raises(ValueError, match="these have 'de' and 'en'"):
            make()


def test_a_chart_has_its_own_numbers_and_leaves_the_next_chart_alone():
    def texts(language):
        spec = ew.charts.instance(explainer(language).explain(X)[3]).to_dict()
        return set(BeautifulSoup(vl_convert.vegalite_to_svg(spec), "html.parser").stripped_strings)

    assert {"+30.625", "−0,67", "6,50"} <= texts("de")
    assert {"+30,625", "−0.67", "6.50"} <= texts("en")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_report_writes_the_languages_numbers_and_gives_programs_plain_ones(
    browser, tmp_path, language
):
    html = ew.Report(explainer(language), X, date=dt.date(2024, 3, 1)).to_html()
    reader = Reader(browser, tmp_path, html, "#instance=0", locale="en-US")
    shown = reader.page.locator("body").inner_text()
    assert format_decimal(12_000.5, locale=language) in shown
    assert format_decimal(-21_875, locale=language).replace("-", "−") in shown
    assert {"de": "1. März 2024", "es": "1 de marzo de 2024", "fr": "1 mars 2024"}[
        language
    ] in shown
    assert reader.page.locator("html").get_attribute("lang") == language
    reader.go("#cases")
    table = reader.download().sort_values("area")
    np.testing.assert_array_equal(table[["area", "plot"]], X)
    reader.close()


def test_an_explorer_keeps_its_language_between_clicks_and_in_an_export():
    german, english = (User(ew.ExplainerWidget(explainer(own), X)) for own in ["de", "en"])
    english.press("Next case")
    for _ in range(3):
        german.press("Nächster Fall")
    assert "65.000" in german.page.text
    assert "25,000" in english.page.text
    data, metadata = json.loads(json.dumps(german.widget._repr_mimebundle_()))
    cell = new_code_cell(outputs=[new_output("display_data", data, metadata=metadata)])
    html, _ = get_exporter("explainwidgets")().from_notebook_node(new_notebook(cells=[cell]))
    saved = BeautifulSoup(html, "html.parser").select_one("[data-test=explorer]")
    assert saved["lang"] == "de"
    assert {"+30.625", "Einfluss auf die Prognose"} <= set(saved.svg.stripped_strings)
