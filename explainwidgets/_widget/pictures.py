"""A text with its words highlighted, or an image with its overlay, for a panel's slot."""

from collections.abc import Mapping
from typing import Any

from .._charts.media.shades import colour_limit, shading
from .._results.attributions import Attributions
from .._web.panels import MediaSlot
from .kinds import kind_of


def pictures(
    explained: Mapping[str, Attributions], column: int, evaluator: str, **options: Any
) -> dict[str, MediaSlot]:
    """A picture of each one instance given, all on one colour scale. A table's row has none."""
    drawn = {}
    for slot, one in explained.items():
        if (picture := kind_of(one.instances).picture) is not None:
            shades = shading(one, column, evaluator)
            drawn[slot] = MediaSlot(source=picture(one.instances, 0), shading=shades, options={})
    limit = max((colour_limit(each["shading"]) for each in drawn.values()), default=0)
    for each in drawn.values():
        each["options"] = {"limit": limit, **options}
    return drawn
