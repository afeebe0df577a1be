"""What a file about one case shows where scripts do not run, as in a mail preview."""

from dataclasses import dataclass

from markupsafe import Markup

from .._core.wording import verdict
from .._views.display import reader_evaluator
from .._views.instance import instance_figure
from .subjects import HIDDEN, Subject


@dataclass(frozen=True)
class Preview:
    verdict: str
    caveats: list[str]
    svg: Markup


def preview(subject: Subject) -> Preview:
    """One model's answer for its only case, by the first method."""
    one = next(iter(subject.results.values()))
    prediction = one._scores.predictions[0]
    view = subject.task.column(None, prediction), reader_evaluator(one)
    figure = instance_figure(one, *view)
    for part in subject.hidden:
        figure.data["rows"][part]["value"] = HIDDEN
    is_table = subject.instances.kind == "table"
    notes = subject.novelty_notes().values() if is_table else subject.instances.caveats(0)
    caveats = [*subject.task.caveats, *notes, *one._scores.caveats(0, *view)]
    return Preview(verdict(subject.task, prediction, view[0]), caveats, Markup(figure.svg()))
