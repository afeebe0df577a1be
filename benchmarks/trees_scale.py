"""The tree route at both ends of the scale: a first small job, and 100,000 rows."""

import os
import sys
import tracemalloc
from tempfile import TemporaryDirectory

from benchmarks.trees_workloads import timed

#: Methods, with their defaults, and numbers of rows.
SMALL_JOBS = [("difference", 1), ("shapley", 1), ("difference", 100), ("shapley", 10)]


def time_small_jobs(work):
    """For each job, the seconds of the automatic route and of the model's, with nothing compiled.

    The automatic route runs once, so that whatever it imports, reads or compiles counts.
    """
    with TemporaryDirectory() as empty:
        assert "numba" not in sys.modules
        os.environ["NUMBA_CACHE_DIR"] = empty
        found = []
        for method, n_rows in SMALL_JOBS:

            def job(route, method=method, n_rows=n_rows):
                return work.explainer().explain(work.rows[:n_rows], method, route=route)

            model, _ = timed(lambda: job("model"), most_seconds=1, most_runs=2)
            ours, results = timed(lambda: job("auto"), most_runs=1)
            found.append((ours, model, results.route))
        return found


def time_growth(work, method):
    """For a tenth of the rows and for all: seconds, and the peak MB beyond the results."""
    explainer = work.explainer()
    explainer.explain(work.rows[:2], method, route="trees")
    found = []
    for rows in (work.rows[: len(work.rows) // 10], work.rows):
        seconds, _ = timed(lambda rows=rows: explainer.explain(rows, method))
        tracemalloc.start()
        results = explainer.explain(rows, method)
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert results.route == "trees"
        found.append((seconds, (peak - kept) / 2**20))
    return found
