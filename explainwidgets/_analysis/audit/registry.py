"""The checks, in the order shown, and what each needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ..._utils.validation import as_list, check_choice
from .calibration import check_calibration
from .context import AuditContext
from .dominance import check_dominance
from .drift import check_drift
from .expected import check_expected
from .faithfulness import check_faithfulness
from .findings import Finding
from .gaps import check_gap
from .groups import check_groups
from .identifiers import check_identifiers
from .importance import check_importance
from .proxies import check_proxies
from .ranges import check_range
from .related import check_related
from .sanity import check_sanity
from .simple import check_simple
from .stability import check_stability


@dataclass(frozen=True)
class Requirement:
    is_met: Callable[[AuditContext], bool]
    #: What completes the error "The check 'name' …".
    rule: str


TABLE = Requirement(lambda audited: audited.instances.has_levels, "is for tables")
CHANCES = Requirement(
    lambda audited: audited.task.has_chances, "is for classifiers with probabilities"
)
GROUPS = Requirement(lambda audited: bool(audited.groupings), "needs columns in `sensitive`")
DIRECTIONS = Requirement(lambda audited: bool(audited.expected), "needs columns in `expected`")
UNTRAINED = Requirement(
    lambda audited: audited.sanity is not False and audited.sanity is not None,
    "runs only with sanity=True, since it costs a fit",
)


@dataclass(frozen=True)
class Check:
    """One that needs `GROUPS` runs for each sensitive column, and is given that too."""

    run: Callable[..., list[Finding]]
    needs: tuple[Requirement, ...] = ()


CHECKS = {
    "faithfulness": Check(check_faithfulness),
    "stability": Check(check_stability),
    "sanity": Check(check_sanity, (UNTRAINED,)),
    "calibration": Check(check_calibration, (CHANCES,)),
    "dominance": Check(check_dominance, (TABLE,)),
    "importance": Check(check_importance, (TABLE,)),
    "identifiers": Check(check_identifiers, (TABLE,)),
    "expected": Check(check_expected, (TABLE, DIRECTIONS)),
    "related": Check(check_related, (TABLE,)),
    "drift": Check(check_drift, (TABLE,)),
    "range": Check(check_range, (TABLE,)),
    "simple": Check(check_simple, (TABLE,)),
    "groups": Check(check_groups, (GROUPS,)),
    "gaps": Check(check_gap, (TABLE, GROUPS)),
    "proxies": Check(check_proxies, (TABLE, GROUPS)),
}


def select_checks(only: Any, audited: AuditContext) -> list[Check]:
    """The checks to run. One that is asked for by name, and cannot run, is an error."""
    unmet = {
        name: [need.rule for need in check.needs if not need.is_met(audited)]
        for name, check in CHECKS.items()
    }
    names = [name for name in CHECKS if not unmet[name]] if only is None else as_list(only)
    if not names:
        raise ValueError("only is empty. Name one or more checks, or leave it out to run all.")
    for name in names:
        check_choice("check", name, CHECKS)
        if unmet[name]:
            raise ValueError(f"The check {name!r} {unmet[name][0]}.")
    return [check for name, check in CHECKS.items() if name in names]


def run_checks(checks: list[Check], audited: AuditContext) -> Iterator[Finding]:
    """The findings on the model as a whole, and then those on each sensitive column."""
    for check in checks:
        if GROUPS not in check.needs:
            yield from check.run(audited)
    for groups in audited.groupings:
        for check in checks:
            if GROUPS in check.needs:
                yield from check.run(audited, groups)
