"""What is dropped to make the file small never changes what a reader sees."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import explainwidgets as ew
from explainwidgets._language.formats import amount, fixed, percent
from explainwidgets._language.styles import Style
from explainwidgets._report.packing.precision import chance_codes, trimmed
from explainwidgets._report.packing.size import estimated_bytes
from explainwidgets._report.packing.texts import LISTED, TextCoder

from .reader import stored

decimals = st.builds(
    lambda n, places: n / 10**places, st.integers(-(10**9), 10**9), st.integers(0, 9)
)


@settings(max_examples=200)
@given(st.lists(st.floats() | decimals | st.integers() | st.booleans() | st.text(), max_size=30))
@example([0.0, 1000.0, 999.95, 0.001, 9.9995, 1234.5, 19.99, 12345.60, 9999.996, 0.1 + 0.2, None])
@pytest.mark.parametrize(
    "style",
    [Style(), Style("USD", decimals=2), Style("", decimals=1, rounds=True, names={0: "no"})],
)
def test_coded_values_read_as_they_are_written(style, values):
    texts = TextCoder()
    coded = texts.values(values, style.show, style)
    listed = list(texts._places)
    read = [
        listed[digits]
        if form == LISTED
        else style.dress(fixed((-1) ** form * digits / 10 ** (form // 2), form // 2))
        for digits, form in zip(coded.digits.tolist(), coded.forms.tolist(), strict=True)
    ]
    assert read == [style.show(value) for value in values]


def test_trimmed_numbers_read_the_same_even_on_a_rounding_boundary():
    rng = np.random.default_rng(0)
    ordinary = rng.normal(size=3_000) * 10.0 ** rng.integers(-8, 2, 3_000)
    numbers = np.concatenate([ordinary, np.arange(-2_000, 2_000) / 20_000])
    short = trimmed(numbers, lambda some: [100 * some])
    assert [amount(100 * n) for n in short] == [amount(100 * n) for n in numbers]
    assert (short[:3_000] != ordinary).mean() > 0.95


@pytest.mark.parametrize("step", [0.01, 0.001, 1e-6])
def test_a_chance_code_reads_and_decides_like_its_probability(step):
    rare = 10 ** np.random.default_rng(0).uniform(-9, 0, 1_000)
    chances = np.concatenate([np.arange(101) / 100, rare, 1 - rare, [1e-12, 0.5 + 1e-12]])
    coded = chance_codes(chances, step) / round(4 / step)
    assert [percent(p, step) for p in coded] == [percent(p, step) for p in chances]
    thresholds = np.array([*(np.arange(1, 100) / 100), step, 3 * step])[:, None]
    np.testing.assert_array_equal(coded > thresholds, chances > thresholds)


def hard_to_compress(n_cases, n_features):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(n_cases, n_features)))
    weights = rng.normal(size=n_features) / 2

    def model(rows):
        return 1 / (1 + np.exp(-rows.to_numpy() @ weights))

    return ew.Explainer(model, X[:300], classes=[0, 1], progress=False), X


def test_a_thousand_cases_with_what_if_take_under_two_megabytes():
    html = ew.Report(*hard_to_compress(1_000, 20)).to_html()
    assert len(stored(html)["0/what-if/1"]) == 1_000 * 20 * 10
    assert len(html.encode()) < 2_000_000


def test_past_ten_thousand_cases_a_value_takes_under_ten_bytes_as_estimated():
    explainer, X = hard_to_compress(10_001, 12)
    report = ew.Report(explainer, X)
    size = len(report.to_html()) - len(ew.Report(explainer, X[:10]).to_html())
    assert "0/what-if/1" not in stored(report.to_html())
    assert size == pytest.approx(estimated_bytes(report._models), rel=0.15)
    assert size / X.size < 10


def test_too_many_cases_are_refused_before_any_is_explained():
    asked = []

    def model(rows):
        asked.append(len(rows))
        return rows[:, 0]

    X = np.zeros((500_000, 30), dtype=np.int8)
    explainer = ew.Explainer(model, X[:10])
    asked.clear()  # A new model is tried on its reference rows.
    with pytest.raises(ValueError, match=r"limit is 100 MB.*sample of up to 3\d0,000.*cases=False"):
        ew.Report(explainer, X)
    assert sum(asked) <= 10
    assert "500,000 cases" in repr(ew.Report(explainer, X, cases=False))
