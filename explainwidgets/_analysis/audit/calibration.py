"""Calibration: whether things happen as often as the model says that they will."""

import numpy as np
import pandas as pd

from ..._language.catalogue import Message
from ..._language.formats import quoted
from ..._results.evaluators import effect_size
from ..._study.groups import MIN_GROUP_SIZE
from ..wording import Deferred, paragraph
from .context import AuditContext
from .findings import Finding, Plot, Status, TextTable, case_count, show_share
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
        why = Message("calibration-skipped", n=_LEAST_OUTCOMES)
        return [Finding("calibration", "skipped", why)]
    predictions = audited.predictions.outputs[known]
    if audited.target_class is None and task.default is None:
        columns, name = task.decide(predictions), Message("calibration-predicted-class")
    else:
        columns = np.full(len(predictions), task.column(audited.target_class))
        name = Deferred(quoted, task.labels[columns[0]])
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
    gap = {"name": name, "gap": Deferred(effect_size, off, "probability")}
    status: Status
    if off > max(by_chance, min(LARGEST_GAP, max(_LARGEST_SHARE * rarer, _NEGLIGIBLE))):
        worst = frame.iloc[int(errors.argmax())]
        band = {key: Deferred(show_share, worst[key]) for key in ("predicted", "observed")}
        status, sentence = "warning", Message("calibration-failed", **gap, **band)
    elif off > LARGEST_GAP:
        status, sentence = "info", Message("calibration-unsure", **gap)
    else:
        status, sentence = "passed", Message("calibration-passed", **gap)
    sentence = paragraph(sentence, audited.training_caveat)
    rows = []
    for count, *shares in frame[frame["count"] >= MIN_GROUP_SIZE].itertuples(index=False):
        said, seen, low, high = (Deferred(show_share, share) for share in shares)
        rows.append((said, seen, Message("value-from-to", low=low, high=high), case_count(count)))
    header = "calibration-says", "calibration-happened", "calibration-interval", "check-cases"
    note = Message("calibration-note", n=len(stated), width=100 // n_bins, least=MIN_GROUP_SIZE)
    table = TextTable([*map(Message, header)], rows, note)
    return [
        Finding("calibration", status, sentence, table, {"calibration": frame}, _plot(frame, name))
    ]


def _plot(frame: pd.DataFrame, name: Message) -> tuple[Plot, ...]:
    shown = frame[frame["count"] >= MIN_GROUP_SIZE].rename(
        columns={"predicted": "x", "observed": "y"}
    )
    own, perfect = Message("calibration-model"), Message("calibration-perfect")
    points = [{**band, "series": own} for band in shown.drop(columns="count").to_dict("records")]
    lines = pd.DataFrame([*points, *({"series": perfect, "x": end, "y": end} for end in (0, 1))])
    x, y = Message("calibration-x", name=name), Message("calibration-y")
    return (Plot(lines, Message("calibration-plot"), x, y, perfect),)
