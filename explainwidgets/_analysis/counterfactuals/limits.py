"""What may change: the user's limits for each model, and the limits that are still lacking."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any

from ..._language.catalogue import say
from ..._language.formats import in_words
from ..._utils.validation import as_list, check_choice
from .cautions import AVOIDABLE
from .recourse import Recourse

_EXAMPLES = {"ranges": (0, 9), "directions": "up", "expected": "up"}


def check_limits(options: Mapping[str, Any], names: Collection[Hashable]) -> None:
    """Refuse a column in `fixed`, `ranges`, `directions` or `expected` that is none of these."""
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
    by_goal: dict[str, list[Recourse]] = {}
    for recourse in found:
        by_goal.setdefault(recourse.goal.text, []).append(recourse)
    advice = [sentence for goal, own in by_goal.items() for sentence in _unlimited(goal, own)]
    return " ".join([*advice, say("recourse-constrain-how")]) if advice else ""


def _unlimited(goal: str, found: list[Recourse]) -> list[str]:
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
    suggested = {name: list(values) for name, values in levels.items()}
    advice = []
    if against:
        names = in_words([*map(repr, against)])
        advice.append(say("recourse-constrain-trend", goal=goal, names=names))
    if directions:
        advice.append(say("recourse-constrain-directions", directions=repr(directions)))
    # No data can tell that a larger loan, or a "critical" history, is nothing to aim for.
    for side, id in ((1, "recourse-constrain-up"), (-1, "recourse-constrain-down")):
        if names := in_words([repr(name) for name, sides in free.items() if side in sides]):
            advice.append(say(id, goal=goal, names=names))
    if suggested:
        advice.append(say("recourse-constrain-levels", goal=goal, levels=repr(suggested)))
    return advice
