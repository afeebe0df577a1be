"""The record of how a report was made."""

import platform
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Real

from .. import __version__
from .._inputs.table.rows import Rows
from .._language.formats import in_words, printable
from .._results.scores import MethodInfo
from .._utils.validation import counted
from .classes import LIKELIEST, MOST_CLASSES
from .models import ReportedModel
from .packing.tables import what_if_scores

Facts = list[tuple[str, str]]

_ROUTES = {"model": "by calling the model", "trees": "by reading the model’s trees"}


@dataclass(frozen=True, kw_only=True)
class About:
    #: An entry per model.
    models: list[Facts]
    methods: list[MethodInfo]
    versions: str


def about(subjects: Sequence[ReportedModel], has_cases: bool, alone: bool) -> About:
    return About(
        models=[_facts(subject, has_cases, alone) for subject in subjects],
        methods=[method._info for method in subjects[0].methods.values()],
        versions=_versions(subjects),
    )


def _facts(subject: ReportedModel, has_cases: bool, alone: bool) -> Facts:
    context, instances, task = subject.engine.context, subject.instances, subject.task
    steps = [type(step).__name__ for _, step in getattr(context.model.estimator, "steps", [])[:-1]]
    facts = [("Model", context.model.name + (f", after {in_words(steps)}" if steps else ""))]
    if context.space.reference is not None:
        facts.append(("Reference data", counted(context.space.n_reference, "case")))
    if not alone:
        left_out = "" if has_cases else ", none of them shown"
        facts.append(("Explained", counted(len(instances), "case") + left_out))
    if isinstance(instances, Rows):
        features = instances.space.features
        facts.append(("Features", f"{len(features):,}"))
        if subject.hidden:
            names = [features[position].label for position in sorted(subject.hidden)]
            facts.append(("Values hidden", in_words(names)))
    if has_cases and len(task.classes) > MOST_CLASSES:
        kept = (
            f"for each case, the {LIKELIEST} likeliest of {len(task.classes):,} and the actual one"
        )
        facts.append(("Classes explained", kept))
    if has_cases and isinstance(instances, Rows) and what_if_scores(subject) is None:
        facts.append(("What-if answers", "not kept"))
    if len(task.classes) == 2:
        facts.append(("Decision threshold", task.rule()))
    if subject.shortened:
        facts.append(("Cut short", " ".join(dict.fromkeys(subject.shortened))))
    facts.append(("Input settings", _settings(subject.engine.options, skip=["data", "labels"])))
    for name, results in subject.results.items():
        facts.append(
            (results.title, f"{_settings(subject.methods[name])}, {_ROUTES[results.route]}")
        )
    facts.append(("Random seed", str(context.random_state)))
    return [(name, printable(text)) for name, text in facts]


def _settings(options: object, skip: Sequence[str] = ()) -> str:
    """An options object as it would be typed. Data and functions are named, never quoted."""
    shown = []
    for spec in fields(options):  # type: ignore[arg-type]
        value = getattr(options, spec.name)
        if value is not None and spec.name not in skip:
            is_plain = isinstance(value, str | Real)
            shown.append(f"{spec.name}={value!r}" if is_plain else f"{spec.name}=(given)")
    return f"{type(options).__name__}({', '.join(shown)})"


def _versions(subjects: Sequence[ReportedModel]) -> str:
    modules = {"numpy", "pandas", "sklearn"}
    for subject in subjects:
        last = subject.engine.model.estimator
        while hasattr(last, "steps"):
            last = last.steps[-1][1]
        modules.add(type(last).__module__.partition(".")[0])
    found = {name: getattr(sys.modules.get(name), "__version__", None) for name in sorted(modules)}
    libraries = [f"{name} {number}" for name, number in found.items() if number]
    return ", ".join(
        [f"explainwidgets {__version__}", f"Python {platform.python_version()}", *libraries]
    ).replace("sklearn", "scikit-learn")
