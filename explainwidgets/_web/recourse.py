"""Counterfactuals for readers, worded as what the model would say."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace

from .._analysis.counterfactuals import Counterfactuals
from .._analysis.counterfactuals.limits import what_to_constrain
from .._analysis.counterfactuals.recourse import Recourse
from .._analysis.counterfactuals.result import recourse_of
from .._language.catalogue import say
from .._language.formats import in_words


@dataclass(frozen=True)
class RecourseView:
    """Plain text throughout, so that `dataclasses.asdict` makes it ready for a script."""

    #: What the model says now and, where there are no sentences, why not.
    headline: str
    #: One for each of the result's `rows`.
    sentences: list[str]
    #: Any unusual threshold, what was held fixed, and that this is not advice.
    note: str


def recourse_view(recourse: Recourse, hide: Collection[Hashable] = ()) -> RecourseView:
    """A hidden column is said to be "different", with no value."""
    task, fixed = recourse.goal.task, [recourse.features[at].label for at in recourse.fixed]
    notes = [*map(str, task.caveats), task.unusual_rule()]
    notes += [say("recourse-fixed", labels=in_words(fixed, 20))] if fixed else []
    notes += [say("recourse-not-advice")] if recourse.alternatives else []
    sentences = recourse.sentences(recourse.table.parts_named(hide))
    return RecourseView(recourse.headline(), sentences, " ".join(filter(None, notes)))


def author_view(found: Counterfactuals) -> RecourseView:
    """The view for a notebook, whose note also says what to constrain."""
    view = recourse_view(recourse_of(found))
    return replace(view, note=f"{view.note} {what_to_constrain([recourse_of(found)])}".strip())
