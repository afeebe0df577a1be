"""`RationaleClassifier` on SMS, beside the full text and a random extractor.

Usage: OMP_NUM_THREADS=1 python -m benchmarks.rationale_classifier
"""

import time

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import explainwidgets as ew
from explainwidgets._inputs.text.options import whole_words
from tests.support import sms

MODELS = {
    "logistic, C=10": make_pipeline(TfidfVectorizer(), LogisticRegression(C=10)),
    "logistic": make_pipeline(TfidfVectorizer(), LogisticRegression()),
    "linear SVM": make_pipeline(TfidfVectorizer(), LinearSVC()),
    "naive Bayes": make_pipeline(CountVectorizer(), MultinomialNB()),
}
SPLITS = 5


def at_random(texts, rng):
    """As many words of each text as the classifier keeps by default."""
    extracts = []
    for words in (np.array(document.pieces()) for document in whole_words(texts).items):
        count = max(1, int(0.2 * len(words) + 0.5))
        extracts.append(" ".join(words[np.sort(rng.permutation(len(words))[:count])]))
    return extracts


def run(model, train, test, y_train, y_test):
    start = time.process_time()
    predicted = model.fit(train, y_train).predict(test)
    return f1_score(y_test, predicted, pos_label="spam"), time.process_time() - start


def one_split(model, texts, y, seed):
    data = train_test_split(texts, y, train_size=4_000, stratify=y, random_state=seed)
    rng, ours = np.random.default_rng(seed), ew.RationaleClassifier(model)
    (full, own_time), (default, our_time) = run(clone(model), *data), run(ours, *data)
    return {
        "full": full,
        "default": default,
        "loss": full - default,
        "one span": run(ew.RationaleClassifier(model, contiguous=True), *data)[0],
        "10%": run(ew.RationaleClassifier(model, share=0.1), *data)[0],
        "random": run(clone(model), *(at_random(part, rng) for part in data[:2]), *data[2:])[0],
        "kept": sum(map(len, ours.rationales(data[1]))) / whole_words(data[1]).sizes.sum(),
        "time ratio": our_time / own_time,
    }


if __name__ == "__main__":
    for name, model in MODELS.items():
        runs = pd.DataFrame([one_split(model, *sms(), seed) for seed in range(SPLITS)])
        print(name, runs.mean().round(3).to_dict(), f"worst loss {runs['loss'].max():.3f}")
