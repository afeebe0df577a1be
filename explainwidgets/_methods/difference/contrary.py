"""The cases in which a feature moves the answer against the way that experts expect."""

from collections.abc import Mapping

import numpy as np

from ..._inputs.table.order import axis_of
from ..._inputs.table.rows import Rows
from ..._model.batches import SingleChanges, evaluate, predict_instances
from ..._utils.arrays import BoolArray, offsets_of
from ..base import Context


def runs_against(context: Context, rows: Rows, ways: Mapping[int, int]) -> BoolArray:
    """As (rows, features): whether over half of a feature's effect on a row goes the wrong way.

    The sign of a contribution cannot tell. A rising curve with a cliff at its far end gives a
    value above the median a negative one. So each value tried is compared with the row's own.
    """
    found = np.zeros((len(rows), rows.n_columns), dtype=bool)
    model, tried = context.model, rows.space.forgetting("marginal")
    column, starts = model.task.column(), offsets_of(tried.counts)
    own, mixer = predict_instances(model.predict, rows)[:, [column]], rows.mixer(tried.pool)
    least = model.task.least_change + model.noise * np.abs(own)[:, 0]
    for number, way in ways.items():
        feature, count = rows.space.features[number], int(tried.counts[number])
        owners, codes = np.divmod(np.arange(len(rows) * count), count)
        changes = SingleChanges(np.full(len(codes), number), codes, rows.n_columns)
        outputs = evaluate(model.predict, mixer, owners, changes)[:, column]
        shifts = (outputs.reshape(-1, count) - own) * tried.marginal_weights[starts[number] :][
            :count
        ]
        places = axis_of(feature, rows.columns[feature.columns[0]])
        values = axis_of(feature, tried.values[number].iloc[:, 0])
        assert places is not None
        assert values is not None
        # A gap is neither above nor below, and counts as no wrong way.
        is_wrong = way * np.sign(values - places[:, None]) * shifts < 0
        wrong, whole = np.abs(shifts * is_wrong).sum(axis=1), np.abs(shifts).sum(axis=1)
        found[:, number] = wrong > np.maximum(whole / 2, least)
    return found
