"""Texts and images: the size of a report, peak memory, and the time beyond the model's own.

Usage: python -m benchmarks.kinds [size] [memory] [text]
"""

import sys
import time
import tracemalloc

import numpy as np
import pandas as pd
from PIL import Image
from scipy.special import softmax
from skimage import data
from sklearn.datasets import load_sample_images
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import explainwidgets as ew
from explainwidgets._model.batches import BATCH_BYTES
from tests.kinds.samples import Recorder, sms

PHOTOGRAPHS = ["astronaut", "chelsea", "coffee", "rocket", "hubble_deep_field", "grass", "gravel"]
WEIGHTS = np.random.default_rng(0).normal(size=(7 * 7 * 3, 1_000)) / 150


def photographs(n_images):
    """Different 224×224 views of the nine photographs in scikit-image and scikit-learn."""
    rng, views = np.random.default_rng(0), []
    sources = [*(getattr(data, name)() for name in PHOTOGRAPHS), *load_sample_images().images]
    for number in range(n_images):
        photo = Image.fromarray(sources[number % len(sources)]).convert("RGB")
        side = rng.integers(224, min(photo.size))
        left, top = rng.integers(0, np.subtract(photo.size, side))
        views.append(photo.crop((left, top, left + side, top + side)).resize((224, 224)))
    return np.array(views)


def thousand_classes(images):
    return softmax((images[:, ::32, ::32].reshape(len(images), -1) - 128.0) @ WEIGHTS, axis=1)


def size():
    rng = np.random.default_rng(0)
    noise = rng.integers(0, 256, (200, 224, 224, 3), dtype=np.uint8)
    explainer = ew.Explainer(thousand_classes, ew.Images(), progress=False)
    for name, images in [("photographs", photographs(200)), ("pure noise", noise)]:
        html = ew.Report(explainer, images, rng.integers(0, 1_000, 200)).to_html()
        yield {"200 images": name, "MB": len(html.encode()) / 1e6}


def memory():
    for method in ["difference", "shapley", "lime"]:
        for dtype in ["uint8", "float32"]:
            images, batches = photographs(4).astype(dtype), []

            def model(batch, batches=batches):
                batches.append(batch.nbytes)
                return batch[:, ::32, ::32].mean(axis=(1, 2, 3))

            explainer = ew.Explainer(model, ew.Images(), progress=False)
            tracemalloc.start()
            explainer.explain(images, method)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            yield {
                "method": method,
                "dtype": dtype,
                "largest batch / cap": max(batches) / BATCH_BYTES,
                "peak / cap": peak / BATCH_BYTES,
            }


def text():
    texts, y = sms()
    model = make_pipeline(TfidfVectorizer(), LogisticRegression(C=20)).fit(texts, y)
    for method, n_texts in [("difference", len(texts)), ("shapley", 200), ("lime", 200)]:
        recorder = Recorder(model.predict_proba)
        ew.Explainer(recorder, ew.Text(), progress=False).explain(texts[:n_texts], method)
        asked, start = recorder.seen, time.process_time()
        ew.Explainer(model, ew.Text(), progress=False).explain(texts[:n_texts], method)
        middle = time.process_time()
        model.predict_proba(asked)
        ours, alone = middle - start, time.process_time() - middle
        yield {
            "method": method,
            "texts": n_texts,
            "model inputs": len(asked),
            "explain s": ours,
            "ratio to model": ours / alone,
        }


if __name__ == "__main__":
    workloads = {"size": size, "memory": memory, "text": text}
    for workload in sys.argv[1:] or workloads:
        print(pd.DataFrame(workloads[workload]()).round(2).to_string(index=False), flush=True)
