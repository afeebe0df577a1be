"""A booster's file predicts as the object that was saved."""

import re
import subprocess
import sys
from pathlib import Path

import joblib
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from tests.cli.helpers import write
from tests.support import need


@pytest.fixture
def data(fitted):
    X, y, _ = fitted
    return X[["months", "noise"]], (y == "repaid").astype(int)


@pytest.mark.parametrize("name", ["m.pkl", "m.json"])
def test_a_booster_that_stopped_early_uses_all_its_rounds_as_it_does_itself(cli, data, name):
    xgboost, (X, y) = need("xgboost"), data
    train, valid = xgboost.DMatrix(X[:80], y[:80]), xgboost.DMatrix(X[80:], y[80:])
    settings = {"objective": "binary:logistic", "nthread": 1}
    booster = xgboost.train(settings, train, 99, evals=[(valid, "v")], early_stopping_rounds=9)
    joblib.dump(booster, name) if name == "m.pkl" else booster.save_model(name)
    table = cli.table(f"new.csv --model {name} --train loans.csv")
    assert_allclose(table["probability_1"], booster.predict(train)[:12], atol=1e-6)
    assert f"All {booster.best_iteration + 10} rounds are used" in cli.said


def test_an_estimator_that_stopped_early_uses_its_best_rounds_and_says_so(cli, data):
    X, y = data
    model = need("xgboost").XGBClassifier(early_stopping_rounds=9, n_jobs=1)
    model.fit(X[:80], y[:80], eval_set=[(X[80:], y[80:])]).save_model("m.json")
    table = cli.table("new.csv --model m.json --train loans.csv")
    assert_allclose(table["probability_1"], model.predict_proba(X)[:12, 1], atol=1e-6)
    n_best = model.best_iteration + 1
    assert f"The first {n_best} of its {n_best + 9} rounds are used" in cli.said


def explain_apart(model_file):
    """In a process of its own, which the model's library may abort."""
    line = f"explain new.csv --model {model_file} --train loans.csv -o out.csv"
    command = [sys.executable, "-m", "explainwidgets", *line.split()]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def lightgbm_model(data):
    return need("lightgbm").LGBMClassifier(n_estimators=3, verbose=-1, n_jobs=1).fit(*data)


def test_a_lightgbm_file_with_windows_line_ends_loads(cli, data, lightgbm_model):
    text = "\ufeff" + lightgbm_model.booster_.model_to_string().replace("\n", "\r\n")
    done = explain_apart(write("m.txt", text))
    assert done.returncode == 0, done.stderr
    expected = lightgbm_model.predict_proba(data[0])[:12, 1]
    assert_allclose(pd.read_csv("out.csv")["probability_1"], expected)


def test_a_lightgbm_file_with_a_damaged_tree_is_refused(cli, lightgbm_model):
    text = re.sub("leaf_value=.*\n", "", lightgbm_model.booster_.model_to_string(), count=1)
    done = explain_apart(write("m.txt", text))
    assert (done.returncode, Path("out.csv").exists()) == (1, False)
    assert "Error: m.txt cannot be loaded" in done.stderr
