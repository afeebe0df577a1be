"""The finished static picture of results, whichever kind of input they explain."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .._results.attributions import Attributions, Averages
from .base.figure import Figure
from .case.instance import standalone_instance_figure
from .media.gallery import gallery_figure
from .media.illustrated import highlighted, illustrated_figure, overlaid
from .media.texts import words_figure
from .model.pushes import model_figure


@dataclass(frozen=True)
class _Charts:
    #: From one instance, a column, an evaluator and any thin bars.
    instance: Callable[[Attributions, int, str, Averages | None], Figure]
    #: From results, a column, an evaluator, and the most features and values of each.
    model: Callable[[Attributions, int, str, int, int], Figure]


_CHARTS = {
    "table": _Charts(standalone_instance_figure, model_figure),
    "text": _Charts(
        partial(illustrated_figure, highlighted),
        lambda results, column, scale, most, _: words_figure(results, column, scale, most),
    ),
    "image": _Charts(
        partial(illustrated_figure, overlaid),
        lambda results, column, scale, *_: gallery_figure(results, scale, column=column),
    ),
}
_CHARTS["mixed"] = _CHARTS["text"]


def instance_picture(
    one: Attributions, column: int, evaluator: str, averages: Averages | None = None
) -> Figure:
    """The one instance given: its bars, under its text or image if it is one."""
    return _CHARTS[one.instances.kind].instance(one, column, evaluator, averages)


def model_picture(
    results: Attributions, column: int | None, evaluator: str, most: int = 500, max_values: int = 12
) -> Figure:
    """The model level. Without a column, a gallery explains each image's predicted class."""
    if column is None:
        return gallery_figure(results, evaluator)
    return _CHARTS[results.instances.kind].model(results, column, evaluator, most, max_values)
