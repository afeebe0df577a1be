"""The instance chart under its highlighted text, or under its image and overlay."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from ..._language.catalogue import say
from ..._results.attributions import Attributions, Averages
from ..base import alt, theme
from ..base.bars import params
from ..base.figure import Figure, Row, chart_template
from ..case.instance import instance_template, standalone_instance_figure
from .images import anchors, overlay_pair
from .shades import (
    SHRINK,
    STRONGEST,
    legend_ends,
    legend_rows,
    note,
    picture_layers,
    shading,
    strengths,
    words_layer,
)
from .texts import FONT_SIZE, typeset

_SIDE = 300
_GAP = 16
#: So many regions carry their number, if they reach this share of the colour scale.
_NUMBERED_REGIONS = 10
_NUMBERED_SHARE = 0.07
_MONOSPACE = "'DejaVu Sans Mono', Menlo, 'Liberation Mono', monospace"


@chart_template
def illustrated_template() -> alt.LayerChart:
    """The instance chart, with a picture of height `picture_height` above its subtitle."""
    top = f"-30 - 16 * length(subtitle) - picture_height * {SHRINK}"
    halo: dict[str, Any] = {"stroke": "white", "strokeWidth": 3, "strokeJoin": "round"}
    chart = instance_template()
    chart.layer = [
        *chart.layer,
        *picture_layers(top),
        words_layer("words", top, FONT_SIZE, font=_MONOSPACE),
        words_layer("numbers", top, 12, fontWeight=700, aria=False, **halo).properties(
            name="halos"
        ),
        words_layer("numbers", top, 12, fontWeight=700).properties(name="on_picture"),
    ]
    return chart.add_params(*params({"picture_height": 0}))


#: From one instance and its shading to the rows of its picture, and that picture's height.
Illustrate = Callable[[Attributions, dict[str, Any]], tuple[dict[str, list[Row]], float]]


def illustrated_figure(
    illustrate: Illustrate,
    one: Attributions,
    column: int,
    evaluator: str,
    averages: Averages | None,
) -> Figure:
    """The whole view of the one text or image given, as a static picture."""
    bars = standalone_instance_figure(one, column, evaluator, averages)
    shades = shading(one, column, evaluator)
    drawn, height = illustrate(one, shades)
    data = {"images": [], "boxes": [], "words": [], "numbers": [], **drawn}
    scale, data["notes"] = legend_rows(*legend_ends(shades, evaluator), height + 16)
    if not shades["contributions"]:
        scale, data["notes"] = [], [note(0, height / 2, say("chart-empty-text"))]
    data["boxes"] += scale
    texts = {**bars.params, "picture_height": height + 28}
    return Figure(illustrated_template, {**bars.data, **data}, texts)


def highlighted(one: Attributions, shades: dict[str, Any]) -> tuple[dict[str, list[Row]], float]:
    boxes, words, height = typeset(one.instances.pieces(0), strengths(shades))
    return {"boxes": boxes, "words": words}, height


def overlaid(one: Attributions, shades: dict[str, Any]) -> tuple[dict[str, list[Row]], float]:
    opacities = strengths(shades)
    original, overlay, parts = overlay_pair(one.instances, 0, opacities, _SIDE)
    height, width = parts.shape
    left, right = (theme.WIDTH - _GAP) / 2 - width, (theme.WIDTH + _GAP) / 2
    images = [
        {"x": x, "y": 0, "w": width, "h": height, "url": url}
        for x, url in ((left, original), (right, overlay))
    ]
    points, numbers = anchors(parts, len(opacities)).tolist(), one.grouping.features
    strongest = np.argsort(-np.abs(opacities), kind="stable")[:_NUMBERED_REGIONS]
    names = [
        note(right + points[part][0], points[part][1], str(numbers[part]), "center")
        for part in strongest
        if abs(opacities[part]) > _NUMBERED_SHARE * STRONGEST
    ]
    return {"images": images, "numbers": names}, height
