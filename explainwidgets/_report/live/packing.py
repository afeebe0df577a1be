"""Storing a carried model. `templates/report/js/live/model.js` reads what this writes."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._analysis.counterfactuals.recourse import Alternative
from ..._inputs.table.conform import conform_column
from ..._trees.readers import Link
from ..._trees.readers.calibrated import CalibratedLink
from ..packing.archive import Archive
from .carrying import CarriedModel
from .entries import feature_entries, field_entries, listed
from .fields import LevelField


def pack_model(archive: Archive, name: str, carried: CarriedModel) -> None:
    form, stored, cases = carried.form, carried.stored, carried.cases
    arrays: dict[str, NDArray[Any]] = {
        **form.arrays(),
        "tried": np.concatenate(carried.tried),
        "rows": stored.rows,
        "answers": stored.answers,
        # The page adds up in another order.
        "tolerances": (2 * stored.tolerances).astype(np.float32),
    }
    for key, array in arrays.items():
        archive.add_array(f"{name}/live/{key}", array)
    if cases is not None:
        archive.add_array(f"{name}/live/cases", form.domain.numbers(cases))
    description = {
        "kind": form.kind,
        "arrays": [*arrays],
        "intercept": form.intercept.tolist(),
        "isSingle": form.is_single,
        "link": _link_entry(form.link),
        "fields": field_entries(carried),
        "features": feature_entries(carried),
    }
    archive.add_json(f"{name}/live", description)


def _link_entry(link: Link) -> dict[str, Any]:
    members = link.members if isinstance(link, CalibratedLink) else ()
    return {
        "kind": link.kind,
        "scale": link.scale,
        "members": [{"link": _link_entry(own), **asdict(rest)} for own, rest in members],
    }


def edits_of(carried: CarriedModel, alternative: Alternative) -> list[tuple[int, Any]] | None:
    """The columns that a counterfactual changes, with their values; None if the page lacks one."""
    domain, edits = carried.form.domain, []
    for change in alternative.changes:
        columns = domain.space.features[change.number].columns
        is_each = len(columns) > 1 and change.after is not None
        values = change.after if is_each else [change.after] * len(columns)
        for position, value in zip(columns, values, strict=True):
            field = domain.fields[position]
            if isinstance(field, LevelField) and value not in (None, *field.levels):
                return None
            column = conform_column(pd.Series([value], dtype=object), field.reference.dtype)
            edits.append((position, listed(field.numbers(column))[0]))
    return edits
