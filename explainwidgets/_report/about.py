"""The record of how a report was made."""

from collections.abc import Sequence
from dataclasses import dataclass

from .. import __version__
from .._language.catalogue import say
from .._language.formats import in_words, printable
from .._results.attributions import Origin
from .._results.scores import MethodInfo
from .classes import LIKELIEST, MOST_CLASSES
from .kinds import kind_of
from .models import ReportedModel

Facts = list[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class About:
    #: An entry per model.
    models: list[Facts]
    methods: list[MethodInfo]
    versions: str


def about(models: Sequence[ReportedModel], has_cases: bool, alone: bool, is_live: bool) -> About:
    return About(
        models=[_facts(reported, has_cases, alone, is_live) for reported in models],
        methods=[results.info for results in models[0].results.values()],
        versions=_versions(models),
    )


def _facts(reported: ReportedModel, has_cases: bool, alone: bool, is_live: bool) -> Facts:
    instances, task, kind = reported.instances, reported.task, kind_of(reported)
    origin, facts = _origin(reported), []
    if origin is not None:
        name = origin.model
        if origin.steps:
            name = say("about-pipeline", model=name, steps=in_words(origin.steps))
        facts.append((say("about-model"), name))
        if origin.n_reference:
            facts.append((say("about-reference"), say("noun-n-cases", n=origin.n_reference)))
    if not alone:
        count = say("noun-n-cases" if has_cases else "about-none-shown", n=len(instances))
        facts.append((say("about-explained"), count))
    facts += kind.input_facts(reported)
    if is_live:
        facts.append((say("live-about"), say("live-about-carried")))
    if has_cases and len(task.classes) > MOST_CLASSES:
        kept = say("about-likeliest", task=task.kind, kept=LIKELIEST, n=len(task.classes))
        facts.append((say("about-classes"), kept))
    if has_cases and kind.lacks_what_if(reported):
        facts.append((say("about-what-if"), say("about-not-kept")))
    if len(task.classes) == 2:
        facts.append((say("about-threshold"), task.rule()))
    if reported.shortened:
        facts.append((say("about-shortened"), " ".join(dict.fromkeys(reported.shortened))))
    if not reported.live:
        facts.append((say("about-left-out"), say("about-no-model")))
    if origin is not None:
        facts.append((say("about-inputs"), origin.inputs))
    for results in reported.results.values():
        settings = own.method if (own := results.origin()) else results.info.name
        facts.append((results.title, say("about-method", settings=settings, route=results.route)))
    if task.language.base != "en":
        facts.append((say("about-language"), say("about-translated")))
    if origin is not None:
        facts.append((say("about-seed"), str(origin.seed)))
    return [(name, printable(text)) for name, text in facts]


def _origin(reported: ReportedModel) -> Origin | None:
    """Results that were pickled have none."""
    return next(iter(reported.results.values())).origin()


def _versions(models: Sequence[ReportedModel]) -> str:
    """Those that made the explanations."""
    pairs = [pair for origin in map(_origin, models) if origin for pair in origin.versions.items()]
    return ", ".join(map(" ".join, dict.fromkeys(pairs or [("explainwidgets", __version__)])))
