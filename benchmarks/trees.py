"""The tree route against the model alone, shap, shapiq and woodelf.

    python -m benchmarks.trees [WORKLOAD ...] [--threads 1] [--against model shap shapiq woodelf]

It needs Linux and the peers (shap, shapiq and woodelf-explainer, on Python 3.12 or later). Every
contestant has a process of its own. After a call on two rows, which compiles whatever it compiles,
it is timed from the fitted model to the values, so building its explainer counts.
"""

import argparse
import multiprocessing
import time
from importlib.metadata import version

import numpy as np

import explainwidgets as ew
from benchmarks.trees_peers import DISTRIBUTIONS, PEERS, peer
from benchmarks.trees_scale import SMALL_JOBS, time_growth, time_small_jobs
from benchmarks.trees_workloads import WORKLOADS, isolated, memory, timed, workload

_BATCH_ROWS = 2**16
_SINGLE_ROWS = 50
#: A tenth of these is several chunks, so that working memory has reached its level.
_MOST_ROWS = 300_000
_COLUMNS = ("Workload", "Work", "By", "Seconds", "MB", "Error", "× ours", "Target")


def contestant(name, work):
    """A function from rows to their exact Shapley values."""
    if name != "ours":
        return peer(name, work)
    explainer = work.explainer()
    method = ew.Shapley(background=work.background, evaluator=work.evaluator)
    return lambda rows: explainer.explain(rows, method, route="trees")


def time_shapley(name, work):
    """Seconds, memory, and how far the values are from adding up to the real model's output."""
    contestant(name, work)(work.rows[:2])
    seconds, found = timed(lambda: contestant(name, work)(work.rows))
    peak = memory()
    values = np.asarray(found.contributions() if name == "ours" else found)
    totals = (values[..., 1] if values.ndim == 3 else values).sum(axis=1)
    gaps = work.summed(work.rows) - work.summed(work.background).mean()
    # woodelf explains a forest's first class.
    return seconds, peak, np.abs(totals * np.sign(totals @ gaps) - gaps).max()


def time_one_row(work):
    """Our median time and shap's, taking turns on rows that neither has seen."""
    contestants = [contestant(name, work) for name in ("ours", "shap")]
    times = np.zeros((_SINGLE_ROWS + 1, 2))
    for position, pair in enumerate(times):
        row = work.rows.iloc[[position]]
        for turn, explain in enumerate(contestants):
            start = time.process_time()
            explain(row)
            pair[turn] = time.process_time() - start
    return np.median(times[1:], axis=0)


def time_difference(work):
    """Seconds, memory, and the answer for every value tried."""
    work.explainer().explain(work.rows[:2], route="trees")
    seconds, results = timed(lambda: work.explainer().explain(work.rows))
    assert results.route == "trees"
    return seconds, memory(), results._data.scores.what_if.reshape(-1, 2)


def time_model(work):
    """Only the model's calls count, not building the altered rows."""
    instances = work.explainer()._engine.split(work.rows)
    trials, width = instances.trials("marginal"), int(instances.sizes[0])
    asked, mixer = np.flatnonzero(~trials.same), instances.mixer(trials.pool)
    seconds, outputs = 0.0, []
    for batch in np.array_split(asked, -(-len(asked) // _BATCH_ROWS)):
        rows, parts = np.divmod(trials.part[batch], width)
        codes = np.where(parts[:, None] == np.arange(width), trials.code[batch, None], -1)
        altered = mixer.build(rows, codes)
        best, output = timed(lambda altered=altered: work.model.predict_proba(altered), 1, 3)
        seconds += best
        outputs.append(output)
    return seconds, memory(), asked, np.concatenate(outputs)


def line(*cells):
    padded = [*cells, *[""] * len(_COLUMNS)]
    print(
        "| {:15} | {:28} | {:7} | {:>8} | {:>4} | {:>5} | {:>6} | {:21} |".format(*padded),
        flush=True,
    )


def show(name, task, who, seconds, peak=None, error=None, *, ours=None, least=None, target=""):
    """A line of the table. `least` is how many times our time this one should be."""
    ratio = seconds / ours if ours else None
    if least:
        target = verdict(f"{least}×", ratio >= least)
    numbers = zip((seconds, peak, error, ratio), (".4f", ".0f", ".0e", ".1f"), strict=True)
    line(name, task, who, *("" if n is None else format(n, form) for n, form in numbers), target)


def verdict(target, is_met):
    return f"{target}: {'met' if is_met else 'MISSED'}"


def compare(name, against, run):
    work, is_forest = run(workload, name), name.startswith("forest")
    if "model" in against:
        ours, peak, what_if = run(time_difference, work)
        seconds, model_peak, asked, outputs = run(time_model, work)
        show(name, "difference", "ours", ours, peak, np.abs(what_if[asked] - outputs).max())
        show(name, "difference", "model", seconds, model_peak, ours=ours, least=3 + 3 * is_forest)
    ours, *measures = run(time_shapley, "ours", work)
    show(name, "Shapley", "ours", ours, *measures)
    for who in [who for who in against if who in PEERS]:
        try:
            measures = run(time_shapley, who, work)
        except multiprocessing.TimeoutError:
            line(name, "Shapley", who, "too long")
        else:
            least = 75 if is_forest and who == "shap" else 5
            show(name, "Shapley", who, *measures, ours=ours, least=least)
    if "shap" in against:
        ours, seconds = run(time_one_row, work)
        show(name, "Shapley, one row, warm", "ours", ours)
        show(name, "Shapley, one row, warm", "shap", seconds, ours=ours, least=1)
    if "model" in against:
        for job, (ours, seconds, route) in zip(SMALL_JOBS, run(time_small_jobs, work), strict=True):
            task = "{}, {} of the rows, cold".format(*job)
            if route == "model":
                show(name, task, "model", seconds, ours=ours, target="takes the model route")
            else:
                show(name, task, "model", seconds, ours=ours, least=1)


def growth(run):
    work = run(workload, "xgboost", _MOST_ROWS)
    methods = {
        "difference": ew.PredictionDifference(what_if=False),
        "Shapley": ew.Shapley(evaluator="margin"),
    }
    for task, method in methods.items():
        few, many = run(time_growth, work, method)
        show("growth", f"{task}, {_MOST_ROWS // 10:,} rows", "ours", *few)
        target = verdict("about 10×", many[0] < 11.5 * few[0] and many[1] < 2 * few[1])
        show("growth", f"{task}, {_MOST_ROWS:,} rows", "ours", *many, ours=few[0], target=target)


def main():
    others = {"growth": growth}
    names, rivals = [*WORKLOADS, *others], ["model", *PEERS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workloads", nargs="*", default=names, help=f"any of {', '.join(names)}")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--against", nargs="*", choices=rivals, default=rivals)
    parser.add_argument("--limit", type=int, default=900, help="seconds for one contestant")
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(names):
        parser.error(f"unknown workload {unknown.pop()}")

    def run(function, *arguments):
        return isolated(options.threads, options.limit, function, *arguments)

    peers = [DISTRIBUTIONS[who] for who in options.against if who in PEERS]
    libraries = ["scikit-learn", "lightgbm", "numba", *peers]
    print(*(f"{name} {version(name)}," for name in libraries), f"threads: {options.threads}\n")
    line(*_COLUMNS)
    line(*["---"] * len(_COLUMNS))
    for name in options.workloads:
        if name in others:
            others[name](run)
        else:
            compare(name, options.against, run)


if __name__ == "__main__":
    main()
