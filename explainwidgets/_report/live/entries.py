"""What the page's editor knows about each column and feature, beside the model itself."""

from collections.abc import Hashable
from typing import Any

import numpy as np

from ..._analysis.plausibility import Cooccurrence
from ..._inputs.table.cells import distinct_cells
from ..._inputs.table.features import Feature
from ..._inputs.table.intervals import is_whole, median
from ..._language.catalogue import say
from ..._language.formats import printable, show_label, show_value
from ..._language.styles import Style
from ..._study.groups import MIN_GROUP_SIZE
from ..._utils.arrays import FloatArray
from ..packing.texts import page_style
from ..privacy import shareable
from .carrying import CarriedModel
from .fields import LevelField, OrderedField

#: Ranks are read off so many quantiles, in place of all the reference values.
_QUANTILES = 200

Entry = dict[str, Any]


def listed(numbers: FloatArray) -> list[Any]:
    """For JSON, which has neither NaN nor infinity."""
    return np.where(np.isfinite(numbers), numbers, np.array(None)).tolist()  # type: ignore[no-any-return]


def field_entries(carried: CarriedModel) -> list[Entry]:
    domain, entries = carried.form.domain, []
    keys = _distinct([show_label(field.name) for field in domain.fields], set())
    for position, field in enumerate(domain.fields):
        number = int(domain.space.feature_of_column[position])
        feature = domain.space.features[number]
        style, label = feature.styles[feature.columns.index(position)], feature.label
        numbers = field.numbers(field.reference)
        if isinstance(field, OrderedField):
            own = _ordered(field, numbers, style)
        else:
            assert isinstance(field, LevelField)
            own = _levelled(carried, position, numbers, feature, style)
        entries.append(
            {
                "key": keys[position],
                "label": label
                if len(feature.columns) == 1
                else f"{label}: {show_value(field.name)}",
                "member": printable(field.name),
                "takesGaps": field.takes_gaps,
                "hasGaps": bool(np.isnan(numbers).any()),
                **own,
            }
        )
    for feature in domain.space.features:
        if feature.is_dummies:  # The most frequent value of each would set none of them.
            for at, position in enumerate(feature.columns):
                values = listed(domain.fields[position].numbers(feature.values.iloc[:, at]))
                entries[position]["typical"] = values[feature.weights.argmax()]
    return entries


def _ordered(field: OrderedField, numbers: FloatArray, style: Style) -> Entry:
    present = numbers[np.isfinite(numbers)]
    is_count = field.scale == "number" and is_whole(present)
    typical = median(present, is_count or field.scale != "number")
    if field.scale == "number":  # As it is written, so that the box shows all of it.
        is_long = style.rounds and abs(typical) >= 10 ** (2 - style.decimals)
        typical = round(typical, style.decimals) if is_long else float(f"{typical:.7g}")
    return {
        "kind": field.scale,
        "limits": [field.low, field.high],
        "range": [present.min(), present.max()],
        "typical": float(np.clip(typical, field.low, field.high)),
        "step": field.step,
        "isSingle": field.is_single,
        "isWhole": is_count,
        "isZoned": getattr(field.reference.dropna().iloc[0], "tzinfo", None) is not None,
        "decimals": style.decimals,
        "unit": printable(style.unit or ""),
        "style": page_style(style),
    }


def _levelled(
    carried: CarriedModel, position: int, numbers: FloatArray, feature: Feature, style: Style
) -> Entry:
    """A level has a name only where that points to nobody whose case the file does not show."""
    field = carried.form.domain.fields[position]
    assert isinstance(field, LevelField)
    counts = np.bincount(numbers[~np.isnan(numbers)].astype(np.int64), minlength=len(field.levels))
    has_cases = carried.cases is not None
    is_shared = counts >= (2 if has_cases else MIN_GROUP_SIZE)
    is_few_numbers = feature.scale is not None and feature.cuts is None
    is_shared |= feature.is_dummies or feature.is_boolean or (is_few_numbers and has_cases)
    is_named = is_shared.copy()
    if carried.cases is not None:
        own = field.numbers(carried.cases.columns[position])
        is_named[own[~np.isnan(own)].astype(np.int64)] = True
    named = np.flatnonzero(is_named[: len(counts) - field.has_unseen]).tolist()
    keys = _distinct([show_label(field.levels[at]) for at in named], {"", "*", "?"})
    levels: list[Entry | None] = [None] * len(counts)
    for at, key in zip(named, keys, strict=True):
        levels[at] = {"key": key, "label": style.show(field.levels[at])}
    offered = sorted((at for at in named if is_shared[at]), key=lambda at: -counts[at])
    offered.sort(key=lambda at: _place(feature, field.levels[at]))
    if field.has_unseen:
        levels[-1] = {"key": "*", "label": say("live-unseen-level")}
        offered.append(len(levels) - 1)
    typical = max(offered, key=counts.__getitem__, default=0 if field.levels else None)
    if typical is not None and field.takes_gaps and np.isnan(numbers).sum() > counts[typical]:
        typical = None
    if typical is not None and levels[typical] is None:
        levels[typical] = {"key": "?", "label": say("value-other")}
    is_news = (counts == 1).sum() < len(numbers) / 2  # Every name or identifier is new.
    return {
        "kind": "level",
        "levels": levels,
        "offered": offered,
        "unseen": np.flatnonzero((counts == 0) & is_news).tolist(),
        "typical": typical,
    }


def _place(feature: Feature, level: Hashable) -> float:
    """Where the report's other pages list a level, if they do."""
    return feature.level_keys.get(level, len(feature.levels))


def _distinct(texts: list[str], taken: set[str]) -> list[str]:
    """Texts for an address, with a mark added wherever one would mean two things."""
    keys = []
    for text in texts:
        while text in taken:
            text += "_"
        taken.add(text)
        keys.append(text)
    return keys


def feature_entries(carried: CarriedModel) -> list[Entry]:
    domain, forgetting = carried.form.domain, carried.forgetting
    space, ends = domain.space, forgetting.counts.cumsum()[:-1]
    cooccurrence = Cooccurrence(space.reference)
    weights, sampled = (
        np.split(a, ends) for a in (forgetting.marginal_weights, forgetting.sampled)
    )
    entries = []
    for number, feature in enumerate(space.features):
        ties = cooccurrence.relations_of(number)
        n_quantiles = _QUANTILES if ties.slopes.any() else 0
        is_typical = shareable(feature, space.n_reference, False)[feature.weights.argmax()]
        entries.append(
            {
                "label": feature.label,
                "columns": feature.columns,
                "typical": feature.typical if is_typical and carried.cases is not None else "",
                "weights": weights[number].tolist(),
                "isSampled": bool(sampled[number].any()),
                "isDummies": feature.is_dummies,
                "nLevels": len(feature.levels),
                "hasOthers": bool(feature.shares[feature.other_level]),
                **_levels(carried, feature),
                "quantiles": listed(cooccurrence.quantiles(number, n_quantiles)),
                "ties": [
                    {
                        "partner": int(partner),
                        "surprises": _surprises(ties.surprises, start, space.features[partner]),
                        "slope": slope,
                        "ends": [listed(low.round(4)), listed(high.round(4))] if slope else None,
                    }
                    for partner, start, slope, low, high in zip(
                        ties.partners, ties.starts, ties.slopes, ties.low, ties.high, strict=True
                    )
                ],
            }
        )
    return entries


def _levels(carried: CarriedModel, feature: Feature) -> Entry:
    """How the page finds a value's level: by cut points, or among the contents of each level."""
    fields = [carried.form.domain.fields[position] for position in feature.columns]
    if feature.cuts is not None and isinstance(fields[0], OrderedField):
        return {"cuts": feature.cuts.tolist(), "contents": []}
    if feature.cuts is not None:
        reference = carried.form.domain.space.reference
        frame = reference.frame.iloc[:, list(feature.columns)]
        first = np.unique(distinct_cells([frame.iloc[:, 0]]).codes, return_index=True)[1]
        values, levels = frame.take(first), feature.locate(reference.frame)[first]
    else:
        is_named = feature.value_levels < feature.other_level
        values, levels = feature.values[is_named], feature.value_levels[is_named]
    columns = [listed(field.numbers(values.iloc[:, at])) for at, field in enumerate(fields)]
    return {
        "cuts": None,
        "contents": [*zip(levels.tolist(), zip(*columns, strict=True), strict=True)],
    }


def _surprises(surprises: FloatArray, start: int, partner: Feature) -> list[list[int]]:
    """The levels of a feature and its partner that clash, and how many rows chance would give."""
    own = surprises[:, start : start + len(partner.levels)]
    return [[int(a), int(b), round(own[a, b])] for a, b in np.argwhere(own)]
