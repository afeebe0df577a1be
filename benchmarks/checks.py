"""Each check's false alarms on a sound model, and how often it finds a planted fault.

The trials are those of `tests/audit/trials.py`. With `--real`, the checks that a random split must
pass run on real tables and fitted models instead.

Usage: python -m benchmarks.checks [CHECK ...] [--trials N] [--first-seed N] [--real]
"""

import argparse
from itertools import product

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

import explainwidgets as ew
from tests.audit.trials import FAULTS, SETTINGS, applies, run
from tests.support import pipeline, real_data


def planted(checks, seeds):
    for check in checks:
        runs = pd.DataFrame(
            [
                (setting, *run(check, setting, [seed, number]))
                for (number, setting), seed in product(enumerate(SETTINGS), seeds)
                if applies(check, setting)
            ],
            columns=["setting", "false alarms", "found"],
        )
        by_setting = runs.groupby("setting", sort=False).sum()
        totals = [
            f"{name} {runs[name].sum()} of {len(runs)} {by_setting[name].to_dict()}"
            for name in by_setting
        ]
        print(f"{check}:", *totals, sep="\n  ", flush=True)


def real(seeds):
    """A forest fits its training rows closely, which must not pass for drift."""
    for name in ("credit", "telco", "titanic"):
        X, y = real_data(name)
        warned = []
        for seed in seeds:
            train, cases, known, outcomes = train_test_split(X, y, random_state=seed)
            model = pipeline(RandomForestClassifier(20, random_state=0)).fit(train, known)
            explainer = ew.Explainer(model, train, decision_threshold=0.2, progress=False)
            groups = {"group": pd.Series(range(len(cases))).to_numpy() % 4}
            found = ew.audit(
                explainer, cases, outcomes, sensitive=groups, only=["drift", "range", "groups"]
            )
            warned.append(found.findings.set_index("check")["status"] == "warning")
        print(f"{name}: false alarms of {len(warned)}: {sum(warned).to_dict()}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", default=list(FAULTS), help=", ".join(FAULTS))
    parser.add_argument("--trials", type=int, default=10, help="per check and setting")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--real", action="store_true")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.trials)
    if arguments.real:
        real(seeds)
    else:
        planted(arguments.checks, seeds)


if __name__ == "__main__":
    main()
