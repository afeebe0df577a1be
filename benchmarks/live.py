"""What carrying the model adds to a report, and how long the page takes to answer an edit.

Run with `python -m benchmarks.live [workload ...]`. It needs Playwright, Chromium and real data.
"""

import json
import re
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from playwright.sync_api import sync_playwright
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression

import explainwidgets as ew
from tests.support import need, pipeline, real_data

from .report import SETTLED, open_page
from .trees_workloads import made_up

N_CASES, N_EDITS = 500, 40
#: Each has its library's defaults: 100 trees, but 1,000 for CatBoost. The forest is unpruned.
MODELS = {
    "lightgbm": lambda: need("lightgbm").LGBMClassifier(verbose=-1),
    "xgboost": lambda: need("xgboost").XGBClassifier(),
    "histogram": lambda: HistGradientBoostingClassifier(random_state=0),
    "catboost": lambda: need("catboost").CatBoostClassifier(verbose=0, allow_writing_files=False),
    "forest": lambda: RandomForestClassifier(random_state=0),
    "logistic": lambda: LogisticRegression(max_iter=1_000),
}
WORKLOADS = [f"{model}-{data}" for data in ("hmeq", "made-up") for model in MODELS]

# From a keystroke until the answer, the reasons and the curve are drawn and laid out.
EDIT = """async ([column, text]) => {
  const root = document.documentElement;
  const box = document.querySelector(`[data-column="${column}"]`);
  const start = performance.now();
  await new Promise((resolve) => {
    const watch = new MutationObserver(() => root.dataset.state === "ready" && resolve());
    watch.observe(root, { attributes: true });
    box.value = text;
    box.dispatchEvent(new Event("input"));
  });
  root.getBoundingClientRect();
  if (document.querySelector("[data-ref=after]").hidden) throw new Error("no answer");
  return performance.now() - start;
}"""


def fitted(name):
    """An explainer, and unseen cases."""
    model, data = name.split("-", 1)
    X, y = made_up(10_000 + N_CASES) if data == "made-up" else real_data(data)
    model = pipeline(MODELS[model]()).fit(X[:-N_CASES], y[:-N_CASES])
    return ew.Explainer(model, X[:-N_CASES], progress=False), X[-N_CASES:]


def editing(browser, url, cases):
    """Milliseconds by the clock and of CPU, for edits that pile up on one case."""
    page, cpu = open_page(browser, f"{url}#edit={cases.index[0]}")
    page.evaluate(SETTLED)
    boxes = page.locator("input[data-column]:visible").all()
    columns = [box.get_attribute("data-column") for box in boxes]
    rng, times = np.random.default_rng(0), []
    for column in rng.choice(columns, N_EDITS):
        text, before = f"{rng.choice(cases[column].dropna()) + 0.01:.3f}", cpu()
        times.append((page.evaluate(EDIT, [column, text]), 1_000 * (cpu() - before)))
    page.close()
    return np.array(times).T


def stored_size(html, name):
    entries = json.loads(re.search(r'id="report">(.*?)</script>', html)[1])["entries"]
    blocks = re.findall(r'id="block-\d+">([^<]*)<', html)
    return sum(len(blocks[number]) for number in entries[name]["blocks"])


def measure(browser, path, name):
    explainer, cases = fitted(name)
    plain = len(ew.Report(explainer, cases).to_html().encode())
    start = time.process_time()
    report = ew.Report(explainer, cases, live=True)
    seconds = time.process_time() - start
    size = report.save(path).stat().st_size
    of_cases = stored_size(report.to_html(), "0/live/cases")
    clock, cpu = editing(browser, path.as_uri(), cases)
    return {
        "added KB": (size - plain) / 1_000,
        "model and editor": (size - plain - of_cases) / 1_000,
        "cases' values": of_cases / 1_000,
        "carrying, CPU s": seconds,
        "edit, median ms": np.median(clock),
        "slowest ms": clock.max(),
        "median CPU ms": np.median(cpu),
        "slowest CPU ms": cpu.max(),
    }


def main(names):
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rows = {name: measure(browser, Path(folder, "report.html"), name) for name in names}
    print(pd.DataFrame(rows).T.round(1).to_string())
    print("Targets: a booster adds 200 KB; an edit takes 50 ms, and 200 ms for the forest.")


if __name__ == "__main__":
    main(sys.argv[1:] or WORKLOADS)
