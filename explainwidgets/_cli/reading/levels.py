"""Text cells as the levels that training knew, however they are spelt."""

from collections.abc import Collection, Hashable, Mapping, Sequence

import numpy as np
import pandas as pd

from ..._utils.arrays import BoolArray, ObjectArray
from ..._utils.validation import counted, listing, suggestion
from .spelling import normalize_text, value_key
from .table import RawColumn

BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def canonical_levels(cells: RawColumn, na_keys: Collection[str]) -> list[str]:
    """A column's levels, each in its most frequent spelling."""
    counts = pd.Series(cells.counts).groupby(cells.texts, sort=False).sum()
    usual: dict[str, str] = {}
    for text in counts.sort_values(ascending=False, kind="stable").index:
        usual.setdefault(value_key(text), text)
    return [text for key, text in usual.items() if key not in na_keys]


def match_levels(
    cells: RawColumn,
    levels: Sequence[Hashable],
    na_keys: Collection[str],
    aliases: Mapping[str, Hashable] | None = None,
) -> tuple[ObjectArray, BoolArray]:
    """Each distinct cell's level, or NaN, or its own text; and which cells have no level.

    A level wins over a blank, and an exact spelling over a loose one. `na_keys` and `aliases`
    hold `value_key`s.
    """
    exact = {normalize_text(str(level)): level for level in levels}
    verbatim = {level for level in levels if isinstance(level, str)}
    loose: dict[str, list[Hashable]] = {}
    for level in levels:
        loose.setdefault(value_key(level), []).append(level)
    loose |= {key: [level] for key, level in (aliases or {}).items()}
    values = np.full(len(cells.texts), np.nan, dtype=object)
    unknown = np.zeros(len(values), dtype=bool)
    for at, (raw, text) in enumerate(zip(cells.raw, cells.texts, strict=True)):
        if text and isinstance(raw, str) and raw in verbatim:
            values[at] = raw
        elif text in exact:
            values[at] = exact[text]
        elif len(same := loose.get(key := value_key(text), [])) == 1:
            values[at] = same[0]
        elif same:
            raise ValueError(
                f"{cells.title} has {cells.cite(np.arange(len(values)) == at)}, which could be "
                f"any of {listing(same)}. Spell it as one of them."
            )
        elif key not in na_keys:
            values[at], unknown[at] = text, True
    return values, unknown


def read_levels(
    cells: RawColumn, levels: Sequence[Hashable], na_keys: Collection[str]
) -> ObjectArray:
    """`match_levels`, telling the user of each respelling and each new value."""
    values, unknown = match_levels(cells, levels, na_keys)
    pairs = zip(cells.texts, values, strict=True)
    respelt = [f"{t!r} as {v!r}" for t, v in pairs if isinstance(v, str) and normalize_text(v) != t]
    if respelt:
        cells.table.log.info(
            f"{cells.title}: read {', '.join(respelt[:3])}{', …' * (len(respelt) > 3)}. "
            f"If they differ, pass --as-text {cells.name!r}."
        )
    # Where each row has a level of its own, they are identifiers, and new ones are no news.
    if unknown.any() and not (len(levels) > 50 and unknown.sum() == len(cells.codes)):
        cells.table.log.info(
            f"{cells.title} has {counted(cells.count_rows(unknown), 'row')} with a value that "
            f"the model was not trained on, such as {cells.cite(unknown)}."
            + suggestion(values[unknown][0], levels[:1_000])
        )
    return values
