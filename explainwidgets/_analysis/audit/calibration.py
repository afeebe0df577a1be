"""Calibration: whether things happen as often as the model says that they will."""

import numpy as np
import pandas as pd
from scipy import stats

from ..._language.catalogue import Message
from ..._language.formats import quoted
from ..._results.evaluators import effect_size
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..statistics import rate
from ..wording import Deferred, in_percent, paragraph
from .context import AuditContext
from .findings import Finding, Plot, Status, TextTable, case_count

#: The mean gap between stated and observed chances that is worth a warning.
LARGEST_GAP = 0.05
#: For a rare class a smaller one is, if it is this share of how often the class occurs.
_LARGEST_SHARE = 0.5
#: Under this mean chance a class is rare, and its bands are multiples of that.
_RARE, _MULTIPLES = 0.05, 3.0 ** np.arange(-1, 12)
#: True chances fail the test of the bands, or that of the cut-off, in at most this share of audits.
_ALPHA = 0.01
_LEAST_OUTCOMES = 30
_SIMULATIONS = 1_000


def check_calibration(audited: AuditContext) -> list[Finding]:
    """The reliability curve of the class in view or, without one, of each predicted class."""
    task, known = audited.task, audited.predictions.labelled
    if known.sum() < _LEAST_OUTCOMES:
        return [
            Finding("calibration", "skipped", Message("calibration-skipped", n=_LEAST_OUTCOMES))
        ]
    predictions, decided = audited.predictions.outputs[known], audited.predictions.predicted[known]
    column, columns, name = None, decided, Message("calibration-predicted-class")
    if audited.target_class is not None or task.default is not None:
        column = task.column(audited.target_class)
        columns, name = np.full(len(decided), column), Deferred(quoted, task.labels[column])
    stated = predictions[np.arange(len(columns)), columns]
    happened, is_rare = audited.outcomes[known] == columns, _rarer(stated) < _RARE
    bins = _bands(stated, is_rare)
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
    by_chance = np.quantile(np.abs(draws - predicted * counts).sum(axis=1), 1 - _ALPHA) / len(
        stated
    )

    def chance(value: float) -> Message:
        return Deferred(task.show_output, value, column)

    def told(id: str, among: BoolArray, **values: object) -> Message:
        says, real = chance(stated[among].mean()), in_percent(happened[among].mean())
        return Message(id, name=name, n=among.sum(), says=says, real=real, **values)

    off, allowed = errors.sum(), _allowed(happened, LARGEST_GAP)
    everyone, details = np.ones(len(stated), dtype=bool), []
    if off > max(by_chance, allowed) + 1e-12:
        worst = np.where(counts >= MIN_GROUP_SIZE, errors, -1).argmax()
        details.append(told("calibration-band", bins == np.unique(bins)[worst]))
    for side in np.unique(decided) if len(task.classes) == 2 else ():
        if _is_off(stated[decided == side], happened[decided == side]):
            details.append(told("calibration-side", decided == side, decision=task.labels[side]))
    status: Status = "warning" if details else "passed"
    if not details and (off > allowed + 1e-12 or by_chance > 2 * allowed):
        status = "info"
    sentence = paragraph(
        told("calibration-overall", everyone),
        *details[-2:],
        Message(
            "calibration-verdict", status=status, gap=Deferred(effect_size, off, "probability")
        ),
        audited.training_caveat,
    )
    rows = []
    for count, said, *shares in frame[counts >= MIN_GROUP_SIZE].itertuples(index=False):
        seen, low, high = map(in_percent, shares)
        likely = Message("value-from-to", low=low, high=high)
        rows.append((chance(said), seen, likely, case_count(count)))
    header = "calibration-says", "calibration-happened", "calibration-interval", "check-cases"
    note = Message("calibration-note", n=len(stated), least=MIN_GROUP_SIZE)
    table = TextTable([*map(Message, header)], rows, note)
    # On axes from 0 to 100%, all the bands of a rare class fall into one corner.
    plots = () if is_rare else _plot(frame, name)
    return [Finding("calibration", status, sentence, table, {"calibration": frame}, plots)]


def _rarer(values: FloatArray | BoolArray) -> float:
    return float(min(values.mean(), 1 - values.mean()))


def _allowed(happened: BoolArray, most: float) -> float:
    return min(most, _LARGEST_SHARE * _rarer(happened))


def _bands(stated: FloatArray, is_rare: bool) -> IntArray:
    if not is_rare:
        n_bins = 10 if len(stated) >= 500 else 5
        return np.minimum((stated * n_bins + 1e-9).astype(np.int64), n_bins - 1)
    edges = _rarer(stated) * _MULTIPLES
    edges = np.append(edges[edges < 0.5], 0.5)
    return np.searchsorted(edges if stated.mean() < 0.5 else 1 - edges[::-1], stated)


def _is_off(stated: FloatArray, happened: BoolArray) -> bool:
    """Whether the cases on one side of the cut-off turn out clearly otherwise than stated."""
    mean = float(stated.mean().clip(0, 1))
    if len(stated) < MIN_GROUP_SIZE or abs(mean - happened.mean()) <= _allowed(
        happened, 2 * LARGEST_GAP
    ):
        return False
    return bool(stats.binomtest(int(happened.sum()), len(stated), mean).pvalue < _ALPHA / 2)


def _plot(frame: pd.DataFrame, name: Message) -> tuple[Plot, ...]:
    shown = frame[frame["count"] >= MIN_GROUP_SIZE].rename(
        columns={"predicted": "x", "observed": "y"}
    )
    own, perfect = Message("calibration-model"), Message("calibration-perfect")
    points = [{**band, "series": own} for band in shown.drop(columns="count").to_dict("records")]
    lines = pd.DataFrame([*points, *({"series": perfect, "x": end, "y": end} for end in (0, 1))])
    x, y = Message("calibration-x", name=name), Message("calibration-y")
    return (Plot(lines, Message("calibration-plot"), x, y, perfect),)
