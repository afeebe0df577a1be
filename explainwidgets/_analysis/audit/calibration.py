"""Calibration: whether things happen as often as the model says that they will."""

import numpy as np
import pandas as pd

from ..._language.formats import amount
from ..._utils.validation import counted
from .context import AuditContext
from .findings import MIN_GROUP_SIZE, Finding, Plot, Status, TextTable, show_share
from .statistics import rate

#: The mean gap between stated and observed chances that is worth a warning.
LARGEST_GAP = 0.05
#: For a rare class a smaller one is, if it is this share of how often the class occurs.
_LARGEST_SHARE = 0.5
_NEGLIGIBLE = 0.001
_LEAST_OUTCOMES = 30
_SIMULATIONS = 1_000


def check_calibration(audited: AuditContext) -> list[Finding]:
    """The reliability curve of the class in view or, without one, of each predicted class."""
    task, known = audited.task, ~np.isnan(audited.outcomes)
    if known.sum() < _LEAST_OUTCOMES:
        why = f"This needs the actual outcomes of at least {_LEAST_OUTCOMES} cases."
        return [Finding("calibration", "skipped", why)]
    predictions = audited.predictions.outputs[known]
    if audited.target_class is None and task.default is None:
        columns, name = task.decide(predictions), "the predicted class"
    else:
        columns = np.full(len(predictions), task.column(audited.target_class))
        name = f"“{task.labels[columns[0]]}”"
    stated = predictions[np.arange(len(columns)), columns]
    n_bins = 10 if len(stated) >= 500 else 5
    bins = np.minimum((stated * n_bins + 1e-9).astype(np.int64), n_bins - 1)
    happened = audited.outcomes[known] == columns
    frame = pd.DataFrame(
        [
            (inside.sum(), stated[inside].mean(), *rate(happened[inside].sum(), inside.sum()))
            for inside in (bins == number for number in np.unique(bins))
        ],
        columns=["count", "predicted", "observed", "low", "high"],
    )
    counts, predicted = frame["count"].to_numpy(), frame["predicted"].to_numpy()
    errors = np.abs(frame["observed"].to_numpy() - predicted) * counts / len(stated)
    # Few cases leave a gap even for perfect probabilities, so compare with the gaps of those.
    draws = audited.rng("calibration").binomial(counts, predicted, (_SIMULATIONS, len(counts)))
    by_chance = np.quantile(np.abs(draws - predicted * counts).sum(axis=1), 0.99) / len(stated)

    off, rarer = errors.sum(), min(happened.mean(), 1 - happened.mean())
    gap = f"The model's chances of {name} are off by {amount(100 * off)} points on average"
    status: Status
    if off > max(by_chance, min(LARGEST_GAP, max(_LARGEST_SHARE * rarer, _NEGLIGIBLE))):
        worst = frame.iloc[int(errors.argmax())]
        status = "warning"
        sentence = (
            f"{gap}: where it says {show_share(worst['predicted'])}, the real share is "
            f"{show_share(worst['observed'])}. That distorts the sizes of the effects shown."
        )
    elif off > LARGEST_GAP:
        status, sentence = "info", f"{gap}, but with so few cases that could be luck."
    else:
        status, sentence = "passed", f"{gap}, which is close to what happened."
    sentence += audited.training_caveat
    table = TextTable(
        ("The model says", "It happened", "95% interval", "Cases"),
        [
            (show_share(said), show_share(seen), " to ".join(map(show_share, ends)), f"{count:,}")
            for count, said, seen, *ends in frame.itertuples(index=False)
            if count >= MIN_GROUP_SIZE
        ],
        f"On {counted(len(stated), 'case')}, in bands of {100 // n_bins} points. Bands with fewer "
        f"than {MIN_GROUP_SIZE} cases are not shown.",
    )
    return [
        Finding("calibration", status, sentence, table, {"calibration": frame}, _plot(frame, name))
    ]


def _plot(frame: pd.DataFrame, name: str) -> tuple[Plot, ...]:
    shown = frame[frame["count"] >= MIN_GROUP_SIZE].rename(
        columns={"predicted": "x", "observed": "y"}
    )
    perfect = pd.DataFrame({"series": "Perfect", "x": [0.0, 1.0], "y": [0.0, 1.0]})
    lines = pd.concat([shown.drop(columns="count").assign(series="This model"), perfect])
    title = "Reliability: nearer the diagonal is better"
    return (Plot(lines, title, f"Stated chance of {name}", "How often it happened", "Perfect"),)
