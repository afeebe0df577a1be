"""The methods that have a name. Any other `Method` is given by its options."""

from collections.abc import Sequence

from .._utils.validation import as_list, check_choice, listing
from .base import Method
from .difference import PredictionDifference
from .gradients import Gradients
from .lime import Lime
from .shapley import Shapley

METHODS: dict[str, type[Method]] = {
    options._info.name: options for options in (PredictionDifference, Shapley, Lime, Gradients)
}

Methods = str | Method | Sequence[str | Method]


def resolve_method(method: str | Method) -> Method:
    """A method's options; its name stands for its defaults."""
    if isinstance(method, Method):
        return method
    check_choice("method", method, METHODS)
    return METHODS[method]()


def read_methods(given: Methods) -> dict[str, Method]:
    """Each method's options, by its name."""
    methods = [resolve_method(method) for method in as_list(given)]
    names = [method._info.name for method in methods]
    if not names or len(set(names)) < len(names):
        raise ValueError(
            f"methods holds {listing(names) or 'nothing'}, but must name one or more methods, "
            "each once. For example, methods=['difference', 'shapley']."
        )
    return dict(zip(names, methods, strict=True))
