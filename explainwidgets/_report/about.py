"""The record of how a report was made."""

import platform
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from numbers import Real

from .. import __version__
from .._language.catalogue import say
from .._language.formats import in_words, printable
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


def about(models: Sequence[ReportedModel], has_cases: bool, alone: bool) -> About:
    return About(
        models=[_facts(reported, has_cases, alone) for reported in models],
        methods=[method._info for method in models[0].methods.values()],
        versions=_versions(models),
    )


def _facts(reported: ReportedModel, has_cases: bool, alone: bool) -> Facts:
    context, instances, task = reported.engine.context, reported.instances, reported.task
    steps = [type(step).__name__ for _, step in getattr(context.model.estimator, "steps", [])[:-1]]
    kind, name = kind_of(reported), context.model.name
    if steps:
        name = say("about-pipeline", model=name, steps=in_words(steps))
    facts = [(say("about-model"), name)]
    if context.space.reference is not None:
        facts.append((say("about-reference"), say("noun-n-cases", n=context.space.n_reference)))
    if not alone:
        count = say("noun-n-cases" if has_cases else "about-none-shown", n=len(instances))
        facts.append((say("about-explained"), count))
    facts += kind.input_facts(reported)
    if has_cases and len(task.classes) > MOST_CLASSES:
        kept = say("about-likeliest", task=task.kind, kept=LIKELIEST, n=len(task.classes))
        facts.append((say("about-classes"), kept))
    if has_cases and kind.lacks_what_if(reported):
        facts.append((say("about-what-if"), say("about-not-kept")))
    if len(task.classes) == 2:
        facts.append((say("about-threshold"), task.rule()))
    if reported.shortened:
        facts.append((say("about-shortened"), " ".join(dict.fromkeys(reported.shortened))))
    facts.append((say("about-inputs"), _settings(reported.engine.options, skip=["data", "labels"])))
    for method, results in reported.results.items():
        settings = _settings(reported.methods[method])
        facts.append((results.title, say("about-method", settings=settings, route=results.route)))
    if task.language.base != "en":
        facts.append((say("about-language"), say("about-translated")))
    facts.append((say("about-seed"), str(context.random_state)))
    return [(name, printable(text)) for name, text in facts]


def _settings(options: object, skip: Sequence[str] = ()) -> str:
    """An options object as it would be typed. Data and functions are named, never quoted."""
    shown = []
    for spec in fields(options) if is_dataclass(options) else ():
        value = getattr(options, spec.name)
        if value is not None and spec.name not in skip:
            text = repr(value) if isinstance(value, str | Real) else say("about-given")
            shown.append(f"{spec.name}={text}")
    return f"{type(options).__name__}({', '.join(shown)})"


def _versions(models: Sequence[ReportedModel]) -> str:
    modules = {"numpy", "pandas", "sklearn"}
    for reported in models:
        last = reported.engine.model.estimator
        while hasattr(last, "steps"):
            last = last.steps[-1][1]
        modules.add(type(last).__module__.partition(".")[0])
    found = {name: getattr(sys.modules.get(name), "__version__", None) for name in sorted(modules)}
    libraries = [f"{name} {number}" for name, number in found.items() if number]
    return ", ".join(
        [f"explainwidgets {__version__}", f"Python {platform.python_version()}", *libraries]
    ).replace("sklearn", "scikit-learn")
