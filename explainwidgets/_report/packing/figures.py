"""Charts for the page: stored for its scripts to draw, and drawn already where they may not run."""

from dataclasses import dataclass

from markupsafe import Markup

from ..._charts.base.figure import Figure, Template, spec_of
from .archive import Archive


@dataclass(frozen=True)
class StaticChart:
    """A chart as SVG, which the page's scripts replace with the stored figure of that name."""

    name: str
    svg: Markup

    @classmethod
    def of(cls, name: str, figure: Figure, width: int) -> "StaticChart":
        return cls(name, Markup(figure.svg(width)))


def pack_spec(archive: Archive, template: Template) -> str:
    """Store a kind of chart once, and give its name."""
    name = template.__name__.removesuffix("_template")
    if f"specs/{name}" not in archive.entries:
        archive.add_json(f"specs/{name}", spec_of(template))
    return name


def pack_figure(archive: Archive, name: str, figure: Figure) -> None:
    spec = pack_spec(archive, figure.template)
    archive.add_json(name, {"spec": spec, "data": dict(figure.data), "params": dict(figure.params)})
