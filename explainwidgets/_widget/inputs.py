"""What the user gave, kept for the work that runs on request: checks, changes and the report."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from .._analysis.audit import audit
from .._analysis.counterfactuals import check_limits, counterfactuals
from .._analysis.expectations import Expected, expected_in
from .._study.study import Study
from .._utils.validation import read_arguments


@dataclass(frozen=True, eq=False)
class WidgetInputs:
    study: Study
    #: Keyword arguments for `audit` and for `counterfactuals`.
    checks: Mapping[str, Any]
    counterfactuals: Mapping[str, Any]
    #: The directions in `checks`, which counterfactuals and the case's page heed too.
    expected: Expected

    @property
    def columns(self) -> list[Hashable]:
        """X's named columns, which a model need not see."""
        return list(getattr(self.study.X, "columns", []))


def keep_inputs(
    study: Study, checks: Mapping[str, Any] | None, changes: Mapping[str, Any] | None
) -> WidgetInputs:
    checks = read_arguments("checks", checks or {}, audit)
    changes = read_arguments("counterfactuals", changes or {}, counterfactuals)
    expected = expected_in(checks, study)
    check_limits(changes, study.names())
    return WidgetInputs(study, checks, {"expected": expected, **changes}, expected)
