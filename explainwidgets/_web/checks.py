"""An audit's findings for readers: a status, a sentence and the evidence."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass

from markupsafe import Markup

from .._analysis.audit.findings import STATUSES, Audit, Finding, Status, TextTable, findings_of
from .._charts.model.lines import WIDTH, lines_figure
from .._language.catalogue import Message, say
from .._language.formats import in_words
from .fragments import fragment


@dataclass(frozen=True)
class FindingView:
    """One finding, without what a page must not reveal."""

    check: str
    title: str
    #: What a warning is about, in a few words; otherwise empty.
    topic: str
    status: Status
    sentence: str
    table: TextTable | None
    pictures: list[Markup]

    @property
    def status_label(self) -> str:
        return say("check-status", status=self.status)


def finding_views(
    audit: Audit, hide: Collection[Hashable] = (), cases: bool = True
) -> list[FindingView]:
    """`hide` names columns and groups. Without `cases`, no single case's value shows."""
    findings = sorted(findings_of(audit), key=lambda finding: finding.status != "warning")
    return [_view(finding, hide, cases) for finding in findings]


def _view(finding: Finding, hide: Collection[Hashable], cases: bool) -> FindingView:
    sentence, table = finding.sentence, finding.table
    is_hidden = not finding.quotes.isdisjoint(hide)
    if finding.discreet_table is not None:
        table = finding.discreet_table if is_hidden or not cases else table
    elif is_hidden:
        sentence, table = Message("check-withheld"), None
    pictures = [Markup(lines_figure(plot.rendered()).svg(WIDTH)) for plot in finding.plots]
    topic = str(finding.topic) if finding.status == "warning" else ""
    return FindingView(
        finding.check, str(finding.title), topic, finding.status, str(sentence), table, pictures
    )


def tally(audit: Audit) -> str:
    """The findings in one line: 1 to look into (a likely leak) and 4 passed."""
    counts: Counter[str] = Counter(finding.status for finding in findings_of(audit))
    topics = in_words([f.topic for f in findings_of(audit) if f.status == "warning"], 5)
    return in_words(
        [
            say("check-tally-item", status=s, n=counts[s], topics=topics)
            for s in STATUSES
            if counts[s]
        ]
    )


def checks_html(audit: Audit, views: list[FindingView] | None = None, level: int = 3) -> Markup:
    """The findings, whole unless `views` are given, with headings of this level."""
    views = finding_views(audit) if views is None else views
    return fragment("checks", {"findings": views, "tally": tally(audit), "level": level})
