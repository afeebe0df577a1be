"""The finished static picture of results, whichever kind of input they explain."""

from .._core.results import Averages, Explanations
from .figure import Figure
from .gallery import gallery_figure
from .illustrated import illustrated_figure
from .instance import standalone_instance_figure
from .model import model_figure
from .texts import words_figure


def instance_picture(
    one: Explanations, column: int, evaluator: str, reference: Averages | None = None
) -> Figure:
    """The one instance given: its bars, under its text or image if it is one."""
    if one._instances.kind == "table":
        return standalone_instance_figure(one, column, evaluator, reference)
    return illustrated_figure(one, column, evaluator)


def model_picture(
    results: Explanations, column: int | None, evaluator: str, most: int = 500, max_values: int = 12
) -> Figure:
    """The model level. Without a column, a gallery explains each image's predicted class."""
    if results._instances.kind == "image":
        return gallery_figure(results, evaluator, column=column)
    if column is None:
        column = results._task.column()
    if results._instances.kind == "text":
        return words_figure(results, column, evaluator, most)
    return model_figure(results, column, evaluator, most, max_values)
