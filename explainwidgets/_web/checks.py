"""An audit's findings for readers: a status, a sentence and the evidence."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass

from markupsafe import Markup

from .._analysis.audit.findings import Audit, Finding, Status, TextTable
from .._charts.model.lines import WIDTH, lines_figure
from .._language.formats import in_words
from .fragments import fragment

STATUS_LABELS = {
    "warning": "Look into this",
    "passed": "Passed",
    "info": "For information",
    "skipped": "Not checked",
}
_TALLIES = {
    "warning": "to look into",
    "passed": "passed",
    "info": "for information",
    "skipped": "not checked",
}
_WITHHELD = "This finding is left out, because it would show values that are hidden here."


@dataclass(frozen=True)
class FindingView:
    """One finding, without what a page must not reveal."""

    check: str
    title: str
    status: Status
    sentence: str
    table: TextTable | None
    pictures: list[Markup]

    @property
    def status_label(self) -> str:
        return STATUS_LABELS[self.status]


def finding_views(
    audit: Audit, hide: Collection[Hashable] = (), cases: bool = True
) -> list[FindingView]:
    """`hide` names columns and groups. Without `cases`, no single case's value shows."""
    return [_view(finding, hide, cases) for finding in audit._findings]


def _view(finding: Finding, hide: Collection[Hashable], cases: bool) -> FindingView:
    sentence, table = finding.sentence, finding.table
    is_hidden = not finding.quotes.isdisjoint(hide)
    if finding.discreet_table is not None:
        table = finding.discreet_table if is_hidden or not cases else table
    elif is_hidden:
        sentence, table = _WITHHELD, None
    pictures = [Markup(lines_figure(plot).svg(WIDTH)) for plot in finding.plots]
    return FindingView(finding.check, finding.title, finding.status, sentence, table, pictures)


def tally(audit: Audit) -> str:
    """The findings in one line: 2 to look into and 4 passed."""
    counts: Counter[str] = Counter(finding.status for finding in audit._findings)
    return in_words([f"{counts[s]} {words}" for s, words in _TALLIES.items() if counts[s]], 10)


def checks_html(
    audit: Audit, hide: Collection[Hashable] = (), cases: bool = True, level: int = 3
) -> Markup:
    """All findings, with headings of this level. The charts are inline SVG."""
    views = finding_views(audit, hide, cases)
    return fragment("checks", {"findings": views, "tally": tally(audit), "level": level})
