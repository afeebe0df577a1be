"""A report's size, how soon it can be used, and how long a change of case takes.

Run with `python -m benchmarks.report [small] [large] [booster]`. It needs Playwright and Chromium.
"""

import os
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from playwright.sync_api import sync_playwright
from scipy.special import expit

import explainwidgets as ew

from .trees_workloads import isolated, made_up, memory

#: Cases, features, and the limits for megabytes, seconds to open and seconds to change case.
SIZES = {"small": (1_000, 20, 2, 1, 0.05), "large": (100_000, 30, 30, 2, 0.05)}
OPENINGS = 5
CHANGES = 30

# Resolves once the page has drawn what the address names, and laid it out.
SETTLED = """async (hash) => {
  const root = document.documentElement;
  const start = hash ? performance.now() : 0;
  if (hash || root.dataset.state !== "ready") {
    await new Promise((resolve) => {
      const watch = new MutationObserver(() => root.dataset.state === "ready" && resolve());
      watch.observe(root, { attributes: true });
      if (hash) location.hash = hash;
    });
  }
  root.getBoundingClientRect();
  return (performance.now() - start) / 1000;
}"""


def make_report(n_cases, n_features):
    """Every value is a different float and every feature matters, so nothing compresses well."""
    rng = np.random.default_rng(0)
    columns = [f"feature {number}" for number in range(n_features)]
    X = pd.DataFrame(rng.normal(size=(n_cases, n_features)), columns=columns)
    weights = rng.normal(size=n_features) / 2

    def model(rows):
        return expit(rows.to_numpy() @ weights)

    explainer = ew.Explainer(model, X[:5_000], classes=["no", "yes"], progress=False)
    return ew.Report(explainer, X, np.where(rng.random(n_cases) < model(X), "yes", "no"))


def open_page(browser, url):
    """A fresh page, and a function that gives the CPU seconds of its main thread so far."""
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(url)

    def cpu():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    return page, cpu


def opening(browser, url):
    """Median seconds until the page is drawn: by the clock, and of CPU."""
    times = []
    for _ in range(OPENINGS):
        page, cpu = open_page(browser, url)
        times.append((page.evaluate(SETTLED), cpu()))
        page.close()
    return tuple(map(median, zip(*times, strict=True)))


def changing(browser, url, n_cases):
    """Median seconds to jump to a case at random, whose data is mostly still compressed."""
    page, cpu = open_page(browser, f"{url}#instance=0")
    page.evaluate(SETTLED)
    times = []
    for case in np.random.default_rng(0).permutation(np.arange(1, n_cases))[:CHANGES]:
        before = cpu()
        times.append((page.evaluate(SETTLED, f"#instance={case}"), cpu() - before))
    page.close()
    return tuple(map(median, zip(*times, strict=True)))


def measure(browser, path, n_cases, n_features, megabytes, to_open, to_change):
    start = time.process_time()
    make_report(n_cases, n_features).save(path)
    print(f"\n{n_cases:,} × {n_features}, written in {time.process_time() - start:.1f} s of CPU")
    size, url = path.stat().st_size / 1e6, path.as_uri()
    rows = {
        "size (MB)": (size, np.nan, megabytes),
        "open the overview (s)": (*opening(browser, url), to_open),
        "open the list (s)": (*opening(browser, f"{url}#cases"), to_open),
        "open a case (s)": (*opening(browser, f"{url}#instance={n_cases - 1}"), to_open),
        "change case (s)": (*changing(browser, url, n_cases), to_change),
    }
    show(rows)


def write_from_booster(path):
    """Seconds by the clock and of CPU with nothing compiled, and the peak MB, fitting included."""
    from xgboost import XGBClassifier

    os.environ["NUMBA_CACHE_DIR"] = str(path.with_name("kernels"))
    X, y = made_up(110_000)
    model = XGBClassifier().fit(X[:10_000], y[:10_000])
    start, cpu = time.perf_counter(), time.process_time()
    explainer = ew.Explainer(model, X[:10_000], progress=False)
    ew.Report(explainer, X[10_000:], y[10_000:]).save(path)
    return time.perf_counter() - start, time.process_time() - cpu, memory()


def measure_booster(path):
    seconds, cpu, peak = isolated(1, 600, write_from_booster, path)
    print("\n100,000 × 30, from a fitted XGBoost model to the file, on one thread")
    show(
        {
            "write (s)": (seconds, cpu, 30),
            "peak memory (MB)": (peak, np.nan, 1_000),
            "size (MB)": (path.stat().st_size / 1e6, np.nan, 30),
        }
    )


def show(rows):
    table = pd.DataFrame(rows, ["measured", "CPU", "limit"]).T
    table["measured / limit"] = table["measured"] / table["limit"]
    print(table.round(3).to_string(na_rep=""), flush=True)


def main(names):
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        path = Path(folder, "report.html")
        for name in names:
            if name == "booster":
                measure_booster(path)
            else:
                measure(browser, path, *SIZES[name])


if __name__ == "__main__":
    main(sys.argv[1:] or [*SIZES, "booster"])
