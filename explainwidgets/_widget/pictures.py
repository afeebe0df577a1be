"""A text with its words highlighted, or an image with its overlay, for a panel's slot."""

from collections.abc import Mapping
from typing import Any

from .._charts.media.images import image_data
from .._charts.media.shades import colour_limit, shading
from .._charts.media.texts import text_pieces
from .._results.attributions import Attributions
from .._web.panels import MediaSlot


def pictures(
    explained: Mapping[str, Attributions], column: int, evaluator: str, **options: Any
) -> dict[str, MediaSlot]:
    """A picture of each one instance given, all on one colour scale. A table's row has none."""
    shades = {
        slot: shading(one, column, evaluator)
        for slot, one in explained.items()
        if one.instances.kind != "table"
    }
    limit = max(map(colour_limit, shades.values()), default=0)
    drawn = {}
    for slot, shade in shades.items():
        instance = explained[slot].instances
        source = text_pieces(instance, 0) if instance.kind == "text" else image_data(instance, 0)
        drawn[slot] = MediaSlot(source=source, shading=shade, options={"limit": limit, **options})
    return drawn
