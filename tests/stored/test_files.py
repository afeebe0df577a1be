"""`save` and `load`."""

import datetime as dt
import enum
import json
import pickle
import uuid
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from pandas.testing import assert_frame_equal

import explainwidgets as ew
from explainwidgets._results.saving import archive
from explainwidgets._utils.stored import RECORDS

from .samples import IMAGES, NUMBERS, ROWS, SAMPLES, TEXTS, either, table

pytestmark = pytest.mark.filterwarnings("error:.*got no reason")

VERSION_1 = Path(__file__).parent / "version_1"


def assert_same(loaded, results):
    assert_frame_equal(loaded.predictions, results.predictions)
    for evaluator in results.evaluators:
        for read in ("contributions", "errors", "summary", "to_frame", "reasons"):
            frames = (getattr(own, read)(evaluator=evaluator) for own in (loaded, results))
            assert_frame_equal(*frames, check_exact=True)
    assert [one.describe() for one in loaded] == [one.describe() for one in results]


def members(path):
    with ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def rewritten(path, method=ZIP_DEFLATED, **changes):
    held = members(path)
    with ZipFile(path, "w", method) as file:
        for name, data in held.items():
            file.writestr(name, changes.get(name.partition(".")[0], data))
    return path


@pytest.fixture
def saved(tmp_path):
    return table().save(tmp_path / "loans.ewr")


@pytest.mark.parametrize("name", SAMPLES)
def test_loaded_results_give_the_same_frames_sentences_and_charts(name, tmp_path):
    results = SAMPLES[name]()
    loaded = ew.load(results.save(tmp_path / "results"))
    assert_same(loaded, results)
    charts = [ew.charts.instance(own[1]).to_dict(validate=False) for own in (loaded, results)]
    assert charts[0] == charts[1]
    assert_same(ew.load(loaded[::-1].save(tmp_path / "again")), results[::-1])


@pytest.mark.parametrize("name", SAMPLES)
def test_files_of_version_1_open_whole(name):
    loaded = ew.load(VERSION_1 / f"{name}.ewr")
    expected = json.loads((VERSION_1 / "contributions.json").read_text())[name]
    np.testing.assert_array_equal(loaded.contributions(), np.array(expected, dtype=float))
    assert all(one.describe() and one.to_dict() for one in loaded)
    ew.charts.instance(loaded[0])


def test_version_1_keeps_its_instances_language_cut_off_and_stand_ins():
    rows, texts, images, stood_in = (
        ew.load(VERSION_1 / f"{name}.ewr")
        for name in ("difference", "texts", "images", "stand-ins")
    )
    assert_frame_equal(
        rows._data.instances.frame,
        ROWS,
        check_dtype=False,
        check_index_type=False,
        check_column_type=False,
        check_categorical=False,
    )
    assert "Chef" in rows[1].describe()
    assert "30\u00a0%" in rows[1].describe()
    assert [item.text for item in texts._data.instances.items] == TEXTS
    np.testing.assert_array_equal([i.pixels.array for i in images._data.instances.items], IMAGES)
    assert "Shapley" in stood_in[3].describe()


def test_every_class_that_a_file_may_hold_is_in_a_kept_file():
    kept = b"".join(members(path)["results.json"] for path in VERSION_1.glob("*.ewr"))
    assert {r.name for r in RECORDS.values() if f'{{"{r.name}":'.encode() not in kept} == set()


ODD_VALUES = {
    "float32": np.array([0.1, np.inf, 3], np.float32),
    "uint64": np.array([0, 1, 2**64 - 1], np.uint64),
    "mixed": pd.Series([1, "1", None], dtype=object),
    "surrogate": pd.Series(["\ud83d", "a", np.nan], dtype=object),
    "ids": [uuid.UUID(int=n) for n in range(3)],
    "bytes": [b"\xff", b"a", b""],
    "intervals": pd.cut([1, 5, 9], 2),
    "periods": pd.period_range("2020-01", periods=3, freq="M"),
    "durations": pd.to_timedelta([1, None, 3], "D"),
    "offset": pd.date_range("2020-01-01", periods=3, tz=dt.timezone(dt.timedelta(hours=-3))),
    "times": [dt.time(hour) for hour in range(3)],
    "datetimes": pd.Series([dt.datetime(2020, 1, day) for day in (1, 2, 3)], dtype=object),
    "boolean": pd.array([True, None, False]),
    "arrow": pd.array(["a", None, "b"], pd.ArrowDtype(pa.large_string())),
    "arrow dates": pd.array([dt.date(2020, 1, 1)] * 3, pd.ArrowDtype(pa.date32())),
}


@pytest.mark.parametrize("name", ODD_VALUES)
def test_any_column_and_index_come_back(name, tmp_path):
    X = pd.DataFrame({("odd", 1): ODD_VALUES[name], ("n", 2): [1, 2, 3]})
    X.index = pd.MultiIndex.from_arrays([X.iloc[::-1, 1], list("aab")], names=["k", None])
    results = ew.Explainer(lambda X: X.iloc[:, 1] * X.iloc[:, 0].notna(), X).explain(X)
    loaded = ew.load(results.save(tmp_path / "results"))
    assert_same(loaded, results)
    assert_frame_equal(loaded._data.instances.frame, X)


def test_a_file_holds_no_reference_row_and_the_same_results_give_the_same_bytes(tmp_path):
    names = [*[f"common {n % 30}" for n in range(300)], *[f"secret {n}" for n in range(40)]]
    X = pd.DataFrame({"name": names, "n": np.arange(340) + 0.123456})
    results = ew.Explainer(lambda X: X["n"], X).explain(X[:2].assign(name=["common 0", "new"]))
    held = members(results.save(tmp_path / "first"))
    assert b"common 0" in held["results.json"]
    assert b"secret" not in held["results.json"]
    assert X["n"].to_numpy()[77].tobytes() not in held["arrays.bin"]
    assert results.save(tmp_path / "second").read_bytes() == (tmp_path / "first").read_bytes()
    assert_same(ew.load(tmp_path / "first"), results)


def test_reasons_that_would_need_the_model_are_said_to_be_missing(tmp_path):
    results = ew.Explainer(either, NUMBERS, classes=[0, 1]).explain(NUMBERS[:1])
    loaded = ew.load(results.save(tmp_path / "results"))
    with pytest.warns(UserWarning, match="1 instance got no reason"):
        assert loaded.reasons(exclude=["y"]).empty


def test_results_that_were_pickled_or_are_empty_can_be_saved(tmp_path):
    copied = pickle.loads(pickle.dumps(table()))
    assert_same(ew.load(copied.save(tmp_path / "results")), copied)
    assert len(ew.load(table()[:0].save(tmp_path / "none"))) == 0


def test_a_value_that_no_file_holds_is_named_and_the_old_file_stays(saved):
    Grade = enum.Enum("Grade", "low high")
    before, explainer = saved.read_bytes(), ew.Explainer(either, NUMBERS, classes=list(Grade))
    with pytest.raises(TypeError, match=r"Grade\.low"):
        explainer.explain(NUMBERS).save(saved)
    assert saved.read_bytes() == before
    assert [*saved.parent.iterdir()] == [saved]


def test_a_cut_or_altered_file_is_refused_by_name(saved):
    whole, rng = saved.read_bytes(), np.random.default_rng(0)
    for length in rng.integers(64, len(whole), 20):
        saved.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"loans\.ewr is cut short or damaged"):
            ew.load(saved)
    for place in rng.integers(200, len(whole) - 300, 20):
        saved.write_bytes(whole[:place] + bytes(8) + b"\xff" * 56 + whole[place + 64 :])
        with pytest.raises(ValueError, match=r"loans\.ewr is cut short or damaged"):
            ew.load(saved)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(pickle.dumps(table())),
        lambda path: ROWS.to_csv(path),
        lambda path: ROWS.to_csv(path, compression="zip"),
        lambda path: rewritten(path, format='{"format": "other", "version": 1}'),
    ],
)
def test_a_foreign_file_is_refused_by_name(write, saved):
    write(saved)
    with pytest.raises(ValueError, match=r"loans\.ewr is not a file of results"):
        ew.load(saved)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": '{"format": "explainwidgets results", "version": 2}'}, "version 2.*Upgrade"),
        ({"arrays": bytes(60 * 10**6)}, "unpacks to 60 MB, but the limit .* is 53 MB"),
        ({"method": ZIP_BZIP2}, "damaged"),
        ({"arrays": b""}, "damaged"),
        ({"results": '{"os.system": ["true"]}'}, "damaged"),
        ({"results": '{"array": ["|O", [1]]}'}, "damaged"),
        ({"results": '{"array": ["<f8", [100000000000]]}'}, "damaged"),
        ({"results": "[" * 10**5}, "damaged"),
        ({"results": "[]"}, "holds no results"),
    ],
    ids=range(9),
)
def test_a_newer_swollen_or_made_up_file_is_refused_by_name(changes, message, saved):
    with pytest.raises(ValueError, match=rf"loans\.ewr .*{message}"):
        ew.load(rewritten(saved, **changes))


def test_results_that_would_pack_past_the_limit_are_stored_as_they_are(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_BASE_BYTES", 0)
    X = NUMBERS.iloc[[0] * 50_000]
    results = ew.Explainer(lambda X: X["x"], NUMBERS).explain(X)
    assert len(ew.load(results.save(tmp_path / "results"))) == len(X)
