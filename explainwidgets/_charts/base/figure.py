"""A chart as a data-free spec and what fills it, so that front ends embed once and swap data."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import cache, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import vl_convert

from ..._language.catalogue import Catalogue, current_catalogue
from ..._language.cldr import vega_locale
from ..._utils.cache import cached_text
from . import alt, theme

Row = dict[str, Any]
#: Builds a chart on named data and parameters. Users' text goes in those, never in the chart.
Template = Callable[[], "alt.LayerChart"]


VEGA_LITE = vl_convert.get_vegalite_versions()[-1]
#: Every template by its function's name, which is how a saved notebook refers to it.
TEMPLATES: dict[str, Template] = {}


def chart_template(template: Template) -> Template:
    TEMPLATES[template.__name__] = template
    return template


def _config() -> dict[str, Any]:
    # Vega's own locale is English.
    is_english = current_catalogue().locale == "en"
    return theme.CONFIG if is_english else {**theme.CONFIG, "locale": vega_locale()}


@cache
def _built(template: Template, _catalogue: Catalogue) -> alt.LayerChart:
    return template()


@cache
def _sources() -> str:
    """What changes whenever a spec might."""
    package = Path(__file__).parents[2]
    files = sorted(path for kind in ("*.py", "*.ftl") for path in package.rglob(kind))
    states = [(str(path), path.stat().st_mtime_ns, path.stat().st_size) for path in files]
    return repr([version("altair"), version("babel"), states])


@cache
def _spec_json(template: Template, catalogue: Catalogue) -> str:
    stamp = sha256(repr([_sources(), astuple(catalogue)]).encode()).hexdigest()
    name = f"charts/{template.__name__}-{catalogue.base}.json"
    return cached_text(name, partial(_new_spec, template, catalogue), stamp)


def _new_spec(template: Template, catalogue: Catalogue) -> str:
    # As a nested chart, Altair applies none of the user's theme or data transformer to it.
    spec = _built(template, catalogue).copy().to_dict(validate=False, context={"top_level": False})
    autosize = {"type": "pad", "resize": True}
    return json.dumps({"width": theme.WIDTH, "autosize": autosize, **spec, "config": _config()})


def spec_of(template: Template) -> dict[str, Any]:
    """A template's Vega-Lite spec, without data."""
    spec: dict[str, Any] = json.loads(_spec_json(template, current_catalogue()))
    return spec


@dataclass(frozen=True, eq=False)
class Figure:
    """A template, with rows for its named data sets and values for its parameters."""

    template: Template
    data: Mapping[str, list[Row]]
    params: Mapping[str, Any] = field(default_factory=dict)

    def with_params(self, params: Mapping[str, Any]) -> Figure:
        return replace(self, params={**self.params, **params})

    def spec(self, width: int = theme.WIDTH) -> dict[str, Any]:
        """A Vega-Lite spec that stands alone."""
        spec = spec_of(self.template)
        for param in spec.get("params", []):
            if param["name"] in self.params:
                param["value"] = self.params[param["name"]]
        return {**spec, "width": width, "datasets": dict(self.data)}

    def chart(self) -> alt.LayerChart:
        """An ordinary Altair chart."""
        chart = _built(self.template, current_catalogue()).copy()
        for param in chart.params if isinstance(chart.params, list) else []:
            if isinstance(param, alt.VariableParameter) and str(param["name"]) in self.params:
                param.value = self.params[str(param["name"])]
        chart.datasets = dict(self.data)
        chart.config = alt.Config(**json.loads(json.dumps(_config())))
        chart.width = theme.WIDTH
        return chart

    def svg(self, width: int = theme.WIDTH) -> str:
        """A picture for a page, which `theme.css` recolours inside an `.ew-chart`."""
        spec = {**self.spec(width), "background": "transparent"}
        return vl_convert.vegalite_to_svg(spec, VEGA_LITE, allowed_base_urls=[])

    def png(self, width: int = theme.WIDTH, scale: float = 1.5) -> bytes:
        """A picture on white, for notebooks."""
        return vl_convert.vegalite_to_png(self.spec(width), VEGA_LITE, scale, allowed_base_urls=[])
