"""Counterfactuals for readers, worded as what the model would say."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from .._analysis.counterfactuals import Counterfactuals
from .._language.formats import in_words

NOT_ADVICE = (
    "This is what the model would say, not advice: making such a change need not change the "
    "real outcome."
)


@dataclass(frozen=True)
class RecourseView:
    """Plain text throughout, so that `dataclasses.asdict` makes it ready for a script."""

    #: What the model says now and, where there are no sentences, why not.
    headline: str
    #: One for each of the result's `rows`.
    sentences: list[str]
    #: Any unusual threshold, what was held fixed, and that this is not advice.
    note: str


def recourse_view(found: Counterfactuals, hide: Collection[Hashable] = ()) -> RecourseView:
    """A hidden column is said to be "different", with no value."""
    hidden = found._row.parts_named(hide)
    fixed = [found._features[number].label for number in found._fixed]
    notes = [*map(str, found._goal.task.caveats), found._goal.task.unusual_rule()]
    notes += [f"Held as they are: {in_words(fixed, 20)}."] if fixed else []
    notes += [NOT_ADVICE] if len(found) else []
    return RecourseView(found._headline(), found._sentences(hidden), " ".join(filter(None, notes)))
