"""The one palette. `templates/shared/theme.css` repeats it for pages, and adds the dark theme."""

from typing import Any

#: Orange and blue stay apart under every common colour blindness, and neither reads as good or bad.
TOWARDS = "#d9730d"
AWAY = "#2f7fc1"
NEUTRAL = "#8a929c"
INK = "#1d2733"
MUTED = "#5a6573"
LINE = "#dfe3e8"
#: The opacity of secondary bars, which makes them lighter on any background.
LIGHT = 0.45

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"
WIDTH = 680

CONFIG: dict[str, Any] = {
    "font": FONT,
    "background": "white",
    "padding": 4,
    "view": {"stroke": None},
    "text": {"color": INK, "fontSize": 13},
    "title": {
        "anchor": "start",
        "color": INK,
        "fontSize": 15,
        "fontWeight": 600,
        "offset": 10,
        "subtitleColor": MUTED,
        "subtitleFontSize": 12,
        "subtitlePadding": 5,
    },
    "axis": {
        "domain": False,
        "gridColor": LINE,
        "labelColor": MUTED,
        "labelFontSize": 11,
        "ticks": False,
        "labelPadding": 6,
        "titleColor": MUTED,
        "titleFontSize": 12,
        "titleFontWeight": 400,
    },
    "legend": {"labelColor": MUTED, "titleColor": MUTED, "titleFontWeight": 400},
}
