"""What may change: the user's limits for each model, and the limits that are still lacking."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any

from ..._language.catalogue import say
from ..._language.formats import in_words
from ..._utils.validation import as_list, check_choice
from .cautions import AVOIDABLE
from .recourse import Recourse

_EXAMPLES = {"ranges": (0, 9), "directions": "up"}


def check_limits(options: Mapping[str, Any], names: Collection[Hashable]) -> None:
    """Refuse a column in `fixed`, `ranges` or `directions` that is none of these."""
    for option, example in _EXAMPLES.items():
        if not isinstance(options.get(option), Mapping | None):
            raise TypeError(
                f"{option} is {options[option]!r}, but must be a mapping such as "
                f"{{column: {example!r}}}."
            )
    for option, given in applicable_limits(options).items():
        for name in given:
            check_choice(f"column in {option}:", name, names)


def applicable_limits(
    options: Mapping[str, Any], names: Collection[Hashable] | None = None
) -> dict[str, Any]:
    """The limits on one model's columns and groups. What it never sees is as good as fixed."""

    def applies(name: Hashable) -> bool:
        return names is None or name in names

    limits: dict[str, Any] = {"fixed": [*filter(applies, as_list(options.get("fixed")))]}
    for option in _EXAMPLES:
        given = options.get(option) or {}
        limits[option] = {name: given[name] for name in filter(applies, given)}
    return limits


def what_to_constrain(found: Iterable[Recourse]) -> str:
    """For the author: the changes that no limit covers, and how to keep them out."""
    against: dict[Hashable, set[int]] = {}
    free: dict[Hashable, set[int]] = {}
    levels: dict[Hashable, dict[Hashable, None]] = {}
    for recourse in found:
        for alternative in recourse.alternatives:
            kinds = {c.features[0]: c.kind for c in alternative.cautions if c.kind in AVOIDABLE}
            for change in alternative.changes:
                feature, kind = recourse.features[change.number], kinds.get(change.number)
                if change.number in recourse.limited:
                    continue
                if change.side:
                    ways = against if kind == "trend" else free
                    ways.setdefault(feature.name, set()).add(change.side)
                elif feature.scale is None and (kind or len(feature.level_keys) > 2):
                    levels.setdefault(feature.name, {})[change.after] = None
    directions = {name: "down" if 1 in s else "up" for name, s in against.items() if len(s) == 1}
    # No data can tell that a larger loan, or a "critical" history, is nothing to aim for.
    moves = against | free
    up, down = (
        in_words([repr(name) for name in moves if side in moves[name] and name not in directions])
        for side in (1, -1)
    )
    suggested = {name: list(values) for name, values in levels.items()}
    advice = [
        say("recourse-constrain-trend", directions=repr(directions)) if directions else "",
        say("recourse-constrain-up", names=up) if up else "",
        say("recourse-constrain-down", names=down) if down else "",
        say("recourse-constrain-levels", levels=repr(suggested)) if suggested else "",
        say("recourse-constrain-how") if up or down or suggested else "",
    ]
    return " ".join(filter(None, advice))
