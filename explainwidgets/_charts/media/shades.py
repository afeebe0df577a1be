"""The colour scale of words and regions. `templates/shared/shades.js` repeats it for pages."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..._language.catalogue import say
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS, effect_text
from ..._utils.arrays import FloatArray
from ..base import alt, theme
from ..base.bars import expr, scale_texts
from ..base.figure import Row

#: The opacity of the strongest colour, under which words and pictures can still be read.
STRONGEST = 0.7
#: The scale reaches at least so many times what is negligible, which thus never looks strong.
LEAST_LIMIT = 20
_LEGEND_STEPS = 5
#: Pictures are laid out for `theme.WIDTH`, and shrink by this factor in a narrower chart.
SHRINK = f"min(1, width / {theme.WIDTH})"


def shading(one: Attributions, column: int, evaluator: str) -> dict[str, Any]:
    """What `drawText` and `drawOverlay` need to colour the one instance given."""
    texts = scale_texts(one.task, column, evaluator)
    contributions = EVALUATORS[evaluator].scale * one.scores.contributions(column, evaluator)
    # The unit is a key, which a page words for itself; empty where there is none.
    unit = EVALUATORS[evaluator].unit_key
    words = {
        "unit": "" if unit == "none" else unit,
        "towards": texts["towards"],
        "away": texts["away"],
    }
    least = LEAST_LIMIT * EVALUATORS[evaluator].scale * one.task.negligible(evaluator)
    return {"contributions": contributions.tolist(), "least": least, **words}


def colour_limit(shades: dict[str, Any]) -> float:
    """The contribution that gets the strongest colour."""
    return float(np.abs(shades["contributions"]).max(initial=shades["least"]))


def strengths(shades: dict[str, Any]) -> FloatArray:
    """Each part's signed opacity."""
    return np.asarray(STRONGEST * np.array(shades["contributions"]) / (colour_limit(shades) or 1))


def box(x: float, y: float, width: float, height: float, strength: float) -> Row:
    """A row of the data set `boxes`."""
    return {"x": x, "y": y, "w": width, "h": height, "strength": float(strength)}


def note(x: float, y: float, text: str, align: str = "left", limit: float = theme.WIDTH) -> Row:
    """A row of a data set of words."""
    return {"x": x, "y": y, "text": text, "align": align, "limit": limit}


def legend_rows(low: str, high: str, y: float) -> tuple[list[Row], list[Row]]:
    """The boxes and notes of a legend, with the words for its two ends."""
    middle, step = theme.WIDTH / 2, 14
    reach = (_LEGEND_STEPS + 0.5) * step + 8
    boxes = [
        box(middle + (k - 0.5) * step, y - 5, step, 10, STRONGEST * k / _LEGEND_STEPS)
        for k in range(-_LEGEND_STEPS, _LEGEND_STEPS + 1)
    ]
    room = middle - reach
    return boxes, [note(room, y, low, "right", room), note(middle + reach, y, high, "left", room)]


def legend_ends(shades: dict[str, Any], evaluator: str) -> tuple[str, str]:
    """What the two strongest colours mean."""
    limit = colour_limit(shades) / EVALUATORS[evaluator].scale
    low, high = (
        say("chart-legend-end", amount=effect_text(end, evaluator), direction=shades[side])
        for end, side in ((-limit, "away"), (limit, "towards"))
    )
    return low, high


def placed(top: str) -> dict[str, Any]:
    """The position of a row's mark, in a picture whose upper edge is the expression `top`."""
    return {"x": expr(f"datum.x * {SHRINK}"), "y": expr(f"{top} + datum.y * {SHRINK}")}


def picture_layers(top: str) -> list[Any]:
    """Layers for the data sets `images` (x, y, w, h, url), `boxes` and `notes`."""
    size = {"width": expr(f"datum.w * {SHRINK}"), "height": expr(f"datum.h * {SHRINK}")}
    corner: dict[str, Any] = {"align": "left", "baseline": "top", "aria": False}
    return [
        alt.Chart(alt.NamedData(name="images"))
        .mark_image(aspect=False, **corner, **placed(top), **size)
        .encode(url="url:N"),
        alt.Chart(alt.NamedData(name="boxes")).mark_rect(
            x2=expr(f"(datum.x + datum.w) * {SHRINK}"),
            y2=expr(f"{top} + (datum.y + datum.h) * {SHRINK}"),
            fill=expr(f"datum.strength < 0 ? '{theme.AWAY}' : '{theme.TOWARDS}'"),
            opacity=expr("abs(datum.strength)"),
            aria=False,
            **placed(top),
        ),
        words_layer("notes", top, 12, color=theme.MUTED).properties(name="muted_notes"),
    ]


def words_layer(data: str, top: str, size: int, **style: Any) -> Any:
    """A layer for a data set of `note` rows."""
    return (
        alt.Chart(alt.NamedData(name=data))
        .mark_text(
            align=expr("datum.align"),
            fontSize=expr(f"{size} * {SHRINK}"),
            limit=expr(f"datum.limit * {SHRINK}"),
            **placed(top),
            **style,
        )
        .encode(text="text:N", description="text:N")
    )
