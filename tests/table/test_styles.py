"""Units, value labels, and one way of writing each column."""

import re

import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets._explainer import engine_of
from explainwidgets._language.catalogue import using_catalogue
from explainwidgets._language.styles import Style

HOMES = pd.DataFrame(
    {
        "loan": [7_500, 16_300, 900, 45_000],
        "area": [1_991, 850, 1_200, 2_400],
        "built": [1932, 1990, 2001, 1975],
        "parcel": [533_350_090, 526_301_100, 527_105_010, 528_000_001],
        "fee": [70.3, 19.95, 20.0, 104.8],
        "job": ["Mgr", "Self", "Mgr", "Self"],
        "grade": [1, 2, 2, 3],
    }
)


def price(rows):
    return rows["loan"] + 3 * rows["area"] + 5_000 * (rows["job"] == "Mgr")


def texts(table, **options):
    explainer = ew.Explainer(price, table, **options)
    with using_catalogue(explainer._language):
        return dict(zip(HOMES, engine_of(explainer).split(HOMES[:1]).part_texts(0), strict=True))


def test_each_column_has_one_style():
    shown = texts(HOMES)
    assert [shown[name] for name in ("loan", "built", "fee")] == ["7,500", "1932", "70.30"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["$7,500", "1,991 sq ft", "1932", "533350090", "70.30%", "Manager", "poor"]),
        ("de", ["7.500 $", "1.991 sq ft", "1932", "533350090", "70,30 %", "Manager", "poor"]),
    ],
)
def test_units_and_value_labels_are_written_as_the_language_does(language, expected):
    table = ew.Table(
        HOMES,
        units={"loan": "USD", "area": "sq ft", "built": "", "parcel": "", "fee": "%"},
        value_labels={"job": {"Mgr": "Manager"}, "grade": {1: "poor", 3: "good"}},
    )
    shown = texts(table, language=language).values()
    assert [text.replace("\xa0", " ") for text in shown] == expected


def test_sentences_have_units_and_frames_keep_raw_values():
    table = ew.Table(HOMES, units={"loan": "EUR"}, value_labels={"job": {"Mgr": "Manager"}})
    results = ew.Explainer(price, table, unit="USD").explain(HOMES)
    said = results[0].describe()
    assert "The model predicts $18,473." in said
    assert "job: Manager (+$2,500" in said
    assert "loan: €7,500 (−$9,925" in said
    assert list(results[:1].reasons(2)["value"]) == [7_500, "Mgr"]


@pytest.mark.parametrize("seed", range(5))
def test_no_case_seems_to_be_in_the_wrong_interval(seed):
    rng = np.random.default_rng(seed)
    column = rng.lognormal(size=600) * 10.0 ** rng.integers(-3, 4) - seed % 2
    X = pd.DataFrame({"x": column})
    (feature,) = engine_of(ew.Explainer(lambda rows: rows["x"], X[:300])).space.features
    near = np.concatenate([column, feature.cuts * (1 + 1e-9), feature.cuts * (1 - 1e-9)])

    def numbers(text):
        return [float(n) for n in re.findall(r"-?[\d.]+", text.replace("−", "-").replace(",", ""))]

    for value, level in zip(near, feature.locate(pd.DataFrame({"x": near})), strict=True):
        label, (shown,) = feature.levels[level], numbers(feature.show(value))
        ends = [-np.inf] * bool(level == 0) + numbers(label) + [np.inf] * label.endswith("or more")
        assert ends[0] <= shown <= ends[1], (value, label)
        assert len(feature.show(value)) <= 9


def test_an_interval_of_zeros_alone_is_called_zero():
    X = pd.DataFrame({"late": [0] * 60 + list(range(1, 20))})
    assert engine_of(ew.Explainer(lambda rows: rows["late"], X)).space.features[0].levels[0] == "0"


def test_a_small_value_keeps_two_digits_and_advice_keeps_all():
    style = Style(decimals=1, rounds=True)
    assert [style.show(n) for n in (0.00123, 0.5, 34.96)] == ["0.0012", "0.5", "35.0"]
    assert style.show(34.96, exactly=True) == "34.96"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": {"job": {"Mgr": "Manager"}}}, "pass that as value_labels"),
        ({"value_labels": {"job": "Job"}}, "pass that as labels"),
        ({"value_labels": {"grade": {"1": "poor"}}}, "its values are 1, 2"),
        ({"value_labels": {"job": {"Mgr": "Boss", "Self": "Boss"}}}, "could not tell them apart"),
        ({"units": {"job": "USD"}}, "holds no numbers"),
        ({"units": {"lone": "USD"}}, "'loan'"),
        ({"units": {"loan": None}}, "must be text"),
    ],
)
def test_bad_names_and_units_are_refused(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ew.Table(HOMES, **options)


def test_a_classifier_has_no_unit():
    with pytest.raises(ValueError, match="unit is for a regression"):
        ew.Explainer(lambda rows: rows["grade"] / 4, HOMES, classes=["a", "b"], unit="USD")
