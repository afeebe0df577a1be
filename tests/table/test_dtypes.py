"""The model gets what it was trained on, whatever the columns hold."""

import datetime as dt
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal

import explainwidgets as ew
from explainwidgets._language.formats import show_value

N = 40
STEPS = np.arange(N)
DAYS = pd.date_range("2024-01-01", periods=N, freq="3D")
ZOO = pd.DataFrame(
    {
        "int8": STEPS.astype("int8"),
        "huge": STEPS * 10**15 + 2**60 + 1,
        "float32": (STEPS / 7).astype("float32"),
        "infinite": [-np.inf, *(STEPS[2:] / 3), np.inf],
        "counts with gaps": [np.nan, *STEPS[1:] * 2.0],
        "nullable": pd.array([None, *STEPS[1:]], dtype="Int64"),
        "arrow": pd.array([None, *STEPS[1:] / 3], dtype="double[pyarrow]"),
        "decimal": [Decimal(int(step)) / 4 for step in STEPS],
        "flag": STEPS % 3 == 0,
        "maybe": pd.array([None, True] + [False] * (N - 2), dtype="boolean"),
        "day": DAYS.where(STEPS != 3),
        "zoned": DAYS.tz_localize("Europe/Paris"),
        "date": [dt.date(2024, 1, 1) + dt.timedelta(int(step)) for step in STEPS],
        "arrow date": pd.array(DAYS.date, dtype=pd.ArrowDtype(pa.date32())),
        "wait": pd.to_timedelta(STEPS, unit="D"),
        "month": pd.period_range("2020-01", periods=N, freq="M"),
        "text": ["a", "b", None, "c"] * (N // 4),
        "objects": pd.Series(["a", "b"] * (N // 2), dtype=object),
        "level": pd.Categorical(["lo", "hi"] * (N // 2), ["lo", "mid", "hi"], ordered=True),
        "empty": np.nan,
        "nothing": None,
    }
)


def strict(rows):
    """Fails on any column, order or dtype other than the reference's, and on impossible values."""
    assert list(rows.columns) == list(ZOO.columns)
    assert list(rows.dtypes) == list(ZOO.dtypes)
    for name in ["huge", "day", "zoned", "date", "arrow date", "wait", "month", "level"]:
        assert set(rows[name].dropna()) <= set(ZOO[name].dropna()), name
    assert (rows["counts with gaps"].dropna() % 1 == 0).all()
    assert rows[["empty", "nothing"]].isna().all(axis=None)
    return rows["int8"] * 1.0 + rows["zoned"].dt.month


@pytest.mark.parametrize(
    ("binning", "method"),
    [
        *[(binning, "difference") for binning in ["quantile", "uniform", "supervised"]],
        *[("quantile", ew.PredictionDifference(forget=f)) for f in ["mean", "conditional"]],
        ("quantile", "shapley"),
        ("quantile", "lime"),
    ],
)
def test_no_method_trips_a_model_that_checks_its_input(binning, method):
    results = ew.Explainer(strict, ew.Table(ZOO, binning=binning)).explain(ZOO[:3], method)
    sizes = results.contributions().abs().mean()
    assert sizes.idxmax() == "int8"
    assert np.isfinite(sizes).all()


def test_every_kind_of_value_and_interval_is_shown_as_people_write_it():
    results = ew.Explainer(strict, ew.Table(ZOO, bins=2)).explain(ZOO)
    long = results[0].to_frame().set_index("feature")["value"].map(show_value)
    shown = ["yes", "2024-01-01", "2024-01-01 CET", "0 days", "not provided"]
    assert long[["flag", "day", "zoned", "wait", "nullable"]].tolist() == shown
    levels = results.summary().query("scope == 'value'").groupby("feature")["value"].agg(list)
    assert levels["date"] == ["up to 2024-01-20", "after 2024-01-20"]
    assert levels["arrow date"] == ["up to 2024-02-27", "after 2024-02-27"]
    assert levels["level"] == ["lo", "hi"]
    assert levels["empty"] == levels["nothing"] == ["not provided"]


def test_a_row_as_a_series_and_a_frame_of_objects_are_restored_to_the_reference_dtypes():
    explainer = ew.Explainer(strict, ZOO)
    expected = explainer.explain(ZOO[:4]).contributions()
    assert_frame_equal(explainer.explain(ZOO[:4].astype(object)).contributions(), expected)
    assert_allclose(explainer.explain(ZOO.iloc[0]).contributions(), expected[:1])


@pytest.mark.parametrize("dtype", ["Int64", "int64[pyarrow]"])
def test_a_missing_value_is_one_more_value(dtype):
    X = pd.DataFrame({"a": pd.array([1, None, 3], dtype=dtype)})

    def model(rows):
        assert rows["a"].dtype == dtype
        return rows["a"].fillna(10)

    assert ew.Explainer(model, X).explain(X)[1].contributions()["a"] == pytest.approx(16 / 3)


@pytest.mark.parametrize("dtype", [object, "string"])
def test_none_and_nan_are_one_value_and_the_word_nan_another(dtype):
    X = pd.DataFrame({"t": pd.Series(["b", None, "a", np.nan, "NaN"], dtype=dtype)})
    summary = ew.Explainer(lambda rows: rows["t"].isna(), X).explain(X).summary()
    counts = summary[1:].set_index("value")["count"].to_dict()
    assert counts == {"a": 1, "b": 1, "NaN": 1, "not provided": 2}


def test_the_order_of_declared_levels_does_not_matter():
    X = pd.DataFrame({"c": pd.Categorical(list("abcab"))})
    explainer = ew.Explainer(lambda rows: rows["c"].cat.codes, X)
    reordered = X.assign(c=X["c"].cat.reorder_categories(list("cab")))
    assert_allclose(explainer.explain(reordered).contributions()["c"], X["c"].cat.codes - 0.8)


@pytest.mark.parametrize("dtype", ["category", object])
def test_an_unseen_level_is_explained_or_else_named_in_the_error(dtype):
    X = pd.DataFrame({"n": [1, 2], "city": pd.Series(["Oslo", "Rome"], dtype=dtype)})
    new = pd.DataFrame({"n": [1, 2, 1], "city": ["Rome", "Paris", "Oslo"]})
    results = ew.Explainer(lambda rows: rows["city"].astype(str).str.len(), X).explain(new)
    assert "city: Paris (+1" in results[1].describe()

    def fussy(rows):
        assert rows["city"].dtype == X["city"].dtype
        return [{"Oslo": 1, "Rome": 2}[city] for city in rows["city"]]

    with pytest.raises(ValueError, match=r"refuses 'Paris' in column 'city' \(instance 1\)"):
        ew.Explainer(fussy, X).explain(new)


def test_a_value_that_the_reference_dtype_cannot_hold_is_never_truncated():
    X = pd.DataFrame({"n": np.array([1, 2, 3], dtype="int8"), "t": list("abc")})
    explainer = ew.Explainer(lambda rows: rows["n"].fillna(-1), X)
    for values in ([2.5, np.nan, 1], [300, 1, 2]):
        results = explainer.explain(X.assign(n=values))
        assert_allclose(results.contributions()["n"], np.nan_to_num(values, nan=-1) - 2)
    with pytest.raises(ValueError, match=r"column 'n' is int8.*many"):
        explainer.explain(X.assign(n=["1", "many", "2"]))
