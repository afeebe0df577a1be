"""What a file about one case shows where scripts do not run, as in a mail preview."""

from dataclasses import dataclass

from markupsafe import Markup

from .._charts.case.instance import instance_figure
from .._language.catalogue import say
from .._results.reasons import reasoned, verdict
from .models import ReportedModel


@dataclass(frozen=True)
class Preview:
    verdict: str
    caveats: list[str]
    svg: Markup


def preview(reported: ReportedModel) -> Preview:
    """One model's answer for its only case, by the first method."""
    own = next(iter(reported.results.values()))
    one, evaluator = reasoned(own, own.reader_evaluator)
    prediction = one.predictions[0]
    view = reported.task.column(None, prediction), evaluator
    figure = instance_figure(one, *view)
    for part in reported.hidden:
        figure.data["rows"][part]["value"] = say("value-hidden")
    caveats = one.caveats(*view, reported.hidden)
    said = f"{verdict(reported.task, prediction, view[0])} {reported.task.unusual_rule()}"
    return Preview(said.strip(), caveats, Markup(figure.svg()))
