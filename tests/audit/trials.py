"""Seeded audits of a model that is known to be sound, and of the same with one fault planted.

Outcomes are drawn from the model's own chances, so every warning on a clean trial is a false alarm.
"""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy.special import expit, logit

import explainwidgets as ew


@dataclass(frozen=True)
class Setting:
    #: The share of the target class, or None for a regression.
    rate: float | None
    cut_off: float | None = None
    gaps: float = 0.0
    n_cases: int = 1_000


SETTINGS = {
    "plain": Setting(0.5),
    "gaps": Setting(0.3, gaps=0.3),
    "cut-off": Setting(0.1, cut_off=0.15, n_cases=2_000),
    "rare": Setting(0.0002, cut_off=0.001, gaps=0.1, n_cases=250_000),
    "regression": Setting(None, gaps=0.1),
}
N_REFERENCE = 2_000


def table(n_rows, gaps, rng):
    """Independent columns: bell-shaped, long-tailed, whole, categorical, and two unused."""
    X = pd.DataFrame(rng.normal(size=(n_rows, 4)), columns=["a", "b", "c", "unused"])
    X["amount"], X["count"] = rng.lognormal(size=n_rows), rng.poisson(2, n_rows)
    X["job"] = pd.Categorical.from_codes(rng.choice(4, n_rows, p=[0.5, 0.3, 0.15, 0.05]), [*"wxyz"])
    X["extra"] = rng.normal(size=n_rows)
    for column in ("a", "amount", "job", "extra"):
        X[column] = X[column].mask(rng.random(n_rows) < gaps)
    return X


def score(X):
    numbers = X["a"].fillna(0) + X["b"] - 0.8 * X["c"] + 0.6 * np.log(X["amount"].fillna(1))
    return 0.7 * (numbers + 0.3 * (X["count"] - 2) + (X["job"] == "x") - 0.3).to_numpy()


@dataclass(frozen=True)
class Trial:
    setting: Setting
    rng: np.random.Generator
    reference: pd.DataFrame
    X: pd.DataFrame
    #: From a table to log-odds about the base rate, or to a regression's prediction.
    model: object = score
    #: The outcomes of `X`.
    y: np.ndarray | None = None
    options: dict = field(default_factory=dict)

    @classmethod
    def clean(cls, setting, seed, n_cases=None):
        rng = np.random.default_rng(seed)
        n_cases = min(setting.n_cases, n_cases or setting.n_cases)
        reference, X = (table(n, setting.gaps, rng) for n in (N_REFERENCE, n_cases))
        trial = cls(setting, rng, reference, X.set_axis(X.index + N_REFERENCE))
        return replace(trial, y=trial.outcomes(score(X)))

    def output(self, scores):
        rate = self.setting.rate
        # The scores' spread alone would more than double a rare class's rate.
        return scores if rate is None else expit(scores + logit(rate) - 0.9 * (1 - 2 * rate))

    def outcomes(self, scores):
        if self.setting.rate is None:
            return scores + self.rng.normal(size=len(scores))
        return (self.rng.random(len(scores)) < self.output(scores)).astype(int)

    def both(self, **columns):
        """The trial with columns added to the reference rows and to the cases."""
        return replace(self, reference=self.reference.assign(**columns), X=self.X.assign(**columns))

    def warns(self, check):
        explainer = ew.Explainer(
            lambda X: self.output(np.asarray(self.model(X), dtype=float)),
            self.reference,
            classes=None if self.setting.rate is None else [0, 1],
            decision_threshold=self.setting.cut_off,
            random_state=int(self.rng.integers(1_000)),
            progress=False,
        )
        weights = self.rng.normal(size=4) / 20
        options = {
            "sensitive": {"group": self.rng.choice(4, len(self.X), p=[0.5, 0.3, 0.15, 0.05])},
            "sanity": lambda X: self.output(X[["b", "c", "count", "unused"]].to_numpy() @ weights),
            "expected": {"a": "up", "b": "up", "c": "down", "amount": "up", "count": "up"},
        }
        if check not in ("groups", "proxies"):
            del options["sensitive"]
        found = ew.audit(explainer, self.X, self.y, only=check, **options | self.options)
        return "warning" in set(found.findings["status"])


def redundant_signs(trial):
    """Any one of three signs is enough, and the cases have all three: no single one matters."""
    X = trial.X.assign(a=2.0, b=2.0, c=2.0)
    return replace(trial, X=X, model=lambda X: 3.0 * (X[["a", "b", "c"]].max(axis=1) > 1))


def tiny_background(trial):
    return replace(trial, options={"methods": ew.Shapley(background=3), "max_instances": 50})


def learns_nothing(trial):
    """The model that is to have learnt nothing is the model itself, and a little noise."""
    return replace(trial, options={"sanity": lambda X: trial.output(score(X) + X["unused"] / 50)})


def overconfident(trial):
    return replace(trial, model=lambda X: 2 * score(X))


def _with_leak(trial, strength, weight):
    """`extra` is raised by the outcome, and the model leans on it."""

    def leaked(X, y):
        shift = (y - y.mean()) / y.std() / 2 if trial.setting.rate is None else y
        return X.assign(extra=trial.rng.normal(size=len(X)) + strength * shift)

    reference = leaked(trial.reference, trial.outcomes(score(trial.reference)))
    return replace(
        trial,
        reference=reference,
        X=leaked(trial.X, trial.y),
        model=lambda X: weight(X["extra"].to_numpy(), score(X)),
    )


def full_leak(trial):
    if trial.setting.rate is None:
        return _with_leak(trial, 20, lambda leak, rest: leak / 6 + rest / 20)
    return _with_leak(trial, 12, lambda leak, rest: 12 * (leak - 6) + rest)


def partial_leak(trial):
    """The other inputs keep their part, and the model weighs the leak as Bayes's rule says."""
    if trial.setting.rate is None:
        return _with_leak(trial, 5, lambda leak, rest: 0.48 * leak + 0.3 * rest)
    return _with_leak(trial, 3, lambda leak, rest: 3 * (leak - 1.5) + rest)


def step_down(trial):
    return replace(trial, model=lambda X: score(X) - (X["b"] > 0.5))


def related_with_gaps(trial):
    """A correlation of 0.87 where both are known, and a fifth of the copy missing."""

    def copy(X):
        noisy = X["a"] + 0.55 * trial.rng.normal(size=len(X))
        return noisy.mask(trial.rng.random(len(X)) < 0.2)

    return trial.both(extra=copy)


def drifted(trial):
    """One of: half a standard deviation more, a fifth blanked, a quarter given one level."""
    X, some = trial.X, trial.rng.random(len(trial.X))
    changes = [
        {"b": X["b"] + 0.5},
        {"a": X["a"].mask(some < 0.2)},
        {"job": X["job"].mask(some < 0.25, "y")},
    ]
    return replace(trial, X=X.assign(**changes[trial.rng.integers(3)]))


def wrong_unit(trial):
    """One case in a hundred has a number a hundred times too large."""
    is_wrong = trial.rng.random(len(trial.X)) < 0.01
    return replace(trial, X=trial.X.assign(b=trial.X["b"] * np.where(is_wrong, 100, 1)))


def row_number(trial):
    """The model leans on a column that numbers the rows."""

    def model(rows):
        return score(rows) + np.cos(rows["extra"].to_numpy() / 300) / 4

    reference, X = (rows.assign(extra=rows.index) for rows in (trial.reference, trial.X))
    return replace(trial, reference=reference, X=X, model=model)


def _with_group(trial, shift):
    """A group of 15%, among four, has a higher `b`, which the outcomes do not follow."""
    group = trial.rng.choice(4, len(trial.X), p=[0.5, 0.3, 0.15, 0.05])
    X = trial.X.assign(b=trial.X["b"] + shift * (group == 2))
    return replace(trial, X=X, options={"sensitive": {"group": group}})


#: The fault of each check that can warn.
FAULTS = {
    "faithfulness": redundant_signs,
    "stability": tiny_background,
    "sanity": learns_nothing,
    "calibration": overconfident,
    "dominance": full_leak,
    "importance": partial_leak,
    "identifiers": row_number,
    "expected": step_down,
    "related": related_with_gaps,
    "drift": drifted,
    "range": wrong_unit,
    "groups": lambda trial: _with_group(trial, 1),
    "proxies": lambda trial: _with_group(trial, 2),
}
#: The checks that need no outcomes, for which a rare class needs no more cases than these.
_ENOUGH = dict.fromkeys(["faithfulness", "stability", "sanity", "related", "proxies"], 2_000)
_ENOUGH |= dict.fromkeys(["drift", "range", "expected", "identifiers"], 20_000)


def applies(check, setting):
    return check != "calibration" or SETTINGS[setting].rate is not None


def run(check, setting, seed):
    """Whether the check warns on the clean trial, and on the same with its fault."""
    trial = Trial.clean(SETTINGS[setting], seed, _ENOUGH.get(check))
    return trial.warns(check), FAULTS[check](trial).warns(check)
