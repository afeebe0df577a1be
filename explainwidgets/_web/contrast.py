"""Two sets of rows side by side, for readers."""

from collections.abc import Collection

from markupsafe import Markup

from .._analysis.contrast.comparison import Comparison
from .fragments import fragment


def contrast_html(found: Comparison, hidden: Collection[int] = ()) -> Markup:
    """The features at the positions in `hidden` show no value."""
    context = {
        "sentences": found.sentences(),
        "names": found.names,
        "lines": found.lines(hidden),
        "note": found.gap.note(),
        "has_sets": not found.gap.is_of_two_cases,
    }
    return fragment("contrast", context)
