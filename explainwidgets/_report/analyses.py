"""What the author can ask for beyond explanations: checks, counterfactuals and prototypes."""

import warnings
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from .._analysis.audit import Audit, audit
from .._analysis.audit.findings import expected_of
from .._analysis.common import table_space
from .._analysis.contrast.comparison import Comparison
from .._analysis.contrast.shifts import LEAST_ROWS
from .._analysis.counterfactuals import (
    check_limits,
    counterfactuals,
    recourses,
    what_to_constrain,
)
from .._analysis.expectations import Expected, expected_in
from .._analysis.prototypes import prototypes
from .._inputs.table.rows import Rows
from .._language.catalogue import say
from .._language.scope import language_of
from .._study.study import StudyOf
from .._utils.validation import as_list, listing, read_arguments
from .._web.checks import FindingView, checks_html, finding_views, tally
from .._web.contrast import contrast_html
from .._web.examples import examples_html, prototype_tables
from .._web.recourse import recourse_view
from .live.carrying import CarriedModel
from .live.packing import edits_of
from .models import LiveModel
from .packing.archive import Archive
from .privacy import shareable

#: Each case costs a search, of a few hundredths of a second.
MAX_COUNTERFACTUAL_CASES = 5_000


class Checked(NamedTuple):
    """One model's findings: in one line, one by one, and in full."""

    tally: str
    findings: list[FindingView]
    html: Markup


class Checks:
    """An audit of each model: the author's own, or one to run when the report is made."""

    def __init__(self, given: Any, study: StudyOf[Any]) -> None:
        names = [model.name for model in study.models.values()]
        self._done: dict[str, Audit] = {}
        #: The directions that counterfactuals and the cases' pages heed too.
        self.expected: Expected
        if isinstance(given, Audit):
            given = {names[0]: given}
        if isinstance(given, Mapping) and any(isinstance(one, Audit) for one in given.values()):
            self._done = {str(name): one for name, one in given.items() if isinstance(one, Audit)}
            if set(self._done) != set(names):
                raise ValueError(
                    f"checks needs an audit of each model, by its name: {listing(names)}. "
                    "Or pass True, and the report runs them."
                )
            language_of([study.first.explainer, *self._done.values()])  # Refuses a mixture.
            self.expected = {k: v for a in self._done.values() for k, v in expected_of(a).items()}
        else:
            self._arguments = read_arguments("checks", given, audit)
            _refuse_threshold("checks", self._arguments)
            self._data = study.X, study.y
            self.expected = expected_in(self._arguments, study)

    def render(self, reported: LiveModel, has_cases: bool) -> Checked:
        if reported.name not in self._done:
            arguments = {"methods": list(reported.methods.values()), **self._arguments}
            self._done[reported.name] = audit(reported.explainer, *self._data, **arguments)
        found = self._done[reported.name]
        views = finding_views(found, reported.hidden_names, has_cases)
        return Checked(tally(found), views, checks_html(found, views, level=4))


def read_counterfactuals(
    given: Any,
    models: Sequence[LiveModel],
    study: StudyOf[Any],
    has_cases: bool,
    checks: Checks | None,
) -> dict[str, Any]:
    arguments = read_arguments("counterfactuals", given, counterfactuals)
    arguments.setdefault("expected", checks and checks.expected)
    _refuse_threshold("counterfactuals", arguments)
    if "fixed" not in arguments:
        raise ValueError(
            "A report lists counterfactuals only once you have said what cannot change, such as "
            "a person's age: pass counterfactuals={'fixed': [...]}. The list may be empty."
        )
    n_cases = len(models[0].instances)
    if not has_cases or n_cases > MAX_COUNTERFACTUAL_CASES:
        raise ValueError(
            f"Counterfactuals are listed case by case, for 1 to {MAX_COUNTERFACTUAL_CASES:,} "
            f"cases, but the report has {n_cases * has_cases:,}. Pass a sample, with cases=True."
        )
    arguments["fixed"] = as_list(arguments["fixed"])
    check_limits(arguments, study.names())
    for reported in models:  # One search each shows a bad option now, not after the slow work.
        next(recourses(reported.engine, reported.instances.take(np.array([0])), arguments))
    return arguments


def pack_counterfactuals(
    archive: Archive,
    name: str,
    reported: LiveModel,
    arguments: Mapping[str, Any],
    alone: bool,
    carried: CarriedModel | None,
) -> None:
    """Store each case's counterfactuals. A value that is somebody else's is only "different"."""
    rows = reported.instances
    assert isinstance(rows, Rows)
    levelled = {feature.name: feature for feature in rows.space.features if feature.cuts is None}
    sayable = {
        key: set(compress(f.value_texts(), shareable(f, rows.space.n_reference, alone)))
        for key, f in levelled.items()
    }
    views, searches = [], []
    with reported.engine.progress("Finding counterfactuals") as advance:
        for recourse in recourses(reported.engine, rows, arguments):
            changes = [change for one in recourse.alternatives for change in one.changes]
            rare = [
                feature.name
                for feature, after in ((recourse.features[c.number], c.after) for c in changes)
                if feature.name in sayable and feature.show(after) not in sayable[feature.name]
            ]
            searches.append(recourse)
            views.append(vars(recourse_view(recourse, [*reported.hidden_names, *rare])))
            if carried:
                views[-1]["edits"] = [edits_of(carried, one) for one in recourse.alternatives]
            advance(len(views), len(rows))
    archive.add_json(f"{name}/counterfactuals", views)
    if advice := what_to_constrain(searches):
        warnings.warn(advice, stacklevel=2)


def read_prototypes(given: Any, models: Sequence[LiveModel]) -> dict[str, Any]:
    arguments = read_arguments("prototypes", given, prototypes)
    _refuse_threshold("prototypes", arguments)
    if not models[0].instances.has_levels:
        raise ValueError("prototypes are for tables. Leave the option out.")
    return arguments


def render_prototypes(reported: LiveModel, arguments: Mapping[str, Any], has_cases: bool) -> Markup:
    found = prototypes(reported.explainer, **arguments)
    return examples_html(prototype_tables(found, reported.hidden_names, has_cases))


def _refuse_threshold(option: str, arguments: Mapping[str, Any]) -> None:
    if "decision_threshold" in arguments:
        raise ValueError(
            f"{option} holds a decision_threshold, but a report has one for all its parts. "
            "Pass it to Report itself."
        )


def read_baseline(given: Any, models: Sequence[LiveModel]) -> dict[str, Rows]:
    """The earlier rows as each model sees them, by its name."""
    baselines = {own.name: table_space(own.engine, "baseline").split(given) for own in models}
    if (fewest := min(len(baselines[models[0].name]), len(models[0].instances))) < LEAST_ROWS:
        raise ValueError(
            f"baseline needs at least {LEAST_ROWS} earlier rows and as many cases, so that the "
            f"report quotes nobody's values, but got {fewest}. For fewer, use contrast."
        )
    return baselines


def render_contrast(reported: LiveModel, baseline: Rows) -> Markup:
    assert isinstance(reported.instances, Rows)
    names = say("contrast-earlier"), say("contrast-these")
    found = Comparison.of(reported.engine, baseline, reported.instances, names)
    return contrast_html(found, reported.hidden)
