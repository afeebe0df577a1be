"""One instance's explanation as plain JSON types, for a service's answer."""

import datetime as dt
import math
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from .attributions import Attributions
from .reasons import verdict
from .top_reasons import reason_columns, top_reasons

_REASONS = 4


def to_dict(one: Attributions) -> dict[str, Any]:
    task, output = one.task, one.predictions[0]
    column, evaluator = one.view(None, one.reader_evaluator)
    found = top_reasons(one, _REASONS, evaluator)
    reasons = reason_columns(one, found, evaluator)
    del reasons["instance"]
    answer: dict[str, Any] = {"prediction": output[0]}
    if not task.is_regression:
        decided = int(task.decide(one.predictions)[0])
        answer = {
            "decision": task.classes[decided],
            "decision_label": task.labels[decided],
            "scores" if task.is_score else "chances": dict(zip(task.classes, output, strict=True)),
            "target_class": task.classes[column],
            "decision_threshold": task.round_cut_off if len(task.classes) == 2 else None,
        }
    features = one.grouping.features
    own = one.scores.contributions(column, evaluator)
    totals = np.bincount(one.grouping.feature_of_part, own, len(features))
    caveats = one.caveats(column, evaluator)
    if found.stands_in.any():
        other = one.stand_ins(np.zeros(1, dtype=np.int64))
        caveats = [*dict.fromkeys([*caveats, *other.caveats(column, task.own_scale)])]
    record: dict[str, Any] = _plain(
        {
            "instance": one.instances.index[0],
            **answer,
            "verdict": verdict(task, output, column),
            "reasons": [
                dict(zip(reasons, row, strict=True)) for row in zip(*reasons.values(), strict=True)
            ],
            "method": one.info.name,
            "evaluator": evaluator,
            "contributions": dict(zip(features, totals, strict=True)),
            "caveats": caveats,
        }
    )
    return record


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        plain = {str(_plain(key)): _plain(member) for key, member in value.items()}
        if len(plain) < len(value):
            raise ValueError(f"As JSON's keys, two of {list(value)!r} read the same. Rename one.")
        return plain
    if isinstance(value, list | tuple):
        return [_plain(member) for member in value]
    if pd.isna(value):
        return None
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, Real | Decimal) and math.isfinite(value):
        return int(value) if isinstance(value, Integral) else float(value)
    return value.isoformat() if isinstance(value, dt.date | dt.time | pd.Timedelta) else str(value)
