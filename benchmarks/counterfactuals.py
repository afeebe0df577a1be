"""Counterfactuals against DiCE's model-agnostic methods, on German credit and Adult.

Each method is asked for three counterfactuals of the same test rows, with the same features
fixed. Every answer is judged here, by the model. Needs `pip install dice-ml "pandas<3"`.

Usage: python -m benchmarks.counterfactuals [credit] [adult]

With `--advice`, which needs no DiCE, it counts the counterfactuals that are unfit to pass on.
"""

import argparse
import contextlib
import io
import random
import signal
import time
import warnings
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

import explainwidgets as ew
from tests.support import pipeline, real_data, shared_file

FIXED = {
    "credit": ["age", "personal_status", "foreign_worker"],
    "adult": ["age", "race", "sex", "native-country"],
}
#: DiCE's method and options. Its last step shortens numbers one model call at a time, so its
#: quickest method also runs without that step.
DICE = {
    "DiCE random": ("random", {"random_seed": 0}),
    "DiCE random, no last step": ("random", {"random_seed": 0, "posthoc_sparsity_param": 0}),
    "DiCE genetic": ("genetic", {}),
    "DiCE kdtree": ("kdtree", {}),
}
OURS = "explainwidgets"


class OutOfTime(BaseException):
    pass


def stop(_signal, _frame):
    raise OutOfTime


def ours(model, X, _y, fixed):
    explainer = ew.Explainer(model, X)
    return lambda row: ew.counterfactuals(explainer, row, fixed=fixed).rows


def dice(method, options):
    import dice_ml
    from raiutils.exceptions import UserConfigValidationException

    def prepare(model, X, y, fixed):
        numbers = list(X.select_dtypes("number"))
        data = dice_ml.Data(dataframe=X.assign(y=y), continuous_features=numbers, outcome_name="y")
        peer = dice_ml.Dice(data, dice_ml.Model(model=model, backend="sklearn"), method=method)
        free = [column for column in X if column not in fixed]

        def find(row):
            try:
                answer = peer.generate_counterfactuals(row, 3, features_to_vary=free, **options)
            except UserConfigValidationException:  # Its way to say that it found none.
                return row[:0]
            found = answer.cf_examples_list[0]
            rows = (
                found.final_cfs_df
                if found.final_cfs_df_sparse is None
                else found.final_cfs_df_sparse
            )
            return rows[X.columns].astype({c: float if c in numbers else object for c in X})

        return find

    return prepare


def judge(model, row, found, fixed):
    """The sizes of the valid counterfactuals, and how many of them hold a needless change."""
    decision, sizes, needless = model.predict(row)[0], [], 0
    for at in range(len(found)):
        one = found.iloc[[at]]
        changed = [column for column in row if one[column].item() != row[column].item()]
        if model.predict(one)[0] == decision or set(changed) & set(fixed):
            continue
        sizes.append(len(changed))
        undone = [one.assign(**{column: row[column].item()}) for column in changed]
        needless += (model.predict(pd.concat(undone)) != decision).any()
    return sizes, needless


def measure(find, model, rows, fixed, limit):
    records = []
    for at in range(len(rows)):
        row, start = rows.iloc[[at]], time.process_time()
        random.seed(at)
        np.random.seed(at)  # noqa: NPY002 (DiCE draws from the global generators.)
        signal.setitimer(signal.ITIMER_PROF, limit)
        try:
            with (
                contextlib.redirect_stdout(io.StringIO()),
                contextlib.redirect_stderr(io.StringIO()),
            ):
                found = find(row.copy())
        except OutOfTime:
            found = row[:0]
        signal.setitimer(signal.ITIMER_PROF, 0)
        seconds = time.process_time() - start
        sizes, needless = judge(model, row, found, fixed)
        records.append(
            {
                "seconds": seconds,
                "count": len(sizes),
                "changes": np.mean(sizes) if sizes else np.nan,
                "fewest": min(sizes, default=np.nan),
                "needless": needless,
            }
        )
    return pd.DataFrame(records)


def summarise(runs, limit):
    own = runs[OURS]
    return pd.DataFrame.from_dict(
        {
            name: {
                "found": (run["count"] > 0).mean(),
                "stopped": (run["seconds"] >= 0.99 * limit).mean(),
                "per row": run["count"].mean(),
                "changes": run["changes"].mean(),
                "ours there": own["changes"][run["count"] > 0].mean(),
                "fewest": run["fewest"].mean(),
                "needless": run["needless"].sum() / max(run["count"].sum(), 1),
                "mean s": run["seconds"].mean(),
                "mean ×": run["seconds"].mean() / own["seconds"].mean(),
                "median ×": run["seconds"].median() / own["seconds"].median(),
            }
            for name, run in runs.items()
        },
        orient="index",
    )


def advice(name, model, X_train, X_test, n_rows, cut_off, fixed):
    """Count doubtful counterfactuals of declined rows, from the sentences and the changes."""
    explainer, counts = ew.Explainer(model, X_train), Counter()
    declined = X_test[model.predict_proba(X_test)[:, 1] > cut_off]
    for at in range(n_rows):
        row = declined.iloc[[at]]
        found = ew.counterfactuals(explainer, row, fixed=fixed, decision_threshold=cut_off)
        each = [changes for _, changes in found.changes.groupby("counterfactual")]
        for changes, sentence in zip(each, found.describe().split("\n- ")[1:], strict=True):
            is_marked = "Caution" in sentence or "Hardly" in sentence
            loans = changes[changes["feature"].isin(["amount", "LOAN"])]
            counts["all"] += 1
            counts["changes"] += len(changes)
            counts["marked"] += is_marked
            counts["padded"] += any({*one["feature"]} < {*changes["feature"]} for one in each)
            if not is_marked:
                counts["to unknown"] += any("unknown" in str(v) for v in changes["after"])
                counts["to critical"] += "critical" in set(changes["after"])
                counts["larger loan"] += bool((loans["after"] > loans["before"]).any())
    print(name, dict(counts))


def advice_on_real_data(n_rows):
    from lightgbm import LGBMClassifier

    X_train, X_test, y_train, _ = train_test_split(*real_data("credit"), random_state=0)
    model = pipeline(RandomForestClassifier(random_state=0)).fit(X_train, y_train)
    advice("credit", model, X_train, X_test, n_rows, 0.5, ["age"])
    X = pd.read_csv(shared_file("data/hmeq.csv"), dtype={"REASON": "category", "JOB": "category"})
    y = X.pop("BAD")
    X_train, X_test, y_train, _ = train_test_split(X, y, stratify=y, random_state=0)
    model = LGBMClassifier(verbose=-1).fit(X_train, y_train)
    advice("hmeq", model, X_train, X_test, n_rows, 0.2, [])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="*", default=list(FIXED), help=" or ".join(FIXED))
    parser.add_argument("--rows", type=int, default=30, help="test rows per data set")
    parser.add_argument("--limit", type=float, default=20, help="CPU seconds allowed per row")
    parser.add_argument("--free", action="store_true", help="fix no feature")
    parser.add_argument("--advice", action="store_true", help="count doubtful changes instead")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    if arguments.advice:
        advice_on_real_data(arguments.rows)
        return
    signal.signal(signal.SIGPROF, stop)
    methods = {OURS: ours, **{name: dice(*spec) for name, spec in DICE.items()}}
    for name in arguments.data:
        fixed = [] if arguments.free else FIXED[name]
        X, y = real_data(name)
        # DiCE takes no missing values, and its classes are 0 and 1.
        X, y = X.fillna("unknown"), pd.factorize(y, sort=True)[0]
        X_train, X_test, y_train, _ = train_test_split(X, y, random_state=0)
        model = pipeline(RandomForestClassifier(random_state=0)).fit(X_train, y_train)
        rows = X_test.head(arguments.rows)
        runs = {
            method: measure(
                prepare(model, X_train, y_train, fixed), model, rows, fixed, arguments.limit
            )
            for method, prepare in methods.items()
        }
        print(
            f"\n{name}, {len(rows)} rows\n{summarise(runs, arguments.limit).round(2).to_string()}",
            flush=True,
        )


if __name__ == "__main__":
    main()
