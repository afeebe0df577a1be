"""The directions that experts expect, as the checks and the front ends pass them on."""

from collections.abc import Hashable, Mapping
from typing import Any

from .._engine import Engine
from .._inputs.table.order import expected_ways
from .._language.catalogue import say
from .._language.formats import in_words
from .._results.instances import Instances
from .._results.task import Task
from .._study.study import StudyOf

Expected = Mapping[Hashable, str]

_OPPOSITES = {"up": "down", "down": "up"}


def read_expected(expected: Any, X: Any, instances: Instances) -> Expected:
    """Checked, and without the columns of X that this model does not see."""
    if isinstance(expected, Mapping):
        unseen = set(getattr(X, "columns", ())).difference(instances.names())
        expected = {name: way for name, way in expected.items() if name not in unseen}
    expected_ways(instances, expected)
    return dict(expected or {})


def towards_target(expected: Expected, target_class: Hashable, task: Task) -> Expected:
    """What is expected of `target_class`, as far as it tells about the explainer's own target."""
    if not expected or task.column(target_class) == task.default:
        return expected
    if len(task.classes) == 2:
        return {name: _OPPOSITES[way] for name, way in expected.items()}
    return {}


def expected_in(checks: Mapping[str, Any], study: StudyOf[Any]) -> Expected:
    """From a front end's options for `audit`, for all its models."""
    expected: dict[Hashable, str] = {}
    for model in study.models.values():
        own = read_expected(checks.get("expected"), study.X, model.instances)
        expected |= towards_target(own, checks.get("target_class"), model.task)
    return expected


def contrary_caveats(engine: Engine, cases: Instances, expected: Expected) -> list[list[str]]:
    """For each case, what its page must say of the features that go the other way in it."""
    own = {name: way for name, way in expected.items() if name in cases.names()}
    if not own:
        return [[]] * len(cases)
    labels, caveats = cases.part_labels(0), []
    for against in engine.runs_against(cases, own).reshape(len(cases), -1):
        named = [labels[at] for at in against.nonzero()[0]]
        caveats.append([say("expected-case", labels=in_words(named))] if named else [])
    return caveats
