"""Putting the parts together, as the templates' context and then as the file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from .._study.study import Identifiers
from .._web.assets import asset
from .._web.bundle import vega_bundle, vega_notice
from .._web.scripts import inline, linked, messages_of, policy_hash
from .about import About, about
from .analyses import Checked, render_contrast, render_prototypes
from .classes import opening_column
from .kinds import kind_of
from .live.packing import pack_model
from .models import ReportedModel
from .options import Masthead, Options
from .overview.attention import Concern, concerns
from .overview.drivers import Drivers
from .overview.performance import Performance, performance
from .overview.summary import Disagreement, disagreement, headline, introduction, needed_name
from .packing.archive import BLOCK, Archive
from .packing.cases import pack_cases
from .packing.figures import StaticChart
from .preview import Preview, preview
from .scoring import Scoring, evaluate, scoring
from .settings import settings

_SHARED_STYLES = ["theme", "shades", "analysis"]
_STYLES = ["base", "masthead", "controls", "overview", "cases", "case", "reasons", "media", "print"]


@dataclass(frozen=True, kw_only=True)
class Overview:
    """After the introduction, each list has an entry per model."""

    headline: str
    #: Each model's strongest features, which a case's page refers to as well.
    leading: list[list[str]]
    introduction: list[str]
    disagreement: Disagreement | None
    performance: list[Performance]
    concerns: list[list[Concern]]
    #: This and all that follow may be empty.
    scorings: list[Scoring]
    #: What `ReportKind.pack_overview` gives.
    drivers: Sequence[Drivers | StaticChart]
    contrasts: list[Markup]
    prototypes: list[Markup]
    checks: list[Checked]


@dataclass(frozen=True, kw_only=True)
class PageContext:
    """What the templates know, as `page`."""

    masthead: Masthead
    models: list[str]
    #: The name of the outcomes, or empty.
    target: str
    kind: str
    #: The templates that suit the kind: see `ReportKind`.
    kind_overview: str
    kind_macros: str
    part_noun: str
    #: `Task.kind`.
    task: str
    is_binary: bool
    #: None in a file about one case.
    overview: Overview | None
    #: Only in a file about one case: its name, and each model's answer.
    case: str
    previews: list[Preview]
    has_cases: bool
    #: Whether cases go by their row's number, as their IDs are hidden.
    is_numbered: bool
    has_counterfactuals: bool
    #: Whether the file carries the model.
    is_live: bool
    about: About
    styles: Markup
    scripts: list[Markup]
    #: JSON, and the compressed blocks that it points to.
    settings: Markup
    blocks: list[Markup]
    notice: str


def render(models: list[ReportedModel], ids: Identifiers, options: Options, alone: bool) -> str:
    """The whole file. `alone` is for a file about a single case."""
    archive = Archive()
    has_cases = options.cases or alone
    overview = None if alone else _overview(archive, models, options)
    if has_cases:
        pack_cases(archive, models, ids, options, alone)
    for model, carried in enumerate(options.carried.values()):
        pack_model(archive, str(model), carried)
    is_live = bool(options.carried)
    kind, scripts = kind_of(models[0]), _scripts(is_live)
    leading = overview.leading if overview else [[] for _ in models]
    known = settings(models, leading, ids, options, alone)
    known |= {"catalogue": messages_of(scripts[-1])}
    manifest = json.dumps({**known, "block": BLOCK, "entries": archive.entries}, allow_nan=False)
    page = PageContext(
        masthead=options.masthead,
        models=[reported.name for reported in models],
        target=needed_name(models[0].task, options.target),
        kind=models[0].instances.kind,
        kind_overview=kind.overview,
        kind_macros=kind.macros,
        part_noun=models[0].instances.part_noun,
        task=models[0].task.kind,
        is_binary=len(models[0].task.classes) == 2,
        overview=overview,
        case=ids.name(0) if alone else "",
        previews=[preview(reported) for reported in models] if alone else [],
        has_cases=has_cases,
        is_numbered=ids.is_numbered,
        has_counterfactuals=options.counterfactuals is not None,
        is_live=is_live,
        about=about(models, has_cases, alone, is_live),
        styles=_styles(is_live),
        scripts=scripts,
        settings=Markup(manifest.replace("<", "\\u003c")),
        blocks=[Markup(block) for block in archive.blocks()],
        notice=vega_notice(),
    )
    return options.template.render(page=page, policy_hash=policy_hash)


def _overview(archive: Archive, models: list[ReportedModel], options: Options) -> Overview:
    has_cases, kind, first = options.cases, kind_of(models[0]), models[0]
    # These come first, so that a bad option shows before the slow work.
    typical, checker = options.prototypes, options.checks
    live = [reported.live for reported in models if reported.live]
    prototypes = [] if typical is None else [render_prototypes(s, typical, has_cases) for s in live]
    checks = [] if checker is None else [checker.render(s, has_cases) for s in live]
    evaluations = list(enumerate(evaluate(reported, options) for reported in models))
    leading = [kind_of(reported).leading_features(reported) for reported in models]
    return Overview(
        leading=leading,
        headline=headline(models, leading[0], options.costs),
        introduction=introduction(models, options.target),
        disagreement=disagreement(models, has_cases),
        performance=[
            performance(models[at].predictions, own, at, opening_column(first), has_cases)
            for at, own in evaluations
        ],
        concerns=[
            concerns(models[at], at, own, checks[at].findings if checks else [], has_cases)
            for at, own in evaluations
        ],
        scorings=[scoring(archive, at, own, has_cases) for at, own in evaluations if own],
        drivers=kind.pack_overview(archive, models, has_cases),
        contrasts=[
            render_contrast(s, options.baselines[s.name]) for s in live if options.baselines
        ],
        prototypes=prototypes,
        checks=checks,
    )


@cache
def _styles(is_live: bool) -> Markup:
    names = [*(f"shared/{n}" for n in _SHARED_STYLES), *(f"report/css/{n}" for n in _STYLES)]
    names += ["report/css/live"] * is_live
    return Markup("\n".join(asset(f"{name}.css") for name in names))


@cache
def _scripts(is_live: bool) -> list[Markup]:
    entry = "report/js/live/main.js" if is_live else "report/js/main.js"
    return [Markup(inline(script)) for script in (vega_bundle(), linked(entry))]
