"""Notes as JSON. The files in `version_1` are as users have them, and must never be rewritten."""

import datetime as dt
import json
from copy import deepcopy
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import explainwidgets as ew
from tests.feedback.samples import N_TRAIN, problem

STORED = Path(__file__).with_name("version_1")


def taught(kind):
    own, feedback = problem(kind), ew.Feedback.load(STORED / f"{kind}.json")
    X, y = feedback.augment(own.explainer, own.y_train)
    return list(feedback.notes["text"]), X[N_TRAIN:], y


def test_version_1_of_a_table():
    texts, X, y = taught("table")
    assert texts == [
        "Ignore “desk” everywhere.",
        "Ignore “floor” in case A-17.",
        "The right outcome of case 3 is “no”.",
    ]
    assert (list(X["signal"]), sorted(X["floor"])) == ([1.25] * 10, [0] * 5 + [1] * 5)
    assert (y[3], list(y[N_TRAIN:])) == ("no", ["no"] * 10)


def test_version_1_of_texts():
    _, X, y = taught("text")
    assert X == ["süß blip"] * 5 + ["süß"] * 5 + ["it was fine"] * 10
    assert list(y[N_TRAIN:]) == ["no"] * 10 + ["yes"] * 10


def test_version_1_of_images():
    texts, X, y = taught("image")
    assert texts[0] == "Ignore Region 1 (top left) everywhere."
    assert_array_equal(X[:, 2:], np.full((10, 2, 4), 0.25))
    assert set(X[:, 0, 0]) == {0, 1}
    assert list(y[N_TRAIN:]) == ["yes"] * 10


@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_file_reads_the_same_as_windows_saves_it_and_is_written_back_as_it_was(path, tmp_path):
    text = path.read_text(encoding="utf-8")
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "in.json").write_text(text, encoding, newline="\r\n")
        saved = ew.Feedback.load(tmp_path / "in.json").save(tmp_path / "out.json")
        assert json.loads(saved.read_bytes()) == json.loads(text)


def test_a_row_of_any_dtypes_survives_as_strict_json(tmp_path):
    X = pd.DataFrame(
        {
            "when": pd.date_range("2024-03-30", periods=3, tz="Europe/Paris"),
            "naive": pd.to_datetime(["2024-01-01 10:30", "2024-01-02 00:00", None]),
            "long": pd.to_timedelta([1, 36, 50], "h"),
            "day": [dt.date(2024, 1, day) for day in (1, 2, 3)],
            "price": [Decimal("1.10"), Decimal("2.20"), None],
            "small": np.float32([0.1, 0.2, np.inf]),
            "count": pd.array([2**60 + 1, 2, None], "Int64"),
            "level": pd.Categorical([1, 2, 2]),
            "flag": [True, False, True],
            7: pd.Series(["é\ud83d", "", None], dtype=object),
        }
    )
    explainer, feedback = ew.Explainer(lambda X: np.zeros(len(X)), X), ew.Feedback()
    for at in range(3):
        feedback.relabel(X.iloc[[at]], 5.5)
    path = feedback.save(tmp_path / "notes.json")
    json.loads(path.read_bytes(), parse_constant=pytest.fail)
    # Each is known again as the training row that it is, so that none is added.
    rows, y = ew.Feedback.load(path).augment(explainer, [0, 0, 0])
    pd.testing.assert_frame_equal(rows, X)
    assert list(y) == [5.5] * 3


def test_a_case_with_gaps_and_an_unseen_date_is_known_again_and_not_scored():
    train = pd.DataFrame({"a": ["x", np.nan], "day": [dt.date(2024, 1, 1)] * 2}, dtype=object)
    test = pd.DataFrame({"a": [None, "x"], "day": [dt.date(2025, 1, 1)] * 2}, dtype=object)
    explainer, feedback = ew.Explainer(lambda X: np.zeros(len(X)), train), ew.Feedback()
    feedback.relabel(test[:1], 1)
    found = feedback.compare(explainer, explainer, test, [1, 1], y_train=[0, 0])
    assert list(found.cases["feedback"]) == [True, False]
    assert list(feedback.augment(explainer, [0, 0])[0].iloc[-1]) == [np.nan, dt.date(2025, 1, 1)]


def test_notes_are_listed_once_undone_and_kept_apart_from_the_users_data():
    image = np.zeros((4, 4))
    feedback = ew.Feedback().ignore(1).ignore(1).relabel(image, "no").relabel(image, "no").ignore(2)
    image[:] = 1
    copy = deepcopy(feedback)
    assert list(feedback.undo(0).notes["action"]) == ["relabel", "ignore"]
    assert (len(feedback.undo()), len(copy)) == (1, 3)
    assert not feedback.augment(problem("image").explainer, problem("image").y_train)[0][-1].any()


HEAD = '{"format": "explainwidgets feedback", "version": 1, "notes": '


def test_pythons_nan_is_read_as_a_gap_and_saved_as_strict_json(tmp_path):
    path = tmp_path / "notes.json"
    path.write_text(HEAD + '[{"action": "relabel", "outcome": 1, "case": {"row": {"a": NaN}}}]}')
    saved = json.loads(ew.Feedback.load(path).save(path).read_bytes())
    assert saved["notes"][0]["case"] == {"row": {"a": None}}


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = ew.Feedback().ignore("old").save(tmp_path / "notes.json")

    def fill_the_disk(self, data):
        self.write_text("{")
        raise OSError("No space left")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        ew.Feedback().ignore("new").save(path)
    assert list(ew.Feedback.load(path).notes["part"]) == ["old"]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "not JSON"),
        ("[]", "not a file of feedback"),
        (HEAD.replace("1", "2") + "[]}", '"version": 2.*upgrade'),
        (HEAD + "{}}", "no list"),
        (HEAD + '[{"action": "ignore", "part": "a", "caes": 3}]}', "Note 1.*Did you mean 'case'"),
        (HEAD + '[{"action": "ignore"}]}', "part is None"),
        (HEAD + '[{"action": "relabel", "case": 3}]}', "takes a .case. and an .outcome"),
        (HEAD + '[{"action": "ignore", "mask": ["01", "1"]}]}', "equally long"),
        (HEAD + '[{"action": "ignore", "part": 1, "case": {"id": 2}}]}', "A case needs"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, text, error):
    (tmp_path / "notes.json").write_text(text)
    with pytest.raises(ValueError, match=error):
        ew.Feedback.load(tmp_path / "notes.json")
