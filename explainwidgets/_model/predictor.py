"""What reading a model yields: the function to call, and what its answers mean."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .._language.catalogue import Wording

#: What the numbers are. "unknown" leaves it to the first answer. "chance" is the probability of
#: the second of two classes, which is explained as a regression unless the user treats it as more.
Gives = Literal["chances", "chance", "scores", "labels", "numbers", "unknown"]


@dataclass(frozen=True, eq=False)
class Predictor:
    #: What is inspected for trees, raw scores, smooth steps and column names.
    estimator: Any
    call: Callable[[Any], Any]
    gives: Gives
    #: None for a regression, and where the model does not tell.
    classes: Sequence[Hashable] | None = None
    #: Whether the model was trained on these very classes. If not, the user may give others.
    owns_classes: bool = False
    labels: Sequence[Wording] | None = None
    #: Of two classes, the second's output above which the model predicts it, if not the usual.
    threshold: float | None = None
    #: Whether `call` still answers for every target, of which the user's `output` is to be picked.
    has_outputs: bool = False
    #: Whether each class has a chance of its own, so that a row must be scaled to sum to 1.
    is_one_vs_all: bool = False


def is_from(model: Any, library: str, name: str) -> bool:
    """Whether a model is an instance of a library's class, without importing the library."""
    return any(
        kind.__name__ == name and kind.__module__.partition(".")[0] == library
        for kind in type(model).__mro__
    )
