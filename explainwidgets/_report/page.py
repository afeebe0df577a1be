"""Putting the parts together, as the templates' context and then as the file."""

import json
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from .._study.study import Identifiers
from .._web.assets import asset
from .._web.bundle import vega_bundle, vega_notice
from .._web.scripts import inline, linked, policy_hash
from .about import About, about
from .analyses import render_prototypes
from .classes import opening_column
from .models import ReportedModel
from .options import Masthead, Options
from .overview.drivers import Drivers, drivers
from .overview.gallery import galleries
from .overview.performance import Performance, Tile, performance
from .overview.summary import disagreement, headline, introduction
from .packing.archive import BLOCK, Archive
from .packing.cases import pack_cases
from .packing.figures import StaticChart
from .packing.methods import pack_model_charts
from .preview import Preview, preview
from .settings import settings

_SHARED_STYLES = ["theme", "shades", "analysis"]
_STYLES = ["base", "masthead", "controls", "overview", "cases", "case", "reasons", "media", "print"]


@dataclass(frozen=True, kw_only=True)
class Overview:
    """After the introduction, each list has an entry per model."""

    headline: str
    introduction: list[str]
    #: What makes a model's answers unreliable.
    caveats: list[str]
    disagreement: Tile | None
    performance: list[Performance]
    #: Tables and texts have drivers, and images have a gallery. The others may be empty.
    drivers: list[Drivers]
    galleries: list[StaticChart]
    prototypes: list[Markup]
    #: The findings in one line, and in full.
    checks: list[tuple[str, Markup]]


@dataclass(frozen=True, kw_only=True)
class PageContext:
    """What the templates know, as `page`."""

    masthead: Masthead
    models: list[str]
    #: The name of the outcomes, or empty.
    target: str
    kind: str
    part_noun: str
    is_regression: bool
    #: None in a file about one case.
    overview: Overview | None
    #: Only in a file about one case: its name, and each model's answer.
    case: str
    previews: list[Preview]
    has_cases: bool
    #: Whether cases go by their row's number, as their IDs are hidden.
    is_numbered: bool
    has_counterfactuals: bool
    about: About
    styles: Markup
    scripts: list[Markup]
    #: JSON, and the compressed blocks that it points to.
    settings: Markup
    blocks: list[Markup]
    notice: str


def render(subjects: list[ReportedModel], ids: Identifiers, options: Options, alone: bool) -> str:
    """The whole file. `alone` is for a file about a single case."""
    archive = Archive()
    has_cases = options.cases or alone
    overview = None if alone else _overview(archive, subjects, options)
    if not alone:
        pack_model_charts(archive, subjects, has_cases)
    if has_cases:
        pack_cases(archive, subjects, ids, options, alone)
    known = settings(subjects, ids, has_cases, alone)
    manifest = json.dumps({**known, "block": BLOCK, "entries": archive.entries}, allow_nan=False)
    page = PageContext(
        masthead=options.masthead,
        models=[subject.name for subject in subjects],
        target=options.target,
        kind=subjects[0].instances.kind,
        part_noun=subjects[0].instances.part_noun,
        is_regression=subjects[0].task.is_regression,
        overview=overview,
        case=f"{ids.heading} {ids.labels[0]}" if alone else "",
        previews=[preview(subject) for subject in subjects] if alone else [],
        has_cases=has_cases,
        is_numbered=ids.is_numbered,
        has_counterfactuals=options.counterfactuals is not None,
        about=about(subjects, has_cases, alone),
        styles=_styles(),
        scripts=_scripts(),
        settings=Markup(manifest.replace("<", "\\u003c")),
        blocks=[Markup(block) for block in archive.blocks()],
        notice=vega_notice(),
    )
    return options.template.render(page=page, policy_hash=policy_hash)


def _overview(archive: Archive, subjects: list[ReportedModel], options: Options) -> Overview:
    has_cases, has_images = options.cases, subjects[0].instances.kind == "image"
    checks, prototypes = options.checks, options.prototypes
    return Overview(
        # First, so that a bad option in one of these shows before the slow work.
        prototypes=[]
        if prototypes is None
        else [render_prototypes(s, prototypes, has_cases) for s in subjects],
        checks=[] if checks is None else [checks.render(s, has_cases) for s in subjects],
        headline=headline(subjects),
        introduction=introduction(subjects, options.target),
        caveats=[
            f"{s.name}: {caveat}" if len(subjects) > 1 else str(caveat)
            for s in subjects
            for caveat in s.task.caveats
        ],
        disagreement=disagreement(subjects, has_cases),
        performance=[
            performance(subject.predictions, model, opening_column(subjects[0]), has_cases)
            for model, subject in enumerate(subjects)
        ],
        drivers=[] if has_images else drivers(archive, subjects, has_cases),
        galleries=galleries(archive, subjects) if has_images and has_cases else [],
    )


@cache
def _styles() -> Markup:
    names = [*(f"shared/{n}" for n in _SHARED_STYLES), *(f"report/css/{n}" for n in _STYLES)]
    return Markup("\n".join(asset(f"{name}.css") for name in names))


@cache
def _scripts() -> list[Markup]:
    return [Markup(inline(script)) for script in (vega_bundle(), linked("report/js/main.js"))]
