"""A job too small to repay compiling: its first run, and its second. Linux only.

Usage: python -m benchmarks.second_run
"""

import os
import time
from pathlib import Path

from benchmarks.boosters import empty_caches, explain, first_call
from benchmarks.trees_workloads import isolated, workload


def two_calls(*job):
    return first_call(*job), first_call(*job), explain(*job).route


def main():
    os.environ["OMP_NUM_THREADS"] = "1"
    work = workload("lightgbm", 5_000)
    job = work.model, work.train, work.rows, "difference"
    with empty_caches():
        print(f"first run, compiling nothing: {isolated(1, 600, first_call, *job):.2f} s")
    with empty_caches(precompile="1") as folder:
        print(f"first run: {isolated(1, 600, first_call, *job):.2f} s")
        deadline = time.monotonic() + 600
        while not any(Path(folder).glob("*/kernels/coalitions-*")) and time.monotonic() < deadline:
            time.sleep(1)
        print(
            "second run: {:.2f} s, then {:.2f} s, by {}".format(*isolated(1, 600, two_calls, *job))
        )


if __name__ == "__main__":
    main()
