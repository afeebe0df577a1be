"""Vega, Vega-Lite and Vega-Embed as one script, made on first use and cached by version."""

from functools import cache
from importlib.metadata import distribution

import vl_convert

from .._charts.base.figure import VEGA_LITE
from .._utils.cache import cached_text

_PACKAGE = distribution("vl-convert-python")


@cache
def vega_bundle() -> str:
    """A script that sets `window.vegaEmbed`, and declares nothing else at the top level."""
    return cached_text(f"vega-{_PACKAGE.version}.js", _bundled)


def _bundled() -> str:
    source = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;", VEGA_LITE)
    return f"(() => {{\n{source}\n}})();\n"


def vega_notice() -> str:
    """The notice that must travel with the bundle, as plain text."""
    licence = next(file for file in _PACKAGE.files or [] if file.name.startswith("LICENSE"))
    terms = licence.read_text(encoding="utf-8")
    return (
        f"Charts are drawn by Vega {vl_convert.get_vega_version()}, Vega-Lite {VEGA_LITE} and "
        f"Vega-Embed {vl_convert.get_vega_embed_version()}, copyright University of Washington "
        "Interactive Data Lab, under the BSD 3-Clause licence below. They include D3 modules, "
        "copyright Mike Bostock, under the ISC licence.\n\n"
        + terms[terms.index("Redistribution and use") :].strip()
    )
