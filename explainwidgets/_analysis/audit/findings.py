"""What the checks find: a sentence each for readers, and tidy frames for programs."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

import pandas as pd

from ..._language.catalogue import ENGLISH, Catalogue, Message, Wording
from ..._language.scope import in_own_language
from ..._utils.display import notebook_view

Status = Literal["warning", "passed", "info", "skipped"]
#: The most pressing first.
STATUSES = get_args(Status)


def case_count(n: int) -> Message:
    """A number of cases, as a table's cell."""
    return Message("check-count", n=n)


@dataclass(frozen=True)
class TextTable:
    """A small table for readers. The first cell of each row names it."""

    header: Sequence[Wording]
    rows: Sequence[Sequence[Wording]]
    note: Wording = ""


@dataclass(frozen=True, eq=False)
class Plot:
    """Lines over a share, to be compared with the series named `baseline`."""

    #: `series`, `x`, `y` and, where there are intervals, `low` and `high`.
    lines: pd.DataFrame
    title: Wording
    x_title: Wording
    y_title: Wording
    baseline: Wording
    y_is_share: bool = True

    def rendered(self) -> "Plot":
        """The plot with text in place of its messages."""
        lines = self.lines.assign(series=self.lines["series"].map(str))
        titles = str(self.title), str(self.x_title), str(self.y_title)
        return Plot(lines, *titles, str(self.baseline), self.y_is_share)


@dataclass(frozen=True, eq=False)
class Finding:
    """One sentence, with its evidence."""

    check: str
    status: Status
    sentence: Wording
    table: TextTable | None = None
    #: The tidy frames behind it, by their name in `Audit.evidence`.
    frames: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    plots: tuple[Plot, ...] = ()
    #: The sensitive column that it is about, for readers.
    subject: str = ""
    #: The columns and groups whose values the sentence or the table quotes.
    quotes: frozenset[Hashable] = frozenset()
    #: A table that quotes no value, where `table` gives values that single cases hold.
    discreet_table: TextTable | None = None

    @property
    def title(self) -> Message:
        """The question that the check answers."""
        return Message("check-title", check=self.check, subject=self.subject)

    @property
    def topic(self) -> Message:
        """What a warning is about, in a few words."""
        return Message("check-topic", check=self.check, subject=self.subject)


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Audit:
    """What the checks found. Made by `audit`.

    Attributes
    ----------
    suggested_groups : dict
        For `Table(groups=...)`: the table's own groups, with strongly related features joined.
    """

    _findings: tuple[Finding, ...]
    suggested_groups: dict[Hashable, list[Hashable]]
    _language: Catalogue = ENGLISH
    _expected: Mapping[Hashable, str] = field(default_factory=dict)

    @property
    def findings(self) -> pd.DataFrame:
        """A row per finding: `check`, `status` and `finding`, which is a sentence.

        The status is "passed", "warning", "info" (evidence without a verdict) or "skipped".
        """
        records = [(found.check, found.status, str(found.sentence)) for found in self._findings]
        return pd.DataFrame(records, columns=["check", "status", "finding"])

    @property
    def evidence(self) -> dict[str, pd.DataFrame]:
        """A tidy frame for each check that ran, by its name, and the deletion "curves"."""
        parts: dict[str, list[pd.DataFrame]] = {}
        for finding in self._findings:
            for name, frame in finding.frames.items():
                parts.setdefault(name, []).append(frame)
        return {name: pd.concat(frames, ignore_index=True) for name, frames in parts.items()}

    def describe(self) -> str:
        """The findings in plain language, a line each."""
        return "\n".join(f"[{f.status}] {f.title} {f.sentence}" for f in self._findings)

    def __repr__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return str(notebook_view(self))


def findings_of(audit: Audit) -> tuple[Finding, ...]:
    """The findings behind the public result, for the views."""
    return audit._findings


def expected_of(audit: Audit) -> Mapping[Hashable, str]:
    """The directions that were checked, as they bear on the explainer's target class."""
    return audit._expected
