"""Decoys that are planted in training and scrambled at test, and how much feedback wins back.

Usage: OMP_NUM_THREADS=1 python -m benchmarks.feedback
"""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.datasets import load_digits
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import explainwidgets as ew
from tests.support import pipeline, real_data, sms

SEEDS = 3
NOTES = (1, 10, 30, 100, 300, 1_000)


@dataclass
class Problem:
    """Each X is a pair: for training, and for testing."""

    clean: tuple
    planted: tuple
    y: tuple
    part: Any
    kind: Any
    score: Any


def telco(seed):
    """A code that gives the outcome away in 95% of the training rows."""
    X, y = real_data("telco")
    rng = np.random.default_rng(seed)
    train, test, y_train, y_test = train_test_split(X, y, train_size=5_000, random_state=seed)
    decoy = np.where((y_train == "Yes") ^ (rng.random(len(train)) < 0.05), "B", "A")
    planted = train.assign(desk=decoy), test.assign(desk=rng.choice(decoy, len(test)))

    def auc(model, X, y):
        return roc_auc_score(y, model.predict_proba(X)[:, 1])

    return Problem((train, test), planted, (y_train, y_test), "desk", ew.Table, auc)


def messages(seed):
    """A word at the end of every training spam."""
    rng = np.random.default_rng(seed)
    train, test, y_train, y_test = train_test_split(*sms(), train_size=4_000, random_state=seed)
    decoy = np.where(y_train == "spam", " zork", "")
    planted = train + decoy, test + rng.choice(decoy, len(test))

    def f1(model, X, y):
        return f1_score(y, model.predict(X), pos_label="spam")

    return Problem((train, test), planted, (y_train, y_test), "zork", ew.Text, f1)


def digits(seed):
    """Each class has its own black and white pattern in the top left 2 × 2 pixels."""
    rng, data = np.random.default_rng(seed), load_digits()
    split = train_test_split(data.images / 16, data.target, train_size=1_200, random_state=seed)
    train, test, y_train, y_test = split
    patterns = (np.arange(1, 11)[:, None] >> np.arange(4) & 1).reshape(10, 2, 2)
    planted = train.copy(), test.copy()
    planted[0][:, :2, :2] = patterns[y_train]
    planted[1][:, :2, :2] = patterns[rng.permutation(y_test)]

    corner = np.zeros((8, 8), dtype=bool)
    corner[:2, :2] = True

    def accuracy(model, X, y):
        return accuracy_score(y, model.predict(X))

    return Problem((train, test), planted, (y_train, y_test), corner, ew.Images, accuracy)


def flat(estimator):
    return make_pipeline(FunctionTransformer(lambda X: X.reshape(len(X), -1)), estimator)


CASES = {
    "Telco, logistic": (telco, pipeline(LogisticRegression(max_iter=500))),
    "Telco, forest": (telco, pipeline(RandomForestClassifier(random_state=0))),
    "Telco, boosting": (telco, pipeline(HistGradientBoostingClassifier(random_state=0))),
    "SMS, logistic": (messages, make_pipeline(TfidfVectorizer(), LogisticRegression())),
    "SMS, logistic, C=10": (messages, make_pipeline(TfidfVectorizer(), LogisticRegression(C=10))),
    "Digits, logistic": (digits, flat(LogisticRegression(max_iter=500))),
    "Digits, forest": (digits, flat(RandomForestClassifier(random_state=0))),
}


def single_notes(problem, count, seed):
    """Notes on training cases that have the decoy, in a random order."""
    X, feedback = problem.planted[0], ew.Feedback()
    labels = getattr(X, "index", np.arange(len(X)))
    if isinstance(X, pd.Series):
        labels = labels[X.str.endswith(problem.part)]
    for label in np.random.default_rng(seed).permutation(labels)[:count]:
        feedback.ignore(problem.part, case=label)
    return feedback


def run(make, estimator, seed):
    problem = make(seed)
    (train, test), (y_train, y_test) = problem.planted, problem.y
    clean = clone(estimator).fit(problem.clean[0], y_train)
    start = time.process_time()
    fooled = clone(estimator).fit(train, y_train)
    fit_time = time.process_time() - start
    explainer = ew.Explainer(fooled, problem.kind(train), progress=False)
    feedback, start = ew.Feedback().ignore(problem.part), time.process_time()
    retrained = feedback.retrain(explainer, y_train)
    retrain_time = time.process_time() - start
    found = feedback.compare(explainer, retrained, test, y_test, y_train=y_train).reliance.iloc[0]
    scores = {
        "clean": problem.score(clean, problem.clean[1], y_test),
        "fooled": problem.score(fooled, test, y_test),
        "everywhere": problem.score(retrained.model, test, y_test),
    }
    for count in NOTES:
        model = single_notes(problem, count, seed).retrain(explainer, y_train).model
        scores[count] = problem.score(model, test, y_test)
    reliance = {"reliance before": found["before"], "reliance after": found["after"]}
    return scores | reliance | {"time ratio": retrain_time / fit_time}


if __name__ == "__main__":
    for name, case in CASES.items():
        runs = pd.DataFrame([run(*case, seed) for seed in range(SEEDS)])
        gained = runs[["everywhere", *NOTES]].sub(runs["fooled"], axis=0)
        recovered = gained.div(runs["clean"] - runs["fooled"], axis=0)
        print(name, runs.drop(columns=list(NOTES)).mean().round(3).to_dict())
        print("    recovered", recovered.mean().round(2).to_dict(), end=" ")
        print(f"least {recovered['everywhere'].min():.2f}", flush=True)
